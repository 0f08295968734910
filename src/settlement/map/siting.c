#include "settlement/map/siting.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "settlement/map/chance.h"
#include "settlement/map/map-names.h"
#include "settlement/map/streets.h"
#include "settlement/mentions.h"
#include "settlement/neighbours.h"
#include "settlement/people/folk.h"
#include "settlement/people/homes.h"
#include "settlement/timeline.h"

/* A fault that outweighs any taste. */
#define WRONG 1000.0

/* In metres: from a square to the wall of what faces it, and to its middle. */
#define FACING 14
#define NEAR_SQUARE 40

typedef struct
{
  TsSettlement *town;
  const TsPlan *plan;
  const TsPlace *place;
  guint8 *lots;    /* whether a place has it */
  guint8 *blocks;  /* HOLDS or IS */
  GArray *spots;   /* TsVec: where the other places are */
  guint n_built;   /* when the place was founded */
  guint n_settled; /* before the growth that brought it: these may not be pulled down */
  double radius;   /* of the town at the time */
  guint n_walls;
  guint32 salt;
} Search;

enum
{
  HOLDS = 1, /* a place in one of its lots */
  IS = 2,
};

static gboolean
wants_block (const TsPlace *place)
{
  return place->site == TS_SITE_BLOCK ||
         (place->look >= TS_LOOK_PALACE && place->look <= TS_LOOK_MONUMENT) ||
         place->look == TS_LOOK_TEMPLE ||
         (place->look == TS_LOOK_COURT && place->founded >= TS_SIZE_LARGE_TOWN);
}

static const TsPlot *
get_block (const TsPlace *place, const TsPlan *plan)
{
  return ts_plan_get (plan, TS_LAYER_BLOCKS,
                      place->block ? place->block - 1
                                   : ts_plan_get (plan, TS_LAYER_LOTS, place->lot - 1)->parent);
}

guint
ts_place_get_district (const TsPlace *self, const TsPlan *plan)
{
  return get_block (self, plan)->parent;
}

TsVec
ts_place_get_position (const TsPlace *self, const TsPlan *plan)
{
  return ts_plan_get_centre (plan, self->block ? get_block (self, plan)
                                               : ts_plan_get (plan, TS_LAYER_LOTS, self->lot - 1));
}

static void
note_place (Search *self, const TsPlace *place)
{
  TsVec spot = ts_place_get_position (place, self->plan);

  if (place->block)
    self->blocks[place->block - 1] |= IS;
  else
    {
      self->lots[place->lot - 1] = TRUE;
      self->blocks[ts_plan_get (self->plan, TS_LAYER_LOTS, place->lot - 1)->parent] |= HOLDS;
    }
  g_array_append_val (self->spots, spot);
}

static void
search_init (Search *self, TsSettlement *town)
{
  *self = (Search){ town, town->plan };
  self->lots = g_malloc0 (ts_plan_count (self->plan, TS_LAYER_LOTS));
  self->blocks = g_malloc0 (ts_plan_count (self->plan, TS_LAYER_BLOCKS));
  self->spots = g_array_new (FALSE, FALSE, sizeof (TsVec));
  for (TS_EACH (const TsPlace, place, town->places))
    if (place->lot || place->block)
      note_place (self, place);
}

static void
search_clear (Search *self)
{
  g_free (self->lots);
  g_free (self->blocks);
  g_clear_pointer (&self->spots, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static void
aim (Search *self, const TsPlace *place)
{
  self->place = place;
  self->n_built = ts_plan_count_built (self->plan, self->town->eras[place->founded].population);
  self->n_settled =
      place->era > self->town->first_size
          ? ts_plan_count_built (self->plan, self->town->eras[place->era - 1].population)
          : 0;
  self->radius = 45 + 9.5 * sqrt (self->n_built);
  self->n_walls = ts_settlement_count_walls (self->town, place->founded);
  self->salt = (guint32) self->town->seed + place->id * 7919 + self->town->layout * 31;
}

/* It stands outside the walls of its day, and inside the one that the history says took it in. */
static gboolean
is_outside (const TsPlace *place, const TsSettlement *town, guint zone)
{
  guint ring = ts_place_find_enclosure (place, town);

  return ring < TS_N_RINGS ? zone == ring
                           : zone >= ts_settlement_count_walls (town, place->founded);
}

/* Whether it is a square on the map of the place's day, or will be once the place has it. */
static gboolean
is_open_square (const Search *self, const TsPlot *block)
{
  return block->kind == TS_USE_SQUARE &&
         (block->zone < self->n_walls || block->rank < self->n_built);
}

static gboolean
faces (const TsPlan *plan, const TsPlot *plot, const TsPlot *square)
{
  const TsVec *outline = ts_plan_get_points (plan, square);
  TsVec centre = ts_plan_get_centre (plan, plot);
  TsVec edge = ts_outline_nearest (outline, square->n_points, centre);

  return ts_vec_distance (edge, centre) < NEAR_SQUARE &&
         ts_vec_distance (
             ts_outline_nearest (ts_plan_get_points (plan, plot), plot->n_points, edge), edge) <
             FACING;
}

/* A market makes a square of any block. */
static gboolean
is_on_square (const Search *self, const TsPlot *lot, const TsPlot *block)
{
  if (!lot && (block->kind == TS_USE_SQUARE || self->place->look == TS_LOOK_MARKET))
    return TRUE;
  if (lot && lot->kind != 1)
    return FALSE;
  for (TS_EACH (const TsPlot, square, self->plan->layers[TS_LAYER_BLOCKS]))
    if (is_open_square (self, square) && faces (self->plan, lot ? lot : block, square))
      return TRUE;
  return FALSE;
}

/* Whether what the prose says of its site would be true here. lot is NULL for a whole block. */
static gboolean
suits (const Search *self, const TsPlot *lot, const TsPlot *block, guint rank, TsVec at)
{
  TsWay way = ts_plan_get (self->plan, TS_LAYER_STREETS, (lot ? lot : block)->street)->kind;
  gboolean is_wet = self->town->terrain != TS_TERRAIN_DRY;
  gboolean is_river = self->town->terrain == TS_TERRAIN_RIVER;
  double along = ts_vec_dot (at, ts_vec_polar (self->plan->flow * G_PI / 180, 1));

  /* A lake's shore curls away, so there the ends of town are simply far from its middle. */
  double downstream =
      self->town->terrain == TS_TERRAIN_LAKE ? copysign (ts_vec_length (at), along) : along;

  switch (self->place->site)
    {
    case TS_SITE_WATER:
      return way == (is_wet ? TS_WAY_QUAY : TS_WAY_HIGHWAY);
    case TS_SITE_UPSTREAM:
      return downstream < (is_river ? -0.4 : -0.7) * self->radius &&
             (!is_wet || way == TS_WAY_QUAY);
    case TS_SITE_DOWNSTREAM:
      return downstream > 0.5 * self->radius && (!is_wet || way == TS_WAY_QUAY);
    case TS_SITE_OUTSIDE:
      return rank >= self->n_built && is_outside (self->place, self->town, block->zone);
    case TS_SITE_ROAD:
      return way == TS_WAY_HIGHWAY;
    case TS_SITE_SQUARE:
      return is_on_square (self, lot, block);
    case TS_SITE_ALLEY:
      return lot && lot->kind == 0 && way >= TS_WAY_LANE;
    case TS_SITE_BLOCK:
      return !lot;
    default:
      return TRUE;
    }
}

/* When tight walls have no front left on a square, a house just off the first is the next best. */
static double
judge_misfit (const Search *self, const TsPlot *lot)
{
  const TsPlot *square = ts_plan_get (self->plan, TS_LAYER_BLOCKS, 0);
  TsVec at;

  if (self->place->site != TS_SITE_SQUARE || !lot || !is_open_square (self, square))
    return WRONG;
  at = ts_plan_get_centre (self->plan, lot);
  return ts_vec_distance (at, ts_outline_nearest (ts_plan_get_points (self->plan, square),
                                                  square->n_points, at)) < NEAR_SQUARE
             ? WRONG / 4
             : WRONG;
}

/* How far from the ideal a spot is, before its neighbours are counted. */
static double
judge (const Search *self, const TsPlot *lot, const TsPlot *block, guint rank, TsVec at)
{
  TsSite site = self->place->site;
  double reach = sqrt ((rank + 1.0) / (self->n_built + 4));
  double fault = suits (self, lot, block, rank, at) ? 0 : judge_misfit (self, lot);
  TsWay way = ts_plan_get (self->plan, TS_LAYER_STREETS, (lot ? lot : block)->street)->kind;

  if (site == TS_SITE_OUTSIDE)
    fault += 3 * fabs (ts_vec_length (at) / (self->radius + 25) - 1) + (reach < 1.25);
  else
    fault +=
        6 * MAX (reach - 1, 0) +
        (site == TS_SITE_DOWNSTREAM || site == TS_SITE_UPSTREAM ? 0 : 0.5 * MAX (0.6 - reach, 0));
  if (site != TS_SITE_OUTSIDE && site != TS_SITE_DOWNSTREAM && block->zone > 0 &&
      block->zone >= self->n_walls)
    fault += site == TS_SITE_SQUARE ? WRONG / 2 : lot ? 0.4 : 2;

  /* There are few fronts on a square, and some places must have one. */
  if (site != TS_SITE_SQUARE && lot && lot->kind == 1)
    fault += 5;
  if (site == TS_SITE_ALLEY)
    fault += way == TS_WAY_ALLEY ? 0 : 1;
  if (site == TS_SITE_WATER)
    fault += self->town->terrain == TS_TERRAIN_DRY ? fabs (reach - 0.9) * 2 : reach;
  if (lot && site == TS_SITE_STREET && way == TS_WAY_QUAY)
    fault += 0.5;
  return fault + ts_scatter (self->salt, rank + (lot ? 0 : TS_MAX_LOTS));
}

static double
judge_crowding (const Search *self, TsVec at)
{
  double room = self->radius * (self->place->site == TS_SITE_OUTSIDE ? 0.6 : 0.25), fault = 0;

  for (guint i = 0; i < self->spots->len; i++)
    fault += 1.5 * MAX (1 - ts_vec_distance (at, g_array_index (self->spots, TsVec, i)) / room, 0);
  return fault;
}

/* A hall wants a large house, and a great one that got no block the largest that is left. */
static double
judge_floor (const TsPlace *place, double area)
{
  if (place->look == TS_LOOK_COURT)
    return 6 * MAX (1 - area / 240, 0);
  return 1.5 * MAX (1 - area / (place->look == TS_LOOK_HOUSE ? 70 : 140), 0);
}

static guint
find_lot (const Search *self)
{
  double least = G_MAXFLOAT;
  guint found = 0;

  for (guint i = 0; i < ts_plan_count (self->plan, TS_LAYER_LOTS) &&
                    (i < 4 * self->n_built + 400 || least >= WRONG / 4);
       i++)
    {
      const TsPlot *lot = ts_plan_get (self->plan, TS_LAYER_LOTS, i);
      const TsVec *points = ts_plan_get_points (self->plan, lot);
      double fault;

      if (self->lots[i] || self->blocks[lot->parent] & IS)
        continue;
      fault =
          judge (self, lot, ts_plan_get (self->plan, TS_LAYER_BLOCKS, lot->parent), i, points[0]);
      if (fault >= least)
        continue;

      fault += judge_floor (self->place, ts_outline_get_area (points, lot->n_points));
      fault += judge_crowding (self, points[0]);
      if (fault < least)
        {
          least = fault;
          found = i + 1;
        }
    }
  return found;
}

/* A block that is set aside costs no houses, if the place is of its kind. */
static double
judge_use (const Search *self, const TsPlot *block)
{
  TsBuildingLook look = self->place->look;

  if (block->kind == TS_USE_HOUSES)
    return block->rank < self->n_settled ? WRONG * 3 : 1;
  if (block->kind == TS_USE_SQUARE)
    return look == TS_LOOK_MARKET || look == TS_LOOK_MONUMENT ? 0 : G_MAXFLOAT;
  if (block->kind == TS_USE_PARK)
    return look == TS_LOOK_GARDEN || look == TS_LOOK_PALACE ? -1 : G_MAXFLOAT;
  return block->kind == TS_USE_CLOSE && look == TS_LOOK_TEMPLE && block->rank >= self->n_settled
             ? -1
             : G_MAXFLOAT;
}

static guint
find_block (const Search *self)
{
  double grown = MAX ((int) self->place->founded - TS_SIZE_SMALL_TOWN, 0);
  double wanted = self->place->look == TS_LOOK_COURT ? 32 + 4 * grown : 24 + 8 * grown;
  /* Better a house on the square than a block that is off it, or outside the wall. */
  double least = self->place->site == TS_SITE_SQUARE ? WRONG / 4 : WRONG * 2;
  guint found = 0;

  for (guint i = 0; i < ts_plan_count (self->plan, TS_LAYER_BLOCKS); i++)
    {
      const TsPlot *block = ts_plan_get (self->plan, TS_LAYER_BLOCKS, i);
      TsVec at = ts_plan_get_centre (self->plan, block);
      double fault = judge_use (self, block) + judge (self, NULL, block, block->rank, at);
      TsConvex ground;
      double girth;

      if (self->blocks[i] || fault >= least)
        continue;
      ground = ts_plan_get_convex (self->plan, block);

      /* A hall is square and stands in the middle, so a wedge is of little use to it. */
      girth = self->place->look == TS_LOOK_COURT ? ts_convex_get_room (&ground)
                                                 : ts_convex_get_girth (&ground);

      /* The first houses are the heart of the town, and stay. */
      fault += (girth < 16 ? WRONG * 3 : 0) +
               (girth < wanted                       ? 6
                : self->place->look == TS_LOOK_COURT ? 3
                                                     : 0.7) *
                   fabs (1 - girth / wanted) +
               judge_crowding (self, at);
      fault += block->kind == TS_USE_HOUSES && block->rank < 12 ? 8 : 0;
      if (fault < least && self->place->site != TS_SITE_SQUARE && block->kind == TS_USE_HOUSES &&
          is_on_square (self, NULL, block))
        fault += 4;
      if (fault < least)
        {
          least = fault;
          found = i + 1;
        }
    }
  return found;
}

static void
drop_untruths (Search *self, TsPlace *place)
{
  const TsPlot *block = get_block (place, self->plan);
  const TsPlot *lot = place->lot ? ts_plan_get (self->plan, TS_LAYER_LOTS, place->lot - 1) : NULL;

  if (suits (self, lot, block, lot ? place->lot - 1 : block->rank,
             lot ? *ts_plan_get_points (self->plan, lot) : ts_plan_get_centre (self->plan, block)))
    return;

  ts_text_drop_site (&place->why);
  for (guint i = self->town->history->len; i-- > 0;)
    {
      const TsEvent *event = ts_settlement_get_event (self->town, i);

      if (event->kind == TS_EVENT_ENCLOSURE && event->place == place->id &&
          !event->text.is_edited && !is_outside (place, self->town, block->zone))
        g_array_remove_index (self->town->history, i);
    }
}

static void
site (Search *self, TsPlace *place)
{
  place->block = wants_block (place) ? find_block (self) : 0;
  place->lot = place->block ? 0 : find_lot (self);
  if (place->block || place->lot)
    {
      note_place (self, place);
      drop_untruths (self, place);
    }
}

void
ts_settlement_check_sites (TsSettlement *self)
{
  Search search = { self, self->plan };

  for (guint i = 0; i < self->places->len && self->plan; i++)
    {
      TsPlace *place = ts_settlement_get_place (self, i);

      aim (&search, place);
      if (place->lot || place->block)
        drop_untruths (&search, place);
    }
}

/* Era by era, so that a town gets the same spots whether it was mapped before it grew or after; and
 * within one, those that need a whole block before the rest are in their way. */
void
ts_settlement_site_places (TsSettlement *self)
{
  Search search;

  if (!self->plan)
    return;
  ts_settlement_check_sites (self);
  search_init (&search, self);
  for (guint round = 0; round < 2 * TS_N_SIZES * TS_N_SIZES; round++)
    for (TS_EACH (TsPlace, place, self->places))
      if (!place->lot && !place->block &&
          (place->era * 2 + !wants_block (place)) * TS_N_SIZES + place->founded == round)
        {
          aim (&search, place);
          site (&search, place);
        }
  search_clear (&search);
  ts_settlement_inhabit (self);
}

void
ts_settlement_inhabit (TsSettlement *self)
{
  g_auto (TsWriter) writer = { 0 };

  /* Neighbours outlast a plan. With a writer of their own, the same plan gets the same names again.
   */
  if (self->plan && !self->folk)
    {
      g_auto (TsWriter) first = { 0 };

      ts_writer_init (&first, self, NULL, ts_random_stream (self->seed, "neighbours"));
      ts_neighbours_follow_roads (&first);
    }
  if (self->plan && (!self->folk || self->map_names->len == 0))
    ts_writer_init (&writer, self, NULL, ts_random_stream (self->seed, "streets"));
  if (self->plan && !self->folk)
    {
      ts_streets_name (&writer);
      writer.random = ts_random_stream (self->seed, "folk");
      self->folk = ts_folk_draw (&writer);
    }
  if (self->plan && self->map_names->len == 0)
    {
      writer.random = ts_random_stream (self->seed, "map names");
      ts_map_names_add (&writer);
    }
  ts_settlement_house_people (self);
}

static gboolean
is_of_kind (const TsMention *mention, TsThing thing)
{
  return ts_mention_get_thing (mention).kind == thing.kind;
}

void
ts_settlement_drop_plan (TsSettlement *self)
{
  g_clear_pointer (&self->plan, ts_plan_unref);
  for (TS_EACH (TsPlace, place, self->places))
    place->lot = place->block = 0;
  for (TS_EACH (TsPerson, person, self->people))
    person->lot = person->resident = person->is_head = 0;
  for (TsTextIter at = { 0 }; self->streets->len > 0 && ts_settlement_next_text (self, &at);)
    ts_text_spell_out (at.text, self, is_of_kind, (TsThing){ TS_KIND_STREET });
  g_array_set_size (self->streets, 0);
  g_array_set_size (self->ruins, 0);
  g_array_set_size (self->derelict, 0);
  g_array_set_size (self->map_names, 0);
  g_clear_pointer (&self->street_ids, g_array_unref);
  g_clear_pointer (&self->folk, ts_folk_unref);
}

TsPlanRequest
ts_settlement_get_plan_request (const TsSettlement *self)
{
  TsPlanRequest request = { self->seed, self->layout, self->terrain, .land = self->land,
                            .n_roads = self->n_roads };

  request.has_defences = self->citadel_era != TS_USUAL_CITADEL_ERA ||
                         memcmp (self->wall_eras, ts_usual_wall_eras, sizeof self->wall_eras) != 0;
  memcpy (request.wall_eras, self->wall_eras, sizeof request.wall_eras);
  request.citadel_era = self->citadel_era;
  for (TS_EACH (const TsNeighbour, neighbour, self->neighbours))
    if (neighbour->is_origin)
      {
        request.has_heading = TRUE;
        request.heading = neighbour->bearing;
      }
  return request;
}

TsPlan *
ts_settlement_make_plan (const TsSettlement *self)
{
  TsPlanRequest request = ts_settlement_get_plan_request (self);

  return ts_plan_make (&request);
}

TsSettlement *
ts_settlement_set_plan (const TsSettlement *self, TsPlan *plan)
{
  TsSettlement *copy = ts_settlement_copy (self);

  ts_settlement_drop_plan (copy);
  copy->plan = ts_plan_ref (plan);
  ts_settlement_site_places (copy);
  return copy;
}

TsSettlement *
ts_settlement_with_map (const TsSettlement *self)
{
  g_autoptr (TsPlan) plan = self->plan ? NULL : ts_settlement_make_plan (self);

  return plan ? ts_settlement_set_plan (self, plan) : ts_settlement_ref ((TsSettlement *) self);
}

TsSettlement *
ts_settlement_new_layout (const TsSettlement *self)
{
  TsSettlement *copy = ts_settlement_copy (self);

  ts_settlement_drop_plan (copy);
  copy->layout++;
  return copy;
}

TsSettlement *
ts_settlement_move_place (const TsSettlement *self, guint id, guint lot, GError **error)
{
  g_autoptr (TsSettlement) copy = ts_settlement_copy (self);
  TsPlace *place = ts_settlement_find_place (copy, id);
  g_auto (Search) search = { 0 };
  TsConvex ground;
  guint block;

  if (place && self->plan)
    {
      place->lot = place->block = 0;
      search_init (&search, copy);
    }
  if (!search.plan || lot < 1 || lot > ts_plan_count (self->plan, TS_LAYER_LOTS))
    return ts_fail_null (error, TS_ERROR_USAGE, _ ("A place can only be moved to a building."));
  block = ts_plan_get (self->plan, TS_LAYER_LOTS, lot - 1)->parent;
  if (search.lots[lot - 1] || search.blocks[block] & IS)
    return ts_fail_null (error, TS_ERROR_USAGE, _ ("Another place is there. Move that one first."));

  ground = ts_plan_get_convex (self->plan, ts_plan_get (self->plan, TS_LAYER_BLOCKS, block));
  if (wants_block (place) && !search.blocks[block] && ts_convex_get_girth (&ground) >= 16)
    place->block = block + 1;
  else
    place->lot = lot;
  aim (&search, place);
  drop_untruths (&search, place);
  ts_settlement_move_household (copy, place, ts_settlement_find_place (self, id)->lot);
  return g_steal_pointer (&copy);
}

TsSettlement *
ts_settlement_resite_place (const TsSettlement *self, guint id)
{
  TsSettlement *copy = ts_settlement_copy (self);
  TsPlace *place = ts_settlement_find_place (copy, id);
  Search search;

  if (!place || !self->plan)
    return copy;

  /* Its old spot counts as taken, and as a neighbour to keep away from. */
  search_init (&search, copy);
  aim (&search, place);
  search.salt += ++copy->n_changes;
  search.n_settled = 0;
  site (&search, place);
  search_clear (&search);
  ts_settlement_move_household (copy, place, ts_settlement_find_place (self, id)->lot);
  return copy;
}
