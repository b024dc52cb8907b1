// What the "Read as…" page offers.
#pragma once
#include "platform/encoding.h"
#include "platform/file.h"

typedef struct {
    const char *name;
    const char *label;
} EncodingChoice;

static const EncodingChoice ENCODING_CHOICES[] = {
    {ENCODING_USUAL, "Western European"},
    {"Windows-1250", "Central European"},
    {"Windows-1251", "Cyrillic"},
    {"Windows-1253", "Greek"},
    {"Windows-1254", "Turkish"},
    {"Windows-1257", "Baltic"},
    {"ISO-8859-2", "Central European, Unix"},
    {"KOI8-R", "Cyrillic, Unix"},
    {"CP866", "Cyrillic, DOS"},
    {"CP850", "Western European, DOS"},
    {"Macintosh", "Western European, old Mac"},
    {"GBK", "Chinese, simplified"},
    {"Big5", "Chinese, traditional"},
    {"CP932", "Japanese"},
    {"CP949", "Korean"},
    {"UTF-16LE", "Unicode without a mark"},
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
