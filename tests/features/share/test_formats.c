// The diagram, the printable page and clean PGN, without the application.
#include "expect.h"
#include "features/share.h"

static const PageStyle STYLE = {.colors = {{0x112233FF, 0x445566FF}, 0}, .bottom = WHITE};

static int count_of(const char *text, const char *part) {
    const size_t length = strlen(part);
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == *part && strncmp(text, part, length) == 0;
    }
    return count;
}

static Text svg_of(const char *pgn, Color bottom) {
    Game *game = game_of(pgn);
    const Diagram diagram = diagram_at(game, game_line_end(game, NODE_ROOT), bottom);
    Text svg = {0};
    diagram_write_svg(&diagram, &STYLE.colors, &svg);
    game_destroy(game);
    return svg;
}

TEST(a_diagram_has_the_pieces_colours_last_move_drawings_and_side_to_move) {
    static const char GAME[] =
        "[FEN \"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\"] 1. Ra8+ {[%cal Ge1e3][%csl Rh8]} *";
    Text svg = svg_of(GAME, WHITE);
    assert_int_equal(count_of(svg.data, "<g transform"), 3);
    assert_contains(svg.data, "<g transform=\"translate(400 700)\">");
    assert_contains(svg.data, "#112233");
    assert_contains(svg.data, "#445566");
    assert_contains(svg.data, "x=\"0\" y=\"700\" width=\"100\" height=\"100\" fill=\"#e3c55a\"");
    assert_contains(svg.data, "cx=\"450\" cy=\"50\" r=\"47\" fill=\"#ec6a5e\"");
    assert_contains(svg.data, "translate(450 750) rotate(-90.00)\" d=\"M25 8.5H158v");
    assert_contains(svg.data, "cx=\"750\" cy=\"50\" r=\"43\"");
    assert_contains(svg.data, "cy=\"14\" r=\"14\" fill=\"#23252b\"");
    assert_int_equal(count_of(svg.data, "href") + count_of(svg.data, "<text"), 0);
    text_free(&svg);

    svg = svg_of(GAME, BLACK);
    assert_contains(svg.data, "<g transform=\"translate(300 0)\">");
    assert_contains(svg.data, "translate(350 50) rotate(90.00)");
    assert_contains(svg.data, "cy=\"786\" r=\"14\" fill=\"#23252b\"");
    assert_contains(svg.data, "translate(-33 38) scale(1.2)\" d=\"M3 4L8 0V20\""); // The 1.
    text_free(&svg);

    svg = svg_of("1. e4 -- *", WHITE);
    assert_int_equal(count_of(svg.data, "#e3c55a"), 0);
    assert_contains(svg.data, "cy=\"786\" r=\"14\" fill=\"#fff\"");
    text_free(&svg);
}

static Text page_of(const char *pgn) {
    Game *game = game_of(pgn);
    Text page = {0};
    page_write(game, &STYLE, &page);
    game_destroy(game);
    return page;
}

// What a reader sees from one tag to another. A paragraph ends in "|", a variation is in <>, and a
// diagram is its caption in [].
static Phrase reading_of(const char *pgn, const char *from, const char *to) {
    static const char *const SIGNS[][2] = {{"</p>", "|"},  {"</h1>", "|"},   {"<div", "<"},
                                           {"</div", ">"}, {"<figure", "["}, {"</figure", "]"}};
    Text page = page_of(pgn);
    Phrase reading = {0};
    const char *end = strstr(page.data, to);
    for (const char *c = strstr(page.data, from); c < end; c++) {
        for (int i = 0; i < COUNT_OF(SIGNS); i++) {
            phrase_add(&reading, "%s",
                       strncmp(c, SIGNS[i][0], strlen(SIGNS[i][0])) == 0 ? SIGNS[i][1] : "");
        }
        if (*c == '<') {
            c = strchr(c, '>');
        } else if (*c != '\n') {
            phrase_add(&reading, "%c", *c);
        }
    }
    text_free(&page);
    return reading;
}

#define assert_reads(pgn, expected)                                                                \
    assert_string_equal(reading_of(pgn, "<main>", "</main>").text, expected)
#define assert_heading(tags, expected)                                                             \
    assert_string_equal(reading_of(tags " *", "<header>", "</header>").text, expected)

TEST(the_heading_says_what_the_tags_know) {
    assert_heading(
        "[White \"Ann\"][Black \"Bob\"][WhiteElo \"1850\"][BlackElo \"0\"][Round \"3\"]"
        "[Event \"Open\"][Site \"Hull\"][Date \"2024.03.09\"][ECO \"C50\"]"
        "[Opening \"Italian\"][Annotator \"Cy\"]",
        "Ann (1850) – Bob|Open · Round 3 · Hull · 2024-03-09|Italian · C50|Notes by Cy|");
    assert_heading("[White \"?\"][Black \"Bob\"][Round \"-\"][Date \"2024.??.??\"]",
                   "White – Bob|2024|");
    assert_heading("[Event \"Rook endings\"][Date \"2024.03.??\"]", "Rook endings|2024-03|");
    assert_heading("[Event \"?\"][Date \"????.??.??\"]", "Analysis|");
}

TEST(moves_comments_and_variations_are_set_as_in_a_book) {
    assert_reads(
        "{Start.} 1. e4 {[#] One.\n\nTwo.} e5 {[%clk 0:01:00]} 2. Nf3 ({Or} 2. f4 exf4 "
        "{Taken.} 3. Nf3) {After.} (2. d4) Nc6 3. Bb5 1-0",
        "Start.|1.e4|[After 1.e4]One.|Two.|1...e5 2.Nf3|<Or 2.f4 exf4 Taken. 3.Nf3|>After.|"
        "<2.d4|>2...Nc6 3.Bb5 1–0|");
    assert_reads(
        "{[#]} 1. e4 (1. d4 d5 (1... f5 2. c4 (2. g3 g6 (2... e6 3. Bg2 (3. c4)) 3. Bg2))) 1/2-1/2",
        "[White to move]1.e4|<1.d4 d5|<1...f5 2.c4|<2.g3 g6 (2...e6 3.Bg2 (3.c4)) 3.Bg2|>>>½–½|");
}

TEST(a_comment_that_goes_on_with_the_sentence_joins_its_move) {
    assert_reads("1. e4 (1. d4 {, or} d5 {...c6 too} 2. c4 {.}) {[#]} *",
                 "1.e4|[After 1.e4]<1.d4, or 1...d5 ...c6 too 2.c4.|>");
}

TEST(glyphs_are_signs_and_one_without_a_sign_is_left_out) {
    assert_reads("{[#]} 1. e4 $18 $5 $18 e5 $142 $254 2. d4 $14 0-1",
                 "[White to move]1.e4!? +− ⌓e5 2.d4 += 0–1|");
}

static Phrase captions_of(const char *pgn) {
    Text page = page_of(pgn);
    Phrase captions = {0};
    for (const char *c = page.data; (c = strstr(c, "<figcaption>")) != NULL;) {
        c += strlen("<figcaption>");
        phrase_add(&captions, "%.*s;", (int)strcspn(c, "<"), c);
    }
    text_free(&page);
    return captions;
}

#define THERE_AND_BACK "Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8 "

TEST(diagrams_stand_where_they_are_asked_for_or_else_at_key_moments) {
    static const char *const CASES[][2] = {
        {"[Event \"?\"] *", "White to move;"},
        {"1. e4 e5 *", "After 1...e5;"},
        {"1. e4 $201 e5 $220 2. Nf3 {See [#] here} Nc6 *", "After 1.e4;After 1...e5;After 2.Nf3;"},
        {"1. e4 e5 ({[#]} 1... c5) 2. Nf3 (2. f4) {[#]} Nc6 *", "After 1.e4;After 2.Nf3;"},
        {"[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 1\"] 1... Kd7 *", "Black to move;"},
        {"e4 {[%csl Ge4]} e5 (c5 {[%cal Gg1f3]}) " THERE_AND_BACK "*",
         "After 1.e4;After 1...c5;After 5...Nb8;"},
        {"e4?? e5 {[#]} " THERE_AND_BACK "d4!! *", "After 1...e5;"},
        {"e4? e5?? " THERE_AND_BACK "d4! d5?! " THERE_AND_BACK "*",
         "After 1...e5??;After 6.d4!;After 10...Nb8;"},
        {"a3! a6 " THERE_AND_BACK "b3! b6 " THERE_AND_BACK "g3! g6 " THERE_AND_BACK
         "e3! e6 " THERE_AND_BACK "*",
         "After 1.a3!;After 6.b3!;After 11.g3!;After 20...Nb8;"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(captions_of(CASES[i][0]).text, CASES[i][1]);
    }
    Text page = page_of("1. e4 $221 e5 $220 *");
    assert_true(strstr(page.data, "\"#for-black\"") < strstr(page.data, "\"#for-white\""));
    assert_int_equal(count_of(page.data, "\"#for-black\""), 1);
    assert_int_equal(count_of(page.data, "id=\"wK\""), 1);
    assert_int_equal(count_of(page.data, "href=\"#wP\""), 16);
    assert_int_equal(count_of(page.data, "href=\""), count_of(page.data, "href=\"#"));
    text_free(&page);
}

// The same page with harmless letters in place of the signs has the same markup.
TEST(no_text_of_a_user_becomes_markup) {
    static const char *const TAGS[] = {"White",     "Black", "WhiteElo", "BlackElo",
                                       "Event",     "Site",  "Round",    "Opening",
                                       "Variation", "ECO",   "Annotator"};
    for (int first_tag = 0; first_tag <= 2; first_tag += 2) {
        Text pages[2] = {{0}};
        for (int i = 0; i < 2; i++) {
            const char *words = i == 0 ? "plain" : "</title><script a=\"b\" c='d'>&lt;\x01\xFF";
            Game *game = game_of("1. e4 (1. d4) *");
            for (int tag = first_tag; tag < COUNT_OF(TAGS); tag++) {
                game_set_tag(game, TAGS[tag], words);
            }
            for (int place = 0; place < game_node_count(game) * SLOT_COUNT; place++) {
                text_add(game_edit_comment(game, place / SLOT_COUNT, place % SLOT_COUNT), words);
            }
            page_write(game, &STYLE, &pages[i]);
            game_destroy(game);
        }
        static const char *const SIGNS[] = {"<", ">", "\"", "'", "&l", "\x01", "\xFF"};
        for (int i = 0; i < COUNT_OF(SIGNS); i++) {
            assert_int_equal(count_of(pages[1].data, SIGNS[i]), count_of(pages[0].data, SIGNS[i]));
        }
        assert_int_equal(count_of(pages[1].data, "&#60;script"), count_of(pages[0].data, "plain"));
        text_free(&pages[0]);
        text_free(&pages[1]);
    }
}

TEST(a_tree_nested_far_beyond_what_pgn_allows_is_written_whole) {
    enum { LEVELS = 40000 };
    static const char *const DANCE[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    Game *game = game_of("[Event \"?\"] *");
    NodeId tip = NODE_ROOT;
    for (int level = 0; level < LEVELS; level++) {
        const Move move = move_of(game_position(game, tip), DANCE[level % 4]);
        game_add(game, tip, move);
        tip = game_add(game, tip, move);
        text_add(game_edit_comment(game, tip, SLOT_COMMENT), "[%csl Ga1] [%takenback 1]");
    }
    share_clean(game);
    Text page = {0};
    page_write(game, &STYLE, &page);
    assert_int_equal(count_of(page.data, "<b>"), 2 * LEVELS);
    assert_int_equal(count_of(page.data, "<div"), 3);
    assert_int_equal(count_of(page.data, "<figure>"), PAGE_MOST_DIAGRAMS);
    assert_non_null(strstr(page.data, "too many diagrams"));
    text_free(&page);
    game_destroy(game);
}

TEST(random_trees_give_every_move_and_comment_once_in_balanced_markup) {
    Random random = {7};
    for (int round = 0; round < 60; round++) {
        Game *game = game_of("[Event \"?\"] *");
        for (int i = 0; i < 60; i++) {
            const NodeId parent = game_node_count(game) - 1 - random_below(&random, i < 3 ? 1 : 3);
            const Move move = random_legal_move(game_position(game, parent), &random);
            if (move != MOVE_NONE) {
                Text *comment = game_edit_comment(game, game_add(game, parent, move),
                                                  (CommentSlot)random_below(&random, SLOT_COUNT));
                text_add(comment,
                         i % 7 == 0 ? "note [#]\n\n[%eval 0.2] more" : "note [%clk 0:01:00]");
            }
        }
        Text page = {0};
        page_write(game, &STYLE, &page);
        const char *body = strstr(page.data, "<main>");
        assert_int_equal(count_of(body, "<b>"), game_node_count(game) - 1);
        assert_int_equal(count_of(body, "note"), game_node_count(game) - 1);
        assert_int_equal(count_of(body, "["), 0);
        assert_int_equal(count_of(body, "("), count_of(body, ")"));
        assert_int_equal(count_of(body, "<div"), count_of(body, "</div>"));
        assert_int_equal(count_of(body, "<p>") + count_of(body, "<p "), count_of(body, "</p>"));
        text_free(&page);
        game_destroy(game);
    }
}

TEST(clean_pgn_loses_only_lufts_own_tags) {
    Game *game =
        game_of("[LuftFormat \"1\"][LuftWhite \"human\"][LuftWhite \"twice\"][LuftPly \"\"]"
                "[Lufthansa \"sponsor\"][TimeControl \"300+2\"][White \"LuftFan\"] *");
    share_clean(game);
    int count = 0;
    const Tag *tags = game_tags(game, &count);
    Phrase names = {0};
    for (int i = 0; i < count; i++) {
        phrase_add(&names, "%s ", tags[i].name);
    }
    assert_contains(names.text, "Lufthansa TimeControl White ");
    assert_int_equal(count_of(names.text, "Luft"), 1);
    game_destroy(game);
}

static void assert_cleans_to(Game *game, const char *expected) {
    Game *wanted = game_of(expected);
    share_clean(game);
    assert_string_equal(movetext_of(game).text, movetext_of(wanted).text);
    game_destroy(game);
    game_destroy(wanted);
}

#define BACK "[%takenback 1]"

TEST(clean_pgn_drops_takebacks_and_private_commands_but_nothing_that_the_user_wrote) {
    static const char *const CASES[][2] = {
        {"{Story. [%luft 0,6,1]} 1. e4 $2 {Bad. [%luft 2,4,1] [%eval 0.3] [%clk 0:01:00] [%cal "
         "Ga1a2] [%x y] [#]} (1. d4 {[%luft 1]}) *",
         "{Story.} 1. e4 $2 {Bad. [%eval 0.3] [%clk 0:01:00] [%cal Ga1a2] [%x y] [#]} (1. d4) *"},
        {"1. e4 (1. d4 {[%clk 0:01:00] " BACK "} d5 (1... f5 {" BACK "})) (1. c4) *",
         "1. e4 (1. c4) *"},
        {"1. e4 (1. d4 {" BACK "} d5 {Mine} (1... f5 {" BACK "})) *", "1. e4 (1. d4 d5 {Mine}) *"},
        {"1. e4 (1. d4 $5 {" BACK "}) ({Or} 1. c4 {" BACK "}) (1. f4 {[%csl Ga1] " BACK
         "}) (1. b3 {[#] " BACK "}) *",
         "1. e4 (1. d4 $5) ({Or} 1. c4) (1. f4 {[%csl Ga1]}) (1. b3 {[#]}) *"},
        {"1. e4 (1. d4 {" BACK "}) {Anyway} e5 *", "1. e4 {Anyway} e5 *"},
        {"1. e4 (1. d4 {" BACK "} d5 (1... f5) {Mine}) *", "1. e4 (1. d4 d5 (1... f5) {Mine}) *"},
        {"1. e4 {Same} (1. e4 {Same " BACK "} e5) *", "1. e4 {Same} *"},
        {"1. e4 {Same} (1. e4 {Other " BACK "} e5) *", "1. e4 {Same} (1. e4 {Other} e5) *"},
        {"1. e4 {" BACK "} e5 *", "1. e4 e5 *"},
        {"{Taken back: 1. e4 (what a pity)} *", "{Taken back: 1. e4 (what a pity)} *"},
        {"{Taken back: e4} *", "{Taken back: e4} *"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_cleans_to(game_of(CASES[i][0]), CASES[i][1]);
    }
    Game *game = game_of("{Mine} 1. e4 {[%clk 0:01:00]} e5 (1... c5 {" BACK "}) 2. Nf3 *");
    game_set_cursor(game, NODE_ROOT);
    game_cut_at_cursor(game);
    assert_cleans_to(game, "{Mine} *");

    const Phrase reviewed = phrase("1. e4 (1. f3 $2 {Weak. [%%luft 2,5,%d] %s}) *",
                                   (int)(str_hash(str_view("Weak.")) % 1000000), BACK);
    assert_cleans_to(game_of(reviewed.text), "1. e4 *");
}

RUN_TESTS(CASE(a_diagram_has_the_pieces_colours_last_move_drawings_and_side_to_move),
          CASE(the_heading_says_what_the_tags_know),
          CASE(moves_comments_and_variations_are_set_as_in_a_book),
          CASE(a_comment_that_goes_on_with_the_sentence_joins_its_move),
          CASE(glyphs_are_signs_and_one_without_a_sign_is_left_out),
          CASE(diagrams_stand_where_they_are_asked_for_or_else_at_key_moments),
          CASE(no_text_of_a_user_becomes_markup),
          CASE(a_tree_nested_far_beyond_what_pgn_allows_is_written_whole),
          CASE(random_trees_give_every_move_and_comment_once_in_balanced_markup),
          CASE(clean_pgn_loses_only_lufts_own_tags),
          CASE(clean_pgn_drops_takebacks_and_private_commands_but_nothing_that_the_user_wrote))
