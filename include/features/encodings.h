// What the "Read as…" page offers.
#pragma once
#include "base/message.h"
#include "platform/encoding.h"
#include "platform/file.h"

typedef struct {
    const char *name;
    const char *label;
} EncodingChoice;

static const EncodingChoice ENCODING_CHOICES[] = {
    {ENCODING_USUAL, N_("Western European")},
    {"Windows-1250", N_("Central European")},
    {"Windows-1251", N_("Cyrillic")},
    {"Windows-1253", N_("Greek")},
    {"Windows-1254", N_("Turkish")},
    {"Windows-1257", N_("Baltic")},
    {"ISO-8859-2", N_("Central European, Unix")},
    {"KOI8-R", N_("Cyrillic, Unix")},
    {"CP866", N_("Cyrillic, DOS")},
    {"CP850", N_("Western European, DOS")},
    {"Macintosh", N_("Western European, old Mac")},
    {"GBK", N_("Chinese, simplified")},
    {"Big5", N_("Chinese, traditional")},
    {"CP932", N_("Japanese")},
    {"CP949", N_("Korean")},
    {"UTF-16LE", N_("Unicode without a mark")},
};

enum { ENCODING_CHOICE_COUNT = COUNT_OF(ENCODING_CHOICES) };

typedef struct {
    Path path;
    Encoding current;
    bool is_for_the_list; // Rather than for the game on the board.
    bool has_sample;
    Phrase
        previews[ENCODING_CHOICE_COUNT]; // The same bytes of the file, as each choice reads them.
} EncodingSheet;
