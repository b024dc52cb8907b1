// The teachers here are made up, in Stockfish's two layouts: they know only what a queen and a rook
// are worth.
#include "support.h"
#include "training/teacher.h"

enum { PLANES = 11, INPUTS = 32 * PLANES * 64, OUR_ROOK = 6, OUR_QUEEN = 8 };

typedef struct {
    const char *signature;
    int width;
    bool is_packed;
    double units_a_pawn;
} Layout;

static const Layout LAYOUTS[] = {
    {"\x20\x2F\xF3\x7A\xF2\x2E\x10\x1C", 1024, false, 361},
    {"\x20\x2F\xF3\x7A\xF2\x20\x10\x1C", 3072, true, 378},
};

static void put_bytes(Text *file, const void *bytes, size_t size) {
    text_append(file, (StrView){bytes, size});
}

static void put_zeros(Text *file, size_t size) {
    static const char ZEROS[8192];
    for (; size > sizeof ZEROS; size -= sizeof ZEROS) {
        put_bytes(file, ZEROS, sizeof ZEROS);
    }
    put_bytes(file, ZEROS, size);
}

static void begin_numbers(Text *file, const Layout *layout) {
    if (layout->is_packed) {
        put_bytes(file, "COMPRESSED_LEB128\0\0\0\0", 21);
    }
}

static void put_number(Text *file, const Layout *layout, int32_t number, size_t size) {
    const uint8_t packed[] = {(number & 127) | 128, (number >> 7 & 127) | 128, number >> 14 & 127};
    put_bytes(file, layout->is_packed ? (const void *)packed : &number,
              layout->is_packed ? sizeof packed : size);
}

// Our rook lights the first pair of units, whose product goes through the head's bypass. Our queen
// counts directly, and against us.
static Text made_up_network(const Layout *layout) {
    const size_t width = (size_t)layout->width;
    const size_t zero_size = layout->is_packed ? 1 : 2;
    Text file = {0};
    put_bytes(&file, "The program comes first", 23);
    put_bytes(&file, layout->signature, 8);
    put_bytes(&file, "\2\0\0\0hihash", 10);
    begin_numbers(&file, layout);
    put_zeros(&file, width * zero_size);
    begin_numbers(&file, layout);
    for (int half = 0; half < 2 * INPUTS; half++) {
        put_number(&file, layout, half / 128 % PLANES == OUR_ROOK ? 64 : 0, 2);
        put_zeros(&file, (width / 2 - 1) * zero_size);
    }
    begin_numbers(&file, layout);
    for (int i = 0; i < INPUTS * 8; i++) {
        put_number(&file, layout, i / 512 % PLANES == OUR_QUEEN ? -32000 : 0, 4);
    }
    for (int phase = 0; phase < 8; phase++) {
        put_zeros(&file, 4 + 16 * 4 + 15 * width);
        put_bytes(&file, "\x7F", 1);
        put_zeros(&file, width - 1 + (32 * 4 + 32 * 32 + 4 + 32));
    }
    return file;
}

static void assert_units(Teacher *teacher, const Layout *layout, const char *fen, int units) {
    const Position position = position_of(fen);
    assert_float_equal(teacher_pawns(teacher, &position) * layout->units_a_pawn, units, 0.01);
}

TEST(both_layouts_are_read_and_run_and_a_cut_one_is_refused) {
    const Path folder = scratch_folder();
    for (const Layout *layout = LAYOUTS; layout < LAYOUTS + COUNT_OF(LAYOUTS); layout++) {
        Text file = made_up_network(layout);
        Path path = put_file(&folder, "teacher", text_view(&file));
        Teacher *teacher = teacher_create(path.text, NULL);
        assert_non_null(teacher);
        assert_units(teacher, layout, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", 300);
        assert_units(teacher, layout, "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", -1000);
        assert_units(teacher, layout, "4k3/8/8/8/8/8/8/Q3K3 b - - 0 1", 1000);
        assert_units(teacher, layout, "r3k3/8/8/8/8/8/8/1Q2K3 b - - 0 1", 1300);
        teacher_destroy(teacher);

        Error error;
        path = put_file(&folder, "teacher", (StrView){text_chars(&file), file.length - 1});
        assert_null(teacher_create(path.text, &error));
        assert_contains(error.message, "no network");
        text_free(&file);
    }
    remove_tree(folder.text);
}

RUN_TESTS(CASE(both_layouts_are_read_and_run_and_a_cut_one_is_refused))
