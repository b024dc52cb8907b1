#include "opponents/opponent.h"
#include "opponents/polyglot.h"
#include "opponents/sheet.h"
#include "rules/outcome.h"
#include "support.h"

static Choice choose(Opponent opponent, const Snapshot *snapshot) {
    Engine *engine = engine_create();
    const Choice choice =
        opponent_choose(&opponent, engine, NULL, snapshot, &(SearchLimits){0}, &(SearchHooks){0});
    engine_destroy(engine);
    return choice;
}

TEST(the_start_adds_up_to_67) {
    const Position start = position_start();
    const Sheet sheet = sheet_compute(&start);
    const double rows[SHEET_ROWS] = {10, 14, 21, 8, 0, 0, -6, 20, 67};
    assert_memory_equal(sheet.rows[WHITE], rows, sizeof rows);
    assert_memory_equal(sheet.rows[BLACK], rows, sizeof rows);
}

TEST(every_opening_is_legal_and_found_by_position) {
    Openings *openings = openings_create();
    Text table = file_text(SOURCE_FOLDER "/assets/openings.tsv");
    int rows = -1;
    for (size_t i = 0; i < table.length; i++) {
        rows += table.data[i] == '\n';
    }
    assert_true(rows >= 400);
    assert_int_equal(openings_count(openings), rows);
    const Snapshot transposed = snapshot_of(START_FEN, "Nf3 Nc6 e4 e5 Bc4");
    assert_true(str_equals(openings_find(openings, &transposed.position)->name, "Italian Game"));
    text_free(&table);
    openings_destroy(openings);
}

TEST(a_polyglot_book_is_read_and_a_damaged_one_named) {
    const Path folder = scratch_folder();
    const Path path = path_join(folder.text, "book.bin");
    const Snapshot start = snapshot_of(START_FEN, "");
    // The format's own example key for the start, then e2e4 with a weight of 1.
    const char entry[] = "\x46\x3B\x96\x18\x16\x91\xFC\x9C\x03\x1C\0\1\0\0\0\0";
    Error error;
    assert_true(file_replace(path.text, (StrView){entry, 16}, NULL) &&
                polyglot_check(path.text, NULL));
    assert_int_equal(polyglot_pick(path.text, &start, NULL), move_of(&start.position, "e4"));
    assert_true(file_replace(path.text, (StrView){entry, 15}, NULL));
    assert_false(polyglot_check(path.text, &error));
    assert_contains(error.message, "book.bin");
    remove_tree(folder.text);
}

TEST(the_classics_take_a_queen_and_classic_resigns) {
    const Snapshot snapshot = snapshot_of(START_FEN, "e4 e5 Nf3 Qg5");
    for (Personality who = PERSONALITY_CLASSIC; who <= PERSONALITY_MATERIAL; who++) {
        assert_int_equal(choose((Opponent){.personality = who}, &snapshot).move,
                         move_of(&snapshot.position, "Nxg5"));
    }
    const Snapshot lost = snapshot_of("qqq1k3/8/8/8/8/8/8/6K1 w - - 0 1", "");
    assert_true(choose((Opponent){.personality = PERSONALITY_CLASSIC}, &lost).sees_no_hope);
}

TEST(the_lowest_level_recaptures_varies_and_repeats_by_seed) {
    const Snapshot capture = snapshot_of(START_FEN, "e4 e5 d3 d6 Qf3 Qf6 Qxf6");
    const Snapshot quiet = snapshot_of(START_FEN, "e4 e5");
    MoveList seen = {0};
    int recaptures = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        const Opponent weakest = {.level = LEVEL_LOWEST, .variety = VARIETY_FULL, .seed = seed};
        const Move move = choose(weakest, &quiet).move;
        recaptures += move_to(choose(weakest, &capture).move) == square_of("f6");
        assert_int_equal(choose(weakest, &quiet).move, move);
        if (move_list_find(&seen, move) < 0) {
            seen.moves[seen.count++] = move;
        }
    }
    assert_true(recaptures >= 17 && seen.count >= 3);
}

TEST(the_lowest_level_finishes_a_won_game) {
    Random random = {3};
    Snapshot snapshot = snapshot_of("8/8/8/4k3/8/8/8/KR6 w - - 0 1", "");
    while (outcome_status(&snapshot.position, 1) == STATUS_ONGOING) {
        snapshot_play(
            &snapshot,
            snapshot.position.side == WHITE
                ? choose((Opponent){.level = LEVEL_LOWEST, .variety = VARIETY_FULL, .seed = 1},
                         &snapshot)
                      .move
                : random_legal_move(&snapshot.position, &random));
    }
    assert_true(outcome_is_checkmate(&snapshot.position));
}

TEST(a_book_key_counts_any_pawn_beside_a_double_step) {
    // The first key is from the format's own examples. In the second position the pawn is pinned.
    const Snapshot example = snapshot_of(START_FEN, "e4 d5 e5 f5");
    assert_true(polyglot_key(&example) == 0x22A48B5A8E47FF78);
    const Snapshot stepped = snapshot_of("4r2k/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5");
    const Snapshot placed = snapshot_of("4r2k/8/8/3pP3/8/8/8/4K3 w - - 0 2", "");
    assert_true(stepped.position.key == placed.position.key);
    assert_true(polyglot_key(&stepped) != polyglot_key(&placed));
}

TEST(a_book_is_not_followed_into_a_repetition) {
    const Opponent reader = {.level = LEVEL_DEFAULT,
                             .uses_book = true,
                             .book = path_from(SOURCE_FOLDER "/tests/cases/files/book-loop.bin")};
    const Snapshot fresh = snapshot_of(START_FEN, "Nf3");
    const Snapshot circling = snapshot_of(START_FEN, "Nf3 Nf6 Ng1");
    assert_true(choose(reader, &fresh).is_from_book);
    assert_false(choose(reader, &circling).is_from_book);
}

RUN_TESTS(CASE(the_start_adds_up_to_67), CASE(every_opening_is_legal_and_found_by_position),
          CASE(a_polyglot_book_is_read_and_a_damaged_one_named),
          CASE(the_classics_take_a_queen_and_classic_resigns),
          CASE(the_lowest_level_recaptures_varies_and_repeats_by_seed),
          CASE(the_lowest_level_finishes_a_won_game),
          CASE(a_book_key_counts_any_pawn_beside_a_double_step),
          CASE(a_book_is_not_followed_into_a_repetition))
