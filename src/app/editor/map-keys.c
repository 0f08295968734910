/* The keys that only the map's canvas has. Those that the list shares are in story-map.ui. */
#include "app/compat.h"
#include "app/editor/map-canvas-private.h"
#include "app/widgets/template.h"

#define MOVE_STEP 43.0 /* a quarter of the room that a box takes */

static void
pick_start (TsMapCanvas *self)
{
  g_signal_emit_by_name (self, "picked", ts_story_get_start (self->story));
}

static void
step_link (TsMapCanvas *self, int across, int down)
{
  const TsLayout *layout = self->map->layout;

  self->target =
      ts_layout_step (layout, self->target == TS_NO_NODE ? self->held : self->target, across, down);
  self->is_aimed = FALSE;
  ts_map_view_reveal (&self->view, layout, self->target);
  ts_map_canvas_pan (self, 0, 0);
  ts_compat_announce (GTK_WIDGET (self), layout->outline->nodes[self->target].label);
  if (self->target == self->held)
    self->target = TS_NO_NODE;
}

static void
extend_selection (TsMapCanvas *self, guint node)
{
  g_autoptr (GArray) nodes = ts_marked_map_list_selected (self->map, node);

  g_signal_emit_by_name (self, "chosen", node, g_array_append_val (nodes, node));
}

static void
press_arrow (TsMapCanvas *self, int across, int down, GdkModifierType keys)
{
  guint here = self->map->selected;

  if (keys == GDK_CONTROL_MASK)
    ts_map_canvas_pan (self, across * TS_MAP_PAN_STEP, down * TS_MAP_PAN_STEP);
  else if (self->drag == TS_DRAG_LINK)
    step_link (self, across, down);
  else if (here == TS_NO_NODE)
    pick_start (self);
  else if (keys == GDK_SHIFT_MASK)
    extend_selection (self, ts_layout_step (self->map->layout, here, across, down));
  else if (keys == 0)
    g_signal_emit_by_name (self, "picked", ts_layout_step (self->map->layout, here, across, down));
  else
    {
      ts_map_canvas_move (self, here, across * MOVE_STEP, down * TS_ROW_PITCH, FALSE);
      ts_map_canvas_reveal_selected (self);
    }
}

static void
ask_for_menu (TsMapCanvas *self)
{
  guint node = self->map->selected;
  double x, y;

  if (ts_map_canvas_locate (self, node, &x, &y))
    g_signal_emit_by_name (self, "menu",
                           ts_outline_is_folded (self->map->layout->outline, node) ? "map-chapter"
                                                                                   : "map-passage",
                           x, y);
  else
    g_signal_emit_by_name (self, "menu", "map", self->view.width / 2, self->view.height / 2);
}

static gboolean
on_key_pressed (TsMapCanvas *self, guint key, guint code, GdkModifierType state)
{
  GdkModifierType keys = state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK);
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  gboolean is_enter =
      (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && !(keys & GDK_CONTROL_MASK);

  if (!self->map || state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  if (across != 0 || down != 0)
    press_arrow (self, across, down, keys);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    ts_map_canvas_pan (self, 0, self->view.height * (key == GDK_KEY_Page_Up ? -0.8 : 0.8));
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    ts_map_canvas_zoom (self, TS_MAP_ZOOM_STEP);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    ts_map_canvas_zoom (self, 1 / TS_MAP_ZOOM_STEP);
  else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
    ts_map_canvas_fit (self);
  else if (key == GDK_KEY_Home)
    pick_start (self);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && keys == GDK_SHIFT_MASK))
    ask_for_menu (self);
  else if (key == GDK_KEY_Escape && self->drag != TS_DRAG_NONE)
    ts_map_canvas_cancel (self);
  else if (is_enter && self->drag != TS_DRAG_NONE)
    ts_map_canvas_finish (self);
  else if (is_enter && self->map->selected != TS_NO_NODE)
    g_signal_emit_by_name (self, "activated", self->map->selected);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
ts_map_keys_bind (GtkWidgetClass *klass)
{
  TS_TEMPLATE_CALLBACKS (klass, on_key_pressed);
}
