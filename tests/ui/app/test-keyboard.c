/* The shortcuts agree with their list, and Tab reaches every control. */
#include "app/help/shortcut-list.h"
#include "ui/builder/builder.h"
#include "ui/reader/reader.h"

typedef struct
{
  char *key;
  char *action; /* NULL for GTK's own */
  gpointer scope;
} Binding;

static GtkApplication *application;

static void
binding_clear (gpointer data)
{
  g_free (((Binding *) data)->key);
  g_free (((Binding *) data)->action);
}

static char *
normalize (const char *keys)
{
  GdkModifierType modifiers;
  guint key;

  return gtk_accelerator_parse (keys, &key, &modifiers) ? gtk_accelerator_name (key, modifiers)
                                                        : g_strdup (keys);
}

static void
add_binding (GArray *bindings, GtkShortcut *shortcut, gpointer scope)
{
  g_autofree char *key = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
  GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);
  const char *name = GTK_IS_NAMED_ACTION (action)
                         ? gtk_named_action_get_action_name (GTK_NAMED_ACTION (action))
                         : "";
  gboolean is_ours = g_regex_match_simple ("^(win|editor|field|choice|tables|map)\\.", name, 0, 0);

  g_array_append_vals (bindings,
                       &(Binding){ normalize (key), is_ours ? g_strdup (name) : NULL, scope }, 1);
}

static void
collect (GtkWidget *widget, GArray *bindings)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
      const char *name = gtk_event_controller_get_name (GTK_EVENT_CONTROLLER (controller));

      /* A window's managers repeat what its widgets have bound. */
      if (!GTK_IS_SHORTCUT_CONTROLLER (controller) || (name && strstr (name, "manager")))
        continue;
      for (guint j = 0; j < g_list_model_get_n_items (G_LIST_MODEL (controller)); j++)
        {
          g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (G_LIST_MODEL (controller), j);

          add_binding (bindings, shortcut, widget);
        }
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect (child, bindings);
}

static GArray *
list_bindings (gpointer window)
{
  GArray *bindings = g_array_new (TRUE, FALSE, sizeof (Binding));
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);

  g_array_set_clear_func (bindings, binding_clear);
  collect (window, bindings);
  for (char **action = actions; *action; action++)
    {
      g_auto (GStrv) keys = gtk_application_get_accels_for_action (application, *action);

      for (char **key = keys; *key; key++)
        g_array_append_vals (bindings, &(Binding){ normalize (*key), g_strdup (*action), window },
                             1);
    }
  return bindings;
}

/* Each key as often as it is listed on these pages. */
static GPtrArray *
list_keys (TsKeysPage first, TsKeysPage last)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (const TsShortcut *s = ts_shortcuts; s->title; s++)
    if (s->keys && (s->page == TS_KEYS_GENERAL || (s->page >= first && s->page <= last)))
      {
        g_auto (GStrv) each = g_strsplit (s->keys, " ", 0);

        for (char **key = each; *key; key++)
          g_ptr_array_add (keys, normalize (*key));
      }
  return keys;
}

/* Undo takes back an edit in the editor, and a jump in play. */
static gboolean
is_undo (const Binding *binding)
{
  return g_str_equal (binding->action, "win.undo") || g_str_equal (binding->action, "win.return");
}

/* A part of a window may take over one of its keys, if the list gives both meanings. */
static void
check_binding (const Binding *binding, const Binding *all, GPtrArray *listed)
{
  g_autoptr (GHashTable) meanings = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean is_alias = strstr (binding->key, "KP_") || strstr (binding->key, "equal");
  guint n_listed = 0;

  for (const Binding *other = all; other->key; other++)
    if (other->action && g_str_equal (other->key, binding->key))
      {
        if (other != binding && other->scope == binding->scope &&
            !(is_undo (binding) && is_undo (other)))
          g_test_fail_printf ("%s is both %s and %s", binding->key, binding->action, other->action);
        g_hash_table_add (meanings, other->action);
      }

  for (guint i = 0; i < listed->len; i++)
    n_listed += g_str_equal (listed->pdata[i], binding->key);
  if (!is_alias && n_listed < g_hash_table_size (meanings))
    g_test_fail_printf ("%s for %s is not listed", binding->key, binding->action);
}

static void
check_shortcuts (gpointer window, TsKeysPage first, TsKeysPage last, const char *shown)
{
  g_autoptr (GArray) bindings = list_bindings (window);
  g_autoptr (GPtrArray) listed = list_keys (first, last);
  const Binding *all = &g_array_index (bindings, Binding, 0);
  guint n_ours = 0;

  for (const Binding *binding = all; binding->key; binding++)
    if (binding->action)
      {
        check_binding (binding, all, listed);
        n_ours++;
      }
  g_assert_cmpuint (n_ours, >, 30);

  /* The maps and the page of a story read plain keys themselves. */
  for (guint i = 0; i < listed->len; i++)
    {
      const Binding *binding = all;

      while (binding->key && !g_str_equal (binding->key, listed->pdata[i]))
        binding++;
      if (!binding->key && g_regex_match_simple ("Control|Alt|^F\\d$", listed->pdata[i], 0, 0))
        g_test_fail_printf ("%s is listed, and does nothing", (char *) listed->pdata[i]);
    }

  gtk_widget_activate_action (window, "app.shortcuts", NULL);
  ts_test_wait_for_frame (wait_for_dialog (shown));
  ts_test_close_window (ts_test_find_dialog ());
}

static gboolean
is_control (GtkWidget *widget)
{
  /* The window's own buttons have the desktop's keys, and a spin button's have the arrows. */
  return (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_TEXT (widget) ||
          GTK_IS_TEXT_VIEW (widget) || GTK_IS_SCALE (widget) || GTK_IS_EXPANDER (widget)) &&
         gtk_widget_is_sensitive (widget) &&
         !gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) &&
         !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (widget));
}

static void
check_tab_order (gpointer window, const char *page)
{
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) before = NULL;
  g_autoptr (GPtrArray) after = NULL;

  ts_test_wait_for_frame (window);
  before = ts_test_find_all (window, GTK_TYPE_WIDGET);
  gtk_window_set_focus (window, NULL);
  for (guint i = 0; i < before->len && gtk_widget_child_focus (window, GTK_DIR_TAB_FORWARD); i++)
    g_hash_table_add (reached, gtk_window_get_focus (window));

  /* Passing through a list selects its rows, which changes what else is on show. */
  after = ts_test_find_all (window, GTK_TYPE_WIDGET);
  for (guint i = 0; i < after->len; i++)
    {
      GtkWidget *widget = after->pdata[i];

      if (is_control (widget) && g_ptr_array_find (before, widget, NULL) &&
          !g_hash_table_contains (reached, widget))
        {
          g_autofree char *text = ts_test_shown_text (widget);

          g_test_message ("%s “%s” (%s)", G_OBJECT_TYPE_NAME (widget), text,
                          gtk_widget_get_tooltip_text (widget));
          g_test_fail_printf ("Tab does not reach a control of %s", page);
        }
    }
  g_assert_cmpuint (g_hash_table_size (reached), >, 4);
}

static void
test_stories (void)
{
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);

  check_tab_order (window, "the start page");
  open_in (window, ts_test_fixture ("desktop/persian.tale"), "کیسه");
  check_tab_order (window, "a passage");
  act (window, "edit");
  check_tab_order (window, "the editor");
  check_shortcuts (window, TS_KEYS_PLAY, TS_KEYS_EDIT, "Story Map");
  gtk_widget_activate_action (ts_test_find_id (window, "forms"), "editor.show-story", NULL);
  check_tab_order (window, "the story's form");
  ts_test_close_window (window);
}

static void
test_settlements (void)
{
  static const char *const pages[] = { "places", "history", "tables" };
  gpointer window = show_town (TS_SIZE_SMALL_TOWN);

  /* With no keyboard a window is never active, and then Tab cannot leave a row of a list box. */
  gboolean has_keyboard = gdk_display_get_default_seat (gdk_display_get_default ()) != NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      gtk_widget_activate_action (window, "win.page", "s", pages[i]);
      if (has_keyboard)
        check_tab_order (window, pages[i]);
    }
  check_shortcuts (window, TS_KEYS_BUILD, TS_KEYS_BUILD, "Pick Up the Pin");
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  application = ts_test_init_application (&argc, &argv);
  g_test_add_func ("/keyboard/stories", test_stories);
  g_test_add_func ("/keyboard/settlements", test_settlements);
  return g_test_run ();
}
