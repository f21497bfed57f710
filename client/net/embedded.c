#include "client/net/embedded.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/i18n.h"

enum { CLIENT_END, SERVER_END };

/* The one thing that the server says over the lifeline. */
struct start_report {
    bool started;
    struct problem problem;
    struct server_contact contacts[SERVER_MAX_CONTACTS];
    int contact_count;
    struct server_storage storage;
    struct problem web_warning;
};

/* The terminal, its signals and the client's handlers for them are none of the server's concern. */
static bool leave_terminal(void)
{
    static const int inherited[] = {SIGHUP,  SIGINT, SIGQUIT, SIGTERM, SIGTSTP,  SIGABRT,
                                    SIGSEGV, SIGBUS, SIGFPE,  SIGILL,  SIGWINCH, SIGCONT};
    int null = open("/dev/null", O_RDWR);
    bool ok = null >= 0 && setsid() >= 0;

    for (size_t i = 0; ok && i < COUNT_OF(inherited); i++)
        ok = signal(inherited[i], SIG_DFL) != SIG_ERR;
    for (int fd = STDIN_FILENO; ok && fd <= STDERR_FILENO; fd++)
        ok = dup2(null, fd) >= 0;
    if (null > STDERR_FILENO)
        close(null);
    return ok;
}

static int serve(const struct server_config *config, int game_socket, int lifeline)
{
    struct start_report report = {0};
    struct server *server = NULL;

    problem_format(&report.problem, "can't start the built-in server: the system is short of "
                                    "memory or files, so close some programs");
    if (leave_terminal())
        server = server_open(config, &report.storage, &report.problem);
    if (server && server_adopt(server, game_socket) && server_follow(server, lifeline)) {
        report.started = true;
        report.web_warning = *server_web_warning(server);
        report.contact_count = server_contacts(server, report.contacts);
    }
    /* The host has heard in their own language; the wire is in English for everyone. */
    translation_enable(false);
    bool ok = write(lifeline, &report, sizeof report) == sizeof report && report.started &&
              server_run(server, &report.problem);
    if (server)
        server_close(server);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool await_report(struct embedded *embedded, struct problem *problem)
{
    struct start_report report;
    ssize_t length;

    do
        length = recv(embedded->lifeline, &report, sizeof report, MSG_WAITALL);
    while (length < 0 && errno == EINTR);
    if (length != sizeof report)
        return FAIL(problem, "the built-in server ended as it started: run gomokud to see why");
    *problem = report.problem;
    memcpy(embedded->contacts, report.contacts, sizeof report.contacts);
    embedded->contact_count = report.contact_count;
    embedded->storage = report.storage;
    embedded->web_warning = report.web_warning;
    return report.started;
}

static void close_if_open(int fd)
{
    if (fd >= 0)
        close(fd);
}

int embedded_start(struct embedded *embedded, const struct server_config *config,
                   struct problem *problem)
{
    int game[2] = {-1, -1};
    int lifeline[2] = {-1, -1};
    pid_t pid = -1;

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, game) == 0 &&
        socketpair(AF_UNIX, SOCK_STREAM, 0, lifeline) == 0)
        pid = fork();
    if (pid == 0) {
        close(game[CLIENT_END]);
        close(lifeline[CLIENT_END]);
        _exit(serve(config, game[SERVER_END], lifeline[SERVER_END]));
    }
    if (pid < 0)
        problem_format(problem, "can't start the built-in server (%s): close some programs",
                       strerror(errno));
    close_if_open(game[SERVER_END]);
    close_if_open(lifeline[SERVER_END]);

    *embedded = (struct embedded){.pid = pid > 0 ? pid : 0, .lifeline = lifeline[CLIENT_END]};
    if (pid > 0 && await_report(embedded, problem))
        return game[CLIENT_END];
    close_if_open(game[CLIENT_END]);
    if (pid < 0)
        close_if_open(lifeline[CLIENT_END]);
    embedded_stop(embedded);
    return -1;
}

void embedded_stop(struct embedded *embedded)
{
    if (embedded->pid == 0)
        return;
    close(embedded->lifeline);
    while (waitpid(embedded->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    embedded->pid = 0;
}
