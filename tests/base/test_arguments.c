#include "base/arguments.h"
#include "base/records.h"
#include "expect.h"

static const char *depth;
static const char *json;
static const Option OPTIONS[] = {
    {"--depth", "N", "how deep", &depth}, {"--json", NULL, "as JSON", &json}, {0}};

static Error error_of(char *word) {
    Error error;
    assert_false(arguments_parse(1, &word, OPTIONS, &(Operands){0}, &error));
    return error;
}

TEST(options_and_operands_may_be_mixed) {
    Operands operands;
    char *words[] = {"a", "--depth", "-3", "-", "--json", "long", "--", "--help"};
    assert_true(arguments_parse(COUNT_OF(words), words, OPTIONS, &operands, NULL));
    assert_string_equal(depth, "-3");
    assert_string_equal(json, "--json");
    assert_int_equal(operands.count, 4);
    assert_string_equal(operands.items[1], "-");
    assert_string_equal(operands.items[3], "--help");
    assert_false(operands.wants_help || operands.wants_version);
    assert_true(arguments_parse(1, (char *[]){"-h"}, OPTIONS, &operands, NULL));
    assert_true(operands.wants_help && !operands.wants_version);
    assert_true(arguments_parse(1, (char *[]){"--version"}, OPTIONS, &operands, NULL));
    assert_true(operands.wants_version && !operands.wants_help);
}

TEST(each_misuse_is_named) {
    assert_string_equal(error_of("--dept=1").message, "there is no option --dept");
    assert_string_equal(error_of("-x").message, "there is no option -x");
    assert_string_equal(error_of("--json=1").message, "--json takes no value");
    assert_string_equal(error_of("--depth").message, "--depth needs a value: N");

    Operands operands;
    char *words[COUNT_OF(operands.items) + 1];
    for (int i = 0; i < COUNT_OF(words); i++) {
        words[i] = "x";
    }
    assert_true(arguments_parse(COUNT_OF(words) - 1, words, OPTIONS, &operands, NULL));
    assert_false(arguments_parse(COUNT_OF(words), words, OPTIONS, &operands, NULL));

    int value = 7;
    Error error;
    assert_true(arguments_int("--depth", NULL, 1, 9, &value, NULL) && value == 7);
    assert_false(arguments_int("--depth", "10", 1, 9, &value, &error));
    assert_string_equal(error.message, "--depth takes a number from 1 to 9, not \"10\"");
}

TEST(help_lines_up) {
    Text text = {0};
    arguments_describe(OPTIONS, &text);
    assert_text_was(&text, "  --depth N                how deep\n"
                           "  --json                   as JSON\n");
}

static RecordResult read_by_first_letter(StrView line, void *context) {
    (void)context;
    if (line.data[0] == 'u') {
        return RECORD_UNKNOWN;
    }
    return line.data[0] == 'b' ? RECORD_BAD : RECORD_READ;
}

TEST(a_bad_record_is_kept_and_counted_and_costs_no_other) {
    Text kept = {0};
    const RecordTally tally = records_read(str_view("a\n\n # note\r\nbad\x01one\nunknown\nz"),
                                           read_by_first_letter, NULL, &kept);
    assert_int_equal(tally.read, 2);
    assert_int_equal(tally.skipped, 2);
    assert_int_equal(tally.first_skipped_line, 4);
    assert_string_equal(tally.first_skipped.text, "bad one");
    assert_text_was(&kept, "# note\n# could not be read: bad\x01one\nunknown\n");
}

RUN_TESTS(CASE(options_and_operands_may_be_mixed), CASE(each_misuse_is_named), CASE(help_lines_up),
          CASE(a_bad_record_is_kept_and_counted_and_costs_no_other))
