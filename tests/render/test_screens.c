// Every screen in the pseudo-language, measured with the real font, in three windows.
// TOUR_LANGUAGE=de takes the same tour in German.
#include "dictated_games.h"
#include "explored_games.h"
#include "screen_faults.h"
#include "screen_tour.h"

#define FOOLS_MATE "f3 e5 g4 Qh4"
#define CLUB_GAME                                                                                  \
    "[Event \"Club\"] [Date \"2024.05.01\"] [White \"Anna\"] [Black \"Bob\"] [Result \"0-1\"]\n"   \
    "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 (4. Nxd4 {Safe} exd4) Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ "  \
    "7. Be2 Nf3# 0-1\n\n"

enum { MOST_CHOICES = 12 };

// On a panel 200 pixels wide.
static void assert_faults_in(const char *catalogue, const char *first, const char *second,
                             int second_x, const char *faults) {
    const Rect window = {0, 0, 400, 100};
    Frame frame = {0};
    Draw text = {.kind = DRAW_TEXT, .rect = {10, 10, 80, 21}, .clip = window, .font = {14, false}};
    frame_add(&frame, (Draw){DRAW_FILL, {0, 0, 200, 100}, window, .color = 0xFF}, str_view(""));
    frame_add(&frame, text, str_view(first));
    text.rect.x = second_x;
    frame_add(&frame, text, str_view(second));
    Text found = {0};
    screen_faults(&frame,
                  (ScreenRules){.names = (const char *[]){"Anna Berg", NULL},
                                .catalogue = str_view(catalogue)},
                  &found);
    assert_string_equal(text_chars(&found), faults);
    text_free(&found);
    frame_free(&frame);
}

static void assert_faults(const char *first, const char *second, int second_x, const char *faults) {
    assert_faults_in("", first, second, second_x, faults);
}

TEST(each_kind_of_fault_is_found) {
    assert_faults_in("msgstr \"Ich denke…\"", "Ich denke…", "Neue Par…", 100,
                     "cut short: Neue Par…\n");
    assert_faults("[Anna Berg wóñ: Nf3]", "Anna B…", 100, "");
    assert_faults("[Thíñkíñg…]", "[2 games ~]", 100, "not translated: [2 games ~]\n");
    assert_faults("[Úñdó]", "[Rédó…", 100, "cut short: [Rédó…\n");
    assert_faults("[Úñdó]", "[Rédó]", 80, "overlaps: [Úñdó]\n");
    assert_faults("[Úñdó]", "[Rédó]", 130, "leaves its panel: [Rédó]\n");
}

static void press_answer(Fixture *f, int index) {
    assert_true(is_asking(f));
    click_button(f, action_at(COMMAND_NONE, index));
}

static void first_start(Fixture *f) {
    tour_start(f, (Launch){0});
}

static void new_game_form(Fixture *f) {
    first_start(f);
    run_action(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_KNOWS_RULES));
}

static void game_in_play(Fixture *f) {
    tour_start(f, (Launch){.play = "white", .clock = "90+30"});
    play_moves(f, "e4 e5");
}

static void game_under_review(Fixture *f) {
    tour_start(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, CLUB_GAME);
    run(f, COMMAND_REVIEW);
}

static void reviewed_game(Fixture *f) {
    game_under_review(f);
    fixture_settle(f);
    press_answer(f, 0);
    fixture_settle(f);
    run(f, COMMAND_PREVIOUS_MISTAKE);
}

static void move_answered(Fixture *f) {
    reviewed_game(f);
    run(f, COMMAND_FIRST);
    click_squares(f, "f2 f3 e7 e5 g2 g4");
    check_screen(f, "a move in question");
    fixture_settle(f);
}

static void lost_game(Fixture *f) {
    tour_start(f, (Launch){.play = "white"});
    play_moves(f, FOOLS_MATE);
    fixture_settle(f);
}

static void exercise(Fixture *f) {
    lost_game(f);
    run(f, COMMAND_PRACTISE);
    assert_true(shows_card(f));
}

static void listed_file(Fixture *f) {
    tour_start(f, (Launch){0});
    const Path path = write_file(f, CLUB_GAME CLUB_GAME "[White \"Bob\"] 1. e5 *\n");
    open_file(f, &path);
}

static void listed_database(Fixture *f) {
    listed_file(f);
    run(f, COMMAND_IMPORT_OPEN_FILE);
    run_with_text(f, COMMAND_START_IMPORT, "Club");
    fixture_settle(f);
    run(f, COMMAND_LEAVE_PANE);
    fixture_settle(f);
}

static void searched_database(Fixture *f) {
    static const char *const PARTS[FILTER_KINDS] = {"Anna", "white", "1-0 0-1", "-2000", "2020-"};
    listed_database(f);
    for (FilterKind kind = 0; kind < FILTER_KINDS && PARTS[kind] != NULL; kind++) {
        run_action(f, with_text(action_at(COMMAND_SET_FILTER, (int)kind), PARTS[kind]));
    }
    fixture_settle(f);
}

static void progress_page(Fixture *f) {
    lost_game(f);
    run(f, COMMAND_PROGRESS);
}

// More than fifty games, whose three priorities have the longest titles, and trends.
static void full_progress_page(Fixture *f) {
    static const Motif MOTIFS[] = {MOTIF_HANGING_PIECE, MOTIF_STALEMATE, MOTIF_PASSED_PAWN};
    first_start(f);
    Profile *profile = profile_create(path_join(f->folder.text, "config").text,
                                      path_join(f->folder.text, "data").text);
    for (int i = 0; i < COUNT_OF(MOTIFS); i++) {
        add_dictated_days(profile, i * 17, 17, MOTIFS[i], WAY_ALLOWED);
    }
    profile_destroy(profile);
    run(f, COMMAND_PROGRESS);
}

static void check_progress_lists(Fixture *f) {
    full_progress_page(f);
    check_screen(f, "priorities");
    for (int row = 0; row < f->views.progress->report.rows.count; row++) {
        run_action(f, action_at(COMMAND_SUBJECT_GAMES, row));
        check_screen(f, phrase("the games of row %d", row).text);
    }
    tour_finish(f);
}

static void settings_page(Fixture *f) {
    first_start(f);
    run(f, COMMAND_SETTINGS);
}

static void help_page(Fixture *f) {
    first_start(f);
    run(f, COMMAND_HELP);
}

static void details_sheet(Fixture *f) {
    game_under_review(f);
    run(f, COMMAND_STOP_REVIEW);
    check_screen(f, "a stopped review");
    run(f, COMMAND_DETAILS);
}

static void editor(Fixture *f) {
    first_start(f);
    run(f, COMMAND_EDIT);
}

static void engine_options(Fixture *f) {
    first_start(f);
    run_with_text(f, COMMAND_ADD_ENGINE, getenv("FAKE_ENGINE"));
    fixture_settle(f);
}

TOUR(from_the_first_start) {
    check_each_command(f, first_start, "first start");
    check_each_button(f, first_start, "first start");
}

TOUR(from_the_form) {
    check_each_button(f, new_game_form, "form");
    new_game_form(f);
    if (getenv("FAKE_ENGINE") != NULL) {
        run_with_text(f, COMMAND_ADD_ENGINE, getenv("FAKE_ENGINE"));
        fixture_settle(f);
        run(f, COMMAND_CLOSE);
    }
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingInfo *info = setting_info(id);
        for (int value = info->low; info->high - info->low < MOST_CHOICES && value <= info->high;
             value++) {
            const int before = setting_of(f, id);
            set_setting(f, id, value);
            check_screen(f, phrase("the form with setting %d at %d", id, value).text);
            set_setting(f, id, before);
        }
    }
    tour_finish(f);
}

TOUR(the_bitboards_and_the_search) {
    game_in_play(f);
    for (int overlay = 0; overlay < OVERLAY_COUNT; overlay++) {
        run(f, COMMAND_NEXT_OVERLAY);
        check_screen(f, "a bitboard");
    }
    toggle_piece_worth(f);
    toggle_live_search(f);
    let_it_think(f);
    check_screen(f, "a search");
    play_moves(f, "Nf3");
    check_screen(f, "the opponent thinks");
    run(f, COMMAND_MOVES);
    check_screen(f, "the opponent thinks");
    engine_fails(f, "Safe");
    check_screen(f, "the opponent has failed");
    tour_finish(f);
}

TOUR(from_a_game) {
    check_each_command(f, game_in_play, "in play");
}

TOUR(from_a_review) {
    game_under_review(f);
    check_screen(f, "a review at work");
    fixture_settle(f);
    check_screen(f, "the question of the name");
    tour_finish(f);
    check_each_command(f, reviewed_game, "reviewed");
    check_each_command(f, move_answered, "why not");
}

TOUR(from_an_exercise) {
    check_each_button(f, exercise, "exercise");
    exercise(f);
    play_moves(f, "g4");
    let_it_think(f);
    check_screen(f, "a wrong try");
    run(f, COMMAND_RETRY_EXERCISE);
    run(f, COMMAND_SHOW_ANSWER);
    run(f, COMMAND_NEXT_EXERCISE);
    check_screen(f, "after the exercises");
    run_action(f, action_at(COMMAND_TRAIN_TAB, TRAIN_MISTAKES));
    check_screen(f, "no exercise is due");
    run_action(f, action_at(COMMAND_TRAIN_TAB, TRAIN_PUZZLES));
    check_screen(f, "the puzzles' tab");
    run(f, COMMAND_PUZZLE_RACE);
    check_screen(f, "a race");
    tour_finish(f);
}

TOUR(the_lessons) {
    enum { CAPTURES = 7, FORK = 25 };
    first_start(f);
    run_action(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NEW));
    check_screen(f, "Learn for a newcomer");
    run(f, COMMAND_CONTINUE_LEARNING);
    check_screen(f, "a step that tells");
    run_action(f, action_at(COMMAND_LESSON, CAPTURES));
    run(f, COMMAND_NEXT_EXERCISE);
    check_screen(f, "a bare board");
    click_squares(f, "d3 d6");
    check_screen(f, "a wrong try on a bare board");
    run(f, COMMAND_SHOW_ANSWER);
    check_screen(f, "its answer");
    run_action(f, action_at(COMMAND_LESSON, FORK));
    check_screen(f, "a tactic");
    tour_finish(f);
}

static void guessing(Fixture *f) {
    tour_start(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, CLUB_GAME);
    run(f, COMMAND_GUESS_MOVES);
    let_it_think(f);
}

TOUR(from_guessing) {
    check_each_button(f, guessing, "guessing");
    guessing(f);
    play_moves(f, "f5");
    check_screen(f, "a guess being judged");
    let_it_think(f);
    check_screen(f, "a judged guess");
    run(f, COMMAND_STOP_GUESSING);
    check_screen(f, "the score of the guesses");
    tour_finish(f);
}

TOUR(entering_and_analysing) {
    tour_start(f, (Launch){0});
    run(f, COMMAND_GO_ANALYSE);
    run_with_text(f, COMMAND_TYPE, "1. e4 e5 3. Nf3");
    check_screen(f, "a fault among typed moves");
    run(f, COMMAND_DETAILS);
    type_text(f, "Anna\n99999\n");
    check_screen(f, "a detail that cannot be read");
    press_key(f, KEY_ESCAPE);
    check_screen(f, "a detail that was not kept");
    run(f, COMMAND_SYMBOLS);
    check_screen(f, "the symbols");
    run(f, COMMAND_LINES);
    let_it_think(f);
    run_action(f, action_at(COMMAND_OPEN_LINE, 0));
    check_screen(f, "a whole line");
    tour_finish(f);
}

TOUR(the_pages_and_sheets) {
    check_each_button(f, listed_file, "library");
    check_each_button(f, progress_page, "progress");
    check_progress_lists(f);
    check_each_button(f, settings_page, "settings");
    check_each_button(f, help_page, "help");
    check_each_button(f, details_sheet, "details");
    check_each_button(f, editor, "editor");
    if (getenv("FAKE_ENGINE") != NULL) {
        check_each_button(f, engine_options, "engine options");
    }
}

static void explorer_tab(Fixture *f) {
    first_start(f);
    run(f, COMMAND_EXPLORER);
}

static void explored_player(Fixture *f) {
    first_start(f);
    const Path path = make_annas_database(f);
    prepare_against(f, &path, "Anna", BLACK);
}

TOUR(the_explorer) {
    const Action steps[] = {action_at(COMMAND_EXPLORER_MENU, EXPLORER_DATABASES),
                            action_text(COMMAND_EXPLORE_NAME, "A"),
                            action_text(COMMAND_EXPLORE_NAME, "Safe"),
                            action_text(COMMAND_EXPLORE_NAME, ""),
                            action_of(COMMAND_EXPLORE_MY_GAMES),
                            action_at(COMMAND_EXPLORE_COLOR, WHITE),
                            action_at(COMMAND_EXPLORER_MENU, EXPLORER_BANDS),
                            action_at(COMMAND_EXPLORE_BAND, BAND_ALL),
                            action_text(COMMAND_TYPE, "h4 a5 Rh3 Ra6"),
                            action_at(COMMAND_EXPLORE_BAND, BAND_FROM_1400)};
    explorer_tab(f);
    check_screen(f, "the built-in counts");
    tour_finish(f);
    explored_player(f);
    check_screen(f, "a player");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        run_action(f, steps[i]);
        wait_for_explorer(f);
        check_screen(f, phrase("the explorer, step %d", i).text);
    }
    tour_finish(f);
}

static void check_ending(Fixture *f, Launch launch, const char *moves, Action last) {
    tour_start(f, launch);
    play_moves(f, moves);
    if (last.id != COMMAND_NONE) {
        run_action(f, last);
    }
    if (is_asking(f)) {
        check_screen(f, "the question before an ending");
        press_answer(f, 0);
    }
    pass_time(f, launch.clock != NULL ? 3600000 : 0);
    assert_false(is_playing(f));
    check_screen(f, phrase("the end of %s", moves).text);
    tour_finish(f);
}

TOUR(the_endings) {
    const char *const sides[] = {"white", "black", "both"};
    const Action none = action_of(COMMAND_NONE);
    const Action draw = action_of(COMMAND_DRAW);
    const char *shuffle = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const Launch usual = {.play = sides[i]};
        check_ending(f, usual, FOOLS_MATE, none);
        check_ending(f, usual, "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 c3 a6 a3 h6",
                     action_of(COMMAND_RESIGN));
        check_ending(f, (Launch){.play = sides[i], .clock = "1+0"}, "e4 e5", none);
        check_ending(f, (Launch){.play = sides[i], .fen = "7k/8/6K1/5Q2/8/8/8/8 w - - 0 1"}, "Qf7",
                     none);
        check_ending(f, (Launch){.play = sides[i], .fen = "7k/8/8/8/8/8/r7/KN6 w - - 0 1"}, "Kxa2",
                     none);
        check_ending(f, (Launch){.play = sides[i], .fen = "7k/8/8/8/8/8/8/KR6 w - - 149 99"}, "Rb2",
                     none);
    }
    check_ending(f, (Launch){.play = "both"}, "e4 e5", draw);
    check_ending(f, (Launch){.play = "both"}, shuffle, draw);
    check_ending(f, (Launch){.play = "both", .fen = "7k/8/8/8/8/8/8/KR6 w - - 99 99"}, "Rb2", draw);
    check_ending(f, (Launch){.play = "both", .fen = "7k/8/8/8/8/8/8/KR6 w - - 0 1", .clock = "1+0"},
                 "Rb2 Kg8", none);
}

static void repertoire(Fixture *f) {
    lost_game(f);
    run_with_text(f, COMMAND_IMPORT_REPERTOIRE,
                  write_file(f, "1. e4 {Safe} e5 2. Nf3 (2. Ke2?) Nc6 3. Bc4 *").text);
    check_screen(f, "the colour of a repertoire");
    press_answer(f, 0);
    run(f, COMMAND_REPERTOIRE_FORWARD);
    run(f, COMMAND_REPERTOIRE_FORWARD);
}

TOUR(the_repertoire) {
    check_each_button(f, repertoire, "repertoire");
    repertoire(f);
    run(f, COMMAND_REHEARSE);
    click_squares(f, "d2 d4");
    fixture_settle(f);
    check_screen(f, "a good move outside the repertoire");
    tour_finish(f);
}

TOUR(the_databases) {
    check_each_button(f, listed_database, "database");
    searched_database(f);
    check_screen(f, "filters");
    for (int kind = 0; kind < MENU_KINDS; kind++) {
        run_action(f, action_at(COMMAND_LIBRARY_MENU, kind));
        check_screen(f, "a menu of the Library");
    }
    for (FilterKind kind = 0; kind < FILTER_KINDS; kind++) {
        run_action(f, action_at(COMMAND_SET_FILTER, (int)kind));
        check_screen(f, "typing a filter");
    }
    run(f, COMMAND_CLEAR_FILTER);
    fixture_settle(f);
    run(f, COMMAND_DELETE_ENTRY);
    fixture_settle(f);
    check_screen(f, "a deletion");
    run(f, COMMAND_IMPORT_OPEN_FILE);
    fixture_settle(f);
    run_with_text(f, COMMAND_START_IMPORT, "Club");
    fixture_settle(f);
    check_screen(f, "after an import");
    run_with_text(f, COMMAND_OPEN, put_file(&f->folder, "Safe.luft", str_view("x")).text);
    fixture_settle(f);
    check_screen(f, "no database");
    tour_finish(f);
}

static void check_question(Fixture *f, const char *name) {
    assert_true(is_asking(f));
    check_screen(f, name);
    run(f, COMMAND_CLOSE);
}

TOUR(the_questions_about_files) {
    listed_file(f);
    const Path path = path_join(f->folder.text, "club.pgn");
    open_entry(f, 0);
    run_with_text(f, COMMAND_COMMENT, "Safe");
    const Path other = put_file(&f->folder, "other.pgn", str_view(CLUB_GAME));
    run_with_text(f, COMMAND_SAVE_AS, other.text);
    check_question(f, "the file exists");
    write_file(f, "[White \"Bob\"] 1. d4 *\n" CLUB_GAME);
    run(f, COMMAND_SAVE);
    check_screen(f, "another program has changed the file");
    write_file(f, CLUB_GAME CLUB_GAME);
    run(f, COMMAND_NEW_ANALYSIS);
    open_file(f, &path);
    open_entry(f, 0);
    check_question(f, "the game was changed");
    run(f, COMMAND_MY_GAMES);
    fixture_settle(f);
    check_screen(f, "my games");
    delete_entry(f, 0);
    check_question(f, "deleting a game");
    write_file(f, "[White \"\xC0\xED\xED\xE0\"] 1. e4 *\n");
    open_file(f, &path);
    check_screen(f, "an assumed encoding");
    run_with_text(f, COMMAND_COMMENT, "♞");
    run(f, COMMAND_SAVE);
    check_question(f, "the file's encoding lacks a letter");
    run(f, COMMAND_READ_AS);
    check_screen(f, "the encodings");
    tour_finish(f);
}

TOUR(the_questions_about_a_name_and_a_reading) {
    first_start(f);
    const Path own = write_file(f, CLUB_GAME CLUB_GAME "[White \"Anna\"] 1. e4 1-0\n");
    open_file(f, &own);
    check_question(f, "whose games these are");
    const Path old = write_file(f, "1. e4 {\xE9} *");
    const Path other = put_file(&f->folder, "other.pgn", str_view("{é} 1. a3 *"));
    open_file(f, &old);
    run_with_text(f, COMMAND_SAVE_AS, other.text);
    press_answer(f, 0);
    check_question(f, "whether the letters look right");
    tour_finish(f);
}

TOUR(several_people) {
    tour_start(f, (Launch){0});
    run_with_text(f, COMMAND_RENAME_PERSON, "Anna");
    run_with_text(f, COMMAND_ADD_PERSON, "Bob");
    run(f, COMMAND_PEOPLE);
    check_screen(f, "the people");
    run_action(f, action_at(COMMAND_REMOVE_PERSON, 2));
    check_question(f, "removing a person");
    tour_finish(f);
}

TOUR(a_game_that_cannot_be_saved) {
    tour_start(f, (Launch){.play = "both"});
    put_file(&f->folder, "data/games", str_view("a file in the way"));
    play_moves(f, "e4");
    assert_string_not_equal(f->scene.warning, "");
    check_screen(f, "a warning");
    run(f, COMMAND_QUIT);
    check_question(f, "unsaved moves");
    tour_finish(f);
}

TOUR(the_coach_the_menu_of_a_move_and_a_diagram) {
    tour_start(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    set_setting(f, SETTING_COACH, 1);
    play_moves(f, "g4");
    while (!is_asking(f)) {
        assert_true(fixture_think(f));
    }
    check_question(f, "the coach stops a blunder");
    run_with_text(f, COMMAND_PASTE, CLUB_GAME);
    for (int i = 0; i < ui_frame(f->ui)->hits.count; i++) {
        const Hit hit = ui_frame(f->ui)->hits.items[i];
        if (hit.action.id == COMMAND_SHOW_NODE) {
            UiEvent press = {EVENT_PRESS, hit.rect.x + 1, hit.rect.y + 1, .is_right_button = true};
            send_event(f, press);
            press.kind = EVENT_RELEASE;
            send_event(f, press);
            break;
        }
    }
    assert_true(has_popup(ui_frame(f->ui)));
    check_screen(f, "the menu of a move");
    press_key(f, KEY_ESCAPE);
    run_with_text(f, COMMAND_PASTE,
                  "[Event \"Skeleton\"] [FEN \"8/pp6/8/8/8/8/PP6/8 w - - 0 1\"] {Safe} *");
    check_screen(f, "a diagram");
    tour_finish(f);
}

// app_run() takes in no result, so the work is still under way when the user quits.
static void check_quitting_during(Fixture *f, Action work, const char *name) {
    assert_true(app_run(f->app, work));
    assert_true(app_run(f->app, action_of(COMMAND_QUIT)));
    fixture_wait(f);
    check_question(f, name);
}

TOUR(the_questions_about_databases) {
    listed_database(f);
    check_quitting_during(f, action_text(COMMAND_EXPORT, path_join(f->folder.text, "club2").text),
                          "quitting during an export");
    run_with_text(f, COMMAND_IMPORT, put_file(&f->folder, "Safe.pgn", str_view(CLUB_GAME)).text);
    fixture_wait(f);
    check_quitting_during(f, action_text(COMMAND_START_IMPORT, "Safe"),
                          "quitting during an import");
    run(f, COMMAND_EDIT_ENTRY);
    check_screen(f, "the details of a stored game");
    run_with_text(f, COMMAND_COMMENT, "Safe");
    run(f, COMMAND_ADD_TO_DATABASE);
    check_screen(f, "the databases to add to");
    for (int i = 0; i < 2; i++) {
        run(f, COMMAND_ADD_TO_DATABASE);
        run_action(f, action_at(COMMAND_LIBRARY_CHOICE, i));
        fixture_wait(f);
        check_question(f, "the database has the game");
    }
    tour_finish(f);

    searched_database(f);
    run_action(f, action_at(COMMAND_CLEAR_FILTER, FILTER_RATING));
    fixture_wait(f);
    run(f, COMMAND_PREPARE);
    wait_for_explorer(f);
    check_screen(f, "a player under filters");
    tour_finish(f);
}

// Whatever has been worded in English must not be left on show.
static void check_change_of_language(Fixture *f, Steps reach, const char *name) {
    static const CommandId WAYS_BACK[DESTINATION_COUNT] = {COMMAND_GO_PLAY,    COMMAND_GO_LEARN,
                                                           COMMAND_GO_TRAIN,   COMMAND_GO_ANALYSE,
                                                           COMMAND_GO_LIBRARY, COMMAND_PROGRESS};
    use_language(NULL);
    reach(f);
    const Destination destination = f->scene.stage->destination;
    run(f, COMMAND_SETTINGS);
    use_language_of_tour();
    let_it_think(f);
    run(f, WAYS_BACK[destination]);
    fixture_wait(f);
    assert_int_equal(f->scene.stage->destination, destination);
    check_screen(f, name);
    tour_finish(f);
}

TOUR(after_a_change_of_language) {
    check_change_of_language(f, game_in_play, "a game");
    check_change_of_language(f, lost_game, "a lost game");
    check_change_of_language(f, reviewed_game, "a review");
    check_change_of_language(f, listed_file, "a file");
    check_change_of_language(f, listed_database, "a database");
    check_change_of_language(f, full_progress_page, "progress");
    check_change_of_language(f, explorer_tab, "the explorer");
}

RUN_TESTS(CASE(after_a_change_of_language), CASE(each_kind_of_fault_is_found),
          CASE(from_the_first_start), CASE(from_the_form), CASE(the_bitboards_and_the_search),
          CASE(from_a_game), CASE(from_a_review), CASE(from_an_exercise), CASE(the_lessons),
          CASE(from_guessing), CASE(entering_and_analysing), CASE(the_pages_and_sheets),
          CASE(the_repertoire), CASE(the_databases), CASE(the_explorer), CASE(the_endings),
          CASE(the_questions_about_files), CASE(the_questions_about_a_name_and_a_reading),
          CASE(several_people), CASE(a_game_that_cannot_be_saved),
          CASE(the_coach_the_menu_of_a_move_and_a_diagram), CASE(the_questions_about_databases))
