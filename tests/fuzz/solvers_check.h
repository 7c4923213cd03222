// Every engine and hand-over by force, whatever it is estimated to cost, against an oracle
// that shares no code with them. The property test and the fuzzer share it.
#ifndef TESTS_FUZZ_SOLVERS_CHECK_H
#define TESTS_FUZZ_SOLVERS_CHECK_H

#include "solvers/auto.h"
#include "solvers/engines/engines.h"
#include "solvers/kernels/kernels.h"
#include "tests/fuzz/solvers_case.h"

typedef struct {
    int64_t cells;
    int64_t walls; // the fewest on a shortest route
} Truth;

typedef struct {
    int row, col, walls, cells;
} OracleState;

static inline Truth ask_oracle(const Grid *grid) {
    size_t layers = (size_t)MIN(grid->k, grid_wall_count(grid)) + 1;
    bool *seen = calloc((size_t)grid_cells(grid) * layers, sizeof *seen);
    OracleState *queue = malloc((size_t)grid_cells(grid) * layers * sizeof *queue);
    if (!seen || !queue)
        abort();
    Truth truth = {NO_ROUTE, INT64_MAX};
    OracleState *end = queue;
    *end++ = (OracleState){0, 0, 0, 1};
    seen[0] = true;
    for (const OracleState *at = queue; at < end; at++) {
        if (truth.cells != NO_ROUTE && at->cells > truth.cells)
            break;
        if (at->row == grid->rows - 1 && at->col == grid->cols - 1)
            truth = (Truth){at->cells, MIN(truth.walls, at->walls)};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int row = at->row + ROW_STEP[direction];
            int col = at->col + COL_STEP[direction];
            if (!grid_contains(grid, row, col))
                continue;
            int walls = at->walls + grid_wall(grid, row, col);
            size_t state =
                ((size_t)row * (size_t)grid->cols + (size_t)col) * layers + (size_t)walls;
            if ((size_t)walls < layers && !seen[state]) {
                seen[state] = true;
                *end++ = (OracleState){row, col, walls, at->cells + 1};
            }
        }
    }
    free(seen);
    free(queue);
    return truth;
}

// A Solver takes no arguments of its own.
static Course forced_course;
static uint32_t forced_price;
static uint64_t forced_budget; // for each cell

static inline int64_t force_course(Search *search) {
    return solve_auto_on_course(search, forced_course);
}

static inline uint64_t budget_for(const Search *search) {
    return forced_budget * (uint64_t)(grid_cells(search->grid) + 1000);
}

static inline int64_t force_graph(Search *search) {
    const Turns turns = turns_find(search);
    return priced_search(search, &turns, forced_price, budget_for(search));
}

static inline int64_t force_bundle(Search *search) {
    return bundle_search(search, budget_for(search));
}

static inline int64_t force_priced(Search *search) {
    return priced_search(search, NULL, forced_price, budget_for(search));
}

typedef struct {
    Solver solver;
    bool may_give_up, can_draw;
} Engine;

enum { FORCED_GRAPH = 1, FORCED_BUNDLE, FORCED_PRICED };
static const Engine FORCED[] = {
    {{"auto on a course", .solve = force_course}, .can_draw = true},
    [FORCED_GRAPH] = {{"the graph", .solve = force_graph}, .may_give_up = true, .can_draw = true},
    [FORCED_BUNDLE] = {{"bundle", .solve = force_bundle}, .may_give_up = true, .can_draw = true},
    [FORCED_PRICED] = {{"priced", .solve = force_priced}, .may_give_up = true, .can_draw = true},
};

static inline int engine_count(void) {
    return COUNT_OF(FORCED) + SOLVERS.count;
}

static inline Engine engine_at(int index) {
    return index < COUNT_OF(FORCED) ? FORCED[index]
                                    : (Engine){SOLVERS.rows[index - COUNT_OF(FORCED)]};
}

static inline Course choose_course(Chooser *chooser) {
    Course course = 0;
    for (int i = 0; i < 16; i++)
        course = course * COURSE_CHOICES + (Course)choose_below(chooser, COURSE_CHOICES);
    return course;
}

typedef enum { ENGINE_RIGHT, ENGINE_GAVE_UP, ENGINE_WRONG } Outcome;

// The bytes choose the kernel, the engine's settings, and whether it draws the route.
static inline Outcome check_engine(Engine engine, Chooser *chooser, const Grid *grid, Truth truth,
                                   Error *error) {
    const Kernels *sets[MAX_KERNEL_SETS];
    int count = kernels_available(sets);
    int back = choose_below(chooser, 2) ? choose_below(chooser, count) : 0;
    // Wider budgets serve any K, and a small K has the more winding routes.
    Kernels kernels = *sets[count - 1 - back];
    int width = choose_below(chooser, 16);
    if (width > 11)
        kernels.budgets_8 = width == 15 ? BUDGETS_PORTABLE_32 : *kernels.budgets_16;
    forced_course = choose_course(chooser);
    forced_price = (uint32_t)choose_below(chooser, 256);
    forced_price = forced_price << choose_below(chooser, 8) >> 5;
    // With the least, the last search follows the first price.
    static const uint64_t BUDGETS[] = {2, 6, 30, 30, 100, 100};
    forced_budget = CHOOSE_FROM(chooser, BUDGETS);
    Route route = {0};
    SolveOptions options = {&kernels};
    options.route = engine.can_draw && choose_below(chooser, 2) ? &route : NULL;
    SolveResult result;
    if (!solver_run(&engine.solver, grid, options, &result, error))
        return ENGINE_WRONG;
    if (result.cells == UNDECIDED && engine.may_give_up)
        return ENGINE_GAVE_UP;
    Error cause;
    bool right = (result.cells == truth.cells ||
                  FAIL(&cause, "it gave %ld, not %ld", (long)result.cells, (long)truth.cells)) &&
                 (!options.route || route_check(&route, grid, truth.cells, &cause)) &&
                 (route.length == 0 || route_walls(&route, grid) == truth.walls ||
                  FAIL(&cause, "a route as short breaks fewer walls"));
    route_free(&route);
    if (!right)
        error_set(error, "%s (%s, %zu-byte budgets, course %lx, price %lu) on %d x %d, K = %ld: %s",
                  engine.solver.name, kernels.name, kernels.budgets_8.lane_bytes,
                  (unsigned long)forced_course, (unsigned long)forced_price, grid->rows, grid->cols,
                  (long)grid->k, cause.message);
    return right ? ENGINE_RIGHT : ENGINE_WRONG;
}

#endif
