#include <math.h>

#include "app/editor/map-canvas-private.h"
#include "app/widgets/template.h"
#include "document/problem-list.h"
#include "render/cairo-painter.h"
#include "render/story-picture.h"

#define MAX_TOLD_PROBLEMS 3
#define PICK_REACH 4.0
#define USUAL_DPI (96.0 * 1024)

G_DEFINE_FINAL_TYPE (TsMapCanvas, ts_map_canvas, GTK_TYPE_WIDGET)

static void
view_moved (TsMapCanvas *self)
{
  self->wants_reset = self->wants_reveal = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ts_map_canvas_pan (TsMapCanvas *self, double dx, double dy)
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
  if (self->map && map && self->view.width >= 1 && self->story != map->layout->outline->story)
    self->wants_reset = FALSE;

  /* Typing that arrives late must not end a drag, but with other passages its nodes mean nothing.
   */
  if (!map || self->n_nodes != map->layout->outline->n_nodes)
    ts_map_canvas_cancel (self);
  self->n_nodes = map ? map->layout->outline->n_nodes : 0;
  self->map = map;
  self->story = map ? map->layout->outline->story : NULL;
  grant_wishes (self);
}

void
ts_map_canvas_follow_fold (TsMapCanvas *self, const TsLayout *layout, guint node)
{
  const TsLayout *old = self->map->layout;

  ts_map_canvas_cancel (self);
  self->wants_reveal = FALSE;
  self->wants_reset = ts_map_view_shows_all (&self->view, old);
  self->view.x += layout->places[node].x - old->places[node].x;
  self->view.y += ts_layout_get_y (layout, node) - ts_layout_get_y (old, node);
}

guint
ts_map_canvas_pick (TsMapCanvas *self, TsMapPoint at)
{
  return ts_layout_pick (self->map->layout, at.x, at.y, PICK_REACH / self->view.scale);
}

TsMapPoint
ts_map_canvas_to_map (TsMapCanvas *self, double x, double y)
{
  TsArea area = ts_map_view_get_area (&self->view);

  return (TsMapPoint){ area.left + x / self->view.scale, area.top + y / self->view.scale };
}

static gboolean
on_scroll (TsMapCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double step = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
                    ? TS_MAP_PAN_STEP
                    : 1.5;

  if (state & GDK_CONTROL_MASK)
    zoom_at (self, pow (TS_MAP_ZOOM_STEP, -dy * step / TS_MAP_PAN_STEP), self->pointer_x,
             self->pointer_y);
  else if (state & GDK_SHIFT_MASK)
    ts_map_canvas_pan (self, (dx + dy) * step, 0);
  else
    ts_map_canvas_pan (self, dx * step, dy * step);
  return GDK_EVENT_STOP;
}

/* The whole window loses the focus for a moment as a menu closes, and that menu may start a link.
 */
static void
on_focus_left (TsMapCanvas *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (window && gtk_window_is_active (GTK_WINDOW (window)))
    ts_map_canvas_cancel (self);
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
  guint node = by_keyboard || !self->map || self->drag != TS_DRAG_NONE
                   ? TS_NO_NODE
                   : ts_map_canvas_pick (self, ts_map_canvas_to_map (self, x, y));
  g_autofree char *marks = NULL;
  g_autoptr (GString) text = NULL;

  if (node == TS_NO_NODE)
    return FALSE;
  marks = ts_marked_map_describe (self->map, node);
  text = g_string_new (self->map->layout->outline->nodes[node].label);
  g_string_append_printf (text, "%s%s", *marks ? "\n" : "", marks);
  if (self->map->layout->outline->nodes[node].note)
    g_string_append_printf (text, "\n\n%s", self->map->layout->outline->nodes[node].note);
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
  ts_map_canvas_draw_drag (self, ts_cairo_painter_begin (self->painter, cr), &palette);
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
  ts_signal_new (klass, "chosen", 2, G_TYPE_UINT, G_TYPE_POINTER);
  ts_signal_new (klass, "menu", 3, G_TYPE_STRING, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  ts_signal_new (klass, "hint", 1, G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "mapcanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  TS_TEMPLATE_SET (klass, "editor/map-canvas.ui");
  TS_TEMPLATE_CALLBACKS (klass, on_scroll, on_pinch_begin, on_pinch, on_focus_left);
  ts_map_pointer_bind (widget_class);
  ts_map_keys_bind (widget_class);
}

static void
ts_map_canvas_init (TsMapCanvas *self)
{
  self->view.scale = self->view.natural_scale = 1;
  self->hovered = TS_NO_NODE;
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_signal_connect (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, self);
}
