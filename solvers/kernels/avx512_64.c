// The sweeps of `detour` for AVX-512, whose 64 lanes no other kernel of budgets can fill.
#include <immintrin.h>
#include <stdint.h>

typedef uint8_t Lane;
typedef __m512i Lanes;

#define lanes_max _mm512_max_epu8
#define lanes_add _mm512_add_epi8
#define lanes_subtract _mm512_subs_epu8
#define lanes_differing _mm512_cmpneq_epu8_mask
#define lanes_splat(value) _mm512_set1_epi8((char)(value))
#define lanes_from_bytes _mm512_loadu_si512
#include "solvers/kernels/detour_avx512.h"

const DetourKernels DETOUR_AVX512 = DETOUR_KERNELS;
