// The operations of fuel_portable.h in one AVX-512 register.
#include "solvers/kernels/fuel.h"

#include <immintrin.h>

typedef __m512i Fuel;

#define TILES_AT_ONCE 4

#define fuel_splat _mm512_set1_epi32
#define fuel_max _mm512_max_epi32
#define fuel_add _mm512_add_epi32
#define fuel_subtract _mm512_sub_epi32
#define fuel_or _mm512_or_si512
#define fuel_xor _mm512_xor_si512
#define fuel_from_left(a) _mm512_bslli_epi128(a, 4)
#define fuel_from_right(a) _mm512_bsrli_epi128(a, 4)
#define fuel_from_above(a) _mm512_maskz_shuffle_i32x4(0xFFF0, a, a, _MM_SHUFFLE(1, 0, 2, 0))
#define fuel_from_below(a) _mm512_maskz_shuffle_i32x4(0x0FFF, a, a, _MM_SHUFFLE(0, 1, 3, 2))
#define fuel_left_edge(a) _mm512_bslli_epi128(a, 12)
#define fuel_right_edge(a) _mm512_bsrli_epi128(a, 12)
#define fuel_top_edge(a) _mm512_maskz_shuffle_i32x4(0xF000, a, a, 0x00)
#define fuel_bottom_edge(a) _mm512_maskz_shuffle_i32x4(0x000F, a, a, 0xFF)

static inline Fuel fuel_load(const FuelTile *tile, int vector) {
    return _mm512_load_si512(tile->cells + vector * FUEL_LANES);
}

static inline void fuel_store(FuelTile *tile, int vector, Fuel a) {
    _mm512_store_si512(tile->cells + vector * FUEL_LANES, a);
}

static inline bool fuel_any(Fuel a) {
    return _mm512_test_epi32_mask(a, a) != 0;
}

static inline Fuel fuel_if_above(Fuel a, Fuel b) {
    return _mm512_maskz_mov_epi32(_mm512_cmpgt_epi32_mask(a, b), a);
}

static inline Fuel fuel_select(uint16_t lanes, Fuel chosen, Fuel other) {
    return _mm512_mask_mov_epi32(other, lanes, chosen);
}

static inline void fuel_greatest(const Fuel a[DIRECTIONS], int32_t greatest[DIRECTIONS]) {
    const Fuel ab = fuel_max(_mm512_unpacklo_epi32(a[0], a[1]), _mm512_unpackhi_epi32(a[0], a[1]));
    const Fuel cd = fuel_max(_mm512_unpacklo_epi32(a[2], a[3]), _mm512_unpackhi_epi32(a[2], a[3]));
    const Fuel rows = fuel_max(_mm512_unpacklo_epi64(ab, cd), _mm512_unpackhi_epi64(ab, cd));
    const __m256i two =
        _mm256_max_epi32(_mm512_castsi512_si256(rows), _mm512_extracti64x4_epi64(rows, 1));
    _mm_storeu_si128((__m128i *)(void *)greatest,
                     _mm_max_epi32(_mm256_castsi256_si128(two), _mm256_extracti128_si256(two, 1)));
}
