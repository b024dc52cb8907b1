#include "options.h"

#include "base/number.h"
#include "engine/tablebase.h"
#include "engine/tuning.h"
#include "opponents/polyglot.h"

#include <limits.h>

typedef enum { SPIN, CHECK, COMBO } Kind;

static const char *personality_at(int index) {
    return index < PERSONALITY_COUNT ? personality_name((Personality)index) : NULL;
}

static const struct {
    const char *name;
    size_t offset;
    Kind kind;
    int low;
    int high;
    const char *(*choice)(int index);
} ROWS[] = {
    {"Hash", offsetof(UciOptions, hash_mib), SPIN, 1, ENGINE_MAX_HASH_MIB, NULL},
    {"Threads", offsetof(UciOptions, threads), SPIN, 1, ENGINE_MAX_THREADS, NULL},
    {"MultiPV", offsetof(UciOptions, lines), SPIN, 1, 256, NULL},
    {"Ponder", offsetof(UciOptions, ponder), CHECK, 0, 1, NULL},
    {"Move Overhead", offsetof(UciOptions, overhead_ms), SPIN, 0, 5000, NULL},
    {"UCI_Chess960", offsetof(UciOptions, chess960), CHECK, 0, 1, NULL},
    {"UCI_LimitStrength", offsetof(UciOptions, limit_strength), CHECK, 0, 1, NULL},
    {"UCI_Elo", offsetof(UciOptions, elo), SPIN, LEVEL_LOWEST, LEVEL_HIGHEST, NULL},
    {"OwnBook", offsetof(UciOptions, own_book), CHECK, 0, 1, NULL},
    {"Personality", offsetof(UciOptions, personality), COMBO, 0, 0, personality_at},
    {"Seed", offsetof(UciOptions, seed), SPIN, 0, INT_MAX, NULL},
    {"Variety", offsetof(UciOptions, variety), SPIN, 0, VARIETY_FULL, NULL},
    {"Kernel", offsetof(UciOptions, kernel), COMBO, 0, 0, engine_kernel_name},
};

static int *field(UciOptions *options, int row) {
    return (int *)(void *)((char *)options + ROWS[row].offset);
}

UciOptions uci_options_default(void) {
    return (UciOptions){.hash_mib = ENGINE_DEFAULT_HASH_MIB,
                        .threads = 1,
                        .lines = 1,
                        .overhead_ms = 10,
                        .elo = LEVEL_DEFAULT,
                        .variety = VARIETY_FULL};
}

void uci_options_describe(Text *out) {
    UciOptions defaults = uci_options_default();
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        const int value = *field(&defaults, row);
        text_printf(out, "option name %s type ", ROWS[row].name);
        if (ROWS[row].kind == SPIN) {
            text_printf(out, "spin default %d min %d max %d", value, ROWS[row].low, ROWS[row].high);
        } else if (ROWS[row].kind == CHECK) {
            text_printf(out, "check default %s", value ? "true" : "false");
        } else {
            text_printf(out, "combo default %s", ROWS[row].choice(value));
            for (int i = 0; ROWS[row].choice(i) != NULL; i++) {
                text_printf(out, " var %s", ROWS[row].choice(i));
            }
        }
        text_add(out, "\n");
    }
    text_add(out, "option name BookFile type string default <empty>\n");
    text_add(out, "option name SyzygyPath type string default <empty>\n");
    for (const TunableMargin *margin = TUNABLE_MARGINS; margin->name != NULL; margin++) {
        text_printf(out, "option name %s type spin default %d min %d max %d\n", margin->name,
                    margin->usual, margin->low, margin->high);
    }
}

static bool parse_value(int row, StrView value, int *out) {
    int64_t number = 0;
    if (ROWS[row].kind == SPIN && str_to_int64(value, -INT64_MAX, INT64_MAX, &number)) {
        *out = (int)int64_max(ROWS[row].low, int64_min(number, ROWS[row].high));
        return true;
    }
    if (ROWS[row].kind == CHECK &&
        (str_equals_nocase(value, "true") || str_equals_nocase(value, "false"))) {
        *out = str_equals_nocase(value, "true");
        return true;
    }
    for (int i = 0; ROWS[row].kind == COMBO && ROWS[row].choice(i) != NULL; i++) {
        if (str_equals_nocase(value, ROWS[row].choice(i))) {
            *out = i;
            return true;
        }
    }
    return false;
}

static bool set_book(UciOptions *options, StrView value, Error *error) {
    Path book = {""};
    if (!str_equals(value, "<empty>")) {
        str_copy(book.text, sizeof book.text, value);
    }
    if (book.text[0] != '\0' && !polyglot_check(book.text, error)) {
        return false;
    }
    options->book = book;
    return true;
}

static bool set_tablebases(UciOptions *options, StrView value, Error *error) {
    Path folders = {""};
    Phrase summary = {0};
    if (!str_equals(value, "<empty>")) {
        str_copy(folders.text, sizeof folders.text, value);
    }
    if (folders.text[0] != '\0' && !tablebase_check(folders.text, &summary, error)) {
        return false;
    }
    error_format(error, "%s", summary.text);
    options->tablebases = folders;
    return true;
}

bool uci_options_set(UciOptions *options, StrView arguments, Error *error) {
    Phrase name = {0};
    str_next_word(&arguments);
    for (StrView word = str_next_word(&arguments); word.length > 0 && !str_equals(word, "value");
         word = str_next_word(&arguments)) {
        phrase_add(&name, "%s%.*s", name.text[0] != '\0' ? " " : "", STR_ARG(word));
    }
    const StrView value = str_trim(arguments);
    if (str_equals_nocase(str_view(name.text), "BookFile")) {
        return set_book(options, value, error);
    }
    if (str_equals_nocase(str_view(name.text), "SyzygyPath")) {
        return set_tablebases(options, value, error);
    }
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        if (str_equals_nocase(str_view(name.text), ROWS[row].name)) {
            return parse_value(row, value, field(options, row)) ||
                   error_set(error, "%s cannot be \"%.*s\"", ROWS[row].name, STR_ARG(value));
        }
    }
    for (const TunableMargin *margin = TUNABLE_MARGINS; margin->name != NULL; margin++) {
        if (str_equals_nocase(str_view(name.text), margin->name)) {
            return str_to_int(value, margin->low, margin->high, margin->value) ||
                   error_set(error, "%s cannot be \"%.*s\"", margin->name, STR_ARG(value));
        }
    }
    return error_set(error, "there is no option \"%s\"", name.text);
}
