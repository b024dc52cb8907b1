// How a line wins material, as one main clause that follows a colon.
#include "wording.h"

#include "rules/describe.h"
#include "rules/notation.h"
#include "story.h"

#include <assert.h>

typedef struct {
    const char *at_once; // The telling move is the line's first.
    const char *later;
} Clause;

static const Clause CLAUSES[IDEA_COUNT] = {
    [IDEA_FORK] = {N_("{move} forks {first} and {second}"),
                   N_("after {earlier}, {move} forks {first} and {second}")},
    [IDEA_PIN] = {N_("{move} pins {first} to {second}"),
                  N_("after {earlier}, {move} pins {first} to {second}")},
    [IDEA_ATTACK_ON_PINNED] =
        {N_("{move} attacks {first}, which is pinned to {second}"),
         N_("after {earlier}, {move} attacks {first}, which is pinned to {second}")},
    [IDEA_SAFE_FROM_PINNED] =
        {N_("{move} cannot be taken by {first}, which is pinned to {second}"),
         N_("after {earlier}, {move} cannot be taken by {first}, which is pinned to {second}")},
    [IDEA_SKEWER] = {N_("{move} skewers {first} and wins {second} behind it"),
                     N_("after {earlier}, {move} skewers {first} and wins {second} behind it")},
    [IDEA_DISCOVERED_CHECK] = {N_("{move} uncovers a check from {second}"),
                               N_("after {earlier}, {move} uncovers a check from {second}")},
    [IDEA_DISCOVERED_ATTACK] =
        {N_("{move} uncovers an attack by {second} on {first}"),
         N_("after {earlier}, {move} uncovers an attack by {second} on {first}")},
    [IDEA_TRAP] = {N_("{move} leaves {first} no safe square"),
                   N_("after {earlier}, {move} leaves {first} no safe square")},
    [IDEA_DEFENDER_TAKEN] = {N_("{move} removes {first}, which guards {second}"),
                             N_("after {earlier}, {move} removes {first}, which guards {second}")},
    [IDEA_DEFENDER_LURED] =
        {N_("{move} draws away {first}, which guards {second}"),
         N_("after {earlier}, {move} draws away {first}, which guards {second}")},
    [IDEA_UNDEFENDED] = {N_("{move} takes {first}, which is undefended")},
    [IDEA_EXCHANGE] = {N_("the exchange on {square} goes {line}")},
    [IDEA_THREAT] = {N_("{move} threatens {first}, and the line goes on {rest}")},
    [IDEA_CAPTURE] = {N_("{move} takes {first}")},
    [IDEA_NONE] = {N_("the line is {line}")},
};

static const Clause CAPTURING_CLAUSES[IDEA_COUNT] = {
    [IDEA_PIN] = {N_("{move} takes {taken} and pins {first} to {second}"),
                  N_("after {earlier}, {move} takes {taken} and pins {first} to {second}")},
    [IDEA_ATTACK_ON_PINNED] =
        {N_("{move} takes {taken} and attacks {first}, which is pinned to {second}"),
         N_("after {earlier}, {move} takes {taken} and attacks {first}, which is pinned to "
            "{second}")},
    [IDEA_SAFE_FROM_PINNED] =
        {N_("{move} takes {taken} and cannot be taken by {first}, which is pinned to {second}"),
         N_("after {earlier}, {move} takes {taken} and cannot be taken by {first}, which is pinned "
            "to {second}")},
    [IDEA_DISCOVERED_CHECK] =
        {N_("{move} takes {taken} and uncovers a check from {second}"),
         N_("after {earlier}, {move} takes {taken} and uncovers a check from {second}")},
    [IDEA_DISCOVERED_ATTACK] =
        {N_("{move} takes {taken} and uncovers an attack by {second} on {first}"),
         N_("after {earlier}, {move} takes {taken} and uncovers an attack by {second} on {first}")},
};

static const Clause PROMOTING_CLAUSES[KING] = {
    [KNIGHT] = {N_("{move} makes a new knight"), N_("after {earlier}, {move} makes a new knight")},
    [BISHOP] = {N_("{move} makes a new bishop"), N_("after {earlier}, {move} makes a new bishop")},
    [ROOK] = {N_("{move} makes a new rook"), N_("after {earlier}, {move} makes a new rook")},
    [QUEEN] = {N_("{move} makes a new queen"), N_("after {earlier}, {move} makes a new queen")},
};

static MoveText san_at(const Proof *proof, int ply) {
    return san_format(&proof->positions[ply], proof->line.moves[ply]);
}

Phrase wording_moves(const Proof *proof, int first, int end) {
    Phrase text = {0};
    for (int ply = first; ply < end; ply++) {
        const Position *position = &proof->positions[ply];
        phrase_add(&text, "%s%s%s", ply > first ? " " : "",
                   ply == first || position->side == WHITE ? move_number_format(position).text : "",
                   san_at(proof, ply).text);
    }
    return text;
}

static const char *clause_for(const Story *story) {
    const Clause *clause = &CLAUSES[story->idea];
    if (story->idea == IDEA_PROMOTION) {
        clause = &PROMOTING_CLAUSES[position_type_at(story->position, story->first)];
    } else if (story->taken != TYPE_NONE) {
        clause = &CAPTURING_CLAUSES[story->idea];
    }
    const char *text = story->ply == 0 ? clause->at_once : clause->later;
    assert(text != NULL);
    return text;
}

// There is only one king to mean, so it goes without its square.
static MessagePart part_named(const char *name, const Position *position, Square square) {
    if (square == SQUARE_NONE || position->board[square] == PIECE_NONE) {
        return part_text(name, "");
    }
    if (position_type_at(position, square) == KING) {
        return part_piece_type(name, NAMING_THE, KING);
    }
    return part_piece(name, NAMING_THE, position, square);
}

Phrase wording_story(const Proof *proof, const Sightings *seen) {
    const Story story = story_of(proof, seen);
    const MoveText move = san_at(proof, story.ply);
    const Phrase earlier = wording_moves(proof, 0, story.ply);
    const Phrase line = wording_moves(proof, 0, proof->line.length);
    const Phrase rest = wording_moves(proof, 1, proof->line.length);
    const MessagePart taken = story.taken != TYPE_NONE
                                  ? part_piece_type("taken", NAMING_THE, story.taken)
                                  : part_text("taken", "");
    const Phrase clause = say(clause_for(&story), part_text("move", move.text), taken,
                              part_named("first", story.position, story.first),
                              part_named("second", story.position, story.second),
                              part_square("square", move_landing(proof->line.moves[story.ply])),
                              part_phrase("earlier", &earlier), part_phrase("line", &line),
                              part_phrase("rest", &rest));
    if (story.payoff_ply == 0) {
        return clause;
    }
    // TRANSLATORS: {idea} is a main clause, such as "Bb5 pins the knight on c6 to the king".
    return say("{idea}, and {move} follows", part_phrase("idea", &clause),
               part_text("move", san_at(proof, story.payoff_ply).text));
}
