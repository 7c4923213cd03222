// Lists the tiles next to a level's changes. It is a loop of its own because, joined to the update,
// the chain of dependent steps grows too long for the CPU to overlap one tile with the next.
#ifndef SOLVERS_KERNELS_WAKE_LEVEL_H
#define SOLVERS_KERNELS_WAKE_LEVEL_H

#include "solvers/kernels/kernels.h"

// Returns how many it put in `woken`. Branches here are mispredicted even in corridors, so all
// neighbours of changes come from a table, and then the repeats and the ring are dropped.
static inline size_t wake_level(const Tiles *tiles, const LiveTiles *shared,
                                const uint32_t edges[WAKE_SLOTS]) {
    const LiveTiles live = *shared; // a copy, which no store to a list can change
    const WakeTable *wake = tiles->wake;
    typedef uint32_t Slots __attribute__((vector_size(4 * WAKE_SLOTS), aligned(4)));
    uint32_t *end = live.woken;
    for (size_t i = 0; i < live.count; i++) {
        unsigned subset = edges_touched(live.changed[i], edges);
        *(Slots *)end = *(const Slots *)wake->offsets[subset] + live.live[i];
        end += wake->counts[subset];
    }
    const uint32_t next_level = live.level + 1;
    size_t count = 0;
    for (const uint32_t *woken = live.woken; woken < end; woken++) {
        uint32_t tile = *woken;
        uint32_t last = live.last_level[tile];
        live.last_level[tile] = MAX(last, next_level);
        live.woken[count] = tile;
        count += last < next_level;
    }
    return count;
}

#endif
