/* The file is admin-PORT, and outlives the server so that the key does. A second server with the
 * same --port, such as 0, takes admin-PORT-2. Each line is a name, a space and a value. The
 * database's path is the last, since it alone may hold a line break.
 *
 * A server locks one byte to own the file, and another once it has written it. The system lifts
 * both locks however the server ends, so a file without them is stale. */
#include "server/admin_file.h"

#include <dirent.h>
#include <errno.h>
#include <event2/util.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/text.h"

enum { OWNED_BYTE, WRITTEN_BYTE };
enum { KEY_BYTES = 16, FILE_MAX_BYTES = sizeof(struct server_admin) + 128 };

#define NAME_PREFIX "admin-"
/* The StateDirectory of dist/gomokud.service, whose user has no home. */
static const char service_directory[] = "/var/lib/gomoku/";

static struct flock lock_on(int byte)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

static bool lock(int fd, int byte)
{
    struct flock wanted = lock_on(byte);

    return fcntl(fd, F_SETLK, &wanted) == 0;
}

static bool is_live(int fd)
{
    struct flock held = lock_on(WRITTEN_BYTE);

    return fcntl(fd, F_GETLK, &held) == 0 && held.l_type != F_UNLCK;
}

/* Copies the value of the next line, if that has the name, and steps over it. */
static bool take_line(const char **cursor, const char *name, char *value, size_t size)
{
    size_t length = strlen(name);
    const char *end = strchr(*cursor, '\n');

    if (!end || strncmp(*cursor, name, length) != 0 || (*cursor)[length] != ' ')
        return false;
    const char *start = *cursor + length + 1;
    text_format(value, size, "%.*s", (int)(end - start), start);
    *cursor = end + 1;
    return true;
}

static bool read_file(int fd, struct server_admin *admin, bool *key_was_made)
{
    static const char last[] = "database ";
    char text[FILE_MAX_BYTES];
    char address[sizeof(struct address_text)];
    char made[4];
    const char *cursor = text;
    struct problem problem;
    ssize_t length = pread(fd, text, sizeof text, 0);

    if (length <= 0 || text[length - 1] != '\n')
        return false;
    text[length - 1] = '\0';
    if (!take_line(&cursor, "key", admin->key, sizeof admin->key) ||
        !take_line(&cursor, "made", made, sizeof made) ||
        !take_line(&cursor, "address", address, sizeof address) ||
        !take_line(&cursor, "page", admin->page, sizeof admin->page) ||
        strncmp(cursor, last, strlen(last)) != 0)
        return false;
    text_copy(admin->database.text, sizeof admin->database.text, cursor + strlen(last));
    *key_was_made = strcmp(made, "yes") == 0;
    return *admin->key && address_parse(address, &admin->address, &problem);
}

static bool write_file(int fd, const struct server_admin *admin, bool key_was_made)
{
    char text[FILE_MAX_BYTES];

    text_format(text, sizeof text, "key %s\nmade %s\naddress %s\npage %s\ndatabase %s\n",
                admin->key, key_was_made ? "yes" : "no",
                address_in_full(admin->address.host, admin->address.port).text, admin->page,
                admin->database.text);
    size_t length = strlen(text);
    errno = ENOSPC; /* which a short write does not set */
    return pwrite(fd, text, length, 0) == (ssize_t)length && ftruncate(fd, (off_t)length) == 0;
}

static bool is_the_service(void)
{
    const char *state = getenv("STATE_DIRECTORY");
    struct path directory;

    text_format(directory.text, sizeof directory.text, "%s/", state ? state : "");
    return strcmp(directory.text, service_directory) == 0;
}

static bool choose_path(int port, int member, struct path *path, struct problem *problem)
{
    char name[32];

    text_format(name, sizeof name, member == 1 ? NAME_PREFIX "%d" : NAME_PREFIX "%d-%d", port,
                member);
    if (!is_the_service())
        return path_in_data(path, name, problem);
    text_format(path->text, sizeof path->text, "%s%s", service_directory, name);
    return true;
}

static int give_up(int fd, const struct path *path, struct problem *problem)
{
    problem_format(problem, "can't write %.300s (%s)", path->text, strerror(errno));
    if (fd >= 0)
        close(fd);
    return -1;
}

static int take_file(int port, struct path *path, struct problem *problem)
{
    for (int member = 1; choose_path(port, member, path, problem); member++) {
        int fd = open(path->text, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0600);
        if (fd >= 0 && lock(fd, OWNED_BYTE))
            return fd;
        if (fd < 0 || (errno != EAGAIN && errno != EACCES) || member == FAMILY_MAX_FILES)
            return give_up(fd, path, problem);
        close(fd);
    }
    return -1;
}

/* A key that others could have read is not used again, nor is one that the host has stopped giving.
 */
static void choose_key(int fd, struct server_admin *admin)
{
    struct server_admin earlier;
    struct stat status;
    unsigned char bytes[KEY_BYTES];
    bool was_made;

    if (fd >= 0 && fstat(fd, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0 &&
        read_file(fd, &earlier, &was_made) && was_made) {
        text_copy(admin->key, sizeof admin->key, earlier.key);
        return;
    }
    evutil_secure_rng_get_bytes(bytes, sizeof bytes);
    text_write_hex(admin->key, bytes, sizeof bytes);
}

int admin_file_write(int port, struct server_admin *admin, struct problem *problem)
{
    struct path path;
    bool makes_key = !*admin->key;
    int fd = take_file(port, &path, problem);

    if (makes_key)
        choose_key(fd, admin);
    if (fd < 0 ||
        (fchmod(fd, 0600) == 0 && write_file(fd, admin, makes_key) && lock(fd, WRITTEN_BYTE)))
        return fd;
    return give_up(fd, &path, problem);
}

struct search {
    int port;
    int count;
    struct server_admin *found;
    struct buffer addresses;
};

static void consider(struct search *search, int directory, const char *name)
{
    struct server_admin admin;
    bool key_was_made;
    int fd = openat(directory, name, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);

    if (fd < 0)
        return;
    if (is_live(fd) && read_file(fd, &admin, &key_was_made) &&
        (search->port == 0 || search->port == admin.address.port)) {
        *search->found = admin;
        buffer_printf(&search->addresses, search->count++ > 0 ? ", %s" : "%s",
                      address_in_full(admin.address.host, admin.address.port).text);
    }
    close(fd);
}

/* False if this user may not look there. */
static bool search_directory(struct search *search, const char *path)
{
    DIR *directory = opendir(path);

    if (!directory)
        return errno != EACCES;
    for (const struct dirent *entry; (entry = readdir(directory));)
        if (strncmp(entry->d_name, NAME_PREFIX, strlen(NAME_PREFIX)) == 0)
            consider(search, dirfd(directory), entry->d_name);
    closedir(directory);
    return true;
}

bool admin_file_find(int port, struct server_admin *admin, struct problem *problem)
{
    struct search search = {.port = port, .found = admin};
    struct path own = {""};

    if (path_in_data(&own, "", problem))
        search_directory(&search, own.text);
    bool service_is_hidden =
        strcmp(own.text, service_directory) != 0 && !search_directory(&search, service_directory);
    if (search.count > 1)
        problem_format(problem,
                       "several servers are running here (%.300s): choose one with --server",
                       buffer_text(&search.addresses));
    else if (search.count == 0 && service_is_hidden)
        problem_format(problem,
                       "only root can read the admin key of the gomokud service: use sudo");
    else if (search.count == 0 && port != 0)
        problem_format(problem,
                       "you have no server running on port %d of this machine: for another server, "
                       "set GOMOKU_ADMIN_KEY",
                       port);
    else if (search.count == 0)
        problem_format(problem, "you have no server running on this machine: start one, or give "
                                "--server and set GOMOKU_ADMIN_KEY");
    buffer_free(&search.addresses);
    return search.count == 1;
}
