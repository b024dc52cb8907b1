#include "services/language.h"

// Embedded like those of base/asset.h, but named here as constants for the table.
extern const char luft_asset_messages_de[];
extern const char luft_asset_messages_es[];

static const Catalogue TRANSLATIONS[] = {{"de", luft_asset_messages_de, NULL},
                                         {"es", luft_asset_messages_es, NULL}};

enum { LARGEST_CATALOGUE = 16 << 20 };

const Catalogue *language_for(StrView languages) {
    while (languages.length > 0) {
        const StrView locale = str_next_field(&languages, ':');
        StrView code = {locale.data, 0};
        while (code.length < locale.length && char_is_letter(locale.data[code.length])) {
            code.length++;
        }
        if (str_equals_nocase(code, "en")) {
            return NULL;
        }
        for (int i = 0; i < COUNT_OF(TRANSLATIONS); i++) {
            if (str_equals_nocase(code, TRANSLATIONS[i].language)) {
                return &TRANSLATIONS[i];
            }
        }
    }
    return NULL;
}

const Catalogue *language_translation(int index) {
    return index < COUNT_OF(TRANSLATIONS) ? &TRANSLATIONS[index] : NULL;
}

// A translator's draft, which stands in for the desktop's language. It is read once and never
// freed.
static const Catalogue *draft_catalogue(Services *services) {
    static Catalogue draft = {.language = "en"};
    static bool is_read;
    const char *path = getenv("LUFT_CATALOGUE");
    if (!is_read && path != NULL && path[0] != '\0') {
        Text file = {0};
        if (file_read(path, LARGEST_CATALOGUE, &file, NULL) &&
            catalogue_is_sound(text_view(&file))) {
            draft.data = file.data;
        } else {
            warn(services, phrase("LUFT_CATALOGUE: %s is not a compiled catalogue.", path));
            text_free(&file);
        }
    }
    is_read = true;
    return draft.data != NULL ? &draft : NULL;
}

static const Catalogue *chosen_catalogue(Services *services) {
    const int chosen = services->settings.values[SETTING_LANGUAGE];
    if (chosen != LANGUAGE_OF_DESKTOP) {
        return language_for(setting_word(SETTING_LANGUAGE, chosen));
    }
    const Catalogue *draft = draft_catalogue(services);
    return draft != NULL ? draft : language_for(str_view(services->host.languages));
}

bool language_follow(Services *services) {
    if (services->host.languages != NULL) {
        catalogue_use(chosen_catalogue(services));
        notation_use((NotationStyle)services->settings.values[SETTING_NOTATION]);
    }
    Narrator *narrator = &services->narrator;
    const bool has_changed =
        narrator->catalogue != catalogue_in_use() || narrator->notation != notation_in_use();
    if (narrator->catalogue != catalogue_in_use()) {
        process_finish(narrator->speaker, 0);
        narrator->speaker = NULL;
        // For names such as "Player 1".
        people_read(services->host.shared_folder.text, &services->people);
    }
    narrator->catalogue = catalogue_in_use();
    narrator->notation = notation_in_use();
    return has_changed;
}
