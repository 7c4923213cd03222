// What must never go when a user's folder is removed or replaced as a whole.
#ifndef CORE_UTIL_REMOVAL_H
#define CORE_UTIL_REMOVAL_H

#include "core/util/error.h"

// False if it holds the home folder, the current folder, a git repository or a file that this
// command reads, or is a part of a repository's own data.
bool folder_may_be_removed(const char *folder, Error *error);

#endif
