#ifndef BENCH_STRESS_BOUNDS_H
#define BENCH_STRESS_BOUNDS_H

#include "bench/stress/suite.h"

// Lists the extremes of the problem that no test reaches.
bool bounds_unreached(Suite *suite, Strings *unreached, Error *error);

#endif
