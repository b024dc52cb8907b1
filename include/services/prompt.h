// The open question.
#pragma once
#include "rules/move.h"
#include "services/action.h"

typedef struct Services Services;

typedef struct {
    Phrase label;
    Action action;
} PromptButton;

// The first button is the default if any is, and gets the text of the field if there is one.
typedef struct {
    uint64_t serial; // 0 while there is none.
    Phrase title;
    Phrase body;
    Move threat; // Drawn on the board meanwhile; may be MOVE_NONE.
    bool has_default;
    bool has_field;
    Text initial;
    int button_count;
    PromptButton buttons[4];
} Prompt;

static inline bool prompt_is_open(const Prompt *prompt) {
    return prompt->serial != 0;
}

void prompt_close(Prompt *prompt);
void prompt_open(Services *services, const char *title, const char *body);

// For a question that the user did not ask for, or that destroys something: Enter must not answer.
void prompt_open_without_default(Services *services, const char *title, const char *body);
void prompt_add(Services *services, const char *label, Action action);

// A button that only closes the question.
void prompt_add_refusal(Services *services, const char *label);
void prompt_for_text(Services *services, const char *title, const char *body, const char *initial,
                     Action action);
