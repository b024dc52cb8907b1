// The drills and their referee.
#include "support.h"

#include "endgame_named.h"
#include "exercises/endgame_referee.h"
#include "exercises/endgame_tables.h"

static const Endgame *drill(const char *id) {
    const Endgame *endgame = endgame_named(str_view(id));
    assert_non_null(endgame);
    return endgame;
}

static int men_of(const Endgame *endgame) {
    const Position position = endgame_position(endgame);
    return bitboard_count(position_occupied(&position));
}

// On the last of the moves, which are played from `fen`, or with NULL from the drill's position.
static Ruling ruling_on(const char *id, const char *fen, const char *moves) {
    const Position start = position_of(fen != NULL ? fen : drill(id)->fen);
    const Line line = line_of(&start, moves);
    Snapshot game;
    snapshot_init(&game, &start);
    for (int ply = 0; ply + 1 < line.length; ply++) {
        snapshot_play(&game, line.moves[ply]);
    }
    Referee *referee = referee_create(drill(id), &start, "", NULL);
    const Ruling ruling = referee_judge(referee, &game, line.moves[line.length - 1]);
    referee_destroy(referee);
    return ruling;
}

static void assert_ruling(Ruling ruling, RulingKind kind, const char *words) {
    assert_contains(ruling.words.text, words);
    assert_int_equal(ruling.kind, kind);
}

TEST(the_drills_are_in_order_and_each_is_its_own) {
    assert_true(ENDGAME_COUNT >= 60);
    for (int i = 0; i < ENDGAME_COUNT; i++) {
        const Position position = endgame_position(&ENDGAMES[i]);
        assert_true(movegen_count(&position) > 1);
        assert_ptr_equal(drill(ENDGAMES[i].id), &ENDGAMES[i]);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_true(ENDGAMES[earlier].rating < ENDGAMES[i].rating);
            assert_string_not_equal(ENDGAMES[earlier].name, ENDGAMES[i].name);
            assert_true(endgame_position(&ENDGAMES[earlier]).key != position.key);
        }
    }
}

TEST(a_varied_position_has_the_same_goal) {
    EndgameTables *tables = endgame_tables_create(NULL);
    Random random = {3};
    for (const Endgame *endgame = ENDGAMES; endgame < ENDGAMES + ENDGAME_COUNT; endgame++) {
        if (endgame->variety == VARY_SIDES && men_of(endgame) > 3) {
            continue;
        }
        int changed = 0;
        for (int i = 0; i < 400; i++) {
            const Position position = endgame_varied_position(endgame, &random);
            changed += position.key != endgame_position(endgame).key;
            if (endgame_value(tables, &position) != (endgame->goal != GOAL_DRAW)) {
                fail_msg("%s: %s", endgame->id, fen_format(&position).text);
            }
        }
        assert_true(changed > (endgame->variety == VARY_SIDES ? 250 : 320));
    }
    endgame_tables_destroy(tables);
}

static void assert_advice_solves(const Endgame *endgame, const Position *start) {
    Referee *referee = referee_create(endgame, start, "", NULL);
    Snapshot game;
    snapshot_init(&game, start);
    Ruling ruling = {0};
    for (int turn = 0; turn < 50 && ruling.kind == RULING_GOES_ON; turn++) {
        const Move move = referee_advise(referee, &game);
        ruling = referee_judge(referee, &game, move);
        snapshot_play(&game, move);
        if (ruling.kind == RULING_GOES_ON) {
            assert_true(move_is_legal(&game.position, line_first(&ruling.line)));
            snapshot_play(&game, line_first(&ruling.line));
        }
    }
    referee_destroy(referee);
    if (ruling.kind != RULING_SOLVED && ruling.kind != RULING_SOLVED_AFTER_REPLY) {
        fail_msg("%s from %s: %s", endgame->id, fen_format(start).text, ruling.words.text);
    }
}

TEST(the_advice_plays_a_drill_to_its_end) {
    Random random = {4};
    for (const Endgame *endgame = ENDGAMES; endgame < ENDGAMES + ENDGAME_COUNT; endgame++) {
        if (men_of(endgame) == 3 || endgame == drill("bishop-knight") ||
            endgame == drill("rook-v-bishop")) {
            const Position start = endgame_varied_position(endgame, &random);
            assert_advice_solves(endgame, &start);
        }
    }
}

TEST(a_wrong_move_is_given_its_reason) {
    static const struct {
        const char *id;
        const char *fen;
        const char *moves;
        const char *words;
    } CASES[] = {
        {"no-stalemate", NULL, "Qg6", "stalemate"},
        {"queen", NULL, "Qe4+", "king on e5 takes your queen on e4"},
        {"outrun", NULL, "Kg2", "near enough to catch"},
        {"two-rooks", NULL, "Re4+", "takes your rook on e4. You could still win"},
        {"race", NULL, "Kb1", "even loses. The pawn on h4 goes to h3, and even the best"},
        {"mined-squares", NULL, "Kd5", "even loses"},
        {"square", NULL, "Kg5", "outside the square"},
        {"opposition", NULL, "Kf5", "opposition on f7"},
        {"keep-opposition", NULL, "Kd6", "stands on a key square"},
        {"keep-opposition", "8/8/8/4k3/8/3K4/4P3/8 b - - 0 1", "Kd6", "opposition on d4"},
        {"key-squares", NULL, "d3", "too early. Its key squares are now c5, d5 and e5"},
        {"far-key-square", NULL, "Kd2", "key squares, a6, b6 and c6"},
        {"underpromotion", NULL, "c8=Q", "stalemate"},
        {"underpromotion", NULL, "c8=B", "too little"},
        {"straight-back", NULL, "Kd8", "loses the game"},
        {"rook-skewer", NULL, "Kf3", "the defence holds"},
        {"rook-v-bishop", "7r/4k3/8/8/R7/4K3/8/8 w - - 0 1", "Ke4",
         "check, and then your rook on a4"},
        {"seventh-rank-trick", NULL, "Kf3", "win"},
        {"triangulation", NULL, "Kd5 Kc8 Kd6 Kd8 Kd5 Kc8 Kc5", "third time"},
        {"short-side", NULL, "Rg1", "costs your rook"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_ruling(ruling_on(CASES[i].id, CASES[i].fen, CASES[i].moves), RULING_THROWN,
                      CASES[i].words);
    }
}

TEST(a_slow_win_is_still_a_win) {
    assert_int_equal(ruling_on("rook", NULL, "Ra3").kind, RULING_GOES_ON);
    assert_int_equal(ruling_on("lucena", NULL, "Rc4").kind, RULING_GOES_ON);
}

TEST(a_promotion_ends_a_win_but_not_a_mate) {
    static const char FEN[] = "8/1P6/8/8/8/4k3/8/7K w - - 0 1";
    assert_ruling(ruling_on("outrun", FEN, "b8=Q"), RULING_SOLVED, "wins");
    assert_int_equal(ruling_on("queen", FEN, "b8=Q").kind, RULING_GOES_ON);
    assert_ruling(ruling_on("outrun", "8/1Pk5/K7/8/8/8/8/8 w - - 0 1", "b8=Q+"), RULING_THROWN,
                  "takes your queen");
}

TEST(a_draw_is_held_by_stalemate_a_capture_or_patience) {
    assert_ruling(ruling_on("straight-back", NULL, "Ke8 Kd6 Kd8 e7+ Ke8"),
                  RULING_SOLVED_AFTER_REPLY, "Stalemate");
    assert_ruling(ruling_on("square", NULL, "Kf4 b5 Ke5 b6 Kd6 b7 Kc7 Kg2 Kxb7"), RULING_SOLVED,
                  "nothing left");
    assert_ruling(ruling_on("rook-v-bishop", "5k2/R7/5K2/8/8/8/2b5/8 b - - 18 1", "Kg8"),
                  RULING_SOLVED_AFTER_REPLY, "getting nowhere");
    assert_ruling(
        ruling_on("corner", "7k/8/8/6K1/7P/8/8/8 b - - 0 1", "Kg8 Kf5 Kh8 Kg5 Kg8 Kf5 Kh8 Kg5 Kg8"),
        RULING_SOLVED, "three times");
}

TEST(repetition_and_the_fifty_moves_spoil_a_win) {
    assert_ruling(ruling_on("rook", NULL, "Ra3 Kd5 Rd3+ Ke5 Ra3 Kd5 Rd3+"), RULING_THROWN, "third");
    assert_ruling(ruling_on("rook", "8/8/8/4k3/8/3R4/3K4/8 w - - 98 50", "Ke3"), RULING_TOO_LATE,
                  "fifty");
    assert_ruling(ruling_on("rook", "8/8/8/4k3/8/3R4/3K4/8 w - - 84 50", "Ke3"), RULING_TOO_LATE,
                  "too far away");
    assert_ruling(ruling_on("rook", "7k/8/5K2/8/8/8/8/R7 w - - 97 50", "Kg6"), RULING_GOES_ON,
                  "1 move away");
    assert_ruling(ruling_on("rook", "4k3/8/4K3/8/8/8/8/R7 w - - 99 50", "Ra8#"), RULING_SOLVED,
                  "Checkmate");
}

TEST(a_move_is_not_blamed_for_an_earlier_one) {
    assert_ruling(ruling_on("opposition", NULL, "Kf5 Kf7 Ke5"), RULING_TOO_LATE, "earlier");
}

TEST(the_moves_to_mate_are_counted_down) {
    static const char *const IDS[] = {"two-rooks", "queen", "rook"};
    Random random = {5};
    for (int i = 0; i < 2 * COUNT_OF(IDS); i++) {
        const Position start = endgame_varied_position(drill(IDS[i / 2]), &random);
        Referee *referee = referee_create(drill(IDS[i / 2]), &start, "", NULL);
        Snapshot game;
        snapshot_init(&game, &start);
        Ruling rulings[20];
        int count = 0;
        for (;; count++) {
            assert_true(count < COUNT_OF(rulings));
            const Move move = referee_advise(referee, &game);
            rulings[count] = referee_judge(referee, &game, move);
            if (rulings[count].kind == RULING_SOLVED) {
                break;
            }
            snapshot_play(&game, move);
            snapshot_play(&game, line_first(&rulings[count].line));
        }
        for (int turn = 0; turn < count; turn++) {
            assert_contains(rulings[turn].words.text, phrase("mate is %d move", count - turn).text);
        }
        referee_destroy(referee);
    }
}

TEST(the_advice_with_two_rooks_is_the_ladder) {
    const Position start = endgame_position(drill("two-rooks"));
    Referee *referee = referee_create(drill("two-rooks"), &start, "", NULL);
    Snapshot game;
    snapshot_init(&game, &start);
    assert_int_equal(referee_advise(referee, &game), move_of(&start, "Rb5+"));
    referee_destroy(referee);
}

RUN_TESTS(CASE(the_advice_with_two_rooks_is_the_ladder), CASE(the_moves_to_mate_are_counted_down),
          CASE(the_drills_are_in_order_and_each_is_its_own),
          CASE(a_varied_position_has_the_same_goal), CASE(the_advice_plays_a_drill_to_its_end),
          CASE(a_wrong_move_is_given_its_reason), CASE(a_slow_win_is_still_a_win),
          CASE(a_promotion_ends_a_win_but_not_a_mate),
          CASE(a_draw_is_held_by_stalemate_a_capture_or_patience),
          CASE(repetition_and_the_fifty_moves_spoil_a_win),
          CASE(a_move_is_not_blamed_for_an_earlier_one))
