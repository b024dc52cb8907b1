// Builds the frame afresh from the scene. There are no dirty flags: the renderer compares frames.
#include "../state.h"

#include "rail.h"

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
    const GameNode *node = game_node(scene->board_game, scene->board_node);
    const bool is_same_game = ui->seen.board_serial == scene->board_serial;
    const bool is_backwards =
        is_same_game && game_node(scene->board_game, ui->seen.node)->parent == scene->board_node;
    const bool is_forwards =
        node->parent != NODE_NONE &&
        game_position(scene->board_game, node->parent)->key == ui->seen.position.key;
    const Move move = is_backwards  ? game_node(scene->board_game, ui->seen.node)->move
                      : is_forwards ? node->move
                                    : MOVE_NONE;
    const bool slides =
        scene->settings->values[SETTING_ANIMATION] && !ui->pointer.dropped && move != MOVE_NULL;
    ui->board.slide = (Slide){slides ? move : MOVE_NONE, is_backwards, 0};
    ui->slide_started_ms = ui->now_ms;
}

// The last move is lit already, so the sentence that only reports it marks nothing more.
static Bitboard squares_to_mark(const Scene *scene) {
    const Move last = scene->last_move;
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
    const int side = scene->may_move ? position->side : scene->premove_side;
    const bool has_ended = ui->seen.is_playing && !scene->is_playing;
    const bool keeps_piece = click->selected != SQUARE_NONE && side >= 0 && !has_ended &&
                             bitboard_has(position->colors[side], click->selected) &&
                             (!has_changed || click->is_premove) && scene->prompt == NULL;
    if (!keeps_piece) {
        click_controller_clear(click);
    }
    click->is_premove = !scene->may_move;
    if (has_changed) {
        start_slide(ui);
    }
    ui->pointer.dropped = false;
    ui->board.slide.progress = (float)(ui->now_ms - ui->slide_started_ms) / SLIDE_MS;
    ui->board.slide.move =
        ui->board.slide.progress < 1 && scene->mode != MODE_EDIT ? ui->board.slide.move : MOVE_NONE;
    ui->board.lifted =
        (scene->mode == MODE_EDIT ? ui->pointer.grabbed != SQUARE_NONE : click->is_held)
            ? ui->board.lifted
            : SQUARE_NONE;
    ui->board.named = squares_to_mark(scene);
    ui->panels.selected = click->selected;
}

// Whatever has just opened gets the focus.
static void follow_scene(Ui *ui) {
    const Scene *scene = &ui->scene;
    const Page page = scene->view->page;
    const uint64_t prompt_serial = scene->prompt != NULL ? scene->prompt->serial : 0;
    Field *fields = ui->panels.fields;
    follow_board(ui);
    if (page != ui->seen.page && (page == PAGE_LIBRARY || page == PAGE_CHOOSER)) {
        ui->focused = field_key(page == PAGE_LIBRARY ? FIELD_FOR_FILTER : FIELD_FOR_PATH);
        field_set(&fields[FIELD_FOR_PATH], str_view(""));
    }
    const uint64_t listing =
        str_hash(str_view(page == PAGE_CHOOSER     ? scene->chooser->folder.text
                          : scene->library != NULL ? library_state(scene->library).path
                                                   : ""));
    if (listing != ui->seen.listing) {
        ui->panels.scrolls[page == PAGE_CHOOSER ? PAGE_CHOOSER : PAGE_LIBRARY].offset = 0;
    }
    if (scene->library != NULL && library_state(scene->library).filter[0] == '\0' &&
        fields[FIELD_FOR_FILTER].text.length > 0) {
        field_set(&fields[FIELD_FOR_FILTER], str_view(""));
    }
    if (prompt_serial != 0 && prompt_serial != ui->seen.prompt_serial) {
        prompt_fill_field(scene->prompt, &fields[FIELD_FOR_PROMPT]);
        // Someone in the middle of typing a move must not answer by accident.
        ui->focused =
            scene->prompt->has_field ? field_key(FIELD_FOR_PROMPT)
            : hit_key_equals(ui->focused, field_key(FIELD_FOR_MOVE)) || !scene->prompt->has_default
                ? NO_HIT
                : (HitKey){HIT_BUTTON, COMMAND_NONE, 0};
    }
    ui->seen = (Seen){scene->board_serial,
                      scene->board_node,
                      *scene_position(scene),
                      scene->is_playing,
                      prompt_serial,
                      page,
                      listing};
}

static Phrase tooltip_text(const Canvas *canvas, const Hit *hit) {
    const CommandInfo *info = command_info(hit->action.id);
    if (hit->kind == HIT_SLIDER) {
        return say("Drag, or F6 and the arrow keys");
    }
    if (hit->kind == HIT_FIELD) {
        return hit->action.argument == FIELD_FOR_MOVE ? say("Type a move (Enter)") : (Phrase){0};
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
                                 command_info(ui->focused.id)->key != KEY_NONE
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
        scene->mode == MODE_EDIT ? scene->editor->setup.board : scene_position(scene)->board;
    const int size = ui->frame.board.w / 8;
    if (ui->board.lifted != SQUARE_NONE && board[ui->board.lifted] != PIECE_NONE &&
        (scene->mode == MODE_EDIT || !scene->settings->values[SETTING_BLINDFOLD])) {
        draw_piece(canvas, (Rect){ui->pointer.x - size / 2, ui->pointer.y - size / 2, size, size},
                   board[ui->board.lifted], 255);
    }
}

static void draw_rail(Canvas *canvas, const Scene *scene, const Layout *layout) {
    const Page page = scene->view->page;
    const bool is_tab = page <= PAGE_MENU;
    const bool trains = is_tab && scene->mode == MODE_PUZZLE;
    const bool analyses = is_tab && !trains && scene->view->tab == PAGE_ANALYSIS;
    const bool plays = is_tab && !trains && !analyses;
    // The arguments of Play and Analyse keep them apart from the tabs of the same commands.
    const RailItem items[] = {
        {tr("Play"), action_for(COMMAND_PAGE, 1), ICON_PLAY, .is_current = plays},
        {tr("Train"), action_for(COMMAND_PRACTISE, 0), ICON_TRAIN, .is_current = trains,
         .badge = scene->cards_due},
        {tr("Analyse"), action_for(COMMAND_LINES, analyses), ICON_ANALYSE, .is_current = analyses},
        {tr("Library"), action_for(COMMAND_MY_GAMES, 0), ICON_LIBRARY,
         .is_current = page == PAGE_LIBRARY},
        {tr("Progress"), action_for(COMMAND_HABITS, 0), ICON_PROGRESS,
         .is_current = page == PAGE_HABITS},
        {tr("Settings"), action_for(COMMAND_SETTINGS, 0), ICON_SETTINGS,
         .is_current = page == PAGE_SETTINGS, .is_at_foot = true},
        {tr("Help"), action_for(COMMAND_HELP, 0), ICON_HELP, .is_current = page == PAGE_HELP,
         .is_at_foot = true}};
    rail_build(canvas, layout, items, COUNT_OF(items));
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
    frame->bottom = scene->view->bottom;
    // Plain ASCII: under X11's default locale, SDL drops any other title.
    frame->title = scene->view->overlay != OVERLAY_NONE
                       ? phrase("%s - Luft", overlay_name(scene->view->overlay).text)
                       : phrase("Luft");
    draw_fill(&canvas, frame->window, 0, canvas.theme.background);
    side_panel_build(&canvas, scene, &ui->panels, layout.panel);
    draw_rail(&canvas, scene, &layout);
    players_build(&canvas, scene, &layout);
    board_build(&canvas, scene, &ui->board);
    if (scene->prompt != NULL) {
        prompt_build(&canvas, scene->prompt, &ui->panels, layout.panel);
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
    app_scene(ui->app, &ui->scene);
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
