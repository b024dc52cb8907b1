// Files embedded at build time; assets/meson.build lists them.
#pragma once
#include "base/str.h"

// Declares `StrView asset_NAME(void)`. The bytes are aligned to 64.
#define DECLARE_ASSET(name)                                                                        \
    extern const char luft_asset_##name[];                                                         \
    extern const uint32_t luft_asset_##name##_size;                                                \
    static inline StrView asset_##name(void) {                                                     \
        return (StrView){luft_asset_##name, luft_asset_##name##_size};                             \
    }                                                                                              \
    extern const char luft_asset_##name[]
