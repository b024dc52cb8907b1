// Help: the list of topics, and the chosen one beside it.
#include "../../widgets/form.h"
#include "../pages.h"
#include "topics.h"

#include "rules/describe.h"
#include "rules/player_notation.h"

// In units. A line of text holds about 80 letters at most.
enum {
    WIDEST_TEXT = 600,
    PASSAGE_GAP = 14,
    KEY_WIDTH = 124,
    KEY_GAP = 6,
    ROOMY_LIST_WIDTH = 232,
    TIGHT_LIST_WIDTH = 184
};

static void draw_heading(Canvas *canvas, Rect *page, const char *text) {
    take_top(canvas, page, PASSAGE_GAP);
    prose(canvas, page, STYLE_STRONG, canvas->theme.accent, text);
    take_top(canvas, page, 2);
}

static void draw_passage(Canvas *canvas, Rect *page, const char *heading_text, const char *text) {
    draw_heading(canvas, page, heading_text);
    prose(canvas, page, STYLE_MOVE, canvas->theme.text, text);
}

static void draw_key(Canvas *canvas, Rect *page, const char *keys, const char *effect) {
    Rect right = *page;
    Rect left = take_left(canvas, &right, KEY_WIDTH);
    take_left(canvas, &right, GAP);
    prose(canvas, &left, STYLE_BODY, canvas->theme.text, keys);
    prose(canvas, &right, STYLE_BODY, canvas->theme.dim, effect);
    take_top_pixels(page, int_max(left.y, right.y) - page->y + px(canvas, KEY_GAP));
}

static void draw_command_keys(Canvas *canvas, Rect *page, const Command *row) {
    Phrase keys = key_name(row->key);
    if (row->other_key != KEY_NONE) {
        keys = say("{key} or {other}", part_text("key", keys.text),
                   part_text("other", key_name(row->other_key).text));
    }
    draw_key(canvas, page, keys.text, tr(row->help));
}

static void draw_keys(Canvas *canvas, Rect *page) {
    for (CommandGroup group = GROUP_GO; group < GROUP_COUNT; group++) {
        draw_heading(canvas, page, command_group_name(group));
        for (CommandId id = COMMAND_NONE + 1; id < COMMAND_COUNT; id++) {
            const Command *row = command_info(id);
            if (row != NULL && row->group == group && row->key != KEY_NONE) {
                draw_command_keys(canvas, page, row);
            }
        }
    }
    draw_heading(canvas, page, tr("The focus and the board"));
    draw_key(canvas, page, key_name(KEY_F6).text,
             tr("Move the focus through the controls; Enter presses the one that has it"));
    draw_key(canvas, page, key_name(SHIFT(KEY_F6)).text,
             tr("Move it back, first to the board, where the arrows and Enter choose squares"));
    draw_key(canvas, page,
             phrase("%c %c %c %c", piece_letter_label(QUEEN), piece_letter_label(ROOK),
                    piece_letter_label(BISHOP), piece_letter_label(KNIGHT))
                 .text,
             tr("Choose what a pawn becomes"));
    draw_key(canvas, page, tr("Right-drag"),
             tr("Draw an arrow or a circle; Shift and Ctrl change its colour"));
}

static void draw_about(Canvas *canvas, const Scene *scene, Rect *page) {
    draw_passage(canvas, page, say("Luft {version}", part_text("version", LUFT_VERSION)).text,
                 tr("A chess program for playing and getting better. It never uses the network."));
    draw_passage(canvas, page, tr("Where your games and exercises are"),
                 scene->host->data_folder.text);
    draw_passage(canvas, page, tr("Where your settings are"), scene->host->config_folder.text);
}

static void draw_pieces(Canvas *canvas, Rect *page) {
    enum { PIECE_UNITS = 44, IN_A_ROW = 3 };
    for (PieceType first = PAWN; first <= KING; first += IN_A_ROW) {
        take_top(canvas, page, GAP);
        const Rect row = take_top(canvas, page, PIECE_UNITS + LINE_HEIGHT);
        for (int i = 0; i < IN_A_ROW; i++) {
            const PieceType type = (PieceType)(first + i);
            Rect cell = rect_cell(row, i, IN_A_ROW, px(canvas, GAP));
            const Rect tile = take_top(canvas, &cell, PIECE_UNITS);
            draw_surface(canvas, tile, COLOR_PIECE_TILE);
            draw_piece(canvas, tile, piece_make(WHITE, type), 255);
            draw_text(canvas, cell, STYLE_SMALL, canvas->theme.text, ALIGN_CENTRE,
                      say("{Piece}", part_piece_type("piece", NAMING_BARE, type)).text);
        }
    }
}

static void draw_topic(Canvas *canvas, const Scene *scene, const HelpTopic *topic, Rect *page) {
    draw_text(canvas, take_top(canvas, page, ROW_HEIGHT), STYLE_HEADING, canvas->theme.text,
              ALIGN_LEFT, tr(topic->title));
    if (topic->kind == TOPIC_LISTS_KEYS) {
        draw_keys(canvas, page);
    } else if (topic->kind == TOPIC_SHOWS_PIECES) {
        draw_pieces(canvas, page);
    } else if (topic->kind == TOPIC_IS_ABOUT) {
        draw_about(canvas, scene, page);
    }
    for (int i = 0; i < MOST_PASSAGES && topic->passages[i].heading != NULL; i++) {
        const char *text = topic->passages[i].text;
        draw_passage(canvas, page, tr(topic->passages[i].heading),
                     topic->teaches_notation ? tr_with_moves(text).text : tr(text));
    }
}

static void draw_contents(Canvas *canvas, int chosen, Rect list) {
    const Theme *theme = &canvas->theme;
    const int height = int_min(px(canvas, BUTTON_HEIGHT), list.h / HELP_TOPIC_COUNT);
    for (int i = 0; i < HELP_TOPIC_COUNT; i++) {
        const Action action = action_at(COMMAND_HELP_TOPIC, i);
        const Rect row = rect_inset(take_top_pixels(&list, height), 0, hairline(canvas));
        const bool is_hovered = add_hit(canvas, HIT_BUTTON, action, row, true);
        name_last_hit(canvas, "");
        if (i == chosen || is_hovered) {
            draw_surface(canvas, row, i == chosen ? theme->panel : theme->hover);
        }
        draw_caption(canvas, rect_inset(row, px(canvas, 12), 0),
                     i == chosen ? theme->accent : theme->text, str_view(tr(HELP_TOPICS[i].title)));
        focus_ring(canvas, rect_inset(row, px(canvas, 3), px(canvas, 3)), HIT_BUTTON, action);
    }
}

static int topic_on_show(const Stage *stage) {
    for (int i = 0; i < HELP_TOPIC_COUNT && stage->help_topic == HELP_AT_KEYS; i++) {
        if (HELP_TOPICS[i].kind == TOPIC_LISTS_KEYS) {
            return i;
        }
    }
    return int_clamp(stage->help_topic, 0, HELP_TOPIC_COUNT - 1);
}

void help_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const int chosen = topic_on_show(scene->stage);
    if (chosen != state->help_topic) {
        state->help_topic = chosen;
        state->scrolls[SCROLL_HELP].offset = 0;
    }
    const int padding = px(canvas, canvas->is_compact ? 16 : 32);
    const int list_units = canvas->is_compact ? TIGHT_LIST_WIDTH : ROOMY_LIST_WIDTH;
    const int widest = px(canvas, list_units + gap_units(canvas) + WIDEST_TEXT) + 2 * padding;
    area = rect_inset(area, int_max((area.w - widest) / 2, px(canvas, GAP)), 0);
    draw_text(canvas, take_top(canvas, &area, canvas->is_compact ? 38 : 44), STYLE_FIGURE,
              canvas->theme.text, ALIGN_LEFT, tr("How to play with Luft"));
    take_top(canvas, &area, canvas->is_compact ? 0 : GAP);
    draw_contents(canvas, chosen, take_left(canvas, &area, list_units));
    take_left(canvas, &area, gap_units(canvas));
    draw_surface(canvas, area, canvas->theme.panel);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_HELP,
                             rect_inset(area, padding, padding * 5 / 8));
    draw_topic(canvas, scene, &HELP_TOPICS[chosen], &page);
    scroll_end(canvas, state->scrolls, &page);
}
