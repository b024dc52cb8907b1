project('luft', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'buildtype=release', 'warning_level=2', 'b_lto=false'],
)

cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'
is_x86_64 = host_machine.cpu_family() == 'x86_64'

add_project_arguments(
  '-DLUFT_VERSION="@0@"'.format(meson.project_version()),
  '-D_FILE_OFFSET_BITS=64',
  is_windows ? '-D__USE_MINGW_ANSI_STDIO=1' : '-D_GNU_SOURCE',
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
    '-Wformat=2', '-Wno-format-nonliteral', '-Wno-format-truncation', '-Wundef',
    '-ffp-contract=off'),
  language: 'c',
)

headers = include_directories('include')
system_libraries = [dependency('threads'), cc.find_library('m', required: false)]

subdir('assets')
subdir('src')

executable('luft-train', 'src/main/luft_train.c', dependencies: layer['training'])
executable('luft-uci', 'src/main/luft_uci.c', dependencies: layer['uci'], install: true)
executable('luft-cli', 'src/main/luft_cli.c', dependencies: layer['cli'], install: true)
