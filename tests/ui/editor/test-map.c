#include "app/editor/map-canvas.h"
#include "app/editor/story-map.h"
#include "support/graphs.h"
#include "support/stories.h"
#include "support/windows.h"

typedef struct
{
  GtkWindow *window;
  TsStoryMap *map;
  TsMapCanvas *canvas;
  GString *heard;
} Host;

static void
on_selected (GString *heard, const char *id)
{
  g_string_append_printf (heard, "%s ", id);
}

static void
on_activated (GString *heard, const char *id)
{
  g_string_append_printf (heard, "%s! ", id);
}

static void
show_graph (Host *host, const char *graph, gboolean is_another_story)
{
  g_autoptr (TsStory) story = ts_test_graph (graph);

  ts_story_map_set_story (host->map, story, is_another_story);
}

static Host
host_new (const char *graph)
{
  Host host = { ts_test_show_window (GTK_TYPE_WINDOW), g_object_new (TS_TYPE_STORY_MAP, NULL), NULL,
                g_string_new (NULL) };

  gtk_widget_set_size_request (GTK_WIDGET (host.map), 360, 480);
  gtk_window_set_child (host.window, GTK_WIDGET (host.map));
  g_signal_connect_swapped (host.map, "selected", G_CALLBACK (on_selected), host.heard);
  g_signal_connect_swapped (host.map, "activated", G_CALLBACK (on_activated), host.heard);
  show_graph (&host, graph, TRUE);
  ts_test_wait_for_frame (host.window);
  host.canvas = ts_test_find_id (host.map, "canvas");
  ts_wait_until (ts_map_canvas_locate (host.canvas, 0, NULL, NULL));
  return host;
}

static void
host_clear (Host *host)
{
  g_object_add_weak_pointer (G_OBJECT (host->map), (gpointer *) &host->map);
  ts_test_close_window (host->window);
  ts_wait_until (host->map == NULL);
  g_string_free (host->heard, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Host, host_clear)

/* The widget keeps it alive. */
static gpointer
get_controller (Host *host, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (host->canvas));

  for (guint i = 0;; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }
}

static void
press (Host *host, guint key)
{
  gboolean is_handled;

  g_signal_emit_by_name (get_controller (host, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed", key,
                         0, 0, &is_handled);
  g_assert_true (is_handled);
}

static void
test_keys_and_clicks (void)
{
  g_auto (Host) host = host_new ("0:a,b a:c b c");
  double x, y;

  press (&host, GDK_KEY_Down);
  ts_story_map_set_selected (host.map, "a");
  press (&host, GDK_KEY_Right);
  press (&host, GDK_KEY_Return);
  g_assert_cmpstr (host.heard->str, ==, "0 b b! ");

  press (&host, GDK_KEY_0);
  g_assert_true (ts_map_canvas_locate (host.canvas, 3, &x, &y));
  g_signal_emit_by_name (get_controller (&host, GTK_TYPE_GESTURE_CLICK), "released", 1, x, y);

  /* The first click can pan the box from under the pointer. */
  g_signal_emit_by_name (get_controller (&host, GTK_TYPE_GESTURE_CLICK), "released", 2, 1.0, 1.0);
  g_assert_cmpstr (host.heard->str, ==, "0 b b! c c! ");
}

static void
test_list_and_find (void)
{
  g_auto (Host) host = host_new ("0:a,gone a:<b>&c <b>&c");
  g_autoptr (TsProblems) problems = ts_problems_new ();
  GtkEditable *entry = ts_test_find_id (host.map, "find_entry");

  ts_problems_add (problems, NULL, TS_PROBLEM_STUCK, "Stuck")->node = g_strdup ("a");
  ts_story_map_set_problems (host.map, problems);
  ts_story_map_set_player (host.map, "a");
  ts_test_press (host.map, "Show as List");
  ts_wait_until (ts_test_shows (host.map, "a · The player is here · Has an error"));
  g_assert_true (ts_test_shows (host.map, "Start · 1 choice leads nowhere"));
  g_assert_true (ts_test_shows (host.map, "Room <b>&c"));

  gtk_editable_set_text (entry, "TEXT OF A");
  g_signal_emit_by_name (entry, "activate");
  ts_wait_until (host.heard->len > 0);
  g_assert_cmpstr (host.heard->str, ==, "a ");
  g_assert_true (ts_test_shows (host.map, "1 passage found"));
  g_assert_false (ts_test_shows (host.map, "Room 0"));

  show_graph (&host, "0:a,ab ab a", FALSE);
  ts_wait_until (ts_test_shows (host.map, "Room ab"));
  g_signal_emit_by_name (ts_test_find_id (host.map, "view"), "activate", 0);
  g_assert_cmpstr (host.heard->str, ==, "a ab ab! ");

  gtk_editable_set_text (entry, "dragon");
  ts_wait_until (ts_test_shows (host.map, "No Passage Found"));
}

static void
test_edit_keeps_the_view (void)
{
  g_auto (Host) host = host_new ("0:a a");
  GtkEditable *entry = ts_test_find_id (host.map, "find_entry");
  double x, y, new_x, new_y;

  press (&host, GDK_KEY_minus);
  g_assert_true (ts_map_canvas_locate (host.canvas, 1, &x, &y));
  show_graph (&host, "0:a a:b,c b c", FALSE);
  gtk_editable_set_text (entry, "Room");
  ts_wait_until (ts_test_shows (host.map, "4 passages found"));
  g_assert_true (ts_map_canvas_locate (host.canvas, 1, &new_x, &new_y));
  g_assert_cmpfloat_with_epsilon (new_x, x, 0.5);
  g_assert_cmpfloat_with_epsilon (new_y, y, 0.5);
}

static void
test_selection_waits_for_its_layout (void)
{
  g_autofree char *graph = ts_test_random_graph (6000, 1);
  g_auto (Host) host = host_new ("0");

  show_graph (&host, graph, FALSE);
  ts_story_map_set_selected (host.map, "5000");
  ts_wait_until (ts_map_canvas_locate (host.canvas, 5000, NULL, NULL));
  g_assert_false (ts_map_canvas_locate (host.canvas, 0, NULL, NULL));
  ts_test_press (host.map, "Show the Whole Map");
  ts_wait_until (ts_map_canvas_locate (host.canvas, 0, NULL, NULL));
  ts_test_wait_for_frame (host.window);
  g_assert_cmpstr (host.heard->str, ==, "");

  /* The window closes while a worker is busy. */
  show_graph (&host, graph, FALSE);
}

static void
test_opens_whole (void)
{
  for (guint n = 3; n <= 300; n *= 10)
    {
      g_autofree char *graph = ts_test_random_graph (n, 1);
      g_auto (Host) host = host_new (graph);

      ts_story_map_set_selected (host.map, "0");
      for (guint node = 0; node < n; node++)
        g_assert_true (ts_map_canvas_locate (host.canvas, node, NULL, NULL));
    }
}

static void
test_narrow (void)
{
  g_auto (Host) host = host_new ("0");
  int least;

  ts_story_map_add_action (host.map, gtk_button_new_with_label ("Add Passage"));
  gtk_widget_measure (GTK_WIDGET (host.map), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL,
                      NULL);
  g_assert_cmpint (least, ==, 360);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/map/keys-and-clicks", test_keys_and_clicks);
  g_test_add_func ("/map/list-and-find", test_list_and_find);
  g_test_add_func ("/map/selection-waits-for-its-layout", test_selection_waits_for_its_layout);
  g_test_add_func ("/map/edit-keeps-the-view", test_edit_keeps_the_view);
  g_test_add_func ("/map/opens-whole", test_opens_whole);
  g_test_add_func ("/map/narrow", test_narrow);
  return g_test_run ();
}
