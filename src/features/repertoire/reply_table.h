// What players of the user's rating play in each position: from the built-in counts, and where
// those run out, from the human model.
#pragma once
#include "exercises/rehearsal.h"
#include "services/services.h"

typedef struct {
    Replies replies;
    bool is_final; // Otherwise it stands in until the model has been asked.
} KnownReplies;

typedef struct {
    Services *services;
    int rating;
    ARRAY(KnownReplies) known;
    KeyMap by_key;
    uint64_t serial;  // Changes with the rating, and with each answer of the model.
    bool has_guessed; // An answer was not final. Whoever clears this finds the first such position
    Position guessed; // here.
    bool is_asking;   // The model, about the end of `question`.
    Snapshot question;
} ReplyTable;

// `table` must not move.
void reply_table_init(ReplyTable *table, Services *services);
void reply_table_release(ReplyTable *table);

// Starts afresh if the user's rating has moved.
void reply_table_follow_rating(ReplyTable *table);

// Answers at once.
ReplySource reply_table_source(ReplyTable *table);

// Has the model asked about the line's cursor, in place of any other position. NULL stops it.
void reply_table_ask_model(ReplyTable *table, const Game *line);
