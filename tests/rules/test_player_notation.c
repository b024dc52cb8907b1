#include "support.h"

#include "base/message.h"
#include "game/typed_moves.h"
#include "rules/player_notation.h"

#define ROOK_ENDING "7k/P7/8/8/8/8/R7/4K3 w - - 0 1"

// In SAN, or else the error.
static Phrase typed_in(const char *fen, const char *text) {
    const Position position = position_of(fen);
    Move move = MOVE_NONE;
    Error error;
    return typed_move_parse(&position, str_view(text), &move, &error)
               ? phrase("%s", san_format(&position, move).text)
               : error_phrase(&error);
}

#define assert_typed(fen, typed, san) assert_string_equal(typed_in(fen, typed).text, san)

static Phrase several(const char *fen, const char *text) {
    Position position = position_of(fen);
    Game *game = game_create(&position);
    TypedMoves typed = typed_moves_read(game, NODE_ROOT, str_view(text));
    Phrase moves = {0};
    for (int i = 0; i < typed.items.count; i++) {
        phrase_add(&moves, "%s ", san_format(&position, typed.items.items[i].move).text);
        position = position_after(&position, typed.items.items[i].move);
    }
    phrase_add(&moves, "%s", typed.has_fault ? "fault" : "end");
    typed_moves_free(&typed);
    game_destroy(game);
    return moves;
}

TEST(moves_are_shown_as_the_player_has_chosen) {
    const char *line = "1. Nf3 Bxb2 2. Rad1 Qh4xe1+ 3. Kxe1 b1=Q# O-O Bob";
    use_language("de");
    assert_string_equal(notation_label(str_view(line)).text,
                        "1. Sf3 Lxb2 2. Tad1 Dh4xe1+ 3. Kxe1 b1=D# O-O Bob");
    use_language("es");
    assert_string_equal(notation_label(str_view(line)).text,
                        "1. Cf3 Axb2 2. Tad1 Dh4xe1+ 3. Rxe1 b1=D# O-O Bob");
    notation_use(NOTATION_ENGLISH);
    assert_string_equal(notation_label(str_view(line)).text, line);
    notation_use(NOTATION_FIGURINES);
    assert_string_equal(notation_label(str_view(line)).text,
                        "1. ♘f3 ♗xb2 2. ♖ad1 ♕h4xe1+ 3. ♔xe1 b1=♕# O-O Bob");
    assert_string_equal(figurines_to_letters(str_view("♔e2, ♜a1 y ♙e4")).text, "Re2, Ta1 y e4");
    use_language(NULL);
}

TEST(whatever_is_shown_can_be_typed_back) {
    static const char *const LANGUAGES[] = {NULL, "de", "es"};
    Random random = {17};
    for (int i = 0; i < 3 * COUNT_OF(LANGUAGES); i++) {
        use_language(LANGUAGES[i / 3]);
        notation_use((NotationStyle)(i % 3));
        Position position = position_start();
        for (int ply = 0; ply < 400; ply++) {
            const Move move = random_legal_move(&position, &random);
            Move read = MOVE_NONE;
            if (move == MOVE_NONE) {
                break;
            }
            assert_true(typed_move_parse(&position, str_view(san_label(&position, move).text),
                                         &read, NULL));
            assert_int_equal(read, move);
            position = position_after(&position, move);
        }
    }
    use_language(NULL);
}

TEST(both_alphabets_and_words_are_understood) {
    const char *castling = "r3k3/8/8/4p3/3P4/8/4Q3/R3K2R w KQ - 0 1";
    use_language("de");
    assert_typed(START_FEN, "sf3", "Nf3");
    assert_typed(START_FEN, "Nf3", "Nf3");
    assert_typed(START_FEN, "Springer nach f3", "Nf3");
    assert_typed(START_FEN, "knight to f3", "Nf3");
    assert_typed(castling, "dxe5", "dxe5");
    assert_typed(castling, "Dxe5", "Qxe5+");
    assert_typed(castling, "Bauer schlägt e5", "dxe5");
    assert_typed(castling, "lange Rochade", "O-O-O");
    assert_typed(ROOK_ENDING, "a8 Läufer", "a8=B");
    use_language("es");
    assert_typed(START_FEN, "c3", "c3");
    assert_typed(START_FEN, "cc3", "Nc3");
    assert_typed(START_FEN, "caballo de g1 a f3", "Nf3");
    assert_typed(castling, "de", "dxe5");
    assert_typed(castling, "peon por e5", "dxe5");
    assert_typed(castling, "enroque corto", "O-O");
    use_language(NULL);
    assert_contains(typed_in(START_FEN, "Sf3").text, "not a move");
}

TEST(spanish_r_is_the_piece_that_the_screen_calls_so) {
    use_language("es");
    assert_typed(ROOK_ENDING, "Re2", "Ke2");
    assert_typed(ROOK_ENDING, "Te2", "Re2");
    assert_typed(ROOK_ENDING, "♖e2", "Re2");
    assert_typed(ROOK_ENDING, "Rb2", "En Rb2, la R es el rey. ¿Querías decir Tb2?");
    assert_contains(typed_in(ROOK_ENDING, "a8=R").text, "a8=T+?");
    assert_int_equal(promotion_from_key('r'), ROOK);
    assert_int_equal(promotion_from_key('a'), BISHOP);
    assert_int_equal(promotion_from_key('k'), TYPE_NONE);
    notation_use(NOTATION_ENGLISH);
    assert_typed(ROOK_ENDING, "Re2", "Re2");
    assert_typed(ROOK_ENDING, "Rf1", "En Rf1, la R es la torre. ¿Querías decir Kf1?");
    use_language(NULL);
}

TEST(several_moves_show_which_alphabet_they_are_in) {
    use_language("es");
    assert_string_equal(several(ROOK_ENDING, "Re2 Rg7").text, "Ke2 Kg7 end");
    assert_string_equal(several(ROOK_ENDING, "Re2 Kg7").text, "Re2 Kg7 end");
    assert_string_equal(several(ROOK_ENDING, "♖e2 ♔g7").text, "Re2 Kg7 end");
    assert_string_equal(several(START_FEN, "e4 d5 Cc3 Dd7 Cd5").text, "e4 d5 Nc3 Qd7 Nxd5 end");
    assert_string_equal(several(START_FEN, "c4 d5 Cd5").text, "c4 d5 fault");
    use_language(NULL);
}

TEST(a_text_about_notation_follows_the_choice) {
    const char *hint = "N is a knight. Which one can reach f3?";
    notation_use(NOTATION_FIGURINES);
    assert_contains(tr_with_moves(hint).text, "♘ is a knight");
    assert_string_equal(tr_with_moves("Plan B is Bb5.").text, "Plan B is ♗b5.");
    use_language("de");
    assert_contains(tr_with_moves("Play Qxf3.").text, "Dxf3");
    assert_string_equal(tr_with_moves("Untranslated: Qxf3.").text, "Untranslated: Dxf3.");
    notation_use(NOTATION_ENGLISH);
    assert_contains(tr_with_moves("Play Qxf3.").text, "Qxf3");
    assert_contains(tr_with_moves(hint).text, "N ");
    use_language(NULL);
}

RUN_TESTS(CASE(moves_are_shown_as_the_player_has_chosen), CASE(whatever_is_shown_can_be_typed_back),
          CASE(both_alphabets_and_words_are_understood),
          CASE(spanish_r_is_the_piece_that_the_screen_calls_so),
          CASE(several_moves_show_which_alphabet_they_are_in),
          CASE(a_text_about_notation_follows_the_choice))
