#include "app/editor/choice-group.h"

#include "app/editor/choice-editor.h"
#include "app/editor/rows.h"
#include "app/widgets/reveal.h"
#include "app/widgets/template.h"

#define CHOICES_AT_ONCE 20

struct _TsChoiceGroup
{
  GtkBox parent_instance;

  GtkBox *choices;
  GtkWidget *more_choices;
  GtkButton *add;

  TsEditorState *state;
  TsOwner owner;
  guint max_choices;
};

TS_DEFINE_TEMPLATE_TYPE (TsChoiceGroup, ts_choice_group, GTK_TYPE_BOX)

static guint
count_choices (TsChoiceGroup *self)
{
  return ts_editor_state_get_owner (self->state, self->owner)->n_own_options;
}

static void
show_choices (TsChoiceGroup *self)
{
  TsOwner choice = { self->owner.is_story, 0 };

  ts_box_set_rows (self->choices, MIN (count_choices (self), self->max_choices),
                   TS_TYPE_CHOICE_EDITOR, self->add);
  for (TS_EACH_ROW (editor, self->choices), choice.option++)
    ts_choice_editor_show (editor, self->state, choice);
  gtk_widget_set_visible (self->more_choices, count_choices (self) > self->max_choices);
}

void
ts_choice_group_fold (TsChoiceGroup *self)
{
  for (TS_EACH_ROW (editor, self->choices))
    ts_choice_editor_set_folded (editor, TRUE);
}

void
ts_choice_group_show (TsChoiceGroup *self, TsEditorState *state, TsOwner owner, gboolean is_another)
{
  g_set_object (&self->state, state);
  self->owner = owner;
  if (is_another)
    {
      self->max_choices = CHOICES_AT_ONCE;
      for (TS_EACH_ROW (editor, self->choices))
        ts_choice_editor_collapse (editor);
      ts_choice_group_fold (self);
    }
  show_choices (self);
}

static void
on_more_choices (TsChoiceGroup *self)
{
  self->max_choices += CHOICES_AT_ONCE;
  show_choices (self);
}

/* NULL if there is no such choice. */
static gpointer
focus_choice (TsChoiceGroup *self, guint option)
{
  gpointer editor;

  self->max_choices = MAX (self->max_choices, option + 1);
  show_choices (self);
  editor = ts_box_get_row (self->choices, option);
  if (editor)
    {
      gtk_widget_grab_focus (editor);
      ts_choice_editor_set_folded (editor, FALSE);
      ts_reveal_soon (editor);
    }
  return editor;
}

void
ts_choice_group_reveal (TsChoiceGroup *self, guint option)
{
  gpointer editor = focus_choice (self, option);

  if (editor)
    ts_choice_editor_expand (editor);
}

void
ts_choice_group_add (TsChoiceGroup *self)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_add_option (&edit, ts_editor_state_get_owner (self->state, self->owner)->id, "", "");
  if (ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL))
    focus_choice (self, count_choices (self) - 1);
}

static void
ts_choice_group_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_button_set_label (TS_CHOICE_GROUP (object)->add, g_value_get_string (value));
}

TS_DEFINE_FINALIZE (TsChoiceGroup, ts_choice_group, state, g_object_unref)

static void
ts_choice_group_class_init (TsChoiceGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ts_choice_group_set_property;
  G_OBJECT_CLASS (klass)->finalize = ts_choice_group_finalize;
  ts_property_install (klass, 1, string, "add-label", NULL, G_PARAM_WRITABLE);

  TS_TEMPLATE_SET (klass, "editor/choice-group.ui");
  TS_TEMPLATE_CHILDREN (klass, TsChoiceGroup, choices, more_choices, add);
  TS_TEMPLATE_CALLBACKS (klass, on_more_choices, ts_choice_group_add);
}
