/* The editor page's commands. */
#include <glib/gi18n.h>

#include "app/editor/editor-page-private.h"
#include "app/widgets/actions.h"
#include "app/widgets/ask.h"
#include "story/edit/intents.h"
#include "story/edit/organising.h"
#include "story/edit/references.h"

#define MAX_LISTED_LINKS 8

static void
on_add_passage (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_autofree char *id = ts_edit_find_free_id (edit.story, _ ("New Passage"));

  ts_edit_add_node (&edit, id);
  if (ts_editor_state_commit_aloud (self->state, &edit, id, NULL))
    {
      ts_editor_page_show_form (self, self->passage_form);
      ts_passage_form_focus_name (self->passage_form);
    }
}

static void
on_add_choice (TsEditorPage *self, const char *action, GVariant *parameter)
{
  ts_editor_page_show_form (self, self->passage_form);
  ts_passage_form_add_choice (self->passage_form);
}

static void
on_make_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TsEditorPage *self = TS_EDITOR_PAGE (widget);
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_write (&edit, &(TsAddress){ NULL, TS_NO_OPTION, "start" },
                 ts_editor_state_get_id (self->state));
  gtk_widget_grab_focus (widget);
  ts_editor_state_commit_aloud (self->state, &edit, NULL, _ ("The story now starts here"));
}

/* The selection, but for the start. */
static GStrv
list_doomed (TsEditorPage *self)
{
  TsStory *story = ts_editor_state_get_story (self->state);
  g_auto (GStrv) selection = ts_editor_state_dup_selection (self->state);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; selection[i]; i++)
    if (ts_story_find (story, selection[i]) != ts_story_get_start (story))
      g_strv_builder_add (ids, selection[i]);
  return g_strv_builder_end (ids);
}

static GArray *
find_links (TsStory *story, GStrv ids)
{
  g_autoptr (GHashTable) set = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; ids[i]; i++)
    g_hash_table_add (set, ids[i]);
  return ts_edit_find_references_to_any (story, set);
}

static void
delete_passage (gpointer data, const char *answer)
{
  TsEditorPage *self = data;
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_autoptr (TsStory) story = ts_story_ref (edit.story);
  g_auto (GStrv) ids = list_doomed (self);
  g_autoptr (GArray) links = find_links (story, ids);
  guint n = g_strv_length (ids);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const char *then_open = NULL;
  g_autofree char *done = NULL;

  for (TS_EACH (const TsReference, link, links))
    then_open = then_open ? then_open : link->address.node;
  ts_edit_remove_nodes (&edit, (const char *const *) ids, g_str_equal (answer, "all"));
  if (ts_edit_has_lost_expectations (&edit, story))
    done = n == 1 ? g_strdup (_ ("Passage deleted, and its expectations"))
                  : g_strdup_printf (ngettext ("%u passage deleted, and its expectations",
                                               "%u passages deleted, and their expectations", n),
                                     n);
  else
    done = n == 1 ? g_strdup (_ ("Passage deleted"))
                  : g_strdup_printf (ngettext ("%u passage deleted", "%u passages deleted", n), n);

  if (!focus || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->map)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (ts_editor_state_commit_aloud (
          self->state, &edit,
          then_open ? then_open : ts_story_get_id (story, ts_story_get_start (story)), done))
    ts_editor_state_select (self->state, NULL);
}

static char *
describe_link (TsStory *story, const TsReference *link)
{
  g_autofree char *place = ts_address_describe (&link->address, story);

  switch (link->kind)
    {
    case TS_REFERENCE_BRANCH:
      return g_strdup_printf (_ ("A branch of %s"), place);
    case TS_REFERENCE_DIVERT:
      return g_strdup_printf (_ ("A divert of %s"), place);
    case TS_REFERENCE_INCLUDE:
      return g_strdup_printf (_ ("Included by %s"), place);
    case TS_REFERENCE_VISITS:
      return g_strdup_printf (_ ("Its visits are counted by %s, which you must mend"), place);
    case TS_REFERENCE_CHOICE:
      break;
    }
  return g_steal_pointer (&place);
}

static char *
describe_links (TsStory *story, GArray *links, gboolean are_several)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   are_several
                       ? ngettext ("They have %u link:\n", "They have %u links:\n", links->len)
                       : ngettext ("It has %u link:\n", "It has %u links:\n", links->len),
                   links->len);
  for (guint i = 0; i < MIN (links->len, MAX_LISTED_LINKS); i++)
    {
      g_autofree char *line = describe_link (story, &g_array_index (links, TsReference, i));

      g_string_append (g_string_append_c (text, '\n'), line);
    }
  return g_string_free (g_string_append (text, links->len > MAX_LISTED_LINKS ? "\n…" : ""), FALSE);
}

static void
ask_to_delete (TsEditorPage *self, TsStory *story, GStrv ids, GArray *links)
{
  guint n = g_strv_length (ids);
  g_autofree char *name = ts_node_quote (ts_edit_get_node (story, ids[0]));
  g_autofree char *heading =
      n == 1 ? g_strdup_printf (_ ("Delete “%s”?"), name)
             : g_strdup_printf (ngettext ("Delete %u Passage?", "Delete %u Passages?", n), n);
  g_autofree char *body = links->len > 0 ? describe_links (story, links, n > 1) : NULL;
  const TsAnswer answers[] = {
    { "passage", n == 1 ? _ ("Delete Only the _Passage") : _ ("Delete Only the _Passages"),
      ADW_RESPONSE_DEFAULT },
    { "all", _ ("_Delete Those Links Too"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  const TsAnswer only[] = { { "passage", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } };

  ts_ask (self, heading, body, body ? answers : only, delete_passage, self);
}

static void
on_delete_passage (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_auto (GStrv) ids = ts_editor_state_settle (self->state) ? list_doomed (self) : NULL;
  TsStory *story = ts_editor_state_get_story (self->state);
  g_autoptr (GArray) links = ids && ids[0] ? find_links (story, ids) : NULL;

  if (links && (links->len > 0 || ids[1]))
    ask_to_delete (self, story, ids, links);
  else if (links)
    delete_passage (self, "passage");
}

static void
on_open_passage (GtkWidget *widget, const char *action, GVariant *id)
{
  ts_editor_page_open (TS_EDITOR_PAGE (widget), g_variant_get_string (id, NULL));
}

static void
on_back (TsEditorPage *self, const char *action, GVariant *parameter)
{
  /* Passages that have since been renamed or deleted are passed over. */
  while (ts_editor_state_settle (self->state) && self->trail->len > 1)
    {
      g_autofree char *id = g_ptr_array_steal_index (self->trail, self->trail->len - 2);

      if (ts_story_find (ts_editor_state_get_story (self->state), id) != TS_NO_NODE &&
          !g_str_equal (id, ts_editor_state_get_id (self->state)))
        {
          g_ptr_array_set_size (self->trail, (int) self->trail->len - 1);
          ts_editor_page_open (self, id);
          return;
        }
    }
}

static void
on_next_empty (TsEditorPage *self, const char *action, GVariant *parameter)
{
  TsStory *story =
      ts_editor_state_settle (self->state) ? ts_editor_state_get_story (self->state) : NULL;
  guint n = story ? ts_story_count_nodes (story) : 0;

  for (guint step = 1; step < n; step++)
    {
      g_autoptr (TsNode) node =
          ts_node_new (story, (ts_editor_state_get_node (self->state)->index + step) % n, NULL);

      if (!*node->text.written || node->is_todo)
        {
          ts_editor_page_open (self, node->id);
          return;
        }
    }
  if (story)
    ts_editor_state_notice (self->state, _ ("No other passage is unwritten or marked to do"));
}

static void
on_find (TsEditorPage *self, const char *action, GVariant *parameter)
{
  adw_leaflet_set_visible_child (self->leaflet, GTK_WIDGET (self->map));
  ts_story_map_start_find (self->map);
}

static void
on_show_map (TsEditorPage *self, const char *action, GVariant *parameter)
{
  adw_leaflet_set_visible_child (self->leaflet, GTK_WIDGET (self->map));
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
}

static void
on_hide_odds (TsEditorPage *self, const char *action, GVariant *parameter)
{
  if (self->odds && gtk_widget_get_focus_child (GTK_WIDGET (self->odds)))
    gtk_widget_grab_focus (GTK_WIDGET (self->map));
  if (self->odds)
    gtk_widget_set_visible (GTK_WIDGET (self->odds), FALSE);
}

static void
on_show (TsEditorPage *self, const char *action, GVariant *parameter)
{
  ts_editor_page_show_form (self, g_str_has_suffix (action, "story") ? (gpointer) self->story_form
                                                                     : self->passage_form);
}

static void
on_rename (TsEditorPage *self, const char *action, GVariant *parameter)
{
  on_show (self, action, parameter);
  ts_passage_form_focus_name (self->passage_form);
}

void
ts_passage_actions_install (GtkWidgetClass *klass)
{
  ts_action_install (klass, "editor.add-passage", NULL, on_add_passage);
  ts_action_install (klass, "editor.add-choice", NULL, on_add_choice);
  ts_action_install (klass, "editor.make-start", NULL, on_make_start);
  ts_action_install (klass, "editor.delete-passage", NULL, on_delete_passage);
  ts_action_install (klass, "editor.back", NULL, on_back);
  ts_action_install (klass, "editor.next-empty", NULL, on_next_empty);
  ts_action_install (klass, "editor.find", NULL, on_find);
  ts_action_install (klass, "editor.rename", NULL, on_rename);
  ts_action_install (klass, "editor.show-map", NULL, on_show_map);
  ts_action_install (klass, "editor.hide-odds", NULL, on_hide_odds);
  ts_action_install (klass, "editor.show-passage", NULL, on_show);
  ts_action_install (klass, "editor.show-story", NULL, on_show);
  ts_action_install (klass, "editor.open-passage", "s", on_open_passage);
}
