/* A window's commands for saving its document ("save", "save-as" and "resolve"), and the question
 * on closing.
 *
 * Properties: "document", which may be NULL, and "enabled". Signals:
 *   chosen (GFile *file)           return TRUE to do something else than save to it
 *   saved ()
 *   asking (TsDocument *document)  it has unsaved work, and must now become "document" */
#pragma once

#include <gtk/gtk.h>

#include "document/document.h"

#define TS_TYPE_SAVE_ACTIONS (ts_save_actions_get_type ())
G_DECLARE_FINAL_TYPE (TsSaveActions, ts_save_actions, TS, SAVE_ACTIONS, GObject)

/* The window keeps it alive for as long as it has its actions. */
TsSaveActions *ts_save_actions_new (GtkWindow *window);

/* For "close-request". If not yet, it closes the window later, once no work would be lost. */
gboolean ts_save_actions_may_close (TsSaveActions *self, TsDocument *const *documents, guint n);
