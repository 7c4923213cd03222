// Square rooms with walls between them, for families that are drawn by joining rooms.
#ifndef GEN_LATTICE_H
#define GEN_LATTICE_H

#include "gen/family.h"

typedef struct {
    Grid *grid;
    int rows, cols; // rooms
    int64_t width, pitch;
} Lattice;

// Fills the grid with wall and opens no room yet.
Lattice lattice_start(Grid *grid, int width, int wall);
// Opens the rectangle that spans two rooms.
void lattice_join(const Lattice *lattice, Cell a, Cell b);
// Opens the way from the last room to the goal.
void lattice_reach_goal(const Lattice *lattice);

static inline bool lattice_contains(const Lattice *lattice, Cell room) {
    return room.row >= 0 && room.row < lattice->rows && room.col >= 0 && room.col < lattice->cols;
}

static inline size_t lattice_index(const Lattice *lattice, Cell room) {
    return (size_t)room.row * (size_t)lattice->cols + (size_t)room.col;
}

#endif
