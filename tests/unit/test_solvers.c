// Every solver, with every kernel, gives the right answer.
#include "tests/unit/support.h"

#include "gen/sample.h"
#include "solvers/kernels/kernels.h"

static void fail_on(const Grid *grid, const char *solver, const char *kernel, int64_t got,
                    int64_t expected) {
    Text text = {0};
    grid_format(grid, DEFAULT_PROBLEM->input.form, &text);
    fail_msg("%s (%s) gave %ld, not %ld, on\n%.2000s", solver, kernel, (long)got, (long)expected,
             text_string(&text));
}

// Also that the work count does not depend on the kernel.
static void assert_all_answer(const Grid *grid, int64_t expected, bool every_kernel) {
    const Kernels *sets[MAX_KERNEL_SETS];
    int count = kernels_available(sets);
    for (int s = 0; s < SOLVERS.count; s++) {
        uint64_t work = 0;
        for (int i = count - 1; i >= (every_kernel ? 0 : count - 1); i--) {
            SolveResult result;
            MUST(solver_run(&SOLVERS.rows[s], grid, (SolveOptions){sets[i]}, &result, &error));
            if (result.cells != expected)
                fail_on(grid, SOLVERS.rows[s].name, sets[i]->name, result.cells, expected);
            work = i == count - 1 ? result.work : work;
            assert_int_equal(result.work, work);
        }
    }
}

static void answers_the_samples(void **state) {
    static const struct {
        const char *recipe;
        int cells;
    } SAMPLES[] = {
        {"empty -n 6 -m 4 -k 1 tile=0100/1110/1000/0000/0111/0000", 15},
        {"empty -n 6 -m 4 -k 2 tile=0100/1110/1000/0000/0111/0000", 9},
        {"empty -n 4 -m 4 -k 3 tile=0111/1111/1111/1110", NO_ROUTE},
        {"empty -n 5 -m 3 -k 1 tile=000/110/000/011/000", 7},
        {"empty -n 5 -m 3 -k 0 tile=000/110/000/011/000", 11},
        {"empty -n 1 -m 1 -k 0", 1},
        {"solid -n 3 -m 3 -k 9223372036854775807", 5},
    };
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        Grid grid = grid_from(SAMPLES[i].recipe);
        assert_all_answer(&grid, SAMPLES[i].cells, true);
        grid_free(&grid);
    }
}

enum { EXHAUSTIVE_CELLS = 15 };

// The oracle: walks every route that does not cross itself, noting the shortest for each number of
// walls broken.
static void walk_all_routes(const Grid *grid, Cell at, unsigned trail, int walls, int *shortest) {
    if (!grid_contains(grid, at.row, at.col) || trail >> (at.row * grid->cols + at.col) & 1)
        return;
    trail |= 1U << (at.row * grid->cols + at.col);
    walls += grid_wall(grid, at.row, at.col);
    if (at.row == grid->rows - 1 && at.col == grid->cols - 1) {
        if (!shortest[walls] || __builtin_popcount(trail) < shortest[walls])
            shortest[walls] = __builtin_popcount(trail);
        return;
    }
    for (int d = 0; d < DIRECTIONS; d++)
        walk_all_routes(grid, cell_step(at, d), trail, walls, shortest);
}

static void check_against_oracle(Grid *grid, unsigned pattern) {
    for (int i = 1; i < grid_cells(grid) - 1; i++)
        grid_set(grid, i / grid->cols, i % grid->cols, pattern >> (i - 1) & 1);
    int shortest[EXHAUSTIVE_CELLS] = {0};
    walk_all_routes(grid, (Cell){0, 0}, 0, 0, shortest);
    int best = NO_ROUTE;
    // Once the route is straight, a larger K changes nothing.
    for (grid->k = 0; best != grid->rows + grid->cols - 1; grid->k++) {
        if (shortest[grid->k] && (best == NO_ROUTE || shortest[grid->k] < best))
            best = shortest[grid->k];
        assert_all_answer(grid, best, grid_cells(grid) <= 12);
    }
}

static void matches_the_oracle_on_every_small_grid(void **state) {
    int most = !is_full_run() ? 9 : EXHAUSTIVE_CELLS;
    for (int rows = 1; rows <= most; rows++) {
        for (int cols = 1; rows * cols <= most; cols++) {
            Grid grid;
            MUST(grid_create(&grid, rows, cols, 0, &error));
            for (unsigned pattern = 0; pattern < 1U << MAX(rows * cols - 2, 0); pattern++)
                check_against_oracle(&grid, pattern);
            grid_free(&grid);
        }
    }
}

static Grid sample_near_tile_edges(Rng *rng) {
    static const int EDGES[] = {1, 8, 16, 24, 32, 40, 64, 96, 128, 160, 256};
    Recipe recipe = sample_recipe(rng, &DEFAULT_PROBLEM->input, 60);
    int64_t *sides[] = {&recipe.rows, &recipe.cols};
    for (int i = 0; i < 2; i++) {
        int side = EDGES[rng_below(rng, COUNT_OF(EDGES))];
        side += rng_between(rng, -1, 1);
        *sides[i] = MAX(side, 1);
    }
    recipe.k -= rng_percent(rng, 20);
    Grid grid;
    MUST(recipe_generate(&recipe, &grid, &error));
    return grid;
}

static void agrees_on_random_grids_and_their_turns(void **state) {
    Rng rng = {1};
    for (int i = 0; i < (!is_full_run() ? 100 : 1200); i++) {
        Grid grid = sample_near_tile_edges(&rng);
        int64_t cells = run_solver("bfs3d", &grid).cells;
        assert_all_answer(&grid, cells, true);
        MUST(grid_transpose(&grid, &error));
        assert_all_answer(&grid, cells, false);
        grid_flip(&grid, true, true);
        assert_all_answer(&grid, cells, false);
        grid_free(&grid);
    }
}

// Corridors with a few blemishes are where `corridor` skips cells and could be wrong.
static void agrees_on_blemished_corridors(void **state) {
    static const char *const SHAPES[] = {"staircase", "staircase", "snake", "spiral", "ladder"};
    Rng rng = {2};
    for (int i = 0; i < (!is_full_run() ? 30 : 500); i++) {
        Recipe recipe =
            recipe_start(family_find(SHAPES[i % COUNT_OF(SHAPES)]), &DEFAULT_PROBLEM->input);
        recipe.rows = rng_between(&rng, 30, 200);
        recipe.cols = rng_between(&rng, 130, 260);
        recipe.k = rng_below(&rng, 5);
        recipe.seed = (uint64_t)i;
        recipe.values[0] = sample_small(&rng, 1, 3);
        recipe.modifiers[NOISE] = rng_below(&rng, 4);
        for (int j = 0; j < 3; j++)
            recipe.modifiers[(int[]){MIRROR, TURN, TRANSPOSE}[j]] = rng_below(&rng, 2);
        Grid grid;
        MUST(recipe_generate(&recipe, &grid, &error));
        assert_all_answer(&grid, run_solver("bfs3d", &grid).cells, false);
        grid_free(&grid);
    }
}

static void is_exact_where_k_outgrows_a_word_or_a_byte(void **state) {
    static const int LARGE_K[] = {15, 16, 17, 63, 64, 65, 253, 254, 255, 256, 300};
    for (int i = 0; i < COUNT_OF(LARGE_K); i++) {
        for (int spare = -1; spare <= 1; spare++) {
            char *recipe =
                format_string("snake -n 12 -m 420 -k %d needs=%d", LARGE_K[i], LARGE_K[i] - spare);
            Grid grid = grid_from(recipe);
            int64_t cells = run_solver("bfs3d", &grid).cells;
            assert_int_equal(cells == NO_ROUTE, spare < 0);
            assert_all_answer(&grid, cells, is_full_run());
            grid_free(&grid);
            free(recipe);
        }
    }
}

static void agrees_on_every_family(void **state) {
    for (int i = 0; i < FAMILY_COUNT; i++) {
        char *recipe = format_string(!is_full_run() ? "%s -n 150 -m 210" : "%s -n 500 -m 600",
                                     FAMILIES[i].name);
        Grid grid = grid_from(recipe);
        assert_all_answer(&grid, run_solver("bfs3d", &grid).cells, false);
        grid_free(&grid);
        free(recipe);
    }
}

static void finds_a_route_that_passes_the_check(void **state) {
    Rng rng = {3};
    for (int i = 0; i < 300; i++) {
        Grid grid = sample_near_tile_edges(&rng);
        Route route;
        MUST(solve_route(&grid, &route, &error));
        MUST(route_check(&route, &grid, run_solver("bfs3d", &grid).cells, &error));
        route_free(&route);
        grid_free(&grid);
    }
}

// One grid for each engine that can find the length.
static void a_route_costs_a_few_times_its_length(void **state) {
    static const char *const RECIPES[] = {
        "random density=0.36", "rooms",       "snake", "spiral", "maze", "rings",
        "maze wall=3",         "maze width=6"};
    for (int i = 0; i < COUNT_OF(RECIPES); i++) {
        Grid grid = grid_from(RECIPES[i]);
        Route route = {0};
        SolveResult traced;
        MUST(solver_run(solver_find("auto"), &grid, (SolveOptions){.route = &route}, &traced,
                        &error));
        MUST(route_check(&route, &grid, traced.cells, &error));
        uint64_t allowed = 5 * run_solver("auto", &grid).work + (uint64_t)grid_cells(&grid);
        assert_in_range(traced.work, 1, allowed);
        route_free(&route);
        grid_free(&grid);
    }
}

// A wrong choice of engine changes no answer, so only the work shows it.
static void auto_picks_the_engine_that_fits(void **state) {
    static const struct {
        const char *recipe, *engine;
        uint64_t percent; // of the work of `wave`, at most
    } GRIDS[] = {
        {"random density=0.25", "straight", 3},
        {"random -n 1 -m 200000 -k 40", "straight", 0},
        {"cutoff", "detour", 25},
        {"kruskal width=5", "detour", 35},
        {"rooms doors=0.55", "detour", 15},
        {"snake transpose=1", "graph", 8},
        {"rings width=5 wall=2", "graph", 20},
        {"spiral", "graph", 45},
        {"thick-maze", "graph", 80},
        {"tight short=1", "flood", 20},
        {"staircase", "bundle", 33},
        {"stripes", "bundle", 60},
        {"staircase -n 600 -m 600 -k 16", "bundle", 45},
        {"maze", "priced", 30},
        {"maze -k 14", "priced", 30},
        {"maze seal=3", "priced", 60},
        {"division", "priced", 45},
        {"turned-maze wall=1 width=2 angle=17", "priced", 35},
        {"stripes -k 45", "priced", 25},
        {"lanes", "wave", 115},
        {"turned-maze", "wave", 115},
    };
    for (int i = 0; i < COUNT_OF(GRIDS); i++) {
        Grid grid = grid_from(GRIDS[i].recipe);
        const SolveResult result = run_solver("auto", &grid);
        assert_string_equal(result.engines.runs[result.engines.count - 1].name, GRIDS[i].engine);
        assert_in_range(100 * result.work / run_solver("wave", &grid).work, 0, GRIDS[i].percent);
        grid_free(&grid);
    }
}

static void auto_does_at_most_twice_the_work_of_wave(void **state) {
    Rng rng = {6};
    for (int i = 0; i < (is_full_run() ? 400 : 60); i++) {
        Recipe recipe = sample_recipe(&rng, &DEFAULT_PROBLEM->input, 400);
        recipe.k = MIN(recipe.k, 40);
        Grid grid;
        MUST(recipe_generate(&recipe, &grid, &error));
        const SolveResult result = run_solver("auto", &grid);
        // It may spend that much on a first look, even where `wave` stops at once.
        const uint64_t first_look = (uint64_t)grid_cells(&grid) / 2 + 5000;
        assert_in_range(result.work, 0, 2 * run_solver("wave", &grid).work + first_look);
        uint64_t listed = 0;
        for (int e = 0; e < result.engines.count; e++)
            listed += result.engines.runs[e].work;
        assert_int_equal(listed, result.work);
        grid_free(&grid);
    }
}

// Around each K at which a budget, a mark or a label is full.
static void the_work_of_auto_does_not_jump_with_k(void **state) {
    Grid grid = grid_from("snake -n 200000 -m 2");
    static const int FULL[] = {254, 32765, 65534};
    for (int i = 0; i < COUNT_OF(FULL); i++) {
        grid.k = FULL[i];
        const uint64_t below = run_solver("auto", &grid).work;
        grid.k++;
        assert_in_range(run_solver("auto", &grid).work, 1, 2 * below);
        assert_in_range(below, 1, 60 * (uint64_t)grid_cells(&grid));
    }
    grid_free(&grid);
}

// Each shortcut takes as many walls as these are thick, so the larger K leaves one over.
static void a_wall_left_over_does_not_stop_pricing(void **state) {
    static const char *const RECIPES[] = {"stripes width=2 wall=2 angle=12 -k 44",
                                          "stripes width=1 wall=3 angle=80 -k 60",
                                          "staircase width=5 wall=2 -k 44"};
    for (int i = 0; i < COUNT_OF(RECIPES); i++) {
        Grid grid = grid_from(RECIPES[i]);
        grid.k++;
        const SolveResult result = run_solver("auto", &grid);
        assert_string_equal(result.engines.runs[result.engines.count - 1].name, "priced");
        assert_int_equal(result.cells, run_solver("wave", &grid).cells);
        grid.k--;
        assert_in_range(result.work, 1, 3 * run_solver("auto", &grid).work);
        grid_free(&grid);
    }
}

static void route_check_refuses_each_kind_of_bad_route(void **state) {
    struct {
        Cell cells[4];
        int length, claimed;
        const char *cause;
    } routes[] = {
        {{{0, 0}, {1, 0}, {1, 1}}, 3, 5, "the answer is 5"},
        {{{0, 0}, {1, 1}}, 2, 2, "adjacent"},
        {{{0, 0}, {0, 1}, {1, 1}}, 3, 3, "breaks 1 walls"},
        {{{1, 0}, {1, 1}}, 2, 2, "does not start"},
        {{{0, 0}, {1, 0}}, 2, 2, "does not end"},
        {{{0, 0}, {-1, 0}, {1, 1}}, 3, 3, "leaves the grid"},
    };
    Grid grid = grid_from("empty -n 2 -m 2 -k 0 tile=01/00");
    for (int i = 0; i < COUNT_OF(routes); i++) {
        Error error;
        assert_false(route_check(&(Route){routes[i].cells, routes[i].length}, &grid,
                                 routes[i].claimed, &error));
        assert_contains(error.message, routes[i].cause);
    }
    grid_free(&grid);
}

static void count_visit(void *heat, int row, int col) {
    ((uint32_t *)heat)[row * 90 + col]++;
}

static void heat_changes_nothing_and_marks_the_start(void **state) {
    Grid grid = grid_from("maze -n 70 -m 90 -k 2");
    for (int s = 0; s < SOLVERS.count; s++) {
        uint32_t heat[70 * 90] = {0};
        SolveOptions options = {.heat = &(Watcher){count_visit, heat}};
        SolveResult heated;
        MUST(solver_run(&SOLVERS.rows[s], &grid, options, &heated, &error));
        assert_int_equal(heated.work, run_solver(SOLVERS.rows[s].name, &grid).work);
        assert_true(heat[0] > 0);
    }
    grid_free(&grid);
}

// The table of docs/solvers.md.
static void memory_follows_the_padded_grid(void **state) {
    static const struct {
        const char *solver;
        int bytes, more_rows, more_cols;
        bool grows_with_k;
    } LIMITS[] = {{"auto", 44, 16, 24},        {"bfs3d", 3, 2, 2, true}, {"minwalls", 9, 2, 1},
                  {"bitset", 3, 16, 24, true}, {"wave", 3, 16, 24},      {"detour", 3, 128, 288},
                  {"corridor", 32, 2, 4}};
    static const char *const RECIPES[] = {"cutoff -n 500 -m 500",
                                          "maze -n 500 -m 500",
                                          "staircase -n 500 -m 500 -k 60",
                                          "rings width=5 wall=2 -k 45",
                                          "snake -n 500 -m 500 width=3 teeth=0.9",
                                          "snake -n 20000 -m 2 -k 200",
                                          "random -n 33 -m 8000",
                                          "random -n 8000 -m 33",
                                          "random density=0.001 -n 2 -m 50000",
                                          "random density=0.001 -n 50000 -m 2",
                                          "empty -n 1 -m 100000",
                                          "empty -n 100000 -m 1"};
    enum { FIXED_BYTES = 1 << 20 };
    for (int i = 0; i < COUNT_OF(RECIPES); i++) {
        Grid grid = grid_from(RECIPES[i]);
        for (int s = 0; s < COUNT_OF(LIMITS); s++) {
            if (LIMITS[s].grows_with_k && grid.k > 15)
                continue;
            const int64_t padded =
                (int64_t)(grid.rows + LIMITS[s].more_rows) * (grid.cols + LIMITS[s].more_cols);
            const uint64_t memory = run_solver(LIMITS[s].solver, &grid).memory;
            if (memory > (uint64_t)(LIMITS[s].bytes * padded + FIXED_BYTES))
                fail_msg("%s takes %lu bytes on %s", LIMITS[s].solver, (unsigned long)memory,
                         RECIPES[i]);
        }
        grid_free(&grid);
    }
}

static void says_when_it_would_not_fit(void **state) {
    Grid grid = grid_from("maze -n 300 -m 300");
    for (int s = 0; s < SOLVERS.count; s++) {
        SolveResult result;
        Error error;
        assert_false(solver_run(&SOLVERS.rows[s], &grid, (SolveOptions){.memory_limit = 50000},
                                &result, &error));
        assert_contains(error.message, "not enough memory");
    }
    grid_free(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_the_samples),
        cmocka_unit_test(matches_the_oracle_on_every_small_grid),
        cmocka_unit_test(agrees_on_random_grids_and_their_turns),
        cmocka_unit_test(agrees_on_blemished_corridors),
        cmocka_unit_test(is_exact_where_k_outgrows_a_word_or_a_byte),
        cmocka_unit_test(agrees_on_every_family),
        cmocka_unit_test(finds_a_route_that_passes_the_check),
        cmocka_unit_test(a_route_costs_a_few_times_its_length),
        cmocka_unit_test(auto_picks_the_engine_that_fits),
        cmocka_unit_test(auto_does_at_most_twice_the_work_of_wave),
        cmocka_unit_test(the_work_of_auto_does_not_jump_with_k),
        cmocka_unit_test(a_wall_left_over_does_not_stop_pricing),
        cmocka_unit_test(route_check_refuses_each_kind_of_bad_route),
        cmocka_unit_test(heat_changes_nothing_and_marks_the_start),
        cmocka_unit_test(memory_follows_the_padded_grid),
        cmocka_unit_test(says_when_it_would_not_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
