// Lists the tiles next to a level's changes, with the `append_touched` of an edges_*.h. It is apart
// from the update because, joined to it, the chain of dependent steps grows too long for the CPU to
// overlap one tile with the next. It has no branch on the data: those mispredict even in corridors.
#ifndef SOLVERS_KERNELS_WAKE_LEVEL_H
#define SOLVERS_KERNELS_WAKE_LEVEL_H

#include "solvers/support/tiles.h"

// Appends those of the tiles that are not yet live in the next level, nor in the ring.
static inline uint32_t *append_sleeping(uint32_t *end, const uint32_t *tiles, uint32_t *tiles_end,
                                        uint32_t *last_level, uint32_t next_level) {
    // A read of `last_level` waits until the places of all earlier writes are known, and that of
    // each append depends on the read before. Reading a group first makes it one wait for all.
    enum { GROUP = 4 };
    memset(tiles_end, 0, GROUP * sizeof *tiles_end); // tile 0 is in the ring
    for (; tiles < tiles_end; tiles += GROUP) {
        uint32_t group[GROUP], last[GROUP];
#pragma GCC unroll 4
        for (int i = 0; i < GROUP; i++) {
            group[i] = tiles[i];
            last[i] = last_level[group[i]];
            last_level[group[i]] = MAX(last[i], next_level);
        }
#pragma GCC unroll 4
        for (int i = 0; i < GROUP; i++) {
            *end = group[i];
            end += last[i] < next_level;
        }
    }
    return end;
}

// Returns how many it put in `woken`.
static inline size_t wake_level(const Tiles *tiles, const LiveTiles *shared, TileEdges edges) {
    const LiveTiles live = *shared; // a copy, which no store to a list can change
    const uint32_t pitch = tiles->pitch;
    const uint32_t *members = tiles->members;
    const uint32_t next_level = live.level + 1;
    // The tiles that changed have no repeats, so only their neighbours need sifting.
    for (size_t i = 0; i < live.count; i++)
        live.last_level[live.live[i]] = live.level + (live.changed[i] != 0);
    uint32_t *kept = live.woken;
    uint32_t *const neighbours = live.woken + live.count + WAKE_BATCH;
    uint32_t *end = neighbours;
    memset(live.changed + live.count, 0, WAKE_BATCH * sizeof *live.changed);
    for (size_t i = 0; i < live.count; i += WAKE_BATCH) {
        const Batch batch = batch_load(live.live + i, live.changed + i, members);
        kept = append_touched(kept, &batch, UINT32_MAX, 0);
        end = append_touched(end, &batch, edges.top, -1U);
        end = append_touched(end, &batch, edges.bottom, 1);
        end = append_touched(end, &batch, edges.left, -pitch);
        end = append_touched(end, &batch, edges.right, pitch);
    }
    return (size_t)(append_sleeping(kept, neighbours, end, live.last_level, next_level) -
                    live.woken);
}

#endif
