#include "app/editor/passage-picker.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"

#define MAX_MATCHES 7

struct _TsPassagePicker
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkPopover *popover;
  GtkListBox *list;
  GtkLabel *error;

  TsEditorState *state;
  TsOwner owner;
  char *key;
  char *id;
  char *new_name;
  gboolean is_showing;
  gboolean is_typing;
};

TS_DEFINE_TEMPLATE_TYPE (TsPassagePicker, ts_passage_picker, GTK_TYPE_BOX)

static TsTyping
locate (TsPassagePicker *self)
{
  return ts_editor_state_locate (self->state, TS_TYPING_TARGET, self->owner, self->key);
}

static void
stop_typing (TsPassagePicker *self)
{
  self->is_typing = FALSE;
  gtk_popover_popdown (self->popover);

  self->is_showing = TRUE;
  if (!g_str_equal (gtk_editable_get_text (self->entry), self->id))
    gtk_editable_set_text (self->entry, self->id);
  self->is_showing = FALSE;
}

static void
add_row (TsPassagePicker *self, const char *id, const char *label)
{
  GtkWidget *row = gtk_list_box_row_new ();

  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row),
                              g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0F,
                                            "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 34,
                                            NULL));
  g_object_set_data_full (G_OBJECT (row), "id", g_strdup (id), g_free);
  ts_access_set_name (row, label);
  gtk_list_box_append (self->list, row);
}

/* Titles come from the last check, which has every node at hand. */
static const char *
find_title (TsPassagePicker *self, const char *id)
{
  const TsReport *report =
      ts_story_document_get_report (ts_editor_state_get_document (self->state));
  guint index = report ? ts_story_find (ts_report_get_story (report), id) : TS_NO_NODE;

  return index == TS_NO_NODE ? NULL : ts_report_get_node (report, index)->title;
}

static void
add_passage (TsPassagePicker *self, const char *id)
{
  const char *title = find_title (self, id);
  g_autofree char *name = ts_quote (id);
  g_autofree char *shown_title = title ? ts_quote (title) : NULL;
  g_autofree char *label = title ? g_strdup_printf ("%s — %s", name, shown_title) : g_strdup (name);

  add_row (self, id, label);
}

static gboolean
has_part (const char *text, const char *folded_part)
{
  g_autofree char *folded = text ? g_utf8_casefold (text, -1) : NULL;

  return folded && strstr (folded, folded_part);
}

static void
suggest (TsPassagePicker *self)
{
  const TsStory *story = ts_editor_state_get_story (self->state);
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  g_autofree char *folded = g_utf8_casefold (typed, -1);
  guint exact = ts_story_find (story, typed);
  g_autofree char *new_id = ts_edit_find_free_id (story, *typed ? typed : self->new_name);
  g_autofree char *shown = ts_quote (new_id);
  g_autofree char *new_label = g_strdup_printf (_ ("New passage “%s”"), shown);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  if (exact != TS_NO_NODE)
    add_passage (self, typed);
  if (!*typed)
    add_row (self, new_id, new_label);
  for (guint i = 0, n = 0; i < ts_story_count_nodes (story) && n < MAX_MATCHES; i++)
    {
      const char *id = ts_story_get_id (story, i);

      if (i != exact && (has_part (id, folded) || has_part (find_title (self, id), folded)))
        {
          add_passage (self, id);
          n++;
        }
    }
  if (*typed && exact == TS_NO_NODE)
    add_row (self, new_id, new_label);

  self->is_typing = TRUE;
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
  gtk_popover_popup (self->popover);
}

static void
pick (TsPassagePicker *self, const char *id)
{
  ts_editor_state_type (self->state, locate (self), id);
  ts_editor_state_flush (self->state);
}

static void
on_row_activated (TsPassagePicker *self, GtkListBoxRow *row)
{
  g_autofree char *id = g_strdup (g_object_get_data (G_OBJECT (row), "id"));

  stop_typing (self);
  pick (self, id);
  gtk_editable_set_position (self->entry, -1);
}

static void
on_activate (TsPassagePicker *self)
{
  if (!self->is_typing && !*self->id)
    suggest (self);
  if (self->is_typing && gtk_list_box_get_selected_row (self->list))
    on_row_activated (self, gtk_list_box_get_selected_row (self->list));
}

void
ts_passage_picker_follow (TsPassagePicker *self)
{
  G_GNUC_UNUSED g_autoptr (TsPassagePicker) kept = g_object_ref (self);
  g_autofree char *id = NULL;

  ts_editor_state_flush (self->state);
  on_activate (self);
  pick (self, self->id);
  id = g_strdup (self->id);
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.open-passage", "s", id);
}

void
ts_passage_picker_cancel (TsPassagePicker *self)
{
  TsTyping place = locate (self);

  ts_story_document_cancel_typing (ts_editor_state_get_document (self->state), &place);
  stop_typing (self);
}

/* On leaving, or when the story is saved, a name counts just as it was typed. */
static void
on_changed (TsPassagePicker *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  if (self->is_showing)
    return;

  ts_editor_state_type (self->state, locate (self), typed);
  suggest (self);
}

static void
on_leave (TsPassagePicker *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  /* A glance at another window also takes the focus away, but finishes no name. */
  if (window && gtk_window_is_active (GTK_WINDOW (window)) && self->is_typing)
    {
      ts_editor_state_flush (self->state);
      stop_typing (self);
    }
  gtk_popover_popdown (self->popover);
}

static gboolean
on_key (TsPassagePicker *self, guint key, guint keycode, GdkModifierType modifiers)
{
  GtkListBoxRow *row = self->is_typing ? gtk_list_box_get_selected_row (self->list) : NULL;

  if (key == GDK_KEY_Escape && row)
    ts_passage_picker_cancel (self);
  else if (key == GDK_KEY_Down && !row)
    suggest (self);
  else if (row && (key == GDK_KEY_Down || key == GDK_KEY_Up))
    {
      row = gtk_list_box_get_row_at_index (
          self->list, MAX (gtk_list_box_row_get_index (row) + (key == GDK_KEY_Down ? 1 : -1), 0));
      if (row)
        {
          ts_editor_state_type (self->state, locate (self),
                                g_object_get_data (G_OBJECT (row), "id"));
          gtk_list_box_select_row (self->list, row);
          ts_compat_announce (GTK_WIDGET (self),
                              gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))));
        }
    }
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
ts_passage_picker_show (TsPassagePicker *self, TsEditorState *state, TsOwner owner, const char *key,
                        const char *new_name)
{
  TsStory *story = ts_editor_state_get_story (state);
  TsTyping place = ts_editor_state_locate (state, TS_TYPING_TARGET, owner, key);
  const TsTyping *typing =
      ts_story_document_get_typing (ts_editor_state_get_document (state), &place);
  g_autofree char *error = NULL;

  g_set_object (&self->state, state);
  self->owner = owner;
  g_free (self->key);
  g_free (self->id);
  g_free (self->new_name);
  self->key = g_strdup (key);
  self->id = ts_editor_state_read (state, owner, key);
  self->new_name = g_strdup (new_name);
  if (!typing || typing->refusal)
    stop_typing (self);

  if (*self->id && ts_story_find (story, self->id) == TS_NO_NODE)
    error = ts_node_explain_missing (story, self->id);
  ts_label_show_line (self->error, error);
}

void
ts_passage_picker_set_hint (TsPassagePicker *self, const char *hint)
{
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry),
                                  hint ? hint : _ ("Find a passage, or name a new one"));
}

static void
ts_passage_picker_finalize (GObject *object)
{
  TsPassagePicker *self = TS_PASSAGE_PICKER (object);

  g_clear_object (&self->state);
  g_free (self->key);
  g_free (self->id);
  g_free (self->new_name);
  G_OBJECT_CLASS (ts_passage_picker_parent_class)->finalize (object);
}

static void
ts_passage_picker_class_init (TsPassagePickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_passage_picker_finalize;
  TS_ACCESS_PASS_FOCUS (klass, TsPassagePicker, entry);

  TS_TEMPLATE_SET (klass, "editor/passage-picker.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPassagePicker, entry, popover, list, error);
  TS_TEMPLATE_CALLBACKS (klass, on_changed, on_activate, on_row_activated, on_key, on_leave);
}
