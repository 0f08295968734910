/* Copies of fonts and sounds in the cache folder, for libraries that take only a path. */
#pragma once

#include <gio/gio.h>

/* The file never changes, so it may be mapped. Adding one removes those unused for a week. */
GFile *ts_asset_cache_keep (GBytes *bytes, GError **error);
