/* Asks what the next rolls should have, gives that to the workspace, and activates "win.roll". */
#pragma once

#include <adwaita.h>

#include "document/settlement/workspace.h"

#define TS_TYPE_ROLL_DIALOG (ts_roll_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsRollDialog, ts_roll_dialog, TS, ROLL_DIALOG, AdwWindow)

void ts_roll_dialog_present (GtkWindow *parent, TsWorkspace *workspace);
