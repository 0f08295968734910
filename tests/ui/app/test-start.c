/* Starting up is done once in a process, so each of these tests has its own. */
#include <adwaita.h>

#include "app/head-start.h"

/* With no theme a button has no padding. */
static gboolean
is_themed (void)
{
  g_autoptr (GtkWidget) button = g_object_ref_sink (gtk_button_new ());
  int height;

  gtk_widget_measure (button, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height >= 24;
}

static gboolean
is_in_subprocess (void)
{
  if (g_test_subprocess ())
    return TRUE;

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
  return FALSE;
}

static void
test_only_one_theme_is_read (void)
{
  if (!is_in_subprocess ())
    return;

  g_unsetenv ("GTK_THEME");
  ts_head_start_init_gtk ();
  g_assert_false (is_themed ());
  adw_init ();
  g_assert_true (is_themed ());
}

static void
test_gtk_keeps_its_theme (void)
{
  g_autoptr (GtkCssProvider) provider = NULL;
  g_autofree char *rules = NULL;

  if (!is_in_subprocess ())
    return;

  g_unsetenv ("GTK_THEME");
  ts_head_start_init_gtk ();
  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, "/org/gtk/libgtk/theme/Default/gtk.css");
  rules = gtk_css_provider_to_string (provider);
  g_assert_nonnull (strstr (rules, "button"));
}

static void
test_a_chosen_theme_is_used (void)
{
  if (!is_in_subprocess ())
    return;

  g_setenv ("GTK_THEME", "Default", TRUE);
  ts_head_start_init_gtk ();
  adw_init ();
  g_assert_true (is_themed ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/start/only-one-theme-is-read", test_only_one_theme_is_read);
  g_test_add_func ("/start/gtk-keeps-its-theme", test_gtk_keeps_its_theme);
  g_test_add_func ("/start/a-chosen-theme-is-used", test_a_chosen_theme_is_used);
  return g_test_run ();
}
