/* The reader window's commands. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/reader/reader-window-private.h"

static void
on_chosen (GtkWindow *window, GFile *file)
{
  ts_reader_window_open (TS_READER_WINDOW (window), file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Stories"));
  gtk_file_filter_add_suffix (filter, "json");
  gtk_file_filter_add_suffix (filter, "tale");
  ts_compat_choose (window, &(TsChooser){ TS_CHOOSE_FILE, _ ("Open Story"), filter }, on_chosen);
}

static void
on_open_folder (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_compat_choose (window, &(TsChooser){ TS_CHOOSE_FOLDER, _ ("Open Story Folder") }, on_chosen);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  ts_reader_window_open (window, file);
}

static void
on_retry (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsReaderWindow *self = data;

  ts_reader_window_open (self, self->requested);
}

static void
on_show_refusals (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsReaderWindow *self = data;

  g_set_object (&self->requested, ts_story_document_get_file (self->document)->file);
  ts_refusal_page_show (self->refusal_page, ts_story_document_get_refusals (self->document), TRUE);
  ts_reader_window_show_page (self, self->refusal_page);
}

static void
on_continue (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_reader_window_continue (window);
}

static void
on_start_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsReaderWindow *self = data;

  ts_reader_window_show_page (self, self->start_page);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_story_document_go_back (TS_READER_WINDOW (window)->document);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_story_document_restart (TS_READER_WINDOW (window)->document);
}

static void
on_problems (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_problems_button_popup (TS_READER_WINDOW (window)->problems_button);
}

void
ts_reader_actions_add (TsReaderWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", on_open },
    { "open-folder", on_open_folder },
    { "open-uri", on_open_uri, "s" },
    { "retry", on_retry },
    { "show-refusals", on_show_refusals },
    { "continue", on_continue },
    { "start-page", on_start_page },
    { "back", on_back },
    { "restart", on_restart },
    { "problems", on_problems },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

void
ts_reader_actions_bind_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } keys[] = {
    { GDK_KEY_o, GDK_CONTROL_MASK, "win.open" },
    { GDK_KEY_o, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.open-folder" },
    { GDK_KEY_Home, GDK_ALT_MASK, "win.start-page" },
    { GDK_KEY_Escape, 0, "win.continue" },
    { GDK_KEY_Left, GDK_ALT_MASK, "win.back" },
    { GDK_KEY_BackSpace, 0, "win.back" },
    { GDK_KEY_r, GDK_CONTROL_MASK, "win.restart" },
    { GDK_KEY_F8, 0, "win.problems" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, keys[i].modifiers,
                                         keys[i].action, NULL);
}

static void
enable (TsReaderWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
ts_reader_actions_update (TsReaderWindow *self)
{
  gboolean playing = ts_reader_window_is_playing (self);

  enable (self, "retry", self->requested != NULL);
  enable (self, "show-refusals", playing && ts_story_document_get_refusals (self->document));
  enable (self, "continue", !playing);
  enable (self, "back", playing && ts_story_document_can_go_back (self->document));
  enable (self, "restart", playing);
  enable (self, "problems", playing);
}
