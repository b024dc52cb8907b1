#include "on_screen.h"

#include "base/count_label.h"
#include "game/labels.h"
#include "language.h"
#include "rules/describe.h"
#include "services/keys.h"
#include "services/language.h"

#define TRAP "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3# 0-1"

enum { FIRST_TRANSLATION = 2 };

static const char *code_for(const char *languages) {
    const Catalogue *catalogue = language_for(str_view(languages));
    return catalogue != NULL ? catalogue->language : "en";
}

TEST(the_first_language_that_luft_speaks_is_taken) {
    assert_string_equal(code_for("de_AT.UTF-8@euro"), "de");
    assert_string_equal(code_for("ca_ES::es-MX:de"), "es");
    assert_string_equal(code_for("fr:en_GB:de"), "en");
    assert_string_equal(code_for("deu:est_EE:C.UTF-8"), "en");
    assert_string_equal(code_for(""), "en");
}

TEST(each_catalogue_is_embedded_and_can_be_chosen) {
    Text list = {0};
    assert_true(file_read(SOURCE_FOLDER "/assets/translations/LINGUAS", 1000, &list, NULL));
    StrView rest = text_view(&list);
    for (int value = FIRST_TRANSLATION; value <= setting_info(SETTING_LANGUAGE)->high; value++) {
        const Phrase code = phrase("%.*s", STR_ARG(setting_word(SETTING_LANGUAGE, value)));
        assert_true(str_equals(str_next_word(&rest), code.text));
        assert_string_equal(code_for(code.text), code.text);
    }
    assert_int_equal(str_trim(rest).length, 0);
    text_free(&list);
}

TEST(a_damaged_catalogue_is_refused_or_safe) {
    // Two rows of a length and a place, for "a" and its translation "b".
    static const char SOUND[] =
        "\xDE\x12\x04\x95\0\0\0\0\1\0\0\0\x1C\0\0\0\x24\0\0\0\0\0\0\0\0\0\0\0"
        "\1\0\0\0\x2C\0\0\0\1\0\0\0\x2E\0\0\0a\0b";
    Random random = {3};
    for (int i = 0; i < 2000; i++) {
        char data[sizeof SOUND];
        memcpy(data, SOUND, sizeof data);
        if (i > 0) {
            data[random_below(&random, sizeof data)] = (char)random_below(&random, 256);
        }
        const bool is_sound = catalogue_is_sound((StrView){data, sizeof data});
        const Catalogue catalogue = {"xx", data, NULL};
        catalogue_use(is_sound ? &catalogue : NULL);
        assert_true(i > 0 ? strlen(tr("a")) < sizeof data : strcmp(tr("a"), "b") == 0);
        catalogue_use(NULL);
    }
    for (size_t length = 0; length < sizeof SOUND; length++) {
        assert_false(catalogue_is_sound((StrView){SOUND, length}));
    }
}

TEST(numbers_dates_keys_and_openings_are_the_languages) {
    use_language("de");
    assert_string_equal(score_label(-35).text, "-0,35");
    assert_string_equal(score_format(-35).text, "-0.35");
    assert_string_equal(count_label(226349).text, "226.349");
    assert_string_equal(date_label((Date){2024, 5, 1}).text, "01.05.2024");
    assert_string_equal(key_name(CTRL('z')).text, "Strg+Z");
    assert_string_equal(key_english_name(CTRL(SHIFT(KEY_DELETE))).text, "Ctrl+Shift+Delete");
    assert_contains(opening_label(str_view("Sicilian Defense: Bob's Line")).text, "Sizilianisch");
    assert_contains(opening_label(str_view("Sicilian Defense: Bob's Line")).text, ": Bob's Line");
    assert_contains(coded_opening_label(str_view("C50 Italian Game")).text, "C50 Italienisch");
    use_language("es");
    assert_string_equal(date_label((Date){2024, 5, 0}).text, "05/2024");
    use_language(NULL);
    assert_string_equal(opening_label(str_view("Sicilian Defense")).text, "Sicilian Defense");
    assert_string_equal(date_label((Date){2024, 5, 1}).text, "2024.05.01");
}

SCENARIO(the_choice_takes_effect_at_once_and_outlasts_the_desktop) {
    f->languages = "es_AR.UTF-8";
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "Nf3");
    assert_true(shows_words(f, "Cf3"));
    run(f, COMMAND_SETTINGS);
    click_line(f, "Deutsch");
    assert_line(f, "Einstellungen");
    click_line(f, "♘f3");
    restart_app(f);
    assert_string_equal(catalogue_language(), "de");
    assert_true(shows_words(f, "♘f3"));
    run_action(f, action_set(SETTING_LANGUAGE, LANGUAGE_OF_DESKTOP));
    assert_string_equal(catalogue_language(), "es");
    use_language(NULL);
}

SCENARIO(local_letters_start_a_move_and_choose_a_promotion) {
    f->languages = "de";
    start_app(f, (Launch){.play = "both", .fen = "7k/P7/8/8/8/8/8/K5N1 w - - 0 1"});
    type_text(f, "s");
    type_text(f, "f");
    type_text(f, "3");
    press_key(f, KEY_ENTER);
    assert_shown_move(f, "Nf3");
    click_squares(f, "h8 h7 a7 a8");
    press_key(f, 't');
    assert_shown_move(f, "a8=R");
    use_language(NULL);
}

static Phrase game_played_in(const char *languages) {
    Fixture fixture = {.languages = languages};
    Fixture *f = &fixture;
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5 Nf3 Nc6 Bc4");
    run_action(f, action_confirmed(COMMAND_RESIGN));
    run(f, COMMAND_COPY_PGN);
    const Phrase pgn = phrase("%s", text_chars(&f->clipboard));
    fixture_finish(f);
    return pgn;
}

TEST(a_verb_agrees_with_a_name_or_a_colour) {
    use_language("es");
    assert_string_equal(say("{player} resigned.", part_player(NULL, BLACK)).text,
                        "Las negras se rindieron.");
    assert_string_equal(say("{player} resigned.", part_player("ana9", BLACK)).text,
                        "ana9 se rindió.");
    assert_contains(say("{player} won on time", part_player(NULL, WHITE)).text, "de las blancas");
    assert_string_equal(color_label(WHITE), "Blancas");
    use_language(NULL);
    assert_string_equal(say("{player} resigned.", part_player(NULL, BLACK)).text,
                        "Black resigned.");
}

TEST(a_label_in_a_table_can_have_a_context) {
    const char *of_a_move = command_info(COMMAND_UNDO)->label;
    const char *of_a_deletion = command_info(COMMAND_UNDO_DELETE)->label;
    assert_string_equal(tr(of_a_deletion), "Undo");
    use_language("de");
    assert_string_not_equal(tr(of_a_deletion), tr(of_a_move));
    use_language(NULL);
}

TEST(a_saved_game_is_the_same_in_every_language) {
    const Phrase german = game_played_in("de");
    const Phrase spanish = game_played_in("es");
    const Phrase english = game_played_in("en");
    assert_contains(english.text, "[Opening \"Italian Game\"]");
    assert_string_equal(german.text, english.text);
    assert_string_equal(spanish.text, english.text);
}

SCENARIO(a_review_is_worded_again_and_writes_no_figurines) {
    start_with_game(f, TRAP);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    const Phrase english = *reviewed_move_text(review_move(f->views.review.review, 8));
    const RequestId searches = f->issued;
    use_language("de");
    notation_use(NOTATION_FIGURINES);
    pass_time(f, 1);
    run(f, COMMAND_COPY_PGN);
    const Phrase german = *reviewed_move_text(review_move(f->views.review.review, 8));
    assert_int_equal(f->issued, searches);
    assert_string_not_equal(german.text, english.text);
    assert_contains(german.text, "\xE2\x99");
    assert_null(strstr(text_chars(&f->clipboard), "\xE2\x99"));
    assert_contains(text_chars(&f->clipboard), "Nf3#");
    use_language(NULL);
}

SCENARIO(a_games_date_is_typed_as_it_is_shown_or_else_the_form_is_given) {
    start_with_game(f, TRAP);
    edit_detail(f, "Date");
    reply_with(f, "08/03/2025");
    assert_true(is_asking(f) && shows_words(f, "year first"));
    use_language("es");
    reply_with(f, "08/03/2025");
    use_language(NULL);
    assert_string_equal(tag_of(f, "Date"), "2025.03.08");
}

SCENARIO(the_search_for_a_command_knows_the_languages_other_words) {
    static const char *const SEARCHES[][2] = {
        {"doble", "Horquilla"}, {"doble", "Jaque doble"}, {"empate", "Ofrecer tablas"}};
    f->languages = "es";
    start_app(f, (Launch){.play = "white"});
    for (int i = 0; i < COUNT_OF(SEARCHES); i++) {
        press_key(f, KEY_CTRL | 'k');
        type_text(f, SEARCHES[i][0]);
        assert_line(f, SEARCHES[i][1]);
        press_key(f, KEY_ESCAPE);
    }
    use_language(NULL);
}

RUN_TESTS(CASE(the_first_language_that_luft_speaks_is_taken),
          CASE(each_catalogue_is_embedded_and_can_be_chosen),
          CASE(a_damaged_catalogue_is_refused_or_safe),
          CASE(numbers_dates_keys_and_openings_are_the_languages),
          CASE(the_choice_takes_effect_at_once_and_outlasts_the_desktop),
          CASE(local_letters_start_a_move_and_choose_a_promotion),
          CASE(a_verb_agrees_with_a_name_or_a_colour), CASE(a_label_in_a_table_can_have_a_context),
          CASE(a_saved_game_is_the_same_in_every_language),
          CASE(a_review_is_worded_again_and_writes_no_figurines),
          CASE(a_games_date_is_typed_as_it_is_shown_or_else_the_form_is_given),
          CASE(the_search_for_a_command_knows_the_languages_other_words))
