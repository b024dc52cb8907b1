#include "base/message.h"
#include "card_text.h"
#include "rules/fen.h"
#include "rules/notation.h"
#include "tables.h"

// How many cards may have fallen due since the stored count before it is renewed.
enum { MOST_UNCOUNTED = 32 };

#define SELECT_CARDS                                                                               \
    "SELECT position || ' ' || counters, game_id, previous, played, best, motif, phase, opening,"  \
    " due_s, interval_days, ease_percent, best_line, reply_line, suggested, history,"              \
    " notebook, explanation, reason FROM cards "

enum {
    COLUMN_FEN,
    COLUMN_GAME,
    COLUMN_PREVIOUS,
    COLUMN_PLAYED,
    COLUMN_BEST,
    COLUMN_MOTIF,
    COLUMN_PHASE,
    COLUMN_OPENING,
    COLUMN_DUE,
    COLUMN_INTERVAL,
    COLUMN_EASE,
    COLUMN_BEST_LINE,
    COLUMN_REPLY_LINE,
    COLUMN_SUGGESTED,
    COLUMN_HISTORY,
    COLUMN_NOTEBOOK,
    COLUMN_EXPLANATION,
    COLUMN_REASON
};

static SqlValue text_or_null(const Phrase *value) {
    return sql_text(value->text[0] != '\0' ? value->text : NULL);
}

bool cards_insert(Database *database, const Card *card) {
    const Position *position = &card->position;
    const bool has_evidence = card->evidence.best.line.length > 0;
    const EvidenceText evidence = has_evidence ? evidence_format(card) : (EvidenceText){0};
    return database_run(
               database,
               "INSERT OR IGNORE INTO cards (position, counters, game_id, previous, played, best,"
               " motif, phase, opening, due_s, interval_days, ease_percent, best_line, reply_line,"
               " suggested, history, notebook, explanation, reason)"
               " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               sql_text(position_key(position).text), sql_text(position_counters(position).text),
               sql_int((int64_t)card->game_id), sql_text(uci_format(position, card->previous).text),
               sql_text(uci_format(position, card->played).text),
               sql_text(uci_format(position, card->best).text), sql_text(motif_name(card->motif)),
               sql_text(phase_name(card->phase)), sql_text(card->opening), sql_int(card->due_s),
               sql_int(card->interval_days), sql_int(card->ease_percent),
               text_or_null(&evidence.best), text_or_null(&evidence.reply),
               sql_text(uci_format(position, card->suggested).text),
               text_or_null(&evidence.history), sql_int((int64_t)card->evidence.notebook_id),
               sql_text(has_evidence ? NULL : card->explanation.text),
               sql_text(has_evidence ? NULL : card->reason.text)) > 0;
}

static Phrase phrase_in(const Rows *row, int column) {
    return phrase("%.*s", STR_ARG(rows_text(row, column)));
}

static bool read_card(const Rows *row, Card *card) {
    *card =
        (Card){.game_id = (uint64_t)rows_int(row, COLUMN_GAME),
               .previous = squares_parse(rows_text(row, COLUMN_PREVIOUS)),
               .motif = motif_named(rows_text(row, COLUMN_MOTIF)),
               .phase = phase_named(rows_text(row, COLUMN_PHASE)),
               .explanation = phrase_in(row, COLUMN_EXPLANATION),
               .reason = phrase_in(row, COLUMN_REASON),
               .due_s = rows_int(row, COLUMN_DUE),
               .interval_days = rows_within(row, COLUMN_INTERVAL, 0, STORED_MOST_DAYS),
               .ease_percent = rows_within(row, COLUMN_EASE, STORED_LEAST_EASE, STORED_MOST_EASE)};
    str_copy(card->opening, sizeof card->opening, rows_text(row, COLUMN_OPENING));
    if (!fen_parse(rows_text(row, COLUMN_FEN), false, &card->position, NULL)) {
        return false;
    }
    card->played = uci_parse(&card->position, rows_text(row, COLUMN_PLAYED));
    card->best = uci_parse(&card->position, rows_text(row, COLUMN_BEST));
    const Move suggested = uci_parse(&card->position, rows_text(row, COLUMN_SUGGESTED));
    card->suggested = suggested != MOVE_NONE ? suggested : card->best;
    card->evidence.notebook_id = (uint64_t)rows_int(row, COLUMN_NOTEBOOK);
    const EvidenceText evidence = {phrase_in(row, COLUMN_BEST_LINE),
                                   phrase_in(row, COLUMN_REPLY_LINE),
                                   phrase_in(row, COLUMN_HISTORY)};
    return card->played != MOVE_NONE && card->best != MOVE_NONE && card->motif != MOTIF_COUNT &&
           card->phase != PHASE_COUNT &&
           (evidence.best.text[0] == '\0' || evidence_parse(&evidence, card));
}

bool cards_find(Database *database, const Position *position, Card *out) {
    Rows rows = database_query(database, SELECT_CARDS "WHERE position = ?",
                               sql_text(position_key(position).text));
    const bool is_found = rows_next(&rows) && read_card(&rows, out);
    rows_close(&rows);
    return is_found;
}

CardList profile_cards(Profile *profile, int64_t now_s, int most) {
    CardList cards = {0};
    Rows rows =
        database_query(profile_read(profile), SELECT_CARDS "WHERE due_s <= ? ORDER BY due_s, rowid",
                       sql_int(now_s));
    while (cards.count < most && rows_next(&rows)) {
        Card card;
        if (read_card(&rows, &card)) {
            ARRAY_PUSH(cards, card);
        } else {
            profile_report(profile, say("A card cannot be read, so it is skipped."));
        }
    }
    rows_close(&rows);
    profile_end(profile);
    return cards;
}

bool profile_has_card(Profile *profile, const Position *position) {
    const int64_t found =
        database_number(profile_read(profile), "SELECT 1 FROM cards WHERE position = ?",
                        sql_text(position_key(position).text));
    profile_end(profile);
    return found != 0;
}

void profile_answer_card(Profile *profile, const Position *position, bool solved, int64_t now_s) {
    Database *database = profile_write(profile);
    Card card;
    if (cards_find(database, position, &card)) {
        card_schedule(&card, solved, now_s);
        database_run(database,
                     "UPDATE cards SET due_s = ?, interval_days = ?, ease_percent = ?"
                     " WHERE position = ?",
                     sql_int(card.due_s), sql_int(card.interval_days), sql_int(card.ease_percent),
                     sql_text(position_key(position).text));
    }
    profile_end(profile);
}

void profile_remove_card(Profile *profile, const Position *position) {
    database_run(profile_write(profile), "DELETE FROM cards WHERE position = ?",
                 sql_text(position_key(position).text));
    profile_end(profile);
}

// Triggers keep the number of cards that are due at the stored time `counted_s`. This gives the
// difference from then to now, which is negative if the clock has been set back.
static int newly_due(Database *database, int64_t now_s) {
    return (int)database_number(
        database,
        "SELECT (SELECT count(*) FROM cards WHERE due_s > counted_s AND due_s <= ?1) -"
        " (SELECT count(*) FROM cards WHERE due_s > ?1 AND due_s <= counted_s) FROM totals",
        sql_int(now_s));
}

// It only saves time, so a failure is not reported.
static void renew_count(Database *database, int64_t now_s) {
    database_begin_writing(database);
    database_run(database, "UPDATE totals SET cards_due = cards_due + ?, counted_s = ?",
                 sql_int(newly_due(database, now_s)), sql_int(now_s));
    database_end(database);
    database_take_fault(database, NULL);
}

ProfileCounts profile_counts(Profile *profile, int64_t now_s) {
    ProfileCounts counts = {.next_due_s = INT64_MAX};
    Database *database = profile_read(profile);
    const int uncounted = newly_due(database, now_s);
    Rows rows =
        database_query(database,
                       "SELECT cards, cards_due, games,"
                       " ifnull((SELECT min(due_s) FROM cards WHERE due_s > ?), ?) FROM totals",
                       sql_int(now_s), sql_int(INT64_MAX));
    while (rows_next(&rows)) {
        counts = (ProfileCounts){.cards = rows_count(&rows, 0),
                                 .cards_due = rows_count(&rows, 1) + uncounted,
                                 .reviewed_games = rows_count(&rows, 2),
                                 .next_due_s = rows_int(&rows, 3)};
    }
    if (profile_end(profile) && abs(uncounted) > MOST_UNCOUNTED) {
        renew_count(database, now_s);
    }
    return counts;
}
