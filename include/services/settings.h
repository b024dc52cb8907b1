// What the user has chosen, as it is kept between runs.
#pragma once
#include "ai/engine_spec.h"
#include "base/records.h"
#include "game/time_control.h"
#include "platform/encoding.h"

// Stored by name, never by number.
typedef enum {
    SETTING_THEME,
    SETTING_BOARD,
    SETTING_LANGUAGE,
    SETTING_NOTATION,
    SETTING_SOUND,
    SETTING_SPEECH,
    SETTING_ANIMATION,
    SETTING_BLINDFOLD,
    SETTING_COACH,
    SETTING_MAY_RESIGN,
    SETTING_LINES,
    SETTING_THREADS,
    SETTING_HASH,
    SETTING_FIT_ANALYSIS,
    // The form for a new game.
    SETTING_SIDE,
    SETTING_OPPONENT,
    SETTING_PERSONALITY,
    SETTING_LEVEL,
    SETTING_MATCH_LEVEL,
    SETTING_CLOCK_BASE,
    SETTING_CLOCK_INCREMENT,
    SETTING_CLOCK_DELAY,
    SETTING_BLACK_CLOCK_BASE, // 0 if Black's time is the same as White's.
    SETTING_BLACK_CLOCK_INCREMENT,
    SETTING_BLACK_CLOCK_DELAY,
    SETTING_ODDS,
    // Set along the way.
    SETTING_ZOOM,
    SETTING_AUTOPLAY,
    SETTING_EXPLORER_LINES,
    SETTING_EXPERIENCE,
    SETTING_ASKED_NAME,
    SETTING_COUNT,
} SettingId;

typedef enum {
    TEXT_PLAYER_NAME,
    TEXT_PIECE_FOLDER,
    TEXT_BOOK,
    TEXT_OPPONENT_ENGINE,
    TEXT_STAND_IN, // Who plays the user's side when they only watch: an engine, Luft's included.
    TEXT_ANALYSIS_ENGINE,
    TEXT_LAST_FOLDER,
    TEXT_TABLEBASES,
    TEXT_EXPLORER_SOURCE,
    TEXT_COUNT
} TextSettingId;

enum { LANGUAGE_OF_DESKTOP };
enum { SIDE_WHITE, SIDE_RANDOM, SIDE_BLACK };
// The piece that the opponent plays without.
typedef enum { ODDS_NONE, ODDS_KNIGHT, ODDS_ROOK, ODDS_QUEEN } Odds;

// The answer to the first start's question.
typedef enum {
    EXPERIENCE_UNASKED,
    EXPERIENCE_NEW,
    EXPERIENCE_KNOWS_RULES,
    EXPERIENCE_REGULAR,
    EXPERIENCE_NOT_SAID
} Experience;

enum { OPPONENT_LUFT, OPPONENT_FRIEND, OPPONENT_ENGINE };

typedef struct {
    int values[SETTING_COUNT];
    Path texts[TEXT_COUNT];
    EngineList engines;
    Text dismissed_engines; // The programs of removed engines, one a line, not to be found again.
    Text file_encodings;    // "NAME PATH", one a line.
    Text recent_files;      // Their paths, one a line, the latest first.
    Text unknown;           // Comments, and lines that this version does not understand.
} Settings;

typedef struct {
    const char *key;
    const char *label;
    int initial;
    int low;
    int high;
    const char *words;      // "off|on": the values from `low` as stored. NULL for a number.
    const char *choices[5]; // Likewise, as their buttons read before translation.
} SettingInfo;

const SettingInfo *setting_info(SettingId id);
StrView setting_word(SettingId id, int value);

// In the player's language.
const char *setting_choice(SettingId id, int value);

Settings settings_default(void);
void settings_free(Settings *settings);

// NULL if no engine has that name.
const EngineSpec *settings_engine(const Settings *settings, const char *name);

// What the user has chosen for the file at that resolved path. An empty name forgets the choice.
Encoding settings_file_encoding(const Settings *settings, const char *path);
void settings_set_file_encoding(Settings *settings, const char *path, const Encoding *encoding);

// The level that the next game is played at: the chosen one, or the one that matches the rating.
int settings_level(const Settings *settings, int rating);

ClockRules settings_clock(const Settings *settings);
void settings_set_clock(Settings *settings, ClockRules rules);

enum { SETTINGS_VERSION = 1 };

// `text` is the file without its version line.
RecordTally settings_read(StrView text, Settings *out);
void settings_write(const Settings *settings, Text *out);
