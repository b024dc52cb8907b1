// The few actions that suit the board, or one of its moves.
#include "menus.h"

#include "../widgets/popup_menu.h"
#include "game/diagram_request.h"
#include "game/glyph.h"

#include <assert.h>

enum { MOST_ROWS = 24 };

typedef struct {
    Icon icon;
    CommandId id;
} Entry;

typedef struct {
    MenuRow rows[MOST_ROWS];
    int count;
} Rows;

// Each list ends with COMMAND_NONE.
static const Entry BEFORE_A_GAME[] = {{ICON_EDIT, COMMAND_EDIT},
                                      {ICON_PLAY, COMMAND_CHESS960},
                                      {ICON_OPEN, COMMAND_OPEN},
                                      {ICON_COPY, COMMAND_PASTE},
                                      {0}};
static const Entry IN_A_GAME[] = {{ICON_ADD, COMMAND_NEW},
                                  {ICON_PAUSE, COMMAND_PAUSE},
                                  {ICON_HINT, COMMAND_THREATS},
                                  {ICON_ANALYSE, COMMAND_LINES},
                                  {ICON_PLAY, COMMAND_SWITCH_SIDES},
                                  {ICON_COMMENT, COMMAND_COMMENT},
                                  {ICON_EDIT, COMMAND_DETAILS},
                                  {ICON_SAVE, COMMAND_SAVE_AS},
                                  {ICON_COPY, COMMAND_COPY_PGN},
                                  {ICON_SHARE, COMMAND_SHARE},
                                  {0}};
static const Entry ON_A_FREE_BOARD[] = {{ICON_PLAY, COMMAND_PLAY_FROM_HERE},
                                        {ICON_TRAIN, COMMAND_GUESS_MOVES},
                                        {ICON_ADD, COMMAND_ADD_TO_REPERTOIRE},
                                        {ICON_LEARN, COMMAND_FIND_DEPARTURE},
                                        {ICON_ADD, COMMAND_NEW_ANALYSIS},
                                        {ICON_EDIT, COMMAND_EDIT},
                                        {ICON_UNDO, COMMAND_REPLACE_MOVE},
                                        {ICON_COMMENT, COMMAND_DETAILS},
                                        {ICON_OPEN, COMMAND_OPEN},
                                        {ICON_SAVE, COMMAND_SAVE},
                                        {ICON_SAVE, COMMAND_SAVE_AS},
                                        {ICON_LIBRARY, COMMAND_ADD_TO_DATABASE},
                                        {ICON_SHARE, COMMAND_SHARE},
                                        {ICON_COPY, COMMAND_COPY_PGN},
                                        {ICON_COPY, COMMAND_COPY_FEN},
                                        {ICON_COPY, COMMAND_PASTE},
                                        {0}};
static const Entry ON_A_POSITION[] = {{ICON_FLIP, COMMAND_FLIP},   {ICON_ANALYSE, COMMAND_LINES},
                                      {ICON_SHARE, COMMAND_SHARE}, {ICON_COPY, COMMAND_COPY_FEN},
                                      {ICON_COPY, COMMAND_PASTE},  {0}};
static const Entry ON_A_MOVE[] = {
    {ICON_UP, COMMAND_PROMOTE},    {ICON_UNDO, COMMAND_REPLACE_MOVE},
    {ICON_DELETE, COMMAND_DELETE}, {ICON_PLAY, COMMAND_PLAY_FROM_HERE},
    {ICON_COPY, COMMAND_COPY_FEN}, {0}};

static void add_row(Rows *rows, const Scene *scene, Icon icon, const char *label, Action action) {
    assert(rows->count < MOST_ROWS);
    rows->rows[rows->count++] = (MenuRow){icon, label, KEY_NONE, scene->enabled[action.id], action};
}

static void add_command(Rows *rows, const Scene *scene, Entry entry) {
    const Command *command = command_info(entry.id);
    add_row(rows, scene, entry.icon, tr(command->label), action_of(entry.id));
    rows->rows[rows->count - 1].key = command->key;
}

static void add_commands(Rows *rows, const Scene *scene, const Entry *entries) {
    for (; entries->id != COMMAND_NONE; entries++) {
        // It is about the game in Analyse, whichever board is in view.
        if (entries->id != COMMAND_GUESS_MOVES || scene->stage->last_board == DESTINATION_ANALYSE) {
            add_command(rows, scene, *entries);
        }
    }
}

static const Entry *entries_for_board(const Scene *scene) {
    switch (scene->listed.kind) {
    case ACTIVITY_NEW_GAME:
        return BEFORE_A_GAME;
    case ACTIVITY_PLAY:
    case ACTIVITY_ANALYSIS:
        return scene->listed.is_live ? IN_A_GAME : ON_A_FREE_BOARD;
    default:
        return ON_A_POSITION;
    }
}

// The mark that the move has is ticked, and choosing it again takes it off.
static void add_move_rows(Rows *rows, const Scene *scene) {
    static const struct {
        int glyph;
        const char *label;
    } MARKS[] = {{GLYPH_BRILLIANT, N_("Brilliant move !!")},
                 {GLYPH_GOOD, N_("Good move !")},
                 {GLYPH_INTERESTING, N_("Interesting move !?")},
                 {GLYPH_INACCURACY, N_("Inaccuracy ?!")},
                 {GLYPH_MISTAKE, N_("Mistake ?")},
                 {GLYPH_BLUNDER, N_("Blunder ??")}};
    const NodeId shown = scene->listed.shown;
    const GameNode *node = game_node(scene->listed.game, shown);
    add_command(rows, scene, (Entry){ICON_COMMENT, COMMAND_COMMENT});
    if (shown != NODE_ROOT && game_node(scene->listed.game, node->parent)->first_child != shown) {
        add_row(rows, scene, ICON_COMMENT, tr("Comment before the move"),
                action_comment(shown, SLOT_INTRO));
    }
    add_commands(rows, scene, ON_A_MOVE);
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        const bool has_it = glyphs_judgement(&node->glyphs) == MARKS[i].glyph;
        add_row(rows, scene, has_it ? ICON_DONE : ICON_NONE, tr(MARKS[i].label),
                action_at(COMMAND_GLYPH, has_it ? 0 : MARKS[i].glyph));
    }
    add_command(rows, scene, (Entry){ICON_EDIT, COMMAND_SYMBOLS});
    add_command(
        rows, scene,
        (Entry){node_asks_for_diagram(node) ? ICON_DONE : ICON_PRINT, COMMAND_ASK_FOR_DIAGRAM});
}

// Its button, or the panel's corner where there is none.
static Rect more_button(const Canvas *canvas, Rect panel) {
    const Hit *hit = hit_with_action(canvas, action_of(COMMAND_MENU));
    return hit != NULL ? hit->rect : (Rect){panel.x + panel.w - 1, panel.y, 1, 0};
}

void popup_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect panel) {
    Rows rows = {0};
    PopupMenu menu = {.bounds = rect_inset(panel, px(canvas, GAP / 2), px(canvas, GAP / 2)),
                      .dismiss = action_of(COMMAND_CLOSE)};
    if (state->menu.is_for_a_move) {
        menu.anchor = state->menu.point;
        add_move_rows(&rows, scene);
    } else {
        menu.anchor = more_button(canvas, panel);
        if (scene->enabled[COMMAND_NEXT_GAME]) {
            add_command(&rows, scene, (Entry){ICON_NEXT, COMMAND_NEXT_GAME});
            add_command(&rows, scene, (Entry){ICON_BACK, COMMAND_PREVIOUS_GAME});
        }
        add_commands(&rows, scene, entries_for_board(scene));
        add_command(&rows, scene, (Entry){ICON_ANALYSE, COMMAND_SEARCH});
    }
    menu.rows = rows.rows;
    menu.count = rows.count;
    popup_menu(canvas, &menu, state->scrolls, SCROLL_MENU);
}
