/* Pointing at the map, and pressing keys in it. */
#pragma once

#include "app/builder/map/town-canvas-private.h"
#include "ui/builder/builder.h"

static inline TsTownCanvas *
settle (TsBuilderWindow *window)
{
  TsTownCanvas *canvas = ts_test_find_id (window, "canvas");

  ts_wait_until (ts_town_canvas_is_settled (canvas));
  return canvas;
}

static inline gpointer
find_controller (gpointer canvas, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (canvas));

  for (guint i = 0;; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      g_assert_nonnull (controller);
      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }
}

static inline void
press_key_with (gpointer canvas, guint key, GdkModifierType state)
{
  gboolean is_handled = FALSE;

  g_signal_emit_by_name (find_controller (canvas, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed",
                         key, 0, state, &is_handled);
  g_assert_true (is_handled);
}

static inline void
drag (TsTownCanvas *canvas, TsVec from, TsVec to)
{
  gpointer gesture = find_controller (canvas, GTK_TYPE_GESTURE_DRAG);

  g_signal_emit_by_name (gesture, "drag-begin", from.x, from.y);
  g_signal_emit_by_name (gesture, "drag-update", to.x - from.x, to.y - from.y);
}

static inline void
let_go (TsTownCanvas *canvas)
{
  g_signal_emit_by_name (find_controller (canvas, GTK_TYPE_GESTURE_DRAG), "drag-end", 0.0, 0.0);
}

static inline void
press_key (gpointer canvas, guint key)
{
  press_key_with (canvas, key, 0);
}

static inline void
click_map (TsTownCanvas *canvas, TsVec at)
{
  TsVec point = ts_view_to_page (&canvas->camera, at);

  drag (canvas, point, point);
  let_go (canvas);
}

/* A house that is no place, and has no pin over it. Each number gives another. */
static inline const TsFeature *
find_house (TsTownCanvas *canvas, guint number, TsVec *at)
{
  const TsEraMap *map = canvas->image->map;

  for (TS_EACH (const TsFeature, roof, map->features[TS_FEATURE_BUILDING]))
    {
      *at = ts_outline_get_centre (ts_era_map_get_points (map, roof), roof->n_points);
      if (roof->lot && !roof->place &&
          !ts_town_image_find_pin (canvas->image, &canvas->camera,
                                   ts_view_to_page (&canvas->camera, *at)) &&
          number-- == 0)
        return roof;
    }
  g_assert_not_reached ();
}
