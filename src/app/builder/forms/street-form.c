/* A street: its name, and what stands on it. */
#include "app/builder/forms/forms.h"

#include <glib/gi18n.h>

#include "app/builder/forms/link-list.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"
#include "settlement/map/streets.h"

struct _TsStreetForm
{
  GtkBox parent_instance;

  TsTextField *name;
  TsLinkList *places, *houses;
};

TS_DEFINE_TEMPLATE_TYPE (TsStreetForm, ts_street_form, GTK_TYPE_BOX)

/* A long street's other houses are a click on the map away. */
#define MAX_HOUSES 30

static void
show_houses (TsStreetForm *self, TsCensus *census, guint street)
{
  const TsSettlement *town = ts_census_get_settlement (census);
  g_autofree char *label = NULL;
  guint n_houses = 0;

  ts_link_list_begin (self->houses);
  for (guint lot = 0; ts_census_next_house (census, &lot);)
    if (ts_settlement_get_lot_street (town, lot) == street && n_houses++ < MAX_HOUSES)
      {
        g_autofree char *address = ts_settlement_dup_address (town, lot);
        const GArray *household = ts_census_list (census, lot);
        g_autofree char *head =
            household->len > 0 ? ts_resident_dup_name (&g_array_index (household, TsResident, 0))
                               : NULL;

        ts_link_list_add (self->houses, address, head, "win.select-house",
                          g_variant_new ("(ub)", lot, TRUE));
      }
  ts_link_list_end (self->houses);

  label = n_houses > MAX_HOUSES
              ? g_strdup_printf (_ ("Houses: the First %u of %u"), MAX_HOUSES, n_houses)
              : NULL;
  ts_link_list_set_label (self->houses, label ? label : _ ("Houses"));
}

void
ts_street_form_show (TsStreetForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  g_autoptr (GPtrArray) places = ts_settlement_list_places (town);
  guint street = ts_settlement_view_get_thing (view).id;

  ts_text_field_show (self->name, view, (TsTyped){ TS_PART_STREET_NAME, street });
  ts_link_list_begin (self->places);
  for (TS_EACH_POINTER (const TsPlace, place, places))
    if (ts_place_get_street (place, town) == street && ts_settlement_view_shows_place (view, place))
      ts_link_list_add_place (self->places, town, place->id);
  ts_link_list_end (self->places);
  show_houses (self, ts_settlement_view_get_census (view), street);
}

static void
ts_street_form_class_init (TsStreetFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_LINK_LIST, TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/street-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsStreetForm, name, places, houses);
}
