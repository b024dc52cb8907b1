// Asking for a file: through the desktop's own dialog where there is one, otherwise in the panel.
#include "handlers.h"

bool is_choosing(const App *app) {
    return app->view.page == PAGE_CHOOSER;
}

static bool is_about_games(CommandId purpose) {
    return purpose == COMMAND_OPEN || saves_the_game(purpose);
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
    for (int i = 0; i < 2 * all.count; i++) {
        const char *name = all.items[i % all.count];
        const bool is_folder = file_info(path_join(chooser->folder.text, name).text).is_folder;
        const bool is_wanted =
            !chooses_a_folder(chooser->purpose) &&
            (!is_about_games(chooser->purpose) || str_ends_with_nocase(str_view(name), ".pgn") ||
             (chooser->purpose == COMMAND_OPEN && game_file_has_packed_name(name)));
        if (i < all.count ? is_folder : !is_folder && is_wanted) {
            ARRAY_PUSH(chooser->names,
                       str_duplicate(str_view(phrase("%s%s", name, is_folder ? "/" : "").text)));
        }
    }
    name_list_free(&all);
}

static void open_chooser(App *app) {
    app->chooser.purpose = app->errands.purpose;
    list_folder(&app->chooser, app->errands.folder.text);
    show_page(app, PAGE_CHOOSER);
}

static void show_dialog(void *context) {
    Errands *errands = context;
    errands->result = desktop_choose_file(errands->folder.text, errands->purpose == COMMAND_SAVE_AS,
                                          is_about_games(errands->purpose), &errands->dialog.cancel,
                                          &errands->chosen);
}

void choose_file(App *app, CommandId purpose) {
    Errands *errands = &app->errands;
    if (errand_is_running(&errands->dialog)) {
        return;
    }
    errands->purpose = purpose;
    errands->table_serial = app->table.serial;
    errands->folder = file_info(app->settings.texts[TEXT_LAST_FOLDER].text).is_folder
                          ? app->settings.texts[TEXT_LAST_FOLDER]
                          : app->host.home_folder;
    if (app->host.has_file_dialog && !chooses_a_folder(purpose)) {
        errand_start(&errands->dialog, show_dialog, errands, app->host.waker);
    } else {
        open_chooser(app);
    }
}

static void deliver(App *app, CommandId purpose, Path path) {
    if (purpose == COMMAND_OPEN) {
        settings_change_text(app, TEXT_LAST_FOLDER, path_parent(path.text).text);
    }
    const bool is_other_game =
        saves_the_game(purpose) && app->errands.table_serial != app->table.serial;
    if (is_other_game || !app_run(app, (Action){purpose, 0, path.text})) {
        notify(app, true, "Nothing was saved: that game is no longer on the board.");
    }
}

void chooser_update(App *app) {
    Errands *errands = &app->errands;
    if (!errand_collect(&errands->dialog)) {
        return;
    }
    if (errands->result == DIALOG_CHOSEN) {
        deliver(app, errands->purpose, errands->chosen);
    } else if (errands->result == DIALOG_UNAVAILABLE) {
        open_chooser(app);
    }
}

// The argument is a row, or -1 for the folder itself; or the text is a typed name or path.
void run_browse(App *app, Action action) {
    Chooser *chooser = &app->chooser;
    const bool is_row =
        action.text == NULL && action.argument >= 0 && action.argument < chooser->names.count;
    const char *name = is_row ? chooser->names.items[action.argument] : str_view(action.text).data;
    const bool is_absolute = name[0] == '/' || (name[0] != '\0' && name[1] == ':');
    const Path path = str_starts_with(str_view(name), "~/")
                          ? path_join(app->host.home_folder.text, name + 2)
                      : is_absolute ? path_from(name)
                                    : path_join(chooser->folder.text, name);
    if (file_info(path.text).is_folder && !(chooses_a_folder(chooser->purpose) && !is_row)) {
        list_folder(chooser, path.text);
    } else {
        const bool is_a_setting =
            chooses_a_folder(chooser->purpose) || chooser->purpose == COMMAND_BOOK;
        show_page(app, is_a_setting ? PAGE_SETTINGS : app->view.tab);
        deliver(app, chooser->purpose,
                chooses_a_folder(chooser->purpose) ? path_resolve(path.text) : path);
    }
}
