/* The computer's review of a game: who stood better, where it was lost, and the wins on the way. */
#ifndef CLIENT_RECORDS_ANALYSIS_H
#define CLIENT_RECORDS_ANALYSIS_H

#include "client/screen/app.h"
#include "common/record/record.h"

/* A screen that takes the record over, prints its review and closes. Progress goes to standard
 * error. */
void analysis_open(struct app *app, struct record *record);

#endif
