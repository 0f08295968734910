/* ts_story_file_open() on a worker thread. */
#pragma once

#include "formats/story/story-file.h"

void ts_opening_start (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data);

/* NULL with refusals set if the file cannot be opened; NULL without if cancelled. */
TsStoryFile *ts_opening_finish (GAsyncResult *result, TsProblems **refusals);
