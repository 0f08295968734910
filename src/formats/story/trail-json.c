#include "formats/story/trail-json.h"

#include "base/random.h"
#include "json/write.h"

static void
put_option (JsonBuilder *builder, const TsOptionName *option)
{
  ts_json_put_string (builder, "key", option->key);
  if (option->label)
    ts_json_put_string (builder, "label", option->label);
  if (option->likeness)
    ts_json_put_int (builder, "effects", option->likeness);
}

static TsOptionName
take_option (JsonNode *node, gboolean *sound)
{
  JsonNode *effects = ts_json_member (node, "effects");

  return (TsOptionName){
    ts_json_take_string (ts_json_member (node, "key"), sound),
    ts_json_take_optional_string (ts_json_member (node, "label"), sound),
    effects ? ts_json_take_int (effects, 0, G_MAXUINT32, sound) : 0,
  };
}

static void
put_snapshot (JsonBuilder *builder, const TsSnapshot *snapshot)
{
  ts_json_begin_object (builder, "snapshot");

  ts_json_begin_object (builder, "variables");
  for (TS_EACH (const TsSavedValue, value, snapshot->values))
    ts_value_put (builder, value->name, value->value, snapshot->pool);
  json_builder_end_object (builder);

  ts_json_put_strings (builder, "visited", (const char *const *) snapshot->visited->pdata);

  ts_json_begin_array (builder, "spent");
  for (TS_EACH (const TsSpentOption, spent, snapshot->spent))
    {
      json_builder_begin_object (builder);
      ts_json_put_string (builder, "node", spent->node);
      put_option (builder, &spent->option);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  ts_json_begin_array (builder, "visits");
  for (TS_EACH (const TsSavedVisits, visits, snapshot->visits))
    {
      json_builder_begin_object (builder);
      ts_json_put_string (builder, "node", visits->node);
      ts_json_put_int (builder, "count", visits->count);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  ts_json_put_strings (builder, "calls", (const char *const *) snapshot->calls->pdata);
  ts_json_put_strings (builder, "diverts", (const char *const *) snapshot->diverts->pdata);
  json_builder_end_object (builder);
}

/* For the members that the first version of the file lacks. */
static GPtrArray *
take_any_items (JsonNode *node, gboolean *sound)
{
  return node ? ts_json_take_items (node, sound) : g_ptr_array_new ();
}

static void
take_ids (JsonNode *node, GPtrArray *ids, gboolean *sound)
{
  g_autoptr (GPtrArray) items = take_any_items (node, sound);

  for (TS_EACH_POINTER (JsonNode, item, items))
    g_ptr_array_add (ids, ts_json_take_string (item, sound));
}

static TsSnapshot *
take_snapshot (JsonNode *node, gboolean *sound)
{
  JsonNode *variables = ts_json_member (node, "variables");
  JsonObject *values =
      variables && JSON_NODE_HOLDS_OBJECT (variables) ? json_node_get_object (variables) : NULL;
  g_autoptr (GList) names = values ? json_object_get_members (values) : NULL;
  g_autoptr (GPtrArray) visits = take_any_items (ts_json_member (node, "visits"), sound);
  g_autoptr (GPtrArray) spent = ts_json_take_items (ts_json_member (node, "spent"), sound);
  TsSnapshot *snapshot = ts_snapshot_new ();

  *sound = *sound && values;
  for (GList *l = names; l; l = l->next)
    TS_APPEND (snapshot->values, TsSavedValue, g_strdup (l->data),
               ts_value_take (json_object_get_member (values, l->data), snapshot->pool, sound));
  take_ids (ts_json_member (node, "visited"), snapshot->visited, sound);
  take_ids (ts_json_member (node, "calls"), snapshot->calls, sound);
  take_ids (ts_json_member (node, "diverts"), snapshot->diverts, sound);
  for (TS_EACH_POINTER (JsonNode, item, visits))
    TS_APPEND (snapshot->visits, TsSavedVisits,
               ts_json_take_string (ts_json_member (item, "node"), sound),
               ts_json_take_int (ts_json_member (item, "count"), 1, G_MAXINT, sound));
  for (guint i = 0; i < spent->len; i++)
    TS_APPEND (snapshot->spent, TsSpentOption,
               ts_json_take_optional_string (ts_json_member (spent->pdata[i], "node"), sound),
               take_option (spent->pdata[i], sound));
  return snapshot;
}

void
ts_trail_put (JsonBuilder *builder, const char *name, const TsTrail *trail)
{
  ts_json_begin_object (builder, name);
  ts_json_put_int (builder, "seed", (gint64) trail->seed);
  ts_json_begin_array (builder, "steps");

  for (TS_EACH (const TsStep, step, trail->steps))
    {
      json_builder_begin_object (builder);
      if (step->option.key)
        put_option (builder, &step->option);
      if (step->answer)
        ts_json_put_string (builder, "answer", step->answer);
      if (step->rolls)
        ts_json_put_uints (builder, "rolls", step->rolls);
      ts_json_put_string (builder, "node", step->node);
      ts_json_put_int (builder, "text", step->likeness);
      if (step->snapshot)
        put_snapshot (builder, step->snapshot);
      json_builder_end_object (builder);
    }

  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

static TsStep
take_step (JsonNode *node, gboolean *sound)
{
  TsStep step = { ts_json_take_string (ts_json_member (node, "node"), sound),
                  ts_json_take_int (ts_json_member (node, "text"), 0, G_MAXUINT32, sound) };

  if (ts_json_member (node, "key"))
    step.option = take_option (node, sound);
  step.answer = ts_json_take_optional_string (ts_json_member (node, "answer"), sound);
  if (ts_json_member (node, "rolls"))
    step.rolls = ts_json_take_uints (ts_json_member (node, "rolls"), sound);
  if (ts_json_member (node, "snapshot"))
    step.snapshot = take_snapshot (ts_json_member (node, "snapshot"), sound);
  return step;
}

TsTrail *
ts_trail_take (JsonNode *node, gboolean *sound)
{
  g_autoptr (GPtrArray) steps = ts_json_take_items (ts_json_member (node, "steps"), sound);
  TsTrail *trail = ts_trail_new ();

  trail->seed = ts_json_take_int (ts_json_member (node, "seed"), 0, TS_SEED_MAX, sound);
  for (guint i = 0; i < steps->len; i++)
    {
      TsStep step = take_step (steps->pdata[i], sound);

      g_array_append_val (trail->steps, step);
    }
  *sound = *sound && steps->len > 0;
  return trail;
}
