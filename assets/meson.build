# Each group becomes one C file, so that a program links only the groups that it uses.
groups = {
  'engine': {'network': 'network.bin'},
  'opponents': {
    'openings': 'openings.tsv',
    'polyglot_keys': 'polyglot_keys.bin',
    'human_model': 'human_model.bin',
  },
}

embed = find_program('../scripts/embed')
embedded = {}
foreach group, members : groups
  paths = []
  foreach name, path : members
    paths += path
  endforeach
  names = []
  foreach name, path : members
    names += name
  endforeach
  embedded += {group: custom_target(group + '_assets',
    input: paths,
    output: group + '_assets.c',
    command: [embed, '@OUTPUT@', names, '--', '@INPUT@'],
  )}
endforeach
