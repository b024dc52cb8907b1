#include "reply_table.h"

#include "collection/move_counts.h"
#include "rules/movegen.h"
#include "services/coaching.h"

// Fewer games say less than the model does.
enum { ENOUGH_GAMES = 20, RATING_STEP = 100, HIGHEST_MODEL_RATING = 2400 };

static KnownReplies from_counts(const Position *position, RatingBand band) {
    Exploration found;
    move_counts_find(position, band, &found);
    KnownReplies out = {.is_final = found.games >= ENOUGH_GAMES || movegen_count(position) == 0};
    if (!out.is_final) {
        move_counts_find(position, BAND_ALL, &found);
    }
    out.replies.count = int_min(found.count, MOST_REPLIES);
    for (int i = 0; i < out.replies.count; i++) {
        out.replies.moves[i] = found.moves[i].move;
        out.replies.chances[i] = (float)found.moves[i].games / (float)found.games;
    }
    return out;
}

static KnownReplies *entry_for(ReplyTable *table, const Position *position) {
    if (key_map_get(&table->by_key, position->key) == KEY_ABSENT) {
        key_map_put(&table->by_key, position->key, table->known.count);
        ARRAY_PUSH(table->known, from_counts(position, band_of(table->rating)));
    }
    return &table->known.items[key_map_get(&table->by_key, position->key)];
}

static Replies find(void *context, const Position *position) {
    ReplyTable *table = context;
    const KnownReplies *entry = entry_for(table, position);
    if (!entry->is_final && !table->has_guessed) {
        table->has_guessed = true;
        table->guessed = *position;
    }
    return entry->replies;
}

ReplySource reply_table_source(ReplyTable *table) {
    return (ReplySource){find, table};
}

static uint64_t subject(const void *context) {
    const ReplyTable *table = context;
    return table->is_asking ? (table->question.position.key + table->serial) | 1 : 0;
}

static const EngineSpec *next_request(void *context, AiRequest *out) {
    const ReplyTable *table = context;
    *out = ai_request_for(&table->question);
    out->human_rating = int_min(table->rating, HIGHEST_MODEL_RATING);
    return NULL;
}

static Replies from_model(const AiReport *report) {
    const LikelyMoves likely = coaching_answer(report).likely;
    Replies replies = {.is_estimate = true};
    for (int i = 0; i < int_min(MOST_REPLIES, likely.count) && likely.percents[i] > 0; i++) {
        replies.moves[replies.count] = likely.moves[i];
        replies.chances[replies.count++] = (float)likely.percents[i] / 100;
    }
    return replies;
}

static void on_report(void *context, const AiReport *report) {
    ReplyTable *table = context;
    *entry_for(table, &table->question.position) = (KnownReplies){from_model(report), true};
    table->is_asking = false;
    table->serial++;
}

void reply_table_init(ReplyTable *table, Services *services) {
    *table = (ReplyTable){.services = services};
    search_queue_add(services->searches,
                     (SearchCustomer){PRIORITY_AWAITED, subject, next_request, on_report, table});
}

void reply_table_release(ReplyTable *table) {
    ARRAY_FREE(table->known);
    key_map_free(&table->by_key);
}

void reply_table_follow_rating(ReplyTable *table) {
    const int rating = table->services->standing.rating.rating / RATING_STEP * RATING_STEP;
    if (rating != table->rating) {
        reply_table_release(table);
        table->rating = rating;
        table->serial++;
    }
}

void reply_table_ask_model(ReplyTable *table, const Game *line) {
    table->is_asking = line != NULL;
    if (line != NULL) {
        game_snapshot(line, game_cursor(line), &table->question);
    }
}
