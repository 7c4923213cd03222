// Numbers as the reports print them.
#ifndef BENCH_REPORT_FIGURE_H
#define BENCH_REPORT_FIGURE_H

#include "bench/timing/statistics.h"
#include "core/util/text.h"

// Three digits, and never an exponent.
Phrase figure(double value);
// "4.05 ±2%": the farther end of the interval, where there is one.
Phrase figure_with_error(Interval interval);
// "3.98 to 4.11", or "unknown".
Phrase figure_range(Interval interval);
// A ratio of times as a factor from 1 up, and as "2.50x faster" or "1.08x slower".
Interval ratio_factor(Interval ratio);
Phrase figure_ratio(Interval ratio);

#endif
