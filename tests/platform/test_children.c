// Child processes, and the desktop's programs, for which small scripts stand in.
#include "expect.h"
#include "platform/desktop.h"
#include "platform/process.h"
#include "platform/system.h"
#include "platform/thread.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Path put_script(const Path *folder, const char *name, const char *commands) {
    const Path path = put_file(folder, name, str_view(phrase("#!/bin/sh\n%s\n", commands).text));
    assert_int_equal(chmod(path.text, 0700), 0);
    return path;
}

// "closed" at the end of the output.
static StrView next_line(Process *process) {
    StrView line;
    ReadResult read = READ_NOTHING_YET;
    while (read == READ_NOTHING_YET) {
        read = process_read_line(process, 100, &line);
    }
    return read == READ_LINE ? line : str_view("closed");
}

TEST(a_child_hears_answers_and_gives_its_status) {
    system_start(&(int){0}, &(char **){NULL});
    const Path folder = scratch_folder();
    const Path script = put_script(&folder, "echoes",
                                   "read -r line; pwd -P; echo noise >&2; printf "
                                   "'%s\\r\\n\\n%020000d\\nend' \"$1/$line\" 0; exit 7");
    Process *process =
        process_start((const char *[]){script.text, "a $b", NULL}, START_IN_ITS_FOLDER, NULL);
    assert_int_equal(process_read_line(process, 1, &(StrView){0}), READ_NOTHING_YET);
    assert_true(process_write(process, str_view("hello\n")));
    assert_view_equal(next_line(process), folder.text);
    assert_view_equal(next_line(process), "a $b/hello");
    assert_view_equal(next_line(process), "");
    assert_int_equal(next_line(process).length, 16384);
    assert_int_equal(next_line(process).length, 20000 - 16384);
    assert_view_equal(next_line(process), "end");
    assert_view_equal(next_line(process), "closed");
    assert_int_equal(process_finish(process, 60000), 7);

    process = process_start((const char *[]){script.text, NULL}, START_HERE, NULL);
    assert_true(process_write(process, str_view("\n")));
    assert_view_equal(next_line(process), path_resolve(".").text);
    process_finish(process, 0);
    remove_tree(folder.text);
}

TEST(a_child_that_neither_reads_nor_leaves_is_given_up_on) {
    Process *process = process_start((const char *[]){"sleep", "600", NULL}, START_HERE, NULL);
    Text flood = {0};
    text_printf(&flood, "%2000000s", "");
    assert_false(process_write(process, text_view(&flood)));
    assert_int_equal(process_finish(process, 1), -1);
    text_free(&flood);
}

static Process *start_script(const Path *folder, const char *commands) {
    const Path script = put_script(folder, "script", commands);
    return process_start((const char *[]){script.text, NULL}, START_HERE, NULL);
}

TEST(a_child_has_ended_when_it_exits_or_closes_its_output) {
    const Path folder = scratch_folder();
    const struct {
        const char *commands;
        int status;
    } cases[] = {{"sleep 600 & exit 3", 3},
                 {"exec >&-; read -r line; exit 4", 4},
                 {"kill -PIPE $$; exit 5", -1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Process *process = start_script(&folder, cases[i].commands);
        assert_view_equal(next_line(process), "closed");
        assert_int_equal(process_finish(process, 60000), cases[i].status);
    }
    assert_int_equal(process_finish(NULL, 0), -1);
    remove_tree(folder.text);
}

TEST(a_long_text_reaches_a_child_that_reads_and_no_other) {
    const Path folder = scratch_folder();
    Text text = {0};
    text_printf(&text, "%200000s", "");
    Process *process = start_script(&folder, "exit $(($(wc -c) / 2000))");
    assert_true(process_write(process, text_view(&text)));
    assert_int_equal(process_finish(process, 60000), 100);
    process = start_script(&folder, "exec <&-; echo deaf; exec sleep 600");
    assert_view_equal(next_line(process), "deaf");
    assert_false(process_write(process, str_view("x")));
    process_finish(process, 0);
    text_free(&text);
    remove_tree(folder.text);
}

TEST(a_program_keeps_the_name_of_its_link_and_a_failure_to_start_is_named) {
    const Path folder = scratch_folder();
    const Path link = path_join(folder.text, "alias");
    const char *arguments[] = {link.text, NULL};
    Error error;
    assert_null(process_start(arguments, START_HERE, &error));
    assert_contains(error.message, "no such program");
    assert_int_equal(symlink(put_script(&folder, "real/name", "echo \"$0\"").text, link.text), 0);
    Process *process = process_start(arguments, START_IN_ITS_FOLDER, NULL);
    assert_view_equal(next_line(process), link.text);
    process_finish(process, 0);

    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, limit.rlim_max});
    process = process_start(arguments, START_HERE, &error);
    setrlimit(RLIMIT_NOFILE, &limit);
    assert_null(process);
    assert_contains(error.message, strerror(EMFILE));
    remove_tree(folder.text);
}

static void start_a_sleeper(void *out) {
    Process *process =
        process_start((const char *[]){"sh", "-c", "echo; exec sleep 600", NULL}, START_HERE, NULL);
    next_line(process);
    *(Process **)out = process;
}

TEST(on_linux_a_child_dies_with_the_thread_that_started_it) {
#ifndef __linux__
    skip();
#endif
    Process *process = NULL;
    thread_join(thread_start(start_a_sleeper, &process));
    assert_int_equal(process_read_line(process, 20000, &(StrView){0}), READ_CLOSED);
    process_finish(process, 0);
}

// The engine holds a named pipe open, so the end of that pipe tells of its death.
TEST(on_linux_a_wrapped_engine_dies_when_luft_is_killed) {
#ifndef __linux__
    skip();
#endif
    const Path folder = scratch_folder();
    const Path pipe = path_join(folder.text, "alive");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    const int alive = open(pipe.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const Phrase wrapper = phrase("sh -c 'echo; exec sleep 40' 3>'%s'; exit", pipe.text);
    const pid_t luft = fork();
    if (luft == 0) {
        next_line(start_script(&folder, wrapper.text));
        raise(SIGKILL);
    }
    assert_int_equal(waitpid(luft, NULL, 0), luft);
    assert_int_equal(poll(&(struct pollfd){alive, POLLIN, 0}, 1, 20000), 1);
    close(alive);
    remove_tree(folder.text);
}

TEST(only_what_can_be_run_is_found) {
    const Path folder = scratch_folder();
    const Path plain = put_file(&folder, "first/engine", str_view(""));
    const Path second = put_script(&folder, "second/engine", "");
    put_script(&folder, "third/engine", "");
    setenv(
        "PATH",
        phrase("%s/first:%s/second:%s/third:%s", folder.text, folder.text, folder.text, folder.text)
            .text,
        1);
    assert_string_equal(process_find_program("engine").text, second.text);
    assert_string_equal(process_find_program("first").text, "");
    Error error;
    assert_null(process_start((const char *[]){plain.text, NULL}, START_HERE, &error));
    assert_contains(error.message, "not a program that can be run");
    remove_tree(folder.text);
}

// The answer, or why there is none.
static Phrase choice(bool for_saving, bool only_pgn) {
    Path path;
    atomic_bool cancel = false;
    const DialogResult result =
        desktop_choose_file("/games", for_saving ? "game.pgn" : NULL, only_pgn, &cancel, &path);
    if (result == DIALOG_CHOSEN) {
        return phrase("%s", path.text);
    }
    return phrase("%s", result == DIALOG_CANCELLED ? "cancelled" : "unavailable");
}

TEST(the_desktops_own_file_dialog_is_asked) {
    const Path folder = scratch_folder();
    setenv("PATH", folder.text, 1);
    setenv("XDG_CURRENT_DESKTOP", "GNOME", 1);
    assert_string_equal(choice(false, false).text, "unavailable");
    put_script(&folder, "zenity", "echo zenity");
    setenv("XDG_CURRENT_DESKTOP", "KDE", 1);
    assert_string_equal(choice(false, false).text, "zenity");
    setenv("XDG_CURRENT_DESKTOP", "GNOME", 1);
    file_remove(path_join(folder.text, "zenity").text);
    put_script(&folder, "kdialog", "echo kdialog \"$@\"; echo more");
    assert_string_equal(choice(false, false).text, "kdialog --getopenfilename /games");
    put_script(&folder, "zenity", "echo zenity \"$@\"");
    assert_string_equal(choice(false, false).text,
                        "zenity --file-selection --filename=/games/ --title=Open");
    assert_contains(choice(true, true).text, "--filename=/games/game.pgn --save");
    assert_contains(choice(false, true).text, "| *.pgn *.PGN *.gz");
    setenv("XDG_CURRENT_DESKTOP", "ubuntu:KDE", 1);
    assert_contains(choice(true, true).text, "kdialog --getsavefilename /games/game.pgn *.pgn");
    Path path;
    atomic_bool cancel = false;
    desktop_choose_file("--relative", NULL, false, &cancel, &path);
    assert_string_equal(path.text, "kdialog --getopenfilename .");
    put_script(&folder, "kdialog", phrase("printf '%%0%dd'", PATH_SIZE).text);
    assert_string_equal(choice(true, true).text, "unavailable");
    put_script(&folder, "kdialog", "echo half; exit 2");
    assert_string_equal(choice(true, true).text, "unavailable");
    put_script(&folder, "kdialog", "echo half; exit 1");
    assert_string_equal(choice(true, true).text, "cancelled");
    put_script(&folder, "kdialog", "exit 0");
    assert_string_equal(choice(true, true).text, "unavailable");
    put_script(&folder, "kdialog", "read -r never");
    cancel = true;
    assert_int_equal(desktop_choose_file("/", NULL, false, &cancel, &(Path){""}), DIALOG_CANCELLED);
    remove_tree(folder.text);
}

// The stand-in opener answers through a named pipe, which makes the test wait for it.
static void assert_opens(const Path *pipe, const char *target, const char *expected) {
    assert_true(desktop_open(target, NULL));
    FILE *answer = fopen(pipe->text, "r");
    Text line = {0};
    assert_true(file_read_line(answer, &line));
    assert_string_equal(text_chars(&line), expected);
    // An opener that still held the pipe would give the next reader an empty answer.
    assert_false(file_read_line(answer, &line));
    fclose(answer);
    text_free(&line);
}

TEST(the_opener_gets_one_argument_which_is_an_address_or_an_absolute_path) {
    const Path folder = scratch_folder();
    const Path file = put_file(&folder, "--a $b; c.html", str_view(""));
    setenv("PATH", folder.text, 1);
    Error error;
    assert_false(desktop_open(file.text, &error));
    assert_contains(error.message, "xdg-open");

    const Path pipe = path_join(folder.text, "answer");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    put_script(&folder, "xdg-open", phrase("echo \"$# $1\" >'%s'", pipe.text).text);
    assert_opens(&pipe, "https://luft.invalid/?a=1&b", "1 https://luft.invalid/?a=1&b");
    const Path here = path_resolve(".");
    assert_int_equal(chdir(folder.text), 0);
    assert_opens(&pipe, path_name(file.text), phrase("1 %s", file.text).text);
    assert_int_equal(chdir(here.text), 0);
    assert_false(desktop_open("--help", &error));
    assert_contains(error.message, "no longer there");
    remove_tree(folder.text);
}

TEST(the_scale_comes_from_the_environment_and_then_from_x) {
    const Path folder = scratch_folder();
    setenv("PATH", folder.text, 1);
    unsetenv("GDK_SCALE");
    unsetenv("QT_SCALE_FACTOR");
    assert_near(desktop_scale(), 1);
    put_script(&folder, "xrdb", "echo Xft.dpi: 48");
    assert_near(desktop_scale(), 1);
    put_script(&folder, "xrdb", "echo Xft.dpi: 960");
    assert_near(desktop_scale(), 4);
    put_script(&folder, "xrdb", "printf 'Xcursor.size:\\t24\\nXft.dpi:\\t144\\n'");
    assert_near(desktop_scale(), 1.5);
    setenv("QT_SCALE_FACTOR", "9", 1);
    assert_near(desktop_scale(), 4);
    setenv("GDK_SCALE", "0.5", 1);
    assert_near(desktop_scale(), 1);
    put_script(&folder, "fc-match", "printf %s \"$*\"");
    assert_contains(desktop_font_for(0x68CB).text, "charset=68cb");
    assert_contains(desktop_font_for(0x1F600).text, "emoji:");
    remove_tree(folder.text);
}

static void count_call(void *calls) {
    ++*(atomic_int *)calls;
}

TEST(each_of_many_threads_runs_once) {
    for (int count = 1; count <= 4; count++) {
        atomic_int calls = 0;
        thread_run_many(count, count_call, &calls);
        assert_int_equal(calls, count);
    }
}

TEST(only_the_first_interrupt_of_each_kind_is_caught) {
    system_catch_interrupt();
    assert_false(system_is_interrupted());
    const int numbers[] = {SIGINT, SIGTERM};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        raise(numbers[i]);
        assert_true(system_is_interrupted());
        assert_true(signal(numbers[i], SIG_DFL) == SIG_DFL);
    }
}

RUN_TESTS(CASE(a_child_hears_answers_and_gives_its_status),
          CASE(a_child_that_neither_reads_nor_leaves_is_given_up_on),
          CASE(a_child_has_ended_when_it_exits_or_closes_its_output),
          CASE(a_long_text_reaches_a_child_that_reads_and_no_other),
          CASE(a_program_keeps_the_name_of_its_link_and_a_failure_to_start_is_named),
          CASE(on_linux_a_child_dies_with_the_thread_that_started_it),
          CASE(on_linux_a_wrapped_engine_dies_when_luft_is_killed),
          CASE(only_what_can_be_run_is_found), CASE(the_desktops_own_file_dialog_is_asked),
          CASE(the_opener_gets_one_argument_which_is_an_address_or_an_absolute_path),
          CASE(the_scale_comes_from_the_environment_and_then_from_x),
          CASE(each_of_many_threads_runs_once),
          CASE(only_the_first_interrupt_of_each_kind_is_caught))
