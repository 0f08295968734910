#include "app/editor/story-form.h"

#include "app/editor/choice-group.h"
#include "app/editor/expectation-list.h"
#include "app/editor/look-form.h"
#include "app/editor/rows.h"
#include "app/editor/rule-list.h"
#include "app/editor/spelling-form.h"
#include "app/editor/variable-row.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/reveal.h"
#include "app/widgets/template.h"
#include "story/edit/definitions.h"

#define ROWS_AT_ONCE 50

struct _TsStoryForm
{
  AdwBin parent_instance;

  TsField *title;
  TsField *author;
  GtkExpander *look;
  GtkBox *rows;
  GtkWidget *more_rows;
  GtkEditable *new_name;
  GtkDropDown *new_type;
  GtkLabel *error;
  TsField *status;
  TsChoiceGroup *choices;
  TsRuleList *diverts;
  GtkWidget *add_divert;
  TsExpectationList *expectations;
  TsSpellingForm *spelling;

  TsEditorState *state;
  guint max_rows;
};

G_DEFINE_FINAL_TYPE (TsStoryForm, ts_story_form, ADW_TYPE_BIN)

/* It is built when it is first unfolded. */
static void
show_look (TsStoryForm *self)
{
  if (!gtk_expander_get_expanded (self->look))
    return;

  if (!gtk_expander_get_child (self->look))
    gtk_expander_set_child (self->look, g_object_new (TS_TYPE_LOOK_FORM, NULL));
  ts_look_form_show (TS_LOOK_FORM (gtk_expander_get_child (self->look)), self->state);
}

void
ts_story_form_show (TsStoryForm *self, TsEditorState *state)
{
  guint n = ts_variables_count (ts_story_get_variables (ts_editor_state_get_story (state)));
  gboolean is_another = g_set_object (&self->state, state);
  guint i = 0;

  if (is_another)
    self->max_rows = ROWS_AT_ONCE;
  ts_field_show (self->title, state, TS_OF_STORY);
  ts_field_show (self->author, state, TS_OF_STORY);
  show_look (self);

  ts_box_set_rows (self->rows, MIN (n, self->max_rows), TS_TYPE_VARIABLE_ROW, self->new_name);
  for (TS_EACH_ROW (row, self->rows), i++)
    ts_variable_row_show (row, state, i);
  gtk_widget_set_visible (self->more_rows, n > self->max_rows);

  ts_field_show (self->status, state, TS_OF_STORY);
  ts_choice_group_show (self->choices, state, TS_OF_STORY, is_another);
  ts_rule_list_show (self->diverts, state, TS_OF_STORY, "divert", self->add_divert);
  ts_expectation_list_show (self->expectations, state);
  ts_spelling_form_show (self->spelling, state);
}

static gpointer
open_variable (TsStoryForm *self, guint index)
{
  gpointer row;

  self->max_rows = MAX (self->max_rows, index + 1);
  ts_story_form_show (self, self->state);
  row = ts_box_get_row (self->rows, index);
  if (row)
    ts_variable_row_expand (row);
  return row ? row : self->new_name;
}

static gpointer
open_look (TsStoryForm *self)
{
  gtk_expander_set_expanded (self->look, TRUE);
  return gtk_expander_get_child (self->look);
}

void
ts_story_form_reveal (TsStoryForm *self, const TsStoryPart *part)
{
  static const char *const look_keys[] = { "id",     "blurb",    "cover", "theme",
                                           "accent", "typeface", "back",  NULL };
  gpointer widget;

  if (g_str_equal (part->key, "options"))
    {
      ts_choice_group_reveal (self->choices, part->index);
      return;
    }

  widget = g_str_equal (part->key, "variables")  ? open_variable (self, part->index)
           : g_str_equal (part->key, "divert")   ? ts_rule_list_get_row (self->diverts, part->index)
           : g_str_equal (part->key, "status")   ? (gpointer) self->status
           : g_str_equal (part->key, "language") ? (gpointer) self->spelling
           : g_strv_contains (look_keys, part->key) ? open_look (self)
                                                    : self->expectations;
  widget = widget ? widget : self->add_divert;
  gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
  ts_reveal_soon (widget);
}

static void
on_add_divert (TsStoryForm *self)
{
  ts_rule_list_add (self->diverts);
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
  g_autofree char *name = ts_variable_name_from (gtk_editable_get_text (self->new_name));
  TsValueType type = gtk_drop_down_get_selected (self->new_type);
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_add_variable (&edit, name, type, TRUE);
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

  TS_TEMPLATE_USES (TS_TYPE_CHOICE_GROUP, TS_TYPE_EXPECTATION_LIST, TS_TYPE_FIELD,
                    TS_TYPE_RULE_LIST, TS_TYPE_SPELLING_FORM);
  TS_TEMPLATE_SET (klass, "editor/story-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsStoryForm, title, author, look, rows, more_rows, new_name,
                        new_type, error);
  TS_TEMPLATE_CHILDREN (klass, TsStoryForm, status, choices, diverts, add_divert, expectations,
                        spelling);
  TS_TEMPLATE_CALLBACKS (klass, show_look, on_more_rows, on_add, on_add_divert);
}

static void
ts_story_form_init (TsStoryForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_access_name_drop_down (self->new_type);
  gtk_drop_down_set_selected (self->new_type, TS_TYPE_BOOLEAN);
}
