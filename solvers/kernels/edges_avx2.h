// The operations of edges_portable.h, with a batch in AVX2 registers.
#include "solvers/support/tiles.h"

#include <immintrin.h>

typedef struct {
    __m256i tiles, changed;
    const uint32_t *members;
} Batch;

static inline Batch batch_load(const uint32_t *tiles, const uint32_t *changed,
                               const uint32_t *members) {
    return (Batch){_mm256_loadu_si256((const __m256i *)(const void *)tiles),
                   _mm256_loadu_si256((const __m256i *)(const void *)changed), members};
}

static inline uint32_t *append_touched(uint32_t *end, const Batch *batch, uint32_t edge,
                                       uint32_t offset) {
    const __m256i on_edge = _mm256_and_si256(batch->changed, _mm256_set1_epi32((int)edge));
    const __m256i untouched = _mm256_cmpeq_epi32(on_edge, _mm256_setzero_si256());
    const unsigned subset = 0xFF ^ (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(untouched));
    const __m256i order = _mm256_srlv_epi32(_mm256_set1_epi32((int)batch->members[subset]),
                                            _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
    const __m256i tiles = _mm256_add_epi32(batch->tiles, _mm256_set1_epi32((int)offset));
    _mm256_storeu_si256((__m256i *)(void *)end, _mm256_permutevar8x32_epi32(tiles, order));
    return end + __builtin_popcount(subset);
}
