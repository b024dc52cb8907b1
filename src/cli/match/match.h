// A match between two UCI engines.
#pragma once
#include "ai/uci_client.h"
#include "game/clock.h"

typedef struct {
    Position start;
    ARRAY(Move) moves;
} MatchOpening;

typedef ARRAY(MatchOpening) OpeningList;

// From EPD (one position a line) or PGN (each game's main line), by the file's name; without a
// file, up to `wanted` different ones from Luft's book. They come in an order that `seed` decides.
bool match_load_openings(const char *path, int wanted, int seed, OpeningList *out, Error *error);
void match_free_openings(OpeningList *openings);

// From its program, arguments and Option=value pairs. It starts the engine once, to check them.
bool match_read_engine(const char *description, EngineSpec *spec, Error *error);

typedef struct {
    EngineSpec specs[2];
    TimeControl control; // No clock if the base is zero.
    int nodes;
    bool adjudicates;
    Phrase date;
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

MatchGame match_play_game(const MatchRules *rules, MatchTable *table, const MatchOpening *opening,
                          Color first_plays);
