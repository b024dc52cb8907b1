#include "teacher_weights.h"

#include "base/memory.h"

#include <string.h>

enum { SIGNATURE_BYTES = 8, HASH_BYTES = 4 };

// Stockfish 17.1, then 15.1.
static const TeacherVersion VERSIONS[] = {
    {"\x20\x2F\xF3\x7A\xF2\x20\x10\x1C", 3072, true, 378, 68},
    {"\x20\x2F\xF3\x7A\xF2\x2E\x10\x1C", 1024, false, 361, 75},
};

static bool skip(StrView *rest, size_t size) {
    if (size > rest->length) {
        return false;
    }
    *rest = (StrView){rest->data + size, rest->length - size};
    return true;
}

static bool take(StrView *rest, void *out, size_t size) {
    const char *start = rest->data;
    if (!skip(rest, size)) {
        return false;
    }
    memcpy(out, start, size);
    return true;
}

// Seven bits a byte, lowest first. The top bit says that more follow, and the last bit is the sign.
static bool take_leb128(StrView *rest, int64_t *out) {
    *out = 0;
    uint8_t byte = 0;
    for (int shift = 0; shift < 35 && take(rest, &byte, 1); shift += 7) {
        *out |= (int64_t)(byte & 127) << shift;
        if (byte < 128) {
            *out -= (int64_t)(byte & 64) << (shift + 1);
            return true;
        }
    }
    return false;
}

// `count` little-endian numbers of `size` bytes each.
static bool take_numbers(StrView *rest, bool is_packed, void *out, size_t count, size_t size) {
    static const char MARK[] = "COMPRESSED_LEB128";
    if (!is_packed) {
        return take(rest, out, count * size);
    }
    bool is_whole = str_starts_with(*rest, MARK) && skip(rest, strlen(MARK) + sizeof(uint32_t));
    for (size_t i = 0; i < count && is_whole; i++) {
        int64_t number = 0;
        is_whole = take_leb128(rest, &number);
        memcpy((char *)out + i * size, &number, size);
    }
    return is_whole;
}

static bool take_head(StrView *rest, size_t width, TeacherHead *head) {
    return skip(rest, HASH_BYTES) && take(rest, head->first_bias, sizeof head->first_bias) &&
           take(rest, head->first, TEACHER_FIRST * width) &&
           take(rest, head->second_bias, sizeof head->second_bias) &&
           take(rest, head->second, sizeof head->second) &&
           take(rest, &head->last_bias, sizeof head->last_bias) &&
           take(rest, head->last, sizeof head->last);
}

static bool take_weights(StrView rest, const TeacherVersion *version, TeacherWeights *out) {
    const size_t width = (size_t)version->width;
    const bool is_packed = version->is_packed;
    uint32_t description_length = 0;
    bool is_whole =
        skip(&rest, SIGNATURE_BYTES) && take(&rest, &description_length, sizeof(uint32_t)) &&
        skip(&rest, description_length) && skip(&rest, HASH_BYTES) &&
        take_numbers(&rest, is_packed, out->bias, width, sizeof(int16_t)) &&
        take_numbers(&rest, is_packed, out->rows, TEACHER_INPUTS * width, sizeof(int16_t)) &&
        take_numbers(&rest, is_packed, out->direct, (size_t)TEACHER_INPUTS * TEACHER_PHASES,
                     sizeof(int32_t));
    for (int phase = 0; phase < TEACHER_PHASES && is_whole; phase++) {
        is_whole = take_head(&rest, width, &out->heads[phase]);
    }
    out->version = version;
    return is_whole;
}

bool teacher_weights_find(StrView file, TeacherWeights *out) {
    for (StrView rest = file; rest.length >= SIGNATURE_BYTES; skip(&rest, 1)) {
        for (int i = 0; i < COUNT_OF(VERSIONS); i++) {
            if (memcmp(rest.data, VERSIONS[i].signature, SIGNATURE_BYTES) == 0 &&
                take_weights(rest, &VERSIONS[i], out)) {
                return true;
            }
        }
    }
    return false;
}
