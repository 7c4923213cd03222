// One level of one side of the wave solver, on the operations of a lanes_*.h.
// A cell's budget becomes the best of its neighbours', less one if it is a wall.
#include "solvers/kernels/kernels.h"
#include "solvers/kernels/wake_level.h"

static size_t wave_level(const Tiles *tiles, WaveSide *side, const WaveSide *other,
                         uint32_t full_budget) {
    const int colour = side->live.colour;
    const uint32_t pitch = tiles->pitch;
    const size_t across = (size_t)pitch * TILE_CELLS;
    const uint32_t *walls = tiles->walls[colour];
    const Lane *sources = side->budgets[!colour];
    Lane *targets = side->budgets[colour];
    const Lane *opposite = other->budgets[colour];
    const uint32_t *other_was_here = other->live.last_level;
    const Lanes full = lanes_splat((Lane)full_budget);
    const Beside beside = beside_for_colour(colour);

    uint32_t *changed = side->live.changed;
    for (const uint32_t *next = side->live.live, *end = next + side->live.count; next < end;
         next++) {
        const uint32_t tile = *next;
        const size_t at = (size_t)tile * TILE_CELLS;
        const Lane *from = sources + at;
        // Tiles run down the column, so the rows above and below are four lanes away.
        Lanes here = lanes_load(from);
        Lanes best =
            lanes_max(lanes_max(lanes_load(from - 4), lanes_load(from + 4)),
                      lanes_max(here, lanes_beside(&beside, here, lanes_load(from - across),
                                                   lanes_load(from + across))));
        Lanes before = lanes_load(targets + at);
        Lanes after = lanes_max(before, lanes_subtract(best, lanes_from_bits(walls[tile])));
        lanes_store(targets + at, after);
        *changed++ = lanes_differing(before, after);

        // The sides meet where a neighbour's budget exceeds what the other side spent on a cell.
        if (other_was_here[tile]) {
            Lanes spent = lanes_subtract(full, lanes_load(opposite + at));
            if (lanes_differing(lanes_max(best, spent), spent))
                return SIDES_MET;
        }
    }
    return wake_level(tiles, &side->live, TILE_EDGES[colour]);
}

static uint32_t count_reached(const void *budgets, uint32_t tile) {
    const Lanes here = lanes_load((const Lane *)budgets + (size_t)tile * TILE_CELLS);
    return (uint32_t)__builtin_popcount(lanes_differing(here, lanes_splat(0)));
}
