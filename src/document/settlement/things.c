#include "document/settlement/things.h"

#include "settlement/editing.h"
#include "settlement/people/people-editing.h"
#include "settlement/rolling.h"

gboolean
ts_kind_can_be_secret (TsKind kind)
{
  return kind >= TS_KIND_PLACE && kind <= TS_KIND_FACTION;
}

gboolean
ts_kind_can_be_locked (TsKind kind)
{
  return ts_kind_can_be_secret (kind) || kind == TS_KIND_RUMOUR;
}

gboolean
ts_kind_can_be_rerolled (TsKind kind)
{
  return ts_kind_can_be_locked (kind) && kind != TS_KIND_EVENT;
}

TsSettlement *
ts_thing_reroll (TsThing self, const TsSettlement *town, GError **error)
{
  g_return_val_if_fail (ts_kind_can_be_rerolled (self.kind), NULL);

  if (self.kind == TS_KIND_PLACE)
    return ts_settlement_reroll_place (town, self.id, error);
  if (self.kind == TS_KIND_PERSON)
    return ts_settlement_reroll_person (town, self.id, error);
  if (self.kind == TS_KIND_FACTION)
    return ts_settlement_reroll_faction (town, self.id, error);
  return ts_settlement_reroll_text (town, ts_kind_get_name_part (self.kind), self.id, error);
}

TsThing
ts_thing_get_holder (TsThing self, const TsSettlement *town)
{
  gconstpointer item = ts_settlement_find (town, self);

  if (item && self.kind == TS_KIND_RUMOUR)
    return (TsThing){ TS_KIND_PLACE, ((const TsRumour *) item)->place };
  if (item && self.kind == TS_KIND_TIE)
    return (TsThing){ TS_KIND_PERSON, ((const TsTie *) item)->from };
  return (TsThing){ TS_KIND_TOWN, 0 };
}
