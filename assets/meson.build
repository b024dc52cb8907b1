# Each group becomes one library, for the layer of that name, so a program links only what it uses.
groups = {
  'collection': {'move_counts': 'move_counts.bin'},
  'engine': {'network': 'network.bin'},
  'exercises': {'puzzles': 'puzzles.csv', 'puzzle_rater': 'puzzle_rater.bin'},
  'opponents': {
    'openings': 'openings.tsv',
    'polyglot_keys': 'polyglot_keys.bin',
    'human_glance': 'human_glance.bin',
    'human_model': 'human_model.bin',
  },
}

lessons = {}
foreach name : ['pieces', 'rules', 'first_game', 'habits', 'tactics', 'combinations', 'example']
  lessons += {'lessons_' + name: 'lessons' / name + '.lessons'}
endforeach
groups += {'exercises': groups['exercises'] + lessons}

pieces = {}
foreach piece : ['wP', 'wN', 'wB', 'wR', 'wQ', 'wK', 'bP', 'bN', 'bB', 'bR', 'bQ', 'bK']
  pieces += {piece: 'pieces' / piece + '.svg'}
endforeach
groups += {'services': pieces + translations}

font_flags = []
if has_gui
  pictures = {'icon': 'luft.svg'}
  foreach name : [
    'add', 'analyse', 'back', 'clock', 'close', 'comment', 'copy', 'cross', 'crown', 'delete',
    'done', 'draw', 'edit', 'first', 'flip', 'help', 'hint', 'last', 'learn', 'library', 'mate',
    'more', 'next', 'open', 'pause', 'play', 'progress', 'redo', 'resign', 'resume', 'save',
    'picture', 'print', 'settings', 'share', 'train', 'undo', 'up',
  ]
    pictures += {'icon_' + name: 'icons' / name + '.svg'}
  endforeach

  # The font is not ours to keep in the repository; it is embedded from its system package.
  font_folders = get_option('font_folder') != '' ? [get_option('font_folder')] : [
    '/usr/share/fonts/opentype/inter', '/usr/share/fonts/truetype/inter',
    '/usr/share/fonts/rsms-inter-fonts', '/usr/share/fonts/inter',
    '/usr/share/fonts/truetype/inter-vf', '/usr/share/fonts/rsms-inter-vf-fonts',
    fs.expanduser('~/Library/Fonts'), '/Library/Fonts',
  ]
  # A file for each weight is smallest. A collection or a variable font holds both.
  foreach choice : [
    ['Inter-Regular.otf', 'Inter-SemiBold.otf'], ['Inter-Regular.ttf', 'Inter-SemiBold.ttf'],
    ['InterVariable.ttf'], ['Inter-roman.var.ttf'], ['Inter.var.ttf'], ['Inter[opsz,wght].ttf'],
    ['Inter.ttc'],
  ]
    foreach folder : font_folders
      if 'font_regular' not in pictures and fs.is_file(folder / choice[0]) and fs.is_file(folder / choice[-1])
        pictures += {'font_regular': folder / choice[0]}
        if choice.length() == 2
          pictures += {'font_bold': folder / choice[1]}
        else
          font_flags += '-DFONT_HAS_BOTH_WEIGHTS'
        endif
      endif
    endforeach
  endforeach
  assert('font_regular' in pictures, 'Inter was not found. Install fonts-inter, or set -Dfont_folder.')
  groups += {'render': pictures}
endif

embed = find_program('../scripts/embed')
embedded = {}
foreach group, members : groups
  names = []
  paths = []
  foreach name, path : members
    names += name
    paths += path
  endforeach
  source = custom_target(group + '_assets',
    input: paths,
    output: group + '_assets.c',
    command: [embed, '@OUTPUT@', names, '--', '@INPUT@'],
  )
  # Link-time optimisation, which distributions turn on, cannot see symbols that assembly defines.
  embedded += {group: static_library(group + '_assets', source,
    c_args: cc.get_supported_arguments('-fno-lto'), override_options: 'b_lto=false')}
endforeach
