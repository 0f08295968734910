/* Asks what real dice showed for the settlement's present size, and uses that. */
#pragma once

#include <adwaita.h>

#include "document/settlement/workspace.h"

#define TS_TYPE_DICE_DIALOG (ts_dice_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsDiceDialog, ts_dice_dialog, TS, DICE_DIALOG, AdwWindow)

/* Emits "done" with the changed TsSettlement, unless it is cancelled. */
TsDiceDialog *ts_dice_dialog_present (GtkWindow *parent, TsWorkspace *workspace);
