#include "app/reader/choice-button.h"

#include "app/reader/typeset.h"

/* Enough for a paragraph, and short enough for a label to lay out at once. */
#define MAX_LABEL_CHARS 1000

struct _TsChoiceButton
{
  GtkButton parent_instance;

  GtkLabel *badge;
  GtkLabel *words;
  GtkLabel *reason;
  char *key;
};

G_DEFINE_FINAL_TYPE (TsChoiceButton, ts_choice_button, GTK_TYPE_BUTTON)

GtkWidget *
ts_choice_button_new (const TsChoice *choice)
{
  TsChoiceButton *self =
      g_object_new (TS_TYPE_CHOICE_BUTTON, "sensitive", !choice->reason.text, NULL);

  self->key = g_strdup (choice->key);
  ts_label_show_line (self->badge, choice->key);
  ts_label_show_styled (self->words, &choice->label, MAX_LABEL_CHARS);
  ts_label_show_styled (self->reason, &choice->reason, MAX_LABEL_CHARS);

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_text (self->words),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, gtk_label_get_text (self->reason),
      GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS, gtk_label_get_text (self->badge), -1);
  return GTK_WIDGET (self);
}

const char *
ts_choice_button_get_key (TsChoiceButton *self)
{
  return self->key;
}

static void
ts_choice_button_finalize (GObject *object)
{
  g_free (TS_CHOICE_BUTTON (object)->key);
  G_OBJECT_CLASS (ts_choice_button_parent_class)->finalize (object);
}

static void
ts_choice_button_class_init (TsChoiceButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ts_choice_button_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/reader/choice-button.ui");
  gtk_widget_class_bind_template_child (widget_class, TsChoiceButton, badge);
  gtk_widget_class_bind_template_child (widget_class, TsChoiceButton, words);
  gtk_widget_class_bind_template_child (widget_class, TsChoiceButton, reason);
}

static void
ts_choice_button_init (TsChoiceButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
