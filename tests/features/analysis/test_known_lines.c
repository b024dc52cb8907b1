// The engine's memory of its results, and its share of the machine.
#include "scenario.h"

// One line for each of the moves, each worse than the one before.
static AiReport report_of(const Position *position, int depth, const char *moves) {
    AiReport report = {.depth = depth};
    StrView rest = str_view(moves);
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        report.lines[report.line_count] =
            (Candidate){.line = line_of(position, phrase("%.*s", STR_ARG(word)).text),
                        .score = -report.line_count};
        report.line_count++;
    }
    return report;
}

static void report(Fixture *f, int depth, const char *moves) {
    engine_reports(f, report_of(shown_position(f), depth, moves));
}

static Phrase lines_shown(const Fixture *f) {
    const BestLines *best = f->views.analysis.lines;
    Phrase text = {0};
    for (int i = 0; i < best->count; i++) {
        phrase_add(&text, "%s%s/%d", i > 0 ? " " : "",
                   san_format(shown_position(f), line_first(&best->lines[i].line)).text,
                   best->depths[i]);
    }
    return text;
}

#define assert_lines(f, lines) assert_string_equal(lines_shown(f).text, lines)

static void analyse(Fixture *f, const char *pgn) {
    run_with_text(f, COMMAND_PASTE, pgn);
    run_action(f, action_staying(COMMAND_LINES));
}

SCENARIO(a_result_comes_back_at_once_and_gives_way_only_to_one_as_deep) {
    start_app(f, (Launch){0});
    analyse(f, "1. e4 *");
    report(f, 20, "c5 e5 e6");
    run(f, COMMAND_BACK);
    assert_lines(f, "");
    run(f, COMMAND_FORWARD);
    assert_lines(f, "c5/20 e5/20 e6/20");
    assert_true(frame_shows(f, "Depth 20"));
    report(f, 19, "a6 h6 d5");
    assert_lines(f, "c5/20 e5/20 e6/20");
    set_setting(f, SETTING_LINES, 2);
    report(f, 21, "e5 c5");
    assert_lines(f, "e5/21 c5/21");
}

SCENARIO(a_transposition_shares_the_result_unless_a_draw_is_nearer) {
    start_app(f, (Launch){0});
    analyse(f, "1. Nf3 Nf6 2. Nc3 *");
    report(f, 20, "d5");
    analyse(f, "1. Nc3 Nf6 2. Nf3 *");
    assert_lines(f, "d5/20");
    analyse(f, "1. Nc3 Nf6 2. Nf3 Ng8 3. Ng1 Nf6 4. Nf3 *");
    assert_lines(f, "");
    analyse(f, "rnbqkb1r/pppppppp/5n2/8/8/2N2N2/PPPPPPPP/R1BQKB1R b KQkq - 90 60");
    assert_lines(f, "");
    analyse(f, "rnbqkb1r/pppppppp/5n2/8/8/2N2N2/PPPPPPPP/R1BQKB1R b KQkq - 0 1");
    assert_lines(f, "d5/20");
}

SCENARIO(more_lines_complete_a_deeper_result_with_fewer) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_LINES, 1);
    analyse(f, "1. e4 *");
    report(f, 30, "e5");
    set_setting(f, SETTING_LINES, 3);
    assert_lines(f, "e5/30");
    report(f, 12, "c5 e5 e6");
    assert_lines(f, "e5/30 c5/12 e6/12");
    set_setting(f, SETTING_LINES, 2);
    assert_lines(f, "e5/30 c5/12");
}

SCENARIO(each_engine_has_its_own_results_and_a_failure_loses_none) {
    start_app(f, (Launch){0});
    put_file(&f->folder, "config/settings.txt",
             str_view("engine = Fish\nengine.program = fish\nengine.option = Hash=64\n"));
    f->core_count = 4;
    restart_app(f);
    analyse(f, "1. e4 *");
    report(f, 20, "c5");
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    assert_lines(f, "");
    assert_string_equal(waiting_ai(f)->spec.options, "Hash=64\nThreads=3\n");
    report(f, 8, "e5");
    run(f, COMMAND_BACK);
    run(f, COMMAND_FORWARD);
    engine_fails(f, "Fish has crashed.");
    assert_lines(f, "e5/8");
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    assert_lines(f, "c5/20");
}

TEST(whatever_is_reported_the_first_line_is_the_deepest_so_far) {
    static const char *const MOVES[] = {"e4", "d4 e4", "c4 Nf3 d4", "a3 b3 c4 e4",
                                        "g3 e4 d4 c4 b3"};
    const Position start = position_start();
    Random random = {7};
    KnownLines known = {0};
    int deepest[8] = {0};
    for (int i = 0; i < 2000; i++) {
        const uint64_t key = random_next(&random) % COUNT_OF(deepest);
        const AiReport next = report_of(&start, 1 + (int)(random_next(&random) % (5 + i / 20)),
                                        MOVES[random_next(&random) % COUNT_OF(MOVES)]);
        known_lines_add(&known, key, &next);
        deepest[key] = int_max(deepest[key], next.depth);
        const BestLines best = known_lines_recall(&known, key, AI_MOST_LINES);
        assert_int_equal(best.depths[0], deepest[key]);
        assert_true(best.count >= next.line_count);
        for (int a = 0; a < best.count; a++) {
            for (int b = 0; b < a; b++) {
                assert_true(best.depths[b] >= best.depths[a]);
                assert_int_not_equal(best.lines[a].line.moves[0], best.lines[b].line.moves[0]);
            }
        }
    }
    known_lines_free(&known);
}

TEST(the_result_that_has_gone_unused_for_longest_is_forgotten) {
    const Position start = position_start();
    const AiReport one = report_of(&start, 9, "e4");
    KnownLines known = {0};
    for (uint64_t key = 0; key < MOST_KNOWN_RESULTS; key++) {
        known_lines_add(&known, key, &one);
    }
    known_lines_recall(&known, 0, 1);
    known_lines_add(&known, MOST_KNOWN_RESULTS, &one);
    assert_int_equal(known.results.count, MOST_KNOWN_RESULTS);
    assert_int_equal(known_lines_recall(&known, 0, 1).count, 1);
    assert_int_equal(known_lines_recall(&known, 1, 1).count, 0);
    assert_int_equal(known_lines_recall(&known, MOST_KNOWN_RESULTS, 1).count, 1);
    known_lines_free(&known);
}

static void assert_resources(Fixture *f, int cores, int memory_mib, const char *expected) {
    f->core_count = cores;
    f->memory_mib = memory_mib;
    restart_app(f);
    analyse(f, "1. e4 *");
    assert_string_equal(phrase("%d %d", last_request(f)->threads, last_request(f)->hash_mib).text,
                        expected);
}

SCENARIO(analysis_fits_the_machine_unless_the_user_has_chosen) {
    start_app(f, (Launch){0});
    assert_resources(f, 1, 0, "1 32");
    assert_resources(f, 2, 8000, "1 128");
    assert_resources(f, 8, 3800, "7 128");
    assert_resources(f, 8, 16000, "7 512");
    assert_resources(f, 128, 512000, "16 1024");
    set_setting(f, SETTING_THREADS, 2);
    assert_resources(f, 8, 16000, "2 256");
    set_setting(f, SETTING_HASH, 48);
    assert_resources(f, 8, 16000, "2 48");
    set_setting(f, SETTING_THREADS, 1);
    set_setting(f, SETTING_FIT_ANALYSIS, 0);
    assert_resources(f, 8, 16000, "1 48");
}

SCENARIO(a_game_gets_the_memory_back_and_takes_no_more_itself) {
    start_app(f, (Launch){0});
    assert_resources(f, 8, 16000, "7 512");
    run(f, COMMAND_MOVES);
    assert_non_null(f->ais[0]);
    run(f, COMMAND_GO_PLAY);
    assert_null(f->ais[0]);
    set_setting(f, SETTING_LEVEL, LEVEL_FULL);
    play_moves(f, "e4");
    assert_int_equal(last_request(f)->threads, 1);
    assert_int_equal(last_request(f)->hash_mib, 8);
}

SCENARIO(another_engine_gets_changed_settings_with_its_next_search) {
    start_app(f, (Launch){0});
    put_file(&f->folder, "config/settings.txt", str_view("engine = Fish\nengine.program = fish\n"));
    restart_app(f);
    analyse(f, "1. e4 *");
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    set_setting(f, SETTING_THREADS, 2);
    set_setting(f, SETTING_HASH, 64);
    run(f, COMMAND_BACK);
    assert_string_equal(waiting_ai(f)->spec.options, "Threads=2\nHash=64\n");
}

RUN_TESTS(CASE(a_result_comes_back_at_once_and_gives_way_only_to_one_as_deep),
          CASE(a_transposition_shares_the_result_unless_a_draw_is_nearer),
          CASE(more_lines_complete_a_deeper_result_with_fewer),
          CASE(each_engine_has_its_own_results_and_a_failure_loses_none),
          CASE(whatever_is_reported_the_first_line_is_the_deepest_so_far),
          CASE(the_result_that_has_gone_unused_for_longest_is_forgotten),
          CASE(analysis_fits_the_machine_unless_the_user_has_chosen),
          CASE(a_game_gets_the_memory_back_and_takes_no_more_itself),
          CASE(another_engine_gets_changed_settings_with_its_next_search))
