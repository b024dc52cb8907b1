#include "ai/engine_spec.h"

#include "platform/process.h"

EngineSpec engine_spec_for(const char *program) {
    EngineSpec spec = {.program = path_from(program)};
    StrView name = str_view(path_name(program));
    name.length -= str_ends_with_nocase(name, ".exe") ? 4 : 0;
    str_copy(spec.name, sizeof spec.name, name);
    // GNU Chess speaks another protocol unless it is told.
    if (str_equals(name, "gnuchess")) {
        str_copy(spec.arguments, sizeof spec.arguments, str_view("--uci"));
    }
    return spec;
}

static bool names_option(StrView *line, StrView name) {
    const StrView key = str_next_field(line, '=');
    return key.length == name.length && str_contains_nocase(key, name);
}

StrView engine_spec_option(const EngineSpec *spec, StrView name) {
    for (StrView rest = str_view(spec->options); rest.length > 0;) {
        StrView line = str_next_field(&rest, '\n');
        if (names_option(&line, name)) {
            return line;
        }
    }
    return (StrView){0};
}

bool engine_spec_set_option(EngineSpec *spec, StrView name, StrView value) {
    Text options = {0};
    for (StrView rest = str_view(spec->options); rest.length > 0;) {
        const StrView line = str_next_field(&rest, '\n');
        StrView probe = line;
        if (!names_option(&probe, name)) {
            text_printf(&options, "%.*s\n", STR_ARG(line));
        }
    }
    if (value.length > 0) {
        const size_t start = options.length;
        text_printf(&options, "%.*s=%.*s\n", STR_ARG(name), STR_ARG(value));
        for (size_t i = start; i + 1 < options.length; i++) {
            options.data[i] = (char)((uint8_t)options.data[i] < ' ' ? ' ' : options.data[i]);
        }
    }
    const bool fits = options.length < sizeof spec->options;
    if (fits) {
        str_copy(spec->options, sizeof spec->options, text_view(&options));
    }
    text_free(&options);
    return fits;
}

void engine_list_discover(EngineList *list) {
    static const char *const PROGRAMS[] = {"stockfish", "ethereal-chess", "ethereal", "toga2",
                                           "gnuchess",  "glaurung",       "fruit",    "lc0",
                                           "berserk",   "komodo"};
    for (int i = 0; i < COUNT_OF(PROGRAMS); i++) {
        const Path path = process_find_program(PROGRAMS[i]);
        bool wanted = path.text[0] != '\0';
        for (int j = 0; j < list->count; j++) {
            wanted &= strcmp(list->items[j].program.text, path.text) != 0;
        }
        if (wanted) {
            ARRAY_PUSH(*list, engine_spec_for(path.text));
        }
    }
}
