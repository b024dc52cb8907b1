#include "../process_native.h"

#include "../file_system.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

struct Child {
    pid_t id;
    int input;
    int output;
    int lifeline[2];
};

void child_search_path(Text *out, char *separator) {
    text_printf(out, "%s:/usr/games:/usr/local/games", str_view(getenv("PATH")).data);
    *separator = ':';
}

Path child_runnable(const char *path) {
    return path_from(access(path, X_OK) == 0 && !file_info(path).is_folder ? path : "");
}

// No child inherits its ends.
static bool open_pipe(int ends[2]) {
#ifdef __APPLE__
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
    return pipe2(ends, O_CLOEXEC) == 0;
#endif
}

// When one end of a pipe closes, Linux can signal whoever owns the other. Only Luft holds these two
// ends, so however it dies, the child's whole process group is killed: also an engine that a
// wrapper script has started.
static void tie_lifeline(Child *child) {
#ifdef F_SETSIG
    const bool is_open = open_pipe(child->lifeline);
    for (int i = 0; is_open && i < COUNT_OF(child->lifeline); i++) {
        fcntl(child->lifeline[i], F_SETOWN, -child->id);
        fcntl(child->lifeline[i], F_SETSIG, SIGKILL);
        fcntl(child->lifeline[i], F_SETFL, O_ASYNC);
    }
#endif
    (void)child;
}

// Between fork and exec in a threaded program, only system calls are safe.
static _Noreturn void become(const char *path, const char *const *arguments, const char *folder,
                             int input, int output) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    if (strcmp(folder, ".") == 0 || chdir(folder) == 0) {
        execv(path, (char *const *)arguments);
    }
    _exit(127);
}

Child *child_start(const char *path, const char *const *arguments, const char *folder,
                   Error *error) {
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    const pid_t id = open_pipe(input) && open_pipe(output) ? fork() : -1;
    if (id == 0) {
        become(path, arguments, folder, input[0], output[1]);
    }
    if (id < 0) {
        file_failed(path, error);
        close(input[1]);
        close(output[0]);
    }
    close(input[0]);
    close(output[1]);
    if (id < 0) {
        return NULL;
    }
    fcntl(input[1], F_SETFL, O_NONBLOCK);
    Child *child = memory_zeroed(1, sizeof *child);
    *child = (Child){id, input[1], output[0], {-1, -1}};
    tie_lifeline(child);
    return child;
}

// Leaves the child unreaped, so that its number cannot pass to another process before the kill.
static bool has_exited(const Child *child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

int child_finish(Child *child, int grace_ms) {
    close(child->input);
    for (const int64_t until_ms = system_now_ms() + grace_ms;
         !has_exited(child) && system_now_ms() < until_ms;) {
        system_sleep_ms(1);
    }
    kill(-child->id, SIGKILL);
    kill(child->id, SIGKILL);
    int status = 0;
    while (waitpid(child->id, &status, 0) < 0 && errno == EINTR) {
    }
    close(child->output);
    close(child->lifeline[0]);
    close(child->lifeline[1]);
    free(child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool child_write(Child *child, StrView text) {
    while (text.length > 0) {
        const ssize_t count = write(child->input, text.data, text.length);
        if (count >= 0) {
            text = str_skip(text, (size_t)count);
        } else if ((errno != EAGAIN && errno != EINTR) ||
                   poll(&(struct pollfd){child->input, POLLOUT, 0}, 1, 1000) == 0) {
            return false;
        }
    }
    return true;
}

int child_read(Child *child, int wait_ms, char *out, size_t size) {
    if (poll(&(struct pollfd){child->output, POLLIN, 0}, 1, wait_ms) <= 0) {
        return has_exited(child) && poll(&(struct pollfd){child->output, POLLIN, 0}, 1, 0) == 0 ? -1
                                                                                                : 0;
    }
    const ssize_t count = read(child->output, out, size);
    if (count < 0 && errno == EINTR) {
        return 0;
    }
    return count > 0 ? (int)count : -1;
}
