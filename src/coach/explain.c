// Chooses the one reason to give: a thrown-away draw or mate first, then material, then a
// positional theme.
#include "coach/explain.h"

#include "advice.h"
#include "base/memory.h"
#include "base/number.h"
#include "draw.h"
#include "played.h"
#include "purpose.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "themes/theme.h"
#include "traits.h"
#include "wording.h"

enum { THREAT_PERCENT = 30, LONGEST_THREAT = 5, SACRIFICE = -150, NEAR_THE_KING = 2 };

enum { DEEPER_PERCENT = 800 };
static const double NEARLY_ALL = 0.75;

// In centipawns, for the opponent.
enum { TURNED = 200 };

static void add_motif(Explanation *out, Motif motif, bool is_missed) {
    if (out->motif_count < COUNT_OF(out->motifs)) {
        out->motifs[out->motif_count++] = (MotifUse){motif, is_missed};
    }
}

static void add_motifs(Explanation *out, const Tactic *tactic) {
    enum { MOST = 3 };
    for (int i = 0; i < int_min(tactic->all_seen.count, MOST); i++) {
        const Motif motif = tactic->all_seen.items[i].motif;
        // A gain that is not worth telling needs no name either.
        if (tactic->holds || (!tactic->is_missed && motif != MOTIF_MATERIAL)) {
            add_motif(out, motif, tactic->is_missed);
        }
    }
}

// Whether the same blow would have worked, had the player passed.
static bool was_threatened(const Inquiry *inquiry, const Tactic *allowed) {
    const Position *before = &inquiry->snapshot.position;
    const Move blow = allowed->proof.line.moves[0];
    if (before->checkers != 0 || move_to(blow) == move_landing(inquiry->played)) {
        return false;
    }
    const Finding threat = inquiry_search_after(inquiry, &(Line){1, {MOVE_NULL}}, THREAT_PERCENT);
    Proof proof;
    proof_replay(&proof, before, MOVE_NULL, &threat.line);
    return line_first(&threat.line) == blow &&
           (allowed->mate_moves > 0
                ? threat.score >= SCORE_MATE_BOUND
                : proof_prize(&proof) == proof_prize(&allowed->proof) && proof.gain > 0);
}

static bool is_sacrifice(const Inquiry *inquiry, const Tactic *allowed) {
    const Position *before = &inquiry->snapshot.position;
    const Position *after = allowed->proof.positions;
    const Square to = move_landing(inquiry->played);
    const bool aims_at_king =
        square_distance(to, position_king(after, position_side(after))) <= NEAR_THE_KING;
    return allowed->mate_moves == 0 && aims_at_king &&
           position_captured(before, inquiry->played) == PAWN &&
           move_to(allowed->proof.line.moves[0]) == to &&
           !exchange_at_least(before, inquiry->played, SACRIFICE) &&
           position_type_at(after, to) != QUEEN;
}

static Lapse lapse_in_allowing(const Inquiry *inquiry, const Tactic *allowed) {
    const Position *before = &inquiry->snapshot.position;
    const Position *after = allowed->proof.positions;
    const Move blow = allowed->proof.line.moves[0];
    const Square from = move_from(inquiry->played);
    const Square to = move_landing(inquiry->played);
    if (is_sacrifice(inquiry, allowed)) {
        return LAPSE_SACRIFICES;
    }
    if (move_to(blow) == to || proof_prize(&allowed->proof) == to) {
        return LAPSE_NONE;
    }
    if (bitboard_has(bitboard_between(move_from(blow), move_to(blow)), from)) {
        return LAPSE_OPENS_LINE;
    }
    if (allowed->proof.line.length <= LONGEST_THREAT && was_threatened(inquiry, allowed)) {
        return LAPSE_IGNORES_THREAT;
    }
    const Bitboard given_up = trait_reach(before, from) & ~trait_reach(after, to);
    if (!bitboard_has(given_up, move_to(blow)) || position_type_at(before, from) == KING ||
        before->checkers != 0) {
        return LAPSE_NONE;
    }
    const Position passed = position_after(before, MOVE_NULL);
    return move_is_legal(&passed, blow) && !exchange_at_least(&passed, blow, 0) ? LAPSE_LEAVES_POST
                                                                                : LAPSE_NONE;
}

// The opponent's last move took something, and the best move takes back.
static bool is_recapture(const Inquiry *inquiry, const Tactic *missed) {
    const int lost = points_just_lost_on(inquiry, move_to(line_first(&missed->proof.line)));
    return missed->mate_moves == 0 && lost > 0 && lost + 1 >= missed->proof.gain;
}

static Lapse lapse_in(const Inquiry *inquiry, const Tactic *tactic) {
    if (!tactic->is_missed) {
        return lapse_in_allowing(inquiry, tactic);
    }
    if (tactic->mate_moves == 0 &&
        (tactic->points < tactic->proof.gain ||
         story_of(&tactic->proof, &tactic->seen).idea == IDEA_IN_BETWEEN)) {
        return LAPSE_WINS_LESS;
    }
    return is_recapture(inquiry, tactic) ? LAPSE_FORGETS_RECAPTURE : LAPSE_NONE;
}

static Claim claim_of(const Inquiry *inquiry, const Tactic *tactic) {
    if (tactic->mate_moves > 0) {
        return (Claim){.type = tactic->is_missed ? CLAIM_MISSES_MATE : CLAIM_ALLOWS_MATE};
    }
    return (Claim){.type = tactic->is_missed ? CLAIM_MISSES : CLAIM_LOSES,
                   .points = tactic_sure_points(inquiry, tactic)};
}

static void tell_tactic(const Inquiry *inquiry, const Tactic *tactic, Explanation *out) {
    const Lapse lapse = lapse_in(inquiry, tactic);
    out->claims[out->claim_count++] = claim_of(inquiry, tactic);
    out->is_mainly_missed = tactic->is_missed;
    out->reason = tactic->mate_moves > 0 ? tactic->seen.items[0].motif
                                         : story_of(&tactic->proof, &tactic->seen).motif;
    out->prize = tactic->mate_moves > 0 ? SQUARE_NONE : proof_prize(&tactic->proof);
    if (lapse == LAPSE_IGNORES_THREAT || lapse == LAPSE_SACRIFICES) {
        const Motif motif =
            lapse == LAPSE_SACRIFICES ? MOTIF_UNSOUND_SACRIFICE : MOTIF_IGNORED_THREAT;
        if (tactic->mate_moves == 0) {
            out->reason = motif;
        }
        add_motif(out, motif, false);
    }
    *(tactic->is_missed ? &out->advice : &out->cause) = wording_tactic(inquiry, tactic, lapse);
}

static bool line_starts_with(const Line *line, const Line *start) {
    return line->length >= start->length &&
           memcmp(line->moves, start->moves, (size_t)start->length * sizeof(Move)) == 0;
}

static void tell_theme(const Suspect *theme, Explanation *out) {
    out->claims[out->claim_count++] = (Claim){CLAIM_FEATURE, 0, theme->with, theme->without};
    out->reason = theme->motif;
    out->is_mainly_missed = theme->is_missed;
    // The line has to reach the board that the claim is about, and may go on past it.
    if (!line_starts_with(&out->punishment, &theme->line)) {
        out->punishment = theme->line;
    }
    *(theme->is_missed ? &out->advice : &out->cause) = theme->cause;
}

static void tell_draw(const Draw *draw, Explanation *out) {
    if (!explanation_has_reason(out)) {
        out->reason = draw->motif;
        out->is_mainly_missed = draw->is_missed;
        if (draw->line.length > 0) {
            out->punishment = draw->line;
        }
    }
    for (int i = 0; i < draw->claim_count; i++) {
        out->claims[out->claim_count++] = draw->claims[i];
    }
    Phrase *told = out->is_mainly_missed ? &out->advice : &out->cause;
    *told = message_join(*told, draw->cause);
}

// `prize` is a square after the move played, and the danger gives it before.
static Danger danger_of(const Inquiry *inquiry, const Tactic *allowed, Square prize) {
    const Move played = inquiry->played;
    if (move_kind(played) == MOVE_CASTLE && prize == move_rook_landing(played)) {
        prize = move_to(played);
    } else if (prize == move_landing(played)) {
        prize = move_from(played);
    }
    return (Danger){line_first(&allowed->proof.line), played, prize,
                    allowed->mate_moves > 0 && allowed->holds};
}

// `remedy` is what the best move does, if that is known.
static void advise(const Inquiry *inquiry, const LikelyMoves *likely, Danger danger, Phrase remedy,
                   Explanation *out) {
    const Position *before = &inquiry->snapshot.position;
    const Finding suggested = advice_choose(inquiry, likely);
    danger.played = inquiry->played;
    if (remedy.text[0] == '\0' || line_first(&suggested.line) != line_first(&inquiry->best.line)) {
        remedy = purpose_of(voice_for(inquiry->audience, position_side(before)), before, &suggested,
                            danger);
    }
    out->suggested = suggested.line;
    out->suggested.length = int_min(suggested.line.length, int_max(out->better.length, 1));
    out->advice = message_join(advice_text(inquiry, &suggested), remedy);
}

static bool find_theme(const Inquiry *inquiry, const Tactic *told, Suspect *out) {
    // A move that turns a better game into a lost one did more than miss something.
    const bool turns_the_game = inquiry->best.score > 0 && inquiry->reply.score > TURNED;
    if (told != NULL && told->is_missed && turns_the_game && told->mate_moves == 0 &&
        theme_find_forcing(inquiry, true, out)) {
        return true;
    }
    if (told != NULL && !tactic_is_doubtful(told)) {
        return tactic_is_slight(inquiry, told) && theme_find(inquiry, out);
    }
    // What the opponent gets to do comes before what the player could have done.
    const bool is_found = theme_find(inquiry, out);
    if (is_found && !out->is_missed) {
        return true;
    }
    const bool only_allowed = is_found && out->motif != MOTIF_STRUCTURE;
    return theme_find_forcing(inquiry, only_allowed, out) || is_found;
}

void explanation_join_text(Explanation *why) {
    why->text = message_join(message_join(why->cause, why->advice), why->remark);
}

// A tactic that leads to a drawn ending is the reason; the draw is its consequence.
static bool leads_to_draw(const Tactic *tactic, const Draw *draw) {
    return draw->motif != MOTIF_STALEMATE && draw->claim_count == 1 &&
           (draw->motif == MOTIF_DRAW || tactic->is_missed) &&
           (tactic->mate_moves > 0 || tactic->points > 1);
}

static Explanation explain_lines(const Inquiry *inquiry) {
    Tactic allowed;
    Tactic missed;
    tactics_find(inquiry, &allowed, &missed);
    const Tactic *told = tactic_to_tell(&allowed, &missed);
    const LikelyMoves likely = inquiry_likely_moves(inquiry, &(Line){0});
    Explanation out = {.prize = SQUARE_NONE,
                       .punishment = allowed.proof.line,
                       .better = missed.proof.line,
                       .suggested = missed.proof.line,
                       .percent_who_play_it = likely_percent(&likely, inquiry->played)};
    add_motifs(&out, &allowed);
    add_motifs(&out, &missed);
    Danger danger = {.prize = SQUARE_NONE};
    Phrase remedy = draw_rescue(inquiry);
    Draw draw;
    Suspect theme;
    if (draw_find(inquiry, &draw)) {
        if (told != NULL && leads_to_draw(told, &draw)) {
            tell_tactic(inquiry, told, &out);
        }
        tell_draw(&draw, &out);
        remedy = draw.remedy;
    } else if (find_theme(inquiry, told, &theme)) {
        tell_theme(&theme, &out);
        if (theme.is_missed && !theme.is_forcing) {
            out.advice = message_join(out.advice, advice_text(inquiry, &inquiry->best));
        }
        if (remedy.text[0] == '\0') {
            remedy = theme.remedy;
        }
    } else if (told != NULL && (!tactic_is_doubtful(told) || played_is_mistake(inquiry))) {
        tell_tactic(inquiry, told, &out);
        out.is_beyond_player = advice_is_too_hard(inquiry, told, &likely);
        danger = danger_of(inquiry, &allowed, out.prize);
    } else {
        out.cause = wording_chances(inquiry);
    }
    if (!out.is_mainly_missed) {
        advise(inquiry, &likely, danger, remedy, &out);
    }
    out.remark = advice_remark(&out, inquiry->audience);
    explanation_join_text(&out);
    return out;
}

// Whether the move still loses most of what it did, with this reply in place of the best.
static bool punishes_too(const Inquiry *inquiry, const Finding *reply) {
    return reply->line.length > 0 && !score_is_mate(reply->score) &&
           verdict_loss(inquiry->best.score, -reply->score) >= NEARLY_ALL * played_loss(inquiry);
}

// The same two moves, with the lines of longer searches.
static Inquiry look_deeper(const Inquiry *inquiry) {
    Inquiry deeper = *inquiry;
    const Move best = line_first(&inquiry->best.line);
    const Finding reply =
        inquiry_search_after(inquiry, &(Line){1, {inquiry->played}}, DEEPER_PERCENT);
    const Finding answer = inquiry_search_after(inquiry, &(Line){1, {best}}, DEEPER_PERCENT / 2);
    if (punishes_too(inquiry, &reply)) {
        deeper.reply = reply;
    }
    if (answer.line.length > 0 && !score_is_mate(answer.score)) {
        line_join(&deeper.best.line, best, &answer.line);
    }
    return deeper;
}

// Where the first lines do not explain a mistake, a longer search may show what a short one only
// senses.
Explanation explain_move(const Inquiry *inquiry) {
    const Explanation first = explain_lines(inquiry);
    if (explanation_has_reason(&first) || inquiry->best.line.length == 0 ||
        !played_is_mistake(inquiry)) {
        return first;
    }
    const Inquiry deeper = look_deeper(inquiry);
    const Explanation again = explain_lines(&deeper);
    return explanation_has_reason(&again) ? again : first;
}

Phrase explain_hint(const Position *position, const Finding *best, Audience audience) {
    const Voice voice = voice_for(audience, position_side(position));
    Proof proof;
    proof_replay(&proof, position, MOVE_NONE, &best->line);
    proof_simplify(&proof, position, MOVE_NONE);
    const Spoils spoils = spoils_of(&proof);
    const Phrase won = wording_pieces(spoils.won, false);
    const Phrase given = wording_pieces(spoils.given, false);
    if (best->score < SCORE_MATE_BOUND && proof.gain > 0 && proof.line.length <= 3 &&
        won.text[0] != '\0') {
        return say(given.text[0] != '\0' ? N_("That wins {won} for {given}.")
                                         : N_("That wins {won}."),
                   part_phrase("won", &won), part_phrase("given", &given));
    }
    return purpose_of(voice, position, best, (Danger){.prize = SQUARE_NONE});
}

// A line that is cut short by the search can win material although the score says otherwise.
static bool score_agrees(const Proof *proof, Score winner_score) {
    const int lead = position_lead(&proof->positions[0], proof->winner);
    return proof->mates ? winner_score >= SCORE_MATE_BOUND
                        : proof->gain > 0 && winner_score > 100 * int_min(lead, 0) - 50;
}

Phrase explain_threat(const Position *position, const Finding *threat, Audience audience) {
    Proof proof;
    proof_replay(&proof, position, MOVE_NULL, &threat->line);
    proof_simplify(&proof, position, MOVE_NULL);
    if (!score_agrees(&proof, threat->score) ||
        (!proof.mates && proof.line.length > LONGEST_THREAT)) {
        return (Phrase){0};
    }
    const Sightings seen = motifs_find(&proof);
    return wording_threat(voice_for(audience, position_side(position)), &proof, &seen);
}
