#include "services/settings.h"

#include "base/message.h"
#include "base/number.h"
#include "opponents/opponent.h"
#include "rules/player_notation.h"

enum { LONGEST_CLOCK_MS = 86400000, LONGEST_BONUS_MS = 3600000, LEVEL_STEP = 50 };

#define SWITCH(initial)                                                                            \
    initial, 0, 1, "off|on", {                                                                     \
        N_("Off"), N_("On")                                                                        \
    }
#define NUMBER(initial, low, high)                                                                 \
    initial, low, high, NULL, {                                                                    \
        NULL                                                                                       \
    }

static const SettingInfo INFO[SETTING_COUNT] = {
    [SETTING_THEME] = {"theme",
                       N_("Theme"),
                       0,
                       0,
                       2,
                       "dark|light|contrast",
                       {N_("Dark"), N_("Light"), N_("Contrast")}},
    [SETTING_BOARD] = {"board",
                       N_("Board"),
                       0,
                       0,
                       3,
                       "green|brown|blue|grey",
                       {N_("Green"), N_("Brown"), N_("Blue"), N_("Grey")}},
    [SETTING_LANGUAGE] = {"language",
                          N_("Language"),
                          LANGUAGE_OF_DESKTOP,
                          0,
                          3,
                          "desktop|en|de|es",
                          {N_("Automatic"), "English", "Deutsch", "Español"}},
    [SETTING_NOTATION] = {"notation",
                          N_("How moves are written"),
                          NOTATION_LOCAL,
                          0,
                          NOTATION_FIGURINES,
                          "local|english|figurines",
                          {NULL}},
    [SETTING_SOUND] = {"sound", N_("Sounds"), SWITCH(1)},
    [SETTING_SPEECH] = {"speech", N_("Speak the moves"), SWITCH(0)},
    [SETTING_ANIMATION] = {"animation", N_("Slide the pieces"), SWITCH(1)},
    [SETTING_BLINDFOLD] = {"blindfold", N_("Blindfold"), SWITCH(0)},
    [SETTING_COACH] = {"coach", N_("Stop me after a blunder"), SWITCH(0)},
    [SETTING_MAY_RESIGN] = {"may_resign", N_("The computer may resign"), SWITCH(0)},
    [SETTING_LINES] = {"lines", N_("Engine lines"), 3, 1, 5, NULL, {"1", "2", "3", "4", "5"}},
    [SETTING_THREADS] = {"threads", N_("Engine threads"), NUMBER(1, 1, ENGINE_MAX_THREADS)},
    [SETTING_HASH] = {"hash", N_("Engine memory, MiB"), NUMBER(8, 1, 4096)},
    [SETTING_FIT_ANALYSIS] = {"fit_analysis", N_("Fit analysis to this computer"), SWITCH(1)},
    [SETTING_SIDE] = {"side",
                      N_IN("above White, Random and Black", "Play as"),
                      SIDE_WHITE,
                      0,
                      2,
                      "white|random|black",
                      {N_("White"), N_("Random"), N_("Black")}},
    [SETTING_OPPONENT] = {"opponent",
                          N_("Opponent"),
                          OPPONENT_LUFT,
                          0,
                          2,
                          "luft|friend|engine",
                          {"Luft", N_("A friend"), N_("Other engine")}},
    [SETTING_PERSONALITY] = {"personality",
                             N_("Style"),
                             PERSONALITY_LUFT,
                             0,
                             3,
                             "Luft|Classic|Material|ScoreSheet",
                             {N_("Human"), N_("Classic"), N_("Material"), N_("Score sheet")}},
    [SETTING_LEVEL] = {"level", N_("Level"), NUMBER(1000, LEVEL_LOWEST, LEVEL_FULL)},
    [SETTING_MATCH_LEVEL] = {"match_level", N_("Match my level"), SWITCH(0)},
    [SETTING_CLOCK_BASE] = {"clock_ms", N_("Clock"), NUMBER(0, 0, LONGEST_CLOCK_MS)},
    [SETTING_CLOCK_INCREMENT] = {"increment_ms", "", NUMBER(0, 0, LONGEST_BONUS_MS)},
    [SETTING_CLOCK_DELAY] = {"delay_ms", "", NUMBER(0, 0, LONGEST_BONUS_MS)},
    [SETTING_BLACK_CLOCK_BASE] = {"black_clock_ms", "", NUMBER(0, 0, LONGEST_CLOCK_MS)},
    [SETTING_BLACK_CLOCK_INCREMENT] = {"black_increment_ms", "", NUMBER(0, 0, LONGEST_BONUS_MS)},
    [SETTING_BLACK_CLOCK_DELAY] = {"black_delay_ms", "", NUMBER(0, 0, LONGEST_BONUS_MS)},
    [SETTING_ODDS] = {"odds",
                      N_("Head start: remove an enemy piece"),
                      ODDS_NONE,
                      0,
                      ODDS_QUEEN,
                      "none|knight|rook|queen",
                      {N_("None"), N_("Knight"), N_("Rook"), N_("Queen")}},
    [SETTING_ZOOM] = {"zoom", N_("Size of text, percent"), NUMBER(100, 70, 200)},
    [SETTING_AUTOPLAY] = {"autoplay_seconds",
                          N_("Autoplay speed"),
                          1,
                          0,
                          4,
                          "0.5|1|2|4|8",
                          {N_("½ s"), N_("1 s"), N_("2 s"), N_("4 s"), N_("8 s")}},
    [SETTING_EXPLORER_LINES] = {"explorer_lines", "", SWITCH(1)},
    [SETTING_EXPERIENCE] = {"experience",
                            N_("How well do you know chess?"),
                            EXPERIENCE_UNASKED,
                            0,
                            EXPERIENCE_NOT_SAID,
                            "unasked|new|rules|regular|unsaid",
                            {"", N_("I am new to chess"), N_("I know the rules"),
                             N_("I play regularly"), ""}},
    [SETTING_ASKED_NAME] = {"asked_name", "", SWITCH(0)},
};

const SettingInfo *setting_info(SettingId id) {
    return &INFO[id];
}

StrView setting_word(SettingId id, int value) {
    StrView rest = str_view(INFO[id].words);
    for (int skipped = INFO[id].low; skipped < value; skipped++) {
        str_next_field(&rest, '|');
    }
    return str_next_field(&rest, '|');
}

const char *setting_choice(SettingId id, int value) {
    return tr(INFO[id].choices[value - INFO[id].low]);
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
    text_free(&settings->recent_files);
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

int settings_level(const Settings *settings, int rating) {
    if (!settings->values[SETTING_MATCH_LEVEL]) {
        return settings->values[SETTING_LEVEL];
    }
    return int_clamp((rating + LEVEL_STEP / 2) / LEVEL_STEP * LEVEL_STEP, LEVEL_LOWEST,
                     LEVEL_HIGHEST);
}

ClockRules settings_clock(const Settings *settings) {
    const int *values = settings->values;
    if (values[SETTING_CLOCK_BASE] == 0) {
        return (ClockRules){0};
    }
    ClockRules rules = clock_rules_for_both((TimeControl){
        values[SETTING_CLOCK_BASE], values[SETTING_CLOCK_INCREMENT], values[SETTING_CLOCK_DELAY]});
    if (values[SETTING_BLACK_CLOCK_BASE] > 0) {
        rules.sides[BLACK] =
            (TimeControl){values[SETTING_BLACK_CLOCK_BASE], values[SETTING_BLACK_CLOCK_INCREMENT],
                          values[SETTING_BLACK_CLOCK_DELAY]};
    }
    return rules;
}

void settings_set_clock(Settings *settings, ClockRules rules) {
    const TimeControl white = rules.sides[WHITE];
    const TimeControl black = clock_rules_are_even(rules) ? (TimeControl){0} : rules.sides[BLACK];
    int *values = settings->values;
    values[SETTING_CLOCK_BASE] = (int)white.base_ms;
    values[SETTING_CLOCK_INCREMENT] = (int)white.increment_ms;
    values[SETTING_CLOCK_DELAY] = (int)white.delay_ms;
    values[SETTING_BLACK_CLOCK_BASE] = (int)black.base_ms;
    values[SETTING_BLACK_CLOCK_INCREMENT] = (int)black.increment_ms;
    values[SETTING_BLACK_CLOCK_DELAY] = (int)black.delay_ms;
}
