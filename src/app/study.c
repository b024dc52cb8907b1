// Turns the player's games into practice cards, in the background.
#include "state.h"

#include "base/unicode.h"
#include "platform/system.h"

static void lesson_free(Lesson *lesson) {
    game_destroy(lesson->game);
    free(lesson->path);
    *lesson = (Lesson){0};
}

static void drop_current(Study *study) {
    review_destroy(study->review);
    study->review = NULL;
    lesson_free(&study->current);
}

static void end_lesson(App *app) {
    if (app->study.current.is_archived) {
        archive_mark_unstudied(&app->storage.archive, path_name(app->study.current.path), false);
    }
    drop_current(&app->study);
}

void study_clear(Study *study) {
    drop_current(study);
    for (int i = 0; i < study->lessons.count; i++) {
        lesson_free(&study->lessons.items[i]);
    }
    ARRAY_FREE(study->lessons);
}

void study_give_up(App *app) {
    Study *study = &app->study;
    end_lesson(app);
    while (study->lessons.count > 0) {
        study->current = study->lessons.items[--study->lessons.count];
        end_lesson(app);
    }
}

// The game on the table. Its mark brings the lesson back if Luft quits first.
void study_add_finished(App *app, Color side) {
    const Archive *archive = &app->storage.archive;
    const Lesson lesson = {.game = pgn_copy(app->table.game),
                           .path = str_duplicate(str_view(archive->file.text)),
                           .side = side,
                           .is_archived = archive->file.text[0] != '\0'};
    if (lesson.is_archived) {
        archive_mark_unstudied(archive, path_name(lesson.path), true);
    }
    ARRAY_PUSH(app->study.lessons, lesson);
}

void study_resume(App *app) {
    const Archive *archive = &app->storage.archive;
    NameList names;
    folder_list(archive->unstudied.text, &names, NULL);
    for (int i = 0; i < names.count; i++) {
        const Path path = path_join(archive->games.text, names.items[i]);
        ARRAY_PUSH(app->study.lessons,
                   (Lesson){.path = str_duplicate(str_view(path.text)), .is_archived = true});
    }
    name_list_free(&names);
}

void study_add_library(App *app) {
    const char *name = app->settings.texts[TEXT_PLAYER_NAME].text;
    const LibraryState state = library_state(app->library);
    for (int i = 0; i < app->study.lessons.count; i++) {
        if (str_equals(str_view(app->study.lessons.items[i].path), state.path)) {
            return;
        }
    }
    for (int i = state.games - 1; i >= 0 && name[0] != '\0' && !state.is_folder; i--) {
        const LibraryEntry *entry = library_entry(app->library, i);
        for (Color side = WHITE; side <= BLACK; side++) {
            if (utf8_names_match(library_field(entry, side == WHITE ? FIELD_WHITE : FIELD_BLACK),
                                 str_view(name))) {
                ARRAY_PUSH(app->study.lessons, (Lesson){NULL, str_duplicate(str_view(state.path)),
                                                        entry->place, side, false});
            }
        }
    }
}

void study_file(App *app, const Review *review, const Game *game, Color side) {
    const Opening *opening = opening_at(app->openings, game, game_line_end(game, NODE_ROOT));
    StrView name = opening != NULL ? opening->name : str_view("");
    practice_begin(app);
    practice_add_review(&app->practice, review, game, side, str_next_field(&name, ':'),
                        app_wall_seconds(app));
    practice_commit(app);
}

static void fetch(const App *app, Lesson *lesson) {
    if (!lesson->is_archived) {
        const GameFile file = user_file(app, lesson->path);
        lesson->game = game_file_read(&file, &lesson->place, false, NULL);
        return;
    }
    Game *game = archive_read(lesson->path, NULL);
    GamePlan plan;
    if (game != NULL && game_result(game) != RESULT_NONE && plan_from_tags(game, &plan) &&
        seats_only_human(plan.seats) >= 0) {
        lesson->game = game;
        lesson->side = (Color)seats_only_human(plan.seats);
    } else {
        game_destroy(game);
    }
}

static bool is_worth_studying(const App *app, const Lesson *lesson) {
    if (lesson->game == NULL) {
        return false;
    }
    const int plies = game_node(lesson->game, game_line_end(lesson->game, NODE_ROOT))->ply;
    return plies >= 2 &&
           !practice_knows_game(&app->practice, practice_game_id(lesson->game, lesson->side));
}

// Files the current game if it is done, and takes up the next.
void study_advance(App *app) {
    Study *study = &app->study;
    if (study->review != NULL && review_is_done(study->review)) {
        study_file(app, study->review, study->current.game, study->current.side);
        end_lesson(app);
    }
    const int64_t until_ms = system_now_ms() + 10;
    while (study->review == NULL && study->lessons.count > 0) {
        // A large file may hold thousands of games that are known already; the window comes first.
        if (system_now_ms() > until_ms) {
            app->host.waker.call(app->host.waker.context);
            return;
        }
        Lesson *lesson = &study->current;
        *lesson = study->lessons.items[--study->lessons.count];
        if (lesson->game == NULL) {
            fetch(app, lesson);
        }
        if (is_worth_studying(app, lesson)) {
            study->serial = ++app->serial;
            study->review = review_create(lesson->game, game_line_end(lesson->game, NODE_ROOT),
                                          INT32_MAX, 1U << lesson->side);
        } else {
            end_lesson(app);
        }
    }
}
