#include "app/builder/places/place-card.h"

#include "app/builder/places/die-face.h"
#include "app/builder/places/place-marks.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "formats/settlement/export/phrases.h"
#include "settlement/map/streets.h"
#include "settlement/stock.h"

struct _TsPlaceCard
{
  GtkListBoxRow parent_instance;

  TsDieFace *die;
  GtkLabel *name;
  TsPlaceMarks *marks;
  GtkLabel *origin;
  GtkLabel *address;
  GtkLabel *owner;
  GtkLabel *prices;
  GtkLabel *why;
  GtkLabel *hook;
  GtkLabel *notes;
};

TS_DEFINE_TEMPLATE_TYPE (TsPlaceCard, ts_place_card, GTK_TYPE_LIST_BOX_ROW)

static char *
describe_owner (const TsSettlement *settlement, guint id)
{
  g_autofree char *owner = ts_settlement_dup_text (settlement, TS_PART_OWNER, id);
  g_autofree char *role = ts_settlement_dup_text (settlement, TS_PART_ROLE, id);
  g_autofree char *trait = ts_settlement_dup_text (settlement, TS_PART_TRAIT, id);

  gboolean lacks_stop =
      *trait && g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (trait + strlen (trait))));

  return g_strconcat (owner, *role ? ", " : "", role, *trait ? ". " : "", trait,
                      lacks_stop ? "." : "", NULL);
}

static char *
describe_prices (const TsSettlement *settlement, const TsPlace *place)
{
  g_autoptr (GArray) wares = ts_place_list_wares (place, settlement);
  GString *text = g_string_new (NULL);

  for (TS_EACH (const TsWare, ware, wares))
    {
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", ware->item);
      if (*ware->price)
        g_string_append_printf (text, " (%s)", ware->price);
    }
  return g_string_free (text, FALSE);
}

void
ts_place_card_show (TsPlaceCard *self, const TsSettlement *settlement, const TsPlace *place,
                    TsSize era)
{
  g_autofree char *name = ts_settlement_dup_text (settlement, TS_PART_NAME, place->id);
  g_autofree char *title =
      g_strdup_printf ("%u. %s", ts_settlement_get_number (settlement, place), name);
  g_autofree char *entry = ts_words_shorten (place->entry, TS_MAX_SHOWN_ENTRY);
  g_autofree char *origin = settlement->is_for_players ? NULL : ts_place_describe_origin (place);
  g_autofree char *address = ts_place_dup_address (place, settlement);
  g_autofree char *prices = describe_prices (settlement, place);
  g_autofree char *namesakes = ts_place_describe_namesakes (place, settlement, era);
  g_autofree char *facts = g_strjoin (" · ", entry, origin, namesakes, NULL);
  g_autofree char *spoken = g_strjoin (", ", title, entry, origin, namesakes, NULL);
  g_autofree char *owner = describe_owner (settlement, place->id);

  ts_rows_set_colour (GTK_WIDGET (self), place);
  ts_die_face_show (self->die, place, ts_table_set_get_die (settlement->tables, place->era));
  gtk_widget_set_visible (GTK_WIDGET (self->die), !settlement->is_for_players);
  ts_rows_set_text (self->name, title);
  ts_rows_set_text (self->address, address);
  ts_rows_set_text (self->prices, prices);
  ts_rows_set_text (self->origin, facts);
  ts_rows_set_text (self->owner, owner);
  ts_rows_set_part (self->why, settlement, TS_PART_WHY, place->id);
  ts_rows_set_part (self->hook, settlement, TS_PART_HOOK, place->id);
  ts_rows_set_part (self->notes, settlement, TS_PART_NOTES, place->id);
  ts_place_marks_show (self->marks, settlement, (TsThing){ TS_KIND_PLACE, place->id }, spoken);
}

static void
ts_place_card_class_init (TsPlaceCardClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_DIE_FACE, TS_TYPE_PLACE_MARKS);
  TS_TEMPLATE_SET (klass, "builder/places/place-card.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPlaceCard, die, name, marks, origin, address, owner, prices, why,
                        hook, notes);
}
