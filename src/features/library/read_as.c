// "Read as…": choosing the encoding of a file's older text, by how that text then looks.
#include "state.h"

#include "base/unicode.h"
#include "services/open_game.h"
#include "services/preferences.h"

static bool lists_a_file(const Library *library) {
    return library->source == SOURCE_FILE && !list_state(library->file).is_folder;
}

static bool is_at_import_form(const Library *library) {
    return library_is_in_view(library) && library->pane == PANE_IMPORT;
}

// NULL if the command is about the list, or there is nothing for it to be about.
static const Document *document_to_reread(const Library *library) {
    const Stage *stage = &library->services->stage;
    const Document *document = stage_document(stage);
    const bool is_at_list =
        (library_is_in_view(library) && lists_a_file(library)) || is_at_import_form(library);
    return document != NULL && document->source.path.text[0] != '\0' && !is_at_list ? document
                                                                                    : NULL;
}

static bool can_read_as(const void *context) {
    return lists_a_file(context) || is_at_import_form(context) ||
           document_to_reread(context) != NULL;
}

// The game's own text if it has some, as that is what the user is looking at.
static void take_sample(const Library *library, const GameFile *file, Text *out) {
    const Document *document = document_to_reread(library);
    if (is_at_import_form(library)) {
        text_append(out, import_older_sample(library));
    } else if (document != NULL && document->place.has_older_text) {
        game_file_older_sample(file, &document->place, out);
    } else if (lists_a_file(library) &&
               strcmp(list_state(library->file).path, file->path.text) == 0) {
        text_append(out, list_state(library->file).older_sample);
    }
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

static const char *path_to_reread(const Library *library) {
    const Document *document = document_to_reread(library);
    if (document != NULL) {
        return document->source.path.text;
    }
    return is_at_import_form(library) ? import_form(library)->files.items[0].text
                                      : list_state(library->file).path;
}

static void show_choices(void *context, Action action) {
    (void)action;
    Library *library = context;
    EncodingSheet *sheet = &library->encoding_sheet;
    const Document *document = document_to_reread(library);
    const GameFile file = user_file(library->services, path_to_reread(library));
    Text sample = {0};
    take_sample(library, &file, &sample);
    *sheet = (EncodingSheet){.path = file.path,
                             .current = file.encoding,
                             .has_sample = sample.length > 0,
                             .is_for_the_list = document == NULL};
    for (int i = 0; i < ENCODING_CHOICE_COUNT; i++) {
        sheet->previews[i] = preview(ENCODING_CHOICES[i].name, text_view(&sample));
    }
    text_free(&sample);
    stage_show_sheet(&library->services->stage, SHEET_ENCODING);
}

static bool is_choosing(const void *context) {
    return ((const Library *)context)->services->stage.sheet == SHEET_ENCODING;
}

static void reread(Services *services, Destination destination, Action action) {
    Activity *owner = services->stage.rooms[destination].owner;
    const Bookmark bookmark = document_bookmark(owner->document);
    const Color bottom = owner->bottom;
    Error error;
    const OpenRequest request = request_for_bookmark(services, &bookmark, &error);
    if (request.game == NULL) {
        notify_error(services, &error);
        return;
    }
    open_game_at(services, destination, request, action);
    owner->bottom = bottom;
}

static bool is_from(const Document *document, const GameFile *file) {
    return document != NULL && strcmp(document->source.path.text, file->path.text) == 0;
}

static void apply(Library *library, const GameFile *file, Action action) {
    Services *services = library->services;
    Stage *stage = &services->stage;
    const Destination after =
        library->encoding_sheet.is_for_the_list ? DESTINATION_LIBRARY : stage->last_board;
    for (Destination board = 0; board < DESTINATION_COUNT; board++) {
        Document *document = stage_document_at(stage, board);
        if (is_from(document, file) && !rescue_allows(services, document, action)) {
            return;
        }
    }
    remember_encoding(services, file);
    if (is_at_import_form(library)) {
        import_set_encoding(library, &file->encoding);
    }
    for (Destination board = 0; board < DESTINATION_COUNT; board++) {
        if (is_from(stage_document_at(stage, board), file)) {
            reread(services, board, action);
        }
    }
    library_reload_file(library, file->path.text);
    stage_go(stage, after);
}

// It takes one of ENCODING_CHOICES; without one, the name in the text.
static void choose_encoding(void *context, Action action) {
    Library *library = context;
    const int index = action.argument.index;
    const bool is_listed =
        action.kind == TAKES_INDEX && index >= 0 && index < ENCODING_CHOICE_COUNT;
    const char *name = is_listed ? ENCODING_CHOICES[index].name : action.text;
    GameFile file = {.path = library->encoding_sheet.path};
    Error error;
    error_from_phrase(&error, say("Give its name, such as ISO-8859-5 or cp1256."));
    if (name != NULL && encoding_from_name(name, &file.encoding, &error)) {
        apply(library, &file, action);
    } else {
        prompt_for_text(library->services, tr("Another encoding"), error.message, name,
                        action_of(COMMAND_CHOOSE_ENCODING));
    }
}

const Command READ_AS_COMMANDS[] = {
    {COMMAND_READ_AS, show_choices, can_read_as, .label = N_("Read as…"),
     .help = N_("Choose the encoding of this file's text"), .group = GROUP_FILES},
    {COMMAND_CHOOSE_ENCODING, choose_encoding, is_choosing, .label = N_("Encoding"),
     .help = N_("Read the file in this encoding"), .takes = TAKES_INDEX},
    {0}};
