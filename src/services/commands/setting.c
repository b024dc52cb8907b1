// Changing the settings.
#include "rows.h"

#include "base/number.h"
#include "engine/tablebase.h"
#include "opponents/polyglot.h"
#include "services/preferences.h"

enum { ZOOM_STEP = 10, LONGEST_NAME_BYTES = 100 };

static void set(void *context, Action action) {
    Services *services = context;
    const SettingId id = action.argument.setting.id;
    const int value =
        int_clamp(action.argument.setting.value, setting_info(id)->low, setting_info(id)->high);
    if (id == SETTING_SPEECH && value && process_find_program("spd-say").text[0] == '\0') {
        notify_problem(services, say("Speech needs speech-dispatcher, which is not installed."));
        return;
    }
    // Until a game has been rated, the level that the player chose is the best guess there is.
    if (id == SETTING_MATCH_LEVEL && value && !profile_rating(services->profile).is_stated) {
        profile_set_starting_rating(
            services->profile, int_min(services->settings.values[SETTING_LEVEL], LEVEL_HIGHEST),
            false);
    }
    int *values = settings_begin(services)->values;
    if (id == SETTING_LEVEL) {
        values[SETTING_MATCH_LEVEL] = 0;
    }
    values[id] = value;
    settings_commit(services);
    if (id == SETTING_OPPONENT && value == OPPONENT_ENGINE) {
        command_call(services, action_of(COMMAND_FIND_ENGINES));
    }
}

static void toggle_sound(void *context, Action action) {
    (void)action;
    const bool is_on = !((Services *)context)->settings.values[SETTING_SOUND];
    settings_change(context, SETTING_SOUND, is_on);
    notify(context, is_on ? say("Sounds: on.") : say("Sounds: off."));
}

static void toggle_blindfold(void *context, Action action) {
    (void)action;
    const bool is_on = !((Services *)context)->settings.values[SETTING_BLINDFOLD];
    settings_change(context, SETTING_BLINDFOLD, is_on);
    notify(context, is_on ? say("Blindfold: on.") : say("Blindfold: off."));
}

static void zoom(void *context, Action action) {
    const SettingInfo *info = setting_info(SETTING_ZOOM);
    int percent = info->initial;
    if (action.id != COMMAND_ZOOM_RESET) {
        percent = ((Services *)context)->settings.values[SETTING_ZOOM] +
                  (action.id == COMMAND_ZOOM_IN ? ZOOM_STEP : -ZOOM_STEP);
    }
    settings_change(context, SETTING_ZOOM, int_clamp(percent, info->low, info->high));
}

// For these three, an empty text goes back to Luft's own, and so does a reset.
static bool has_answer(Services *services, Action *action, ChooserKind kind) {
    if (action->argument.resets) {
        action->text = "";
    } else if (action->text == NULL) {
        choose_file(services, kind, *action);
    }
    return action->text != NULL;
}

static void set_piece_folder(void *context, Action action) {
    if (has_answer(context, &action, CHOOSE_FOLDER)) {
        settings_change_text(context, TEXT_PIECE_FOLDER, action.text);
    }
}

static void set_book(void *context, Action action) {
    Error error;
    if (!has_answer(context, &action, CHOOSE_ANY_FILE)) {
        return;
    }
    if (action.text[0] == '\0' || polyglot_check(action.text, &error)) {
        settings_change_text(context, TEXT_BOOK, action.text);
    } else {
        notify_error(context, &error);
    }
}

static void set_tablebases(void *context, Action action) {
    Services *services = context;
    Error error;
    Phrase summary;
    if (!has_answer(services, &action, CHOOSE_FOLDER)) {
        return;
    }
    if (action.text[0] == '\0') {
        settings_change_text(services, TEXT_TABLEBASES, "");
    } else if (tablebase_check(action.text, &summary, &error)) {
        services->refused_tablebases = path_from("");
        settings_change_text(services, TEXT_TABLEBASES, action.text);
        notify(services, summary);
    } else {
        notify_error(services, &error);
    }
}

static void set_player_name(void *context, Action action) {
    Services *services = context;
    const StrView name = str_trim(str_view(action.text));
    if (action.text == NULL || name.length > LONGEST_NAME_BYTES) {
        prompt_for_text(
            services, action.text == NULL ? tr("Your name") : tr("That name is too long"),
            tr("As it is written in your game files. Your mistakes in them become exercises."),
            action.text == NULL ? services->settings.texts[TEXT_PLAYER_NAME].text : action.text,
            action);
        return;
    }
    Settings *settings = settings_begin(services);
    settings->values[SETTING_ASKED_NAME] = 1;
    str_copy(settings->texts[TEXT_PLAYER_NAME].text, sizeof(Path), name);
    settings_commit(services);
}

enum { A_ZOOM = IS_A_GLANCE | WORKS_OVER_QUESTION | KEEPS_MENU };

const Command SETTING_COMMANDS[] = {
    {COMMAND_SET, set, .label = N_("Choose"), .help = N_("Choose this"), .flags = IS_A_GLANCE,
     .takes = TAKES_SETTING},
    {COMMAND_MUTE, toggle_sound, .label = N_("Sound on or off"),
     .help = N_("Turn the sounds on or off"), .group = GROUP_VIEW, .key = CTRL(SHIFT('m')),
     .flags = IS_A_GLANCE},
    {COMMAND_BLINDFOLD, toggle_blindfold, .label = N_("Blindfold"),
     .help = N_("Hide or show the pieces"), .group = GROUP_VIEW, .key = CTRL('b'),
     .flags = IS_A_GLANCE},
    {COMMAND_ZOOM_IN, zoom, .label = N_("Larger"), .help = N_("Make text and controls larger"),
     .group = GROUP_VIEW, .key = CTRL('+'), .flags = A_ZOOM},
    {COMMAND_ZOOM_OUT, zoom, .label = N_("Smaller"), .help = N_("Make text and controls smaller"),
     .group = GROUP_VIEW, .key = CTRL('-'), .flags = A_ZOOM},
    {COMMAND_ZOOM_RESET, zoom, .label = N_("Usual size"),
     .help = N_("Give text and controls their usual size"), .group = GROUP_VIEW, .key = CTRL('0'),
     .flags = A_ZOOM},
    {COMMAND_PIECE_FOLDER, set_piece_folder, .label = N_("Pieces"),
     .help = N_("Use a folder of SVG or PNG pieces, named wK, bQ and so on"), .group = GROUP_VIEW,
     .takes = TAKES_RESET},
    {COMMAND_BOOK, set_book, .label = N_("Opening book"), .help = N_("Use a Polyglot opening book"),
     .group = GROUP_FILES, .takes = TAKES_RESET},
    {COMMAND_TABLEBASES, set_tablebases, .label = N_("Endgame tables"),
     .help = N_("Use a folder of Syzygy tables"), .group = GROUP_FILES, .takes = TAKES_RESET},
    {COMMAND_PLAYER_NAME, set_player_name, .label = N_("Your name"),
     .help = N_("Say which name is yours in game files"), .group = GROUP_COACH},
    {0}};
