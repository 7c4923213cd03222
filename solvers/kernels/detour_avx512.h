// Compiles the sweeps for AVX-512. Define the operations that depend on the width of a Lane first.
#define lanes_load _mm512_loadu_si512
#define lanes_store _mm512_storeu_si512
#define lanes_or _mm512_or_si512
#define lanes_xor _mm512_xor_si512

static inline Lanes lanes_from_plane(const uint8_t *bytes, int bit) {
    return _mm512_and_si512(_mm512_srli_epi16(lanes_from_bytes(bytes), (uint8_t)bit),
                            lanes_splat(1));
}

static inline Lanes lanes_shift_up(Lanes a, const Lane *first) {
    return _mm512_alignr_epi8(a, _mm512_alignr_epi64(a, lanes_splat(*first), 6), 16 - sizeof(Lane));
}

static inline Lanes lanes_shift_down(Lanes a, const Lane *last) {
    return _mm512_alignr_epi8(_mm512_alignr_epi64(lanes_splat(*last), a, 2), a, sizeof(Lane));
}

#include "solvers/kernels/detour_block.h"
