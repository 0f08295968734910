/* Asks for an entry's text, faces and site. Emits "done" with a TsEntry unless it is cancelled. */
#pragma once

#include <adwaita.h>

#include "settlement/lexicon.h"
#include "settlement/table.h"

#define TS_TYPE_ENTRY_DIALOG (ts_entry_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsEntryDialog, ts_entry_dialog, TS, ENTRY_DIALOG, AdwWindow)

/* A NULL entry is a new one. */
TsEntryDialog *ts_entry_dialog_present (GtkWindow *parent, const TsEntry *entry, guint max_faces,
                                        TsLexicon *lexicon);
