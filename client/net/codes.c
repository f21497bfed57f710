#include "client/net/codes.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/net/field_file.h"

/* A file is this line, then one for each field. A later release may add lines at the end. */
static const char heading[] = "gomoku code 1";
enum field { HEADING, SERVER, NAME, CODE, FIELD_COUNT };

struct code_file {
    char text[FIELD_COUNT][FIELD_FILE_LINE_SIZE];
    time_t written;
};

/* Names may hold anything, so the file's is a hash. Its content says whose it is. */
static bool find_path(struct path *path, const char *server, const char *name,
                      struct problem *problem)
{
    char file[32];

    text_format(file, sizeof file, "codes/%016" PRIx64, name_hash(name, name_hash(server, 1)));
    return path_in_data(path, file, problem);
}

static bool read_file(const char *path, const char *server, struct code_file *file)
{
    struct stat status;
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);

    if (fd < 0)
        return false;
    bool fits = fstat(fd, &status) == 0 && field_file_read(fd, heading, file->text, FIELD_COUNT) &&
                strcmp(file->text[SERVER], server) == 0;
    close(fd);
    if (fits)
        file->written = status.st_mtime;
    return fits;
}

bool codes_find(const char *server, const char *name, char code[TYPED_CODE_SIZE])
{
    struct code_file file;
    struct problem problem;
    struct path path;

    if (!find_path(&path, server, name, &problem) || !read_file(path.text, server, &file) ||
        !name_equal(file.text[NAME], name) || !code_check(file.text[CODE], &problem))
        return false;
    text_copy(code, TYPED_CODE_SIZE, file.text[CODE]);
    return true;
}

bool codes_find_name(const char *server, char name[NAME_SIZE])
{
    struct code_file file;
    struct problem problem;
    struct path folder;
    time_t latest = -1;
    DIR *directory = path_in_data(&folder, "codes/", &problem) ? opendir(folder.text) : NULL;

    if (!directory)
        return false;
    for (const struct dirent *entry; (entry = readdir(directory));) {
        struct path path;
        text_format(path.text, sizeof path.text, "%s%s", folder.text, entry->d_name);
        if (!strchr(entry->d_name, '.') && read_file(path.text, server, &file) &&
            file.written > latest && name_check(file.text[NAME], &problem)) {
            latest = file.written;
            text_copy(name, NAME_SIZE, file.text[NAME]);
        }
    }
    closedir(directory);
    return latest >= 0;
}

/* Through a new file, which mkstemp makes with mode 0600. */
bool codes_keep(const char *server, const char *name, const char *code, struct problem *problem)
{
    struct path path;
    struct path temporary;

    if (!find_path(&path, server, name, problem))
        return false;
    text_format(temporary.text, sizeof temporary.text, "%s.XXXXXX", path.text);
    int fd = mkstemp(temporary.text);
    bool written = fd >= 0 && dprintf(fd, "%s\n%s\n%s\n%s\n", heading, server, name, code) > 0 &&
                   fsync(fd) == 0 && rename(temporary.text, path.text) == 0;
    if (!written)
        problem_format(problem, "can't write %.300s (%s)", path.text, strerror(errno));
    if (!written && fd >= 0)
        unlink(temporary.text);
    if (fd >= 0)
        close(fd);
    return written;
}

bool codes_forget(const char *server, const char *name, struct problem *problem)
{
    struct path path;

    return !find_path(&path, server, name, problem) || unlink(path.text) == 0 || errno == ENOENT ||
           FAIL(problem, "can't remove %.300s (%s)", path.text, strerror(errno));
}
