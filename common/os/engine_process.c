#include "common/os/engine_process.h"

#include <errno.h>
#include <event2/bufferevent.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include "common/base/limits.h"
#include "common/base/lines.h"
#include "common/base/text.h"
#include "common/os/monotonic.h"

#define OWN_ENGINE "pbrain-gomoku"

enum { LOWEST_PRIORITY = 19 };

struct engine_process {
    struct event_base *base;
    struct path path;
    struct engine_listener listener;
    pid_t pid; /* 0 while none runs */
    struct bufferevent *stream;
    struct lines lines;
    struct event *deadline;
    bool awaiting;
    struct problem problem; /* what the deadline will report */
    bool yields;
};

static bool find_on_path(struct path *path, const char *name)
{
    const char *directories = getenv("PATH");

    return path_next_program(path, &directories, name);
}

bool engine_find_named(struct path *path, const char *name, struct problem *problem)
{
    text_copy(path->text, sizeof path->text, name);
    return path_is_program(name) || (!strchr(name, '/') && find_on_path(path, name)) ||
           FAIL(problem, "%.300s is not a program that can be run: check its name and its mode",
                name);
}

bool engine_find(struct path *path, struct problem *problem)
{
    const char *chosen = getenv("GOMOKU_ENGINE");

    if (chosen && *chosen)
        return engine_find_named(path, chosen, problem);
    if (path_beside_program(path, OWN_ENGINE))
        return true;
    text_copy(path->text, sizeof path->text, PROGRAM_DIRECTORY "/" OWN_ENGINE);
    return path_is_program(path->text) || find_on_path(path, OWN_ENGINE) ||
           FAIL(problem, "the computer player is missing: install pbrain-gomoku beside gomoku");
}

/* An engine that held a player's socket or the database's lock would keep them open. */
static void close_descriptors_from(int first, long limit)
{
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0)
        return;
#endif
    for (int fd = first; fd < limit; fd++)
        close(fd);
}

/* Only system calls are safe between fork and exec. A group of its own keeps Ctrl-C
 * from the engine, and lets a script be ended with all that it has started. */
static _Noreturn void become_engine(const struct engine_process *process, int socket,
                                    long descriptor_limit)
{
#ifdef PR_SET_PDEATHSIG
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* without it, an orphan ends only after its search */
#endif
    if (setpgid(0, 0) == 0 && signal(SIGPIPE, SIG_DFL) != SIG_ERR &&
        dup2(socket, STDIN_FILENO) >= 0 && dup2(socket, STDOUT_FILENO) >= 0) {
        close_descriptors_from(STDERR_FILENO, descriptor_limit);
        if (process->yields)
            setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY);
        if (open("/dev/null", O_WRONLY) == STDERR_FILENO)
            execl(process->path.text, process->path.text, (char *)NULL);
    }
    _exit(EXIT_FAILURE);
}

void engine_process_stop(struct engine_process *process)
{
    if (process->stream)
        bufferevent_free(process->stream);
    if (process->pid > 0) {
        kill(-process->pid, SIGKILL);
        kill(process->pid, SIGKILL); /* it may not have made its group yet */
        while (waitpid(process->pid, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    evtimer_del(process->deadline);
    lines_reset(&process->lines);
    process->stream = NULL;
    process->pid = 0;
    process->awaiting = false;
}

void engine_process_bid_farewell(struct engine_process *process, const char *line)
{
    enum { FAREWELL_MS = 1000 };
    struct pollfd output = {process->stream ? bufferevent_getfd(process->stream) : -1, POLLIN, 0};
    int64_t deadline = monotonic_ms() + FAREWELL_MS;
    char unread[256];

    if (process->stream && write(output.fd, line, strlen(line)) > 0 &&
        shutdown(output.fd, SHUT_WR) == 0)
        for (int64_t left = FAREWELL_MS; left > 0 && poll(&output, 1, (int)left) > 0 &&
                                         read(output.fd, unread, sizeof unread) > 0;)
            left = deadline - monotonic_ms();
    engine_process_stop(process);
}

static void fail(struct engine_process *process)
{
    bool was_awaited = process->awaiting;
    struct problem problem = process->problem;

    engine_process_stop(process);
    if (was_awaited)
        process->listener.failed(process->listener.context, &problem);
}

static void on_deadline(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    fail(argument);
}

static void on_end(struct bufferevent *stream, short what, void *argument)
{
    struct engine_process *process = argument;

    (void)stream;
    (void)what;
    problem_format(&process->problem, "the engine ended without an answer");
    fail(process);
}

static void on_readable(struct bufferevent *stream, void *argument)
{
    struct engine_process *process = argument;
    char line[ENGINE_LINE_MAX_BYTES + 2];

    for (size_t length; (length = bufferevent_read(stream, line, sizeof line)) > 0;)
        lines_feed(&process->lines, line, length);
    while (lines_ready(&process->lines)) {
        text_sanitize(line, lines_take(&process->lines, line));
        if (!process->awaiting)
            continue;
        /* The listener may ask again, and so await another reply. */
        process->awaiting = false;
        if (!process->listener.line(process->listener.context, line))
            process->awaiting = true;
        else if (!process->awaiting)
            evtimer_del(process->deadline);
    }
}

static bool start(struct engine_process *process)
{
    long descriptor_limit = sysconf(_SC_OPEN_MAX);
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    process->pid = fork();
    if (process->pid == 0)
        become_engine(process, ends[1], descriptor_limit);
    close(ends[1]);
    if (process->pid > 0 && evutil_make_socket_nonblocking(ends[0]) == 0)
        process->stream = bufferevent_socket_new(process->base, ends[0], BEV_OPT_CLOSE_ON_FREE);
    if (!process->stream) {
        close(ends[0]);
        return false;
    }
    bufferevent_setcb(process->stream, on_readable, NULL, on_end, process);
    return bufferevent_enable(process->stream, EV_READ) == 0;
}

void engine_process_set_timeout(struct engine_process *process, int timeout_ms)
{
    struct timeval timeout = timeval_of_ms(timeout_ms);

    problem_format(&process->problem, "the engine gave no answer in %d ms", timeout_ms);
    if (evtimer_add(process->deadline, &timeout) != 0)
        event_active(process->deadline, EV_TIMEOUT, 0);
}

void engine_process_ask(struct engine_process *process, const struct buffer *lines, int timeout_ms)
{
    process->awaiting = true;
    if (!lines->failed && (process->stream || start(process)) &&
        bufferevent_write(process->stream, buffer_text(lines), buffer_length(lines)) == 0) {
        engine_process_set_timeout(process, timeout_ms);
        return;
    }
    problem_format(&process->problem, "the engine can't be started (%s)", strerror(errno));
    event_active(process->deadline, EV_TIMEOUT, 0);
}

struct engine_process *engine_process_new(struct event_base *base, const struct path *path,
                                          const struct engine_listener *listener)
{
    struct engine_process *process = malloc(sizeof *process);

    if (!process)
        return NULL;
    *process = (struct engine_process){base, *path, *listener, .lines.limit = ENGINE_LINE_MAX_BYTES,
                                       .deadline = evtimer_new(base, on_deadline, process)};
    if (process->deadline)
        return process;
    free(process);
    return NULL;
}

void engine_process_yield(struct engine_process *process)
{
    process->yields = true;
}

void engine_process_free(struct engine_process *process)
{
    if (!process)
        return;
    engine_process_stop(process);
    event_free(process->deadline);
    free(process);
}
