#include "render/relations-layout.h"

#include "base/random.h"

/* The share of the cells that may be filled, which leaves the lines a way between them. */
#define FULLEST 0.62
#define MAX_NODES 32
#define MAX_AROUND 16
#define TRIES_FOR_EACH 350

/* What is ugly, against a line's length in cells. */
#define CROSSING_COST 2.0
#define HIDING_COST 9.0
#define CROWDING_COST 1.2

/* A line that passes this near a cell's middle goes under its name. */
#define CLEARANCE 0.46

int
ts_relations_layout_find (const TsRelationsLayout *self, guint person)
{
  for (guint i = 0; i < self->nodes->len; i++)
    if (g_array_index (self->nodes, TsRelationsNode, i).person == person)
      return (int) i;
  return -1;
}

/* Choosing */

static void
add_tied (TsRelationsLayout *self, const TsSettlement *town, guint person, gboolean takes_absent,
          guint max)
{
  for (TS_EACH (const TsTie, tie, town->ties))
    {
      const TsPerson *other = ts_settlement_find_person (town, ts_tie_get_other (tie, person));

      if (other && self->nodes->len < max && (takes_absent || ts_person_is_here (other)) &&
          ts_relations_layout_find (self, other->id) < 0)
        TS_APPEND (self->nodes, TsRelationsNode, other->id);
    }
}

static void
choose_people (TsRelationsLayout *self, const TsSettlement *town, const TsPerson *focus,
               guint n_cells)
{
  guint room = MIN ((guint) (n_cells * FULLEST), MAX_NODES), n_near;

  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_person_is_here (person) || person == focus)
      TS_APPEND (self->nodes, TsRelationsNode, person->id);
  if (self->nodes->len > room)
    {
      g_array_set_size (self->nodes, 1);
      self->centre = g_array_index (self->nodes, TsRelationsNode, 0).person = focus->id;
    }

  add_tied (self, town, focus->id, TRUE, MIN (n_cells, MAX_NODES));
  n_near = self->nodes->len;
  for (guint i = 1; self->centre && i < n_near; i++)
    add_tied (self, town, g_array_index (self->nodes, TsRelationsNode, i).person, FALSE,
              MIN (room, MAX_AROUND));
}

static void
choose_ties (TsRelationsLayout *self, const TsSettlement *town)
{
  for (TS_EACH (const TsTie, tie, town->ties))
    {
      int from = ts_relations_layout_find (self, tie->from),
          to = ts_relations_layout_find (self, tie->to);

      if (from >= 0 && to >= 0)
        TS_APPEND (self->edges, TsRelationsEdge, tie->id, (guint) from, (guint) to);
    }
}

/* Placing. The first spots are the nodes', and the rest are empty. */

static double
weigh_hiding (const TsVec *spots, const TsRelationsEdge *edge, guint node)
{
  TsVec a = spots[edge->from], b = spots[edge->to], at = spots[node];

  return node != edge->from && node != edge->to &&
                 fabs (ts_vec_cross (ts_vec_sub (b, a), ts_vec_sub (at, a))) <
                     CLEARANCE * ts_vec_distance (a, b) &&
                 ts_vec_dot (ts_vec_sub (a, at), ts_vec_sub (b, at)) < 0
             ? HIDING_COST
             : 0;
}

static gboolean
are_apart (TsVec a, TsVec b, TsVec one, TsVec other)
{
  TsVec line = ts_vec_sub (b, a);

  return ts_vec_cross (line, ts_vec_sub (one, a)) * ts_vec_cross (line, ts_vec_sub (other, a)) < 0;
}

/* Names side by side leave their line no room for its sign. */
static double
weigh_edge (const TsRelationsLayout *self, const TsVec *spots, const TsRelationsEdge *edge)
{
  TsVec a = spots[edge->from], b = spots[edge->to];
  double length = ts_vec_distance (a, b);
  double cost = length + (length < 1.05 ? 2.5 : length < 1.2 ? 0.9 : 0) * CROWDING_COST;

  for (guint node = 0; node < self->nodes->len; node++)
    cost += weigh_hiding (spots, edge, node);
  for (TS_EACH (const TsRelationsEdge, other, self->edges))
    if (are_apart (a, b, spots[other->from], spots[other->to]) &&
        are_apart (spots[other->from], spots[other->to], a, b))
      cost += CROSSING_COST;
  return cost;
}

static double
weigh_spot (const TsRelationsLayout *self, const TsVec *spots, guint spot)
{
  double cost = 0;

  if (spot >= self->nodes->len)
    return 0;

  for (TS_EACH (const TsRelationsEdge, edge, self->edges))
    cost += edge->from == spot || edge->to == spot ? weigh_edge (self, spots, edge)
                                                   : weigh_hiding (spots, edge, spot);
  return cost + ts_vec_length (spots[spot]) * (self->centre && spot == 0 ? 20 : 0.05);
}

static void
swap (TsVec *spots, guint a, guint b)
{
  TsVec spot = spots[a];

  spots[a] = spots[b];
  spots[b] = spot;
}

/* Swaps cells at random, and keeps a swap unless it is worse by more than a margin that shrinks. */
static void
place (TsRelationsLayout *self, GArray *cells)
{
  TsRandom random = ts_random_stream (0, "relations");
  TsVec *spots = (TsVec *) cells->data;
  guint n_tries = self->nodes->len * TRIES_FOR_EACH / (1 + self->edges->len / 60);

  for (guint i = 0; i < n_tries; i++)
    {
      guint a = ts_random_below (&random, self->nodes->len),
            b = ts_random_below (&random, cells->len);
      double before = weigh_spot (self, spots, a) + weigh_spot (self, spots, b);
      double margin = MAX (0, 5 - 6.0 * i / n_tries);

      swap (spots, a, b);
      if (weigh_spot (self, spots, a) + weigh_spot (self, spots, b) > before + margin)
        swap (spots, a, b);
    }
  for (guint i = 0; i < self->nodes->len; i++)
    g_array_index (self->nodes, TsRelationsNode, i).at = spots[i];
}

/* Laid like bricks, so that fewer stand in line. */
static GArray *
list_cells (guint n_columns, guint n_rows)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (TsVec));

  for (guint row = 0; row < n_rows; row++)
    {
      guint n = n_columns - (row % 2 && n_columns > 1);

      for (guint column = 0; column < n; column++)
        TS_APPEND (cells, TsVec, column - (n - 1) / 2.0, row - (n_rows - 1) / 2.0);
    }
  return cells;
}

static gboolean
is_like (const TsRelationsLayout *self, const TsRelationsLayout *other)
{
  if (!other || self->n_columns != other->n_columns || self->n_rows != other->n_rows ||
      self->centre != other->centre || self->nodes->len != other->nodes->len ||
      self->edges->len != other->edges->len)
    return FALSE;

  for (guint i = 0; i < self->nodes->len; i++)
    if (g_array_index (self->nodes, TsRelationsNode, i).person !=
        g_array_index (other->nodes, TsRelationsNode, i).person)
      return FALSE;
  return self->edges->len == 0 || memcmp (self->edges->data, other->edges->data,
                                          self->edges->len * sizeof (TsRelationsEdge)) == 0;
}

TsRelationsLayout *
ts_relations_layout_new (const TsSettlement *town, guint focus, guint n_columns, guint n_rows,
                         const TsRelationsLayout *last)
{
  TsRelationsLayout *self =
      TS_NEW (TsRelationsLayout, TS_ARRAY_NEW (TsRelationsNode, NULL),
              TS_ARRAY_NEW (TsRelationsEdge, NULL), 0, MAX (n_columns, 1), MAX (n_rows, 1));
  g_autoptr (GArray) cells = list_cells (self->n_columns, self->n_rows);
  const TsPerson *person = ts_settlement_find_person (town, focus);

  if (town->people->len == 0)
    return self;

  choose_people (self, town, person ? person : ts_settlement_get_person (town, 0), cells->len);
  choose_ties (self, town);
  if (is_like (self, last))
    g_array_append_vals (g_array_set_size (self->nodes, 0), last->nodes->data, last->nodes->len);
  else
    place (self, cells);
  return self;
}

void
ts_relations_layout_free (TsRelationsLayout *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->edges);
  g_free (self);
}
