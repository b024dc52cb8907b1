#include "ai/ai.h"
#include "platform/system.h"
#include "support.h"

static void wake(void *context) {
    (void)context;
}

static AiReport await(Ai *ai) {
    AiReport report = {0};
    while (!ai_poll(ai, &report) || !report.is_final) {
        system_sleep_ms(1);
    }
    return report;
}

TEST(only_the_wanted_request_is_ever_answered) {
    Ai *ai = ai_create(NULL, (Waker){wake, NULL});
    const Snapshot snapshot = snapshot_of(START_FEN, "e4");
    AiRequest request = ai_request_for(&snapshot);
    request.threads = 2;
    request.wants_progress = true;
    for (int round = 0; round < 20; round++) {
        request.limits.depth = round % 2;
        ai_start(ai, &request);
        system_sleep_ms(round % 5);
        ai_cancel(ai);
        assert_false(ai_poll(ai, &(AiReport){0}));
        request.limits.depth = 0;
        const RequestId id = ai_start(ai, &request);
        ai_hurry(ai);
        const AiReport report = await(ai);
        assert_true(report.id == id && move_is_legal(&snapshot.position, report.choice.move));
    }
    ai_start(ai, &request);
    ai_destroy(ai);
}

static AiReport ask(const char *program, const char *fault) {
    system_start(&(int){0}, &(char **){NULL});
    EngineSpec spec = engine_spec_for(program);
    engine_spec_add_argument(&spec, str_view(fault));
    engine_spec_set_option(&spec, str_view("Skill Level"), str_view("4\nquit"));
    Ai *ai = ai_create(&spec, (Waker){wake, NULL});
    const Snapshot snapshot = snapshot_of(START_FEN, "");
    AiRequest request = ai_request_for(&snapshot);
    request.limits = (SearchLimits){.has_move_time = true,
                                    .move_time_ms = strcmp(fault, "hang") == 0 ? 10 : INT32_MAX};
    request.limits.nodes = 1000;
    AiReport report = {0};
    // What is left over from the first search must not pass for the second's answer.
    for (int round = 0; round < 2 && !report.has_failed; round++) {
        ai_start(ai, &request);
        report = await(ai);
    }
    ai_destroy(ai);
    return report;
}

TEST(another_engines_line_is_cut_where_it_stops_being_legal) {
    const AiReport report = ask(getenv("FAKE_ENGINE"), "");
    assert_string_equal(report.error.message, "");
    assert_true(report.lines[0].score == 31 && report.lines[0].line.length == 2);
    assert_true(report.line_count == 2 && report.lines[1].score == 20);
}

TEST(each_fault_of_another_engine_is_named) {
    const char *faults[][2] = {{"crash", "crashed"},
                               {"hang", "does not answer"},
                               {"flood", "floods"},
                               {"illegal", "not a legal move"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_contains(ask(getenv("FAKE_ENGINE"), faults[i][0]).error.message, faults[i][1]);
    }
    assert_contains(ask("./no-such-engine", "").error.message, "no such program");
}

TEST(an_engine_that_overruns_its_nodes_or_answers_twice_still_plays) {
    const Position start = position_start();
    assert_int_equal(ask(getenv("FAKE_ENGINE"), "endless").choice.move, move_of(&start, "e4"));
    assert_int_equal(ask(getenv("FAKE_ENGINE"), "twice").choice.move, move_of(&start, "e4"));
}

TEST(no_two_engines_share_a_name) {
    EngineList list = {0};
    const char *programs[] = {"/a/fish", "/b/fish.exe", "/c/Luft"};
    for (int i = 0; i < COUNT_OF(programs); i++) {
        engine_list_add(&list, engine_spec_for(programs[i]));
    }
    assert_ptr_equal(engine_list_find(&list, "fish 2"), &list.items[1]);
    assert_ptr_equal(engine_list_find(&list, "Luft 2"), &list.items[2]);
    ARRAY_FREE(list);
}

RUN_TESTS(CASE(only_the_wanted_request_is_ever_answered),
          CASE(another_engines_line_is_cut_where_it_stops_being_legal),
          CASE(each_fault_of_another_engine_is_named),
          CASE(an_engine_that_overruns_its_nodes_or_answers_twice_still_plays),
          CASE(no_two_engines_share_a_name))
