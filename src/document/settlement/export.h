/* Exports a settlement on a worker. The file is written whole or not at all. */
#pragma once

#include "formats/formats.h"
#include "settlement/settlement.h"

typedef struct
{
  const TsFormat *format;
  TsExportOptions options;
  gboolean is_for_players;
} TsExport;

/* The file is the result's source object. Cancelling is too late once writing has begun. */
void ts_settlement_export_async (TsSettlement *settlement, const TsExport *how, GFile *file,
                                 GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean ts_settlement_export_finish (GAsyncResult *result, GError **error);
