// A match between two UCI engines.
#pragma once
#include "ai/uci_client.h"
#include "game/clock.h"

typedef ARRAY(Snapshot) OpeningList;

// From EPD (one position a line) or PGN (each game's main line), by the file's name.
bool match_read_openings(const char *path, OpeningList *out, Error *error);

typedef struct {
    EngineSpec specs[2];
    TimeControl control; // No clock if the base is zero.
    int nodes;
    int grace_ms;
    bool adjudicates;
} MatchRules;

// One worker's two engines, started when needed and again after a failure.
typedef struct {
    UciClient *clients[2];
    uint64_t games;
} MatchTable;

typedef struct {
    Game *game;
    int half_points; // The first engine's.
    int forfeiter;   // 0 or 1, or -1.
    Error cause;
} MatchGame;

MatchGame match_play_game(const MatchRules *rules, MatchTable *table, const Snapshot *opening,
                          Color first_plays);
