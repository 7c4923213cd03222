// Runs `wave` in stages for `auto`, and says after each what the rest of it would cost.
#ifndef SOLVERS_AUTO_FORECAST_H
#define SOLVERS_AUTO_FORECAST_H

#include "solvers/auto/texture.h"
#include "solvers/wave.h"

// The narrower the fronts, the more the routes wind, and the more a wall saves.
enum {
    EVEN_NARROWNESS = 50,      // K walls save about as many steps as a straight route has
    CORRIDOR_NARROWNESS = 240, // the fronts of a maze are seldom as narrow
};

typedef struct {
    uint64_t work; // that `wave` still needs
    // From a short trial, once it has run:
    bool is_measured;
    uint64_t by_trial;   // the work of the whole search
    uint64_t front;      // the work of one over the whole grid, about that of a pricing pass
    uint64_t narrowness; // its levels, over the tiles that one had on average
    int walls_needed;    // to leave the corners
    Texture texture;
    Wave wave;
} Forecast;

// The first forecast, for which nothing runs.
void forecast_start(Search *search, Forecast *forecast);
// Runs the next stage. Returns what wave_run does.
int64_t forecast_by_wave(Search *search, Forecast *forecast);
// The steps that the last of K walls is likely to save, which is the price to try first.
uint64_t forecast_saving(const Search *search, const Forecast *forecast);

static inline bool forecast_is_corridor(const Forecast *forecast) {
    return forecast->narrowness > CORRIDOR_NARROWNESS;
}

#endif
