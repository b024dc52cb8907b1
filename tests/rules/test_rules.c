#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/outcome.h"
#include "support.h"

static void check_perft(char **row) {
    Position position;
    assert_true(fen_parse(str_view(row[0]), row[1][0] == '1', &position, NULL));
    assert_int_equal(perft(&position, row[2][0] - '0'), strtoull(row[3], NULL, 10));
}

static void check_status(char **row) {
    const Snapshot snapshot = snapshot_of(row[1], row[2]);
    assert_string_equal(
        outcome_status_name(outcome_status(&snapshot.position, snapshot_occurrences(&snapshot))),
        row[3]);
    assert_int_equal(movegen_count(&snapshot.position), strtol(row[4], NULL, 10));
}

static void check_san(char **row) {
    const Position position = position_of(row[0]);
    assert_string_equal(san_format(&position, uci_parse(&position, str_view(row[1]))).text, row[2]);
    assert_string_equal(uci_format(&position, move_of(&position, row[2])).text, row[1]);
}

static void check_flag(char **row) {
    const Position position = position_of(row[1]);
    assert_int_equal(outcome_can_mate(&position, row[2][0] == 'w' ? BLACK : WHITE),
                     strcmp(row[3], "1/2-1/2") != 0);
}

static void check_fen(char **row) {
    Position position;
    const bool read =
        fen_parse(str_view(row[1]), str_starts_with(str_view(row[0]), "c960"), &position, NULL);
    assert_string_equal(read ? fen_format(&position).text : "error",
                        row[2][0] == 'o' ? row[3] : "error");
}

TEST(perft_cases) {
    for_each_case("perft.tsv", check_perft);
}

TEST(status_cases) {
    for_each_case("rules.tsv", check_status);
}

TEST(san_cases) {
    for_each_case("san.tsv", check_san);
}

TEST(flag_cases) {
    for_each_case("flag.tsv", check_flag);
}

TEST(fen_cases) {
    for_each_case("fen.tsv", check_fen);
}

TEST(every_slider_entry_matches_a_walk) {
    for (int index = 0; index < 128; index++) {
        const Square from = index / 2;
        const Magic *magic = index % 2 ? &attack_tables.rook[from] : &attack_tables.bishop[from];
        Bitboard subset = 0;
        do {
            Bitboard walked = 0;
            for (int way = 0; way < 9; way++) {
                const int dx = way % 3 - 1;
                const int dy = way / 3 - 1;
                for (int x = square_file(from) + dx, y = square_rank(from) + dy;
                     abs(dx) + abs(dy) == 2 - index % 2 && square_is_on_board(x, y);
                     x += dx, y += dy) {
                    walked |= bitboard_of(square_at(x, y));
                    if (bitboard_has(subset, square_at(x, y))) {
                        break;
                    }
                }
            }
            assert_true(attacks_by_magic(magic, subset) == walked);
            subset = (subset - magic->blockers) & magic->blockers;
        } while (subset != 0);
    }
}

TEST(random_games_keep_every_form_in_agreement) {
    Random random = {2};
    for (int game = 0; game < 40; game++) {
        Position position = position_start_960(random_below(&random, CHESS960_COUNT));
        for (int ply = 0; ply < 120 && movegen_count(&position) > 0; ply++) {
            MoveList list;
            movegen_all(&position, &list);
            assert_true(position_of(fen_format_shredder(&position).text).key == position.key);
            for (int i = 0; i < list.count; i++) {
                assert_int_equal(move_of(&position, san_format(&position, list.moves[i]).text),
                                 list.moves[i]);
            }
            for (int bits = 0; bits < 65536 && ply % 40 == 20; bits++) {
                assert_int_equal(move_is_legal(&position, (Move)bits),
                                 move_list_find(&list, (Move)bits) >= 0);
            }
            position = position_after(&position, random_legal_move(&position, &random));
        }
    }
}

TEST(moves_are_read_in_any_case_and_notation) {
    const Position position = position_of("4k3/P7/8/8/8/8/4P3/4K1NR w K - 0 1");
    const char *pairs[][2] = {
        {"nf3", "Nf3"}, {"E2-E4", "e4"}, {"e2e4", "e4"}, {"a8q", "a8=Q+"}, {"NG1XF3", "Nf3"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_equal(san_format(&position, move_of(&position, pairs[i][0])).text,
                            pairs[i][1]);
    }
}

TEST(refusals_give_the_reason) {
    const char *cases[][4] = {{START_FEN, "b1", "b3", "knight moves in an L"},
                              {START_FEN, "c1", "e3", "pawn on d2 is in the way"},
                              {"4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "e2", "c3", "pinned"},
                              {"5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "e1", "g1", "through check"},
                              {"6k1/8/8/8/8/8/8/4K2R w - - 0 1", "e1", "g1", "has moved"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i][0]);
        assert_contains(
            describe_refusal(&position, square_of(cases[i][1]), square_of(cases[i][2])).text,
            cases[i][3]);
    }
}

TEST(exchanges_count_pieces_behind) {
    const Position position = position_of("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1");
    assert_int_equal(exchange_value(&position, move_of(&position, "Rxd5")), 100);
    const Position alone = position_of("3rk3/8/8/3p4/8/8/3R4/4K3 w - - 0 1");
    assert_int_equal(exchange_value(&alone, move_of(&alone, "Rxd5")), -400);
}

// What the side to move can gain by capturing on `square` with its cheapest piece, pins aside.
static int gain_on(const Position *position, Color side, Square square, Bitboard occupied,
                   int prize) {
    const Bitboard attackers = position_attackers(position, side, square, occupied) & occupied;
    for (PieceType type = PAWN; type <= KING; type++) {
        const Bitboard these = attackers & position_pieces(position, side, type);
        if (these != 0) {
            const int gain = prize - gain_on(position, color_other(side), square,
                                             occupied ^ bitboard_of(bitboard_first(these)),
                                             type == KING ? 99999 : EXCHANGE_VALUES[type]);
            return gain > 0 ? gain : 0;
        }
    }
    return 0;
}

TEST(exchanges_and_likely_keys_agree_with_the_long_way) {
    Random random = {5};
    int keys_checked = 0;
    for (int game = 0; game < 60; game++) {
        Position position = position_start();
        for (int ply = 0; ply < 120; ply++) {
            const Move move = random_legal_move(&position, &random);
            if (move == MOVE_NONE) {
                break;
            }
            const Position after = position_after(&position, move);
            if (move_kind(move) == MOVE_NORMAL) {
                const int value =
                    EXCHANGE_VALUES[position_captured(&position, move)] -
                    gain_on(&after, position_side(&after), move_to(move), position_occupied(&after),
                            EXCHANGE_VALUES[position_type_at(&after, move_to(move))]);
                assert_true(exchange_at_least(&position, move, value) &&
                            !exchange_at_least(&position, move, value + 1));
            }
            if (move_kind(move) == MOVE_NORMAL && after.castling_rooks == position.castling_rooks &&
                after.en_passant == SQUARE_NONE) {
                assert_true(position_likely_key(&position, move) == after.key);
                keys_checked++;
            }
            position = after;
        }
    }
    assert_true(keys_checked > 1000);
}

TEST(a_fen_is_found_in_what_people_paste) {
    const char *fen = "8/8/4k3/8/8/3K4/2R5/8 b - - 3 41";
    const char *texts[] = {
        "8/8/4k3/8/8/3K4/2R5/8 b - - 3 41;",
        "\"8/8/4k3/8/8/3K4/2R5/8 b – – 3 41\"",
        "8/8/4k3/8/8/3K4/2R5/8 b - - bm Kd5; id \"a b\"; HMVC 3; fmvn 41;",
        "8/8/4k3/8/8/3K4/2R5/8 b - - 3 41 c0 \"note\";",
        "8/8/4k3/8/8/3K4/2R5/8_b_-_-_3_41",
        "https://example.org/analysis/standard/8/8/4k3/8/8/3K4/2R5/8_b_-_-_3_41?color=black#2",
        "example.org/my_board?fen=8%2F8%2F4k3%2F8%2F8%2F3K4%2F2R5%2F8+b+-+-%203+41&flip=1",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const Position position = position_of(texts[i]);
        assert_string_equal(fen_format(&position).text, fen);
        assert_true(fen_is_likely(str_view(texts[i])));
    }
    assert_false(fen_is_likely(str_view("https://example.org/a/b/c/d\n1. e4")));
}

TEST(a_short_text_is_never_read_as_an_illegal_move) {
    Random random = {31};
    Position position = position_of(START_FEN);
    int accepted = 0;
    for (int round = 0; round < 600; round++) {
        for (int i = 0; i < 200; i++) {
            static const char *const STARTS[] = {"",   "",   "N",  "B",  "R",  "Q",  "K",  "Bx",
                                                 "Rx", "bx", "dx", "ex", "hx", "Nb", "Ra", "eb"};
            const Phrase text =
                phrase("%s%c%c", STARTS[random_below(&random, COUNT_OF(STARTS))],
                       'a' + random_below(&random, 8), '1' + random_below(&random, 8));
            Move move = MOVE_NONE;
            if (move_parse(&position, str_view(text.text), &(Spelling){ENGLISH_LETTERS, false},
                           &move, NULL)) {
                assert_true(move_is_legal(&position, move));
                accepted++;
            }
        }
        const Move move = random_legal_move(&position, &random);
        position = move != MOVE_NONE && round % 150 != 149 ? position_after(&position, move)
                                                           : position_of(START_FEN);
    }
    assert_true(accepted > 1000);
}

RUN_TESTS(CASE(perft_cases), CASE(status_cases), CASE(san_cases), CASE(flag_cases), CASE(fen_cases),
          CASE(every_slider_entry_matches_a_walk), CASE(random_games_keep_every_form_in_agreement),
          CASE(moves_are_read_in_any_case_and_notation), CASE(refusals_give_the_reason),
          CASE(exchanges_count_pieces_behind),
          CASE(exchanges_and_likely_keys_agree_with_the_long_way),
          CASE(a_fen_is_found_in_what_people_paste),
          CASE(a_short_text_is_never_read_as_an_illegal_move))
