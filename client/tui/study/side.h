/* What stands beside the study board. */
#ifndef CLIENT_TUI_STUDY_SIDE_H
#define CLIENT_TUI_STUDY_SIDE_H

#include "client/tui/study/view.h"

/* With no space for a panel, only the players' names. */
void side_paint(struct study_view *view);

#endif
