// The shared commands, and the services' own upkeep, in the shape of a feature.
#include "rows.h"

#include "services/feature.h"
#include "services/shown_line.h"

static void *create(Services *services) {
    return services;
}

static void destroy(void *context) {
    (void)context;
}

static void update(void *context) {
    Services *services = context;
    line_update(&services->stage.line, services->now_ms);
    chooser_update(services);
}

static void settle(void *context) {
    Services *services = context;
    for (Destination destination = 0; destination < DESTINATION_COUNT; destination++) {
        Document *document = stage_document_at(&services->stage, destination);
        if (document != NULL) {
            document_autosave(document);
            // While a question is open, the command may only be asking about another board.
            document->is_given_up &= prompt_is_open(&services->prompt);
        }
    }
    services->is_saving &= prompt_is_open(&services->prompt) || chooser_is_open(services);
    if (services->standing.is_known) {
        services_read_standing(services);
    }
}

static int64_t deadline(const void *context) {
    const ShownLine *line = &((const Services *)context)->stage.line;
    return line_is_shown(line) ? line->next_step_ms : INT64_MAX;
}

static bool is_busy(const void *context) {
    return search_queue_is_busy(((const Services *)context)->searches);
}

const Feature SHARED_FEATURE = {
    .create = create,
    .destroy = destroy,
    .commands = {MOVING_COMMANDS, STEPPING_COMMANDS, ANNOTATING_COMMANDS, CORRECTING_COMMANDS,
                 DETAIL_COMMANDS, SAVING_COMMANDS, CLIPBOARD_COMMANDS, VIEW_COMMANDS,
                 SETTING_COMMANDS, CHOOSER_COMMANDS, PEOPLE_COMMANDS, RESCUE_COMMANDS},
    .update = update,
    .settle = settle,
    .deadline = deadline,
    .is_busy = is_busy,
};
