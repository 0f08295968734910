#include "app/builder/forms/link-row.h"

#include "app/builder/places/rows.h"
#include "app/widgets/template.h"

/* In characters, what is sure to fit on a line. */
#define SHORT_TITLE 22
#define SHORT_ABOUT 30

struct _TsLinkRow
{
  GtkListBoxRow parent_instance;

  GtkBox *box;
  GtkLabel *title, *about;
  GtkWidget *arrow;
  GtkWidget *button; /* NULL until it is first needed */
  gboolean has_button;
};

TS_DEFINE_TEMPLATE_TYPE (TsLinkRow, ts_link_row, GTK_TYPE_LIST_BOX_ROW)

/* GTK holds each new name or target to the other, which would not suit it on the way. */
static void
set_action (gpointer actionable, const char *action, GVariant *target)
{
  if (g_strcmp0 (gtk_actionable_get_action_name (actionable), action) != 0)
    gtk_actionable_set_action_name (actionable, NULL);
  gtk_actionable_set_action_target_value (actionable, target);
  gtk_actionable_set_action_name (actionable, action);
  if (!action)
    gtk_widget_set_sensitive (actionable, TRUE);
}

/* A label that may wrap is set several times over to be measured, and a crowded house has fifty. */
static void
set_text (GtkLabel *label, const char *text, glong most_in_line)
{
  gboolean wraps = text && g_utf8_strlen (text, -1) > most_in_line;

  if (wraps != gtk_label_get_wrap (label))
    g_object_set (label, "wrap", wraps, "width-chars", wraps ? 10 : -1, "max-width-chars",
                  wraps ? 20 : -1, NULL);
  gtk_label_set_ellipsize (label, wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  ts_rows_set_text (label, text);
}

void
ts_link_row_show (TsLinkRow *self, const char *title, const char *about, const char *action,
                  GVariant *target)
{
  g_autofree char *spoken = g_strjoin (", ", title, about && *about ? about : NULL, NULL);

  set_text (self->title, title, SHORT_TITLE);
  set_text (self->about, about, SHORT_ABOUT);
  ts_rows_set_name (GTK_WIDGET (self), spoken);
  set_action (self, action, target);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), action != NULL);
  gtk_widget_set_visible (self->arrow, action != NULL);
  self->has_button = FALSE;
}

void
ts_link_row_show_button (TsLinkRow *self, const char *icon, const char *label, const char *action,
                         GVariant *target)
{
  if (!self->button)
    {
      self->button = g_object_new (GTK_TYPE_BUTTON, "visible", FALSE, "has-frame", FALSE, "valign",
                                   GTK_ALIGN_CENTER, NULL);
      gtk_box_insert_child_after (self->box, self->button,
                                  gtk_widget_get_prev_sibling (self->arrow));
    }

  /* A tooltip set on a visible widget waits for the X server. */
  if (g_strcmp0 (gtk_widget_get_tooltip_text (self->button), label) != 0)
    {
      gtk_button_set_icon_name (GTK_BUTTON (self->button), icon);
      gtk_widget_set_tooltip_text (self->button, label);
      ts_rows_set_name (self->button, label);
    }
  set_action (self->button, action, target);
  self->has_button = TRUE;
}

void
ts_link_row_finish (TsLinkRow *self)
{
  if (self->button)
    gtk_widget_set_visible (self->button, self->has_button);
}

static void
ts_link_row_class_init (TsLinkRowClass *klass)
{
  TS_TEMPLATE_SET (klass, "builder/forms/link-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsLinkRow, box, title, about, arrow);
}
