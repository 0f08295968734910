/* A house: its address, and who lives there. */
#include "app/builder/forms/forms.h"

#include <glib/gi18n.h>

#include "app/builder/forms/link-list.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "settlement/map/streets.h"
#include "settlement/reshaping.h"

struct _TsHouseForm
{
  GtkBox parent_instance;

  guint lot;

  GtkButton *ruin;
  GtkLabel *address, *note;
  TsLinkList *household, *links;
};

TS_DEFINE_TEMPLATE_TYPE (TsHouseForm, ts_house_form, GTK_TYPE_BOX)

static gboolean
is_ruin (const TsSettlement *town, guint lot)
{
  for (TS_EACH (const TsRuin, ruin, town->ruins))
    if (ruin->lot == lot)
      return TRUE;
  return FALSE;
}

static const char *
choose_note (TsSettlementView *view, guint lot, guint n_people)
{
  if (lot == TS_NO_DWELLING)
    return _ (
        "This roof belongs to something larger, such as a citadel or a temple. Nobody lives under it.");
  if (is_ruin (ts_settlement_view_get_settlement (view), lot))
    return _ ("It has burnt down, and is not yet rebuilt.");
  if (ts_settlement_is_derelict (ts_settlement_view_get_settlement (view), lot))
    return _ ("It is a ruin.");
  if (ts_settlement_view_looks_back (view))
    return _ ("The map looks back, but households are today’s.");
  return n_people == 0 ? _ ("Nobody lives here.") : NULL;
}

static void
show_links (TsHouseForm *self, const TsSettlement *town, guint lot)
{
  ts_link_list_begin (self->links);
  for (TS_EACH (const TsPlace, place, town->places))
    if (place->lot == lot)
      ts_link_list_add_place (self->links, town, place->id);
  if (lot != TS_NO_DWELLING)
    ts_link_list_add_thing (self->links, town,
                            (TsThing){ TS_KIND_STREET, ts_settlement_get_lot_street (town, lot) },
                            NULL, _ ("Street"));
  ts_link_list_end (self->links);
}

static void
on_ruin (TsHouseForm *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.toggle-ruin", "u", self->lot);
}

void
ts_house_form_show (TsHouseForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  TsCensus *census = ts_settlement_view_get_census (view);
  guint lot = ts_settlement_view_get_house (view);
  guint n_people = ts_census_has_house (census, lot) ? ts_census_count (census, lot) : 0;
  g_autofree char *address = lot == TS_NO_DWELLING ? g_strdup (_ ("Not a dwelling"))
                                                   : ts_settlement_dup_address (town, lot);
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u Person Lives Here", "%u People Live Here", n_people), n_people);

  ts_rows_set_text (self->address, address);
  ts_rows_set_text (self->note, choose_note (view, lot, n_people));
  ts_link_list_set_label (self->household, count);
  ts_link_list_show_household (self->household, census, lot);
  show_links (self, town, lot);

  self->lot = lot;
  gtk_button_set_label (self->ruin, ts_settlement_is_derelict (town, lot) ? _ ("Mark as Whole")
                                                                          : _ ("Mark as Ruin"));
  gtk_widget_set_visible (GTK_WIDGET (self->ruin), lot != TS_NO_DWELLING && !town->is_for_players);
}

static void
ts_house_form_class_init (TsHouseFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_LINK_LIST);
  TS_TEMPLATE_SET (klass, "builder/forms/house-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsHouseForm, address, note, household, links, ruin);
  TS_TEMPLATE_CALLBACKS (klass, on_ruin);
}
