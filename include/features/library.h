// Library: My games, the user's databases and the games of a file; searching them, and opening one.
#pragma once
#include "features/encodings.h"
#include "features/listing.h"
#include "services/feature.h"

extern const Feature LIBRARY_FEATURE;

typedef enum { SOURCE_NONE, SOURCE_MY_GAMES, SOURCE_FILE, SOURCE_DATABASE } SourceKind;

// What stands in the middle of the page.
typedef enum { PANE_GAMES, PANE_IMPORT, PANE_IMPORTING, PANE_REPORT, PANE_ONLINE } LibraryPane;

typedef enum {
    FILTER_PLAYER,
    FILTER_COLOUR,
    FILTER_RESULT,
    FILTER_RATING,
    FILTER_DATE,
    FILTER_POSITION,
    FILTER_OPENING,
    FILTER_EVENT,
    FILTER_MATERIAL, // It is chosen from the position's menu.
    FILTER_KINDS
} FilterKind;

// After one for each FilterKind.
typedef enum {
    MENU_OF_FILTERS = FILTER_KINDS,
    MENU_OF_SOURCES,
    MENU_OF_LIST,
    MENU_OF_GAME,
    MENU_OF_ORDERS,
    MENU_OF_PLAYERS,
    MENU_KINDS
} LibraryMenuKind;

typedef enum { SITE_LICHESS, SITE_CHESS_COM, SITE_COUNT } OnlineSite;

// The name of a kind of filter; and what it is set to, which is empty while it takes every game.
const char *filter_name(FilterKind kind);
Phrase filter_label(const GameFilter *filter, FilterKind kind);

// The parts that also narrow one player's games: all but the words, the player and the board's.
GameFilter filter_limits(const GameFilter *filter);
Phrase filter_limits_label(const GameFilter *filter);

typedef struct {
    Phrase label;
    Action action;
    Phrase text; // The action's, if `has_text`.
    bool has_text;
    bool is_ticked;
    bool shows_key;
} MenuChoice;

typedef struct {
    Action opener; // The menu hangs from the button that has it.
    ARRAY(MenuChoice) choices;
    bool is_over_board; // It shows now, in place of a board's own menu.
} LibraryMenu;

// A row of the column of sources.
typedef struct {
    Phrase name;
    Action action;
    int games; // -1 if that is not known.
    bool is_listed;
    bool is_importing;
    bool is_recent; // A file that is not open.
} LibrarySource;

typedef ARRAY(LibrarySource) LibrarySources;

typedef struct {
    Phrase moves; // "1.e4", or with Black "1.e4 c5".
    MoveTally tally;
} FirstMove;

// How somebody begins with one colour.
typedef struct {
    char name[FILTER_TEXT_SIZE]; // Empty for nobody.
    Color color;
    bool is_user;
    int count;
    FirstMove moves[3];
} PlayerHabits;

// "Morphy as White".
Phrase repertoire_title(const char *name, Color color);

typedef struct {
    bool has_board;
    bool has_moves; // To guess.
    Setup setup;
    Move last_move; // Or MOVE_NONE.
    PlayerHabits player;
} Preview;

enum { MOST_IMPORT_FILES = 64, MOST_IMPORT_PROBLEMS = 200 };

typedef struct {
    ARRAY(Path) files;
    Phrase new_name; // Suggested for a new database.
    Path target;     // Empty for a new one.
    uint64_t serial; // Changes with each form.
    bool has_older_text;
    Encoding encoding;
    Phrase problem;
} ImportForm;

typedef struct {
    Path database;
    Phrase summary;
    int added;
    int duplicates;
    int unreadable;
    double progress; // Negative if it is not known.
    bool is_indexing;
    NameList problems;
    int unlisted_problems;
} ImportReport;

typedef struct {
    SourceKind source;
    const char *path;     // Of the source; "" if there is none.
    const GameList *list; // NULL unless the source is PGN.
    Listing *listing;
    int games;           // Whether they match or not.
    const char *problem; // Why the source cannot be searched, or "".
    bool is_searching;
    bool is_search_left_over; // The user may have forgotten that it is on.
    double search_progress;   // While PGN is being made searchable; otherwise negative.
    const GameFilter *filter;
    GameOrder order;
    ListPlace opened;
    LibraryPane pane;
    const LibrarySources *sources;
    const Databases *databases;
    const Preview *preview;
    const LibraryMenu *menu;
    const ImportForm *form;
    const ImportReport *report;
    const char *undo_note;  // What Undo would bring back, or empty.
    double export_progress; // Negative unless games are being exported.
    const EncodingSheet *encoding_sheet;
} LibraryView;

LibraryView library_view(const void *context);
