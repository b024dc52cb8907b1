// A comment is prose mixed with commands such as [%clk 0:05:00]. Clock times, arrows and scores
// live only there, so whatever another program wrote is kept without being understood.
#pragma once
#include "base/text.h"
#include "rules/piece.h"

// Appends UTF-8 text. Runs of white space become one space, or a paragraph break.
void comment_append(Text *comment, StrView raw);

// The command's argument; `data` is NULL if there is no such command.
StrView comment_command(const Text *comment, const char *name);

// The same for each such command in turn. `rest` starts as the whole comment.
StrView comment_next_command(StrView *rest, const char *name);

// Replaces the command; NULL removes it.
void comment_set_command(Text *comment, const char *name, const char *argument);

bool comment_has_prose(const Text *comment);

// Appends the comment without its commands.
void comment_prose(const Text *comment, Text *out);

// Replaces the prose and keeps the commands.
void comment_set_prose(Text *comment, StrView prose);

// An arrow (%cal or %c_arrow), or a circle (%csl or %c_highlight) when both squares are the same.
typedef struct {
    Square from;
    Square to;
    char color; // G, R, Y or B.
} Drawing;

enum { DRAWINGS_MAX = 128 };

// Returns how many it wrote.
int comment_drawings(const Text *comment, Drawing out[DRAWINGS_MAX]);

// Adds the prose and the drawings of `more`, as far as the comment lacks them, and no other
// command.
void comment_merge(Text *comment, const Text *more);

// Adds the drawing, recolours it, or removes it if it is there already.
void comment_toggle_drawing(Text *comment, Drawing drawing);
