// Picks from a batch of tiles those whose changes touch an edge, in plain C.
#include "solvers/support/tiles.h"

typedef struct {
    const uint32_t *tiles, *changed;
} Batch;

static inline Batch batch_load(const uint32_t *tiles, const uint32_t *changed,
                               const uint32_t *members) {
    (void)members;
    return (Batch){tiles, changed};
}

// Appends `offset` plus each tile that changed a cell of `edge`. It may write a whole batch.
static inline uint32_t *append_touched(uint32_t *end, const Batch *batch, uint32_t edge,
                                       uint32_t offset) {
    for (int i = 0; i < WAKE_BATCH; i++) {
        const bool is_touched = batch->changed[i] & edge;
        *end = batch->tiles[i] + offset;
        end += is_touched;
    }
    return end;
}
