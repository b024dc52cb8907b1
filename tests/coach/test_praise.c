// Which good moves are praised. The searches and the likely moves come from a script.
#include "coach_answers.h"
#include "support.h"

#define QUIET "3r2k1/pp2rppp/2q5/8/3P1N2/6PP/bP1Q1P2/3R1RK1 w - - 0 20"
#define GREEK_GIFT "rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ - 0 7"

typedef struct {
    const char *fen;
    const char *moves;  // The last is the one judged.
    Score score;        // Of that move.
    Score other;        // Of the next best.
    int percent;        // Who find it.
    Score doubt;        // How much lower a longer search puts it.
    const char *sequel; // After a sacrifice is taken.
} Case;

static int searches;

static Answer answer_to(const Question *question, const Inquiry *inquiry, const Case *given) {
    const Position *position = &question->snapshot.position;
    if (question->kind == QUESTION_LIKELY_MOVES) {
        return (Answer){.likely = {1, {inquiry->played}, {(uint8_t)given->percent}}};
    }
    searches++;
    MoveList moves;
    movegen_all(position, &moves);
    const Line any = {1, {moves.moves[moves.moves[0] == question->without]}};
    if (question->without != MOVE_NONE) {
        return (Answer){.finding = {given->other, any}};
    }
    if (position->side != inquiry->snapshot.position.side) {
        return (Answer){.finding = {given->doubt - given->score, any}};
    }
    return (Answer){.finding = {given->score, line_of(position, given->sequel)}};
}

static Praise praise_of(Case given) {
    const Position start = position_of(given.fen);
    const Line line = line_of(&start, given.moves);
    Notebook notebook = {0};
    Inquiry inquiry = {.notebook = &notebook,
                       .played = line.moves[line.length - 1],
                       .best = {given.score, {1, {line.moves[line.length - 1]}}},
                       .reply.score = -given.score,
                       .audience = {.rating = USUAL_RATING, .is_yours = true}};
    snapshot_init(&inquiry.snapshot, &start);
    for (int i = 0; i < line.length - 1; i++) {
        snapshot_play(&inquiry.snapshot, line.moves[i]);
    }
    searches = 0;
    Praise praise = praise_move(&inquiry);
    while (notebook.is_waiting) {
        const Answer answer = answer_to(&notebook.question, &inquiry, &given);
        notebook_add(&notebook, &answer);
        praise = praise_move(&inquiry);
    }
    notebook_free(&notebook);
    return praise;
}

static PraiseKind quiet_move(Score score, Score other, int percent) {
    return praise_of((Case){QUIET, "Qa5", score, other, percent, 0, ""}).kind;
}

TEST(an_only_move_saves_the_game_or_keeps_the_win) {
    assert_int_equal(quiet_move(0, -300, 10), PRAISE_ONLY_DEFENCE);
    assert_int_equal(quiet_move(400, 50, 10), PRAISE_ONLY_WIN);
    assert_int_equal(quiet_move(0, -200, 10), PRAISE_NONE);
    assert_int_equal(quiet_move(-200, -900, 10), PRAISE_NONE);
    assert_int_equal(quiet_move(900, 200, 10), PRAISE_NONE);
    assert_int_equal(quiet_move(200, -50, 10), PRAISE_NONE);
    assert_int_equal(quiet_move(265, 125, 10), PRAISE_NONE);
}

TEST(a_move_that_many_find_or_that_a_longer_search_doubts_is_not_praised) {
    assert_int_equal(quiet_move(0, -300, 45), PRAISE_ONLY_DEFENCE);
    assert_int_equal(quiet_move(0, -300, 46), PRAISE_NONE);
    assert_int_equal(praise_of((Case){QUIET, "Qa5", 0, -300, 10, 250, ""}).kind, PRAISE_NONE);
}

TEST(an_ordinary_move_costs_one_short_search_and_a_routine_one_none) {
    assert_int_equal(quiet_move(20, 10, 10), PRAISE_NONE);
    assert_int_equal(searches, 1);
    const char *const routine[][2] = {{START_FEN, "e4 e5 Nf3 Qh4 Nxh4"},
                                      {START_FEN, "e4 e6 d4 d5 exd5 exd5"},
                                      {START_FEN, "e4 c6 d4 d5 exd5 cxd5"},
                                      {START_FEN, "Nf3 Nf6 Ng1 Ng8 Nf3"},
                                      {"7k/8/8/8/8/8/6PP/r5K1 w - - 0 1", "Kf2"}};
    for (int i = 0; i < COUNT_OF(routine); i++) {
        const Case given = {routine[i][0], routine[i][1], 0, -900, 1, 0, ""};
        assert_int_equal(praise_of(given).kind, PRAISE_NONE);
        assert_int_equal(searches, 0);
    }
}

static Praise greek_gift(Score score, Score other, int percent) {
    return praise_of((Case){GREEK_GIFT, "Bxh7+", score, other, percent, 0, "Ng5+"});
}

TEST(a_sacrifice_is_praised_if_it_is_sound_needed_and_rare) {
    const Praise praise = greek_gift(200, 100, 10);
    assert_int_equal(praise.kind, PRAISE_SACRIFICE);
    assert_contains(praise.text.text, "your bishop");
    assert_true(praise.text.marks == bitboard_of(square_of("h7")));
    assert_int_equal(greek_gift(SCORE_MATE - 7, 900, 10).kind, PRAISE_SACRIFICE);
    assert_int_equal(greek_gift(SCORE_MATE - 7, SCORE_MATE - 9, 10).kind, PRAISE_NONE);
    assert_int_equal(greek_gift(200, 190, 10).kind, PRAISE_NONE);
    assert_int_equal(greek_gift(1500, 700, 10).kind, PRAISE_NONE);
    assert_int_equal(greek_gift(-50, -150, 10).kind, PRAISE_NONE);
    assert_int_equal(greek_gift(200, 100, 80).kind, PRAISE_NONE);
}

TEST(a_piece_that_is_won_straight_back_is_no_sacrifice) {
    const Case given = {START_FEN, "d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5", 200, 100, 10, 0,
                        "Bxd8"};
    assert_int_equal(praise_of(given).kind, PRAISE_NONE);
}

TEST(a_piece_that_blocks_a_check_is_a_defence_and_no_sacrifice) {
    const Case given = {
        "r3R3/pbp2p1p/1p3k2/8/3p1P2/3P1K2/PPP2P1P/7R w - - 1 22", "Re4", 100, -500, 10, 0, "Kxe4"};
    assert_int_equal(praise_of(given).kind, PRAISE_ONLY_DEFENCE);
}

TEST(a_review_marks_the_move_and_a_second_one_writes_the_same) {
    Game *game = game_of("[FEN \"" QUIET "\"] 20. Qa5 *");
    Phrase written[2];
    for (int i = 0; i < COUNT_OF(written); i++) {
        Review *review = review_by_engine(game, 1, (ReviewSetup){.ratings = {800}}, REVIEW_NODES);
        assert_string_equal(praise_name(review_move(review, 0)->praise.kind), "only-move");
        assert_int_equal(review_praise_count(review, WHITE), 1);
        assert_int_equal(review_praise_count(review, BLACK), 0);
        review_annotate(review, game);
        written[i] = movetext_of(game);
        review_destroy(review);
    }
    assert_contains(written[0].text, "Qa5 $1");
    assert_string_equal(written[0].text, written[1].text);
    Review *strict = review_by_engine(game, 1, (ReviewSetup){.is_strict = true}, REVIEW_NODES);
    assert_null(praise_name(review_move(strict, 0)->praise.kind));
    review_destroy(strict);
    game_destroy(game);
}

RUN_TESTS(CASE(an_only_move_saves_the_game_or_keeps_the_win),
          CASE(a_move_that_many_find_or_that_a_longer_search_doubts_is_not_praised),
          CASE(an_ordinary_move_costs_one_short_search_and_a_routine_one_none),
          CASE(a_sacrifice_is_praised_if_it_is_sound_needed_and_rare),
          CASE(a_piece_that_is_won_straight_back_is_no_sacrifice),
          CASE(a_piece_that_blocks_a_check_is_a_defence_and_no_sacrifice),
          CASE(a_review_marks_the_move_and_a_second_one_writes_the_same))
