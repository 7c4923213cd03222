// Spreads fuel as fuel_spread.h does, but keeps apart the ways whose walls leave a different
// remainder. Each has its own copy of the grid, and a visit settles all copies of a tile.
//
// Invariant: that of fuel_spread.h, where a wall's neighbours are those in the next copy.
#include "solvers/kernels/fuel_spread.h"

// A wall offers what has reached it in the copy before.
TILE_STEP Fuel residue_offer(const Spread *spread, uint32_t tile, int v, const FuelTile *own,
                             const FuelTile *before) {
    return fuel_subtract(on_walls(spread, tile, v, fuel_load(before, v), fuel_load(own, v)),
                         fuel_burnt(spread, tile, v));
}

TILE_STEP Offers residue_offers(const Spread *spread, uint32_t tile, const FuelTile *own,
                                const FuelTile *before) {
    Offers offers;
    FOR_UNROLLED (v, FUEL_VECTORS)
        offers.vectors[v] = residue_offer(spread, tile, v, own, before);
    return offers;
}

TILE_STEP void visit_residues(Spread *spread, uint32_t tile) {
    const size_t pitch = spread->queue.tiles;
    const size_t end = (size_t)spread->residues * pitch;
    FuelTile *const first = spread->fuel;
    FuelTile *const copies = first + tile;
    note_visit(spread, tile);
    for (size_t own = pitch; own < end; own += pitch)
        prefetch_beside(spread, first + own, tile);
    Fuel changes;
    do {
        changes = fuel_splat(0);
        for (size_t own = 0, before = end - pitch; own < end; before = own, own += pitch) {
            Offers offers = residue_offers(spread, tile, copies + own, copies + before);
            FOR_UNROLLED (i, FUEL_VECTORS) {
                const int v = BY_COLOUR[i];
                const Fuel old = fuel_load(copies + own, v);
                const Fuel best = best_offer(old, &offers, v);
                changes = fuel_or(changes, fuel_xor(best, old));
                fuel_store(copies + own, v, best);
                offers.vectors[v] = residue_offer(spread, tile, v, copies + own, copies + before);
            }
        }
    } while (fuel_any(changes));
    for (size_t own = 0, before = end - pitch; own < end; before = own, own += pitch) {
        const Offers offers = residue_offers(spread, tile, copies + own, copies + before);
        spread->fuel = first + own;
        pass_on(spread, tile, &offers);
    }
    spread->fuel = first;
}

static bool spread_residues(Spread *shared, uint64_t limit) {
    Spread spread = *shared; // a copy, which no store to a tile can change
    size_t count = 1;
    while (spread.half_visits < limit && (count = spread_next_batch(&spread))) {
        spread.half_visits += 2 * count * (size_t)spread.residues + 1;
        for (size_t i = 0; i < count; i++)
            visit_residues(&spread, spread.batch[i]);
    }
    *shared = spread;
    return count == 0;
}
