#include "services/find_game.h"

#include "services/open_game.h"

// A file's name changes with its game, and a game from a user's file gets one only once it has been
// opened, so it is looked for by its moves.
static OpenRequest find_in_my_games(const Services *services, uint64_t id) {
    const Archive archive = archive_make(services->host.data_folder.text);
    NameList names = {0};
    folder_list(archive.games.text, &names, NULL);
    OpenRequest request = {0};
    // The names begin with the date, so the newest is last.
    for (int i = names.count - 1; i >= 0 && request.game == NULL; i--) {
        const Path path = path_join(archive.games.text, names.items[i]);
        const bool is_game = str_ends_with_nocase(str_view(path.text), ".pgn");
        Game *game = is_game ? archive_read(path.text, NULL) : NULL;
        if (game != NULL && game_tag(game, "LuftFormat")[0] != '\0' && game_has_id(game, id)) {
            request = (OpenRequest){.game = game, .from.copy = path};
        } else {
            game_destroy(game);
        }
    }
    name_list_free(&names);
    return request;
}

OpenRequest request_for_reviewed_game(Services *services, uint64_t id) {
    const OpenRequest own = find_in_my_games(services, id);
    return own.game != NULL ? own : request_for_game(profile_read_game(services->profile, id));
}
