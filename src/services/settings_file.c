// The settings as "key = value" lines, which people also edit by hand.
#include "services/settings.h"

#include "opponents/opponent.h"

static const char *const TEXT_KEYS[TEXT_COUNT] = {
    "player_name",     "piece_folder", "book",       "opponent_engine", "stand_in",
    "analysis_engine", "last_folder",  "tablebases", "explorer_source"};

static Phrase stored_form(SettingId id, int value) {
    if (id == SETTING_LEVEL) {
        return level_format(value);
    }
    return setting_info(id)->words != NULL ? phrase("%.*s", STR_ARG(setting_word(id, value)))
                                           : phrase("%d", value);
}

static StrView unquoted(StrView text) {
    const bool is_quoted = text.length >= 2 && text.data[0] == text.data[text.length - 1] &&
                           (text.data[0] == '"' || text.data[0] == '\'');
    return is_quoted ? (StrView){text.data + 1, text.length - 2} : text;
}

// Also takes off no-break spaces.
static StrView trimmed(StrView text) {
    for (text = str_trim(text); str_starts_with(text, "\xC2\xA0");) {
        text = str_trim(str_skip(text, 2));
    }
    while (str_ends_with_nocase(text, "\xC2\xA0")) {
        text = str_trim((StrView){text.data, text.length - 2});
    }
    return text;
}

// A word or a number, unlike a text, cannot hold "#" or ";", so these begin a comment.
static bool read_value(SettingId id, StrView rest, int *out) {
    const SettingInfo *info = setting_info(id);
    StrView before_comment = str_next_field(&rest, '#');
    const StrView text = trimmed(unquoted(trimmed(str_next_field(&before_comment, ';'))));
    if (id == SETTING_LEVEL) {
        return level_parse(text, out, NULL);
    }
    if (info->words == NULL) {
        return str_to_int(text, info->low, info->high, out);
    }
    for (int value = info->low; value <= info->high; value++) {
        if (str_equals_nocase(text, stored_form(id, value).text)) {
            *out = value;
            return true;
        }
    }
    return false;
}

// A name may have been saved by an editor in the older encoding. A path has to stay the same bytes.
static void read_text(TextSettingId id, StrView value, Path *out) {
    Text text = {0};
    if (id == TEXT_PLAYER_NAME) {
        Codec *codec = codec_create(&(Encoding){""});
        codec_read_value(codec, value, &text);
        codec_destroy(codec);
        value = text_view(&text);
    }
    str_copy(out->text, sizeof out->text, unquoted(value));
    text_free(&text);
}

typedef struct {
    Settings *settings;
    bool is_in_engine;
} Reading;

// "engine" starts an entry, and the "engine." keys after it fill it in. A second program belongs to
// an entry whose first line is bad, and so does what follows.
static RecordResult read_engine_key(StrView key, StrView value, Reading *reading) {
    EngineList *engines = &reading->settings->engines;
    if (str_equals_nocase(key, "engine")) {
        EngineSpec spec = {0};
        str_copy(spec.name, sizeof spec.name, value);
        reading->is_in_engine = spec.name[0] != '\0';
        if (!reading->is_in_engine) {
            return RECORD_BAD;
        }
        ARRAY_PUSH(*engines, spec);
        return RECORD_READ;
    }
    const bool is_program = str_equals_nocase(key, "engine.program");
    const bool is_argument = str_equals_nocase(key, "engine.argument");
    if (!is_program && !is_argument && !str_equals_nocase(key, "engine.option")) {
        return RECORD_UNKNOWN;
    }
    EngineSpec *spec = reading->is_in_engine ? &engines->items[engines->count - 1] : NULL;
    if (spec == NULL || (is_program && spec->program.text[0] != '\0')) {
        reading->is_in_engine = false;
        return RECORD_BAD;
    }
    if (is_program) {
        str_copy(spec->program.text, sizeof spec->program.text, unquoted(value));
        return RECORD_READ;
    }
    if (is_argument) {
        return engine_spec_add_argument(spec, value) ? RECORD_READ : RECORD_BAD;
    }
    const StrView name = str_next_field(&value, '=');
    return engine_spec_set_option(spec, name, value) ? RECORD_READ : RECORD_BAD;
}

static RecordResult read_line(StrView line, void *context) {
    Reading *reading = context;
    Settings *out = reading->settings;
    if (memchr(line.data, '=', line.length) == NULL) {
        return RECORD_BAD;
    }
    const StrView key = trimmed(str_next_field(&line, '='));
    const StrView value = trimmed(line);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (str_equals_nocase(key, setting_info(id)->key)) {
            return read_value(id, value, &out->values[id]) ? RECORD_READ : RECORD_BAD;
        }
    }
    for (TextSettingId id = 0; id < TEXT_COUNT; id++) {
        if (str_equals_nocase(key, TEXT_KEYS[id])) {
            read_text(id, value, &out->texts[id]);
            return RECORD_READ;
        }
    }
    if (str_equals_nocase(key, "rating") || str_equals_nocase(key, "rated_games")) {
        // The profile took these over from version 1.0.0, and may need them again.
        text_printf(&out->unknown, "%.*s = %.*s\n", STR_ARG(key), STR_ARG(value));
    } else if (str_equals_nocase(key, "dismissed_engine")) {
        text_printf(&out->dismissed_engines, "%.*s\n", STR_ARG(value));
    } else if (str_equals_nocase(key, "file_encoding")) {
        text_printf(&out->file_encodings, "%.*s\n", STR_ARG(value));
    } else if (str_equals_nocase(key, "recent_file")) {
        text_printf(&out->recent_files, "%.*s\n", STR_ARG(value));
    } else {
        return read_engine_key(key, value, reading);
    }
    return RECORD_READ;
}

RecordTally settings_read(StrView text, Settings *out) {
    *out = settings_default();
    return records_read(text, read_line, &(Reading){out, false}, &out->unknown);
}

// A line feed in a value must not start another setting.
static void write_line(Text *out, const char *key, StrView value) {
    if (value.length == 0) {
        return;
    }
    text_printf(out, "%s = ", key);
    for (size_t i = 0; i < value.length; i++) {
        text_add_char(out,
                      (char)(value.data[i] == '\n' || value.data[i] == '\r' ? ' ' : value.data[i]));
    }
    text_add(out, "\n");
}

// Reading takes one pair of quotes off, so a text that has its own gets a second.
static void write_text(Text *out, const char *key, StrView value) {
    Text quoted = {0};
    text_printf(&quoted, "\"%.*s\"", STR_ARG(value));
    write_line(out, key, unquoted(value).length < value.length ? text_view(&quoted) : value);
    text_free(&quoted);
}

static void write_lines(Text *out, const char *key, StrView values) {
    while (values.length > 0) {
        write_line(out, key, str_next_field(&values, '\n'));
    }
}

void settings_write(const Settings *settings, Text *out) {
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        write_line(out, setting_info(id)->key,
                   str_view(stored_form(id, settings->values[id]).text));
    }
    for (TextSettingId id = 0; id < TEXT_COUNT; id++) {
        write_text(out, TEXT_KEYS[id], str_view(settings->texts[id].text));
    }
    for (int i = 0; i < settings->engines.count; i++) {
        const EngineSpec *spec = &settings->engines.items[i];
        write_line(out, "engine", str_view(spec->name));
        write_line(out, "engine.program", str_view(spec->program.text));
        write_lines(out, "engine.argument", str_view(spec->arguments));
        write_lines(out, "engine.option", str_view(spec->options));
    }
    write_lines(out, "dismissed_engine", text_view(&settings->dismissed_engines));
    write_lines(out, "file_encoding", text_view(&settings->file_encodings));
    write_lines(out, "recent_file", text_view(&settings->recent_files));
    text_append(out, text_view(&settings->unknown));
}
