/* Says what is amiss with a document's file or draft, and offers drafts that were left behind.
 *
 * Properties: "document", which may be NULL, and "offers-all", for drafts of other files too.
 * Signal: restore (GFile *draft, GFile *file), where file may be NULL. */
#pragma once

#include <adwaita.h>

#define TS_TYPE_FILE_BANNER (ts_file_banner_get_type ())
G_DECLARE_FINAL_TYPE (TsFileBanner, ts_file_banner, TS, FILE_BANNER, AdwBin)

/* "restore" and "discard-found-draft" for the draft on offer, and "keep-found-draft" to undo that.
 */
void ts_file_banner_add_actions (TsFileBanner *self, GActionMap *window, AdwToastOverlay *toasts);
