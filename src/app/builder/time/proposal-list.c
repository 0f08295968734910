#include "app/builder/time/proposal-list.h"

#include "document/work.h"

typedef struct
{
  TsSettlement *town; /* to start from; NULL for an amendment */
  guint months;
  guint index;
  TsAmendment amendment;
  char *text;
  guint round; /* how often the list had been started */

  TsProposals *before, *after;
  TsSettlement *result;
} Request;

struct _TsProposalList
{
  GObject parent_instance;

  GListStore *items;
  TsProposals *proposals;
  TsSettlement *result;
  char *refusal;
  GQueue waiting; /* Request */
  gboolean is_working;
  guint round;
};

G_DEFINE_FINAL_TYPE (TsProposalList, ts_proposal_list, G_TYPE_OBJECT)

static guint changed_signal;

static void
request_free (Request *self)
{
  g_clear_pointer (&self->town, ts_settlement_unref);
  g_clear_pointer (&self->before, ts_proposals_unref);
  g_clear_pointer (&self->after, ts_proposals_unref);
  g_clear_pointer (&self->result, ts_settlement_unref);
  g_free (self->text);
  g_free (self);
}

static TsProposals *
amend (const Request *self, GError **error)
{
  switch (self->amendment)
    {
    case TS_AMENDMENT_KEEP:
    case TS_AMENDMENT_DROP:
      return ts_proposals_set_kept (self->before, self->index,
                                    self->amendment == TS_AMENDMENT_KEEP);
    case TS_AMENDMENT_HIDE:
    case TS_AMENDMENT_REVEAL:
      return ts_proposals_set_secret (self->before, self->index,
                                      self->amendment == TS_AMENDMENT_HIDE);
    case TS_AMENDMENT_REROLL:
      return ts_proposals_reroll (self->before, self->index);
    case TS_AMENDMENT_TEXT:
    default:
      return ts_proposals_set_text (self->before, self->index, self->text, error);
    }
}

static void
run_request (Request *self, GError **error)
{
  self->after =
      self->town ? ts_proposals_new (self->town, self->months, error) : amend (self, error);
  if (self->after)
    self->result = ts_proposals_dup_result (self->after);
}

static void
forget_proposals (TsProposalList *self)
{
  g_clear_pointer (&self->proposals, ts_proposals_unref);
  g_clear_pointer (&self->result, ts_settlement_unref);
}

static void
add_items (TsProposalList *self)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  while (items->len < ts_proposals_count (self->proposals))
    g_ptr_array_add (items, g_object_new (G_TYPE_OBJECT, NULL));
  g_list_store_splice (self->items, 0, 0, items->pdata, items->len);
}

static void
take_answer (TsProposalList *self, Request *request, const GError *error)
{
  g_free (self->refusal);
  self->refusal = error ? g_strdup (error->message) : NULL;
  if (error)
    return;
  forget_proposals (self);
  self->proposals = g_steal_pointer (&request->after);
  self->result = g_steal_pointer (&request->result);
  if (request->town)
    add_items (self);
}

static void go_on (TsProposalList *self);

static void
on_request_done (TsProposalList *self, Request *request, const GError *error)
{
  self->is_working = FALSE;
  if (request->round == self->round)
    take_answer (self, request, error);
  go_on (self);
}

static void
go_on (TsProposalList *self)
{
  static const TsWork work = { TS_WORK_FUNCS (run_request, on_request_done, request_free) };
  Request *request = self->is_working ? NULL : g_queue_pop_head (&self->waiting);

  if (request)
    {
      request->before = self->proposals ? ts_proposals_ref (self->proposals) : NULL;
      self->is_working = TRUE;
      ts_work_start (&work, request, self);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
ts_proposal_list_start (TsProposalList *self, TsSettlement *town, guint months)
{
  g_queue_clear_full (&self->waiting, (GDestroyNotify) request_free);
  g_list_store_remove_all (self->items);
  forget_proposals (self);
  g_clear_pointer (&self->refusal, g_free);
  g_queue_push_tail (&self->waiting,
                     TS_NEW (Request, ts_settlement_ref (town), months, .round = ++self->round));
  go_on (self);
}

void
ts_proposal_list_amend (TsProposalList *self, guint index, TsAmendment amendment, const char *text)
{
  if (!self->proposals || index >= ts_proposals_count (self->proposals))
    return;
  g_queue_push_tail (&self->waiting, TS_NEW (Request, .index = index, .amendment = amendment,
                                             .text = g_strdup (text), .round = self->round));
  go_on (self);
}

GListModel *
ts_proposal_list_get_items (TsProposalList *self)
{
  return G_LIST_MODEL (self->items);
}

gboolean
ts_proposal_list_is_busy (TsProposalList *self)
{
  return self->is_working;
}

const TsProposals *
ts_proposal_list_get (TsProposalList *self)
{
  return self->proposals;
}

TsSettlement *
ts_proposal_list_get_result (TsProposalList *self)
{
  return self->result;
}

const char *
ts_proposal_list_get_refusal (TsProposalList *self)
{
  return self->refusal;
}

static void
ts_proposal_list_finalize (GObject *object)
{
  TsProposalList *self = TS_PROPOSAL_LIST (object);

  g_queue_clear_full (&self->waiting, (GDestroyNotify) request_free);
  forget_proposals (self);
  g_object_unref (self->items);
  g_free (self->refusal);
  G_OBJECT_CLASS (ts_proposal_list_parent_class)->finalize (object);
}

static void
ts_proposal_list_class_init (TsProposalListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_proposal_list_finalize;
  changed_signal = ts_signal_new (klass, "changed", 0);
}

static void
ts_proposal_list_init (TsProposalList *self)
{
  self->items = g_list_store_new (G_TYPE_OBJECT);
}
