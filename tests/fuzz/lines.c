// Single lines: what people type, what engines and their hosts say, and the parts of messages.
#include "../../src/ai/uci_text.h"
#include "../../src/features/library/state.h"
#include "../../src/uci/commands.h"
#include "../../src/uci/options.h"
#include "base/arguments.h"
#include "base/message.h"
#include "game/time_control.h"
#include "targets.h"

static void fuzz_uci_input(StrView line) {
    Snapshot snapshot = snapshot_of(START_FEN, "");
    Error error;
    uci_read_go(line, &snapshot.position, &error);
    for (int is_chess960 = 0; is_chess960 < 2; is_chess960++) {
        if (uci_read_position(line, is_chess960, &snapshot, &error)) {
            assert_in_range(snapshot.count, 0, SNAPSHOT_MAX_PLIES);
        }
    }
    // These two would open whatever path the input names.
    if (!str_contains_nocase(line, str_view("BookFile")) &&
        !str_contains_nocase(line, str_view("SyzygyPath"))) {
        UciOptions options = uci_options_default();
        uci_options_set(&options, line, &error);
        assert_in_range(options.threads, 1, ENGINE_MAX_THREADS);
        assert_in_range(options.hash_mib, 1, ENGINE_MAX_HASH_MIB);
    }
}

static void sow_uci_input(Seeds *seeds) {
    seeds_add_each(seeds, "startpos moves e2e4 e7e5 0000|fen " START_FEN " moves g1f3|"
                          "wtime 1000.0 btime 9223372036854775807 winc 5 binc -5 movestogo 3|"
                          "depth 5 nodes 100 mate 2 movetime 10 searchmoves e2e4 d2d4 ponder|"
                          "perft 3 infinite|name Hash value 64|name Personality value Luft|"
                          "name Threads value -1|name UCI_Chess960 value true");
}

static void fuzz_uci_output(StrView lines) {
    const Position start = position_start();
    AiReport report = {0};
    while (lines.length > 0) {
        const StrView line = str_next_field(&lines, '\n');
        uci_text_read_option(line, &(UciOption){0});
        uci_text_read_info(line, &start, &report);
    }
    assert_in_range(report.line_count, 0, AI_MOST_LINES);
    for (int i = 0; i < report.line_count; i++) {
        assert_line_is_legal(&start, &report.lines[i].line);
    }
}

static void sow_uci_output(Seeds *seeds) {
    seeds_add_each(seeds, "depth 9 multipv 1 score cp 30 nodes 99 pv e2e4 e7e5\n"
                          "multipv 2 score mate -3 lowerbound currmove a2a3 pv d2d4 string x|"
                          "name Style type combo default A var A var B\n"
                          "name Skill Level type spin default 20 min 0 max 20");
}

static void search_sample(const GameFilter *filter) {
    Text sample = file_text(SOURCE_FOLDER "/tests/formats/database-1.luft");
    const Path path = put_file(fuzz_folder(), "a.luft", text_view(&sample));
    text_free(&sample);
    Collection *collection = collection_open(path.text, COLLECTION_MUST_EXIST, NULL);
    FoundGames found = {0};
    assert_true(collection_find(collection, filter, (GameOrder){0}, &found, NULL));
    ARRAY_FREE(found);
    collection_close(collection);
}

// Each line is tried as the next part of a filter, and the last as its words.
static void fuzz_search(StrView lines) {
    GameFilter filter = {0};
    Error error;
    for (FilterKind kind = 0; kind < FILTER_KINDS; kind++) {
        filter_set(&filter, kind, fuzz_string(str_next_field(&lines, '\n')), &error);
        filter_label(&filter, kind);
        GameFilter again = {0};
        assert_true(filter_set(&again, kind, filter_text(&filter, kind).text, NULL));
    }
    str_copy(filter.words, sizeof filter.words, lines);
    search_sample(&filter);
}

static void sow_search(Seeds *seeds) {
    seeds_add_each(seeds,
                   "\"Ann\"\nwhite\n1-0 1/2-1/2\n1500–2000\n2020.01 to 2024\n" START_FEN
                   "\nB20\nÖst%'\nR+2P vs R\ncarl sicilian|\n\n\n2000+\n-15 Jan 2024\n\n\n\nKBN-K");
}

static void fuzz_date(StrView text) {
    Date date;
    Date again;
    if (date_parse(text, &date) == DATE_READ) {
        assert_int_equal(date_parse(str_view(date_format(date).text), &again), DATE_READ);
        assert_int_equal(date_order(again), date_order(date));
    }
}

static void sow_date(Seeds *seeds) {
    seeds_add_each(seeds, "2024.01.15|2024-1-15T10:00|20240115|15.01.2024|1/15/2024|15 März 2024");
}

static void fuzz_clock(StrView text) {
    const int units_ms[] = {MINUTE_MS, SECOND_MS};
    for (int i = 0; i < COUNT_OF(units_ms); i++) {
        ClockRules rules;
        Error error;
        if (clock_rules_parse(text, units_ms[i], &rules, &error)) {
            clock_rules_describe(rules);
            assert_true(clock_rules_parse(str_view(clock_rules_format(rules, units_ms[i]).text),
                                          units_ms[i], &rules, NULL));
        }
    }
}

static void sow_clock(Seeds *seeds) {
    seeds_add_each(seeds, "5|0.5+0.1|5d3|10+5/3+2d1");
}

static void fuzz_arguments(StrView lines) {
    enum { MOST_WORDS = 32 };
    static Operands operands;
    const char *level = NULL;
    const char *json = NULL;
    const Option options[] = {{"--level", "N", "", &level}, {"--json", NULL, "", &json}, {0}};
    char *words[MOST_WORDS] = {0};
    int count = 0;
    while (count < MOST_WORDS && lines.length > 0) {
        words[count++] = str_duplicate(str_next_field(&lines, '\n'));
    }
    Error error;
    if (arguments_parse(count, words, options, &operands, &error)) {
        assert_in_range(operands.count, 0, count);
        level_parse(str_view(level), &(int){0}, &error);
    }
    for (int i = 0; i < count; i++) {
        free(words[i]);
    }
}

static void sow_arguments(Seeds *seeds) {
    seeds_add_each(seeds, "--level\n1500\n--json\na.pgn|--level=max\n--\n--help|--version\n-");
}

// A part is the user's text, and may be of any length.
static void fuzz_message(StrView input) {
    const MessagePart parts[] = {
        part_text("name", fuzz_string(input)), part_quote("text", input), {0}};
    assert_contains(message_fill("{Name}, {name} and {text} end here.", parts).text, "end here.");
}

static void sow_message(Seeds *seeds) {
    seeds_add_each(seeds, "{name} {|ǆ öst");
    seeds_add(seeds, str_view(phrase("%1000s", "é").text));
}

const FuzzTarget LINE_TARGETS[] = {{"uci_input", fuzz_uci_input, sow_uci_input},
                                   {"uci_output", fuzz_uci_output, sow_uci_output},
                                   {"search", fuzz_search, sow_search},
                                   {"date", fuzz_date, sow_date},
                                   {"clock", fuzz_clock, sow_clock},
                                   {"arguments", fuzz_arguments, sow_arguments},
                                   {"message", fuzz_message, sow_message},
                                   {0}};
