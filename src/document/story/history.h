/* Undo and redo for a text. A step keeps only the stretch of bytes that differs, so thousands fit
 * in the memory that a few copies of a large story would take. */
#pragma once

#include "base/source.h"

typedef struct _TsHistory TsHistory;

TsHistory *ts_history_new (void);
void ts_history_free (TsHistory *self);

/* Where the author was looking before and after a step: node ids, or NULL. */
typedef struct
{
  const char *before;
  const char *after;
} TsFocus;

/* Steps of the same group, in quick succession, become one. group may be NULL. */
void ts_history_record (TsHistory *self, TsSource *before, TsSource *after, const char *group,
                        const TsFocus *focus);

gboolean ts_history_can_go (const TsHistory *self, gboolean forward);

/* The text one step on from present. focus lasts until the history next changes. */
TsSource *ts_history_go (TsHistory *self, TsSource *present, gboolean forward, const char **focus);
