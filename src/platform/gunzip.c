#include "gunzip.h"

#include "base/memory.h"

#include <zlib.h>

enum { GZIP_WRAPPER = 16 };

struct Gunzip {
    size_t (*read)(void *context, char *out, size_t size);
    void *context;
    z_stream stream;
    int status; // zlib's last answer.
    char block[1 << 16];
};

Gunzip *gunzip_create(size_t (*read)(void *context, char *out, size_t size), void *context) {
    Gunzip *gunzip = memory_zeroed(1, sizeof *gunzip);
    gunzip->read = read;
    gunzip->context = context;
    gunzip->status = inflateInit2(&gunzip->stream, MAX_WBITS + GZIP_WRAPPER);
    return gunzip;
}

void gunzip_destroy(Gunzip *gunzip) {
    if (gunzip != NULL) {
        inflateEnd(&gunzip->stream);
        free(gunzip);
    }
}

size_t gunzip_read(Gunzip *gunzip, char *out, size_t size) {
    z_stream *stream = &gunzip->stream;
    stream->next_out = (Bytef *)out;
    stream->avail_out = (uInt)size;
    while (stream->avail_out > 0 && !gunzip_has_failed(gunzip)) {
        if (stream->avail_in == 0) {
            stream->next_in = (Bytef *)gunzip->block;
            stream->avail_in =
                (uInt)gunzip->read(gunzip->context, gunzip->block, sizeof gunzip->block);
        }
        if (gunzip->status == Z_STREAM_END) {
            if (stream->avail_in == 0) {
                break;
            }
            // Zeros are padding. Anything else has to be another packed file.
            if (stream->next_in[0] == 0) {
                stream->next_in++;
                stream->avail_in--;
                continue;
            }
            inflateReset(stream);
        }
        gunzip->status = inflate(stream, Z_NO_FLUSH);
    }
    return size - stream->avail_out;
}

bool gunzip_has_failed(const Gunzip *gunzip) {
    return gunzip->status != Z_OK && gunzip->status != Z_STREAM_END;
}
