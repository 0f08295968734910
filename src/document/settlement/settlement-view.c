#include "document/settlement/settlement-view.h"

enum
{
  PLACE = 1,
  EVENT,
  ERA,
  N_PROPS
};

struct _TsSettlementView
{
  GObject parent_instance;

  TsWorkspace *workspace;
  guint values[N_PROPS];
  guint64 seed; /* with size, tells another town, or a grown one, from the last */
  TsSize size;
};

TS_DEFINE_PLAIN_TYPE (TsSettlementView, ts_settlement_view, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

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
  return self->values[PLACE];
}

guint
ts_settlement_view_get_event (TsSettlementView *self)
{
  return self->values[EVENT];
}

TsSize
ts_settlement_view_get_era (TsSettlementView *self)
{
  return self->values[ERA];
}

gboolean
ts_settlement_view_shows_place (TsSettlementView *self, const TsPlace *place)
{
  return place->founded <= self->values[ERA] || self->values[ERA] == self->size;
}

gboolean
ts_settlement_view_shows_event (TsSettlementView *self, const TsEvent *event)
{
  return ts_settlement_find_era (ts_settlement_view_get_settlement (self), event->year) <=
         self->values[ERA];
}

/* If the selection is from after the era, either it or the era gives way. */
static gboolean
update (TsSettlementView *self, guint place_id, guint event_id, TsSize era, gboolean era_wins)
{
  const TsSettlement *settlement = ts_settlement_view_get_settlement (self);
  const TsPlace *place = ts_settlement_find_place (settlement, place_id);
  const TsEvent *event = ts_settlement_find_event (settlement, event_id);
  gboolean is_too_late, has_changed = FALSE;
  guint old[N_PROPS];

  memcpy (old, self->values, sizeof old);
  self->values[ERA] = MIN (era, settlement->size);
  is_too_late = (place && !ts_settlement_view_shows_place (self, place)) ||
                (event && !ts_settlement_view_shows_event (self, event));
  if (is_too_late && !era_wins)
    self->values[ERA] = settlement->size;
  self->values[PLACE] = place && !(is_too_late && era_wins) ? place_id : 0;
  self->values[EVENT] = event && !(is_too_late && era_wins) ? event_id : 0;

  for (guint id = PLACE; id < N_PROPS; id++)
    if (self->values[id] != old[id])
      {
        has_changed = TRUE;
        g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
      }
  return has_changed;
}

void
ts_settlement_view_select_place (TsSettlementView *self, guint id)
{
  if (update (self, id, 0, self->values[ERA], FALSE))
    g_signal_emit_by_name (self, "changed");
}

void
ts_settlement_view_select_event (TsSettlementView *self, guint id)
{
  if (update (self, 0, id, self->values[ERA], FALSE))
    g_signal_emit_by_name (self, "changed");
}

void
ts_settlement_view_set_era (TsSettlementView *self, TsSize era)
{
  if (update (self, self->values[PLACE], self->values[EVENT], era, TRUE))
    g_signal_emit_by_name (self, "changed");
}

static void
on_workspace_changed (TsSettlementView *self)
{
  const TsSettlement *settlement = ts_settlement_view_get_settlement (self);
  gboolean is_same_town = settlement->seed == self->seed;
  TsSize era =
      is_same_town && settlement->size == self->size ? self->values[ERA] : settlement->size;

  self->seed = settlement->seed;
  self->size = settlement->size;
  update (self, is_same_town ? self->values[PLACE] : 0, is_same_town ? self->values[EVENT] : 0, era,
          FALSE);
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
ts_settlement_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, TS_SETTLEMENT_VIEW (object)->values[id]);
}

static void
ts_settlement_view_finalize (GObject *object)
{
  g_object_unref (TS_SETTLEMENT_VIEW (object)->workspace);
  G_OBJECT_CLASS (ts_settlement_view_parent_class)->finalize (object);
}

static void
ts_settlement_view_class_init (TsSettlementViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ts_settlement_view_get_property;
  object_class->finalize = ts_settlement_view_finalize;
  properties[PLACE] = g_param_spec_uint ("place", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  properties[EVENT] = g_param_spec_uint ("event", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  properties[ERA] = g_param_spec_uint ("era", NULL, NULL, 0, TS_N_SIZES - 1, 0, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  ts_signal_new (klass, "changed", 0);
}
