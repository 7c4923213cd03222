#include "solvers/support/pace.h"

// Rounds are counted for each 1000 diagonals of the grid.
enum {
    // Its pace says little at first, and among random walls for longer.
    CELLS_PER_UNJUDGED_STEP = 32,
    CELLS_PER_UNJUDGED_RANDOM_STEP = 8,
    // It is then on probation, up to this many steps.
    CELLS_PER_PROBATION_STEP = 2,
    // Long walls flatter it, as the first K that it breaks carry it far.
    PROBATION_ROUNDS_LEFT = 11,
    // Among random walls it may take more rounds for each layer, as `wave` costs more too.
    PROBATION_RANDOM_ROUNDS = 42,
    PROBATION_RANDOM_ROUNDS_PER_LAYER = 3,
    MOST_LAYERS = 13,
    MOST_ROUNDS_LEFT = 50,
    // It may get no further for this many rounds, or for as many as it took to get so far.
    LEAST_IDLE_ROUNDS = 32,
    // A vector step that improves half a cell costs what `wave` pays for the same.
    STEPS_PER_IMPROVED_CELL = 2,
    CELLS_PER_GRACE_STEP = 16,
    // After so many, a few prices would have been cheaper.
    MOST_STEPS_PER_CELL = 6,
};

// Whether the goal is few enough rounds away, at the pace so far.
static bool gains_ground(const Search *search, Texture texture, const Detour *detour) {
    const uint64_t cells = (uint64_t)grid_cells(search->grid);
    const bool is_random = texture_is_random(texture);
    if (detour->steps * (is_random ? CELLS_PER_UNJUDGED_RANDOM_STEP : CELLS_PER_UNJUDGED_STEP) <
        cells)
        return true;
    if (detour->round - detour->furthest_round > MAX(LEAST_IDLE_ROUNDS, detour->furthest_round))
        return false;
    const int64_t diagonals = straight_route_cells(search->grid);
    const int64_t gained =
        detour->sides[0].furthest_diagonal + detour->sides[1].furthest_diagonal + BLOCK_STEPS;
    const int64_t rounds_left =
        1000 * detour->round * MAX(diagonals - gained, BLOCK_STEPS) / gained / diagonals;
    if (detour->steps * CELLS_PER_PROBATION_STEP > cells)
        return rounds_left <= MOST_ROUNDS_LEFT;
    if (!is_random)
        return rounds_left <= PROBATION_ROUNDS_LEFT;
    const int64_t layers = MIN(search->k + 1, MOST_LAYERS);
    return 1000 * detour->round / gained <=
           PROBATION_RANDOM_ROUNDS + PROBATION_RANDOM_ROUNDS_PER_LAYER * layers;
}

Pace pace_start(const Grid *grid) {
    return (Pace){.credit = grid_cells(grid) / CELLS_PER_GRACE_STEP};
}

// Rounds must gain ground, and improve enough cells to pay for their steps. Savings are capped at
// half the steps so far, so a good start cannot excuse a long bad stretch.
bool pace_is_good(Pace *pace, const Search *search, Texture texture, const Detour *detour) {
    const int64_t cells = grid_cells(search->grid);
    const int64_t steps = (int64_t)detour->steps;
    if (detour->round > 1)
        pace->credit += STEPS_PER_IMPROVED_CELL * (int64_t)(detour->improved - pace->improved) -
                        (int64_t)(detour->steps - pace->steps);
    *pace = (Pace){MIN(pace->credit, cells / CELLS_PER_GRACE_STEP + steps / 2), detour->steps,
                   detour->improved};
    return pace->credit >= 0 && steps < MOST_STEPS_PER_CELL * cells &&
           gains_ground(search, texture, detour);
}
