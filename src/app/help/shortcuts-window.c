#include "app/help/shortcuts-window.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/template.h"

#define LEAST_CHARS 9

/* GTK finds the least width of a label that may break within words by setting it one letter to a
 * line, which is slow. This gives one to each such label inside widget. */
static void
set_least_widths (GtkWidget *widget)
{
  GtkLabel *label = GTK_IS_LABEL (widget) ? GTK_LABEL (widget) : NULL;

  if (label && gtk_label_get_wrap (label) && gtk_label_get_width_chars (label) < 0)
    gtk_label_set_width_chars (label, LEAST_CHARS);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    set_least_widths (child);
}

static GtkWidget *
make_row (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  g_auto (GStrv) alternatives = g_strsplit (keys, " ", 0);
  gboolean is_long = alternatives[1] && strchr (keys, '<');
  GtkWidget *caps = g_object_new (
      GTK_TYPE_BOX, "orientation", is_long ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
      "spacing", 6, "valign", GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 6, NULL);
  g_autoptr (GString) spoken = g_string_new (title);

  for (char **one = alternatives; *one; one++)
    {
      GdkModifierType modifiers;
      guint key;
      g_autofree char *label = gtk_accelerator_parse (*one, &key, &modifiers)
                                   ? gtk_accelerator_get_label (key, modifiers)
                                   : g_strdup (*one);

      g_string_append_printf (spoken, ", %s", label);
      gtk_box_append (GTK_BOX (caps), g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", *one,
                                                    "halign", GTK_ALIGN_END, NULL));
    }

  set_least_widths (row);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), caps);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  ts_access_set_name (row, spoken->str);
  return row;
}

static void
fill_page (AdwPreferencesPage *page, TsKeysPage which)
{
  AdwPreferencesGroup *group = NULL;

  for (const TsShortcut *shortcut = ts_shortcuts; shortcut->title; shortcut++)
    {
      const char *text = g_dpgettext2 (NULL, "shortcuts", shortcut->title);

      if (shortcut->page != which)
        continue;
      if (shortcut->keys)
        {
          adw_preferences_group_add (group, make_row (text, shortcut->keys));
          continue;
        }
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", text, NULL);
      adw_preferences_page_add (page, group);
    }
}

/* libadwaita 1.2 gives its search button and entry no names. */
static void
name_search (GtkWidget *widget)
{
  if (GTK_IS_SEARCH_ENTRY (widget) ||
      (GTK_IS_TOGGLE_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget))))
    ts_access_set_name (widget, _ ("Search Shortcuts"));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    name_search (child);
}

void
ts_shortcuts_window_show (GtkWindow *parent, TsKeysPage first)
{
  static const char *const pages[] = { [TS_KEYS_PLAY] = "play",
                                       [TS_KEYS_EDIT] = "edit",
                                       [TS_KEYS_BUILD] = "build",
                                       [TS_KEYS_GENERAL] = "general" };
  g_autoptr (GtkBuilder) ui = ts_ui_load ("help/shortcuts-window.ui");
  gpointer window = ts_ui_get (ui, "window");

  name_search (window);
  for (TsKeysPage i = 0; i < G_N_ELEMENTS (pages); i++)
    fill_page (ts_ui_get (ui, pages[i]), i);
  adw_preferences_window_set_visible_page (window, ts_ui_get (ui, pages[first]));
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
  gtk_widget_child_focus (ts_ui_get (ui, pages[first]), GTK_DIR_TAB_FORWARD);
}
