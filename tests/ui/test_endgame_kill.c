#include "endgame_steps.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

SCENARIO(a_kill_loses_no_result) {
    f->folder = scratch_folder();
    const pid_t child = fork();
    if (child == 0) {
        start_app(f, (Launch){0});
        start_drill(f, "underpromotion");
        try_move(f, "c8=R");
        start_drill(f, "opposition");
        try_move(f, "Kf5");
        raise(SIGKILL);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    start_app(f, (Launch){0});
    assert_int_equal(progress_in(f, "underpromotion"), 2);
    assert_int_equal(progress_in(f, "opposition"), 1);
}

RUN_TESTS(CASE(a_kill_loses_no_result))
