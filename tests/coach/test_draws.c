// Wins that are thrown away. The searches are scripted, so the cases do not depend on the network.
#include "../../src/coach/draw.h"
#include "support.h"

typedef struct {
    const char *fen;
    const char *played;
    const char *sequel; // What every search finds, until it runs out.
    const char *history;
    Score best;   // 0 for a clear win.
    Score longer; // What the searches make of the position after the move.
} Case;

static Finding scripted(const Case *given, const Inquiry *inquiry, const Position *asked) {
    Position position = position_after(&inquiry->snapshot.position, inquiry->played);
    if (asked->key == position.key && asked->fullmove == position.fullmove) {
        return (Finding){given->longer, line_of(asked, given->sequel)};
    }
    MoveList list;
    movegen_all(asked, &list);
    return (Finding){0, {1, {list.moves[0]}}};
}

static bool find(Case given, Draw *draw) {
    Notebook notebook = {0};
    Inquiry inquiry = {.notebook = &notebook,
                       .snapshot = snapshot_of(given.fen, given.history ? given.history : ""),
                       .best.score = given.best != 0 ? given.best : 800,
                       .audience = {.rating = USUAL_RATING, .is_yours = true}};
    inquiry.played = move_of(&inquiry.snapshot.position, given.played);
    bool is_found = draw_find(&inquiry, draw);
    while (notebook.is_waiting) {
        const Position *asked = &notebook.question.snapshot.position;
        notebook_add(&notebook, &(Answer){.finding = scripted(&given, &inquiry, asked)});
        is_found = draw_find(&inquiry, draw);
    }
    notebook_free(&notebook);
    return is_found;
}

static Draw assert_told(Case given, Motif motif, const char *words) {
    Draw draw;
    assert_true(find(given, &draw));
    assert_contains(draw.cause.text, words);
    assert_int_equal(draw.motif, motif);
    return draw;
}

#define CASE_OF(position, move, ...)                                                               \
    ((Case){.fen = position, .played = move, .sequel = __VA_ARGS__})

TEST(a_stalemate_is_named_whatever_the_score) {
    const Draw draw =
        assert_told(CASE_OF("7k/5K2/8/6P1/8/8/6P1/8 w - - 1 58", "g6", "", .best = 90),
                    MOTIF_STALEMATE, "the king on h8 is not in check");
    assert_int_equal(draw.claim_count, 1);
    assert_int_equal(draw.claims[0].type, CLAIM_STALEMATE);
    assert_int_equal(draw.line.length, 0);
}

TEST(a_piece_that_cannot_be_taken_for_stalemate_is_shown_taken) {
    const Draw draw =
        assert_told(CASE_OF("7k/8/8/8/8/8/r7/5QK1 w - - 0 1", "Qf7", "Rg2+ Kf1 Rg1+ Ke2"),
                    MOTIF_STALEMATE, "offer the rook on g2");
    assert_int_equal(draw.line.length, 2);
    assert_int_equal(move_to(draw.line.moves[1]), square_of("g2"));
    assert_int_equal(draw.claim_count, 2);
    assert_told(CASE_OF("3k4/8/3KP3/8/8/8/8/8 w - - 0 1", "e7+", "Ke8 Ke6"), MOTIF_STALEMATE,
                "soon left without a legal move");
}

TEST(perpetual_check_is_named_for_either_side) {
    const char *fen = "6k1/RR3ppp/8/8/7q/8/Q5P1/6K1 w - - 0 1";
    assert_told(CASE_OF(fen, "Qa6", "Qe1+ Kh2 Qh4+ Kg1"), MOTIF_PERPETUAL_CHECK,
                "check your king again and again, starting with the queen to e1");
    assert_told(CASE_OF("6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1", "Qe8+", "Kh7 Qh5+ Kg8 Qe8+"),
                MOTIF_PERPETUAL_CHECK, "nothing better");
}

TEST(the_last_pawn_is_missed_when_a_knight_is_all_that_is_left) {
    const Draw draw =
        assert_told(CASE_OF("8/5n2/3k3p/8/5K2/8/8/8 b - - 1 71", "h5", "Kg3 Kd5 Kh4 Nh6 Kxh5"),
                    MOTIF_DRAW, "your last pawn. A king and a knight");
    assert_int_equal(draw.line.length, 5);
    assert_int_equal(draw.claim_count, 1);
    assert_int_equal(draw.claims[0].type, CLAIM_DRAWS);
    assert_told(CASE_OF("8/4P3/8/8/8/k7/8/K7 w - - 0 1", "e8=B", ""), MOTIF_DRAW,
                "win. A king and a bishop");
    assert_told(CASE_OF("8/8/8/8/8/k7/8/KR6 w - - 0 1", "Rb3+", "Kxb3"), MOTIF_DRAW,
                "take your rook. A king alone");
}

TEST(the_corner_is_safe_only_from_the_wrong_bishop) {
    assert_told(CASE_OF("8/4k3/8/7P/8/8/4B3/4K3 w - - 0 1", "Kf2", "Kf7 Kg3 Kg7", .longer = -120),
                MOTIF_DRAW, "wrong colour to drive it from h8");
    assert_told(CASE_OF("8/4k3/8/7P/8/8/8/4K3 w - - 0 1", "Kf2", "Kf7 Kg3 Kg7"), MOTIF_DRAW,
                "edge of the board");
    assert_told(CASE_OF("8/4k3/8/7P/8/8/3B4/4K3 w - - 0 1", "Kf2", "Kf7 Kg3 Kg7"), MOTIF_DRAW,
                "the ending is now a draw");
}

TEST(draws_by_rule_are_named) {
    assert_told(CASE_OF("8/8/4k3/8/8/8/8/R3K3 w - - 98 90", "Ra2", "Kd5"), MOTIF_DRAW, "fifty");
    assert_told(CASE_OF("8/8/4k3/8/8/8/8/R3K3 b - - 0 1", "Ra1", "",
                        .history = "Kd5 Ra2 Ke6 Ra1 Kd5 Ra2 Ke6"),
                MOTIF_DRAW, "three times");
    assert_told(CASE_OF(START_FEN, "Nf3", "Nf6 Ng1 Ng8 Nf3"), MOTIF_DRAW, "repeat");
    assert_told(CASE_OF(START_FEN, "Ng1", "Ng8", .history = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6"), MOTIF_DRAW,
                "third time");
}

TEST(a_drawn_ending_is_named_once_the_exchange_is_over) {
    assert_told(CASE_OF("3rk3/5p2/8/8/8/8/4PP2/3RK3 w - - 0 1", "Rxd8+", "Kxd8 Kd2"), MOTIF_DRAW,
                "only kings and pawns");
    assert_told(CASE_OF("r3k3/5p2/8/8/8/8/4PP2/3RK3 w - - 0 1", "f3", "Ke7"), MOTIF_DRAW,
                "a rook each");
    assert_told(CASE_OF("2b1k3/5p2/8/8/8/8/4PP2/2B1K3 w - - 0 1", "f3", "Ke7"), MOTIF_DRAW,
                "opposite");
}

TEST(a_level_game_with_play_in_it_is_no_draw) {
    Draw draw;
    const char *rooks = "r3k3/5p2/8/8/8/8/4PP2/3RK3 w - - 0 1";
    assert_false(find(CASE_OF(START_FEN, "e4", "e5 Nf3 Nc6"), &draw));
    assert_false(find(CASE_OF(rooks, "f3", "Ke7", .longer = -45), &draw));
    assert_false(find(CASE_OF(rooks, "f3", "Ke7", .best = 220), &draw));
    assert_false(find(CASE_OF(rooks, "f3", ""), &draw));
    assert_false(find(CASE_OF("8/P6p/8/2k5/8/7P/1p6/7K w - - 0 1", "Kh2", "Kd4 a8=Q b1=Q"), &draw));
    assert_false(find(CASE_OF(START_FEN, "Nf3", "Nf6 Ng1 Ng8 Nf3", .best = 150), &draw));
}

static Phrase rescue(const char *fen, const char *best, Score reply) {
    Inquiry inquiry = {.snapshot = snapshot_of(fen, ""), .reply.score = reply};
    inquiry.best.line = line_of(&inquiry.snapshot.position, best);
    return draw_rescue(&inquiry);
}

TEST(a_missed_way_to_save_the_game_is_told) {
    const char *fen = "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1";
    assert_contains(rescue(fen, "Qe8+ Kh7 Qh5+ Kg8", 900).text, "checking");
    assert_string_equal(rescue(fen, "Qe8+ Kh7 Qh5+ Kg8", 100).text, "");
    assert_string_equal(rescue(fen, "Qe8+ Kh7 Qe4+ Kg8", 900).text, "");
    assert_contains(rescue("7k/5Q2/8/8/8/8/r7/6K1 b - - 0 1", "Rg2+ Kf1", 900).text, "stalemate");
}

RUN_TESTS(CASE(a_stalemate_is_named_whatever_the_score),
          CASE(a_piece_that_cannot_be_taken_for_stalemate_is_shown_taken),
          CASE(perpetual_check_is_named_for_either_side),
          CASE(the_last_pawn_is_missed_when_a_knight_is_all_that_is_left),
          CASE(the_corner_is_safe_only_from_the_wrong_bishop), CASE(draws_by_rule_are_named),
          CASE(a_drawn_ending_is_named_once_the_exchange_is_over),
          CASE(a_level_game_with_play_in_it_is_no_draw),
          CASE(a_missed_way_to_save_the_game_is_told))
