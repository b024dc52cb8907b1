#include "services/find_game.h"

#include "services/open_game.h"

// As much of the Date tag as PGN is sure to write unchanged; empty if that is not known.
static Phrase written_date(const Game *game) {
    const char *date = game != NULL ? game_tag(game, "Date") : "";
    return phrase("%.*s", (int)strspn(date, "0123456789."), date);
}

static bool mentions(const Path *path, const char *words) {
    Text text = {0};
    const bool is_mentioned = file_read(path->text, ARCHIVE_MAX_BYTES, &text, NULL) &&
                              strstr(text_chars(&text), words) != NULL;
    text_free(&text);
    return is_mentioned;
}

// A file's name changes with its game, and a game from a user's file gets one only once it has been
// opened, so it is looked for by its moves. There may be thousands, so only those with its date are
// parsed.
static OpenRequest find_in_my_games(const Services *services, uint64_t id, const char *date) {
    const Archive archive = archive_make(services->host.data_folder.text);
    NameList names = {0};
    folder_list(archive.games.text, &names, NULL);
    OpenRequest request = {0};
    // The names begin with the date, so the newest is last.
    for (int i = names.count - 1; i >= 0 && request.game == NULL; i--) {
        const Path path = path_join(archive.games.text, names.items[i]);
        const bool may_be_it =
            str_ends_with_nocase(str_view(path.text), ".pgn") && mentions(&path, date);
        Game *game = may_be_it ? archive_read(path.text, NULL) : NULL;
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
    Game *bare = profile_read_game(services->profile, id);
    const OpenRequest own = find_in_my_games(services, id, written_date(bare).text);
    if (own.game == NULL) {
        return request_for_game(bare);
    }
    game_destroy(bare);
    return own;
}
