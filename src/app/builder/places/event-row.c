#include "app/builder/places/event-row.h"

#include <glib/gi18n.h>

#include "app/builder/places/rows.h"
#include "app/widgets/template.h"

struct _TsEventRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *year;
  GtkLabel *text;
};

TS_DEFINE_TEMPLATE_TYPE (TsEventRow, ts_event_row, GTK_TYPE_LIST_BOX_ROW)

void
ts_event_row_show (TsEventRow *self, const TsSettlement *settlement, const TsEvent *event)
{
  g_autofree char *year = g_strdup_printf ("%u", event->year);
  g_autofree char *text = ts_settlement_dup_text (settlement, TS_PART_EVENT, event->id);
  g_autofree char *spoken = NULL;

  ts_rows_set_text (self->year, year);
  ts_rows_set_text (self->text, *text ? text : _ ("Nothing written yet"));
  spoken = g_strdup_printf (_ ("Year %u: %s"), event->year, gtk_label_get_text (self->text));
  ts_rows_set_name (GTK_WIDGET (self), spoken);
}

static void
ts_event_row_class_init (TsEventRowClass *klass)
{
  TS_TEMPLATE_SET (klass, "builder/places/event-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsEventRow, year, text);
}
