// The Play destination, as its files share it.
#pragma once
#include "features/play.h"
#include "services/open_game.h"
#include "services/review_job.h"

typedef enum {
    PLAY_CHOOSING, // The form shows, beside a board on which a move starts the game.
    PLAY_GAME,     // `live` is in use, also once the game has ended.
    PLAY_EXPLORING // The game is over and has been changed since, so the board is a free one.
} PlayPhase;

// The form's own choices, while those for an opening line stand in their place.
typedef struct {
    bool is_kept;
    int side;
    int opponent;
} UsualChoices;

// What the file of a game does not keep of how it looked on the board.
typedef struct {
    Ending ending; // ENDING_NONE unless it was on show as a game that has just ended.
    Result result;
    int rating_change;
    Color bottom;
} LeftView;

typedef struct {
    Services *services;
    Activity activity;
    Document document;
    PlayPhase phase;
    LiveGame live;
    ReviewJob coach; // Looks at the player's move before the computer may answer.
    int rating_change;
    bool was_running_when_left;
    // While choosing.
    Position start; // Without odds.
    Game *lead_in;  // The moves that lead to it, if it is from an opening line; or NULL.
    int side_shown; // The choice that the board was last turned for.
    UsualChoices usual;
    bool can_resume;
    Bookmark left; // The game that was on the board before.
    LeftView left_view;
    uint64_t left_key;     // Of the position that the last game in play has reached.
    bool left_was_helped;  // The engine has been asked about it while that game was put away.
    Destination came_from; // Where Back leads.
} Play;

extern const Command NEW_GAME_COMMANDS[];
extern const Command FORM_COMMANDS[];
extern const Command GAME_COMMANDS[];

static inline bool play_is_live(const Play *play) {
    return play->phase == PLAY_GAME && play->live.ending == ENDING_NONE;
}

// play.c
void play_leave_game(Play *play);
void play_prepare_game(Play *play);

// new_game.c
void play_show_form(Play *play, const Position *start);
bool play_offers_odds(const Play *play);
void play_follow_form(Play *play);
void play_start_by_moving(Play *play);
void play_look_for_games(Play *play);
bool play_leave_form(Play *play);

// form.c
int play_next_level(const Play *play);
bool play_asks_experience(const Play *play);

// Sets the form to that side against Luft. The second puts the usual choices back, if need be.
void play_choose_for_a_line(Play *play, Color side);
void play_restore_choices(Play *play);

// game.c: every move, undo and ending is followed by the first.
void play_position_changed(Play *play);
void play_move(Play *play, Move move);
void play_update(Play *play);
void play_judge_move(void *context);
void play_on(Play *play);
Stake play_stake(const LiveGame *live);

// status.c
Phrase play_move_in_words(const Play *play, NodeId node);
Narration play_status(const Play *play);
void play_announce_ending(Play *play);
