#include "document/settlement/settlement-view.h"

#include "settlement/map/plan.h"
#include "settlement/players.h"

static const TsThing the_town = { TS_KIND_TOWN, 0 };

struct _TsSettlementView
{
  GObject parent_instance;

  TsWorkspace *workspace;
  TsSettlement *players; /* NULL unless their version is on show */
  TsCensus *census;
  TsThing thing;
  guint house;
  TsSize era;
  guint night;

  /* These tell another town, a grown one or a new layout from the last. */
  guint64 seed;
  TsSize size;
  guint layout;
  TsTerrain terrain;
  TsLand land;
  guint n_roads;
};

TS_DEFINE_PLAIN_TYPE (TsSettlementView, ts_settlement_view, G_TYPE_OBJECT)

TsWorkspace *
ts_settlement_view_get_workspace (TsSettlementView *self)
{
  return self->workspace;
}

TsSettlement *
ts_settlement_view_get_settlement (TsSettlementView *self)
{
  return self->players ? self->players : ts_workspace_get (self->workspace);
}

TsCensus *
ts_settlement_view_get_census (TsSettlementView *self)
{
  const TsSettlement *shown = ts_settlement_view_get_settlement (self);

  if (self->census && ts_census_get_settlement (self->census) != shown)
    g_clear_pointer (&self->census, ts_census_free);
  if (!self->census)
    self->census = ts_census_new (shown);
  return self->census;
}

/* The era */

TsSize
ts_settlement_view_get_era (TsSettlementView *self)
{
  return self->era;
}

gboolean
ts_settlement_view_looks_back (TsSettlementView *self)
{
  return self->era < self->size;
}

gboolean
ts_settlement_view_shows_place (TsSettlementView *self, const TsPlace *place)
{
  return place->founded <= self->era || self->era == self->size;
}

gboolean
ts_settlement_view_shows_event (TsSettlementView *self, const TsEvent *event)
{
  return ts_settlement_find_era (ts_settlement_view_get_settlement (self), event->year) <=
         self->era;
}

guint
ts_settlement_view_get_night (TsSettlementView *self)
{
  return self->night;
}

void
ts_settlement_view_next_night (TsSettlementView *self)
{
  self->night++;
  g_signal_emit_by_name (self, "changed");
}

/* The selection */

TsThing
ts_settlement_view_get_thing (TsSettlementView *self)
{
  return self->thing;
}

guint
ts_settlement_view_get_id (TsSettlementView *self, TsKind kind)
{
  return self->thing.kind == kind ? self->thing.id : 0;
}

guint
ts_settlement_view_get_place (TsSettlementView *self)
{
  return ts_settlement_view_get_id (self, TS_KIND_PLACE);
}

guint
ts_settlement_view_get_house (TsSettlementView *self)
{
  return self->house;
}

/* If the selection is from after the era, either it or the era gives way. */
static gboolean
update (TsSettlementView *self, TsThing thing, guint house, TsSize era, gboolean era_wins)
{
  const TsSettlement *settlement = ts_settlement_view_get_settlement (self);
  gconstpointer item = ts_settlement_find (settlement, thing);
  TsThing old_thing = self->thing;
  guint old_house = self->house;
  TsSize old_era = self->era;
  gboolean is_too_late;

  self->era = MIN (era, settlement->size);
  is_too_late =
      item && ((thing.kind == TS_KIND_PLACE && !ts_settlement_view_shows_place (self, item)) ||
               (thing.kind == TS_KIND_EVENT && !ts_settlement_view_shows_event (self, item)));
  if (is_too_late && !era_wins)
    self->era = settlement->size;
  self->thing = item && !(is_too_late && era_wins) ? thing : the_town;
  self->house = settlement->plan && (house == TS_NO_DWELLING ||
                                     house <= ts_plan_count (settlement->plan, TS_LAYER_LOTS))
                    ? house
                    : 0;
  return self->thing.kind != old_thing.kind || self->thing.id != old_thing.id ||
         self->house != old_house || self->era != old_era;
}

void
ts_settlement_view_select (TsSettlementView *self, TsThing thing)
{
  g_return_if_fail (thing.kind < TS_N_KINDS);

  if (update (self, thing, 0, self->era, FALSE))
    g_signal_emit_by_name (self, "changed");
}

void
ts_settlement_view_select_place (TsSettlementView *self, guint id)
{
  ts_settlement_view_select (self, (TsThing){ TS_KIND_PLACE, id });
}

void
ts_settlement_view_select_house (TsSettlementView *self, guint lot)
{
  if (update (self, the_town, lot, self->era, FALSE))
    g_signal_emit_by_name (self, "changed");
}

void
ts_settlement_view_set_era (TsSettlementView *self, TsSize era)
{
  if (update (self, self->thing, self->house, era, TRUE))
    g_signal_emit_by_name (self, "changed");
}

/* The players' version */

/* The players have the people who are no secret, in the same order, numbered from 1. Places keep
 * their ids. */
static TsThing
find_counterpart (const TsSettlement *whole, TsThing thing, gboolean is_for_players)
{
  guint n_known = 0;

  if (thing.kind != TS_KIND_PERSON)
    return thing.kind == TS_KIND_PLACE ? thing : the_town;

  for (guint i = 0; i < ts_settlement_get_list (whole, thing.kind)->len; i++)
    {
      TsThing other = { thing.kind, ts_settlement_get_id (whole, thing.kind, i) };

      if (ts_settlement_is_secret (whole, other))
        continue;
      n_known++;
      if (thing.id == (is_for_players ? other.id : n_known))
        return is_for_players ? (TsThing){ thing.kind, n_known } : other;
    }
  return the_town;
}

gboolean
ts_settlement_view_is_for_players (TsSettlementView *self)
{
  return self->players != NULL;
}

void
ts_settlement_view_set_for_players (TsSettlementView *self, gboolean is_for_players)
{
  const TsSettlement *whole = ts_workspace_get (self->workspace);

  if (!is_for_players == !self->players)
    return;

  ts_workspace_end_typing (self->workspace);
  g_clear_pointer (&self->players, ts_settlement_unref);
  self->players = is_for_players ? ts_settlement_for_players (whole) : NULL;
  update (self, find_counterpart (whole, self->thing, is_for_players), self->house, self->era,
          FALSE);
  g_signal_emit_by_name (self, "changed");
}

/* The object */

static void
on_workspace_changed (TsSettlementView *self)
{
  const TsSettlement *whole = ts_workspace_get (self->workspace);
  gboolean is_same_town = whole->seed == self->seed;
  gboolean is_same_site = is_same_town && whole->layout == self->layout &&
                          whole->terrain == self->terrain && whole->land == self->land &&
                          whole->n_roads == self->n_roads;
  TsSize era = is_same_town && whole->size == self->size ? self->era : whole->size;

  if (self->players)
    ts_settlement_step (&self->players, ts_settlement_for_players (whole));
  self->night = is_same_town ? self->night : 0;
  self->seed = whole->seed;
  self->size = whole->size;
  self->layout = whole->layout;
  self->terrain = whole->terrain;
  self->land = whole->land;
  self->n_roads = whole->n_roads;
  update (self, is_same_town ? self->thing : the_town, is_same_site ? self->house : 0, era, FALSE);
  g_signal_emit_by_name (self, "changed");
}

TsSettlementView *
ts_settlement_view_new (TsWorkspace *workspace)
{
  TsSettlementView *self = g_object_new (TS_TYPE_SETTLEMENT_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  ts_signal_connect (workspace, "changed", on_workspace_changed, self);
  on_workspace_changed (self);
  return self;
}

static void
ts_settlement_view_finalize (GObject *object)
{
  TsSettlementView *self = TS_SETTLEMENT_VIEW (object);

  g_clear_pointer (&self->census, ts_census_free);
  g_clear_pointer (&self->players, ts_settlement_unref);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (ts_settlement_view_parent_class)->finalize (object);
}

static void
ts_settlement_view_class_init (TsSettlementViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_settlement_view_finalize;
  ts_signal_new (klass, "changed", 0);
}
