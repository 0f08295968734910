/* What the commands for settlements share. */
#pragma once

#include <gio/gio.h>

#include "settlement/settlement.h"

/* Both print their problems, and return NULL if there is an error. words is optional. The
 * settlement has a map. */
TsLexicon *ts_cli_load_words (const char *words);
TsSettlement *ts_cli_open_settlement (const char *path, const char *words);

gboolean ts_cli_save_settlement (const TsSettlement *settlement, const char *path, GError **error);
void ts_cli_print_settlement (const TsSettlement *settlement, gboolean as_json,
                              gboolean with_census);
