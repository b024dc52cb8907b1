// What Luft stores itself, and may find damaged.
#include "../../src/collection/content.h"
#include "../../src/store/version1.h"
#include "base/unicode.h"
#include "cells.h"
#include "collection/collection.h"
#include "scenario.h"
#include "services/people.h"
#include "store/endgame_records.h"

#define FORMATS SOURCE_FOLDER "/tests/formats/"

static void fuzz_settings(StrView text) {
    Settings settings = settings_default();
    Settings again = settings_default();
    Text written = {0};
    settings_read(text, &settings);
    settings_clock(&settings);
    settings_file_encoding(&settings, "/a.pgn");
    settings_write(&settings, &written);
    settings_read(text_view(&written), &again);
    assert_memory_equal(again.values, settings.values, sizeof settings.values);
    assert_int_equal(again.engines.count, settings.engines.count);
    text_free(&written);
    settings_free(&settings);
    settings_free(&again);
}

static void sow_settings(Seeds *seeds) {
    seeds_add_files(seeds, "tests/formats/1/config", ".txt");
    seeds_add_each(seeds, "zoom = \"120\" # note\nfile_encoding = CP1251 /a.pgn\nrecent_file = /a");
}

static void fuzz_people(StrView file) {
    const Path *root = fuzz_folder();
    put_file(root, "people/2/name.txt", file);
    put_file(root, "people/last.txt", file);
    People people = {0};
    people_read(root->text, &people);
    assert_non_null(people_find(&people, person_last(root->text)));
    for (int i = 0; i < people.count; i++) {
        assert_true(utf8_is_valid(str_view(people.items[i].name)));
        assert_true(person_named(root->text, people.items[i].name, &(int){0}, NULL));
    }
    ARRAY_FREE(people);
}

static void sow_people(Seeds *seeds) {
    seeds_add_files(seeds, "tests/formats/people-1", ".txt");
    seeds_add_files(seeds, "tests/formats/people-1/2", ".txt");
}

static void start_in_fuzz_folder(Fixture *f) {
    *f = (Fixture){.folder = *fuzz_folder(), .wall_s = 1800000000, .most_nodes = 100};
    fixture_start(f, (Launch){0});
}

// Those that cannot be run now are refused.
static void try_commands(Fixture *f, const CommandId *commands, int count) {
    for (int i = 0; i < count; i++) {
        app_run(f->app, action_of(commands[i]));
        pass_time(f, SECOND_MS);
    }
}

// As the game to come back to.
static void fuzz_stored_game(StrView pgn) {
    static const CommandId COMMANDS[] = {COMMAND_UNDO, COMMAND_REDO, COMMAND_MY_GAMES};
    put_file(fuzz_folder(), "data/games/2026-01-03-100000-001.pgn", pgn);
    put_file(fuzz_folder(), "data/unfinished/2026-01-03-100000-001.pgn", str_view(""));
    Fixture f;
    start_in_fuzz_folder(&f);
    pass_time(&f, SECOND_MS);
    try_commands(&f, COMMANDS, COUNT_OF(COMMANDS));
    fixture_stop(&f);
}

static void sow_stored_game(Seeds *seeds) {
    seeds_add_files(seeds, "tests/formats/1/data/games", ".pgn");
    seeds_add_each(
        seeds, "[LuftFormat \"1\"] [LuftWhite \"human\"] [LuftBlack \"engine fish\"] "
               "[LuftLeadIn \"2\"] [LuftOdds \"rook\"] [LuftPly \"2\"] [LuftEncoding \"CP1251\"] "
               "[LuftDatabase \"1 00000000000000ff Club\"] [WhiteTimeControl \"60d2\"] "
               "[BlackTimeControl \"30\"] 1. e4 e5 *");
}

// Luft 1.0.0's practice.txt and its rating.
static void fuzz_old_profile(StrView file) {
    Text lines = {0};
    version1_unify_lines(file, "practice", &lines);
    for (StrView rest = text_view(&lines); rest.length > 0;) {
        const StrView line = str_next_field(&rest, '\n');
        Card card;
        GameSummary game;
        version1_read_card(line, &card);
        version1_read_game(line, &game);
        version1_read_setting(line, &(Rating){0});
    }
    text_free(&lines);
}

static void sow_old_profile(Seeds *seeds) {
    seeds_add_files(seeds, "tests/formats/1/data", ".txt");
    seeds_add_each(seeds, "rating = 1432\nrated_games = 17");
}

// The caller closes these two.
static sqlite3 *sample_profile(void) {
    Text sql = file_text(FORMATS "profile-1.sql");
    sqlite3 *sample = NULL;
    sqlite3_open(":memory:", &sample);
    assert_int_equal(sqlite3_exec(sample, text_chars(&sql), NULL, NULL, NULL), SQLITE_OK);
    text_free(&sql);
    return sample;
}

static sqlite3 *sample_database(void) {
    sqlite3 *sample = NULL;
    assert_int_equal(
        sqlite3_open_v2(FORMATS "database-1.luft", &sample, SQLITE_OPEN_READONLY, NULL), SQLITE_OK);
    return sample;
}

static bool write_spoilt(sqlite3 *sample, StrView input, const char *name) {
    const bool is_written =
        cells_write_spoilt(sample, input, path_join(fuzz_folder()->text, name).text);
    sqlite3_close(sample);
    return is_written;
}

// Games, cards, notebooks, the repertoire, and the records of lessons, puzzles and endgames.
static void fuzz_profile(StrView input) {
    static const CommandId COMMANDS[] = {
        COMMAND_PROGRESS,    COMMAND_GO_LEARN,    COMMAND_GO_TRAIN,
        COMMAND_PRACTISE,    COMMAND_SHOW_ANSWER, COMMAND_NEXT_EXERCISE,
        COMMAND_SHOW_ANSWER, COMMAND_REHEARSE,    COMMAND_SHOW_ANSWER};
    if (!write_spoilt(sample_profile(), input, "data/profile.db")) {
        return;
    }
    Profile *profile = profile_create(path_join(fuzz_folder()->text, "config").text,
                                      path_join(fuzz_folder()->text, "data").text);
    Notebook notebook = profile_notebook(profile, 77);
    notebook_free(&notebook);
    profile_record_endgame(profile, "lucena", true, 1800000000);
    profile_rate_game(profile, 1500, 1);
    profile_clear_queue(profile, false); // It names files outside the scratch folder.
    profile_destroy(profile);
    Fixture f;
    start_in_fuzz_folder(&f);
    try_commands(&f, COMMANDS, COUNT_OF(COMMANDS));
    fixture_stop(&f);
}

static void sow_profile(Seeds *seeds) {
    sqlite3 *sample = sample_profile();
    cells_sow(sample, seeds);
    sqlite3_close(sample);
}

static void fuzz_database(StrView input) {
    Error error;
    Collection *collection = write_spoilt(sample_database(), input, "a.luft")
                                 ? collection_open(path_join(fuzz_folder()->text, "a.luft").text,
                                                   COLLECTION_MUST_EXIST, &error)
                                 : NULL;
    if (collection == NULL) {
        return;
    }
    GameFilter filter = {.has_position = true, .position = position_start()};
    Exploration explored;
    FoundGames found = {0};
    collection_explore(collection, &filter, &explored, &error);
    filter.min_rating = 1;
    collection_explore(collection, &filter, &explored, &error);
    for (SortColumn column = SORT_NUMBER; column <= SORT_LENGTH; column++) {
        collection_find(collection, &(GameFilter){0}, (GameOrder){.column = column}, &found,
                        &error);
    }
    collection_find(collection, &filter, (GameOrder){0}, &found, &error);
    collection_summarise(collection, 1, &(GameHeader){0}, &error);
    Game *game = collection_read(collection, 1, &error);
    if (game != NULL) {
        collection_replace(collection, 1, game, &error);
    }
    game_destroy(game);
    ARRAY_FREE(found);
    collection_close(collection);
}

static void sow_database(Seeds *seeds) {
    sqlite3 *sample = sample_database();
    cells_sow(sample, seeds);
    sqlite3_close(sample);
}

// Two bytes give the lengths of the moves and the tags, and the notes take the rest.
static void fuzz_game_bytes(StrView input) {
    if (input.length < 2) {
        return;
    }
    Content content = {.start = str_view(""), .moves = str_skip(input, 2)};
    content.tags = str_skip(content.moves, (uint8_t)input.data[0]);
    content.notes = str_skip(content.tags, (uint8_t)input.data[1]);
    content.moves.length -= content.tags.length;
    content.tags.length -= content.notes.length;
    Game *game = content_unpack(&content);
    if (game != NULL) {
        Text bytes = {0};
        Text pgn = {0};
        const Content packed = content_pack(game, &bytes);
        Game *again = content_unpack(&packed);
        assert_non_null(again);
        assert_int_equal(game_node_count(again), game_node_count(game));
        pgn_write(game, &pgn);
        game_destroy(again);
        text_free(&bytes);
        text_free(&pgn);
    }
    game_destroy(game);
}

static void sow_game_bytes(Seeds *seeds) {
    Game *game = game_of("[White \"Ann\"] [Own \"x\"] {a} 1. e4 $1 e5 (1... c5 {b} 2. c3) 2. -- *");
    Text bytes = {0};
    text_add(&bytes, "..");
    const Content content = content_pack(game, &bytes);
    bytes.data[0] = (char)content.moves.length;
    bytes.data[1] = (char)content.tags.length;
    ARRAY_PUSH(*seeds, bytes);
    game_destroy(game);
    seeds_add(seeds, str_view("\6\6")); // Neither moves nor tags.
}

const FuzzTarget STORED_TARGETS[] = {{"settings", fuzz_settings, sow_settings},
                                     {"people", fuzz_people, sow_people},
                                     {"stored_game", fuzz_stored_game, sow_stored_game},
                                     {"old_profile", fuzz_old_profile, sow_old_profile},
                                     {"profile", fuzz_profile, sow_profile},
                                     {"database", fuzz_database, sow_database},
                                     {"game_bytes", fuzz_game_bytes, sow_game_bytes},
                                     {0}};
