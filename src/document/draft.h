/* Unsaved work, kept apart from its file until it is saved or discarded. docs/internals.md
 * describes the format. Reading and writing block. */
#pragma once

#include "formats/formats.h"

#define TS_DRAFT_FORMAT 1

typedef struct
{
  GFile *place;
  GFile *file; /* if it was never saved: a placeholder for a story, NULL for a settlement */
  char *name;
  gint64 written;
  char *base; /* the checksum of the saved text that the work began from, or NULL */
} TsDraft;

GFile *ts_draft_get_folder (void);
GFile *ts_draft_new_place (TsFormatKind kind);
gboolean ts_draft_is_of_kind (GFile *place, TsFormatKind kind);

/* text, which may be NULL, gets the work. A draft that is damaged or from a newer Talestead is an
 * error. */
TsDraft *ts_draft_read (GFile *place, GBytes **text, GError **error);
void ts_draft_free (TsDraft *self);

/* The time written is now, whatever self says. */
gboolean ts_draft_write (const TsDraft *self, GBytes *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsDraft, ts_draft_free)
