/* Asks how to export a settlement. Emits "done" with a TsExport unless it is cancelled. */
#pragma once

#include <adwaita.h>

#include "formats/formats.h"

typedef struct
{
  const TsFormat *format;
  TsExportOptions options;
} TsExport;

#define TS_TYPE_EXPORT_DIALOG (ts_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsExportDialog, ts_export_dialog, TS, EXPORT_DIALOG, AdwWindow)

/* It starts as given. An earlier era is offered only if that has one, and a battle map only if it
 * is around a place. In the players' view there is no choice but their version. */
TsExportDialog *ts_export_dialog_present (GtkWindow *parent, const TsExport *first,
                                          gboolean is_only_for_players);
