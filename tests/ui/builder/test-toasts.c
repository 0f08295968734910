/* Toasts with animations on, as users have them and the other tests do not. */
#include "app/builder/builder-window.h"
#include "support/windows.h"

static void
set_animations (gboolean on)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", on, NULL);
}

static void
test_in_quick_succession (void)
{
  TsBuilderWindow *window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);
  AdwToastOverlay *toasts = ts_builder_window_get_parts (window)->toasts;
  g_autoptr (AdwToast) closed = NULL;

  set_animations (TRUE);
  ts_toasts_show (toasts, "Superseded 1", NULL);
  ts_toasts_show (toasts, "Superseded 2", NULL);
  ts_toasts_show (toasts, "Superseded 3", NULL);
  ts_toasts_show (toasts, "Latest", NULL);
  ts_wait_until (ts_test_shows (window, "Latest") && !ts_test_shows (window, "Superseded"));
  ts_wait_until (!ts_toasts_are_sliding (toasts));

  /* One that is waiting to go has been closed by the user. */
  closed = g_object_ref (ts_toasts_get (toasts));
  adw_toast_dismiss (closed);
  ts_toasts_show (toasts, "Next", NULL);
  ts_toasts_dismiss (toasts);
  ts_wait_until (!ts_test_shows (window, "Latest") && !ts_test_shows (window, "Next"));

  /* The window closes while one is waiting to go. */
  ts_toasts_show (toasts, "Never seen", NULL);
  ts_toasts_dismiss (toasts);
  ts_test_close_window (window);
  set_animations (FALSE);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/toasts/in-quick-succession", test_in_quick_succession);
  return g_test_run ();
}
