// A game's moves as a book sets them: the main line in bold paragraphs with the comments between
// them, and each variation indented. The deepest go in brackets, so the page's nesting is bounded.
#include "diagram_plan.h"
#include "game/glyph.h"
#include "html.h"
#include "rules/fen.h"
#include "rules/notation.h"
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
        begin_word(page, PARAGRAPH_TEXT);
        html_add_text(page->out, line);
        page->needs_number = true;
    }
    text_free(&prose);
}

// Few fonts have a plus over an equals sign, so those two are built from their parts. A glyph
// without a sign gives "".
static Phrase printed_sign(int glyph) {
    static const char *const SIGNS[] = {
        [14] = "<span class=\"pile\"><span>+</span><span>=</span></span>",
        [15] = "<span class=\"pile\"><span>=</span><span>+</span></span>",
        [17] = "∓",
        [18] = "+−",
        [19] = "−+",
        [20] = "+−−",
        [21] = "−−+"};
    if (glyph < COUNT_OF(SIGNS) && SIGNS[glyph] != NULL) {
        return phrase("%s", SIGNS[glyph]);
    }
    const Phrase sign = glyph_sign(glyph);
    const bool is_diagram = glyph == GLYPH_DIAGRAM_OF_SCID || glyph == GLYPH_DIAGRAM_SIGN ||
                            glyph == GLYPH_DIAGRAM_FROM_BLACK;
    Text escaped = {0};
    html_add_text(&escaped, str_view(sign.text[0] != '$' && !is_diagram ? sign.text : ""));
    const Phrase result = phrase("%s", text_chars(&escaped));
    text_free(&escaped);
    return result;
}

// Such as "with the idea" and "better is".
static bool stands_before_move(int glyph) {
    return glyph >= 140 && glyph <= 145;
}

// Those other than the move's judgement, which go before it or else after it.
static void add_signs(Text *out, const Text *glyphs, bool are_before) {
    const int judgement = glyphs_judgement(glyphs);
    bool is_written[256] = {0};
    for (size_t i = 0; i < glyphs->length; i++) {
        const int glyph = (uint8_t)glyphs->data[i];
        if (glyph != judgement && stands_before_move(glyph) == are_before && !is_written[glyph]) {
            const Phrase sign = printed_sign(glyph);
            if (sign.text[0] != '\0') {
                text_printf(out, are_before ? "%s " : " %s", sign.text);
            }
            is_written[glyph] = true;
        }
    }
}

// "12...Nf6!?"
static Phrase move_text(const Game *game, NodeId id, bool with_number) {
    const GameNode *node = game_node(game, id);
    const Position *before = game_position_before(game, id);
    const int judgement = glyphs_judgement(&node->glyphs);
    return phrase(
        "%s%s%s", with_number || before->side == WHITE ? move_number_format(before).text : "",
        san_format(before, node->move).text, judgement != 0 ? glyph_sign(judgement).text : "");
}

static Phrase caption_of(const Game *game, NodeId id) {
    if (id != NODE_ROOT) {
        const Phrase move = move_text(game, id, true);
        return say("After {move}", part_phrase("move", &move));
    }
    return game_position(game, id)->side == WHITE ? say("White to move") : say("Black to move");
}

static void add_diagram(Page *page, NodeId id) {
    if (!page->plan.has_diagram[id]) {
        return;
    }
    const bool is_turned = node_has_glyph(game_node(page->game, id), GLYPH_DIAGRAM_FROM_BLACK);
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
    add_signs(page->out, &node->glyphs, true);
    text_add(page->out, move_text(page->game, id, page->needs_number).text);
    add_signs(page->out, &node->glyphs, false);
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
