/* What a drag on the map shows while it lasts, and does when it ends. */
#include <glib/gi18n.h>
#include <math.h>

#include "app/editor/map-canvas-private.h"
#include "render/story-picture.h"
#include "render/symbols.h"

#define HANDLE_RADIUS 8.0

static const char *
get_id (TsMapCanvas *self, guint node)
{
  return node == TS_NO_NODE ? "" : ts_story_get_id (self->story, node);
}

static TsMapPoint
get_centre (TsMapCanvas *self, guint node)
{
  return (TsMapPoint){ self->map->layout->places[node].x,
                       ts_layout_get_y (self->map->layout, node) };
}

static gboolean
is_passage (TsMapCanvas *self, guint node)
{
  return node < self->map->layout->outline->n_nodes &&
         !ts_outline_is_folded (self->map->layout->outline, node);
}

static gboolean
has_handle (TsMapCanvas *self, guint node)
{
  return self->view.scale >= TS_SCALE_FOR_TEXT && is_passage (self, node);
}

static double
get_handle_radius (TsMapCanvas *self)
{
  return HANDLE_RADIUS / MIN (self->view.scale * 1.2, 1);
}

guint
ts_map_canvas_pick_handle (TsMapCanvas *self, TsMapPoint at)
{
  const guint nodes[] = { self->hovered, self->map->selected };

  for (gsize i = 0; i < G_N_ELEMENTS (nodes); i++)
    if (has_handle (self, nodes[i]) &&
        hypot (get_centre (self, nodes[i]).x + TS_BOX_WIDTH / 2 - at.x,
               get_centre (self, nodes[i]).y - at.y) <= get_handle_radius (self) * 1.5)
      return nodes[i];
  return TS_NO_NODE;
}

static GArray *
list_moved (TsMapCanvas *self, guint node)
{
  GArray *nodes = ts_marked_map_is_selected (self->map, node)
                      ? ts_marked_map_list_selected (self->map, TS_NO_NODE)
                      : TS_APPEND (g_array_new (FALSE, FALSE, sizeof (guint)), guint, node);
  guint n = 0;

  for (TS_EACH (const guint, each, nodes))
    if (is_passage (self, *each))
      g_array_index (nodes, guint, n++) = *each;
  return g_array_set_size (nodes, n);
}

/* By whole rows, so that boxes that move together keep their order. */
static TsLanding
aim (TsMapCanvas *self, guint node, double dx, double dy, gboolean may_join)
{
  return ts_layout_aim (self->map->layout, node, get_centre (self, node).x + dx,
                        get_centre (self, node).y + round (dy / TS_ROW_PITCH) * TS_ROW_PITCH,
                        may_join);
}

static GVariant *
describe_landing (TsMapCanvas *self, const char *id, TsLanding landing)
{
  const TsChapter *chapters = self->map->layout->outline->chapters;

  return g_variant_new ("(ssiu)", id,
                        landing.chapter == TS_NO_CHAPTER ? "" : chapters[landing.chapter].name,
                        landing.pin.x, landing.pin.row);
}

void
ts_map_canvas_move (TsMapCanvas *self, guint node, double dx, double dy, gboolean may_join)
{
  g_autoptr (GArray) nodes = list_moved (self, node);
  GVariantBuilder places;

  if (nodes->len == 0)
    return;
  g_variant_builder_init (&places, G_VARIANT_TYPE ("a(ssiu)"));
  for (TS_EACH (const guint, each, nodes))
    g_variant_builder_add_value (&places, describe_landing (self, get_id (self, *each),
                                                            aim (self, *each, dx, dy, may_join)));
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.place", "a(ssiu)", &places);
}

static TsLanding
aim_new (TsMapCanvas *self)
{
  TsMapPoint from = get_centre (self, self->held);

  return self->is_aimed
             ? ts_layout_aim (self->map->layout, self->held, self->to.x, self->to.y, TRUE)
             : ts_layout_aim (self->map->layout, self->held, from.x, from.y + TS_ROW_PITCH, FALSE);
}

static void
finish_link (TsMapCanvas *self)
{
  if (self->target == TS_NO_NODE)
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.link-new", "(@(ssiu)b)",
                                describe_landing (self, get_id (self, self->held), aim_new (self)),
                                self->is_aimed);
  else if (self->target != self->held)
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.link", "(ss)", get_id (self, self->held),
                                get_id (self, self->target));
}

static TsArea
get_band (TsMapCanvas *self)
{
  return (TsArea){ MIN (self->from.x, self->to.x), MIN (self->from.y, self->to.y),
                   MAX (self->from.x, self->to.x), MAX (self->from.y, self->to.y) };
}

/* A band adds to a selection of several. The open passage is always selected, so alone it gives
 * way. */
static void
finish_band (TsMapCanvas *self)
{
  g_autoptr (GArray) nodes = ts_marked_map_list_selected (self->map, TS_NO_NODE);
  TsArea band = get_band (self);

  if (nodes->len == 1)
    g_array_set_size (nodes, 0);
  ts_layout_find_boxes (self->map->layout, &band, nodes);
  if (nodes->len > 0)
    g_signal_emit_by_name (self, "chosen", TS_NO_NODE, nodes);
}

void
ts_map_canvas_begin (TsMapCanvas *self, TsDrag drag)
{
  self->drag = drag;
  self->target = TS_NO_NODE;
  self->wants_reset = self->wants_reveal = FALSE;
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), drag == TS_DRAG_PAN || drag == TS_DRAG_MOVE ? "grabbing" : "crosshair");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ts_map_canvas_start_link (TsMapCanvas *self)
{
  if (!self->map || !is_passage (self, self->map->selected))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->held = self->map->selected;
  self->is_aimed = FALSE;
  ts_map_canvas_begin (self, TS_DRAG_LINK);
  g_signal_emit_by_name (
      self, "hint",
      _ ("Click where the choice leads, or go there with the arrow keys and press Enter. Enter alone makes a new passage."));
}

void
ts_map_canvas_cancel (TsMapCanvas *self)
{
  self->pressed = TS_DRAG_NONE;
  if (self->drag == TS_DRAG_NONE)
    return;
  if (self->edge_scroll)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->edge_scroll);
  self->edge_scroll = 0;
  self->drag = TS_DRAG_NONE;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "hint", "");
}

void
ts_map_canvas_finish (TsMapCanvas *self)
{
  TsDrag drag = self->drag;

  ts_map_canvas_cancel (self);
  if (drag == TS_DRAG_BAND)
    finish_band (self);
  else if (drag == TS_DRAG_MOVE)
    ts_map_canvas_move (self, self->held, self->to.x - self->from.x, self->to.y - self->from.y,
                        TRUE);
  else if (drag == TS_DRAG_LINK)
    finish_link (self);
}

static void
draw_ghost (TsPainter *painter, const TsInk *ink, double x, double y)
{
  ts_trace_box (painter, x, y, TS_BOX_WIDTH, TS_BOX_HEIGHT, 7);
  painter->paint (painter, ink);
}

static void
draw_move (TsMapCanvas *self, TsPainter *painter, const TsInk *ink)
{
  g_autoptr (GArray) nodes = list_moved (self, self->held);
  TsArea view = ts_map_view_get_area (&self->view);

  for (TS_EACH (const guint, node, nodes))
    {
      TsLanding landing =
          aim (self, *node, self->to.x - self->from.x, self->to.y - self->from.y, TRUE);

      if (*node == self->held || ts_area_holds (&view, landing.pin.x, landing.row * TS_ROW_PITCH))
        draw_ghost (painter, ink, landing.pin.x, landing.row * TS_ROW_PITCH);
    }
}

static void
draw_link (TsMapCanvas *self, TsPainter *painter, const TsInk *ink)
{
  TsLanding landing = aim_new (self);
  TsMapPoint from = get_centre (self, self->held);
  TsMapPoint to = self->target == TS_NO_NODE
                      ? (TsMapPoint){ landing.pin.x, landing.row * TS_ROW_PITCH }
                      : get_centre (self, self->target);
  double tip = to.y - TS_BOX_HEIGHT / 2;

  if (self->target == self->held)
    return;
  draw_ghost (painter, ink, to.x, to.y);
  painter->move_to (painter, from.x + TS_BOX_WIDTH / 2, from.y);
  painter->curve_to (painter, from.x + TS_BOX_WIDTH / 2 + 50, from.y, to.x, tip - 60, to.x,
                     tip - 8);
  painter->paint (painter, &(TsInk){ 0, ink->stroke, ink->width });
  ts_trace_arrowhead (painter, to.x, tip, 10);
  painter->paint (painter, &(TsInk){ ink->stroke });
}

static void
draw_handle (TsMapCanvas *self, TsPainter *painter, const TsMapPalette *palette, guint node)
{
  double radius = get_handle_radius (self);
  TsMapPoint at;

  if (!has_handle (self, node))
    return;
  at = get_centre (self, node);
  at.x += TS_BOX_WIDTH / 2;
  ts_trace_symbol (painter, TS_SYMBOL_DISC, at.x, at.y, radius);
  painter->paint (painter, &(TsInk){ palette->selection, palette->background, 1 });
  ts_trace_box (painter, at.x, at.y, radius, radius / 4, 0);
  ts_trace_box (painter, at.x, at.y, radius / 4, radius, 0);
  painter->paint (painter, &(TsInk){ palette->background });
}

void
ts_map_canvas_draw_drag (TsMapCanvas *self, TsPainter *painter, const TsMapPalette *palette)
{
  double pixel = 1 / self->view.scale;
  TsInk ink = { (palette->selection & 0xffffff00) | 0x38, palette->selection, 2 * pixel,
                5 * pixel };
  TsArea band = get_band (self);

  if (self->drag == TS_DRAG_MOVE)
    draw_move (self, painter, &ink);
  else if (self->drag == TS_DRAG_LINK)
    draw_link (self, painter, &ink);
  else if (self->drag == TS_DRAG_BAND)
    {
      ts_trace_box (painter, (band.left + band.right) / 2, (band.top + band.bottom) / 2,
                    band.right - band.left, band.bottom - band.top, 0);
      painter->paint (painter, &(TsInk){ ink.fill, ink.stroke, pixel });
    }
  else
    {
      draw_handle (self, painter, palette, self->map->selected);
      draw_handle (self, painter, palette, self->hovered);
    }
}
