/* Turns the numbers of rows into how many faces each entry has, by the dice that they fill. */
#pragma once

#include "formats/settlement/tables/row-list.h"

/* Whether the numbers, taken for faces, give each total of some die or dice to exactly one row. */
gboolean ts_row_faces_fill_dice (const TsRowList *list, const TsRow *items, guint n);

/* Adds the entries to the list's draft. An item without a number gets one face. */
void ts_row_faces_from_ranges (const TsRowList *list, TsRow *items, guint n);
