/* A place: first what players ask about, then what the game master knows, and last its roll. */
#include "app/builder/forms/forms.h"

#include <glib/gi18n.h>

#include "app/builder/forms/link-list.h"
#include "app/builder/forms/stock-field.h"
#include "app/builder/places/die-face.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "formats/settlement/export/phrases.h"
#include "settlement/map/streets.h"
#include "settlement/people/company.h"

struct _TsPlaceForm
{
  GtkBox parent_instance;

  TsTextField *name, *hook, *why, *notes, *owner, *entry, *role, *trait;
  GtkLabel *address, *origin, *facts;
  TsLinkList *keeper, *company, *rumours, *household;
  TsStockField *stock;
  GtkWidget *tonight, *tools, *origin_box;
  TsDieFace *die;
};

TS_DEFINE_TEMPLATE_TYPE (TsPlaceForm, ts_place_form, GTK_TYPE_BOX)

static void
show_texts (TsPlaceForm *self, TsSettlementView *view, const TsPlace *place)
{
  TsTextField *const fields[] = {
    [TS_PART_NAME] = self->name,   [TS_PART_OWNER] = self->owner, [TS_PART_ROLE] = self->role,
    [TS_PART_TRAIT] = self->trait, [TS_PART_WHY] = self->why,     [TS_PART_HOOK] = self->hook,
    [TS_PART_NOTES] = self->notes, [TS_PART_ENTRY] = self->entry,
  };

  for (guint part = 0; part < G_N_ELEMENTS (fields); part++)
    {
      ts_text_field_show (fields[part], view, (TsTyped){ (int) part, place->id });
      ts_text_field_set_locked (fields[part], place->is_locked);
    }
}

static void
show_origin (TsPlaceForm *self, const TsSettlement *town, const TsPlace *place)
{
  g_autofree char *origin = ts_place_describe_origin (place);
  g_autofree char *opened = g_strdup_printf (_ ("Opened in year %u"), place->year);
  g_autofree char *table =
      place->origin == TS_ORIGIN_CUSTOM ? NULL : ts_table_describe (town->tables, place->table);
  g_autofree char *facts = g_strjoin (" · ", opened, table, NULL);

  ts_rows_set_colour (self->origin_box, place);
  ts_die_face_show (self->die, place, ts_table_set_get_die (town->tables, place->era));
  ts_rows_set_text (self->origin, origin);
  ts_rows_set_text (self->facts, facts);
}

static void
show_company (TsPlaceForm *self, TsSettlementView *view, const TsPlace *place)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  g_autoptr (GArray) company =
      ts_place_has_gossip (place, town)
          ? ts_census_list_company (ts_settlement_view_get_census (view), place,
                                    ts_settlement_view_get_night (view))
          : NULL;

  ts_link_list_begin (self->company);
  for (guint i = 0; company && i < company->len; i++)
    ts_link_list_add_resident (self->company, town, &g_array_index (company, TsResident, i), TRUE);
  ts_link_list_end (self->company);
  gtk_widget_set_visible (self->tonight, company && town->plan);
}

static void
show_rumours (TsPlaceForm *self, const TsSettlement *town, const TsPlace *place)
{
  ts_link_list_begin (self->rumours);
  for (TS_EACH (const TsRumour, rumour, town->rumours))
    if (rumour->place == place->id)
      {
        g_autofree char *text = ts_settlement_dup_text (town, TS_PART_RUMOUR, rumour->id);
        /* Translators: a rumour, as the game master sees it. */
        g_autofree char *marked =
            g_strdup_printf (rumour->is_true ? _ ("✓ True: %s") : _ ("✗ False: %s"), text);

        ts_link_list_add_thing (self->rumours, town, (TsThing){ TS_KIND_RUMOUR, rumour->id },
                                marked, NULL);
      }
  ts_link_list_end (self->rumours);
}

void
ts_place_form_show (TsPlaceForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  const TsPlace *place = ts_settlement_find (town, ts_settlement_view_get_thing (view));
  g_autofree char *entry = ts_words_shorten (place->entry, TS_MAX_SHOWN_ENTRY);
  g_autofree char *address = ts_place_dup_address (place, town);
  g_autofree char *where = g_strjoin (" · ", entry, *address ? address : NULL, NULL);

  show_texts (self, view, place);
  ts_rows_set_text (self->address, where);
  ts_link_list_begin (self->keeper);
  ts_link_list_add_person (self->keeper, town, place->keeper);
  ts_link_list_end (self->keeper);
  ts_stock_field_show (self->stock, view, place);
  show_company (self, view, place);
  show_rumours (self, town, place);
  ts_link_list_set_label (self->household, ts_settlement_view_looks_back (view)
                                               ? _ ("Who Lives Here Today")
                                               : _ ("Who Lives Here"));
  ts_link_list_show_household (self->household, ts_settlement_view_get_census (view), place->lot);
  show_origin (self, town, place);
  gtk_widget_set_visible (self->tools, !town->is_for_players);
}

static void
ts_place_form_class_init (TsPlaceFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_DIE_FACE, TS_TYPE_LINK_LIST, TS_TYPE_STOCK_FIELD, TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/place-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPlaceForm, name, hook, why, notes, owner, entry, role, trait,
                        address, origin);
  TS_TEMPLATE_CHILDREN (klass, TsPlaceForm, facts, keeper, company, rumours, household, stock,
                        tonight, tools, origin_box, die);
}
