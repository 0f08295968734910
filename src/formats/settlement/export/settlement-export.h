/* A settlement as the bytes of another file. Each takes a TsSettlement. */
#pragma once

#include "formats/formats.h"
#include "settlement/settlement.h"

GBytes *ts_settlement_export_own (gconstpointer settlement, const TsExportOptions *options);
GBytes *ts_settlement_export_text (gconstpointer settlement, const TsExportOptions *options);
GBytes *ts_settlement_export_markdown (gconstpointer settlement, const TsExportOptions *options);

/* A row for each place. */
GBytes *ts_settlement_export_csv (gconstpointer settlement, const TsExportOptions *options);

/* As a story. */
GBytes *ts_settlement_export_tale (gconstpointer settlement, const TsExportOptions *options);
GBytes *ts_settlement_export_html (gconstpointer settlement, const TsExportOptions *options);
