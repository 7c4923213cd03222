#include "judge/run/build.h"

#include "core/util/alloc.h"
#include "core/util/files.h"
#include "judge/run/match.h"

#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// Reading a device or a pipe might never end.
static bool is_plain(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode));
}

// Its real path; NULL if there is no such file, or it was noted before.
static const char *add_companion(Build *build, const char *folder, const char *name) {
    SCOPED_FREE char *path = format_string("%s/%s", folder, name);
    SCOPED_FREE char *real = realpath(path, NULL);
    if (!real || !is_plain(real) || same_file(real, build->source.path) ||
        strings_find(&build->companions, real) >= 0)
        return NULL;
    file_protect(real);
    strings_add(&build->companions, real);
    return build->companions.items[build->companions.count - 1];
}

void beside_note_named(Build *build, const char *pattern, const char *const *endings) {
    for (int next = -1; next < build->companions.count; next++) {
        SCOPED_FREE char *path = next < 0 ? NULL : alloc_string(build->companions.items[next]);
        SCOPED(source_free) Source other = {0};
        if (path)
            source_read(path, build->language, &other, IGNORE_ERROR);
        SCOPED_STRINGS names =
            find_matches(pattern, path ? other.original : build->source.original);
        const char *folder = path ? dirname(path) : build->origin;
        for (int i = 0; i < names.count; i++) {
            for (const char *const *ending = endings; *ending; ending++) {
                SCOPED_FREE char *name = format_string("%s%s", names.items[i], *ending);
                add_companion(build, folder, name);
            }
        }
    }
}

bool beside_link(Build *build, const char *name) {
    SCOPED_FREE char *path = format_string("%s/%s", build->origin, name);
    add_companion(build, build->origin, name);
    return access(path, F_OK) == 0 && folder_link(build->folder, name, path);
}

bool beside_compile(Build *build, const char *name) {
    const char *path = add_companion(build, build->origin, name);
    SCOPED_FREE char *copy = format_string(HARNESS_FOLDER "/%s", name);
    SCOPED(source_free) Source source = {0};
    if (!path || !source_read(path, build->language, &source, IGNORE_ERROR))
        return false;
    build->language->adapt(&source);
    if (!folder_put(build->folder, copy, &source.text, IGNORE_ERROR))
        return false;
    strings_add(&build->more_sources, copy);
    return true;
}

static bool is_solution(const Source *source, const Language *language) {
    for (int i = 0; i < PROBLEM_COUNT; i++) {
        SCOPED_FREE char *function = source_function(source, PROBLEMS[i]);
        if (function)
            return true;
    }
    return source_has_any(source, language->main_word);
}

bool beside_compile_declaring(Build *build, const char *declaration) {
    SCOPED_STRINGS paths = {0};
    folder_list(build->origin, &paths, IGNORE_ERROR);
    for (int i = 0; i < paths.count; i++) {
        SCOPED(source_free) Source source = {0};
        if (language_of_path(paths.items[i]) == build->language &&
            source_read(paths.items[i], build->language, &source, IGNORE_ERROR) &&
            has_match(declaration, source.code) && !is_solution(&source, build->language) &&
            beside_compile(build, path_base_name(paths.items[i])))
            return true;
    }
    return false;
}
