// The user's own games in a file go to be reviewed, and so become exercises.
#include "state.h"

#include "base/unicode.h"

// The profile keeps the queue, so the reviews go on after a quit.
void own_games_queue(Services *services, const GameList *list) {
    const StrView name = str_view(services->settings.texts[TEXT_PLAYER_NAME].text);
    const ListState state = list_state(list);
    if (name.length == 0 || state.is_folder) {
        return;
    }
    enum { AT_A_TIME = 1000 };
    ARRAY(QueuedGame) games = {0};
    for (int i = 0; i < state.games; i++) {
        const ListEntry *entry = list_entry(list, i);
        for (Color side = WHITE; side <= BLACK; side++) {
            if (utf8_names_match(list_field(entry, side == WHITE ? FIELD_WHITE : FIELD_BLACK),
                                 name)) {
                ARRAY_PUSH(games, (QueuedGame){.path = path_from(state.path),
                                               .place = entry->place,
                                               .side = side});
            }
        }
        if (games.count >= AT_A_TIME || (i == state.games - 1 && games.count > 0)) {
            profile_queue_games(services->profile, games.items, games.count);
            games.count = 0;
        }
    }
    ARRAY_FREE(games);
}

void own_games_offer(Services *services, const GameList *list) {
    // Elsewhere the question could stand in the way of a running clock.
    if (services->settings.values[SETTING_ASKED_NAME] || prompt_is_open(&services->prompt) ||
        services->stage.destination != DESTINATION_LIBRARY) {
        return;
    }
    const Phrase name = list_main_player(list);
    if (name.text[0] != '\0') {
        prompt_open_without_default(
            services, say("Are you {name}?", part_text("name", name.text)).text,
            tr("If so, Luft turns your mistakes in these games into exercises."));
        prompt_add(services, tr("Yes"), action_text(COMMAND_PLAYER_NAME, name.text));
        prompt_add(services, tr("Another name"), action_of(COMMAND_PLAYER_NAME));
        prompt_add(services, tr("No"), action_text(COMMAND_PLAYER_NAME, ""));
    }
}
