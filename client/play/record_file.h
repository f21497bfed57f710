/* Records on disk. */
#ifndef CLIENT_PLAY_RECORD_FILE_H
#define CLIENT_PLAY_RECORD_FILE_H

#include "client/options.h"
#include "client/text/narrate.h"
#include "common/record/files.h"
#include "protocol/game_record.h"

/* A path as a message names it, where - is standard input. */
const char *record_file_name(const char *path);
MUST_CHECK bool record_file_load(const char *path, struct buffer *bytes, struct problem *problem);
/* Reads the file that the command line names, under its --size and --encoding. */
MUST_CHECK bool record_file_read(const struct client_options *options, tree_taker *take,
                                 void *context, struct problem *problem);
/* Puts a file's game under the --rule and --win that the command line names. */
MUST_CHECK bool record_adopt(struct record *record, const struct room_options *named,
                             struct problem *problem);
/* The name's ending chooses the format: .psq, .txt for a move list, or else SGF. It never replaces
 * a file, and "~/" is the home directory. On success, `problem` says what the format left out, if
 * anything. */
MUST_CHECK bool record_file_save(const char *path, const struct record *record,
                                 struct problem *problem);

enum record_format record_file_format(const char *path);
/* The same for a tree, which may be told to replace a file. */
MUST_CHECK bool record_file_save_tree(const char *path, const struct tree *tree, bool replaces,
                                      struct problem *problem);
/* The same for any text. */
MUST_CHECK bool record_file_save_text(const char *path, const struct buffer *text,
                                      struct problem *problem);

/* Saves a record under a suggested name if `path` is empty, and says how it went. */
struct sentence record_file_save_and_tell(const char *path, const struct record *record);
struct sentence record_file_tell(const char *path, bool saved, const struct problem *problem);

MUST_CHECK bool record_from_model(struct record *record, const struct model *model,
                                  struct problem *problem);

/* A name to offer for the file, such as ann-ben-2026-05-01.sgf. */
void record_suggest_name(const struct record *record, char *name, size_t size);

#endif
