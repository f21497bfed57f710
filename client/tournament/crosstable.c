#include "client/tournament/crosstable.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "client/text/tournament.h"

enum { GAP = 2, NUMBER_COLUMN = 0, NAME_COLUMN = 1, FIRST_RESULT_COLUMN = 2 };

/* The columns after the results. */
enum total { POINTS, BUCHHOLZ, BERGER, WINS, RANK, REMARK, TOTAL_COUNT };

/* What the key has to explain. */
enum mark { MARK_FORFEIT, MARK_RULING, MARK_BYE, MARK_REST, MARK_PENDING, MARK_VOID, MARK_COUNT };

struct cell {
    char text[NAME_SIZE];
};

/* Row 0 has the headings, and a column with none is left out. */
struct sheet {
    const struct table *table;
    struct cell *cells;
    int rows, columns, first_total;
    bool has_mark[MARK_COUNT];
};

/* ---- The cells */

static char *cell_at(const struct sheet *sheet, int row, int column)
{
    return sheet->cells[row * sheet->columns + column].text;
}

static void add_to_cell(struct sheet *sheet, int row, int column, const char *text)
{
    char *cell = cell_at(sheet, row, column);
    size_t length = strlen(cell);

    text_format(cell + length, sizeof(struct cell) - length, length ? " %s" : "%s", text);
}

static bool is_grid(const struct sheet *sheet)
{
    return sheet->table->heading.system == SYSTEM_ROUND_ROBIN;
}

static const char *use_mark(struct sheet *sheet, enum mark mark)
{
    static const char *const signs[MARK_COUNT] = {"F", "R", N_("bye"), N_("rest"), "?", "~"};

    sheet->has_mark[mark] = true;
    return _(signs[mark]);
}

/* None starts with a sign, which a spreadsheet would take for a formula. */
static struct sentence describe_game(struct sheet *sheet, const struct table_game *game,
                                     bool is_black)
{
    const struct match_summary *match = &game->match;
    int points = result_points(match->result, is_black);
    struct points_text figure = points_text(points);
    const char *sign = points == WIN_POINTS ? "+" : points == DRAW_POINTS ? "=" : "-";
    const char *score = is_grid(sheet) ? figure.text : sign;
    const char *source = match->source == BY_PLAY      ? ""
                         : match->source == BY_FORFEIT ? use_mark(sheet, MARK_FORFEIT)
                                                       : use_mark(sheet, MARK_RULING);

    if (match->result == RESULT_PENDING)
        score = use_mark(sheet, MARK_PENDING);
    else if (match->result == RESULT_NONE && match->source == BY_PLAY)
        score = use_mark(sheet, MARK_VOID);
    if (is_grid(sheet))
        return sentence_of("%s%s", score, source);
    return sentence_of("%d%c%s%s", (is_black ? game->white : game->black) + 1, is_black ? 'b' : 'w',
                       score, source);
}

static void add_game(struct sheet *sheet, const struct table_game *game)
{
    int round = FIRST_RESULT_COLUMN + (int)game->match.round - 1;

    if (game->white != NO_PLACE) {
        add_to_cell(sheet, game->black + 1,
                    is_grid(sheet) ? FIRST_RESULT_COLUMN + game->white : round,
                    describe_game(sheet, game, true).text);
        add_to_cell(sheet, game->white + 1,
                    is_grid(sheet) ? FIRST_RESULT_COLUMN + game->black : round,
                    describe_game(sheet, game, false).text);
    } else if (!is_grid(sheet)) {
        add_to_cell(sheet, game->black + 1, round,
                    use_mark(sheet, game->match.result == RESULT_BYE ? MARK_BYE : MARK_REST));
    }
}

static void add_headings(struct sheet *sheet)
{
    static const char *const totals[TOTAL_COUNT] = {N_("Points"), N_("Buchholz"), N_("S-B"),
                                                    N_("Wins"),   N_("Rank"),     N_("Remark")};
    bool has_remark = false;

    for (int i = 0; i < sheet->table->place_count; i++)
        has_remark |= sheet->table->places[i].attendance != ATTENDANCE_IN;
    add_to_cell(sheet, 0, NUMBER_COLUMN, _("No."));
    add_to_cell(sheet, 0, NAME_COLUMN, _("Name"));
    for (int column = FIRST_RESULT_COLUMN; column < sheet->first_total; column++)
        add_to_cell(
            sheet, 0, column,
            sentence_of(is_grid(sheet) ? "%d" : N_("Rd %d"), column - FIRST_RESULT_COLUMN + 1)
                .text);
    for (int total = 0; total < TOTAL_COUNT; total++)
        if (!(total == BUCHHOLZ && is_grid(sheet)) && (total != REMARK || has_remark))
            add_to_cell(sheet, 0, sheet->first_total + total, _(totals[total]));
}

static void add_player(struct sheet *sheet, int row, const struct table_place *place)
{
    int totals = sheet->first_total;

    add_to_cell(sheet, row, NUMBER_COLUMN, refusal_number(row).text);
    add_to_cell(sheet, row, NAME_COLUMN, place->name);
    for (int column = FIRST_RESULT_COLUMN; column < totals; column++)
        if (!*cell_at(sheet, row, column))
            add_to_cell(sheet, row, column,
                        is_grid(sheet) && column - FIRST_RESULT_COLUMN + 1 == row ? "x" : ".");
    add_to_cell(sheet, row, totals + POINTS, points_text(place->scores.points).text);
    add_to_cell(sheet, row, totals + BUCHHOLZ, points_text(place->scores.buchholz).text);
    add_to_cell(sheet, row, totals + BERGER, points_text(place->scores.berger).text);
    add_to_cell(sheet, row, totals + WINS, refusal_number(place->scores.wins).text);
    add_to_cell(sheet, row, totals + RANK, refusal_number(place->rank).text);
    add_to_cell(sheet, row, totals + REMARK, tournament_attendance(place->attendance));
}

static bool sheet_make(struct sheet *sheet, const struct table *table)
{
    *sheet = (struct sheet){.table = table, .rows = table->place_count + 1};
    sheet->first_total =
        FIRST_RESULT_COLUMN + (is_grid(sheet) ? table->place_count : table->heading.round);
    sheet->columns = sheet->first_total + TOTAL_COUNT;
    sheet->cells = calloc((size_t)sheet->rows * (size_t)sheet->columns, sizeof *sheet->cells);
    if (!sheet->cells)
        return false;
    add_headings(sheet);
    for (int i = 0; i < table->game_count; i++)
        add_game(sheet, &table->games[i]);
    for (int i = 0; i < table->place_count; i++)
        add_player(sheet, i + 1, &table->places[i]);
    return true;
}

/* ---- As text */

/* With the gap before it. 0 for a column that is left out. */
static int measure_column(const struct sheet *sheet, int column)
{
    enum { AMPLE = NAME_SIZE };
    int widest = 0;

    if (!*cell_at(sheet, 0, column))
        return 0;
    for (int row = 0; row < sheet->rows; row++)
        widest = int_max(widest, AMPLE - sentence_padding(cell_at(sheet, row, column), AMPLE));
    return widest + (column == NUMBER_COLUMN ? 0 : GAP);
}

static void write_cell(struct buffer *out, const char *text, int width, bool is_flush_right)
{
    int padding = sentence_padding(text, width);
    int before = is_flush_right ? padding : GAP;

    if (width > 0)
        buffer_printf(out, "%*s%s%*s", before, "", text, padding - before, "");
}

static void end_line(struct buffer *out)
{
    while (buffer_length(out) > 0 && buffer_text(out)[buffer_length(out) - 1] == ' ')
        buffer_truncate(out, buffer_length(out) - 1);
    buffer_add_char(out, '\n');
}

/* The number, the name, and as many columns from `first` on as fit. Returns the next column. */
static int write_block(struct buffer *out, const struct sheet *sheet, const int widths[], int first,
                       int width)
{
    int used = widths[NUMBER_COLUMN] + widths[NAME_COLUMN] + widths[first];
    int end = first + 1;

    while (end < sheet->columns && (widths[end] == 0 || used + widths[end] <= width))
        used += widths[end++];
    if (first < sheet->first_total && end > sheet->first_total && end < sheet->columns)
        end = sheet->first_total; /* the totals stay together */
    for (int row = 0; row < sheet->rows; row++) {
        for (int column = 0; column < end; column++) {
            bool is_figure = column == NUMBER_COLUMN ||
                             (column >= sheet->first_total && column < sheet->first_total + REMARK);
            if (column < FIRST_RESULT_COLUMN || column >= first)
                write_cell(out, cell_at(sheet, row, column), widths[column], is_figure);
        }
        end_line(out);
    }
    buffer_add_char(out, '\n');
    return end;
}

static void write_key(struct buffer *out, const struct sheet *sheet)
{
    static const char *const marks[MARK_COUNT] = {
        [MARK_FORFEIT] = N_("F: by forfeit, with no game played."),
        [MARK_RULING] = N_("R: by the host's ruling."),
        [MARK_BYE] = N_("bye: no opponent, which counts as a win."),
        [MARK_REST] = N_("rest: no opponent, and no point."),
        [MARK_PENDING] = N_("?: not over yet."),
        [MARK_VOID] = N_("~: does not count, since the tournament ended first.")};

    buffer_printf(out, "%s\n",
                  is_grid(sheet)
                      ? _("A row has that player's points against each number.")
                      : _("3b+ is a win as Black against No. 3; w is White, - a loss, = a draw."));
    buffer_printf(out, "%s\n", _("A dot: not paired. S-B: the Sonneborn-Berger score."));
    for (int mark = 0; mark < MARK_COUNT; mark++)
        if (sheet->has_mark[mark])
            buffer_printf(out, "%s\n", _(marks[mark]));
}

void crosstable_write_text(struct buffer *out, const struct table *table, int width)
{
    int widths[FIRST_RESULT_COLUMN + SWISS_MAX_PLAYERS + TOTAL_COUNT] = {0};
    struct sheet sheet;

    if (!sheet_make(&sheet, table)) {
        out->failed = true;
        return;
    }
    for (int column = 0; column < sheet.columns; column++)
        widths[column] = measure_column(&sheet, column);
    for (int column = FIRST_RESULT_COLUMN; column < sheet.columns;)
        column = write_block(out, &sheet, widths, column, width);
    write_key(out, &sheet);
    free(sheet.cells);
}

/* ---- As CSV */

/* Anything but letters could pass for a number, a date or a formula, as in 007, mar1 or +1. */
static bool stays_text(const char *name)
{
    static const char *const truths[] = {"true", "false", NULL};

    for (const char *at = name; *at;) {
        utf8proc_category_t category = utf8proc_category((int32_t)text_next(&at));
        if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_LO)
            return false;
    }
    return text_keyword(name, truths) < 0;
}

/* Quotes alone don't stop a spreadsheet from converting a field, so it gets the formula ="007".
 * A quote in the name is doubled for the formula, and again for the field. */
static void write_name_as_text(struct buffer *out, const char *name)
{
    buffer_add_text(out, "\"=\"\"");
    for (; *name; name++) {
        if (*name == '"')
            buffer_add_text(out, "\"\"\"");
        buffer_add_char(out, *name);
    }
    buffer_add_text(out, "\"\"\"");
}

/* Without the byte-order mark, Excel takes the file to be in the system's own encoding. */
void crosstable_write_csv(struct buffer *out, const struct table *table)
{
    struct sheet sheet;

    if (!sheet_make(&sheet, table)) {
        out->failed = true;
        return;
    }
    buffer_add_text(out, "\xEF\xBB\xBF");
    for (int row = 0; row < sheet.rows; row++) {
        for (int column = 0; column < sheet.columns; column++) {
            const char *text = cell_at(&sheet, row, column);
            if (!*cell_at(&sheet, 0, column))
                continue;
            buffer_add_text(out, column > 0 ? "," : "");
            if (column == NAME_COLUMN && !stays_text(text))
                write_name_as_text(out, text);
            else
                buffer_add_text(out, text);
        }
        buffer_add_text(out, "\r\n");
    }
    free(sheet.cells);
}
