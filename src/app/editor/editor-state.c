#include "app/editor/editor-state.h"

#include <glib/gi18n.h>

/* Counted from the first key, not the last, so that steady typing reaches the draft too. */
#define HOLD_MS 300

typedef struct
{
  GObject *owner;
  TsPutFunc put;
} Held;

struct _TsEditorState
{
  GObject parent_instance;

  TsStoryDocument *document;
  char *id;
  GArray *held;
  guint timer;
  gboolean has_refused;

  GObject *sketcher;
  TsSketchFunc sketch;
  guint sketch_timer;
};

G_DEFINE_FINAL_TYPE (TsEditorState, ts_editor_state, G_TYPE_OBJECT)

static void
held_clear (gpointer held)
{
  g_object_unref (((Held *) held)->owner);
}

static GArray *
new_held_list (void)
{
  GArray *held = g_array_new (FALSE, FALSE, sizeof (Held));

  g_array_set_clear_func (held, held_clear);
  return held;
}

TsStoryDocument *
ts_editor_state_get_document (TsEditorState *self)
{
  return self->document;
}

TsStory *
ts_editor_state_get_story (TsEditorState *self)
{
  return ts_story_document_get_file (self->document)->story;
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

static gboolean
on_timer (gpointer data)
{
  TsEditorState *self = data;

  self->timer = 0;
  ts_story_document_flush (self->document);
  return G_SOURCE_REMOVE;
}

void
ts_editor_state_hold (TsEditorState *self, gpointer owner, TsPutFunc put, gboolean soon)
{
  Held held = { owner, put };

  if (soon && !self->timer)
    self->timer = g_timeout_add (HOLD_MS, on_timer, self);
  for (guint i = 0; i < self->held->len; i++)
    if (g_array_index (self->held, Held, i).owner == owner)
      return;

  g_object_ref (owner);
  g_array_append_val (self->held, held);
}

static void
on_sketch_timer (gpointer data)
{
  TsEditorState *self = data;
  g_auto (TsEdit) edit = ts_edit_begin (ts_editor_state_get_story (self));

  self->sketch_timer = 0;
  self->sketch (self->sketcher, &edit);
  ts_story_document_sketch (self->document, &edit);
}

void
ts_editor_state_sketch (TsEditorState *self, gpointer owner, TsSketchFunc sketch)
{
  g_set_object (&self->sketcher, owner);
  self->sketch = sketch;
  if (!self->sketch_timer)
    self->sketch_timer = g_timeout_add_once (HOLD_MS, on_sketch_timer, self);
}

static void
stop_sketching (TsEditorState *self)
{
  g_clear_handle_id (&self->sketch_timer, g_source_remove);
  g_clear_object (&self->sketcher);
}

void
ts_editor_state_drop_held (TsEditorState *self)
{
  stop_sketching (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_array_set_size (self->held, 0);
}

static void
on_flush (TsEditorState *self)
{
  g_autoptr (GArray) held = self->held;

  self->held = new_held_list ();
  g_clear_handle_id (&self->timer, g_source_remove);
  for (guint i = 0; i < held->len; i++)
    {
      const Held *typing = &g_array_index (held, Held, i);

      if (!typing->put (typing->owner))
        ts_editor_state_hold (self, typing->owner, typing->put, FALSE);
    }

  if (self->sketcher)
    ts_story_document_sketch (self->document, NULL);
  stop_sketching (self);
}

void
ts_editor_state_notice (TsEditorState *self, const char *text)
{
  g_signal_emit_by_name (self, "notice", text, FALSE);
}

void
ts_editor_state_refuse (TsEditorState *self, const char *text)
{
  self->has_refused = TRUE;
  ts_editor_state_notice (self, text);
}

gboolean
ts_editor_state_settle (TsEditorState *self)
{
  self->has_refused = FALSE;
  ts_story_document_flush (self->document);
  if (self->held->len > 0)
    ts_editor_state_notice (self, _ ("First mend the text that is marked in red"));
  return self->held->len == 0 && !self->has_refused;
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
  gboolean committed =
      ts_editor_state_settle (self) && ts_editor_state_commit (self, edit, NULL, then_open);

  if (edit->error)
    ts_editor_state_notice (self, edit->error->message);
  else if (committed && done)
    g_signal_emit_by_name (self, "notice", done, TRUE);
  return committed;
}

TsEditorState *
ts_editor_state_new (TsStoryDocument *document)
{
  TsEditorState *self = g_object_new (TS_TYPE_EDITOR_STATE, NULL);

  /* Widgets keep their state, and must not keep a closed story watching its file. */
  g_set_weak_pointer (&self->document, document);
  g_signal_connect_object (document, "flush", G_CALLBACK (on_flush), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "edited", G_CALLBACK (look_at), self, G_CONNECT_SWAPPED);
  look_at (self, NULL);
  return self;
}

static void
ts_editor_state_finalize (GObject *object)
{
  TsEditorState *self = TS_EDITOR_STATE (object);

  ts_editor_state_drop_held (self);
  g_array_unref (self->held);
  g_clear_weak_pointer (&self->document);
  g_free (self->id);
  G_OBJECT_CLASS (ts_editor_state_parent_class)->finalize (object);
}

static void
ts_editor_state_class_init (TsEditorStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_editor_state_finalize;
  g_signal_new ("changed", TS_TYPE_EDITOR_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("notice", TS_TYPE_EDITOR_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
ts_editor_state_init (TsEditorState *self)
{
  self->held = new_held_list ();
}
