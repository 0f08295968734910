#include "app/builder/people/person-row.h"

#include "app/builder/places/place-marks.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "formats/settlement/export/phrases.h"

#define ABSENT_OPACITY 0.65

struct _TsPersonRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *texts;
  GtkLabel *name, *about;
  TsPlaceMarks *marks;
};

TS_DEFINE_TEMPLATE_TYPE (TsPersonRow, ts_person_row, GTK_TYPE_LIST_BOX_ROW)

void
ts_person_row_show (TsPersonRow *self, const TsSettlement *town, TsThing thing)
{
  const TsPerson *person = thing.kind == TS_KIND_PERSON ? ts_settlement_find (town, thing) : NULL;
  g_autofree char *name = ts_settlement_dup_name (town, thing);
  g_autofree char *about =
      person ? ts_person_describe (person, town)
             : g_strdup (ts_faction_describe_strength (ts_settlement_find (town, thing)));
  g_autofree char *spoken = g_strjoin (", ", name, about, NULL);

  ts_rows_set_text (self->name, name);
  ts_rows_set_text (self->about, about);
  gtk_widget_set_opacity (self->texts, person && !ts_person_is_here (person) ? ABSENT_OPACITY : 1);
  ts_place_marks_show (self->marks, town, thing, spoken);
}

static void
ts_person_row_class_init (TsPersonRowClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_PLACE_MARKS);
  TS_TEMPLATE_SET (klass, "builder/people/person-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPersonRow, texts, name, about, marks);
}
