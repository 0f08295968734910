/* Opens a set of tables: the built-in one, a folder of lists, or one list. */
#pragma once

#include <gio/gio.h>

#include "base/problems.h"
#include "settlement/table-set.h"

TsTableSet *ts_tables_load_built_in (void);

/* A NULL file gives the built-in set. Returns NULL if it adds an error to the problems. */
TsTableSet *ts_tables_read (GFile *file, TsProblems *problems, GCancellable *cancellable);
