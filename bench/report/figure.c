#include "bench/report/report.h"

#include <math.h>

// Past this an end of an interval says nothing.
static const double MOST_SHOWN = 1e7;

Phrase figure(double value) {
    return phrase("%.*f", value < 0.9995 ? 3 : value < 9.995 ? 2 : value < 99.95, value);
}

Phrase figure_with_error(Interval interval) {
    double error = fmax(interval.high / interval.value - 1, 1 - interval.low / interval.value);
    return error < 9.99 ? phrase("%s ±%.0f%%", figure(interval.value).text, ceil(100 * error))
                        : phrase("%s ±?", figure(interval.value).text);
}

Phrase figure_range(Interval interval) {
    return interval.high < MOST_SHOWN
               ? phrase("%s to %s", figure(interval.low).text, figure(interval.high).text)
               : phrase("unknown");
}

Interval ratio_factor(Interval ratio) {
    return ratio.value < 1 ? interval_inverse(ratio) : ratio;
}

Phrase figure_ratio(Interval ratio) {
    return phrase("%sx %s", figure(ratio_factor(ratio).value).text,
                  ratio.value < 1 ? "faster" : "slower");
}
