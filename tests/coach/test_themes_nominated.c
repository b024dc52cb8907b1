// What is suspected of a move in an opening or a middlegame. Nothing is searched: the lines are
// given, and need only be legal.
#include "../../src/coach/themes/study.h"
#include "support.h"

enum { START, REAL_LINE, BEST_LINE, REASON, MENDING, TEXT };
enum { SMALL_LOSS = 70, RANDOM_STUDIES = 3000 };

static Inquiry inquiry_of(const Position *before, const Line *real, const Line *best) {
    Inquiry inquiry = {.played = real->moves[0],
                       .best = {0, *best},
                       .reply = {SMALL_LOSS, {.length = real->length - 1}},
                       .audience = {.rating = USUAL_RATING, .is_yours = true}};
    snapshot_init(&inquiry.snapshot, before);
    memcpy(inquiry.reply.line.moves, real->moves + 1, (size_t)(real->length - 1) * sizeof(Move));
    return inquiry;
}

// The start is a FEN, or moves from the usual position.
static Inquiry inquiry_from_text(const char *start, const char *real, const char *best) {
    const Position before =
        strchr(start, '/') != NULL ? position_of(start) : snapshot_of(START_FEN, start).position;
    const Line real_line = line_of(&before, real);
    const Line best_line = line_of(&before, best);
    return inquiry_of(&before, &real_line, &best_line);
}

static Suspects suspects_of(const Inquiry *inquiry) {
    Suspects suspects = {0};
    Study study;
    if (study_begin(&study, inquiry, &suspects)) {
        development_nominate(&study);
        king_safety_nominate(&study);
        activity_nominate(&study);
        structure_nominate(&study);
    }
    return suspects;
}

// "2 -g5 Nf3 turn": the plies of the line, and what the mended board has instead.
static Phrase mending_of(const Suspect *suspect) {
    Phrase mending = {0};
    phrase_add(&mending, "%d", suspect->line.length);
    for (Square square = 0; square < 64; square++) {
        const Piece piece = suspect->without.board[square];
        if (piece != suspect->with.board[square]) {
            phrase_add(&mending, " %c%s", piece == PIECE_NONE ? '-' : piece_letter(piece),
                       square_name(square));
        }
    }
    if (suspect->with.side != suspect->without.side) {
        phrase_add(&mending, " turn");
    }
    if (suspect->with.castling_rooks != suspect->without.castling_rooks) {
        phrase_add(&mending, " rights");
    }
    return mending;
}

// With the reason "not", no suspect has the words of the text.
static void check_case(char **fields) {
    const Inquiry inquiry = inquiry_from_text(fields[START], fields[REAL_LINE], fields[BEST_LINE]);
    Suspects suspects = suspects_of(&inquiry);
    const bool is_wanted = strcmp(fields[REASON], "not") != 0;
    bool is_found = false;
    for (int i = 0; i < suspects.count; i++) {
        const Suspect *suspect = &suspects.items[i];
        const Phrase text = message_join(suspect->cause, suspect->remedy);
        if (is_wanted) {
            is_found |= strcmp(text.text, fields[TEXT]) == 0 &&
                        strcmp(motif_name(suspect->motif), fields[REASON]) == 0 &&
                        strcmp(mending_of(suspect).text, fields[MENDING]) == 0;
        } else {
            is_found |= strstr(text.text, fields[TEXT]) != NULL;
        }
    }
    for (int i = 0; is_found != is_wanted && i < suspects.count; i++) {
        const Suspect *suspect = &suspects.items[i];
        print_message("%s\t%s\t%s\n", motif_name(suspect->motif), mending_of(suspect).text,
                      message_join(suspect->cause, suspect->remedy).text);
    }
    ARRAY_FREE(suspects);
    if (is_found != is_wanted) {
        fail_msg("%s, then %s: %s", fields[START], fields[REAL_LINE], fields[TEXT]);
    }
}

TEST(each_feature_is_suspected_only_where_it_is_on_the_board) {
    for_each_case("themes.tsv", check_case);
}

static int count_suspects(Inquiry inquiry, Score best, Score played) {
    inquiry.best.score = best;
    inquiry.reply.score = -played;
    Suspects suspects = suspects_of(&inquiry);
    const int count = suspects.count;
    ARRAY_FREE(suspects);
    return count;
}

TEST(nothing_is_suspected_in_a_decided_game) {
    const Inquiry slow = inquiry_from_text("e4 e5", "a3 d6", "Nf3 Nc6");
    assert_true(count_suspects(slow, -449, -520) > 0);
    assert_int_equal(count_suspects(slow, -450, -520), 0);
    assert_true(count_suspects(slow, 520, 449) > 0);
    assert_int_equal(count_suspects(slow, 520, 450), 0);
}

TEST(only_the_kings_safety_explains_a_great_loss) {
    const Inquiry slow = inquiry_from_text("e4 e5", "a3 d6", "Nf3 Nc6");
    const Inquiry king = inquiry_from_text("e4 e5", "Ke2 Nf6", "d3 Nc6");
    assert_true(count_suspects(slow, 0, -240) > 0);
    assert_int_equal(count_suspects(slow, 0, -270), 0);
    assert_true(count_suspects(king, 0, -270) > 0);
}

TEST(a_slight_point_explains_only_a_slight_loss) {
    const Inquiry rook = inquiry_from_text("e4 e5 Nf3 Nc6 Nc3 Nf6", "Rb1 d6", "Be2 d6");
    assert_true(count_suspects(rook, 0, -120) > 0);
    assert_int_equal(count_suspects(rook, 0, -150), 0);
}

TEST(the_pieces_are_yours_only_if_the_move_is) {
    Inquiry inquiry = inquiry_from_text("e4 e5", "a3 d6", "Nf3 Nc6");
    inquiry.audience.is_yours = false;
    Suspects suspects = suspects_of(&inquiry);
    assert_contains(suspects.items[0].cause.text, "while the knight on g1 is");
    assert_int_equal(suspects.items[0].cause.marks, bitboard_of(square_of("g1")));
    assert_true(suspects.items[0].is_missed);
    ARRAY_FREE(suspects);
}

static Line random_line(Position position, int plies, Random *random) {
    Line line = {0};
    while (line.length < plies) {
        const Move move = random_legal_move(&position, random);
        if (move == MOVE_NONE) {
            break;
        }
        line.moves[line.length++] = move;
        position = position_after(&position, move);
    }
    return line;
}

static void check_sound(const Inquiry *inquiry, const Suspect *suspect) {
    assert_in_range(suspect->weight, 1, 100);
    assert_true(suspect->cause.text[0] != '\0');
    assert_null(strchr(suspect->cause.text, '{'));
    assert_in_range(suspect->line.length, 0, inquiry->reply.line.length);
    assert_memory_equal(suspect->line.moves, inquiry->reply.line.moves,
                        (size_t)suspect->line.length * sizeof(Move));
    assert_int_equal(suspect->with.checkers, suspect->without.checkers);
}

TEST(any_lines_give_sound_suspects) {
    Random random = random_from_pair(1, 2);
    int seen = 0;
    for (int i = 0; i < RANDOM_STUDIES; i++) {
        Position before = position_start();
        const Line opening = random_line(before, i % LINE_MAX_PLIES, &random);
        for (int ply = 0; ply < opening.length; ply++) {
            before = position_after(&before, opening.moves[ply]);
        }
        const Line real = random_line(before, 1 + i % 9, &random);
        const Line best = random_line(before, i % 11, &random);
        if (real.length == 0) {
            continue;
        }
        const Inquiry inquiry = inquiry_of(&before, &real, &best);
        Suspects suspects = suspects_of(&inquiry);
        for (int k = 0; k < suspects.count; k++) {
            check_sound(&inquiry, &suspects.items[k]);
        }
        seen += suspects.count;
        ARRAY_FREE(suspects);
    }
    assert_true(seen > RANDOM_STUDIES / 10);
}

RUN_TESTS(CASE(each_feature_is_suspected_only_where_it_is_on_the_board),
          CASE(nothing_is_suspected_in_a_decided_game),
          CASE(only_the_kings_safety_explains_a_great_loss),
          CASE(a_slight_point_explains_only_a_slight_loss),
          CASE(the_pieces_are_yours_only_if_the_move_is), CASE(any_lines_give_sound_suspects))
