#include "app/reader/play-page.h"

#include "app/compat.h"
#include "app/reader/answer-row.h"
#include "app/reader/closing-card.h"
#include "app/reader/conversation.h"
#include "app/reader/cover.h"
#include "app/reader/illustration.h"
#include "app/reader/long-text.h"
#include "app/reader/past-passages.h"
#include "app/reader/play-frame.h"
#include "app/reader/play-input.h"
#include "app/reader/reply.h"
#include "app/reader/typeset.h"
#include "app/reader/variable-strip.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "app/widgets/writing-system.h"
#include "base/words.h"
#include "story/look.h"
#include "story/notices.h"

#define MAX_SPOKEN_CHARS 4000
#define MAX_OPENING_CHARS 40

/* About 65 characters at the normal text size. */
#define COLUMN_WIDTH 660

/* Of what came before, this much stays in sight above a long passage. */
#define CONTEXT_HEIGHT 64

struct _TsPlayPage
{
  GtkBox parent_instance;

  AdwBin *front;    /* holds the cover while that is shown */
  GtkWidget *begin; /* its button */
  TsPlayFrame *frame;
  GtkScrolledWindow *scroller;
  GtkViewport *viewport;
  AdwClamp *clamp;
  TsPastPassages *past;
  GtkWidget *passage;
  AdwBin *above, *below, *conversation;
  GtkLabel *heading;
  TsIllustration *illustration;
  TsLongText *text;
  TsLongText *prompt;
  TsChoiceList *choices;
  TsClosingCard *closing;
  TsVariableStrip *strip;

  TsStoryDocument *document;
  const char *fault; /* the scene's */
  TsPlayInput *input;
  gboolean shows_variables;
  gboolean must_scroll;
  float focus_height; /* of the choice that has the focus, when it was last laid out */
};

G_DEFINE_FINAL_TYPE (TsPlayPage, ts_play_page, GTK_TYPE_BOX)

static TsProgress *
get_progress (TsPlayPage *self)
{
  return ts_story_document_get_progress (self->document);
}

static TsPlay *
get_play (TsPlayPage *self)
{
  return ts_progress_get_play (get_progress (self));
}

/* What the last move has brought: the passage, or the latest reply in it. */
static GtkWidget *
get_news (TsPlayPage *self)
{
  GtkWidget *conversation = adw_bin_get_child (self->conversation);

  return conversation ? ts_conversation_get_latest (TS_CONVERSATION (conversation)) : self->passage;
}

/* The focus goes to that, so that a screen reader reads it and Enter chooses nothing unseen. */
static gboolean
ts_play_page_grab_focus (GtkWidget *widget)
{
  TsPlayPage *self = TS_PLAY_PAGE (widget);

  if (self->begin)
    return gtk_widget_grab_focus (self->begin);

  gtk_viewport_set_scroll_to_focus (self->viewport, FALSE);
  gtk_root_set_focus (gtk_widget_get_root (widget), get_news (self));
  gtk_viewport_set_scroll_to_focus (self->viewport, TRUE);

  /* A stack hands the focus to the first label of its new page, which then selects itself. */
  ts_long_text_unselect (self->text);
  return TRUE;
}

static void
append_part (GString *all, const char *gap, const char *part)
{
  if (part && *part)
    g_string_append_printf (all, "%s%s", all->len > 0 ? gap : "", part);
}

/* The reply, the notices, and what is new in the passage. Notices come early, or a long passage
 * would leave no room for them. */
static char *
describe_news (const TsScene *scene)
{
  const TsPlay *play = scene->play;
  g_autofree char *notices = ts_notices_dup_line (play);
  g_autofree char *text = ts_scene_dup_new_text (play);
  g_autoptr (GString) all = g_string_new (NULL);

  append_part (all, " ", ts_play_get_reply (play)->text);
  append_part (all, " ", notices);
  append_part (all, *notices ? ". " : " ", text);
  append_part (all, " ", ts_play_get_halt (play) ? scene->fault : NULL);
  if (all->len == 0 && ts_play_has_stayed (play))
    return ts_scene_dup_taken_label (play);
  return ts_words_shorten (all->str, MAX_SPOKEN_CHARS);
}

static void
speak (TsPlayPage *self, const TsScene *scene, gboolean take_focus)
{
  g_autofree char *opening = ts_words_shorten (scene->text.text, MAX_OPENING_CHARS);
  g_autofree char *spoken = describe_news (scene);
  GtkWidget *news = get_news (self);

  /* A screen reader names the passage on its way to a reply, and must not read it all again. */
  if (news != self->passage)
    ts_access_set_name (self->passage, opening);
  gtk_widget_set_focusable (news, TRUE);
  ts_access_set_name (news, spoken);
  if (gtk_widget_is_focus (news))
    ts_compat_announce (news, spoken);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)) && take_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* child may be NULL. */
static void
fill (AdwBin *bin, GtkWidget *child)
{
  adw_bin_set_child (bin, child);
  gtk_widget_set_visible (GTK_WIDGET (bin), child != NULL);
}

static void
show_closing (TsPlayPage *self)
{
  ts_closing_card_update (self->closing, self->document, self->fault);
}

static void
show_variables (TsPlayPage *self)
{
  ts_variable_strip_show (
      self->strip, self->shows_variables && self->document && !self->begin ? get_play (self) : NULL,
      self->document && ts_progress_is_for_author (get_progress (self)));
}

static void
show_cover (TsPlayPage *self)
{
  TsStoryFile *file = ts_story_document_get (self->document);
  const char *blurb = ts_story_get_look (file->story)->blurb;
  g_autofree char *spoken = ts_words_shorten (blurb ? blurb : "", MAX_SPOKEN_CHARS);
  g_autoptr (GtkBuilder) builder =
      ts_progress_is_at_cover (get_progress (self)) ? ts_ui_load ("reader/cover-page.ui") : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->frame), builder == NULL);
  self->begin = builder ? ts_ui_get (builder, "begin") : NULL;
  fill (self->front, builder ? ts_ui_get (builder, "cover_page") : NULL);
  if (!builder)
    return;

  ts_cover_show (ts_ui_get (builder, "cover"), file, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->begin), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
}

static void
show_scene (TsPlayPage *self, gboolean take_focus)
{
  TsPlay *play = get_play (self);
  const TsNode *node = ts_play_get_node (play);
  const TsPlay *arrival = ts_scene_find_arrival (play);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  const TsLook *look = ts_story_get_look (ts_play_get_story (play));
  gboolean is_for_author = ts_progress_is_for_author (get_progress (self));
  TsScene *scene = ts_scene_new (play);

  if (!is_for_author)
    ts_scene_hide_advice (scene);
  show_cover (self);
  fill (self->above, ts_reply_new (arrival, TS_REPLY_ABOVE_PASSAGE, FALSE));
  fill (self->below, ts_reply_new (arrival, TS_REPLY_BELOW_PASSAGE, FALSE));
  fill (self->conversation, ts_conversation_new (play, FALSE));
  speak (self, scene, take_focus || had_focus);
  ts_play_frame_show (self->frame, scene);
  ts_past_passages_set_play (self->past, play);
  ts_label_show_line (self->heading, node->is_ending ? NULL : node->title);
  ts_illustration_show (self->illustration, ts_story_document_get (self->document), node->image,
                        node->image_alt, is_for_author);
  ts_label_align_heading (self->heading, look->theme);
  ts_long_text_set_text (self->text, &scene->text);
  ts_long_text_set_text (self->prompt, &scene->prompt);
  ts_writing_set_direction (self->passage, ts_writing_get_direction (scene->text.text));

  self->fault = scene->fault;
  show_closing (self);
  show_variables (self);
  ts_choice_list_set_scene (self->choices, scene);
}

/* Its file may have changed under the same name. */
static void
forget_picture (TsPlayPage *self)
{
  ts_illustration_show (self->illustration, ts_story_document_get (self->document), NULL, NULL,
                        FALSE);
}

/* Leaves the scrolling alone, so that an author who saves the file stays where they were reading.
 */
static void
on_reloaded (TsPlayPage *self)
{
  forget_picture (self);
  show_scene (self, FALSE);
}

static void
on_moved (TsPlayPage *self)
{
  show_scene (self, TRUE);
  ts_play_input_note_move (self->input);
  self->must_scroll = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* A choice grows when it refuses an answer, and the reason must not be left below the window. */
static void
keep_choice_in_view (TsPlayPage *self)
{
  GtkWidget *choice = gtk_widget_get_focus_child (GTK_WIDGET (self->choices));
  graphene_rect_t bounds = { 0 };

  if (choice && gtk_widget_compute_bounds (choice, GTK_WIDGET (self->clamp), &bounds) &&
      bounds.size.height > self->focus_height && TS_IS_ANSWER_ROW (choice))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
  self->focus_height = bounds.size.height;
}

/* Where the passage stands is known only once the frame is laid out, and it is drawn after this. */
static void
on_laid_out (TsPlayPage *self)
{
  graphene_rect_t bounds;

  keep_choice_in_view (self);
  if (!self->must_scroll || !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !gtk_widget_compute_bounds (get_news (self), GTK_WIDGET (self->clamp), &bounds))
    return;

  self->must_scroll = FALSE;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                            bounds.origin.y - CONTEXT_HEIGHT);
}

static void
on_chosen (TsPlayPage *self, const char *key, const char *answer)
{
  ts_progress_choose (get_progress (self), key, answer, NULL);
}

void
ts_play_page_set_document (TsPlayPage *self, TsStoryDocument *document)
{
  /* Nothing else holds the old document, so its signals end with it. */
  g_set_object (&self->document, document);

  ts_signal_connect (ts_story_document_get_progress (document), "moved", on_moved, self);
  ts_signal_connect (document, "reloaded", on_reloaded, self);
  ts_signal_connect (document, "notify::report", show_closing, self);
  forget_picture (self);
  on_moved (self);
}

void
ts_play_page_note_author (TsPlayPage *self)
{
  ts_progress_note_author (get_progress (self));
  show_scene (self, FALSE);
}

void
ts_play_page_apply_settings (TsPlayPage *self, GSettings *settings)
{
  int width = COLUMN_WIDTH * g_settings_get_int (settings, "text-size") / 100;

  adw_clamp_set_maximum_size (self->clamp, width);
  adw_clamp_set_tightening_threshold (self->clamp, width * 9 / 10);
  self->shows_variables = g_settings_get_boolean (settings, "show-variables");
  self->must_scroll = TRUE;
  show_variables (self);
}

static void
ts_play_page_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ts_play_page_parent_class)->realize (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (on_laid_out),
                           widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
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
  widget_class->realize = ts_play_page_realize;

  TS_TEMPLATE_USES (TS_TYPE_CHOICE_LIST, TS_TYPE_CLOSING_CARD, TS_TYPE_COVER, TS_TYPE_ILLUSTRATION,
                    TS_TYPE_PAST_PASSAGES, TS_TYPE_LONG_TEXT, TS_TYPE_PLAY_FRAME,
                    TS_TYPE_VARIABLE_STRIP);
  TS_TEMPLATE_SET (klass, "reader/play-page.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPlayPage, scroller, viewport, clamp, past, passage, heading,
                        illustration, text, prompt, choices, closing, strip);
  TS_TEMPLATE_CHILDREN (klass, TsPlayPage, front, frame, above, below, conversation);
  TS_TEMPLATE_CALLBACKS (klass, on_chosen);
}

static void
ts_play_page_init (TsPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->input = ts_play_input_attach (GTK_WIDGET (self), self->scroller, self->choices);
}
