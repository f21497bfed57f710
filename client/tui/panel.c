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

void panel_paint_side(struct area area, const struct side_label *side)
{
    int row = area.top;
    int end = area.left + area.width;
    int at = area.left;

    at += paint_text(row, at, end - at, STYLE_QUESTION, side->to_act ? "> " : "  ");
    at += paint_text(row, at, end - at, side->color == COLOR_BLACK ? STYLE_BLACK : STYLE_WHITE,
                     sentence_of(" %c ", diagram_stone(side->color)).text) +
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

    panel_paint_side((struct area){row, left, 1, width},
                     &(struct side_label){
                         .color = color,
                         .name = player->seated ? player->name : "",
                         .remark = player->seated ? remark_on(model, color) : "(free seat)",
                         .clock = clock.text,
                         .to_act = model->to_act == color,
                         .is_short_of_time = model_clock_ms(model, color, now) < TENTHS_BELOW_MS});
}

void panel_paint_names(int row, int left, int width, const struct model *model)
{
    paint_player(row, left, width / 2, model, COLOR_BLACK);
    paint_player(row, left + width / 2, width / 2, model, COLOR_WHITE);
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
        area_skip_rows(
            &area, paint_wrapped(area, skip, style, news->items[first % NEWS_KEPT].text) - skip);
    }
}

void panel_paint(struct area area, const struct model *model, const struct news *news)
{
    paint_player(area.top, area.left, area.width, model, COLOR_BLACK);
    paint_player(area.top + 1, area.left, area.width, model, COLOR_WHITE);
    area_skip_rows(&area, 3);
    paint_paragraph(&area, STYLE_TEXT, narrate_rules(model).text);
    paint_paragraph(&area, STYLE_TEXT, narrate_tally(model).text);
    if (model->watchers > 0)
        paint_paragraph(&area, STYLE_TEXT,
                        sentence_of("%" PRId64 " watching", model->watchers).text);
    area_skip_rows(&area, 1);
    paint_news(area, news);
}
