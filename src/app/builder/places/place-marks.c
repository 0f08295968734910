#include "app/builder/places/place-marks.h"

#include <glib/gi18n.h>

#include "app/builder/places/rows.h"
#include "app/widgets/template.h"

struct _TsPlaceMarks
{
  GtkBox parent_instance;

  GtkWidget *unrolled;
  GtkWidget *discovered;
  GtkWidget *secret;
  GtkWidget *locked;
};

G_DEFINE_FINAL_TYPE (TsPlaceMarks, ts_place_marks, GTK_TYPE_BOX)

static GtkWidget *
add_mark (TsPlaceMarks *self, GtkBuilder *ui, const char *id)
{
  GtkWidget *mark = ts_ui_get (ui, id);

  gtk_box_append (GTK_BOX (self), mark);
  return mark;
}

/* Most places have no mark, and a list has many places. */
static void
add_marks (TsPlaceMarks *self)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("builder/places/place-marks.ui");

  self->unrolled = add_mark (self, ui, "unrolled");
  self->discovered = add_mark (self, ui, "discovered");
  self->secret = add_mark (self, ui, "secret");
  self->locked = add_mark (self, ui, "locked");
}

static void
show_mark (GtkWidget *mark, gboolean is_shown, GString *spoken, const char *word)
{
  gtk_widget_set_visible (mark, is_shown);
  if (is_shown)
    g_string_append_printf (spoken, ", %s", word);
}

void
ts_place_marks_show (TsPlaceMarks *self, const TsSettlement *town, TsThing thing, const char *text)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_LIST_BOX_ROW);
  g_autoptr (GString) spoken = g_string_new (text);
  const TsPlace *place = thing.kind == TS_KIND_PLACE ? ts_settlement_find (town, thing) : NULL;
  gboolean is_unrolled = place && place->origin != TS_ORIGIN_ROLLED && !town->is_for_players;
  gboolean is_discovered = ts_settlement_is_discovered (town, thing);
  gboolean is_secret = ts_settlement_is_secret (town, thing);
  gboolean is_locked = ts_settlement_is_locked (town, thing);

  if (!self->unrolled && (is_unrolled || is_discovered || is_secret || is_locked))
    add_marks (self);
  if (self->unrolled)
    {
      show_mark (self->unrolled, is_unrolled, spoken, _ ("Not rolled"));
      show_mark (self->discovered, is_discovered, spoken, _ ("Discovered"));
      show_mark (self->secret, is_secret, spoken, _ ("Secret"));
      show_mark (self->locked, is_locked, spoken, _ ("Locked"));
    }
  ts_rows_set_name (row, spoken->str);
}

static void
ts_place_marks_class_init (TsPlaceMarksClass *klass)
{
}

static void
ts_place_marks_init (TsPlaceMarks *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 6);
}
