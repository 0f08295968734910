/* A program of its own: GIO leaks its MIME tables when a later test is the first to load an icon.
 */
#include "ui/builder/builder.h"

/* Also that GTK logs no warning, since those are fatal. */
static void
test_lists_the_map (void)
{
  TsBuilderWindow *window = show_town (TS_SIZE_THORP);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-help-overlay", NULL);
  ts_test_wait_for_frame (wait_for_dialog ("Pick Up the Pin"));
  gtk_window_close (find_dialog ());
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = ts_test_init_application (&argc, &argv);

  g_test_add_func ("/shortcuts/lists-the-map", test_lists_the_map);
  return g_test_run ();
}
