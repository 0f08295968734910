/* Keeps a report on a story that is being edited. Each version gets a quick check, and a story that
 * needs it a thorough search, which goes on for as long as the edits leave its logic alone. */
#pragma once

#include "formats/story/story-file.h"

typedef struct _TsChecking TsChecking;

/* on_report is called, from the main loop, each time that there is a new one. */
TsChecking *ts_checking_new (void (*on_report) (gpointer data), gpointer data);
void ts_checking_free (TsChecking *self);

void ts_checking_set_story (TsChecking *self, TsStoryFile *story);
TsReport *ts_checking_get_report (const TsChecking *self);
