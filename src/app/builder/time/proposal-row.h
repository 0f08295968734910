/* One proposal, under the name of its month if it is the first, with what may be done to it. */
#pragma once

#include <adwaita.h>

#include "app/builder/time/proposal-list.h"

#define TS_TYPE_PROPOSAL_ROW (ts_proposal_row_get_type ())
G_DECLARE_FINAL_TYPE (TsProposalRow, ts_proposal_row, TS, PROPOSAL_ROW, GtkBox)

GtkWidget *ts_proposal_row_new (TsProposalList *list);
void ts_proposal_row_set_index (TsProposalRow *self, guint index);
