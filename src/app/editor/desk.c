#include "app/editor/desk.h"

#include <glib/gi18n.h>

/* Counted from the first key, not the last, so that steady typing reaches the draft too. */
#define HOLD_MS 300

typedef struct
{
  GObject *owner;
  TsPutFunc put;
} Held;

struct _TsDesk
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

G_DEFINE_FINAL_TYPE (TsDesk, ts_desk, G_TYPE_OBJECT)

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
ts_desk_get_document (TsDesk *self)
{
  return self->document;
}

TsStory *
ts_desk_get_story (TsDesk *self)
{
  return ts_story_document_get_file (self->document)->story;
}

const char *
ts_desk_get_id (TsDesk *self)
{
  return self->id;
}

const TsNode *
ts_desk_get_node (TsDesk *self)
{
  return ts_story_get_node (ts_desk_get_story (self),
                            ts_story_find (ts_desk_get_story (self), self->id));
}

static gboolean
on_timer (gpointer data)
{
  TsDesk *self = data;

  self->timer = 0;
  ts_story_document_flush (self->document);
  return G_SOURCE_REMOVE;
}

void
ts_desk_hold (TsDesk *self, gpointer owner, TsPutFunc put, gboolean soon)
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
  TsDesk *self = data;
  g_auto (TsEdit) edit = ts_edit_begin (ts_desk_get_story (self));

  self->sketch_timer = 0;
  self->sketch (self->sketcher, &edit);
  ts_story_document_sketch (self->document, &edit);
}

void
ts_desk_sketch (TsDesk *self, gpointer owner, TsSketchFunc sketch)
{
  g_set_object (&self->sketcher, owner);
  self->sketch = sketch;
  if (!self->sketch_timer)
    self->sketch_timer = g_timeout_add_once (HOLD_MS, on_sketch_timer, self);
}

static void
stop_sketching (TsDesk *self)
{
  g_clear_handle_id (&self->sketch_timer, g_source_remove);
  g_clear_object (&self->sketcher);
}

void
ts_desk_drop_held (TsDesk *self)
{
  stop_sketching (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_array_set_size (self->held, 0);
}

static void
on_flush (TsDesk *self)
{
  g_autoptr (GArray) held = self->held;

  self->held = new_held_list ();
  g_clear_handle_id (&self->timer, g_source_remove);
  for (guint i = 0; i < held->len; i++)
    {
      const Held *typing = &g_array_index (held, Held, i);

      if (!typing->put (typing->owner))
        ts_desk_hold (self, typing->owner, typing->put, FALSE);
    }

  if (self->sketcher)
    ts_story_document_sketch (self->document, NULL);
  stop_sketching (self);
}

void
ts_desk_notice (TsDesk *self, const char *text)
{
  g_signal_emit_by_name (self, "notice", text, FALSE);
}

void
ts_desk_refuse (TsDesk *self, const char *text)
{
  self->has_refused = TRUE;
  ts_desk_notice (self, text);
}

gboolean
ts_desk_settle (TsDesk *self)
{
  self->has_refused = FALSE;
  ts_story_document_flush (self->document);
  if (self->held->len > 0)
    ts_desk_notice (self, _ ("First mend the text that is marked in red"));
  return self->held->len == 0 && !self->has_refused;
}

/* Goes to id if the story has it, else stays if it can, else goes to the start. */
static void
look_at (TsDesk *self, const char *id)
{
  TsStory *story = ts_desk_get_story (self);
  guint index = id ? ts_story_find (story, id) : TS_NO_NODE;

  if (index == TS_NO_NODE && self->id)
    index = ts_story_find (story, self->id);

  g_free (self->id);
  self->id =
      g_strdup (ts_story_get_id (story, index == TS_NO_NODE ? ts_story_get_start (story) : index));
  g_signal_emit_by_name (self, "changed");
}

gboolean
ts_desk_open (TsDesk *self, const char *id)
{
  g_autofree char *wanted = g_strdup (id);
  gboolean settled = ts_desk_settle (self);

  look_at (self, settled ? wanted : NULL);
  return settled;
}

TsEdit
ts_desk_begin (TsDesk *self)
{
  return ts_story_document_begin_edit (self->document);
}

gboolean
ts_desk_commit (TsDesk *self, const TsEdit *edit, const char *group, const char *then_open)
{
  g_autofree char *here = g_strdup (self->id);

  return ts_story_document_commit (self->document, edit, group,
                                   &(TsFocus){ here, then_open ? then_open : here });
}

gboolean
ts_desk_commit_aloud (TsDesk *self, const TsEdit *edit, const char *then_open, const char *done)
{
  gboolean committed = ts_desk_settle (self) && ts_desk_commit (self, edit, NULL, then_open);

  if (edit->error)
    ts_desk_notice (self, edit->error->message);
  else if (committed && done)
    g_signal_emit_by_name (self, "notice", done, TRUE);
  return committed;
}

TsDesk *
ts_desk_new (TsStoryDocument *document)
{
  TsDesk *self = g_object_new (TS_TYPE_DESK, NULL);

  /* Widgets keep their desk, and must not keep a closed story watching its file. */
  g_set_weak_pointer (&self->document, document);
  g_signal_connect_object (document, "flush", G_CALLBACK (on_flush), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "edited", G_CALLBACK (look_at), self, G_CONNECT_SWAPPED);
  look_at (self, NULL);
  return self;
}

static void
ts_desk_finalize (GObject *object)
{
  TsDesk *self = TS_DESK (object);

  ts_desk_drop_held (self);
  g_array_unref (self->held);
  g_clear_weak_pointer (&self->document);
  g_free (self->id);
  G_OBJECT_CLASS (ts_desk_parent_class)->finalize (object);
}

static void
ts_desk_class_init (TsDeskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_desk_finalize;
  g_signal_new ("changed", TS_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("notice", TS_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
ts_desk_init (TsDesk *self)
{
  self->held = new_held_list ();
}
