#include "support.h"

#define BOTH_WAYS "4k3/1P6/8/8/8/8/8/R3K2R w KQ - 0 1"
#define LONG_ONLY "4k3/8/8/8/8/8/8/R3K2R w Q - 0 1"

// "" if the words are no legal move.
static void assert_means(const char *fen, const char *words, const char *san) {
    const Position position = position_of(fen);
    const Phrase notation = move_from_words(&position, str_view(words));
    Move move = MOVE_NONE;
    const bool is_move = move_parse(&position, str_view(notation.text),
                                    &(Spelling){ENGLISH_LETTERS, false}, &move, NULL);
    assert_string_equal(is_move ? san_format(&position, move).text : "", san);
}

TEST(castling_is_asked_for_in_many_ways) {
    assert_means(BOTH_WAYS, "castle", "O-O");
    assert_means(BOTH_WAYS, "Castles kingside!", "O-O");
    assert_means(BOTH_WAYS, "long castling", "O-O-O");
    assert_means(BOTH_WAYS, "castle on the queen's side", "O-O-O");
    assert_means(LONG_ONLY, "castle", "O-O-O");
    assert_means(LONG_ONLY, "castle short", "");
    assert_means(LONG_ONLY, "castle king side", "");
}

TEST(a_castle_with_a_square_is_a_rook) {
    assert_means(BOTH_WAYS, "castle to d1", "Rd1");
    assert_means(BOTH_WAYS, "Castle from h1 to h5", "Rh5");
    assert_means(BOTH_WAYS, "b8 castle", "b8=R+");
    assert_means(LONG_ONLY, "castle to g1", "Rg1");
}

TEST(what_might_not_mean_castling_plays_nothing) {
    assert_means(BOTH_WAYS, "castle to g1", "");
    assert_means(BOTH_WAYS, "castle to c1", "");
    assert_means(BOTH_WAYS, "bishop takes castle", "");
    assert_means(BOTH_WAYS, "can I castle?", "");
    assert_means(BOTH_WAYS, "king", "");
}

TEST(other_moves_are_spelt_out) {
    assert_means(BOTH_WAYS, "rook to g1", "Rg1");
    assert_means(BOTH_WAYS, "rook on a1 takes a2", "Ra2");
    assert_means(BOTH_WAYS, "e1 to e2", "Ke2");
    assert_means(BOTH_WAYS, "e1 takes e2", "Ke2");
    assert_means(BOTH_WAYS, "pawn to b8 knight", "b8=N");
}

RUN_TESTS(CASE(castling_is_asked_for_in_many_ways), CASE(a_castle_with_a_square_is_a_rook),
          CASE(what_might_not_mean_castling_plays_nothing), CASE(other_moves_are_spelt_out))
