// Everything that can choose a move for the computer.
#pragma once
#include "base/text.h"
#include "engine/engine.h"
#include "opponents/openings.h"
#include "platform/file.h"

typedef enum {
    PERSONALITY_LUFT,
    PERSONALITY_CLASSIC,
    PERSONALITY_MATERIAL,
    PERSONALITY_SHEET,
    PERSONALITY_COUNT
} Personality;

enum {
    LEVEL_LOWEST = 400,
    LEVEL_HIGHEST = 2800,
    LEVEL_FULL = 2900,
    LEVEL_DEFAULT = 1500,
    VARIETY_FULL = 100
};

typedef struct {
    Personality personality;
    int level;   // A rating, or LEVEL_FULL.
    int variety; // At 0 a limited level plays its likeliest move.
    uint64_t seed;
    bool uses_book;
    Path book; // Empty for the table of openings.
} Opponent;

typedef struct {
    Move move; // MOVE_NONE only if there is no legal move.
    Move expected_reply;
    Score score;
    bool is_from_book;
    bool sees_no_hope; // Enough to resign, where that is allowed.
    double certainty;  // From 0 to 1: how obvious the move was. A level's falls as people would
                       // think longer.
} Choice;

// Whatever the opponent, `limits` can cut it short and `hooks` hears at least one report.
Choice opponent_choose(const Opponent *opponent, Engine *engine, const Openings *openings,
                       const Snapshot *snapshot, const SearchLimits *limits,
                       const SearchHooks *hooks);

// How likely a limited level is to play each of `moves` at full variety, leaving aside its book and
// its way of finishing a won game. `seconds_left` is as in HumanPlayer.
void level_chances(int level, double seconds_left, Engine *engine, const Snapshot *snapshot,
                   const MoveList *moves, double *out);

// "Luft", "Classic", "Material", "ScoreSheet".
const char *personality_name(Personality personality);

// "Club player · 1500", "Full strength".
Phrase level_label(int level);

// "400" to "2800", or "max".
Phrase level_format(int level);
bool level_parse(StrView text, int *out, Error *error);
