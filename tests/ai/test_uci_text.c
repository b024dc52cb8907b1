// The words of UCI as Luft writes them to another engine and reads its answers, and engines' specs.
#include "../../src/ai/uci_text.h"
#include "expect.h"

#define ROOKS "r3k3/8/8/8/8/8/8/4K2R w - - 0 1"

static void assert_request(const AiRequest *request, const char *expected) {
    Text text = {0};
    uci_text_request(request, &text);
    assert_text_was(&text, expected);
}

TEST(a_request_gives_the_history_and_each_side_its_clock) {
    AiRequest request = {
        .snapshot = snapshot_of(ROOKS, ""), .other_clock_ms = 700, .other_increment_ms = 9};
    assert_request(&request, "position fen " ROOKS "\ngo infinite\n");
    request.limits =
        (SearchLimits){.has_clock = true, .clock_ms = 500, .overhead_ms = 20, .increment_ms = 3};
    assert_request(&request, "position fen " ROOKS "\ngo wtime 480 btime 700 winc 3 binc 9\n");
    request.snapshot = snapshot_of(ROOKS, "Rh2");
    request.limits.clock_ms = 0;
    assert_request(&request,
                   "position fen " ROOKS " moves h1h2\ngo wtime 700 btime 1 winc 9 binc 3\n");
    snapshot_play(&request.snapshot, MOVE_NULL);
    snapshot_play(&request.snapshot, move_of(&request.snapshot.position, "Rh3"));
    request.limits =
        (SearchLimits){.has_move_time = true, .move_time_ms = 9, .nodes = 1, .depth = 1};
    assert_request(
        &request,
        "position fen r3k3/8/8/8/8/8/7R/4K3 w - - 2 2 moves h2h3\ngo movetime 9 nodes 1 depth 1\n");
}

TEST(an_option_may_have_spaces_and_keywords_in_its_name) {
    const char *cases[][2] = {{"name Use max default name type spin default -3 min -5 max 9",
                               "Use max default name|spin|-3|-5 to 9"},
                              {"name Style type combo default Very wild var Calm var Very wild",
                               "Style|combo|Very wild|Calm, Very wild"},
                              {"name Clear type button", "Clear|button||"}};
    UciOption option;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(uci_text_read_option(str_view(cases[i][0]), &option));
        assert_string_equal(
            phrase("%s|%s|%s|%s", option.name, option.type, option.default_value, option.choices)
                .text,
            cases[i][1]);
    }
    assert_false(uci_text_read_option(str_view("name X"), &option) ||
                 uci_text_read_option(str_view("type spin"), &option));
}

TEST(each_info_line_changes_only_what_it_validly_says) {
    const char *steps[][2] = {{"multipv 2 score cp 1 pv a2a3", ""},
                              {"score cp 5 lowerbound pv a2a3", "a2a3 +0.05; "},
                              {"score cp 9 upperbound pv b2b3", "a2a3 +0.05; "},
                              {"pv c2c3", "a2a3 +0.05; "},
                              {"score cp 7 pv c2c5", "a2a3 +0.05; "},
                              {"multipv 0 score cp 7 pv c2c4", "a2a3 +0.05; "},
                              {"string score cp 7 pv c2c4", "a2a3 +0.05; "},
                              {"multipv 2 score mate -3 pv b2b3", "a2a3 +0.05; b2b3 #-3; "},
                              {"multipv 1 score mate 2 pv b2b3", "b2b3 #2; a2a3 +0.05; "},
                              {"depth 12 nodes 5000000000 currmove g1f3 score cp 99999 pv d2d4",
                               "d2d4 +300.00; a2a3 +0.05; "}};
    const Position start = position_start();
    AiReport report = {0};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        uci_text_read_info(str_view(steps[i][0]), &start, &report);
        Phrase lines = {0};
        for (int rank = 0; rank < report.line_count; rank++) {
            phrase_add(&lines, "%s %s; ",
                       uci_format(&start, line_first(&report.lines[rank].line)).text,
                       score_format(report.lines[rank].score).text);
        }
        assert_string_equal(lines.text, steps[i][1]);
    }
    assert_true(report.depth == 12 && report.nodes == 5000000000 &&
                report.trying == move_of(&start, "Nf3"));
    for (int rank = 3; rank <= AI_MOST_LINES + 1; rank++) {
        uci_text_read_info(
            str_view(phrase("multipv %d score cp 0 pv %c2%c4", rank, 'b' + rank, 'b' + rank).text),
            &start, &report);
    }
    assert_int_equal(report.line_count, AI_MOST_LINES);
}

TEST(a_spec_holds_each_option_once_and_refuses_what_does_not_fit) {
    EngineSpec spec = engine_spec_for("/games/gnuchess.EXE");
    assert_string_equal(spec.name, "gnuchess");
    assert_string_equal(spec.arguments, "--uci\n");
    assert_string_equal(engine_spec_for("fruit").arguments, "");
    const char *changes[][2] = {
        {"Hash", "1"}, {"Hash size", "a=b\tc\n"}, {"Threads", "2"}, {"HASH", "3"}, {"threads", ""}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        assert_true(
            engine_spec_set_option(&spec, str_view(changes[i][0]), str_view(changes[i][1])));
    }
    assert_string_equal(spec.options, "Hash size=a=b c \nHASH=3\n");
    assert_view_equal(engine_spec_option(&spec, str_view("hash")), "3");
    assert_null(engine_spec_option(&spec, str_view("Threads")).data);

    char filler[sizeof spec.options];
    memset(filler, 'x', sizeof filler);
    const size_t option_room = sizeof spec.options - strlen(spec.options) - sizeof "L=\n";
    assert_false(engine_spec_set_option(&spec, str_view("L"), (StrView){filler, option_room + 1}));
    assert_null(engine_spec_option(&spec, str_view("L")).data);
    assert_true(engine_spec_set_option(&spec, str_view("L"), (StrView){filler, option_room}));
    const size_t argument_room = sizeof spec.arguments - sizeof "--uci\n\n";
    assert_false(engine_spec_add_argument(&spec, (StrView){filler, argument_room + 1}));
    assert_true(engine_spec_add_argument(&spec, (StrView){filler, argument_room}));
}

RUN_TESTS(CASE(a_request_gives_the_history_and_each_side_its_clock),
          CASE(an_option_may_have_spaces_and_keywords_in_its_name),
          CASE(each_info_line_changes_only_what_it_validly_says),
          CASE(a_spec_holds_each_option_once_and_refuses_what_does_not_fit))
