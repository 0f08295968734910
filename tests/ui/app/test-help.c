#include "app/help/help-page.h"
#include "app/help/help-window.h"
#include "ui/builder/builder.h"
#include "ui/reader/reader.h"

static GtkApplication *application;

static void
add_markup (GtkWidget *widget, GString *all)
{
  if (GTK_IS_LABEL (widget))
    g_string_append_printf (all, "%s\n", gtk_label_get_label (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    add_markup (child, all);
}

static void
test_markup (void)
{
  g_autoptr (GtkWidget) page = g_object_ref_sink (ts_help_page_new ("writing-by-hand.md"));
  g_autoptr (GString) all = g_string_new (NULL);

  add_markup (page, all);
  ts_assert_contains (all->str, "<b>Open a Story</b>");
  ts_assert_contains (all->str, "<a href='writing-stories.md'>");
  ts_assert_contains (all->str, "insert_hyphens='false'>locked-out.tale</span>");
  ts_assert_contains (all->str, "{\n  &quot;title&quot;: &quot;Locked Out&quot;,\n");
  ts_assert_contains (all->str, "\n2.\n");
  ts_assert_contains (all->str, "\n•\n");
  ts_assert_contains (all->str, "\n<i>Wrong:</i> ");
}

static void
assert_links_arrive (GtkWidget *widget, const char *name)
{
  g_auto (GStrv) parts = g_strsplit (
      GTK_IS_LABEL (widget) ? gtk_label_get_label (GTK_LABEL (widget)) : " ", "href='", 0);

  for (guint i = 1; i < g_strv_length (parts); i++)
    {
      g_auto (GStrv) target = g_strsplit (g_strdelimit (parts[i], "'", '\0'), "#", 2);
      g_autoptr (GtkWidget) page =
          target[1] ? g_object_ref_sink (ts_help_page_new (*target[0] ? target[0] : name)) : NULL;

      if (page && !ts_help_page_find (page, target[1]))
        g_test_fail_printf ("%s links to %s, which is not shown", name, parts[i]);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    assert_links_arrive (child, name);
}

/* Markup that does not parse is a warning, and so fatal. */
static void
test_every_page (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (TS_HELP_PAGES, 0, NULL);

  g_assert_cmpuint (g_strv_length (names), >, 10);
  for (char **name = names; *name; name++)
    {
      g_autoptr (GtkWidget) page = g_object_ref_sink (ts_help_page_new (*name));
      g_autofree char *path = g_strconcat (TS_HELP_PAGES, *name, NULL);
      g_autoptr (GBytes) html = g_resources_lookup_data (path, 0, NULL);

      /* This is what becomes of words in angle brackets that are not marked as code. */
      g_assert_null (strstr (g_bytes_get_data (html, NULL), "raw HTML omitted"));
      assert_links_arrive (page, *name);
    }
}

static gpointer
ask_for_help (gpointer window)
{
  gtk_widget_activate_action (window, "app.help", NULL);
  for (GList *l = gtk_application_get_windows (application); l; l = l->next)
    if (TS_IS_HELP_WINDOW (l->data))
      {
        ts_test_wait_for_frame (l->data);
        return l->data;
      }
  g_assert_not_reached ();
}

static void
test_each_window_has_its_guide (void)
{
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);
  gpointer help = ask_for_help (window);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (ts_test_find_id (help, "scroller"));

  g_assert_true (ts_test_shows (help, "4. A skill check"));
  gtk_widget_activate_action (help, "help.open", "s", "story-format.md#limits");
  g_assert_false (ts_test_shows (help, "4. A skill check"));
  ts_wait_until (gtk_adjustment_get_value (scroll) > 0);
  ts_test_press (help, "Back");
  ts_wait_until (ts_test_shows (help, "4. A skill check") &&
                 gtk_adjustment_get_value (scroll) == 0);
  ts_test_close_window (help);
  ts_test_close_window (window);

  window = show_town (TS_SIZE_THORP);
  help = ask_for_help (window);
  g_assert_true (ts_test_shows (help, "The Settlement Builder"));
  g_assert_false (ts_test_shows (help, "For developers"));
  ts_test_close_window (help);
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  application = ts_test_init_application (&argc, &argv);
  g_test_add_func ("/help/each-window-has-its-guide", test_each_window_has_its_guide);
  g_test_add_func ("/help/markup", test_markup);
  g_test_add_func ("/help/every-page", test_every_page);
  return g_test_run ();
}
