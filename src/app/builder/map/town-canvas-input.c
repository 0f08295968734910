/* What the pointer, fingers and keys do on the map. */

#include "app/builder/map/town-canvas-private.h"

#include "app/compat.h"
#include "app/widgets/template.h"

#define PAN_STEP 70
#define CARRY_STEP 8

/* How far fingers on a touchpad go for one notch of a wheel. */
#define NOTCH 40

static void
pan (TsTownCanvas *self, TsVec pixels, gboolean glides)
{
  if (ts_town_canvas_has_map (self))
    ts_town_canvas_look (
        self, ts_camera_pan (glides ? self->goal : self->camera, self->image->map, pixels), glides);
}

static void
zoom_at (TsTownCanvas *self, double factor, TsVec point, gboolean glides)
{
  if (ts_town_canvas_has_map (self))
    ts_town_canvas_look (self, ts_camera_zoom (self->goal, self->image->map, factor, point),
                         glides);
}

static guint
find_pin (TsTownCanvas *self, TsVec point)
{
  return ts_town_canvas_has_map (self) ? ts_town_image_find_pin (self->image, &self->camera, point)
                                       : 0;
}

/* The pointer */

static void
hover (TsTownCanvas *self, guint place)
{
  if (self->hovered != place)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = place;
}

static void
on_motion (TsTownCanvas *self, double x, double y)
{
  TsMapSpot spot;

  self->pointer = (TsVec){ x, y };
  if (self->has_dragged || self->move.place)
    return;

  spot = ts_town_canvas_find_spot (self, self->pointer);
  hover (self, spot.place);
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), find_pin (self, self->pointer)                          ? "grab"
                         : spot.place || spot.house || spot.street || spot.named ? "pointer"
                                                                                 : NULL);
}

static void
on_leave (TsTownCanvas *self)
{
  hover (self, 0);
}

static gboolean
on_query_tooltip (TsTownCanvas *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = ts_town_canvas_describe_spot (
      self, by_keyboard ? ts_town_canvas_get_selected_spot (self)
                        : ts_town_canvas_find_spot (self, (TsVec){ x, y }));

  if (!text || self->has_dragged || self->move.place)
    return FALSE;

  gtk_tooltip_set_text (tooltip, text);
  if (!by_keyboard)
    gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ x - 4, y - 4, 8, 8 });
  return TRUE;
}

static gboolean
is_primary (GtkGesture *gesture)
{
  return gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) <= GDK_BUTTON_PRIMARY;
}

static void
on_drag_begin (TsTownCanvas *self, double x, double y, GtkGesture *gesture)
{
  ts_pin_move_end (self, FALSE);
  self->pressed = (TsVec){ x, y };
  self->pressed_pin = is_primary (gesture) && !ts_settlement_view_is_for_players (self->view)
                          ? find_pin (self, self->pressed)
                          : 0;
  self->dragged = (TsVec){ 0 };
  self->has_dragged = self->ignores_drag = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_drag_update (TsTownCanvas *self, double x, double y, GtkGesture *gesture)
{
  TsVec offset = { x, y }, point = ts_vec_step (self->pressed, offset, 1);

  if (self->ignores_drag ||
      (!self->has_dragged && !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, (int) y)))
    return;

  if (!self->has_dragged)
    {
      self->has_dragged = TRUE;
      hover (self, 0);
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
      gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
      if (self->pressed_pin)
        ts_pin_move_begin (self, self->pressed_pin, point, FALSE);
    }
  if (self->pressed_pin)
    ts_pin_move_update (self, point);
  else
    pan (self, ts_vec_sub (self->dragged, offset), FALSE);
  self->dragged = offset;
}

static void
on_drag_end (TsTownCanvas *self, double x, double y, GtkGesture *gesture)
{
  gboolean is_click = !self->has_dragged && !self->ignores_drag && is_primary (gesture);
  TsMapSpot spot = is_click ? ts_town_canvas_find_spot (self, self->pressed) : (TsMapSpot){ 0 };

  self->has_dragged = FALSE;
  ts_pin_move_end (self, TRUE);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (!is_click)
    return;

  self->picked = ts_view_to_map (&self->camera, self->pressed);
  ts_town_canvas_select_spot (self, spot, spot.place || spot.house || spot.street || spot.named);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_interrupted (TsTownCanvas *self)
{
  ts_pin_move_end (self, FALSE);
  self->ignores_drag = TRUE;
}

static void
on_focus_leave (TsTownCanvas *self)
{
  ts_pin_move_end (self, FALSE);
}

/* A wheel zooms. Two fingers on a touchpad pan, as they pinch to zoom. */
static gboolean
on_scroll (TsTownCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  if (state & GDK_CONTROL_MASK || (is_wheel && fabs (dy) > fabs (dx)))
    zoom_at (self, pow (TS_TOWN_ZOOM_STEP, is_wheel ? -dy : -dy / NOTCH), self->pointer, is_wheel);
  else
    pan (self, ts_vec_step ((TsVec){ 0 }, (TsVec){ dx, dy }, is_wheel ? PAN_STEP : 1.5), FALSE);
  return GDK_EVENT_STOP;
}

static void
follow_fingers (TsTownCanvas *self, GtkGesture *gesture)
{
  if (gtk_gesture_is_active (gesture))
    gtk_gesture_get_bounding_box_center (gesture, &self->pointer.x, &self->pointer.y);
}

static void
on_pinch_begin (TsTownCanvas *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  on_interrupted (self);
  self->pinched = 1;
  follow_fingers (self, gesture);
}

static void
on_pinch (TsTownCanvas *self, double scale, GtkGesture *gesture)
{
  TsVec last = self->pointer;

  if (scale <= 0)
    return;

  follow_fingers (self, gesture);
  pan (self, ts_vec_sub (last, self->pointer), FALSE);
  zoom_at (self, scale / self->pinched, self->pointer, FALSE);
  self->pinched = scale;
}

/* Keys */

static void
select_next (TsTownCanvas *self, int step)
{
  const GArray *pins = self->image->map->pins;
  const TsPin *pin =
      ts_era_map_find_pin (self->image->map, ts_settlement_view_get_place (self->view));
  int count = (int) pins->len;
  int index = pin ? (int) (pin - &g_array_index (pins, TsPin, 0)) + step : MIN (step, 0);
  g_autofree char *text = NULL;

  if (count == 0)
    return;

  pin = &g_array_index (pins, TsPin, (index + count) % count);
  text = ts_town_canvas_describe_spot (self, (TsMapSpot){ pin->place });
  ts_town_canvas_select_spot (self, (TsMapSpot){ pin->place }, FALSE);
  if (text)
    ts_compat_announce (GTK_WIDGET (self), text);
}

static void
pick_up_selection (TsTownCanvas *self)
{
  const TsPin *pin =
      ts_era_map_find_pin (self->image->map, ts_settlement_view_get_place (self->view));

  if (!pin)
    return;
  if (!ts_camera_sees (&self->goal, pin->at, 0))
    ts_town_canvas_look (
        self, (TsView){ pin->at, self->goal.scale, self->goal.width, self->goal.height }, FALSE);
  ts_pin_move_begin (self, pin->place, ts_view_to_page (&self->goal, pin->at), TRUE);
}

/* At the edge of the view the map moves instead. */
static void
carry (TsTownCanvas *self, TsVec pixels)
{
  TsVec point = ts_vec_step (self->move.point, pixels, 1);

  if (ts_camera_sees (&self->camera, ts_view_to_map (&self->camera, point), 2 * CARRY_STEP))
    ts_pin_move_update (self, point);
  else
    pan (self, pixels, FALSE);
}

static gboolean
on_key_pressed (TsTownCanvas *self, guint key, guint code, GdkModifierType state)
{
  int across = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
               (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  int down =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
  double step =
      (state & GDK_SHIFT_MASK ? 4 : 1) * (self->move.is_by_keyboard ? CARRY_STEP : PAN_STEP);
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (!ts_town_canvas_has_map (self) || state & (GDK_ALT_MASK | GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (self->move.place && (is_enter || key == GDK_KEY_Escape))
    ts_pin_move_end (self, is_enter);
  else if ((across || down) && self->move.is_by_keyboard)
    carry (self, (TsVec){ across * step, down * step });
  else if (across || down)
    pan (self, (TsVec){ across * step, down * step }, TRUE);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    ts_town_canvas_zoom (self, TS_TOWN_ZOOM_STEP);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    ts_town_canvas_zoom (self, 1 / TS_TOWN_ZOOM_STEP);
  else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0 || key == GDK_KEY_Home)
    ts_town_canvas_fit (self);
  else if (key == GDK_KEY_n || key == GDK_KEY_N)
    ts_town_canvas_select_next_name (self, state & GDK_SHIFT_MASK ? -1 : 1);
  else if (key == GDK_KEY_h || key == GDK_KEY_H)
    ts_town_canvas_select_next_house (self, 0);
  else if ((key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down) && state & GDK_SHIFT_MASK)
    ts_town_canvas_select_next_house (self, key == GDK_KEY_Page_Up ? -1 : 1);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    select_next (self, key == GDK_KEY_Page_Up ? -1 : 1);
  else if (key == GDK_KEY_m || key == GDK_KEY_M)
    pick_up_selection (self);
  else if (is_enter)
    ts_town_canvas_select_spot (self, ts_town_canvas_get_selected_spot (self), TRUE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
ts_town_canvas_bind_input (GtkWidgetClass *widget_class)
{
  TS_TEMPLATE_CALLBACKS (widget_class, on_motion, on_leave, on_query_tooltip, on_drag_begin,
                         on_drag_update, on_drag_end, on_interrupted, on_focus_leave, on_scroll,
                         on_pinch_begin, on_pinch, on_key_pressed);
}
