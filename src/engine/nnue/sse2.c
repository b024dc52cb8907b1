#include <emmintrin.h>

typedef __m128i Vector;
#define VECTOR(operation) _mm_##operation

#include "vector_kernels.h"

const NnueKernels NNUE_SSE2 = {"sse2", update, play, forward};
