/* Claims the database file, and refuses one that is not ours before anything can write to it. */
#define _GNU_SOURCE /* NOLINT: the name is glibc's, and brings F_OFD_SETLK */

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/store/database.h"

/* https://www.sqlite.org/fileformat.html#the_database_header */
enum { HEADER_BYTES = 100, USER_VERSION_AT = 60, APPLICATION_ID_AT = 68 };
static const char magic[] = "SQLite format 3";

/* SQLite's own locks are on other bytes, so a backup can still read the file. */
static bool lock(int fd)
{
#ifdef F_OFD_SETLK
    struct flock first_byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};
    return fcntl(fd, F_OFD_SETLK, &first_byte) == 0;
#else
    return flock(fd, LOCK_EX | LOCK_NB) == 0;
#endif
}

static int64_t big_endian(const unsigned char *bytes)
{
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static bool check_header(int fd, const char *path, struct problem *problem)
{
    unsigned char header[HEADER_BYTES];

    if (pread(fd, header, sizeof header, 0) != sizeof header ||
        memcmp(header, magic, sizeof magic) != 0)
        return FAIL(problem, "%.300s is not a database: choose another file with --db", path);
    if (big_endian(header + APPLICATION_ID_AT) != APPLICATION_ID)
        return FAIL(problem, "%.300s is another program's database: choose another file with --db",
                    path);
    return schema_check_version(big_endian(header + USER_VERSION_AT), path, problem);
}

static bool check_content(int fd, const char *path, struct problem *problem)
{
    struct stat status;

    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return FAIL(problem, "%.300s is not a regular file: name one with --db, or say none", path);
    if (status.st_size == 0)
        return fchmod(fd, 0600) == 0 || /* it will hold tokens and keys */
               FAIL(problem, "can't make %.300s private (%s): choose another file with --db", path,
                    strerror(errno));
    return check_header(fd, path, problem);
}

static int open_file(const char *path, int flags, struct problem *problem)
{
    int fd = open(path, flags | O_CLOEXEC | O_NONBLOCK, 0600);

    if (fd < 0)
        problem_format(problem, "can't open %.300s (%s): choose another file with --db", path,
                       strerror(errno));
    return fd;
}

bool file_inspect(const char *path, bool *is_empty, struct problem *problem)
{
    int fd = open_file(path, O_RDONLY, problem);
    struct stat status;

    if (fd < 0)
        return false;
    *is_empty = fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
    bool is_ours = *is_empty || check_header(fd, path, problem);
    close(fd);
    return is_ours;
}

int file_claim(const char *path, bool *in_use, struct problem *problem)
{
    int fd = open_file(path, O_RDWR | O_CREAT, problem);

    if (fd < 0)
        return -1;
    if (lock(fd)) {
        if (check_content(fd, path, problem))
            return fd;
    } else if (errno == EAGAIN || errno == EACCES) {
        *in_use = true;
        problem_format(problem,
                       "%.300s is in use by another server: stop that one, or choose another "
                       "file with --db",
                       path);
    } else {
        problem_format(problem, "can't lock %.300s (%s): choose a file on a local disk with --db",
                       path, strerror(errno));
    }
    close(fd);
    return -1;
}
