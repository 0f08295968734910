/* Closed windows leave nothing behind, whatever they were doing. */
#include "app/builder/builder-parts.h"
#include "app/widgets/drawing-task.h"
#include "ui/app/visits.h"

/* A window weighs megabytes, and a town's map nearly as much. "./run bench growth" looks closer. */
#define MAX_GROWTH 20000
#define N_VISITS 15

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Of the median visit: a cache grows at a few of them, and a leak at every one. */
static void
assert_no_growth (void (*visit) (guint n), guint n_to_warm)
{
  double growth[N_VISITS];

  for (guint n = 0; n < n_to_warm; n++)
    visit (n);
  for (guint n = 0; n < N_VISITS; n++)
    {
      double before = weigh_heap ();

      visit (n_to_warm + n);
      growth[n] = weigh_heap () - before;
    }
  qsort (growth, N_VISITS, sizeof *growth, compare);
  g_test_message ("From %.0f to %.0f bytes, median %.0f", growth[0], growth[N_VISITS - 1],
                  growth[N_VISITS / 2]);
  g_assert_cmpfloat (growth[N_VISITS / 2], <, MAX_GROWTH);
}

static void
test_stories_leave_nothing (void)
{
  assert_no_growth (visit_story, 4);
}

static void
test_towns_leave_nothing (void)
{
  /* The newer libraries' caches take longer to fill. */
  guint n_first = gtk_get_minor_version () > 8 ? 24 : 4;

  assert_no_growth (visit_town, n_first);
}

/* Many passages to lay out, and levers enough to keep the checker busy for seconds. */
static GFile *
write_slow_story (void)
{
  g_autoptr (GString) text = g_string_new ("{`variables`: {");

  for (int i = 0; i < 20; i++)
    g_string_append_printf (text, "`v%d`: false,", i);
  g_string_append (text, "}, `game`: {`0`: {`textbody`: `Levers`, `options`: [");
  for (int i = 0; i < 20; i++)
    g_string_append_printf (text, "{`nextnode`: 0, `set`: `v%d = not v%d`},", i, i);
  g_string_append (text, "{`nextnode`: 1, `if`: `true");
  for (int i = 0; i < 20; i++)
    g_string_append_printf (text, " and v%d", i);
  g_string_append (text, "`}]},");
  for (int i = 1; i < 10000; i++)
    g_string_append_printf (text, "`%d`: {`textbody`: `On`, `options`: [%d]},", i, i + 1);
  return ts_test_write_story ("slow.tale", g_string_append (text, "`10000`: {}}}")->str);
}

static void
test_closing_a_busy_reader (void)
{
  g_autoptr (GFile) file = write_slow_story ();
  TsReaderWindow *window = ts_test_show_window (TS_TYPE_READER_WINDOW);

  ts_reader_window_open (window, file);
  g_assert_null (document_of (window));
  ts_test_close_window (window);

  window = open_reader (g_object_ref (file), "Levers");
  act (window, "edit");
  g_assert_null (ts_story_document_get_report (document_of (window)));
  ts_test_close_window (window);

  /* The abandoned work reports back while another window runs. */
  visit_story (0);
}

static void
test_closing_a_busy_builder (void)
{
  g_autoptr (GFile) file = ts_test_scratch ("map.png");
  TsBuilderWindow *window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);

  ts_workspace_roll (workspace_of (window), TS_SIZE_METROPOLIS, 1);
  g_assert_null (current (window)->plan);
  g_settings_set_uint (ts_builder_window_get_parts (window)->settings, "export-width", 400);
  ts_export_actions_export_by_suffix (ts_builder_window_get_parts (window), file);
  ts_test_close_window (window);

  /* With the plan made, and its picture still being drawn. */
  window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);
  ts_workspace_roll (workspace_of (window), TS_SIZE_METROPOLIS, 2);
  wait_for_plan (window);
  ts_test_close_window (window);

  ts_wait_until (g_file_query_exists (file, NULL));
  visit_town (0);
}

static GAsyncQueue *exiting;

static void
announce_exit (void)
{
  g_async_queue_push (exiting, exiting);
}

static void
report_end (void)
{
  g_printerr ("ended\n");
}

static void
draw_at_exit (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_async_queue_pop (exiting);
  g_printerr ("drawn\n");
  g_task_return_boolean (task, TRUE);
}

static void
test_exit_waits_for_drawing (void)
{
  if (g_test_subprocess ())
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

      /* The last to be registered runs first, so the drawing starts only as the process exits. */
      exiting = g_async_queue_new ();
      g_assert_cmpint (atexit (report_end), ==, 0);
      ts_drawing_task_run (task, draw_at_exit);
      g_assert_cmpint (atexit (announce_exit), ==, 0);
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr ("*drawn\nended*");
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/lifetime/stories-leave-nothing", test_stories_leave_nothing);
  g_test_add_func ("/lifetime/towns-leave-nothing", test_towns_leave_nothing);
  g_test_add_func ("/lifetime/closing-a-busy-reader", test_closing_a_busy_reader);
  g_test_add_func ("/lifetime/closing-a-busy-builder", test_closing_a_busy_builder);
  g_test_add_func ("/lifetime/exit-waits-for-drawing", test_exit_waits_for_drawing);
  return g_test_run ();
}
