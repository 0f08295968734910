/* A district, a gate, the water or the citadel: its name, and the places in a district. */
#include "app/builder/forms/forms.h"

#include <glib/gi18n.h>

#include "app/builder/forms/link-list.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"
#include "settlement/map/plan.h"

struct _TsMapNameForm
{
  GtkBox parent_instance;

  TsTextField *name;
  GtkLabel *about;
  TsLinkList *places;
};

TS_DEFINE_TEMPLATE_TYPE (TsMapNameForm, ts_map_name_form, GTK_TYPE_BOX)

static const char *
describe (const TsSettlement *town, const TsMapName *named)
{
  static const char *const quarters[] = { N_ ("An old district"),      N_ ("A poor district"),
                                          N_ ("A district of trades"), N_ ("A rich district"),
                                          N_ ("A waterside district"), N_ ("A suburb") };
  static const char *const others[] = { NULL, N_ ("A gate"), N_ ("A spring"), N_ ("The citadel"),
                                        N_ ("A temple and its close") };

  if (named->what == TS_NAMED_DISTRICT)
    return _ (quarters[g_array_index (town->plan->districts, TsDistrict, named->index).quarter]);
  if (named->what == TS_NAMED_WATER && town->terrain != TS_TERRAIN_DRY)
    return ts_terrain_get_label (town->terrain);
  return _ (others[named->what]);
}

static gboolean
is_in_district (const TsPlan *plan, const TsPlace *place, guint district)
{
  guint block =
      place->lot ? ts_plan_get (plan, TS_LAYER_LOTS, place->lot - 1)->parent + 1 : place->block;

  return block && ts_plan_get (plan, TS_LAYER_BLOCKS, block - 1)->parent == district;
}

void
ts_map_name_form_show (TsMapNameForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  const TsMapName *named = ts_settlement_find (town, ts_settlement_view_get_thing (view));
  g_autoptr (GPtrArray) places = ts_settlement_list_places (town);

  ts_text_field_show (self->name, view, (TsTyped){ TS_PART_MAP_NAME, named->id });
  ts_rows_set_text (self->about, describe (town, named));
  ts_link_list_begin (self->places);
  for (TS_EACH_POINTER (const TsPlace, place, places))
    if (named->what == TS_NAMED_DISTRICT && is_in_district (town->plan, place, named->index) &&
        ts_settlement_view_shows_place (view, place))
      ts_link_list_add_place (self->places, town, place->id);
  ts_link_list_end (self->places);
}

static void
ts_map_name_form_class_init (TsMapNameFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_LINK_LIST, TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/map-name-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsMapNameForm, name, about, places);
}
