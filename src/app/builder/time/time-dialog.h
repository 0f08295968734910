/* Shows what would happen as time passes, and makes what is kept one step to undo. */
#pragma once

#include <adwaita.h>

#include "document/settlement/workspace.h"

#define TS_TYPE_TIME_DIALOG (ts_time_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsTimeDialog, ts_time_dialog, TS, TIME_DIALOG, AdwWindow)

/* toasts is the parent's. */
void ts_time_dialog_present (GtkWindow *parent, TsWorkspace *workspace, AdwToastOverlay *toasts);
