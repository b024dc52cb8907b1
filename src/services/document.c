#include "services/document.h"

#include "platform/system.h"
#include "services/preferences.h"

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

void document_open(Document *document, const OpenRequest *request) {
    document_replace(document, request->game);
    document->is_from_list = request->from.is_from_list;
    if (request->from.copy.text[0] != '\0') {
        adopt_copy(document, request->from.copy.text);
    }
    if (request->from.source.text[0] != '\0') {
        set_source(document, &request->from);
    }
    if (request->from.database.text[0] != '\0') {
        document->database = request->from.database;
        document->place = request->from.place;
    }
    if (request->is_changed) {
        document->saved_revision = 0;
    }
    keeper_show(document->keeper, game_main_line_at(request->game, request->from.ply));
}

static bool has_source(const Document *document) {
    return document->source.path.text[0] != '\0';
}

static bool write_copy(Document *document, Error *error) {
    Services *services = document->services;
    Archive *archive = &document->archive;
    Game *game = keeper_record(document->keeper);
    const bool has_origin = has_source(document) || document->database.text[0] != '\0';
    const Phrase origin = has_origin ? archive_origin(&document->place) : (Phrase){0};
    const Phrase stamp =
        phrase("%s%s", system_local_time(services_wall_seconds(services), "%Y-%m-%d-%H%M%S").text,
               origin.text);
    // Once the game has been saved to the user's file, its copy goes by the new text.
    Path outdated = {""};
    if (strstr(path_name(archive->file.text), origin.text) == NULL) {
        outdated = archive->file;
        archive_release(archive);
    }
    if (has_source(document)) {
        game_set_tag(game, ENCODING_TAG,
                     document->place.has_older_text ? document->source.encoding.name : "");
    }
    if (!archive_save(archive, game, document->is_unfinished, stamp.text, error)) {
        return false;
    }
    // A copy that was opened from My games has no source, but is still that game's latest.
    uint64_t original = 0;
    if (archive_current_origin(archive, &original)) {
        profile_set_latest_copy(services->profile, original, path_name(archive->file.text));
    }
    if (outdated.text[0] != '\0') {
        archive_drop(archive, outdated.text);
    }
    return true;
}

void document_autosave(Document *document) {
    const Game *game = document_game(document);
    const bool is_unplayed = game_tag(game, "LuftWhite")[0] != '\0' && game_node_count(game) == 1;
    if (is_unplayed || game_revision(game) == document->saved_revision) {
        return;
    }
    Error error;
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

void document_save_now(Document *document) {
    if (document->has_unsaved_changes) {
        document->saved_revision = 0;
    }
    document_autosave(document);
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
