/* A passage's picture, which must be a file inside its story's folder. */
#pragma once

#include <gio/gio.h>

#define TS_MAX_PICTURE_BYTES ((gsize) 32 * 1024 * 1024)
#define TS_MAX_PICTURE_PIXELS 64000000

/* TS_ERROR_FILE if it is missing or outside the folder, TS_ERROR_LIMIT if it is too large. */
GBytes *ts_picture_read (GFile *story, const char *path, GCancellable *cancellable, GError **error);

/* For a picture that has no local path, whose size shows only while it is being decoded. */
gboolean ts_picture_check_size (const char *path, guint64 width, guint64 height, GError **error);

/* The path by which the story can name this picture. One from elsewhere is copied into its folder.
 */
char *ts_picture_bring (GFile *story, GFile *picture, GError **error);
