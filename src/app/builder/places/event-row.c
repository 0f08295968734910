#include "app/builder/places/event-row.h"

#include <glib/gi18n.h>

#include "app/builder/places/place-marks.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "formats/settlement/export/phrases.h"

struct _TsEventRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *year;
  GtkLabel *month;
  GtkLabel *text;
  TsPlaceMarks *marks;
};

TS_DEFINE_TEMPLATE_TYPE (TsEventRow, ts_event_row, GTK_TYPE_LIST_BOX_ROW)

void
ts_event_row_show (TsEventRow *self, const TsSettlement *settlement, const TsEvent *event)
{
  g_autofree char *year = g_strdup_printf ("%u", event->year);
  g_autofree char *text = ts_settlement_dup_text (settlement, TS_PART_EVENT, event->id);
  g_autofree char *month = event->month ? ts_month_describe (event->month) : NULL;
  g_autofree char *date = ts_date_describe (event->year, event->month);
  g_autofree char *spoken = NULL;

  ts_rows_set_text (self->year, year);
  ts_rows_set_text (self->text, *text ? text : _ ("Nothing written yet"));
  ts_rows_set_text (self->month, month);
  spoken = g_strdup_printf (ts_event_get_date (event) > ts_settlement_get_date (settlement)
                                ? _ ("%s, to come: %s")
                                : "%s: %s",
                            date, gtk_label_get_text (self->text));
  ts_place_marks_show (self->marks, settlement, (TsThing){ TS_KIND_EVENT, event->id }, spoken);
}

static void
ts_event_row_class_init (TsEventRowClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_PLACE_MARKS);
  TS_TEMPLATE_SET (klass, "builder/places/event-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsEventRow, year, month, text, marks);
}
