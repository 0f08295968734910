/* Carrying a pin to another building. */
#include <glib/gi18n.h>

#include "app/builder/map/town-canvas-private.h"
#include "app/compat.h"
#include "settlement/map/siting.h"

/* How near a building, in pixels, counts as on it. */
#define REACH 14

static const TsFeature *
find_target (TsTownCanvas *self)
{
  TsVec at = ts_view_to_map (&self->camera, self->move.point);
  const TsFeature *found = ts_era_map_find_at (self->image->map, at, REACH / self->camera.scale);

  return found && found->place != self->move.place && ts_camera_sees (&self->camera, at, 0) ? found
                                                                                            : NULL;
}

static void
judge_target (TsTownCanvas *self)
{
  TsPinMove *move = &self->move;
  g_autoptr (GError) error = NULL;
  g_autoptr (TsSettlement) moved = NULL;

  if (move->target && !move->target->place)
    moved = ts_settlement_move_place (ts_settlement_view_get_settlement (self->view), move->place,
                                      move->target->lot, &error);
  move->is_allowed = moved != NULL;

  ts_town_canvas_set_hint (
      self, moved && move->is_by_keyboard ? _ ("Enter moves it here. Escape cancels.")
            : moved                       ? _ ("Let go to move it here. Escape cancels.")
            : error && move->target->lot  ? error->message
            : move->target                ? _ ("Another place is there. Move that one first.")
            : move->is_by_keyboard
                ? _ ("Take it to a building with the arrow keys. Escape cancels.")
                : _ ("Drag it to a building. Escape cancels."));
  if (move->is_by_keyboard)
    ts_compat_announce (GTK_WIDGET (self), self->hint);
  else
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                     move->target && !moved ? "no-drop" : "grabbing");
}

void
ts_pin_move_begin (TsTownCanvas *self, guint place, TsVec point, gboolean is_by_keyboard)
{
  if (ts_settlement_view_is_for_players (self->view) ||
      !ts_town_image_is_of (self->image, ts_settlement_view_get_settlement (self->view),
                            ts_settlement_view_get_era (self->view)) ||
      !ts_era_map_find_pin (self->image->map, place))
    return;

  gtk_widget_activate_action (GTK_WIDGET (self), "win.select-place", "(ub)", place, FALSE);

  /* The ground must not slide away under the pin. */
  if (!self->is_fitted)
    ts_town_canvas_look (self, is_by_keyboard ? self->goal : self->camera, FALSE);
  self->move = (TsPinMove){ place, point, is_by_keyboard };
  self->move.target = find_target (self);
  judge_target (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ts_pin_move_update (TsTownCanvas *self, TsVec point)
{
  const TsFeature *last = self->move.target;

  if (!self->move.place)
    return;

  self->move.point = point;
  self->move.target = find_target (self);
  if (self->move.target != last)
    judge_target (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ts_pin_move_end (TsTownCanvas *self, gboolean drops)
{
  TsPinMove move = self->move;

  if (!move.place)
    return;

  self->move = (TsPinMove){ 0 };
  self->ignores_drag = TRUE;
  ts_town_canvas_set_hint (self, NULL);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (drops && move.is_allowed)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.move-place", "(uu)", move.place,
                                move.target->lot);
}
