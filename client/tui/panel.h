/* What stands beside the board: the players, the rules, and the latest news and chat. */
#ifndef CLIENT_TUI_PANEL_H
#define CLIENT_TUI_PANEL_H

#include "client/model/model.h"
#include "client/play/invitation.h"
#include "client/text/notes.h"
#include "client/tui/curses/paint.h"

/* The newest is last, and the oldest scrolls off the top. */
void news_paint(struct area area, const struct news *news);

struct side_label {
    enum color color;
    const char *name;
    const char *clock, *remark; /* each may be NULL */
    bool to_act, is_short_of_time;
};

void panel_paint_side(struct area area, const struct side_label *side);
/* An `invitation` that is not empty takes the place of the moves. */
void panel_paint(struct area area, const struct model *model, int moves_shown,
                 const struct news *news, const struct invitation *invitation);
/* Whether each of its commands fits on a row of that width. */
bool panel_fits_invitation(int width, const struct invitation *invitation);
/* Covers the top of the area with as many of its ways as fit. Returns how many rows they take. */
int panel_paint_invitation(struct area area, const struct invitation *invitation);
/* Both players on one row, for a window with no space for the panel. */
void panel_paint_names(int row, int left, int width, const struct model *model);

#endif
