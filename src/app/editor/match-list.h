/* Lists matches, each with where it is and the words round it.
 *
 * Signals:
 *   picked (TsMatch *match)   in a list without ticks
 *   toggled ()
 */
#pragma once

#include <adwaita.h>

#include "story/edit/finding.h"

#define TS_TYPE_MATCH_LIST (ts_match_list_get_type ())
G_DECLARE_FINAL_TYPE (TsMatchList, ts_match_list, TS, MATCH_LIST, AdwBin)

/* matches are the story's. With has_ticks every row starts ticked, and otherwise they are uses. */
void ts_match_list_show (TsMatchList *self, TsStory *story, GArray *matches, gboolean has_ticks);

/* Shows it beside each ticked match, which is struck out. */
void ts_match_list_set_replacement (TsMatchList *self, const char *words);

/* The ticked TsMatches. */
GPtrArray *ts_match_list_dup_ticked (TsMatchList *self);
