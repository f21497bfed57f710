#include "client/net/field_file.h"

#include <unistd.h>

#include "common/base/lines.h"

bool field_file_read(int fd, const char *heading, char fields[][FIELD_FILE_LINE_SIZE], int count)
{
    struct lines lines = {.limit = sizeof(struct path)};
    char bytes[sizeof(struct path) * 3];
    ssize_t length = read(fd, bytes, sizeof bytes);
    int taken = 0;

    lines_feed(&lines, bytes, length > 0 ? (size_t)length : 0);
    lines_finish(&lines);
    while (taken < count && lines_ready(&lines))
        lines_take(&lines, fields[taken++]);
    lines_reset(&lines);
    return taken == count && strcmp(fields[0], heading) == 0;
}
