// A match between two UCI engines.
#pragma once
#include "../game_input.h"
#include "ai/uci_client.h"
#include "game/clock.h"

typedef struct {
    Position start;
    ARRAY(Move) moves;
} MatchOpening;

typedef ARRAY(MatchOpening) OpeningList;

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

// The command-line options that matches and tuning share, as given.
typedef struct {
    const char *openings;
    const char *encoding;
    const char *pairs;
    const char *clock;
    const char *nodes;
    const char *concurrency;
    const char *seed;
    const char *play_out;
} MatchOptions;

// clang-format off
#define MATCH_OPTION_ROWS(given, usual_pairs) \
    {"--openings", "FILE", "EPD or PGN, each played with both colours (Luft's book)", \
     &(given).openings}, \
    ENCODING_OPTION((given).encoding), \
    {"--pairs", "N", "pairs of games to play, at most (" usual_pairs ")", &(given).pairs}, \
    {"--tc", "S+I", "seconds, and seconds added for each move (2+0.02)", &(given).clock}, \
    {"--nodes", "N", "nodes for each move, with no clock unless one is given", &(given).nodes}, \
    {"--concurrency", "N", "games at once (1)", &(given).concurrency}, \
    {"--seed", "N", "for the order of the openings (1)", &(given).seed}, \
    {"--play-out", NULL, "never adjudicate", &(given).play_out}
// clang-format on

typedef struct {
    MatchRules rules;
    OpeningList openings;
    Encoding encoding;
    int pairs;
    int concurrency;
    int seed;
} MatchSetup;

// Fills in all but the engines and the openings. `setup->pairs` starts as its default.
bool match_read_options(const MatchOptions *options, MatchSetup *setup, Error *error);

// From EPD (one position a line) or PGN (each game's main line), by the file's name; without a
// file, a different one from Luft's book for each pair. They come in an order that the seed
// decides.
bool match_load_openings(const char *path, MatchSetup *setup, Error *error);

// One worker's two engines, started when needed and again after a failure.
typedef struct {
    UciClient *clients[2];
    Text options[2]; // Set before each game: "Name=value", one a line.
    uint64_t games;
} MatchTable;

void match_clear_table(MatchTable *table);

typedef struct {
    Game *game;
    int half_points; // The first engine's.
    int forfeiter;   // 0 or 1, or -1.
    Error cause;
} MatchGame;

// The first engine has White, then Black. The caller destroys the games.
void match_play_pair(const MatchSetup *setup, MatchTable *table, int pair, MatchGame out[2]);
