/* A rumour, and whether it is true. */
#include "app/builder/forms/forms.h"

#include "app/builder/forms/link-list.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"

struct _TsRumourForm
{
  GtkBox parent_instance;

  TsTextField *text;
  TsLinkList *place;
};

TS_DEFINE_TEMPLATE_TYPE (TsRumourForm, ts_rumour_form, GTK_TYPE_BOX)

void
ts_rumour_form_show (TsRumourForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  const TsRumour *rumour = ts_settlement_find (town, ts_settlement_view_get_thing (view));

  ts_text_field_show (self->text, view, (TsTyped){ TS_PART_RUMOUR, rumour->id });
  ts_text_field_set_locked (self->text, rumour->is_locked);
  ts_link_list_begin (self->place);
  ts_link_list_add_place (self->place, town, rumour->place);
  ts_link_list_end (self->place);
}

static void
ts_rumour_form_class_init (TsRumourFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_LINK_LIST, TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/rumour-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsRumourForm, text, place);
}
