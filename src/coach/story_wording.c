// How a line wins material, for a player who reads notation.
#include "wording.h"

#include "rules/describe.h"
#include "rules/player_notation.h"

// TRANSLATORS: These are main clauses, which follow a colon.
static const char *const CLAUSES[IDEA_COUNT] = {
    [IDEA_FORK] = N_("{move} forks {first} and {second}"),
    [IDEA_DOUBLE_ATTACK] = N_("{move} leaves both {first} and {second} under attack"),
    [IDEA_CHECK_AND_ATTACK] = N_("{move} gives check and also attacks {second}"),
    [IDEA_MATE_AND_ATTACK] = N_("{move} threatens both mate and {second}"),
    [IDEA_PIN] = N_("{move} pins {first} to {second}"),
    [IDEA_ATTACK_ON_PINNED] = N_("{move} attacks {first}, which is pinned to {second}"),
    [IDEA_SAFE_FROM_PINNED] = N_("{move} works because {first} is pinned to {second}"),
    [IDEA_SKEWER] = N_("{move} skewers {first} and wins {second} behind it"),
    [IDEA_DISCOVERED_CHECK] = N_("{move} uncovers a check from {second}"),
    [IDEA_DISCOVERED_ATTACK] = N_("{move} uncovers an attack by {second} on {first}"),
    [IDEA_TRAP] = N_("{move} leaves {first} no safe square"),
    [IDEA_DEFENDER_TAKEN] = N_("{move} removes {first}, which guards {second}"),
    [IDEA_DEFENDER_LURED] = N_("{move} forces {first} away from guarding {second}"),
    [IDEA_OVERLOADED] = N_(
        "{move} shows that {first} is overloaded, as it cannot both take back and guard {second}"),
    [IDEA_IN_BETWEEN] = N_("{move} comes first, and {first} can still be taken afterwards"),
    [IDEA_PROMOTION] = N_("{first} promotes with {move}"),
    [IDEA_UNDEFENDED] = N_("{move} takes {first}, which is undefended"),
    [IDEA_EXCHANGE] = N_("{move} takes {first}, which is not defended well enough"),
    [IDEA_MATE_THREAT] = N_("{move} threatens mate on {square}, and stopping that costs material"),
    [IDEA_PREPARES_MATE] =
        N_("{move} threatens a mating attack with {threat}, and stopping that costs material"),
    [IDEA_PREPARES] = N_("{move} prepares {threat}, which would win {first}"),
    [IDEA_EXCHANGE_FIRST] = N_("{move} starts an exchange on {square}"),
    [IDEA_THREAT] = N_("{move} threatens {first}"),
    [IDEA_KING_HUNT] =
        N_("the sacrifice {move} drags the king out, and the checks that follow win back more"),
    [IDEA_KING_WALK] =
        N_("after {move}, the king cannot be kept from walking over to take {first}"),
    [IDEA_PASSED_PAWN] = N_("after {move}, a piece has to be given up to stop {first}"),
    [IDEA_PRESSURE] = N_("{move} adds to the attack on {first}"),
    [IDEA_ATTACK] = N_("{move} starts an attack on the king, and stopping mate costs material"),
    [IDEA_RECAPTURE] = N_("{move} takes back"),
    [IDEA_SACRIFICE] = N_("{move} is a sacrifice on {square}"),
    [IDEA_TRADE] = N_("{move} first trades off {first}"),
    [IDEA_CAPTURE] = N_("{move} takes {first}"),
    [IDEA_CHECK] = N_("{move} comes with check"),
    [IDEA_QUIET] = N_("it starts with {move}"),
};

static MessagePart part_ply(const char *name, const Proof *proof, int ply) {
    return voice_notation(name, &proof->positions[ply], proof->line.moves[ply]);
}

// The line's first plies: "12...Nxb4 13.Qf7#".
static Phrase numbered_moves(const Proof *proof, int plies) {
    Phrase text = {0};
    for (int ply = 0; ply < plies; ply++) {
        const Position *position = &proof->positions[ply];
        phrase_add(&text, "%s%s%s", ply > 0 ? " " : "",
                   ply == 0 || position->side == WHITE ? move_number_format(position).text : "",
                   san_label(position, proof->line.moves[ply]).text);
    }
    return text;
}

static Phrase with_lead_up(const Proof *proof, int ply, const Phrase *clause, int *named) {
    if (ply == 2) {
        const Phrase earlier = numbered_moves(proof, ply);
        *named += 2;
        // TRANSLATORS: {idea} is a main clause, such as "Bb5 pins the knight on c6 to the king".
        return say("after {earlier}, {idea}", part_phrase("earlier", &earlier),
                   part_phrase("idea", clause));
    }
    *named += 1;
    return say("it starts with {move}, and a few moves later {idea}", part_ply("move", proof, 0),
               part_phrase("idea", clause));
}

static Phrase with_payoff(Voice voice, const Proof *proof, const Story *story,
                          const Phrase *clause) {
    const int ply = story->payoff_ply;
    const Square square = move_victim_square(proof->line.moves[ply]);
    const bool is_same_piece =
        (story->idea == IDEA_THREAT || story->idea == IDEA_PRESSURE) &&
        proof_origin(proof, ply, square) == proof_origin(proof, story->ply, story->first);
    const bool is_next = ply == story->ply + 2;
    static const char *const TEXTS[2][2] = {
        {N_("{idea}, and later {move} takes {taken}"), N_("{idea}, and then {move} takes {taken}")},
        {N_("{idea}, and later {move} wins it"), N_("{idea}, and then {move} wins it")}};
    return say(
        TEXTS[is_same_piece][is_next], part_phrase("idea", clause), part_ply("move", proof, ply),
        voice_piece(voice_later(voice, proof, ply), "taken", &proof->positions[ply], square));
}

Phrase story_in_notation(Voice voice, const Proof *proof, const Story *story, int most,
                         int *named) {
    // Where the first capture is only a trade, it is the last one that counts.
    if (story->idea == IDEA_EXCHANGE && proof->line.length == MOVES_IN_A_CAUSE && proof->paid > 0 &&
        most >= MOVES_IN_A_CAUSE) {
        const Phrase line = numbered_moves(proof, proof->line.length);
        *named = proof->line.length;
        return say("the exchange on {square} goes {line}", part_square("square", story->first),
                   part_phrase("line", &line));
    }
    // The capture of something dearer needs no more words.
    const bool is_plain_profit = story->idea == IDEA_EXCHANGE && proof->line.length <= 2;
    const bool names_threat = story->idea == IDEA_PREPARES || story->idea == IDEA_PREPARES_MATE;
    const Position passed = position_with_turn(&proof->positions[1], proof->winner);
    const bool is_in_passing =
        story->ply == 0 && move_kind(proof->line.moves[0]) == MOVE_EN_PASSANT &&
        (story->idea == IDEA_CAPTURE || story->idea == IDEA_UNDEFENDED || is_plain_profit);
    Phrase clause = say(
        is_in_passing ? N_("{move} takes {first} en passant")
                      : CLAUSES[is_plain_profit ? IDEA_CAPTURE : story->idea],
        part_ply("move", proof, story->ply),
        names_threat ? voice_notation("threat", &passed, proof->threat) : part_text("threat", ""),
        story->first != SQUARE_NONE ? part_square("square", story->first) : part_text("square", ""),
        voice_piece(voice, "first", story->position, story->first),
        voice_piece(voice, "second", story->position, story->second));
    *named = 1 + names_threat;
    if (story->ply > 0) {
        clause = with_lead_up(proof, story->ply, &clause, named);
    }
    if (story->payoff_ply > 0 && *named < most) {
        *named += 1;
        return with_payoff(voice, proof, story, &clause);
    }
    const int ply = story->payoff_ply;
    if (ply > 0 && story->idea != IDEA_THREAT && story->idea != IDEA_PRESSURE) {
        return say("{idea}, and in the end {taken} falls", part_phrase("idea", &clause),
                   voice_piece(voice_later(voice, proof, ply), "taken", &proof->positions[ply],
                               move_victim_square(proof->line.moves[ply])));
    }
    return clause;
}
