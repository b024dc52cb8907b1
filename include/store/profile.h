// What Luft knows about its player: the rating, the cards, the reviewed games and the games that
// wait for a review. Every window and the terminal game share the one file. One thread only.
#pragma once
#include "coach/report.h"
#include "game/pgn.h"
#include "platform/file.h"

typedef struct Profile Profile;

// Touches no file: the first call below opens the database, and migrates if need be.
Profile *profile_create(const char *config_folder, const char *data_folder);
void profile_destroy(Profile *profile);

// No call fails outright: reading then gives nothing, and the cause waits here. True once for each.
bool profile_take_problem(Profile *profile, Error *problem);

// Changes whenever this or any other window has written. Cheap enough for every event.
uint64_t profile_revision(Profile *profile);

enum { RATING_LOWEST = 100, RATING_FIRST = 1000, RATING_HIGHEST = 3200 };

typedef struct {
    int rating;
    int games;      // Rated ones.
    bool is_stated; // The player gave it.
} Rating;

Rating profile_rating(Profile *profile);
// Whether it means something yet: stated by the player, or from at least five games.
bool rating_is_settled(Rating rating);
// How many more rated games that takes; 0 once it is settled.
int rating_games_to_settle(Rating rating);
// Only while no game has been rated.
void profile_set_starting_rating(Profile *profile, int rating, bool is_stated);
// The player's own correction, at any time. It counts as stated, and the games stay counted.
void profile_set_rating(Profile *profile, int rating);
// `score` is 1, 0.5 or 0. Returns the change.
int profile_rate_game(Profile *profile, int level, double score);

typedef struct {
    int cards;
    int cards_due;
    int64_t next_due_s; // When the next card that is not yet due will be; INT64_MAX for never.
    int reviewed_games;
} ProfileCounts;

// Called after every answer, so its cost must not grow with the cards.
ProfileCounts profile_counts(Profile *profile, int64_t now_s);

typedef ARRAY(Card) CardList;

// Those due first come first. A subject gives its cards whether due or not. The caller frees the
// list.
CardList profile_cards(Profile *profile, int64_t now_s, int most);
CardList profile_subject_cards(Profile *profile, const ReportSubject *subject, int most);
bool profile_has_card(Profile *profile, const Position *position);
void profile_answer_card(Profile *profile, const Position *position, bool solved, int64_t now_s);
void profile_remove_card(Profile *profile, const Position *position);

// Files a finished review for one side. Returns the number of new cards.
int profile_add_review(Profile *profile, const Review *review, const Game *game, Color side,
                       StrView opening, int64_t now_s);
bool profile_knows_game(Profile *profile, const Game *game, Color side);
// Call it in place of game_set_tag() for a name or the date, so that the game does not count twice.
void profile_set_game_tag(Profile *profile, Game *game, const char *tag, const char *value);
// Of the latest so many games. The caller frees it.
Report profile_sum_up(Profile *profile, int most_games);
// The tags and main line of the game with a summary's id, or NULL. The caller owns it.
Game *profile_read_game(Profile *profile, uint64_t id);
// Whether a summary with that id is of this game, for either side.
bool game_has_id(const Game *game, uint64_t id);
void profile_forget(Profile *profile, bool only_imported);

// What was searched for reviews is kept by the game's start and main line, whoever played it.
// Searches with endgame tables are kept apart from those without.
uint64_t profile_notebook_id(const Game *game, bool uses_tables);
// Empty if there is none, or it cannot be read. The caller frees it.
Notebook profile_notebook(Profile *profile, uint64_t id);
// Adds to what is kept. profile_forget() takes it away again.
void profile_keep_notebook(Profile *profile, uint64_t id, const Notebook *notebook,
                           bool is_imported);

// A game that has yet to give its cards. The queue outlasts a quit.
typedef struct {
    int64_t id;
    Path path;
    PgnPlace place; // Unused for one of "My games".
    Color side;     // Likewise: it is read from the game's tags.
    bool is_my_game;
} QueuedGame;

// In one transaction; a game that is queued already is left out. `id` is ignored.
void profile_queue_games(Profile *profile, const QueuedGame *games, int count);
// The next that nobody has claimed: one of "My games" first, then in the order queued. While the
// file cannot be written, so that a game could not be taken off again, the queue seems empty.
bool profile_next_queued(Profile *profile, int64_t now_s, QueuedGame *out);

// A claim lapses after so long, as its window may have been killed.
enum { QUEUE_CLAIM_S = 60 };

// Makes or renews a claim. Returns false if the game has gone, or another window has it.
bool profile_claim_queued(Profile *profile, int64_t id, int64_t now_s);
void profile_unclaim_queued(Profile *profile, int64_t id);
bool profile_is_queued(Profile *profile, int64_t id);
void profile_dequeue(Profile *profile, int64_t id);
int profile_queue_length(Profile *profile);
void profile_clear_queue(Profile *profile, bool only_imported);

// Which file in "My games" is the latest copy of the user's game with this hash. Empty if unknown.
Phrase profile_latest_copy(Profile *profile, uint64_t origin);
void profile_set_latest_copy(Profile *profile, uint64_t origin, const char *file_name);

// As database_work(), for tests and benchmarks.
int64_t profile_work(Profile *profile);
