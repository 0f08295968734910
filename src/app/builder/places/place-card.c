#include "app/builder/places/place-card.h"

#include "app/builder/places/die-face.h"
#include "app/builder/places/place-marks.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "formats/settlement/export/phrases.h"

struct _TsPlaceCard
{
  GtkListBoxRow parent_instance;

  TsDieFace *die;
  GtkLabel *name;
  TsPlaceMarks *marks;
  GtkLabel *origin;
  GtkLabel *owner;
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

void
ts_place_card_show (TsPlaceCard *self, const TsSettlement *settlement, guint index, TsSize era)
{
  const TsPlace *place = ts_settlement_get_place (settlement, index);
  g_autofree char *name = ts_settlement_dup_text (settlement, TS_PART_NAME, place->id);
  g_autofree char *title = g_strdup_printf ("%u. %s", index + 1, name);
  g_autofree char *entry = ts_words_shorten (place->entry, TS_MAX_SHOWN_ENTRY);
  g_autofree char *origin = ts_place_describe_origin (place);
  g_autofree char *namesakes = ts_place_describe_namesakes (place, settlement, era);
  g_autofree char *facts = g_strjoin (" · ", entry, origin, namesakes, NULL);
  g_autofree char *spoken = g_strjoin (", ", title, entry, origin, namesakes, NULL);
  g_autofree char *owner = describe_owner (settlement, place->id);

  ts_rows_set_colour (GTK_WIDGET (self), place);
  ts_die_face_show (self->die, place, ts_table_set_get_die (settlement->tables, place->era));
  ts_rows_set_text (self->name, title);
  ts_rows_set_text (self->origin, facts);
  ts_rows_set_text (self->owner, owner);
  ts_rows_set_part (self->why, settlement, TS_PART_WHY, place->id);
  ts_rows_set_part (self->hook, settlement, TS_PART_HOOK, place->id);
  ts_rows_set_part (self->notes, settlement, TS_PART_NOTES, place->id);
  ts_place_marks_show (self->marks, place, spoken);
}

static void
ts_place_card_class_init (TsPlaceCardClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_DIE_FACE, TS_TYPE_PLACE_MARKS);
  TS_TEMPLATE_SET (klass, "builder/places/place-card.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPlaceCard, die, name, marks, origin, owner, why, hook, notes);
}
