// The words of UCI as Luft's engine reads and writes them.
#include "../../src/uci/commands.h"
#include "../../src/uci/options.h"
#include "expect.h"
#include "opponents/opponent.h"

static Error last_error;

static GoCommand go(const char *moves, const char *arguments) {
    const Snapshot snapshot = snapshot_of(START_FEN, moves);
    last_error = (Error){0};
    return uci_read_go(str_view(arguments), &snapshot.position, &last_error);
}

TEST(each_side_reads_its_own_clock) {
    const char *orders[] = {"wtime 1 btime 2 winc 3 binc 4", "binc 4 winc 3 btime 2 wtime 1"};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        const SearchLimits white = go("", orders[i]).limits;
        const SearchLimits black = go("e4", orders[i]).limits;
        assert_true(white.has_clock && white.clock_ms == 1 && white.increment_ms == 3);
        assert_true(black.has_clock && black.clock_ms == 2 && black.increment_ms == 4);
        assert_false(white.has_move_time);
    }
    assert_int_equal(go("", "btime 900.7").limits.clock_ms, 900);
    assert_int_equal(go("", "wtime -5").limits.clock_ms, -5);
}

TEST(each_limit_is_read_and_none_can_mean_for_ever) {
    const GoCommand all = go("", "depth 7 nodes 5000000000 movetime 40 movestogo 1");
    assert_true(all.limits.depth == 7 && all.limits.nodes == 5000000000 &&
                all.limits.moves_to_go == 1);
    assert_true(all.limits.has_move_time && all.limits.move_time_ms == 40 && !all.limits.has_clock);
    assert_false(all.is_infinite || all.is_ponder || all.perft_depth > 0);
    assert_string_equal(last_error.message, "");
    const SearchLimits least = go("", "depth 0 nodes many movestogo 0").limits;
    assert_true(least.depth == 1 && least.nodes == 1 && least.moves_to_go == 0);
    assert_string_equal(last_error.message, "nodes takes a number, not \"many\"");
    assert_int_equal(go("", "mate 2").limits.depth, 14);
    assert_int_equal(go("", "perft 99").perft_depth, 30);
    assert_true(go("", "infinite x").is_infinite && go("", "ponder x").is_ponder);

    const SearchLimits some = go("", "a2a3 searchmoves e2e4 e2e5 e2e4 d2d4 depth 3").limits;
    const Position start = position_start();
    assert_true(some.only.count == 2 && some.only.moves[1] == move_of(&start, "d4") &&
                some.depth == 3);
}

static Phrase position_after_command(const char *arguments, bool chess960) {
    Snapshot snapshot;
    last_error = (Error){0};
    if (!uci_read_position(str_view(arguments), chess960, &snapshot, &last_error)) {
        return phrase("refused");
    }
    return phrase("%s", fen_format_shredder(&snapshot.position).text);
}

TEST(a_position_stands_up_to_its_first_bad_move) {
    assert_contains(position_after_command("startpos", true).text, " w HAha - 0 1");
    assert_contains(position_after_command("startpos moves g1f3 0000", false).text,
                    " w KQkq - 2 2");
    assert_string_equal(last_error.message, "");
    assert_string_equal(
        position_after_command("fen k7/8/8/8/8/8/8/1R5K w - - 4 9 moves b1a1 0000 a8b8", false)
            .text,
        "k7/8/8/8/8/8/8/R6K b - - 5 9");
    assert_contains(last_error.message, "0000 is not a legal move");
    assert_string_equal(position_after_command("fen 8/8 moves", false).text, "refused");
}

TEST(info_lines_give_each_best_line_or_the_move_being_tried) {
    const Position start = position_start();
    const Candidate candidates[] = {{line_of(&start, "e4 e5"), SCORE_MATE - 3, 0},
                                    {line_of(&start, "d4"), -15, 0},
                                    {{0}, 0, 0}};
    SearchReport report = {.depth = 4,
                           .deepest_ply = 9,
                           .nodes = 500,
                           .time_ms = 20,
                           .hash_permille = 3,
                           .lines = 2,
                           .candidate_count = 3,
                           .candidates = candidates};
    Text text = {0};
    uci_write_report(&report, &start, &text);
    assert_text_was(&text, "info depth 4 seldepth 9 multipv 1 score mate 2 nodes 500 nps 25000 "
                           "hashfull 3 time 20 pv e2e4 e7e5\n"
                           "info depth 4 seldepth 9 multipv 2 score cp -15 nodes 500 nps 25000 "
                           "hashfull 3 time 20 pv d2d4\n");
    report.trying = move_of(&start, "Nf3");
    report.time_ms = 0;
    uci_write_report(&report, &start, &text);
    assert_text_was(&text, "info currmove g1f3 nodes 500 nps 500000 hashfull 3 time 0\n");
}

TEST(the_released_options_keep_their_defaults_and_ranges) {
    Text text = {0};
    uci_options_describe(&text);
    const char *lines[] = {
        "Hash type spin default 16 min 1 max 65536",
        "Threads type spin default 1 min 1 max 256",
        "MultiPV type spin default 1 min 1 max 256",
        "Ponder type check default false",
        "Move Overhead type spin default 10 min 0 max 5000",
        "UCI_Chess960 type check default false",
        "UCI_LimitStrength type check default false",
        "UCI_Elo type spin default 1500 min 400 max 2800",
        "OwnBook type check default false",
        "Personality type combo default Luft var Luft var Classic var Material var ScoreSheet",
        "Seed type spin default 0 min 0 max 2147483647",
        "Variety type spin default 100 min 0 max 100",
        "BookFile type string default <empty>",
        "SyzygyPath type string default <empty>"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_contains(text_chars(&text), phrase("option name %s\n", lines[i]).text);
    }
    text_free(&text);
}

static bool set(UciOptions *options, const char *arguments) {
    return uci_options_set(options, str_view(phrase("name %s", arguments).text), &last_error);
}

TEST(options_are_set_in_any_case_and_numbers_are_clamped) {
    UciOptions options = uci_options_default();
    assert_true(set(&options, "move  overhead value 9999999999") && options.overhead_ms == 5000);
    assert_true(set(&options, "UCI_Elo value -3") && options.elo == 400);
    assert_true(set(&options, "OwnBook value TRUE") && options.own_book == 1);
    assert_false(set(&options, "OwnBook value 0") || set(&options, "Hash value true") ||
                 set(&options, "Personality value 2"));
    assert_string_equal(last_error.message, "Personality cannot be \"2\"");
    assert_true(options.own_book == 1 && options.hash_mib == 16);
    assert_true(set(&options, "OwnBook value false") && options.own_book == 0);
    assert_true(set(&options, "Personality value material") &&
                options.personality == PERSONALITY_MATERIAL);
    assert_false(set(&options, "Contempt value 1"));
    assert_string_equal(last_error.message, "there is no option \"Contempt\"");

    const Path folder = scratch_folder();
    const Path book = put_file(&folder, "my book.bin", (StrView){"12345678\0\1\0\1\0\0\0\0", 16});
    assert_true(set(&options, phrase("BookFile value %s ", book.text).text));
    assert_false(set(&options, "BookFile value no such book") ||
                 set(&options, "SyzygyPath value no such folder"));
    assert_string_equal(options.book.text, book.text);
    assert_true(set(&options, "BookFile value <empty>") &&
                set(&options, "SyzygyPath value <empty>"));
    assert_true(options.book.text[0] == '\0' && options.tablebases.text[0] == '\0');
    remove_tree(folder.text);
}

RUN_TESTS(CASE(each_side_reads_its_own_clock), CASE(each_limit_is_read_and_none_can_mean_for_ever),
          CASE(a_position_stands_up_to_its_first_bad_move),
          CASE(info_lines_give_each_best_line_or_the_move_being_tried),
          CASE(the_released_options_keep_their_defaults_and_ranges),
          CASE(options_are_set_in_any_case_and_numbers_are_clamped))
