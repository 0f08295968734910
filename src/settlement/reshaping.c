#include "settlement/reshaping.h"

#include "settlement/linking.h"
#include "settlement/map/siting.h"
#include "settlement/people/homes.h"
#include "settlement/prose/fill.h"
#include "settlement/timeline.h"

static gboolean
is_untrue (const TsSettlement *town, const TsText *text)
{
  return text->unfit & ts_settlement_get_ground (town) ||
         (ts_settlement_count_walls (town, town->size) == 0 &&
          ts_lexicon_find_marks (town->lexicon, text->pattern).marks & TS_LINE_WALLED);
}

/* News is never written again, so it stays as it was told. */
static TsSettlement *
rewrite_untruths (TsSettlement *self)
{
  ts_settlement_link (self);
  for (TsTextIter at = { 0 }; ts_settlement_next_text (self, &at);)
    if (is_untrue (self, at.text) && !at.text->is_edited &&
        !ts_settlement_is_locked (self, at.thing) &&
        !(at.thing.kind == TS_KIND_EVENT &&
          ts_settlement_find_event (self, at.thing.id)->kind == TS_EVENT_NEWS))
      ts_text_clear (at.text);
  ts_prose_refill (self, NULL);
  return self;
}

static TsSettlement *
change_site (const TsSettlement *self, TsTerrain terrain, TsLand land, guint n_roads)
{
  TsSettlement *copy = ts_settlement_copy (self);

  if (terrain == self->terrain && land == self->land && n_roads == self->n_roads)
    return copy;

  copy->terrain = terrain;
  copy->land = land;
  copy->n_roads = n_roads;
  ts_settlement_drop_plan (copy);
  return rewrite_untruths (copy);
}

TsSettlement *
ts_settlement_set_terrain (const TsSettlement *self, TsTerrain terrain)
{
  return change_site (self, terrain, self->land, self->n_roads);
}

TsSettlement *
ts_settlement_set_land (const TsSettlement *self, TsLand land)
{
  return change_site (self, self->terrain, land, self->n_roads);
}

TsSettlement *
ts_settlement_set_roads (const TsSettlement *self, guint n_roads)
{
  return change_site (self, self->terrain, self->land, MIN (n_roads, TS_MAX_ROADS));
}

void
ts_settlement_date_defences (TsSettlement *self, TsDefences defences)
{
  for (guint ring = 0; ring < TS_N_RINGS && defences.has_walls; ring++)
    self->wall_eras[ring] =
        ring < defences.n_walls ? MIN (ts_usual_wall_eras[ring], self->size) : TS_NEVER_BUILT;
  if (defences.has_citadel)
    self->citadel_era = defences.citadel ? MIN (TS_USUAL_CITADEL_ERA, self->size) : TS_NEVER_BUILT;
}

TsSettlement *
ts_settlement_set_defences (const TsSettlement *self, TsDefences defences)
{
  TsSettlement *copy = ts_settlement_copy (self);

  ts_settlement_date_defences (copy, defences);
  for (guint i = copy->history->len; i-- > 0;)
    {
      const TsEvent *event = ts_settlement_get_event (copy, i);

      if (event->kind >= TS_EVENT_WALL && event->kind <= TS_EVENT_ENCLOSURE &&
          !event->text.is_edited && !event->is_locked)
        g_array_remove_index (copy->history, i);
    }
  for (TsSize size = 0; size <= copy->size; size++)
    ts_timeline_add_defences (copy, size);
  ts_settlement_check_sites (rewrite_untruths (copy));
  return copy;
}

TsSettlement *
ts_settlement_set_voice (const TsSettlement *self, TsTone tone, const char *culture)
{
  TsSettlement *copy = ts_settlement_copy (self);

  copy->tone = tone;
  copy->culture = g_intern_string (culture);
  ts_settlement_use_words (copy, copy->lexicon);
  return copy;
}

gboolean
ts_settlement_is_derelict (const TsSettlement *self, guint lot)
{
  for (TS_EACH (const guint, other, self->derelict))
    if (*other == lot)
      return TRUE;
  return FALSE;
}

TsSettlement *
ts_settlement_set_derelict (const TsSettlement *self, guint lot, gboolean is_derelict)
{
  TsSettlement *copy = ts_settlement_copy (self);

  for (guint i = copy->derelict->len; i-- > 0;)
    if (g_array_index (copy->derelict, guint, i) == lot)
      g_array_remove_index (copy->derelict, i);
  if (is_derelict && self->plan && lot >= 1 && lot <= ts_plan_count (self->plan, TS_LAYER_LOTS))
    g_array_append_val (copy->derelict, lot);
  ts_settlement_house_people (copy);
  return copy;
}
