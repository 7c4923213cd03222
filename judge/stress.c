#include "judge/stress.h"

#include "core/util/clock.h"
#include "core/util/parallel.h"
#include "core/util/progress.h"
#include "gen/sample.h"
#include "judge/run/machine.h"

#include <inttypes.h>
#include <pthread.h>

typedef struct {
    const Solution *solution;
    uint64_t seed;
    double deadline;
    pthread_mutex_t lock;
    StressResult *result;
    atomic_llong wanted; // the trials from here on follow a failure
} Stress;

// Small grids find most faults and cost a few hundred times less than a full-size one.
static int sample_max_side(Rng *rng) {
    static const struct {
        int per_mille, side;
    } SIZES[] = {{250, 5}, {330, 9}, {250, 18}, {140, 45}, {27, 160}, {3, 1000}};
    int draw = rng_below(rng, 1000);
    int i = 0;
    while ((draw -= SIZES[i].per_mille) >= 0)
        i++;
    return SIZES[i].side;
}

static JobResult run_trial(void *context, int64_t index, int worker, Error *error) {
    Stress *state = context;
    Rng rng = rng_stream(state->seed, (uint64_t)index);
    int max_side = sample_max_side(&rng);
    Recipe recipe = sample_recipe(&rng, &state->solution->problem->input, max_side);
    SCOPED(grid_free) Grid grid = {0};
    Trial trial;
    // A run under way is let finish: calling it off could hide a time-out behind a pass.
    RunOptions options = {.worker = worker, .wanted = &state->wanted, .index = index};
    if (!SHARING_MACHINE(recipe_generate(&recipe, &grid, error)) ||
        !solution_run(state->solution, &grid, options, &trial, error))
        return JOB_FAILED;
    pthread_mutex_lock(&state->lock);
    StressResult *result = state->result;
    if (trial.verdict != AC && index < state->wanted) {
        state->wanted = index + 1;
        *result = (StressResult){trial.verdict, index + 1, recipe, trial};
    } else if (result->verdict == AC) {
        result->trials++;
    }
    double left = state->deadline - clock_seconds();
    progress("%" PRId64 " grids tried", result->trials);
    pthread_mutex_unlock(&state->lock);
    return trial.verdict == AC && left > 0 ? JOB_DONE : JOB_WAS_LAST;
}

bool stress(const Solution *solution, StressPlan plan, StressResult *result, Error *error) {
    *result = (StressResult){.verdict = solution_compiled(solution) ? AC : CE};
    Stress state = {solution, plan.seed, clock_seconds() + plan.seconds, PTHREAD_MUTEX_INITIALIZER,
                    result,   INT64_MAX};
    return result->verdict == CE ||
           parallel_run(plan.workers, plan.trials, run_trial, &state, error);
}
