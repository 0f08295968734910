#include "app/builder/map/town-canvas-private.h"
#include "app/widgets/drawing-task.h"
#include "render/town/compass-and-scale.h"

#include "app/widgets/template.h"

#define GLIDE_MS 220
#define REVEAL_MARGIN 48
#define RING_RADIUS 15

/* The red of a building that cannot be moved to. */
#define REFUSAL_RGB 0xe01b24
#define SELECTION_RGB 0x1c71d8

G_DEFINE_FINAL_TYPE (TsTownCanvas, ts_town_canvas, GTK_TYPE_WIDGET)

enum
{
  PROP_BUSY = 1,
  PROP_HINT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* Drawing on a worker */

typedef struct
{
  TsImageRequest request;
  TsTownImage *last;
} Job;

static void refresh (TsTownCanvas *self);

static void
job_free (Job *job)
{
  ts_settlement_unref (job->request.town);
  g_clear_pointer (&job->last, ts_town_image_unref);
  g_free (job);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, ts_town_image_new (&job->request, job->last),
                         (GDestroyNotify) ts_town_image_unref);
}

static void
aim (TsTownCanvas *self, TsView goal, gboolean glides)
{
  adw_animation_pause (self->glide);
  self->start = self->camera;
  self->goal = goal;
  self->hovered = 0;
  if (glides)
    adw_animation_play (self->glide);
  else
    self->camera = goal;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
aim_within_map (TsTownCanvas *self, gboolean glides)
{
  const TsEraMap *map = self->image->map;

  aim (self,
       self->is_fitted ? ts_view_fit (map, self->goal.width, self->goal.height)
                       : ts_camera_clamp (self->goal, map),
       glides);
}

/* A cancelled task's canvas is gone. */
static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  TsTownImage *image = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (TsTownImage) last = NULL;
  TsTownCanvas *self = data;
  gboolean is_same_site;

  if (!image)
    return;

  g_clear_object (&self->drawing);
  last = self->image;
  self->image = image;
  is_same_site = last && last->request.town->plan == image->request.town->plan;
  self->is_fitted |= !is_same_site;
  if (!last || last->map != image->map)
    {
      ts_pin_move_end (self, FALSE);
      aim_within_map (self, is_same_site);
    }
  refresh (self);
}

static TsImageRequest
get_request (TsTownCanvas *self)
{
  return (TsImageRequest){ ts_settlement_view_get_settlement (self->view),
                           ts_settlement_view_get_era (self->view),
                           self->palette,
                           gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                           self->goal,
                           self->is_fitted };
}

/* One image at a time: whatever is asked for meanwhile, only the last request is drawn. */
static void
start_drawing (TsTownCanvas *self)
{
  TsImageRequest request = get_request (self);
  g_autoptr (GTask) task = NULL;
  Job *job;

  if (self->drawing || !request.town->plan || request.view.width < 1 || request.view.height < 1 ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)) || ts_town_image_satisfies (self->image, &request))
    return;

  job = TS_NEW (Job, request, self->image ? ts_town_image_ref (self->image) : NULL);
  ts_settlement_ref (request.town);
  self->drawing = g_cancellable_new ();
  task = g_task_new (NULL, self->drawing, on_drawn, self);
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  ts_drawing_task_run (task, draw_in_thread);
}

gboolean
ts_town_canvas_is_settled (TsTownCanvas *self)
{
  TsImageRequest request = get_request (self);

  return !self->drawing && ts_town_image_satisfies (self->image, &request) &&
         adw_animation_get_state (self->glide) != ADW_ANIMATION_PLAYING;
}

/* Following the settlement */

static void
reveal_selection (TsTownCanvas *self)
{
  const TsPin *pin =
      ts_era_map_find_pin (self->image->map, ts_settlement_view_get_place (self->view));
  gboolean is_news =
      pin && (pin->place != self->revealed || ts_vec_distance (pin->at, self->revealed_at) > 0);
  TsView goal = self->goal;

  self->revealed = pin ? pin->place : 0;
  if (!is_news)
    return;

  self->revealed_at = goal.centre = pin->at;
  if (!self->is_fitted && !ts_camera_sees (&self->goal, pin->at, REVEAL_MARGIN))
    aim (self, ts_camera_clamp (goal, self->image->map), TRUE);
}

static void
reveal_house (TsTownCanvas *self)
{
  TsMapSpot spot = ts_town_canvas_get_selected_spot (self);
  const TsFeature *roof =
      spot.house != self->marked_house ? ts_town_canvas_find_marked_roof (self) : NULL;
  TsView goal = self->goal;

  self->marked_house = spot.house;
  self->marked_street = spot.street;
  if (!roof || self->is_fitted)
    return;

  goal.centre = *ts_era_map_get_points (self->image->map, roof);
  if (!ts_camera_sees (&self->goal, goal.centre, 0))
    aim (self, ts_camera_clamp (goal, self->image->map), TRUE);
}

static void
reveal_name (TsTownCanvas *self)
{
  guint named = ts_settlement_view_get_id (self->view, TS_KIND_MAP_NAME);
  gboolean is_news = named != self->marked_name;
  TsView goal = self->goal;

  self->marked_name = named;

  /* What was clicked is in view already, however far off its name stands. */
  if (is_news && !self->is_fitted &&
      ts_era_map_locate_named (self->image->map, named, &goal.centre) &&
      !ts_camera_sees (&self->goal, goal.centre, 0) &&
      ts_era_map_find_named_at (self->image->map, self->picked) != named)
    aim (self, ts_camera_clamp (goal, self->image->map), TRUE);
}

static gboolean
has_other_audience (TsTownCanvas *self)
{
  return self->image->request.town->is_for_players !=
         ts_settlement_view_is_for_players (self->view);
}

static void
refresh (TsTownCanvas *self)
{
  const TsSettlement *town = self->view ? ts_settlement_view_get_settlement (self->view) : NULL;
  gboolean was_busy = self->is_busy;

  if (!town)
    return;

  self->is_busy =
      !self->image || self->image->request.town->plan != town->plan || has_other_audience (self);
  if (self->is_busy != was_busy)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  if (self->image &&
      ts_town_image_is_of (self->image, town, ts_settlement_view_get_era (self->view)))
    {
      reveal_selection (self);
      reveal_house (self);
      reveal_name (self);
    }
  start_drawing (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_view_changed (TsTownCanvas *self)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (self->view);
  TsMapSpot spot = ts_town_canvas_get_selected_spot (self);
  gboolean is_drawn =
      ts_town_image_is_of (self->image, town, ts_settlement_view_get_era (self->view));

  if (!is_drawn || self->move.place != ts_settlement_view_get_place (self->view))
    ts_pin_move_end (self, FALSE);

  /* Of the texts, only the names that are written on the map change it. */
  if (!is_drawn || self->is_busy || self->revealed != spot.place ||
      self->marked_house != spot.house || self->marked_street != spot.street ||
      self->marked_name != spot.named || !ts_town_image_has_names_of (self->image, town))
    refresh (self);
}

void
ts_town_canvas_set_view (TsTownCanvas *self, TsSettlementView *view)
{
  self->view = g_object_ref (view);
  g_signal_connect_swapped (view, "changed", G_CALLBACK (on_view_changed), self);
  refresh (self);
}

void
ts_town_canvas_set_palette (TsTownCanvas *self, TsPaletteKind palette)
{
  self->palette = palette;
  refresh (self);
}

void
ts_town_canvas_set_hint (TsTownCanvas *self, const char *hint)
{
  if (g_strcmp0 (self->hint, hint) == 0)
    return;

  g_free (self->hint);
  self->hint = g_strdup (hint);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
}

/* The camera */

static void
on_glide (double value, gpointer data)
{
  TsTownCanvas *self = data;

  self->camera = ts_camera_mix (self->start, self->goal, value);
  gtk_widget_queue_draw (data);
}

void
ts_town_canvas_look (TsTownCanvas *self, TsView goal, gboolean glides)
{
  self->is_fitted = FALSE;
  aim (self, goal, glides && !self->move.place);
  ts_pin_move_update (self, self->move.point);
  start_drawing (self);
}

void
ts_town_canvas_zoom (TsTownCanvas *self, double factor)
{
  TsVec point = { self->goal.width / 2, self->goal.height / 2 };
  const TsPin *pin;

  if (!ts_town_canvas_has_map (self))
    return;

  pin = ts_era_map_find_pin (self->image->map, ts_settlement_view_get_place (self->view));
  if (self->move.place)
    point = self->move.point;
  else if (pin && ts_camera_sees (&self->goal, pin->at, 0))
    point = ts_view_to_page (&self->goal, pin->at);
  ts_town_canvas_look (self, ts_camera_zoom (self->goal, self->image->map, factor, point), TRUE);
}

void
ts_town_canvas_fit (TsTownCanvas *self)
{
  self->is_fitted = TRUE;
  ts_pin_move_end (self, FALSE);
  if (self->image)
    aim_within_map (self, TRUE);
  refresh (self);
}

/* Showing */

static void
stroke_with_halo (cairo_t *cr, guint32 rgb, double width)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < 2; i++)
    {
      ts_cairo_set_rgb (cr, i ? rgb : 0xffffff, i ? 1 : 0.85);
      cairo_set_line_width (cr, i ? width : width + 2.5);
      cairo_stroke_preserve (cr);
    }
}

static void
snapshot_outline (TsTownCanvas *self, GtkSnapshot *snapshot, const TsView *view,
                  const TsFeature *feature, guint32 rgb, double width)
{
  g_autofree TsVec *points = NULL;
  cairo_t *cr;
  TsBox box;

  if (!feature)
    return;

  points = g_new (TsVec, feature->n_points);
  for (guint i = 0; i < feature->n_points; i++)
    points[i] = ts_view_to_page (view, ts_era_map_get_points (self->image->map, feature)[i]);
  box = ts_points_get_box (points, feature->n_points);
  box = (TsBox){ { MAX (box.min.x, 0), MAX (box.min.y, 0) },
                 { MIN (box.max.x, view->width), MIN (box.max.y, view->height) } };
  if (box.min.x > box.max.x || box.min.y > box.max.y)
    return;

  cr = ts_snapshot_append_box (snapshot, box, width + 3);
  for (guint i = 0; i < feature->n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_close_path (cr);
  stroke_with_halo (cr, rgb, width);
  cairo_destroy (cr);
}

/* A ring too, while the roof is too small to be seen at a glance. */
static void
snapshot_house (TsTownCanvas *self, GtkSnapshot *snapshot, const TsView *view)
{
  const TsFeature *roof = ts_town_canvas_find_marked_roof (self);
  const TsVec *points = roof ? ts_era_map_get_points (self->image->map, roof) : NULL;
  TsBox box;
  TsVec centre;
  cairo_t *cr;

  if (!roof)
    return;

  snapshot_outline (self, snapshot, view, roof, SELECTION_RGB, 2.5);
  box = ts_points_get_box (points, roof->n_points);
  if (ts_vec_distance (box.min, box.max) * view->scale > 1.5 * RING_RADIUS)
    return;

  centre = ts_view_to_page (view, ts_vec_mix (box.min, box.max, 0.5));
  cr = ts_snapshot_append_box (snapshot, (TsBox){ centre, centre }, RING_RADIUS + 4);
  cairo_arc (cr, centre.x, centre.y, RING_RADIUS, 0, 2 * G_PI);
  stroke_with_halo (cr, SELECTION_RGB, 2);
  cairo_destroy (cr);
}

static void
snapshot_street (TsTownCanvas *self, GtkSnapshot *snapshot, const TsView *view)
{
  const TsEraMap *map = self->image->map;
  guint street = ts_settlement_view_get_id (self->view, TS_KIND_STREET);
  cairo_t *cr;

  if (!street)
    return;

  cr = ts_snapshot_append_box (snapshot, (TsBox){ { 0, 0 }, { view->width, view->height } }, 0);
  for (TS_EACH (const TsFeature, road, map->features[TS_FEATURE_ROAD]))
    for (guint i = 0; road->street == street && i < road->n_points; i++)
      {
        TsVec point = ts_view_to_page (view, ts_era_map_get_points (map, road)[i]);

        (i == 0 ? cairo_move_to : cairo_line_to) (cr, point.x, point.y);
      }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  stroke_with_halo (cr, SELECTION_RGB, 2.5);
  cairo_destroy (cr);
}

static void
trace_feature (cairo_t *cr, const TsEraMap *map, const TsView *view, TsFeatureKind kind,
               const TsFeature *feature)
{
  const TsVec *points = ts_era_map_get_points (map, feature);
  TsVec middle = ts_view_to_page (view, ts_vec_mix (points[0], points[1], 0.5));

  cairo_new_sub_path (cr);
  if (kind == TS_FEATURE_GATE)
    cairo_arc (cr, middle.x, middle.y, MAX (RING_RADIUS, 1.2 * feature->size * view->scale), 0,
               2 * G_PI);
  for (guint i = 0; kind != TS_FEATURE_GATE && i < feature->n_points; i++)
    {
      TsVec point = ts_view_to_page (view, points[i]);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
}

static void
snapshot_named (TsTownCanvas *self, GtkSnapshot *snapshot, const TsView *view)
{
  guint named = ts_settlement_view_get_id (self->view, TS_KIND_MAP_NAME);
  cairo_t *cr;

  if (!named)
    return;

  cr = ts_snapshot_append_box (snapshot, (TsBox){ { 0, 0 }, { view->width, view->height } }, 0);
  for (TsFeatureKind kind = 0; kind <= TS_FEATURE_GATE; kind++)
    for (TS_EACH (const TsFeature, feature, self->image->map->features[kind]))
      if (feature->named == named)
        trace_feature (cr, self->image->map, view, kind, feature);
  ts_cairo_set_rgb (cr, SELECTION_RGB, 0.2);
  cairo_fill_preserve (cr);
  stroke_with_halo (cr, SELECTION_RGB, 1.5);
  cairo_destroy (cr);
}

/* The pin stands above the point, so as to leave the building in sight. */
static void
snapshot_move (TsTownCanvas *self, GtkSnapshot *snapshot, const TsView *view)
{
  const TsTownPalette *palette = ts_town_palette_get (self->image->request.palette);
  double radius = self->image->pin_size * 1.25;
  TsVec point = self->move.point, head = { point.x, point.y - 2.4 * radius };
  cairo_t *cr;

  snapshot_outline (self, snapshot, view, self->move.target,
                    self->move.is_allowed ? SELECTION_RGB : REFUSAL_RGB, 3);
  cr = ts_snapshot_append_box (snapshot, (TsBox){ head, point }, radius + 2);
  cairo_move_to (cr, head.x - radius / 2, head.y);
  cairo_line_to (cr, point.x, point.y);
  cairo_line_to (cr, head.x + radius / 2, head.y);
  ts_cairo_set_rgb (cr, palette->pin, 1);
  cairo_fill (cr);
  ts_pin_draw (ts_era_map_find_pin (self->image->map, self->move.place), cr, head, radius, palette);
  cairo_destroy (cr);
}

static void
snapshot_furniture (GtkSnapshot *snapshot, const TsView *view, const TsTownPalette *palette)
{
  cairo_t *cr = ts_snapshot_append_box (snapshot, ts_compass_get_box (view), 8);

  ts_compass_draw (cr, view, palette);
  cairo_destroy (cr);
  cr = ts_snapshot_append_box (snapshot, ts_scale_bar_get_box (view), 8);
  ts_scale_bar_draw (cr, view, palette);
  cairo_destroy (cr);
}

static void
snapshot_paper (GtkSnapshot *snapshot, const TsView *view, guint32 rgb, float alpha)
{
  GdkRGBA colour = { (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 0xff) / 255,
                     (float) (rgb & 0xff) / 255, alpha };

  gtk_snapshot_append_color (snapshot, &colour,
                             &GRAPHENE_RECT_INIT (0, 0, view->width, view->height));
}

static void
ts_town_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TsTownCanvas *self = TS_TOWN_CANVAS (widget);
  const TsTownImage *image = self->image;
  const TsTownPalette *palette =
      ts_town_palette_get (image ? image->request.palette : self->palette);
  TsView view = ts_camera_snap (self->camera, gtk_widget_get_scale_factor (widget));
  guint selected;

  snapshot_paper (snapshot, &view,
                  image ? ts_town_palette_adapt (palette, image->map->land).paper : palette->paper,
                  1);
  /* The game master's map must not linger while the players' is drawn. */
  if (!image || has_other_audience (self))
    return;

  /* The last site fades while the next is planned, which is calmer than a blank. */
  ts_town_image_snapshot_ground (image, snapshot, &view);
  if (self->is_busy)
    {
      snapshot_paper (snapshot, &view, palette->paper, 0.7F);
      return;
    }

  selected = ts_settlement_view_get_place (self->view);
  if (self->hovered != selected)
    snapshot_outline (self, snapshot, &view, ts_era_map_find_place (image->map, self->hovered),
                      SELECTION_RGB, 1.2);
  snapshot_outline (self, snapshot, &view, ts_era_map_find_place (image->map, selected),
                    SELECTION_RGB, 2.5);
  snapshot_street (self, snapshot, &view);
  snapshot_named (self, snapshot, &view);
  ts_town_image_snapshot_marks (image, snapshot, &view, selected);
  snapshot_house (self, snapshot, &view);
  snapshot_furniture (snapshot, &view, palette);
  if (self->move.place)
    snapshot_move (self, snapshot, &view);
}

static void
ts_town_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TsTownCanvas *self = TS_TOWN_CANVAS (widget);

  if (width == (int) self->goal.width && height == (int) self->goal.height)
    return;

  self->camera.width = self->goal.width = width;
  self->camera.height = self->goal.height = height;
  if (self->image)
    aim_within_map (self, FALSE);
  if (self->view)
    start_drawing (self);
}

/* The object */

static void
ts_town_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TsTownCanvas *self = TS_TOWN_CANVAS (object);

  if (id == PROP_BUSY)
    g_value_set_boolean (value, self->is_busy);
  else
    g_value_set_string (value, self->hint);
}

static void
ts_town_canvas_dispose (GObject *object)
{
  TsTownCanvas *self = TS_TOWN_CANVAS (object);

  g_cancellable_cancel (self->drawing);
  if (self->view)
    g_signal_handlers_disconnect_by_data (self->view, self);
  g_clear_object (&self->drawing);
  g_clear_object (&self->view);
  g_clear_object (&self->glide);
  g_clear_pointer (&self->image, ts_town_image_unref);
  g_clear_pointer (&self->hint, g_free);
  G_OBJECT_CLASS (ts_town_canvas_parent_class)->dispose (object);
}

static void
ts_town_canvas_class_init (TsTownCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ts_town_canvas_get_property;
  object_class->dispose = ts_town_canvas_dispose;
  widget_class->snapshot = ts_town_canvas_snapshot;
  widget_class->size_allocate = ts_town_canvas_size_allocate;

  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "mapcanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  TS_TEMPLATE_SET (klass, "builder/map/town-canvas.ui");
  TS_TEMPLATE_CALLBACKS (klass, refresh);
  ts_town_canvas_bind_input (widget_class);
}

static void
ts_town_canvas_init (TsTownCanvas *self)
{
  self->camera.scale = self->goal.scale = 1;
  self->is_fitted = TRUE;
  self->glide = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, GLIDE_MS,
                                         adw_callback_animation_target_new (on_glide, self, NULL));
  gtk_widget_init_template (GTK_WIDGET (self));
}
