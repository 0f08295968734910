#include "app/reader/choice-button.h"

#include "app/reader/typeset.h"
#include "app/widgets/template.h"

/* Enough for a paragraph, and short enough for a label to lay out at once. */
#define MAX_LABEL_CHARS 1000

struct _TsChoiceButton
{
  GtkButton parent_instance;

  GtkLabel *badge;
  GtkLabel *words;
  GtkLabel *reason;
};

TS_DEFINE_TEMPLATE_TYPE (TsChoiceButton, ts_choice_button, GTK_TYPE_BUTTON)

GtkWidget *
ts_choice_button_new (const TsChoice *choice)
{
  TsChoiceButton *self =
      g_object_new (TS_TYPE_CHOICE_BUTTON, "sensitive", !choice->reason.text, NULL);

  ts_label_show_line (self->badge, choice->shown_key);
  ts_label_show_styled (self->words, &choice->label, MAX_LABEL_CHARS);
  ts_label_show_styled (self->reason, &choice->reason, MAX_LABEL_CHARS);

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_text (self->words),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, gtk_label_get_text (self->reason),
      GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS, gtk_label_get_text (self->badge), -1);
  return GTK_WIDGET (self);
}

static void
ts_choice_button_class_init (TsChoiceButtonClass *klass)
{
  TS_TEMPLATE_SET (klass, "reader/choice-button.ui");
  TS_TEMPLATE_CHILDREN (klass, TsChoiceButton, badge, words, reason);
}
