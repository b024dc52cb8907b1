// What the rail offers. A destination appears once it has content.
#include "../pages/pages.h"
#include "rail.h"

static bool has_content(const Scene *scene, Destination destination) {
    return destination != DESTINATION_PROGRESS || scene->standing->counts.reviewed_games > 0;
}

void destinations_build(Canvas *canvas, const Scene *scene, const Layout *layout) {
    const RailItem all[DESTINATION_COUNT] = {
        [DESTINATION_PLAY] = {.action = action_of(COMMAND_GO_PLAY), .icon = ICON_PLAY},
        [DESTINATION_LEARN] = {.action = action_of(COMMAND_GO_LEARN), .icon = ICON_LEARN},
        [DESTINATION_TRAIN] = {.action = action_of(COMMAND_GO_TRAIN),
                               .icon = ICON_TRAIN,
                               .badge = scene->standing->counts.cards_due +
                                        scene->standing->others_due.count},
        [DESTINATION_ANALYSE] = {.action = action_of(COMMAND_GO_ANALYSE), .icon = ICON_ANALYSE},
        [DESTINATION_LIBRARY] = {.action = action_of(COMMAND_GO_LIBRARY), .icon = ICON_LIBRARY},
        [DESTINATION_PROGRESS] = {.action = action_of(COMMAND_PROGRESS), .icon = ICON_PROGRESS},
        [DESTINATION_SETTINGS] = {.action = action_staying(COMMAND_SETTINGS),
                                  .icon = ICON_SETTINGS,
                                  .is_at_foot = true},
        [DESTINATION_HELP] = {
            .action = action_staying(COMMAND_HELP), .icon = ICON_HELP, .is_at_foot = true}};
    RailItem items[DESTINATION_COUNT + 1];
    int count = 0;
    for (Destination destination = 0; destination < DESTINATION_COUNT; destination++) {
        RailItem item = all[destination];
        item.label = command_label(item.action.id);
        item.is_current = destination == scene->stage->destination;
        if (item.is_current || has_content(scene, destination)) {
            items[count++] = item;
        }
    }
    const Person *person = people_find(scene->people, scene->host->person);
    if (person != NULL && scene->people->count > 1) {
        items[count++] = (RailItem){
            .label = person->name, .action = action_of(COMMAND_PEOPLE), .is_at_foot = true};
    }
    rail_build(canvas, layout, items, count);
}
