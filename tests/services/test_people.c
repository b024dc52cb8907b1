// Several people on one computer.
#include "scenario.h"

#include "base/unicode.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#endif

static Path root_of(const Fixture *f) {
    return path_join(f->folder.text, "data");
}

static bool has_file(const Fixture *f, const char *name) {
    return file_info(path_join(f->folder.text, name).text).exists;
}

static Phrase names_of(const Fixture *f) {
    Phrase names = {0};
    for (int i = 0; i < f->scene.people->count; i++) {
        phrase_add(&names, "%s|", f->scene.people->items[i].name);
    }
    return names;
}

// As the window does.
static void follow_switch(Fixture *f) {
    f->person = f->scene.stage->next_person;
    assert_int_not_equal(f->person, PERSON_NONE);
    restart_app(f);
}

static void add(Fixture *f, const char *name) {
    run(f, COMMAND_ADD_PERSON);
    reply_with(f, name);
    follow_switch(f);
}

static void switch_to(Fixture *f, int number) {
    run(f, COMMAND_PEOPLE);
    click_button(f, action_at(COMMAND_SWITCH_PERSON, number));
    follow_switch(f);
}

static bool rail_has_person(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->hits.count; i++) {
        if (frame->hits.items[i].action.id == COMMAND_PEOPLE) {
            return true;
        }
    }
    return false;
}

SCENARIO(one_person_meets_nothing_new) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    set_setting(f, SETTING_THEME, 1);
    person_note_last(root_of(f).text, PERSON_FIRST);
    assert_false(rail_has_person(f));
    assert_true(has_file(f, "data/games") && has_file(f, "config/settings.txt"));
    assert_false(has_file(f, "data/people"));
}

SCENARIO(each_person_has_their_own_game_rating_and_settings) {
    start_app(f, (Launch){.play = "both"});
    run_with_text(f, COMMAND_PLAYER_NAME, "Anna");
    run_with_text(f, COMMAND_RATING, "1900");
    set_setting(f, SETTING_THEME, 1);
    set_setting(f, SETTING_HASH, 32);
    play_moves(f, "e4 e5");

    add(f, "Bob");
    assert_string_equal(names_of(f).text, "Anna|Bob|");
    assert_true(shows_welcome(f) && rail_has_person(f) && frame_shows(f, "Bob"));
    assert_int_not_equal(rating_of(f), 1900);
    assert_int_equal(setting_of(f, SETTING_THEME), 0);
    assert_int_equal(setting_of(f, SETTING_HASH), 32);
    assert_string_equal(text_setting_of(f, TEXT_PLAYER_NAME), "Bob");
    click_squares(f, "d2 d4");
    assert_game(f, "1. d4 *");

    switch_to(f, PERSON_FIRST);
    assert_game(f, "1. e4 e5 *");
    assert_int_equal(rating_of(f), 1900);
    assert_int_equal(setting_of(f, SETTING_THEME), 1);
    switch_to(f, 2);
    assert_game(f, "1. d4 *");
}

SCENARIO(a_switch_waits_for_an_import_whose_database_everybody_gets) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_IMPORT, write_file(f, "1. e4 e5 *").text);
    fixture_wait(f);
    assert_true(app_run(f->app, action_text(COMMAND_START_IMPORT, "Club")));
    assert_true(app_run(f->app, action_text(COMMAND_ADD_PERSON, "Bob")));
    fixture_look(f);
    assert_status(f, "importing");
    assert_int_equal(f->scene.stage->next_person, PERSON_NONE);
    fixture_settle(f);
    switch_to(f, 2);
    run(f, COMMAND_GO_LIBRARY);
    fixture_settle(f);
    assert_true(frame_shows(f, "club") || frame_shows(f, "Club"));
}

SCENARIO(a_switch_asks_before_it_loses_moves) {
    start_app(f, (Launch){.play = "both"});
    put_file(&f->folder, "data/games", str_view("a file in the way"));
    play_moves(f, "e4");
    run_with_text(f, COMMAND_ADD_PERSON, "Bob");
    assert_true(is_asking(f));
    assert_int_equal(f->scene.stage->next_person, PERSON_NONE);
    choose(f, "Discard");
    assert_int_equal(f->scene.stage->next_person, 2);
}

SCENARIO(a_bad_name_is_asked_for_again) {
    static const char *const BAD[] = {"", " \n\xC2\xA0", "JORG", "Player 1",
                                      "1234567890123456789012345678901"};
    start_app(f, (Launch){0});
    add(f, "Jörg");
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        run_with_text(f, COMMAND_ADD_PERSON, BAD[i]);
        assert_true(is_asking(f));
        assert_string_equal(names_of(f).text, "Player 1|Jörg|");
    }
    run_with_text(f, COMMAND_RENAME_PERSON, "player 1");
    assert_true(is_asking(f));
}

SCENARIO(renaming_keeps_the_games_and_a_chosen_name_for_them) {
    start_app(f, (Launch){0});
    add(f, "bob");
    click_squares(f, "d2 d4");
    run(f, COMMAND_PEOPLE);
    click_button(f, action_of(COMMAND_RENAME_PERSON));
    reply_with(f, "Bob");
    assert_string_equal(text_setting_of(f, TEXT_PLAYER_NAME), "Bob");
    run_with_text(f, COMMAND_PLAYER_NAME, "Smith, Robert");
    run_with_text(f, COMMAND_RENAME_PERSON, "Dad");
    restart_app(f);
    assert_string_equal(names_of(f).text, "Player 1|Dad|");
    assert_string_equal(text_setting_of(f, TEXT_PLAYER_NAME), "Smith, Robert");
    assert_game(f, "1. d4 *");
}

SCENARIO(removing_asks_first_and_destroys_nothing) {
    start_app(f, (Launch){0});
    add(f, "Bob");
    click_squares(f, "d2 d4");
    person_note_last(root_of(f).text, 2);
    assert_int_equal(person_last(root_of(f).text), 2);
    switch_to(f, PERSON_FIRST);
    run(f, COMMAND_PEOPLE);
    click_button(f, action_at(COMMAND_REMOVE_PERSON, 2));
    choose(f, "Cancel");
    assert_string_equal(names_of(f).text, "Player 1|Bob|");
    click_button(f, action_at(COMMAND_REMOVE_PERSON, 2));
    choose(f, "Remove");
    assert_string_equal(names_of(f).text, "Player 1|");
    assert_true(has_file(f, "data/deleted/person-2/games"));
    assert_int_equal(person_last(root_of(f).text), PERSON_FIRST);
    run_action(f, action_at(COMMAND_SWITCH_PERSON, 2));
    assert_true(shows_problem(f));

    assert_true(file_rename(path_join(f->folder.text, "data/deleted/person-2").text,
                            path_join(f->folder.text, "data/people/7").text, NULL));
    switch_to(f, 7);
    assert_game(f, "1. d4 *");
}

SCENARIO(the_first_profile_and_an_open_one_are_not_removed) {
    start_app(f, (Launch){0});
    add(f, "Bob");
    run_action(f, with_text(action_at(COMMAND_REMOVE_PERSON, PERSON_FIRST), "Player 1"));
    assert_status(f, "first");
    FileLock *other_window = person_hold(root_of(f).text, 2);
    switch_to(f, PERSON_FIRST);
    run_action(f, with_text(action_at(COMMAND_REMOVE_PERSON, 2), "Bob"));
    assert_status(f, "open");
    assert_string_equal(names_of(f).text, "Player 1|Bob|");
    file_unlock(other_window);
}

TEST(any_name_stays_text_and_finds_its_person) {
    static const char *const PIECES[] = {"../",  "/", "\\", "#",  "\n",     " ",           "\x1B",
                                         "\xFF", "é", "王", "%s", "{name}", "luft name 2", "a"};
    const Path root = scratch_folder();
    Random random = {7};
    People people = {0};
    for (int round = 0; round < 30; round++) {
        Phrase typed = {0};
        for (int i = 0; i < 3; i++) {
            phrase_add(&typed, "%s", PIECES[random_below(&random, COUNT_OF(PIECES))]);
        }
        Person person;
        Error error;
        int number = PERSON_NONE;
        if (person_add(root.text, typed.text, &person, &error)) {
            assert_true(person_named(root.text, typed.text, &number, &error));
            assert_int_equal(number, person.number);
            assert_true(utf8_is_valid(str_view(person.name)) && !strpbrk(person.name, "\n\x1B"));
        }
    }
    NameList names;
    people_read(root.text, &people);
    assert_true(people.count > 20 && folder_list(root.text, &names, NULL));
    assert_int_equal(names.count, 1);
    name_list_free(&names);
    ARRAY_FREE(people);
    remove_tree(root.text);
}

#ifndef _WIN32
SCENARIO(a_disk_too_full_for_a_new_persons_settings_is_told_of) {
    enum { ROOM_FOR_A_NAME = 100 };
    start_app(f, (Launch){0});
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ROOM_FOR_A_NAME, limit.rlim_max});
    app_run(f->app, action_text(COMMAND_ADD_PERSON, "Mia"));
    setrlimit(RLIMIT_FSIZE, &limit);
    fixture_look(f);
    assert_status(f, "settings.txt");
    assert_int_equal(f->scene.stage->next_person, PERSON_NONE);
}
#else
TEST(a_disk_too_full_for_a_new_persons_settings_is_told_of) {
    skip();
}
#endif

SCENARIO(a_profile_without_a_name_is_found_as_any_language_shows_it) {
    static const char *const NAMES[] = {"Player 1", "Spieler 1", "jugador 1"};
    start_app(f, (Launch){0});
    int number = PERSON_NONE;
    Error error;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_true(person_named(f->folder.text, NAMES[i], &number, &error));
        assert_int_equal(number, PERSON_FIRST);
    }
    assert_false(person_named(f->folder.text, "Spieler 2", &number, &error));
    assert_contains(error.message, "Player 1");
}

RUN_TESTS(CASE(a_disk_too_full_for_a_new_persons_settings_is_told_of),
          CASE(one_person_meets_nothing_new),
          CASE(each_person_has_their_own_game_rating_and_settings),
          CASE(a_switch_waits_for_an_import_whose_database_everybody_gets),
          CASE(a_switch_asks_before_it_loses_moves), CASE(a_bad_name_is_asked_for_again),
          CASE(renaming_keeps_the_games_and_a_chosen_name_for_them),
          CASE(removing_asks_first_and_destroys_nothing),
          CASE(the_first_profile_and_an_open_one_are_not_removed),
          CASE(any_name_stays_text_and_finds_its_person),
          CASE(a_profile_without_a_name_is_found_as_any_language_shows_it))
