/* gomoku solve: whether the side to move has a forced win. */
#ifndef CLIENT_RECORDS_SOLVE_H
#define CLIENT_RECORDS_SOLVE_H

#include "client/screen/app.h"

/* Judges the record's last position, and takes the record over. */
void solve_open(struct app *app, struct record *record);

#endif
