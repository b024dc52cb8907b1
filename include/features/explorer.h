// The explorer: what has been played in the position on the board, by whom, and with what result.
#pragma once
#include "collection/collection.h"
#include "collection/move_counts.h"
#include "services/databases.h"
#include "services/feature.h"

extern const Feature EXPLORER_FEATURE;

typedef enum { FROM_COUNTS, FROM_MY_GAMES, FROM_DATABASE } ExplorerKind;

enum { EITHER_COLOR = 2 };

// Whose games are explored. The band and the database are remembered while another kind is chosen.
typedef struct {
    ExplorerKind kind;
    RatingBand band;
    Path database;
    char player[FILTER_TEXT_SIZE]; // Empty for everybody, or in "My games" for the user.
    bool is_whole_name;
    int color;           // That player's Color, or EITHER_COLOR if there is no player.
    GameFilter limits;   // The Library's filters, if they came along with the player;
    Phrase limits_label; // and the same in words, or empty.
} ExplorerSource;

enum { MOST_EXPECTED_MOVES = 6, MOST_EXPLORED_GAMES = 40, MOST_WEAK_LINES = 3, MOST_MATCHES = 8 };

// What the human model expects, where the counts have run out.
typedef struct {
    int rating;
    int count;
    Move moves[MOST_EXPECTED_MOVES]; // The likeliest first.
    int percents[MOST_EXPECTED_MOVES];
} Estimate;

typedef struct {
    FoundGame found;
    GameHeader summary;
    char file[FILTER_TEXT_SIZE]; // In "My games": its file's name,
    PgnPlace place;              // and where it is in that.
} ExploredGame;

// How one side has done in the games that have a result.
typedef struct {
    int games;
    int percent; // Of the points; 0 without games.
} Performance;

Performance performance_of(const MoveTally *tally, Color color);

// Whether it is low over enough games to mean something. `usual` is that player's in all games.
bool performance_is_poor(Performance performance, Performance usual);

typedef struct {
    Line line; // From the position.
    Performance performance;
} WeakLine;

// Of a source with a colour.
typedef struct {
    char name[FILTER_TEXT_SIZE]; // In full; empty if several players match.
    int match_count;             // Those, the commonest first.
    char matches[MOST_MATCHES][FILTER_TEXT_SIZE];
    Performance usual;
    Performance here; // In the games that go on from the position.
    int weak_count;
    WeakLine weak_lines[MOST_WEAK_LINES]; // The worst first.
} PlayerRecord;

typedef struct {
    ExplorerSource source;
    Position position;
    Error error; // If it is not empty, nothing was found.
    Exploration exploration;
    Estimate estimate;
    PlayerRecord player;
    int game_count;
    ExploredGame games[MOST_EXPLORED_GAMES];
} ExplorerAnswer;

// COMMAND_EXPLORER_MENU's index.
typedef enum { EXPLORER_NO_MENU, EXPLORER_BANDS, EXPLORER_DATABASES } ExplorerMenu;

typedef struct {
    const ExplorerSource *source;
    // So that the page does not flicker, the last answer stays for a moment while the next is being
    // found. After that it is NULL.
    const ExplorerAnswer *answer;
    bool is_current;
    bool is_slow;
    bool shows_all_moves; // Even if that puts the games out of sight.
    ExplorerMenu menu;    // What SHEET_MENU shows.
    const Databases *databases;
    int open_game; // Among the answer's, the one on the board; or -1.
    ListPlace opened;
} ExplorerView;

ExplorerView explorer_view(const void *context);
