// Hill-climbing with restarts, narrowed by halves. Many short climbs run on small grids; the best
// go on for longer on larger ones; the last is confirmed at full size.
//
// Invariant: a climb is scored by the part of its cost that grows with the area, and climbs are
// compared on a larger grid than they climbed on. Otherwise a climb fits the corners and edges of
// its small grid, and gains nothing at full size.
#include "bench/stress/hunter.h"

#include "bench/run/interrupt.h"
#include "bench/run/parallel.h"
#include "core/alloc.h"
#include "core/clock.h"

#include <stdlib.h>

enum { CLIMBS = 8, STARTS_PER_CLIMB = 40 };

typedef struct {
    const char *name;
    int climbs;
    double until;        // share of the budget
    double climb_factor; // times the sizes that the survey chose
    double check_factor;
} Stage;

static const Stage STAGES[] = {
    {"climbing from fresh starts", CLIMBS, 0.5, 1, 1},
    {"climbing from the best four", 4, 0.72, 1, 1},
    {"climbing from the best two", 2, 0.95, 1.2, 1.3},
};
static const double LEAST_TIMED_GAIN = 1.03;
static const double SHRINK_SHARE = 0.03;
// What a find must lead the families by to be kept on Ctrl-C, when it cannot be confirmed.
static const double CLEAR_LEAD = 1.5;

typedef struct {
    Hunter *hunter;
    Find *finds;
    int stage;
    int side, check_side;
    double seconds; // for each climb, or
    int64_t trials; // when the budget is in trials
} Round;

typedef struct {
    Hunter *hunter;
    int side, worker;
    int tile_side; // the most for a fresh start
    double deadline;
    int64_t trials_left;
    double share; // area_share() of the current recipe
    Error *error;
    bool broken;
} Climb;

static bool has_budget(const Climb *climb) {
    return !climb->broken &&
           (climb->deadline > 0 ? clock_seconds() < climb->deadline : climb->trials_left > 0);
}

static double measure(Climb *climb, const Recipe *recipe, int side) {
    Find find = {.recipe = *recipe};
    climb->trials_left--;
    climb->broken = climb->broken || !hunter_measure(climb->hunter, &find, side, climb->worker,
                                                     climb->deadline, climb->error);
    return find.side ? MAX(find.cost - climb->hunter->overhead, find.cost / 100) : 0;
}

// The part of a cost that grows with the area. Twice the cost at half the side is taken off, so an
// edge counts for nothing and a corner against it.
static double area_share(Climb *climb, const Recipe *recipe, double cost) {
    if (climb->side == climb->hunter->full_side || cost <= 0)
        return 1;
    double half = measure(climb, recipe, climb->side / 2);
    return half > 0 ? MIN(MAX(2 - 4 * half / cost, 0.05), 1) : 0;
}

// A machine's speed drifts by more than most steps gain. So a timing that comes close is compared
// with a new one of the current recipe, taken right after it.
static void try_step(Climb *climb, Find *current, const Recipe *candidate) {
    double cost = measure(climb, candidate, climb->side);
    double to_beat = current->cost * climb->share;
    if (!climb->hunter->is_exact && cost > 0.7 * to_beat && cost < 1.6 * current->cost) {
        double again = measure(climb, &current->recipe, climb->side);
        if (again <= 0)
            return;
        current->cost = again;
        to_beat = again * climb->share * LEAST_TIMED_GAIN;
    }
    double share = cost > 0 && cost >= to_beat ? area_share(climb, candidate, cost) : 0;
    if (share > 0 && cost * share >= to_beat) {
        *current = (Find){*candidate, cost};
        climb->share = share;
    }
}

static void climb_from(Climb *climb, Find *current, Rng *rng) {
    Recipe start = current->recipe;
    current->cost = 0;
    if (start.family)
        try_step(climb, current, &start);
    for (int i = 0; !start.family && i < STARTS_PER_CLIMB && has_budget(climb); i++) {
        Recipe fresh = hunt_random_tiling(climb->hunter->solution->problem, climb->tile_side, rng);
        try_step(climb, current, &fresh);
    }
    while (current->recipe.family && has_budget(climb)) {
        Recipe candidate = current->recipe;
        hunt_mutate(&candidate, rng);
        try_step(climb, current, &candidate);
    }
}

static JobResult run_climb(void *context, int64_t index, int worker, Error *error) {
    const Round *round = context;
    Hunter *hunter = round->hunter;
    double stage_end = hunter_deadline(hunter, STAGES[round->stage].until);
    if (stage_end > 0 && clock_seconds() > stage_end)
        return JOB_WAS_LAST;
    Climb climb = {hunter, round->side, worker, .trials_left = round->trials, .error = error};
    climb.deadline = stage_end > 0 ? MIN(clock_seconds() + round->seconds, stage_end) : 0;
    // Large tiles start higher, but small ones climb faster; they must not compete at the start.
    climb.tile_side = index % 4 == 1 ? SMALL_TILE_SIDE : LARGE_TILE_SIDE;
    Rng rng = rng_stream(hunter->plan.seed, (uint64_t)round->stage << 32 | (uint64_t)index);
    Find current = round->finds[index];
    climb_from(&climb, &current, &rng);
    if (climb.broken)
        return JOB_FAILED;
    if (!current.recipe.family)
        return JOB_DONE;
    climb.side = round->check_side;
    climb.deadline = hunter_deadline(hunter, 1);
    double cost = measure(&climb, &current.recipe, climb.side);
    double score = cost * area_share(&climb, &current.recipe, cost);
    if (climb.broken)
        return JOB_FAILED;
    if (score > 0)
        round->finds[index] = (Find){current.recipe, hunter->overhead + score, climb.side};
    return JOB_DONE;
}

// The climbs of a stage: its share of the best finds, repeated to give every worker one.
static bool run_stage(Hunter *hunter, int index, Find *finds, int capacity, Error *error) {
    const Stage *stage = &STAGES[index];
    hunter->stage = stage->name;
    int workers = hunter->plan.trials ? 1 : hunter->plan.workers;
    int count = (int)MIN(divide_up(stage->climbs, workers) * workers, capacity);
    for (int i = stage->climbs; i < count && index > 0; i++)
        finds[i] = finds[i % stage->climbs];
    double share = MAX(stage->until - hunter_spent(hunter), 0) / count;
    Round round = {hunter,
                   finds,
                   index,
                   (int)MIN(hunter->climb_side * stage->climb_factor, hunter->full_side),
                   (int)MIN(hunter->check_side * stage->check_factor, hunter->full_side),
                   0.95 * share * hunter->plan.seconds * workers,
                   (int64_t)(share * (double)hunter->plan.trials)};
    bool ran = parallel_run(hunter->plan.workers, count, run_climb, &round, error);
    finds_rank(finds, count);
    return ran;
}

// Alone on the machine, so that the figure is the solution's own. Any deadline is waived.
static bool confirm(Hunter *hunter, Find *find, Error *error) {
    HuntResult *result = hunter->result;
    hunter->stage = "confirming at full size";
    if (!hunter_measure(hunter, find, hunter->full_side, 0, 0, error))
        return false;
    bool family_stands =
        result->best_family.side == hunter->full_side && result->best_family.cost >= find->cost;
    result->best = family_stands ? result->best_family : *find;
    return true;
}

static bool search(Hunter *hunter, Find *finds, int capacity, Error *error) {
    HuntResult *result = hunter->result;
    Find seeds[SEED_COUNT];
    if (!hunt_survey(hunter, seeds, error))
        return false;
    // Every fourth climb starts from a leading family; the others from random tiles.
    for (int i = 0; i < SEED_COUNT; i++) {
        const Recipe *seed = &seeds[i].recipe;
        finds[4L * i].recipe = *seed;
        if (seed->family->preset) {
            finds[4L * i].recipe = recipe_of_preset(seed);
            for (int turn = TURN; turn <= TRANSPOSE; turn++)
                finds[4L * i].recipe.modifiers[turn] ^= seed->modifiers[turn];
        }
    }
    for (int stage = 0; stage < COUNT_OF(STAGES); stage++) {
        bool ran = run_stage(hunter, stage, finds, capacity, error);
        if (finds[0].side && projected_cost(hunter, &finds[0]) >
                                 CLEAR_LEAD * projected_cost(hunter, &result->best_family))
            result->best = finds[0];
        if (!ran)
            return false;
    }
    if (result->met_failure &&
        !failure_shrink(&result->failure, hunter->solution,
                        hunter->plan.trials ? USUAL_FAILURE_BUDGET.shrink_seconds
                                            : SHRINK_SHARE * hunter->plan.seconds,
                        error))
        return false;
    // Without a full-size family to fall back on, the one confirmation goes to the better bet.
    Find *winner = &finds[0];
    if (!winner->side ||
        (result->best_family.side < hunter->full_side &&
         projected_cost(hunter, winner) < projected_cost(hunter, &result->best_family)))
        *winner = result->best_family;
    return confirm(hunter, winner, error);
}

bool hunt(const Solution *solution, HuntPlan plan, HuntResult *result, Error *error) {
    *result = (HuntResult){0};
    Hunter hunter = {solution, plan, result, solution->solver != NULL,
                     .lock = PTHREAD_MUTEX_INITIALIZER};
    int capacity = CLIMBS + plan.workers;
    Find *finds = alloc_zeroed((size_t)capacity, sizeof(Find));
    bool searched = search(&hunter, finds, capacity, error);
    free(finds);
    result->trials = hunter.trials;
    result->confirmed = result->best.side == hunter.full_side;
    if (!result->confirmed)
        result->best.cost = projected_cost(&hunter, &result->best);
    return searched || interrupt_signal();
}
