#include "support.h"

#include "base/memory.h"
#include "game/comment.h"

static NodeId random_attached_node(const Game *game, Random *random) {
    return game_attached_ancestor(game, random_below(random, game_node_count(game)));
}

static void edit_at_random(Game *game, Random *random) {
    const NodeId id = random_attached_node(game, random);
    const Move move = random_legal_move(game_position(game, id), random);
    const int choice = random_below(random, 10);
    if (choice < 5 && move != MOVE_NONE) {
        game_set_cursor(game, id);
        game_play(game, move);
    } else if (choice == 5 && id != NODE_ROOT) {
        game_delete(game, id);
    } else if (choice == 6) {
        game_promote(game, id);
    } else if (choice == 7 && id != NODE_ROOT) {
        text_add_char(&game_edit_node(game, id)->glyphs, (char)(1 + random_below(random, 6)));
    } else {
        comment_append(game_edit_comment(game, id, (CommentSlot)random_below(random, SLOT_COUNT)),
                       str_view(phrase("note %d", random_below(random, 1000)).text));
    }
}

static Text moves_of(const Game *game) {
    Text text = {0};
    pgn_write_moves(game, &text);
    return text;
}

static void assert_restores(Game *game, const Game *clone, const Text *moves) {
    const int count = game_node_count(game);
    const uint64_t revision = game_revision(game);
    game_restore_moves(game, clone);
    Text restored = moves_of(game);
    assert_string_equal(text_chars(&restored), text_chars(moves));
    text_free(&restored);
    assert_true(game_revision(game) > revision);
    assert_true(game_node_count(game) >= count);
    assert_int_equal(game_attached_ancestor(game, game_cursor(game)), game_cursor(game));
    for (NodeId id = game_node_count(clone); id < count; id++) {
        assert_true(game_attached_ancestor(game, id) < game_node_count(clone));
    }
}

TEST(any_clone_can_be_restored_at_any_time) {
    enum { SEEDS = 40, CLONES = 12, EDITS = 8 };
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        Game *game = game_of("1. e4 e5 (1... c5) 2. Nf3 *");
        Game *clones[CLONES];
        Text moves[CLONES];
        for (int i = 0; i < CLONES; i++) {
            for (int edit = 0; edit < EDITS; edit++) {
                edit_at_random(game, &random);
            }
            clones[i] = game_clone(game);
            moves[i] = moves_of(game);
            const int chosen = random_below(&random, i + 1);
            assert_restores(game, clones[chosen], &moves[chosen]);
        }
        // The first clone lacks nodes that the last has.
        assert_restores(clones[0], clones[CLONES - 1], &moves[CLONES - 1]);
        for (int i = 0; i < CLONES; i++) {
            game_destroy(clones[i]);
            text_free(&moves[i]);
        }
        game_destroy(game);
    }
}

TEST(a_clone_has_the_tags_and_cursor_but_restoring_leaves_them) {
    Game *game = game_of("[White \"Ann\"]\n\n1. e4 e5 2. Nf3 *");
    game_set_cursor(game, 2);
    Game *clone = game_clone(game);
    game_set_tag(game, "White", "Bea");
    game_set_cursor(game, 1);
    game_restore_moves(game, clone);
    assert_string_equal(game_tag(clone, "White"), "Ann");
    assert_int_equal(game_cursor(clone), 2);
    assert_string_equal(game_tag(game, "White"), "Bea");
    assert_int_equal(game_cursor(game), 1);
    game_destroy(clone);
    game_destroy(game);
}

static void play_live(Game *game, const char *move) {
    game_play_live(game, move_of(game_position(game, game_cursor(game)), move));
}

TEST(live_play_marks_what_it_displaces_and_unmarks_what_it_takes) {
    Game *game = game_of("1. e4 {mine} e5 *");
    game_set_cursor(game, NODE_ROOT);
    play_live(game, "d4");
    assert_string_equal(movetext_of(game).text, "1. d4 ( 1. e4 {mine [%takenback 1]} 1... e5 ) *");
    Game *reread = game_of(movetext_of(game).text);
    assert_true(game_is_taken_back(reread, 2));
    game_promote(reread, 3);
    assert_false(game_is_taken_back(reread, 2));
    game_destroy(reread);
    game_undo(game);
    play_live(game, "e4");
    play_live(game, "e5");
    assert_string_equal(movetext_of(game).text,
                        "1. e4 {mine} ( 1. d4 {[%takenback 1]} ) 1... e5 *");
    game_destroy(game);
}

RUN_TESTS(CASE(live_play_marks_what_it_displaces_and_unmarks_what_it_takes),
          CASE(any_clone_can_be_restored_at_any_time),
          CASE(a_clone_has_the_tags_and_cursor_but_restoring_leaves_them))
