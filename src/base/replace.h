/* Gives a file new contents, and keeps its owner, group, mode, attributes and other names. A full
 * disk or a kill never costs both the old contents and the new.
 *
 * GIO's own replace drops ACLs and attributes, and where it writes in place it empties the file
 * first. g_file_set_contents_full() alone makes every file the writer's own. */
#pragma once

#include <gio/gio.h>

/* file is no symbolic link. Errors are G_IO_ERROR, as the system words them. */
gboolean ts_file_replace (GFile *file, const char *data, gsize length, GError **error);

/* Removes the hidden copies that killed saves have left in the file's folder. */
void ts_file_remove_leftovers (GFile *file);
