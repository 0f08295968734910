#include "formats/settlement/upgrade.h"

#include "settlement/people/casting.h"
#include "settlement/prose/fill.h"
#include "settlement/rolling.h"

void
ts_upgrade_read_owner (TsMembers *members, JsonNode *node, TsSettlement *town, TsPlace *place)
{
  TsPerson owner = { place->id, .is_secret = place->is_secret, .place = place->id };

  ts_members_take_name_text (members, node, "owner", &owner.name);
  ts_members_take_text (members, node, "role", &owner.role);
  ts_members_take_text (members, node, "trait", &owner.trait);
  owner.trait.is_seen =
      (ts_lexicon_find_marks (town->lexicon, owner.trait.pattern).marks & TS_LINE_SEEN) != 0;
  g_array_append_val (town->people, owner);
  place->keeper = owner.id;
  town->last_person_id = town->last_id;
}

/* The dice made mayors of the owners of town halls, and a user may have made any ruler. */
static gboolean
rules (const TsSettlement *town, const TsPerson *owner)
{
  const GArray *titles = ts_lexicon_get_list (town->lexicon, "ruler");

  if (owner->is_secret || !owner->role.source)
    return FALSE;
  for (guint i = 0; titles && i < titles->len && owner->role.is_edited; i++)
    if (g_ascii_strcasecmp (owner->role.source, g_array_index (titles, TsWordLine, i).text) == 0)
      return TRUE;
  return g_ascii_strcasecmp (owner->role.source, "mayor") == 0;
}

void
ts_upgrade_add_people (TsSettlement *town)
{
  town->month = ts_settlement_roll_month (town);
  town->last_person_id = town->last_id;
  for (TS_EACH (const TsPerson, owner, town->people))
    if (!town->ruler && rules (town, owner))
      town->ruler = owner->id;
  ts_cast_populate (town);
  ts_prose_fill_new_parts (town);
}
