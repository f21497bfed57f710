/* Draws the board with its labelled edges. */
#ifndef CLIENT_TUI_BOARD_VIEW_H
#define CLIENT_TUI_BOARD_VIEW_H

#include "client/tui/layout.h"
#include "common/game/diagram.h"

/* `cursor` may be NULL. */
void board_view_paint(const struct layout *layout, const struct diagram *diagram,
                      const struct point *cursor);
/* Puts text on a point of a board that has been drawn, as much as the cell holds. */
void board_view_paint_sign(const struct layout *layout, struct point at, enum style style,
                           const char *text);

#endif
