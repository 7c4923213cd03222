// Tools and libraries that are installed on first need, by scripts/setup.sh.
#ifndef JUDGE_RUN_SETUP_H
#define JUDGE_RUN_SETUP_H

#include "core/util/error.h"

// `needs` are the script's names, such as "hyperfine gnuplot". It fails with the command that
// installs what is missing, which with `may_install` it first tries, once, on the user's terminal.
bool setup_provide(const char *needs, bool may_install, Error *error);

// A path in the folder where the script keeps libraries, for the caller to free.
char *setup_cache_path(const char *name);

#endif
