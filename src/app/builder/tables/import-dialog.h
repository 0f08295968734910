/* Shows what a file or a pasted list was read as, with its problems, before it replaces anything.
 */
#pragma once

#include <adwaita.h>

#include "document/settlement/workspace.h"

#define TS_TYPE_IMPORT_DIALOG (ts_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsImportDialog, ts_import_dialog, TS, IMPORT_DIALOG, AdwWindow)

void ts_import_dialog_open (GtkWindow *parent, TsWorkspace *workspace, GFile *file);
void ts_import_dialog_paste (GtkWindow *parent, TsWorkspace *workspace, TsSize size,
                             const char *text);
