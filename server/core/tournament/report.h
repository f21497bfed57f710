/* A tournament put into words. */
#ifndef SERVER_CORE_TOURNAMENT_REPORT_H
#define SERVER_CORE_TOURNAMENT_REPORT_H

#include "server/core/state.h"

/* `kind` is MSG_TOURNAMENT or MSG_PROGRESS. */
void report_tournament(const struct tournament *tournament, enum message_kind kind,
                       struct session *reader);
void report_places(const struct tournament *tournament, struct session *reader);
void report_match(const struct tournament *tournament, const struct match *match,
                  struct session *reader);
/* PROGRESS for each that is open or running, or a note for a reader who has not asked for that. */
void report_live_tournaments(struct session *reader);

/* To the lobby, the walls and the players. */
void announce_progress(struct tournament *tournament);
void announce_pause(const struct tournament *tournament);
void announce_end(const struct tournament *tournament);

/* These go to the entrant, if it is connected. */
void tell_attendance(const struct entrant *entrant);
void tell_call(const struct entrant *entrant, const struct match *match);
void tell_pairing(const struct entrant *entrant, const struct match *match);
void tell_award(const struct entrant *entrant, const struct match *match);

#endif
