#include "marked_prose.h"

// In units.
enum { UNDERLINE_WIDTH = 2 };

enum { SQUARE_NAME_LENGTH = 2, PLAIN = -1 };

typedef struct {
    const MarkedProse *prose;
    StrView spans[MOST_ACCENTS]; // In its text; empty for words that it lacks.
} Paragraph;

// A part of a line that is all of one kind.
typedef struct {
    StrView text;
    int accent; // Or PLAIN.
} Run;

static bool is_in_word(char c) {
    return char_is_digit(c) || char_is_letter(c);
}

// A figurine stands for a piece's letter, and so belongs to the word.
static bool follows_figurine(const char *text, const char *place) {
    const size_t length = strlen("♔");
    return (size_t)(place - text) >= length && memcmp(place - length, "♔", length) >= 0 &&
           memcmp(place - length, "♟", length) <= 0;
}

static bool is_whole_word(const char *text, const char *start, size_t length) {
    return (start == text || !is_in_word(start[-1])) && !follows_figurine(text, start) &&
           !is_in_word(start[length]);
}

static Paragraph paragraph_of(const MarkedProse *prose) {
    Paragraph paragraph = {.prose = prose};
    const char *rest = prose->text.text;
    for (int i = 0; i < prose->accent_count; i++) {
        const char *words = prose->accents[i].words.text;
        const char *start = words[0] != '\0' ? strstr(rest, words) : NULL;
        while (start != NULL && !is_whole_word(prose->text.text, start, strlen(words))) {
            start = strstr(start + 1, words);
        }
        if (start != NULL) {
            paragraph.spans[i] = (StrView){start, strlen(words)};
            rest = start + strlen(words);
        }
    }
    return paragraph;
}

static int accent_at(const Paragraph *paragraph, const char *place) {
    for (int i = 0; i < MOST_ACCENTS; i++) {
        const StrView span = paragraph->spans[i];
        if (span.length > 0 && place >= span.data && place < span.data + span.length) {
            return i;
        }
    }
    return PLAIN;
}

static Run take_run(const Paragraph *paragraph, StrView *line) {
    Run run = {{line->data, 1}, accent_at(paragraph, line->data)};
    while (run.text.length < line->length &&
           accent_at(paragraph, line->data + run.text.length) == run.accent) {
        run.text.length++;
    }
    *line = str_skip(*line, run.text.length);
    return run;
}

static Font font_for(const Canvas *canvas, const Paragraph *paragraph, int accent) {
    return (Font){font_of(canvas, paragraph->prose->style).size, accent != PLAIN};
}

static int line_width(const Canvas *canvas, const Paragraph *paragraph, StrView line) {
    int width = 0;
    while (line.length > 0) {
        const Run run = take_run(paragraph, &line);
        width += text_width(canvas, font_for(canvas, paragraph, run.accent), run.text);
    }
    return width;
}

// Bold words are wider than take_line() reckons, so a line that overflows is broken sooner.
static StrView next_line(const Canvas *canvas, const Paragraph *paragraph, int width,
                         StrView *rest) {
    const Font font = font_for(canvas, paragraph, PLAIN);
    const StrView whole = *rest;
    StrView line = take_line(canvas, font, width, rest);
    const int drawn = line_width(canvas, paragraph, line);
    if (drawn > width) {
        *rest = whole;
        line = take_line(canvas, font, width - (drawn - text_width(canvas, font, line)), rest);
    }
    return line;
}

int marked_prose_height(const Canvas *canvas, const MarkedProse *prose, int width) {
    const Paragraph paragraph = paragraph_of(prose);
    int lines = 0;
    for (StrView rest = str_view(prose->text.text); rest.length > 0; lines++) {
        next_line(canvas, &paragraph, width, &rest);
    }
    return lines * prose_line_height(canvas, prose->style);
}

static bool names_marked_square(const Phrase *text, const char *place) {
    const int file = place[0] - 'a';
    const int rank = place[1] - '1';
    return square_is_on_board(file, rank) && bitboard_has(text->marks, square_at(file, rank)) &&
           is_whole_word(text->text, place, SQUARE_NAME_LENGTH);
}

static void underline_squares(Canvas *canvas, const Phrase *text, StrView run, Font font,
                              Rect row) {
    const int thickness = px(canvas, UNDERLINE_WIDTH);
    for (size_t at = 0; at + SQUARE_NAME_LENGTH <= run.length; at++) {
        if (names_marked_square(text, run.data + at)) {
            const int left = text_width(canvas, font, (StrView){run.data, at});
            const int width =
                text_width(canvas, font, (StrView){run.data + at, SQUARE_NAME_LENGTH});
            draw_fill(canvas, (Rect){row.x + left, row.y + row.h - thickness, width, thickness}, 0,
                      COLOR_SELECTION);
        }
    }
}

// Returns its width.
static int draw_run(Canvas *canvas, const Paragraph *paragraph, Run run, Rect row) {
    const MarkedProse *prose = paragraph->prose;
    const Font font = font_for(canvas, paragraph, run.accent);
    Rgba color = prose->color;
    row.w = text_width(canvas, font, run.text);
    if (run.accent == PLAIN) {
        underline_squares(canvas, &prose->text, run.text, font, row);
    } else {
        const Action action = prose->accents[run.accent].action;
        const bool is_hovered =
            action.id != COMMAND_NONE && add_hit(canvas, HIT_BUTTON, action, row, false);
        color = is_hovered ? canvas->theme.text : canvas->theme.accent;
    }
    return draw_text_in(canvas, row, font, color, ALIGN_LEFT, run.text);
}

void marked_prose(Canvas *canvas, Rect *area, const MarkedProse *prose) {
    const Paragraph paragraph = paragraph_of(prose);
    for (StrView rest = str_view(prose->text.text); rest.length > 0;) {
        StrView line = next_line(canvas, &paragraph, area->w, &rest);
        Rect row = take_top_pixels(area, prose_line_height(canvas, prose->style));
        while (line.length > 0) {
            row.x += draw_run(canvas, &paragraph, take_run(&paragraph, &line), row);
        }
    }
}
