// The list of a file's games.
#include "observe.h"

static Path open_text(Fixture *f, const char *text) {
    const Path path = put_file(&f->folder, "club.pgn", str_view(text));
    open_file(f, &path);
    return path;
}

static int matches_of(Fixture *f, const char *filter) {
    run_action(f, action_text(COMMAND_FILTER, filter));
    return list_state(f->views.library.list).matches;
}

TEST(the_filter_ignores_case_and_accents_and_knows_openings_by_their_moves) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    open_text(&f, "[White \"Карпов\"][Black \"Öst\"] 1. e4 c5 *\n\n[White \"Wąsik, Paweł\"][Black "
                  "\"Weiß\"] 1. d4 *\n");
    const char *found[] = {"карпов",   "öst",         "OST",  "O\xCC\x88st",
                           "sicilian", "pawel wasik", "WEISS"};
    for (int i = 0; i < COUNT_OF(found); i++) {
        assert_int_equal(matches_of(&f, found[i]), 1);
    }
    assert_int_equal(matches_of(&f, "карпов weiss"), 0);
    fixture_finish(&f);
}

TEST(the_players_name_is_recognised_however_it_is_spelt) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    open_text(&f, "[White \"Müller, Jörg\"] 1. e4 e5 *\n\n[Black \"MULLER, JORG\"] 1. d4 d5 "
                  "*\n\n[White \"Ek\"] 1. c4 *");
    answer(&f, "Yes");
    assert_int_equal(f.scene.standing->queued_games, 2);
    run_action(&f, action_at(COMMAND_OPEN_ENTRY, 1));
    assert_int_equal(f.scene.listed.your_sides, 1 << BLACK);
    fixture_finish(&f);
}

TEST(progress_puts_games_in_the_order_of_their_dates) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    f.most_nodes = 200;
    const char *moves = "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6";
    open_text(&f, phrase("[White \"Ek\"][Date \"2024-11-30\"] %s *\n\n"
                         "[White \"Ek\"][Date \"2024.01.15\"] %s *\n\n"
                         "[White \"Ek\"][Date \"28.02.2024\"] %s *\n\n"
                         "[White \"Ek\"][UTCDate \"2024.03.01\"] %s 6. Be2 *",
                         moves, moves, moves, moves)
                      .text);
    answer(&f, "Yes");
    fixture_settle(&f);
    const int months[] = {1, 2, 3, 11};
    assert_int_equal(f.scene.standing->counts.reviewed_games, COUNT_OF(months));
    for (int i = 0; i < COUNT_OF(months); i++) {
        assert_int_equal(studied_game(&f, i).date.month, months[i]);
    }
    assert_int_equal(matches_of(&f, "2024.02"), 1);
    fixture_finish(&f);
}

static void open_case(Fixture *f, const char *name) {
    const Path path = path_join(SOURCE_FOLDER "/tests/cases/files", name);
    open_file(f, &path);
}

TEST(a_study_shows_its_chapters_its_side_and_its_diagrams) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    open_case(&f, "study-chapters.pgn");
    assert_true(frame_shows(&f, "Slav") &&
                frame_shows(&f, "Caro-Kann, Advance Variation with Nf3"));
    assert_false(frame_shows(&f, "White – Black") || frame_shows(&f, "unfinished"));
    open_case(&f, "study-orientation.pgn");
    assert_int_equal(f.scene.board.bottom, BLACK);
    open_case(&f, "study-no-kings.pgn");
    assert_true(frame_shows(&f, "Pawn skeleton") && frame_shows(&f, "minority attack"));
    click_squares(&f, "e4");
    const uint8_t *board = f.views.editor.setup->board;
    assert_true(board[square_of("d4")] == piece_make(WHITE, PAWN) &&
                board[square_of("e4")] == PIECE_NONE);
    click_button(&f, action_of(COMMAND_EDIT));
    click_squares(&f, "e4");
    assert_int_equal(board[square_of("e4")], piece_make(WHITE, PAWN));
    press_key(&f, KEY_ESCAPE);
    assert_int_equal(game_node_count(f.scene.listed.game), 5);
    fixture_finish(&f);
}

TEST(after_a_save_every_row_of_the_list_still_opens) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = open_text(&f, "1. e4 *\n\n1. d4 *\n\n1. c4 *\n");
    double_click_row(&f, 0);
    click_squares(&f, "e2 e4 e7 e5");
    press_key(&f, KEY_CTRL | 's');
    click_squares(&f, "g1 f3");
    run_action(&f, action_of(COMMAND_ADD_TO_FILE));
    type_text(&f, "club.pgn\n");
    assert_null(f.scene.prompt);
    assert_file_holds(path.text, "1. e4 e5 *\n\n1. d4 *\n\n1. c4 *\n");
    const char *wanted[] = {"1. e4 e5 *", "1. d4 *", "1. c4 *", "1. e4 e5 2. Nf3 *"};
    for (int row = 0; row < COUNT_OF(wanted); row++) {
        press_key(&f, KEY_CTRL | 'l');
        assert_false(list_state(f.views.library.list).is_loading);
        double_click_row(&f, row);
        if (f.scene.prompt != NULL) {
            answer(&f, "The original");
        }
        assert_moves(f, wanted[row]);
    }
    fixture_finish(&f);
}

RUN_TESTS(CASE(the_filter_ignores_case_and_accents_and_knows_openings_by_their_moves),
          CASE(the_players_name_is_recognised_however_it_is_spelt),
          CASE(progress_puts_games_in_the_order_of_their_dates),
          CASE(a_study_shows_its_chapters_its_side_and_its_diagrams),
          CASE(after_a_save_every_row_of_the_list_still_opens))
