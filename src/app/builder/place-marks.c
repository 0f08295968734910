#include "app/builder/place-marks.h"

#include <glib/gi18n.h>

#include "app/builder/rows.h"

struct _TsPlaceMarks
{
  GtkBox parent_instance;

  GtkWidget *unrolled;
  GtkWidget *secret;
  GtkWidget *locked;
};

G_DEFINE_FINAL_TYPE (TsPlaceMarks, ts_place_marks, GTK_TYPE_BOX)

static void
show_mark (GtkWidget *mark, gboolean is_shown, GString *spoken, const char *word)
{
  gtk_widget_set_visible (mark, is_shown);
  if (is_shown)
    g_string_append_printf (spoken, ", %s", word);
}

void
ts_place_marks_show (TsPlaceMarks *self, const TsPlace *place, const char *text)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_LIST_BOX_ROW);
  g_autoptr (GString) spoken = g_string_new (text);

  show_mark (self->unrolled, place->origin != TS_ORIGIN_ROLLED, spoken, _ ("Not rolled"));
  show_mark (self->secret, place->is_secret, spoken, _ ("Secret"));
  show_mark (self->locked, place->is_locked, spoken, _ ("Locked"));
  ts_rows_set_name (row, spoken->str);
}

static void
ts_place_marks_class_init (TsPlaceMarksClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/builder/place-marks.ui");
  gtk_widget_class_bind_template_child (widget_class, TsPlaceMarks, unrolled);
  gtk_widget_class_bind_template_child (widget_class, TsPlaceMarks, secret);
  gtk_widget_class_bind_template_child (widget_class, TsPlaceMarks, locked);
}

static void
ts_place_marks_init (TsPlaceMarks *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
