/* One line of the numbered list: a table's heading, or one of its entries. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/table-set.h"

#define TS_TYPE_TABLE_ROW (ts_table_row_get_type ())
G_DECLARE_FINAL_TYPE (TsTableRow, ts_table_row, TS, TABLE_ROW, GtkBox)

void ts_table_row_show_heading (TsTableRow *self, const TsTableSet *set, TsSize size);

/* number is the entry's first. A chance of 0 is out of the die's reach; a negative one is not
 * shown. */
void ts_table_row_show_entry (TsTableRow *self, TsSize size, const TsEntry *entry, guint number,
                              double chance);
