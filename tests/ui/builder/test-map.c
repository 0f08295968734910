#include "app/builder/places/place-row.h"
#include "settlement/map/siting.h"
#include "support/towns.h"
#include "ui/builder/canvas.h"

static TsVec
locate_pin (TsTownCanvas *canvas, guint place)
{
  TsVec point;

  g_assert_true (ts_town_image_locate_pin (canvas->image, &canvas->camera, place, &point));
  return point;
}

static guint
find_housed_place (TsBuilderWindow *window)
{
  for (guint id = 1;; id++)
    if (ts_settlement_find_place (current (window), id)->look == TS_LOOK_HOUSE &&
        ts_settlement_find_place (current (window), id)->lot)
      return id;
}

static guint
get_lot (TsBuilderWindow *window, guint place)
{
  return ts_settlement_find_place (current (window), place)->lot;
}

/* The middle of a house that holds no place, well away from the point. */
static TsVec
find_free_house (TsTownCanvas *canvas, TsVec away, guint *lot)
{
  const TsEraMap *map = canvas->image->map;

  for (guint i = 0; i < map->features[TS_FEATURE_BUILDING]->len; i++)
    {
      const TsFeature *house = ts_era_map_get (map, TS_FEATURE_BUILDING, i);
      TsVec at = ts_outline_get_centre (ts_era_map_get_points (map, house), house->n_points);

      *lot = house->lot;
      if (house->lot && !house->place && ts_era_map_find_at (map, at, 0) == house &&
          ts_vec_distance (ts_view_to_page (&canvas->camera, at), away) > 40)
        return ts_view_to_page (&canvas->camera, at);
    }
  g_assert_not_reached ();
}

static void
test_plan_is_no_edit (void)
{
  TsBuilderWindow *window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);
  TsWorkspace *workspace = workspace_of (window);
  g_autoptr (GPtrArray) rows = NULL;

  settle (window);
  g_assert_false (ts_workspace_can_undo (workspace));
  ts_workspace_roll (workspace, TS_SIZE_HAMLET, 5);
  rows = ts_test_find_all (window, TS_TYPE_PLACE_ROW);
  g_assert_null (current (window)->plan);
  g_assert_cmpuint (rows->len, ==, 8);
  g_assert_cmpuint (settle (window)->image->map->pins->len, ==, 8);
  g_assert_true (ts_workspace_is_untouched (workspace));

  /* The plan comes in the middle of a name. */
  ts_workspace_roll (workspace, TS_SIZE_HAMLET, 6);
  ts_workspace_type (workspace, (TsTyped){ TS_PART_TOWN_NAME }, "Mud", NULL);
  wait_for_plan (window);
  ts_workspace_type (workspace, (TsTyped){ TS_PART_TOWN_NAME }, "Mudwell", NULL);
  g_assert_nonnull (current (window)->plan);
  ts_workspace_undo (workspace);
  g_assert_nonnull (current (window)->plan);
  g_assert_true (ts_workspace_is_untouched (workspace));
  ts_test_close_window (window);
}

static void
test_undo (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_HAMLET);
  g_autoptr (GPtrArray) towns =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ts_settlement_unref);

  for (guint i = 0; i < 3; i++)
    {
      g_ptr_array_add (towns, ts_settlement_ref (current (window)));
      if (i == 1)
        ACT (window, "win.terrain", "u", (current (window)->terrain + 1) % TS_N_TERRAINS);
      else
        ACT (window, i == 0 ? "win.new-layout" : "win.roll", NULL);
      g_assert_true (settle (window)->image->request.town->plan !=
                     ((TsSettlement *) towns->pdata[i])->plan);
      g_assert_true (i > 0 || ts_test_shows (window, "A new layout"));
    }

  /* Some of these get no plan, and the first gives up its own. */
  g_ptr_array_add (towns, ts_settlement_ref (current (window)));
  for (guint i = 0; i < 12; i++)
    ACT (window, "win.roll", NULL);
  settle (window);
  for (guint i = 0; i < 11; i++)
    ACT (window, "win.undo", NULL);
  for (guint i = towns->len; i-- > 0;)
    {
      ACT (window, "win.undo", NULL);
      g_assert_true (i == 3 || current (window)->plan);
      ts_assert_same_town (settle (window)->image->request.town, towns->pdata[i]);
    }
  close_unsaved (window);
}

static void
test_files (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);
  g_autoptr (TsSettlement) bare = ts_test_town (TS_SIZE_HAMLET, TS_SIZE_HAMLET, 9);
  g_autoptr (GBytes) bytes = ts_settlement_to_bytes (bare);
  g_autoptr (GFile) file = ts_test_write ("old.settlement", g_bytes_get_data (bytes, NULL),
                                          (gssize) g_bytes_get_size (bytes));
  g_autoptr (TsSettlement) saved = NULL;

  ts_test_drop (window, file);
  ts_wait_until (current (window)->seed == bare->seed);
  g_assert_cmpuint (settle (window)->image->map->pins->len, ==, 8);
  g_assert_false (is_modified (window));

  /* Saved before its plan is ready. */
  ACT (window, "win.new-layout", NULL);
  ACT (window, "win.save", NULL);
  ts_wait_until (!is_modified (window));
  saved = ts_settlement_open (file, bare->lexicon, NULL, NULL);
  g_assert_nonnull (saved->plan);
  ts_assert_same_town (settle (window)->image->request.town, saved);
  g_assert_false (is_modified (window));
  ts_test_close_window (window);
}

/* The window goes as in a crash, and leaves its draft. */
static void
test_draft (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);
  g_autoptr (TsSettlement) shown = NULL;

  ACT (window, "win.new-layout", NULL);
  shown = ts_settlement_ref (settle (window)->image->request.town);
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (GTK_WINDOW (window));
  ts_wait_until (!window);

  window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);
  ACT (window, "win.restore", NULL);
  ts_wait_until (is_modified (window));
  ts_assert_same_town (current (window), shown);
  close_unsaved (window);
}

static void
test_typing_draws_nothing (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  TsTownCanvas *canvas = settle (window);
  g_autoptr (TsTownImage) image = ts_town_image_ref (canvas->image);
  g_autoptr (GtkTooltip) tooltip = g_object_new (GTK_TYPE_TOOLTIP, NULL);
  TsVec pin = locate_pin (canvas, 2);
  gboolean has_tip = FALSE;

  type_into (window, "Name", "Mudwell");
  ACT (window, "win.select-place", "(ub)", 2, TRUE);
  type_into (window, "Name", "The Ox");
  g_assert_true (settle (window)->image == image);

  g_signal_emit_by_name (canvas, "query-tooltip", (int) pin.x, (int) pin.y, FALSE, tooltip,
                         &has_tip);
  g_assert_true (has_tip);
  g_signal_emit_by_name (canvas, "query-tooltip", 1, 1, FALSE, tooltip, &has_tip);
  g_assert_false (has_tip);
  close_unsaved (window);
}

static void
test_camera (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  TsTownCanvas *canvas = settle (window);
  TsView fitted = canvas->camera;
  TsVec pointer = { 150, 200 }, under = ts_view_to_map (&fitted, pointer);
  gboolean is_handled;

  g_signal_emit_by_name (find_controller (canvas, GTK_TYPE_EVENT_CONTROLLER_MOTION), "motion",
                         pointer.x, pointer.y);
  g_signal_emit_by_name (find_controller (canvas, GTK_TYPE_EVENT_CONTROLLER_SCROLL), "scroll", 0.0,
                         -2.0, &is_handled);
  g_assert_cmpfloat (settle (window)->camera.scale, >, fitted.scale * 1.5);
  g_assert_cmpfloat_with_epsilon (canvas->image->sharp.view.scale, canvas->camera.scale, 1e-9);
  g_assert_cmpfloat (ts_vec_distance (ts_view_to_page (&canvas->camera, under), pointer), <, 0.01);

  g_signal_emit_by_name (find_controller (canvas, GTK_TYPE_GESTURE_ZOOM), "begin", NULL);
  g_signal_emit_by_name (find_controller (canvas, GTK_TYPE_GESTURE_ZOOM), "scale-changed",
                         1 / (TS_TOWN_ZOOM_STEP * TS_TOWN_ZOOM_STEP));
  g_assert_cmpfloat_with_epsilon (canvas->camera.scale, fitted.scale, 1e-9);

  drag (canvas, (TsVec){ 2, 2 }, (TsVec){ 52, 32 });
  let_go (canvas);
  g_assert_cmpfloat (
      ts_vec_distance (ts_view_to_page (&canvas->camera, under), (TsVec){ 200, 230 }), <, 0.01);

  for (guint i = 0; i < 30; i++)
    press_key (canvas, GDK_KEY_plus);
  g_assert_cmpfloat (settle (window)->camera.scale, ==, TS_TOWN_MAX_SCALE);
  for (guint i = 0; i < 60; i++)
    press_key (canvas, i < 30 ? GDK_KEY_minus : GDK_KEY_Left);
  g_assert_cmpfloat (settle (window)->camera.scale, ==, fitted.scale / 2);
  g_assert_cmpfloat (canvas->camera.centre.x, <, fitted.centre.x);
  g_assert_true (ts_camera_sees (&canvas->camera, fitted.centre, 0));

  ts_test_press (window, "Show the Whole Map");
  g_assert_cmpmem (&settle (window)->camera, sizeof fitted, &fitted, sizeof fitted);
  ts_test_close_window (window);
}

static void
test_selecting (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  TsSettlementView *view = ts_builder_window_get_parts (window)->view;
  TsTownCanvas *canvas = settle (window);
  g_autoptr (GPtrArray) rows = ts_test_find_all (window, TS_TYPE_PLACE_ROW);

  drag (canvas, locate_pin (canvas, 3), locate_pin (canvas, 3));
  let_go (canvas);
  g_assert_true (gtk_list_box_row_is_selected (rows->pdata[2]));
  press_key (canvas, GDK_KEY_Page_Down);
  g_assert_cmpuint (ts_settlement_view_get_place (view), ==, 4);

  ts_town_canvas_zoom (canvas, 100);
  for (guint i = 0; i < rows->len; i++)
    {
      gtk_widget_activate (rows->pdata[i]);
      g_assert_true (
          ts_camera_sees (&canvas->goal, ts_era_map_find_pin (canvas->image->map, i + 1)->at, 20));
    }

  ts_town_canvas_fit (canvas);
  drag (settle (window), (TsVec){ 1, 1 }, (TsVec){ 1, 1 });
  let_go (canvas);
  g_assert_cmpuint (ts_settlement_view_get_place (view), ==, 0);
  ts_test_close_window (window);
}

static void
test_dragging_a_pin (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  TsTownCanvas *canvas = settle (window);
  guint id = find_housed_place (window), home = get_lot (window, id), lot;
  TsVec pin = locate_pin (canvas, id), house = find_free_house (canvas, pin, &lot);
  const TsPin *other = ts_era_map_find_pin (canvas->image->map, id % 12 + 1);

  drag (canvas, pin, house);
  g_assert_true (ts_test_shows (window, "Let go to move it here"));
  press_key (canvas, GDK_KEY_Escape);
  let_go (canvas);
  g_assert_false (ts_test_shows (window, "Escape cancels"));

  drag (canvas, pin, ts_view_to_page (&canvas->camera, other->at));
  g_assert_true (ts_test_shows (window, "Another place is there"));
  let_go (canvas);
  g_assert_true (ts_workspace_is_untouched (workspace_of (window)));

  drag (canvas, pin, house);
  let_go (canvas);
  g_assert_cmpuint (get_lot (window, id), ==, lot);
  g_assert_cmpuint (ts_era_map_find_place (settle (window)->image->map, id)->lot, ==, lot);

  /* An undo in mid-drag ends the drag. */
  drag (canvas, locate_pin (canvas, id), pin);
  ACT (window, "win.undo", NULL);
  let_go (canvas);
  g_assert_cmpuint (ts_era_map_find_place (settle (window)->image->map, id)->lot, ==, home);
  ts_test_close_window (window);
}

static void
test_moving_by_keyboard (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  TsTownCanvas *canvas = settle (window);
  guint id = find_housed_place (window), lot = get_lot (window, id);
  TsVec goal;

  ACT (window, "win.select-place", "(ub)", id, TRUE);
  ts_test_press (window, "Move Elsewhere on the Map");
  g_assert_cmpuint (get_lot (window, id), !=, lot);

  press_key (settle (window), GDK_KEY_m);
  goal = find_free_house (canvas, canvas->move.point, &lot);
  for (guint i = 0; i < 100 && !canvas->move.is_allowed; i++)
    {
      TsVec rest = ts_vec_sub (goal, canvas->move.point);

      press_key (canvas, fabs (rest.x) > fabs (rest.y) ? (rest.x > 0 ? GDK_KEY_Right : GDK_KEY_Left)
                                                       : (rest.y > 0 ? GDK_KEY_Down : GDK_KEY_Up));
    }
  g_assert_true (ts_test_shows (window, "Enter moves it here"));
  lot = canvas->move.target->lot;
  press_key (canvas, GDK_KEY_Return);
  g_assert_cmpuint (get_lot (window, id), ==, lot);
  close_unsaved (window);
}

static void
test_eras (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_SMALL_TOWN);
  const TsPlan *plan = current (window)->plan;
  guint n_buildings = G_MAXUINT;

  for (int era = TS_SIZE_SMALL_TOWN; era >= 0; era--)
    {
      const TsTownImage *image;

      gtk_range_set_value (ts_test_find_id (window, "scale"), era);
      image = settle (window)->image;
      g_assert_true (image->request.town->plan == plan);
      g_assert_cmpint (image->map->size, ==, era);
      g_assert_cmpuint (image->map->features[TS_FEATURE_BUILDING]->len, <, n_buildings);
      n_buildings = image->map->features[TS_FEATURE_BUILDING]->len;
    }
  ts_test_close_window (window);
}

static void
test_palettes (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_assert_cmpint (settle (window)->image->request.palette, ==, TS_PALETTE_PARCHMENT);
  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_FORCE_DARK);
  g_assert_cmpint (settle (window)->image->request.palette, ==, TS_PALETTE_NIGHT);
  ACT (window, "win.palette", "s", "ink");
  ts_test_close_window (window);

  window = show_town (TS_SIZE_THORP);
  g_assert_cmpint (settle (window)->image->request.palette, ==, TS_PALETTE_INK);
  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_DEFAULT);
  ACT (window, "win.palette", "s", "system");
  ts_test_close_window (window);
}

static gboolean
shows_spinner (TsBuilderWindow *window)
{
  return ts_test_find_id (window, "spinner") != NULL;
}

static void
test_spinner_is_for_long_waits (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);
  GObject *canvas = G_OBJECT (settle (window));

  ACT (window, "win.roll", NULL);
  g_assert_false (shows_spinner (window));

  /* The page does not hear that the map has come, so for it the wait goes on. */
  g_object_freeze_notify (canvas);
  ts_wait_until (shows_spinner (window));
  g_object_thaw_notify (canvas);
  settle (window);
  g_assert_false (shows_spinner (window));
  ts_test_close_window (window);
}

static void
test_closing_while_busy (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_SMALL_CITY);
  TsTownCanvas *canvas = settle (window);
  gpointer texture = canvas->image->sharp.texture;

  ts_town_canvas_zoom (canvas, 2);
  ACT (window, "win.roll", NULL);
  g_assert_nonnull (canvas->drawing);
  g_assert_null (current (window)->plan);
  g_object_add_weak_pointer (texture, &texture);
  ts_test_close_window (window);
  ts_wait_until (!g_atomic_pointer_get (&texture));
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/map/closing-while-busy", test_closing_while_busy);
  g_test_add_func ("/map/spinner-is-for-long-waits", test_spinner_is_for_long_waits);
  g_test_add_func ("/map/plan-is-no-edit", test_plan_is_no_edit);
  g_test_add_func ("/map/undo", test_undo);
  g_test_add_func ("/map/files", test_files);
  g_test_add_func ("/map/draft", test_draft);
  g_test_add_func ("/map/typing-draws-nothing", test_typing_draws_nothing);
  g_test_add_func ("/map/camera", test_camera);
  g_test_add_func ("/map/selecting", test_selecting);
  g_test_add_func ("/map/dragging-a-pin", test_dragging_a_pin);
  g_test_add_func ("/map/moving-by-keyboard", test_moving_by_keyboard);
  g_test_add_func ("/map/eras", test_eras);
  g_test_add_func ("/map/palettes", test_palettes);
  return g_test_run ();
}
