#include "app/reader/bookmarks-button.h"

#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "base/words.h"

#define SUGGESTED_CHARS 36

struct _TsBookmarksButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkEditable *name_entry;
  GtkListBox *list;

  TsProgress *progress;
};

G_DEFINE_FINAL_TYPE (TsBookmarksButton, ts_bookmarks_button, ADW_TYPE_BIN)

static GtkWidget *
new_row (const TsBookmark *bookmark, guint index)
{
  guint n_choices = bookmark->trail->steps->len - 1;
  g_autofree char *day = ts_describe_day (bookmark->made);
  g_autofree char *subtitle = g_strdup_printf (
      ngettext ("%s, after %u choice", "%s, after %u choices", n_choices), day, n_choices);
  g_autofree char *remove_name = g_strdup_printf (_ ("Remove “%s”"), bookmark->name);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "title-lines", 1, "subtitle-lines", 1, NULL);
  GtkWidget *remove = ts_access_new_icon_button ("user-trash-symbolic", remove_name, NULL);

  g_object_set (row, "title", bookmark->name, "subtitle", subtitle, NULL);
  g_object_set (remove, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (remove), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (remove), "win.remove-bookmark");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), remove);
  return row;
}

static void
fill_list (TsBookmarksButton *self)
{
  const GPtrArray *bookmarks = ts_progress_get_bookmarks (self->progress);

  /* The row that has the focus is about to go. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)))
    gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < bookmarks->len; i++)
    gtk_list_box_append (self->list, new_row (bookmarks->pdata[i], i));
}

static char *
suggest_name (TsBookmarksButton *self)
{
  const TsPlay *play = ts_progress_get_play (self->progress);
  const TsNode *node = ts_play_get_node (play);
  g_auto (TsStyled) whole = ts_play_render (play, &node->text);
  g_auto (TsStyled) text = ts_styled_close_gaps (&whole);

  return ts_words_shorten (node->title && *node->title ? node->title
                           : *text.text                ? text.text
                                                       : node->id,
                           SUGGESTED_CHARS);
}

static void
on_popup (GtkMenuButton *button, gpointer data)
{
  TsBookmarksButton *self = data;
  g_autofree char *name = suggest_name (self);

  gtk_editable_set_text (self->name_entry, name);
  gtk_editable_select_region (self->name_entry, 0, -1);
  fill_list (self);
}

static void
on_add (TsBookmarksButton *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->name_entry)));
  g_autofree char *name = *typed ? g_steal_pointer (&typed) : suggest_name (self);

  gtk_menu_button_popdown (self->button);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.add-bookmark", "s", name);
}

static void
on_row_activated (TsBookmarksButton *self, GtkListBoxRow *row)
{
  gtk_menu_button_popdown (self->button);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-bookmark", "u",
                              (guint) gtk_list_box_row_get_index (row));
}

void
ts_bookmarks_button_set_progress (TsBookmarksButton *self, TsProgress *progress)
{
  gtk_menu_button_popdown (self->button);
  if (g_set_object (&self->progress, progress))
    ts_signal_connect (progress, "changed", fill_list, self);
}

void
ts_bookmarks_button_popup (TsBookmarksButton *self)
{
  gtk_menu_button_popup (self->button);
}

static void
ts_bookmarks_button_dispose (GObject *object)
{
  g_clear_object (&TS_BOOKMARKS_BUTTON (object)->progress);
  G_OBJECT_CLASS (ts_bookmarks_button_parent_class)->dispose (object);
}

static void
ts_bookmarks_button_class_init (TsBookmarksButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ts_bookmarks_button_dispose;
  TS_TEMPLATE_SET (klass, "reader/bookmarks-button.ui");
  TS_TEMPLATE_CHILDREN (klass, TsBookmarksButton, button, name_entry, list);
  TS_TEMPLATE_CALLBACKS (klass, on_add, on_row_activated);
}

static void
ts_bookmarks_button_init (TsBookmarksButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, on_popup, self, NULL);
}
