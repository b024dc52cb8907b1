#include "engine/engine.h"
#include "engine/tablebase.h"
#include "tables.h"

static Candidate best_after(const char *folders, const char *fen, const char *moves) {
    Engine *engine = engine_create();
    engine_set_threads(engine, 2, NULL);
    const Snapshot snapshot = snapshot_of(fen, moves);
    const Candidate best =
        engine_search(engine, &snapshot, &(SearchLimits){.depth = 6, .tablebases = folders}, NULL)
            .candidates[0];
    engine_destroy(engine);
    return best;
}

static Candidate best_with(const char *folders, const char *fen) {
    return best_after(folders, fen, "");
}

TEST(the_tables_overrule_the_search_at_the_root_and_below_it) {
    const Path folder = scratch_folder();
    put_table(&folder, 'R', false);
    const char *fens[] = {"8/8/8/4k3/8/8/8/KR6 w - - 0 1", "8/8/8/4k3/8/8/1n6/KR6 w - - 0 1"};
    for (int i = 0; i < COUNT_OF(fens); i++) {
        assert_true(best_with(NULL, fens[i]).score > 1000);
        assert_in_range(abs(best_with(folder.text, fens[i]).score), 0, i == 0 ? 0 : 900);
    }
    remove_tree(folder.text);
}

TEST(only_moves_that_keep_a_win_are_played) {
    const Path folder = scratch_folder();
    put_table(&folder, 'R', true);
    const Snapshot snapshot = snapshot_of("8/8/8/8/8/2k5/1R6/7K w - - 0 1", "");
    Engine *engine = engine_create();
    for (int lines = 1; lines <= 30; lines += 29) {
        const SearchReport report = engine_search(
            engine, &snapshot,
            &(SearchLimits){.depth = 1, .lines = lines, .tablebases = folder.text}, NULL);
        // Three king moves, and Rb3+, Rb4, Rc2+ and Rd2, give the rook away.
        assert_int_equal(report.candidate_count, lines == 1 ? 10 : 17);
        for (int i = 0; i < report.candidate_count; i++) {
            assert_int_equal(report.candidates[i].score, i < 10 ? SCORE_TABLE_WIN : 0);
        }
    }
    engine_destroy(engine);
    remove_tree(folder.text);
}

TEST(a_missing_cut_or_false_table_is_named_and_never_read) {
    const Path folder = scratch_folder();
    Phrase summary;
    Error error;
    assert_false(tablebase_check(folder.text, &summary, &error));
    assert_contains(error.message, "holds no Syzygy tables");
    put_table(&folder, 'R', false);
    assert_true(tablebase_check(folder.text, &summary, &error));
    assert_contains(summary.text, "2 of the 10 tables");
    const Phrase twice = phrase("%s%c%s", folder.text, TABLEBASE_FOLDER_SEPARATOR, folder.text);
    assert_true(tablebase_check(twice.text, &summary, &error));
    assert_contains(summary.text, "2 of the 10 tables");
    Text whole = file_text(path_join(folder.text, "KRvK.rtbz").text);
    for (size_t length = 0; length <= whole.length; length++) {
        whole.data[0] = (char)(length == whole.length ? '<' : whole.data[0]);
        put_file(&folder, "KRvK.rtbz", (StrView){whole.data, length});
        assert_false(tablebase_check(folder.text, &summary, &error));
        assert_contains(error.message,
                        length < whole.length ? "KRvK.rtbz is cut short" : "KRvK.rtbz is not");
    }
    assert_true(best_with(folder.text, "8/8/8/4k3/8/8/8/KR6 w - - 0 1").score > 1000);
    text_free(&whole);
    remove_tree(folder.text);
}

TEST(each_promotion_has_its_own_result_and_new_tables_are_taken_up) {
    const Path folder = scratch_folder();
    const char *fen = "8/P7/8/8/8/2k5/8/K7 w - - 0 1";
    const Position position = position_of(fen);
    put_table(&folder, 'R', false);
    assert_true(best_with(folder.text, fen).score < SCORE_TABLE_WIN);
    for (const char *winner = "QRBN"; *winner != '\0'; winner++) {
        // Windows lets nobody replace a table that is open, and another folder closes these.
        best_with(path_join(folder.text, "none").text, fen);
        for (const char *piece = "QRBNP"; *piece != '\0'; piece++) {
            put_table(&folder, *piece, *piece == *winner);
        }
        assert_true(tablebase_check(folder.text, &(Phrase){0}, NULL));
        const Candidate best = best_with(folder.text, fen);
        assert_int_equal(best.line.moves[0], move_of(&position, phrase("a8=%c", *winner).text));
        assert_true(best.score >= SCORE_TABLE_WIN);
    }
    remove_tree(folder.text);
}

TEST(repetitions_and_the_fifty_moves_count_beside_the_tables) {
    const Path folder = scratch_folder();
    put_table(&folder, 'R', true);
    const char *fen = "8/8/8/4k3/8/8/8/KR6 w - - 0 1";
    assert_int_equal(best_after(folder.text, fen, "Kb2 Kd4 Ka1").score, -SCORE_TABLE_WIN);
    assert_int_equal(best_after(folder.text, fen, "Kb2 Kd4 Ka1 Ke5 Kb2 Kd4 Ka1").score, 0);
    const Snapshot snapshot = snapshot_of(fen, "Kb2 Kd4 Ka1 Ke5 Kb2 Kd4");
    const SearchLimits limits = {
        .depth = 2, .only = {1, {move_of(&snapshot.position, "Ka1")}}, .tablebases = folder.text};
    Engine *engine = engine_create();
    assert_int_equal(engine_search(engine, &snapshot, &limits, NULL).candidates[0].score, 0);
    engine_destroy(engine);
    assert_int_equal(best_with(folder.text, "7k/8/6K1/8/8/8/8/R7 w - - 100 90").score,
                     SCORE_MATE - 1);
    assert_int_equal(best_with(folder.text, "8/8/8/4k3/8/8/8/KR6 w - - 300 200").score, 0);
    remove_tree(folder.text);
}

RUN_TESTS(CASE(the_tables_overrule_the_search_at_the_root_and_below_it),
          CASE(only_moves_that_keep_a_win_are_played),
          CASE(a_missing_cut_or_false_table_is_named_and_never_read),
          CASE(each_promotion_has_its_own_result_and_new_tables_are_taken_up),
          CASE(repetitions_and_the_fifty_moves_count_beside_the_tables))
