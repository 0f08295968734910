#include "settlement/map/map-names.h"

#include "settlement/map/plan.h"
#include "settlement/mentions.h"

#define N_TRIES 20

TsMapName *
ts_settlement_find_map_name (const TsSettlement *self, TsNamed what, guint index)
{
  for (TS_EACH (TsMapName, named, self->map_names))
    if (named->what == what && named->index == index)
      return named;
  return NULL;
}

char *
ts_settlement_dup_map_name (const TsSettlement *self, TsNamed what, guint index)
{
  const TsMapName *named = ts_settlement_find_map_name (self, what, index);

  return ts_mentions_render (self, named ? named->name.source : NULL);
}

/* The neighbour that the gate's street is named for, or 0. */
static guint
find_destination (const TsSettlement *town, guint gate)
{
  guint street = g_array_index (town->street_ids, guint,
                                ts_plan_get (town->plan, TS_LAYER_GATES, gate)->street);
  const TsText *name = ts_settlement_find_text (town, TS_PART_STREET_NAME, street);

  for (TsMention mention = { .end = name->source }; ts_mention_next (&mention);)
    if (mention.kind == TS_MENTION_NEIGHBOUR)
      return mention.id;
  return 0;
}

static void
write_name (TsWriter *writer, TsMapName *named)
{
  const TsSettlement *town = writer->town;
  TsSetting setting = { TS_SIZE_METROPOLIS, .may_repeat = TRUE };
  const char *second = NULL;

  if (named->what == TS_NAMED_DISTRICT)
    second =
        ts_quarter_names[g_array_index (town->plan->districts, TsDistrict, named->index).quarter];
  else if (named->what == TS_NAMED_WATER)
    second = ts_terrain_names[town->terrain];
  else if (named->what == TS_NAMED_CITADEL)
    second = "name";
  else if (named->what == TS_NAMED_GATE)
    setting.neighbour = find_destination (town, named->index);

  for (guint i = 0; i < N_TRIES; i++)
    if (ts_writer_write (writer, ts_named_names[named->what],
                         setting.neighbour && i == 0 ? "out" : second, &setting, &named->name) &&
        ts_writer_claim (writer, named->name.source))
      return;
  if (!named->name.source)
    ts_text_set_source (&named->name, "Unnamed");
}

void
ts_map_names_fill (TsWriter *writer)
{
  for (TS_EACH (TsMapName, named, writer->town->map_names))
    if (ts_text_is_blank (&named->name))
      write_name (writer, named);
}

static TsText *
add (TsSettlement *town, TsNamed what, guint index)
{
  TS_APPEND (town->map_names, TsMapName, ++town->last_other_id, .what = what, .index = index);
  return &g_array_index (town->map_names, TsMapName, town->map_names->len - 1).name;
}

void
ts_map_names_add (TsWriter *writer)
{
  TsSettlement *town = writer->town;
  const TsPlan *plan = town->plan;

  if (ts_plan_count (plan, TS_LAYER_WATER) > 0 ||
      (ts_plan_count (plan, TS_LAYER_POOLS) > 0 && town->land == TS_LAND_DESERT))
    add (town, TS_NAMED_WATER, 0);
  for (guint i = 0; i < plan->districts->len; i++)
    {
      TsText *name = add (town, TS_NAMED_DISTRICT, i);

      ts_text_set_typed (name, g_array_index (plan->districts, TsDistrict, i).name);
      name->is_edited = FALSE;
    }
  for (guint i = 0; i < ts_plan_count (plan, TS_LAYER_GATES); i++)
    add (town, TS_NAMED_GATE, i);
  for (guint i = 0; i < ts_plan_count (plan, TS_LAYER_BLOCKS); i++)
    if (ts_plan_get (plan, TS_LAYER_BLOCKS, i)->kind >= TS_USE_CLOSE)
      add (town,
           ts_plan_get (plan, TS_LAYER_BLOCKS, i)->kind == TS_USE_CLOSE ? TS_NAMED_CLOSE
                                                                        : TS_NAMED_CITADEL,
           i);
  ts_map_names_fill (writer);
}
