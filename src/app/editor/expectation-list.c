#include "app/editor/expectation-list.h"

#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "app/widgets/actions.h"
#include "app/widgets/template.h"
#include "story/edit/intents.h"

#define ROWS_AT_ONCE 50

struct _TsExpectationList
{
  GtkBox parent_instance;

  GtkBox *rows;
  GtkWidget *more_rows;
  GtkWidget *ask;

  TsEditorState *state;
  guint max_rows;
};

TS_DEFINE_TEMPLATE_TYPE (TsExpectationList, ts_expectation_list, GTK_TYPE_BOX)

static char *
describe (const TsWrittenExpectation *entry)
{
  g_autofree char *at = entry->at ? ts_quote (entry->at) : NULL;
  const char *condition = entry->condition;

  if (!condition)
    return g_strdup (_ ("An entry that cannot be read"));
  if (at && g_str_equal (condition, entry->is_always ? "false" : "true"))
    return g_strdup_printf (
        entry->is_always ? _ ("Nobody reaches “%s”") : _ ("Someone can reach “%s”"), at);
  if (at)
    return g_strdup_printf (
        entry->is_always ? _ ("Always in “%s”: %s") : _ ("Possible in “%s”: %s"), at, condition);
  return g_strdup_printf (entry->is_always ? _ ("Always: %s") : _ ("Possible: %s"), condition);
}

static GtkWidget *
add_row (TsExpectationList *self, guint place)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("editor/expectation-row.ui");

  gtk_actionable_set_action_target (ts_ui_get (ui, "remove"), "u", place);
  gtk_actionable_set_action_name (ts_ui_get (ui, "remove"), "expectations.remove");
  gtk_box_append (self->rows, ts_ui_get (ui, "row"));
  return ts_ui_get (ui, "row");
}

void
ts_expectation_list_show (TsExpectationList *self, TsEditorState *state)
{
  g_autoptr (GArray) entries = ts_edit_list_expectations (ts_editor_state_get_story (state));
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  if (g_set_object (&self->state, state))
    self->max_rows = ROWS_AT_ONCE;

  for (guint i = 0; i < MIN (entries->len, self->max_rows);
       i++, row = gtk_widget_get_next_sibling (row))
    {
      g_autofree char *text = describe (&g_array_index (entries, TsWrittenExpectation, i));

      row = row ? row : add_row (self, i);
      ts_label_show_line (GTK_LABEL (gtk_widget_get_first_child (row)), text);
    }
  for (GtkWidget *next; row; row = next)
    {
      next = gtk_widget_get_next_sibling (row);
      if (gtk_widget_get_focus_child (GTK_WIDGET (self->rows)) == row)
        gtk_widget_grab_focus (self->ask);
      gtk_box_remove (self->rows, row);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->rows), entries->len > 0);
  gtk_widget_set_visible (self->more_rows, entries->len > self->max_rows);
}

static void
on_more_rows (TsExpectationList *self)
{
  self->max_rows += ROWS_AT_ONCE;
  ts_expectation_list_show (self, self->state);
}

static void
on_remove (TsExpectationList *self, const char *action, GVariant *place)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_remove_expectation (&edit, g_variant_get_uint32 (place));
  ts_editor_state_commit_aloud (self->state, &edit, NULL, _ ("Expectation removed"));
}

TS_DEFINE_FINALIZE (TsExpectationList, ts_expectation_list, state, g_object_unref)

static void
ts_expectation_list_class_init (TsExpectationListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_expectation_list_finalize;
  ts_action_install (klass, "expectations.remove", "u", on_remove);
  TS_TEMPLATE_SET (klass, "editor/expectation-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsExpectationList, rows, more_rows, ask);
  TS_TEMPLATE_CALLBACKS (klass, on_more_rows);
}
