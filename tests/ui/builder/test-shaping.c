/* Choosing a town's land and walls, renaming what is on its map, ruins, and new cultures. */
#include "document/settlement/character.h"
#include "settlement/map/map-names.h"
#include "ui/builder/canvas.h"

static TsBuilderWindow *
show_city (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);

  ts_workspace_roll (workspace_of (window), TS_SIZE_SMALL_CITY, 8);
  settle (window);
  return window;
}

static void
choose (gpointer root, const char *id, guint index)
{
  gtk_drop_down_set_selected (ts_test_find_id (ts_test_find_id (root, "picker"), id), index);
}

static void
test_renaming (void)
{
  TsBuilderWindow *window = show_city ();
  TsTownCanvas *canvas = settle (window);
  g_autoptr (GArray) ids = ts_era_map_list_named (canvas->image->map);
  gpointer ground = canvas->image->sharp.texture;

  for (TS_EACH (const guint, id, ids))
    {
      press_key (canvas, GDK_KEY_n);
      g_assert_cmpuint (ts_settlement_view_get_id (view_of (window), TS_KIND_MAP_NAME), ==, *id);
      g_assert_true (ts_test_shows (details_of (window), "On the Map"));
    }
  press_key (canvas, GDK_KEY_n);
  type_into (window, "Name", "Eelmarket");
  settle (window);
  g_assert_cmpstr (g_array_index (canvas->image->map->labels, TsDistrictLabel, 0).name, ==,
                   "Eelmarket");
  g_assert_true (canvas->image->sharp.texture == ground);

  ACT (window, "win.undo", NULL);
  settle (window);
  g_assert_cmpstr (g_array_index (canvas->image->map->labels, TsDistrictLabel, 0).name, !=,
                   "Eelmarket");
  ts_test_close_window (window);
}

static void
test_clicking_a_gate (void)
{
  TsBuilderWindow *window = show_city ();
  TsTownCanvas *canvas = settle (window);
  const TsFeature *gate = ts_era_map_get (canvas->image->map, TS_FEATURE_GATE,
                                          canvas->image->map->features[TS_FEATURE_GATE]->len - 1);
  TsView view = canvas->goal;

  view.centre = ts_line_at (ts_era_map_get_points (canvas->image->map, gate), 2, 0.5);
  view.scale = 6;
  ts_town_canvas_look (canvas, view, FALSE);
  settle (window);
  g_assert_cmpuint (canvas->image->names->len, >, 0);
  click_map (canvas, view.centre);
  g_assert_cmpuint (ts_settlement_view_get_id (view_of (window), TS_KIND_MAP_NAME), ==,
                    gate->named);
  ts_test_close_window (window);
}

static guint
count_ruins (TsBuilderWindow *window)
{
  const TsEraMap *map = settle (window)->image->map;
  guint count = 0;

  for (TS_EACH (const TsFeature, house, map->features[TS_FEATURE_BUILDING]))
    count += house->is_ruined;
  return count;
}

static void
test_ruin (void)
{
  TsBuilderWindow *window = show_city ();
  guint before = count_ruins (window);

  press_key (settle (window), GDK_KEY_h);
  ts_test_press (details_of (window), "Mark as Ruin");
  g_assert_cmpuint (count_ruins (window), ==, before + 1);

  ACT (window, "win.players-view", NULL);
  g_assert_cmpuint (count_ruins (window), ==, before + 1);
  g_assert_false (ts_test_shows (details_of (window), "Mark as"));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "toggle-ruin"));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "character"));
  ACT (window, "win.players-view", NULL);

  ts_test_press (details_of (window), "Mark as Whole");
  g_assert_cmpuint (count_ruins (window), ==, before);
  close_unsaved (window);
}

static void
test_form (void)
{
  TsBuilderWindow *window = show_city ();
  gpointer details = details_of (window);

  gtk_expander_set_expanded (ts_test_find_id (details, "more"), TRUE);
  choose (details, "walls", 1);
  choose (details, "citadel", 1);
  g_assert_cmpuint (settle (window)->image->map->features[TS_FEATURE_WALL]->len, ==, 0);
  choose (details, "citadel", 2);
  g_assert_cmpuint (settle (window)->image->map->features[TS_FEATURE_WALL]->len, ==, 1);
  choose (details, "walls", 0);
  g_assert_cmpuint (settle (window)->image->map->features[TS_FEATURE_WALL]->len, >, 1);

  choose (details, "tone", TS_TONE_GRIM);
  choose (details, "land", TS_LAND_MARSH);
  g_assert_cmpuint (current (window)->tone, ==, TS_TONE_GRIM);
  g_assert_cmpuint (settle (window)->image->map->features[TS_FEATURE_POOL]->len, >, 0);
  ACT (window, "win.undo", NULL);
  g_assert_cmpuint (gtk_drop_down_get_selected (ts_test_find_id (details, "land")), ==,
                    TS_LAND_FARMLAND);
  close_unsaved (window);
}

static gpointer
open_roll_dialog (TsBuilderWindow *window)
{
  gpointer dialog;

  ACT (window, "win.roll-with", NULL);
  ts_wait_until ((dialog = ts_test_find_dialog ()));
  return dialog;
}

static void
test_wishes (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  g_autoptr (GFile) file =
      g_file_new_build_filename (g_get_user_cache_dir (), "other.settlement", NULL);
  gpointer dialog;

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  save_town_as (window, file);
  ts_wait_until (ts_document_get_file (ts_workspace_get_document (workspace_of (window))));
  dialog = open_roll_dialog (window);
  gtk_expander_set_expanded (ts_test_find_id (dialog, "more"), TRUE);
  choose (dialog, "land", TS_LAND_DESERT);
  choose (dialog, "water", 1 + TS_TERRAIN_LAKE);
  choose (dialog, "roads", 3);
  gtk_check_button_set_active (ts_test_find_id (dialog, "unlike_this"), TRUE);
  ts_test_choose_next (file);
  ts_test_press (dialog, "Add a File…");
  ts_wait_until (gtk_widget_get_sensitive (ts_test_find_id (dialog, "clear_unlike")));
  g_signal_emit_by_name (ts_test_find_id (dialog, "done"), "clicked");
  ts_wait_until (!ts_test_find_dialog ());

  ACT (window, "win.roll", NULL);
  g_assert_cmpuint (current (window)->land, ==, TS_LAND_DESERT);
  g_assert_cmpuint (current (window)->terrain, ==, TS_TERRAIN_LAKE);
  g_assert_cmpuint (current (window)->n_roads, ==, 3);
  g_assert_cmpuint (ts_workspace_get_wishes (workspace_of (window))->unlike->len, ==, 2);

  dialog = open_roll_dialog (window);
  g_assert_cmpuint (gtk_drop_down_get_selected (ts_test_find_id (dialog, "land")), ==,
                    TS_LAND_DESERT);
  gtk_window_close (dialog);
  ts_test_close_window (window);
}

static void
offer_culture (gpointer dialog, const char *name, const char *samples)
{
  g_autoptr (GPtrArray) views = ts_test_find_all (dialog, GTK_TYPE_TEXT_VIEW);

  gtk_editable_set_text (ts_test_find_id (dialog, "name"), name);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (views->pdata[0]), samples, -1);
  g_signal_emit_by_name (ts_test_find_id (dialog, "done"), "clicked");
}

static void
test_culture (void)
{
  const char *samples = "1. Brannoc Tor\n[Eithra] {Morven}, Calum Drostan; Ysolde Keir";
  TsBuilderWindow *window = show_town (TS_SIZE_VILLAGE);
  guint n_cultures = ts_lexicon_get_cultures (current (window)->lexicon)->len;
  gpointer dialog;

  gtk_expander_set_expanded (ts_test_find_id (details_of (window), "more"), TRUE);
  ts_test_press (details_of (window), "Add a Culture…");
  ts_wait_until ((dialog = ts_test_find_dialog ()));
  offer_culture (dialog, "Hillfolk", "Brannoc");
  ts_wait_until (ts_test_shows (dialog, "at least three"));
  offer_culture (dialog, "Shire", samples);
  ts_wait_until (ts_test_shows (dialog, "is taken"));
  offer_culture (dialog, "Hill/folk", samples);
  ts_wait_until (ts_lexicon_find_culture (current (window)->lexicon, "hill folk"));
  g_assert_false (ts_test_shows (window, "Your words have"));

  choose (details_of (window), "culture", n_cultures);
  g_assert_cmpstr (current (window)->culture, ==, "hill folk");
  close_unsaved (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/shaping/renaming", test_renaming);
  g_test_add_func ("/shaping/clicking-a-gate", test_clicking_a_gate);
  g_test_add_func ("/shaping/ruin", test_ruin);
  g_test_add_func ("/shaping/form", test_form);
  g_test_add_func ("/shaping/wishes", test_wishes);
  g_test_add_func ("/shaping/culture", test_culture);
  return g_test_run ();
}
