/* Turns the weights or percentages of rows into how many faces each entry has. */
#pragma once

#include "formats/settlement/tables/row-list.h"

/* Adds the entries to the list's draft. An item without a number gets one face. */
void ts_row_faces_from_weights (const TsRowList *list, const TsRow *items, guint n);
