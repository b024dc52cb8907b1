// Bytes to UTF-8 and back, by the system's converter. Encodings go by iconv's names.
#pragma once
#include "base/text.h"

typedef struct {
    char name[32]; // Empty while nobody has chosen one, which means ENCODING_USUAL.
} Encoding;

#define ENCODING_USUAL "Windows-1252"

static inline const char *encoding_name(const Encoding *encoding) {
    return encoding->name[0] != '\0' ? encoding->name : ENCODING_USUAL;
}

// NULL means none chosen. An encoding must write ASCII as ASCII does, or be UTF-16.
bool encoding_from_name(const char *name, Encoding *out, Error *error);

typedef enum { TEXT_BYTES, TEXT_UTF16_LITTLE, TEXT_UTF16_BIG } TextForm;

TextForm encoding_form(const Encoding *encoding);
Encoding encoding_of_utf16(TextForm form);

// One thread at a time may use it. It costs nothing until it has to convert.
typedef struct Codec Codec;

Codec *codec_create(const Encoding *encoding);
void codec_destroy(Codec *codec);

// Appends the text, with U+FFFD for each byte that the encoding lacks. Returns how many bytes at
// the end it left out because they only begin a character.
size_t codec_decode_part(Codec *codec, StrView bytes, Text *out);

// The same for a whole text, where an unfinished character becomes U+FFFD too.
void codec_decode(Codec *codec, StrView bytes, Text *out);

// Appends one whole value: as it is if it is valid UTF-8, and otherwise decoded. Returns whether it
// had to be decoded.
bool codec_read_value(Codec *codec, StrView bytes, Text *out);

// Whether the last byte looks like ASCII but ends a longer character, as it can in Chinese and
// Japanese encodings.
bool codec_ends_with_second_byte(Codec *codec, StrView bytes);

// What a byte from 0x80 up means by itself.
uint32_t codec_character(Codec *codec, uint8_t byte);

// Returns false, having appended a part, if the encoding lacks a character.
bool codec_encode(Codec *codec, StrView text, Text *out);
