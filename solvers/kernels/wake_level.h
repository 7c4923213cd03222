// Lists the tiles next to a level's changes. It is a loop of its own because, joined to the update,
// the chain of dependent steps grows too long for the CPU to overlap one tile with the next.
#ifndef SOLVERS_KERNELS_WAKE_LEVEL_H
#define SOLVERS_KERNELS_WAKE_LEVEL_H

#include "solvers/kernels/kernels.h"

static inline const uint32_t *wake_level(const Tiles *tiles, const LiveTiles *live) {
    const LiveTiles local = *live;
    const WakeTable *wake = tiles->wake;
    uint32_t *end = local.woken;
    for (size_t i = 0; i < local.count; i++)
        end = tiles_wake(wake, end, local.live[i], edges_touched(local.changed[i], local.colour));
    return end;
}

#endif
