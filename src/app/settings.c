#include "app/settings.h"

#include "base/number.h"
#include "opponents/opponent.h"

#include <math.h>

#define SWITCH(initial) initial, 0, 1, "off|on", "Off|On"

static const SettingInfo INFO[SETTING_COUNT] = {
    [SETTING_THEME] = {"theme", "Theme", 0, 0, 2, "dark|light|contrast", "Dark|Light|Contrast"},
    [SETTING_BOARD] = {"board", "Board", 0, 0, 3, "green|brown|blue|grey", "Green|Brown|Blue|Grey"},
    [SETTING_SOUND] = {"sound", "Sounds", SWITCH(1)},
    [SETTING_SPEECH] = {"speech", "Speak the moves", SWITCH(0)},
    [SETTING_ANIMATION] = {"animation", "Slide the pieces", SWITCH(1)},
    [SETTING_BLINDFOLD] = {"blindfold", "Blindfold", SWITCH(0)},
    [SETTING_COACH] = {"coach", "Stop me after a blunder", SWITCH(0)},
    [SETTING_MAY_RESIGN] = {"may_resign", "The computer may resign", SWITCH(0)},
    [SETTING_LINES] = {"lines", "Engine lines", 3, 1, 5, NULL, "1|2|3|4|5"},
    [SETTING_THREADS] = {"threads", "Engine threads", 1, 1, ENGINE_MAX_THREADS, NULL, NULL},
    [SETTING_HASH] = {"hash", "Engine memory, MiB", 8, 1, 4096, NULL, NULL},
    [SETTING_SIDE] = {"side", "Play as", SIDE_WHITE, 0, 2, "white|random|black",
                      "White|Random|Black"},
    [SETTING_OPPONENT] = {"opponent", "Opponent", OPPONENT_LUFT, 0, 2, "luft|friend|engine",
                          "Luft|A friend|Other engine"},
    [SETTING_PERSONALITY] = {"personality", "Style", PERSONALITY_LUFT, 0, 3,
                             "Luft|Classic|Material|ScoreSheet",
                             "Human|Classic|Material|Score sheet"},
    [SETTING_LEVEL] = {"level", "Level", 1000, LEVEL_LOWEST, LEVEL_FULL, NULL, NULL},
    [SETTING_MATCH_LEVEL] = {"match_level", "Match my level", SWITCH(0)},
    [SETTING_CLOCK_BASE] = {"clock_ms", "Clock", 0, 0, 86400000, NULL, NULL},
    [SETTING_CLOCK_INCREMENT] = {"increment_ms", "Increment", 0, 0, 3600000, NULL, NULL},
    [SETTING_ZOOM] = {"zoom", "Size of text, percent", 100, 70, 200, NULL, NULL},
    [SETTING_RATING] = {"rating", "Your rating", 1000, 100, 3200, NULL, NULL},
    [SETTING_RATED_GAMES] = {"rated_games", "Rated games", 0, 0, 1000000, NULL, NULL},
    [SETTING_ASKED_NAME] = {"asked_name", "Asked for the player's name", SWITCH(0)},
};

const SettingInfo *setting_info(SettingId id) {
    return &INFO[id];
}

static StrView pick(const char *list, int index) {
    StrView rest = str_view(list);
    for (int skipped = 0; skipped < index; skipped++) {
        str_next_field(&rest, '|');
    }
    return str_next_field(&rest, '|');
}

StrView setting_word(SettingId id, int value) {
    return pick(INFO[id].words, value - INFO[id].low);
}

StrView setting_choice(SettingId id, int value) {
    return pick(INFO[id].choices, value - INFO[id].low);
}

Settings settings_default(void) {
    Settings settings = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        settings.values[id] = INFO[id].initial;
    }
    return settings;
}

void settings_free(Settings *settings) {
    ARRAY_FREE(settings->engines);
    text_free(&settings->dismissed_engines);
    text_free(&settings->file_encodings);
    text_free(&settings->unknown);
}

const EngineSpec *settings_engine(const Settings *settings, const char *name) {
    return engine_list_find(&settings->engines, name);
}

Encoding settings_file_encoding(const Settings *settings, const char *path) {
    Encoding encoding = {""};
    for (StrView rest = text_view(&settings->file_encodings); rest.length > 0;) {
        StrView line = str_next_field(&rest, '\n');
        const StrView name = str_next_word(&line);
        if (str_equals(str_trim(line), path)) {
            encoding_from_name(phrase("%.*s", STR_ARG(name)).text, &encoding, NULL);
        }
    }
    return encoding;
}

void settings_set_file_encoding(Settings *settings, const char *path, const Encoding *encoding) {
    Text kept = {0};
    for (StrView rest = text_view(&settings->file_encodings); rest.length > 0;) {
        const StrView line = str_next_field(&rest, '\n');
        StrView its_path = line;
        str_next_word(&its_path);
        if (!str_equals(str_trim(its_path), path)) {
            text_printf(&kept, "%.*s\n", STR_ARG(line));
        }
    }
    if (encoding->name[0] != '\0' && strpbrk(path, "\r\n") == NULL) {
        text_printf(&kept, "%s %s\n", encoding->name, path);
    }
    text_free(&settings->file_encodings);
    settings->file_encodings = kept;
}

int settings_level(const Settings *settings) {
    const int matching =
        int_clamp((settings->values[SETTING_RATING] + 25) / 50 * 50, LEVEL_LOWEST, LEVEL_HIGHEST);
    return settings->values[SETTING_MATCH_LEVEL] ? matching : settings->values[SETTING_LEVEL];
}

// Elo's rule, with long steps at first so that a newcomer's level is found within a few games.
void settings_rate_game(Settings *settings, int level, double score) {
    int *rating = &settings->values[SETTING_RATING];
    int *games = &settings->values[SETTING_RATED_GAMES];
    const double expected = 1 / (1 + pow(10, (level - *rating) / 400.0));
    *rating = int_clamp(*rating + (int)lround(fmax(32, 640.0 / (*games + 2)) * (score - expected)),
                        INFO[SETTING_RATING].low, INFO[SETTING_RATING].high);
    *games = int_min(*games + 1, INFO[SETTING_RATED_GAMES].high);
}
