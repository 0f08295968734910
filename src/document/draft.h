/* Unsaved work, kept apart from its file until it is saved or discarded. docs/editing.md describes
 * the format. Each open document writes a draft of its own, so none is ever written over by
 * another.
 */
#pragma once

#include <gio/gio.h>

#include "base/source.h"

#define TS_DRAFT_FORMAT 1

typedef enum
{
  TS_DRAFT_STORY,
  TS_DRAFT_SETTLEMENT,
} TsDraftKind;

typedef struct
{
  GFile *place;
  GFile *file; /* if it was never saved: a placeholder for a story, NULL for a settlement */
  char *name;
  gint64 written;
  char *base; /* the checksum of the saved text that the work began from, or NULL */
} TsDraft;

/* The drafts (TsDraft) of this file, or with NULL of all, the newest first. Those of documents
 * that are open are left out. Blocks. */
GPtrArray *ts_drafts_list (TsDraftKind kind, GFile *file);

/* The text of the work. Blocks. */
TsSource *ts_draft_read (GFile *place, GError **error);

/* Whether the work began from another text than this, and so may lack what is in this. Blocks. */
gboolean ts_draft_has_other_base (GFile *place, const TsSource *saved);

/* Renames it, so that it is no longer offered but can be put back. */
void ts_draft_set_discarded (GFile *place, gboolean discarded);

/* A place for a document's draft. It counts as open until it is released. */
GFile *ts_draft_claim (TsDraftKind kind);
void ts_draft_release (GFile *place);

/* The time written is now, whatever self says. Blocks. */
gboolean ts_draft_write (const TsDraft *self, const char *text, gsize length, GError **error);
