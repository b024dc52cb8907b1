project('luft', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'buildtype=release', 'warning_level=2', 'b_lto=false'],
)

fs = import('fs')
cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'
is_macos = host_machine.system() == 'darwin'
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

if get_option('tuning')
  add_project_arguments('-DLUFT_TUNING', language: 'c')
endif

headers = include_directories('include')
system_libraries = [dependency('threads'), cc.find_library('m', required: false)]

utf8proc = dependency('libutf8proc', static: is_windows, include_type: 'system')

# Only the header stb_textedit.h is used, so the library that Debian builds from stb is not linked.
stb = dependency('stb', include_type: 'system', required: false)
if stb.found()
  stb = stb.partial_dependency(compile_args: true, includes: true)
else
  assert(cc.has_header('stb_textedit.h'),
    'stb_textedit.h was not found. Install libstb-dev, or add -Dc_args=-IFOLDER.')
endif

zlib = dependency('zlib', static: is_windows, include_type: 'system')

sqlite = dependency('sqlite3', version: '>= 3.31', static: is_windows, include_type: 'system')

# Elsewhere it is loaded when it is first needed, so only its headers count here.
libarchive = dependency('libarchive', version: '>= 3.4', static: is_windows, include_type: 'system')
libarchive_linked = libarchive
if not is_windows
  # Homebrew keeps it where the loader does not look.
  libarchive_file = is_macos ? libarchive.get_variable('libdir') / 'libarchive.13.dylib' : 'libarchive.so.13'
  libarchive = declare_dependency(
    compile_args: '-DLIBARCHIVE_FILE="@0@"'.format(libarchive_file),
    dependencies: [libarchive.partial_dependency(compile_args: true), dependency('dl'), dependency('iconv')],
  )
endif

fathom = cc.find_library('fathom', has_headers: 'tbprobe.h', required: get_option('syzygy'))
if is_windows and fathom.found()
  # Fathom opens files by names in the process's code page, which this manifest makes UTF-8.
  fathom = declare_dependency(dependencies: fathom,
    sources: import('windows').compile_resources('assets/desktop/utf8.rc',
      depend_files: 'assets/desktop/utf8.manifest', include_directories: include_directories('assets/desktop')))
endif

sdl = []
has_gui = true
foreach name, version : {'sdl2': '2.24', 'SDL2_image': '2.6', 'SDL2_ttf': '2.20'}
  found = dependency(name, version: '>= ' + version, required: get_option('gui'), static: is_windows,
    include_type: 'system', allow_fallback: true)
  has_gui = has_gui and found.found()
  sdl += found
endforeach
sdl += declare_dependency(compile_args: '-DSDL_MAIN_HANDLED')

subdir('assets/translations')
subdir('assets')
subdir('assets/desktop')
subdir('src')

luft_train = executable('luft-train', 'src/main/luft_train.c', dependencies: layer['training'])
luft_uci = executable('luft-uci', 'src/main/luft_uci.c', dependencies: layer['uci'], install: true)
luft_cli = executable('luft-cli', 'src/main/luft_cli.c', dependencies: layer['cli'], install: true)
if has_gui
  luft = executable('luft', 'src/main/luft.c', resources, dependencies: layer['render'],
    install: true, win_subsystem: 'windows')
endif

executable('vary_games', 'tests/collection/vary_games.c', dependencies: layer['game'],
  build_by_default: false)

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('tests')
endif
