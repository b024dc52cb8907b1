// Invariant: `last_board` has an owner, and `in_view` is the front activity exactly while its board
// shows. Play has a board from the start.
#include "services/shown_line.h"

#include <assert.h>

Board activity_board(const Activity *activity) {
    const MoveKeeper *keeper = activity_keeper(activity);
    const Move move = keeper_shown_node(keeper)->move;
    Board board = {.game = keeper_game(keeper),
                   .node = keeper_shown(keeper),
                   .serial = keeper_serial(keeper),
                   .bottom = activity->bottom,
                   .last_move = move != MOVE_NULL ? move : MOVE_NONE,
                   .premove_side = -1};
    activity->methods->board(activity->context, &board);
    return board;
}

bool stage_shows_board(const Stage *stage) {
    return stage->rooms[stage->destination].owner != NULL;
}

Activity *stage_front(const Stage *stage) {
    const Room *room = &stage->rooms[stage->last_board];
    assert(room->owner != NULL);
    return room->cover != NULL ? room->cover : room->owner;
}

const Activity *stage_played_on(const Stage *stage) {
    return stage->side_line != NULL ? stage->side_line : stage_front(stage);
}

const Activity *stage_top(const Stage *stage) {
    return line_is_shown(&stage->line) ? &stage->line.activity : stage_played_on(stage);
}

Board stage_board(const Stage *stage) {
    Board board = activity_board(stage_top(stage));
    board.bottom = stage_front(stage)->bottom;
    return board;
}

void stage_set_side_line(Stage *stage, Activity *side_line) {
    const Activity *old = stage->side_line;
    stage->side_line = side_line;
    if (old != NULL) {
        old->methods->close(old->context);
    }
}

static void follow_change(Stage *stage) {
    if (stage_shows_board(stage)) {
        stage->last_board = stage->destination;
    } else if (stage->rooms[stage->last_board].owner == NULL) {
        stage->last_board = DESTINATION_PLAY;
    }
    Activity *old = stage->in_view;
    stage->in_view = stage_shows_board(stage) ? stage_front(stage) : NULL;
    if (stage->in_view == old) {
        return;
    }
    line_stop(&stage->line);
    stage_set_side_line(stage, NULL);
    stage->overlay = OVERLAY_NONE;
    if (old != NULL && old->methods->leave != NULL) {
        old->methods->leave(old->context);
    }
    if (stage->in_view != NULL && stage->in_view->methods->enter != NULL) {
        stage->in_view->methods->enter(stage->in_view->context);
    }
}

void stage_go(Stage *stage, Destination destination) {
    stage->destination = destination;
    stage->sheet = SHEET_NONE;
    follow_change(stage);
}

void stage_go_to_owner(Stage *stage, Destination destination, Tab tab) {
    stage_set_cover(stage, destination, NULL);
    stage_go(stage, destination);
    line_stop(&stage->line);
    stage_set_side_line(stage, NULL);
    stage_show_tab(stage, tab);
}

static void replace(Stage *stage, Activity **place, Activity *activity) {
    Activity *old = *place;
    *place = activity;
    follow_change(stage);
    if (old != NULL && old != activity && old->methods->close != NULL) {
        old->methods->close(old->context);
    }
}

void stage_set_owner(Stage *stage, Destination destination, Activity *owner) {
    replace(stage, &stage->rooms[destination].owner, owner);
}

void stage_set_cover(Stage *stage, Destination destination, Activity *cover) {
    assert(stage->rooms[destination].owner != NULL);
    replace(stage, &stage->rooms[destination].cover, cover);
}

Document *stage_document_at(const Stage *stage, Destination destination) {
    const Activity *owner = stage->rooms[destination].owner;
    return owner != NULL ? owner->document : NULL;
}

Document *stage_document(const Stage *stage) {
    return stage_document_at(stage, stage->last_board);
}

Destination stage_find_copy(const Stage *stage, const char *copy) {
    Destination destination = 0;
    for (; destination < DESTINATION_COUNT; destination++) {
        const Document *document = stage_document_at(stage, destination);
        if (document != NULL && document_has_copy_at(document, copy)) {
            break;
        }
    }
    return destination;
}

Document *stage_find_document(const Stage *stage, uint64_t serial) {
    for (Destination destination = 0; destination < DESTINATION_COUNT; destination++) {
        Document *document = stage_document_at(stage, destination);
        if (document != NULL && document_serial(document) == serial) {
            return document;
        }
    }
    return NULL;
}

Document *stage_front_document(const Stage *stage) {
    const Activity *front = stage_front(stage);
    return activity_board(front).kind != ACTIVITY_NEW_GAME ? front->document : NULL;
}

Tab stage_tab(const Stage *stage) {
    return stage->overlay != OVERLAY_NONE ? TAB_INSIDE : stage->rooms[stage->last_board].tab;
}

void stage_show_tab(Stage *stage, Tab tab) {
    stage->rooms[stage->last_board].tab = tab;
    stage->sheet = SHEET_NONE;
    stage->overlay = OVERLAY_NONE;
}

void stage_show_sheet(Stage *stage, PanelSheet sheet) {
    stage->sheet = sheet;
    if (sheet != SHEET_NONE) {
        stage->overlay = OVERLAY_NONE;
    }
}

bool stage_shows_tab(const Stage *stage, Tab tab) {
    const bool is_covered = stage->sheet != SHEET_NONE && stage->sheet != SHEET_MENU;
    return stage_shows_board(stage) && !stage->is_hidden && !is_covered && stage_tab(stage) == tab;
}

bool stage_shows_inside(const Stage *stage) {
    return stage_shows_tab(stage, TAB_INSIDE) && stage->rooms[stage->last_board].tab == TAB_INSIDE;
}

Help stage_note_help(const Stage *stage) {
    const Activity *front = stage_front(stage);
    return front->methods->on_help != NULL ? front->methods->on_help(front->context)
                                           : (Help){.move = MOVE_NONE};
}

void stage_note_rewrite(const Stage *stage) {
    const Activity *front = stage_front(stage);
    if (front->methods->on_rewrite != NULL) {
        front->methods->on_rewrite(front->context);
    }
}
