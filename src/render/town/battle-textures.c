/* Kinds of ground, each drawn once on a tile that repeats. A street has too many cobbles to draw
 * one by one, and an SVG would have to list them all. */
#include "render/town/battle-brush.h"
#include "settlement/map/chance.h"

/* A whole number of squares, and so of pixels. */
#define TILE_SIDE (6 * TS_BATTLE_SQUARE)

typedef struct
{
  TsVec at; /* its middle */
  double side;
  guint salt;
  guint32 rgb;
} Cell;

static TsVec
jitter (const Cell *cell, guint index, double share)
{
  return ts_vec_step (cell->at,
                      (TsVec){ ts_scatter (cell->salt, 2 * index + 20) - 0.5,
                               ts_scatter (cell->salt, 2 * index + 21) - 0.5 },
                      cell->side * share);
}

static void
draw_tuft (const TsBattleBrush *self, const Cell *cell)
{
  TsVec root = jitter (cell, 0, 1);
  double luck = ts_scatter (cell->salt, 0);

  if (self->is_ink && luck < 0.8)
    return;
  for (int blade = -1; blade <= 1; blade++)
    ts_battle_trace_line (
        self, (TsVec){ root.x + blade * 0.04, root.y },
        ts_vec_step (root, ts_vec_polar (blade * 0.55 - 2 + ts_scatter (cell->salt, 1), 1),
                     0.12 + 0.14 * ts_scatter (cell->salt, blade + 3)));
  ts_battle_etch (self, luck < 0.35 ? -0.3 : luck * (self->is_ink ? 0.6 : 0.3), 0.03);
}

static void
draw_grit (const TsBattleBrush *self, const Cell *cell)
{
  double luck = ts_scatter (cell->salt, 0);

  for (guint i = 1; i < (self->is_ink ? 2 : 4); i++)
    ts_battle_trace_circle (self, jitter (cell, i, 1), 0.015 + 0.03 * ts_scatter (cell->salt, i));
  ts_battle_veil (self, luck < 0.35 ? -0.25 : 0.16);
  if (luck < 0.95)
    return;
  ts_battle_trace_circle (self, jitter (cell, 0, 1), 0.04 + 0.05 * ts_scatter (cell->salt, 5));
  ts_brush_fill (&self->brush, ts_battle_shade (self, cell->rgb, 0.08));
  ts_battle_etch (self, 0.3, 0.02);
}

static void
draw_ripple (const TsBattleBrush *self, const Cell *cell, double above, double below)
{
  TsVec from = jitter (cell, 0, 0.9);
  double length = cell->side * (0.35 + 0.6 * ts_scatter (cell->salt, 0));

  for (guint i = 0; i < 2; i++)
    {
      cairo_move_to (self->brush.cr, from.x - length / 2, from.y + 0.06 * i);
      cairo_rel_curve_to (self->brush.cr, length * 0.35, -length * 0.25, length * 0.6,
                          length * 0.12, length, -length * 0.12);
      ts_battle_etch (self, i ? below : above, 0.05);
    }
}

static void
draw_drift (const TsBattleBrush *self, const Cell *cell)
{
  draw_ripple (self, cell, -0.2, self->is_ink ? 0.25 : 0.08);
  draw_grit (self, cell);
}

static void
draw_wavelet (const TsBattleBrush *self, const Cell *cell)
{
  draw_ripple (self, cell, -0.3, self->is_ink ? 0.4 : 0.07);
}

/* A rough polygon, rounded by stroking it. */
static void
draw_cobble (const TsBattleBrush *self, const Cell *cell)
{
  TsVec centre = jitter (cell, 0, 0.14), corners[6];
  guint32 rgb = self->is_ink
                    ? cell->rgb
                    : ts_battle_shade (self, cell->rgb, 0.24 * ts_scatter (cell->salt, 0) - 0.14);

  for (guint i = 0; i < 6; i++)
    corners[i] =
        ts_vec_step (centre, ts_vec_polar ((i + ts_scatter (cell->salt, 9)) * G_PI / 3, cell->side),
                     0.27 + 0.14 * ts_scatter (cell->salt, i + 1));
  ts_brush_trace_points (&self->brush, corners, 6, TRUE);
  ts_brush_stroke_preserve (&self->brush, ts_battle_shade (self, cell->rgb, 0.26),
                            cell->side * 0.36, 0);
  ts_brush_paint (&self->brush, rgb, rgb, cell->side * 0.24, 0);
}

static void
draw_flag (const TsBattleBrush *self, const Cell *cell)
{
  double tone = self->is_ink ? 0 : 0.16 * ts_scatter (cell->salt, 0) - 0.09;
  TsVec axis = ts_vec_polar (0.05 * ts_scatter (cell->salt, 1) - 0.025, 1);

  ts_battle_trace_box (self, cell->at, axis, cell->side * 0.485, cell->side * 0.485);
  ts_brush_fill (&self->brush, ts_battle_shade (self, cell->rgb, tone));
  ts_battle_etch (self, 0.14, 0.03);
  if (ts_scatter (cell->salt, 2) > 0.12)
    return;
  ts_brush_trace_points (&self->brush,
                         (TsVec[]){ jitter (cell, 0, 1), cell->at, jitter (cell, 1, 1) }, 3, FALSE);
  ts_battle_etch (self, 0.22, 0.02);
}

static const struct
{
  void (*draw) (const TsBattleBrush *self, const Cell *cell);
  int n_cells;   /* along a side. Even, since every other row is shifted */
  double joints; /* how dark it is between them */
} textures[] = {
  [TS_TEXTURE_GRASS] = { draw_tuft, 22 },       [TS_TEXTURE_EARTH] = { draw_grit, 18 },
  [TS_TEXTURE_DRIFTS] = { draw_drift, 8 },      [TS_TEXTURE_COBBLES] = { draw_cobble, 28, 0.16 },
  [TS_TEXTURE_FLAGS] = { draw_flag, 14, 0.12 }, [TS_TEXTURE_RIPPLES] = { draw_wavelet, 6 },
};

/* The cells just beyond each edge are those of the opposite one, so no seam shows. */
static void
draw_tile (const TsBattleBrush *self, TsTexture texture, guint32 rgb)
{
  int n = textures[texture].n_cells;
  double side = TILE_SIDE / n;

  ts_cairo_set_rgb (self->brush.cr,
                    ts_battle_shade (self, rgb, self->is_ink ? 0 : textures[texture].joints), 1);
  cairo_paint (self->brush.cr);
  for (int row = -1; row <= n; row++)
    for (int column = -1; column <= n; column++)
      textures[texture].draw (self,
                              &(Cell){ { (column + (row & 1) * 0.5) * side, (row + 0.5) * side },
                                       side,
                                       (row + n) % n * n + (column + n) % n,
                                       rgb });
}

static cairo_pattern_t *
make_pattern (const TsBattleBrush *self, TsTexture texture, guint32 rgb)
{
  double scale = 1 / self->brush.pixel;
  int side = (int) lround (TILE_SIDE * scale);
  cairo_surface_t *tile = cairo_surface_create_similar (cairo_get_target (self->brush.cr),
                                                        CAIRO_CONTENT_COLOR_ALPHA, side, side);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (tile);
  TsBattleBrush on_tile = *self;
  cairo_matrix_t matrix;

  on_tile.brush.cr = cairo_create (tile);
  cairo_scale (on_tile.brush.cr, scale, scale);
  cairo_set_line_join (on_tile.brush.cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (on_tile.brush.cr, CAIRO_LINE_CAP_ROUND);
  draw_tile (&on_tile, texture, rgb);
  cairo_destroy (on_tile.brush.cr);
  cairo_surface_destroy (tile);

  cairo_get_matrix (self->brush.cr, &matrix);
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  return pattern;
}

void
ts_battle_set_texture (const TsBattleBrush *self, TsTexture texture, guint32 rgb)
{
  gpointer key = GUINT_TO_POINTER (texture << 24 | rgb);

  if (!g_hash_table_contains (self->textures, key))
    g_hash_table_insert (self->textures, key, make_pattern (self, texture, rgb));
  cairo_set_source (self->brush.cr, g_hash_table_lookup (self->textures, key));
}
