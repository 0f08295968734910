#include "app/reader/start-page.h"

#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "base/words.h"
#include "document/story/shelf.h"
#include "formats/story/bundled.h"

#define MAX_RECENT 6

struct _TsStartPage
{
  AdwBin parent_instance;

  AdwPreferencesGroup *recent_group;
  AdwPreferencesGroup *bundled_group;

  GPtrArray *recent_rows;
  GCancellable *listing;
};

G_DEFINE_FINAL_TYPE (TsStartPage, ts_start_page, ADW_TYPE_BIN)

static void
set_action (gpointer widget, const char *action, const char *uri)
{
  if (uri)
    gtk_actionable_set_action_target (widget, "s", uri);
  gtk_actionable_set_action_name (widget, action);
}

static AdwActionRow *
new_row (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 2, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  return row;
}

static void
add_arrow (AdwActionRow *row)
{
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
}

static GtkWidget *
new_bundled_row (const TsBundledStory *story)
{
  g_autofree char *uri = g_file_get_uri (story->file);
  AdwActionRow *row = new_row (story->title, story->blurb);

  set_action (row, "win.open-uri", uri);
  add_arrow (row);
  return GTK_WIDGET (row);
}

static char *
describe_recent (const TsRecent *recent)
{
  const TsSavedStory *story = &recent->game->story;
  g_autofree char *day = ts_describe_day (story->played);
  g_autofree char *place = story->place ? ts_words_shorten (story->place, 60) : NULL;

  if (recent->is_gone)
    return g_strdup (_ ("Moved or deleted. Open it from its new place to continue"));
  return place ? g_strdup_printf ("%s · %s", place, day) : g_steal_pointer (&day);
}

static GtkWidget *
new_recent_row (const TsRecent *recent)
{
  const TsSavedStory *story = &recent->game->story;
  g_autofree char *subtitle = describe_recent (recent);
  g_autofree char *name = ts_words_shorten (story->name, 120);
  g_autofree char *remove_name = g_strdup_printf (_ ("Take “%s” Off This List"), name);
  AdwActionRow *row = new_row (name, subtitle);
  GtkWidget *remove =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", remove_name, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (remove), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  remove_name, -1);
  gtk_widget_add_css_class (remove, "dim-label");
  set_action (remove, "win.unlist", story->uri);
  set_action (row, recent->is_gone ? "win.open" : "win.open-uri",
              recent->is_gone ? NULL : story->uri);
  adw_action_row_add_suffix (row, remove);
  add_arrow (row);
  return GTK_WIDGET (row);
}

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, ts_shelf_list_recent (MAX_RECENT),
                         (GDestroyNotify) g_ptr_array_unref);
}

/* The task holds no reference to the page, which cancels it on closing. */
static void
on_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) recents = g_task_propagate_pointer (G_TASK (result), NULL);
  TsStartPage *self = data;

  if (!recents)
    return;

  while (self->recent_rows->len > 0)
    adw_preferences_group_remove (self->recent_group,
                                  g_ptr_array_steal_index (self->recent_rows, 0));
  for (guint i = 0; i < recents->len; i++)
    {
      g_ptr_array_add (self->recent_rows, new_recent_row (recents->pdata[i]));
      adw_preferences_group_add (self->recent_group, self->recent_rows->pdata[i]);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->recent_group), recents->len > 0);
}

static void
stop_listing (TsStartPage *self)
{
  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
}

void
ts_start_page_refresh (TsStartPage *self)
{
  g_autoptr (GTask) task = NULL;

  stop_listing (self);
  self->listing = g_cancellable_new ();
  task = g_task_new (NULL, self->listing, on_listed, self);
  g_task_run_in_thread (task, list_in_thread);
}

static void
ts_start_page_dispose (GObject *object)
{
  stop_listing (TS_START_PAGE (object));
  g_clear_pointer (&TS_START_PAGE (object)->recent_rows, g_ptr_array_unref);
  G_OBJECT_CLASS (ts_start_page_parent_class)->dispose (object);
}

static void
ts_start_page_class_init (TsStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ts_start_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/reader/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TsStartPage, recent_group);
  gtk_widget_class_bind_template_child (widget_class, TsStartPage, bundled_group);
}

static void
ts_start_page_init (TsStartPage *self)
{
  g_autoptr (GPtrArray) stories = ts_bundled_stories_list ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->recent_rows = g_ptr_array_new ();
  for (guint i = 0; i < stories->len; i++)
    adw_preferences_group_add (self->bundled_group, new_bundled_row (stories->pdata[i]));
  ts_start_page_refresh (self);
}
