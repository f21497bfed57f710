/* Draws the study board's screen. */
#ifndef CLIENT_TUI_STUDY_PICTURE_H
#define CLIENT_TUI_STUDY_PICTURE_H

#include "client/tui/study/view.h"

void picture_paint(struct study_view *view);

#endif
