#include "ai/engine_spec.h"

#include "platform/process.h"

EngineSpec engine_spec_for(const char *program) {
    EngineSpec spec = {.program = path_from(program)};
    StrView name = str_view(path_name(program));
    name.length -= str_ends_with_nocase(name, ".exe") ? 4 : 0;
    str_copy(spec.name, sizeof spec.name, name);
    // GNU Chess speaks another protocol unless it is told.
    if (str_equals(name, "gnuchess")) {
        engine_spec_add_argument(&spec, str_view("--uci"));
    }
    return spec;
}

bool engine_spec_add_argument(EngineSpec *spec, StrView argument) {
    const size_t used = strlen(spec->arguments);
    const bool fits = used + argument.length + 1 < sizeof spec->arguments;
    if (fits) {
        snprintf(spec->arguments + used, sizeof spec->arguments - used, "%.*s\n",
                 STR_ARG(argument));
    }
    return fits;
}

bool engine_spec_next_option(StrView *rest, StrView *name, StrView *value) {
    *value = str_next_field(rest, '\n');
    *name = str_next_field(value, '=');
    return name->length > 0 || rest->length > 0;
}

static bool is_same_name(StrView a, StrView b) {
    return a.length == b.length && str_contains_nocase(a, b);
}

StrView engine_spec_option(const EngineSpec *spec, StrView name) {
    for (StrView rest = str_view(spec->options), other, value;
         engine_spec_next_option(&rest, &other, &value);) {
        if (is_same_name(other, name)) {
            return value;
        }
    }
    return (StrView){0};
}

bool engine_spec_set_option(EngineSpec *spec, StrView name, StrView value) {
    Text options = {0};
    for (StrView rest = str_view(spec->options), other, kept;
         engine_spec_next_option(&rest, &other, &kept);) {
        if (!is_same_name(other, name)) {
            text_printf(&options, "%.*s=%.*s\n", STR_ARG(other), STR_ARG(kept));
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

EngineSpec *engine_list_find(const EngineList *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].name, name) == 0) {
            return &list->items[i];
        }
    }
    return NULL;
}

void engine_list_add(EngineList *list, EngineSpec spec) {
    const Phrase plain = phrase("%.*s", STR_ARG(str_prefix(str_view(spec.name), 50)));
    for (int copy = 2;
         engine_list_find(list, spec.name) != NULL || strcmp(spec.name, OWN_ENGINE_NAME) == 0;
         copy++) {
        str_copy(spec.name, sizeof spec.name, str_view(phrase("%s %d", plain.text, copy).text));
    }
    ARRAY_PUSH(*list, spec);
}

void engine_list_discover(EngineList *list, StrView dismissed) {
    static const char *const PROGRAMS[] = {"stockfish", "ethereal-chess", "ethereal", "toga2",
                                           "gnuchess",  "glaurung",       "fruit",    "lc0",
                                           "berserk",   "komodo"};
    for (int i = 0; i < COUNT_OF(PROGRAMS); i++) {
        const Path path = process_find_program(PROGRAMS[i]);
        bool wanted = path.text[0] != '\0';
        for (int j = 0; j < list->count; j++) {
            wanted &= strcmp(list->items[j].program.text, path.text) != 0;
        }
        for (StrView rest = dismissed; rest.length > 0;) {
            wanted &= !str_equals(str_next_field(&rest, '\n'), path.text);
        }
        if (wanted) {
            engine_list_add(list, engine_spec_for(path.text));
        }
    }
}
