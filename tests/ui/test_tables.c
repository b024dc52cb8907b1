#include "tables.h"
#include "ui_fixture.h"

TEST(a_folder_of_tables_decides_the_analysis_until_it_is_spoilt) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both", .fen = "8/8/8/4k3/8/8/8/KR6 w - - 0 1"});
    run_action(&f, action_text(COMMAND_TABLEBASES, f.folder.text));
    assert_contains(f.scene.status.body.text, "holds no Syzygy tables");
    put_table(&f.folder, 'R', false);
    run_action(&f, action_of(COMMAND_TABLEBASES));
    run_action(&f, action_text(COMMAND_BROWSE, f.folder.text));
    assert_true(frame_shows(&f, "2 of the 10"));
    press_key(&f, KEY_ESCAPE);
    run_action(&f, action_of(COMMAND_LINES));
    assert_true(fixture_think(&f));
    assert_true(frame_shows(&f, "0.00"));
    fixture_stop(&f);
    put_file(&f.folder, "KQvK.rtbw", str_view(""));
    fixture_start(&f, (Launch){0});
    assert_contains(f.scene.status.body.text, "KQvK.rtbw is cut short");
    fixture_finish(&f);
}

RUN_TESTS(CASE(a_folder_of_tables_decides_the_analysis_until_it_is_spoilt))
