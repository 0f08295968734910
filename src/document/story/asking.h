/* Puts a question to the checker on a worker. */
#pragma once

#include "formats/story/story-file.h"

/* Has either found or error, which last only for the call. */
typedef void (*TsAskedFunc) (gpointer data, const TsFound *found, const GError *error);

typedef struct _TsAsking TsAsking;

/* done is called at most once, on the main thread, and may free the asking. */
TsAsking *ts_asking_start (TsStoryFile *story, const TsQuestion *question, TsAskedFunc done,
                           gpointer data);

/* Stops it, if it is still going on. */
void ts_asking_free (TsAsking *self);

/* The version that is asked about. */
TsStory *ts_asking_get_story (const TsAsking *self);
