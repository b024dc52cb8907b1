// The list of databases, the recent files, and PGN made searchable.
#include "bare_services.h"

#include "collection/collection.h"

static Phrase listed(const Bench *b) {
    Phrase names = {0};
    const Databases *databases = &b->services->databases;
    for (int i = 0; i < databases->files.count; i++) {
        const DatabaseFile *file = &databases->files.items[i];
        phrase_add(&names, file->is_in_folder ? "%s " : "(%s) ", file->name.text);
    }
    return names;
}

static Path made_folder(const Bench *b) {
    const Path folder = databases_folder(b->services->host.data_folder.text);
    assert_true(folder_create(folder.text, NULL));
    return folder;
}

WITH_SERVICES(the_folder_comes_first_and_no_database_is_listed_twice) {
    const Path folder = made_folder(b);
    const Path own = put_file(&folder, "Masters.luft", str_view(""));
    put_file(&folder, "Club.luft", str_view(""));
    put_file(&folder, "Club.luft-journal", str_view(""));
    const Path elsewhere = put_file(&b->folder, "Borrowed.luft", str_view(""));
    recent_files_add(b->services, elsewhere.text);
    recent_files_add(b->services, own.text);
    recent_files_add(b->services, put_file(&b->folder, "games.pgn", str_view("")).text);
    assert_string_equal(listed(b).text, "Club Masters (Borrowed) ");
    file_remove(elsewhere.text);
    databases_refresh(b->services);
    assert_string_equal(listed(b).text, "Club Masters ");
}

WITH_SERVICES(the_revision_changes_only_with_a_database) {
    const Path folder = made_folder(b);
    const Databases *databases = &b->services->databases;
    put_file(&folder, "Club.luft", str_view("1"));
    databases_refresh(b->services);
    uint64_t revision = databases->revision;
    databases_refresh(b->services);
    assert_int_equal(databases->revision, revision);
    put_file(&folder, "Club.luft", str_view("12"));
    databases_refresh(b->services);
    assert_int_not_equal(databases->revision, revision);
    revision = databases->revision;
    databases_note_change(b->services);
    assert_int_not_equal(databases->revision, revision);
}

WITH_SERVICES(the_latest_few_files_are_remembered_once_each) {
    for (const char *name = "abcdefghijc"; *name != '\0'; name++) {
        recent_files_add(b->services, phrase("/none/%c", *name).text);
    }
    recent_files_remove(b->services, path_resolve("/none/i").text);
    recent_files_add(b->services, "/none/two\nlines");
    Services *other = services_create(&b->services->host, 0);
    Phrase expected = {0};
    for (const char *name = "cjhgfed"; *name != '\0'; name++) {
        phrase_add(&expected, "%s\n", path_resolve(phrase("/none/%c", *name).text).text);
    }
    assert_string_equal(text_chars(&other->settings.recent_files), expected.text);
    services_destroy(other);
}

WITH_SERVICES(my_games_are_found_by_position_with_their_places_in_their_files) {
    const char *data = b->services->host.data_folder.text;
    const Path games = archive_make(data).games;
    PgnIndex index;
    assert_true(my_games_index(&index, data, NULL, NULL));
    assert_int_equal(collection_count(index.collection), 0);
    pgn_index_free(&index);
    put_file(&games, "1.pgn", str_view("1. e4 e5 *\n"));
    put_file(&games, "2.pgn", str_view("1. e5 *\n\n1. Nf3 d5 2. d4 c5 *\n"));
    put_file(&games, "3.txt", str_view("1. d4 d5 2. Nf3 *\n"));
    assert_true(my_games_index(&index, data, NULL, NULL));
    assert_int_equal(collection_count(index.collection), 2);
    const GameFilter filter = {.has_position = true,
                               .position = snapshot_of(START_FEN, "d4 d5 Nf3").position};
    FoundGames found = {0};
    assert_true(collection_find(index.collection, &filter, (GameOrder){0}, &found, NULL));
    assert_int_equal(found.count, 1);
    const FoundGame game = found.items[0];
    const IndexedGame *indexed = &index.games.items[game.number - 1];
    assert_string_equal(index.names.items[indexed->file], "2.pgn");
    assert_int_equal(indexed->place.number, 2);
    assert_int_equal(game.ply, 3);
    ARRAY_FREE(found);
    pgn_index_free(&index);
    const atomic_bool cancel = true;
    Error error;
    assert_false(my_games_index(&index, data, &cancel, &error));
    assert_string_equal(error.message, "");
    assert_null(index.collection);
}

RUN_TESTS(CASE(my_games_are_found_by_position_with_their_places_in_their_files),
          CASE(the_folder_comes_first_and_no_database_is_listed_twice),
          CASE(the_revision_changes_only_with_a_database),
          CASE(the_latest_few_files_are_remembered_once_each))
