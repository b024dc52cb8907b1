// The commands that belong to no one feature. Their context is the Services.
#pragma once
#include "services/services.h"

extern const Command MOVING_COMMANDS[];
extern const Command STEPPING_COMMANDS[];
extern const Command ANNOTATING_COMMANDS[];
extern const Command CORRECTING_COMMANDS[];
extern const Command DETAIL_COMMANDS[];
extern const Command SAVING_COMMANDS[];
extern const Command CLIPBOARD_COMMANDS[];
extern const Command VIEW_COMMANDS[];
extern const Command SETTING_COMMANDS[];
extern const Command CHOOSER_COMMANDS[];
extern const Command PEOPLE_COMMANDS[];
extern const Command RESCUE_COMMANDS[];

// entering.c. `cause` is the COMMAND_TYPE whose text was read from the move on show; if it asks to
// stay, a question holds what could not be read, and otherwise the narrator says where that is.
bool takes_several_moves(const Services *services);
void enter_moves(Services *services, const TypedMoves *typed, Action cause);

static inline bool has_game_in_front(const void *context) {
    return stage_front_document(&((const Services *)context)->stage) != NULL;
}

// The one that a command with SaveOptions is about, or NULL if it has gone.
static inline Document *document_for(const Services *services, Action action) {
    const uint64_t serial = action.argument.save.document;
    return serial != 0 ? stage_find_document(&services->stage, serial)
                       : stage_document(&services->stage);
}
