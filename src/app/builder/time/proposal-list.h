/* The proposals that a dialog shows. They are made and changed on a worker, one change after
 * another, so the user need not wait between clicks.
 *
 * As a list it has a blank item for each proposal, which stays when that changes, so that a row
 * keeps the focus. Signal: changed (). */
#pragma once

#include <gio/gio.h>

#include "settlement/time/proposals.h"

#define TS_TYPE_PROPOSAL_LIST (ts_proposal_list_get_type ())
G_DECLARE_FINAL_TYPE (TsProposalList, ts_proposal_list, TS, PROPOSAL_LIST, GObject)

typedef enum
{
  TS_AMENDMENT_KEEP,
  TS_AMENDMENT_DROP,
  TS_AMENDMENT_HIDE,
  TS_AMENDMENT_REVEAL,
  TS_AMENDMENT_REROLL,
  TS_AMENDMENT_TEXT,
} TsAmendment;

/* Forgets all that it had, and any change that is still waiting. */
void ts_proposal_list_start (TsProposalList *self, TsSettlement *town, guint months);

/* text is for TS_AMENDMENT_TEXT. */
void ts_proposal_list_amend (TsProposalList *self, guint index, TsAmendment amendment,
                             const char *text);

GListModel *ts_proposal_list_get_items (TsProposalList *self);
gboolean ts_proposal_list_is_busy (TsProposalList *self);

/* Both are NULL until the first are made, and if they cannot be. Valid until the next change. */
const TsProposals *ts_proposal_list_get (TsProposalList *self);
TsSettlement *ts_proposal_list_get_result (TsProposalList *self);

/* Why the last request was refused, or NULL. */
const char *ts_proposal_list_get_refusal (TsProposalList *self);
