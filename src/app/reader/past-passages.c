#include "app/reader/past-passages.h"

#include "app/reader/conversation.h"
#include "app/reader/reply.h"
#include "app/reader/typeset.h"
#include "app/widgets/template.h"
#include "app/widgets/writing-system.h"
#include "story/scene.h"

#define SHOWN_AT_FIRST 8
#define SHOWN_ON_REQUEST 25

#define TS_TYPE_PAST_PASSAGE (ts_past_passage_get_type ())
G_DECLARE_FINAL_TYPE (TsPastPassage, ts_past_passage, TS, PAST_PASSAGE, GtkBox)

struct _TsPastPassage
{
  GtkBox parent_instance;

  GtkLabel *text;
};

struct _TsPastPassages
{
  GtkBox parent_instance;

  GtkWidget *more;
  GtkBox *entries;

  TsPlay *play; /* the arrival at the present passage */
  guint n_shown;
};

TS_DEFINE_TEMPLATE_TYPE (TsPastPassage, ts_past_passage, GTK_TYPE_BOX)
TS_DEFINE_TEMPLATE_TYPE (TsPastPassages, ts_past_passages, GTK_TYPE_BOX)

static void
ts_past_passage_class_init (TsPastPassageClass *klass)
{
  TS_TEMPLATE_SET (klass, "reader/past-passage.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPastPassage, text);
}

static void
add_part (TsPastPassage *entry, GtkWidget *part, void (*add) (GtkBox *, GtkWidget *))
{
  if (part)
    add (GTK_BOX (entry), part);
}

/* The arrival at the passage that was left to get to after. NULL at the start. */
static TsPlay *
find_earlier (const TsPlay *after)
{
  return ts_play_get_previous (after) ? ts_scene_find_arrival (ts_play_get_previous (after)) : NULL;
}

/* For that passage, as it was last seen. */
static GtkWidget *
new_entry (const TsPlay *after)
{
  TsPastPassage *entry = g_object_new (TS_TYPE_PAST_PASSAGE, NULL);
  TsPlay *before = ts_play_get_previous (after), *arrival = find_earlier (after);
  g_auto (TsStyled) text = ts_play_render (before, &ts_play_get_node (before)->text);

  add_part (entry, ts_reply_new (arrival, TS_REPLY_ABOVE_PASSAGE, TRUE), gtk_box_prepend);
  ts_label_show_styled (entry->text, &text, TS_MAX_PAST_CHARS);
  add_part (entry, ts_reply_new (arrival, TS_REPLY_BELOW_PASSAGE, TRUE), gtk_box_append);
  add_part (entry, ts_conversation_new (before, TRUE), gtk_box_append);
  add_part (entry, ts_reply_new (after, TS_REPLY_LEAVING, TRUE), gtk_box_append);
  ts_writing_set_direction (GTK_WIDGET (entry), ts_writing_get_direction (text.text));
  return GTK_WIDGET (entry);
}

static void
show_earlier (TsPastPassages *self, guint how_many)
{
  guint wanted = self->n_shown + how_many, n = 0;
  const TsPlay *after = self->play;

  for (; n < wanted && ts_play_get_previous (after); n++, after = find_earlier (after))
    if (n >= self->n_shown)
      gtk_box_prepend (self->entries, new_entry (after));

  self->n_shown = n;
  gtk_widget_set_visible (self->more, ts_play_get_previous (after) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), n > 0);
}

static void
on_more (TsPastPassages *self)
{
  show_earlier (self, SHOWN_ON_REQUEST);
}

void
ts_past_passages_set_play (TsPastPassages *self, TsPlay *play)
{
  TsPlay *arrival = ts_scene_find_arrival (play);
  gboolean continues = self->play && find_earlier (arrival) == self->play;

  if (arrival == self->play)
    return;

  ts_play_ref (arrival);
  ts_play_unref (self->play);
  self->play = arrival;

  for (; self->n_shown > (continues ? SHOWN_AT_FIRST - 1 : 0); self->n_shown--)
    gtk_box_remove (self->entries, gtk_widget_get_first_child (GTK_WIDGET (self->entries)));
  if (continues)
    {
      gtk_box_append (self->entries, new_entry (arrival));
      self->n_shown++;
    }
  show_earlier (self, SHOWN_AT_FIRST - self->n_shown);
}

TS_DEFINE_FINALIZE (TsPastPassages, ts_past_passages, play, ts_play_unref)

static void
ts_past_passages_class_init (TsPastPassagesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_past_passages_finalize;
  TS_TEMPLATE_SET (klass, "reader/past-passages.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPastPassages, more, entries);
  TS_TEMPLATE_CALLBACKS (klass, on_more);
}
