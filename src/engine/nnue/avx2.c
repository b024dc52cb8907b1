#include <immintrin.h>

typedef __m256i Vector;
#define VECTOR(operation) _mm256_##operation

#include "vector_kernels.h"

const NnueKernels NNUE_AVX2 = {"avx2", update, play, forward};
