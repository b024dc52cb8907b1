// How a line wins material, in pieces and squares.
#include "wording.h"

#include "rules/describe.h"

// Each follows the sentence that tells the move.
static const char *const EFFECTS[IDEA_COUNT] = {
    [IDEA_FORK] = N_("That attacks {first} and {second} at once."),
    [IDEA_DOUBLE_ATTACK] = N_("Then two things are attacked at once: {first} and {second}."),
    [IDEA_CHECK_AND_ATTACK] =
        N_("That also attacks {second}, and the check must be answered first."),
    [IDEA_MATE_AND_ATTACK] = N_("That threatens checkmate, and {second} as well."),
    [IDEA_PIN] = N_("That attacks {first}, which cannot run because {second} stands behind it."),
    [IDEA_ATTACK_ON_PINNED] =
        N_("That attacks {first}, which cannot run because {second} stands behind it."),
    [IDEA_SAFE_FROM_PINNED] = N_("{First} may not take it, because it has to shield {second}."),
    [IDEA_SKEWER] = N_("When {first} moves away, {second} behind it is taken."),
    [IDEA_DISCOVERED_CHECK] = N_("That uncovers a check from {second}."),
    [IDEA_DISCOVERED_ATTACK] = N_("That clears the way for {second} to take {first}."),
    [IDEA_TRAP] = N_("Then {first} is attacked and has no safe square."),
    [IDEA_DEFENDER_TAKEN] = N_("That was the guard of {second}, which is taken next."),
    [IDEA_DEFENDER_LURED] = N_("That forces {first} away from guarding {second}."),
    [IDEA_OVERLOADED] = N_("If {first} takes back, it no longer guards {second}."),
    [IDEA_IN_BETWEEN] = N_("{First} can still be taken afterwards."),
    [IDEA_MATE_THREAT] =
        N_("That threatens checkmate on {square}, and stopping it costs material."),
    [IDEA_PREPARES_MATE] =
        N_("That threatens to force checkmate, if next {threat}. Stopping it costs material."),
    [IDEA_PREPARES] = N_("That threatens to win {first}, if next {threat}."),
    [IDEA_EXCHANGE_FIRST] = N_("That starts an exchange on {square}."),
    [IDEA_THREAT] = N_("That threatens {first}."),
    [IDEA_PRESSURE] = N_("That adds to the attack on {first}."),
    [IDEA_ATTACK] =
        N_("That starts an attack on the king, and material has to be given up to stop checkmate."),
    [IDEA_KING_HUNT] =
        N_("That drags the king out, and the checks that follow win back more than was given."),
    [IDEA_KING_WALK] = N_("After that the king cannot be kept from walking over to take {first}."),
    [IDEA_PASSED_PAWN] = N_("A piece will have to be given up to stop {first}."),
};

static Phrase later_step(Voice voice, const Proof *proof, int earlier, int ply) {
    const Phrase step = voice_step(voice_later(voice, proof, ply), MOOD_DOES,
                                   &proof->positions[ply], proof->line.moves[ply]);
    const Move answer = proof->line.moves[ply - 1];
    if (ply > earlier + 2) {
        // TRANSLATORS: {step} is a main clause, such as "the knight on f3 takes your pawn on e5".
        return say("A few moves later, {step}.", part_phrase("step", &step));
    }
    if (move_to(answer) == move_to(proof->line.moves[earlier])) {
        return say("If {piece} takes it, {step}.", part_phrase("step", &step),
                   voice_piece(voice, "piece", &proof->positions[ply - 1], move_from(answer)));
    }
    return say(earlier > 0 ? N_("After that, {step}.") : N_("On the next move, {step}."),
               part_phrase("step", &step));
}

static const char *effect_of(Mood mood, const Proof *proof, const Story *story) {
    // Later steps are told in the present tense, whatever the first one's.
    const bool is_past = mood == MOOD_COULD_HAVE && story->ply < 2;
    if (story->idea == IDEA_UNDEFENDED) {
        return is_past ? N_("Nothing guarded it.") : N_("Nothing guards it.");
    }
    if (story->idea == IDEA_EXCHANGE && proof->line.length > 2) {
        return is_past ? N_("It did not have enough guards.")
                       : N_("It does not have enough guards.");
    }
    return EFFECTS[story->idea];
}

Phrase story_in_plain_words(Voice voice, Mood mood, const Proof *proof, const Story *story) {
    const Phrase start = voice_step(voice, mood, proof->positions, proof->line.moves[0]);
    Phrase text = say("{Step}.", part_phrase("step", &start));
    const bool skips = story->idea == IDEA_PROMOTION;
    for (int ply = skips ? int_max(story->ply, 2) : 2; ply <= story->ply; ply += 2) {
        text = message_join(text, later_step(voice, proof, skips ? 0 : ply - 2, ply));
    }
    const char *effect = effect_of(mood, proof, story);
    if (effect != NULL) {
        const Position passed = position_with_turn(&proof->positions[1], proof->winner);
        const Phrase threat = proof->threat != MOVE_NONE
                                  ? voice_step(voice, MOOD_DOES, &passed, proof->threat)
                                  : (Phrase){0};
        text =
            message_join(text, say(effect, part_phrase("threat", &threat),
                                   story->first != SQUARE_NONE ? part_square("square", story->first)
                                                               : part_text("square", ""),
                                   voice_piece(voice, "first", story->position, story->first),
                                   voice_piece(voice, "second", story->position, story->second)));
    }
    if (story->payoff_ply > 0) {
        text = message_join(text, later_step(voice, proof, story->ply, story->payoff_ply));
    }
    return text;
}
