// Detour rounds. A route with r moves up or left has N + M - 1 + 2r cells, so instead of one level
// per step, run one round per such move. A cell holds its budget: 1 + the walls left, or 0.
//
// Invariant: after round r, each cell holds the best budget of any route with at most r moves up
// or left. A round sweeps the anti-diagonals in order and in place (kernels/detour_block.h), so it
// sees this round's budgets above and to the left, and the last round's below and to the right.
// It sweeps only the blocks of 32x32 cells that lie next to a change.
#include "solvers/support/detour.h"

static inline void block_set_add_if(BlockSet *set, size_t block, bool condition) {
    set->bits[block / 64] |= (uint64_t)condition << block % 64;
    set->summary[block / 4096] |= (uint64_t)condition << block / 64 % 64;
}

// Removes the first member that summary word `group` covers, which must have one.
static inline size_t block_set_take(BlockSet *set, size_t group) {
    size_t word = group * 64 + (size_t)__builtin_ctzll(set->summary[group]);
    size_t block = word * 64 + (size_t)__builtin_ctzll(set->bits[word]);
    set->bits[word] &= set->bits[word] - 1;
    set->summary[group] &= ~((uint64_t)(set->bits[word] == 0) << word % 64);
    return block;
}

void detour_start(Search *search, Detour *detour) {
    const Grid *grid = search->grid;
    Workspace *memory = &search->memory;
    *detour = (Detour){.kernels = kernels_for_budget(search->kernels, search->k),
                       .strips = strip_count(grid),
                       .blocks = strip_blocks(grid)};
    detour->pitch = (size_t)detour->blocks + 1;
    size_t all_blocks = ((size_t)detour->strips + 2) * detour->pitch;
    detour->budgets = workspace_take(memory, all_blocks * BLOCK_CELLS, detour->kernels->lane_bytes);
    detour->walls = workspace_take(memory, all_blocks, BLOCK_WALL_BYTES);
    detour->summary_words = all_blocks / 4096 + 1;
    BlockSet *sets[] = {&detour->dirty, &detour->dirty_next};
    for (int i = 0; i < 2; i++) {
        sets[i]->bits = workspace_take(memory, all_blocks / 64 + 1, sizeof(uint64_t));
        sets[i]->summary = workspace_take(memory, detour->summary_words, sizeof(uint64_t));
    }
    size_t lane = (size_t)(grid->rows - 1) % STRIP_ROWS;
    detour->goal_lane = (size_t)detour->strips * detour->pitch * BLOCK_CELLS +
                        ((size_t)grid->cols - 1 + lane) * STRIP_ROWS + lane;
    budget_set(detour->kernels, detour->budgets, detour->pitch * BLOCK_CELLS,
               (uint32_t)search->k + 1);
    block_set_add_if(&detour->dirty, detour->pitch, true);
}

// Blocks later in the sweep see a change in this round, the others in the next.
static inline void wake_neighbours(Detour *detour, size_t block, BlockChange change) {
    size_t above = block - detour->pitch;
    size_t below = block + detour->pitch;
    block_set_add_if(&detour->dirty, block + 1, change.last_step != 0);
    block_set_add_if(&detour->dirty, below - 1, change.any_step >> 31);
    block_set_add_if(&detour->dirty, below, change.last_step >> 31);
    block_set_add_if(&detour->dirty_next, block, true);
    block_set_add_if(&detour->dirty_next, block - 1, change.first_step != 0);
    block_set_add_if(&detour->dirty_next, above + 1, change.any_step & 1);
    block_set_add_if(&detour->dirty_next, above, change.first_step & 1);
}

// Returns whether anything changed.
static bool sweep_block(Search *search, Detour *detour, size_t block) {
    int strip = (int)(block / detour->pitch) - 1;
    int along = (int)(block % detour->pitch);
    if (strip < 0 || strip == detour->strips || along == detour->blocks)
        return false;
    if (strip == detour->strips_with_walls) {
        strip_walls(search->grid, strip, 0, detour->blocks,
                    detour->walls + (block - (size_t)along) * BLOCK_WALL_BYTES);
        detour->strips_with_walls++;
    }
    if (search->heat)
        strip_heat(search, strip, along);
    BlockChange change = detour->kernels->detour_block(
        detour->budgets + block * BLOCK_CELLS * detour->kernels->lane_bytes,
        detour->walls + block * BLOCK_WALL_BYTES, detour->pitch * BLOCK_STEPS);
    search->work += BLOCK_STEPS;
    int64_t diagonal = (int64_t)strip * STRIP_ROWS + (int64_t)along * BLOCK_STEPS;
    if (diagonal > detour->furthest_diagonal) {
        detour->furthest_diagonal = diagonal;
        detour->furthest_round = detour->round;
    }
    detour->steps += BLOCK_STEPS;
    detour->improved += change.cells;
    if (change.any_step)
        wake_neighbours(detour, block, change);
    return change.any_step != 0;
}

int64_t detour_round(Search *search, Detour *detour) {
    bool changed = false;
    for (size_t group = 0; group < detour->summary_words; group++)
        while (detour->dirty.summary[group])
            changed |= sweep_block(search, detour, block_set_take(&detour->dirty, group));
    if (budget_get(detour->kernels, detour->budgets, detour->goal_lane))
        return straight_route_cells(search->grid) + 2 * detour->round;
    BlockSet emptied = detour->dirty;
    detour->dirty = detour->dirty_next;
    detour->dirty_next = emptied;
    detour->round++;
    return changed ? UNDECIDED : NO_ROUTE;
}

int64_t solve_detour(Search *search) {
    Detour detour;
    detour_start(search, &detour);
    int64_t cells = UNDECIDED;
    while (cells == UNDECIDED)
        cells = detour_round(search, &detour);
    return cells;
}
