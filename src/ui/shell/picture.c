// Builds the frame afresh from the scene. There are no dirty flags: the renderer compares frames.
#include "../state.h"

#include "menus.h"

enum { SLIDE_MS = 150, TOOLTIP_DELAY_MS = 600 };

const Hit *find_hit(const Frame *frame, HitKey key) {
    for (int i = frame->hits.count - 1; i >= 0; i--) {
        if (hit_key_equals(hit_key(&frame->hits.items[i]), key) &&
            frame->hits.items[i].takes_focus) {
            return &frame->hits.items[i];
        }
    }
    return NULL;
}

static void start_slide(Ui *ui) {
    const Scene *scene = &ui->scene;
    const GameNode *node = game_node(scene->board.game, scene->board.node);
    const bool is_same_game = ui->seen.board_serial == scene->board.serial;
    const bool is_backwards =
        is_same_game && game_node(scene->board.game, ui->seen.node)->parent == scene->board.node;
    const bool is_forwards =
        node->parent != NODE_NONE &&
        game_position(scene->board.game, node->parent)->key == ui->seen.position.key;
    const Move move = is_backwards  ? game_node(scene->board.game, ui->seen.node)->move
                      : is_forwards ? node->move
                                    : MOVE_NONE;
    const bool slides =
        scene->settings->values[SETTING_ANIMATION] && !ui->pointer.dropped && move != MOVE_NULL;
    ui->board.slide = (Slide){slides ? move : MOVE_NONE, is_backwards, 0};
    ui->slide_started_ms = ui->now_ms;
}

// The last move is lit already, so the sentence that only reports it marks nothing more.
static Bitboard squares_to_mark(const Scene *scene, const Views *views) {
    const Move last = scene->board.last_move;
    if (scene->prompt != NULL) {
        return scene->prompt->body.marks;
    }
    if (!scene->has_notice && board_reviewed_move(scene, views) != NULL) {
        return views->review.move->explanation.text.marks;
    }
    if (scene->has_notice || last == MOVE_NONE) {
        return scene->status.body.marks;
    }
    return scene->status.body.marks & ~bitboard_of(move_from(last)) &
           ~bitboard_of(move_landing(last));
}

// A piece picked up during the computer's turn stays in the hand when the turn comes.
static void follow_board(Ui *ui) {
    const Scene *scene = &ui->scene;
    const Position *position = scene_position(scene);
    ClickController *click = &ui->board.click;
    const bool has_changed = position->key != ui->seen.position.key;
    const int side = scene->board.may_move ? position->side : scene->board.premove_side;
    const bool has_ended = ui->seen.is_playing && !scene->board.is_live;
    const bool keeps_piece = click->selected != SQUARE_NONE && side >= 0 && !has_ended &&
                             bitboard_has(position->colors[side], click->selected) &&
                             (!has_changed || click->is_premove) && scene->prompt == NULL;
    if (!keeps_piece) {
        click_controller_clear(click);
    }
    click->is_premove = !scene->board.may_move;
    if (has_changed) {
        start_slide(ui);
    }
    ui->pointer.dropped = false;
    ui->board.slide.progress = (float)(ui->now_ms - ui->slide_started_ms) / SLIDE_MS;
    ui->board.slide.move = ui->board.slide.progress < 1 && scene->board.setup == NULL
                               ? ui->board.slide.move
                               : MOVE_NONE;
    ui->board.lifted =
        (scene->board.setup != NULL ? ui->pointer.grabbed != SQUARE_NONE : click->is_held)
            ? ui->board.lifted
            : SQUARE_NONE;
    ui->board.named = squares_to_mark(scene, &ui->views);
    ui->panels.selected = click->selected;
}

// Identifies the file or folder whose contents are listed.
static uint64_t listing_of(const Ui *ui) {
    const GameList *list = ui->views.library.list;
    if (ui->scene.stage->sheet == SHEET_CHOOSER) {
        return str_hash(str_view(ui->scene.chooser->folder.text));
    }
    return list != NULL ? str_hash(str_view(list_state(list).path)) : 0;
}

static void follow_lists(Ui *ui) {
    const Stage *stage = ui->scene.stage;
    const GameList *list = ui->views.library.list;
    Field *fields = ui->panels.fields;
    const bool has_moved =
        stage->destination != ui->seen.destination || stage->sheet != ui->seen.sheet;
    if (has_moved && stage->sheet == SHEET_CHOOSER) {
        ui->focused = field_key(FIELD_FOR_PATH);
        field_set(&fields[FIELD_FOR_PATH], str_view(ui->scene.chooser->suggested_name.text));
        field_select_all(&fields[FIELD_FOR_PATH]);
    } else if (has_moved && stage->destination == DESTINATION_LIBRARY) {
        ui->focused = field_key(FIELD_FOR_FILTER);
    }
    if (listing_of(ui) != ui->seen.listing) {
        ui->panels.scrolls[stage->sheet == SHEET_CHOOSER ? SCROLL_CHOOSER : SCROLL_LIBRARY].offset =
            0;
    }
    if (list != NULL && list_state(list).filter[0] == '\0' &&
        fields[FIELD_FOR_FILTER].text.length > 0) {
        field_set(&fields[FIELD_FOR_FILTER], str_view(""));
    }
}

static void follow_menus(Ui *ui) {
    const PanelSheet sheet = ui->scene.stage->sheet;
    PanelState *panels = &ui->panels;
    if (sheet == ui->seen.sheet) {
        return;
    }
    panels->scrolls[SCROLL_MENU].offset = panels->scrolls[SCROLL_SEARCH].offset = 0;
    if (sheet != SHEET_MENU) {
        panels->menu = (MenuState){0};
    }
    if (sheet == SHEET_SEARCH) {
        ui->focused = field_key(FIELD_FOR_COMMAND);
        field_set(&panels->fields[FIELD_FOR_COMMAND], str_view(""));
    }
}

// Whatever has just opened gets the focus.
static void follow_scene(Ui *ui) {
    const Scene *scene = &ui->scene;
    const uint64_t prompt_serial = scene->prompt != NULL ? scene->prompt->serial : 0;
    Field *fields = ui->panels.fields;
    follow_board(ui);
    follow_lists(ui);
    follow_menus(ui);
    if (prompt_serial != 0 && prompt_serial != ui->seen.prompt_serial) {
        prompt_fill_field(scene->prompt, &fields[FIELD_FOR_PROMPT]);
        // Someone in the middle of typing a move must not answer by accident.
        ui->focused =
            scene->prompt->has_field ? field_key(FIELD_FOR_PROMPT)
            : hit_key_equals(ui->focused, field_key(FIELD_FOR_MOVE)) || !scene->prompt->has_default
                ? NO_HIT
                : (HitKey){HIT_BUTTON, action_at(COMMAND_NONE, 0)};
    }
    ui->seen = (Seen){scene->board.serial,  scene->board.node, *scene_position(scene),
                      scene->board.is_live, prompt_serial,     scene->stage->destination,
                      scene->stage->sheet,  listing_of(ui)};
}

static Phrase tooltip_text(const Canvas *canvas, const Hit *hit) {
    const Command *info = command_info(hit->action.id);
    if (hit->kind == HIT_SLIDER) {
        return say("Drag, or F6 and the arrow keys");
    }
    if (hit->kind == HIT_FIELD) {
        return hit->action.argument.index == FIELD_FOR_MOVE ? say("Type a move (Enter)")
                                                            : (Phrase){0};
    }
    if (hit->kind != HIT_BUTTON || hit->action.id == COMMAND_NONE ||
        hit->action.id == COMMAND_SHOW_NODE || hit->action.id == COMMAND_OPEN_ENTRY ||
        hit->action.id == COMMAND_BROWSE || hit->action.id == COMMAND_CHOOSE_ENCODING) {
        return (Phrase){0};
    }
    const Phrase key = info->key != KEY_NONE ? key_name(info->key) : say("F6, then Enter");
    const bool is_named = hit_key_equals(hit_key(hit), canvas->named);
    if (is_named && canvas->name.text[0] == '\0') {
        return (Phrase){0};
    }
    return say("{action} ({key})",
               part_text("action", is_named ? canvas->name.text : tr(info->help)),
               part_phrase("key", &key));
}

// Above the region; beside one at the window's left edge, where it would hide its neighbour.
static Rect place_tooltip(const Canvas *canvas, Rect region, const char *text) {
    const Rect window = canvas->frame->window;
    const int gap = px(canvas, 6);
    const int height = px(canvas, 28);
    const int width =
        int_min(text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(text)) + px(canvas, 20),
                window.w - gap);
    Rect rect = {region.x + (region.w - width) / 2, region.y - height - gap, width, height};
    if (region.x == 0) {
        rect.x = region.w + gap;
        rect.y = region.y + (region.h - height) / 2;
    } else if (rect.y < 0) {
        rect.y = region.y + region.h + gap;
    }
    rect.x = int_clamp(rect.x, 0, window.w - width - gap);
    return rect;
}

static void draw_tooltip(Ui *ui, Canvas *canvas) {
    const Hit *pointed =
        ui->pointer.is_at_rest ? frame_hit_at(&ui->frame, ui->pointer.x, ui->pointer.y) : NULL;
    const Hit *focused = ui->shows_focus && ui->focused.kind == HIT_BUTTON &&
                                 ui->focused.action.id != COMMAND_NONE &&
                                 command_info(ui->focused.action.id)->key != KEY_NONE
                             ? find_hit(&ui->frame, ui->focused)
                             : NULL;
    const Hit *hit = pointed != NULL ? pointed : focused;
    const Phrase text = hit != NULL ? tooltip_text(canvas, hit) : (Phrase){0};
    const int64_t due_ms = pointed != NULL ? ui->pointer.moved_ms + TOOLTIP_DELAY_MS : 0;
    ui->tooltip_ms = text.text[0] != '\0' && ui->now_ms < due_ms ? due_ms : INT64_MAX;
    if (text.text[0] == '\0' || ui->now_ms < due_ms) {
        return;
    }
    const Rect rect = place_tooltip(canvas, hit->rect, text.text);
    draw_fill(canvas, rect, px(canvas, 6), canvas->theme.text);
    draw_text(canvas, rect, STYLE_SMALL, canvas->theme.background, ALIGN_CENTRE, text.text);
}

static void draw_piece_in_hand(const Ui *ui, Canvas *canvas) {
    const Scene *scene = &ui->scene;
    const uint8_t *board =
        scene->board.setup != NULL ? scene->board.setup->board : scene_position(scene)->board;
    const int size = ui->frame.board.w / 8;
    if (ui->board.lifted != SQUARE_NONE && board[ui->board.lifted] != PIECE_NONE &&
        (scene->board.setup != NULL || !scene->settings->values[SETTING_BLINDFOLD])) {
        draw_piece(canvas, (Rect){ui->pointer.x - size / 2, ui->pointer.y - size / 2, size, size},
                   board[ui->board.lifted], 255);
    }
}

static void draw_everything(Ui *ui) {
    const Scene *scene = &ui->scene;
    const Layout layout =
        layout_for(ui->width, ui->height, ui->density, scene->settings->values[SETTING_ZOOM]);
    Frame *frame = &ui->frame;
    bool enabled[COMMAND_COUNT];
    memcpy(enabled, scene->enabled, sizeof enabled);
    enabled[COMMAND_NONE] = true; // A prompt's buttons.
    Canvas canvas = {.frame = frame,
                     .services = ui->services,
                     .theme = theme_for(scene->settings),
                     .scale = layout.scale,
                     .is_compact = layout.is_compact,
                     .clip = {0, 0, ui->width, ui->height},
                     .scroll = -1,
                     .enabled = enabled,
                     .pointer_x = ui->pointer.x,
                     .pointer_y = ui->pointer.y,
                     .hovered = hit_key(frame_hit_at(frame, ui->pointer.x, ui->pointer.y)),
                     .focused = ui->focused,
                     .shows_focus = ui->shows_focus};
    frame_clear(frame);
    frame->window = canvas.clip;
    frame->board = layout.board;
    frame->largest_icon = px(&canvas, ICON_LARGE_SIZE);
    frame->bottom = scene->board.bottom;
    // Plain ASCII: under X11's default locale, SDL drops any other title.
    frame->title = scene->stage->overlay != OVERLAY_NONE
                       ? phrase("%s - Luft", overlay_name(scene->stage->overlay))
                       : phrase("Luft");
    draw_fill(&canvas, frame->window, 0, canvas.theme.background);
    if (scene->shows_board) {
        side_panel_build(&canvas, scene, &ui->views, &ui->panels, layout.panel);
    } else {
        full_page_build(&canvas, scene, &ui->views, &ui->panels, layout.page);
    }
    destinations_build(&canvas, scene, &ui->views, &layout);
    if (scene->shows_board) {
        players_build(&canvas, scene, &ui->views, &layout);
        board_build(&canvas, scene, &ui->views, &ui->board);
    }
    if (scene->stage->sheet == SHEET_MENU) {
        popup_build(&canvas, scene, &ui->panels, layout.panel);
    }
    if (scene->prompt != NULL) {
        prompt_build(&canvas, scene->prompt, &ui->panels,
                     scene->shows_board ? layout.panel : layout.page);
    }
    draw_piece_in_hand(ui, &canvas);
    draw_tooltip(ui, &canvas);
}

static uint64_t offsets_signature(const Ui *ui) {
    uint64_t signature = 0;
    for (int i = 0; i < SCROLL_COUNT; i++) {
        signature = signature * 1000003 + (uint64_t)ui->panels.scrolls[i].offset;
    }
    return signature;
}

void picture_build(Ui *ui) {
    ui_look(ui);
    follow_scene(ui);
    const uint64_t offsets = offsets_signature(ui);
    const HitKey hovered = hit_key(frame_hit_at(&ui->frame, ui->pointer.x, ui->pointer.y));
    draw_everything(ui);
    // A list learns where it has to scroll to, and a button that it is under the pointer, only by
    // being laid out.
    if (offsets != offsets_signature(ui) ||
        !hit_key_equals(hovered, hit_key(frame_hit_at(&ui->frame, ui->pointer.x, ui->pointer.y)))) {
        draw_everything(ui);
    }
    if (ui->focused.kind == HIT_FIELD && find_hit(&ui->frame, ui->focused) == NULL) {
        ui->focused = NO_HIT;
    }
}
