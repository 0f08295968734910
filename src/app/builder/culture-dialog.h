/* Asks for a name and some sample names, and adds a culture of them to the user's words. */
#pragma once

#include <adwaita.h>

#define TS_TYPE_CULTURE_DIALOG (ts_culture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsCultureDialog, ts_culture_dialog, TS, CULTURE_DIALOG, AdwWindow)

/* The parent is a builder's window, or a dialog of one. */
void ts_culture_dialog_present (GtkWindow *parent);
