// For a scenario in which the program is killed, and so has no chance to save anything.
#pragma once
#include "exercise_steps.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

// Runs `steps`, which start the program, in a process that is then killed; and starts it again.
static inline void start_after_a_kill(Fixture *f, void (*steps)(Fixture *f)) {
#ifdef _WIN32
    (void)f;
    (void)steps;
    skip();
#else
    // This gives both processes the same folder and date.
    start_app(f, (Launch){0});
    fixture_stop(f);
    const pid_t child = fork();
    if (child == 0) {
        steps(f);
        raise(SIGKILL);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    start_app(f, (Launch){0});
#endif
}
