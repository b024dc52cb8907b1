#include "support.h"
#include "training/sample_pool.h"

// More than the 1 MiB that the pools here are given.
enum { MOST = 50000 };

// Each sample's game is its number.
static Path put_samples(const Path *folder, const char *name, int first, int count) {
    static Sample samples[MOST];
    const Position start = position_start();
    for (int i = 0; i < count; i++) {
        samples[i] = sample_pack(&start, 0, (uint32_t)(first + i));
    }
    return put_file(folder, name, (StrView){(const char *)samples, count * sizeof(Sample)});
}

static void assert_deals_each_once(SamplePool *pool, int first, int end) {
    static Sample dealt[MOST];
    assert_true(sample_pool_deal(pool, dealt, end - first, NULL));
    bool was_dealt[MOST] = {0};
    int neighbours = 0;
    for (int i = 0; i < end - first; i++) {
        assert_in_range(dealt[i].game, first, end - 1);
        assert_false(was_dealt[dealt[i].game]);
        was_dealt[dealt[i].game] = true;
        neighbours += i > 0 && abs((int)dealt[i].game - (int)dealt[i - 1].game) == 1;
    }
    assert_in_range(neighbours, 0, 20);
}

TEST(a_pass_deals_all_but_the_held_out_and_takes_in_what_a_file_has_gained) {
    const Path folder = scratch_folder();
    const Path first = put_samples(&folder, "first", 0, 5000);
    const Path second = put_samples(&folder, "second", 5000, 0);
    const char *const paths[] = {first.text, second.text};
    SamplePool *pool = sample_pool_create(paths, COUNT_OF(paths), 100, 1, 1, NULL);
    assert_deals_each_once(pool, 100, 5000);
    put_samples(&folder, "second", 5000, MOST - 5000);
    assert_deals_each_once(pool, 100, MOST);
    sample_pool_destroy(pool);
    remove_tree(folder.text);
}

static void assert_refused(const Path *path, const char *why) {
    const char *const paths[] = {path->text};
    SamplePool *pool = sample_pool_create(paths, 1, 0, 1, 1, NULL);
    Sample sample;
    Error error;
    assert_false(sample_pool_deal(pool, &sample, 1, &error));
    assert_contains(error.message, why);
    sample_pool_destroy(pool);
}

TEST(a_damaged_empty_or_missing_file_is_refused) {
    const Path folder = scratch_folder();
    Path path = put_file(&folder, "data", str_view("Thirty-two bytes of other things"));
    assert_refused(&path, "position 1 is damaged");
    path = put_file(&folder, "data", str_view(""));
    assert_refused(&path, "too few");
    remove_tree(folder.text);
    assert_refused(&path, "data");
}

RUN_TESTS(CASE(a_pass_deals_all_but_the_held_out_and_takes_in_what_a_file_has_gained),
          CASE(a_damaged_empty_or_missing_file_is_refused))
