// Reviewed games whose reasons a test dictates, so that it does not rest on what the coach finds.
#pragma once
#include "coach_answers.h"
#include "store/profile.h"
#include "support.h"

static inline void dictate_reason(Review *review, int index, Motif motif, Way way) {
    Explanation *why = (Explanation *)&review_move(review, index)->explanation;
    why->claim_count = motif != MOTIF_COUNT;
    why->reason = motif;
    why->is_mainly_missed = way == WAY_MISSED;
    why->is_repeated = false;
    why->is_beyond_player = false;
}

// Anna, as White on day `day` of 2026, spoils a won position by 3. g4?? with five seconds left.
static inline Phrase dictated_pgn(int day) {
    return phrase("[White \"Anna\"][Black \"Bob\"][Date \"2026.%02d.%02d\"][Result \"0-1\"]"
                  "[TimeControl \"180+0\"] 1. a3 {[%%clk 0:03:00]} a6 2. f3 {[%%clk 0:02:00]} e5"
                  " 3. g4 {Oh [%%clk 0:00:05]} (3. e4) Qh4# 0-1",
                  1 + day / 28, 1 + day % 28);
}

static inline void add_dictated(Profile *profile, const char *pgn, Motif motif, Way way) {
    static const Scripted SEARCHES[] = {{500, "a3"},      {-500, "a6"}, {500, "f3"},
                                        {-500, "e5"},     {500, "e4"},  {SCORE_MATE - 1, "Qh4#"},
                                        {-SCORE_MATE, ""}};
    enum { BLUNDER = 4 };
    Game *game = game_of(pgn);
    Review *review =
        review_scripted(game, INT32_MAX, (ReviewSetup){.yours = 1U << WHITE}, SEARCHES);
    dictate_reason(review, BLUNDER, motif, way);
    profile_add_review(profile, review, game, WHITE, str_view("Barnes Opening"), 0);
    review_destroy(review);
    game_destroy(game);
}

static inline void add_dictated_days(Profile *profile, int first, int count, Motif motif, Way way) {
    for (int day = first; day < first + count; day++) {
        add_dictated(profile, dictated_pgn(day).text, motif, way);
    }
}
