// An engine as the command line describes it.
#include "match.h"

#include "base/print.h"
#include "platform/process.h"

// A word, or text in double quotes.
static StrView next_part(StrView *rest, Text *out) {
    text_truncate(out, 0);
    *rest = str_trim(*rest);
    for (bool quoted = false; rest->length > 0 && (quoted || !char_is_space(rest->data[0]));
         *rest = str_skip(*rest, 1)) {
        quoted ^= rest->data[0] == '"';
        if (rest->data[0] != '"') {
            text_add_char(out, rest->data[0]);
        }
    }
    return text_view(out);
}

static void show_remark(void *name, StrView text) {
    print_line(stderr, "%s says: %.*s", (const char *)name, STR_ARG(text));
}

// A mistyped path or option would otherwise spoil a whole match. UCI has no way to refuse a value,
// so whatever the engine says to its options is passed on.
static bool try_engine(EngineSpec *spec, Error *error) {
    UciClient *client = uci_client_start(
        spec, (UciListener){.context = spec->name, .on_remark = show_remark}, error);
    bool good = client != NULL;
    for (StrView rest = str_view(spec->options), name, value;
         good && engine_spec_next_option(&rest, &name, &value);) {
        good = uci_client_has_option(client, name) ||
               error_set(error, "%s has no option %.*s", spec->name, STR_ARG(name));
    }
    good = good && (spec->options[0] == '\0' || uci_client_wait(client, error));
    uci_client_destroy(client);
    return good;
}

bool match_read_engine(const char *description, EngineSpec *spec, Error *error) {
    Text part = {0};
    StrView rest = str_view(description);
    *spec = engine_spec_for(next_part(&rest, &part).data);
    // A bare name that is not on PATH may mean the current folder, as it does on Windows.
    const Path here = path_join(".", spec->program.text);
    if (process_find_program(spec->program.text).text[0] == '\0' &&
        process_find_program(here.text).text[0] != '\0') {
        spec->program = here;
    }
    Phrase name = phrase("%s", spec->name);
    EngineSpec given = {0};
    bool fits = true;
    for (StrView word = next_part(&rest, &part); word.length > 0; word = next_part(&rest, &part)) {
        phrase_add(&name, " %s", word.data);
        if (word.data[0] == '-' || strchr(word.data, '=') == NULL) {
            fits &= engine_spec_add_argument(&given, word);
        } else {
            const StrView option = str_next_field(&word, '=');
            fits &= engine_spec_set_option(spec, option, word);
        }
    }
    text_free(&part);
    str_copy(spec->name, sizeof spec->name, str_view(name.text));
    spec->starts_here = true;
    if (given.arguments[0] != '\0') {
        memcpy(spec->arguments, given.arguments, sizeof spec->arguments);
    }
    return (fits || error_set(error, "%s has too many arguments or options", spec->name)) &&
           try_engine(spec, error);
}
