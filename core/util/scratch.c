#include "core/util/files.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char *root;
static int folders_made;

static bool make_root(Error *error) {
    const char *base = temporary_folder();
    SCOPED_FREE char *made = folder_make_private(base, "wallbreak");
    root = made ? realpath(made, NULL) : NULL;
    file_protect_none_under(root);
    return root || FAIL(error, "cannot make a scratch folder in %s: %s", base, strerror(errno));
}

char *scratch_folder(Error *error) {
    pthread_mutex_lock(&lock);
    int number = root || make_root(error) ? ++folders_made : 0;
    pthread_mutex_unlock(&lock);
    SCOPED_FREE char *folder = number ? format_string("%s/%d", root, number) : NULL;
    return folder && folder_make(folder, error) ? alloc_string(folder) : NULL;
}

void scratch_remove_all(void) {
    if (root)
        path_remove(root);
    file_protect_none_under(NULL);
    free(root);
    root = NULL;
}
