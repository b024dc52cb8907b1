#include "services/open_game.h"

#include "services/preferences.h"
#include "services/seats.h"

// Only a file that Luft wrote is its own to write again; it holds nothing but this game.
static bool is_own_copy(const Services *services, const Game *game, const char *path,
                        const PgnPlace *place) {
    const Archive archive = archive_make(services->host.data_folder.text);
    return archive_holds(&archive, path) && game_tag(game, "LuftFormat")[0] != '\0' &&
           game_file_is_whole(path, place);
}

OpenRequest request_for_file(const Services *services, Game *game, const char *path,
                             const PgnPlace *place) {
    if (is_own_copy(services, game, path, place)) {
        return (OpenRequest){.game = game, .from.copy = path_from(path)};
    }
    return (OpenRequest){.game = game, .from = {.source = path_from(path), .place = *place}};
}

// The user may have chosen another encoding for the file since the copy was made.
static void reread_copy(OpenRequest *request, const GameFile *source) {
    GameFile as_read = {.path = source->path};
    const char *name = game_tag(request->game, ENCODING_TAG);
    if (!request->from.place.has_older_text ||
        !encoding_from_name(name[0] != '\0' ? name : NULL, &as_read.encoding, NULL) ||
        strcmp(encoding_name(&as_read.encoding), encoding_name(&source->encoding)) == 0) {
        return;
    }
    Game *again = game_file_reread(request->game, &as_read, request->from.place, &source->encoding);
    if (again != NULL) {
        game_destroy(request->game);
        request->game = again;
        request->is_changed = true;
    }
}

OpenRequest request_for_bookmark(const Services *services, const Bookmark *bookmark, Error *error) {
    const GameFile source = user_file(services, bookmark->source.text);
    OpenRequest request = {.from = *bookmark};
    if (bookmark->copy.text[0] == '\0') {
        request.game = game_file_read(&source, &bookmark->place, false, error);
        return request;
    }
    request.game = archive_read(bookmark->copy.text, error);
    if (request.game != NULL) {
        reread_copy(&request, &source);
    }
    return request;
}

Path find_changed_copy(Services *services, const PgnPlace *place) {
    const Archive archive = archive_make(services->host.data_folder.text);
    const Phrase noted = profile_latest_copy(services->profile, place->hash);
    const Path path = path_join(archive.games.text, path_name(noted.text));
    if (noted.text[0] != '\0' && file_info(path.text).exists) {
        return path;
    }
    return archive_find(&archive, archive_origin(place).text);
}

bool open_game_at(Services *services, Destination destination, OpenRequest request, Action cause) {
    Stage *stage = &services->stage;
    if (!rescue_allows(services, stage_document_at(stage, destination), cause)) {
        game_destroy(request.game);
        return false;
    }
    prompt_close(&services->prompt);
    notice_clear(&services->narrator);
    command_call(services,
                 (Action){.id = destination == DESTINATION_PLAY ? COMMAND_OPEN_IN_PLAY
                                                                : COMMAND_OPEN_IN_ANALYSIS,
                          .kind = TAKES_GAME,
                          .argument.game = &request});
    stage_go_to_owner(stage, destination, TAB_MOVES);
    return true;
}

bool open_game(Services *services, OpenRequest request, Action cause) {
    const char *copy = request.from.copy.text;
    const bool is_unfinished = copy[0] != '\0' && game_result(request.game) == RESULT_NONE &&
                               seats_from_tags(request.game, (Seat[2]){0});
    // A copy is written by one board only.
    Destination destination = stage_find_copy(&services->stage, copy);
    if (destination == DESTINATION_COUNT) {
        destination = is_unfinished ? DESTINATION_PLAY : DESTINATION_ANALYSE;
    }
    return open_game_at(services, destination, request, cause);
}

void open_diagram(Services *services, Game *diagram) {
    command_call(services, (Action){.id = COMMAND_SHOW_DIAGRAM,
                                    .kind = TAKES_GAME,
                                    .argument.game = &(OpenRequest){.game = diagram}});
}
