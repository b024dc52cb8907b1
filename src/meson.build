# One static library for each layer. docs/architecture.md says what each is for.
layer = {}

kernels = []
if is_x86_64
  foreach name, flag : {'sse2': '-msse2', 'avx2': '-mavx2', 'avx512': '-mavx512bw'}
    kernels += static_library(name, 'engine/nnue' / name + '.c',
      c_args: flag, include_directories: headers)
  endforeach
elif host_machine.cpu_family() == 'aarch64'
  kernels += static_library('neon', 'engine/nnue/neon.c', include_directories: headers)
endif

native = is_windows ? 'platform/win32' : 'platform/posix'

native_libraries = [libarchive, zlib]
if is_windows
  foreach name : ['comdlg32', 'gdi32', 'shell32']
    native_libraries += cc.find_library(name)
  endforeach
endif

# Developer programs only: they may ask for AVX2, and need not round alike on every machine.
training_flags = ['-fno-math-errno', '-ffinite-math-only', '-fno-signed-zeros', '-fno-trapping-math',
  '-fassociative-math', '-ffp-contract=fast'] + (is_x86_64 ? ['-mavx2', '-mfma', '-mpopcnt'] : [])

layers = [
  {'name': 'base', 'uses': [], 'needs': [utf8proc], 'sources': files(
    'base/arguments.c', 'base/error.c', 'base/memory.c', 'base/print.c', 'base/records.c',
    'base/str.c', 'base/subcommand.c', 'base/text.c', 'base/unicode.c')},
  {'name': 'platform', 'uses': ['base'], 'needs': native_libraries, 'sources': files(
    'platform/byte_stream.c', 'platform/draft.c', 'platform/encoding.c', 'platform/file.c',
    'platform/gunzip.c', 'platform/process.c', 'platform/runtime.c', 'platform/text_stream.c',
    'platform/thread.c', native / 'child.c', native / 'converter.c', native / 'desktop.c',
    native / 'file_system.c', native / 'libarchive.c', native / 'system.c')},
  {'name': 'rules', 'uses': ['base'], 'sources': files(
    'rules/bitboard.c', 'rules/describe.c', 'rules/exchange.c', 'rules/fen.c', 'rules/fen_text.c',
    'rules/locked_pawns.c', 'rules/move_parse.c', 'rules/move_words.c', 'rules/movegen.c',
    'rules/notation.c', 'rules/outcome.c', 'rules/piece.c', 'rules/position.c', 'rules/score.c',
    'rules/setup.c', 'rules/snapshot.c')},
  {'name': 'game', 'uses': ['rules', 'platform'], 'sources': files(
    'game/clock.c', 'game/comment.c', 'game/cut.c', 'game/date.c', 'game/drawing.c', 'game/game.c',
    'game/glyph.c', 'game/pgn/convert.c', 'game/pgn/encode.c', 'game/pgn/lexer.c',
    'game/pgn/originals.c', 'game/pgn/parse.c', 'game/pgn/reader.c', 'game/pgn/split.c',
    'game/pgn/tags.c', 'game/pgn/writer.c')},
  {'name': 'coach', 'uses': ['game'], 'sources': files(
    'coach/annotate.c', 'coach/explain.c', 'coach/habits.c', 'coach/motif.c', 'coach/practice.c',
    'coach/practice_file.c', 'coach/proof.c', 'coach/proof_text.c', 'coach/review.c',
    'coach/short_mate.c', 'coach/verdict.c')},
  {'name': 'engine', 'uses': ['rules', 'platform'], 'link': kernels, 'needs': [fathom], 'sources': files(
    'engine/tablebase' / (fathom.found() ? 'fathom.c' : 'absent.c'),
    'engine/bench.c', 'engine/engine.c', 'engine/hash_table.c', 'engine/nnue/accumulator.c',
    'engine/nnue/kernels.c', 'engine/nnue/network.c', 'engine/nnue/scalar.c',
    'engine/search/evaluate.c', 'engine/search/history.c', 'engine/search/iterate.c',
    'engine/search/margins.c', 'engine/search/picker.c', 'engine/search/quiescence.c',
    'engine/search/search.c', 'engine/search/worker.c', 'engine/tablebase/check.c',
    'engine/tablebase/root.c', 'engine/time_budget.c')},
  {'name': 'opponents', 'uses': ['engine'], 'sources': files(
    'opponents/classic.c', 'opponents/human_features.c', 'opponents/level.c',
    'opponents/openings.c', 'opponents/opponent.c', 'opponents/polyglot.c', 'opponents/sheet.c')},
  {'name': 'uci', 'uses': ['opponents'], 'sources': files(
    'uci/commands.c', 'uci/inbox.c', 'uci/options.c', 'uci/server.c')},
  {'name': 'ai', 'uses': ['opponents'], 'sources': files(
    'ai/ai_thread.c', 'ai/engine_spec.c', 'ai/thinker.c', 'ai/uci_client.c', 'ai/uci_text.c')},
  {'name': 'app', 'uses': ['coach', 'ai'], 'sources': files(
    'app/analyst.c', 'app/app.c', 'app/commands/browsing.c', 'app/commands/chooser.c',
    'app/commands/clipboard.c', 'app/commands/coaching.c', 'app/commands/details.c',
    'app/commands/editing.c', 'app/commands/encodings.c', 'app/commands/engines.c',
    'app/commands/lists.c', 'app/commands/playing.c', 'app/commands/practising.c',
    'app/commands/rescue.c', 'app/commands/saving.c', 'app/commands/table.c',
    'app/commands/viewing.c', 'app/errand.c', 'app/launch.c', 'app/library.c', 'app/modes/play.c',
    'app/modes/play_computer.c', 'app/modes/play_tags.c', 'app/modes/puzzle.c', 'app/narrator.c',
    'app/overlay.c', 'app/prompt.c', 'app/settings.c', 'app/settings_file.c',
    'app/storage/archive.c', 'app/storage/game_file.c', 'app/storage/game_saver.c',
    'app/storage/profile.c', 'app/storage/store.c', 'app/storage/table_files.c', 'app/study.c',
    'app/table.c')},
  {'name': 'input', 'uses': ['rules'], 'sources': files(
    'input/click_controller.c')},
  {'name': 'ui', 'uses': ['app', 'input'], 'sources': files(
    'ui/frame.c', 'ui/keyboard.c', 'ui/layout.c', 'ui/panels/analysis.c', 'ui/panels/board.c',
    'ui/panels/board_marks.c', 'ui/panels/chooser.c', 'ui/panels/details.c', 'ui/panels/diagram.c',
    'ui/panels/editor.c', 'ui/panels/encodings.c', 'ui/panels/engines.c', 'ui/panels/game.c',
    'ui/panels/habits.c', 'ui/panels/inside.c', 'ui/panels/library.c', 'ui/panels/menu.c',
    'ui/panels/move_list.c', 'ui/panels/players.c', 'ui/panels/prompt.c', 'ui/panels/puzzle.c',
    'ui/panels/review.c', 'ui/panels/settings.c', 'ui/panels/side_panel.c', 'ui/panels/welcome.c',
    'ui/picture.c', 'ui/pointer.c', 'ui/theme.c', 'ui/ui.c', 'ui/widgets/canvas.c',
    'ui/widgets/field.c', 'ui/widgets/widgets.c')},
  {'name': 'cli', 'uses': ['app'], 'sources': files(
    'cli/game_input.c', 'cli/match/command.c', 'cli/match/engines.c', 'cli/match/game.c',
    'cli/match/openings.c', 'cli/match/score.c', 'cli/match/setup.c', 'cli/match/spsa.c',
    'cli/match/tune.c', 'cli/pgn.c', 'cli/play.c', 'cli/position.c',
    'cli/questions.c', 'cli/review.c', 'cli/terminal.c')},
  {'name': 'training', 'uses': ['opponents', 'game'], 'flags': training_flags, 'sources': files(
    'training/adam.c', 'training/generate.c', 'training/human_commands.c',
    'training/network_commands.c', 'training/network_trainer.c', 'training/sample.c',
    'training/teacher.c')},
  {'name': 'render', 'uses': ['ui'], 'needs': sdl, 'wanted': has_gui, 'sources': files(
    'render/command_line.c', 'render/events.c', 'render/fonts.c', 'render/masks.c',
    'render/painter.c', 'render/pieces.c', 'render/sound.c', 'render/window.c')},
]

foreach entry : layers
  if not entry.get('wanted', true)
    continue
  endif
  uses = system_libraries + entry.get('needs', [])
  foreach name : entry['uses']
    uses += layer[name]
  endforeach
  library = static_library(entry['name'], entry['sources'],
    c_args: entry.get('flags', []),
    link_with: [entry.get('link', []), embedded.get(entry['name'], [])],
    include_directories: headers,
    dependencies: uses,
  )
  layer += {entry['name']: declare_dependency(link_with: library, include_directories: headers,
    dependencies: uses)}
endforeach
