/* The colours of a settlement's map. */
#pragma once

#include <cairo.h>

#include "settlement/site.h"

typedef enum
{
  TS_PALETTE_PARCHMENT,
  TS_PALETTE_COLOUR,
  TS_PALETTE_INK,
  TS_PALETTE_NIGHT,
} TsPaletteKind;

#define TS_N_PALETTES 4

/* As the command line and the settings have them. Ends in NULL. */
extern const char *const ts_palette_names[];

/* Each is 0xRRGGBB. */
typedef struct
{
  const char *label; /* to be translated */
  guint32 paper;
  guint32 ink;
  guint32 shadow;
  guint32 water;
  guint32 shallows;
  guint32 shore;
  guint32 fields[4];
  guint32 furrow;
  guint32 grass;
  guint32 hedge;
  guint32 tree;
  guint32 road;
  guint32 verge;
  guint32 yard;
  guint32 paving;
  guint32 timber;
  guint32 wall;
  guint32 roofs[8]; /* by a building's style */
  guint32 pin;
  guint32 secret;
  guint32 on_pin;
} TsTownPalette;

const TsTownPalette *ts_town_palette_get (TsPaletteKind kind);

/* The same with the ground, leaves and roofs of a land. */
TsTownPalette ts_town_palette_adapt (const TsTownPalette *self, TsLand land);

/* From a at 0 to b at 1. */
guint32 ts_rgb_mix (guint32 a, guint32 b, double t);
void ts_cairo_set_rgb (cairo_t *cr, guint32 rgb, double alpha);
