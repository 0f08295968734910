#include "app/editor/editor-state.h"

#include <glib/gi18n.h>

struct _TsEditorState
{
  GObject parent_instance;

  TsStoryDocument *document;
  GRegex *sought;
  char *id;
  GHashTable *selection; /* of ids, the open one among them; NULL if that is the only one */
};

TS_DEFINE_PLAIN_TYPE (TsEditorState, ts_editor_state, G_TYPE_OBJECT)

TsStoryDocument *
ts_editor_state_get_document (TsEditorState *self)
{
  return self->document;
}

TsStory *
ts_editor_state_get_story (TsEditorState *self)
{
  return ts_story_document_get (self->document)->story;
}

const char *
ts_editor_state_get_id (TsEditorState *self)
{
  return self->id;
}

const TsNode *
ts_editor_state_get_node (TsEditorState *self)
{
  return ts_story_get_node (ts_editor_state_get_story (self),
                            ts_story_find (ts_editor_state_get_story (self), self->id));
}

const TsNode *
ts_editor_state_get_owner (TsEditorState *self, TsOwner owner)
{
  return ts_edit_get_node (ts_editor_state_get_story (self), owner.is_story ? NULL : self->id);
}

TsAddress
ts_editor_state_address (TsEditorState *self, TsOwner owner, const char *key)
{
  return (TsAddress){ owner.is_story ? NULL : self->id, owner.option, key };
}

TsTyping
ts_editor_state_locate (TsEditorState *self, TsTypingKind kind, TsOwner owner, const char *key)
{
  return (TsTyping){ kind, ts_editor_state_address (self, owner, key), .open_node = self->id };
}

char *
ts_editor_state_read (TsEditorState *self, TsOwner owner, const char *key)
{
  TsAddress address = ts_editor_state_address (self, owner, key);

  return ts_edit_read (ts_editor_state_get_story (self), &address);
}

guint
ts_editor_state_count_rules (TsEditorState *self, TsOwner owner, const char *key)
{
  TsAddress address = ts_editor_state_address (self, owner, key);

  return ts_edit_count_rules (ts_editor_state_get_story (self), &address);
}

GRegex *
ts_editor_state_get_sought (TsEditorState *self)
{
  return self->sought;
}

void
ts_editor_state_set_sought (TsEditorState *self, GRegex *sought)
{
  g_clear_pointer (&self->sought, g_regex_unref);
  self->sought = sought ? g_regex_ref (sought) : NULL;
  g_signal_emit_by_name (self, "sought");
}

gboolean
ts_editor_state_finds (TsEditorState *self, TsOwner owner, const char *const *keys)
{
  for (; self->sought && *keys; keys++)
    {
      g_autofree char *text = ts_editor_state_read (self, owner, *keys);

      if (g_regex_match (self->sought, text, 0, NULL))
        return TRUE;
    }
  return FALSE;
}

void
ts_editor_state_type (TsEditorState *self, TsTyping place, const char *text)
{
  place.text = text;
  ts_story_document_type (self->document, &place);
}

void
ts_editor_state_flush (TsEditorState *self)
{
  if (self->document)
    ts_story_document_flush (self->document);
}

void
ts_editor_state_notice (TsEditorState *self, const char *text)
{
  g_signal_emit_by_name (self, "notice", text, FALSE);
}

gboolean
ts_editor_state_settle (TsEditorState *self)
{
  return ts_document_settle (TS_DOCUMENT (self->document));
}

GStrv
ts_editor_state_dup_selection (TsEditorState *self)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  TsStory *story = ts_editor_state_get_story (self);

  if (!self->selection)
    g_strv_builder_add (ids, self->id);
  for (guint i = 0; self->selection && i < ts_story_count_nodes (story); i++)
    if (g_hash_table_contains (self->selection, ts_story_get_id (story, i)))
      g_strv_builder_add (ids, ts_story_get_id (story, i));
  return g_strv_builder_end (ids);
}

void
ts_editor_state_select (TsEditorState *self, const char *const *ids)
{
  g_clear_pointer (&self->selection, g_hash_table_unref);
  if (ids && g_strv_contains (ids, self->id) && ids[1])
    self->selection = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; self->selection && ids[i]; i++)
    g_hash_table_add (self->selection, g_strdup (ids[i]));
  g_signal_emit_by_name (self, "selected");
}

/* Goes to id if the story has it, else stays if it can, else goes to the start. */
static void
look_at (TsEditorState *self, const char *id)
{
  TsStory *story = ts_editor_state_get_story (self);
  guint index = id ? ts_story_find (story, id) : TS_NO_NODE;

  if (index == TS_NO_NODE && self->id)
    index = ts_story_find (story, self->id);

  g_free (self->id);
  self->id =
      g_strdup (ts_story_get_id (story, index == TS_NO_NODE ? ts_story_get_start (story) : index));
  if (self->selection && !g_hash_table_contains (self->selection, self->id))
    ts_editor_state_select (self, NULL);
  g_signal_emit_by_name (self, "changed");
}

gboolean
ts_editor_state_open (TsEditorState *self, const char *id)
{
  g_autofree char *wanted = g_strdup (id);
  gboolean settled = ts_editor_state_settle (self);

  look_at (self, settled ? wanted : NULL);
  return settled;
}

TsEdit
ts_editor_state_begin (TsEditorState *self)
{
  return ts_story_document_begin_edit (self->document);
}

gboolean
ts_editor_state_commit (TsEditorState *self, const TsEdit *edit, const char *group,
                        const char *then_open)
{
  g_autofree char *here = g_strdup (self->id);

  return ts_story_document_commit (self->document, edit, group,
                                   &(TsFocus){ here, then_open ? then_open : here });
}

gboolean
ts_editor_state_commit_aloud (TsEditorState *self, const TsEdit *edit, const char *then_open,
                              const char *done)
{
  guint format = ts_story_get_format (ts_editor_state_get_story (self));
  gboolean committed =
      ts_editor_state_settle (self) && ts_editor_state_commit (self, edit, NULL, then_open);

  /* That the format was raised is the greater news. */
  if (edit->error)
    ts_editor_state_notice (self, edit->error->message);
  else if (committed && done &&
           (format == TS_STORY_FORMAT || ts_story_get_format (edit->story) < TS_STORY_FORMAT))
    g_signal_emit_by_name (self, "notice", done, TRUE);
  return committed;
}

static void
on_raised (TsEditorState *self)
{
  g_signal_emit_by_name (self, "notice",
                         _ ("Moved to story format 2, which older Talesteads cannot open"), TRUE);
}

TsEditorState *
ts_editor_state_new (TsStoryDocument *document)
{
  TsEditorState *self = g_object_new (TS_TYPE_EDITOR_STATE, NULL);

  /* Widgets keep their state, and must not keep a closed story watching its file. */
  g_set_weak_pointer (&self->document, document);
  ts_signal_connect (document, "refused", ts_editor_state_notice, self);
  ts_signal_connect (document, "raised", on_raised, self);
  ts_signal_connect (document, "edited", look_at, self);
  look_at (self, NULL);
  return self;
}

static void
ts_editor_state_finalize (GObject *object)
{
  TsEditorState *self = TS_EDITOR_STATE (object);

  g_clear_weak_pointer (&self->document);
  g_clear_pointer (&self->sought, g_regex_unref);
  g_free (self->id);
  g_clear_pointer (&self->selection, g_hash_table_unref);
  G_OBJECT_CLASS (ts_editor_state_parent_class)->finalize (object);
}

static void
ts_editor_state_class_init (TsEditorStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_editor_state_finalize;
  ts_signal_new (klass, "changed", 0);
  ts_signal_new (klass, "selected", 0);
  ts_signal_new (klass, "sought", 0);
  ts_signal_new (klass, "notice", 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  ts_signal_new (klass, "reveal", 1, G_TYPE_POINTER);
}
