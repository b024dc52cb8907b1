#include "features/engines.h"

#include "services/preferences.h"

typedef struct {
    Services *services;
    EngineSheet sheet;
    // An engine is asked for its options on a thread, which owns these two until it ends.
    Errand probe;
    EngineSpec probed;
    EngineSheet answer;
} Engines;

static void clear_sheet(EngineSheet *sheet) {
    ARRAY_FREE(sheet->options);
    *sheet = (EngineSheet){0};
}

static void forget_engine(Engines *engines) {
    errand_stop(&engines->probe);
    clear_sheet(&engines->answer);
    clear_sheet(&engines->sheet);
}

static void *create(Services *services) {
    Engines *engines = memory_zeroed(1, sizeof *engines);
    engines->services = services;
    return engines;
}

static void destroy(void *context) {
    forget_engine(context);
    free(context);
}

static void update(void *context) {
    Engines *engines = context;
    if (errand_collect(&engines->probe)) {
        engines->sheet = engines->answer;
        engines->answer = (EngineSheet){0};
    }
}

static bool is_probing(const void *context) {
    return errand_is_running(&((const Engines *)context)->probe);
}

static bool edits_engine(const void *context) {
    const Engines *engines = context;
    return settings_engine(&engines->services->settings, engines->sheet.name) != NULL;
}

// Only when the user first shows an interest, so that start-up never waits for it.
static void find_engines(void *context, Action action) {
    (void)action;
    Services *services = ((Engines *)context)->services;
    Settings *settings = settings_begin(services);
    if (services->host.finds_engines) {
        engine_list_discover(&settings->engines, text_view(&settings->dismissed_engines));
    }
    if (settings->engines.count > 0 &&
        settings_engine(settings, settings->texts[TEXT_OPPONENT_ENGINE].text) == NULL) {
        settings->texts[TEXT_OPPONENT_ENGINE] = path_from(settings->engines.items[0].name);
    }
    settings_commit(services);
}

static void list_engines(void *context, Action action) {
    Engines *engines = context;
    forget_engine(engines);
    find_engines(engines, action);
    stage_show_sheet(&engines->services->stage, SHEET_ENGINES);
}

static bool probe_is_cancelled(void *context) {
    return atomic_load(&((Engines *)context)->probe.cancel);
}

static void probe(void *context) {
    Engines *engines = context;
    UciClient *client = uci_client_start(
        &engines->probed, (UciListener){.context = engines, .should_abandon = probe_is_cancelled},
        &engines->answer.problem);
    int count = 0;
    const UciOption *options = client != NULL ? uci_client_options(client, &count) : NULL;
    for (int i = 0; i < count; i++) {
        const StrView name = str_view(options[i].name);
        // Luft sets these two itself, and a button holds no value.
        if (!str_equals(str_view(options[i].type), "button") && !str_equals(name, "MultiPV") &&
            !str_equals(name, "UCI_Chess960")) {
            ARRAY_PUSH(engines->answer.options, options[i]);
        }
    }
    uci_client_destroy(client);
}

// It takes a row of the list.
static void show_options(void *context, Action action) {
    Engines *engines = context;
    Services *services = engines->services;
    const int row = action.argument.index;
    if (row < 0 || row >= services->settings.engines.count) {
        return;
    }
    forget_engine(engines);
    engines->probed = services->settings.engines.items[row];
    memcpy(engines->answer.name, engines->probed.name, sizeof engines->answer.name);
    engines->sheet = engines->answer;
    engines->sheet.is_loading = true;
    errand_start(&engines->probe, probe, engines, services->host.waker);
    stage_show_sheet(&services->stage, SHEET_ENGINES);
}

static void add_engine(void *context, Action action) {
    Services *services = ((Engines *)context)->services;
    if (action.text == NULL) {
        choose_file(services, CHOOSE_ANY_FILE, action);
        return;
    }
    if (process_find_program(action.text).text[0] == '\0') {
        notify_problem(services, say("{file} is not a program that can be run.",
                                     part_text("file", action.text)));
        return;
    }
    Settings *settings = settings_begin(services);
    EngineList *list = &settings->engines;
    engine_list_add(list, engine_spec_for(action.text));
    settings->texts[TEXT_OPPONENT_ENGINE] = path_from(list->items[list->count - 1].name);
    settings_commit(services);
    show_options(context, action_at(COMMAND_ENGINE_OPTIONS, list->count - 1));
}

// NULL if another window has removed it.
static EngineSpec *edited_engine(Engines *engines) {
    return engine_list_find(&engines->services->settings.engines, engines->sheet.name);
}

static void remove_engine(void *context, Action action) {
    Engines *engines = context;
    Settings *settings = settings_begin(engines->services);
    EngineList *list = &settings->engines;
    EngineSpec *spec = edited_engine(engines);
    if (spec != NULL) {
        text_printf(&settings->dismissed_engines, "%s\n", spec->program.text);
        list->count--;
        memmove(spec, spec + 1, (size_t)(list->items + list->count - spec) * sizeof *spec);
    }
    settings_commit(engines->services);
    search_queue_dismiss_guest(engines->services->searches);
    list_engines(engines, action);
}

static void set_option(Engines *engines, const UciOption *option, StrView value) {
    settings_begin(engines->services);
    EngineSpec *spec = edited_engine(engines);
    const bool fits = spec == NULL || engine_spec_set_option(spec, str_view(option->name), value);
    settings_commit(engines->services);
    search_queue_dismiss_guest(engines->services->searches);
    if (!fits) {
        notify_problem(engines->services, say("That value is too long."));
    }
}

// It takes a row of the sheet. A switch flips; anything else is asked for.
static void change_option(void *context, Action action) {
    Engines *engines = context;
    if (action.argument.index < 0 || action.argument.index >= engines->sheet.options.count) {
        return;
    }
    const UciOption *option = &engines->sheet.options.items[action.argument.index];
    const StrView chosen = engine_spec_option(edited_engine(engines), str_view(option->name));
    const StrView current = chosen.data != NULL ? chosen : str_view(option->default_value);
    if (str_equals(str_view(option->type), "check")) {
        set_option(engines, option, str_view(str_equals(current, "true") ? "false" : "true"));
    } else if (action.text != NULL) {
        set_option(engines, option, str_trim(str_view(action.text)));
    } else {
        const Phrase help =
            option->choices[0] != '\0'
                ? say("Its values: {choices}. Leave it empty for the engine's own value.",
                      part_text("choices", option->choices))
                : say("Leave it empty for the engine's own value.");
        prompt_for_text(engines->services, option->name, help.text,
                        phrase("%.*s", STR_ARG(current)).text, action);
    }
}

// The values are "", then Luft for a stand-in, then the engines; an opponent is always an engine.
static const char *engine_after(const Settings *settings, TextSettingId id) {
    const EngineList *list = &settings->engines;
    const char *current = settings->texts[id].text;
    if (id == TEXT_STAND_IN && current[0] == '\0') {
        return OWN_ENGINE_NAME;
    }
    const EngineSpec *spec = settings_engine(settings, current);
    const int next = spec != NULL ? (int)(spec - list->items) + 1 : 0;
    if (next < list->count) {
        return list->items[next].name;
    }
    return id == TEXT_OPPONENT_ENGINE && list->count > 0 ? list->items[0].name : "";
}

// It takes the text setting to step on.
static void next_engine(void *context, Action action) {
    Services *services = ((Engines *)context)->services;
    TextSettingId id = (TextSettingId)action.argument.index;
    if (id != TEXT_STAND_IN && id != TEXT_ANALYSIS_ENGINE) {
        id = TEXT_OPPONENT_ENGINE;
    }
    find_engines(context, action);
    settings_change_text(services, id, engine_after(&services->settings, id));
    if (id == TEXT_ANALYSIS_ENGINE) {
        search_queue_dismiss_guest(services->searches);
    }
}

static const Command COMMANDS[] = {
    {COMMAND_ENGINES, list_engines, .label = N_("Other engines"),
     .help = N_("List other engines and edit their options"), .group = GROUP_VIEW},
    {COMMAND_ADD_ENGINE, add_engine, .label = N_("Add an engine"),
     .help = N_("Add a UCI engine by its program file")},
    {COMMAND_REMOVE_ENGINE, remove_engine, edits_engine, .label = N_("Remove"),
     .help = N_("Forget this engine and its options")},
    {COMMAND_ENGINE_OPTIONS, show_options, .label = N_("Options"),
     .help = N_("Edit this engine's options"), .takes = TAKES_INDEX},
    {COMMAND_ENGINE_OPTION, change_option, edits_engine, .label = N_("Option"),
     .help = N_("Change this option"), .takes = TAKES_INDEX},
    {COMMAND_NEXT_ENGINE, next_engine, .label = N_("Engine"),
     .help = N_("Change to the next engine"), .takes = TAKES_INDEX},
    {COMMAND_FIND_ENGINES, find_engines, .takes = TAKES_NOTHING},
    {0}};

const Feature ENGINES_FEATURE = {.create = create,
                                 .destroy = destroy,
                                 .commands = {COMMANDS},
                                 .update = update,
                                 .is_busy = is_probing};

const EngineSheet *engines_view(const void *context) {
    return &((const Engines *)context)->sheet;
}
