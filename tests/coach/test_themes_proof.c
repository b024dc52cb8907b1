// When a suspect becomes the reason. The searches are scripted.
#include "../../src/coach/themes/theme.h"
#include "support.h"

// What each search of a mended board finds, for the side that made the move.
typedef struct {
    Score glance;
    Score look;
    const char *line; // Or NULL for any quiet move.
    bool is_silent;
} Script;

typedef struct {
    bool is_found;
    Suspect suspect;
    int questions;
} Outcome;

enum { GLANCE_BELOW_PERCENT = 100 };

// After 1.e4 e5, White's `played` and Black's d6, where `best` was better by `loss`.
static Inquiry inquiry_of(Notebook *notebook, const char *played, const char *best, Score loss) {
    Inquiry inquiry = {notebook, snapshot_of(START_FEN, "e4 e5"),
                       .audience = {.rating = USUAL_RATING, .is_yours = true}};
    const Position *before = &inquiry.snapshot.position;
    inquiry.played = move_of(before, played);
    const Position after = position_after(before, inquiry.played);
    inquiry.best = (Finding){0, line_of(before, best)};
    inquiry.reply = (Finding){loss, line_of(&after, "d6")};
    return inquiry;
}

static bool is_real(const Inquiry *inquiry, const Position *position) {
    return position->key == theme_position_after(inquiry, &inquiry->reply.line).key;
}

static Answer answer_to(const Inquiry *inquiry, const Question *question, Script script) {
    const Position *position = &question->snapshot.position;
    Score score = question->percent < GLANCE_BELOW_PERCENT ? script.glance : script.look;
    const char *line = position->side == WHITE ? "h3" : "h6";
    if (is_real(inquiry, position)) {
        score = -inquiry->reply.score;
    } else if (script.line != NULL && position->side == BLACK) {
        line = script.line;
    }
    if (script.is_silent) {
        return (Answer){0};
    }
    return (Answer){.finding = {position->side == WHITE ? score : -score, line_of(position, line)}};
}

static Outcome outcome_of(const char *played, const char *best, Score loss, Script script) {
    Notebook notebook = {0};
    const Inquiry inquiry = inquiry_of(&notebook, played, best, loss);
    Outcome outcome = {0};
    outcome.is_found = theme_find(&inquiry, &outcome.suspect);
    while (notebook.is_waiting) {
        const Answer answer = answer_to(&inquiry, &notebook.question, script);
        notebook_add(&notebook, &answer);
        outcome.questions++;
        outcome.is_found = theme_find(&inquiry, &outcome.suspect);
    }
    notebook_free(&notebook);
    return outcome;
}

static bool slow_move_is_proved(Score loss, Score glance, Score look) {
    return outcome_of("a3", "Nf3", loss, (Script){glance, look, NULL, false}).is_found;
}

TEST(a_mending_must_gain_more_than_engines_disagree_by) {
    assert_true(slow_move_is_proved(70, 0, -15));
    assert_false(slow_move_is_proved(70, 0, -25));
}

TEST(a_mending_must_give_back_a_share_of_the_loss) {
    assert_true(slow_move_is_proved(220, 0, -130));
    assert_false(slow_move_is_proved(220, 0, -150));
}

TEST(a_glance_may_fall_a_little_short) {
    assert_true(slow_move_is_proved(70, -30, 0));
    assert_false(slow_move_is_proved(70, -40, 0));
}

TEST(a_mending_far_better_than_the_best_move_is_an_accident) {
    assert_true(slow_move_is_proved(70, 0, 160));
    assert_false(slow_move_is_proved(70, 0, 180));
}

TEST(a_mending_that_wins_material_is_an_accident) {
    const Outcome quiet = outcome_of("a3", "Nf3", 70, (Script){.line = "Nc6 Bb5"});
    const Outcome winning = outcome_of("a3", "Nf3", 70, (Script){.line = "h6 Nxe5"});
    assert_true(quiet.is_found);
    assert_int_equal(quiet.suspect.line.length, 0);
    // It takes the next mending, on the board after the reply.
    assert_int_equal(winning.suspect.line.length, 1);
}

TEST(the_heaviest_suspect_is_tried_first_and_ends_the_search) {
    const Outcome outcome = outcome_of("Ke2", "Nf3", 70, (Script){0});
    assert_true(outcome.is_found);
    assert_int_equal(outcome.suspect.motif, MOTIF_KING_SAFETY);
    assert_int_equal(outcome.questions, 2);
}

TEST(empty_answers_prove_nothing) {
    const Outcome outcome = outcome_of("a3", "Nf3", 70, (Script){.is_silent = true});
    assert_false(outcome.is_found);
    assert_true(outcome.questions > 0);
}

static bool is_one_mending(Motif motif, const char *mended_fen) {
    const Inquiry inquiry = inquiry_of(NULL, "a3", "Nf3", 70);
    const Position mended = position_of(mended_fen);
    const Setup setup = setup_from_position(&mended);
    Suspects suspects = {0};
    suspects_add(&suspects, &inquiry, (Suspect){motif, .weight = 1}, &setup);
    const bool is_added = suspects.count == 1;
    ARRAY_FREE(suspects);
    return is_added;
}

#define BLACK_SIDE "rnbqkbnr/pppp1ppp/8/4p3/4P3/"

TEST(a_mended_board_differs_in_one_feature) {
    const Motif any = MOTIF_ACTIVITY;
    assert_true(is_one_mending(any, BLACK_SIDE "P1N2N2/1PPP1PPP/R1BQKB1R b KQkq - 0 2"));
    assert_false(is_one_mending(any, BLACK_SIDE "P1NB1N2/1PPP1PPP/R1BQK2R b KQkq - 0 2"));
    assert_false(is_one_mending(any, BLACK_SIDE "P7/1PPP1PPP/RNBQKBNR b KQkq - 0 2"));
    assert_false(is_one_mending(any, BLACK_SIDE "P7/1PPP1PP1/RNBQKBNR b KQkq - 0 2"));
    assert_false(is_one_mending(any, BLACK_SIDE "5N2/PPPP1PPP/RNBQKB1R b KQkq - 0 2"));
    assert_true(is_one_mending(any, BLACK_SIDE "P7/1PPP1PPP/RNBQKBNR b KQ - 0 2"));
    assert_false(is_one_mending(any, BLACK_SIDE "P7/1PPP1PPP/RNBQKBNR w KQkq - 0 2"));
    assert_true(is_one_mending(MOTIF_TEMPO, BLACK_SIDE "P7/1PPP1PPP/RNBQKBNR w KQkq - 0 2"));
}

RUN_TESTS(CASE(a_mending_must_gain_more_than_engines_disagree_by),
          CASE(a_mending_must_give_back_a_share_of_the_loss),
          CASE(a_glance_may_fall_a_little_short),
          CASE(a_mending_far_better_than_the_best_move_is_an_accident),
          CASE(a_mending_that_wins_material_is_an_accident),
          CASE(the_heaviest_suspect_is_tried_first_and_ends_the_search),
          CASE(empty_answers_prove_nothing), CASE(a_mended_board_differs_in_one_feature))
