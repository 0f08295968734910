#include "app/editor/variable-row.h"

#include <glib/gi18n.h>

#include "app/editor/field.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "story/edit/intents.h"

struct _TsVariableRow
{
  GtkBox parent_instance;

  TsField *name;
  GtkSpinButton *number;
  GtkCheckButton *flag;
  TsField *text;

  TsEditorState *state;
  char *variable;
  gboolean is_showing;
};

TS_DEFINE_TEMPLATE_TYPE (TsVariableRow, ts_variable_row, GTK_TYPE_BOX)

static void
on_toggled (TsVariableRow *self)
{
  g_auto (TsEdit) edit = { 0 };

  if (self->is_showing)
    return;

  edit = ts_editor_state_begin (self->state);
  ts_edit_set_variable (&edit, self->variable, TS_TYPE_BOOLEAN,
                        gtk_check_button_get_active (self->flag) ? "true" : "false");
  ts_editor_state_commit (self->state, &edit, NULL, NULL);
}

static TsTyping
locate_number (TsVariableRow *self)
{
  return ts_editor_state_locate (self->state, TS_TYPING_VARIABLE_NUMBER, TS_OF_STORY,
                                 self->variable);
}

static void
on_number_typed (TsVariableRow *self)
{
  if (!self->is_showing && self->state && ts_editor_state_get_document (self->state))
    ts_editor_state_type (self->state, locate_number (self),
                          gtk_editable_get_text (GTK_EDITABLE (self->number)));
}

/* As the spin button reads its digits, or steps. The story judges them, and says what its limit is.
 */
static gboolean
on_number_finished (TsVariableRow *self)
{
  if (!self->is_showing && self->state)
    ts_editor_state_flush (self->state);
  return FALSE;
}

static void
on_delete (TsVariableRow *row)
{
  g_autoptr (TsVariableRow) self = g_object_ref (row);
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_remove_variable (&edit, self->variable);
  ts_editor_state_commit_aloud (
      self->state, &edit, NULL,
      ts_edit_has_lost_expectations (&edit, ts_editor_state_get_story (self->state))
          ? _ ("Variable deleted, and its expectations")
          : _ ("Variable deleted"));
}

void
ts_variable_row_show (TsVariableRow *self, TsEditorState *state, guint index)
{
  TsStory *story = ts_editor_state_get_story (state);
  const TsVariable *variable = ts_variables_get (ts_story_get_variables (story), index);
  g_autofree char *text = ts_value_format (variable->initial, ts_story_get_pool (story));

  g_set_object (&self->state, state);
  g_free (self->variable);
  self->variable = g_strdup (variable->name);
  ts_access_set_name (self, variable->name);

  self->is_showing = TRUE;
  ts_field_show_text (self->name, state, TS_TYPING_VARIABLE_NAME, variable->name, variable->name);
  /* Setting even the same number would wipe digits that are being typed. */
  if (variable->type == TS_TYPE_INTEGER &&
      gtk_spin_button_get_value_as_int (self->number) != ts_value_get_number (variable->initial))
    gtk_spin_button_set_value (self->number, ts_value_get_number (variable->initial));
  else if (variable->type == TS_TYPE_BOOLEAN)
    gtk_check_button_set_active (self->flag, ts_value_is_true (variable->initial));
  else if (variable->type == TS_TYPE_TEXT)
    ts_field_show_text (self->text, state, TS_TYPING_VARIABLE_TEXT, variable->name, text);
  self->is_showing = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->number), variable->type == TS_TYPE_INTEGER);
  gtk_widget_set_visible (GTK_WIDGET (self->flag), variable->type == TS_TYPE_BOOLEAN);
  gtk_widget_set_visible (GTK_WIDGET (self->text), variable->type == TS_TYPE_TEXT);
}

static void
ts_variable_row_finalize (GObject *object)
{
  g_clear_object (&TS_VARIABLE_ROW (object)->state);
  g_free (TS_VARIABLE_ROW (object)->variable);
  G_OBJECT_CLASS (ts_variable_row_parent_class)->finalize (object);
}

static void
ts_variable_row_class_init (TsVariableRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_variable_row_finalize;
  TS_TEMPLATE_USES (TS_TYPE_FIELD);
  TS_TEMPLATE_SET (klass, "editor/variable-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsVariableRow, name, number, flag, text);
  TS_TEMPLATE_CALLBACKS (klass, on_toggled, on_number_finished, on_delete, on_number_typed);
}
