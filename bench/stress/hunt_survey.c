// The first part of a hunt: choose the sizes to work at, and see what the families already do.
#include "bench/stress/hunter.h"

#include "core/alloc.h"

#include <stdlib.h>

enum { ORIENTATIONS = 8, SMALLEST_CLIMB_SIDE = 112, RANDOM_FINALISTS = 3 };
static const int DENSITIES[] = {3900, 3700, 3500, 3000, 2000, 1000, 500, 4100};
static const double SMALL_UNTIL = 0.11;
static const double FULL_UNTIL = 0.2;

static Find find_of(const Hunter *hunter, const Family *family) {
    return (Find){.recipe = recipe_start(family, hunter->solution->problem)};
}

// Climbs at the smallest size where the grid, and not starting the program, is most of the cost.
static bool choose_sizes(Hunter *hunter, Error *error) {
    int full = hunter->full_side = hunter->solution->problem->max_side;
    Find probe = find_of(hunter, family_find("random"));
    double deadline = hunter_deadline(hunter, 1);
    for (int i = 0; i < (hunter->is_exact ? 1 : 3); i++) {
        if (!hunter_measure(hunter, &probe, 1, 0, deadline, error))
            return false;
        hunter->overhead = i == 0 ? probe.cost : MIN(hunter->overhead, probe.cost);
    }
    int side = MIN(hunter->is_exact ? 3 * SMALLEST_CLIMB_SIDE / 2 : SMALLEST_CLIMB_SIDE, full);
    for (; !hunter->is_exact && 3 * side < full; side += side / 3) {
        if (!hunter_measure(hunter, &probe, side, 0, deadline, error))
            return false;
        if (probe.cost > 1.7 * hunter->overhead)
            break;
    }
    hunter->climb_side = side;
    hunter->check_side = MIN(MAX(2 * side, full / 4), full);
    return true;
}

// Orientation by orientation, so that a short budget still sees every family.
static void list_families(const Hunter *hunter, Find *finds) {
    for (int i = 0; i < ORIENTATIONS * FAMILY_COUNT; i++) {
        int orientation = i / FAMILY_COUNT;
        finds[i] = find_of(hunter, &FAMILIES[i % FAMILY_COUNT]);
        finds[i].recipe.modifiers[TRANSPOSE] = orientation & 1;
        finds[i].recipe.modifiers[TURN] = orientation >> 1 & 1;
        finds[i].recipe.modifiers[MIRROR] = orientation >> 2;
    }
}

// Moves each family's best orientation to the front, keeping their order.
static void bring_each_family_forward(Find *finds, int count) {
    int leaders = 0;
    for (int i = 0; i < count; i++) {
        bool is_first = true;
        for (int j = 0; j < leaders; j++)
            is_first = is_first && finds[j].recipe.family != finds[i].recipe.family;
        if (is_first) {
            Find leader = finds[i];
            memmove(&finds[leaders + 1], &finds[leaders], (size_t)(i - leaders) * sizeof(Find));
            finds[leaders++] = leader;
        }
    }
}

static bool survey_random(Hunter *hunter, Error *error) {
    Find finds[COUNT_OF(DENSITIES)];
    for (int i = 0; i < COUNT_OF(finds); i++) {
        finds[i] = find_of(hunter, family_find("random"));
        finds[i].recipe.values[0] = DENSITIES[i];
    }
    bool ran =
        hunter_measure_all(hunter, finds, COUNT_OF(finds), hunter->check_side, SMALL_UNTIL, error);
    finds_rank(finds, COUNT_OF(finds));
    ran = ran &&
          hunter_measure_all(hunter, finds, hunter->is_exact ? COUNT_OF(finds) : RANDOM_FINALISTS,
                             hunter->full_side, SMALL_UNTIL, error);
    finds_rank(finds, COUNT_OF(finds));
    hunter->result->best = hunter->result->slowest_random = finds[0];
    return ran;
}

bool hunt_survey(Hunter *hunter, Find seeds[SEED_COUNT], Error *error) {
    hunter->stage = "random grids";
    hunter->result->best = find_of(hunter, family_find("sealed"));
    if (!choose_sizes(hunter, error) || !survey_random(hunter, error))
        return false;
    hunter->stage = "families";
    int count = ORIENTATIONS * FAMILY_COUNT;
    Find *finds = alloc_zeroed((size_t)count, sizeof(Find));
    list_families(hunter, finds);
    bool ran = hunter_measure_all(hunter, finds, count, hunter->check_side, SMALL_UNTIL, error);
    finds_rank(finds, count);
    bring_each_family_forward(finds, count);
    // Counts are cheap and exact, so none need be judged by a smaller grid.
    ran = ran && hunter_measure_all(hunter, finds, hunter->is_exact ? count : FAMILY_COUNT,
                                    hunter->full_side,
                                    hunter->is_exact ? 2 * FULL_UNTIL : FULL_UNTIL, error);
    finds_rank(finds, count);
    bring_each_family_forward(finds, count);
    memcpy(seeds, finds, SEED_COUNT * sizeof(Find));
    finds[1] = hunter->result->slowest_random;
    finds_rank(finds, 2);
    hunter->result->best = hunter->result->best_family = finds[0];
    free(finds);
    return ran;
}
