#include "bench/benchmark.h"

#include "core/util/number.h"

// A best route through this much of the open cells had next to no choice.
static const double CORRIDOR_SHARE = 0.75;

// Cut into blocks of 8 x 8, a grid that repeats one pattern has only a few different ones.
enum { BLOCK_SIDE = 8, MOST_BLOCK_KINDS = 100 };

static bool is_regular(const Grid *grid) {
    uint64_t kinds[MOST_BLOCK_KINDS + 1];
    int count = 0;
    for (int top = 0; top < grid->rows; top += BLOCK_SIDE) {
        for (int byte = 0; byte * BLOCK_SIDE < grid->cols; byte++) {
            uint64_t block = 0;
            for (int row = top; row < MIN(top + BLOCK_SIDE, grid->rows); row++)
                block = block << BLOCK_SIDE | grid_row(grid, row)[byte];
            int kind = 0;
            while (kind < count && kinds[kind] != block)
                kind++;
            kinds[kind] = block;
            if (kind == count && ++count > MOST_BLOCK_KINDS)
                return false;
        }
    }
    return true;
}

bool case_classify(const Problem *problem, BenchCase *item, Error *error) {
    const Grid *grid = &item->grid;
    if (!problem_solve(problem, problem_default_solver(problem), grid, &item->answer, error))
        return false;
    int64_t cells = item->answer + problem->counts_steps;
    // Where the answer counts walls, only a route that breaks none can be known best unsearched.
    if (!problem->rules->answer_is_length) {
        Grid unbroken = *grid;
        unbroken.k = 0;
        if (!solve_reference(&unbroken, &cells, error))
            return false;
    }
    double open_cells = (double)(grid_cells(grid) - grid_wall_count(grid));
    item->class = item->answer == NO_ROUTE               ? NO_ROUTE_EXISTS
                  : cells == grid->rows + grid->cols - 1 ? STRAIGHT_ROUTE
                  : (double)cells >= CORRIDOR_SHARE * open_cells && is_regular(grid)
                      ? REGULAR_CORRIDOR
                      : REAL_SEARCH;
    return true;
}

const char *class_name(CaseClass class) {
    static const char *const NAMES[] = {"real search", "regular corridor", "no route",
                                        "straight route", "all cases"};
    return NAMES[class];
}
