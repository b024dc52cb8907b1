#include "figures.h"

// In units.
enum { BAR_HEIGHT = 18, BAR_CORNER = 4, BAR_TEXT = 11 };

static const Rgba COLOR_DRAWN = 0x7D8594FF;

static int share_of(const MoveTally *tally, int games, int whole) {
    const int finished = tally->games - tally->results[RESULT_NONE];
    return finished > 0 ? (int)(((int64_t)games * whole + finished / 2) / finished) : 0;
}

void results_bar(Canvas *canvas, Rect row, const MoveTally *tally) {
    static const Result ORDER[] = {RESULT_WHITE_WINS, RESULT_DRAW, RESULT_BLACK_WINS};
    const Rgba fills[] = {0xECEEF2FF, COLOR_DRAWN, COLOR_SHADE};
    const Font font = {px(canvas, BAR_TEXT), false};
    const Rect bar = rect_inset(row, 0, (row.h - px(canvas, BAR_HEIGHT)) / 2);
    const Rect clip = canvas->clip;
    int games = 0;
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        const int left = share_of(tally, games, bar.w);
        games += tally->results[ORDER[i]];
        const Rect part = {bar.x + left, bar.y, share_of(tally, games, bar.w) - left, bar.h};
        const Phrase figure = percent_label(share_of(tally, tally->results[ORDER[i]], 100));
        canvas->clip = rect_intersection(clip, part);
        draw_fill(canvas, bar, px(canvas, BAR_CORNER), fills[i]);
        canvas->clip = clip;
        if (text_width(canvas, font, str_view(figure.text)) + px(canvas, 4) <= part.w) {
            draw_text_in(canvas, part, font,
                         ORDER[i] == RESULT_BLACK_WINS ? COLOR_PAPER : COLOR_SHADE, ALIGN_CENTRE,
                         str_view(figure.text));
        }
    }
    draw_outline(canvas, bar, px(canvas, BAR_CORNER), hairline(canvas),
                 with_alpha(canvas->theme.dim, 70));
}
