/* The page's files, which scripts/embed.sh compiles in. */
#ifndef SERVER_HTTP_FILES_H
#define SERVER_HTTP_FILES_H

#include <stddef.h>

struct web_file {
    const char *name;
    const unsigned char *bytes;
    size_t length;
};

/* Ends with a NULL name. */
extern const struct web_file web_files[];

#endif
