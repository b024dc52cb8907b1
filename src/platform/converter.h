// What each system supplies to encoding.c.
#pragma once
#include "base/text.h"

typedef struct Converter Converter;

// NULL if the system has no such encoding.
Converter *converter_open(const char *name);
void converter_close(Converter *converter);

// As codec_decode_part() and codec_encode().
size_t converter_decode(Converter *converter, StrView bytes, Text *out);
bool converter_encode(Converter *converter, StrView text, Text *out);
