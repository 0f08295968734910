#include "app/editor/word-count.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "document/work.h"
#include "story/lengths.h"

enum
{
  ROW_PASSAGE,
  ROW_CHAPTER,
  ROW_STORY,
  ROW_SHORTEST,
  ROW_TYPICAL,
};

struct _TsWordCount
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;
  GtkGrid *grid; /* NULL until it is pressed */

  TsEditorState *state;
};

G_DEFINE_FINAL_TYPE (TsWordCount, ts_word_count, ADW_TYPE_BIN)

typedef struct
{
  TsStory *story;
  TsReport *report; /* may be NULL */
  char *chapter;    /* likewise */
  TsLengths lengths;
} Count;

static void
count_free (Count *self)
{
  g_clear_pointer (&self->report, ts_report_unref);
  ts_story_unref (self->story);
  g_free (self->chapter);
  g_free (self);
}

static void
run_count (Count *self, GError **error)
{
  self->lengths = ts_story_measure (self->story, self->chapter, self->report);
}

static void
show_row (TsWordCount *self, int row, const char *text)
{
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (self->grid, 1, row)), text);
}

static void
show_number (TsWordCount *self, int row, guint64 n)
{
  g_autofree char *text = ts_words_number (n);

  show_row (self, row, text);
}

static void
on_counted (TsWordCount *self, Count *job, const GError *error)
{
  if (!ts_editor_state_get_document (self->state) ||
      job->story != ts_editor_state_get_story (self->state))
    return;

  show_number (self, ROW_CHAPTER, job->lengths.chapter);
  show_number (self, ROW_STORY, job->lengths.story);
  show_number (self, ROW_SHORTEST, job->lengths.shortest);
  show_number (self, ROW_TYPICAL, job->lengths.typical);
  if (!job->lengths.has_shortest)
    show_row (self, ROW_SHORTEST, _ ("None ends"));
  if (!job->lengths.has_typical)
    show_row (self, ROW_TYPICAL, _ ("None ends"));
}

static guint
count_passage (TsWordCount *self)
{
  return ts_node_count_words (ts_editor_state_get_node (self->state),
                              ts_editor_state_get_story (self->state));
}

static void
on_popup (GtkMenuButton *button, gpointer data)
{
  static const TsWork work = { TS_WORK_FUNCS (run_count, on_counted, count_free) };
  TsWordCount *self = data;
  g_autoptr (GtkBuilder) ui = self->grid ? NULL : ts_ui_load ("editor/word-counts.ui");
  TsReport *report;
  const char *chapter;

  if (ui)
    {
      self->grid = ts_ui_get (ui, "grid");
      gtk_menu_button_set_popover (button, ts_ui_get (ui, "counts"));
    }

  ts_editor_state_flush (self->state);
  report = ts_story_document_get_report (ts_editor_state_get_document (self->state));
  chapter = ts_editor_state_get_node (self->state)->chapter;
  show_number (self, ROW_PASSAGE, count_passage (self));
  for (int row = ROW_CHAPTER; row <= ROW_TYPICAL; row++)
    show_row (self, row, "…");
  for (int column = 0; column < 2; column++)
    gtk_widget_set_visible (gtk_grid_get_child_at (self->grid, column, ROW_CHAPTER),
                            chapter && *chapter);
  ts_work_start (&work,
                 TS_NEW (Count, ts_story_ref (ts_editor_state_get_story (self->state)),
                         report ? ts_report_ref (report) : NULL, g_strdup (chapter)),
                 self);
}

void
ts_word_count_show (TsWordCount *self, TsEditorState *state)
{
  g_autofree char *number = NULL, *text = NULL;
  guint n;

  g_set_object (&self->state, state);
  n = count_passage (self);
  number = ts_words_number (n);
  text = g_strdup_printf (ngettext ("%s word", "%s words", n), number);
  if (g_str_equal (text, gtk_label_get_text (self->label)))
    return;

  gtk_label_set_text (self->label, text);
  ts_access_set_name (self->button, text);
}

void
ts_word_count_open (TsWordCount *self)
{
  gtk_menu_button_popup (self->button);
}

TS_DEFINE_FINALIZE (TsWordCount, ts_word_count, state, g_object_unref)

static void
ts_word_count_class_init (TsWordCountClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_word_count_finalize;
  TS_TEMPLATE_SET (klass, "editor/word-count.ui");
  TS_TEMPLATE_CHILDREN (klass, TsWordCount, button, label);
}

static void
ts_word_count_init (TsWordCount *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, on_popup, self, NULL);
}
