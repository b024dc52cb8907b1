// The window goes on answering while the desktop's dialog is open. A script stands in for that.
#include "library_steps.h"
#include "platform/system.h"

#include <sys/stat.h>

// Returns the file that the dialog chooses. Its answer arrives with the next update at the soonest.
static Path list_league_with_a_dialog(Fixture *f) {
    start_library(f);
    f->has_file_dialog = true;
    restart_app(f);
    const Path out = path_join(f->folder.text, "out.pgn");
    const Path script = put_file(&f->folder, "bin/zenity",
                                 str_view(phrase("#!/bin/sh\necho '%s'\n", out.text).text));
    assert_int_equal(chmod(script.text, S_IRWXU), 0);
    setenv("PATH", path_parent(script.text).text, 1);
    import_as(f, "League", LEAGUE_GAMES);
    return out;
}

static void wait_for_the_answer(Fixture *f) {
    do {
        system_sleep_ms(1);
        pass_time(f, 0);
    } while (errand_is_running(&f->scene.chooser->dialog));
    fixture_wait(f);
}

SCENARIO(an_export_has_the_games_that_were_chosen_whatever_is_done_meanwhile) {
    const Path out = list_league_with_a_dialog(f);
    const Action meanwhile[] = {action_at(COMMAND_SELECT_ROW, 0), action_of(COMMAND_EXPORT),
                                action_of(COMMAND_GO_ANALYSE), action_of(COMMAND_MY_GAMES)};
    for (int i = 0; i < COUNT_OF(meanwhile); i++) {
        run(f, COMMAND_GO_LIBRARY);
        fixture_wait(f);
        run_action(f, action_at(COMMAND_SELECT_ROW, 3));
        assert_true(app_run(f->app, action_of(COMMAND_EXPORT_SELECTION)));
        assert_true(app_run(f->app, meanwhile[i]));
        wait_for_the_answer(f);
        assert_string_equal(games_in_file(&out).text, "1. e4 e6 0-1");
        file_remove(out.text);
    }
}

SCENARIO(an_export_that_is_given_up_is_not_offered_away_from_the_list) {
    const Path out = list_league_with_a_dialog(f);
    assert_true(file_replace(out.text, str_view("1. c4 *\n"), NULL));
    assert_true(app_run(f->app, action_of(COMMAND_EXPORT)));
    assert_true(app_run(f->app, action_of(COMMAND_GO_ANALYSE)));
    wait_for_the_answer(f);
    answer(f, "Cancel");
    assert_refused(f, COMMAND_EXPORT);
    assert_string_equal(games_in_file(&out).text, "1. c4 *");
}

RUN_TESTS(CASE(an_export_has_the_games_that_were_chosen_whatever_is_done_meanwhile),
          CASE(an_export_that_is_given_up_is_not_offered_away_from_the_list))
