# Each catalogue is compiled here and embedded with the other assets.
msgfmt = find_program('msgfmt')
translation_folder = meson.current_source_dir()
translation_sources = files('LINGUAS')
translations = {}
foreach code : fs.read('LINGUAS').split()
  translation_sources += files(code + '.po')
  translations += {'messages_' + code: custom_target(code + '.mo', input: code + '.po', output: code + '.mo',
    command: [msgfmt, '--endianness=little', '--no-hash', '-o', '@OUTPUT@', '@INPUT@'])}
endforeach
