#include "theme.h"

#include "../motif_family.h"
#include "../played.h"
#include "ending.h"
#include "rules/movegen.h"
#include "study.h"

#include <math.h>

enum { MOST_SQUARES_MENDED = 4 };

// A glance at the mended board clears most suspects. The rest get a proper look at both boards.
enum { GLANCE_PERCENT = 25, LOOK_PERCENT = 250, MOST_GLANCES = 8, MOST_LOOKS = 3 };

// In points of winning chances. Smaller gains are within what two engines disagree by.
static const double LEAST_GAIN = 4.5;

// So much is a reason, however much more the move lost.
static const double AMPLE_GAIN = 8;

// How much better than the best move a mended board may be. A threat that is mended counts for
// more.
static const double MOST_SURPLUS = 15;
static const double MOST_FORCING_SURPLUS = 28;

// Of what the move lost, a mending must give back this share. A glance may fall a little short.
static const double LEAST_SHARE = 0.35;
static const double GLANCE_LENIENCE = 0.7;

Position theme_position_after(const Inquiry *inquiry, const Line *line) {
    const Position after = position_after(&inquiry->snapshot.position, inquiry->played);
    return position_after_line(&after, line, line->length);
}

static int squares_that_differ(const Position *a, const Position *b) {
    int count = 0;
    for (Square square = 0; square < 64; square++) {
        count += a->board[square] != b->board[square];
    }
    return count;
}

static bool follows_one_move(const Position *before, const Position *board) {
    MoveList list;
    movegen_all(before, &list);
    for (int i = 0; i < list.count; i++) {
        const Position after = position_after(before, list.moves[i]);
        if (squares_that_differ(&after, board) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_one_mending(const Position *before, const Suspect *suspect) {
    const Position *with = &suspect->with;
    const Position *without = &suspect->without;
    const int changed = squares_that_differ(with, without);
    const bool is_about_the_turn = suspect->motif == MOTIF_TEMPO ||
                                   suspect->motif == MOTIF_OPPOSITION ||
                                   suspect->motif == MOTIF_ZUGZWANG;
    return with->key != without->key && changed <= MOST_SQUARES_MENDED &&
           position_lead(with, WHITE) == position_lead(without, WHITE) &&
           (with->side == without->side || is_about_the_turn) &&
           (changed == 0 || !follows_one_move(before, without));
}

void suspects_add(Suspects *suspects, const Inquiry *inquiry, Suspect suspect,
                  const Setup *mended) {
    suspect.with = theme_position_after(inquiry, &suspect.line);
    if (position_from_setup(mended, &suspect.without, NULL) &&
        is_one_mending(&inquiry->snapshot.position, &suspect)) {
        ARRAY_PUSH(*suspects, suspect);
    }
}

static Score for_mover(const Inquiry *inquiry, const Position *position, Score score) {
    return position->side == inquiry->snapshot.position.side ? score : -score;
}

static double gain_needed(const Inquiry *inquiry) {
    const double share = LEAST_SHARE * played_loss(inquiry);
    return fmin(fmax(LEAST_GAIN, share), AMPLE_GAIN);
}

static bool survives_glance(const Inquiry *inquiry, const Suspect *suspect) {
    const Finding mended = inquiry_search_position(inquiry, &suspect->without, GLANCE_PERCENT);
    return mended.line.length > 0 &&
           verdict_loss(for_mover(inquiry, &suspect->without, mended.score),
                        -inquiry->reply.score) >= GLANCE_LENIENCE * gain_needed(inquiry);
}

// Whether the mended board of a middlegame is better for some other reason than its theme: far
// better than the best move would have left it, or by a win of material. An attack on the king, and
// the themes of the ending, are meant to win material.
static bool is_accident(const Inquiry *inquiry, const Suspect *suspect, const Finding *real,
                        const Finding *mended) {
    const Color us = position_side(&inquiry->snapshot.position);
    const double surplus =
        verdict_loss(for_mover(inquiry, &suspect->without, mended->score), inquiry->best.score);
    if (suspect->is_forcing) {
        return surplus > MOST_FORCING_SURPLUS;
    }
    return motif_family(suspect->motif) != FAMILY_ENDING_THEME &&
           (surplus > MOST_SURPLUS ||
            (suspect->motif != MOTIF_KING_SAFETY &&
             study_early_gain(us, &suspect->without, &mended->line) >
                 int_max(0, study_early_gain(us, &suspect->with, &real->line))));
}

static bool survives_look(const Inquiry *inquiry, const Suspect *suspect) {
    const Finding mended = inquiry_search_position(inquiry, &suspect->without, LOOK_PERCENT);
    const Score mended_score = for_mover(inquiry, &suspect->without, mended.score);
    if (mended.line.length == 0 ||
        verdict_loss(mended_score, -inquiry->reply.score) < gain_needed(inquiry)) {
        return false;
    }
    const Finding real = suspect->line.length == 0
                             ? inquiry->reply
                             : inquiry_search_position(inquiry, &suspect->with, LOOK_PERCENT);
    return real.line.length > 0 && !is_accident(inquiry, suspect, &real, &mended) &&
           verdict_loss(mended_score, for_mover(inquiry, &suspect->with, real.score)) >=
               gain_needed(inquiry);
}

// The first of the heaviest that come after `previous` in that order, or NULL.
static const Suspect *next_heaviest(const Suspects *suspects, const Suspect *previous) {
    const Suspect *next = NULL;
    for (int i = 0; i < suspects->count; i++) {
        const Suspect *suspect = &suspects->items[i];
        const bool is_later = previous == NULL || suspect->weight < previous->weight ||
                              (suspect->weight == previous->weight && suspect > previous);
        if (is_later && (next == NULL || suspect->weight > next->weight)) {
            next = suspect;
        }
    }
    return next;
}

static const Suspect *first_proved(const Inquiry *inquiry, const Suspects *suspects) {
    const Suspect *suspect = next_heaviest(suspects, NULL);
    int looks = 0;
    for (int i = 0; suspect != NULL && i < MOST_GLANCES && looks < MOST_LOOKS; i++) {
        if (survives_glance(inquiry, suspect)) {
            looks++;
            if (survives_look(inquiry, suspect)) {
                return suspect;
            }
        }
        suspect = next_heaviest(suspects, suspect);
    }
    return NULL;
}

static bool find_among(const Inquiry *inquiry, Suspects *suspects, Suspect *out) {
    const Suspect *proved = first_proved(inquiry, suspects);
    const bool is_found = proved != NULL;
    if (is_found) {
        *out = *proved;
    }
    ARRAY_FREE(*suspects);
    return is_found;
}

bool theme_find(const Inquiry *inquiry, Suspect *out) {
    Suspects suspects = {0};
    Study study;
    if (study_begin(&study, inquiry, &suspects)) {
        development_nominate(&study);
        king_safety_nominate(&study);
        activity_nominate(&study);
        structure_nominate(&study);
    }
    ending_nominate(&study);
    return find_among(inquiry, &suspects, out);
}

bool theme_find_forcing(const Inquiry *inquiry, bool only_allowed, Suspect *out) {
    Suspects suspects = {0};
    Study study;
    study_begin(&study, inquiry, &suspects);
    if (study.real.length > 1 && study.ideal.length > 0) {
        initiative_nominate(&study, only_allowed);
    }
    return find_among(inquiry, &suspects, out);
}
