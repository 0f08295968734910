#include "support/windows.h"

#include <string.h>

#include "app/application.h"
#include "support/documents.h"

#define PATIENCE ((gint64) 60 * G_USEC_PER_SEC)

static GtkApplication *application;
static void (*realize_popover) (GtkWidget *popover);

/* A headless compositor has no keyboard or pointer, and a popover that must grab them never opens.
 */
static void
realize_free_popover (GtkWidget *popover)
{
  gtk_popover_set_autohide (GTK_POPOVER (popover), FALSE);
  realize_popover (popover);
}

void
ts_test_start_application (void)
{
  g_autoptr (GError) error = NULL;

  ts_test_pin_mime_folders ();
  ts_test_run_unwatched (gtk_init); /* GTK 4.8 loses its media module */
  gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, NULL);

  application = GTK_APPLICATION (ts_application_new (G_APPLICATION_NON_UNIQUE));
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);

  /* This waits for the worker that reads the theme, before a test changes the environment. */
  gtk_icon_theme_has_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()), "");

  if (!gdk_display_get_default_seat (gdk_display_get_default ()))
    {
      GtkWidgetClass *popover_class = g_type_class_ref (GTK_TYPE_POPOVER);

      realize_popover = popover_class->realize;
      popover_class->realize = realize_free_popover;
    }
}

GtkApplication *
ts_test_init_application (int *argc, char ***argv)
{
  /* Before the test's folders are isolated, so that icons and fonts are found. */
  ts_test_start_application ();
  ts_test_init (argc, argv);
  return application;
}

gpointer
ts_test_show_window (GType type)
{
  GtkWindow *window = g_object_new (type, "application", application, NULL);

  if (g_test_initialized () && g_test_get_path () && *g_test_get_path ())
    g_test_queue_destroy (ts_test_finish_writing_at_end, NULL);
  ts_test_finish_writing (); /* and so the list of drafts is this test's */
  gtk_window_present (window);
  ts_test_wait_for_frame (window);
  return window;
}

void
ts_test_close_window (gpointer window)
{
  g_object_add_weak_pointer (window, &window);
  gtk_window_close (window);
  ts_wait_until (window == NULL);
}

void
ts_test_wait_step (gint64 start, const char *what)
{
  if (g_get_monotonic_time () - start > PATIENCE)
    g_error ("Never came true: %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

static void
count_frame (GdkFrameClock *clock, int *n_frames)
{
  ++*n_frames;
}

void
ts_test_wait_for_frame (gpointer widget)
{
  GdkFrameClock *clock;
  int n_frames = 0;
  gulong handler;

  ts_wait_until (gtk_widget_get_mapped (widget));
  clock = gtk_widget_get_frame_clock (widget);
  handler = g_signal_connect (clock, "after-paint", G_CALLBACK (count_frame), &n_frames);
  gtk_widget_queue_draw (widget);
  ts_wait_until (n_frames > 0);
  g_signal_handler_disconnect (clock, handler);
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

GPtrArray *
ts_test_find_all (gpointer root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (root, type, found);
  return found;
}

gpointer
ts_test_find_id (gpointer root, const char *template_id)
{
  g_autoptr (GPtrArray) widgets = ts_test_find_all (root, GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    if (g_strcmp0 (gtk_buildable_get_buildable_id (widgets->pdata[i]), template_id) == 0)
      return widgets->pdata[i];
  return NULL;
}

static gboolean
is_called (GtkWidget *widget, const char *text)
{
  g_autoptr (GPtrArray) labels = ts_test_find_all (widget, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal (gtk_label_get_text (labels->pdata[i]), text))
      return TRUE;
  return g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0;
}

gpointer
ts_test_find (gpointer root, GType type, const char *text)
{
  g_autoptr (GPtrArray) widgets = ts_test_find_all (root, type);

  for (guint i = 0; i < widgets->len; i++)
    if (is_called (widgets->pdata[i], text))
      return widgets->pdata[i];
  return NULL;
}

char *
ts_test_shown_text (gpointer root)
{
  g_autoptr (GPtrArray) widgets = ts_test_find_all (root, GTK_TYPE_WIDGET);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++)
    {
      gpointer widget = widgets->pdata[i];
      g_autofree char *text = NULL;

      if (GTK_IS_LABEL (widget))
        text = g_strdup (gtk_label_get_text (widget));
      else if (GTK_IS_TEXT_VIEW (widget))
        g_object_get (gtk_text_view_get_buffer (widget), "text", &text, NULL);

      if (text)
        g_string_append_c (g_string_append (all, text), '\n');
    }
  return g_string_free (all, FALSE);
}

gboolean
ts_test_shows (gpointer root, const char *part)
{
  g_autofree char *text = ts_test_shown_text (root);

  return strstr (text, part) != NULL;
}

void
ts_test_press (gpointer root, const char *text)
{
  GtkWidget *button;

  ts_wait_until ((button = ts_test_find (root, GTK_TYPE_BUTTON, text)) != NULL);
  g_assert_true (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

void
ts_test_drop (gpointer window, GFile *file)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (window);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_set_object (g_value_init (&value, G_TYPE_FILE), file);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
}
