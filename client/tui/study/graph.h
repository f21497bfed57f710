/* The review's graph of the chances, in the study board's panel. */
#ifndef CLIENT_TUI_STUDY_GRAPH_H
#define CLIENT_TUI_STUDY_GRAPH_H

#include "client/tui/study/view.h"

/* Needs a review. Leaves the area below the graph. */
void graph_paint(struct study_view *view, struct area *area);
/* The position of the review under a click, or -1. */
int graph_position_at(const struct study_view *view, int row, int column);

#endif
