// Steps for the scenarios of the repertoire.
#pragma once
#include "exercise_steps.h"

static inline const RepertoireView *tab_of(const Fixture *f) {
    return f->views.repertoire;
}

static inline void show_repertoire(Fixture *f, Color side) {
    run_action(f, action_at(COMMAND_REPERTOIRE, (int)side));
}

static inline void import_lines(Fixture *f, Color side, const char *pgn) {
    run_with_text(f, COMMAND_IMPORT_REPERTOIRE, write_file(f, pgn).text);
    choose(f, side == WHITE ? "White" : "Black");
}

static inline void start_with_lines(Fixture *f, Color side, const char *pgn) {
    start_app(f, (Launch){0});
    import_lines(f, side, pgn);
}

static inline void show_list(Fixture *f, OpeningList list) {
    run_action(f, action_at(COMMAND_REPERTOIRE_LIST, (int)list));
}

// The first whose title has the text; -1 if there is none.
static inline int find_row(const Fixture *f, const char *text) {
    for (int i = 0; i < tab_of(f)->rows.count; i++) {
        if (strstr(tab_of(f)->rows.items[i].title, text) != NULL) {
            return i;
        }
    }
    return -1;
}

static inline const OpeningRow *row_with(const Fixture *f, const char *text) {
    assert_true(find_row(f, text) >= 0);
    return &tab_of(f)->rows.items[find_row(f, text)];
}

static inline void choose_row(Fixture *f, const char *text) {
    assert_true(find_row(f, text) >= 0);
    run_action(f, action_at(COMMAND_REPERTOIRE_ROW, find_row(f, text)));
}

// What the tab's repertoire is exported as.
static inline Phrase exported(Fixture *f) {
    const Path path = path_join(f->folder.text, "exported.pgn");
    file_remove(path.text);
    run_with_text(f, COMMAND_EXPORT_REPERTOIRE, path.text);
    return games_in_file(&path);
}

#define assert_counts(f, all, due_again, never_seen)                                               \
    assert_string_equal(phrase("%d %d %d", tab_of(f)->counts.moves, tab_of(f)->counts.due,         \
                               tab_of(f)->counts.unseen)                                           \
                            .text,                                                                 \
                        #all " " #due_again " " #never_seen)
