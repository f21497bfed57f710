#include "client/tui/panel.h"

#include "client/text/narrate.h"
#include "common/os/monotonic.h"

static const char *remark_on(const struct model *model, enum color color)
{
    if (model->players[color].away)
        return _(" (away)");
    return model_is_mine(model, color) && !model->plays_both ? _(" (you)") : "";
}

void panel_paint_side(struct area area, const struct side_label *side)
{
    int row = area.top;
    int end = area.left + area.width;
    int at = area.left;

    at += paint_text(row, at, end - at, STYLE_QUESTION, side->to_act ? "> " : "  ");
    at += paint_text(row, at, end - at, theme_on_board(theme_ink_of(side->color), GROUND_WOOD),
                     sentence_of(" %s ", theme_stone(side->color)).text) +
          1;
    if (side->clock && *side->clock) {
        enum style style = side->to_act ? STYLE_SELECTED : STYLE_TEXT;
        at += paint_text(row, at, end - at, side->is_short_of_time ? STYLE_REFUSAL : style,
                         side->clock) +
              1;
    }
    at += paint_text(row, at, end - at, side->to_act ? STYLE_STRONG : STYLE_TEXT, side->name);
    paint_text(row, at, end - at, STYLE_FAINT, side->remark ? side->remark : "");
}

static void paint_player(int row, int left, int width, const struct model *model, enum color color)
{
    const struct player *player = &model->players[color];
    int64_t now = monotonic_ms();
    struct sentence clock = narrate_clock(model, color, now);
    bool is_named = player->seated || *model->tournament; /* whose seats are never free */
    struct sentence name = narrate_name(player->name, player->is_claimed);

    panel_paint_side((struct area){row, left, 1, width},
                     &(struct side_label){
                         .color = color,
                         .name = is_named ? name.text : "",
                         .remark = is_named ? remark_on(model, color) : _("(free seat)"),
                         .clock = clock.text,
                         .to_act = model->to_act == color,
                         .is_short_of_time = model_clock_ms(model, color, now) < TENTHS_BELOW_MS});
}

void panel_paint_names(int row, int left, int width, const struct model *model)
{
    paint_player(row, left, width / 2, model, COLOR_BLACK);
    paint_player(row, left + width / 2, width / 2, model, COLOR_WHITE);
}

void news_paint(struct area area, const struct news *news)
{
    struct area nowhere = {.width = area.width};
    size_t oldest = news->count > NEWS_KEPT ? news->count - NEWS_KEPT : 0;
    size_t first = news->count;
    int rows = 0;

    while (first > oldest && rows < area.height)
        rows += paint_wrapped(nowhere, 0, STYLE_TEXT, news->items[--first % NEWS_KEPT].text);
    for (int skip = int_max(0, rows - area.height); first < news->count; first++, skip = 0) {
        enum style style =
            news->items[first % NEWS_KEPT].tone == TONE_NEWS ? STYLE_FAINT : STYLE_TEXT;
        area_skip_rows(
            &area, paint_wrapped(area, skip, style, news->items[first % NEWS_KEPT].text) - skip);
    }
}

/* As many of the moves up to the shown one as fit. Returns how many rows they take. */
static int paint_moves(struct area area, const struct model *model, int shown)
{
    int width = narrate_uses_numbers() ? 12 : 8;         /* of an entry */
    int across = int_max(area.width / width / 2 * 2, 1); /* a colour keeps its columns */
    int rows = int_min((model->move_count + across - 1) / across, area.height);
    int first = int_max((shown + across - 1) / across - rows, 0) * across;

    for (int i = first; i < model->move_count && i < first + rows * across; i++) {
        int row = area.top + (i - first) / across;
        int column = area.left + i % across * width;
        paint_text(row, column, width, STYLE_FAINT, sentence_of("%3d", i + 1).text);
        paint_text(row, column + 4, width - 4, i + 1 == shown ? STYLE_SELECTED : STYLE_TEXT,
                   sentence_of(narrate_uses_numbers() ? "(%s)" : "%s",
                               narrate_point(model->moves[i].at).text)
                       .text);
    }
    return rows;
}

bool panel_fits_invitation(int width, const struct invitation *invitation)
{
    for (int i = 0; i < invitation->count; i++)
        if (paint_width(invitation->ways[i].command.text) > width)
            return false;
    return true;
}

/* A command has rows of its own, so that it can be copied. Ways with one label share it. */
int panel_paint_invitation(struct area area, const struct invitation *invitation)
{
    int top = area.top;

    for (int i = 0; i < invitation->count; i++) {
        const char *label = invitation->ways[i].label;
        const char *command = invitation->ways[i].command.text;
        bool has_label = i == 0 || label != invitation->ways[i - 1].label;
        struct area way = area;
        way.height =
            has_label + paint_wrapped((struct area){.width = area.width}, 0, STYLE_TEXT, command);
        if (way.height > area.height)
            break;
        paint_fill(way, STYLE_TEXT);
        if (has_label)
            paint_text(area.top, area.left, area.width, STYLE_FAINT,
                       sentence_of("%s:", label).text);
        area_skip_rows(&area, has_label);
        paint_paragraph(&area, STYLE_STRONG, command);
    }
    return area.top - top;
}

void panel_paint(struct area area, const struct model *model, int moves_shown,
                 const struct news *news, const struct invitation *invitation)
{
    paint_player(area.top, area.left, area.width, model, COLOR_BLACK);
    paint_player(area.top + 1, area.left, area.width, model, COLOR_WHITE);
    area_skip_rows(&area, 3);
    paint_paragraph(&area, STYLE_TEXT, narrate_rules(model).text);
    paint_paragraph(&area, STYLE_TEXT, narrate_tally(model).text);
    if (model->watchers > 0)
        paint_paragraph(&area, STYLE_TEXT, sentence_of("%d watching", (int)model->watchers).text);
    area_skip_rows(&area, 1);

    struct area moves = area;
    moves.height = area.height * 2 / 5;
    int rows = invitation->count > 0 ? panel_paint_invitation(area, invitation)
                                     : paint_moves(moves, model, moves_shown);
    area_skip_rows(&area, rows + (rows > 0));
    news_paint(area, news);
}
