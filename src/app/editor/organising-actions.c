/* The editor page's commands for chapters, to-do marks, pins, and choices drawn on the map. */
#include <glib/gi18n.h>

#include "app/editor/editor-page-private.h"
#include "app/widgets/actions.h"
#include "app/widgets/ask.h"
#include "story/edit/organising.h"
#include "story/edit/rewrite.h"

#define MAX_OFFERED_CHAPTERS 200
#define PROP_TODO 1

/* "" if the passage is in none. */
static char *
dup_chapter (const TsNode *node)
{
  return g_strstrip (g_strdup (node && node->chapter ? node->chapter : ""));
}

static void
set_chapter (gpointer data, const char *name)
{
  TsEditorPage *self = data;
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_auto (GStrv) ids = ts_editor_state_dup_selection (self->state);

  ts_edit_set_chapter (&edit, (const char *const *) ids, name);
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

static void
on_set_chapter (TsEditorPage *self, const char *action, GVariant *parameter)
{
  const TsOutline *outline = ts_story_map_get_outline (self->map);
  g_auto (GStrv) ids =
      ts_editor_state_settle (self->state) ? ts_editor_state_dup_selection (self->state) : NULL;
  guint n = ids ? g_strv_length (ids) : 0;
  g_autofree char *body = g_strdup_printf (
      ngettext (
          "Name the chapter for %u passage, or leave it empty for none. Players never see it.",
          "Name the chapter for %u passages, or leave it empty for none. Players never see it.", n),
      n);
  g_autofree char *name = dup_chapter (ts_editor_state_get_node (self->state));
  const char *offers[MAX_OFFERED_CHAPTERS + 1] = { NULL };

  for (guint i = 0; outline && i < MIN (outline->n_chapters, MAX_OFFERED_CHAPTERS); i++)
    offers[i] = outline->chapters[i].name;
  if (ids)
    ts_ask_for_text (self, _ ("Put in a Chapter"), body, name, offers, _ ("_Apply"), set_chapter,
                     self);
}

static void
rename_chapter (gpointer data, const char *new_name)
{
  TsEditorPage *self = data;
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_autofree char *name = dup_chapter (ts_editor_state_get_node (self->state));

  if (!*name)
    return;
  ts_edit_rename_chapter (&edit, name, new_name);
  ts_editor_state_commit_aloud (self->state, &edit, NULL,
                                *new_name ? NULL
                                          : _ ("Chapter dissolved. Its passages are still there"));
}

static void
on_rename_chapter (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_autofree char *name = ts_editor_state_settle (self->state)
                              ? dup_chapter (ts_editor_state_get_node (self->state))
                              : NULL;

  if (name)
    ts_ask_for_text (self, _ ("Rename Chapter"), _ ("The name of another chapter merges the two."),
                     name, (const char *[]){ NULL }, _ ("_Rename"), rename_chapter, self);
}

static void
on_dissolve_chapter (TsEditorPage *self, const char *action, GVariant *parameter)
{
  rename_chapter (self, "");
}

static void
on_unpin (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_auto (GStrv) ids = ts_editor_state_dup_selection (self->state);

  ts_edit_set_pins (&edit, (const char *const *) ids, NULL);
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

static void
on_unpin_all (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_autoptr (TsStory) story = ts_story_ref (edit.story);
  g_autofree const char **ids = g_new0 (const char *, ts_story_count_nodes (story) + 1);

  for (guint i = 0; i < ts_story_count_nodes (story); i++)
    ids[i] = ts_story_get_id (story, i);
  ts_edit_set_pins (&edit, ids, NULL);
  if (edit.story == story)
    ts_editor_state_notice (self->state, _ ("No passage is pinned"));
  else if (ts_editor_state_commit_aloud (self->state, &edit, NULL, _ ("All passages unpinned")))
    gtk_widget_activate_action (GTK_WIDGET (self->map), "map.tidy", NULL);
}

/* Each is a passage, its chapter, and its pin. */
static void
on_place (TsEditorPage *self, const char *action, GVariant *places)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_autoptr (GHashTable) newcomers =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  gsize n = g_variant_n_children (places);
  g_autofree const char **ids = g_new0 (const char *, n + 1);
  g_autofree TsBoxPin *pins = g_new0 (TsBoxPin, n + 1);
  gpointer name, joiners;
  GHashTableIter iter;

  for (gsize i = 0; i < n; i++)
    {
      g_autofree char *old = NULL;

      g_variant_get_child (places, i, "(&s&siu)", &ids[i], &name, &pins[i].x, &pins[i].row);
      old = dup_chapter (ts_edit_get_node (edit.story, ids[i]));
      if (g_str_equal (old, name))
        continue;
      if (!g_hash_table_contains (newcomers, name))
        g_hash_table_insert (newcomers, name, g_ptr_array_new_null_terminated (1, NULL, TRUE));
      g_ptr_array_add (g_hash_table_lookup (newcomers, name), (gpointer) ids[i]);
    }

  for (g_hash_table_iter_init (&iter, newcomers); g_hash_table_iter_next (&iter, &name, &joiners);)
    ts_edit_set_chapter (&edit, (const char *const *) ((GPtrArray *) joiners)->pdata, name);
  ts_edit_set_pins (&edit, ids, pins);
  ts_editor_state_commit_aloud (self->state, &edit, NULL,
                                g_hash_table_size (newcomers) > 0 ? _ ("Moved into the chapter")
                                                                  : NULL);
}

/* The choice is named after where it leads, until the author has better words. */
static void
on_link (TsEditorPage *self, const char *action, GVariant *ends)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_autofree char *label = NULL;
  const char *from, *to;
  const TsNode *target;

  g_variant_get (ends, "(&s&s)", &from, &to);
  target = ts_edit_get_node (edit.story, to);
  label = g_strdup (target && target->title && *target->title ? target->title : to);
  if (ts_story_has_markup (edit.story))
    {
      g_autofree char *plain = label;

      label = ts_escape_markup (plain);
    }
  ts_edit_add_option (&edit, from, label, to);
  ts_editor_state_commit_aloud (self->state, &edit, from, _ ("Choice added"));
}

/* The passage that the choice leaves, and the chapter and pin of the new one. */
static void
on_link_new (TsEditorPage *self, const char *action, GVariant *place)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_autofree char *id = ts_edit_find_free_id (edit.story, _ ("New Passage"));
  const char *ids[] = { id, NULL }, *from, *chapter;
  TsBoxPin pin = { 0 };

  g_variant_get (place, "((&s&siu)b)", &from, &chapter, &pin.x, &pin.row, &pin.is_set);
  ts_edit_add_node (&edit, id);
  ts_edit_add_option (&edit, from, _ ("Go on"), id);
  ts_edit_set_chapter (&edit, ids, chapter);
  ts_edit_set_pins (&edit, ids, pin.is_set ? &pin : NULL);
  if (ts_editor_state_commit_aloud (self->state, &edit, id, NULL))
    {
      ts_editor_page_show_form (self, self->passage_form);
      ts_passage_form_focus_name (self->passage_form);
    }
}

static void
get_todo (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TsEditorState *state = TS_EDITOR_PAGE (object)->state;

  g_value_set_boolean (value, state && ts_editor_state_get_node (state)->is_todo);
}

static void
set_todo (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TsEditorState *state = TS_EDITOR_PAGE (object)->state;
  g_auto (TsEdit) edit = ts_editor_state_begin (state);
  g_auto (GStrv) ids = ts_editor_state_dup_selection (state);

  ts_edit_set_todo (&edit, (const char *const *) ids, g_value_get_boolean (value));
  ts_editor_state_commit_aloud (state, &edit, NULL, NULL);
}

void
ts_organising_actions_update (TsEditorPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const TsNode *node = ts_editor_state_get_node (self->state);
  g_auto (GStrv) ids = ts_editor_state_dup_selection (self->state);
  g_autofree char *chapter = dup_chapter (node);
  gboolean is_start = node->index == ts_story_get_start (ts_editor_state_get_story (self->state));

  gtk_widget_action_set_enabled (widget, "editor.delete-passage", ids[1] || !is_start);
  gtk_widget_action_set_enabled (widget, "editor.unpin", ids[1] || node->pin.is_set);
  gtk_widget_action_set_enabled (widget, "editor.rename-chapter", *chapter != '\0');
  gtk_widget_action_set_enabled (widget, "editor.dissolve-chapter", *chapter != '\0');
  g_object_notify (G_OBJECT (self), "todo");
}

void
ts_organising_actions_install (GtkWidgetClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = get_todo;
  G_OBJECT_CLASS (klass)->set_property = set_todo;
  ts_property_install (klass, PROP_TODO, boolean, "todo", FALSE, G_PARAM_READWRITE);
  gtk_widget_class_install_property_action (klass, "editor.todo", "todo");

  ts_action_install (klass, "editor.set-chapter", NULL, on_set_chapter);
  ts_action_install (klass, "editor.rename-chapter", NULL, on_rename_chapter);
  ts_action_install (klass, "editor.dissolve-chapter", NULL, on_dissolve_chapter);
  ts_action_install (klass, "editor.unpin", NULL, on_unpin);
  ts_action_install (klass, "editor.unpin-all", NULL, on_unpin_all);
  ts_action_install (klass, "editor.place", "a(ssiu)", on_place);
  ts_action_install (klass, "editor.link", "(ss)", on_link);
  ts_action_install (klass, "editor.link-new", "((ssiu)b)", on_link_new);
}
