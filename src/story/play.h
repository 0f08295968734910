/* A moment in a play. Immutable: choosing returns a new one that remembers the old, so going back
 * is keeping what came before. */
#pragma once

#include "story/node.h"

typedef struct _TsPlay TsPlay;

TsPlay *ts_play_start (TsStory *story);

/* TS_ERROR_USAGE if the key is not on offer, TS_ERROR_FAULT if its option has a fault. */
TsPlay *ts_play_choose (TsPlay *self, const char *key, GError **error);

/* Goes straight to a node, for when an edit has broken the way there. */
TsPlay *ts_play_leap (TsPlay *self, guint node);

TsPlay *ts_play_ref (TsPlay *self);
void ts_play_unref (TsPlay *self);

TsStory *ts_play_get_story (const TsPlay *self);
const TsNode *ts_play_get_node (const TsPlay *self);

/* 0 at the start. */
guint ts_play_count_steps (const TsPlay *self);

/* The moment before, and the option that was taken there. NULL at the start; a leap takes none. */
TsPlay *ts_play_get_previous (const TsPlay *self);
const TsOption *ts_play_get_taken (const TsPlay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsPlay, ts_play_unref)
