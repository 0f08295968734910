/* Makes cells of an OpenDocument spreadsheet. */
#pragma once

#include "formats/settlement/tables/workbook.h"

/* Adds no sheet if the file is of another kind. */
void ts_ods_read (TsWorkbook *book);

/* Whether its manifest says that it has a password. */
gboolean ts_ods_is_encrypted (TsWorkbook *book);
