// NEON under the names that the shared body uses.
#include <arm_neon.h>

typedef int16x8_t Vector;
#define VECTOR(operation) neon_##operation

#define neon_set1_epi16 vdupq_n_s16
#define neon_add_epi16 vaddq_s16
#define neon_sub_epi16 vsubq_s16
#define neon_min_epi16 vminq_s16
#define neon_max_epi16 vmaxq_s16
#define neon_mullo_epi16 vmulq_s16

static inline Vector neon_add_epi32(Vector a, Vector b) {
    return vreinterpretq_s16_u32(vaddq_u32(vreinterpretq_u32_s16(a), vreinterpretq_u32_s16(b)));
}

// It pairs other lanes than x86 does, which leaves their total the same.
static inline Vector neon_madd_epi16(Vector a, Vector b) {
    return vreinterpretq_s16_s32(vmlal_high_s16(vmull_s16(vget_low_s16(a), vget_low_s16(b)), a, b));
}

#include "vector_kernels.h"

const NnueKernels NNUE_NEON = {"neon", update, play, forward};
