// Puts a price on walls (Lagrangian relaxation). When a wall costs `price` extra steps, the
// cheapest way to the goal needs one number per place, whatever K is (terrain.h). A way that breaks
// at most `left` walls is no shorter than that cost less price * left. At a price where the
// cheapest route breaks about K walls this bound is close, so a search that drops whatever cannot
// finish within a guessed length visits little. The guess grows until a route is found.
//
// A low price rules out the ways that have too many walls left, and a high one those with too few.
// So the latest pass on each side is kept, and two rough prices do the work of a good one.
//
// Where each shortcut takes two walls and K is odd, no price makes the bound close. A pass that
// keeps apart the ways with odd and even walls does, and likewise for three or four (Gomory's group
// relaxation).
//
// Invariant: no route within K walls has fewer steps than `lowest`, and one has `highest` steps
// unless that is UNKNOWN. Both, and every guess, have the parity of a straight route.
#include "solvers/engines/engines.h"
#include "solvers/engines/priced/prices.h"
#include "solvers/engines/priced/splice.h"

enum {
    UNKNOWN = INT32_MAX,
    // The first guess lies this share of the price above the bound, and more the more its route
    // misses K by. It errs on the short side, which costs less.
    LEAST_GAP_DIVISOR = 4,
    // The guesses at one price may take as long as so many passes, if another price could help.
    PASSES_PER_GUESSING = 2,
    // With fewer shortcuts to choose from, a search costs less than a pass by residues.
    LEAST_SHORTCUTS = 5,
    // Clearing takes an operation for so many places, and new memory for so many.
    PLACES_PER_CLEARING = 50,
    PLACES_PER_NEW_MEMORY = 20,
};

typedef struct {
    Search *search;
    Terrain *terrain;
    Passes passes;
    Splice splice;
    Pass by_residue; // its steps are the bound that it gives
    int64_t lowest, highest;
    uint64_t work_limit;
} Priced;

// The memory of a replaced pass serves the next pass or search.
static int32_t *clear_spare_fuel(Priced *self) {
    const size_t places = self->terrain->places;
    Pass *spare = &self->passes.replaced;
    self->search->work += places / (spare->fuel ? PLACES_PER_CLEARING : PLACES_PER_NEW_MEMORY);
    if (spare->fuel)
        memset(spare->fuel, 0, places * sizeof *spare->fuel);
    else
        spare->fuel = workspace_take(&self->search->memory, places, sizeof *spare->fuel);
    return spare->fuel;
}

static int64_t most_steps(const Priced *self) {
    return MIN(self->highest, grid_cells(self->search->grid));
}

// Its tank is just enough for any route that matters.
static Pass start_pass(const Priced *self, uint32_t price, int residues, int32_t *fuel) {
    return (Pass){.price = price,
                  .tank = (uint32_t)(most_steps(self) + (int64_t)price * self->search->k + 1),
                  .residues = residues,
                  .fuel = fuel};
}

static int64_t best_bound(const Priced *self) {
    return MAX(passes_bound(&self->passes, self->search->k), self->by_residue.steps);
}

static void list_stops(const Terrain *terrain, Pass *pass) {
    if (!pass->stops)
        pass->stops =
            workspace_take_sparse(&terrain->search->memory, terrain->most_stops, sizeof(Stop));
    for (Stop at = {.place = terrain->start};; at = terrain->follow(terrain, pass, at, NULL)) {
        INVARIANT(pass->stop_count < terrain->most_stops);
        pass->stops[pass->stop_count++] = at;
        pass->steps = at.steps;
        pass->walls = at.half_walls / 2;
        if (at.place == terrain->goal)
            break;
    }
    terrain->search->work += terrain->stop_work * pass->stop_count;
}

// Decides the grid if the splice meets the bound.
static int64_t try_splice(Priced *self) {
    Search *search = self->search;
    const Passes *passes = &self->passes;
    Splice *splice = &self->splice;
    INVARIANT(splice->walls <= search->k && self->lowest <= self->highest);
    INVARIANT((self->highest - self->lowest) % 2 == 0);
    if (splice->steps > self->lowest)
        return UNDECIDED;
    if (search->route) {
        if (splice->walls > 0 && passes_bound(passes, splice->walls - 1) <= splice->steps)
            return UNDECIDED; // a route as short may break fewer walls
        splice_trace(self->terrain, &passes->cheap, &passes->dear, splice);
    }
    return splice->steps + 1;
}

// Takes in the latest pass: its bound, and a new mix of the two routes.
static int64_t try_routes(Priced *self) {
    const Passes *passes = &self->passes;
    self->lowest = MAX(self->lowest, best_bound(self));
    if (!passes->dear.price)
        return UNDECIDED;
    splice_routes(self->search, &passes->cheap, &passes->dear, &self->splice);
    self->highest = MIN(self->highest, self->splice.steps);
    return try_splice(self);
}

// Whether the walls that the splice leaves over, too few for another shortcut, explain most of the
// gap.
static bool needs_residues(const Priced *self) {
    const Splice *splice = &self->splice;
    const int64_t left_over = self->search->k - splice->walls;
    return !self->by_residue.price && splice->count >= LEAST_SHORTCUTS &&
           (int)splice->marginal_walls <= MIN(self->terrain->most_residues, self->search->k) &&
           2 * left_over * splice->marginal_price > self->highest - self->lowest;
}

static int64_t try_residues(Priced *self) {
    Search *search = self->search;
    Terrain *terrain = self->terrain;
    const size_t places = terrain->places * self->splice.marginal_walls;
    search->work += places / PLACES_PER_NEW_MEMORY;
    Pass pass = start_pass(self, self->splice.marginal_price, (int)self->splice.marginal_walls,
                           workspace_take(&search->memory, places, sizeof(int32_t)));
    if (!terrain->run_pass(terrain, &pass, self->work_limit))
        return UNDECIDED;
    const int64_t burnt = (int64_t)pass.tank - pass_fuel(terrain, &pass, search->k)[terrain->start];
    pass.steps = burnt - (int64_t)pass.price * search->k;
    pass.steps += (pass.steps - self->lowest) & 1;
    self->by_residue = pass;
    self->lowest = MAX(self->lowest, pass.steps);
    return try_splice(self);
}

static int64_t search_within(Priced *self, int64_t guess, uint64_t work_limit) {
    const Passes *passes = &self->passes;
    const Pass *other = passes->latest == &passes->cheap ? &passes->dear : &passes->cheap;
    other = self->by_residue.price ? &self->by_residue : other;
    const Attempt attempt = {.guess = guess,
                             .bounds = {passes->latest, other->price ? other : passes->latest},
                             .scratch = clear_spare_fuel(self),
                             .work_limit = work_limit};
    return self->terrain->search_within(self->terrain, &attempt);
}

// A guess this far above the bound, or the last one if that is near.
static int64_t guess_for(const Priced *self, int64_t bound, int64_t gap) {
    return bound + 2 * gap >= most_steps(self) ? most_steps(self) : bound + gap - gap % 2;
}

// Searches within ever longer guesses, from this gap above the bound on.
static int64_t try_guesses(Priced *self, int64_t gap, uint64_t work_limit) {
    Search *search = self->search;
    const int64_t bound = best_bound(self);
    int64_t guess = guess_for(self, bound, MAX(gap, self->lowest - bound));
    for (;;) {
        const uint64_t before = search->work;
        const int64_t steps = search_within(self, guess, work_limit);
        if (steps == UNDECIDED || (steps == NO_ROUTE && guess == most_steps(self)))
            return steps;
        if (steps != NO_ROUTE && steps <= guess) {
            INVARIANT(self->lowest <= steps && steps <= self->highest);
            if (search->route)
                self->terrain->trace(self->terrain, steps);
            return steps + 1;
        }
        self->highest = steps == NO_ROUTE ? self->highest : MIN(self->highest, steps);
        self->lowest = guess + 2;
        guess = guess_for(self, bound, 2 * (self->lowest - bound));
        // A search grows a little less than with the square of its gap. One that would run out of
        // time is left to another price.
        const double growth = (double)(guess - bound) / (double)(self->lowest - bound);
        if (work_limit < self->work_limit && (double)(search->work - before) * growth * growth / 2 >
                                                 (double)work_before(search, work_limit))
            return UNDECIDED;
    }
}

// Guesses if the latest pass looks close, or if no other will follow. Returns the next price in
// `price`, or 0.
static int64_t try_bound(Priced *self, uint64_t pass_work, uint32_t *price) {
    Search *search = self->search;
    const Pass *latest = self->passes.latest;
    // The bound falls short by about the square of the walls by which its route misses K.
    const int64_t miss = latest->walls - search->k;
    const int64_t shortfall = latest->price * MIN(miss * miss, UNKNOWN) / (search->k + 1);
    const uint64_t left = work_before(search, self->work_limit);
    *price = pass_work <= left
                 ? passes_next_price(&self->passes, &self->splice, search, self->highest)
                 : 0;
    const uint64_t limit =
        search->work + (*price ? MIN(PASSES_PER_GUESSING * pass_work, left) : left);
    // A bound by residues is seldom more than a few steps short.
    if (self->by_residue.price)
        return try_guesses(self, 0, limit);
    if (*price && shortfall > latest->price)
        return UNDECIDED;
    return try_guesses(self, latest->price / LEAST_GAP_DIVISOR + shortfall / 2, limit);
}

static int64_t try_prices(Priced *self, uint32_t price) {
    Search *search = self->search;
    Terrain *terrain = self->terrain;
    int64_t cells = UNDECIDED;
    while (cells == UNDECIDED && price) {
        const uint64_t before = search->work;
        Pass pass = start_pass(self, price, 1, clear_spare_fuel(self));
        pass.stops = self->passes.replaced.stops;
        if (!terrain->run_pass(terrain, &pass, self->work_limit))
            return UNDECIDED;
        if (pass.fuel[terrain->start] == 0)
            return NO_ROUTE;
        list_stops(terrain, &pass);
        passes_add(&self->passes, pass, search->k);
        cells = try_routes(self);
        const uint64_t pass_work = search->work - before;
        if (cells == UNDECIDED && needs_residues(self))
            cells = try_residues(self);
        if (cells == UNDECIDED)
            cells = try_bound(self, pass_work, &price);
    }
    return cells;
}

int64_t priced_search(Search *search, const Turns *turns, uint64_t first_price, uint64_t budget) {
    const WorkspaceMark mark = workspace_mark(&search->memory);
    Priced self = {.search = search,
                   .lowest = straight_route_cells(search->grid) - 1,
                   .highest = UNKNOWN,
                   .work_limit = search->work + budget};
    self.terrain = turns ? terrain_of_turns(search, turns) : terrain_of_tiles(search);
    const int64_t cells =
        try_prices(&self, (uint32_t)MIN(MAX(first_price, 1), highest_price(search)));
    if (cells == UNDECIDED)
        workspace_rewind(&search->memory, mark);
    return cells;
}
