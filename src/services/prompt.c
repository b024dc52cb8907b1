#include "services/services.h"

#include <assert.h>

void prompt_close(Prompt *prompt) {
    for (int i = 0; i < prompt->button_count; i++) {
        free((char *)prompt->buttons[i].action.text);
    }
    text_free(&prompt->initial);
    *prompt = (Prompt){0};
}

void prompt_open(Services *services, const char *title, const char *body) {
    prompt_close(&services->prompt);
    services->prompt = (Prompt){.serial = services_serial(services),
                                .title = phrase("%s", title),
                                .body = phrase("%s", body),
                                .has_default = true};
    speak(services, message_join(services->prompt.title, services->prompt.body).text);
}

void prompt_open_without_default(Services *services, const char *title, const char *body) {
    prompt_open(services, title, body);
    services->prompt.has_default = false;
}

void prompt_add(Services *services, const char *label, Action action) {
    Prompt *prompt = &services->prompt;
    assert(prompt_is_open(prompt) && prompt->button_count < COUNT_OF(prompt->buttons));
    if (action.text != NULL) {
        action.text = str_duplicate(str_view(action.text));
    }
    prompt->buttons[prompt->button_count++] = (PromptButton){phrase("%s", label), action};
}

void prompt_add_refusal(Services *services, const char *label) {
    prompt_add(services, label, action_of(COMMAND_CLOSE));
}

void prompt_for_text(Services *services, const char *title, const char *body, const char *initial,
                     Action action) {
    prompt_open(services, title, body);
    services->prompt.has_field = true;
    text_append(&services->prompt.initial, str_view(initial));
    prompt_add(services, tr("OK"), with_text(action, NULL));
    prompt_add_refusal(services, tr("Cancel"));
}
