#include "client/play/fair_play.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/base/text.h"

/* This process's own games count even where no file can be written. */
static int games_here;

/* A part of the token names the seat for a later client, and does not give the token away. */
static bool find_file(struct path *file, const char *token)
{
    struct problem problem;
    char name[32];

    text_format(name, sizeof name, "playing/seat-%.8s", token);
    return *token && !strchr(token, '/') && path_in_data(file, name, &problem);
}

static void put_off_expiry(const struct running_game *game)
{
    struct timespec due = {.tv_sec = time(NULL) + (time_t)game->lingers_s};

    if (*game->file.text)
        (void)futimens(game->lock, (struct timespec[]){due, due}); /* the lock still holds */
}

static bool lock_file(struct running_game *game, const char *token)
{
    if (!find_file(&game->file, token))
        return false;
    game->lock = open(game->file.text, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0600);
    if (game->lock >= 0 && flock(game->lock, LOCK_SH | LOCK_NB) == 0)
        return true;
    if (game->lock >= 0)
        close(game->lock);
    return false;
}

void fair_play_note_game(struct running_game *game, const char *token, int64_t lingers_s)
{
    games_here += !game->is_running;
    game->is_running = true;
    game->lingers_s = lingers_s;
    if (!*game->file.text && !lock_file(game, token))
        game->file.text[0] = '\0';
    put_off_expiry(game);
}

void fair_play_leave_game(struct running_game *game)
{
    games_here -= game->is_running;
    put_off_expiry(game);
    if (*game->file.text)
        close(game->lock);
    *game = (struct running_game){0};
}

/* The file may be an earlier client's, if the game has ended in the user's absence. */
void fair_play_end_game(struct running_game *game, const char *token)
{
    struct path file = game->file;

    if (*file.text || find_file(&file, token))
        unlink(file.text);
    fair_play_leave_game(game);
}

static bool still_counts(int directory, const char *name)
{
    int fd = openat(directory, name, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status;

    if (fd < 0)
        return false;
    bool counts = flock(fd, LOCK_EX | LOCK_NB) != 0 ||
                  (fstat(fd, &status) == 0 && status.st_mtime > time(NULL));
    if (!counts)
        unlinkat(directory, name, 0);
    close(fd);
    return counts;
}

bool fair_play_check(struct problem *problem)
{
    struct path path;
    DIR *directory = path_in_data(&path, "playing/", problem) ? opendir(path.text) : NULL;
    bool is_playing = games_here > 0;

    for (const struct dirent *entry; directory && !is_playing && (entry = readdir(directory));)
        is_playing = entry->d_name[0] != '.' && still_counts(dirfd(directory), entry->d_name);
    if (directory)
        closedir(directory);
    return !is_playing || FAIL(problem, "the computer can't help while you are playing a person");
}
