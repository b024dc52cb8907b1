// The priorities on the Progress page, their games and their practice.
#include "dictated_games.h"
#include "on_screen.h"
#include "pages.h"

#define BEFORE_THE_BLUNDER "rnbqkbnr/1ppp1ppp/p7/4p3/8/P4P2/1PPPP1PP/RNBQKBNR w KQkq - 0 3"

// As another window would.
static void add_games(Fixture *f, int first_day, int count, Motif motif, Way way) {
    Profile *profile = profile_create(path_join(f->folder.text, "config").text,
                                      path_join(f->folder.text, "data").text);
    add_dictated_days(profile, first_day, count, motif, way);
    profile_destroy(profile);
    pass_time(f, 0);
}

static void start_with_games(Fixture *f, int count) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Anna");
    add_games(f, 0, count, MOTIF_MATE, WAY_ALLOWED);
    run(f, COMMAND_PROGRESS);
}

static int files_in_my_games(const Fixture *f) {
    NameList names = {0};
    folder_list(path_join(f->folder.text, "data/games").text, &names, NULL);
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        count += str_ends_with_nocase(str_view(names.items[i]), ".pgn");
    }
    name_list_free(&names);
    return count;
}

SCENARIO(a_priority_shows_from_the_fifth_game_with_its_rate_and_its_practice) {
    start_with_games(f, 4);
    assert_line(f, "Too few games to tell");
    add_games(f, 4, 1, MOTIF_FORK, WAY_MISSED);
    assert_no_line(f, "Too few games to tell");
    assert_line(f, "You leave your king in danger");
    assert_line(f, "0.8 times a game, in 4 of 5 games.");
    assert_true(shows_words(f, "every check") && shows_words(f, "cannot show a trend"));
    click_button(f, action_at(COMMAND_PRACTISE_SUBJECT, 0));
    assert_board(f, BEFORE_THE_BLUNDER);
    run(f, COMMAND_SHOW_ANSWER);
    run(f, COMMAND_NEXT_EXERCISE);
    assert_true(is_at(f, DESTINATION_PROGRESS));
    assert_int_equal(due_card_count(f), 0);
    click_button(f, action_at(COMMAND_PRACTISE_SUBJECT, 0));
    assert_true(shows_card(f));
}

SCENARIO(a_listed_game_opens_at_its_move_with_its_review_and_makes_no_copy) {
    start_with_games(f, 5);
    click_button(f, action_at(COMMAND_SUBJECT_GAMES, 0));
    assert_line(f, "As White against Bob");
    assert_int_equal(count_buttons(f, COMMAND_OPEN_SUBJECT_GAME), 5);
    for (int visit = 0; visit < 2; visit++) {
        click_line(f, "2026.01.04");
        assert_true(is_at(f, DESTINATION_ANALYSE));
        assert_string_equal(tag_of(f, "Date"), "2026.01.04");
        assert_non_null(review_of(f));
        fixture_settle(f);
        assert_shown_move(f, "g4");
        assert_int_equal(files_in_my_games(f), 0);
        run(f, COMMAND_PROGRESS);
    }
    assert_int_equal(studied_game_count(f), 5);
    click_button(f, action_at(COMMAND_OPEN_SUBJECT_GAME, 0));
    assert_string_equal(tag_of(f, "Date"), "2026.01.05");
}

SCENARIO(a_game_played_here_opens_from_my_games) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "f3 e5 g4 Qh4");
    fixture_settle(f);
    run(f, COMMAND_REMATCH);
    play_moves(f, "e4 e5");
    run(f, COMMAND_PROGRESS);
    scroll_and_click(f, action_at(COMMAND_SUBJECT_GAMES, 0));
    click_line(f, "2. g4??");
    fixture_settle(f);
    assert_shown_move(f, "g4");
    assert_int_equal(files_in_my_games(f), 2);
    run(f, COMMAND_GO_PLAY);
    assert_game(f, "1. e4 e5 *");
}

SCENARIO(a_game_without_a_date_or_an_opponent_opens_and_still_counts_once) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    const Path path = write_file(f, "[White \"Ann\"] 1. f3 e5 2. g4 0-1\n\n1. d4 *\n");
    open_file(f, &path);
    run(f, COMMAND_PROGRESS);
    scroll_and_click(f, action_at(COMMAND_SUBJECT_GAMES, 0));
    for (int visit = 0; visit < 2; visit++) {
        click_line(f, "2. g4??");
        fixture_settle(f);
        assert_shown_move(f, "g4");
        assert_int_equal(studied_game_count(f), 1);
        assert_int_equal(files_in_my_games(f), 0);
        run(f, COMMAND_PROGRESS);
    }
}

SCENARIO(the_review_of_a_game_that_opens_at_its_start_leaves_it_there) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "f3 e5 g4 Qh4");
    fixture_settle(f);
    run(f, COMMAND_FIRST);
    run(f, COMMAND_REVIEW_IN_PLACE);
    fixture_settle(f);
    assert_true(review_is_done(review_of(f)));
    assert_int_equal(shown_ply(f), 0);
}

SCENARIO(back_escape_and_the_rail_each_leave_the_list) {
    start_with_games(f, 5);
    assert_refused(f, COMMAND_LEAVE_SUBJECT);
    assert_refused(f, COMMAND_OPEN_SUBJECT_GAME);
    const CommandId ways[] = {COMMAND_LEAVE_SUBJECT, COMMAND_CLOSE, COMMAND_PROGRESS};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        click_button(f, action_at(COMMAND_SUBJECT_GAMES, 0));
        assert_no_line(f, "What to work on");
        assert_non_null(button_of(f, action_of(COMMAND_LEAVE_SUBJECT)));
        run(f, ways[i]);
        assert_line(f, "What to work on");
    }
    run(f, COMMAND_CLOSE);
    assert_false(is_at(f, DESTINATION_PROGRESS));
    assert_refused(f, COMMAND_PRACTISE_SUBJECT);
    assert_refused(f, COMMAND_SUBJECT_GAMES);
}

SCENARIO(a_list_stays_with_its_subject_while_games_come_and_closes_when_they_go) {
    start_with_games(f, 5);
    click_button(f, action_at(COMMAND_SUBJECT_GAMES, 0));
    add_games(f, 5, 6, MOTIF_FORK, WAY_MISSED);
    assert_line(f, "You leave your king in danger");
    assert_int_equal(count_buttons(f, COMMAND_OPEN_SUBJECT_GAME), 5);
    click_line(f, "Practise");
    assert_board(f, BEFORE_THE_BLUNDER);
    run(f, COMMAND_STOP_PRACTICE);
    run(f, COMMAND_FORGET);
    choose(f, "all");
    assert_line(f, "No games to learn from yet");
    assert_refused(f, COMMAND_LEAVE_SUBJECT);
}

SCENARIO(a_row_or_a_game_that_is_not_there_does_nothing) {
    start_with_games(f, 5);
    const int indices[] = {-1, f->views.progress->report.rows.count};
    for (int i = 0; i < COUNT_OF(indices); i++) {
        run_action(f, action_at(COMMAND_PRACTISE_SUBJECT, indices[i]));
        run_action(f, action_at(COMMAND_SUBJECT_GAMES, indices[i]));
        assert_line(f, "What to work on");
    }
    click_button(f, action_at(COMMAND_SUBJECT_GAMES, 0));
    run_action(f, action_at(COMMAND_OPEN_SUBJECT_GAME, -1));
    run_action(f, action_at(COMMAND_OPEN_SUBJECT_GAME, 5));
    assert_true(is_at(f, DESTINATION_PROGRESS));
}

SCENARIO(beyond_fifty_games_the_latest_count_unless_all_are_chosen) {
    start_with_games(f, 25);
    add_games(f, 25, 25, MOTIF_FORK, WAY_MISSED);
    assert_line(f, "From 50 games");
    assert_line(f, "Getting better: from 1.0 down to 0.0.");
    assert_line(f, "Getting worse: from 0.0 up to 1.0.");
    add_games(f, 50, 1, MOTIF_FORK, WAY_MISSED);
    assert_true(shows_words(f, "in 24 of 50 games"));
    click_line(f, "All");
    assert_true(shows_words(f, "in 25 of 51 games"));
    click_line(f, "Last 50 games");
    assert_true(shows_words(f, "in 24 of 50 games"));
}

SCENARIO(openings_won_positions_and_time_trouble_lead_to_their_games) {
    start_with_games(f, 1);
    set_window_size(f, 1280, 1400);
    assert_true(shows_words(f, "1 game: won 0, drawn 0, lost 1"));
    assert_true(shows_words(f, "short of time in 1 of 1 game"));
    static const char *const TITLES[] = {"Opening", "Barnes Opening, as White",
                                         "Won positions not won", "Time trouble"};
    for (int row = 0; row < COUNT_OF(TITLES); row++) {
        scroll_and_click(f, action_at(COMMAND_SUBJECT_GAMES, row));
        assert_line(f, TITLES[row]);
        assert_true(shows_line(f, "3. g4??") && shows_line(f, "Lost"));
        press_key(f, KEY_ESCAPE);
    }
}

SCENARIO(games_from_version_one_count_and_open_if_they_are_still_in_my_games) {
    start_app(f, (Launch){0});
    Phrase records = phrase("luft practice 1\n");
    for (int id = 1; id <= 4; id++) {
        phrase_add(&records, "game\t%d\t%s\t2025.01.0%d\tSlav Defence\t70\t2\tendgame=9 pin=9\n",
                   id, id == 4 ? "played" : "imported", id);
    }
    phrase_add(&records,
               "game\t8465100077309622147\tplayed\t2025.01.05\t\t70\t0\tendgame=9 fork=9\n");
    put_file(&f->folder, "data/practice.txt", str_view(records.text));
    put_file(&f->folder, "data/games/old.pgn",
             str_view("[LuftFormat \"1\"][White \"Ann\"][Black \"Bo\"]"
                      "[Date \"2026.01.02\"] 1. f3 e5 2. g4 0-1\n\n"));
    fixture_stop(f);
    assert_true(file_remove(path_join(f->folder.text, "data/profile.db").text));
    fixture_start(f, (Launch){0});
    run(f, COMMAND_PROGRESS);
    assert_line(f, "You overlook ways to win pieces or pawns");
    assert_line(f, "At least 1.0 times a game, in 5 of 5 games.");
    assert_line(f, "Slav Defence");
    assert_no_line(f, "As White");
    assert_no_line(f, "Blunders in a game");
    click_button(f, action_at(COMMAND_SUBJECT_GAMES, 0));
    assert_int_equal(count_buttons(f, COMMAND_OPEN_SUBJECT_GAME), 2);
    click_line(f, "2025.01.05");
    assert_false(shows_words(f, "no longer in My games"));
    assert_contains(moves_text(f).text, "g4");
    assert_non_null(review_of(f));
    run(f, COMMAND_PROGRESS);
    click_line(f, "2025.01.04");
    assert_true(shows_words(f, "no longer in My games"));
}

SCENARIO(the_page_and_its_lists_are_legible_at_any_size) {
    static const int SIZES[][2] = {{640, 480}, {800, 600}, {1920, 1080}, {700, 1300}};
    start_with_games(f, 3);
    add_games(f, 3, 3, MOTIF_HANGING_PIECE, WAY_ALLOWED);
    add_games(f, 6, 3, MOTIF_STALEMATE, WAY_ALLOWED);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        set_window_size(f, SIZES[i][0], SIZES[i][1]);
        assert_legible(f);
        scroll_and_click(f, action_at(COMMAND_SUBJECT_GAMES, 2));
        assert_legible(f);
        press_key(f, KEY_ESCAPE);
    }
}

RUN_TESTS(CASE(a_priority_shows_from_the_fifth_game_with_its_rate_and_its_practice),
          CASE(a_listed_game_opens_at_its_move_with_its_review_and_makes_no_copy),
          CASE(a_game_played_here_opens_from_my_games),
          CASE(a_game_without_a_date_or_an_opponent_opens_and_still_counts_once),
          CASE(the_review_of_a_game_that_opens_at_its_start_leaves_it_there),
          CASE(back_escape_and_the_rail_each_leave_the_list),
          CASE(a_list_stays_with_its_subject_while_games_come_and_closes_when_they_go),
          CASE(a_row_or_a_game_that_is_not_there_does_nothing),
          CASE(beyond_fifty_games_the_latest_count_unless_all_are_chosen),
          CASE(openings_won_positions_and_time_trouble_lead_to_their_games),
          CASE(games_from_version_one_count_and_open_if_they_are_still_in_my_games),
          CASE(the_page_and_its_lists_are_legible_at_any_size))
