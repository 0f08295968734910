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

/* What is at a point of the map. One of these is set at most. */
typedef struct
{
  guint place;
  guint house; /* a lot, or TS_NO_DWELLING */
  guint street;
  guint named; /* the id of a TsMapName */
} TsMapSpot;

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
  guint marked_house, marked_street, marked_name; /* as last drawn */
  TsVec picked;                                   /* the point of the map that was last clicked */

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

/* town-canvas-spots.c */

/* The point is of the view. */
TsMapSpot ts_town_canvas_find_spot (TsTownCanvas *self, TsVec point);
TsMapSpot ts_town_canvas_get_selected_spot (TsTownCanvas *self);
void ts_town_canvas_select_spot (TsTownCanvas *self, TsMapSpot spot, gboolean opens);

/* NULL for nothing, or for what has gone. */
char *ts_town_canvas_describe_spot (TsTownCanvas *self, TsMapSpot spot);

/* The selected house, or the selected person's; or NULL. */
const TsFeature *ts_town_canvas_find_marked_roof (TsTownCanvas *self);

/* Along the street, and then on to the next. With a step of 0, or no house to start from, it
 * selects the one nearest the middle of the view. */
void ts_town_canvas_select_next_house (TsTownCanvas *self, int step);

/* Through the districts, the water, the citadel and the gates. */
void ts_town_canvas_select_next_name (TsTownCanvas *self, int step);

/* town-canvas-move.c */
void ts_pin_move_begin (TsTownCanvas *self, guint place, TsVec point, gboolean is_by_keyboard);
void ts_pin_move_update (TsTownCanvas *self, TsVec point);
void ts_pin_move_end (TsTownCanvas *self, gboolean drops);
