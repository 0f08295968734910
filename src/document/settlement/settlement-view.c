#include "document/settlement/settlement-view.h"

struct _TsSettlementView
{
  GObject parent_instance;

  TsWorkspace *workspace;
  guint place, event; /* ids, or 0 */
  TsSize era;
  guint64 seed; /* with size, tells another town, or a grown one, from the last */
  TsSize size;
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
  return ts_workspace_get (self->workspace);
}

guint
ts_settlement_view_get_place (TsSettlementView *self)
{
  return self->place;
}

guint
ts_settlement_view_get_event (TsSettlementView *self)
{
  return self->event;
}

TsSize
ts_settlement_view_get_era (TsSettlementView *self)
{
  return self->era;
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

/* If the selection is from after the era, either it or the era gives way. */
static gboolean
update (TsSettlementView *self, guint place_id, guint event_id, TsSize era, gboolean era_wins)
{
  const TsSettlement *settlement = ts_settlement_view_get_settlement (self);
  const TsPlace *place = ts_settlement_find_place (settlement, place_id);
  const TsEvent *event = ts_settlement_find_event (settlement, event_id);
  guint old_place = self->place, old_event = self->event;
  TsSize old_era = self->era;
  gboolean is_too_late;

  self->era = MIN (era, settlement->size);
  is_too_late = (place && !ts_settlement_view_shows_place (self, place)) ||
                (event && !ts_settlement_view_shows_event (self, event));
  if (is_too_late && !era_wins)
    self->era = settlement->size;
  self->place = place && !(is_too_late && era_wins) ? place_id : 0;
  self->event = event && !(is_too_late && era_wins) ? event_id : 0;
  return self->place != old_place || self->event != old_event || self->era != old_era;
}

void
ts_settlement_view_select_place (TsSettlementView *self, guint id)
{
  if (update (self, id, 0, self->era, FALSE))
    g_signal_emit_by_name (self, "changed");
}

void
ts_settlement_view_select_event (TsSettlementView *self, guint id)
{
  if (update (self, 0, id, self->era, FALSE))
    g_signal_emit_by_name (self, "changed");
}

void
ts_settlement_view_set_era (TsSettlementView *self, TsSize era)
{
  if (update (self, self->place, self->event, era, TRUE))
    g_signal_emit_by_name (self, "changed");
}

static void
on_workspace_changed (TsSettlementView *self)
{
  const TsSettlement *settlement = ts_settlement_view_get_settlement (self);
  gboolean is_same_town = settlement->seed == self->seed;
  TsSize era = is_same_town && settlement->size == self->size ? self->era : settlement->size;

  self->seed = settlement->seed;
  self->size = settlement->size;
  update (self, is_same_town ? self->place : 0, is_same_town ? self->event : 0, era, FALSE);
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

TS_DEFINE_FINALIZE (TsSettlementView, ts_settlement_view, workspace, g_object_unref)

static void
ts_settlement_view_class_init (TsSettlementViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_settlement_view_finalize;
  ts_signal_new (klass, "changed", 0);
}
