#include "settlement/map/streets.h"

#include "settlement/mentions.h"

/* In metres. */
#define EDGE_OF_PLAN (TS_PLAN_RADIUS * 0.55)
#define EDGE_OF_OLD_TOWN 170
#define MAX_STREET 420
#define MAX_LANE 260

/* The cosine of the sharpest bend that a street takes at a junction. */
#define STRAIGHT 0.8
#define N_TRIES 30

/* An end is twice the index of its stretch, plus one for the last point. */
#define NO_END G_MAXUINT

typedef struct
{
  TsWriter *writer;
  const TsPlan *plan;
  guint *ids;        /* for each stretch */
  guint *onward;     /* for each end, the end that carries it on */
  guint *first_lots; /* for each stretch, the first that is built on it */
  GHashTable *names;
} Namer;

static const TsPlot *
get_stretch (const TsPlan *plan, guint index)
{
  return ts_plan_get (plan, TS_LAYER_STREETS, index);
}

/* A point, counted inward from an end. */
static TsVec
get_point (const TsPlan *plan, guint end, guint inward)
{
  const TsPlot *stretch = get_stretch (plan, end / 2);

  return ts_plan_get_points (plan, stretch)[end % 2 ? stretch->n_points - 1 - inward : inward];
}

guint
ts_bearing_get_gap (guint a, guint b)
{
  return 180 - ABS (180 - ABS ((int) a - (int) b));
}

GArray *
ts_plan_list_roads_out (const TsPlan *plan)
{
  guint n_stretches = ts_plan_count (plan, TS_LAYER_STREETS);
  g_autofree guint8 *leads_on = g_malloc0 (n_stretches);
  GArray *roads = g_array_new (FALSE, FALSE, sizeof (TsRoadOut));

  for (guint i = 0; i < n_stretches; i++)
    leads_on[get_stretch (plan, i)->street] |= get_stretch (plan, i)->kind == TS_WAY_HIGHWAY;
  for (guint i = 0; i < n_stretches; i++)
    {
      TsVec first = get_point (plan, 2 * i, 0), last = get_point (plan, 2 * i + 1, 0);
      TsVec far = ts_vec_length (first) > ts_vec_length (last) ? first : last;

      if (get_stretch (plan, i)->kind == TS_WAY_HIGHWAY && !leads_on[i] &&
          ts_vec_length (far) > EDGE_OF_PLAN && roads->len < TS_MAX_NEIGHBOURS)
        TS_APPEND (roads, TsRoadOut, i, ts_vec_get_bearing (far));
    }
  return roads;
}

/* Joining */

static double
judge_joint (const TsPlan *plan, guint end, guint other)
{
  if (end / 2 == other / 2 ||
      get_stretch (plan, end / 2)->kind != get_stretch (plan, other / 2)->kind)
    return 0;
  return ts_vec_dot (ts_vec_toward (get_point (plan, end, 1), get_point (plan, end, 0)),
                     ts_vec_toward (get_point (plan, other, 0), get_point (plan, other, 1)));
}

/* Each end is joined to the one at the same junction that runs straightest on from it. */
static guint *
join_ends (const TsPlan *plan)
{
  guint n_ends = 2 * ts_plan_count (plan, TS_LAYER_STREETS);
  g_autoptr (GHashTable) latest = g_hash_table_new (NULL, NULL); /* junction to end, from 1 */
  g_autofree guint *earlier = g_new (guint, n_ends);
  guint *onward = g_new (guint, n_ends);

  for (guint end = 0; end < n_ends; end++)
    {
      TsVec at = get_point (plan, end, 0);
      gpointer junction =
          GUINT_TO_POINTER ((guint) lround (at.x * 2) * 65599 + (guint) lround (at.y * 2));
      double straightest = STRAIGHT;

      earlier[end] = GPOINTER_TO_UINT (g_hash_table_lookup (latest, junction)) - 1;
      g_hash_table_insert (latest, junction, GUINT_TO_POINTER (end + 1));
      onward[end] = NO_END;
      for (guint other = earlier[end], n = 0; other != NO_END && n < 8; other = earlier[other], n++)
        if (onward[other] == NO_END && judge_joint (plan, end, other) > straightest)
          {
            straightest = judge_joint (plan, end, other);
            onward[end] = other;
          }
      if (onward[end] != NO_END)
        onward[onward[end]] = end;
    }
  return onward;
}

/* Naming */

/* That of the settlement when it had this many houses. */
static TsSize
find_size (const Namer *self, guint n_lots)
{
  TsSize size = TS_SIZE_THORP;

  while (size < TS_SIZE_METROPOLIS &&
         ts_plan_count_built (self->plan, ts_size_get_rule (size)->band.max) <= n_lots)
    size++;
  return size;
}

static const char *
choose_list (const Namer *self, guint stretch, guint lot, guint attempt)
{
  static const char *const ways[] = { "highway", "main", "quay", "lane", "alley" };
  TsWay way = get_stretch (self->plan, stretch)->kind;
  TsQuarter quarter = TS_QUARTER_OLD;

  if (lot < ts_plan_count (self->plan, TS_LAYER_LOTS))
    {
      guint block = ts_plan_get (self->plan, TS_LAYER_LOTS, lot)->parent;

      quarter = g_array_index (self->plan->districts, TsDistrict,
                               ts_plan_get (self->plan, TS_LAYER_BLOCKS, block)->parent)
                    .quarter;
    }
  if (attempt >= N_TRIES / 2)
    return "lane";
  return way == TS_WAY_LANE && attempt % 2 == 0 && quarter >= TS_QUARTER_POOR &&
                 quarter <= TS_QUARTER_RICH
             ? ts_quarter_names[quarter]
             : ways[way];
}

static guint
add_street (Namer *self, TsText name)
{
  GArray *streets = self->writer->town->streets;

  TS_APPEND (streets, TsStreet, streets->len + 1, .name = name);
  return streets->len;
}

static TsText
write_name (Namer *self, guint stretch, guint first_lot)
{
  TsSetting setting = { find_size (self, first_lot), .may_repeat = TRUE };
  TsText name = { 0 };
  g_autofree char *numbered = NULL;

  for (guint i = 0; i < N_TRIES; i++)
    if (ts_writer_draw (self->writer, "street", choose_list (self, stretch, first_lot, i), &setting,
                        &name) &&
        !g_hash_table_contains (self->names, name.source))
      {
        g_hash_table_add (self->names, name.source);
        return (TsText){ name.source };
      }
  numbered = g_strdup_printf ("Street %u", self->writer->town->streets->len + 1);
  ts_text_set_source (&name, numbered);
  return (TsText){ name.source };
}

/* Takes the stretch, and those that carry it on either way, for the next street. */
static void
name_street (Namer *self, guint stretch)
{
  const TsPlot *first = get_stretch (self->plan, stretch);
  double left = first->kind < TS_WAY_LANE ? MAX_STREET : MAX_LANE;
  guint id = self->writer->town->streets->len + 1, first_lot = self->first_lots[stretch];
  guint ends[2] = { self->onward[2 * stretch], self->onward[2 * stretch + 1] };

  self->ids[stretch] = id;
  for (guint side = 0, n_stopped = 0; n_stopped < 2 && left > 0; side = !side)
    {
      guint next = ends[side] / 2;
      const TsPlot *more;

      n_stopped = ends[side] == NO_END || self->ids[next] ? n_stopped + 1 : 0;
      if (n_stopped > 0)
        continue;
      more = get_stretch (self->plan, next);
      left -= ts_line_get_length (ts_plan_get_points (self->plan, more), more->n_points);
      self->ids[next] = id;
      first_lot = MIN (first_lot, self->first_lots[next]);
      ends[side] = self->onward[ends[side] ^ 1];
    }
  add_street (self, write_name (self, stretch, first_lot));
}

/* From the edge of the plan to the old town, or to the road that it branches from. */
static void
name_road (Namer *self, const TsRoadOut *road)
{
  const TsNeighbour *nearest = NULL;
  TsText name = { 0 };
  guint id;

  for (TS_EACH (const TsNeighbour, neighbour, self->writer->town->neighbours))
    if (!nearest || ts_bearing_get_gap (neighbour->bearing, road->bearing) <
                        ts_bearing_get_gap (nearest->bearing, road->bearing))
      nearest = neighbour;
  if (!nearest ||
      !ts_writer_draw (self->writer, "street", "out",
                       &(TsSetting){ self->writer->town->size, .neighbour = nearest->id }, &name))
    return;

  id = add_street (self, (TsText){ name.source });
  for (guint i = road->stretch;
       !self->ids[i] && get_stretch (self->plan, i)->kind == TS_WAY_HIGHWAY &&
       MAX (ts_vec_length (get_point (self->plan, 2 * i, 0)),
            ts_vec_length (get_point (self->plan, 2 * i + 1, 0))) > EDGE_OF_OLD_TOWN;
       i = get_stretch (self->plan, i)->street)
    self->ids[i] = id;
}

void
ts_streets_name (TsWriter *writer)
{
  TsSettlement *town = writer->town;
  guint n_stretches = ts_plan_count (town->plan, TS_LAYER_STREETS);
  g_autoptr (GArray) roads = ts_plan_list_roads_out (town->plan);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree guint *onward = join_ends (town->plan);
  g_autofree guint *first_lots = g_new (guint, n_stretches);
  GArray *ids = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), n_stretches);
  Namer self = { writer, town->plan, (guint *) (gpointer) ids->data, onward, first_lots, names };

  for (guint i = 0; i < n_stretches; i++)
    first_lots[i] = ts_plan_count (town->plan, TS_LAYER_LOTS);
  for (guint lot = ts_plan_count (town->plan, TS_LAYER_LOTS); lot-- > 0;)
    first_lots[ts_plan_get (town->plan, TS_LAYER_LOTS, lot)->street] = lot;

  for (TS_EACH (const TsRoadOut, road, roads))
    name_road (&self, road);
  for (guint i = 0; i < n_stretches; i++)
    if (!self.ids[i])
      name_street (&self, i);
  town->street_ids = ids;
}

/* Addresses */

static guint
get_plot_street (const TsSettlement *town, TsLayer layer, guint number)
{
  return town->street_ids && number >= 1 && number <= ts_plan_count (town->plan, layer)
             ? g_array_index (town->street_ids, guint,
                              ts_plan_get (town->plan, layer, number - 1)->street)
             : 0;
}

guint
ts_settlement_get_lot_street (const TsSettlement *self, guint lot)
{
  return get_plot_street (self, TS_LAYER_LOTS, lot);
}

guint
ts_place_get_street (const TsPlace *self, const TsSettlement *town)
{
  return self->block ? get_plot_street (town, TS_LAYER_BLOCKS, self->block)
                     : get_plot_street (town, TS_LAYER_LOTS, self->lot);
}

char *
ts_settlement_dup_address (const TsSettlement *self, guint lot)
{
  guint street = ts_settlement_get_lot_street (self, lot), number = 0;
  g_autofree char *name = ts_settlement_dup_text (self, TS_PART_STREET_NAME, street);

  for (guint other = 1; street && other <= lot; other++)
    number += ts_settlement_get_lot_street (self, other) == street;
  return street && *name ? g_strdup_printf ("%u %s", number, name) : g_strdup ("");
}

char *
ts_place_dup_address (const TsPlace *self, const TsSettlement *town)
{
  return self->lot
             ? ts_settlement_dup_address (town, self->lot)
             : ts_settlement_dup_text (town, TS_PART_STREET_NAME, ts_place_get_street (self, town));
}
