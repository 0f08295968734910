#include "app/builder/places/place-row.h"

#include "app/builder/places/place-marks.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "base/words.h"

struct _TsPlaceRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *number;
  GtkLabel *name;
  GtkLabel *about;
  TsPlaceMarks *marks;
};

TS_DEFINE_TEMPLATE_TYPE (TsPlaceRow, ts_place_row, GTK_TYPE_LIST_BOX_ROW)

void
ts_place_row_show (TsPlaceRow *self, const TsSettlement *settlement, const TsPlace *place)
{
  g_autofree char *number = g_strdup_printf ("%u", ts_settlement_get_number (settlement, place));
  g_autofree char *name = ts_settlement_dup_text (settlement, TS_PART_NAME, place->id);
  g_autofree char *owner = ts_settlement_dup_text (settlement, TS_PART_OWNER, place->id);
  g_autofree char *entry = ts_words_shorten (place->entry, TS_MAX_SHOWN_ENTRY);
  g_autofree char *about = g_strjoin (" · ", entry, *owner ? owner : NULL, NULL);
  g_autofree char *spoken = g_strjoin (", ", number, name, about, NULL);

  ts_rows_set_colour (GTK_WIDGET (self), place);
  ts_rows_set_text (self->number, number);
  ts_rows_set_text (self->name, name);
  ts_rows_set_text (self->about, about);
  ts_place_marks_show (self->marks, settlement, (TsThing){ TS_KIND_PLACE, place->id }, spoken);
}

static void
ts_place_row_class_init (TsPlaceRowClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_PLACE_MARKS);
  TS_TEMPLATE_SET (klass, "builder/places/place-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPlaceRow, number, name, about, marks);
}
