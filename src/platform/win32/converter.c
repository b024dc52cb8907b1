// Windows converts between its code pages and UTF-16, so everything passes through that.
#include "../converter.h"

#include "base/memory.h"

#include <windows.h>

enum { PAGE_UTF16_LITTLE = 1200, PAGE_UTF16_BIG = 1201, PAGE_ISO_8859 = 28590 };

struct Converter {
    UINT page;
};

static UINT page_named(StrView name) {
    static const struct {
        const char *name;
        UINT page;
    } NAMES[] = {{"us-ascii", 20127},
                 {"ascii", 20127},
                 {"latin1", 28591},
                 {"latin2", 28592},
                 {"koi8-r", 20866},
                 {"koi8-u", 21866},
                 {"macintosh", 10000},
                 {"gbk", 936},
                 {"gb2312", 936},
                 {"big5", 950},
                 {"shift_jis", 932},
                 {"sjis", 932},
                 {"euc-kr", 949},
                 {"utf-8", CP_UTF8},
                 {"utf8", CP_UTF8},
                 {"utf-16", PAGE_UTF16_LITTLE},
                 {"utf-16le", PAGE_UTF16_LITTLE},
                 {"utf-16be", PAGE_UTF16_BIG}},
      PREFIXES[] = {{"cp", 0}, {"windows-", 0}, {"ibm", 0}, {"iso-8859-", PAGE_ISO_8859}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (str_equals_nocase(name, NAMES[i].name)) {
            return NAMES[i].page;
        }
    }
    for (int i = 0; i < COUNT_OF(PREFIXES); i++) {
        const size_t length = strlen(PREFIXES[i].name);
        int number = 0;
        if (str_equals_nocase(str_prefix(name, length), PREFIXES[i].name) &&
            str_to_int(str_skip(name, length), 1, 65000, &number) &&
            IsValidCodePage(PREFIXES[i].page + (UINT)number)) {
            return PREFIXES[i].page + (UINT)number;
        }
    }
    return 0;
}

Converter *converter_open(const char *name) {
    const UINT page = page_named(str_view(name));
    if (page == 0) {
        return NULL;
    }
    Converter *converter = memory_zeroed(1, sizeof *converter);
    converter->page = page;
    return converter;
}

void converter_close(Converter *converter) {
    free(converter);
}

typedef struct {
    wchar_t *units; // The holder frees them.
    int count;
} WideText;

static bool is_utf16(UINT page) {
    return page == PAGE_UTF16_LITTLE || page == PAGE_UTF16_BIG;
}

static void swap_bytes_if_big(UINT page, WideText text) {
    for (int i = 0; i < text.count && page == PAGE_UTF16_BIG; i++) {
        text.units[i] = __builtin_bswap16(text.units[i]);
    }
}

static WideText widen(UINT page, StrView bytes) {
    WideText wide = {memory_zeroed(bytes.length, sizeof(wchar_t)), (int)bytes.length / 2};
    if (is_utf16(page)) {
        memcpy(wide.units, bytes.data, bytes.length);
        swap_bytes_if_big(page, wide);
    } else {
        wide.count = MultiByteToWideChar(page, 0, bytes.data, (int)bytes.length, wide.units,
                                         (int)bytes.length);
    }
    return wide;
}

static bool narrow(UINT page, WideText wide, Text *out) {
    if (is_utf16(page)) {
        swap_bytes_if_big(page, wide);
        text_append(out, (StrView){(const char *)wide.units, (size_t)wide.count * sizeof(wchar_t)});
        return true;
    }
    BOOL is_lacking = FALSE;
    const bool is_utf8 = page == CP_UTF8;
    char *bytes = memory_zeroed((size_t)wide.count, 4);
    const int length =
        WideCharToMultiByte(page, is_utf8 ? 0 : WC_NO_BEST_FIT_CHARS, wide.units, wide.count, bytes,
                            4 * wide.count, NULL, is_utf8 ? NULL : &is_lacking);
    text_append(out, (StrView){bytes, (size_t)length});
    free(bytes);
    return !is_lacking && (length > 0 || wide.count == 0);
}

static size_t unfinished_bytes(UINT page, StrView bytes) {
    if (is_utf16(page)) {
        const size_t even = bytes.length / 2 * 2;
        const uint8_t high =
            even > 0 ? (uint8_t)bytes.data[even - 1 - (page == PAGE_UTF16_BIG)] : 0;
        return bytes.length - even + (IS_HIGH_SURROGATE(high << 8) ? 2 : 0);
    }
    size_t at = 0;
    while (at < bytes.length) {
        at += IsDBCSLeadByteEx(page, (BYTE)bytes.data[at]) ? 2 : 1;
    }
    return at - bytes.length;
}

size_t converter_decode(Converter *converter, StrView bytes, Text *out) {
    const size_t unfinished = unfinished_bytes(converter->page, bytes);
    const WideText wide = widen(converter->page, (StrView){bytes.data, bytes.length - unfinished});
    // Windows gives the bytes that a code page lacks as control characters.
    for (int i = 0; i < wide.count && !is_utf16(converter->page); i++) {
        if (wide.units[i] >= 0x80 && wide.units[i] < 0xA0) {
            wide.units[i] = 0xFFFD;
        }
    }
    narrow(CP_UTF8, wide, out);
    free(wide.units);
    return unfinished;
}

bool converter_encode(Converter *converter, StrView text, Text *out) {
    const WideText wide = widen(CP_UTF8, text);
    const bool fits = narrow(converter->page, wide, out);
    free(wide.units);
    return fits;
}
