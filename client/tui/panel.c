#include "client/tui/panel.h"

#include <inttypes.h>

#include "client/narrate.h"
#include "protocol/monotonic.h"

void news_add(struct news *news, enum tone tone, const char *text)
{
    size_t slot = news->count++ % NEWS_KEPT;

    news->items[slot].tone = tone;
    text_copy(news->items[slot].text, sizeof news->items[slot].text, text);
}

static const char *remark_on(const struct model *model, enum color color)
{
    if (model->players[color].away)
        return " (away)";
    return model_is_mine(model, color) && !model->plays_both ? " (you)" : "";
}

static void paint_player(int row, int left, int width, const struct model *model, enum color color)
{
    const struct player *player = &model->players[color];
    bool to_act = model->to_act == color;
    int end = left + width;
    int at = left;

    at += paint_text(row, at, end - at, STYLE_QUESTION, to_act ? "> " : "  ");
    at += paint_text(row, at, end - at, color == COLOR_BLACK ? STYLE_BLACK : STYLE_WHITE,
                     sentence_of(" %c ", diagram_stone(color)).text);
    at++;
    if (!player->seated) {
        paint_text(row, at, end - at, STYLE_FAINT, "(free seat)");
        return;
    }
    if (model->has_clocks) {
        int64_t now = monotonic_ms();
        bool urgent = model_clock_ms(model, color, now) < TENTHS_BELOW_MS;
        enum style style = to_act ? STYLE_SELECTED : STYLE_TEXT;
        at += paint_text(row, at, end - at, urgent ? STYLE_REFUSAL : style,
                         narrate_clock(model, color, now).text) +
              1;
    }
    at += paint_text(row, at, end - at, to_act ? STYLE_STRONG : STYLE_TEXT, player->name);
    paint_text(row, at, end - at, STYLE_FAINT, remark_on(model, color));
}

void panel_paint_names(int row, int left, int width, const struct model *model)
{
    paint_player(row, left, width / 2, model, COLOR_BLACK);
    paint_player(row, left + width / 2, width / 2, model, COLOR_WHITE);
}

static void use_rows(struct area *area, int count)
{
    area->top += count;
    area->height -= count;
}

static void paint_paragraph(struct area *area, enum style style, const char *text)
{
    use_rows(area, paint_wrapped(*area, 0, style, text));
}

/* The newest is last, and the oldest scrolls off the top. */
static void paint_news(struct area area, const struct news *news)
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
        use_rows(&area,
                 paint_wrapped(area, skip, style, news->items[first % NEWS_KEPT].text) - skip);
    }
}

void panel_paint(struct area area, const struct model *model, const struct news *news)
{
    paint_player(area.top, area.left, area.width, model, COLOR_BLACK);
    paint_player(area.top + 1, area.left, area.width, model, COLOR_WHITE);
    use_rows(&area, 3);
    paint_paragraph(&area, STYLE_TEXT, narrate_rules(model).text);
    paint_paragraph(&area, STYLE_TEXT, narrate_tally(model).text);
    if (model->watchers > 0)
        paint_paragraph(&area, STYLE_TEXT,
                        sentence_of("%" PRId64 " watching", model->watchers).text);
    use_rows(&area, 1);
    paint_news(area, news);
}
