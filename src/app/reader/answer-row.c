#include "app/reader/answer-row.h"

#include "app/compat.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "story/answers.h"

#define MAX_LABEL_CHARS 300

struct _TsAnswerRow
{
  GtkBox parent_instance;

  GtkLabel *badge;
  GtkWidget *field;
  GtkWidget *button;
  GtkLabel *words;
  GtkLabel *refusal;

  TsStory *story;
  const TsVariable *variable;
};

TS_DEFINE_TEMPLATE_TYPE (TsAnswerRow, ts_answer_row, GTK_TYPE_BOX)

/* reason may be NULL. */
static void
show_refusal (TsAnswerRow *self, const char *reason)
{
  ts_label_show_line (self->refusal, reason);
  (reason ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), "refused");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->field), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  reason ? reason : "", -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->field), GTK_ACCESSIBLE_STATE_INVALID,
                               reason ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
}

static void
on_changed (TsAnswerRow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->refusal)))
    show_refusal (self, NULL);
}

static void
on_answer (TsAnswerRow *self)
{
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->field));
  g_autoptr (GError) error = NULL;
  TsValue value;

  if (ts_answer_read (self->variable, typed, ts_story_get_pool (self->story), &value, &error))
    {
      g_signal_emit_by_name (self, "answered", typed);
      return;
    }
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->field));
  show_refusal (self, error->message);
  ts_compat_announce (self->field, error->message);
}

GtkWidget *
ts_answer_row_new (const TsChoice *choice, const TsPlay *play)
{
  TsAnswerRow *self = g_object_new (TS_TYPE_ANSWER_ROW, NULL);
  g_autofree char *present = ts_value_format (ts_play_get_value (play, choice->ask->index),
                                              ts_story_get_pool (ts_play_get_story (play)));

  self->story = ts_story_ref (ts_play_get_story (play));
  self->variable = choice->ask;
  ts_label_show_line (self->badge, choice->shown_key);
  ts_label_show_styled (self->words, &choice->label, MAX_LABEL_CHARS);
  gtk_editable_set_text (GTK_EDITABLE (self->field), present);
  if (choice->ask->type == TS_TYPE_INTEGER)
    gtk_entry_set_input_purpose (GTK_ENTRY (self->field), GTK_INPUT_PURPOSE_NUMBER);

  ts_access_set_name (self->button, gtk_label_get_text (self->words));
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self->field), GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_text (self->words),
      GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS, gtk_label_get_text (self->badge), -1);
  return GTK_WIDGET (self);
}

TS_DEFINE_FINALIZE (TsAnswerRow, ts_answer_row, story, ts_story_unref)

static void
ts_answer_row_class_init (TsAnswerRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_answer_row_finalize;
  TS_ACCESS_PASS_FOCUS (klass, TsAnswerRow, field);
  ts_signal_new (klass, "answered", 1, G_TYPE_STRING);

  TS_TEMPLATE_SET (klass, "reader/answer-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsAnswerRow, badge, field, button, words, refusal);
  TS_TEMPLATE_CALLBACKS (klass, on_changed, on_answer);
}
