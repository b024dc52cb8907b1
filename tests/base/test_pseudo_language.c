// Every sentence from the layers below app, in the pseudo-language: no English may show through.
#include "coach_answers.h"
#include "support.h"

#include "ai/uci_client.h"
#include "base/unicode.h"
#include "coach/explain.h"
#include "coach/verdict.h"
#include "engine/tablebase.h"
#include "opponents/opponent.h"
#include "opponents/polyglot.h"
#include "opponents/sheet.h"
#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/outcome.h"

// The pseudo-language accents every vowel, so a plain one is English unless it is a move's file.
static void assert_translated(const char *text) {
    bool is_translated = text[0] == '[' && text[strlen(text) - 1] == ']' &&
                         strpbrk(text, "iou{}") == NULL && strstr(text, "…") == NULL;
    for (const char *file = strpbrk(text, "ae"); file != NULL; file = strpbrk(file + 1, "ae")) {
        const size_t letters = strspn(file + 1, "abcdefghx");
        is_translated &= char_is_digit(file[1 + letters]);
    }
    if (!is_translated) {
        fail_msg("not wholly translated: %s", text);
    }
}

static void assert_translated_or_empty(Phrase sentence) {
    if (sentence.text[0] != '\0') {
        assert_translated(sentence.text);
    }
}

static int character_count(const char *text) {
    int count = 0;
    for (StrView rest = str_view(text); rest.length > 0; utf8_next(&rest)) {
        count++;
    }
    return count;
}

TEST(the_pseudo_language_is_longer_and_can_be_turned_off) {
    const char *english = "A pawn moves straight ahead, and captures one square diagonally ahead.";
    use_pseudo_language(true);
    assert_translated(tr(english));
    assert_in_range(100 * character_count(tr(english)) / character_count(english), 140, 143);
    use_pseudo_language(false);
    assert_string_equal(tr(english), english);
}

static void check_refusals(const Position *position, Square from) {
    assert_translated(describe_hint_piece(position, from).text);
    const Bitboard targets = move_targets(position, from);
    if (targets == 0) {
        assert_translated(describe_stuck_piece(position, from).text);
    }
    FOR_EACH_SQUARE (to, ~targets & ~bitboard_of(from)) {
        assert_translated(describe_refusal(position, from, to).text);
    }
}

static void check_typed_moves(const Position *position, Random *random) {
    for (const char *letter = "PNBRQK"; *letter != '\0'; letter++) {
        const Phrase typed =
            phrase("%c%s", *letter, square_name((Square)(random_next(random) % 64)));
        Spelling spelling = {ENGLISH_LETTERS, false};
        Move move = MOVE_NONE;
        Error error;
        if (!move_parse(position, str_view(typed.text), &spelling, &move, &error)) {
            assert_translated(error.message);
        }
    }
}

TEST(the_rules_speak_it_throughout_random_games) {
    use_pseudo_language(true);
    Random random = {12};
    for (int game = 0; game < 6; game++) {
        Position position = position_start();
        for (int ply = 0; ply < 150 && movegen_count(&position) > 0; ply++) {
            const Move move = random_legal_move(&position, &random);
            FOR_EACH_SQUARE (from, ply % 5 == 0 ? position.colors[position.side] : 0) {
                check_refusals(&position, from);
            }
            check_typed_moves(&position, &random);
            for (MoveVoice voice = MOVE_BY_YOU; voice <= MOVE_BY_OTHER; voice++) {
                assert_translated(describe_move(&position, move, NULL, voice).text);
            }
            position = position_after(&position, move);
            assert_translated_or_empty(describe_check(&position));
        }
    }
    const Position mate = position_of("6rk/5Npp/8/8/8/8/8/K7 b - - 0 1");
    assert_translated(describe_checkmate(&mate, true).text);
    const Score scores[] = {0, 50, -150, 900, SCORE_TABLE_WIN, SCORE_MATE - 3, SCORE_MATE};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        assert_translated(describe_score(scores[i]).text);
    }
}

// A mate if there is one, else the best capture, else any move: enough to meet each tactic.
static Move greedy_move(const Position *position, Random *random) {
    MoveList list;
    movegen_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Position after = position_after(position, list.moves[i]);
        if (outcome_is_checkmate(&after)) {
            return list.moves[i];
        }
    }
    int gain = 0;
    const Move capture = exchange_best_capture(position, &gain);
    return capture != MOVE_NONE ? capture : random_legal_move(position, random);
}

static Finding greedy_finding(Position position, Random *random) {
    Finding finding = {.score = 500};
    while (finding.line.length < 7 && movegen_count(&position) > 0) {
        const Move move = greedy_move(&position, random);
        finding.line.moves[finding.line.length++] = move;
        position = position_after(&position, move);
    }
    if (outcome_is_checkmate(&position) && finding.line.length % 2 == 1) {
        finding.score = SCORE_MATE - finding.line.length;
    }
    return finding;
}

// Returns a bit for each motif that the explanation names.
static unsigned check_explanation(const Position *before, Move played, Random *random) {
    const Finding best = greedy_finding(*before, random);
    const Finding reply = greedy_finding(position_after(before, played), random);
    const Explanation why =
        explain_scripted(before, played, best, reply,
                         (Audience){.rating = USUAL_RATING, .is_yours = before->side == WHITE});
    assert_translated(why.text.text);
    assert_translated_or_empty(why.cause);
    if (before->checkers == 0) {
        const Finding threat = greedy_finding(position_after(before, MOVE_NULL), random);
        assert_translated_or_empty(
            explain_threat(before, &threat, (Audience){.rating = USUAL_RATING, .is_yours = true}));
    }
    unsigned motifs = 0;
    for (int i = 0; i < why.motif_count; i++) {
        motifs |= 1U << why.motifs[i].motif;
    }
    return motifs;
}

TEST(the_coach_speaks_it_for_every_motif) {
    use_pseudo_language(true);
    Random random = {5};
    unsigned motifs = 0;
    for (int game = 0; game < 60; game++) {
        Position position = position_start();
        for (int ply = 0; ply < 120 && movegen_count(&position) > 0; ply++) {
            const Move played = random_legal_move(&position, &random);
            motifs |= check_explanation(&position, played, &random);
            position = position_after(&position, played);
        }
    }
    const unsigned expected = (1U << MOTIF_PROMOTION) - 1;
    assert_int_equal(motifs & expected, expected);
}

TEST(labels_are_in_it_and_names_for_files_are_not) {
    use_pseudo_language(true);
    for (SheetRow row = 0; row < SHEET_ROWS; row++) {
        assert_translated(sheet_row_label(row));
    }
    for (int level = LEVEL_LOWEST; level <= LEVEL_HIGHEST; level += 100) {
        assert_translated(level_label(level).text);
    }
    assert_translated(level_label(LEVEL_FULL).text);
    assert_string_equal(color_name(BLACK), "Black");
    assert_string_equal(motif_name(MOTIF_FORK), "fork");
    assert_string_equal(verdict_name(VERDICT_MISTAKE), "mistake");
    assert_string_equal(level_format(LEVEL_FULL).text, "max");
}

TEST(faults_in_positions_and_games_are_told_in_it) {
    use_pseudo_language(true);
    const char *games[] = {"[FEN \"8/8\"]",
                           "[FEN \"8/8/8/8/8/8/8/7 w\"]",
                           "[FEN \"8/8/8/8/8/8/8/7? w\"]",
                           "[FEN \"8/8/8/8/8/8/8/8 w\"]",
                           "[FEN \"k7/8/8/8/8/8/8/K6P w\"]",
                           "[FEN \"k7/8/8/8/8/8/8/K6B w\"]",
                           "[FEN \"k7/8/8/8/8/8/8/K7 x\"]",
                           "[FEN \"k7/8/8/8/8/8/8/K7 w - - -1\"]",
                           "[Variant \"X\"]",
                           "1. e4 zzz",
                           "1. O-O",
                           "1. e4 (1. d4",
                           "1. e4 )",
                           "1. e4 {",
                           "1. d4 d5 2. Nf3 Nf6 3. Nd2"};
    Game *game = game_of("1. e4");
    for (int i = 0; i < COUNT_OF(games); i++) {
        PgnReader *reader = pgn_reader_from_text(str_view(games[i]));
        PgnEntry entry;
        assert_true(pgn_read(reader, game, &entry) && !entry.is_good);
        assert_translated(pgn_entry_problem(&entry, "1").text);
        pgn_reader_destroy(reader);
    }
    game_destroy(game);
}

// The path is the user's own, and is not translated.
static void assert_translated_around(const Error *error, const char *path) {
    const char *found = strstr(error->message, path);
    assert_non_null(found);
    assert_translated(
        phrase("%.*s%s", (int)(found - error->message), error->message, found + strlen(path)).text);
}

TEST(faults_in_files_and_engines_are_told_in_it) {
    use_pseudo_language(true);
    const Path folder = scratch_folder();
    const Path book = put_file(&folder, "book.bin", str_view("short"));
    Error error;
    assert_false(polyglot_check(book.text, &error));
    assert_translated_around(&error, book.text);
    assert_null(file_open(folder.text, "rb", &error));
    assert_translated_around(&error, folder.text);
    assert_null(uci_client_start(&(EngineSpec){.program = book}, (UciListener){0}, &error));
    assert_translated_around(&error, book.text);
    Phrase summary;
    assert_false(tablebase_check("", &summary, &error));
    assert_translated(error.message);
    remove_tree(folder.text);
}

RUN_TESTS(CASE(the_pseudo_language_is_longer_and_can_be_turned_off),
          CASE(the_rules_speak_it_throughout_random_games),
          CASE(the_coach_speaks_it_for_every_motif),
          CASE(labels_are_in_it_and_names_for_files_are_not),
          CASE(faults_in_positions_and_games_are_told_in_it),
          CASE(faults_in_files_and_engines_are_told_in_it))
