// A game's moves as a book sets them: the main line in bold paragraphs with the comments between
// them, and each variation indented. The deepest go in brackets, so the page's nesting is bounded.
#include "diagram_plan.h"
#include "game/diagram_request.h"
#include "game/glyph.h"
#include "html.h"
#include "rules/fen.h"
#include "rules/player_notation.h"
#include "svg.h"

enum { MOST_INDENTS = 3 };

typedef enum { PARAGRAPH_NONE, PARAGRAPH_MAIN_LINE, PARAGRAPH_TEXT } Paragraph;

typedef struct {
    const Game *game;
    const PageStyle *style;
    DiagramPlan plan;
    Text *out;
    Paragraph paragraph; // The one that is open.
    int depth;           // Of variations; 0 on the main line.
    bool needs_space;
    bool needs_number;
} Page;

static void end_paragraph(Page *page) {
    text_add(page->out, page->paragraph != PARAGRAPH_NONE ? "</p>\n" : "");
    page->paragraph = PARAGRAPH_NONE;
}

static void begin_word(Page *page, Paragraph paragraph) {
    if (page->paragraph != paragraph) {
        end_paragraph(page);
        text_add(page->out, paragraph == PARAGRAPH_MAIN_LINE ? "<p class=\"moves\">" : "<p>");
        page->paragraph = paragraph;
    } else if (page->needs_space) {
        text_add_char(page->out, ' ');
    }
    page->needs_space = true;
}

static void add_comment(Page *page, const Text *comment) {
    Text prose = {0};
    comment_prose(comment, &prose);
    if (prose.length > 0 && page->depth == 0) {
        end_paragraph(page);
    }
    for (StrView rest = text_view(&prose); rest.length > 0;) {
        const StrView line = str_next_field(&rest, '\n');
        if (line.length == 0) {
            end_paragraph(page);
            continue;
        }
        // Annotators write "Nf3 {, and White wins}".
        if (strchr(",.;:", line.data[0]) != NULL && (line.length == 1 || line.data[1] == ' ')) {
            page->needs_space = false;
        }
        begin_word(page, PARAGRAPH_TEXT);
        html_add_text(page->out, line);
        page->needs_number = true;
    }
    text_free(&prose);
}

// The move with those of its glyphs that have a symbol, each once.
static Phrase with_symbols(const Text *glyphs, const char *move) {
    Text printed = {0};
    for (size_t i = 0; i < glyphs->length; i++) {
        const int glyph = (uint8_t)glyphs->data[i];
        if (!glyph_asks_for_diagram(glyph) && glyph_symbol(glyph).text[0] != '$' &&
            !glyphs_have_symbol(&printed, glyph)) {
            text_add_char(&printed, (char)glyph);
        }
    }
    const Phrase result = glyphs_around(&printed, move);
    text_free(&printed);
    return result;
}

// Few fonts have a plus over an equals sign or under one, so those are built from their parts.
static void add_symbols_text(Text *out, StrView text) {
    while (text.length > 0) {
        const StrView word = str_next_field(&text, ' ');
        if (str_equals(word, "⩲")) {
            text_add(out, "<span class=\"pile\"><span>+</span><span>=</span></span>");
        } else if (str_equals(word, "⩱")) {
            text_add(out, "<span class=\"pile\"><span>=</span><span>+</span></span>");
        } else {
            html_add_text(out, word);
        }
        text_add(out, text.length > 0 ? " " : "");
    }
}

// "12...Nf6"
static Phrase move_text(const Game *game, NodeId id, bool with_number) {
    const Position *before = game_position_before(game, id);
    return phrase("%s%s",
                  with_number || before->side == WHITE ? move_number_format(before).text : "",
                  san_label(before, game_node(game, id)->move).text);
}

static Phrase caption_of(const Game *game, NodeId id) {
    if (id != NODE_ROOT) {
        const int judgement = glyphs_judgement(&game_node(game, id)->glyphs);
        const Phrase move = phrase("%s%s", move_text(game, id, true).text,
                                   judgement != 0 ? glyph_sign(judgement).text : "");
        return say("After {move}", part_phrase("move", &move));
    }
    return game_position(game, id)->side == WHITE ? say("White to move") : say("Black to move");
}

static void add_diagram(Page *page, NodeId id) {
    if (!page->plan.has_diagram[id]) {
        return;
    }
    const bool is_turned =
        glyphs_have_symbol(&game_node(page->game, id)->glyphs, GLYPH_DIAGRAM_FROM_BLACK);
    const Diagram diagram = diagram_at(page->game, id, is_turned ? BLACK : page->style->bottom);
    end_paragraph(page);
    text_add(page->out, "<figure>");
    svg_add_diagram(&diagram, fen_format(game_position(page->game, id)).text, page->out);
    text_add(page->out, "<figcaption>");
    html_add_text(page->out, str_view(caption_of(page->game, id).text));
    text_add(page->out, "</figcaption></figure>\n");
    page->needs_number = true;
}

static void add_move(Page *page, NodeId id) {
    const GameNode *node = game_node(page->game, id);
    add_comment(page, &node->intro);
    begin_word(page, page->depth == 0 ? PARAGRAPH_MAIN_LINE : PARAGRAPH_TEXT);
    text_add(page->out, "<b>");
    const Phrase move = move_text(page->game, id, page->needs_number);
    add_symbols_text(page->out, str_view(with_symbols(&node->glyphs, move.text).text));
    text_add(page->out, "</b>");
    page->needs_number = false;
    add_diagram(page, id);
    add_comment(page, &node->comment);
}

static void begin_variation(Page *page) {
    if (++page->depth <= MOST_INDENTS) {
        end_paragraph(page);
        text_add(page->out, "<div class=\"line\">\n");
    } else {
        begin_word(page, PARAGRAPH_TEXT);
        text_add_char(page->out, '(');
        page->needs_space = false;
    }
    page->needs_number = true;
}

static void end_variation(Page *page) {
    if (page->depth-- <= MOST_INDENTS) {
        end_paragraph(page);
        text_add(page->out, "</div>\n");
    } else {
        page->needs_space = false;
        begin_word(page, PARAGRAPH_TEXT);
        text_add_char(page->out, ')');
    }
    page->needs_number = true;
}

typedef enum { STEP_CONTINUE, STEP_BEGIN_VARIATION, STEP_END_VARIATION } StepKind;

typedef struct {
    StepKind kind;
    NodeId node; // With NODE_NONE there is nothing to do.
} Step;

// In PGN's order. What is left to do is on a list, as variations may nest too deeply for recursion.
static void add_moves(Page *page) {
    ARRAY(Step) steps = {0};
    ARRAY_PUSH(steps, (Step){STEP_CONTINUE, game_node(page->game, NODE_ROOT)->first_child});
    while (steps.count > 0) {
        const Step step = steps.items[--steps.count];
        if (step.node == NODE_NONE) {
            continue;
        }
        const GameNode *node = game_node(page->game, step.node);
        if (step.kind == STEP_BEGIN_VARIATION) {
            begin_variation(page);
            add_move(page, step.node);
            ARRAY_PUSH(steps, (Step){STEP_END_VARIATION, step.node});
            ARRAY_PUSH(steps, (Step){STEP_CONTINUE, node->first_child});
            continue;
        }
        if (step.kind == STEP_CONTINUE) {
            add_move(page, step.node);
            ARRAY_PUSH(steps, (Step){STEP_CONTINUE, node->first_child});
        } else {
            end_variation(page);
        }
        add_comment(page, &node->afterword);
        ARRAY_PUSH(steps, (Step){STEP_BEGIN_VARIATION, node->next_sibling});
    }
    ARRAY_FREE(steps);
}

void page_write(const Game *game, const PageStyle *style, Text *out) {
    Page page = {.game = game,
                 .style = style,
                 .plan = plan_diagrams(game),
                 .out = out,
                 .needs_number = true};
    html_begin(game, style, out);
    add_diagram(&page, NODE_ROOT);
    add_comment(&page, &game_node(game, NODE_ROOT)->comment);
    add_moves(&page);
    static const char *const RESULTS[] = {
        [RESULT_WHITE_WINS] = "1–0", [RESULT_BLACK_WINS] = "0–1", [RESULT_DRAW] = "½–½"};
    if (game_result(game) != RESULT_NONE) {
        begin_word(&page, PARAGRAPH_MAIN_LINE);
        text_printf(out, "<b>%s</b>", RESULTS[game_result(game)]);
    }
    end_paragraph(&page);
    if (page.plan.is_short) {
        text_add(out, "<p class=\"remark\">");
        html_add_text(out, str_view(tr("This game has too many diagrams to show them all.")));
        text_add(out, "</p>\n");
    }
    html_end(out);
    free(page.plan.has_diagram);
}
