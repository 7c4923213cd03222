// The operations of fuel_portable.h in two AVX2 registers.
#include "solvers/kernels/fuel.h"

#include <immintrin.h>

typedef struct {
    __m256i even, odd; // rows
} Fuel;

#define TILES_AT_ONCE 1

#define FUEL_ON_BOTH(name, operation)                                                              \
    static inline Fuel name(Fuel a, Fuel b) {                                                      \
        return (Fuel){operation(a.even, b.even), operation(a.odd, b.odd)};                         \
    }
#define FUEL_SHIFT(name, operation, bytes)                                                         \
    static inline Fuel name(Fuel a) {                                                              \
        return (Fuel){operation(a.even, bytes), operation(a.odd, bytes)};                          \
    }

static inline __m256i half_if_above(__m256i a, __m256i b) {
    return _mm256_and_si256(a, _mm256_cmpgt_epi32(a, b));
}

FUEL_ON_BOTH(fuel_max, _mm256_max_epi32)
FUEL_ON_BOTH(fuel_add, _mm256_add_epi32)
FUEL_ON_BOTH(fuel_subtract, _mm256_sub_epi32)
FUEL_ON_BOTH(fuel_or, _mm256_or_si256)
FUEL_ON_BOTH(fuel_xor, _mm256_xor_si256)
FUEL_ON_BOTH(fuel_if_above, half_if_above)
FUEL_SHIFT(fuel_from_left, _mm256_slli_si256, 4)
FUEL_SHIFT(fuel_from_right, _mm256_srli_si256, 4)
FUEL_SHIFT(fuel_left_edge, _mm256_slli_si256, 12)
FUEL_SHIFT(fuel_right_edge, _mm256_srli_si256, 12)

static inline Fuel fuel_from_above(Fuel a) {
    return (Fuel){_mm256_permute2x128_si256(a.odd, a.odd, 0x08), a.even};
}

static inline Fuel fuel_from_below(Fuel a) {
    return (Fuel){a.odd, _mm256_permute2x128_si256(a.even, a.even, 0x81)};
}

static inline Fuel fuel_top_edge(Fuel a) {
    return (Fuel){_mm256_setzero_si256(), _mm256_permute2x128_si256(a.even, a.even, 0x08)};
}

static inline Fuel fuel_bottom_edge(Fuel a) {
    return (Fuel){_mm256_permute2x128_si256(a.odd, a.odd, 0x81), _mm256_setzero_si256()};
}

static inline Fuel fuel_splat(int32_t value) {
    return (Fuel){_mm256_set1_epi32(value), _mm256_set1_epi32(value)};
}

static inline Fuel fuel_load(const FuelTile *tile, int vector) {
    const __m256i *halves = (const __m256i *)(const void *)(tile->cells + vector * FUEL_LANES);
    return (Fuel){halves[0], halves[1]};
}

static inline void fuel_store(FuelTile *tile, int vector, Fuel a) {
    __m256i *halves = (__m256i *)(void *)(tile->cells + vector * FUEL_LANES);
    halves[0] = a.even;
    halves[1] = a.odd;
}

static inline bool fuel_any(Fuel a) {
    const __m256i either = _mm256_or_si256(a.even, a.odd);
    return !_mm256_testz_si256(either, either);
}

// By the bits from `first` on.
static inline __m256i half_select(__m256i bits, int first, __m256i chosen, __m256i other) {
    const __m256i to_top =
        _mm256_sub_epi32(_mm256_set1_epi32(31 - first), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    return _mm256_castps_si256(
        _mm256_blendv_ps(_mm256_castsi256_ps(other), _mm256_castsi256_ps(chosen),
                         _mm256_castsi256_ps(_mm256_sllv_epi32(bits, to_top))));
}

static inline Fuel fuel_select(uint16_t lanes, Fuel chosen, Fuel other) {
    const __m256i bits = _mm256_set1_epi16((int16_t)lanes);
    return (Fuel){half_select(bits, 0, chosen.even, other.even),
                  half_select(bits, FUEL_LANES / 2, chosen.odd, other.odd)};
}

static inline __m256i fold_pair(Fuel a, Fuel b) {
    const __m256i of_a = _mm256_max_epi32(a.even, a.odd);
    const __m256i of_b = _mm256_max_epi32(b.even, b.odd);
    return _mm256_max_epi32(_mm256_unpacklo_epi32(of_a, of_b), _mm256_unpackhi_epi32(of_a, of_b));
}

static inline void fuel_greatest(const Fuel a[DIRECTIONS], int32_t greatest[DIRECTIONS]) {
    const __m256i ab = fold_pair(a[0], a[1]);
    const __m256i cd = fold_pair(a[2], a[3]);
    const __m256i two =
        _mm256_max_epi32(_mm256_unpacklo_epi64(ab, cd), _mm256_unpackhi_epi64(ab, cd));
    _mm_storeu_si128((__m128i *)(void *)greatest,
                     _mm_max_epi32(_mm256_castsi256_si128(two), _mm256_extracti128_si256(two, 1)));
}
