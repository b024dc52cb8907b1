// The whole interface without a window, a thread or a clock. The computer answers when told to.
#pragma once
#include "support.h"
#include "ui/ui.h"

#include <stdatomic.h>

typedef struct Fixture Fixture;

typedef struct {
    Ai ai;
    Fixture *fixture;
    EngineSpec spec;
    RequestId wanted;
    AiRequest request;
    AiReport mailbox;
    bool was_hurried;
} ScriptedAi;

// What the host has been asked to play and to say.
typedef struct {
    int sounds[SOUND_COUNT];
    Phrase announcement; // The last one.
    bool is_problem;
} HostOutput;

struct Fixture {
    Path folder;
    App *app;
    Ui *ui;
    int64_t now_ms;
    int64_t wall_s;
    RequestId issued;
    ScriptedAi *ais[8];
    uint64_t most_nodes;  // For fixture_think().
    int lag_ms;           // Real time that each look at `wall_s` takes, as on a loaded machine.
    atomic_bool is_woken; // An update has been asked for since the last one began.
    Text clipboard;
    HostOutput output;
    bool computer_pauses; // From the next start,
    int core_count;       // like these.
    bool has_file_dialog;
    int memory_mib;
    int person;
    const char *languages; // The desktop's. With NULL, use_language() decides.
    Scene scene;           // Both as they are after the last step.
    Views views;
};

// In a new folder, or again in the same one after fixture_stop().
void fixture_start(Fixture *fixture, Launch launch);
void fixture_stop(Fixture *fixture);
void fixture_finish(Fixture *fixture);

// For a test that has called App itself.
void fixture_look(Fixture *fixture);

void send_event(Fixture *fixture, UiEvent event);
void pass_time(Fixture *fixture, int64_t ms);
void run_action(Fixture *fixture, Action action);
void click_at(Fixture *fixture, int x, int y);

// "e2 e4".
void click_squares(Fixture *fixture, const char *squares);
void click_button(Fixture *fixture, Action action);

// In the Library.
void double_click_row(Fixture *fixture, int row);
void press_key(Fixture *fixture, Key key);
void type_text(Fixture *fixture, const char *text);

// The one that has the newest unanswered request, or NULL.
ScriptedAi *waiting_ai(const Fixture *fixture);
void deliver_reply(Fixture *fixture, ScriptedAi *ai, RequestId id, Move move);
void computer_plays(Fixture *fixture, const char *move);

// Answers one request with the real engine. Returns false if there was none.
bool fixture_think(Fixture *fixture);

// Updates until files have loaded and no further update is asked for. It answers no request.
void fixture_wait(Fixture *fixture);

// Thinks, and waits for files to load, until nothing is left to do.
void fixture_settle(Fixture *fixture);

// The one file in "My games".
Path only_game(const Fixture *f);

// Writes club.pgn in the fixture's folder.
Path write_file(const Fixture *f, const char *text);

// As if it were dropped on the window; waits until it is listed.
void open_file(Fixture *fixture, const Path *path);

// Presses the button of the open question that has this label.
void answer(Fixture *fixture, const char *label);
bool frame_shows(const Fixture *fixture, const char *text);

#define assert_moves(fixture, moves)                                                               \
    assert_string_equal(movetext_of((fixture).scene.listed.game).text, moves)
