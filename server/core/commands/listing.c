#include "server/core/commands/listing.h"

#include "server/core/output.h"
#include "server/core/suspend.h"

void list_some(struct session *session, struct list *members, struct list *cursors,
               member_reporter *report)
{
    enum { MEMBERS_PER_STEP = 256 };
    struct progress *progress = &session->progress;

    if (!cursor_is_open(&progress->listed)) {
        cursor_open(&progress->listed, cursors, members);
        cursor_open(&progress->last, cursors, members->previous);
        progress->listed_count = 0;
    }
    for (int i = 0; progress->listed.at != progress->last.at && !session_is_suspended(session);
         i++) {
        if (buffer_length(&session->output) >= OUTPUT_PIECE_BYTES) {
            session_suspend(session, AWAIT_READER, OUTPUT_PIECE_BYTES);
        } else if (i == MEMBERS_PER_STEP) {
            session_suspend(session, AWAIT_TIME, session->core->now);
        } else {
            progress->listed.at = progress->listed.at->next;
            progress->listed_count += report(progress->listed.at, session);
        }
    }
}

void list_forget(struct session *session)
{
    cursor_close(&session->progress.listed);
    cursor_close(&session->progress.last);
}
