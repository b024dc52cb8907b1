# What is installed beside the programs.
install_man('luft-cli.6', 'luft-uci.6')
data = get_option('datadir')
resources = []

if has_gui
  install_man('luft.6')
  foreach file, how : {'luft.desktop': ['--desktop', 'applications'],
                       'org.luft.Luft.metainfo.xml': ['--xml', 'metainfo']}
    custom_target(file, input: file, output: file, depend_files: translation_sources,
      command: [msgfmt, how[0], '-d', translation_folder, '--template=@INPUT@', '-o', '@OUTPUT@'],
      install: true, install_dir: data / how[1])
  endforeach
  install_data('../luft.svg', install_dir: data / 'icons/hicolor/scalable/apps')

  # The font is embedded, so its licence has to travel with the program. Its package supplies it.
  font_licence = get_option('font_licence')
  if fs.is_file(font_licence)
    install_data(font_licence, install_dir: data / 'doc/luft', rename: 'Inter-licence.txt')
  else
    warning('Set -Dfont_licence to the licence of the Inter font before you distribute this build.')
  endif

  if is_windows
    resources = import('windows').compile_resources('luft.rc', depend_files: 'luft.ico',
      include_directories: include_directories('.'))
  endif
endif
