#include "app/reader/start-page.h"

#include "formats/story/bundled.h"

struct _TsStartPage
{
  AdwBin parent_instance;

  GtkWidget *current_group;
  AdwPreferencesRow *current_row;
  AdwPreferencesGroup *bundled_group;
};

G_DEFINE_FINAL_TYPE (TsStartPage, ts_start_page, ADW_TYPE_BIN)

static GtkWidget *
new_story_row (const TsBundledStory *story)
{
  g_autofree char *uri = g_file_get_uri (story->file);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", story->title, "subtitle", story->blurb, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-uri");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  return row;
}

void
ts_start_page_set_current (TsStartPage *self, const char *title)
{
  adw_preferences_row_set_title (self->current_row, title);
  gtk_widget_set_visible (self->current_group, TRUE);
}

static void
ts_start_page_class_init (TsStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/reader/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TsStartPage, current_group);
  gtk_widget_class_bind_template_child (widget_class, TsStartPage, current_row);
  gtk_widget_class_bind_template_child (widget_class, TsStartPage, bundled_group);
}

static void
ts_start_page_init (TsStartPage *self)
{
  g_autoptr (GPtrArray) stories = ts_bundled_stories_list ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < stories->len; i++)
    adw_preferences_group_add (self->bundled_group, new_story_row (stories->pdata[i]));
}
