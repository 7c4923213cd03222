// Where many walls save the same, no price makes the cheapest route break just K of them, and a
// search through the ties is long. But a route that breaks too many and one that breaks too few
// hold, between them, the shortcuts to choose from. A greedy choice often meets the bound, which
// proves it shortest.
#include "solvers/engines/priced/splice.h"

#include <stdlib.h>

// Each holds the two stops between which one route runs.
static void add_if_shorter(Search *search, const Stop cheap[2], const Stop dear[2],
                           Splice *splice) {
    const uint32_t short_steps = cheap[1].steps - cheap[0].steps;
    const uint32_t long_steps = dear[1].steps - dear[0].steps;
    if (short_steps >= long_steps)
        return;
    // A part of the dear route is a cheapest way too, so a shorter one breaks more walls.
    const uint32_t extra_halves =
        (cheap[1].half_walls - cheap[0].half_walls) - (dear[1].half_walls - dear[0].half_walls);
    if (splice->count == splice->capacity)
        splice->shortcuts = workspace_grow(&search->memory, splice->shortcuts, splice->count,
                                           splice->count + 64, sizeof(Shortcut), &splice->capacity);
    splice->shortcuts[splice->count++] = (Shortcut){.from = dear[0],
                                                    .to = dear[1],
                                                    .saving = long_steps - short_steps,
                                                    .extra_walls = extra_halves / 2};
}

static int by_place(const void *first, const void *second) {
    const Shortcut *a = first;
    const Shortcut *b = second;
    return (a->from.steps > b->from.steps) - (a->from.steps < b->from.steps);
}

static int by_saving_per_wall(const void *first, const void *second) {
    const Shortcut *a = first;
    const Shortcut *b = second;
    uint64_t of_a = (uint64_t)a->saving * b->extra_walls;
    uint64_t of_b = (uint64_t)b->saving * a->extra_walls;
    return of_a == of_b ? by_place(a, b) : of_a > of_b ? -1 : 1;
}

// Fuel rises along the dear route, so moving on in the route that has less finds the shared stops.
static void find_shortcuts(Search *search, const Pass *cheap, const Pass *dear, Splice *splice) {
    Stop on_cheap[2] = {dear->stops[0]};
    Stop on_dear[2] = {dear->stops[0]};
    for (size_t i = 1, j = 1; i < cheap->stop_count && j < dear->stop_count;) {
        on_cheap[1] = cheap->stops[i];
        on_dear[1] = dear->stops[j];
        if (on_cheap[1].place == on_dear[1].place) {
            add_if_shorter(search, on_cheap, on_dear, splice);
            on_cheap[0] = cheap->stops[i++];
            on_dear[0] = dear->stops[j++];
        } else if (dear->fuel[on_cheap[1].place] < dear->fuel[on_dear[1].place]) {
            i++;
        } else {
            j++;
        }
    }
}

void splice_routes(Search *search, const Pass *cheap, const Pass *dear, Splice *splice) {
    *splice = (Splice){.steps = dear->steps,
                       .walls = dear->walls,
                       .shortcuts = splice->shortcuts,
                       .capacity = splice->capacity};
    find_shortcuts(search, cheap, dear, splice);
    if (splice->count > 0)
        qsort(splice->shortcuts, splice->count, sizeof(Shortcut), by_saving_per_wall);
    for (size_t i = 0; i < splice->count; i++) {
        Shortcut *shortcut = &splice->shortcuts[i];
        shortcut->is_taken = splice->walls + shortcut->extra_walls <= search->k;
        if (shortcut->is_taken) {
            splice->walls += shortcut->extra_walls;
            splice->steps -= shortcut->saving;
        } else if (!splice->marginal_walls) {
            splice->marginal_walls = shortcut->extra_walls;
            splice->marginal_price = shortcut->saving / shortcut->extra_walls;
        }
    }
}

static Stop draw_up_to(const Terrain *terrain, const Pass *pass, Stop at, uint32_t place) {
    while (at.place != place)
        at = terrain->follow(terrain, pass, at, terrain->search->route->cells + at.steps);
    return at;
}

void splice_trace(const Terrain *terrain, const Pass *cheap, const Pass *dear, Splice *splice) {
    *search_start_route(terrain->search, splice->steps + 1) = (Cell){0, 0};
    if (splice->count > 0)
        qsort(splice->shortcuts, splice->count, sizeof(Shortcut), by_place);
    Stop at = {.place = terrain->start};
    for (size_t i = 0; i < splice->count; i++) {
        const Shortcut way = splice->shortcuts[i];
        if (way.is_taken)
            at = draw_up_to(terrain, cheap, draw_up_to(terrain, dear, at, way.from.place),
                            way.to.place);
    }
    draw_up_to(terrain, dear, at, terrain->goal);
}
