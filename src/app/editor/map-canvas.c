#include "app/editor/map-canvas.h"

#include <math.h>

#include "app/editor/map-view.h"
#include "app/widgets/template.h"
#include "document/problem-list.h"
#include "render/cairo-painter.h"
#include "render/story-picture.h"

#define MAX_TOLD_PROBLEMS 3
#define PAN_STEP 60.0
#define PICK_REACH 4.0
#define USUAL_DPI (96.0 * 1024)

struct _TsMapCanvas
{
  GtkWidget parent_instance;

  const TsMarkedMap *map; /* NULL until there is a layout */
  TsCairoPainter *painter;
  GtkLabel *tip;
  TsMapView view;
  gboolean wants_reset; /* at each new size, until the view is moved */
  gboolean wants_reveal;

  double pointer_x;
  double pointer_y;
  double dragged_x;
  double dragged_y;
  gboolean has_dragged;
  gboolean has_hit; /* with the last click */
  double pinched;
};

G_DEFINE_FINAL_TYPE (TsMapCanvas, ts_map_canvas, GTK_TYPE_WIDGET)

static void
view_moved (TsMapCanvas *self)
{
  self->wants_reset = self->wants_reveal = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pan (TsMapCanvas *self, double dx, double dy)
{
  if (!self->map)
    return;
  ts_map_view_pan (&self->view, self->map->layout, dx, dy);
  view_moved (self);
}

static void
zoom_at (TsMapCanvas *self, double factor, double x, double y)
{
  if (!self->map)
    return;
  ts_map_view_zoom (&self->view, self->map->layout, factor, x, y);
  view_moved (self);
}

gboolean
ts_map_canvas_locate (TsMapCanvas *self, guint node, double *x, double *y)
{
  TsArea area = ts_map_view_get_area (&self->view);
  double across, down;

  if (!self->map || node >= self->map->layout->outline->n_nodes)
    return FALSE;
  across = (self->map->layout->places[node].x - area.left) * self->view.scale;
  down = (ts_layout_get_y (self->map->layout, node) - area.top) * self->view.scale;
  if (x && y)
    {
      *x = across;
      *y = down;
    }
  return across >= 0 && across < self->view.width && down >= 0 && down < self->view.height;
}

void
ts_map_canvas_zoom (TsMapCanvas *self, double factor)
{
  double x, y;

  if (self->map && ts_map_canvas_locate (self, self->map->selected, &x, &y))
    zoom_at (self, factor, x, y);
  else
    zoom_at (self, factor, self->view.width / 2, self->view.height / 2);
}

void
ts_map_canvas_fit (TsMapCanvas *self)
{
  if (!self->map)
    return;
  ts_map_view_fit (&self->view, self->map->layout);
  view_moved (self);
}

static void
grant_wishes (TsMapCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!self->map || self->view.width < 1 || self->view.height < 1)
    return;
  if (self->wants_reset)
    ts_map_view_reset (&self->view, self->map->layout);
  if (self->wants_reveal && self->map->selected != TS_NO_NODE)
    ts_map_view_reveal (&self->view, self->map->layout, self->map->selected);
  ts_map_view_pan (&self->view, self->map->layout, 0, 0);
}

void
ts_map_canvas_reset_view (TsMapCanvas *self)
{
  self->wants_reset = TRUE;
  grant_wishes (self);
}

void
ts_map_canvas_reveal_selected (TsMapCanvas *self)
{
  self->wants_reveal = TRUE;
  grant_wishes (self);
}

void
ts_map_canvas_set_map (TsMapCanvas *self, const TsMarkedMap *map)
{
  if (self->map && self->view.width >= 1)
    self->wants_reset = FALSE;
  self->map = map;
  grant_wishes (self);
}

static guint
find_node (TsMapCanvas *self, double x, double y)
{
  TsArea area = ts_map_view_get_area (&self->view);
  double scale = self->view.scale;

  if (!self->map)
    return TS_NO_NODE;
  return ts_layout_pick (self->map->layout, area.left + x / scale, area.top + y / scale,
                         PICK_REACH / scale);
}

/* The first click may pan, so the second stands for the same node wherever that now is. */
static void
on_released (TsMapCanvas *self, int n_presses, double x, double y)
{
  guint node = n_presses == 1 && !self->has_dragged ? find_node (self, x, y) : TS_NO_NODE;

  if (node != TS_NO_NODE)
    g_signal_emit_by_name (self, "picked", node);
  else if (n_presses == 2 && self->has_hit && self->map && self->map->selected != TS_NO_NODE)
    g_signal_emit_by_name (self, "activated", self->map->selected);
  self->has_hit = node != TS_NO_NODE;
}

static void
on_drag_begin (TsMapCanvas *self)
{
  self->dragged_x = self->dragged_y = 0;
  self->has_dragged = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_drag_update (TsMapCanvas *self, double x, double y, GtkGesture *gesture)
{
  if (!self->has_dragged && !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, (int) y))
    return;
  self->has_dragged = TRUE;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  pan (self, self->dragged_x - x, self->dragged_y - y);
  self->dragged_x = x;
  self->dragged_y = y;
}

static void
on_drag_end (TsMapCanvas *self)
{
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static void
on_motion (TsMapCanvas *self, double x, double y)
{
  self->pointer_x = x;
  self->pointer_y = y;
}

static gboolean
on_scroll (TsMapCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double step =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? PAN_STEP : 1.5;

  if (state & GDK_CONTROL_MASK)
    zoom_at (self, pow (TS_MAP_ZOOM_STEP, -dy * step / PAN_STEP), self->pointer_x, self->pointer_y);
  else if (state & GDK_SHIFT_MASK)
    pan (self, (dx + dy) * step, 0);
  else
    pan (self, dx * step, dy * step);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (TsMapCanvas *self)
{
  self->pinched = 1;
}

static void
on_pinch (TsMapCanvas *self, double scale, GtkGesture *gesture)
{
  double x, y;

  if (scale > 0 && gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    {
      zoom_at (self, scale / self->pinched, x, y);
      self->pinched = scale;
    }
}

static void
pick_start (TsMapCanvas *self)
{
  g_signal_emit_by_name (self, "picked", ts_story_get_start (self->map->layout->outline->story));
}

static void
press_arrow (TsMapCanvas *self, int across, int down, gboolean only_pans)
{
  if (only_pans)
    pan (self, across * PAN_STEP, down * PAN_STEP);
  else if (self->map->selected == TS_NO_NODE)
    pick_start (self);
  else
    g_signal_emit_by_name (self, "picked",
                           ts_layout_step (self->map->layout, self->map->selected, across, down));
}

static gboolean
on_key_pressed (TsMapCanvas *self, guint key, guint code, GdkModifierType state)
{
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (!self->map || state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  if (across != 0 || down != 0)
    press_arrow (self, across, down, (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    pan (self, 0, self->view.height * (key == GDK_KEY_Page_Up ? -0.8 : 0.8));
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    ts_map_canvas_zoom (self, TS_MAP_ZOOM_STEP);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    ts_map_canvas_zoom (self, 1 / TS_MAP_ZOOM_STEP);
  else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
    ts_map_canvas_fit (self);
  else if (key == GDK_KEY_Home)
    pick_start (self);
  else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && !(state & GDK_CONTROL_MASK) &&
           self->map->selected != TS_NO_NODE)
    g_signal_emit_by_name (self, "activated", self->map->selected);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
append_problems (GString *text, const TsMarkedMap *map, guint node)
{
  g_autoptr (GPtrArray) problems = ts_problems_find_in_node (
      map->flags[node] & (TS_FLAG_ERROR | TS_FLAG_WARNING) ? map->problems : NULL,
      ts_story_get_id (map->layout->outline->story, node));

  for (guint i = 0; i < MIN (problems->len, MAX_TOLD_PROBLEMS); i++)
    {
      g_autofree char *words = ts_problem_explain (problems->pdata[i]);

      g_string_append_printf (text, "\n\n%s", words);
    }
  g_string_append (text, problems->len > MAX_TOLD_PROBLEMS ? "\n…" : "");
}

static gboolean
ts_map_canvas_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  TsMapCanvas *self = TS_MAP_CANVAS (widget);
  guint node = by_keyboard ? TS_NO_NODE : find_node (self, x, y);
  g_autofree char *marks = NULL;
  g_autoptr (GString) text = NULL;

  if (node == TS_NO_NODE)
    return FALSE;
  marks = ts_marked_map_describe (self->map, node);
  text = g_string_new (self->map->layout->outline->nodes[node].label);
  g_string_append_printf (text, "%s%s", *marks ? "\n" : "", marks);
  append_problems (text, self->map, node);

  /* A tooltip's own label would put each problem on one line. */
  if (!self->tip)
    self->tip = g_object_ref_sink (g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                                 PANGO_WRAP_WORD_CHAR, "max-width-chars", 50,
                                                 "xalign", 0.0F, NULL));
  gtk_label_set_text (self->tip, text->str);
  gtk_tooltip_set_custom (tooltip, GTK_WIDGET (self->tip));
  return TRUE;
}

static void
ts_map_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TsMapCanvas *self = TS_MAP_CANVAS (widget);
  AdwStyleManager *style = adw_style_manager_get_default ();
  TsMapPalette palette = ts_map_palette_get (adw_style_manager_get_dark (style),
                                             adw_style_manager_get_high_contrast (style));
  TsColor back = palette.background;
  TsArea area = ts_map_view_get_area (&self->view);
  graphene_rect_t all = GRAPHENE_RECT_INIT (0, 0, self->view.width, self->view.height);
  double scale = self->view.scale;
  cairo_t *cr;

  gtk_snapshot_append_color (snapshot,
                             &(GdkRGBA){ (float) (back >> 24) / 255,
                                         (float) (back >> 16 & 0xff) / 255,
                                         (float) (back >> 8 & 0xff) / 255, 1 },
                             &all);
  if (!self->map)
    return;
  if (!self->painter)
    self->painter = ts_cairo_painter_new (pango_font_description_get_family (
        pango_context_get_font_description (gtk_widget_get_pango_context (widget))));

  /* Whole pixels, so that text does not shimmer while it is panned. */
  cr = gtk_snapshot_append_cairo (snapshot, &all);
  cairo_translate (cr, -round (area.left * scale), -round (area.top * scale));
  cairo_scale (cr, scale, scale);
  ts_story_picture_draw (ts_cairo_painter_begin (self->painter, cr), self->map, &palette, &area,
                         scale);
  cairo_destroy (cr);
}

/* The top of the view stays where it is, as in a page. */
static void
ts_map_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TsMapCanvas *self = TS_MAP_CANVAS (widget);
  int dpi;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  self->view.natural_scale = MAX (1, dpi / USUAL_DPI);
  self->view.y += (height - self->view.height) / 2 / self->view.scale;
  self->view.width = width;
  self->view.height = height;
  grant_wishes (self);
}

static void
ts_map_canvas_finalize (GObject *object)
{
  g_clear_pointer (&TS_MAP_CANVAS (object)->painter, ts_cairo_painter_free);
  g_clear_object (&TS_MAP_CANVAS (object)->tip);
  G_OBJECT_CLASS (ts_map_canvas_parent_class)->finalize (object);
}

static void
ts_map_canvas_class_init (TsMapCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ts_map_canvas_finalize;
  widget_class->snapshot = ts_map_canvas_snapshot;
  widget_class->size_allocate = ts_map_canvas_size_allocate;
  widget_class->query_tooltip = ts_map_canvas_query_tooltip;

  ts_signal_new (klass, "picked", 1, G_TYPE_UINT);
  ts_signal_new (klass, "activated", 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "mapcanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  TS_TEMPLATE_SET (klass, "editor/map-canvas.ui");
  TS_TEMPLATE_CALLBACKS (klass, on_released, on_drag_begin, on_drag_update, on_drag_end, on_motion,
                         on_scroll, on_pinch_begin, on_pinch, on_key_pressed);
}

static void
ts_map_canvas_init (TsMapCanvas *self)
{
  self->view.scale = self->view.natural_scale = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_signal_connect (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, self);
}
