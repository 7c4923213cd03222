// The families of scattered walls.
#include "gen/edits.h"

void draw_random(Grid *grid, const int *values, Rng *rng) {
    add_noise(grid, values[0], rng);
}

// Bisects for the density at which this seed's goal is cut off, then backs away from it.
void draw_cutoff(Grid *grid, const int *values, Rng *rng) {
    const uint64_t rank_per_step = UINT64_MAX / WHOLE;
    uint64_t salt = rng_next(rng);
    int passable = 0;
    for (int blocked = WHOLE; blocked - passable > WHOLE / 500;) {
        int density = (passable + blocked) / 2;
        set_by_rank(grid, salt, (uint64_t)density * rank_per_step, true);
        *(fewest_walls(grid, unbreakable(grid)) <= grid->k ? &passable : &blocked) = density;
        memset(grid->bits, 0, (size_t)grid->rows * grid->stride);
    }
    set_by_rank(grid, salt, (uint64_t)MAX(passable - values[0], 0) * rank_per_step, true);
}

void draw_tight(Grid *grid, const int *values, Rng *rng) {
    set_fewest_walls(grid, grid_useful_k(grid) + values[0], rng);
}

void draw_sealed(Grid *grid, const int *values, Rng *rng) {
    add_noise(grid, values[0], rng);
    seal_goal(grid, unbreakable(grid));
}

// Lone walls never block or shorten anything, yet each one starts every layer anew.
void draw_pillars(Grid *grid, const int *values, Rng *rng) {
    (void)rng;
    for (int64_t r = 1; r < grid->rows; r += values[0])
        for (int64_t c = 1; c < grid->cols; c += values[0])
            grid_set(grid, (int)r, (int)c, true);
}
