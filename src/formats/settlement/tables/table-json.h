/* Tables as JSON: the forms that people and Foundry VTT write, and the file that a set is saved as.
 */
#pragma once

#include "formats/settlement/tables/table-draft.h"

/* size is the one that the file's name gives, or TS_NO_SIZE. */
void ts_table_json_read (TsDraft *draft, TsSize size);
