#include "app/builder/time/time-dialog.h"

#include <glib/gi18n.h>

#include "app/builder/time/proposal-row.h"
#include "app/compat.h"
#include "app/widgets/template.h"
#include "app/widgets/toasts.h"
#include "formats/settlement/export/phrases.h"

struct _TsTimeDialog
{
  AdwWindow parent_instance;

  TsWorkspace *workspace;
  AdwToastOverlay *toasts;
  TsProposalList *list;
  TsSettlement *town; /* that the proposals are for */
  guint months;
  guint edited; /* the index of the proposal whose words are being edited */

  GtkWidget *done;
  GtkSpinButton *count;
  GtkDropDown *unit;
  GtkSpinner *spinner;
  GtkLabel *status;
  GtkListView *view;
};

TS_DEFINE_TEMPLATE_TYPE (TsTimeDialog, ts_time_dialog, ADW_TYPE_WINDOW)

static char *
describe_outcome (const TsProposals *proposals, const TsSettlement *result)
{
  g_autofree char *date = ts_date_describe (ts_settlement_get_today (result), result->month);
  guint count = 0;

  for (guint i = 0; i < ts_proposals_count (proposals); i++)
    {
      TsProposalState state = ts_proposals_get (proposals, i).state;

      count += state == TS_PROPOSAL_KEPT || state == TS_PROPOSAL_DUE;
    }
  /* Translators: the second is a date, such as “March, year 105”. */
  return g_strdup_printf (ngettext ("%u event by %s", "%u events by %s", count), count, date);
}

static void
on_list_changed (TsTimeDialog *self)
{
  const TsSettlement *result = ts_proposal_list_get_result (self->list);
  const char *refusal = ts_proposal_list_get_refusal (self->list);
  gboolean is_busy = ts_proposal_list_is_busy (self->list);
  g_autofree char *status = refusal  ? g_strdup (refusal)
                            : result ? describe_outcome (ts_proposal_list_get (self->list), result)
                                     : g_strdup (_ ("Time is passing…"));

  gtk_label_set_text (self->status, status);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ refusal ? "error" : "dim-label", NULL });
  gtk_spinner_set_spinning (self->spinner, is_busy);
  gtk_widget_set_sensitive (self->done, result && !is_busy);
  if (!is_busy)
    ts_compat_announce (GTK_WIDGET (self), status);
}

/* The town may change under the dialog, when its plan arrives or its file is read again. */
static void
propose (TsTimeDialog *self)
{
  guint months = gtk_spin_button_get_value_as_int (self->count) *
                 (gtk_drop_down_get_selected (self->unit) ? 12 : 1);
  TsSettlement *town = self->workspace ? ts_workspace_get (self->workspace) : NULL;

  if (!town || (town == self->town && months == self->months))
    return;
  g_clear_pointer (&self->town, ts_settlement_unref);
  self->town = ts_settlement_ref (town);
  self->months = months;
  ts_proposal_list_start (self->list, town, months);
}

static void
on_unit (TsTimeDialog *self)
{
  guint most = TS_MAX_MONTHS / (gtk_drop_down_get_selected (self->unit) ? 12 : 1);

  gtk_spin_button_set_range (self->count, 1, most);
  propose (self);
}

static void
on_done (TsTimeDialog *self)
{
  TsSettlement *result;
  g_autofree char *date = NULL, *news = NULL;

  /* A number that was typed and not yet entered asks for other proposals. */
  gtk_spin_button_update (self->count);
  result = ts_proposal_list_get_result (self->list);
  if (!result || ts_proposal_list_is_busy (self->list))
    return;

  date = ts_date_describe (ts_settlement_get_today (result), result->month);
  news = g_strdup_printf (_ ("It is now %s"), date);
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  ts_workspace_commit (self->workspace, ts_settlement_ref (result));
  ts_toasts_show (self->toasts, news, "win.undo");
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_edited (TsTimeDialog *self, const char *response, AdwMessageDialog *editor)
{
  GtkWidget *view = gtk_scrolled_window_get_child (
      GTK_SCROLLED_WINDOW (adw_message_dialog_get_extra_child (editor)));
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "text", &text, NULL);
  ts_proposal_list_amend (self->list, self->edited, TS_AMENDMENT_TEXT, text);
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *index)
{
  TsTimeDialog *self = TS_TIME_DIALOG (widget);
  g_autoptr (GtkBuilder) builder = ts_ui_load ("builder/time/proposal-editor.ui");
  GtkWindow *editor = ts_ui_get (builder, "editor");
  GtkTextView *view = ts_ui_get (builder, "words");

  self->edited = g_variant_get_uint32 (index);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view),
                            ts_proposals_get (ts_proposal_list_get (self->list), self->edited).text,
                            -1);
  ts_signal_connect (editor, "response::use", on_edited, self);
  gtk_window_set_transient_for (editor, GTK_WINDOW (self));
  gtk_window_present (editor);
  gtk_widget_grab_focus (GTK_WIDGET (view));
}

static void
on_setup (TsTimeDialog *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, ts_proposal_row_new (self->list));
}

static void
on_bind (TsTimeDialog *self, GtkListItem *item)
{
  ts_proposal_row_set_index (TS_PROPOSAL_ROW (gtk_list_item_get_child (item)),
                             gtk_list_item_get_position (item));
}

void
ts_time_dialog_present (GtkWindow *parent, TsWorkspace *workspace, AdwToastOverlay *toasts)
{
  TsTimeDialog *self = g_object_new (TS_TYPE_TIME_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GtkNoSelection) rows = NULL;
  int width = gtk_widget_get_width (GTK_WIDGET (parent)), own_width, own_height;

  self->workspace = g_object_ref (workspace);
  self->toasts = toasts;
  self->list = g_object_new (TS_TYPE_PROPOSAL_LIST, NULL);
  rows = gtk_no_selection_new (g_object_ref (ts_proposal_list_get_items (self->list)));
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (rows));
  ts_signal_connect (self->list, "changed", on_list_changed, self);
  ts_signal_connect (workspace, "changed", propose, self);
  propose (self);

  gtk_window_get_default_size (GTK_WINDOW (self), &own_width, &own_height);
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (own_width, width), own_height);
  gtk_widget_grab_focus (GTK_WIDGET (self->count));
  gtk_window_present (GTK_WINDOW (self));
}

static void
ts_time_dialog_finalize (GObject *object)
{
  TsTimeDialog *self = TS_TIME_DIALOG (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->list);
  g_clear_pointer (&self->town, ts_settlement_unref);
  G_OBJECT_CLASS (ts_time_dialog_parent_class)->finalize (object);
}

static void
ts_time_dialog_class_init (TsTimeDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_time_dialog_finalize;
  TS_TEMPLATE_SET (klass, "builder/time/time-dialog.ui");
  TS_TEMPLATE_CHILDREN (klass, TsTimeDialog, done, count, unit, spinner, status, view);
  TS_TEMPLATE_CALLBACKS (klass, propose, on_unit, on_done, on_setup, on_bind);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "time.edit", "u", on_edit);
}
