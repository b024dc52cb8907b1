#include "commands/rows.h"

#include "base/unicode.h"
#include "game/labels.h"
#include "services/preferences.h"

static bool is_about_games(const Chooser *chooser) {
    return chooser->kind == CHOOSE_GAMES_TO_OPEN ||
           (chooser_saves(chooser) && chooser->kind != CHOOSE_NEW_FILE);
}

static bool wants_file(const Chooser *chooser, const char *name) {
    if (chooser->kind == CHOOSE_NEW_FILE) {
        return str_ends_with_nocase(str_view(name),
                                    str_view(strrchr(chooser->suggested_name.text, '.')).data);
    }
    if (!is_about_games(chooser)) {
        return chooser->kind == CHOOSE_ANY_FILE;
    }
    return str_ends_with_nocase(str_view(name), ".pgn") ||
           (chooser->kind != CHOOSE_NAME_TO_SAVE_AS && database_has_suffix(name)) ||
           (chooser->kind == CHOOSE_GAMES_TO_OPEN && game_file_has_packed_name(name));
}

static bool is_folder_in(const Chooser *chooser, const char *name) {
    return file_info(path_join(chooser->folder.text, name).text).is_folder;
}

static void list_folder(Chooser *chooser, const char *folder) {
    NameList all;
    chooser->folder = path_resolve(folder);
    chooser->problem = (Error){0};
    name_list_free(&chooser->names);
    folder_list(chooser->folder.text, &all, &chooser->problem);
    if (strcmp(path_parent(chooser->folder.text).text, chooser->folder.text) != 0) {
        ARRAY_PUSH(chooser->names, str_duplicate(str_view("../")));
    }
    for (int i = 0; i < all.count; i++) {
        if (is_folder_in(chooser, all.items[i])) {
            ARRAY_PUSH(chooser->names, str_duplicate(str_view(phrase("%s/", all.items[i]).text)));
        }
    }
    for (int i = 0; i < all.count; i++) {
        if (wants_file(chooser, all.items[i]) && !is_folder_in(chooser, all.items[i])) {
            ARRAY_PUSH(chooser->names, str_duplicate(str_view(all.items[i])));
        }
    }
    name_list_free(&all);
}

static void open_sheet(Services *services) {
    list_folder(&services->chooser, path_from(services->chooser.folder.text).text);
    stage_show_sheet(&services->stage, SHEET_CHOOSER);
}

static void show_dialog(void *context) {
    Chooser *chooser = context;
    const char *name = chooser->suggested_name.text;
    chooser->result =
        desktop_choose_file(chooser->folder.text, name[0] != '\0' ? name : NULL,
                            is_about_games(chooser), &chooser->dialog.cancel, &chooser->chosen);
}

// Not the signs that some system forbids, the dot, which would start a suffix, nor control
// characters, among them those that turn the direction of writing round.
static bool suits_a_name(uint32_t code) {
    if (code < 0x7F) {
        return code >= ' ' && strchr("/\\:*?\"<>|.", (int)code) == NULL;
    }
    const bool steers_writing = (code >= 0x200E && code <= 0x200F) ||
                                (code >= 0x2028 && code <= 0x202E) ||
                                (code >= 0x2066 && code <= 0x2069);
    return code >= 0xA0 && !steers_writing && code != UNICODE_REPLACEMENT;
}

// It does not start with a dash, which commands would take for an option.
static Phrase fit_for_a_name(const char *text) {
    enum { LONGEST_BYTES = 60 };
    Phrase name = {0};
    for (StrView rest = str_prefix(str_view(text), LONGEST_BYTES); rest.length > 0;) {
        const char *start = rest.data;
        if (suits_a_name(utf8_next(&rest))) {
            phrase_add(&name, "%.*s", (int)(rest.data - start), start);
        }
    }
    return phrase("%.*s", STR_ARG(str_trim(str_view(name.text + strspn(name.text, "- ")))));
}

// On Windows these are devices, whatever their suffix.
static bool names_a_device(StrView name) {
    const bool is_numbered = name.length == 4 && char_is_digit(name.data[3]);
    const StrView word = str_prefix(name, name.length - is_numbered);
    return word.length == 3 &&
           str_contains_nocase(str_view(is_numbered ? "com/lpt" : "con/prn/aux/nul"), word);
}

bool file_name_is_plain(StrView name) {
    bool is_plain = name.length > 0 && strchr("-. ", name.data[0]) == NULL;
    for (StrView rest = name; rest.length > 0;) {
        const uint32_t code = utf8_next(&rest);
        is_plain &= code == '.' || suits_a_name(code);
    }
    return is_plain && !names_a_device(str_next_field(&name, '.'));
}

Phrase file_stem_for(const Game *game) {
    const Phrase white = fit_for_a_name(game_tag_label(game, "White"));
    const Phrase black = fit_for_a_name(game_tag_label(game, "Black"));
    if (white.text[0] != '\0' && black.text[0] != '\0') {
        return phrase("%s - %s", white.text, black.text);
    }
    const Phrase chapter = fit_for_a_name(game_chapter(game));
    return names_a_device(str_view(chapter.text)) ? (Phrase){0} : chapter;
}

static Phrase name_for(const Game *game) {
    const Phrase stem = file_stem_for(game);
    return phrase("%s.pgn", stem.text[0] != '\0' ? stem.text : tr_in("name of a file", "game"));
}

static void begin_choice(Services *services, ChooserKind kind, Phrase name, Action purpose) {
    Chooser *chooser = &services->chooser;
    if (errand_is_running(&chooser->dialog)) {
        notify_problem(services, say("Finish with the open file dialog first."));
        return;
    }
    const Path *last = &services->settings.texts[TEXT_LAST_FOLDER];
    chooser->purpose = purpose;
    chooser->kind = kind;
    chooser->suggested_name = name;
    chooser->folder = file_info(last->text).is_folder ? *last : services->host.home_folder;
    if (services->host.has_file_dialog && kind != CHOOSE_FOLDER) {
        stage_show_sheet(&services->stage, SHEET_NONE);
        errand_start(&chooser->dialog, show_dialog, chooser, services->host.waker);
    } else {
        open_sheet(services);
    }
}

void choose_file(Services *services, ChooserKind kind, Action purpose) {
    Phrase name = {0};
    if (kind == CHOOSE_NAME_TO_SAVE_AS) {
        const Document *saved = document_for(services, purpose);
        name = saved != NULL ? name_for(document_game(saved)) : phrase("game.pgn");
    }
    begin_choice(services, kind, name, purpose);
}

void choose_new_file(Services *services, const char *name, Action purpose) {
    begin_choice(services, CHOOSE_NEW_FILE, phrase("%s", name), purpose);
}

static void deliver(Services *services, Path path) {
    if (services->chooser.kind == CHOOSE_GAMES_TO_OPEN) {
        settings_change_text(services, TEXT_LAST_FOLDER, path_parent(path.text).text);
    }
    const Action purpose = services->chooser.purpose;
    if (!command_run(services, with_text(purpose, path.text))) {
        const char *label = tr(services->commands.rows[purpose.id]->label);
        notify_problem(services,
                       say("{command} is not possible now.", part_text("command", label)));
    }
}

bool chooser_is_open(const Services *services) {
    return services->stage.sheet == SHEET_CHOOSER || errand_is_running(&services->chooser.dialog);
}

// The dialog's answer waits while a text is being typed.
void chooser_update(Services *services) {
    Chooser *chooser = &services->chooser;
    if (services->prompt.has_field || !errand_collect(&chooser->dialog)) {
        return;
    }
    if (chooser->result == DIALOG_CHOSEN) {
        deliver(services, chooser->chosen);
    } else if (chooser->result == DIALOG_UNAVAILABLE) {
        open_sheet(services);
    }
}

void chooser_release(Chooser *chooser) {
    errand_stop(&chooser->dialog);
    name_list_free(&chooser->names);
}

static Path typed_path(const Services *services, const char *text) {
    if (str_starts_with(str_view(text), "~/")) {
        return path_join(services->host.home_folder.text, text + 2);
    }
    const bool has_drive =
        char_is_letter(text[0]) && text[1] == ':' && (text[2] == '\\' || text[2] == '/');
    return path_is_separator(text[0]) || has_drive ? path_from(text)
                                                   : path_join(services->chooser.folder.text, text);
}

// It takes a row, or a typed name or path; with neither it means the folder itself.
static void browse(void *context, Action action) {
    Services *services = context;
    Chooser *chooser = &services->chooser;
    const int row = action.argument.index;
    const bool is_row = action.kind == TAKES_INDEX && row >= 0 && row < chooser->names.count;
    const Path path = is_row ? path_join(chooser->folder.text, chooser->names.items[row])
                             : typed_path(services, str_view(action.text).data);
    const bool takes_folder = chooser->kind == CHOOSE_FOLDER && !is_row;
    if (file_info(path.text).is_folder && !takes_folder) {
        list_folder(chooser, path.text);
        return;
    }
    stage_show_sheet(&services->stage, SHEET_NONE);
    deliver(services, takes_folder ? path_resolve(path.text) : path);
}

static bool is_choosing(const void *context) {
    return ((const Services *)context)->stage.sheet == SHEET_CHOOSER;
}

const Command CHOOSER_COMMANDS[] = {{COMMAND_BROWSE, browse, is_choosing, .label = N_("Choose"),
                                     .help = N_("Choose this file or folder"),
                                     .takes = TAKES_INDEX},
                                    {0}};
