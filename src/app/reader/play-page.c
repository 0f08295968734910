#include "app/reader/play-page.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/reader/play-input.h"
#include "app/reader/prose.h"
#include "base/words.h"

#define MAX_TITLE_CHARS 200
#define MAX_SPOKEN_CHARS 4000

struct _TsPlayPage
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkViewport *viewport;
  GtkWidget *passage;
  GtkLabel *heading;
  TsProse *text;
  TsProse *prompt;
  TsChoiceList *choices;
  GtkWidget *closing;
  GtkLabel *verdict;
  GtkLabel *closing_title;
  GtkLabel *closing_note;

  TsStoryDocument *document;
  TsPlayInput *input;
};

G_DEFINE_FINAL_TYPE (TsPlayPage, ts_play_page, ADW_TYPE_BIN)

static void
show_line (GtkLabel *label, const char *text)
{
  g_autofree char *line = ts_words_shorten (text ? text : "", MAX_TITLE_CHARS);

  gtk_label_set_text (label, line);
  gtk_widget_set_visible (GTK_WIDGET (label), *line != '\0');
}

static void
show_closing (TsPlayPage *self, const TsNode *node, const TsScene *scene)
{
  const char *verdicts[] = { [TS_OUTCOME_NONE] = _ ("The End"),
                             [TS_OUTCOME_WIN] = _ ("You Win"),
                             [TS_OUTCOME_LOSE] = _ ("You Lose") };
  const char *styles[] = {
    [TS_OUTCOME_NONE] = "dim-label", [TS_OUTCOME_WIN] = "success", [TS_OUTCOME_LOSE] = "error"
  };
  gboolean ended = ts_node_is_ending (node);
  const char *verdict = ended ? verdicts[node->outcome] : _ ("The Story Cannot Go On");
  gboolean titled = ended && node->title && *node->title;

  gtk_widget_set_visible (self->closing, ended || scene->fault);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ "verdict", styles[node->outcome], NULL });
  show_line (self->verdict, titled ? verdict : NULL);
  show_line (self->closing_title, titled ? node->title : verdict);
  show_line (self->closing_note, scene->fault);
}

/* The focus goes to the passage, so that a screen reader reads it and Enter chooses nothing unseen.
 */
static gboolean
ts_play_page_grab_focus (GtkWidget *widget)
{
  TsPlayPage *self = TS_PLAY_PAGE (widget);

  gtk_viewport_set_scroll_to_focus (self->viewport, FALSE);
  gtk_root_set_focus (gtk_widget_get_root (widget), self->passage);
  gtk_viewport_set_scroll_to_focus (self->viewport, TRUE);
  return TRUE;
}

static void
speak (TsPlayPage *self, const char *text)
{
  g_autofree char *spoken = ts_words_shorten (text, MAX_SPOKEN_CHARS);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->passage), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
  if (gtk_widget_is_focus (self->passage))
    ts_compat_announce (self->passage, spoken);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Leaves the scrolling alone, so that an author who saves the file stays where they were reading.
 */
static void
show_scene (TsPlayPage *self)
{
  TsPlay *play = ts_story_document_get_play (self->document);
  const TsNode *node = ts_play_get_node (play);
  TsScene *scene = ts_scene_new (play);

  speak (self, scene->text);
  show_line (self->heading, ts_node_is_ending (node) ? NULL : node->title);
  ts_prose_set_text (self->text, scene->text);
  ts_prose_set_text (self->prompt, scene->prompt);
  show_closing (self, node, scene);
  ts_choice_list_set_scene (self->choices, scene);
}

static void
show_moment (TsPlayPage *self)
{
  show_scene (self);

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  ts_play_input_note_move (self->input);
}

static void
on_chosen (TsPlayPage *self, const char *key)
{
  ts_story_document_choose (self->document, key, NULL);
}

void
ts_play_page_set_document (TsPlayPage *self, TsStoryDocument *document)
{
  if (self->document)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, document);

  g_signal_connect_object (document, "moved", G_CALLBACK (show_moment), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reloaded", G_CALLBACK (show_scene), self, G_CONNECT_SWAPPED);
  show_moment (self);
}

static void
ts_play_page_dispose (GObject *object)
{
  g_clear_object (&TS_PLAY_PAGE (object)->document);
  G_OBJECT_CLASS (ts_play_page_parent_class)->dispose (object);
}

static void
ts_play_page_class_init (TsPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ts_play_page_dispose;
  widget_class->grab_focus = ts_play_page_grab_focus;

  g_type_ensure (TS_TYPE_CHOICE_LIST);
  g_type_ensure (TS_TYPE_PROSE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/reader/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, viewport);
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, passage);
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, heading);
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, text);
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, choices);
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, closing);
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, closing_title);
  gtk_widget_class_bind_template_child (widget_class, TsPlayPage, closing_note);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
ts_play_page_init (TsPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->input = ts_play_input_attach (self->scroller, self->choices);
}
