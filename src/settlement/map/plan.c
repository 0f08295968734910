#include "settlement/map/plan.h"

const char *const ts_quarter_names[] = { "old", "poor", "trade", "rich", "water", "suburb", NULL };

static void
district_clear (TsDistrict *district)
{
  g_free (district->name);
}

static void
plan_clear (TsPlan *self)
{
  g_array_unref (self->points);
  g_array_unref (self->districts);
  g_array_unref (self->hills);
  for (guint i = 0; i < TS_N_LAYERS; i++)
    g_array_unref (self->layers[i]);
}

TsPlan *
ts_plan_new (void)
{
  TsPlan *self = g_atomic_rc_box_new0 (TsPlan);

  self->points = g_array_new (FALSE, FALSE, sizeof (TsVec));
  self->hills = g_array_new (FALSE, FALSE, sizeof (TsHill));
  self->districts = TS_ARRAY_NEW (TsDistrict, district_clear);
  for (guint i = 0; i < TS_N_LAYERS; i++)
    self->layers[i] = g_array_new (FALSE, FALSE, sizeof (TsPlot));
  return self;
}

TS_DEFINE_REF_FUNCS (TsPlan, ts_plan, plan_clear)

void
ts_plan_add (TsPlan *self, TsLayer layer, TsPlot plot, const TsVec *points, guint n_points)
{
  plot.first = self->points->len;
  plot.n_points = n_points;
  g_array_append_val (self->layers[layer], plot);
  g_array_set_size (self->points, plot.first + n_points);

  /* As a file holds them, so that a town is the same before and after it is saved. */
  for (guint i = 0; i < n_points; i++)
    g_array_index (self->points, TsVec, plot.first + i) =
        (TsVec){ (double) lround (points[i].x * 10) / 10, (double) lround (points[i].y * 10) / 10 };
}

TsVec
ts_plan_get_centre (const TsPlan *self, const TsPlot *plot)
{
  return ts_outline_get_centre (ts_plan_get_points (self, plot), plot->n_points);
}

TsConvex
ts_plan_get_convex (const TsPlan *self, const TsPlot *plot)
{
  return ts_convex_from_points (ts_plan_get_points (self, plot), plot->n_points);
}

/* Five people to a house in a village, nine in a city of 25,000, and so on up. */
guint
ts_plan_count_built (const TsPlan *self, guint population)
{
  guint wanted = (guint) ceil (population / 5.0 / pow (1 + population / 20000.0, 0.75));

  return MIN (MAX (wanted, 6), ts_plan_count (self, TS_LAYER_LOTS));
}

double
ts_way_get_width (TsWay way)
{
  static const double widths[] = { 7.5, 6, 5, 3.8, 2.6, 0 };

  return widths[way];
}

double
ts_hills_get_height (const GArray *hills, TsVec point)
{
  double height = 0;

  for (TS_EACH (const TsHill, hill, hills))
    {
      TsVec away = ts_vec_sub (point, hill->centre);
      double rest = 1 - ts_vec_dot (away, away) / (hill->radius * hill->radius);

      height += rest > 0 ? hill->height * rest * rest : 0;
    }
  return height;
}

gboolean
ts_plan_request_equal (const TsPlanRequest *a, const TsPlanRequest *b)
{
  return a->seed == b->seed && a->layout == b->layout && a->terrain == b->terrain &&
         a->n_lots == b->n_lots && a->has_heading == b->has_heading && a->heading == b->heading &&
         a->land == b->land && a->n_roads == b->n_roads && a->has_defences == b->has_defences &&
         a->citadel_era == b->citadel_era &&
         !memcmp (a->wall_eras, b->wall_eras, sizeof a->wall_eras);
}
