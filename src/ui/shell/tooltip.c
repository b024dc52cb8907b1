// What a control does, and its key, once the pointer rests on it or the focus reaches it.
#include "../state.h"

enum { TOOLTIP_DELAY_MS = 600 };

static Phrase tooltip_text(const Canvas *canvas, const Hit *hit) {
    const Command *info = command_info(hit->action.id);
    if (hit->kind == HIT_SLIDER) {
        return say("Drag, or F6 and the arrow keys");
    }
    if (hit->kind == HIT_FIELD) {
        return hit->action.argument.index == FIELD_FOR_MOVE ? say("Type a move (Enter)")
                                                            : (Phrase){0};
    }
    if (hit->kind != HIT_BUTTON || info == NULL || hit->action.id == COMMAND_SHOW_NODE ||
        hit->action.id == COMMAND_BROWSE || hit->action.id == COMMAND_CHOOSE_ENCODING) {
        return (Phrase){0};
    }
    const Key shortcut = hit->action.id == COMMAND_DELETE_ENTRY ? KEY_DELETE : info->key;
    const Phrase key = shortcut != KEY_NONE ? key_name(shortcut) : say("F6, then Enter");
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

void tooltip_build(Ui *ui, Canvas *canvas) {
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
