// The page of Learn: sections of tiles, each with a picture, a title and how much is done.
#include "../../board/board.h"
#include "../../widgets/placard.h"
#include "../../widgets/prose.h"
#include "../pages.h"

// In units.
enum {
    TITLE_HEIGHT = 44,
    SECTION_HEIGHT = 38,
    LEAST_TILE_WIDTH = 164,
    LEAST_COMPACT_TILE_WIDTH = 150,
    TILE_GAP = 14,
    TILE_PADDING = 12,
    PICTURE_SIZE = 128,
    COMPACT_PICTURE_SIZE = 96,
    PICTURE_CORNER = 5,
    NAME_LINE = 19,
    BAR_HEIGHT = 12
};

static Rect cell_of(const Thumbnail *picture, Rect rect, Square square) {
    const int last = picture->size - 1;
    const int side = rect.w / picture->size;
    const int file = square_file(square) - square_file(picture->corner);
    const int rank = square_rank(square) - square_rank(picture->corner);
    const bool is_turned = picture->bottom == BLACK;
    return (Rect){rect.x + side * (is_turned ? last - file : file),
                  rect.y + side * (is_turned ? rank : last - rank), side, side};
}

static void draw_picture(Canvas *canvas, const Thumbnail *picture, Rect room, Rgba around) {
    const int side = room.h / picture->size * picture->size;
    const Rect rect = {room.x + (room.w - side) / 2, room.y + (room.h - side) / 2, side, side};
    for (int i = 0; i < picture->size * picture->size; i++) {
        const Square square = picture->corner + square_at(i % picture->size, i / picture->size);
        const Rect cell = cell_of(picture, rect, square);
        draw_fill(canvas, cell, 0, canvas->theme.squares[bitboard_has(DARK_SQUARES, square)]);
        if (picture->board[square] != PIECE_NONE) {
            draw_piece(canvas, cell, picture->board[square], 255);
        }
    }
    for (const Drawing *arrow = picture->arrows; arrow < picture->arrows + picture->arrow_count;
         arrow++) {
        arrow_between(canvas, cell_of(picture, rect, arrow->from),
                      cell_of(picture, rect, arrow->to), drawing_color(arrow->color), false);
    }
    // Rounds the corners off.
    const int corner = px(canvas, PICTURE_CORNER);
    draw_outline(canvas, rect_inset(rect, -corner, -corner), 2 * corner, corner, around);
}

static int picture_units(const Canvas *canvas) {
    return canvas->is_compact ? COMPACT_PICTURE_SIZE : PICTURE_SIZE;
}

static int name_height(const Canvas *canvas, const LearnTile *tile, int tile_width) {
    const int width = tile_width - 2 * px(canvas, TILE_PADDING);
    return wrapped_line_count(canvas, font_of(canvas, STYLE_BODY), width, str_view(tile->title)) *
           px(canvas, NAME_LINE);
}

static void draw_tile(Canvas *canvas, const LearnTile *tile, Rect rect) {
    const Theme *theme = &canvas->theme;
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, tile->action, rect, true);
    const Rgba face = is_hovered ? theme->raised : theme->panel;
    name_last_hit(canvas, "");
    draw_surface(canvas, rect, face);
    focus_ring(canvas, rect, HIT_BUTTON, tile->action);
    Rect area = rect_inset(rect, px(canvas, TILE_PADDING), px(canvas, TILE_PADDING));
    draw_picture(canvas, &tile->picture, take_top(canvas, &area, picture_units(canvas)), face);
    take_top(canvas, &area, GAP);
    area.h += px(canvas, BAR_HEIGHT / 4);
    progress_bar(canvas, take_bottom(canvas, &area, BAR_HEIGHT),
                 (double)tile->done / int_max(tile->total, 1), theme->accent);
    draw_wrapped(canvas, &area, font_of(canvas, STYLE_BODY), px(canvas, NAME_LINE), theme->text,
                 ALIGN_LEFT, str_view(tile->title));
}

static Rect draw_row(Canvas *canvas, const LearnTile *tiles, int count, int columns, Rect *page) {
    const int gap = px(canvas, TILE_GAP);
    int name = 0;
    for (int i = 0; i < count; i++) {
        name = int_max(name, name_height(canvas, &tiles[i], rect_cell(*page, i, columns, gap).w));
    }
    const Rect row = take_top_pixels(
        page, name + px(canvas, 2 * TILE_PADDING + picture_units(canvas) + GAP + BAR_HEIGHT));
    for (int i = 0; i < count; i++) {
        draw_tile(canvas, &tiles[i], rect_cell(row, i, columns, gap));
    }
    return row;
}

// The sections come in sixes, so five columns would leave a tile alone. A sixth is squeezed in if
// its picture fits.
static int columns_in(const Canvas *canvas, int width) {
    enum { SECTION_TILES = 6 };
    const int gap = px(canvas, TILE_GAP);
    const int least = px(canvas, canvas->is_compact ? LEAST_COMPACT_TILE_WIDTH : LEAST_TILE_WIDTH);
    const int narrowest = px(canvas, picture_units(canvas) + 2 * TILE_PADDING);
    const int columns = int_max((width + gap) / (least + gap), 1);
    if (columns != SECTION_TILES - 1) {
        return columns;
    }
    return (width + gap) / (narrowest + gap) >= SECTION_TILES ? SECTION_TILES : columns - 1;
}

// Returns the row that has `sought`, which is empty if none has.
static Rect draw_section(Canvas *canvas, const LearnTile *tiles, int count, int sought,
                         Rect *page) {
    const int gap = px(canvas, TILE_GAP);
    const int columns = columns_in(canvas, page->w);
    Rect found = {0};
    draw_fitted(canvas, take_top(canvas, page, SECTION_HEIGHT), STYLE_STRONG, canvas->theme.text,
                ALIGN_LEFT, str_view(tiles->section));
    for (int first = 0; first < count; first += columns) {
        take_top_pixels(page, first > 0 ? gap : 0);
        const int in_row = int_min(columns, count - first);
        const Rect row = draw_row(canvas, tiles + first, in_row, columns, page);
        if (sought >= first && sought < first + in_row) {
            found = row;
        }
    }
    take_top(canvas, page, GAP);
    return found;
}

static bool has_begun(const LearnView *view) {
    for (int i = 0; i < view->tiles.count; i++) {
        if (view->tiles.items[i].done > 0) {
            return true;
        }
    }
    return false;
}

static void draw_heading(Canvas *canvas, const LearnView *view, Rect row) {
    const int used =
        draw_text(canvas, row, STYLE_FIGURE, canvas->theme.text, ALIGN_LEFT, tr("Learn")) +
        px(canvas, 2 * GAP);
    if (view->next >= 0) {
        const LearnTile *next = &view->tiles.items[view->next];
        const bool is_first = !has_begun(view);
        const Phrase label = say(is_first ? N_("Start: {title}") : N_("Continue: {title}"),
                                 part_text("title", next->title));
        row = rect_inset((Rect){row.x + used, row.y, row.w - used, row.h}, 0,
                         (row.h - px(canvas, button_units(canvas))) / 2);
        trailing_page_button(canvas, &row,
                             (Button){.label = label.text,
                                      .action = action_of(COMMAND_CONTINUE_LEARNING),
                                      .look = BUTTON_PRIMARY});
    }
}

static void draw_problems(Canvas *canvas, StrView problems, Rect *page) {
    enum { MOST_SHOWN = 5 };
    for (int i = 0; i < MOST_SHOWN && problems.length > 0; i++) {
        const StrView line = str_next_field(&problems, '\n');
        const Phrase body = phrase("%.*s", STR_ARG(line));
        const CardText text = {.title = i == 0 ? tr("Some of your own lessons cannot be read") : "",
                               .body = body.text,
                               .title_color = canvas->theme.verdicts[VERDICT_MISTAKE],
                               .body_color = canvas->theme.text};
        take_top(canvas, page, GAP);
        card(canvas, take_top_pixels(page, card_height(canvas, page->w, text)), text);
    }
}

void learn_build(Canvas *canvas, const LearnView *view, PanelState *state, Rect area) {
    area = rect_inset(area, px(canvas, GAP), 0);
    draw_heading(canvas, view, take_top(canvas, &area, TITLE_HEIGHT));
    take_top(canvas, &area, GAP / 2);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_LEARN, area);
    draw_problems(canvas, text_view(&view->problems), &page);
    const LearnTile *tiles = view->tiles.items;
    for (int first = 0, end = 0; first < view->tiles.count; first = end) {
        while (end < view->tiles.count && strcmp(tiles[end].section, tiles[first].section) == 0) {
            end++;
        }
        const Rect row =
            draw_section(canvas, tiles + first, end - first, view->next - first, &page);
        // Each time that "Continue" leads somewhere new, that tile comes into view.
        if (!rect_is_empty(row) && state->revealed_tile != view->next) {
            state->revealed_tile = view->next;
            scroll_reveal(&state->scrolls[SCROLL_LEARN], row);
        }
    }
    link_button(canvas, take_top(canvas, &page, SECTION_HEIGHT), ALIGN_LEFT, NULL,
                action_of(COMMAND_OWN_LESSONS));
    scroll_end(canvas, state->scrolls, &page);
}
