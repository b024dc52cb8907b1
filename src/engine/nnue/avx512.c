#include <immintrin.h>

typedef __m512i Vector;
#define VECTOR(operation) _mm512_##operation

#include "vector_kernels.h"

const NnueKernels NNUE_AVX512 = {"avx512", update, play, forward};
