#include "app/editor/passage-form.h"

#include <glib/gi18n.h>

#include "app/editor/choice-group.h"
#include "app/editor/rule-list.h"
#include "app/editor/sound-form.h"
#include "app/editor/word-count.h"
#include "app/reader/problem-row.h"
#include "app/widgets/access.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/reveal.h"
#include "app/widgets/template.h"
#include "document/problem-list.h"

#define MAX_FINDINGS 3

struct _TsPassageForm
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *above, *below, *bar; /* all but the text */
  TsField *name;
  TsField *title;
  TsField *text;
  GtkBox *findings;
  GtkWidget *ending;
  GtkWidget *outcomes; /* a toggle for each TsOutcome, in order */
  GtkWidget *diverting;
  TsRuleList *diverts;
  TsChoiceGroup *choices;
  TsField *prompt;
  TsField *effects;
  TsField *image;
  TsField *image_alt;
  TsSoundForm *sounds;
  TsField *chapter;
  TsField *note;
  GtkExpander *extras;
  TsWordCount *word_count;
  GtkMenuButton *menu_button;

  TsEditorState *state;
  char *shown_id;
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

/* An outcome that a divert has made useless stays on show, so that it can be taken away. */
static void
show_ending (TsPassageForm *self)
{
  const TsNode *node = ts_editor_state_get_node (self->state);
  g_autofree char *written = ts_editor_state_read (self->state, TS_OF_PASSAGE, "outcome");
  TsOutcome outcome = TS_OUTCOME_LOSE;

  while (outcome != TS_OUTCOME_NONE &&
         g_ascii_strcasecmp (g_strstrip (written), ts_outcome_to_string (outcome)) != 0)
    outcome--;

  self->is_showing = TRUE;
  gtk_toggle_button_set_active (toggle_for (self, outcome), TRUE);
  self->is_showing = FALSE;
  gtk_widget_set_visible (
      self->ending, node->n_options == 0 &&
                        (outcome != TS_OUTCOME_NONE || !ts_branches_are_sure (&node->diverts)));
}

static const char *const extra_keys[] = {
  "set", "optionbody", "imagealt", "chapter", "note", NULL
};

void
ts_passage_form_show (TsPassageForm *self, TsEditorState *state)
{
  TsField *fields[] = { self->title, self->text,      self->prompt,  self->effects,
                        self->image, self->image_alt, self->chapter, self->note };
  gboolean is_another = g_set_object (&self->state, state) ||
                        g_strcmp0 (self->shown_id, ts_editor_state_get_id (state)) != 0;

  ts_field_show_text (self->name, state, TS_TYPING_NODE_NAME, TS_OF_PASSAGE, NULL,
                      ts_editor_state_get_id (state));
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    ts_field_show (fields[i], state, TS_OF_PASSAGE);

  ts_sound_form_show (self->sounds, state);
  show_ending (self);
  ts_word_count_show (self->word_count, state);
  if (ts_editor_state_finds (state, TS_OF_PASSAGE, extra_keys))
    gtk_expander_set_expanded (self->extras, TRUE);

  if (is_another)
    {
      g_free (self->shown_id);
      self->shown_id = g_strdup (ts_editor_state_get_id (state));
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
      ts_passage_form_show_findings (self);
    }
  ts_rule_list_show (self->diverts, state, TS_OF_PASSAGE, "divert", self->text);
  gtk_widget_set_visible (self->diverting, gtk_widget_get_visible (GTK_WIDGET (self->diverts)));
  ts_choice_group_show (self->choices, state, TS_OF_PASSAGE, is_another);
}

static void
set_text_alone (TsPassageForm *self, gboolean is_alone)
{
  GtkWidget *rest[] = { self->above, self->below, self->bar };

  if (is_alone != gtk_widget_get_visible (self->bar))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (rest); i++)
    gtk_widget_set_visible (rest[i], !is_alone);
  g_object_set (self->text, "captioned", !is_alone, NULL);
  (is_alone ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self),
                                                                       "text-alone");
  g_object_notify (G_OBJECT (self), "text-alone");
}

void
ts_passage_form_focus_name (TsPassageForm *self)
{
  set_text_alone (self, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

void
ts_passage_form_add_choice (TsPassageForm *self)
{
  set_text_alone (self, FALSE);
  ts_choice_group_add (self->choices);
}

void
ts_passage_form_reveal (TsPassageForm *self, int option, const char *key)
{
  gpointer part = g_str_equal (key, "set")          ? (gpointer) self->effects
                  : g_str_equal (key, "optionbody") ? (gpointer) self->prompt
                  : g_str_equal (key, "divert")     ? (gpointer) self->diverts
                                                    : self->text;

  set_text_alone (self, FALSE);
  if (option != TS_NO_OPTION)
    {
      ts_choice_group_reveal (self->choices, option);
      return;
    }

  if (g_strv_contains (extra_keys, key))
    gtk_expander_set_expanded (self->extras, TRUE);
  gtk_widget_child_focus (part, GTK_DIR_TAB_FORWARD);
  ts_reveal_soon (part);
}

void
ts_passage_form_count_words (TsPassageForm *self)
{
  set_text_alone (self, FALSE);
  ts_word_count_open (self->word_count);
}

gsize
ts_passage_form_get_cursor (TsPassageForm *self)
{
  gsize start, end;

  g_free (ts_field_dup_text (self->text, &start, &end));
  return start;
}

char *
ts_passage_form_dup_selected (TsPassageForm *self)
{
  gsize start, end;
  g_autofree char *text = ts_field_dup_text (self->text, &start, &end);

  return g_strndup (text + start, end - start);
}

static void
on_add_divert (TsPassageForm *self)
{
  ts_rule_list_add (self->diverts);
}

static void
ts_passage_form_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, !gtk_widget_get_visible (TS_PASSAGE_FORM (object)->bar));
}

static void
ts_passage_form_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_text_alone (TS_PASSAGE_FORM (object), g_value_get_boolean (value));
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
  G_OBJECT_CLASS (klass)->get_property = ts_passage_form_get_property;
  G_OBJECT_CLASS (klass)->set_property = ts_passage_form_set_property;
  G_OBJECT_CLASS (klass)->finalize = ts_passage_form_finalize;
  ts_property_install (klass, 1, boolean, "text-alone", FALSE,
                       G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  TS_ACCESS_PASS_FOCUS (klass, TsPassageForm, text);
  ts_access_tab_through_children (klass);

  TS_TEMPLATE_USES (TS_TYPE_CHOICE_GROUP, TS_TYPE_FIELD, TS_TYPE_RULE_LIST, TS_TYPE_SOUND_FORM,
                    TS_TYPE_WORD_COUNT);
  TS_TEMPLATE_SET (klass, "editor/passage-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPassageForm, scroller, name, title, text, findings, ending);
  TS_TEMPLATE_CHILDREN (klass, TsPassageForm, outcomes, diverting, diverts, choices, prompt,
                        effects, image, image_alt, sounds, chapter, note);
  TS_TEMPLATE_CHILDREN (klass, TsPassageForm, above, below, bar, extras, word_count, menu_button);
  TS_TEMPLATE_CALLBACKS (klass, on_outcome_toggled, on_add_divert, ts_choice_group_fold);
}

static void
ts_passage_form_init (TsPassageForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_lazy_menu_attach (self->menu_button, "passage", NULL);
  ts_field_add_button (self->image,
                       ts_access_new_icon_button ("document-open-symbolic", _ ("Choose a Picture"),
                                                  "win.choose-file::image"));
}
