/* The player's place in a story, their bookmarks and the endings that they have found. Every change
 * is saved.
 *
 * Signals:
 *   moved ()    the player has gone to another moment
 *   changed ()  the bookmarks, or whether saving works, have changed */
#pragma once

#include "document/story/save-store.h"

#define TS_TYPE_PROGRESS (ts_progress_get_type ())
G_DECLARE_FINAL_TYPE (TsProgress, ts_progress, TS, PROGRESS, GObject)

/* Resumes saved, which may be NULL. */
TsProgress *ts_progress_new (TsStoryFile *file, TsSavedGame *saved, TsSaveLookup lookup);

/* Replays the play against a new version of the story. Emits nothing. */
void ts_progress_carry_over (TsProgress *self, TsStoryFile *file);

TsPlay *ts_progress_get_play (TsProgress *self);

/* Whether the place that the player had got to has gone from the story, so that they are at an
 * earlier one. It is remembered until they move, in case the author puts it back. */
gboolean ts_progress_has_fallen_back (TsProgress *self);

/* Why progress is not being saved, or NULL. */
const char *ts_progress_get_save_error (TsProgress *self);

/* A story that has a cover shows it before a play that has not begun, except to its author. */
gboolean ts_progress_is_at_cover (TsProgress *self);
void ts_progress_begin (TsProgress *self);

/* The player is the author from now on, as they also are during a detour. Emits nothing. */
void ts_progress_note_author (TsProgress *self);
gboolean ts_progress_is_for_author (TsProgress *self);

/* A story may forbid going back, and so bookmarks, to all but its author. */
gboolean ts_progress_allows_back (TsProgress *self);

/* answer is as for ts_play_answer(). */
gboolean ts_progress_choose (TsProgress *self, const char *key, const char *answer, GError **error);
gboolean ts_progress_can_go (TsProgress *self, gboolean forward);
void ts_progress_go (TsProgress *self, gboolean forward);

/* These three jump out of the present play, and ts_progress_return() goes back to it. */
void ts_progress_restart (TsProgress *self);
void ts_progress_open_bookmark (TsProgress *self, const TsBookmark *bookmark);

/* With detour, nothing that happens in it is saved. FALSE if the route no longer holds. */
gboolean ts_progress_show_route (TsProgress *self, const TsRoute *route, gboolean detour);

gboolean ts_progress_is_on_detour (TsProgress *self);
gboolean ts_progress_can_return (TsProgress *self);
void ts_progress_return (TsProgress *self);

/* TsBookmark, the newest first. */
const GPtrArray *ts_progress_get_bookmarks (TsProgress *self);
void ts_progress_add_bookmark (TsProgress *self, const char *name);
void ts_progress_remove_bookmark (TsProgress *self, guint index);

/* Puts back the one that was removed last. */
void ts_progress_restore_bookmark (TsProgress *self);

gboolean ts_progress_has_found (TsProgress *self, const char *ending);
