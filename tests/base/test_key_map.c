#include "base/key_map.h"
#include "support.h"

TEST(an_empty_map_has_no_key) {
    KeyMap map = {0};
    assert_int_equal(key_map_get(&map, 0), KEY_ABSENT);
    key_map_free(&map);
}

TEST(each_key_keeps_its_last_value_as_the_map_grows) {
    enum { KEYS = 5000, SPACING = 40 };
    KeyMap map = {0};
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < KEYS; i++) {
            key_map_put(&map, (uint64_t)i << SPACING, i + round);
        }
    }
    assert_int_equal(map.count, KEYS);
    for (int i = 0; i < KEYS; i++) {
        assert_int_equal(key_map_get(&map, (uint64_t)i << SPACING), i + 1);
        assert_int_equal(key_map_get(&map, ((uint64_t)i << SPACING) + 1), KEY_ABSENT);
    }
    key_map_free(&map);
    assert_int_equal(key_map_get(&map, 0), KEY_ABSENT);
}

RUN_TESTS(CASE(an_empty_map_has_no_key), CASE(each_key_keeps_its_last_value_as_the_map_grows))
