#include "../converter.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <errno.h>
#include <iconv.h>

struct Converter {
    iconv_t decoder;
    iconv_t encoder;
    size_t unit; // The bytes of an ASCII character.
};

// Converts as much of `rest` as it can. Returns 0 at its end, or else EILSEQ or EINVAL.
static int convert(iconv_t how, StrView *rest, Text *out) {
    char block[4096];
    int status = E2BIG;
    for (bool is_flushed = false; !is_flushed;) {
        char *from = (char *)rest->data;
        char *to = block;
        size_t room = sizeof block;
        // Some encodings hold a letter back, in case an accent follows.
        is_flushed = status != E2BIG;
        if (is_flushed) {
            iconv(how, NULL, NULL, &to, &room);
        } else {
            status = iconv(how, &from, &rest->length, &to, &room) == (size_t)-1 ? errno : 0;
            rest->data = from;
        }
        text_append(out, (StrView){block, sizeof block - room});
    }
    return status;
}

Converter *converter_open(const char *name) {
    iconv_t decoder = iconv_open("UTF-8", name);
    iconv_t encoder = iconv_open(name, "UTF-8");
    if ((intptr_t)decoder == -1 || (intptr_t)encoder == -1) {
        if ((intptr_t)decoder != -1) {
            iconv_close(decoder);
        }
        if ((intptr_t)encoder != -1) {
            iconv_close(encoder);
        }
        return NULL;
    }
    Converter *converter = memory_zeroed(1, sizeof *converter);
    Text letter = {0};
    convert(encoder, &(StrView){"a", 1}, &letter);
    *converter = (Converter){decoder, encoder, letter.length > 0 ? letter.length : 1};
    text_free(&letter);
    return converter;
}

void converter_close(Converter *converter) {
    iconv_close(converter->decoder);
    iconv_close(converter->encoder);
    free(converter);
}

size_t converter_decode(Converter *converter, StrView bytes, Text *out) {
    while (convert(converter->decoder, &bytes, out) == EILSEQ) {
        utf8_append(out, UNICODE_REPLACEMENT);
        bytes = str_skip(bytes, converter->unit);
    }
    return bytes.length;
}

bool converter_encode(Converter *converter, StrView text, Text *out) {
    return convert(converter->encoder, &text, out) == 0;
}
