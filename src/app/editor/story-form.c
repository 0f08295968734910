#include "app/editor/story-form.h"

#include "app/editor/expectation-list.h"
#include "app/editor/field.h"
#include "app/editor/variable-row.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"

#define ROWS_AT_ONCE 50

struct _TsStoryForm
{
  AdwBin parent_instance;

  TsField *title;
  TsField *author;
  GtkBox *rows;
  GtkWidget *more_rows;
  GtkEditable *new_name;
  GtkDropDown *new_type;
  GtkLabel *error;
  TsExpectationList *expectations;

  TsEditorState *state;
  guint max_rows;
};

G_DEFINE_FINAL_TYPE (TsStoryForm, ts_story_form, ADW_TYPE_BIN)

void
ts_story_form_show (TsStoryForm *self, TsEditorState *state)
{
  guint n = ts_variables_count (ts_story_get_variables (ts_editor_state_get_story (state)));
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  if (g_set_object (&self->state, state))
    self->max_rows = ROWS_AT_ONCE;
  ts_field_show (self->title, state, TS_OF_STORY);
  ts_field_show (self->author, state, TS_OF_STORY);

  for (guint i = 0; i < MIN (n, self->max_rows); i++, row = gtk_widget_get_next_sibling (row))
    {
      if (!row)
        gtk_box_append (self->rows, row = g_object_new (TS_TYPE_VARIABLE_ROW, NULL));
      ts_variable_row_show (TS_VARIABLE_ROW (row), state, i);
    }
  for (GtkWidget *next; row; row = next)
    {
      next = gtk_widget_get_next_sibling (row);
      if (gtk_widget_get_focus_child (GTK_WIDGET (self->rows)) == row)
        gtk_widget_grab_focus (GTK_WIDGET (self->new_name));
      gtk_box_remove (self->rows, row);
    }
  gtk_widget_set_visible (self->more_rows, n > self->max_rows);
  ts_expectation_list_show (self->expectations, state);
}

static void
on_more_rows (TsStoryForm *self)
{
  self->max_rows += ROWS_AT_ONCE;
  ts_story_form_show (self, self->state);
}

static void
on_add (TsStoryForm *self)
{
  static const char *const first_values[] = {
    [TS_TYPE_INTEGER] = "0", [TS_TYPE_BOOLEAN] = "false", [TS_TYPE_TEXT] = ""
  };
  g_autofree char *name =
      g_strdelimit (g_strstrip (g_strdup (gtk_editable_get_text (self->new_name))), " -", '_');
  TsValueType type = gtk_drop_down_get_selected (self->new_type);
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_add_variable (&edit, name, type, first_values[type]);
  if (ts_editor_state_commit (self->state, &edit, NULL, NULL))
    gtk_editable_set_text (self->new_name, "");
  ts_label_show_line (self->error, edit.error ? edit.error->message : NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->new_name));
}

TS_DEFINE_FINALIZE (TsStoryForm, ts_story_form, state, g_object_unref)

static void
ts_story_form_class_init (TsStoryFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_story_form_finalize;
  TS_ACCESS_PASS_FOCUS (klass, TsStoryForm, title);
  ts_access_tab_through_children (klass);

  TS_TEMPLATE_USES (TS_TYPE_EXPECTATION_LIST, TS_TYPE_FIELD);
  TS_TEMPLATE_SET (klass, "editor/story-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsStoryForm, title, author, rows, more_rows, new_name, new_type,
                        error, expectations);
  TS_TEMPLATE_CALLBACKS (klass, on_more_rows, on_add);
}

static void
ts_story_form_init (TsStoryForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_access_name_drop_down (self->new_type);
  gtk_drop_down_set_selected (self->new_type, TS_TYPE_BOOLEAN);
}
