/* A link as a QR code on the full screen. */
#ifndef CLIENT_TUI_QR_PAINT_H
#define CLIENT_TUI_QR_PAINT_H

#include "client/tui/curses/paint.h"

/* In the top left corner of the area. Returns the columns that it takes: 0 if it does not fit. */
int qr_paint(struct area area, const char *link);
/* The whole window: the code, with its title and remark beside it and the link below. */
void qr_paint_page(const char *title, const char *remark, const char *link);

#endif
