// The open question.
#include "state.h"

void prompt_close(App *app) {
    for (int i = 0; i < app->prompt.button_count; i++) {
        free((char *)app->prompt.buttons[i].action.text);
    }
    text_free(&app->prompt.initial);
    app->prompt = (Prompt){0};
}

void prompt_open(App *app, const char *title, const char *body) {
    prompt_close(app);
    app->prompt = (Prompt){.serial = ++app->serial,
                           .title = phrase("%s", title),
                           .body = phrase("%s", body),
                           .has_default = true};
    speak(app, phrase("%s %s", title, body).text);
}

void prompt_open_without_default(App *app, const char *title, const char *body) {
    prompt_open(app, title, body);
    app->prompt.has_default = false;
}

void prompt_add(App *app, const char *label, Action action) {
    action.text = action.text != NULL ? str_duplicate(str_view(action.text)) : NULL;
    app->prompt.buttons[app->prompt.button_count++] = (PromptButton){phrase("%s", label), action};
}

void prompt_for_text(App *app, const char *title, const char *body, const char *initial,
                     Action action) {
    prompt_open(app, title, body);
    app->prompt.has_field = true;
    text_add(&app->prompt.initial, initial);
    prompt_add(app, "OK", action);
    prompt_add(app, "Cancel", action_for(COMMAND_CLOSE, 0));
}
