/* Opens a story, and finds its saved game, on a worker thread. */
#pragma once

#include "document/draft.h"
#include "document/story/save-store.h"
#include "formats/story/story-file.h"

typedef struct
{
  TsStoryFile *file; /* NULL if it cannot be opened */
  TsProblems *refusals;
  GStrv parts; /* the names of an archive's stories, if it was refused for want of a pick */

  TsSavedGame *saved; /* NULL if there is none, or it was not asked for */
  TsSaveLookup news;
  GPtrArray *drafts; /* TsDraft, of this file; asked for with the save */
} TsOpened;

/* part is as for ts_story_file_open_part(). */
void ts_opening_start (GFile *file, const char *part, gboolean with_save, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data);

/* NULL if cancelled. result owns it, and its members may be stolen. */
TsOpened *ts_opening_finish (GAsyncResult *result);
