#include "app/reader/past-passages.h"

#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "app/widgets/template.h"
#include "app/widgets/writing-system.h"
#include "story/scene.h"

#define SHOWN_AT_FIRST 8
#define SHOWN_ON_REQUEST 25

/* Every one that is shown is laid out again when the window is resized. */
#define MAX_PAST_CHARS 3000

#define TS_TYPE_PAST_PASSAGE (ts_past_passage_get_type ())
G_DECLARE_FINAL_TYPE (TsPastPassage, ts_past_passage, TS, PAST_PASSAGE, GtkBox)

struct _TsPastPassage
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkLabel *taken;
};

struct _TsPastPassages
{
  GtkBox parent_instance;

  GtkWidget *more;
  GtkBox *entries;

  TsPlay *play;
  guint n_shown;
};

TS_DEFINE_TEMPLATE_TYPE (TsPastPassage, ts_past_passage, GTK_TYPE_BOX)
TS_DEFINE_TEMPLATE_TYPE (TsPastPassages, ts_past_passages, GTK_TYPE_BOX)

static void
ts_past_passage_class_init (TsPastPassageClass *klass)
{
  TS_TEMPLATE_SET (klass, "reader/past-passage.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPastPassage, text, taken);
}

/* For the passage that was left to get to after. */
static GtkWidget *
new_entry (const TsPlay *after)
{
  TsPastPassage *entry = g_object_new (TS_TYPE_PAST_PASSAGE, NULL);
  const TsPlay *before = ts_play_get_previous (after);
  g_auto (TsStyled) text = ts_play_render (before, &ts_play_get_node (before)->text);
  g_autofree char *label = ts_scene_dup_taken_label (after);

  ts_label_show_styled (entry->text, &text, MAX_PAST_CHARS);
  ts_label_show_line (entry->taken, label ? label : _ ("The way from here has been rewritten"));
  ts_writing_set_direction (GTK_WIDGET (entry), ts_writing_get_direction (text.text));
  return GTK_WIDGET (entry);
}

static void
show_earlier (TsPastPassages *self, guint how_many)
{
  guint n_past = ts_play_count_steps (self->play);
  guint wanted = MIN (n_past, self->n_shown + how_many);
  const TsPlay *after = self->play;

  for (guint i = 0; i < wanted; i++, after = ts_play_get_previous (after))
    if (i >= self->n_shown)
      gtk_box_prepend (self->entries, new_entry (after));

  self->n_shown = wanted;
  gtk_widget_set_visible (self->more, wanted < n_past);
  gtk_widget_set_visible (GTK_WIDGET (self), n_past > 0);
}

static void
on_more (TsPastPassages *self)
{
  show_earlier (self, SHOWN_ON_REQUEST);
}

void
ts_past_passages_set_play (TsPastPassages *self, TsPlay *play)
{
  gboolean continues = self->play && ts_play_get_previous (play) == self->play;

  ts_play_ref (play);
  ts_play_unref (self->play);
  self->play = play;

  for (; self->n_shown > (continues ? SHOWN_AT_FIRST - 1 : 0); self->n_shown--)
    gtk_box_remove (self->entries, gtk_widget_get_first_child (GTK_WIDGET (self->entries)));
  if (continues)
    {
      gtk_box_append (self->entries, new_entry (play));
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
