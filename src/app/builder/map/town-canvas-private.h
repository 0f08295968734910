/* What town-canvas.c shares with the files that take its input. */
#pragma once

#include "app/builder/map/town-camera.h"
#include "app/builder/map/town-canvas.h"
#include "app/builder/map/town-image.h"

/* A pin that has been picked up. */
typedef struct
{
  guint place; /* 0 if there is none */
  TsVec point; /* of the view */
  gboolean is_by_keyboard;
  const TsFeature *target; /* in the image's map */
  gboolean is_allowed;
} TsPinMove;

struct _TsTownCanvas
{
  GtkWidget parent_instance;

  TsSettlementView *view;
  TsPaletteKind palette;
  TsTownImage *image;
  GCancellable *drawing; /* while an image is being made */
  gboolean is_busy;
  char *hint;

  TsView camera; /* on its way from the start to the goal */
  TsView start;
  TsView goal;
  AdwAnimation *glide;
  gboolean is_fitted;
  guint revealed; /* the place that was last brought into view, and where it stood */
  TsVec revealed_at;

  TsVec pointer;
  guint hovered;
  TsVec pressed;
  guint pressed_pin;
  TsVec dragged;
  gboolean has_dragged;
  gboolean ignores_drag;
  double pinched;
  TsPinMove move;
};

/* Whether there is a map of this site, although a change may not be on it yet. */
static inline gboolean
ts_town_canvas_has_map (TsTownCanvas *self)
{
  return self->image && !self->is_busy;
}

/* Whether the map is up to date, sharp and at rest. */
gboolean ts_town_canvas_is_settled (TsTownCanvas *self);

void ts_town_canvas_look (TsTownCanvas *self, TsView goal, gboolean glides);
void ts_town_canvas_set_hint (TsTownCanvas *self, const char *hint);

/* town-canvas-input.c */
void ts_town_canvas_bind_input (GtkWidgetClass *widget_class);

/* town-canvas-move.c */
void ts_pin_move_begin (TsTownCanvas *self, guint place, TsVec point, gboolean is_by_keyboard);
void ts_pin_move_update (TsTownCanvas *self, TsVec point);
void ts_pin_move_end (TsTownCanvas *self, gboolean drops);
