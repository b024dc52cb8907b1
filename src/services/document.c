#include "services/document.h"

#include "platform/system.h"
#include "services/database_link.h"
#include "services/preferences.h"
#include "services/seats.h"

const char *const COPY_TAGS[] = {"LuftFormat", ENCODING_TAG, DATABASE_TAG, BORROWED_TAG, NULL};

void document_init(Document *document, Services *services) {
    const Position start = position_start();
    *document =
        (Document){.services = services, .archive = archive_make(services->host.data_folder.text)};
    document_replace(document, game_create(&start));
}

void document_release(Document *document) {
    if (document->keeper != NULL) {
        document_save_now(document);
    }
    keeper_destroy(document->keeper);
    archive_release(&document->archive);
}

void document_replace(Document *document, Game *game) {
    document_release(document);
    Services *services = document->services;
    *document = (Document){.services = services,
                           .keeper = keeper_create(game, services_serial(services)),
                           .archive = document->archive,
                           .saved_revision = game_revision(game)};
}

static void adopt_copy(Document *document, const char *path) {
    int version = 0;
    str_to_int(str_view(game_tag(document_game(document), "LuftFormat")), 1, INT32_MAX, &version);
    if (version > GAME_FORMAT_VERSION) {
        notify(document->services,
               say("This game is from a later version of Luft. Changes go to a copy."));
    } else if (!archive_adopt(&document->archive, path)) {
        notify(document->services,
               say("This game is open in another window. Changes here go to a copy."));
    }
}

// Pasted games lie in a file too, but not one to save to.
static void set_source(Document *document, const Bookmark *from) {
    const Services *services = document->services;
    const GameFile source = user_file(services, from->source.text);
    const Path pasted = path_resolve(host_pasted_file(services->host.data_folder.text).text);
    if (strcmp(source.path.text, pasted.text) != 0) {
        document->source = source;
    }
    document->place = from->place;
}

static bool has_source(const Document *document) {
    return document->source.path.text[0] != '\0';
}

static bool has_database(const Document *document) {
    return document->database.text[0] != '\0';
}

static bool is_borrowed(const Services *services, const OpenRequest *request) {
    const Game *game = request->game;
    if (request->from.copy.text[0] != '\0') {
        return game_tag(game, BORROWED_TAG)[0] != '\0';
    }
    const bool has_players =
        game_known_tag(game, "White").length + game_known_tag(game, "Black").length > 0;
    return request->from.source.text[0] != '\0' || request->from.database.text[0] != '\0' ||
           (has_players && sides_of_user(game, &services->settings, false) == 0);
}

void document_open(Document *document, const OpenRequest *request) {
    const Bookmark *from = &request->from;
    const bool has_copy = from->copy.text[0] != '\0';
    if (!has_copy) {
        // What is pasted or imported must not claim a place in one of the user's databases.
        game_set_tag(request->game, DATABASE_TAG, "");
    }
    document_replace(document, request->game);
    document->is_from_list = from->is_from_list;
    document->is_borrowed = is_borrowed(document->services, request);
    if (has_copy) {
        adopt_copy(document, from->copy.text);
    }
    if (from->source.text[0] != '\0') {
        set_source(document, from);
    } else if (from->database.text[0] != '\0') {
        document->database = from->database;
        document->place = from->place;
    } else {
        link_follow(document->services, request->game, &document->database, &document->place);
    }
    document->is_ahead =
        has_copy && (has_source(document) || (has_database(document) &&
                                              !game_is_as_stored(request->game, &document->place)));
    if (request->is_changed) {
        document->saved_revision = 0;
    }
    keeper_show(document->keeper, game_main_line_at(request->game, from->ply));
}

static void tag_copy(const Document *document, Game *game) {
    game_set_tag(game, BORROWED_TAG, document->is_borrowed ? "1" : "");
    if (has_database(document)) {
        link_write(game, &document->database, &document->place);
    } else if (has_source(document)) {
        game_set_tag(game, DATABASE_TAG, "");
        game_set_tag(game, ENCODING_TAG,
                     document->place.has_older_text ? document->source.encoding.name : "");
    }
}

static bool write_copy(Document *document, Error *error) {
    Services *services = document->services;
    Archive *archive = &document->archive;
    Game *game = keeper_record(document->keeper);
    const bool has_origin = has_source(document) || has_database(document);
    const Phrase origin = has_origin ? archive_origin(&document->place) : (Phrase){0};
    const Phrase stamp =
        phrase("%s%s", system_local_time(services_wall_seconds(services), "%Y-%m-%d-%H%M%S").text,
               origin.text);
    // Once the game has been saved to the user's file, its copy goes by the new text.
    Path outdated = {""};
    if (has_source(document) && strstr(path_name(archive->file.text), origin.text) == NULL) {
        outdated = archive->file;
        archive_release(archive);
    }
    tag_copy(document, game);
    if (!archive_save(archive, game, document->is_unfinished, stamp.text, error)) {
        return false;
    }
    // A copy that was opened from My games has no source, but is still that game's latest.
    uint64_t original = document->place.hash;
    if (has_database(document) || archive_current_origin(archive, &original)) {
        profile_set_latest_copy(services->profile, original, path_name(archive->file.text));
    }
    if (outdated.text[0] != '\0') {
        archive_drop(archive, outdated.text);
    }
    return true;
}

void document_autosave(Document *document) {
    const Game *game = document_game(document);
    const bool is_unplayed = game_is_played_here(game) && game_node_count(game) == 1;
    if (is_unplayed || game_revision(game) == document->saved_revision) {
        return;
    }
    Error error;
    document->is_ahead = has_source(document) ||
                         (has_database(document) && !game_is_as_stored(game, &document->place));
    const bool had_failed = document->has_unsaved_changes;
    document->has_unsaved_changes = !write_copy(document, &error);
    // After a failure, the next change tries again.
    document->saved_revision = game_revision(game);
    if (!document->has_unsaved_changes) {
        document->warning = (Phrase){0};
        return;
    }
    document->warning = say("This game is not being saved. Use Save as, or copy it. {cause}",
                            part_text("cause", error.message));
    if (!had_failed) {
        announce(document->services, document->warning.text, true);
    }
}

void document_annotate_unasked(Document *document, const Review *review) {
    const bool was_saved = game_revision(document_game(document)) == document->saved_revision;
    keeper_annotate(document->keeper, review);
    if (was_saved && document->archive.file.text[0] == '\0') {
        document->saved_revision = game_revision(document_game(document));
    }
}

void document_overlook_change(Document *document) {
    if (document->archive.file.text[0] == '\0' && !document->has_unsaved_changes) {
        document->saved_revision = game_revision(document_game(document));
    }
}

void document_save_now(Document *document) {
    if (document->has_unsaved_changes) {
        document->saved_revision = 0;
    }
    document_autosave(document);
}

void document_note_stored(Document *document, const Path *database, const PgnPlace *place,
                          const Game *stored) {
    const PgnPlace as_given = database_place(stored, place->number);
    const bool is_same = game_is_as_stored(document_game(document), &as_given);
    const Path copy = document->archive.file;
    document->source = (GameFile){0};
    document->database = *database;
    document->place = *place;
    if (is_same && (document->is_borrowed || document->has_unsaved_changes)) {
        archive_release(&document->archive);
        if (document->is_borrowed && copy.text[0] != '\0') {
            archive_drop(&document->archive, copy.text);
        }
        document->has_unsaved_changes = false;
        document->warning = (Phrase){0};
    } else if (copy.text[0] != '\0') {
        document->saved_revision = 0;
        document_autosave(document);
    }
    document->is_ahead = !is_same;
}

bool document_has_copy_at(const Document *document, const char *path) {
    const char *own = document->archive.file.text;
    return own[0] != '\0' && strcmp(path_resolve(path).text, path_resolve(own).text) == 0;
}

bool document_assumes_encoding(const Document *document) {
    return has_source(document) && game_file_assumes_encoding(&document->source, &document->place);
}

Bookmark document_bookmark(const Document *document) {
    return (Bookmark){document->archive.file, document->source.path,
                      document->place,        keeper_shown_node(document->keeper)->ply,
                      document->is_from_list, document->database};
}
