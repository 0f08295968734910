/* What would happen in a settlement over some months, for the game master to keep, drop, edit or
 * reroll one by one. Immutable: a change returns a new one, so any thread may make it. */
#pragma once

#include "settlement/settlement.h"

#define TS_MAX_MONTHS 1200

typedef enum
{
  TS_PROPOSAL_KEPT,
  TS_PROPOSAL_DROPPED,
  TS_PROPOSAL_LAPSED, /* it followed from one that was dropped or rerolled, and returns with that */
  TS_PROPOSAL_DUE,    /* the user's own event, whose date has come. It cannot be changed here */
} TsProposalState;

/* Its texts are as they read, and belong to the proposals. */
typedef struct
{
  TsProposalState state;
  guint year, month;
  const char *text;
  const char *cause;   /* empty if it is due */
  const char *changes; /* a translated line for each; empty unless it is kept */
  gboolean is_secret;
  gboolean is_edited;
} TsProposal;

typedef struct _TsProposals TsProposals;

/* The same for the same settlement and months. It plans the map first if there is none. Refuses,
 * with words fit to show, a span that would pass one of the settlement's limits. */
TsProposals *ts_proposals_new (const TsSettlement *town, guint months, GError **error);
TS_DECLARE_REF_FUNCS (TsProposals, ts_proposals)

/* By date. Their number and their order never change. */
guint ts_proposals_count (const TsProposals *self);
TsProposal ts_proposals_get (const TsProposals *self, guint index);

/* These two take about as long as making the proposals did. The others read as before, or lapse. */
TsProposals *ts_proposals_set_kept (const TsProposals *self, guint index, gboolean is_kept);

/* Something else happens in that month, if anything can. What was typed for it is lost. */
TsProposals *ts_proposals_reroll (const TsProposals *self, guint index);

/* The words become the user's own. They are refused if empty or too long. */
TsProposals *ts_proposals_set_text (const TsProposals *self, guint index, const char *text,
                                    GError **error);
TsProposals *ts_proposals_set_secret (const TsProposals *self, guint index, gboolean is_secret);

/* The settlement after those months, in which all that are kept have happened. */
TsSettlement *ts_proposals_dup_result (const TsProposals *self);
