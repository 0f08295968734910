/* Reads one size's table from a list with an entry on each line. */
#pragma once

#include "base/problems.h"
#include "settlement/size.h"
#include "settlement/table.h"

/* NULL, with an error among the problems, if the list is empty or too long. */
TsTable *ts_entry_list_read (TsSource *source, TsSize size, TsProblems *problems);
