/* Records on disk. */
#ifndef CLIENT_PLAY_RECORD_FILE_H
#define CLIENT_PLAY_RECORD_FILE_H

#include "client/text/narrate.h"
#include "protocol/game_record.h"

/* `path` is "-" for standard input. The other arguments are those of records_read. */
MUST_CHECK bool record_file_read(const char *path, int size, record_taker *take, void *context,
                                 struct problem *problem);
/* Copies a file's game, under the --rule and --win that the command line names. */
MUST_CHECK bool record_adopt(struct record *target, const struct record *source,
                             const struct room_options *named, struct problem *problem);
/* The name's ending chooses the format: .psq, .txt for a move list, or else SGF. It never replaces
 * a file, and "~/" is the home directory. On success, `problem` says what the format left out, if
 * anything. */
MUST_CHECK bool record_file_save(const char *path, const struct record *record,
                                 struct problem *problem);

/* The same for any text. */
MUST_CHECK bool record_file_save_text(const char *path, const struct buffer *text,
                                      struct problem *problem);

/* Saves a record under a suggested name if `path` is empty, and says how it went. */
struct sentence record_file_save_and_tell(const char *path, const struct record *record);

MUST_CHECK bool record_from_model(struct record *record, const struct model *model,
                                  struct problem *problem);

/* A name to offer for the file, such as ann-ben-2026-05-01.sgf. */
void record_suggest_name(const struct record *record, char *name, size_t size);

#endif
