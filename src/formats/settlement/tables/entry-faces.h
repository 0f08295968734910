/* Turns a list's face numbers or weights into how many faces each entry has. */
#pragma once

#include "formats/settlement/tables/entry-list.h"

/* Both add the entries to the list's draft. An item without a number gets one face. */
void ts_entry_faces_from_ranges (const TsEntryList *list, const TsListItem *items, guint n);
void ts_entry_faces_from_weights (const TsEntryList *list, const TsListItem *items, guint n);
