#include "judge/export/bundle.h"

#include "core/util/alloc.h"

#include <stdlib.h>

Text *bundle_add(Bundle *bundle, const char *path) {
    strings_add(&bundle->paths, path);
    bundle->texts = alloc_resize(bundle->texts, (size_t)bundle->paths.count, sizeof(Text *));
    return bundle->texts[bundle->paths.count - 1] = alloc_zeroed(1, sizeof(Text));
}

void bundle_free(Bundle *bundle) {
    for (int i = 0; i < bundle->paths.count; i++) {
        text_free(bundle->texts[i]);
        free(bundle->texts[i]);
    }
    free(bundle->texts);
    strings_free(&bundle->paths);
}
