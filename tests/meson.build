# The pseudo-language needs gettext's tools, and a locale of the GNU C library to copy.
catalogues = []
language_flags = []
if intl.found() and find_program('xgettext', required: false).found() and fs.is_dir('/usr/lib/locale/C.utf8')
  catalogues = custom_target('catalogues', input: 'cases/messages/sample.po',
    output: 'locale.stamp', depfile: 'locale.d',
    command: [files('../scripts/messages'), 'build', '@OUTDIR@/locale', '@INPUT@'])
  language_flags = '-DTEST_LOCALE_FOLDER="@0@"'.format(meson.current_build_dir() / 'locale')
  test('base/test_messages_script', find_program('base/test_messages_script'))
endif
language = static_library('language', 'support/language.c', c_args: language_flags,
  dependencies: [cmocka, layer['game']])

support = declare_dependency(
  sources: catalogues,
  link_whole: language,
  link_with: static_library('support',
    'support/coach_answers.c',
    'support/observe.c',
    'support/on_screen.c',
    'support/pages.c',
    'support/scenario.c',
    'support/scratch.c',
    'support/support.c',
    'support/tidy.c',
    'support/ui_fixture.c',
    c_args: '-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
    dependencies: [cmocka, layer['ui']]),
  compile_args: '-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
  include_directories: 'support',
  dependencies: [cmocka, layer['ui']],
)
fake_engine = executable('fake_engine', 'support/fake_engine.c')

programs = [
  'ai/test_ai',
  'ai/test_uci_text',
  'base/test_arguments',
  'base/test_key_map',
  'base/test_message',
  'base/test_pseudo_language',
  'base/test_str',
  'base/test_text',
  'base/test_text_limits',
  'base/test_wrap',
  'cli/test_match_score',
  'cli/test_spsa',
  'cli/test_progress_report',
  'coach/test_practice',
  'coach/test_report',
  'coach/test_summary',
  'coach/test_coach',
  'coach/test_draws',
  'coach/test_ending_themes',
  'coach/test_explanations',
  'coach/test_generated_lines',
  'coach/test_real_mistakes',
  'coach/test_game_story',
  'coach/test_move_time',
  'coach/test_praise',
  'coach/test_review_edges',
  'coach/test_review_sums',
  'coach/test_themes_nominated',
  'coach/test_themes_proof',
  'collection/test_against_a_scan',
  'collection/test_filters',
  'collection/test_import',
  'engine/test_bench',
  'engine/test_engine',
  'engine/test_limits',
  'exercises/test_endgame_tables',
  'exercises/test_endgames',
  'exercises/test_lesson_files',
  'exercises/test_glicko',
  'exercises/test_puzzle_pool',
  'exercises/test_puzzle_rating',
  'exercises/test_puzzle_reader',
  'exercises/test_repertoire',
  'game/test_clock',
  'game/test_date',
  'game/test_game',
  'game/test_notes',
  'game/test_packed',
  'game/test_pgn',
  'game/test_pgn_edges',
  'game/test_pgn_oversized',
  'game/test_pgn_reading',
  'game/test_tree',
  'input/test_click_controller',
  'input/test_text_steps',
  'opponents/test_choosing',
  'opponents/test_human_model',
  'opponents/test_opponents',
  'rules/test_boundaries',
  'rules/test_describe',
  'rules/test_fen_reading',
  'rules/test_locked_pawns',
  'rules/test_move_text',
  'rules/test_move_words',
  'rules/test_positions',
  'rules/test_rules',
  'store/test_cards',
  'store/test_database',
  'store/test_details',
  'store/test_games',
  'store/test_notebooks',
  'store/test_old_records',
  'store/test_plan',
  'store/test_repertoire_rows',
  'store/test_statements',
  'store/test_stored_rows',
  'uci/test_inbox',
  'ui/test_board',
  'uci/test_protocol',
  'ui/test_board_marks',
  'ui/test_board_shapes',
  'ui/test_board_states',
  'ui/test_button_rows',
  'ui/test_canvas',
  'ui/test_chosen_marks',
  'ui/test_coaching',
  'ui/test_controls',
  'ui/test_encodings',
  'ui/test_field',
  'ui/test_field_editing',
  'ui/test_field_look',
  'ui/test_field_model',
  'ui/test_focus',
  'ui/test_focus_walk',
  'ui/test_formats',
  'ui/test_frame',
  'ui/test_gestures',
  'ui/test_input_bounds',
  'ui/test_keeping',
  'ui/test_keyboard',
  'ui/test_lists',
  'ui/test_menus',
  'ui/test_monkey',
  'ui/test_move_list',
  'ui/test_move_list_look',
  'ui/test_move_list_place',
  'ui/test_offers',
  'ui/test_outline',
  'ui/test_own_files',
  'ui/test_page_details',
  'ui/test_page_figures',
  'ui/test_page_layout',
  'ui/test_page_states',
  'ui/test_play',
  'ui/test_pointer',
  'ui/test_profile',
  'ui/test_quick_moves',
  'ui/test_scrolling',
  'ui/test_shell',
  'ui/test_shell_look',
  'ui/test_text_blocks',
  'ui/test_widgets',
  'ui/test_window_parts',
  'ui/test_window_state',
]
programs += is_windows ? [] : [
  'ai/test_client',
  'ai/test_conversation',
  'ai/test_thinker',
  'cli/test_match_setup',
  'cli/test_screen',
  'collection/test_file',
  'game/test_pgn_rewrite',
  'platform/test_children',
  'platform/test_drafts',
  'platform/test_leftovers',
  'platform/test_scratch',
  'platform/test_streams',
  'services/test_desktop_programs',
  'services/test_game_files',
  'services/test_own_folders',
  'services/test_settings',
  'store/test_endgame_records',
  'store/test_migration',
  'store/test_sharing',
  'platform/test_paths',
  'training/test_human_examples',
  'training/test_move_counts',
  'training/test_puzzle_finder',
  'training/test_training',
  'ui/test_endgame_kill',
  'ui/test_kill',
]
programs += cc.has_header_symbol('malloc.h', 'mallinfo2') ? ['ui/test_memory'] : []
programs += fathom.found() and not is_windows ? ['cli/test_review_tables'] : []
programs += fathom.found() ? ['engine/test_tablebase', 'uci/test_syzygy_path', 'ui/test_tables'] : []
programs += fathom.found() ? ['exercises/test_endgame_syzygy'] : []
programs += has_gui ? ['render/test_events', 'render/test_fonts', 'render/test_painter', 'render/test_png'] : []
programs += has_gui ? ['render/test_pieces', 'render/test_video'] : []

foreach path : programs
  folder = fs.parent(path)
  program = executable(fs.name(path), path + '.c', dependencies: [support, layer[folder], libarchive_linked])
  test(path, program,
    env: {'FAKE_ENGINE': fake_engine.full_path()},
    depends: fake_engine,
    suite: folder in ['ai', 'collection', 'engine'] ? 'threads' : 'plain',
    timeout: 900,
  )
endforeach

# These drive the whole application by its commands.
scenarios = [
  'app/test_command_rows',
  'app/test_launch',
  'features/analysis/test_advice',
  'features/analysis/test_asking_the_engine',
  'features/analysis/test_autoplay',
  'features/analysis/test_engine_tabs',
  'features/analysis/test_known_lines',
  'features/analysis/test_lines_in_the_game',
  'features/editor/test_covering_a_board',
  'features/editor/test_editing',
  'features/editor/test_editor_page',
  'features/engines/test_other_engines',
  'features/explorer/test_built_in_counts',
  'features/explorer/test_sources',
  'features/guess/test_guessing',
  'features/learn/test_course',
  'features/learn/test_endgame_drills',
  'features/learn/test_endgame_offer',
  'features/learn/test_lesson_offer',
  'features/learn/test_lessons',
  'features/library/test_after_loading',
  'features/library/test_at_random',
  'features/library/test_changing_games',
  'features/library/test_copies',
  'features/library/test_game_list',
  'features/library/test_importing',
  'features/library/test_library_page',
  'features/library/test_opening',
  'features/library/test_searching',
  'features/play/test_computer',
  'features/play/test_computers_choices',
  'features/play/test_course_of_a_game',
  'features/play/test_for_beginners',
  'features/play/test_endings',
  'features/play/test_experience',
  'features/play/test_form',
  'features/play/test_handicaps',
  'features/play/test_leftovers',
  'features/play/test_starting',
  'features/play/test_ways_to_a_game',
  'features/progress/test_priorities',
  'features/progress/test_studied_games',
  'features/progress/test_progress_page',
  'features/progress/test_rating',
  'features/puzzles/test_puzzles',
  'features/puzzles/test_solving_files',
  'features/repertoire/test_building',
  'features/repertoire/test_rehearsing',
  'features/review/test_reviewing',
  'features/review/test_review_card',
  'features/review/test_review_tab',
  'features/review/test_whose_review',
  'features/review/test_why_not',
  'features/share/test_formats',
  'features/share/test_sharing',
  'features/test_command_rows',
  'features/test_unsaved_games',
  'features/train/test_card_words',
  'features/train/test_cards',
  'features/train/test_cards_to_the_end',
  'features/train/test_kept_reviews',
  'features/train/test_making_and_judging',
  'features/train/test_today',
  'features/train/test_train_page',
  'features/train/test_workers',
  'services/test_browsing',
  'services/test_entering',
  'services/test_coach_requests',
  'services/test_databases',
  'services/test_documents',
  'services/test_free_board',
  'services/test_game_edges',
  'services/test_saving_edges',
  'services/test_seats',
  'services/test_settings_text',
  'services/test_stage_alone',
  'services/test_two_boards',
  'services/test_chooser_sheet',
  'services/test_move_keeper',
  'services/test_people',
  'services/test_saving',
  'services/test_search_queue',
  'services/test_stage',
  'services/test_symbols',
  'services/test_view_edges',
  'services/test_viewing',
  'ui/test_help_page',
  'ui/test_moves_tab',
  'ui/test_settings_page',
]
scenarios += is_windows ? [] : ['features/engines/test_engine_list']
foreach path : scenarios
  test(path, executable(path.underscorify(), path + '.c', dependencies: support),
    env: {'FAKE_ENGINE': fake_engine.full_path()},
    depends: fake_engine,
    suite: 'plain',
    timeout: 900,
  )
endforeach

if has_gui
  test('render/test_screens',
    executable('test_screens', 'render/screen_faults.c', 'render/screen_tour.c', 'render/test_screens.c',
      dependencies: [support, layer['render']]),
    env: {'FAKE_ENGINE': fake_engine.full_path()}, depends: fake_engine, suite: 'plain', timeout: 2400)
endif

if not is_windows
  fuzz_needs = [support, layer['cli'], layer['uci']]
  fuzz_targets = static_library('fuzz_targets', 'fuzz/cells.c', 'fuzz/files.c', 'fuzz/lines.c',
    'fuzz/notation.c', 'fuzz/stored.c', 'fuzz/targets.c',
    dependencies: [support.partial_dependency(compile_args: true, includes: true), layer['cli']])
  test('fuzz/test_seeds',
    executable('test_seeds', 'fuzz/test_seeds.c', link_with: fuzz_targets, dependencies: fuzz_needs),
    suite: 'plain', timeout: 900)
  if get_option('fuzzers')
    executable('fuzzer', 'fuzz/fuzzer.c', link_with: fuzz_targets, dependencies: fuzz_needs,
      link_args: '-fsanitize=fuzzer')
  endif
endif

executable('benchmark_list', 'features/library/benchmark_list.c', dependencies: support)
executable('benchmark_cards', 'store/benchmark_cards.c', dependencies: support)

test('engine/compare_kernels',
  executable('compare_kernels', 'engine/compare_kernels.c', dependencies: layer['engine']))

if not is_windows
  test('layers', find_program('test_layers'))
  clang = find_program('clang', required: false)
  if clang.found()
    test('embed', find_program('test_embed'), args: clang.full_path())
  endif
  foreach path : ['cli/test_batch', 'cli/test_db', 'cli/test_explain', 'cli/test_match', 'cli/test_output', 'cli/test_play',
    'cli/test_endgames', 'cli/test_puzzles', 'cli/test_repertoire', 'uci/test_server']
    test(path, find_program(path), args: meson.project_build_root(),
      depends: [luft_cli, luft_uci], timeout: 300)
  endforeach
  test('training/test_human_trainer', find_program('training/test_human_trainer'), args: luft_train,
    timeout: 600)
  test('training/test_puzzle_tools', find_program('training/test_puzzle_tools'),
    args: meson.project_build_root(), depends: [luft_train, luft_cli], timeout: 600)
  test('cli/test_questions', find_program('cli/test_questions'), args: luft_cli)
  test('cli/test_terminal',
    executable('test_terminal', 'cli/test_terminal.c', dependencies: support),
    env: {'LUFT_CLI': luft_cli.full_path()}, depends: luft_cli, timeout: 300)
  test('cli/test_programs', find_program('cli/test_programs'),
    args: [meson.project_build_root(), fake_engine], depends: [luft_cli, luft_uci], timeout: 300)
  if has_gui and find_program('xvfb-run', required: false).found() and find_program('xdotool', required: false).found()
    test('render/test_window', find_program('render/test_window'), args: luft, suite: 'window',
      timeout: 300)
  endif
endif
