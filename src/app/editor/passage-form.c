#include "app/editor/passage-form.h"

#include <glib/gi18n.h>

#include "app/editor/choice-editor.h"
#include "app/editor/field.h"
#include "app/reader/problem-row.h"
#include "app/widgets/access.h"
#include "app/widgets/reveal.h"
#include "app/widgets/template.h"
#include "document/problem-list.h"

#define CHOICES_AT_ONCE 20
#define MAX_FINDINGS 3

struct _TsPassageForm
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  TsField *name;
  TsField *title;
  TsField *text;
  GtkBox *findings;
  GtkWidget *ending;
  GtkWidget *outcomes; /* a toggle for each TsOutcome, in order */
  GtkBox *choices;
  GtkWidget *more_choices;
  TsField *prompt;
  TsField *effects;
  TsField *image;
  TsField *image_alt;

  TsEditorState *state;
  char *shown_id;
  guint max_choices;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (TsPassageForm, ts_passage_form, ADW_TYPE_BIN)

static GtkToggleButton *
toggle_for (TsPassageForm *self, TsOutcome outcome)
{
  GtkWidget *toggle = gtk_widget_get_first_child (self->outcomes);

  for (guint i = 0; i < outcome; i++)
    toggle = gtk_widget_get_next_sibling (toggle);
  return GTK_TOGGLE_BUTTON (toggle);
}

static void
on_outcome_toggled (TsPassageForm *self, GtkToggleButton *toggle)
{
  const char *outcome =
      ts_outcome_to_string (toggle == toggle_for (self, TS_OUTCOME_WIN)    ? TS_OUTCOME_WIN
                            : toggle == toggle_for (self, TS_OUTCOME_LOSE) ? TS_OUTCOME_LOSE
                                                                           : TS_OUTCOME_NONE);
  g_auto (TsEdit) edit = { 0 };

  if (self->is_showing || !self->state || !gtk_toggle_button_get_active (toggle))
    return;

  edit = ts_editor_state_begin (self->state);
  ts_edit_write (&edit,
                 &(TsAddress){ ts_editor_state_get_id (self->state), TS_NO_OPTION, "outcome" },
                 outcome ? outcome : "");
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

/* The editors stay from one change to the next, and with them the focus and the cursor. */
static void
show_choices (TsPassageForm *self, gboolean is_another)
{
  guint n_options = ts_editor_state_get_node (self->state)->n_options;
  GtkWidget *editor = gtk_widget_get_first_child (GTK_WIDGET (self->choices));

  for (guint i = 0; i < MIN (n_options, self->max_choices);
       i++, editor = gtk_widget_get_next_sibling (editor))
    {
      if (!editor)
        gtk_box_append (self->choices, editor = g_object_new (TS_TYPE_CHOICE_EDITOR, NULL));
      if (is_another)
        ts_choice_editor_collapse (TS_CHOICE_EDITOR (editor));
      ts_choice_editor_show (TS_CHOICE_EDITOR (editor), self->state, i);
    }

  for (GtkWidget *next; editor; editor = next)
    {
      next = gtk_widget_get_next_sibling (editor);
      if (gtk_widget_get_focus_child (GTK_WIDGET (self->choices)) == editor)
        gtk_widget_grab_focus (GTK_WIDGET (self->text));
      gtk_box_remove (self->choices, editor);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->choices), n_options > 0);
  gtk_widget_set_visible (self->more_choices, n_options > self->max_choices);
  gtk_widget_set_visible (self->ending, n_options == 0);
}

static void
on_more_choices (TsPassageForm *self)
{
  self->max_choices += CHOICES_AT_ONCE;
  show_choices (self, FALSE);
}

/* A field shows its own slips, and its own emptiness, so these are only the faults that it takes
 * the whole story to see. */
static gboolean
is_finding (const TsProblem *problem)
{
  return problem->code != TS_PROBLEM_BAD_EXPRESSION && problem->code != TS_PROBLEM_MISSING_NODE &&
         problem->code != TS_PROBLEM_EMPTY_PASSAGE;
}

void
ts_passage_form_show_findings (TsPassageForm *self)
{
  const TsReport *report =
      ts_story_document_get_report (ts_editor_state_get_document (self->state));
  g_autoptr (GPtrArray) problems =
      ts_problems_find_in_node (report ? ts_report_get_problems (report) : NULL, self->shown_id);
  guint n = 0;

  for (GtkWidget *row; (row = gtk_widget_get_first_child (GTK_WIDGET (self->findings)));)
    gtk_box_remove (self->findings, row);

  for (guint i = 0; i < problems->len && n < MAX_FINDINGS; i++)
    {
      TsProblem problem = *(const TsProblem *) problems->pdata[i];
      TsProblemRow *row;

      if (!is_finding (&problem))
        continue;

      problem.position.line = 0;
      row = g_object_new (TS_TYPE_PROBLEM_ROW, NULL);
      ts_problem_row_set_problem (row, &problem);
      gtk_box_append (self->findings, GTK_WIDGET (row));
      n++;
    }
  gtk_widget_set_visible (GTK_WIDGET (self->findings), n > 0);
}

void
ts_passage_form_show (TsPassageForm *self, TsEditorState *state)
{
  TsField *fields[] = { self->title,   self->text,  self->prompt,
                        self->effects, self->image, self->image_alt };
  gboolean is_another = g_set_object (&self->state, state) ||
                        g_strcmp0 (self->shown_id, ts_editor_state_get_id (state)) != 0;

  ts_field_show_text (self->name, state, TS_TYPING_NODE_NAME, NULL, ts_editor_state_get_id (state));
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    ts_field_show (fields[i], state, TS_NO_OPTION);

  self->is_showing = TRUE;
  gtk_toggle_button_set_active (toggle_for (self, ts_editor_state_get_node (state)->outcome), TRUE);
  self->is_showing = FALSE;

  if (is_another)
    {
      g_free (self->shown_id);
      self->shown_id = g_strdup (ts_editor_state_get_id (state));
      self->max_choices = CHOICES_AT_ONCE;
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
      ts_passage_form_show_findings (self);
    }
  show_choices (self, is_another);
}

void
ts_passage_form_focus_name (TsPassageForm *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

void
ts_passage_form_focus_last_choice (TsPassageForm *self)
{
  self->max_choices = MAX (self->max_choices, ts_editor_state_get_node (self->state)->n_options);
  show_choices (self, FALSE);
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->choices)));
  ts_reveal_soon (gtk_widget_get_last_child (GTK_WIDGET (self->choices)));
}

static void
ts_passage_form_finalize (GObject *object)
{
  g_clear_object (&TS_PASSAGE_FORM (object)->state);
  g_free (TS_PASSAGE_FORM (object)->shown_id);
  G_OBJECT_CLASS (ts_passage_form_parent_class)->finalize (object);
}

static void
ts_passage_form_class_init (TsPassageFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_passage_form_finalize;
  TS_ACCESS_PASS_FOCUS (klass, TsPassageForm, text);
  ts_access_tab_through_children (klass);

  TS_TEMPLATE_USES (TS_TYPE_FIELD);
  TS_TEMPLATE_SET (klass, "editor/passage-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPassageForm, scroller, name, title, text, findings, ending);
  TS_TEMPLATE_CHILDREN (klass, TsPassageForm, outcomes, choices, more_choices, prompt, effects,
                        image, image_alt);
  TS_TEMPLATE_CALLBACKS (klass, on_outcome_toggled, on_more_choices);
}

static void
ts_passage_form_init (TsPassageForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_field_add_button (self->image,
                       ts_access_new_icon_button ("document-open-symbolic", _ ("Choose a Picture"),
                                                  "win.choose-picture"));
}
