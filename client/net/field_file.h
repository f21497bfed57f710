/* A small file of one field a line, the first of which says what kind of file it is. */
#ifndef CLIENT_NET_FIELD_FILE_H
#define CLIENT_NET_FIELD_FILE_H

#include "common/os/paths.h"

enum { FIELD_FILE_LINE_SIZE = sizeof(struct path) + 2 };

/* False unless it has that heading and `count` lines or more, the heading included. */
bool field_file_read(int fd, const char *heading, char fields[][FIELD_FILE_LINE_SIZE], int count);

#endif
