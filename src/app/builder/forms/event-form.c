/* An event: what happened and when, and for news what led to it. */
#include "app/builder/forms/forms.h"

#include <glib/gi18n.h>

#include "app/builder/forms/choice-field.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"
#include "formats/settlement/export/phrases.h"

struct _TsEventForm
{
  GtkBox parent_instance;

  TsTextField *event, *year, *cause;
  GtkLabel *date, *future;
  GtkWidget *tools, *cause_box;
  TsChoiceField *month;
};

TS_DEFINE_TEMPLATE_TYPE (TsEventForm, ts_event_form, GTK_TYPE_BOX)

static void
list_months (TsChoiceField *field, const TsSettlement *town, guint event)
{
  ts_choice_field_add (field, _ ("No Month"), 0);
  for (guint month = 1; month <= 12; month++)
    {
      g_autofree char *name = ts_month_describe (month);

      ts_choice_field_add (field, name, month);
    }
}

void
ts_event_form_show (TsEventForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  const TsEvent *event = ts_settlement_find (town, ts_settlement_view_get_thing (view));
  g_autofree char *month = event->month ? ts_month_describe (event->month) : NULL;
  g_autofree char *date = ts_date_describe (event->year, event->month);

  ts_text_field_show (self->event, view, (TsTyped){ TS_PART_EVENT, event->id });
  ts_text_field_show (self->year, view, (TsTyped){ TS_TYPED_YEAR, event->id });
  ts_text_field_show (self->cause, view, (TsTyped){ TS_PART_CAUSE, event->id });
  ts_choice_field_show (self->month, view, list_months, month ? month : _ ("No Month"));
  ts_rows_set_text (self->date, town->is_for_players ? date : NULL);
  gtk_widget_set_visible (self->tools, !town->is_for_players);
  gtk_widget_set_visible (GTK_WIDGET (self->future),
                          ts_event_get_date (event) > ts_settlement_get_date (town));
  gtk_widget_set_visible (self->cause_box, event->kind == TS_EVENT_NEWS || event->cause.source);
}

static void
ts_event_form_class_init (TsEventFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_CHOICE_FIELD, TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/event-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsEventForm, event, year, cause, date, future, tools, cause_box,
                        month);
}
