/* Reading and writing whole files safely. A GFile may be a path, a portal's file or a resource.
 * Errors are TS_ERROR_FILE or TS_ERROR_LIMIT, in plain words, or G_IO_ERROR_CANCELLED. */
#pragma once

#include <gio/gio.h>

#define TS_MAX_FILE_BYTES ((gsize) 128 * 1024 * 1024)

/* Refuses anything but a regular file of at most max_bytes, and never waits on a pipe or device. */
GBytes *ts_file_read (GFile *file, gsize max_bytes, GCancellable *cancellable, GError **error);

/* As ts_file_replace(), but through any symbolic link. */
gboolean ts_file_write (GFile *file, const char *data, gsize length, GError **error);

gboolean ts_file_is_folder (GFile *file);

/* Whether the document portal granted just this file. One written beside it is silently lost. */
gboolean ts_file_came_alone (GFile *file);

/* Whether this is the folder that the portal makes up to hold what it has granted. */
gboolean ts_file_is_portal_folder (GFile *folder);

/* Whether these may be one file, granted once alone and once with its folder. */
gboolean ts_file_may_be_regranted (GFile *a, GFile *b);

/* A text that changes whenever the file does. Empty if there is no such file. */
char *ts_file_get_stamp (GFile *file);

/* The file that a symbolic link leads to, or else the file itself. */
GFile *ts_file_follow_links (GFile *file);

/* The GFiles in a folder, by name, without hidden ones and subfolders. */
GPtrArray *ts_file_list (GFile *folder, GCancellable *cancellable, GError **error);

/* The last part of the path, as valid UTF-8. */
char *ts_file_get_name (GFile *file);

/* The path for messages, as valid UTF-8: relative if the file is under the working folder. */
char *ts_file_describe (GFile *file);
