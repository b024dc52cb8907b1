// Turns the player's games into practice cards, in the background.
#include "state.h"

#include "storage/game_file.h"

static void lesson_free(Lesson *lesson) {
    game_destroy(lesson->game);
    free(lesson->path);
    *lesson = (Lesson){0};
}

static void end_lesson(Study *study) {
    review_destroy(study->review);
    study->review = NULL;
    lesson_free(&study->current);
}

void study_clear(Study *study) {
    end_lesson(study);
    for (int i = 0; i < study->lessons.count; i++) {
        lesson_free(&study->lessons.items[i]);
    }
    ARRAY_FREE(study->lessons);
}

void study_add_game(App *app, const Game *game, Color side) {
    Game *copy = pgn_copy(game);
    if (copy != NULL) {
        ARRAY_PUSH(app->study.lessons, (Lesson){.game = copy, .side = side});
    }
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
            if (str_equals_nocase(library_field(entry, side == WHITE ? FIELD_WHITE : FIELD_BLACK),
                                  name)) {
                ARRAY_PUSH(app->study.lessons,
                           (Lesson){NULL, str_duplicate(str_view(state.path)), entry->place, side});
            }
        }
    }
}

void study_file(App *app, const Review *review, const Game *game, Color side) {
    const Opening *opening = opening_at(app, game, game_line_end(game, NODE_ROOT));
    StrView name = opening != NULL ? opening->name : str_view("");
    practice_begin(app);
    practice_add_review(&app->practice, review, game, side, str_next_field(&name, ':'),
                        app_wall_seconds(app));
    practice_commit(app);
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
        end_lesson(study);
    }
    for (int looked_at = 0; study->review == NULL && study->lessons.count > 0; looked_at++) {
        // A large file may hold thousands of games that are known already; the window comes first.
        if (looked_at == 50) {
            app->host.waker.call(app->host.waker.context);
            return;
        }
        Lesson *lesson = &study->current;
        *lesson = study->lessons.items[--study->lessons.count];
        if (lesson->game == NULL) {
            lesson->game = game_file_read(lesson->path, &lesson->place, NULL);
        }
        if (is_worth_studying(app, lesson)) {
            study->serial = ++app->serial;
            study->review = review_create(lesson->game, game_line_end(lesson->game, NODE_ROOT),
                                          INT32_MAX, 1U << lesson->side);
        } else {
            lesson_free(lesson);
        }
    }
}
