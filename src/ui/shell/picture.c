// Builds the frame afresh from the scene. There are no dirty flags: the renderer compares frames.
#include "../state.h"

#include "menus.h"

enum { RAIL_VEIL_ALPHA = 170 };

const Hit *find_hit(const Frame *frame, HitKey key) {
    for (int i = frame->hits.count - 1; i >= 0; i--) {
        if (hit_key_equals(hit_key(&frame->hits.items[i]), key) &&
            frame->hits.items[i].takes_focus) {
            return &frame->hits.items[i];
        }
    }
    return NULL;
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
    frame->title = scene->stage->overlay != OVERLAY_NONE
                       ? phrase("%s - Luft", overlay_name(scene->stage->overlay))
                       : phrase("Luft");
    draw_fill(&canvas, frame->window, 0, canvas.theme.background);
    if (scene->shows_board) {
        side_panel_build(&canvas, scene, &ui->views, &ui->panels, layout.panel);
    } else {
        full_page_build(&canvas, scene, &ui->views, &ui->panels, layout.page);
    }
    destinations_build(&canvas, scene, &layout);
    if (scene->shows_board) {
        players_build(&canvas, scene, &ui->views, &layout);
        board_build(&canvas, scene, &ui->views, &ui->board);
        line_preview_build(&canvas, scene, &ui->views.analysis, layout.panel);
    }
    if (scene->stage->sheet == SHEET_MENU && scene->stage->destination == DESTINATION_LIBRARY) {
        library_menu_build(&canvas, scene, &ui->views.library, &ui->panels, layout.page);
    } else if (ui->views.library.menu->is_over_board) {
        library_menu_build(&canvas, scene, &ui->views.library, &ui->panels,
                           rect_inset(layout.panel, px(&canvas, GAP / 2), px(&canvas, GAP / 2)));
    } else if (ui->views.explorer.menu != EXPLORER_NO_MENU) {
        explorer_menu_build(&canvas, &ui->views.explorer, &ui->panels, layout.panel);
    } else if (scene->stage->sheet == SHEET_MENU) {
        popup_build(&canvas, scene, &ui->panels, layout.panel);
    }
    if (scene->prompt != NULL) {
        // The rail waits for the answer too.
        draw_fill(&canvas, layout.rail, 0, with_alpha(canvas.theme.background, RAIL_VEIL_ALPHA));
        prompt_build(&canvas, scene->prompt, &ui->panels,
                     scene->shows_board ? layout.panel : layout.page);
    }
    draw_piece_in_hand(ui, &canvas);
    tooltip_build(ui, &canvas);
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
