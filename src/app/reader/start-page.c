#include "app/reader/start-page.h"

#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/actions.h"
#include "app/widgets/template.h"
#include "app/widgets/toasts.h"
#include "base/words.h"
#include "document/draft-list.h"
#include "document/story/save-store.h"
#include "document/work.h"
#include "formats/story/bundled.h"

#define MAX_RECENT 6

struct _TsStartPage
{
  AdwBin parent_instance;

  AdwPreferencesGroup *draft_group;
  AdwPreferencesGroup *recent_group;
  AdwPreferencesGroup *bundled_group;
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
add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle, gboolean opens)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("reader/start-row.ui");
  GtkWidget *row = ts_ui_get (ui, "row");

  gtk_label_set_text (ts_ui_get (ui, "title"), title);
  gtk_label_set_text (ts_ui_get (ui, "subtitle"), subtitle);
  gtk_widget_set_visible (ts_ui_get (ui, "arrow"), opens);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), opens);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, subtitle, -1);
  adw_preferences_group_add (group, row);
  return row;
}

static void
add_button (GtkWidget *row, GtkWidget *button, int column)
{
  gtk_grid_attach (GTK_GRID (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))), button, column,
                   0, 1, 2);
}

static void
add_bundled_row (AdwPreferencesGroup *group, const TsBundledStory *story)
{
  g_autofree char *uri = g_file_get_uri (story->file);

  set_action (add_row (group, story->title, story->blurb, TRUE), "win.open-uri", uri);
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
  GtkWidget *button = ts_access_new_icon_button ("window-close-symbolic", name, NULL);

  g_object_set (button, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (button, "dim-label");
  set_action (button, action, uri);
  add_button (row, button, 1);
}

static GtkWidget *
add_recent_row (AdwPreferencesGroup *group, gconstpointer data)
{
  const TsRecent *recent = data;
  const TsSavedStory *story = &recent->game->story;
  g_autofree char *subtitle = describe_recent (recent);
  g_autofree char *name = ts_words_shorten (story->name, 120);
  g_autofree char *remove_name = g_strdup_printf (_ ("Take “%s” Off This List"), name);
  GtkWidget *row = add_row (group, name, subtitle, TRUE);

  set_action (row, recent->is_gone ? "win.open" : "win.open-uri",
              recent->is_gone ? NULL : story->uri);
  add_remove_button (row, remove_name, "win.unlist", story->uri);
  return row;
}

static GtkWidget *
add_draft_row (AdwPreferencesGroup *group, gconstpointer data)
{
  const TsDraft *draft = data;
  g_autofree char *day = ts_describe_day (draft->written);
  g_autofree char *name = ts_words_shorten (draft->name, 120);
  g_autofree char *remove_name = g_strdup_printf (_ ("Discard the Changes to “%s”"), name);
  g_autofree char *uri = g_file_get_uri (draft->place);
  g_autofree char *file_uri = draft->file ? g_file_get_uri (draft->file) : g_strdup ("");
  GtkWidget *restore =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore"), "valign", GTK_ALIGN_CENTER, NULL);
  gboolean is_story = ts_draft_is_of_kind (draft->place, TS_FORMAT_STORY);
  g_autofree char *subtitle =
      g_strdup_printf ("%s · %s", is_story ? _ ("Story") : _ ("Settlement"), day);
  GtkWidget *row = add_row (group, name, subtitle, FALSE);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (restore), "(ss)", uri, file_uri);
  set_action (restore, is_story ? "win.restore-draft" : "app.restore-settlement", NULL);
  add_remove_button (row, remove_name, "win.discard-draft", uri);
  add_button (row, restore, 2);
  return row;
}

static void
fill_group (AdwPreferencesGroup *group, const GPtrArray *items,
            GtkWidget *(*add_item_row) (AdwPreferencesGroup *group, gconstpointer item))
{
  g_autoptr (GSList) old = g_object_steal_data (G_OBJECT (group), "rows");
  GSList *rows = NULL;

  for (GSList *l = old; l; l = l->next)
    adw_preferences_group_remove (group, l->data);
  for (guint i = 0; i < items->len; i++)
    rows = g_slist_prepend (rows, add_item_row (group, items->pdata[i]));
  g_object_set_data_full (G_OBJECT (group), "rows", rows, (GDestroyNotify) g_slist_free);
  gtk_widget_set_visible (GTK_WIDGET (group), rows != NULL);
}

static void
show_drafts (TsStartPage *self)
{
  fill_group (self->draft_group, ts_draft_list_get (), add_draft_row);
}

/* A story to take off the list or to put back, if any, and then the list. */
typedef struct
{
  char *uri;
  gboolean is_listed;
  GPtrArray *recent;
} Listing;

static void
listing_free (Listing *listing)
{
  g_free (listing->uri);
  g_ptr_array_unref (listing->recent);
  g_free (listing);
}

static void
list_recent (Listing *listing, GError **error)
{
  if (listing->uri)
    ts_save_store_set_listed (listing->uri, listing->is_listed);
  listing->recent = ts_save_store_list_recent (MAX_RECENT);
}

static void
on_listed (gpointer self, Listing *listing, const GError *error)
{
  fill_group (TS_START_PAGE (self)->recent_group, listing->recent, add_recent_row);
}

static void
start_listing (TsStartPage *self, const char *uri, gboolean is_listed)
{
  static const TsWork work = { TS_WORK_FUNCS (list_recent, on_listed, listing_free) };

  ts_work_queue (&work, TS_NEW (Listing, g_strdup (uri), is_listed), self, NULL);
}

void
ts_start_page_refresh (TsStartPage *self)
{
  start_listing (self, NULL, FALSE);
  ts_draft_list_refresh ();
}

static void
offer_undo (TsStartPage *self, const char *news, const char *action, GVariant *uri)
{
  g_autofree char *undo = g_action_print_detailed_name (action, uri);

  ts_toasts_show (self, news, undo);
}

static void
on_list (GSimpleAction *action, GVariant *uri, gpointer self)
{
  start_listing (self, g_variant_get_string (uri, NULL), ts_action_is (action, "relist"));
  if (ts_action_is (action, "unlist"))
    offer_undo (self, _ ("Taken off the list"), "win.relist", uri);
}

static void
on_discard (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) draft = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  ts_draft_list_set_discarded (draft, ts_action_is (action, "discard-draft"));
  if (ts_action_is (action, "discard-draft"))
    offer_undo (self, _ ("Unsaved work discarded"), "win.keep-draft", uri);
}

void
ts_start_page_add_actions (TsStartPage *self, GActionMap *window)
{
  static const GActionEntry actions[] = { { "unlist", on_list, "s" },
                                          { "relist", on_list, "s" },
                                          { "discard-draft", on_discard, "s" },
                                          { "keep-draft", on_discard, "s" } };

  g_action_map_add_action_entries (window, actions, G_N_ELEMENTS (actions), self);
}

static void
ts_start_page_class_init (TsStartPageClass *klass)
{
  TS_TEMPLATE_SET (klass, "reader/start-page.ui");
  TS_TEMPLATE_CHILDREN (klass, TsStartPage, recent_group, draft_group, bundled_group);
}

static void
ts_start_page_init (TsStartPage *self)
{
  g_autoptr (GPtrArray) stories = ts_bundled_stories_list ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < stories->len; i++)
    add_bundled_row (self->bundled_group, stories->pdata[i]);
  ts_signal_connect (ts_draft_list_get_default (), "changed", show_drafts, self);
  show_drafts (self);
  ts_start_page_refresh (self);
}
