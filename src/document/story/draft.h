/* Unsaved work, kept apart from its story until it is saved or discarded. docs/editing.md describes
 * the file. Each open document writes a draft of its own, so none is ever written over by another.
 */
#pragma once

#include "formats/story/story-file.h"

#define TS_DRAFT_FORMAT 1

typedef struct
{
  GFile *place;
  GFile *story; /* a placeholder, if the story was never saved */
  char *name;
  gint64 written;
  char *base; /* the checksum of the saved text that the work began from, or NULL */
} TsDraft;

/* The drafts (TsDraft) of this story, or with NULL of all, the newest first. Those of documents
 * that are open are left out. Blocks. */
GPtrArray *ts_drafts_list (GFile *story);

/* The story's text. Blocks. */
TsSource *ts_draft_read (GFile *place, GError **error);

/* Whether the work began from another text than this, and so may lack what is in this. Blocks. */
gboolean ts_draft_has_other_base (GFile *place, const TsSource *saved);

/* Renames it, so that it is no longer offered but can be put back. */
void ts_draft_set_discarded (GFile *place, gboolean discarded);

/* A place for a document's draft. It counts as open until it is released. */
GFile *ts_draft_claim (void);
void ts_draft_release (GFile *place);

/* A NULL file removes the draft. Blocks. */
gboolean ts_draft_write (GFile *place, const TsStoryFile *file, const char *base, GError **error);
