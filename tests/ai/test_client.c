// When another engine is told to stop, and how much of what it says is kept.
#include "../../src/ai/uci_text.h"
#include "expect.h"
#include "platform/system.h"

#include <sys/stat.h>

typedef struct {
    Path folder;
    UciClient *client;
} Scripted;

// The engine runs the shell commands at "uci" and at "go", and counts each "stop" in its depth.
// It copies each "setoption" to tin.options.
static Scripted start(const char *at_uci, const char *at_go, UciListener listener) {
    system_start(&(int){0}, &(char **){NULL});
    Scripted engine = {.folder = scratch_folder()};
    const Phrase script = phrase(
        "#!/bin/sh\nstops=0\nwhile read -r line; do case $line in\n"
        "uci) %s; echo uciok;;\n"
        "isready) echo readyok;;\n"
        "setoption*) printf '%%s\\n' \"$line\" >>\"$0.options\";;\n"
        "go*) %s;;\n"
        "stop) stops=$((stops + 1)); echo info; echo info depth $stops; echo bestmove e2e4;;\n"
        "esac; done\n",
        at_uci, at_go);
    const Path program = put_file(&engine.folder, "tin", str_view(script.text));
    assert_int_equal(chmod(program.text, 0700), 0);
    const EngineSpec spec = engine_spec_for(program.text);
    engine.client = uci_client_start(&spec, listener, &(Error){0});
    return engine;
}

static void finish(Scripted engine) {
    uci_client_destroy(engine.client);
    remove_tree(engine.folder.text);
}

static AiReport search(Scripted engine, SearchLimits limits) {
    const AiRequest request = {.snapshot = snapshot_of(START_FEN, ""), .limits = limits};
    AiReport report;
    assert_true(uci_client_search(engine.client, &request, &report, NULL));
    return report;
}

TEST(an_engine_is_told_once_to_stop_when_it_has_reached_its_nodes) {
    const Scripted engine = start(":", "echo info nodes 500", (UciListener){0});
    assert_int_equal(search(engine, (SearchLimits){.nodes = 500}).depth, 1);
    const AiReport report = search(engine, (SearchLimits){.nodes = 1});
    assert_true(report.depth == 2 && report.choice.score == 0 && report.choice.certainty == 1);
    finish(engine);
}

TEST(an_engine_that_overruns_its_time_is_stopped_however_much_it_talks) {
    const Scripted engine = start(":", "echo info nodes 500", (UciListener){0});
    const SearchLimits limits[] = {{.has_move_time = true, .move_time_ms = 50, .clock_ms = 900000},
                                   {.has_clock = true, .clock_ms = 50, .move_time_ms = 900000}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        const AiReport report = search(engine, limits[i]);
        assert_in_range(report.time_ms, 250, 60000);
        assert_int_equal(report.depth, i + 1);
    }
    finish(engine);
}

TEST(an_engine_keeps_its_first_two_hundred_options_and_a_clean_name) {
    const Scripted engine = start(
        "echo option name Untyped; echo info name Stray type spin; printf 'id name A\\tB\\n'; "
        "echo info name C; i=0; while [ $i -lt 201 ]; do i=$((i + 1)); echo option name N$i type "
        "spin; done",
        ":", (UciListener){0});
    int count = 0;
    const UciOption *options = uci_client_options(engine.client, &count);
    assert_int_equal(count, 200);
    assert_string_equal(options[0].name, "N1");
    assert_true(uci_client_has_option(engine.client, str_view("n200")));
    assert_string_equal(uci_client_name(engine.client), "A B");
    finish(engine);
}

TEST(an_engine_that_no_longer_listens_fails_every_request) {
    const Scripted engine =
        start("echo option name Hash type spin; exec <&-", ":", (UciListener){0});
    const AiRequest request = {.snapshot = snapshot_of(START_FEN, "")};
    Error error;
    assert_true(uci_client_set_options(engine.client, str_view("Absent=1\n"), NULL));
    assert_false(uci_client_set_options(engine.client, str_view("\nHash=1\nAbsent=1\n"), &error));
    assert_contains(error.message, "tin has crashed, or has stopped listening");
    assert_false(uci_client_search(engine.client, &request, &(AiReport){0}, &error));
    assert_contains(error.message, "stopped listening");
    finish(engine);
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(a_start_can_be_abandoned_and_an_unknown_engine_is_named) {
    const Scripted engine = start(":", ":", (UciListener){.should_abandon = always});
    assert_null(engine.client);
    finish(engine);
    Error error;
    assert_null(uci_client_start(&(EngineSpec){.name = "Gone"}, (UciListener){0}, &error));
    assert_contains(error.message, "Gone is not among");
    ai_destroy(ai_create(NULL, (Waker){0}));
}

TEST(numbers_and_lines_from_an_engine_are_kept_within_bounds) {
    const Position position = position_start();
    const struct {
        const char *score;
        Score kept;
    } cases[] = {
        {"cp -99999", -30000}, {"mate 999", SCORE_MATE - 799}, {"mate -999", 800 - SCORE_MATE}};
    AiReport report = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        uci_text_read_info(
            str_view(phrase("nodes -1 score %s time 5 pv e2e4", cases[i].score).text), &position,
            &report);
        assert_true(report.lines[0].score == cases[i].kept && report.nodes == 0);
    }
    uci_text_read_info(str_view("score cp 1 lowerbound pv d2d4"), &position, &report);
    assert_int_equal(report.lines[0].score, 800 - SCORE_MATE);

    Text info = {0};
    text_add(&info, "score cp 0 pv");
    for (int ply = 0; ply <= LINE_MAX_PLIES; ply += 4) {
        text_add(&info, " g1f3 g8f6 f3g1 f6g8");
    }
    uci_text_read_info(text_view(&info), &position, &report);
    assert_int_equal(report.lines[0].line.length, LINE_MAX_PLIES);
    text_free(&info);

    UciOption option;
    assert_true(uci_text_read_option(str_view("stray name A\x01z var type check"), &option));
    assert_string_equal(option.name, "A z var");
}

TEST(every_well_known_engine_is_discovered_and_a_taken_name_gets_the_next_number) {
    const char *names[] = {"stockfish", "ethereal-chess", "ethereal", "toga2",   "gnuchess",
                           "glaurung",  "fruit",          "lc0",      "berserk", "komodo"};
    const Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(chmod(put_file(&folder, names[i], str_view("")).text, 0700), 0);
    }
    setenv("PATH", folder.text, 1);
    EngineList list = {0};
    engine_list_discover(&list, str_view(""));
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_non_null(engine_list_find(&list, names[i]));
    }
    const EngineSpec long_named = engine_spec_for(phrase("%063d", 0).text);
    for (int copy = 1; copy <= 3; copy++) {
        engine_list_add(&list, long_named);
    }
    assert_string_equal(list.items[list.count - 1].name, phrase("%050d 3", 0).text);
    ARRAY_FREE(list);
    remove_tree(folder.text);
}

TEST(an_option_reaches_the_engine_as_one_clean_line) {
    const Scripted engine =
        start("echo option name Book type string", "echo bestmove e2e4", (UciListener){0});
    assert_true(
        uci_client_set_options(engine.client, str_view("Book=a\rquit\tné=1\nAbsent=1\n"), NULL));
    search(engine, (SearchLimits){0});
    Text sent = {0};
    assert_true(file_read(path_join(engine.folder.text, "tin.options").text, 1000, &sent, NULL));
    assert_string_equal(text_chars(&sent), "setoption name Book value a quit né=1\n");
    text_free(&sent);
    finish(engine);
}

RUN_TESTS(CASE(an_engine_is_told_once_to_stop_when_it_has_reached_its_nodes),
          CASE(an_engine_that_overruns_its_time_is_stopped_however_much_it_talks),
          CASE(an_engine_keeps_its_first_two_hundred_options_and_a_clean_name),
          CASE(an_engine_that_no_longer_listens_fails_every_request),
          CASE(a_start_can_be_abandoned_and_an_unknown_engine_is_named),
          CASE(numbers_and_lines_from_an_engine_are_kept_within_bounds),
          CASE(every_well_known_engine_is_discovered_and_a_taken_name_gets_the_next_number),
          CASE(an_option_reaches_the_engine_as_one_clean_line))
