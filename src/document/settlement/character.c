#include "document/settlement/character.h"

#include <glib/gi18n.h>

TsCharacter
ts_character_of (const TsSettlement *town)
{
  gboolean has_walls = memcmp (town->wall_eras, ts_usual_wall_eras, sizeof town->wall_eras) != 0;
  gboolean has_citadel = town->citadel_era != TS_USUAL_CITADEL_ERA;

  return (TsCharacter){ town->tone,
                        town->culture,
                        town->land,
                        { has_walls, has_citadel,
                          has_walls ? ts_settlement_count_walls (town, town->size) : 0,
                          has_citadel && town->citadel_era <= town->size },
                        town->n_roads };
}

static const char *
get_culture (TsCharacter self)
{
  return self.culture ? self.culture : TS_DEFAULT_CULTURE;
}

static void
change_defences (TsSettlement **town, TsDefences old, TsDefences wish)
{
  gboolean keeps_walls = old.has_walls == wish.has_walls && old.n_walls == wish.n_walls;
  gboolean keeps_citadel = old.has_citadel == wish.has_citadel && old.citadel == wish.citadel;

  if (keeps_walls && keeps_citadel)
    return;

  ts_settlement_step (town, ts_settlement_copy (*town));
  if (!wish.has_walls)
    memcpy ((*town)->wall_eras, ts_usual_wall_eras, sizeof ts_usual_wall_eras);
  if (!wish.has_citadel)
    (*town)->citadel_era = TS_USUAL_CITADEL_ERA;
  wish.has_walls &= !keeps_walls;
  wish.has_citadel &= !keeps_citadel;
  ts_settlement_step (town, ts_settlement_set_defences (*town, wish));
}

TsSettlement *
ts_character_apply (TsCharacter self, const TsSettlement *town)
{
  g_autoptr (TsSettlement) changed = ts_settlement_ref ((TsSettlement *) town);
  TsCharacter old = ts_character_of (town);

  if (self.tone != old.tone || !g_str_equal (get_culture (self), get_culture (old)))
    ts_settlement_step (&changed, ts_settlement_set_voice (changed, self.tone, get_culture (self)));
  if (self.land != old.land)
    ts_settlement_step (&changed, ts_settlement_set_land (changed, self.land));
  if (self.n_roads != old.n_roads)
    ts_settlement_step (&changed, ts_settlement_set_roads (changed, self.n_roads));
  change_defences (&changed, old.defences, self.defences);
  return changed == town ? NULL : g_steal_pointer (&changed);
}

char *
ts_culture_dup_label (const char *key)
{
  GString *label = g_string_new (*key ? g_utf8_next_char (key) : "");

  return g_string_free (g_string_prepend_unichar (label, g_unichar_totitle (g_utf8_get_char (key))),
                        FALSE);
}

void
ts_character_describe (TsCharacter self, GStrvBuilder *words)
{
  guint n_walls = self.defences.n_walls;
  g_autofree char *culture = ts_culture_dup_label (get_culture (self));
  g_autofree char *walls = g_strdup_printf (ngettext ("%u wall", "%u walls", n_walls), n_walls);
  g_autofree char *roads =
      g_strdup_printf (ngettext ("%u road", "%u roads", self.n_roads), self.n_roads);

  if (self.land != TS_LAND_FARMLAND)
    g_strv_builder_add (words, ts_land_get_label (self.land));
  if (self.defences.has_walls)
    g_strv_builder_add (words, n_walls ? walls : _ ("No walls"));
  if (self.defences.has_citadel)
    g_strv_builder_add (words, self.defences.citadel ? _ ("A citadel") : _ ("No citadel"));
  if (self.n_roads)
    g_strv_builder_add (words, roads);
  if (self.tone != TS_TONE_WRY)
    g_strv_builder_add (words, ts_tone_get_label (self.tone));
  if (!g_str_equal (get_culture (self), TS_DEFAULT_CULTURE))
    g_strv_builder_add (words, culture);
}

GVariant *
ts_character_to_variant (TsCharacter self)
{
  return g_variant_new (TS_CHARACTER_TYPE, self.tone, get_culture (self), self.land,
                        self.defences.has_walls, self.defences.has_citadel, self.defences.n_walls,
                        self.defences.citadel, self.n_roads);
}

TsCharacter
ts_character_from_variant (GVariant *variant)
{
  g_autofree char *culture = NULL;
  guint tone, land, n_roads;
  TsDefences defences;

  g_variant_get (variant, TS_CHARACTER_TYPE, &tone, &culture, &land, &defences.has_walls,
                 &defences.has_citadel, &defences.n_walls, &defences.citadel, &n_roads);
  defences.n_walls = MIN (defences.n_walls, TS_N_RINGS);
  return (TsCharacter){ MIN (tone, TS_N_TONES - 1), *culture ? g_intern_string (culture) : NULL,
                        MIN (land, TS_N_LANDS - 1), defences, MIN (n_roads, TS_MAX_ROADS) };
}
