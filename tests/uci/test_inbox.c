// The commands that wait while the engine searches.
#include "../../src/uci/inbox.h"
#include "expect.h"
#include "platform/system.h"

// The inbox has read all of `lines`, and its lock is held.
static void open_with(Inbox *inbox, const Path *folder, const char *lines) {
    const Path path = put_file(folder, "commands", str_view(lines));
    inbox_open(inbox, file_open(path.text, "rb", NULL), monitor_create());
    monitor_lock(inbox->monitor);
    while (!inbox->has_ended) {
        monitor_wait(inbox->monitor);
    }
}

// Gives how many commands were left.
static int drain_and_close(Inbox *inbox) {
    int count = 0;
    for (UciMessage message; inbox_take(inbox, &message); count++) {
        free(message.arguments);
    }
    monitor_unlock(inbox->monitor);
    inbox_close(inbox);
    monitor_destroy(inbox->monitor);
    fclose(inbox->in);
    return count;
}

TEST(commands_keep_their_order_when_one_is_withdrawn) {
    const Path folder = scratch_folder();
    Inbox inbox;
    open_with(&inbox, &folder, "x go stop\nisready 1\n\ngood\nisready 2\nquit\nuci\n");
    assert_int_equal(inbox.counts[UCI_ISREADY], 2);
    assert_false(inbox_withdraw(&inbox, UCI_STOP));
    assert_true(inbox_withdraw(&inbox, UCI_ISREADY));
    assert_int_equal(inbox.counts[UCI_ISREADY], 1);
    const struct {
        UciVerb verb;
        const char *arguments;
    } left[] = {{UCI_GO, " stop"}, {UCI_ISREADY, " 2"}, {UCI_QUIT, ""}};
    for (int i = 0; i < COUNT_OF(left); i++) {
        UciMessage message;
        assert_true(inbox_take(&inbox, &message));
        assert_int_equal(message.verb, left[i].verb);
        assert_string_equal(message.arguments, left[i].arguments);
        free(message.arguments);
    }
    assert_int_equal(drain_and_close(&inbox), 0);
    remove_tree(folder.text);
}

TEST(a_stop_is_spare_unless_it_came_along_with_a_later_go) {
    const struct {
        const char *lines;
        bool go_is_first;
        bool is_late;
        bool has_spare;
    } cases[] = {{"isready", false, true, false},
                 {"stop", false, false, true},
                 {"stop", true, false, false},
                 {"stop", true, true, true},
                 {"isready\nstop", false, false, true},
                 {"go\nstop", false, false, false},
                 {"go\nisready\nstop", false, false, false},
                 {"go\nstop\nstop", false, false, true},
                 {"stop\ngo\nstop", true, false, false}};
    const Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Inbox inbox;
        open_with(&inbox, &folder, cases[i].lines);
        for (int m = 0; m < inbox.messages.count; m++) {
            inbox.messages.items[m].is_late = cases[i].is_late;
        }
        assert_int_equal(inbox_has_spare_stop(&inbox, cases[i].go_is_first), cases[i].has_spare);
        drain_and_close(&inbox);
    }
    remove_tree(folder.text);
}

TEST(a_flood_waits_outside_and_loses_no_command) {
    enum { MOST_WAITING = 10000, SENT = MOST_WAITING + 50 };
    const Path folder = scratch_folder();
    Text lines = {0};
    for (int i = 0; i < SENT; i++) {
        text_add(&lines, "uci\n");
    }
    const Path path = put_file(&folder, "commands", text_view(&lines));
    Inbox inbox;
    inbox_open(&inbox, file_open(path.text, "rb", NULL), monitor_create());
    monitor_lock(inbox.monitor);
    while (inbox.messages.count < MOST_WAITING) {
        monitor_wait(inbox.monitor);
    }
    monitor_unlock(inbox.monitor);
    system_sleep_ms(20);
    monitor_lock(inbox.monitor);
    assert_int_equal(inbox.messages.count, MOST_WAITING);
    assert_int_equal(drain_and_close(&inbox), SENT);
    text_free(&lines);
    remove_tree(folder.text);
}

RUN_TESTS(CASE(commands_keep_their_order_when_one_is_withdrawn),
          CASE(a_stop_is_spare_unless_it_came_along_with_a_later_go),
          CASE(a_flood_waits_outside_and_loses_no_command))
