// The list of other engines, and their options.
#include "handlers.h"

bool edits_engine(const App *app) {
    return settings_engine(&app->settings, app->engine_sheet.name) != NULL;
}

// Only when the user first shows an interest, so that start-up never waits for it.
void engines_discover(App *app) {
    settings_begin(app);
    Settings *settings = &app->settings;
    if (app->host.finds_engines) {
        engine_list_discover(&settings->engines, text_view(&settings->dismissed_engines));
    }
    if (settings->engines.count > 0 &&
        settings_engine(settings, settings->texts[TEXT_OPPONENT_ENGINE].text) == NULL) {
        settings->texts[TEXT_OPPONENT_ENGINE] = path_from(settings->engines.items[0].name);
    }
    settings_commit(app);
}

static void clear_sheet(EngineSheet *sheet) {
    ARRAY_FREE(sheet->options);
    *sheet = (EngineSheet){0};
}

void run_engines(App *app, Action action) {
    (void)action;
    errand_stop(&app->errands.probe);
    clear_sheet(&app->engine_sheet);
    engines_discover(app);
    show_page(app, PAGE_ENGINES);
}

static bool probe_is_cancelled(void *context) {
    return atomic_load(&((Errands *)context)->probe.cancel);
}

static void probe(void *context) {
    Errands *errands = context;
    UciClient *client = uci_client_start(
        &errands->probed, (UciListener){.context = errands, .should_abandon = probe_is_cancelled},
        &errands->answer.problem);
    int count = 0;
    const UciOption *options = client != NULL ? uci_client_options(client, &count) : NULL;
    for (int i = 0; i < count; i++) {
        const StrView name = str_view(options[i].name);
        // Luft sets these two itself, and a button holds no value.
        if (!str_equals(str_view(options[i].type), "button") && !str_equals(name, "MultiPV") &&
            !str_equals(name, "UCI_Chess960")) {
            ARRAY_PUSH(errands->answer.options, options[i]);
        }
    }
    uci_client_destroy(client);
}

// The argument is a row of the list.
void run_engine_options(App *app, Action action) {
    Errands *errands = &app->errands;
    if (action.argument < 0 || action.argument >= app->settings.engines.count) {
        return;
    }
    errand_stop(&errands->probe);
    clear_sheet(&errands->answer);
    clear_sheet(&app->engine_sheet);
    errands->probed = app->settings.engines.items[action.argument];
    memcpy(errands->answer.name, errands->probed.name, sizeof errands->answer.name);
    app->engine_sheet = errands->answer;
    app->engine_sheet.is_loading = true;
    errand_start(&errands->probe, probe, errands, app->host.waker);
    show_page(app, PAGE_ENGINES);
}

void engines_update(App *app) {
    if (errand_collect(&app->errands.probe)) {
        app->engine_sheet = app->errands.answer;
        app->errands.answer = (EngineSheet){0};
    }
}

void run_add_engine(App *app, Action action) {
    if (action.text == NULL) {
        choose_file(app, COMMAND_ADD_ENGINE);
        return;
    }
    if (process_find_program(action.text).text[0] == '\0') {
        notify(app, true, "%s is not a program that can be run.", action.text);
        return;
    }
    settings_begin(app);
    EngineList *list = &app->settings.engines;
    engine_list_add(list, engine_spec_for(action.text));
    app->settings.texts[TEXT_OPPONENT_ENGINE] = path_from(list->items[list->count - 1].name);
    settings_commit(app);
    run_engine_options(app, action_for(COMMAND_ENGINE_OPTIONS, app->settings.engines.count - 1));
}

// NULL if another window has removed it.
static EngineSpec *edited_engine(App *app) {
    return engine_list_find(&app->settings.engines, app->engine_sheet.name);
}

void run_remove_engine(App *app, Action action) {
    settings_begin(app);
    EngineList *list = &app->settings.engines;
    EngineSpec *spec = edited_engine(app);
    if (spec != NULL) {
        text_printf(&app->settings.dismissed_engines, "%s\n", spec->program.text);
        memmove(spec, spec + 1, (size_t)(list->items + --list->count - spec) * sizeof *spec);
    }
    settings_commit(app);
    analyst_forget_guest(app);
    run_engines(app, action);
}

// The argument is a row of the sheet. A switch flips; anything else is asked for.
void run_engine_option(App *app, Action action) {
    if (action.argument < 0 || action.argument >= app->engine_sheet.options.count) {
        return;
    }
    const UciOption *option = &app->engine_sheet.options.items[action.argument];
    const StrView chosen = engine_spec_option(edited_engine(app), str_view(option->name));
    const Phrase current =
        phrase("%.*s", STR_ARG(chosen.data != NULL ? chosen : str_view(option->default_value)));
    if (str_equals(str_view(option->type), "check")) {
        action.text = strcmp(current.text, "true") == 0 ? "false" : "true";
    } else if (action.text == NULL) {
        prompt_for_text(app, option->name,
                        phrase("%s%sLeave it empty for the engine's own value.", option->choices,
                               option->choices[0] != '\0' ? ". " : "")
                            .text,
                        current.text, action);
        return;
    }
    settings_begin(app);
    const bool fits = edited_engine(app) == NULL ||
                      engine_spec_set_option(edited_engine(app), str_view(option->name),
                                             str_trim(str_view(action.text)));
    settings_commit(app);
    analyst_forget_guest(app);
    if (!fits) {
        notify(app, true, "That value is too long.");
    }
}

// The argument is the text setting to step on. Its values are "", then Luft for a stand-in, then
// the engines; an opponent is always an engine.
void run_next_engine(App *app, Action action) {
    const TextSettingId id =
        action.argument == TEXT_STAND_IN || action.argument == TEXT_ANALYSIS_ENGINE
            ? (TextSettingId)action.argument
            : TEXT_OPPONENT_ENGINE;
    engines_discover(app);
    const EngineList *list = &app->settings.engines;
    const char *current = app->settings.texts[id].text;
    const EngineSpec *spec = settings_engine(&app->settings, current);
    const int next = spec != NULL ? (int)(spec - list->items) + 1 : 0;
    const char *wrapped = id == TEXT_OPPONENT_ENGINE && list->count > 0 ? list->items[0].name : "";
    settings_change_text(app, id,
                         id == TEXT_STAND_IN && current[0] == '\0' ? OWN_ENGINE_NAME
                         : next < list->count                      ? list->items[next].name
                                                                   : wrapped);
    if (id == TEXT_ANALYSIS_ENGINE) {
        analyst_forget_guest(app);
    }
}
