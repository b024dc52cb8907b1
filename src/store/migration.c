// Copies the profile of Luft 1.0.0, and only reads its files. All of it runs in the transaction
// that creates the tables, so a database either has everything or does not exist yet.
#include "base/message.h"
#include "tables.h"
#include "version1.h"

enum { LARGEST_BYTES = 256 << 20 };

typedef struct {
    Profile *profile;
    Database *database;
    int cards;
    int games;
    bool has_mismatch;
} Migration;

// The file may be readable next time, so the copy must not count as done without it.
static void give_up(Migration *migration, const char *cause) {
    if (!migration->profile->is_in_memory) {
        database_fail(migration->database, DATABASE_FAILED, cause);
    }
}

static void report_skipped(Profile *profile, const char *name, const RecordTally *tally) {
    Phrase problem = say("Line {line} of {file}, “{text}”, cannot be read. It is skipped and kept; "
                         "the rest has loaded.",
                         part_number("line", tally->first_skipped_line), part_text("file", name),
                         part_phrase("text", &tally->first_skipped));
    if (tally->skipped > 1) {
        problem = message_join(problem, say_plural("{count} more line is skipped too.",
                                                   "{count} more lines are skipped too.",
                                                   tally->skipped - 1));
    }
    profile_report(profile, problem);
}

static void read_file(Migration *migration, const Path *folder, const char *kind,
                      RecordResult (*read)(StrView line, void *context), void *context) {
    const Path path = path_join(folder->text, phrase("%s.txt", kind).text);
    Text bytes = {0};
    Error error;
    if (file_info(path.text).exists && !file_read(path.text, LARGEST_BYTES, &bytes, &error)) {
        give_up(migration, error.message);
    }
    Text text = {0};
    const int version = version1_unify_lines(text_view(&bytes), kind, &text);
    text_free(&bytes);
    if (version > 1) {
        profile_report(migration->profile,
                       say("{file} is from a later version of Luft. It is left as it is.",
                           part_text("file", path.text)));
    } else {
        Text skipped = {0};
        const RecordTally tally = records_read(text_view(&text), read, context, &skipped);
        text_free(&skipped);
        if (tally.skipped > 0) {
            report_skipped(migration->profile, path_name(path.text), &tally);
        }
    }
    text_free(&text);
}

static bool is_stored_whole(Database *database, const Card *card) {
    Card copy;
    return cards_find(database, &card->position, &copy) && copy.game_id == card->game_id &&
           copy.played == card->played && copy.best == card->best && copy.motif == card->motif &&
           copy.due_s == card->due_s && copy.interval_days == card->interval_days &&
           copy.ease_percent == card->ease_percent && strcmp(copy.opening, card->opening) == 0 &&
           strcmp(copy.explanation.text, card->explanation.text) == 0;
}

static RecordResult copy_record(StrView line, void *context) {
    Migration *migration = context;
    Card card;
    GameSummary game;
    if (version1_read_card(line, &card)) {
        if (cards_insert(migration->database, &card)) {
            migration->cards++;
            migration->has_mismatch |= !is_stored_whole(migration->database, &card);
        }
    } else if (version1_read_game(line, &game)) {
        migration->games += games_insert(migration->database, &game);
    } else {
        return RECORD_BAD;
    }
    return RECORD_READ;
}

static void copy_rating(Migration *migration) {
    Rating rating = {.rating = RATING_FIRST};
    read_file(migration, &migration->profile->config_folder, "settings", version1_read_setting,
              &rating);
    // Only the player can have changed it before the first game.
    rating.is_stated = rating.games == 0 && rating.rating != RATING_FIRST;
    rating_set(migration->database, rating);
}

static NameList names_in(Migration *migration, const Path *folder) {
    NameList names = {0};
    Error error;
    if (file_info(folder->text).is_folder && !folder_list(folder->text, &names, &error)) {
        give_up(migration, error.message);
    }
    return names;
}

static void copy_unstudied(Migration *migration) {
    const char *data_folder = migration->profile->data_folder.text;
    const Path markers = path_join(data_folder, "unstudied");
    const Path games = path_join(data_folder, "games");
    NameList names = names_in(migration, &markers);
    for (int i = 0; i < names.count; i++) {
        const QueuedGame game = {.path = path_join(games.text, names.items[i]), .is_my_game = true};
        queue_insert(migration->database, migration->profile, &game);
    }
    name_list_free(&names);
}

void migration_run(Database *database, void *context) {
    Migration migration = {.profile = context, .database = database};
    copy_rating(&migration);
    read_file(&migration, &migration.profile->data_folder, "practice", copy_record, &migration);
    copy_unstudied(&migration);
    if (migration.has_mismatch ||
        database_number(database, "SELECT count(*) FROM cards") != migration.cards ||
        database_number(database, "SELECT count(*) FROM games") != migration.games) {
        give_up(&migration, tr("The copy of your earlier progress differs from it."));
    }
}
