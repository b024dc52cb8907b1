// The chips under the list that offer each next move at a branch.
#include "outline.h"

#include "rules/notation.h"

enum { CHIP_HEIGHT = 28, CHIP_PADDING = 12, CHIP_GAP = 6, MOST_ROWS = 3, MOST_CHIPS = 24 };

typedef struct {
    NodeId node;
    Phrase label;
    Rect rect; // From the top left of the first row.
} Chip;

// The next sibling that was not taken back.
static NodeId next_choice(const Game *game, NodeId id) {
    do {
        id = game_node(game, id)->next_sibling;
    } while (id != NODE_NONE && game_is_taken_back(game, id));
    return id;
}

static int choices_from(const Game *game, NodeId id) {
    int count = 0;
    for (; id != NODE_NONE; id = next_choice(game, id)) {
        count++;
    }
    return count;
}

static int chip_width(const Canvas *canvas, const Phrase *label) {
    return text_width(canvas, font_of(canvas, STYLE_BODY), str_view(label->text)) +
           2 * px(canvas, CHIP_PADDING);
}

// Returns how many there are. If some do not fit, the last chip counts them and leads to the first.
static int place_chips(const Canvas *canvas, const MoveListInput *input, int width, int rows,
                       Chip chips[MOST_CHIPS]) {
    const int gap = px(canvas, CHIP_GAP);
    const Phrase number = move_number_format(game_position(input->game, input->shown));
    Rect place = {0, 0, 0, px(canvas, CHIP_HEIGHT)};
    int count = 0;
    for (NodeId id = game_node(input->game, input->shown)->first_child; id != NODE_NONE;
         id = next_choice(input->game, id)) {
        const Phrase label = phrase("%s%s", number.text, move_label(input, id, false).text);
        place.w = int_min(chip_width(canvas, &label), width);
        if (place.x > 0 && place.x + place.w > width) {
            place = (Rect){0, place.y + place.h + gap, place.w, place.h};
            rows--;
        }
        if (rows == 0 || count == MOST_CHIPS) {
            Chip *last = &chips[count - 1];
            last->label = phrase("+%d", choices_from(input->game, last->node));
            break;
        }
        chips[count++] = (Chip){id, label, place};
        place.x += place.w + gap;
    }
    return count;
}

// The first is marked, as a step forward takes it.
static void draw_chip(Canvas *canvas, const Chip *chip, Rect rect, bool is_first) {
    const Theme *theme = &canvas->theme;
    const Action action = action_show(chip->node);
    if (add_hit(canvas, HIT_BUTTON, action, rect, true)) {
        draw_fill(canvas, rect, rect.h / 2, theme->hover);
    }
    draw_outline(canvas, rect, rect.h / 2, hairline(canvas),
                 is_first ? theme->accent : theme->line);
    draw_text(canvas, rect, STYLE_BODY, theme->text, ALIGN_CENTRE, chip->label.text);
    focus_ring(canvas, rect, HIT_BUTTON, action);
}

void choices_build(Canvas *canvas, const MoveListInput *input, Rect *view) {
    const NodeId first = game_node(input->game, input->shown)->first_child;
    // They leave at least two thirds of the room to the list.
    const int rows = int_min(view->h / 3 / px(canvas, CHIP_HEIGHT + CHIP_GAP), MOST_ROWS);
    if (!input->shows_notes || input->is_in_play || rows <= 0 || first == NODE_NONE ||
        next_choice(input->game, first) == NODE_NONE) {
        return;
    }
    Chip chips[MOST_CHIPS] = {0};
    const int count = place_chips(canvas, input, view->w, rows, chips);
    const Rect strip = take_bottom_pixels(view, chips[count - 1].rect.y + chips[count - 1].rect.h);
    take_bottom(canvas, view, CHIP_GAP);
    for (int i = 0; i < count; i++) {
        const Rect place = chips[i].rect;
        draw_chip(canvas, &chips[i], (Rect){strip.x + place.x, strip.y + place.y, place.w, place.h},
                  i == 0);
    }
}
