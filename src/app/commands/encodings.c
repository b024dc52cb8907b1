// "Read as…": choosing the encoding of a file's older text, by how that text then looks.
#include "handlers.h"

#include "base/unicode.h"

static bool lists_a_file(const App *app) {
    return has_library(app) && !library_state(app->library).is_folder;
}

bool can_read_as(const App *app) {
    return lists_a_file(app) || app->table.source.path.text[0] != '\0';
}

// The game's own text if it has some, as that is what the user is looking at.
static void take_sample(const App *app, const GameFile *file, bool is_for_the_table, Text *out) {
    if (!is_for_the_table || !app->table.place.has_older_text) {
        if (lists_a_file(app) && strcmp(library_state(app->library).path, file->path.text) == 0) {
            text_append(out, library_state(app->library).older_sample);
        }
        return;
    }
    game_file_older_sample(file, &app->table.place, out);
}

static Phrase preview(const char *name, StrView sample) {
    Encoding encoding;
    if (!encoding_from_name(name, &encoding, NULL) || encoding_form(&encoding) != TEXT_BYTES) {
        return (Phrase){0};
    }
    Codec *codec = codec_create(&encoding);
    Text text = {0};
    Text clean = {0};
    codec_decode(codec, sample, &text);
    utf8_append_clean(&clean, text_view(&text));
    const Phrase shown = phrase("%s", text_chars(&clean));
    text_free(&text);
    text_free(&clean);
    codec_destroy(codec);
    return shown;
}

static void open_page(App *app) {
    EncodingSheet *sheet = &app->encoding_sheet;
    const bool is_for_the_table = app->table.source.path.text[0] != '\0' &&
                                  !(app->view.page == PAGE_LIBRARY && lists_a_file(app));
    const GameFile file = user_file(app, is_for_the_table ? app->table.source.path.text
                                                          : library_state(app->library).path);
    Text sample = {0};
    take_sample(app, &file, is_for_the_table, &sample);
    *sheet = (EncodingSheet){.path = file.path,
                             .current = file.encoding,
                             .has_sample = sample.length > 0,
                             .is_for_the_list = !is_for_the_table};
    for (int i = 0; i < ENCODING_CHOICE_COUNT; i++) {
        sheet->previews[i] = preview(ENCODING_CHOICES[i].name, text_view(&sample));
    }
    text_free(&sample);
    show_page(app, PAGE_ENCODING);
}

void run_read_as(App *app, Action action) {
    (void)action;
    if (app->view.page != PAGE_ENCODING) {
        open_page(app);
    }
}

bool is_choosing_encoding(const App *app) {
    return app->view.page == PAGE_ENCODING;
}

static void apply(App *app, const GameFile *file) {
    const bool is_for_the_list = app->encoding_sheet.is_for_the_list;
    Error error;
    remember_encoding(app, file);
    if (strcmp(app->table.source.path.text, file->path.text) == 0) {
        const Color bottom = app->view.bottom;
        if (!table_reopen(app, table_bookmark(app), &error)) {
            notify(app, true, "%s", error.message);
        }
        app->view.bottom = bottom;
    }
    list_read_again(app, file->path.text);
    show_page(app, is_for_the_list ? PAGE_LIBRARY : PAGE_GAME);
}

// The argument is one of ENCODING_CHOICES, or -1 for the name in the text.
void run_choose_encoding(App *app, Action action) {
    const bool is_listed = action.argument >= 0 && action.argument < ENCODING_CHOICE_COUNT;
    const char *name = is_listed ? ENCODING_CHOICES[action.argument].name : action.text;
    GameFile file = {.path = app->encoding_sheet.path};
    Error error = {.message = "Give its name, such as ISO-8859-5 or cp1256."};
    if (name != NULL && encoding_from_name(name, &file.encoding, &error)) {
        apply(app, &file);
    } else {
        prompt_for_text(app, "Another encoding", error.message, str_view(name).data,
                        action_for(COMMAND_CHOOSE_ENCODING, -1));
    }
}
