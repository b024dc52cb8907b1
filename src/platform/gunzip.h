// Unpacks gz with zlib, because libarchive does not test the checksum.
#pragma once
#include <stdbool.h>
#include <stddef.h>

typedef struct Gunzip Gunzip;

// `read` gives the packed bytes, and 0 at their end.
Gunzip *gunzip_create(size_t (*read)(void *context, char *out, size_t size), void *context);
void gunzip_destroy(Gunzip *gunzip);

// Returns 0 at the end, or at a fault.
size_t gunzip_read(Gunzip *gunzip, char *out, size_t size);
bool gunzip_has_failed(const Gunzip *gunzip);
