// Presses and releases on squares, and what each of them amounts to.
#include "input/click_controller.h"
#include "support.h"

#define CASTLING "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
#define WHITE_PROMOTES "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"
#define BLACK_PROMOTES "7k/8/8/8/8/8/4p3/K7 b - - 0 1"
#define BLACK_TO_START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1"

// A step is "v" for a press or "^" for a release, and a square or "--" for none. An outcome has a
// letter for each step, in the order of ClickKind, and then the last one's move.
typedef struct {
    const char *fen;
    const char *steps;
    const char *outcome;
} Case;

static Phrase outcome_of(const Case *row, bool is_premove) {
    const Position position = position_of(row->fen);
    ClickController controller = {.is_premove = is_premove};
    click_controller_clear(&controller);
    Phrase outcome = {0};
    Click click = {0};
    StrView rest = str_view(row->steps);
    for (StrView step = str_next_word(&rest); step.length > 0; step = str_next_word(&rest)) {
        const Square square = step.data[1] == '-' ? SQUARE_NONE : square_of(step.data + 1);
        click = step.data[0] == 'v' ? click_controller_press(&controller, &position, square)
                                    : click_controller_release(&controller, &position, square);
        phrase_add(&outcome, "%c", ".SCRPM"[click.kind]);
    }
    if (click.move != MOVE_NONE) {
        phrase_add(&outcome, " %s%s", square_name(move_from(click.move)),
                   square_name(move_to(click.move)));
        if (move_promotion(click.move) != TYPE_NONE) {
            phrase_add(&outcome, "%c", piece_letter(piece_make(BLACK, move_promotion(click.move))));
        }
    }
    assert_int_equal(controller.is_premove, is_premove);
    return outcome;
}

static void check(const Case *cases, int count, bool is_premove) {
    for (int i = 0; i < count; i++) {
        assert_string_equal(
            phrase("%s: %s", cases[i].steps, outcome_of(&cases[i], is_premove).text).text,
            phrase("%s: %s", cases[i].steps, cases[i].outcome).text);
    }
}

TEST(clicks_and_drags_select_move_and_let_go) {
    static const Case CASES[] = {
        {START_FEN, "v-- ^-- ve4 ^e4 ve7 ^e5", "......"},
        {START_FEN, "ve2 ^e2 ve4", "S.M e2e4"},
        {START_FEN, "ve2 ^e4", "SM e2e4"},
        {START_FEN, "ve2 ^e2 ve4 ^e4 ve3", "S.M.."},
        {START_FEN, "ve2 ^e2 ^e4", "S.."},
        {START_FEN, "ve2 ^e2 v-- ve4", "S.C."},
        {START_FEN, "ve2 ^-- ve4", "SC."},
        {START_FEN, "ve2 ^e2 ve2 ^e2 ve4", "S.SC."},
        {START_FEN, "ve2 ^e2 ve2 ^e4", "S.SM e2e4"},
        {START_FEN, "ve2 ^e2 vd2 ^d2 vd4", "S.S.M d2d4"},
        {START_FEN, "ve2 ^e2 ve5", "S.R e2e5"},
        {START_FEN, "ve2 ^e2 ve7 ve4", "S.R."},
        {START_FEN, "ve2 ^d2", "SR e2d2"},
        {BLACK_TO_START, "ve2 ve7 ^e5", ".SM e7e5"},
        {CASTLING, "ve1 ^e1 vh1", "S.M e1h1"},
        {CASTLING, "ve1 ^c1", "SM e1a1"},
        {CASTLING, "vh1 ^h1 ve1", "S.S"},
    };
    check(CASES, COUNT_OF(CASES), false);
}

TEST(the_picker_runs_from_the_last_rank_towards_the_centre) {
    static const Case CASES[] = {
        {WHITE_PROMOTES, "ve7 ^e8", "SP e7e8q"},
        {WHITE_PROMOTES, "ve7 ^e8 ve8", "SPM e7e8q"},
        {WHITE_PROMOTES, "ve7 ^e8 ve7", "SPM e7e8n"},
        {WHITE_PROMOTES, "ve7 ^e8 ve6", "SPM e7e8r"},
        {WHITE_PROMOTES, "ve7 ^e8 ve5", "SPM e7e8b"},
        {WHITE_PROMOTES, "ve7 ^e8 ve4 ve8", "SPC."},
        {WHITE_PROMOTES, "ve7 ^e8 v--", "SPC"},
        {WHITE_PROMOTES, "ve7 vd8 ^d8 vd7", "SP.M e7d8n"},
        {BLACK_PROMOTES, "ve2 ^e1 ve1", "SPM e2e1q"},
        {BLACK_PROMOTES, "ve2 ^e1 ve4", "SPM e2e1b"},
        {BLACK_PROMOTES, "ve2 ^e1 ve5", "SPC"},
    };
    check(CASES, COUNT_OF(CASES), false);
}

TEST(a_premove_is_any_move_that_the_piece_could_ever_make) {
    static const Case CASES[] = {
        {START_FEN, "va1 ^a6", "SM a1a6"},
        {START_FEN, "va1 ^b3", "SC a1b3"},
        {START_FEN, "ve2 ^d3", "SM e2d3"},
        {START_FEN, "ve2 ^e3", "SM e2e3"},
        {START_FEN, "ve2 ^e5", "SC e2e5"},
        {START_FEN, "vg1 ^g2", "SC g1g2"},
        {"k7/8/8/8/8/4n3/4P3/K7 w - - 0 1", "ve2 ^e3", "SM e2e3"},
        {"k7/8/8/8/8/4n3/4P3/K7 w - - 0 1", "ve2 ^e4", "SM e2e4"},
        {"k7/8/8/8/8/4P3/8/K7 w - - 0 1", "ve3 ^e5", "SC e3e5"},
        {"k7/4p3/4N3/8/8/8/8/K7 b - - 0 1", "ve7 ^e5", "SM e7e5"},
        {CASTLING, "ve1 ^g1", "SM e1g1"},
        {WHITE_PROMOTES, "ve7 ^e8", "SM e7e8"},
    };
    check(CASES, COUNT_OF(CASES), true);
}

TEST(a_piece_chosen_without_the_picker_moves_nothing) {
    const Position position = position_of(WHITE_PROMOTES);
    ClickController controller = {0};
    click_controller_clear(&controller);
    click_controller_press(&controller, &position, square_of("e7"));
    assert_int_equal(click_controller_promote(&controller, &position, QUEEN).kind, CLICK_CLEARED);
    assert_int_equal(controller.selected, SQUARE_NONE);
}

RUN_TESTS(CASE(clicks_and_drags_select_move_and_let_go),
          CASE(the_picker_runs_from_the_last_rank_towards_the_centre),
          CASE(a_premove_is_any_move_that_the_piece_could_ever_make),
          CASE(a_piece_chosen_without_the_picker_moves_nothing))
