#include "platform/encoding.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/unicode.h"
#include "converter.h"

struct Codec {
    Encoding encoding;
    Converter *converter;     // Opened when it is first needed.
    uint32_t characters[128]; // For the bytes from 0x80 up; 0 until asked for.
};

Codec *codec_create(const Encoding *encoding) {
    Codec *codec = memory_zeroed(1, sizeof *codec);
    codec->encoding = *encoding;
    return codec;
}

void codec_destroy(Codec *codec) {
    if (codec != NULL && codec->converter != NULL) {
        converter_close(codec->converter);
    }
    free(codec);
}

// A system that has lost a remembered encoding still has ASCII.
static Converter *converter_of(Codec *codec) {
    if (codec->converter == NULL) {
        codec->converter = converter_open(encoding_name(&codec->encoding));
    }
    if (codec->converter == NULL) {
        codec->converter = converter_open("US-ASCII");
    }
    return codec->converter;
}

size_t codec_decode_part(Codec *codec, StrView bytes, Text *out) {
    return converter_decode(converter_of(codec), bytes, out);
}

void codec_decode(Codec *codec, StrView bytes, Text *out) {
    if (codec_decode_part(codec, bytes, out) > 0) {
        utf8_append(out, UNICODE_REPLACEMENT);
    }
}

bool codec_read_value(Codec *codec, StrView bytes, Text *out) {
    const bool is_utf8 = utf8_is_valid(bytes);
    if (is_utf8) {
        text_append(out, bytes);
    } else {
        codec_decode(codec, bytes, out);
    }
    return !is_utf8;
}

bool codec_ends_with_second_byte(Codec *codec, StrView bytes) {
    Text text = {0};
    const size_t unfinished = codec_decode_part(codec, bytes, &text);
    const bool is_second = unfinished == 0 && text.length > 0 &&
                           text.data[text.length - 1] != bytes.data[bytes.length - 1] &&
                           !str_ends_with_nocase(text_view(&text), "\xEF\xBF\xBD");
    text_free(&text);
    return is_second;
}

uint32_t codec_character(Codec *codec, uint8_t byte) {
    uint32_t *known = &codec->characters[byte & 127];
    if (*known == 0) {
        Text text = {0};
        codec_decode(codec, (StrView){(const char *)&byte, 1}, &text);
        StrView rest = text_view(&text);
        *known = rest.length > 0 ? utf8_next(&rest) : UNICODE_REPLACEMENT;
        text_free(&text);
    }
    return *known;
}

bool codec_encode(Codec *codec, StrView text, Text *out) {
    return converter_encode(converter_of(codec), text, out);
}

Encoding encoding_of_utf16(TextForm form) {
    return form == TEXT_UTF16_BIG ? (Encoding){"UTF-16BE"} : (Encoding){"UTF-16LE"};
}

TextForm encoding_form(const Encoding *encoding) {
    const StrView name = str_view(encoding->name);
    if (!str_contains_nocase(name, str_view("UTF-16")) &&
        !str_contains_nocase(name, str_view("UTF16"))) {
        return TEXT_BYTES;
    }
    return str_ends_with_nocase(name, "BE") ? TEXT_UTF16_BIG : TEXT_UTF16_LITTLE;
}

bool encoding_from_name(const char *name, Encoding *out, Error *error) {
    static const char PLAIN[] = "[Event \"+\"]\n1. e4 {a}";
    Encoding encoding = {""};
    str_copy(encoding.name, sizeof encoding.name, str_trim(str_view(name)));
    // After a slash iconv takes options, such as one to drop characters.
    const bool is_a_name = encoding.name[0] != '\0' && strchr(encoding.name, '/') == NULL;
    Converter *converter = is_a_name ? converter_open(encoding.name) : NULL;
    if (name != NULL && converter == NULL) {
        return error_say(
            error, "There is no encoding \"{encoding}\". Try one such as cp1250, cp1251 or gbk.",
            part_text("encoding", encoding.name));
    }
    bool fits = true;
    if (converter != NULL) {
        Text bytes = {0};
        converter_encode(converter, str_view(PLAIN), &bytes);
        fits = str_equals(text_view(&bytes), PLAIN) || encoding_form(&encoding) != TEXT_BYTES;
        text_free(&bytes);
        converter_close(converter);
    }
    if (fits) {
        *out = encoding;
    }
    return fits || error_say(error, "Luft cannot read files in {encoding}.",
                             part_text("encoding", encoding.name));
}
