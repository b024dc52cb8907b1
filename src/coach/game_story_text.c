// The words of a game's story. They name no moves, so they suit a reader of any rating.
#include "coach/game_story.h"

#include "motif_family.h"
#include "rules/describe.h"

#include <math.h>

// A name longer than this many bytes gives way to the colour.
enum { LONGEST_NAME = 30 };

typedef struct {
    const Review *review;
    const Beat *beat;
    bool is_you;
    MessagePart player;
    int number; // Of the beat's move.
} Telling;

// Of "Surname, First name", the surname.
static MessagePart player_of(const Game *game, Color color) {
    StrView tag = str_view(game != NULL ? game_tag(game, color_name(color)) : "");
    const StrView name = str_trim(str_next_field(&tag, ','));
    const bool is_name = name.length > 1 && name.length <= LONGEST_NAME &&
                         !str_equals(name, "You") && !str_equals(name, color_name(color));
    if (!is_name) {
        return part_color("player", color);
    }
    MessagePart player = part_quote("player", name);
    player.is_name = true;
    return player;
}

static Phrase tell_with(const Telling *telling, const char *of_you, const char *of_player,
                        MessagePart part) {
    return say(telling->is_you ? of_you : of_player, telling->player,
               part_number("number", telling->number), part);
}

static Phrase tell(const Telling *telling, const char *of_you, const char *of_player) {
    return tell_with(telling, of_you, of_player, (MessagePart){0});
}

static MessagePart part_idea(const char *noun) {
    return (MessagePart){.name = "idea", .text = noun, .is_noun = true};
}

// What a player allows or misses.
static const char *const TACTICS[MOTIF_COUNT] = {
    [MOTIF_MATE] = NOUN("a checkmate"),
    [MOTIF_BACK_RANK_MATE] = NOUN("a back-rank mate"),
    [MOTIF_FORK] = NOUN("a fork"),
    [MOTIF_PIN] = NOUN("a tactic with a pin"),
    [MOTIF_SKEWER] = NOUN("a skewer"),
    [MOTIF_DISCOVERED_ATTACK] = NOUN("a discovered attack"),
    [MOTIF_TRAPPED_PIECE] = NOUN("a trap for a piece"),
    [MOTIF_REMOVED_DEFENDER] = NOUN("the removal of a defender"),
    [MOTIF_PROMOTION] = NOUN("a promotion"),
    [MOTIF_DOUBLE_ATTACK] = NOUN("a double attack"),
    [MOTIF_OVERLOADING] = NOUN("a tactic against an overloaded defender"),
    [MOTIF_DEFLECTION] = NOUN("a deflection"),
    [MOTIF_IN_BETWEEN_MOVE] = NOUN("an in-between move"),
    [MOTIF_STALEMATE] = NOUN("a stalemate"),
    [MOTIF_PERPETUAL_CHECK] = NOUN("a perpetual check"),
    [MOTIF_DRAW] = NOUN("a draw")};

// What a player misjudges.
static const char *const THEMES[MOTIF_COUNT] = {
    [MOTIF_UNSOUND_SACRIFICE] = NOUN("a sacrifice"),
    [MOTIF_DEVELOPMENT] = NOUN("the development of the pieces"),
    [MOTIF_TEMPO] = NOUN("the value of a tempo"),
    [MOTIF_CENTRE] = NOUN("the centre"),
    [MOTIF_KING_SAFETY] = NOUN("the safety of a king"),
    [MOTIF_ACTIVITY] = NOUN("the activity of a piece"),
    [MOTIF_OUTPOST] = NOUN("an outpost"),
    [MOTIF_STRUCTURE] = NOUN("the pawn structure"),
    [MOTIF_BAD_TRADE] = NOUN("a trade"),
    [MOTIF_PASSED_PAWN] = NOUN("a passed pawn"),
    [MOTIF_PAWN_RACE] = NOUN("a pawn race"),
    [MOTIF_KING_ACTIVITY] = NOUN("the activity of a king"),
    [MOTIF_OPPOSITION] = NOUN("the opposition"),
    [MOTIF_ZUGZWANG] = NOUN("a zugzwang")};

static Phrase material_event(const Telling *telling, const Explanation *why) {
    if (why->is_mainly_missed) {
        return tell(telling, N_("you missed a chance to win material"),
                    N_("{player} missed a chance to win material"));
    }
    if (why->reason == MOTIF_IGNORED_THREAT) {
        return tell(telling, N_("you overlooked a threat"), N_("{player} overlooked a threat"));
    }
    const Position *after = review_position(telling->review, telling->beat->index + 1);
    const PieceType taken = why->punishment.length > 0
                                ? position_captured(after, line_first(&why->punishment))
                                : TYPE_NONE;
    if (why->reason == (taken == PAWN ? MOTIF_HANGING_PAWN : MOTIF_HANGING_PIECE) &&
        taken != TYPE_NONE) {
        const Naming naming = telling->is_you && taken != PAWN ? NAMING_YOUR : NAMING_A;
        return tell_with(telling, N_("you left {piece} hanging"),
                         N_("{player} left {piece} hanging"),
                         part_piece_type("piece", naming, taken));
    }
    return tell(telling, N_("you gave away material"), N_("{player} gave away material"));
}

static bool claims_material(const Explanation *why) {
    const ClaimType wanted = why->is_mainly_missed ? CLAIM_MISSES : CLAIM_LOSES;
    for (int i = 0; i < why->claim_count; i++) {
        if (why->claims[i].type == wanted) {
            return true;
        }
    }
    return false;
}

static int percent_before(const Telling *telling, int index) {
    const int white = (int)lround(review_chances(telling->review, index));
    return telling->beat->side == WHITE ? white : 100 - white;
}

static Phrase swing_event(const Telling *telling) {
    const MessagePart before = part_number("before", percent_before(telling, telling->beat->index));
    const MessagePart after =
        part_number("after", percent_before(telling, telling->beat->index + 1));
    if (telling->is_you) {
        // xgettext:no-c-format
        return say("your winning chances fell from {before}% to {after}%", before, after);
    }
    // xgettext:no-c-format
    return say("{player}'s winning chances fell from {before}% to {after}%", before, after,
               telling->player);
}

static Phrase mistake_event(const Telling *telling) {
    const Explanation *why = &review_move(telling->review, telling->beat->index)->explanation;
    const char *tactic = explanation_has_reason(why) ? TACTICS[why->reason] : NULL;
    const char *theme = explanation_has_reason(why) ? THEMES[why->reason] : NULL;
    // A draw is what the other side gets, whichever way the win went.
    const bool is_draw = motif_family(why->reason) == FAMILY_DRAW;
    if (tactic != NULL && why->is_mainly_missed && !is_draw) {
        return tell_with(telling, N_("you missed {idea}"), N_("{player} missed {idea}"),
                         part_idea(tactic));
    }
    if (tactic != NULL) {
        return tell_with(telling, N_("you allowed {idea}"), N_("{player} allowed {idea}"),
                         part_idea(tactic));
    }
    if (theme != NULL) {
        return tell_with(telling, N_("you misjudged {idea}"), N_("{player} misjudged {idea}"),
                         part_idea(theme));
    }
    if (claims_material(why)) {
        return material_event(telling, why);
    }
    return swing_event(telling);
}

static Phrase praise_event(const Telling *telling) {
    switch (review_move(telling->review, telling->beat->index)->praise.kind) {
    case PRAISE_ONLY_DEFENCE:
        return tell(telling, N_("you found the only defence"),
                    N_("{player} found the only defence"));
    case PRAISE_ONLY_WIN:
        return tell(telling, N_("you found the only winning move"),
                    N_("{player} found the only winning move"));
    default:
        return tell(telling, N_("you found a sound sacrifice"),
                    N_("{player} found a sound sacrifice"));
    }
}

static BeatText tell_event(const Telling *telling, const char *sentence, Phrase event) {
    return (BeatText){say(sentence, part_number("number", telling->number),
                          part_phrase("event", &event), telling->player),
                      event};
}

static Phrase tell_checkmate(const Telling *telling, const Game *game) {
    const Color loser = color_other(telling->beat->side);
    const MessagePart number = part_number("number", telling->number);
    const int seconds = telling->beat->seconds;
    const bool lost = review_audience(telling->review, loser).is_yours && !telling->is_you;
    if (lost && seconds > 0) {
        return say_plural("You were checkmated on move {number}, with {count} second left.",
                          "You were checkmated on move {number}, with {count} seconds left.",
                          seconds, number);
    }
    if (lost) {
        return say("You were checkmated on move {number}.", number);
    }
    if (seconds > 0 && !telling->is_you) {
        return say_plural("{player} was checkmated on move {number}, with {count} second left.",
                          "{player} was checkmated on move {number}, with {count} seconds left.",
                          seconds, number, player_of(game, loser));
    }
    return tell(telling, N_("You gave checkmate on move {number}."),
                N_("{player} gave checkmate on move {number}."));
}

static Phrase tell_resignation(const Telling *telling) {
    const MessagePart number = part_number("number", telling->number);
    const int seconds = telling->beat->seconds;
    if (telling->beat->outlook >= OUTLOOK_LEVEL) {
        return tell(telling, N_("You resigned after move {number}, though the game was not lost."),
                    N_("{player} resigned after move {number}, though the game was not lost."));
    }
    if (seconds > 0 && telling->is_you) {
        return say_plural("You resigned after move {number}, with {count} second left.",
                          "You resigned after move {number}, with {count} seconds left.", seconds,
                          number);
    }
    if (seconds > 0) {
        return say_plural("{player} resigned after move {number}, with {count} second left.",
                          "{player} resigned after move {number}, with {count} seconds left.",
                          seconds, number, telling->player);
    }
    return tell(telling, N_("You resigned after move {number}."),
                N_("{player} resigned after move {number}."));
}

static Phrase tell_flag(const Telling *telling) {
    switch (telling->beat->outlook) {
    case OUTLOOK_WON:
        return tell(telling, N_("You ran out of time after move {number}, in a winning position."),
                    N_("{player} ran out of time after move {number}, in a winning position."));
    case OUTLOOK_BETTER:
        return tell(telling, N_("You ran out of time after move {number}, in a better position."),
                    N_("{player} ran out of time after move {number}, in a better position."));
    case OUTLOOK_LEVEL:
        return tell(telling, N_("You ran out of time after move {number}, in an even position."),
                    N_("{player} ran out of time after move {number}, in an even position."));
    default:
        return tell(telling, N_("You ran out of time after move {number}."),
                    N_("{player} ran out of time after move {number}."));
    }
}

static Phrase tell_draw(const Telling *telling) {
    if (telling->beat->outlook == OUTLOOK_WON) {
        return tell(telling, N_("The game was drawn after move {number}, though you stood to win."),
                    N_("The game was drawn after move {number}, though {player} stood to win."));
    }
    return say("The game was drawn after move {number}.", part_number("number", telling->number));
}

static Phrase tell_unfinished(const Telling *telling) {
    if (telling->beat->outlook == OUTLOOK_LEVEL) {
        return say("After move {number} the game is about even.",
                   part_number("number", telling->number));
    }
    return tell(telling, N_("After move {number} you are ahead."),
                N_("After move {number} {player} is ahead."));
}

static Phrase tell_without_event(const Telling *telling, const Game *game) {
    switch (telling->beat->kind) {
    case BEAT_LEVEL_OPENING:
        return say("The game was about even after the opening.");
    case BEAT_OPENING_EDGE:
        return tell(telling, N_("You came out of the opening a little better."),
                    N_("{player} came out of the opening a little better."));
    case BEAT_OPENING_LEAD:
        return tell(telling, N_("You came out of the opening clearly ahead."),
                    N_("{player} came out of the opening clearly ahead."));
    case BEAT_STOOD_TO_WIN:
        return tell(telling, N_("You had a winning position on move {number}."),
                    N_("{player} had a winning position on move {number}."));
    case BEAT_OUTPLAYED:
        return tell(telling, N_("From move {number} you got on top, step by step."),
                    N_("From move {number} {player} got on top, step by step."));
    case BEAT_NO_MISTAKES:
        return say("Neither side made a serious mistake.");
    case BEAT_CHECKMATE:
        return tell_checkmate(telling, game);
    case BEAT_RESIGNATION:
        return tell_resignation(telling);
    case BEAT_FLAG:
        return tell_flag(telling);
    case BEAT_FLAG_DRAW:
        return tell(telling, N_("You ran out of time after move {number}, and it was a draw."),
                    N_("{player} ran out of time after move {number}, and it was a draw."));
    case BEAT_WIN:
        return tell(telling, N_("You won after move {number}."),
                    N_("{player} won after move {number}."));
    case BEAT_STALEMATE:
        return say("The game ended in stalemate on move {number}.",
                   part_number("number", telling->number));
    case BEAT_DRAW:
        return tell_draw(telling);
    default:
        return tell_unfinished(telling);
    }
}

BeatText beat_text(const Beat *beat, const Review *review, const Game *game) {
    const Telling telling = {review, beat, review_audience(review, beat->side).is_yours,
                             player_of(game, beat->side),
                             review_position(review, beat->index)->fullmove};
    switch (beat->kind) {
    case BEAT_TURNING_POINT:
        return tell_event(&telling, N_("The game turned on move {number}, when {event}."),
                          mistake_event(&telling));
    case BEAT_WIN_TO_LOSS:
        return tell_event(
            &telling,
            telling.is_you
                ? N_("You turned a win into a loss on move {number}, when {event}.")
                : N_("{player} turned a win into a loss on move {number}, when {event}."),
            mistake_event(&telling));
    case BEAT_DECISION:
        return tell_event(&telling, N_("The game was decided on move {number}, when {event}."),
                          mistake_event(&telling));
    case BEAT_WIN_LET_SLIP:
        return tell_event(&telling,
                          telling.is_you
                              ? N_("Your win slipped away on move {number}, when {event}.")
                              : N_("{player}'s win slipped away on move {number}, when {event}."),
                          mistake_event(&telling));
    case BEAT_BIGGEST_SWING:
        return tell_event(&telling,
                          telling.is_you
                              ? N_("Your costliest mistake came on move {number}, when {event}.")
                              : N_("The biggest swing came on move {number}, when {event}."),
                          mistake_event(&telling));
    case BEAT_PRAISE:
        return tell_event(&telling, N_("On move {number} {event}."), praise_event(&telling));
    default:
        return (BeatText){.text = tell_without_event(&telling, game)};
    }
}

Phrase game_story_text(const GameStory *story, const Review *review, const Game *game) {
    Phrase text = {0};
    for (int i = 0; i < story->count; i++) {
        text = message_join(text, beat_text(&story->beats[i], review, game).text);
    }
    return text;
}
