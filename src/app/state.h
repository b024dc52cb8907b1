// The parts of the application, and what its files offer one another.
#pragma once
#include "app/app.h"
#include "errand.h"
#include "opening_at.h"
#include "platform/desktop.h"
#include "platform/process.h"
#include "storage/archive.h"
#include "storage/game_file.h"
#include "storage/store.h"

// Where a game can be found again: its copy in "My games", the user's file that it came from, or
// both.
typedef struct {
    Path copy;
    Path source;
    PgnPlace place;
    int ply; // On show.
} Bookmark;

// The game on the table. A puzzle or the editor covers it without replacing it.
typedef struct {
    Game *game;
    NodeId shown;
    Mode mode; // Welcome, play or analyse.
    Play play;
    uint64_t serial; // Another for each game.
    uint64_t saved_revision;
    bool has_unsaved_changes; // It is neither in "My games" nor in a file of the user's as it now
                              // is.
    CommandId postponed;      // Until the user has said what becomes of those changes.
    GameFile source;          // The user's file that it came from, or was saved to.
    PgnPlace place;
    Review *review;
    bool review_is_stopped;
    int rating_change; // By this game, once it has ended.
    bool can_resume;   // On the welcome panel, like the next.
    Bookmark left;     // The game that was on the table before.
} Table;

// A line that plays itself on the board.
typedef struct {
    Game *game; // NULL while there is none.
    int64_t next_step_ms;
} Demo;

typedef enum {
    JOB_NONE,
    JOB_CHECK,
    JOB_HINT,
    JOB_THREAT,
    JOB_REVIEW,
    JOB_LINES,
    JOB_STUDY
} JobKind;

// One engine for everything but playing, which does the most urgent job.
typedef struct {
    Ai *own;
    Ai *guest; // Another engine, for the lines.
    char guest_name[64];
    Ai *working; // NULL while idle.
    JobKind job;
    uint64_t subject;
    ReviewTask task;
    Review *check; // Of one move: for the coach, or a try at a puzzle.
    uint64_t spot; // The position that `advice` is about.
    Advice advice;
} Analyst;

typedef struct {
    Game *game; // Or NULL, and it is read from the file when its turn comes.
    char *path;
    PgnPlace place;
    Color side;
    bool is_archived; // Then `path` is in "My games", and has its mark until the lesson is over.
} Lesson;

// Games waiting to be turned into cards, last first.
typedef struct {
    ARRAY(Lesson) lessons;
    Lesson current;
    Review *review;
    uint64_t serial; // Another for each review.
} Study;

// Slow things that the desktop or another engine has been asked.
typedef struct {
    Errand dialog;
    CommandId purpose;
    uint64_t table_serial; // Of the game that was on the table when a file was asked for.
    Path folder;
    Path chosen;
    DialogResult result;
    Errand probe;
    EngineSpec probed;
    EngineSheet answer;
} Errands;

typedef struct {
    Store settings_store;
    Store practice_store;
    Archive archive;
    Error game_warning;
    Error store_warning;
} Storage;

struct App {
    Host host;
    int64_t now_ms;
    Random random;
    uint64_t serial; // A source of numbers that are never reused.
    Settings settings;
    Practice practice;
    Storage storage;
    Openings *openings;

    Table table;
    Puzzle puzzle; // In use while it has a game.
    Editor editor;
    bool is_editing;
    Demo demo;
    uint64_t board_serial;
    Analyst analyst;
    Study study;

    View view;
    Prompt prompt;
    Narration notice;
    Library *library;
    bool library_is_mine;
    Chooser chooser;
    EngineSheet engine_sheet;
    EncodingSheet encoding_sheet;
    Errands errands;
    Process *speaker;
};

// app.c
Mode app_mode(const App *app);
const Game *board_game(const App *app);
NodeId board_node(const App *app);
const Position *board_position(const App *app);
bool app_is_playing(const App *app);
int64_t app_wall_seconds(const App *app);
void show_page(App *app, Page page);
void demo_start(App *app, const Position *from, const Line *line);
void demo_stop(App *app);

// Takes a puzzle, the editor or a demonstration off the board.
void uncover_table(App *app);

// table.c
void table_set(App *app, Game *game, Mode mode);
void table_welcome(App *app, const Position *start);
void table_start(App *app, const GamePlan *plan);
void table_leave_play(App *app);
void face_the_player(App *app);

// The side that a study's chapter asks to have at the bottom.
Color bottom_for(const Game *game, Color otherwise);

// For a puzzle or the editor: pauses the game.
void table_make_way(App *app);
void table_position_changed(App *app);
void table_play(App *app, Move move);
void table_update(App *app);
GamePlan plan_from_settings(App *app);
unsigned table_your_sides(const App *app);

// storage/table_files.c

// In a copy of a file's game: the encoding that its text was read in, unless that is the usual one.
#define ENCODING_TAG "LuftEncoding"

void table_autosave(App *app);
void table_save_for_the_last_time(App *app);
bool table_resume(App *app);
void table_open(App *app, Game *game, const char *path, const PgnPlace *place);
Bookmark table_bookmark(const App *app);
bool table_reopen(App *app, Bookmark bookmark, Error *error);

// The copy in "My games" that holds earlier changes to that game of a user's file, or empty.
Path table_find_copy(const App *app, const PgnPlace *place);

// narrator.c
void speak(App *app, const char *text);
void notify(App *app, bool is_problem, const char *format, ...) PRINTF_LIKE(3, 4);
void announce(App *app, const char *text, bool is_problem);
void announce_move(App *app, const Game *game, NodeId node);
void announce_ending(App *app);
Narration narrate(const App *app);

// prompt.c
void prompt_close(App *app);
void prompt_open(App *app, const char *title, const char *body);

// For a question that the user did not ask for, or that destroys something: Enter must not answer.
void prompt_open_without_default(App *app, const char *title, const char *body);
void prompt_add(App *app, const char *label, Action action);
void prompt_for_text(App *app, const char *title, const char *body, const char *initial,
                     Action action);

// storage/profile.c: call the first before a change and the second after it.
void profile_load(App *app);
void settings_begin(App *app);
void settings_commit(App *app);
void settings_change(App *app, SettingId id, int value);
void settings_change_text(App *app, TextSettingId id, const char *text);

// A file with the encoding that the user has chosen for it, if any.
GameFile user_file(const App *app, const char *path);
void remember_encoding(App *app, const GameFile *file);
void practice_begin(App *app);
void practice_commit(App *app);

// analyst.c
void analyst_poll(App *app);
void analyst_schedule(App *app);
void analyst_drop(App *app, JobKind kind);
void analyst_check_move(App *app, const Game *game, NodeId node);
void analyst_forget_guest(App *app);
void analyst_release(Analyst *analyst);
bool lines_are_wanted(const App *app);

// study.c
void study_add_finished(App *app, Color side);
void study_resume(App *app);
void study_add_library(App *app);
void study_advance(App *app);
void study_file(App *app, const Review *review, const Game *game, Color side);

// Finished games come back at the next start after the first of these, and never after the second.
void study_clear(Study *study);
void study_give_up(App *app);
