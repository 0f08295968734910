/* What the parts of the map's canvas share. */
#pragma once

#include "app/editor/map-canvas.h"
#include "app/editor/map-view.h"
#include "render/cairo-painter.h"

#define TS_MAP_PAN_STEP 60.0

/* In the layout's units. */
typedef struct
{
  double x;
  double y;
} TsMapPoint;

typedef enum
{
  TS_DRAG_NONE,
  TS_DRAG_PAN,
  TS_DRAG_BAND, /* round boxes, to select them */
  TS_DRAG_MOVE,
  TS_DRAG_LINK, /* which also goes on with no button down, once a key or a menu has started it */
} TsDrag;

struct _TsMapCanvas
{
  GtkWidget parent_instance;

  const TsMarkedMap *map; /* NULL until there is a layout */
  const TsStory *story;   /* the version that map had when it was last given */
  guint n_nodes;          /* in that */
  TsCairoPainter *painter;
  GtkLabel *tip;
  TsMapView view;
  gboolean wants_reset; /* at each new size, until the view is moved or the story edited */
  gboolean wants_reveal;

  double pointer_x;
  double pointer_y;
  double pinched;
  guint hovered;
  gboolean has_dragged; /* since the button went down */
  gboolean has_hit;     /* with the last click */
  guint edge_scroll;    /* a tick callback, or 0 */

  TsDrag pressed; /* what a drag from there would be */
  TsDrag drag;
  guint held;   /* the node that is moved or linked from */
  guint target; /* of a link; TS_NO_NODE for a new passage */
  TsMapPoint from;
  TsMapPoint to;
  gboolean is_aimed; /* to is where the pointer is */
};

/* map-canvas.c */
void ts_map_canvas_pan (TsMapCanvas *self, double dx, double dy);
TsMapPoint ts_map_canvas_to_map (TsMapCanvas *self, double x, double y);
guint ts_map_canvas_pick (TsMapCanvas *self, TsMapPoint at);

/* map-drags.c: what is being dragged, by the pointer or by keys. */
void ts_map_canvas_begin (TsMapCanvas *self, TsDrag drag);
void ts_map_canvas_finish (TsMapCanvas *self);
void ts_map_canvas_cancel (TsMapCanvas *self);
void ts_map_canvas_draw_drag (TsMapCanvas *self, TsPainter *painter, const TsMapPalette *palette);

/* Pins the node, and with it the selection if it is part of that. */
void ts_map_canvas_move (TsMapCanvas *self, guint node, double dx, double dy, gboolean may_join);

/* The node whose handle for making a choice is at the point, or TS_NO_NODE. */
guint ts_map_canvas_pick_handle (TsMapCanvas *self, TsMapPoint at);

/* Each binds its callbacks of the template. */
void ts_map_pointer_bind (GtkWidgetClass *klass);
void ts_map_keys_bind (GtkWidgetClass *klass);
