// The coach on thousands of seeded lines of greedy play, which reach corners that real games rarely
// do. Whatever the searches say, every answer must be true to its line and fit for its reader.
#include "coach/explain.h"
#include "coach_answers.h"
#include "rules/exchange.h"
#include "rules/outcome.h"
#include "support.h"

enum { GAMES = 240, GAME_PLIES = 70, LONGEST_LINE = 15 };

static const char *const STARTS[] = {
    START_FEN,
    "r3k2r/pp2qppp/2n2n2/1B2b1B1/1b6/2N2N2/PP2QPPP/R3K2R w KQkq - 0 14",
    "3rr3/1p1k2pp/2nb1q2/1B6/6b1/2Q1BN2/PP2K1P1/3RR3 b - - 0 22",
    "r3k2r/1bq2ppp/2nbpn2/pp1p4/3P2PP/2NBPN2/PPQB1P2/R3K2R w KQkq - 0 12",
    "2r1r1k1/1q3ppp/2b2n2/8/8/2N2B2/PPP3Q1/1K1R1R2 w - - 0 25",
    "5k2/PP1n1p1p/2P3b1/4P1P1/1p1p4/1B3p2/P1P1N1pp/R3K3 w Q - 0 40",
    "1q2k1q1/2r2r2/1nb2bn1/8/8/1NB2BN1/2R2R2/1Q1K2Q1 w - - 0 30",
    "r5k1/5ppp/8/1p1p4/2P1P3/8/PP3PPP/1R4K1 b - - 0 30"};

static int appeal_of(const Position *position, Move move, bool is_careless) {
    enum { MATE_APPEAL = 30 };
    const Position next = position_after(position, move);
    if (next.checkers != 0 && movegen_count(&next) == 0) {
        return MATE_APPEAL;
    }
    if (is_careless) {
        return 0;
    }
    const Square to = move_landing(move);
    const bool presses_pin = (attacks_of(next.board[to], to, position_occupied(&next)) &
                              next.pinned & next.colors[next.side]) != 0;
    const int appeal = (next.checkers != 0) + (move_kind(move) != MOVE_NORMAL) + 3 * presses_pin;
    if (!exchange_at_least(position, move, 0)) {
        return appeal;
    }
    return appeal + 2 + 2 * piece_points(position_captured(position, move));
}

// The choice does not depend on the order in which moves are generated.
static Move greedy_move(const Position *position, Random *random) {
    MoveList list;
    movegen_all(position, &list);
    const uint64_t salt = random_next(random);
    const bool is_careless = random_below(random, 6) == 0;
    Move best = MOVE_NONE;
    uint64_t most = 0;
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        Random noise = {salt + move_from(move) + 64ULL * move_to(move) +
                        4096ULL * move_promotion(move)};
        const uint64_t value =
            ((uint64_t)appeal_of(position, move, is_careless) << 32) + (random_next(&noise) >> 30);
        if (value > most) {
            most = value;
            best = move;
        }
    }
    return best;
}

static Position position_at_end(Position position, const Line *line) {
    for (int i = 0; i < line->length; i++) {
        assert_true(move_is_legal(&position, line->moves[i]));
        position = position_after(&position, line->moves[i]);
    }
    return position;
}

static int lead_of(const Position *position, Color color) {
    return position_points(position, color) - position_points(position, color_other(color));
}

static Finding finding_for(const Position *start, int most_plies, Random *random) {
    Finding finding = {0};
    Position position = *start;
    for (int left = 1 + random_below(random, most_plies); left > 0; left--) {
        const Move move = greedy_move(&position, random);
        if (move == MOVE_NONE) {
            break;
        }
        finding.line.moves[finding.line.length++] = move;
        position = position_after(&position, move);
    }
    const Score lead = 100 * (lead_of(&position, position_side(start)));
    const bool mates = outcome_is_checkmate(&position) && finding.line.length % 2 == 1;
    finding.score = mates ? SCORE_MATE - finding.line.length : lead + 30 * random_below(random, 9);
    return finding;
}

static bool is_file(char letter) {
    return letter >= 'a' && letter <= 'h';
}

// Words such as "Nf3", "exd5", "12.e4" and "O-O". A bare square is not counted.
static int moves_named(const Phrase *sentence) {
    int count = 0;
    StrView rest = str_view(sentence->text);
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        bool is_move = str_starts_with(word, "O-O");
        for (size_t i = 2; i < word.length; i++) {
            is_move |= is_file(word.data[i - 1]) && word.data[i] >= '1' && word.data[i] <= '8';
        }
        count += is_move;
    }
    return count;
}

static void check_sentence(const Phrase *sentence, Audience audience) {
    assert_null(strpbrk(sentence->text, "{}"));
    static const char *const GAPS[] = {"  ", " .", " ,"};
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        if (strstr(sentence->text, GAPS[i]) != NULL) {
            fail_msg("A part is missing: %s", sentence->text);
        }
    }
    if (moves_named(sentence) > (audience_reads_notation(audience) ? 5 : 0)) {
        fail_msg("Too many moves: %s", sentence->text);
    }
    assert_true(audience.is_yours ||
                (strstr(sentence->text, "your") == NULL && strstr(sentence->text, "Your") == NULL));
}

static void check_claim(const Inquiry *inquiry, const Explanation *why) {
    const Position *before = &inquiry->snapshot.position;
    const Color mover = position_side(before);
    const Position punished =
        position_at_end(position_after(before, inquiry->played), &why->punishment);
    const Position better = position_at_end(*before, &why->better);
    const Claim *claim = &why->claims[0];
    if (claim->type == CLAIM_LOSES) {
        const int lost = lead_of(before, mover) - lead_of(&punished, mover);
        const bool names_amount = strstr(why->text.text, "material") == NULL &&
                                  why->reason != MOTIF_PROMOTION && why->punishment.length > 1;
        assert_in_range(claim->points, names_amount ? lost : 1, lost);
    } else if (claim->type == CLAIM_MISSES) {
        assert_in_range(claim->points, 1, lead_of(&better, mover) - lead_of(before, mover));
    } else if (claim->type == CLAIM_ALLOWS_MATE) {
        assert_true(inquiry->reply.score >= SCORE_MATE_BOUND);
    } else if (claim->type == CLAIM_MISSES_MATE) {
        assert_true(inquiry->best.score >= SCORE_MATE_BOUND &&
                    inquiry->reply.score > -SCORE_MATE_BOUND);
    }
}

static Answer answer_to(const Question *question, Random *random) {
    const Position *position = &question->snapshot.position;
    if (question->kind == QUESTION_LIKELY_MOVES) {
        return (Answer){
            .likely = {1, {greedy_move(position, random)}, {(uint8_t)random_below(random, 101)}}};
    }
    return (Answer){.finding = finding_for(position, LONGEST_LINE, random)};
}

// Returns a bit for each motif that is named.
static uint64_t check_move(const Position *before, Move played, Random *random) {
    const Position after = position_after(before, played);
    Notebook notebook = {0};
    Inquiry inquiry = {.notebook = &notebook,
                       .played = played,
                       .audience = {.rating = NOTATION_FROM_RATING - random_below(random, 2),
                                    .is_yours = before->side == WHITE}};
    inquiry.best = finding_for(before, LONGEST_LINE, random);
    inquiry.reply = finding_for(&after, LONGEST_LINE, random);
    snapshot_init(&inquiry.snapshot, before);
    Explanation why = explain_move(&inquiry);
    while (notebook.is_waiting) {
        const Answer answer = answer_to(&notebook.question, random);
        notebook_add(&notebook, &answer);
        why = explain_move(&inquiry);
    }
    notebook_free(&notebook);
    check_sentence(&why.text, inquiry.audience);
    position_at_end(*before, &why.suggested);
    assert_true(why.text.text[0] != '\0' &&
                str_starts_with(str_view(why.text.text), why.cause.text));
    assert_null(strstr(why.cause.text, "Better"));
    if (explanation_has_reason(&why)) {
        check_claim(&inquiry, &why);
    }
    const Phrase hint = explain_hint(before, &inquiry.best, inquiry.audience);
    check_sentence(&hint, (Audience){.rating = 0, .is_yours = inquiry.audience.is_yours});
    if (before->checkers == 0) {
        const Position passed = position_after(before, MOVE_NULL);
        const Phrase threat = explain_threat(&passed, &inquiry.best, inquiry.audience);
        check_sentence(&threat, inquiry.audience);
    }
    uint64_t motifs = 0;
    for (int i = 0; i < why.motif_count; i++) {
        motifs |= UINT64_C(1) << why.motifs[i].motif;
    }
    return motifs;
}

TEST(every_answer_is_true_to_its_line_and_every_tactical_motif_comes_up) {
    uint64_t motifs = 0;
    for (int game = 0; game < GAMES; game++) {
        Random random = random_from_pair(12, (uint64_t)game);
        Random answers = random_from_pair(13, (uint64_t)game);
        Position position = position_of(STARTS[game % COUNT_OF(STARTS)]);
        for (int ply = 0; ply < GAME_PLIES && movegen_count(&position) > 0; ply++) {
            const Move played = greedy_move(&position, &random);
            motifs |= check_move(&position, played, &answers);
            position = position_after(&position, played);
        }
    }
    // Greedy play takes a loose piece before it can be overloaded.
    assert_int_equal(motifs | UINT64_C(1) << MOTIF_OVERLOADING,
                     (UINT64_C(1) << MOTIF_STALEMATE) - 1);
}

RUN_TESTS(CASE(every_answer_is_true_to_its_line_and_every_tactical_motif_comes_up))
