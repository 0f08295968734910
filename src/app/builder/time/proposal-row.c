#include "app/builder/time/proposal-row.h"

#include <glib/gi18n.h>

#include "app/widgets/template.h"
#include "formats/settlement/export/phrases.h"

struct _TsProposalRow
{
  GtkBox parent_instance;

  TsProposalList *list;
  guint index;
  gboolean is_updating;

  GtkLabel *month;
  GtkCheckButton *keep;
  GtkLabel *text;
  GtkLabel *cause;
  GtkLabel *changes;
  GtkLabel *state;
  GtkWidget *buttons;
  GtkToggleButton *secret;
};

TS_DEFINE_TEMPLATE_TYPE (TsProposalRow, ts_proposal_row, GTK_TYPE_BOX)

static void
show_if_any (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

static const char *
describe_state (const TsProposal *proposal)
{
  switch (proposal->state)
    {
    case TS_PROPOSAL_DROPPED:
      return _ ("Will not happen");
    case TS_PROPOSAL_LAPSED:
      return _ ("Cannot happen without an earlier event");
    case TS_PROPOSAL_DUE:
      return _ ("Your own event, now due");
    case TS_PROPOSAL_KEPT:
    default:
      return proposal->is_secret ? _ ("Secret") : "";
    }
}

static void
show_month (TsProposalRow *self, const TsProposals *proposals, const TsProposal *proposal)
{
  TsProposal last =
      self->index > 0 ? ts_proposals_get (proposals, self->index - 1) : (TsProposal){ 0 };
  g_autofree char *date = ts_date_describe (proposal->year, proposal->month);

  show_if_any (self->month,
               last.year == proposal->year && last.month == proposal->month ? "" : date);
}

static void
show_words (TsProposalRow *self, const TsProposal *proposal)
{
  gboolean happens = proposal->state == TS_PROPOSAL_KEPT || proposal->state == TS_PROPOSAL_DUE;
  g_autofree char *cause = g_strjoin (" ", _ ("Cause:"), proposal->cause, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_strikethrough_new (!happens));
  gtk_label_set_text (self->text, proposal->text);
  gtk_label_set_attributes (self->text, attributes);
  show_if_any (self->cause, *proposal->cause ? cause : "");
  show_if_any (self->changes, proposal->changes);
  show_if_any (self->state, describe_state (proposal));
}

/* While the list is busy, the switches already show what was asked for. */
static void
show_switches (TsProposalRow *self, const TsProposal *proposal)
{
  self->is_updating = TRUE;
  gtk_check_button_set_active (self->keep, proposal->state != TS_PROPOSAL_DROPPED);
  gtk_check_button_set_inconsistent (self->keep, proposal->state == TS_PROPOSAL_LAPSED);
  gtk_toggle_button_set_active (self->secret, proposal->is_secret);
  gtk_widget_set_sensitive (GTK_WIDGET (self->keep), proposal->state != TS_PROPOSAL_DUE);
  gtk_widget_set_visible (self->buttons, proposal->state != TS_PROPOSAL_DUE);
  self->is_updating = FALSE;
}

static void
update (TsProposalRow *self)
{
  const TsProposals *proposals = ts_proposal_list_get (self->list);
  TsProposal proposal;

  if (!proposals || self->index >= ts_proposals_count (proposals))
    return;
  proposal = ts_proposals_get (proposals, self->index);
  show_month (self, proposals, &proposal);
  show_words (self, &proposal);
  show_switches (self, &proposal);
}

static void
on_list_changed (TsProposalRow *self)
{
  if (!ts_proposal_list_is_busy (self->list))
    update (self);
}

static void
on_keep (TsProposalRow *self)
{
  if (!self->is_updating)
    ts_proposal_list_amend (
        self->list, self->index,
        gtk_check_button_get_active (self->keep) ? TS_AMENDMENT_KEEP : TS_AMENDMENT_DROP, NULL);
}

static void
on_secret (TsProposalRow *self)
{
  if (!self->is_updating)
    ts_proposal_list_amend (self->list, self->index,
                            gtk_toggle_button_get_active (self->secret) ? TS_AMENDMENT_HIDE
                                                                        : TS_AMENDMENT_REVEAL,
                            NULL);
}

static void
on_reroll (TsProposalRow *self)
{
  ts_proposal_list_amend (self->list, self->index, TS_AMENDMENT_REROLL, NULL);
}

static void
on_edit (TsProposalRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "time.edit", "u", self->index);
}

GtkWidget *
ts_proposal_row_new (TsProposalList *list)
{
  TsProposalRow *self = g_object_new (TS_TYPE_PROPOSAL_ROW, NULL);

  self->list = g_object_ref (list);
  ts_signal_connect (list, "changed", on_list_changed, self);
  return GTK_WIDGET (self);
}

void
ts_proposal_row_set_index (TsProposalRow *self, guint index)
{
  self->index = index;
  update (self);
}

TS_DEFINE_FINALIZE (TsProposalRow, ts_proposal_row, list, g_object_unref)

static void
ts_proposal_row_class_init (TsProposalRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_proposal_row_finalize;
  TS_TEMPLATE_SET (klass, "builder/time/proposal-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsProposalRow, month, keep, text, cause, changes, state, buttons,
                        secret);
  TS_TEMPLATE_CALLBACKS (klass, on_keep, on_secret, on_reroll, on_edit);
}
