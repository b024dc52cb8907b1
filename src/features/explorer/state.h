// The explorer, as its files share it.
#pragma once
#include "query.h"
#include "services/errand.h"

// The games as they were listed when one was opened, for going on to its neighbours.
typedef struct {
    Path database; // Empty for "My games".
    ARRAY(ExploredGame) games;
    int row;
    uint64_t document; // The serial of the one that was then in view.
} OpenedList;

typedef struct {
    Services *services;
    ExplorerSource source;
    bool has_chosen_band; // Until then, the band is the user's own.
    ExplorerMenu menu;
    uint64_t move_serial; // Of the last database whose renaming or removal was seen.
    bool shows_all_moves; // Until the next answer.
    int known_nodes;      // Of the game in Analyse, at the last look.
    // Questions are known by a hash, and 0 is none.
    uint64_t wanted;   // What the tab is to show; 0 while it is out of view.
    uint64_t asked;    // What the errand is, or was last, answering.
    uint64_t answered; // What `answer` is about.
    uint64_t asked_source;
    bool is_answer_in_view; // The tab has not been out of view since it came.
    int64_t waiting_since_ms;
    ExplorerAnswer *answer; // These two are made when the tab first shows.
    Query *query;           // It is the errand's while that runs.
    Errand errand;
    OpenedList opened;
} Explorer;

extern const Command EXPLORER_COMMANDS[];
extern const Command EXPLORED_GAME_COMMANDS[];

// games.c. As ExplorerView has them.
int explorer_open_game(const Explorer *explorer);
ListPlace explorer_opened_place(const Explorer *explorer);

// Takes the source that was last chosen, in any run, unless that is a database that has gone.
void explorer_recall_source(Explorer *explorer);
void explorer_follow_moved_database(Explorer *explorer);

static inline bool explorer_is_on_show(const void *context) {
    return ((const Explorer *)context)->wanted != 0;
}

// Whether the answer is about the board and the source as they are now.
static inline bool explorer_is_current(const Explorer *explorer) {
    return explorer->wanted != 0 && explorer->answered == explorer->wanted;
}
