/* What the pointer and a finger do on the map. */
#include <math.h>

#include "app/editor/map-canvas-private.h"
#include "app/widgets/template.h"
#include "render/story-chapters.h"
#include "render/story-picture.h"

#define ADDING_KEYS (GDK_CONTROL_MASK | GDK_SHIFT_MASK)
#define READABLE_SCALE 0.8 /* to which a click on a box with no words zooms */
#define EDGE 16.0          /* where a drag scrolls the map */
#define EDGE_STEP 10.0

static gboolean
is_adding (gpointer controller)
{
  return (gtk_event_controller_get_current_event_state (controller) & ADDING_KEYS) != 0;
}

static guint
pick_tab (TsMapCanvas *self, TsMapPoint at)
{
  TsArea view = ts_map_view_get_area (&self->view);

  return ts_story_chapters_pick_tab (self->map->layout, &view, self->view.scale, at.x, at.y);
}

/* The chapter that a click here folds or unfolds. */
static guint
pick_fold (TsMapCanvas *self, TsMapPoint at)
{
  const TsLayout *layout = self->map->layout;
  guint node = ts_map_canvas_pick (self, at);

  if (node != TS_NO_NODE && ts_outline_is_folded (layout->outline, node) &&
      at.x < layout->places[node].x - TS_BOX_WIDTH / 2 + TS_UNFOLD_WIDTH)
    return layout->outline->nodes[node].chapter;
  return pick_tab (self, at);
}

static void
toggle (TsMapCanvas *self, guint node)
{
  g_autoptr (GArray) nodes = ts_marked_map_list_selected (self->map, node);
  gboolean adds = !ts_marked_map_is_selected (self->map, node);

  if (adds)
    g_array_append_val (nodes, node);
  if (nodes->len > 0)
    g_signal_emit_by_name (self, "chosen", adds ? node : TS_NO_NODE, nodes);
}

static void
follow_pointer (TsMapCanvas *self)
{
  self->to = ts_map_canvas_to_map (self, self->pointer_x, self->pointer_y);
  self->target = ts_map_canvas_pick (self, self->to);
  self->is_aimed = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
click (TsMapCanvas *self, TsMapPoint at, gboolean adds)
{
  guint node = ts_map_canvas_pick (self, at), handle = ts_map_canvas_pick_handle (self, at);
  guint chapter = pick_fold (self, at);

  if (chapter != TS_NO_CHAPTER)
    gtk_widget_activate_action (GTK_WIDGET (self), "map.fold", "s",
                                self->map->layout->outline->chapters[chapter].name);
  else if (node != TS_NO_NODE && adds)
    toggle (self, node);
  else if (handle != TS_NO_NODE)
    {
      g_signal_emit_by_name (self, "picked", handle);
      ts_map_canvas_start_link (self);
    }
  else if (node != TS_NO_NODE)
    {
      self->has_hit = TRUE;
      g_signal_emit_by_name (self, "picked", node);
      if (self->view.scale < TS_SCALE_FOR_TEXT)
        ts_map_canvas_zoom (self, READABLE_SCALE / self->view.scale);
    }
  else if (!adds && self->map->selected != TS_NO_NODE)
    gtk_widget_activate_action (GTK_WIDGET (self), "map.select-one", NULL);
}

/* The first click may pan, so the second stands for the same node wherever that now is. */
static void
on_released (TsMapCanvas *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  gboolean had_hit = self->has_hit;

  self->has_hit = FALSE;
  self->pointer_x = x;
  self->pointer_y = y;
  if (!self->map || self->has_dragged)
    return;

  if (self->drag == TS_DRAG_LINK)
    {
      follow_pointer (self);
      ts_map_canvas_finish (self);
    }
  else if (n_presses == 1 || is_adding (gesture))
    click (self, ts_map_canvas_to_map (self, x, y), is_adding (gesture));
  else if (n_presses == 2 && had_hit && self->map->selected != TS_NO_NODE)
    g_signal_emit_by_name (self, "activated", self->map->selected);
}

/* What the menu is for becomes the selection, unless it is part of that. */
static void
ask_for_menu (TsMapCanvas *self, double x, double y)
{
  TsMapPoint at = ts_map_canvas_to_map (self, x, y);
  guint chapter = pick_tab (self, at);
  guint node = chapter == TS_NO_CHAPTER ? ts_map_canvas_pick (self, at) : TS_NO_NODE;
  const TsOutline *outline = self->map->layout->outline;
  gboolean is_passage = node != TS_NO_NODE && !ts_outline_is_folded (outline, node);

  ts_map_canvas_cancel (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (chapter == TS_NO_CHAPTER)
    chapter = node == TS_NO_NODE ? ts_layout_pick_region (self->map->layout, at.x, at.y)
                                 : outline->nodes[node].chapter;

  if (is_passage && !ts_marked_map_is_selected (self->map, node))
    g_signal_emit_by_name (self, "picked", node);
  else if (!is_passage && chapter != TS_NO_CHAPTER)
    gtk_widget_activate_action (GTK_WIDGET (self), "map.select-named", "s",
                                outline->chapters[chapter].name);
  g_signal_emit_by_name (self, "menu",
                         is_passage                 ? "map-passage"
                         : chapter != TS_NO_CHAPTER ? "map-chapter"
                                                    : "map",
                         x, y);
}

static void
on_long_press (TsMapCanvas *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->map)
    ask_for_menu (self, x, y);
}

static void
on_secondary_press (TsMapCanvas *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  on_long_press (self, x, y, gesture);
}

/* A finger lands on boxes by chance as it pans, so it moves only one that is selected. */
static TsDrag
choose_drag (TsMapCanvas *self, GtkGesture *gesture)
{
  GdkDevice *device =
      gtk_event_controller_get_current_event_device (GTK_EVENT_CONTROLLER (gesture));
  gboolean is_finger = device && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN;

  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) > GDK_BUTTON_PRIMARY)
    return TS_DRAG_PAN;
  if (is_adding (gesture))
    return TS_DRAG_BAND;

  self->held = ts_map_canvas_pick_handle (self, self->from);
  if (self->held != TS_NO_NODE)
    return TS_DRAG_LINK;

  self->held = ts_map_canvas_pick (self, self->from);
  if (self->held == TS_NO_NODE || self->view.scale < TS_SCALE_FOR_BOXES ||
      ts_outline_is_folded (self->map->layout->outline, self->held) ||
      (is_finger && !ts_marked_map_is_selected (self->map, self->held)))
    return TS_DRAG_PAN;
  return TS_DRAG_MOVE;
}

static void
on_drag_begin (TsMapCanvas *self, double x, double y, GtkGesture *gesture)
{
  self->has_dragged = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->from = ts_map_canvas_to_map (self, x, y);
  self->pressed = !self->map                   ? TS_DRAG_NONE
                  : self->drag == TS_DRAG_LINK ? TS_DRAG_PAN
                                               : choose_drag (self, gesture);
}

static gboolean
scroll_at_edge (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TsMapCanvas *self = TS_MAP_CANVAS (widget);
  int across = (self->pointer_x > self->view.width - EDGE) - (self->pointer_x < EDGE);
  int down = (self->pointer_y > self->view.height - EDGE) - (self->pointer_y < EDGE);

  if (across != 0 || down != 0)
    {
      ts_map_canvas_pan (self, across * EDGE_STEP, down * EDGE_STEP);
      follow_pointer (self);
    }
  return G_SOURCE_CONTINUE;
}

static void
on_drag_update (TsMapCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0, y = 0;
  TsMapPoint at;

  if (self->pressed == TS_DRAG_NONE ||
      (!self->has_dragged &&
       !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)))
    return;
  self->has_dragged = TRUE;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->drag == TS_DRAG_NONE)
    ts_map_canvas_begin (self, self->pressed);
  if (self->pressed != TS_DRAG_PAN && !self->edge_scroll)
    self->edge_scroll =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_edge, NULL, NULL);

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pointer_x = x + dx;
  self->pointer_y = y + dy;
  at = ts_map_canvas_to_map (self, x + dx, y + dy);
  if (self->pressed == TS_DRAG_PAN)
    ts_map_canvas_pan (self, (self->from.x - at.x) * self->view.scale,
                       (self->from.y - at.y) * self->view.scale);
  else
    follow_pointer (self);
}

/* A link that a key has started outlasts a pan. */
static void
on_drag_end (TsMapCanvas *self)
{
  if (self->has_dragged && self->drag == self->pressed)
    ts_map_canvas_finish (self);
}

static void
on_drag_cancel (TsMapCanvas *self)
{
  if (self->has_dragged)
    ts_map_canvas_cancel (self);
}

static void
hover (TsMapCanvas *self, guint node)
{
  if (node != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = node;
}

static void
on_motion (TsMapCanvas *self, double x, double y)
{
  gboolean has_moved = hypot (x - self->pointer_x, y - self->pointer_y) >= 1;
  TsMapPoint at = ts_map_canvas_to_map (self, x, y);
  guint handle;

  self->pointer_x = x;
  self->pointer_y = y;
  if (self->drag == TS_DRAG_LINK && (has_moved || self->is_aimed))
    follow_pointer (self);
  if (!self->map || self->drag != TS_DRAG_NONE)
    return;

  handle = ts_map_canvas_pick_handle (self, at);
  hover (self, handle != TS_NO_NODE ? handle : ts_map_canvas_pick (self, at));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), handle != TS_NO_NODE ? "crosshair"
                                                      : pick_fold (self, at) != TS_NO_CHAPTER
                                                          ? "pointer"
                                                          : NULL);
}

static void
on_leave (TsMapCanvas *self)
{
  hover (self, TS_NO_NODE);
}

void
ts_map_pointer_bind (GtkWidgetClass *klass)
{
  TS_TEMPLATE_CALLBACKS (klass, on_released, on_secondary_press, on_long_press, on_drag_begin,
                         on_drag_update, on_drag_end, on_drag_cancel, on_motion, on_leave);
}
