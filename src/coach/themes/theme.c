#include "theme.h"

#include "coach/verdict.h"
#include "rules/movegen.h"

enum { MOST_SQUARES_MENDED = 4, PROOF_PERCENT = 20, LEAST_POINTS = 5 };

Position theme_position_after(const Inquiry *inquiry, const Line *line) {
    Position position = position_after(&inquiry->snapshot.position, inquiry->played);
    for (int i = 0; i < line->length; i++) {
        position = position_after(&position, line->moves[i]);
    }
    return position;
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

static int white_lead(const Position *position) {
    return position_points(position, WHITE) - position_points(position, BLACK);
}

static bool is_one_mending(const Position *before, const Suspect *suspect) {
    const Position *with = &suspect->with;
    const Position *without = &suspect->without;
    const int changed = squares_that_differ(with, without);
    const bool is_about_the_turn = suspect->motif == MOTIF_TEMPO ||
                                   suspect->motif == MOTIF_OPPOSITION ||
                                   suspect->motif == MOTIF_ZUGZWANG;
    return with->key != without->key && changed <= MOST_SQUARES_MENDED &&
           white_lead(with) == white_lead(without) &&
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

static Score score_for_mover(const Inquiry *inquiry, const Position *position) {
    const Score score = inquiry_search_position(inquiry, position, PROOF_PERCENT).score;
    return position->side == inquiry->snapshot.position.side ? score : -score;
}

bool theme_find(const Inquiry *inquiry, Suspect *out) {
    Suspects suspects = {0};
    out->weight = 0;
    for (int i = 0; i < suspects.count; i++) {
        const Suspect *suspect = &suspects.items[i];
        if (suspect->weight > out->weight &&
            verdict_loss(score_for_mover(inquiry, &suspect->without),
                         score_for_mover(inquiry, &suspect->with)) >= LEAST_POINTS) {
            *out = *suspect;
        }
    }
    ARRAY_FREE(suspects);
    return out->weight > 0;
}
