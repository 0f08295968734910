#include "render/town/battle-brush.h"

static guint32
get_light (const TsBattleBrush *self)
{
  return self->is_night ? 0x7f90aa : 0xffffff;
}

guint32
ts_battle_shade (const TsBattleBrush *self, guint32 rgb, double amount)
{
  return ts_rgb_mix (rgb, amount < 0 ? get_light (self) : self->brush.palette->shadow,
                     MIN (fabs (amount), 1));
}

guint32
ts_battle_tint (const TsBattleBrush *self, guint32 rgb, guint32 toward)
{
  return ts_rgb_mix (rgb, toward, self->is_ink ? 0 : self->is_night ? 0.12 : 0.6);
}

guint32
ts_battle_get_stone (const TsBattleBrush *self)
{
  if (self->is_ink)
    return 0xe2e2e2;
  return ts_battle_shade (self, self->brush.palette->roofs[TS_STYLE_STONE],
                          self->is_night ? 0.35 : 0);
}

void
ts_battle_trace_circle (const TsBattleBrush *self, TsVec centre, double radius)
{
  cairo_new_sub_path (self->brush.cr);
  cairo_arc (self->brush.cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
ts_battle_trace_line (const TsBattleBrush *self, TsVec from, TsVec to)
{
  ts_brush_trace_points (&self->brush, (TsVec[]){ from, to }, 2, FALSE);
}

void
ts_battle_trace_box (const TsBattleBrush *self, TsVec centre, TsVec axis, double along,
                     double across)
{
  const TsVec corners[] = { ts_vec_place (centre, axis, -along, -across),
                            ts_vec_place (centre, axis, along, -across),
                            ts_vec_place (centre, axis, along, across),
                            ts_vec_place (centre, axis, -along, across) };

  ts_brush_trace_points (&self->brush, corners, 4, TRUE);
}

static void
set_veil (const TsBattleBrush *self, double amount)
{
  ts_cairo_set_rgb (self->brush.cr, amount < 0 ? get_light (self) : self->brush.palette->shadow,
                    fabs (amount));
}

void
ts_battle_veil (const TsBattleBrush *self, double amount)
{
  set_veil (self, amount);
  cairo_fill (self->brush.cr);
}

void
ts_battle_etch (const TsBattleBrush *self, double amount, double width)
{
  set_veil (self, amount);
  cairo_set_line_width (self->brush.cr, width);
  cairo_stroke (self->brush.cr);
}

void
ts_battle_paint_object (const TsBattleBrush *self, guint32 rgb, double height)
{
  cairo_t *cr = self->brush.cr;
  cairo_path_t *path = cairo_copy_path (cr);

  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, height, height);
  cairo_append_path (cr, path);
  cairo_restore (cr);
  ts_battle_veil (self, 0.28);
  cairo_append_path (cr, path);
  cairo_path_destroy (path);
  ts_brush_fill (&self->brush, rgb);
  ts_battle_etch (self, 0.8, 0.04);
}

void
ts_battle_hatch (const TsBattleBrush *self, TsVec axis, double spacing, double amount, double width)
{
  cairo_t *cr = self->brush.cr;
  double reach;
  TsVec centre;
  TsBox box;

  cairo_save (cr);
  cairo_clip (cr);
  cairo_clip_extents (cr, &box.min.x, &box.min.y, &box.max.x, &box.max.y);
  centre = ts_vec_mix (box.min, box.max, 0.5);
  reach = ts_vec_distance (centre, box.max);
  for (int i = (int) (-reach / spacing); i * spacing < reach; i++)
    ts_battle_trace_line (self, ts_vec_place (centre, axis, -reach, i * spacing),
                          ts_vec_place (centre, axis, reach, i * spacing));
  ts_battle_etch (self, amount, width);
  cairo_restore (cr);
}
