/* Numbers each distinct state. A state is a node and the slots that differ from how they started,
 * packed into a few bytes, so a story with thousands of slots pays only for those in use. */
#pragma once

#include "story/value.h"

#define TS_NO_STATE G_MAXUINT32

typedef struct
{
  guint32 slot;
  TsValue value;
} TsEntry;

typedef struct _TsStore TsStore;

TsStore *ts_store_new (void);
void ts_store_free (TsStore *self);

/* The state's number, from 0 in the order of arrival. A new one is added only if may_add; otherwise
 * the result is TS_NO_STATE. entries are in the order of their slots. */
guint32 ts_store_find (TsStore *self, guint32 node, const TsEntry *entries, guint n_entries,
                       gboolean may_add);

/* Returns how many it wrote to entries. */
guint ts_store_get (const TsStore *self, guint32 state, TsEntry *entries);

gsize ts_store_count_bytes (const TsStore *self);
