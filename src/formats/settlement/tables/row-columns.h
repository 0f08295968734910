/* Gives each named column of a row its part in the entry. */
#pragma once

#include "formats/settlement/tables/row-list.h"

/* What is not a site, a name, an owner, a description, a hook or a yes or no under "Secret" goes to
 * the notes, after its title. */
void ts_row_set_column (TsRow *self, TsDraft *draft, const char *title, const char *text);
