// Steps that the Library's scenarios share.
#pragma once
#include "on_screen.h"

// Ann plays 1.e4 with White, and meets it with the Sicilian. The third game transposes into the
// fifth.
#define LEAGUE_GAMES                                                                               \
    "[White \"Ann\"][Black \"Bob\"][WhiteElo \"1500\"][BlackElo \"1700\"][Date \"2023.05.01\"]"    \
    "[Event \"Cup\"][Result \"1-0\"] 1. e4 e5 2. Nf3 {Calm} Nc6 (2... d6) 3. Bb5 1-0\n\n"          \
    "[White \"Cy\"][Black \"Ann\"][WhiteElo \"2100\"][BlackElo \"1520\"][Date \"2024.02.10\"]"     \
    "[Event \"League\"][Result \"0-1\"] 1. e4 c5 2. Nf3 d6 0-1\n\n"                                \
    "[White \"Bob\"][Black \"Zoë\"][WhiteElo \"1710\"][BlackElo \"1900\"][Date \"2022.11.20\"]"   \
    "[Event \"League\"][Result \"1/2-1/2\"] 1. Nf3 d5 2. d4 Nf6 3. c4 dxc4 1/2-1/2\n\n"            \
    "[White \"Ann\"][Black \"Annika\"][Date \"2025.01.15\"][Event \"Blitz\"][Result \"0-1\"]"      \
    " 1. e4 e6 0-1\n\n"                                                                            \
    "[White \"Dee\"][Black \"Cy\"][Event \"Cup\"][Result \"*\"] 1. d4 d5 2. Nf3 *\n\n"

static inline void start_library(Fixture *f) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "");
}

static inline Path database_called(const Fixture *f, const char *name) {
    return path_join(path_resolve(f->folder.text).text,
                     phrase("data/databases/%s.luft", name).text);
}

// Into a new database, or into the one of that name.
static inline Path import_as(Fixture *f, const char *name, const char *pgn) {
    const Path file = put_file(&f->folder, phrase("%s.pgn", name).text, str_view(pgn));
    run_with_text(f, COMMAND_IMPORT, file.text);
    run(f, COMMAND_START_IMPORT);
    fixture_wait(f);
    return database_called(f, name);
}

// White's name in each row: "Ann Cy Bob".
static inline Phrase listed_whites(Fixture *f) {
    fixture_wait(f);
    Listing *listing = f->views.library.listing;
    Phrase names = {0};
    for (int row = 0; row < listing_count(listing); row++) {
        phrase_add(&names, "%s%.*s", row > 0 ? " " : "",
                   STR_ARG(list_field(listing_entry(listing, row), FIELD_WHITE)));
    }
    return names;
}

#define assert_whites(f, names) assert_string_equal(listed_whites(f).text, names)

static inline void set_filter(Fixture *f, FilterKind kind, const char *text) {
    run_action(f, with_text(action_at(COMMAND_SET_FILTER, (int)kind), text));
    fixture_wait(f);
}

// Opens the menu by its button, and clicks the choice that starts with `label`.
static inline void choose_from(Fixture *f, int menu, const char *label) {
    fixture_wait(f);
    click_button(f, action_at(COMMAND_LIBRARY_MENU, menu));
    const LibraryMenu *offer = f->views.library.menu;
    int index = 0;
    while (index < offer->choices.count &&
           !str_starts_with(str_view(offer->choices.items[index].label.text), label)) {
        index++;
    }
    click_button(f, action_at(COMMAND_LIBRARY_CHOICE, index));
    fixture_wait(f);
}

// With Ctrl or Shift held, or neither.
static inline void click_row(Fixture *f, int row, Key held) {
    pass_time(f, SECOND_MS);
    const Frame *frame = ui_frame(f->ui);
    Rect rect = {0};
    for (int i = 0; i < frame->hits.count; i++) {
        if (action_equals(frame->hits.items[i].action, action_at(COMMAND_SELECT_ROW, row))) {
            rect = frame->hits.items[i].rect;
        }
    }
    assert_false(rect_is_empty(rect));
    UiEvent event = {EVENT_PRESS, .x = rect.x + 1, .y = rect.y + 1, .key = held};
    send_event(f, event);
    event.kind = EVENT_RELEASE;
    send_event(f, event);
    fixture_wait(f);
}

static inline int games_in_database(const Path *path) {
    Collection *database = collection_open(path->text, COLLECTION_MUST_EXIST, NULL);
    assert_non_null(database);
    const int count = collection_count(database);
    collection_close(database);
    return count;
}
