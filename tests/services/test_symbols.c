// The palette of annotation symbols, and how they show in the move list.
#include "game/glyph.h"
#include "gestures.h"
#include "pages.h"

static void choose_symbol(Fixture *f, int glyph) {
    click_button(f, action_at(COMMAND_TOGGLE_SYMBOL, glyph));
}

SCENARIO(a_move_has_one_judgement_one_assessment_and_any_remarks) {
    start_with_game(f, "1. e4 $200 *");
    click_button(f, action_of(COMMAND_SYMBOLS));
    const int glyphs[] = {16, 36, 14, GLYPH_MISTAKE, 146, GLYPH_GOOD};
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        choose_symbol(f, glyphs[i]);
    }
    assert_game(f, "1. e4 $1 $200 $36 $14 $146 *");
    assert_line(f, "e4! $200 ↑ ⩲ N");
    choose_symbol(f, 36);
    assert_game(f, "1. e4 $1 $200 $14 $146 *");
    click_button(f, action_of(COMMAND_CLEAR_SYMBOLS));
    assert_game(f, "1. e4 *");
    assert_refused(f, COMMAND_CLEAR_SYMBOLS);
    run(f, COMMAND_UNDO);
    assert_game(f, "1. e4 $1 $200 $14 $146 *");
}

SCENARIO(a_remark_is_written_for_the_side_that_it_is_about) {
    start_with_game(f, "1. e4 e5 *");
    run(f, COMMAND_SYMBOLS);
    click_line(f, "→");
    click_line(f, "⨀");
    press_key(f, KEY_LEFT);
    click_line(f, "⇆");
    click_line(f, "⨀");
    click_line(f, "⌓");
    assert_game(f, "1. e4 $132 $23 $142 e5 $41 $22 *");
    assert_line(f, "⌓e4 ⇆ ⨀");
    assert_line(f, "e5 → ⨀");
    press_key(f, KEY_LEFT);
    assert_refused(f, COMMAND_TOGGLE_SYMBOL);
}

SCENARIO(another_programs_variant_shows_and_comes_off_as_the_usual_symbol) {
    start_with_game(f, "1. e4 $11 $136 *");
    run(f, COMMAND_SYMBOLS);
    assert_line(f, "e4 = ⨁");
    choose_symbol(f, 138);
    choose_symbol(f, 13);
    assert_game(f, "1. e4 $13 *");
}

SCENARIO(every_symbol_has_a_tooltip_and_comes_off_again) {
    start_small(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, "1. e4 *");
    run(f, COMMAND_SYMBOLS);
    assert_legible(f);
    int count = 0;
    const Symbol *symbols = usual_symbols(&count);
    for (int i = 0; i < count; i++) {
        const int glyph = symbol_glyph(&symbols[i], shown_position(f));
        point_at(f, EVENT_MOTION,
                 middle_of(button_of(f, action_at(COMMAND_TOGGLE_SYMBOL, glyph))->rect));
        pass_time(f, 1000);
        assert_true(frame_shows(f, symbols[i].meaning));
        choose_symbol(f, glyph);
        assert_game(f, phrase("1. e4 $%d *", glyph).text);
        choose_symbol(f, glyph);
        assert_game(f, "1. e4 *");
    }
}

RUN_TESTS(CASE(a_move_has_one_judgement_one_assessment_and_any_remarks),
          CASE(a_remark_is_written_for_the_side_that_it_is_about),
          CASE(another_programs_variant_shows_and_comes_off_as_the_usual_symbol),
          CASE(every_symbol_has_a_tooltip_and_comes_off_again))
