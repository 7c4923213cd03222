#include "core/util/files.h"

#include "core/util/alloc.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Tries the path and each shorter one that it starts with.
static bool leads_through(const char *path, const char *folder) {
    SCOPED_FREE char *start = alloc_string(path);
    bool found = same_file(start, folder);
    for (char *slash; !found && (slash = strrchr(start, '/'));) {
        *slash = '\0';
        found = same_file(*start ? start : "/", folder);
    }
    return found;
}

// Whether `folder` is `path` or lies above it, by any name.
static bool folder_holds(const char *folder, const char *path) {
    SCOPED_FREE char *real = realpath(path, NULL);
    return (real && leads_through(real, folder)) || leads_through(path, folder);
}

static bool holds_home(const char *folder) {
    const char *home = getenv("HOME");
    const struct passwd *user = getpwuid(getuid());
    return (home && folder_holds(folder, home)) || (user && folder_holds(folder, user->pw_dir));
}

// Like path_remove, it follows no link below the folder.
static bool holds_nothing_precious(const char *top, const char *folder, Error *error) {
    SCOPED_STRINGS inside = {0};
    bool clear = folder_list(folder, &inside, error);
    for (int i = 0; i < inside.count && clear; i++) {
        const char *child = inside.items[i];
        if (ends_with(child, "/.git"))
            clear = FAIL(error, "%s holds a git repository (%s), so it is left alone", top, child);
        else if (is_real_folder(child))
            clear = holds_nothing_precious(top, child, error);
        else if (file_is_protected(child))
            clear = FAIL(error, "%s holds %s, which this command reads", top, child);
    }
    return clear;
}

bool folder_may_be_removed(const char *folder, Error *error) {
    if (holds_home(folder))
        return FAIL(error, "%s is the home folder or holds it, so it is left alone", folder);
    if (folder_holds(folder, "."))
        return FAIL(error, "%s holds the current folder, so it is left alone", folder);
    SCOPED_FREE char *real = realpath(folder, NULL);
    if (real && (ends_with(real, "/.git") || strstr(real, "/.git/")))
        return FAIL(error, "%s is a part of a repository's .git, so it is left alone", folder);
    return !is_folder(folder) || holds_nothing_precious(folder, folder, error);
}
