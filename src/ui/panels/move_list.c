// The main line in two columns. Comments and variations break in between, as running text.
#include "panels.h"

#include "game/comment.h"
#include "game/glyph.h"
#include "rules/notation.h"

enum { NUMBER_UNITS = 38, MOST_SHOWN_BYTES = 20000 };

typedef struct {
    Canvas *canvas;
    const Scene *scene;
    Rect area; // What is left.
    Rect row;  // Being filled.
    int x;     // In running text; 0 when no line is open.
    int row_units;
    Rect shown;      // Where the move on the board is.
    int comment_end; // The bottom of its comment; above the move if it has none.
} Listing;

static Phrase move_label(const Game *game, NodeId id, const ReviewedMove *reviewed) {
    const GameNode *node = game_node(game, id);
    const bool is_pending =
        node->glyphs.length == 0 && reviewed != NULL && reviewed->verdict != VERDICT_GOOD;
    return phrase(
        "%s%s", san_format(game_position_before(game, id), node->move).text,
        (is_pending ? glyph_sign(verdict_glyph(reviewed->verdict)) : glyphs_format(&node->glyphs))
            .text);
}

static Rgba move_color(const Listing *listing, NodeId id, const ReviewedMove *reviewed,
                       Rgba usual) {
    const int glyph = glyphs_judgement(&game_node(listing->scene->game, id)->glyphs);
    Verdict verdict = VERDICT_BLUNDER;
    while (verdict > VERDICT_GOOD && verdict_glyph(verdict) != glyph) {
        verdict--;
    }
    verdict = glyph == 0 && reviewed != NULL ? reviewed->verdict : verdict;
    return verdict != VERDICT_GOOD ? listing->canvas->theme.verdicts[verdict] : usual;
}

// Returns whether it is on screen, and so worth filling in.
static bool place_move(Listing *listing, NodeId id, Rect rect) {
    Canvas *canvas = listing->canvas;
    const bool is_shown = id == listing->scene->shown;
    listing->shown = is_shown ? rect : listing->shown;
    if (rect_is_empty(rect_intersection(rect, canvas->clip))) {
        return false;
    }
    const bool is_hovered =
        add_hit(canvas, HIT_BUTTON, action_for(COMMAND_SHOW_NODE, id), rect, false);
    if (is_shown || is_hovered) {
        draw_fill(canvas, rect, px(canvas, 6),
                  with_alpha(canvas->theme.has_borders ? canvas->theme.hover : canvas->theme.raised,
                             is_shown ? 255 : 150));
    }
    return true;
}

static Rect flow(Listing *listing, int width) {
    const int indent = px(listing->canvas, listing->canvas->is_compact ? 12 : NUMBER_UNITS);
    if (listing->x == 0 || (listing->x + width > listing->area.w && listing->x > indent)) {
        listing->row = take_top(listing->canvas, &listing->area, 24);
        listing->x = indent;
    }
    const Rect rect = {listing->row.x + listing->x, listing->row.y,
                       int_min(width, listing->area.w - listing->x), listing->row.h};
    listing->x += width;
    return rect;
}

// A click on the words runs `action`, unless that is COMMAND_NONE.
static void flow_words(Listing *listing, StrView text, Action action) {
    Canvas *canvas = listing->canvas;
    const Font font = font_of(canvas, STYLE_BODY);
    while (text.length > 0) {
        listing->x = text.data[0] == '\n' ? 0 : listing->x;
        // A script without spaces has to break somewhere.
        text = str_trim(text);
        StrView word = str_next_word(&(StrView){text.data, str_prefix(text, 48).length});
        text = str_skip(text, word.length > 0 ? word.length : 1);
        const Rect rect = flow(listing, text_width(canvas, font, word) + px(canvas, 4));
        if (!rect_is_empty(rect_intersection(rect, canvas->clip))) {
            const bool is_hovered =
                action.id != COMMAND_NONE && add_hit(canvas, HIT_BUTTON, action, rect, false);
            draw_text_in(canvas, rect, font, is_hovered ? canvas->theme.text : canvas->theme.dim,
                         ALIGN_LEFT, word);
        }
    }
}

// Returns whether there was any prose.
static bool flow_comment(Listing *listing, NodeId id, CommentSlot slot) {
    Text prose = {0};
    comment_prose(comment_in_slot(game_node(listing->scene->game, id), slot), &prose);
    const bool any = prose.length > 0;
    const StrView shown = str_prefix(text_view(&prose), MOST_SHOWN_BYTES);
    flow_words(listing, shown, action_for(COMMAND_COMMENT, comment_argument(id, slot)));
    if (shown.length < prose.length) {
        flow_words(listing, str_view("… (the rest is kept, but not shown)"),
                   action_for(COMMAND_NONE, 0));
    }
    text_free(&prose);
    return any;
}

static bool flow_comment_of(Listing *listing, NodeId id) {
    const bool any = flow_comment(listing, id, SLOT_COMMENT);
    listing->comment_end =
        any && id == listing->scene->shown ? listing->area.y : listing->comment_end;
    return any;
}

// Returns whether the next move needs its number.
static bool flow_move(Listing *listing, NodeId id, bool needs_number) {
    Canvas *canvas = listing->canvas;
    const Game *game = listing->scene->game;
    const Position *before = game_position_before(game, id);
    needs_number |= flow_comment(listing, id, SLOT_INTRO);
    const Phrase label =
        phrase("%s%s", needs_number || before->side == WHITE ? move_number_format(before).text : "",
               move_label(game, id, NULL).text);
    const Font font = {font_of(canvas, STYLE_BODY).size, id == listing->scene->shown};
    const Rect rect =
        flow(listing,
             text_width(canvas, font_of(canvas, STYLE_BODY), str_view(label.text)) + px(canvas, 8));
    if (place_move(listing, id, rect)) {
        draw_text_in(canvas, rect_inset(rect, -px(canvas, 4), 0), font,
                     move_color(listing, id, NULL, canvas->theme.text), ALIGN_CENTRE,
                     str_view(label.text));
    }
    return flow_comment_of(listing, id);
}

static void flow_variation(Listing *listing, NodeId first, int depth) {
    const Game *game = listing->scene->game;
    flow_words(listing, str_view("("), action_for(COMMAND_NONE, 0));
    bool needs_number = true;
    for (NodeId id = first; id != NODE_NONE; id = game_node(game, id)->first_child) {
        needs_number = flow_move(listing, id, needs_number);
        needs_number |= id != first && flow_comment(listing, id, SLOT_AFTERWORD);
        for (NodeId other = id != first && depth < GAME_MAX_DEPTH
                                ? game_node(game, id)->next_sibling
                                : NODE_NONE;
             other != NODE_NONE; other = game_node(game, other)->next_sibling) {
            flow_variation(listing, other, depth + 1);
            needs_number = true;
        }
    }
    flow_words(listing, str_view(")"), action_for(COMMAND_NONE, 0));
    if (depth == 1) {
        listing->x = 0;
    }
    flow_comment(listing, first, SLOT_AFTERWORD);
}

// Returns whether the row of moves was broken.
static bool flow_notes(Listing *listing, NodeId id) {
    const Game *game = listing->scene->game;
    const int top = listing->area.y;
    listing->x = 0;
    flow_comment(listing, id, SLOT_INTRO);
    flow_comment_of(listing, id);
    flow_comment(listing, id, SLOT_AFTERWORD);
    for (NodeId other = game_node(game, id)->next_sibling; other != NODE_NONE;
         other = game_node(game, other)->next_sibling) {
        listing->x = 0;
        flow_variation(listing, other, 1);
    }
    return listing->area.y != top;
}

static void list_move(Listing *listing, NodeId id, bool opens_row) {
    Canvas *canvas = listing->canvas;
    const Scene *scene = listing->scene;
    const Position *before = game_position_before(scene->game, id);
    const int ply = game_node(scene->game, id)->ply;
    if (opens_row) {
        listing->row = take_top(canvas, &listing->area, listing->row_units);
    }
    Rect cells = listing->row;
    const Rect number = take_left(canvas, &cells, NUMBER_UNITS);
    const Rect cell =
        rect_inset(rect_cell(cells, before->side, 2, px(canvas, GAP)), 0, hairline(canvas));
    if (!place_move(listing, id, cell)) {
        return;
    }
    if (opens_row) {
        draw_text(canvas, number, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT,
                  phrase("%d%s", before->fullmove, before->side == BLACK ? "…" : "").text);
    }
    const ReviewedMove *reviewed =
        scene->review != NULL && ply <= review_judged_count(scene->review)
            ? review_move(scene->review, ply - 1)
            : NULL;
    const bool is_undone =
        scene->play != NULL && ply > game_node(scene->game, game_cursor(scene->game))->ply;
    draw_text(canvas, rect_inset(cell, px(canvas, 10), 0),
              id == scene->shown ? STYLE_STRONG : STYLE_MOVE,
              is_undone ? with_alpha(canvas->theme.dim, 150)
                        : move_color(listing, id, reviewed, canvas->theme.text),
              ALIGN_LEFT, move_label(scene->game, id, reviewed).text);
}

void move_list_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect view,
                     bool with_notes) {
    const Game *game = scene->game;
    const int index = (int)scene->view->page;
    Listing listing = {.canvas = canvas,
                       .scene = scene,
                       .row_units = canvas->is_compact ? 26
                                    : with_notes       ? ROW_HEIGHT
                                                       : 28,
                       .area = scroll_begin(canvas, state->scrolls, index, view)};
    listing.comment_end = listing.area.y;
    listing.shown = (Rect){view.x, listing.area.y, view.w, 1};
    bool is_broken = true;
    if (with_notes) {
        flow_comment(&listing, NODE_ROOT, SLOT_COMMENT);
    }
    for (NodeId id = game_node(game, NODE_ROOT)->first_child; id != NODE_NONE;
         id = game_node(game, id)->first_child) {
        list_move(&listing, id, is_broken || game_position_before(game, id)->side == WHITE);
        is_broken = with_notes && flow_notes(&listing, id);
    }
    if (game_result(game) != RESULT_NONE && with_notes && scene->play == NULL) {
        draw_text(canvas, take_top(canvas, &listing.area, ROW_HEIGHT), STYLE_STRONG,
                  canvas->theme.dim, ALIGN_CENTRE, result_sign(game_result(game)));
    }
    const uint64_t followed =
        random_from_pair(random_from_pair(scene->board_serial, (uint64_t)scene->shown).state,
                         (uint64_t)view.h << 8 | (uint64_t)index)
            .state;
    if (followed != state->followed) {
        // Its comment comes into view with it, as far as there is room.
        listing.shown.h = int_max(listing.shown.h, int_min(listing.comment_end - listing.shown.y,
                                                           view.h - listing.shown.h));
        scroll_reveal(&state->scrolls[index], listing.shown);
    }
    state->followed = followed;
    scroll_end(canvas, state->scrolls, &listing.area);
}
