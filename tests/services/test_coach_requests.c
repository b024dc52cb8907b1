// From the coach's questions to requests, and from reports to its answers.
#include "services/coaching.h"
#include "support.h"

static Question question_at_the_start(void) {
    return (Question){.snapshot = snapshot_of(START_FEN, ""), .percent = 50, .rating = 1234};
}

TEST(a_search_gets_its_share_of_the_nodes_the_tables_and_every_move_but_the_excluded) {
    Question question = question_at_the_start();
    AiRequest request = coaching_request(&question, 9000, "tables");
    assert_int_equal(request.limits.nodes, search_limits_around(4501).nodes);
    assert_string_equal(request.tablebases.text, "tables");
    assert_true(request.human_rating == 0 && request.limits.only.count == 0);
    question.without = move_of(&question.snapshot.position, "a3");
    request = coaching_request(&question, 9000, NULL);
    assert_string_equal(request.tablebases.text, "");
    assert_int_equal(request.limits.only.count, 19);
    assert_true(move_list_find(&request.limits.only, question.without) < 0);
}

TEST(likely_moves_are_asked_of_the_human_model_at_the_rating) {
    Question question = question_at_the_start();
    question.kind = QUESTION_LIKELY_MOVES;
    const AiRequest request = coaching_request(&question, 9000, NULL);
    assert_true(request.human_rating == 1234 && request.limits.nodes == 0);
}

TEST(an_answer_lists_the_likeliest_moves_first_and_none_that_nobody_plays) {
    const Position start = position_start();
    AiReport report = {.lines = {{.score = 77}}};
    assert_int_equal(coaching_answer(&report).finding.score, 77);
    movegen_all(&start, &report.moves);
    report.percents[0] = 30;
    report.percents[7] = 40;
    report.percents[19] = 30;
    const Answer answer = coaching_answer(&report);
    assert_true(answer.finding.score == 0 && answer.likely.count == 3);
    static const int ORDER[] = {7, 0, 19};
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        assert_int_equal(answer.likely.moves[i], report.moves.moves[ORDER[i]]);
        assert_int_equal(answer.likely.percents[i], report.percents[ORDER[i]]);
    }
    memset(report.percents, 5, (size_t)report.moves.count);
    assert_int_equal(coaching_answer(&report).likely.count, LIKELY_MOVES_MAX);
}

RUN_TESTS(CASE(a_search_gets_its_share_of_the_nodes_the_tables_and_every_move_but_the_excluded),
          CASE(likely_moves_are_asked_of_the_human_model_at_the_rating),
          CASE(an_answer_lists_the_likeliest_moves_first_and_none_that_nobody_plays))
