/* What stands beside the board: the players, the rules, and the latest news and chat. */
#ifndef CLIENT_TUI_PANEL_H
#define CLIENT_TUI_PANEL_H

#include "client/model/model.h"
#include "client/play/view.h"
#include "client/tui/paint.h"

enum { NEWS_KEPT = 40 };

struct news {
    struct {
        enum tone tone;
        char text[1200];
    } items[NEWS_KEPT]; /* a ring */
    size_t count;
};

void news_add(struct news *news, enum tone tone, const char *text);

/* The newest is last, and the oldest scrolls off the top. */
void news_paint(struct area area, const struct news *news);

struct side_label {
    enum color color;
    const char *name;
    const char *clock, *remark; /* each may be NULL */
    bool to_act, is_short_of_time;
};

void panel_paint_side(struct area area, const struct side_label *side);
void panel_paint(struct area area, const struct model *model, int moves_shown,
                 const struct news *news);
/* Both players on one row, for a window with no space for the panel. */
void panel_paint_names(int row, int left, int width, const struct model *model);

#endif
