#include "render/town/captions.h"

#include "render/town/compass-and-scale.h"
#include "render/town/lettering.h"

/* In units of the view: between two tries along a line, and between two copies of a name. */
#define STEP 9
#define REPEAT 460

#define GOLDEN_ANGLE 2.39996

/* How far a name may curve: in radians from end to end, and as a radius in heights of a line. */
#define MOST_TURN 1.3
#define LEAST_RADIUS 4
#define N_SAMPLES 8

/* Units to the metre. Smaller than this, a name would hide the houses beside what it names. */
static const double least_scales[] = { 0, 0.3, 0.75, 0 };
static const double least_street_scales[] = { 0.85, 1.05, 1.2, 1.7, 2.4, 2.4 };

typedef struct
{
  const TsTownMarks *marks;
  GArray *placed;
  GArray *obstacles; /* TsBox */
  TsBox bounds;

  /* The one in hand. */
  const TsMapCaption *caption;
  const TsVec *points;
  double width, height;
} Placing;

static PangoLayout *
letter (const TsMapCaption *caption, double size)
{
  static const char *const fonts[] = { "Serif Italic", "Serif Bold", "Serif Bold", "Serif" };
  static const double sizes[] = { 1.55, 1.25, 1.1, 1.12 };

  size = CLAMP (size, 9, 10);
  return ts_lettering_new (caption->name, fonts[caption->kind], size * sizes[caption->kind],
                           size * 26);
}

static gboolean
is_free (const Placing *self, const TsPlacedCaption *wish)
{
  if (wish->box.min.x < self->bounds.min.x || wish->box.min.y < self->bounds.min.y ||
      wish->box.max.x > self->bounds.max.x || wish->box.max.y > self->bounds.max.y)
    return FALSE;
  for (TS_EACH (const TsBox, box, self->obstacles))
    if (ts_box_meets (*box, wish->box, 1))
      {
        TsConvex obstacle = ts_convex_from_box (*box);

        if (ts_convex_meets (&obstacle, &wish->shape, 1))
          return FALSE;
      }
  for (TS_EACH (const TsPlacedCaption, other, self->placed))
    if (ts_box_meets (other->box, wish->box, 1) && ts_convex_meets (&other->shape, &wish->shape, 1))
      return FALSE;
  return !ts_town_marks_have_leader_in (self->marks, &wish->shape);
}

/* Round the outside of the curve, and straight across its inside. */
static TsConvex
enclose (const Placing *self, const TsArc *course)
{
  double side = course->bend < 0 ? -1 : 1;
  double end = side * (self->width / 2 + 3), edge = side * self->height / 2;
  guint n_steps = fabs (course->bend) * self->width > 0.05 ? N_SAMPLES : 1;
  TsConvex shape = { 0 };

  for (guint i = 0; i <= n_steps; i++)
    shape.points[shape.n++] = ts_arc_place (course, end * (2.0 * i / n_steps - 1), -edge);
  shape.points[shape.n++] = ts_arc_place (course, end, edge);
  shape.points[shape.n++] = ts_arc_place (course, -end, edge);
  return shape;
}

static gboolean
try_at (Placing *self, TsArc course)
{
  TsPlacedCaption wish = { self->caption, course, enclose (self, &course) };

  wish.box = ts_points_get_box (wish.shape.points, wish.shape.n);
  if (!is_free (self, &wish))
    return FALSE;
  g_array_append_val (self->placed, wish);
  return TRUE;
}

/* Beside a gate or a landmark, so as to leave it in sight. */
static void
place_about (Placing *self)
{
  double scale = self->marks->scale;
  double clear = self->caption->kind == TS_CAPTION_WATER
                     ? 0
                     : (self->caption->kind == TS_CAPTION_GATE ? 8 : 20) * scale + self->height / 2;

  for (guint i = 0; i < 30; i++)
    if (try_at (self, (TsArc){ ts_vec_step (
                                   ts_vec_polar (G_PI / 2 + i * GOLDEN_ANGLE, clear + 6 * sqrt (i)),
                                   *self->points, scale),
                               { 1, 0 } }))
      return;
}

/* So far along the caption's line, in units. */
static TsVec
walk (const Placing *self, double distance)
{
  double rest = distance / self->marks->scale;
  guint i = 1;

  for (; i + 1 < self->caption->n_points &&
         rest > ts_vec_distance (self->points[i - 1], self->points[i]);
       i++)
    rest -= ts_vec_distance (self->points[i - 1], self->points[i]);
  return ts_vec_step (
      (TsVec){ 0 },
      ts_vec_step (self->points[i - 1], ts_vec_toward (self->points[i - 1], self->points[i]), rest),
      self->marks->scale);
}

/* Only where one gentle curve keeps the line under the letters. */
static gboolean
try_along (Placing *self, double middle)
{
  double half = self->width / 2;
  TsArc course;

  if (walk (self, middle - half).x > walk (self, middle + half).x)
    half = -half;

  /* A curve through these strays least from a line that has a corner. */
  course = ts_arc_through (
      walk (self, middle - 0.85 * half),
      ts_vec_mix (walk (self, middle - 0.1 * half), walk (self, middle + 0.1 * half), 0.5),
      walk (self, middle + 0.85 * half));
  if (fabs (course.bend) * MAX (self->width / MOST_TURN, self->height * LEAST_RADIUS) > 1)
    return FALSE;
  for (guint i = 0; i <= N_SAMPLES; i++)
    {
      double share = 2.0 * i / N_SAMPLES - 1;

      if (ts_vec_distance (ts_arc_place (&course, share * fabs (half), 0),
                           walk (self, middle + share * half)) > self->height * 0.22)
        return FALSE;
    }
  return try_at (self, course);
}

/* Once in each equal part of the line, as near its middle as may be. */
static void
place_along (Placing *self)
{
  double length = self->caption->length * self->marks->scale;
  double repeat = self->caption->kind == TS_CAPTION_WATER ? 1.6 * REPEAT : REPEAT;
  guint n_parts = (guint) MAX (length / (self->width + repeat), 1);
  double part = length / n_parts, slack = (part - self->width) / 2 - (n_parts > 1 ? repeat / 5 : 2);

  for (guint i = 0; i < n_parts; i++)
    for (int j = 0; j * STEP / 2.0 <= slack; j++)
      if (try_along (self, (i + 0.5) * part + (j % 2 ? j : -j) * STEP / 2.0))
        break;
}

static void
place (Placing *self, const TsMapCaption *caption)
{
  double scale = self->marks->scale;
  g_autoptr (PangoLayout) layout = NULL;

  if (!*caption->name ||
      scale < (caption->kind == TS_CAPTION_STREET ? least_street_scales[caption->way]
                                                  : least_scales[caption->kind]) ||
      (caption->n_points > 1 && caption->length * scale < 30))
    return;

  layout = letter (caption, self->marks->size);
  ts_lettering_measure (layout, &self->width, &self->height);
  self->caption = caption;
  self->points = &g_array_index (self->marks->map->points, TsVec, caption->first);
  (caption->n_points > 1 ? place_along : place_about) (self);
}

static void
avoid_point (Placing *self, TsVec point, double radius)
{
  TsVec at = ts_vec_step ((TsVec){ 0 }, point, self->marks->scale);

  TS_APPEND (self->obstacles, TsBox, { at.x - radius, at.y - radius },
             { at.x + radius, at.y + radius });
}

static TsBox
from_page (const TsView *page, TsBox box)
{
  TsVec shift = ts_view_to_page (page, (TsVec){ 0 });

  return (TsBox){ ts_vec_sub (box.min, shift), ts_vec_sub (box.max, shift) };
}

static void
keep_on_page (Placing *self, const TsView *page)
{
  const TsBox corners[] = { from_page (page, ts_compass_get_box (page)),
                            from_page (page, ts_scale_bar_get_box (page)) };

  self->bounds = from_page (page, (TsBox){ { 2, 2 }, { page->width - 2, page->height - 2 } });
  g_array_append_vals (self->obstacles, corners, 2);
}

GArray *
ts_captions_place (const TsTownMarks *marks, const TsView *page)
{
  const TsEraMap *map = marks->map;
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (TsBox));
  TsVec reach = { 1.3 * map->reach, 1.3 * map->reach };
  Placing self = { marks,
                   g_array_new (FALSE, FALSE, sizeof (TsPlacedCaption)),
                   obstacles,
                   { ts_vec_step ((TsVec){ 0 }, ts_vec_sub (map->centre, reach), marks->scale),
                     ts_vec_step ((TsVec){ 0 }, ts_vec_step (map->centre, reach, 1),
                                  marks->scale) } };

  if (page)
    keep_on_page (&self, page);
  for (TS_EACH (const TsTownMark, mark, marks->marks))
    g_array_append_vals (obstacles, &mark->box, 1);
  for (TS_EACH (const TsFeature, gate, map->features[TS_FEATURE_GATE]))
    avoid_point (&self, ts_line_at (ts_era_map_get_points (map, gate), 2, 0.5), 4 * marks->scale);
  for (TS_EACH (const TsFeature, bridge, map->features[TS_FEATURE_BRIDGE]))
    avoid_point (&self,
                 ts_line_at (ts_era_map_get_points (map, bridge), bridge->n_points,
                             (bridge->n_points - 1) / 2.0),
                 3 * marks->scale);

  for (TS_EACH (const TsMapCaption, caption, map->captions))
    place (&self, caption);
  return self.placed;
}

void
ts_caption_draw (const TsPlacedCaption *self, cairo_t *cr, const TsView *view, double size,
                 const TsTownPalette *palette)
{
  g_autoptr (PangoLayout) layout = letter (self->caption, size);
  TsArc course = self->course;
  gboolean is_water = self->caption->kind == TS_CAPTION_WATER;
  guint32 halo = is_water                        ? palette->shallows
                 : palette->ink > palette->paper ? palette->paper
                                                 : palette->road;

  course.middle = ts_vec_step (ts_view_to_page (view, (TsVec){ 0 }), course.middle, 1);
  ts_lettering_draw_along (cr, layout, &course,
                           is_water ? ts_rgb_mix (palette->shore, palette->ink, 0.5) : palette->ink,
                           halo, 1.7);
}
