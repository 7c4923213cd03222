// Operations on one vector of a FuelTile, in plain C. The other fuel_*.h must match these.
#include "solvers/kernels/fuel.h"

// Every CPU that we build for has vectors of this size.
typedef int32_t FuelRow __attribute__((vector_size(16)));

// In the order of FuelTile.
typedef struct {
    FuelRow row_0, row_2, row_1, row_3;
} Fuel;

// As many as the registers hold.
#define TILES_AT_ONCE 1

static inline FuelRow row_max(FuelRow a, FuelRow b) {
    FuelRow out;
    for (int i = 0; i < 4; i++)
        out[i] = MAX(a[i], b[i]);
    return out;
}

// Each defines an operation by what it gives for the rows `a` and `b`.
#define FUEL_UNARY(name, value)                                                                    \
    static inline FuelRow name##_row(FuelRow a) {                                                  \
        return value;                                                                              \
    }                                                                                              \
    static inline Fuel name(Fuel a) {                                                              \
        return (Fuel){name##_row(a.row_0), name##_row(a.row_2), name##_row(a.row_1),               \
                      name##_row(a.row_3)};                                                        \
    }
#define FUEL_BINARY(name, value)                                                                   \
    static inline FuelRow name##_row(FuelRow a, FuelRow b) {                                       \
        return value;                                                                              \
    }                                                                                              \
    static inline Fuel name(Fuel a, Fuel b) {                                                      \
        return (Fuel){name##_row(a.row_0, b.row_0), name##_row(a.row_2, b.row_2),                  \
                      name##_row(a.row_1, b.row_1), name##_row(a.row_3, b.row_3)};                 \
    }

FUEL_BINARY(fuel_max, row_max(a, b))
FUEL_BINARY(fuel_add, a + b)
FUEL_BINARY(fuel_subtract, a - b)
FUEL_BINARY(fuel_or, a | b)
FUEL_BINARY(fuel_xor, a ^ b)
FUEL_BINARY(fuel_if_above, (a > b) & a)
// What each cell gets from its neighbour on one side. A cell with none gets 0, or the same as it
// gets from the other side.
FUEL_UNARY(fuel_from_left, ((FuelRow){a[0], a[0], a[1], a[2]}))
FUEL_UNARY(fuel_from_right, ((FuelRow){a[1], a[2], a[3], a[3]}))
// One edge, moved to the opposite one. The other lanes are 0.
FUEL_UNARY(fuel_left_edge, ((FuelRow){0, 0, 0, a[0]}))
FUEL_UNARY(fuel_right_edge, ((FuelRow){a[3], 0, 0, 0}))

static inline Fuel fuel_from_above(Fuel a) {
    return (Fuel){.row_1 = a.row_0, .row_2 = a.row_1, .row_3 = a.row_2};
}

static inline Fuel fuel_from_below(Fuel a) {
    return (Fuel){.row_0 = a.row_1, .row_1 = a.row_2, .row_2 = a.row_3};
}

static inline Fuel fuel_top_edge(Fuel a) {
    return (Fuel){.row_3 = a.row_0};
}

static inline Fuel fuel_bottom_edge(Fuel a) {
    return (Fuel){.row_0 = a.row_3};
}

static inline Fuel fuel_splat(int32_t value) {
    const FuelRow row = {value, value, value, value};
    return (Fuel){row, row, row, row};
}

static inline Fuel fuel_load(const FuelTile *tile, int vector) {
    Fuel out;
    memcpy(&out, tile->cells + vector * FUEL_LANES, sizeof out);
    return out;
}

static inline void fuel_store(FuelTile *tile, int vector, Fuel a) {
    memcpy(tile->cells + vector * FUEL_LANES, &a, sizeof a);
}

static inline bool fuel_any(Fuel a) {
    const FuelRow any = a.row_0 | a.row_1 | a.row_2 | a.row_3;
    return (any[0] | any[1] | any[2] | any[3]) != 0;
}

static inline FuelRow row_select(int lanes, FuelRow chosen, FuelRow other) {
    const FuelRow is_other = ((FuelRow){1, 2, 4, 8} & lanes) == 0;
    return (chosen & ~is_other) | (other & is_other);
}

// By a bit for each lane.
static inline Fuel fuel_select(uint16_t lanes, Fuel chosen, Fuel other) {
    return (Fuel){row_select(lanes, chosen.row_0, other.row_0),
                  row_select(lanes >> 4, chosen.row_2, other.row_2),
                  row_select(lanes >> 8, chosen.row_1, other.row_1),
                  row_select(lanes >> 12, chosen.row_3, other.row_3)};
}

// The greatest lane of each of four vectors.
static inline void fuel_greatest(const Fuel a[DIRECTIONS], int32_t greatest[DIRECTIONS]) {
    for (int i = 0; i < DIRECTIONS; i++) {
        const FuelRow row =
            row_max(row_max(a[i].row_0, a[i].row_1), row_max(a[i].row_2, a[i].row_3));
        greatest[i] = MAX(MAX(row[0], row[1]), MAX(row[2], row[3]));
    }
}
