/* A story's passages as a map and as a list, with a toolbar to find, fit and zoom.
 *
 * Signals, each with the id of a passage:
 *   "selected"   the user picked it
 *   "activated"  the user pressed Enter on it or clicked it twice; "selected" comes first
 *
 * "chosen" follows "selected", with the ids of all that are now selected. "sought" has the GRegex
 * that Find now looks for, or NULL. */
#pragma once

#include <adwaita.h>

#include "story/check/odds.h"
#include "story/map/outline.h"

#define TS_TYPE_STORY_MAP (ts_story_map_get_type ())
G_DECLARE_FINAL_TYPE (TsStoryMap, ts_story_map, TS, STORY_MAP, AdwBin)

/* Lays the story out on a worker. Unless it is another story, the view and the selection stay. */
void ts_story_map_set_story (TsStoryMap *self, TsStory *story, gboolean is_another_story);

/* Marks the passages that the problems name. problems may be NULL. */
void ts_story_map_set_problems (TsStoryMap *self, TsProblems *problems);

/* Shades each passage by the share who see it. Borrows odds, or lets go of them with NULL. */
void ts_story_map_set_odds (TsStoryMap *self, const TsOdds *odds);

/* Brings the passage into view, now or once it is on the map, and unfolds its chapter. Emits
 * nothing. id may be NULL. */
void ts_story_map_set_selected (TsStoryMap *self, const char *id);

/* The passages that are selected along with it. Emits nothing. ids may be NULL. */
void ts_story_map_set_selection (TsStoryMap *self, const char *const *ids);

/* Of the version that is on show, which may lag behind the story. NULL until there is one. */
const TsOutline *ts_story_map_get_outline (TsStoryMap *self);

/* id may be NULL. */
void ts_story_map_set_player (TsStoryMap *self, const char *id);

void ts_story_map_start_find (TsStoryMap *self);
const char *ts_story_map_get_words (TsStoryMap *self);

/* Puts a button at the end of the toolbar. */
void ts_story_map_add_action (TsStoryMap *self, GtkWidget *widget);

/* Puts a widget under the map. */
void ts_story_map_add_footer (TsStoryMap *self, GtkWidget *widget);

/* With no form beside the map to show a match, Enter in the search activates it. */
void ts_story_map_set_alone (TsStoryMap *self, gboolean is_alone);
