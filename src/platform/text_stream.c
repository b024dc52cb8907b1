#include "platform/text_stream.h"

#include "base/message.h"
#include "byte_stream.h"

enum { BLOCK = 1 << 16, LONGEST_LINE = 1 << 20 };

struct TextStream {
    ByteStream *bytes;
    TextForm chosen_form;
    TextForm form;
    bool knows_form;
    bool is_not_text;
    Codec *utf16;
    Text unfinished; // The start of a UTF-16 character that the last block cut in two.
    // For reading by lines.
    Text block;
    size_t used;
    bool is_at_end;
    char last; // The character before block[used].
};

static TextStream *create(ByteStream *bytes, const Encoding *encoding) {
    if (bytes == NULL) {
        return NULL;
    }
    TextStream *stream = memory_zeroed(1, sizeof *stream);
    stream->bytes = bytes;
    stream->chosen_form = encoding_form(encoding);
    return stream;
}

TextStream *text_stream_open(const char *path, const char *const *suffixes,
                             const Encoding *encoding, Error *error) {
    return create(byte_stream_open(path, suffixes, error), encoding);
}

TextStream *text_stream_from_memory(StrView bytes, const Encoding *encoding) {
    return create(byte_stream_from_memory(bytes), encoding);
}

static void forget_part(TextStream *stream) {
    codec_destroy(stream->utf16);
    text_free(&stream->unfinished);
    text_free(&stream->block);
    *stream = (TextStream){.bytes = stream->bytes,
                           .chosen_form = stream->chosen_form,
                           .is_not_text = stream->is_not_text};
}

void text_stream_close(TextStream *stream) {
    if (stream != NULL) {
        forget_part(stream);
        byte_stream_close(stream->bytes);
        free(stream);
    }
}

bool text_stream_next_part(TextStream *stream) {
    forget_part(stream);
    return byte_stream_next_part(stream->bytes);
}

static void set_form(TextStream *stream, TextForm form) {
    const Encoding encoding = encoding_of_utf16(form);
    stream->form = form;
    stream->knows_form = true;
    stream->utf16 = form != TEXT_BYTES ? codec_create(&encoding) : NULL;
}

static TextForm form_by_mark(StrView start, TextForm otherwise) {
    if (str_starts_with(start, "\xFF\xFE")) {
        return TEXT_UTF16_LITTLE;
    }
    return str_starts_with(start, "\xFE\xFF") ? TEXT_UTF16_BIG : otherwise;
}

// One byte in ten of a picture or a program is a control code. Text has next to none, but may be
// padded with zeros. In UTF-16, every other byte is zero.
static bool looks_like_text(StrView start) {
    enum { SAMPLE = 1024, MOST_CONTROLS = 32 };
    int controls = 0;
    for (size_t i = 0; i < start.length && i < SAMPLE; i++) {
        const uint8_t byte = (uint8_t)start.data[i];
        controls += byte != 0 && byte < ' ' && !char_is_space((char)byte);
    }
    const bool is_wide = start.length >= 2 && (start.data[0] == 0) != (start.data[1] == 0);
    return !is_wide && controls <= MOST_CONTROLS;
}

bool text_stream_read(TextStream *stream, Text *out) {
    char block[BLOCK];
    const StrView bytes = {block, byte_stream_read(stream->bytes, block, sizeof block)};
    if (!stream->knows_form) {
        set_form(stream, form_by_mark(bytes, stream->chosen_form));
        if (stream->form == TEXT_BYTES && !looks_like_text(bytes)) {
            stream->is_not_text = true;
            return false;
        }
    }
    if (stream->form == TEXT_BYTES) {
        text_append(out, bytes);
    } else {
        Text *units = &stream->unfinished;
        text_append(units, bytes);
        const size_t left = codec_decode_part(stream->utf16, text_view(units), out);
        memmove(units->data, units->data + units->length - left, left);
        text_truncate(units, left);
    }
    return bytes.length == sizeof block;
}

void text_stream_skip(TextStream *stream, int64_t offset, TextForm form) {
    byte_stream_skip(stream->bytes, offset);
    set_form(stream, form);
}

// -1 at the end of the part.
static int next_byte(TextStream *stream) {
    while (stream->used == stream->block.length && !stream->is_at_end) {
        const bool is_first = !stream->knows_form;
        text_truncate(&stream->block, 0);
        stream->is_at_end = !text_stream_read(stream, &stream->block);
        stream->used =
            is_first && str_starts_with(text_view(&stream->block), "\xEF\xBB\xBF") ? 3 : 0;
    }
    return stream->used < stream->block.length ? (uint8_t)stream->block.data[stream->used++] : -1;
}

bool text_stream_read_line(TextStream *stream, Text *out) {
    text_truncate(out, 0);
    int byte = next_byte(stream);
    if (byte == '\n' && stream->last == '\r') {
        byte = next_byte(stream);
    }
    for (; byte >= 0 && byte != '\n' && byte != '\r'; byte = next_byte(stream)) {
        if (out->length < LONGEST_LINE) {
            text_add_char(out, (char)byte);
        }
    }
    stream->last = (char)byte;
    return byte >= 0 || out->length > 0;
}

TextStreamState text_stream_state(const TextStream *stream) {
    const ByteStreamState bytes = byte_stream_state(stream->bytes);
    const char *not_text = N_(
        "this is not plain text; if it is UTF-16 without a byte order mark, choose that encoding");
    return (TextStreamState){bytes.is_packed,
                             stream->form,
                             bytes.part_name,
                             bytes.progress,
                             stream->is_not_text ? tr(not_text) : bytes.problem,
                             stream->is_not_text};
}
