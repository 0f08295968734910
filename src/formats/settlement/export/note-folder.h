/* A folder that is written again and again, and that the user edits in between. It remembers what
 * it wrote, so as never to write over anything else, and it deletes nothing. */
#pragma once

#include "formats/formats.h"

typedef struct _TsNoteFolder TsNoteFolder;

/* Makes the folder if need be. One that holds the other of the two versions, the players' or the
 * game master's, is refused, since what stays of that would be mixed with this. */
TsNoteFolder *ts_note_folder_open (GFile *folder, gboolean is_for_players, GError **error);

/* path is relative, and its names are from ts_note_name_clean(). */
gboolean ts_note_folder_write (TsNoteFolder *self, const char *path, GBytes *content,
                               GError **error);

/* Saves what it remembers, warns of what it left alone, and frees it. */
gboolean ts_note_folder_close (TsNoteFolder *self, const TsExportOptions *options, GError **error);

/* A name that every system allows for a file, and that Obsidian can link to. Never empty. */
char *ts_note_name_clean (const char *name);
