// What there is to show, as read-only views. They last until the next call on App.
#pragma once
#include "features/analysis.h"
#include "features/editor.h"
#include "features/engines.h"
#include "features/explorer.h"
#include "features/guess.h"
#include "features/learn.h"
#include "features/library.h"
#include "features/play.h"
#include "features/progress.h"
#include "features/puzzles.h"
#include "features/repertoire.h"
#include "features/review.h"
#include "features/train.h"
#include "services/exercise.h"

// The game in the move list: the one on the board, or under the editor or a line being shown.
typedef struct {
    const Game *game;
    NodeId shown;
    uint64_t serial;   // Changes when `game` is another game.
    ActivityKind kind; // Of the activity in front, under any line.
    bool is_live;
    unsigned your_sides;
    const Opening *opening;
    const Review *review;     // May be NULL.
    bool encoding_is_assumed; // It has older text, and nobody has said in which encoding.
    bool is_from_list;        // It was picked from a list of games.
    const char *saved_file;   // Its file in "My games"; "" until it has one.
    Phrase origin;            // The name of the file or database that Save writes to, or empty.
    bool is_ahead;            // It has changes that are not there yet.
} ListedGame;

// What the shell shows, whichever page is open.
typedef struct {
    int64_t now_ms;
    const Stage *stage;
    Tab tab;
    bool shows_board;
    Board board; // The last one, if none shows.
    ListedGame listed;
    Narration status;
    bool has_notice;        // The status's body is a message about the last action.
    TypedFault typed_fault; // If that is about one among several typed moves; otherwise zero.
    const char *warning;    // About the user's files; "" when all is well.
    const Prompt *prompt;   // NULL if there is none.
    const Chooser *chooser;
    const Settings *settings;
    bool tablebases_are_refused;
    const Host *host;
    const People *people;
    const Standing *standing;
    const Backlog *backlog;
    bool enabled[COMMAND_COUNT];
} Scene;

// A page gets its own feature's view.
typedef struct {
    PlayView play;
    AnalysisView analysis;
    ExplorerView explorer;
    ReviewView review;
    EditorView editor;
    GuessView guess;
    const EngineSheet *engines;
    LibraryView library;
    const RepertoireView *repertoire;
    ExerciseView exercise;
    const LearnView *learn;
    PuzzlesView puzzles;
    TrainView train;
    const ProgressView *progress;
} Views;

static inline const Position *scene_position(const Scene *scene) {
    return board_position(&scene->board);
}

// Whether the board shows an earlier position of a game that is still going on.
static inline bool scene_looks_back(const Scene *scene) {
    return scene->listed.is_live && scene->board.game == scene->listed.game &&
           scene->board.node != game_cursor(scene->listed.game);
}
