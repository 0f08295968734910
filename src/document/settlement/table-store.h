/* Keeps a copy of the chosen tables in the user's data folder, from one run to the next. */
#pragma once

#include "settlement/table-set.h"

/* The built-in set if none is kept. A copy that cannot be read is set aside under another name, and
 * the error says where; the built-in set is returned then too. */
TsTableSet *ts_table_store_load (GError **error);

/* When a different set takes its place, the old copy stays as "tables-previous.json". */
gboolean ts_table_store_save (const TsTableSet *set, const TsTableSet *old, GError **error);
