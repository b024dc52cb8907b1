// The tests' own cleaning up.
#include "support.h"

#include <unistd.h>

// A folder that scratch_folder() did not make, whose name begins like that of one that it did.
typedef struct {
    Path own;
    Path other;
    Path kept;
} Neighbours;

static Neighbours neighbours_create(void) {
    Neighbours folders = {.own = scratch_folder()};
    folders.other = path_from(phrase("%s-other", folders.own.text).text);
    folders.kept = put_file(&folders.other, "kept", str_view("text"));
    return folders;
}

static void neighbours_finish(const Neighbours *folders) {
    remove_tree(folders->own.text);
    assert_false(file_info(folders->own.text).exists);
    assert_int_equal(unlink(folders->kept.text), 0);
    assert_int_equal(rmdir(folders->other.text), 0);
}

TEST(a_scratch_folder_goes_in_part_or_whole_with_its_hidden_files) {
    const Path folder = scratch_folder();
    const Path inner = path_parent(put_file(&folder, "a/.b/c", str_view("")).text);
    const Path beside = put_file(&folder, "a/.d", str_view(""));
    assert_true(try_remove_tree(inner.text));
    assert_true(!file_info(inner.text).exists && file_info(beside.text).exists);
    assert_true(try_remove_tree(folder.text));
    assert_false(file_info(folder.text).exists);
    assert_true(try_remove_tree(folder.text));
}

TEST(another_folder_is_refused_by_whatever_way_it_is_named) {
    const Neighbours folders = neighbours_create();
    const Phrase back_out = phrase("%s/../%s", folders.own.text, path_name(folders.other.text));
    assert_false(try_remove_tree(folders.other.text));
    assert_false(try_remove_tree(folders.kept.text));
    assert_false(try_remove_tree(back_out.text));
    neighbours_finish(&folders);
}

TEST(links_are_not_followed) {
    const Neighbours folders = neighbours_create();
    const Path outward = path_join(folders.own.text, "link");
    const Path inward = path_join(folders.other.text, "link");
    assert_int_equal(symlink(folders.other.text, outward.text), 0);
    assert_int_equal(symlink(folders.own.text, inward.text), 0);
    assert_false(try_remove_tree(path_join(outward.text, "kept").text));
    assert_false(try_remove_tree(inward.text));
    assert_int_equal(unlink(inward.text), 0);
    neighbours_finish(&folders);
}

RUN_TESTS(CASE(a_scratch_folder_goes_in_part_or_whole_with_its_hidden_files),
          CASE(another_folder_is_refused_by_whatever_way_it_is_named), CASE(links_are_not_followed))
