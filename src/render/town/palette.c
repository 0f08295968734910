#include "render/town/palette.h"

#include <glib/gi18n.h>

const char *const ts_palette_names[] = { "parchment", "colour", "ink", "night", NULL };

static const TsTownPalette palettes[] = {
  {
      .label = N_ ("Parchment"),
      .paper = 0xe4ddbc,
      .ink = 0x3a2e22,
      .shadow = 0x3a2e22,
      .water = 0x9db4b0,
      .shallows = 0xbccbc0,
      .shore = 0x4f6462,
      .fields = { 0xe4d39e, 0xd9d09e, 0xddc799, 0xd2cc9e },
      .furrow = 0x9c8858,
      .grass = 0xcfcda2,
      .hedge = 0x96936a,
      .tree = 0xa5aa7e,
      .road = 0xf6efdc,
      .verge = 0xa8977a,
      .yard = 0xd8caa6,
      .paving = 0xe9dcbd,
      .timber = 0xb99c72,
      .wall = 0x3f3328,
      .roofs = { 0xc49a72, 0xb9a080, 0xc4a47c, 0xb0a590, 0xb59774, 0xc9ae84, 0xb65a40, 0xb5ad9c },
      .pin = 0x7d2317,
      .secret = 0x3f3566,
      .on_pin = 0xfff8e8,
  },
  {
      .label = N_ ("Colour"),
      .paper = 0xdfe2b8,
      .ink = 0x33291f,
      .shadow = 0x252a1e,
      .water = 0x5f9fc0,
      .shallows = 0x97c8d6,
      .shore = 0x35647e,
      .fields = { 0xe8d585, 0xc5d188, 0xd9bd84, 0xb2c77f },
      .furrow = 0x7d7038,
      .grass = 0xb0cc84,
      .hedge = 0x668648,
      .tree = 0x6f9f58,
      .road = 0xf5ecd6,
      .verge = 0xa89570,
      .yard = 0xcfcb9c,
      .paving = 0xe4d8bd,
      .timber = 0xae8352,
      .wall = 0x4a4642,
      .roofs = { 0xd0794e, 0xc09a66, 0xd68f5c, 0x9aa0ad, 0xad8466, 0xd3ad6a, 0x3f7fa6, 0xa5a29c },
      .pin = 0x173f63,
      .secret = 0x6a2468,
      .on_pin = 0xffffff,
  },
  {
      .label = N_ ("Ink"),
      .paper = 0xffffff,
      .ink = 0x000000,
      .shadow = 0x000000,
      .water = 0xdcdcdc,
      .shallows = 0xf2f2f2,
      .shore = 0x000000,
      .fields = { 0xffffff, 0xffffff, 0xffffff, 0xffffff },
      .furrow = 0x505050,
      .grass = 0xffffff,
      .hedge = 0x8a8a8a,
      .tree = 0xf4f4f4,
      .road = 0xffffff,
      .verge = 0x444444,
      .yard = 0xececec,
      .paving = 0xf6f6f6,
      .timber = 0xffffff,
      .wall = 0x000000,
      .roofs = { 0xffffff, 0xffffff, 0xffffff, 0xffffff, 0xffffff, 0xffffff, 0x777777, 0xcccccc },
      .pin = 0x000000,
      .secret = 0x555555,
      .on_pin = 0xffffff,
  },
  {
      .label = N_ ("Night"),
      .paper = 0x1e2530,
      .ink = 0xd8dfe8,
      .shadow = 0x05080d,
      .water = 0x12304a,
      .shallows = 0x1d4663,
      .shore = 0x5a88a6,
      .fields = { 0x2a3138, 0x263238, 0x2d3038, 0x243036 },
      .furrow = 0x66747c,
      .grass = 0x243638,
      .hedge = 0x40585a,
      .tree = 0x2c4a47,
      .road = 0x424c5c,
      .verge = 0x161b24,
      .yard = 0x232b38,
      .paving = 0x394352,
      .timber = 0x7b7468,
      .wall = 0xc5cedb,
      .roofs = { 0x8390a6, 0x717d92, 0x7d8aa0, 0x8c9cb4, 0x6f8599, 0x75818f, 0xe0a94e, 0xa2abb8 },
      .pin = 0xf3c56b,
      .secret = 0xcdb0f5,
      .on_pin = 0x1a1408,
  },
};

const TsTownPalette *
ts_town_palette_get (TsPaletteKind kind)
{
  return &palettes[kind];
}

/* Each colour is drawn toward the land's. 0 leaves it as it is. */
typedef struct
{
  guint32 paper, field, grass, tree, water, shallows, yard, roof;
} Tints;

static const Tints tints[TS_N_LANDS] = {
  [TS_LAND_HILLS] = { 0xd6d2a4, .grass = 0xb9c48a },
  [TS_LAND_FOREST] = { 0xc2cc9a, .tree = 0x55804c },
  [TS_LAND_MARSH] = { 0xb4c0a0, 0xbcc494, 0xa9bc90, 0x78936c, 0x6f9894, 0x98b4a4 },
  [TS_LAND_DESERT] = { 0xf0d49a, 0xc4c07c, 0xdcca8c, 0x66904c, 0x4fa8b0, 0x9cd4c8, 0xdcb884,
                       0xf4e2c0 },
  [TS_LAND_SNOW] = { 0xf4f7fa, 0xe6ecf0, 0xe8eef0, 0x44685c, 0x94b8d0, 0xeaf4fa, 0xccd4dc,
                     0xffffff },
};

/* By night a tint is seen by moonlight. */
static void
tint (guint32 *rgb, guint32 toward, double strength, gboolean is_dark)
{
  if (toward)
    *rgb = ts_rgb_mix (*rgb, is_dark ? ts_rgb_mix (toward, 0x0c1220, 0.7) : toward, strength);
}

TsTownPalette
ts_town_palette_adapt (const TsTownPalette *self, TsLand land)
{
  const Tints *to = &tints[land];
  TsTownPalette palette = *self;
  gboolean is_dark = self->ink > self->paper;
  double strength = self == &palettes[TS_PALETTE_COLOUR] || land == TS_LAND_SNOW ? 0.88 : 0.62;

  if (self == &palettes[TS_PALETTE_INK])
    return palette;

  tint (&palette.paper, to->paper, strength, is_dark);
  tint (&palette.grass, to->grass, strength, is_dark);
  tint (&palette.tree, to->tree, strength, is_dark);
  tint (&palette.water, to->water, strength, is_dark);
  tint (&palette.shallows, to->shallows, strength, is_dark);
  tint (&palette.yard, to->yard, strength, is_dark);
  for (guint i = 0; i < G_N_ELEMENTS (palette.fields); i++)
    tint (&palette.fields[i], to->field, strength * 0.9, is_dark);
  for (guint i = 0; i < 6; i++)
    tint (&palette.roofs[i], to->roof, is_dark ? 0.35 : land == TS_LAND_SNOW ? 0.93 : 0.82, FALSE);
  if (land == TS_LAND_SNOW)
    {
      tint (&palette.shadow, is_dark ? 0 : 0x243858, strength, FALSE);
      tint (&palette.paving, 0xe2e4e6, strength, is_dark);
      tint (&palette.hedge, 0x98a4ac, strength, is_dark);
      tint (&palette.furrow, 0x98a4b4, strength, is_dark);
      tint (&palette.road, is_dark ? 0 : 0xe0dad0, strength, FALSE);
    }
  return palette;
}

guint32
ts_rgb_mix (guint32 a, guint32 b, double t)
{
  guint32 mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (guint32) ((a >> shift & 0xff) * (1 - t) + (b >> shift & 0xff) * t + 0.01) << shift;
  return mixed;
}

void
ts_cairo_set_rgb (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                         alpha);
}
