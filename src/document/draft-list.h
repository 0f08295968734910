/* The drafts that earlier runs have left, which every window offers from this one list.
 *
 * Signal: changed (). Property: "has-unsaved-work", whether any open document keeps a draft. */
#pragma once

#include "document/draft.h"

#define TS_TYPE_DRAFT_LIST (ts_draft_list_get_type ())
G_DECLARE_FINAL_TYPE (TsDraftList, ts_draft_list, TS, DRAFT_LIST, GObject)

TsDraftList *ts_draft_list_get_default (void);

/* TsDraft, the newest first. Valid until the next change. */
const GPtrArray *ts_draft_list_get (void);

/* Reads the folder again, on a worker. */
void ts_draft_list_refresh (void);

/* A draft that an open document keeps is not listed. */
void ts_draft_list_claim (GFile *place);
void ts_draft_list_release (GFile *place);

/* Renames it, so that it is no longer offered but can be put back. */
void ts_draft_list_set_discarded (GFile *place, gboolean discarded);
