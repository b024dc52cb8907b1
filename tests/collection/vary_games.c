// Makes a large file for `scripts/benchmark library` out of a smaller one. Each new game follows a
// real one for up to 30 plies, and goes on at random to the same length.
// usage: vary_games GAMES.pgn COUNT
#include "base/random.h"
#include "game/pgn.h"
#include "platform/system.h"
#include "rules/movegen.h"
#include "rules/setup.h"

enum { MOST_FOLLOWED_PLIES = 30, PLAYERS = 200000 };

static void vary(const Game *real, Random *random, Game *out) {
    game_reset(out, game_position(real, NODE_ROOT));
    int count = 0;
    const Tag *tags = game_tags(real, &count);
    for (int i = 0; i < count; i++) {
        game_set_tag(out, tags[i].name, tags[i].value);
    }
    game_set_tag(out, "White", phrase("Player %d", random_below(random, PLAYERS)).text);
    game_set_tag(out, "Black", phrase("Player %d", random_below(random, PLAYERS)).text);
    const int followed = random_below(random, MOST_FOLLOWED_PLIES + 1);
    for (NodeId id = game_node(real, NODE_ROOT)->first_child; id != NODE_NONE;
         id = game_node(real, id)->first_child) {
        const GameNode *node = game_node(real, id);
        MoveList legal;
        movegen_all(game_position(out, game_cursor(out)), &legal);
        if (legal.count == 0) {
            return;
        }
        game_play(out, node->ply <= followed ? node->move
                                             : legal.moves[random_below(random, legal.count)]);
    }
}

// Goes through the file once, and returns how many games it wrote.
static int write_games(const char *path, int most, Random *random) {
    PgnReader *reader = pgn_reader_open(path, &(Encoding){""}, NULL);
    const Position start = position_start();
    Game *real = game_create(&start);
    Game *varied = game_create(&start);
    Text text = {0};
    int written = 0;
    for (PgnEntry entry; reader != NULL && written < most && pgn_read(reader, real, &entry);
         written++) {
        vary(real, random, varied);
        text_truncate(&text, 0);
        pgn_write(varied, &text);
        fputs(text_chars(&text), stdout);
    }
    text_free(&text);
    game_destroy(real);
    game_destroy(varied);
    pgn_reader_destroy(reader);
    return written;
}

int main(int argc, char **argv) {
    system_start(&argc, &argv);
    int missing = 0;
    if (argc != 3 || !str_to_int(str_view(argv[2]), 0, INT32_MAX, &missing)) {
        fputs("usage: vary_games GAMES.pgn COUNT\n", stderr);
        return 2;
    }
    Random random = {1};
    for (int written = 1; missing > 0 && written > 0; missing -= written) {
        written = write_games(argv[1], missing, &random);
    }
    return missing > 0;
}
