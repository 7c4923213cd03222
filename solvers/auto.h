// Lets the tests force each choice of `auto` either way.
#ifndef SOLVERS_AUTO_H
#define SOLVERS_AUTO_H

#include "solvers/support/search.h"

// Four bits for each choice in turn, from the lowest. Past the last, all follow their estimates.
// From 1, a choice names a row of the table in auto.c, and past its end a stage of `wave`.
// COURSE_INSIST lifts the budget. The first choice skips `straight` unless it is COURSE_ESTIMATE.
typedef uint64_t Course;
enum { COURSE_ESTIMATE, COURSE_INSIST = 8, COURSE_CHOICES = 16 };

int64_t solve_auto_on_course(Search *search, Course course);

#endif
