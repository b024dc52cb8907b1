#include "services/preferences.h"
#include "services/shown_line.h"

#include "services/language.h"

#include <time.h>

enum { SPEAKER_GRACE_MS = 200 };

static void take_person(Services *services, const Host *given) {
    Host *host = &services->host;
    const char *root = given->data_folder.text;
    people_read(root, &services->people);
    if (people_find(&services->people, given->person) == NULL) {
        host->person = PERSON_FIRST;
    }
    host->shared_folder = given->data_folder;
    host->data_folder = person_folder(root, host->person, root);
    host->config_folder = person_folder(root, host->person, given->config_folder.text);
    services->person_hold = person_hold(root, host->person);
}

Services *services_create(const Host *host, int64_t now_ms) {
    Services *services = memory_zeroed(1, sizeof *services);
    services->host = *host;
    take_person(services, host);
    services->now_ms = now_ms;
    services->random = (Random){host->seed};
    services->profile =
        profile_create(services->host.config_folder.text, services->host.data_folder.text);
    services->openings = openings_create();
    services->searches = search_queue_create(&services->host);
    services->stage.overlay = OVERLAY_NONE;
    settings_load(services);
    language_follow(services);
    return services;
}

// At the end, where listing a large folder keeps nobody waiting.
static void clear_own_leftovers(const Host *host) {
    folder_clear_leftovers(host->config_folder.text);
    folder_clear_leftovers(host->data_folder.text);
    folder_clear_leftovers(archive_make(host->data_folder.text).games.text);
}

void services_destroy(Services *services) {
    search_queue_destroy(services->searches);
    chooser_release(&services->chooser);
    line_stop(&services->stage.line);
    prompt_close(&services->prompt);
    process_finish(services->narrator.speaker, SPEAKER_GRACE_MS);
    clear_own_leftovers(&services->host);
    openings_destroy(services->openings);
    profile_destroy(services->profile);
    file_unlock(services->person_hold);
    ARRAY_FREE(services->people);
    ARRAY_FREE(services->databases.files);
    settings_free(&services->settings);
    free(services);
}

uint64_t services_serial(Services *services) {
    return ++services->last_serial;
}

int64_t services_wall_seconds(const Services *services) {
    const Host *host = &services->host;
    return host->wall_seconds != NULL ? host->wall_seconds(host->context) : (int64_t)time(NULL);
}

void services_read_standing(Services *services) {
    Profile *profile = services->profile;
    Standing *standing = &services->standing;
    const uint64_t revision = profile_revision(profile);
    const int64_t now_s = services_wall_seconds(services);
    if (!standing->is_known || revision != standing->revision ||
        now_s >= int64_min(standing->counts.next_due_s, standing->others_due.next_s)) {
        *standing = (Standing){.is_known = true,
                               .revision = revision,
                               .rating = profile_rating(profile),
                               .counts = profile_counts(profile, now_s),
                               .others_due = profile_exercises_due(profile, now_s),
                               .queued_games = profile_queue_length(profile)};
    }
    Phrase problems = {0};
    for (Error problem; profile_take_problem(profile, &problem);) {
        problems = message_join(problems, error_phrase(&problem));
    }
    if (problems.text[0] != '\0') {
        warn(services, problems);
    }
}
