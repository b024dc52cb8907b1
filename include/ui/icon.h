// The icons. Each is a white drawing in assets/icons, which assets/meson.build embeds.
#pragma once

// clang-format off
#define FOR_EACH_ICON(X) \
    X(ICON_ADD, add) \
    X(ICON_ANALYSE, analyse) \
    X(ICON_BACK, back) \
    X(ICON_CLOCK, clock) \
    X(ICON_CLOSE, close) \
    X(ICON_COMMENT, comment) \
    X(ICON_COPY, copy) \
    X(ICON_CROSS, cross) \
    X(ICON_CROWN, crown) \
    X(ICON_DELETE, delete) \
    X(ICON_DONE, done) \
    X(ICON_DRAW, draw) \
    X(ICON_EDIT, edit) \
    X(ICON_FIRST, first) \
    X(ICON_FLIP, flip) \
    X(ICON_HELP, help) \
    X(ICON_HINT, hint) \
    X(ICON_LAST, last) \
    X(ICON_LEARN, learn) \
    X(ICON_LIBRARY, library) \
    X(ICON_MATE, mate) \
    X(ICON_MORE, more) \
    X(ICON_NEXT, next) \
    X(ICON_OPEN, open) \
    X(ICON_PAUSE, pause) \
    X(ICON_PICTURE, picture) \
    X(ICON_PLAY, play) \
    X(ICON_PRINT, print) \
    X(ICON_PROGRESS, progress) \
    X(ICON_REDO, redo) \
    X(ICON_RESIGN, resign) \
    X(ICON_RESUME, resume) \
    X(ICON_SAVE, save) \
    X(ICON_SETTINGS, settings) \
    X(ICON_SHARE, share) \
    X(ICON_TRAIN, train) \
    X(ICON_UNDO, undo) \
    X(ICON_UP, up)
// clang-format on

#define ICON_CONSTANT(constant, file) constant,
typedef enum { ICON_NONE, FOR_EACH_ICON(ICON_CONSTANT) ICON_COUNT } Icon;
#undef ICON_CONSTANT
