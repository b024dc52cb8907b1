// The translations that tr() and say() look up. Luft reads gettext's compiled catalogues itself, as
// the C library translates only into a language whose locale is installed, and Windows has none.
#pragma once
#include "base/str.h"

typedef struct {
    const char *language;              // Its code, such as "de".
    const char *data;                  // A little-endian .mo file in UTF-8.
    int (*plural_form)(int64_t count); // NULL where only 1 is singular.
} Catalogue;

// Whether the bytes are safe to use as a catalogue's data.
bool catalogue_is_sound(StrView data);

// NULL for English, in which every program starts. Other threads may be at work, and may keep its
// texts, so a catalogue lasts for as long as the program.
void catalogue_use(const Catalogue *catalogue);
const Catalogue *catalogue_in_use(void);

// The code of the language in use.
const char *catalogue_language(void);

// As tr(), in the form that suits the count.
const char *catalogue_plural(const char *one, const char *many, int64_t count);
