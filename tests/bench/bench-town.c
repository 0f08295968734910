/* Prints, for each number of lots given: the buildings drawn, and the milliseconds that it takes to
 * plan them, to map and draw them, and for cairo to fill and stroke as many plain quadrilaterals.
 */
#include <stdio.h>

#include "render/town/town-picture.h"
#include "settlement/editing.h"
#include "settlement/map/chance.h"
#include "settlement/map/siting.h"
#include "support/towns.h"

#define SIDE 1000
#define N_SEEDS 8

static double
lap (gint64 *start)
{
  gint64 began = *start;

  *start = g_get_monotonic_time ();
  return (double) (*start - began) / 1000;
}

/* Each the size of a house in that view. */
static void
draw_plain (cairo_t *cr, guint count, double side)
{
  cairo_set_line_width (cr, 0.6);
  for (guint i = 0; i < count; i++)
    {
      TsVec centre = { SIDE * ts_scatter (i, 0), SIDE * ts_scatter (i, 1) };

      for (guint j = 0; j < 4; j++)
        {
          TsVec corner = ts_vec_step (centre, ts_vec_polar (i + j * G_PI / 2, 1), side * 0.7);

          cairo_line_to (cr, corner.x, corner.y);
        }
      cairo_close_path (cr);
      cairo_set_source_rgb (cr, 0.8, 0.6, 0.4);
      cairo_fill_preserve (cr);
      cairo_set_source_rgb (cr, 0, 0, 0);
      cairo_stroke (cr);
    }
}

static void
measure (cairo_t *cr, guint n_lots, guint population)
{
  double planning = 0, drawing = 0, plain = 0, n_buildings = 0;

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (TsSettlement) town = ts_test_town (TS_SIZE_METROPOLIS, TS_SIZE_METROPOLIS, seed);
      g_autoptr (TsPlan) plan = NULL;
      g_autoptr (TsEraMap) map = NULL;
      gint64 start;
      TsView view;

      ts_test_step (&town, ts_settlement_set_population (town, population, NULL));
      start = g_get_monotonic_time ();
      plan = ts_plan_make (&(TsPlanRequest){ seed, 0, town->terrain, n_lots });
      ts_test_step (&town, ts_settlement_set_plan (town, plan));
      planning += lap (&start);
      map = ts_era_map_new (town, town->size);
      view = ts_view_fit (map, SIDE, SIDE);
      ts_town_draw (cr, map, &view, ts_town_palette_get (TS_PALETTE_PARCHMENT));
      drawing += lap (&start);
      draw_plain (cr, map->features[TS_FEATURE_BUILDING]->len, 9 * view.scale);
      plain += lap (&start);
      n_buildings += map->features[TS_FEATURE_BUILDING]->len;
    }
  printf ("%f %f %f %f\n", n_buildings / N_SEEDS, planning / N_SEEDS, drawing / N_SEEDS,
          plain / N_SEEDS);
}

/* The arguments are pairs: the lots planned, and the population. */
int
main (int argc, char **argv)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);

  for (int i = 1; i + 1 < argc; i += 2)
    measure (cr, g_ascii_strtoull (argv[i], NULL, 10), g_ascii_strtoull (argv[i + 1], NULL, 10));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return 0;
}
