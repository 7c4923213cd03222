#include "bench/cli/cli.h"
int command_bench(const Options *options) { return options->quick; }
