// How much of the machine an analysis takes.
#include "state.h"

enum {
    LEAST_HASH_MIB = 32,
    MOST_HASH_MIB = 1024,
    HASH_MIB_PER_THREAD = 128,
    MEMORY_PARTS = 16, // The table takes at most one of these.
    MOST_THREADS = 16
};

// A number that the user has changed is theirs.
static bool is_left_to_luft(const Settings *settings, SettingId id) {
    return settings->values[SETTING_FIT_ANALYSIS] &&
           settings->values[id] == setting_info(id)->initial;
}

Resources resources_for_analysis(const Services *services) {
    const Settings *settings = &services->settings;
    Resources resources = {settings->values[SETTING_THREADS],
                           int_max(settings->values[SETTING_HASH], LEAST_HASH_MIB)};
    if (is_left_to_luft(settings, SETTING_THREADS)) {
        resources.threads = int_clamp(services->host.core_count - 1, 1, MOST_THREADS);
    }
    if (is_left_to_luft(settings, SETTING_HASH)) {
        const int most = int_min(int_min(services->host.memory_mib / MEMORY_PARTS, MOST_HASH_MIB),
                                 resources.threads * HASH_MIB_PER_THREAD);
        while (2 * resources.hash_mib <= most) {
            resources.hash_mib *= 2;
        }
    }
    return resources;
}

static void suggest_option(EngineSpec *spec, const char *name, int value) {
    if (engine_spec_option(spec, str_view(name)).data == NULL) {
        engine_spec_set_option(spec, str_view(name), str_view(phrase("%d", value).text));
    }
}

EngineSpec engine_fitted_to_machine(const Services *services, const EngineSpec *spec) {
    EngineSpec fitted = *spec;
    if (services->settings.values[SETTING_FIT_ANALYSIS]) {
        const Resources resources = resources_for_analysis(services);
        suggest_option(&fitted, "Threads", resources.threads);
        suggest_option(&fitted, "Hash", resources.hash_mib);
    }
    return fitted;
}
