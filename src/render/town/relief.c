/* The shape of the ground: contours with hachures down the steep slopes, and shade. The light comes
 * from the top left. */
#include "render/town/brush.h"

/* In units of the view. */
#define CONTOUR_CELL 7
#define SHADE_CELL 10

/* Heights on a lattice that panning does not move. */
typedef struct
{
  TsVec corner;
  double cell;
  int columns, rows;
  double *heights;
} Survey;

static Survey
survey_view (const TsBrush *self, double pixels)
{
  double cell = pixels * self->pixel;
  Survey survey = { { (floor (self->box.min.x / cell) - 2) * cell,
                      (floor (self->box.min.y / cell) - 2) * cell },
                    cell,
                    (int) ((self->box.max.x - self->box.min.x) / cell) + 6,
                    (int) ((self->box.max.y - self->box.min.y) / cell) + 6 };

  survey.heights = g_new (double, (gsize) survey.columns *survey.rows);
  for (int row = 0; row < survey.rows; row++)
    for (int column = 0; column < survey.columns; column++)
      survey.heights[row * survey.columns + column] = ts_hills_get_height (
          self->map->plan->hills, ts_vec_step (survey.corner, (TsVec){ column, row }, cell));
  return survey;
}

/* Uphill, in the cell whose top left this is. */
static TsVec
get_slope (const Survey *self, int column, int row)
{
  const double *top = self->heights + row * self->columns + column, *bottom = top + self->columns;

  return (TsVec){ (top[1] - top[0] + bottom[1] - bottom[0]) / (2 * self->cell),
                  (bottom[0] - top[0] + bottom[1] - top[1]) / (2 * self->cell) };
}

static void
trace_level (const TsBrush *self, const Survey *survey, int column, int row, const double *heights,
             double level)
{
  static const TsVec corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };
  TsVec origin = ts_vec_step (survey->corner, (TsVec){ column, row }, survey->cell);
  TsVec slope = get_slope (survey, column, row), ends[4];
  double steepness = ts_vec_length (slope);
  guint n = 0;

  for (guint i = 0, j = 3; i < 4; j = i++)
    if ((heights[i] > level) != (heights[j] > level))
      ends[n++] = ts_vec_step (
          origin,
          ts_vec_mix (corners[i], corners[j], (level - heights[i]) / (heights[j] - heights[i])),
          survey->cell);
  for (guint i = 0; i + 1 < n; i += 2)
    ts_brush_trace_points (self, ends + i, 2, FALSE);

  if (n == 2 && steepness > 0.09 && ts_vec_distance (ends[0], ends[1]) > survey->cell * 0.6)
    {
      TsVec middle = ts_vec_mix (ends[0], ends[1], 0.5);

      ts_brush_trace_points (
          self,
          (TsVec[]){ middle, ts_vec_step (middle, slope, -MIN (26, 5 / steepness) * self->pixel) },
          2, FALSE);
    }
}

/* In metres of height: close enough to show a thorp's hillside, and to keep a city's apart. */
static double
choose_interval (const TsBrush *self)
{
  return CLAMP (exp2 (round (log2 (4.5 * self->pixel))), 1, 16);
}

void
ts_brush_draw_contours (const TsBrush *self)
{
  double interval = choose_interval (self);
  Survey survey;

  if (self->map->plan->hills->len == 0)
    return;

  survey = survey_view (self, CONTOUR_CELL);
  for (int row = 0; row + 1 < survey.rows; row++)
    {
      for (int column = 0; column + 1 < survey.columns; column++)
        {
          const double *top = survey.heights + row * survey.columns + column;
          const double heights[] = { top[0], top[1], top[survey.columns + 1], top[survey.columns] };
          double low = MIN (MIN (heights[0], heights[1]), MIN (heights[2], heights[3]));
          double high = MAX (MAX (heights[0], heights[1]), MAX (heights[2], heights[3]));

          /* Halfway between the round heights, so that no line wanders over the plain. */
          for (int i = (int) ceil (low / interval - 0.5), n = 0;
               (i + 0.5) * interval < high && n < 4; i++, n++)
            trace_level (self, &survey, column, row, heights, (i + 0.5) * interval);
        }
      ts_brush_stroke (self, ts_rgb_mix (self->palette->furrow, self->palette->paper, 0.22), 0,
                       0.6);
    }
  g_free (survey.heights);
}

/* Premultiplied. */
static guint32
get_shade (const TsTownPalette *palette, TsVec slope)
{
  double light = tanh (3.6 * (slope.x + slope.y)) - 0.9 * MIN (ts_vec_length (slope), 0.3);
  gboolean is_dark = palette->ink > palette->paper;
  double alpha = light > 0 ? light * (is_dark ? 0.14 : 0.36)
                           : MIN (-light, 1) * (!palette->ink ? 0.16
                                                : is_dark     ? 0.45
                                                              : 0.25);

  return (guint32) ceil (alpha * 255) << 24 |
         ts_rgb_mix (0, light > 0 ? 0xfffcf0 : palette->shadow, alpha);
}

static cairo_surface_t *
make_shade (const TsBrush *self, const Survey *survey)
{
  cairo_surface_t *shade =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, survey->columns - 1, survey->rows - 1);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (shade);
  int stride = cairo_image_surface_get_stride (shade) / 4;

  for (int row = 0; pixels && row + 1 < survey->rows; row++)
    for (int column = 0; column + 1 < survey->columns; column++)
      pixels[row * stride + column] = get_shade (self->palette, get_slope (survey, column, row));
  cairo_surface_mark_dirty (shade);
  return shade;
}

/* Over all that lies on the ground, but for the water, which is level. */
void
ts_brush_draw_shading (const TsBrush *self)
{
  cairo_surface_t *shade;
  Survey survey;

  if (self->map->plan->hills->len == 0)
    return;

  survey = survey_view (self, SHADE_CELL);
  shade = make_shade (self, &survey);
  cairo_save (self->cr);
  cairo_rectangle (self->cr, survey.corner.x, survey.corner.y, survey.columns * survey.cell,
                   survey.rows * survey.cell);
  ts_brush_trace_all (self, TS_FEATURE_WATER);
  cairo_set_fill_rule (self->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_translate (self->cr, survey.corner.x, survey.corner.y);
  cairo_scale (self->cr, survey.cell, survey.cell);
  cairo_set_source_surface (self->cr, shade, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (self->cr), CAIRO_FILTER_BILINEAR);
  cairo_fill (self->cr);
  cairo_restore (self->cr);
  cairo_surface_destroy (shade);
  g_free (survey.heights);
}
