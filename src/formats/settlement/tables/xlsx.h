/* Makes cells of an Office Open XML spreadsheet. */
#pragma once

#include "formats/settlement/tables/workbook.h"

/* FALSE if the file is of another kind. */
gboolean ts_xlsx_read (TsWorkbook *book);
