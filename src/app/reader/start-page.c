#include "app/reader/start-page.h"

#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "base/words.h"
#include "document/draft.h"
#include "document/story/save-store.h"
#include "formats/story/bundled.h"

#define MAX_RECENT 6

struct _TsStartPage
{
  AdwBin parent_instance;

  AdwPreferencesGroup *draft_group;
  AdwPreferencesGroup *recent_group;
  AdwPreferencesGroup *bundled_group;

  GPtrArray *rows; /* of the drafts and the recent stories */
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

static GtkWidget *
new_line (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 9, NULL);
}

/* An AdwActionRow looks the same, but its boxes lay each line out some eighty times. */
static GtkWidget *
new_row (const char *title, const char *subtitle)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 3, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", grid, NULL);
  GtkWidget *below = new_line (subtitle);

  gtk_widget_add_css_class (row, "story-row");
  gtk_widget_add_css_class (below, "subtitle");
  gtk_widget_add_css_class (below, "dim-label");
  gtk_grid_attach (GTK_GRID (grid), new_line (title), 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), below, 0, 1, 1, 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, subtitle, -1);
  return row;
}

static void
add_suffix (GtkWidget *row, GtkWidget *suffix)
{
  gtk_grid_attach_next_to (GTK_GRID (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))), suffix,
                           NULL, GTK_POS_RIGHT, 1, 2);
}

static void
add_arrow (GtkWidget *row)
{
  add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}

static GtkWidget *
new_bundled_row (const TsBundledStory *story)
{
  g_autofree char *uri = g_file_get_uri (story->file);
  GtkWidget *row = new_row (story->title, story->blurb);

  set_action (row, "win.open-uri", uri);
  add_arrow (row);
  return row;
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

static void
add_remove_button (GtkWidget *row, const char *name, const char *action, const char *uri)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", name, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_add_css_class (button, "dim-label");
  set_action (button, action, uri);
  add_suffix (row, button);
}

static GtkWidget *
new_recent_row (gconstpointer data)
{
  const TsRecent *recent = data;
  const TsSavedStory *story = &recent->game->story;
  g_autofree char *subtitle = describe_recent (recent);
  g_autofree char *name = ts_words_shorten (story->name, 120);
  g_autofree char *remove_name = g_strdup_printf (_ ("Take “%s” Off This List"), name);
  GtkWidget *row = new_row (name, subtitle);

  set_action (row, recent->is_gone ? "win.open" : "win.open-uri",
              recent->is_gone ? NULL : story->uri);
  add_remove_button (row, remove_name, "win.unlist", story->uri);
  add_arrow (row);
  return row;
}

static GtkWidget *
new_draft_row (gconstpointer data)
{
  const TsDraft *draft = data;
  g_autofree char *day = ts_describe_day (draft->written);
  g_autofree char *name = ts_words_shorten (draft->name, 120);
  g_autofree char *remove_name = g_strdup_printf (_ ("Discard the Changes to “%s”"), name);
  g_autofree char *uri = g_file_get_uri (draft->place);
  g_autofree char *story_uri = g_file_get_uri (draft->file);
  GtkWidget *restore =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore"), "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = new_row (name, day);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (restore), "(ss)", uri, story_uri);
  set_action (restore, "win.restore-draft", NULL);
  add_remove_button (row, remove_name, "win.discard-draft", uri);
  add_suffix (row, restore);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  return row;
}

/* The result holds two lists: the drafts, and the recent stories. */
static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  g_ptr_array_add (lists, ts_drafts_list (TS_DRAFT_STORY, NULL));
  g_ptr_array_add (lists, ts_save_store_list_recent (MAX_RECENT));
  g_task_return_pointer (task, lists, (GDestroyNotify) g_ptr_array_unref);
}

static void
fill_group (TsStartPage *self, AdwPreferencesGroup *group, const GPtrArray *items,
            GtkWidget *(*new_item_row) (gconstpointer item))
{
  for (guint i = 0; i < items->len; i++)
    {
      GtkWidget *row = new_item_row (items->pdata[i]);

      g_ptr_array_add (self->rows, row);
      adw_preferences_group_add (group, row);
    }
  gtk_widget_set_visible (GTK_WIDGET (group), items->len > 0);
}

/* The task holds no reference to the page, which cancels it on closing. */
static void
on_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) lists = g_task_propagate_pointer (G_TASK (result), NULL);
  TsStartPage *self = data;

  if (!lists)
    return;

  while (self->rows->len > 0)
    {
      GtkWidget *row = g_ptr_array_steal_index (self->rows, 0);

      adw_preferences_group_remove (
          ADW_PREFERENCES_GROUP (gtk_widget_get_ancestor (row, ADW_TYPE_PREFERENCES_GROUP)), row);
    }
  fill_group (self, self->draft_group, lists->pdata[0], new_draft_row);
  fill_group (self, self->recent_group, lists->pdata[1], new_recent_row);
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
  g_clear_pointer (&TS_START_PAGE (object)->rows, g_ptr_array_unref);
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
  gtk_widget_class_bind_template_child (widget_class, TsStartPage, draft_group);
  gtk_widget_class_bind_template_child (widget_class, TsStartPage, bundled_group);
}

static void
ts_start_page_init (TsStartPage *self)
{
  g_autoptr (GPtrArray) stories = ts_bundled_stories_list ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_ptr_array_new ();
  for (guint i = 0; i < stories->len; i++)
    adw_preferences_group_add (self->bundled_group, new_bundled_row (stories->pdata[i]));
  ts_start_page_refresh (self);
}
