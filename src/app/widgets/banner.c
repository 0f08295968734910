#include "app/widgets/banner.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"

struct _TsBanner
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkButton *other_button;
  GtkButton *button;
};

TS_DEFINE_TEMPLATE_TYPE (TsBanner, ts_banner, ADW_TYPE_BIN)

/* A button that is given its label again has it twice in its accessible name. */
static void
set_button_label (GtkButton *button, const char *label)
{
  if (g_strcmp0 (gtk_button_get_label (button), label) != 0)
    gtk_button_set_label (button, label);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  ts_access_set_name (button, gtk_label_get_text (GTK_LABEL (gtk_button_get_child (button))));
}

const char *
ts_banner_get_text (TsBanner *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) ? gtk_label_get_text (self->label) : NULL;
}

void
ts_banner_show (TsBanner *self, const char *text, const char *button_label, const char *action)
{
  gboolean is_news = g_strcmp0 (text, ts_banner_get_text (self)) != 0;

  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->other_button), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->button), button_label != NULL);
  set_button_label (self->button, button_label ? button_label : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (is_news)
    ts_compat_announce (GTK_WIDGET (self), text);
}

void
ts_banner_add_button (TsBanner *self, const char *label, const char *action)
{
  set_button_label (GTK_BUTTON (self->other_button), label);
  g_object_set (self->other_button, "action-name", action, "visible", TRUE, NULL);
}

void
ts_banner_show_notice (TsBanner *self, const char *title, const char *text)
{
  g_autofree char *both = g_strjoin ("\n", title, text, NULL);

  ts_banner_show (self, both, _ ("Dismiss"), "win.dismiss");
}

void
ts_banner_hide (TsBanner *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
ts_banner_class_init (TsBannerClass *klass)
{
  TS_TEMPLATE_SET (klass, "widgets/banner.ui");
  TS_TEMPLATE_CHILDREN (klass, TsBanner, label, button, other_button);
}
