#include "formats/settlement/plan-json.h"

#include <stdlib.h>

#include "formats/settlement/limit.h"
#include "settlement/table.h"
#include "json/read.h"

/* A shape is one string: its five numbers, then each point as a step from the one before, in
 * decimetres. That is a tenth of the size of arrays, which json-glib would set one number a line.
 */
#define N_NUMBERS 5
#define MAX_POINTS 2000
#define MAX_DISTRICTS 1000
#define MAX_HILLS 500
#define MAX_METRES ((gint64) (2 * TS_PLAN_RADIUS))

static const struct
{
  const char *name;
  guint max_shapes;
  guint min_points;
  guint max_points;
  guint n_kinds;
} layers[TS_N_LAYERS] = {
  { "water", 1, 3, MAX_POINTS, 1 },
  { "fields", 5000, 3, TS_CONVEX_MAX, TS_CROP_WILD + 1 },
  { "streets", 20000, 2, MAX_POINTS, TS_WAY_NONE },
  { "blocks", 5000, 3, TS_CONVEX_MAX, TS_USE_CITADEL + 1 },
  { "lots", 30000, 3, 8, 2 },
  { "walls", 500, 2, MAX_POINTS, 1 },
  { "gates", 500, 2, 2, 1 },
  { "pools", 2000, 3, MAX_POINTS, 1 },
};

static void
append_number (GString *text, glong number)
{
  char digits[24];
  char *p = digits + sizeof digits;

  for (glong rest = labs (number); rest > 0 || p == digits + sizeof digits; rest /= 10)
    *--p = (char) ('0' + rest % 10);
  if (number < 0)
    *--p = '-';
  if (text->len > 0)
    *--p = ' ';
  g_string_append_len (text, p, digits + sizeof digits - p);
}

static void
write_plot (GString *text, const TsPlan *plan, const TsPlot *plot)
{
  const guint numbers[N_NUMBERS] = { plot->kind, plot->street, plot->parent, plot->zone,
                                     plot->rank };
  TsVec last = { 0 };

  for (guint i = 0; i < N_NUMBERS; i++)
    append_number (text, numbers[i]);
  for (guint i = 0; i < plot->n_points; i++)
    {
      TsVec point = ts_plan_get_points (plan, plot)[i];

      append_number (text, lround ((point.x - last.x) * 10));
      append_number (text, lround ((point.y - last.y) * 10));
      last = point;
    }
}

void
ts_json_put_plan (JsonBuilder *builder, const TsPlan *plan)
{
  g_autoptr (GString) text = g_string_new (NULL);

  ts_json_begin_object (builder, "map");
  ts_json_put_int (builder, "flow", plan->flow);
  ts_json_put_int (builder, "edition", plan->edition);
  ts_json_begin_array (builder, "hills");
  for (TS_EACH (const TsHill, hill, plan->hills))
    {
      g_string_printf (text, "%ld %ld %ld %ld", lround (hill->centre.x), lround (hill->centre.y),
                       lround (hill->radius), lround (hill->height));
      json_builder_add_string_value (builder, text->str);
    }
  json_builder_end_array (builder);

  ts_json_begin_array (builder, "districts");
  for (TS_EACH (const TsDistrict, district, plan->districts))
    {
      ts_json_put_string (json_builder_begin_object (builder), "name", district->name);
      ts_json_put_string (builder, "quarter", ts_quarter_names[district->quarter]);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  for (TsLayer layer = 0; layer < TS_N_LAYERS; layer++)
    {
      ts_json_begin_array (builder, layers[layer].name);
      for (guint i = 0; i < ts_plan_count (plan, layer); i++)
        {
          write_plot (g_string_truncate (text, 0), plan, ts_plan_get (plan, layer, i));
          json_builder_add_string_value (builder, text->str);
        }
      json_builder_end_array (builder);
    }
  json_builder_end_object (builder);
}

static gboolean
fits (gint64 amount, gint64 max, TsMeasure measure, const char *member, char **limit)
{
  if (amount > max)
    *limit = ts_limit_describe (member, max, measure);
  return amount <= max;
}

static gboolean
take_number (const char **text, gint64 min, gint64 *number)
{
  char *end;

  *number = g_ascii_strtoll (*text, &end, 10);
  if (end == *text || *number < min || *number > 1000000)
    return FALSE;
  *text = end;
  return TRUE;
}

static gboolean
refers_well (const TsPlan *plan, TsLayer layer, const TsPlot *plot)
{
  gboolean has_street =
      layer >= TS_LAYER_STREETS && layer != TS_LAYER_WALLS && layer != TS_LAYER_POOLS;

  /* A street leads on to an earlier one, or to itself, so the way to the centre always ends. */
  if (has_street &&
      plot->street >= ts_plan_count (plan, TS_LAYER_STREETS) + (layer == TS_LAYER_STREETS))
    return FALSE;
  if (layer == TS_LAYER_LOTS && plot->parent >= ts_plan_count (plan, TS_LAYER_BLOCKS))
    return FALSE;
  return plot->kind < layers[layer].n_kinds && plot->zone <= TS_N_RINGS &&
         (layer != TS_LAYER_BLOCKS || plot->parent < plan->districts->len);
}

static gboolean
read_plot (TsPlan *plan, TsLayer layer, const char *text, GArray *points, char **limit)
{
  const char *name = layers[layer].name;
  gint64 numbers[N_NUMBERS], x = 0, y = 0, dx, dy;
  TsPlot plot;

  for (guint i = 0; i < N_NUMBERS; i++)
    if (!take_number (&text, 0, &numbers[i]))
      return FALSE;
  plot = (TsPlot){ 0, 0, numbers[0], numbers[1], numbers[2], numbers[3], numbers[4] };

  for (g_array_set_size (points, 0); *text;
       TS_APPEND (points, TsVec, (double) x / 10, (double) y / 10))
    {
      if (!take_number (&text, -1000000, &dx) || !take_number (&text, -1000000, &dy))
        return FALSE;
      x += dx;
      y += dy;
      if (!fits ((gint64) ceil (hypot ((double) x, (double) y) / 10), MAX_METRES, TS_MEASURE_METRES,
                 name, limit))
        return FALSE;
    }
  if (points->len < layers[layer].min_points ||
      !fits (points->len, layers[layer].max_points, TS_MEASURE_POINTS, name, limit) ||
      !refers_well (plan, layer, &plot))
    return FALSE;
  ts_plan_add (plan, layer, plot, &g_array_index (points, TsVec, 0), points->len);
  return TRUE;
}

static void
read_districts (TsPlan *plan, JsonNode *node, gboolean *sound, char **limit)
{
  g_autoptr (GPtrArray) items = ts_json_take_items (node, sound);

  *sound = *sound && fits (items->len, MAX_DISTRICTS, TS_MEASURE_ITEMS, "districts", limit);
  for (guint i = 0; i < items->len && *sound; i++)
    {
      g_autofree char *name = ts_json_take_string (ts_json_member (items->pdata[i], "name"), sound);
      g_autofree char *quarter =
          ts_json_take_string (ts_json_member (items->pdata[i], "quarter"), sound);
      int index = ts_names_find (ts_quarter_names, quarter);
      TsDistrict district = { ts_entry_clean (name), MAX (index, 0) };

      *sound =
          *sound && index >= 0 &&
          fits (g_utf8_strlen (name, -1), TS_MAX_ENTRY_CHARS, TS_MEASURE_CHARACTERS, "name", limit);
      g_array_append_val (plan->districts, district);
    }
}

static void
read_hills (TsPlan *plan, JsonNode *node, gboolean *sound, char **limit)
{
  g_autoptr (GPtrArray) items = ts_json_take_items (node, sound);

  *sound = *sound && fits (items->len, MAX_HILLS, TS_MEASURE_ITEMS, "hills", limit);
  for (guint i = 0; i < items->len && *sound; i++)
    {
      g_autofree char *text = ts_json_take_string (items->pdata[i], sound);
      const char *p = text;
      gint64 x, y, radius, height;

      *sound = *sound && take_number (&p, -1000000, &x) && take_number (&p, -1000000, &y) &&
               take_number (&p, 1, &radius) && take_number (&p, -1000, &height) && height <= 1000;
      if (*sound)
        TS_APPEND (plan->hills, TsHill, { (double) x, (double) y }, (double) radius,
                   (double) height);
    }
}

TsPlan *
ts_plan_from_json (JsonNode *node, char **limit)
{
  g_autoptr (TsPlan) plan = ts_plan_new ();
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (TsVec));
  gboolean sound = TRUE;

  plan->flow = ts_json_take_int (ts_json_member (node, "flow"), 0, 360, &sound);
  read_districts (plan, ts_json_member (node, "districts"), &sound, limit);
  if (ts_json_member (node, "edition"))
    {
      plan->edition =
          ts_json_take_int (ts_json_member (node, "edition"), 0, TS_PLAN_EDITION, &sound);
      read_hills (plan, ts_json_member (node, "hills"), &sound, limit);
    }
  for (TsLayer layer = 0; layer < (ts_json_member (node, "edition") ? TS_N_LAYERS : TS_LAYER_POOLS);
       layer++)
    {
      g_autoptr (GPtrArray) items =
          ts_json_take_items (ts_json_member (node, layers[layer].name), &sound);

      sound = sound && fits (items->len, layers[layer].max_shapes, TS_MEASURE_ITEMS,
                             layers[layer].name, limit);
      for (guint i = 0; i < items->len && sound; i++)
        {
          g_autofree char *text = ts_json_take_string (items->pdata[i], &sound);

          sound = sound && read_plot (plan, layer, text, points, limit);
        }
    }
  return sound && ts_plan_count (plan, TS_LAYER_LOTS) > 0 ? g_steal_pointer (&plan) : NULL;
}
