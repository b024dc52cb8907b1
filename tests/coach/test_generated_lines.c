// The coach on thousands of seeded lines of greedy play, which reach corners that real games rarely
// do. Every answer must be true to its line. The tallies are the coach's own, like the engine's
// bench count: a refactor keeps them, and a changed rule is to be judged, and then recorded.
#include "coach/explain.h"
#include "coach_answers.h"
#include "rules/exchange.h"
#include "support.h"

enum { GAMES = 800, GAME_PLIES = 70, LONGEST_LINE = 15 };

static const char *const STARTS[] = {
    START_FEN,
    "r3k2r/pp2qppp/2n2n2/1B2b1B1/1b6/2N2N2/PP2QPPP/R3K2R w KQkq - 0 14",
    "3rr3/1p1k2pp/2nb1q2/1B6/6b1/2Q1BN2/PP2K1P1/3RR3 b - - 0 22",
    "r3k2r/1bq2ppp/2nbpn2/pp1p4/3P2PP/2NBPN2/PPQB1P2/R3K2R w KQkq - 0 12",
    "2r1r1k1/1q3ppp/2b2n2/8/8/2N2B2/PPP3Q1/1K1R1R2 w - - 0 25",
    "5k2/PP1n1p1p/2P3b1/4P1P1/1p1p4/1B3p2/P1P1N1pp/R3K3 w Q - 0 40",
    "1q2k1q1/2r2r2/1nb2bn1/8/8/1NB2BN1/2R2R2/1Q1K2Q1 w - - 0 30",
    "r5k1/5ppp/8/1p1p4/2P1P3/8/PP3PPP/1R4K1 b - - 0 30"};

// Key words that tell the sentences apart.
static const struct {
    const char *word;
    int count;
} WORDS[] = {
    {"forks", 315},      {"pins", 131},          {"attacks", 5},       {"cannot be taken", 166},
    {"skewers", 215},    {"a check", 104},       {"an attack", 172},   {"no safe square", 71},
    {"removes", 155},    {"draws away", 65},     {"undefended", 4510}, {"exchange", 252},
    {"goes on", 512},    {"follows", 993},       {"after", 1291},      {"takes the", 6064},
    {"new knight", 127}, {"new bishop", 134},    {"new rook", 269},    {"new queen", 369},
    {"back-rank", 121},  {"starting with", 214}, {"but allows", 42},   {"allows a forced", 6412},
    {"slip", 4574},      {"stalemate", 4},       {"loses", 4336},      {"misses", 4364},
    {"material", 1065},  {" for ", 2050},        {"your", 12110},      {"White", 8487},
    {"Black", 8448},     {"two pawns", 171},     {"two knights", 33},  {"two bishops", 22},
    {"two rooks", 154},  {"two queens", 46},     {"three", 70},        {"the queen", 2352},
    {"a rook", 3482},    {"a pawn", 5192},       {" and ", 3131},      {"back allows", 98},
    {"back fails", 30},  {"take with", 453},     {"which takes", 645}};

typedef struct {
    int words[COUNT_OF(WORDS)];
    int motifs[MOTIF_COUNT];
    uint64_t proofs;
    uint64_t sightings;
    uint64_t explanations;
    uint64_t sentences;
} Tally;

static void mix(uint64_t *sum, int64_t value) {
    *sum = random_from_pair(*sum, (uint64_t)value).state;
}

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

// Its score lies on either side of a limit at which the coach stops believing the line.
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
    const Score least = 100 * int_min(lead_of(start, position_side(start)), 0) - 49;
    const Score scores[] = {least,
                            least,
                            least - 1,
                            SCORE_MATE_BOUND,
                            SCORE_MATE_BOUND,
                            SCORE_MATE_BOUND - 1,
                            -SCORE_MATE_BOUND,
                            300};
    finding.score = scores[random_below(random, COUNT_OF(scores))];
    return finding;
}

// Of the text itself, only the key words and the moves, squares and numbers count.
static void tally_sentence(Tally *tally, const Phrase *sentence) {
    assert_null(strpbrk(sentence->text, "{}"));
    assert_null(strstr(sentence->text, "  "));
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        tally->words[i] += strstr(sentence->text, WORDS[i].word) != NULL;
    }
    mix(&tally->sentences, (int64_t)sentence->marks);
    StrView rest = str_view(sentence->text);
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        const size_t before_digit = strcspn(word.data, "0123456789");
        for (size_t i = 0; before_digit < word.length && i < word.length; i++) {
            mix(&tally->sentences, word.data[i]);
        }
    }
}

static void tally_proof(Tally *tally, const Position *before, Move previous, const Line *line) {
    Proof proof;
    proof_replay(&proof, before, previous, line);
    const Position *end = &proof.positions[proof.line.length];
    if (proof.mates) {
        assert_true(end->checkers != 0 && movegen_count(end) == 0 && end->side != proof.winner);
    } else if (proof.gain > 0) {
        assert_int_equal(proof.gain, lead_of(end, proof.winner) - lead_of(before, proof.winner));
    }
    const Move recapture = proof_tempting_recapture(&proof);
    const int facts[] = {proof.gain, proof.line.length, proof.paid, proof.mates,
                         recapture != MOVE_NONE};
    for (int i = 0; i < COUNT_OF(facts); i++) {
        mix(&tally->proofs, facts[i]);
    }
    const Sightings seen = motifs_find(&proof);
    assert_int_equal(seen.count > 0, proof_wins(&proof));
    for (int i = 0; i < seen.count; i++) {
        const Sighting *sighting = &seen.items[i];
        assert_true(sighting->ply % 2 == 0 && sighting->ply < proof.line.length);
        tally->motifs[sighting->motif]++;
        mix(&tally->sightings, sighting->motif);
        mix(&tally->sightings, sighting->ply);
        mix(&tally->sightings, sighting->first);
        mix(&tally->sightings, sighting->second);
    }
}

static void tally_explanation(Tally *tally, const Position *before, Move played,
                              const Explanation *why) {
    position_at_end(*before, &why->better);
    position_at_end(position_after(before, played), &why->punishment);
    assert_true(str_starts_with(str_view(why->text.text), why->cause.text));
    assert_int_equal(why->cause.text[0] == '\0', why->is_mainly_missed);
    const int facts[] = {why->better.length, why->punishment.length, why->is_mainly_missed};
    for (int i = 0; i < COUNT_OF(facts); i++) {
        mix(&tally->explanations, facts[i]);
    }
    for (int i = 0; i < why->motif_count; i++) {
        mix(&tally->explanations, 2 * why->motifs[i].motif + why->motifs[i].is_missed);
    }
    tally_sentence(tally, &why->text);
}

static void tally_move(Tally *tally, const Position *before, Move played, Random *random) {
    const Position after = position_after(before, played);
    const Finding best = finding_for(before, LONGEST_LINE, random);
    const Finding reply = finding_for(&after, LONGEST_LINE, random);
    const bool is_yours = random_below(random, 2) == 0;
    tally_proof(tally, before, MOVE_NONE, &best.line);
    tally_proof(tally, before, played, &reply.line);
    const Explanation why =
        explain_scripted(before, played, best, reply, (Audience){USUAL_RATING, is_yours});
    tally_explanation(tally, before, played, &why);
    if (before->checkers == 0) {
        const Position passed = position_after(before, MOVE_NULL);
        const Phrase threat = explain_threat(&passed, &best, (Audience){USUAL_RATING, true});
        tally_sentence(tally, &threat);
    }
}

static Tally tally_games(void) {
    Tally tally = {0};
    for (int game = 0; game < GAMES; game++) {
        Random random = random_from_pair(12, (uint64_t)game);
        Position position = position_of(STARTS[game % COUNT_OF(STARTS)]);
        for (int ply = 0; ply < GAME_PLIES && movegen_count(&position) > 0; ply++) {
            const Move played = greedy_move(&position, &random);
            tally_move(&tally, &position, played, &random);
            position = position_after(&position, played);
        }
    }
    return tally;
}

static bool is_as_recorded(const char *name, int64_t found, int64_t recorded) {
    if (found != recorded) {
        print_error("\"%s\": %lld, not %lld\n", name, (long long)found, (long long)recorded);
    }
    return found == recorded;
}

TEST(every_answer_is_true_to_its_line_and_the_tallies_are_as_recorded) {
    static const int MOTIFS[MOTIF_COUNT] = {2833, 455, 5414, 504, 584,  348,  601,
                                            114,  577, 1735, 457, 2332, 10762};
    const Tally tally = tally_games();
    bool is_same = true;
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        is_same &= is_as_recorded(motif_label(motif), tally.motifs[motif], MOTIFS[motif]);
    }
    is_same &= is_as_recorded("proofs", (uint32_t)tally.proofs, 3257830356);
    is_same &= is_as_recorded("sightings", (uint32_t)tally.sightings, 1396561529);
    assert_true(is_same);
}

RUN_TESTS(CASE(every_answer_is_true_to_its_line_and_the_tallies_are_as_recorded))
