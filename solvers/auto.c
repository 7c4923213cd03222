// `wave` can solve any grid, and each of the specialists in the table below is faster on some. So
// this forecasts what `wave` would need, and lets them spend a share of that between them. If they
// all give up, `wave` goes on for a stage, which gives a better forecast, and so on.
//
// Invariant: every engine is exact on its own, so these choices affect only the time. They rest on
// counts, not clocks, so a grid always takes the same course. Work is counted in operations, each
// about as long as one tile update of `wave`.
#include "solvers/auto.h"

#include "solvers/auto/forecast.h"
#include "solvers/auto/pace.h"
#include "solvers/engines/engines.h"

enum {
    // The specialists' share of the forecast. If that is up to a third too high, `auto` still takes
    // under twice as long as `wave`.
    SPECIALISTS_PERCENT = 75,
    // An engine that must start afresh is tried again only with so many times its last budget.
    RETRY_BUDGETS = 2,
    // Costs, in hundredths of an operation for each cell.
    READING_COST = 25, // `wave` pays it too, so it adds to the share
    TURN_COST = 400,   // for each turning point instead, in each pass
    FLOOD_COST = 25,   // over the whole grid
    BUNDLE_COST = 265, // a label, for each walk
    // Where a wall shuts a corner in with less of the grid, `wave` stops far short of its forecast.
    SHUT_IN_PERCENT = 10,
    // Where routes hardly wind, `detour` needs only so much of what its pace suggests.
    LEAST_DOUBT_PERCENT = 90,
    // Less before the trial, which takes as long to set up as `detour` does on most easy grids.
    FIRST_DOUBT_PERCENT = 60,
    // What pricing takes, in fronts of `wave`. The narrower those are, the more passes it needs and
    // the dearer each one is. It is halfway between the two at this narrowness.
    LEAST_PRICING = 2,
    MOST_PRICING = 10,
    HALFWAY_NARROWNESS = 750,
};

// From a specialist that has only learnt more about its cost.
enum { PAUSED = UNDECIDED - 1 };

static const uint64_t NEVER = UINT64_MAX;

typedef struct {
    Search *search;
    Course course;
    WorkspaceMark start;
    Forecast forecast;
    uint64_t spent; // by the specialists
    Pace detour;
    Turns turns; // none until they have been found
} Auto;

static uint64_t per_cell(const Auto *self, uint64_t hundredths) {
    return (uint64_t)grid_cells(self->search->grid) * hundredths / 100;
}

// The more the routes wind, the more its pace flatters it.
static uint64_t cost_of_detour(const Auto *self) {
    const uint64_t doubt =
        self->forecast.is_measured
            ? LEAST_DOUBT_PERCENT + 100 * self->forecast.narrowness / EVEN_NARROWNESS
            : FIRST_DOUBT_PERCENT;
    return pace_suits(self->search->grid) ? self->detour.work_ahead * doubt / 100 : NEVER;
}

static uint64_t cost_of_passes(const Auto *self, uint64_t pass_work) {
    const uint64_t narrowness = self->forecast.narrowness;
    return pass_work * (LEAST_PRICING * HALFWAY_NARROWNESS + MOST_PRICING * narrowness) /
           (HALFWAY_NARROWNESS + narrowness);
}

static uint64_t cost_of_graph(const Auto *self) {
    const uint64_t turns = self->turns.count
                               ? self->turns.count
                               : texture_turns(self->forecast.texture, self->search->grid);
    return cost_of_passes(self, TURN_COST * turns / 100);
}

static uint64_t cost_of_bundle(const Auto *self) {
    const uint64_t walks = (uint64_t)bundle_walks(self->search);
    const bool suits = forecast_is_corridor(&self->forecast) && walks > 0;
    return suits ? per_cell(self, BUNDLE_COST * walks) : NEVER;
}

static uint64_t cost_of_priced(const Auto *self) {
    return cost_of_passes(self, self->forecast.front);
}

// Where it takes walls to leave a corner, there may well be no route. Elsewhere a short flood comes
// before any engine that takes over two passes, as no forecast sees a wall that shuts a corner in
// further off.
static uint64_t cost_of_flood(const Auto *self) {
    if (self->forecast.walls_needed > 0)
        return per_cell(self, FLOOD_COST);
    const uint64_t next = MIN(cost_of_graph(self), MIN(cost_of_bundle(self), cost_of_priced(self)));
    return next > 2 * self->forecast.front ? next : NEVER;
}

static int64_t run_flood(Auto *self, uint64_t budget) {
    return flood_search(self->search, self->forecast.walls_needed ? 100 : SHUT_IN_PERCENT, budget);
}

static int64_t run_detour(Auto *self, uint64_t budget) {
    Search *search = self->search;
    const int64_t cells = pace_run(search, &self->detour, budget);
    if (search->route && cells > 0) {
        workspace_rewind(&search->memory, self->start);
        Wave wave;
        wave_create(search, &wave);
        wave_trace(search, &wave, cells);
    }
    return cells == UNDECIDED ? PAUSED : cells;
}

static int64_t run_graph(Auto *self, uint64_t budget) {
    Search *search = self->search;
    if (self->turns.count)
        return priced_search(search, &self->turns, forecast_saving(search, &self->forecast),
                             budget);
    self->turns = turns_find(search);
    return PAUSED;
}

static int64_t run_bundle(Auto *self, uint64_t budget) {
    return bundle_search(self->search, budget);
}

static int64_t run_priced(Auto *self, uint64_t budget) {
    return priced_search(self->search, NULL, forecast_saving(self->search, &self->forecast),
                         budget);
}

// The first runs whose cost fits what is left of the specialists' share, unless a later one would
// cost less. It gives up once it has spent what was left. After each run the choice is made anew.
static const struct {
    const char *name;
    uint64_t (*cost)(const Auto *self);
    int64_t (*run)(Auto *self, uint64_t budget);
    bool only_rules_out; // so it is no rival to those before it
} SPECIALISTS[] = {
    {"detour", cost_of_detour, run_detour},                      // routes that seldom turn back
    {"flood", cost_of_flood, run_flood, .only_rules_out = true}, // no route
    {"graph", cost_of_graph, run_graph},                         // long straight walls
    {"bundle", cost_of_bundle, run_bundle},                      // corridors that wind
    {"priced", cost_of_priced, run_priced},                      // mazes, and a large K
};

enum { NO_SPECIALIST = COUNT_OF(SPECIALISTS) };

static int cheapest_specialist(const Auto *self, const uint64_t failed_budgets[], uint64_t budget) {
    int chosen = NO_SPECIALIST;
    uint64_t least = budget;
    for (int i = NO_SPECIALIST - 1; i >= 0; i--) {
        const uint64_t cost = SPECIALISTS[i].cost(self);
        if (cost > least || budget <= failed_budgets[i] * RETRY_BUDGETS)
            continue;
        chosen = i;
        least = SPECIALISTS[i].only_rules_out ? least : cost;
    }
    return chosen;
}

static unsigned next_choice(Auto *self) {
    const unsigned choice = self->course % COURSE_CHOICES;
    self->course /= COURSE_CHOICES;
    return choice;
}

static int64_t try_specialists(Auto *self, uint64_t failed_budgets[]) {
    Search *search = self->search;
    const uint64_t share = self->forecast.work * SPECIALISTS_PERCENT / 100 +
                           (self->forecast.is_measured ? per_cell(self, READING_COST) : 0);
    for (;;) {
        const unsigned choice = next_choice(self);
        const uint64_t budget =
            choice & COURSE_INSIST ? UNLIMITED_WORK : share - MIN(self->spent, share);
        const int i = choice == COURSE_ESTIMATE ? cheapest_specialist(self, failed_budgets, budget)
                                                : (int)((choice - 1) % COURSE_INSIST);
        if (i >= NO_SPECIALIST)
            return UNDECIDED;
        const uint64_t before = search->work;
        const int64_t cells = SPECIALISTS[i].run(self, budget);
        self->spent += search->work - before;
        search_credit(search, SPECIALISTS[i].name);
        if (cells == UNDECIDED)
            failed_budgets[i] = budget;
        else if (cells != PAUSED)
            return cells;
    }
}

int64_t solve_auto_on_course(Search *search, Course course) {
    Auto self = {.search = search, .course = course, .start = workspace_mark(&search->memory)};
    int64_t cells = UNDECIDED;
    if (next_choice(&self) == COURSE_ESTIMATE || grid_cells(search->grid) == 1) {
        cells = straight_search(search);
        search_credit(search, "straight");
    }
    if (cells != UNDECIDED)
        return cells;
    forecast_start(search, &self.forecast);
    uint64_t failed_budgets[COUNT_OF(SPECIALISTS)] = {0};
    while ((cells = try_specialists(&self, failed_budgets)) == UNDECIDED) {
        cells = forecast_by_wave(search, &self.forecast);
        if (search->route && cells > 0)
            wave_trace(search, &self.forecast.wave, cells);
        search_credit(search, "wave");
        if (cells != UNDECIDED)
            break;
    }
    return cells;
}

int64_t solve_auto(Search *search) {
    return solve_auto_on_course(search, 0);
}
