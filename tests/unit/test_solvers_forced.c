// Every engine and hand-over, by force, agrees with the oracle on nearly regular grids.
#include "tests/unit/support.h"

#include "tests/fuzz/solvers_check.h"

enum { CASE_BYTES = 256 };

static Chooser chooser_for(uint64_t seed, uint8_t bytes[CASE_BYTES]) {
    Rng rng = {seed};
    for (int i = 0; i < CASE_BYTES; i++)
        bytes[i] = (uint8_t)(rng_next(&rng) >> 32);
    return (Chooser){bytes, CASE_BYTES};
}

static Outcome assert_not_wrong(Engine engine, uint64_t seed, const Grid *grid, Truth truth) {
    uint8_t bytes[CASE_BYTES];
    Chooser chooser = chooser_for(seed, bytes);
    Error error;
    Outcome outcome = check_engine(engine, &chooser, grid, truth, &error);
    if (outcome == ENGINE_WRONG)
        fail_msg("seed %lu: %s", (unsigned long)seed, error.message);
    return outcome;
}

static void agrees_on_nearly_regular_grids(void **state) {
    const int cases = is_full_run() ? 6000 : 1000;
    int answered[COUNT_OF(FORCED)] = {0};
    for (int i = 0; i < cases; i++) {
        uint8_t bytes[CASE_BYTES];
        Chooser chooser = chooser_for((uint64_t)i, bytes);
        Grid grid = choose_grid(&chooser);
        Truth truth = ask_oracle(&grid);
        uint64_t seed = 100 * (uint64_t)i;
        for (int e = 0; e < COUNT_OF(FORCED); e++)
            answered[e] += assert_not_wrong(FORCED[e], seed++, &grid, truth) == ENGINE_RIGHT;
        assert_not_wrong(engine_at(COUNT_OF(FORCED) + i % SOLVERS.count), seed, &grid, truth);
        grid_free(&grid);
    }
    // An engine that always gave up would never be wrong.
    for (int e = 0; e < COUNT_OF(FORCED); e++)
        assert_in_range(answered[e], cases / 2, cases);
}

static Grid scatter(Rng *rng, int least_side, int most_side, int k, int percent) {
    Grid grid;
    int rows = rng_between(rng, least_side, most_side);
    int cols = rng_between(rng, least_side, most_side);
    MUST(grid_create(&grid, rows, cols, k, &error));
    for (int cell = 1; cell < rows * cols - 1; cell++)
        grid_set(&grid, cell / cols, cell % cols, rng_percent(rng, percent));
    return grid;
}

// Many cheap cases, for the rules that only a rare layout of a few cells tests.
static void agrees_on_small_dense_grids(void **state) {
    Rng rng = {4};
    for (int i = 0; i < (is_full_run() ? 50000 : 4000); i++) {
        int k = rng_below(&rng, 5);
        Grid grid = scatter(&rng, 1, 14, k, rng_between(&rng, 30, 65));
        Truth truth = ask_oracle(&grid);
        for (int e = 0; e < COUNT_OF(FORCED); e++)
            assert_not_wrong(FORCED[e], rng_next(&rng), &grid, truth);
        grid_free(&grid);
    }
}

// A bound that is a step too tight shows only where a route lies just on it, which takes many walls
// that each save a little. The same grids make `bundle` start many floods.
static void agrees_near_the_cut_off_at_every_price(void **state) {
    Rng rng = {5};
    for (int i = 0; i < (is_full_run() ? 20000 : 1500); i++) {
        int k = rng_between(&rng, 2, 11);
        Grid grid = scatter(&rng, 12, 44, k, rng_between(&rng, 42, 58));
        Truth truth = ask_oracle(&grid);
        assert_not_wrong(FORCED[FORCED_BUNDLE], rng_next(&rng), &grid, truth);
        for (int price = 0; truth.cells != NO_ROUTE && price < 4; price++) {
            assert_not_wrong(FORCED[FORCED_PRICED], rng_next(&rng), &grid, truth);
            assert_not_wrong(FORCED[FORCED_GRAPH], rng_next(&rng), &grid, truth);
        }
        grid_free(&grid);
    }
}

// Most shortcuts take as many walls as these are thick, and K leaves some over. A few changed cells
// make shortcuts that take just those.
static void agrees_where_k_leaves_walls_over(void **state) {
    static const char *const FAMILIES_WITH_LAPS[] = {"snake", "staircase", "stripes", "rings"};
    Rng rng = {8};
    for (int i = 0; i < (is_full_run() ? 2000 : 300); i++) {
        const int wall = rng_between(&rng, 2, 4);
        const int rows = rng_between(&rng, 70, 130);
        const int cols = rng_between(&rng, 12, 50);
        const int k = wall * rng_between(&rng, 1, 5) + rng_between(&rng, 1, wall - 1);
        Grid grid = grid_from(phrase("%s -n %d -m %d -k %d wall=%d width=%d noise=0.00%d --seed %d",
                                     FAMILIES_WITH_LAPS[i % COUNT_OF(FAMILIES_WITH_LAPS)], rows,
                                     cols, k, wall, 2 + i % 3, i % 5, i)
                                  .text);
        const Truth truth = ask_oracle(&grid);
        for (int price = 0; price < 4; price++)
            assert_not_wrong(FORCED[FORCED_PRICED], rng_next(&rng), &grid, truth);
        grid_free(&grid);
    }
}

static int flood_percent;

static int64_t force_flood(Search *search) {
    return flood_search(search, flood_percent, UNLIMITED_WORK);
}

static int64_t flood_within(const Grid *grid, int percent) {
    SolveResult result;
    flood_percent = percent;
    MUST(solver_run(&(Solver){"flood", .solve = force_flood}, grid, (SolveOptions){0}, &result,
                    &error));
    return result.cells;
}

static void a_flood_rules_out_just_the_grids_without_a_route(void **state) {
    Rng rng = {7};
    for (int i = 0; i < 1000; i++) {
        Grid grid = scatter(&rng, 1, 40, rng_below(&rng, 8), rng_between(&rng, 35, 60));
        const int64_t expected = ask_oracle(&grid).cells == NO_ROUTE ? NO_ROUTE : UNDECIDED;
        assert_int_equal(flood_within(&grid, 100), expected);
        if (expected == UNDECIDED)
            assert_int_equal(flood_within(&grid, rng_below(&rng, 100)), UNDECIDED);
        grid_free(&grid);
    }
}

static void a_short_flood_finds_either_corner_shut_in(void **state) {
    Grid grid = grid_from("maze -n 200 -m 200 -k 2");
    grid_fill(&grid, 40, 0, 42, 199, true);
    for (int turn = 0; turn < 2; turn++) {
        assert_int_equal(flood_within(&grid, 30), NO_ROUTE);
        assert_int_equal(flood_within(&grid, 10), UNDECIDED);
        grid_flip(&grid, true, true);
    }
    grid_free(&grid);
}

// Giving up is never wrong, so nothing else would notice. In the snakes every wall saves the same.
static void pricing_finishes_from_a_price_far_off(void **state) {
    static const char *const RECIPES[] = {
        "maze -n 300 -m 300",          "division -n 300 -m 300 wall=2",
        "turned-maze -n 300 -m 300",   "stripes -n 300 -m 300 -k 30",
        "snake -n 20000 -m 2 -k 3000", "snake -n 20000 -m 3 -k 3000",
        "tight -n 300 -m 300 short=1"};
    static const uint32_t PRICES[] = {1, 100000};
    forced_budget = 30;
    for (int i = 0; i < COUNT_OF(RECIPES); i++) {
        Grid grid = grid_from(RECIPES[i]);
        const int64_t cells = run_solver("wave", &grid).cells;
        for (int p = 0; p < COUNT_OF(PRICES); p++) {
            SolveResult result;
            forced_price = PRICES[p];
            MUST(solver_run(&FORCED[FORCED_PRICED].solver, &grid, (SolveOptions){0}, &result,
                            &error));
            assert_int_equal(result.cells, cells);
        }
        grid_free(&grid);
    }
}

// Each takes a path that fewer than one in a thousand of the grids above do.
static void agrees_on_rare_layouts(void **state) {
    static const char *const RECIPES[] = {
        // A wall becomes breakable after `bundle` has looked behind it.
        "random density=0.55 -n 7 -m 8 -k 4 --seed 143493",
        // `priced` changes its price after a guess that fell just short.
        "random density=0.45 -n 77 -m 82 -k 15 --seed 1792",
    };
    for (int i = 0; i < COUNT_OF(RECIPES); i++) {
        Grid grid = grid_from(RECIPES[i]);
        Truth truth = ask_oracle(&grid);
        for (uint64_t seed = 0; seed < 40; seed++) {
            assert_not_wrong(FORCED[FORCED_BUNDLE], seed, &grid, truth);
            assert_not_wrong(FORCED[FORCED_PRICED], seed, &grid, truth);
        }
        grid_free(&grid);
    }
}

// Giving up is never wrong, so nothing else would notice.
static void bundle_finishes_corridors_of_any_thickness(void **state) {
    static const char *const RECIPES[] = {"staircase width=3", "staircase wall=4", "rings wall=3",
                                          "snake wall=5 noise=0.001",
                                          "snake width=3 wall=4 noise=0.005 --seed 2"};
    for (int i = 0; i < COUNT_OF(RECIPES); i++) {
        Grid grid = grid_from(RECIPES[i]);
        SolveResult result;
        forced_budget = 5;
        MUST(solver_run(&FORCED[FORCED_BUNDLE].solver, &grid, (SolveOptions){0}, &result, &error));
        assert_int_equal(result.cells, run_solver("wave", &grid).cells);
        grid_free(&grid);
    }
}

// The grids above seldom gain from each of so many walls.
static void bundle_carries_its_layers_from_walk_to_walk(void **state) {
    static const char *const NAMES[] = {"stripes", "staircase", "snake", "rings", "ripples"};
    Rng rng = {8};
    const int cases = is_full_run() ? 1500 : 150;
    int answered = 0;
    for (int i = 0; i < cases; i++) {
        Recipe recipe =
            recipe_start(family_find(NAMES[i % COUNT_OF(NAMES)]), &DEFAULT_PROBLEM->input);
        recipe.rows = rng_between(&rng, 100, 260);
        recipe.cols = rng_between(&rng, 6, 50);
        recipe.k = rng_between(&rng, 14, 47);
        recipe.seed = (uint64_t)i;
        recipe.values[0] = rng_between(&rng, 1, 3);
        recipe.modifiers[NOISE] = i % 2 * rng_below(&rng, 300);
        recipe.modifiers[SEAL] = i % 3 ? 0 : rng_between(&rng, 1, (int)recipe.k + 1);
        Grid grid;
        MUST(recipe_generate(&recipe, &grid, &error));
        answered += assert_not_wrong(FORCED[FORCED_BUNDLE], rng_next(&rng), &grid,
                                     ask_oracle(&grid)) == ENGINE_RIGHT;
        grid_free(&grid);
    }
    assert_in_range(answered, cases / 5, cases);
}

// More turning points change no answer, so nothing else would notice.
static void few_cells_are_turning_points(void **state) {
    static const struct {
        const char *recipe;
        uint64_t cells_per_turn;
    } GRIDS[] = {
        {"maze", 3}, {"maze wall=3", 14}, {"maze width=8", 20}, {"rings", 30}, {"snake", 100}};
    for (int i = 0; i < COUNT_OF(GRIDS); i++) {
        Grid grid = grid_from(GRIDS[i].recipe);
        Search search = {.grid = &grid, .k = grid_useful_k(&grid)};
        assert_in_range(turns_find(&search).count, 2,
                        (uint64_t)grid_cells(&grid) / GRIDS[i].cells_per_turn);
        workspace_release(&search.memory);
        grid_free(&grid);
    }
}

// Links are cut at fixed rows and columns, and count their walls in seven bits.
static void links_cross_walls_of_any_thickness(void **state) {
    for (int thickness = LONGEST_LINK - 3; thickness < 2 * LONGEST_LINK + 4; thickness++) {
        for (int is_tall = 0; is_tall < 2; is_tall++) {
            Grid grid;
            const int length = thickness + 6;
            MUST(grid_create(&grid, is_tall ? length : 3, is_tall ? 3 : length, 0, &error));
            if (is_tall)
                grid_fill(&grid, 3, 0, thickness + 2, 2, true);
            else
                grid_fill(&grid, 0, 3, 2, thickness + 2, true);
            for (grid.k = thickness - 1; grid.k <= thickness; grid.k++)
                assert_int_equal(assert_not_wrong(FORCED[FORCED_GRAPH], (uint64_t)thickness, &grid,
                                                  ask_oracle(&grid)),
                                 ENGINE_RIGHT);
            grid_free(&grid);
        }
    }
}

// Too large for the oracle, but here the fewest walls are known: one for each column inside.
static void is_exact_where_k_outgrows_16_bits(void **state) {
    static const int WALLS[] = {32765, 32766, 65534, 65535};
    for (int i = 0; i < COUNT_OF(WALLS); i++) {
        Grid grid;
        MUST(grid_create(&grid, 3, WALLS[i] + 6, WALLS[i], &error));
        grid_fill(&grid, 0, 5, 2, WALLS[i] + 4, true);
        // Two pegs, which a route that can spare no wall must walk around.
        grid_fill(&grid, 0, 1, 1, 1, true);
        grid_fill(&grid, 1, 3, 2, 3, true);
        for (int spare = -1; spare <= 1; spare++) {
            grid.k = WALLS[i] + spare;
            Truth truth = {spare < 0 ? NO_ROUTE : grid.cols + (spare ? 2 : 6), grid.k};
            assert_int_equal(run_solver("wave", &grid).cells, truth.cells);
            assert_int_equal(run_solver("detour", &grid).cells, truth.cells);
            assert_not_wrong(FORCED[FORCED_PRICED], (uint64_t)i, &grid, truth);
            assert_not_wrong(FORCED[FORCED_GRAPH], (uint64_t)i, &grid, truth);
            assert_int_equal(run_solver("auto", &grid).cells, truth.cells);
        }
        grid_free(&grid);
    }
}

static void keeps_a_bypass_at_the_border_of_a_thick_staircase(void **state) {
    Grid grid = grid_from("staircase -n 241 -m 236 -k 3 wall=9");
    grid_set(&grid, 109, 0, true);
    Truth truth = ask_oracle(&grid);
    assert_int_equal(truth.cells, 10592);
    for (int e = 0; e < engine_count(); e++)
        assert_not_wrong(engine_at(e), (uint64_t)e, &grid, truth);
    grid_free(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_on_nearly_regular_grids),
        cmocka_unit_test(agrees_on_small_dense_grids),
        cmocka_unit_test(agrees_near_the_cut_off_at_every_price),
        cmocka_unit_test(agrees_where_k_leaves_walls_over),
        cmocka_unit_test(a_flood_rules_out_just_the_grids_without_a_route),
        cmocka_unit_test(a_short_flood_finds_either_corner_shut_in),
        cmocka_unit_test(pricing_finishes_from_a_price_far_off),
        cmocka_unit_test(agrees_on_rare_layouts),
        cmocka_unit_test(bundle_finishes_corridors_of_any_thickness),
        cmocka_unit_test(bundle_carries_its_layers_from_walk_to_walk),
        cmocka_unit_test(few_cells_are_turning_points),
        cmocka_unit_test(links_cross_walls_of_any_thickness),
        cmocka_unit_test(is_exact_where_k_outgrows_16_bits),
        cmocka_unit_test(keeps_a_bypass_at_the_border_of_a_thick_staircase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
