#include "render/town/marks.h"

#include "render/town/compass-and-scale.h"
#include "render/town/lettering.h"

/* Successive tries turn by this much, so that they cover the ground evenly. */
#define GOLDEN_ANGLE 2.39996

typedef struct
{
  TsTownMarks *marks;
  TsBox bounds;
  TsBox corners[2];
} Placing;

static TsBox
make_box (TsVec centre, double width, double height)
{
  return (TsBox){ { centre.x - width / 2, centre.y - height / 2 },
                  { centre.x + width / 2, centre.y + height / 2 } };
}

static TsVec
scaled (const TsTownMarks *self, TsVec point)
{
  return ts_vec_step ((TsVec){ 0 }, point, self->scale);
}

TsConvex
ts_town_mark_get_leader (const TsTownMark *self, double scale)
{
  TsVec head = ts_vec_mix (self->box.min, self->box.max, 0.5);
  TsVec tip = ts_vec_step ((TsVec){ 0 }, self->pin->at, scale);
  TsVec along = ts_vec_toward (head, tip);
  double half = (self->box.max.x - self->box.min.x) * 0.21;

  return ts_convex_from_points (
      (TsVec[]){ tip, ts_vec_place (head, along, 0, half), ts_vec_place (head, along, 0, -half) },
      3);
}

gboolean
ts_town_marks_have_leader_in (const TsTownMarks *self, const TsConvex *shape)
{
  TsBox box = ts_points_get_box (shape->points, shape->n);

  for (TS_EACH (const TsTownMark, mark, self->marks))
    if (mark->pin && ts_box_meets (box,
                                   ts_points_get_box ((TsVec[]){ mark->box.min, mark->box.max,
                                                                 scaled (self, mark->pin->at) },
                                                      3),
                                   1))
      {
        TsConvex leader = ts_town_mark_get_leader (mark, self->scale);

        if (ts_convex_meets (&leader, shape, 1))
          return TRUE;
      }
  return FALSE;
}

static gboolean
is_free (const Placing *self, TsBox box)
{
  if (box.min.x < self->bounds.min.x || box.min.y < self->bounds.min.y ||
      box.max.x > self->bounds.max.x || box.max.y > self->bounds.max.y ||
      ts_box_meets (box, self->corners[0], 0) || ts_box_meets (box, self->corners[1], 0))
    return FALSE;
  for (guint i = self->marks->marks->len; i-- > 0;)
    if (ts_box_meets (box, g_array_index (self->marks->marks, TsTownMark, i).box, 1))
      return FALSE;
  return TRUE;
}

/* Whether it would hide the building of some place. */
static gboolean
hides_a_place (const TsTownMarks *self, TsBox box)
{
  for (guint i = 0; i < self->map->pins->len; i++)
    {
      TsVec at = scaled (self, g_array_index (self->map->pins, TsPin, i).at);

      if (ts_box_meets (box, (TsBox){ at, at }, 1))
        return TRUE;
    }
  return FALSE;
}

/* Beside its building, so as to leave that in sight, and further out where that is taken. */
static void
place_pin (Placing *self, const TsPin *pin)
{
  double size = self->marks->size;
  double nearest = size * 1.3 + MIN (4.5 * self->marks->scale, size * 1.5);
  TsTownMark mark = { pin };

  for (guint i = 0;; i++)
    {
      TsVec offset =
          ts_vec_polar (-G_PI / 2 + i * GOLDEN_ANGLE, nearest + size * 0.5 * sqrt (MAX (i, 5) - 5));

      mark.box =
          make_box (ts_vec_step (scaled (self->marks, pin->at), offset, 1), 2 * size, 2 * size);
      if (i > 20000 ||
          (is_free (self, mark.box) && (i > 60 || !hides_a_place (self->marks, mark.box))))
        break;
    }
  g_array_append_val (self->marks->marks, mark);
}

static PangoLayout *
letter_label (const TsTownMarks *self, const TsDistrictLabel *label)
{
  return ts_lettering_new (label->name, "Serif Bold Italic", self->size * 1.55, self->size * 22);
}

/* One that finds no room near its district is left out. */
static void
place_label (Placing *self, const TsDistrictLabel *label)
{
  g_autoptr (PangoLayout) layout = letter_label (self->marks, label);
  TsTownMark mark = { NULL, label };
  double width, height;

  ts_lettering_measure (layout, &width, &height);
  for (guint i = 0; i < 40; i++)
    {
      TsVec offset = ts_vec_polar (i * GOLDEN_ANGLE, 12 * sqrt (i) * self->marks->scale);
      TsConvex shape;

      mark.box =
          make_box (ts_vec_step (scaled (self->marks, label->at), offset, 1), width + 4, height);
      shape = ts_convex_from_box (mark.box);
      if (is_free (self, mark.box) && !ts_town_marks_have_leader_in (self->marks, &shape))
        {
          g_array_append_val (self->marks->marks, mark);
          return;
        }
    }
}

/* What to add to a mark's box to have it in the view. */
static TsVec
get_shift (const TsView *view)
{
  return ts_view_to_page (view, (TsVec){ 0 });
}

static TsBox
move_box (TsBox box, TsVec by, double times)
{
  return (TsBox){ ts_vec_step (box.min, by, times), ts_vec_step (box.max, by, times) };
}

TsTownMarks *
ts_town_marks_new (TsEraMap *map, const TsView *view, double size, gboolean stay_in_view)
{
  TsTownMarks *self = g_new (TsTownMarks, 1);
  TsBox nowhere = make_box ((TsVec){ G_MAXFLOAT, G_MAXFLOAT }, 0, 0);
  Placing placing = { self, make_box ((TsVec){ 0 }, G_MAXFLOAT, G_MAXFLOAT), { nowhere, nowhere } };

  *self = (TsTownMarks){ ts_era_map_ref (map), view->scale, size,
                         g_array_new (FALSE, FALSE, sizeof (TsTownMark)) };
  if (stay_in_view)
    {
      placing.bounds = move_box ((TsBox){ { 2, 2 }, { view->width - 2, view->height - 2 } },
                                 get_shift (view), -1);
      placing.corners[0] = move_box (ts_compass_get_box (view), get_shift (view), -1);
      placing.corners[1] = move_box (ts_scale_bar_get_box (view), get_shift (view), -1);
    }
  for (guint i = 0; i < map->pins->len; i++)
    place_pin (&placing, &g_array_index (map->pins, TsPin, i));
  for (guint i = 0; i < map->labels->len; i++)
    place_label (&placing, &g_array_index (map->labels, TsDistrictLabel, i));
  return self;
}

void
ts_town_marks_free (TsTownMarks *self)
{
  ts_era_map_unref (self->map);
  g_array_unref (self->marks);
  g_free (self);
}

/* A secret is square, so that it shows in one colour too. */
void
ts_pin_draw (const TsPin *pin, cairo_t *cr, TsVec centre, double radius,
             const TsTownPalette *palette)
{
  g_autofree char *number = g_strdup_printf ("%u", pin->number);
  g_autoptr (PangoLayout) layout =
      ts_lettering_new (number, "Sans Bold", radius * (pin->number < 100 ? 1.08 : 0.8), 0);
  double width, height, edge = radius * 0.14;

  cairo_new_path (cr);
  if (pin->is_secret)
    cairo_rectangle (cr, centre.x - radius * 0.88, centre.y - radius * 0.88, radius * 1.76,
                     radius * 1.76);
  else
    cairo_arc (cr, centre.x, centre.y, radius - edge / 2, 0, 2 * G_PI);
  ts_cairo_set_rgb (cr, pin->is_secret ? palette->secret : palette->pin, 1);
  cairo_fill_preserve (cr);
  ts_cairo_set_rgb (cr, palette->on_pin, 1);
  cairo_set_line_width (cr, edge);
  cairo_stroke (cr);
  ts_lettering_measure (layout, &width, &height);
  ts_lettering_draw (cr, layout, centre.x, centre.y - height / 2, 0.5, palette->on_pin);
}

static void
draw_leader (const TsTownMarks *self, cairo_t *cr, const TsTownMark *mark, TsVec shift,
             const TsTownPalette *palette)
{
  TsConvex leader = ts_town_mark_get_leader (mark, self->scale);

  cairo_new_path (cr);
  for (guint i = 0; i < leader.n; i++)
    cairo_line_to (cr, leader.points[i].x + shift.x, leader.points[i].y + shift.y);
  cairo_close_path (cr);
  ts_cairo_set_rgb (cr, palette->on_pin, 0.85);
  cairo_set_line_width (cr, self->size * 0.16);
  cairo_stroke_preserve (cr);
  ts_cairo_set_rgb (cr, palette->pin, 1);
  cairo_fill (cr);
}

static void
draw_mark (const TsTownMarks *self, cairo_t *cr, const TsTownMark *mark, TsBox box,
           const TsTownPalette *palette, guint selected)
{
  TsVec centre = ts_vec_mix (box.min, box.max, 0.5);
  g_autoptr (PangoLayout) layout = mark->label ? letter_label (self, mark->label) : NULL;

  if (layout)
    {
      ts_lettering_draw_halo (cr, layout, centre.x, box.min.y, 0.5,
                              palette->ink > palette->paper ? palette->paper : palette->road,
                              self->size * 0.3);
      ts_lettering_draw (cr, layout, centre.x, box.min.y, 0.5, palette->ink);
      return;
    }
  if (mark->pin->place == selected)
    {
      cairo_arc (cr, centre.x, centre.y, self->size * 1.6, 0, 2 * G_PI);
      ts_cairo_set_rgb (cr, palette->ink, 0.45);
      cairo_fill (cr);
    }
  ts_pin_draw (mark->pin, cr, centre, self->size * (mark->pin->place == selected ? 1.25 : 1),
               palette);
}

void
ts_town_marks_draw (const TsTownMarks *self, cairo_t *cr, const TsView *view,
                    const TsTownPalette *palette, guint selected)
{
  TsBox page = { { 0, 0 }, { view->width, view->height } };

  /* The leaders, then the marks, then the selected pin. */
  for (guint pass = 0; pass < 3; pass++)
    for (TS_EACH (const TsTownMark, mark, self->marks))
      {
        TsBox box = move_box (mark->box, get_shift (view), 1);

        if (!ts_box_meets (box, page, self->size * 12))
          continue;
        if (pass == 0 && mark->pin)
          draw_leader (self, cr, mark, get_shift (view), palette);
        else if (pass == 1U + (mark->pin && mark->pin->place == selected))
          draw_mark (self, cr, mark, box, palette, selected);
      }
}
