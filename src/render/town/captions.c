#include "render/town/captions.h"

#include "render/town/compass-and-scale.h"
#include "render/town/lettering.h"

/* In units of the view: between two tries along a line, and between two copies of a name. */
#define STEP 9
#define REPEAT 460

#define GOLDEN_ANGLE 2.39996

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
overlap (TsConvex shape, const TsConvex *other)
{
  ts_convex_keep_inside (&shape, other, -1);
  return shape.n > 0;
}

static gboolean
is_free (const Placing *self, const TsPlacedCaption *wish)
{
  if (wish->box.min.x < self->bounds.min.x || wish->box.min.y < self->bounds.min.y ||
      wish->box.max.x > self->bounds.max.x || wish->box.max.y > self->bounds.max.y)
    return FALSE;
  for (TS_EACH (const TsBox, box, self->obstacles))
    if (ts_box_meets (*box, wish->box, 1) && overlap (ts_convex_from_box (*box), &wish->shape))
      return FALSE;
  for (TS_EACH (const TsPlacedCaption, other, self->placed))
    if (ts_box_meets (other->box, wish->box, 1) && overlap (other->shape, &wish->shape))
      return FALSE;
  return TRUE;
}

static gboolean
try_at (Placing *self, TsVec centre, TsVec along)
{
  TsVec half = { self->width / 2 + 3, self->height / 2 };
  TsPlacedCaption wish = { self->caption, centre,
                           ts_vec_step ((TsVec){ 0 }, along, along.x < 0 ? -1 : 1),
                           ts_convex_from_box ((TsBox){ { -half.x, -half.y }, half }) };

  for (guint i = 0; i < wish.shape.n; i++)
    wish.shape.points[i] =
        ts_vec_place (centre, along, wish.shape.points[i].x, wish.shape.points[i].y);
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
    if (try_at (self,
                ts_vec_step (ts_vec_polar (G_PI / 2 + i * GOLDEN_ANGLE, clear + 6 * sqrt (i)),
                             *self->points, scale),
                (TsVec){ 1, 0 }))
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

/* Only where the line is straight enough to stay under the letters. */
static gboolean
try_along (Placing *self, double middle)
{
  TsVec from = walk (self, middle - self->width / 2), to = walk (self, middle + self->width / 2);
  TsVec along = ts_vec_toward (from, to);
  double least = 0, most = 0;

  for (int i = -2; i <= 2; i++)
    {
      double aside =
          ts_vec_cross (along, ts_vec_sub (walk (self, middle + i * self->width / 6), from));

      least = MIN (least, aside);
      most = MAX (most, aside);
    }
  return most - least < self->height * 0.45 && ts_vec_distance (from, to) > self->width * 0.9 &&
         try_at (self, ts_vec_place (ts_vec_mix (from, to, 0.5), along, 0, (least + most) / 2),
                 along);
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
  for (TS_EACH (const TsPin, pin, map->pins))
    avoid_point (&self, pin->at, 2);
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
  TsVec at = ts_vec_step (ts_view_to_page (view, (TsVec){ 0 }), self->centre, 1);
  gboolean is_water = self->caption->kind == TS_CAPTION_WATER;
  guint32 halo = is_water                        ? palette->shallows
                 : palette->ink > palette->paper ? palette->paper
                                                 : palette->road;
  double width, height;

  ts_lettering_measure (layout, &width, &height);
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, atan2 (self->along.y, self->along.x));
  ts_lettering_draw_halo (cr, layout, 0, -height / 2, 0.5, halo, 1.7);
  ts_lettering_draw (cr, layout, 0, -height / 2, 0.5,
                     is_water ? ts_rgb_mix (palette->shore, palette->ink, 0.5) : palette->ink);
  cairo_restore (cr);
}
