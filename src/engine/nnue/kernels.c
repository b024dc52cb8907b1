#include "kernels.h"

#include "platform/system.h"

const NnueKernels *nnue_kernels_at(int index) {
#if defined(__x86_64__)
    if (index == 1) {
        return &NNUE_SSE2;
    }
    if (index == 2 && system_has_avx2()) {
        return &NNUE_AVX2;
    }
    if (index == 3 && system_has_avx512()) {
        return &NNUE_AVX512;
    }
#elif defined(__aarch64__)
    if (index == 1) {
        return &NNUE_NEON;
    }
#endif
    return index == 0 ? &NNUE_SCALAR : NULL;
}

const NnueKernels *nnue_kernels_best(void) {
    int index = 0;
    while (nnue_kernels_at(index + 1) != NULL) {
        index++;
    }
    return nnue_kernels_at(index);
}
