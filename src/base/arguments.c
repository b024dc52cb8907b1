#include "base/arguments.h"

#include "base/memory.h"
#include "base/wrap.h"

enum { USAGE_COLUMNS = 24, HELP_INDENT = USAGE_COLUMNS + 3 };

static bool parse_option(int count, char **words, int *index, const Option *options, Error *error) {
    const char *equals = strchr(words[*index], '=');
    StrView rest = str_view(words[*index]);
    const StrView name = str_next_field(&rest, '=');
    const Option *option = options;
    while (option->name != NULL && !str_equals(name, option->name)) {
        option++;
    }
    if (option->name == NULL) {
        return error_set(error, "there is no option %.*s", STR_ARG(name));
    }
    if (option->value_name == NULL) {
        *option->value = option->name;
        return equals == NULL || error_set(error, "%s takes no value", option->name);
    }
    if (equals == NULL && *index + 1 == count) {
        return error_set(error, "%s needs a value: %s", option->name, option->value_name);
    }
    *option->value = equals != NULL ? equals + 1 : words[++*index];
    return true;
}

bool arguments_parse(int count, char **words, const Option *options, Operands *out, Error *error) {
    *out = (Operands){0};
    bool only_operands = false;
    for (int i = 0; i < count; i++) {
        const StrView word = str_view(words[i]);
        if (only_operands || word.length < 2 || word.data[0] != '-') {
            if (out->count == COUNT_OF(out->items)) {
                return error_set(error, "there are too many arguments");
            }
            out->items[out->count++] = words[i];
        } else if (str_equals(word, "--")) {
            only_operands = true;
        } else if (str_equals(word, "--help") || str_equals(word, "-h")) {
            out->wants_help = true;
        } else if (str_equals(word, "--version")) {
            out->wants_version = true;
        } else if (!parse_option(count, words, &i, options, error)) {
            return false;
        }
    }
    return true;
}

bool arguments_int(const char *name, const char *value, int low, int high, int *out, Error *error) {
    return value == NULL || str_to_int(str_view(value), low, high, out) ||
           error_set(error, "%s takes a number from %d to %d, not \"%s\"", name, low, high, value);
}

void arguments_describe(const Option *options, Text *out) {
    for (const Option *option = options; option->name != NULL; option++) {
        const Phrase usage =
            phrase("%s %s", option->name, option->value_name != NULL ? option->value_name : "");
        text_printf(out, "  %-*s ", USAGE_COLUMNS, usage.text);
        wrap_add_line(out, str_view(option->help), HELP_INDENT);
    }
}
