// One batch of bundle.c, on the operations of a labels_*.h.
#include "solvers/kernels/kernels.h"
#include "solvers/support/kinds.h"

// Names the neighbour in this direction as the source of these lanes.
static inline uint32_t with_source(uint32_t sources, unsigned lanes, int direction) {
    uint32_t both_bits = lanes | lanes << LABEL_LAYERS;
    uint32_t ones = (direction & 1 ? lanes : 0) | (direction & 2 ? lanes << LABEL_LAYERS : 0);
    return (sources & ~both_bits) | ones;
}

// Gives a cell the best that its neighbours offer, at a new place. Returns whether it can improve
// one of them in turn.
__attribute__((always_inline)) static inline bool
label_cell(const Bundle *bundle, uint32_t cell, uint32_t place, bool is_wall, bool notes_sources) {
    enum { LABELS_AHEAD = 16 };
    Label *labels = bundle->labels;
    // The ring outgrows the nearer caches.
    for (int i = 0; i <= is_wall; i++)
        __builtin_prefetch(label_offered(labels, place) + LABELS_AHEAD + i, 1);
    uint32_t *here = bundle->places.cells + cell;
    const ptrdiff_t pitch = bundle->places.pitch;
    const uint32_t beside[DIRECTIONS] = {here[1], here[pitch], here[-1], here[-pitch]};
    // An unreached layer must not count steps, or it would be corrected like any other.
    Lengths best = lengths_min(lengths_load(label_offered(labels, PLACE_BURIED)),
                               lengths_load(label_offered(labels, beside[0])));
    Lengths worst = lengths_load(label_reached(labels, beside[0]));
    uint32_t sources = 0;
#pragma GCC unroll 3
    for (int i = 1; i < DIRECTIONS; i++) {
        const Lengths better = lengths_min(best, lengths_load(label_offered(labels, beside[i])));
        sources = with_source(sources, lengths_less(better, best), i);
        best = better;
        worst = lengths_max(worst, lengths_load(label_reached(labels, beside[i])));
    }
    if (notes_sources)
        bundle->sources[cell] = sources;
    best = lengths_step(best);
    if (is_wall) {
        if (bundle->seeds && bundle->seeds[cell]) {
            Label seed;
            lengths_store(&seed, best);
            seed.lanes[label_lane(0)] = bundle->seeds[cell];
            best = lengths_load(&seed);
        }
        lengths_store(label_offered(labels, place) + 1, best);
        best = lengths_break_wall(best);
    }
    lengths_store(label_offered(labels, place), best);
    *here = place + is_wall;
    return __builtin_expect(lengths_any_less(lengths_step(best), worst), 0);
}

// Floods from the next open cells. It also asks for the memory that the labels will need: a step up
// or down is a new cache line, and waiting for those was half of the time.
static void flood_batch(Bundle *bundle) {
    enum { ROWS_AHEAD = 3 };
    uint8_t *unseen = bundle->unseen;
    const uint32_t *places = bundle->places.cells;
    const ptrdiff_t pitch = bundle->places.pitch;
    CellQueue open = bundle->open;
    uint32_t *walls_end = bundle->walls.end;
    for (const uint32_t *stop = open.head + BATCH_OPEN_CELLS;
         open.head < open.end && open.head < stop;) {
        const uint32_t cell = *open.head++;
        __builtin_prefetch(places + cell - ROWS_AHEAD * pitch, 1);
        __builtin_prefetch(places + cell + ROWS_AHEAD * pitch, 1);
        __builtin_prefetch(unseen + cell - ROWS_AHEAD * pitch, 1);
        __builtin_prefetch(unseen + cell + ROWS_AHEAD * pitch, 1);
        const unsigned both = kinds_take_neighbours(unseen + cell, pitch);
        open.end = subset_append(&bundle->subsets, both % 16, cell, open.end);
        walls_end = subset_append(&bundle->subsets, both / 16, cell, walls_end);
    }
    bundle->open = open;
    bundle->walls.end = walls_end;
}

// Floods and labels the next open cells, and then the walls. Returns how many it put in the ring.
__attribute__((always_inline)) static inline size_t label_batch(Bundle *shared,
                                                                bool notes_sources) {
    // A copy, which no store to a label can change.
    const Bundle bundle = {.places = shared->places,
                           .labels = shared->labels,
                           .sources = shared->sources,
                           .seeds = shared->seeds};
    uint32_t place = shared->next_place;
    size_t count = 0;
    const uint32_t *open = shared->open.head;
    flood_batch(shared);
    for (const uint32_t *stop = shared->open.head; open < stop; open++, place += PLACE_STEP)
        if (label_cell(&bundle, *open, place, false, notes_sources))
            shared->improved[count++] = *open;
    uint32_t *wall = shared->walls.head;
    for (const uint32_t *stop = MIN(shared->walls.end, wall + BATCH_WALLS); wall < stop;
         wall++, place += 2 * PLACE_STEP)
        if (label_cell(&bundle, *wall, place, true, notes_sources))
            shared->improved[count++] = *wall;
    shared->walls.head = wall;
    shared->next_place = place;
    return count;
}

// Passes labels on from the `count` cells in the ring, until none improves. False to give up.
static bool pass_labels_on(Bundle *bundle, size_t count) {
    Label *labels = bundle->labels;
    const Field places = bundle->places;
    uint32_t *ring = bundle->improved;
    const size_t mask = bundle->improved_mask;
    for (size_t done = 0; done < count; done++) {
        if (count - done + DIRECTIONS > mask || bundle->improvements++ >= bundle->improvement_limit)
            return false;
        const uint32_t from = ring[done & mask];
        const Lengths offer = lengths_step(lengths_load(label_offered(labels, places.cells[from])));
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const uint32_t to = field_neighbour(&places, from, direction);
            const uint32_t place = places.cells[to];
            const Lengths old = lengths_load(label_reached(labels, place));
            if (!lengths_any_less(offer, old))
                continue;
            if (place < PLACE_FIRST) {
                if (place == PLACE_FORGOTTEN || !bundle_has_room(bundle))
                    return false;
                bundle_queue(bundle, to);
                continue;
            }
            if (bundle->sources)
                bundle->sources[to] =
                    with_source(bundle->sources[to], lengths_less(offer, old), direction ^ 2);
            // An open cell's two labels are one, and the second store is the right one for it.
            const Lengths best = lengths_min(offer, old);
            lengths_store(label_offered(labels, place), lengths_break_wall(best));
            lengths_store(label_reached(labels, place), best);
            ring[count++ & mask] = to;
        }
    }
    return true;
}

static bool bundle_batch(Bundle *bundle) {
    return pass_labels_on(bundle,
                          bundle->sources ? label_batch(bundle, true) : label_batch(bundle, false));
}
