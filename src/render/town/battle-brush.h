/* What the parts of battle-picture.c share. The context is in metres, and the light comes from the
 * top left. */
#pragma once

#include "render/town/battle-map.h"
#include "render/town/brush.h"

typedef enum
{
  TS_TEXTURE_GRASS,
  TS_TEXTURE_EARTH,
  TS_TEXTURE_DRIFTS, /* of sand or snow */
  TS_TEXTURE_COBBLES,
  TS_TEXTURE_FLAGS,
  TS_TEXTURE_RIPPLES,
} TsTexture;

typedef struct
{
  TsBrush brush;
  const TsBattleMap *battle;
  GHashTable *textures; /* cairo_pattern_t, by texture and colour */
  gboolean is_ink;
  gboolean is_night;
} TsBattleBrush;

/* Toward the palette's shadow, or with less than 0 toward its light. */
guint32 ts_battle_shade (const TsBattleBrush *self, guint32 rgb, double amount);

/* Stands in for a colour that the palettes lack, as strongly as each of them can bear. */
guint32 ts_battle_tint (const TsBattleBrush *self, guint32 rgb, guint32 toward);
guint32 ts_battle_get_stone (const TsBattleBrush *self);

/* Makes it the context's source. It is opaque, so strokes may overlap. */
void ts_battle_set_texture (const TsBattleBrush *self, TsTexture texture, guint32 rgb);

void ts_battle_trace_circle (const TsBattleBrush *self, TsVec centre, double radius);
void ts_battle_trace_line (const TsBattleBrush *self, TsVec from, TsVec to);
void ts_battle_trace_box (const TsBattleBrush *self, TsVec centre, TsVec axis, double along,
                          double across);

/* Each forgets the path. A veil is of shadow, or with less than 0 of light. An object has a shadow
 * as long as its height, and a fine outline. */
void ts_battle_veil (const TsBattleBrush *self, double amount);
void ts_battle_etch (const TsBattleBrush *self, double amount, double width);
void ts_battle_paint_object (const TsBattleBrush *self, guint32 rgb, double height);

/* Parallel lines over the path, which is forgotten. */
void ts_battle_hatch (const TsBattleBrush *self, TsVec axis, double spacing, double amount,
                      double width);

void ts_battle_draw_ground (const TsBattleBrush *self);
void ts_battle_draw_works (const TsBattleBrush *self);
void ts_battle_draw_clutter (const TsBattleBrush *self);
void ts_battle_draw_trees (const TsBattleBrush *self);
void ts_battle_draw_roof (const TsBattleBrush *self, const TsSolid *house);
void ts_battle_draw_dome (const TsBattleBrush *self, const TsFeature *dome);
