// The files of an export, held in memory until all are ready, and the two ways to save them.
#ifndef JUDGE_EXPORT_BUNDLE_H
#define JUDGE_EXPORT_BUNDLE_H

#include "core/util/text.h"

typedef struct {
    Strings paths;
    Text **texts;
} Bundle;

// A new file, for the caller to fill.
Text *bundle_add(Bundle *bundle, const char *path);
void bundle_free(Bundle *bundle);

// A target appears whole or not at all. What it holds is replaced only with `force`.
typedef struct {
    bool (*check)(const char *target, bool force, Error *error);
    bool (*save)(const Bundle *bundle, const char *target, Error *error);
} Container;

extern const Container CONTAINER_FOLDER, CONTAINER_ZIP;

#endif
