// The sweeps of `detour` for AVX-512 and budgets of 16 bits.
#include <immintrin.h>
#include <stdint.h>

typedef uint16_t Lane;
typedef __m512i Lanes;

#define lanes_max _mm512_max_epu16
#define lanes_add _mm512_add_epi16
#define lanes_subtract _mm512_subs_epu16
#define lanes_differing _mm512_cmpneq_epu16_mask
#define lanes_splat(value) _mm512_set1_epi16((short)(value))
#define lanes_from_bytes(bytes) _mm512_cvtepu8_epi16(_mm256_loadu_si256((const void *)(bytes)))
#include "solvers/kernels/detour_avx512.h"

const DetourKernels DETOUR_AVX512_16 = DETOUR_KERNELS;
