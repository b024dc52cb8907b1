// The repertoires, as the feature's files share them.
#pragma once
#include "features/repertoire.h"
#include "keeping.h"
#include "reply_table.h"
#include "services/exercise.h"

typedef struct {
    Services *services;
    KeptRepertoires kept;
    ReplyTable replies;
    RepertoireView view;
    uint64_t listed; // A hash of all that the view's rows were made from.
    // The game on a board that is known to be about one colour's repertoire.
    uint64_t board_serial;
    Color board_side;
} Repertoires;

extern const Command REPERTOIRE_TAB_COMMANDS[];
extern const Command REPERTOIRE_EDIT_COMMANDS[];
extern const Command REPERTOIRE_FILE_COMMANDS[];
extern const Command REHEARSING_COMMANDS[];

// Its context is the Repertoires.
bool openings_tab_shows(const void *context);

static inline const Position *line_position(const Repertoires *all) {
    return game_position(all->view.line, game_cursor(all->view.line));
}

// As it was last read; while the tab shows, that is as it is.
static inline const Repertoire *repertoire_on_show(const Repertoires *all) {
    return all->kept.sides[all->view.side];
}

// tab.c. The first takes over the game.
void openings_tab_set_line(Repertoires *all, Game *line);
void openings_tab_open(Repertoires *all, Color side);
Color repertoire_side_of_board(const Repertoires *all);

// The caller owns it.
Game *line_of_opening(const Opening *opening);

// lists.c
void openings_tab_fill(Repertoires *all);

// The last few, of a game in which a node's number is its ply.
Phrase last_moves(const Game *line);
Phrase departure_words(const Game *game, Departure departure);

// editing.c. The second asks, and runs `action` again with the answer.
void repertoire_tell_intake(Services *services, Color side, const RepertoireIntake *intake,
                            Phrase more);
void repertoire_ask_side(Services *services, const char *title, Color likely, Action action);

// rehearsal_choice.c, for an ExerciseSupply.
bool rehearsal_offer(void *context, int seconds, ExercisePart *out);

enum { REHEARSAL_LINE_SECONDS = 30 };

// rehearsing.c. It takes over the lines, of which there are some.
ExercisePart rehearsal_part(Repertoires *all, RehearsalLines lines);

// Whether a rehearsal is in view; and whether it shows a good try that the repertoire lacks.
bool rehearsal_is_in_view(const Services *services);
bool rehearsal_shows_good_try(const Services *services);

// The player's, in the rehearsal that is in view.
Color rehearsal_side(const Services *services);
