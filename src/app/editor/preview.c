#include "app/editor/preview.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/editor/value-grid.h"
#include "app/reader/choice-list.h"
#include "app/reader/illustration.h"
#include "app/reader/long-text.h"
#include "app/reader/play-frame.h"
#include "app/reader/reply.h"
#include "app/reader/typeset.h"
#include "app/widgets/template.h"
#include "app/widgets/writing-system.h"
#include "story/look.h"

struct _TsPreview
{
  GtkBox parent_instance;

  GtkLabel *origin;
  GtkWidget *reset;
  TsPlayFrame *frame;
  GtkScrolledWindow *scroller;
  GtkWidget *passage;
  AdwBin *above, *below;
  GtkLabel *heading;
  TsIllustration *illustration;
  TsLongText *text;
  TsLongText *prompt;
  TsChoiceList *choices;
  GtkLabel *closing;
  GtkWidget *variables;
  TsValueGrid *values;

  TsEditorState *state;
  TsTrial *trial;
  char *shown_id;
};

TS_DEFINE_TEMPLATE_TYPE (TsPreview, ts_preview, GTK_TYPE_BOX)

static const char *const origins[] = {
  [TS_TRIAL_ROUTE] = N_ ("As a real play gets here"),
  [TS_TRIAL_CHOSEN] = N_ ("After the choice that you made"),
  [TS_TRIAL_FINDING] = N_ ("Finding the way here…"),
  [TS_TRIAL_UNREACHED] = N_ ("No play reaches this passage yet"),
  [TS_TRIAL_NOT_FOUND] = N_ ("No way to this passage was found"),
};

/* Takes now. Returns whether it differs from what was shown. */
static gboolean
note_shown (char **shown, char *now)
{
  g_autofree char *before = *shown;

  *shown = now;
  return g_strcmp0 (before, now) != 0;
}

static void
show_reply (AdwBin *bin, const TsPlay *chosen, TsReplyPlace place)
{
  adw_bin_set_child (bin, chosen ? ts_reply_new (chosen, place, FALSE) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (bin), adw_bin_get_child (bin) != NULL);
}

static void
show_scene (TsPreview *self, TsPlay *play)
{
  const TsNode *node = ts_play_get_node (play);
  const TsPlay *chosen = ts_trial_get_chosen (self->trial);
  gboolean has_stayed = chosen && ts_play_has_stayed (chosen);
  const TsLook *look = ts_story_get_look (ts_play_get_story (play));
  TsScene *scene = ts_scene_new (play);

  show_reply (self->above, has_stayed ? NULL : chosen, TS_REPLY_ABOVE_PASSAGE);
  show_reply (self->below, chosen, has_stayed ? TS_REPLY_STAYING : TS_REPLY_BELOW_PASSAGE);
  ts_play_frame_show (self->frame, scene);
  ts_label_show_line (self->heading, node->title);
  ts_label_align_heading (self->heading, look->theme);
  ts_illustration_show (self->illustration,
                        ts_story_document_get (ts_editor_state_get_document (self->state)),
                        node->image, node->image_alt, TRUE);
  ts_long_text_set_text (self->text, &scene->text);
  ts_long_text_set_text (self->prompt, &scene->prompt);
  ts_writing_set_direction (self->passage, ts_writing_get_direction (scene->text.text));
  ts_label_show_line (self->closing, scene->fault      ? scene->fault
                                     : node->is_ending ? ts_outcome_describe (node->outcome)
                                                       : NULL);
  ts_choice_list_set_scene (self->choices, scene);
  ts_value_grid_show (self->values, self->trial, play);
}

static gboolean
is_wanted (TsPreview *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && ts_editor_state_get_document (self->state);
}

static void
show (TsPreview *self)
{
  g_autoptr (TsPlay) play = NULL;
  gboolean has_changes = ts_trial_has_changes (self->trial);

  if (!is_wanted (self))
    return;

  play = ts_trial_dup_play (self->trial);
  gtk_label_set_text (self->origin, !play ? _ ("A divert moves the player on before this is shown")
                                    : has_changes ? _ ("With the variables that you changed")
                                                  : _ (origins[ts_trial_get_origin (self->trial)]));
  gtk_widget_set_sensitive (self->reset, has_changes || ts_trial_get_chosen (self->trial));
  gtk_widget_set_child_visible (GTK_WIDGET (self->frame), play != NULL);
  gtk_widget_set_visible (self->variables, play && ts_variables_count (ts_story_get_variables (
                                                       ts_play_get_story (play))) > 0);
  if (play)
    show_scene (self, play);
  if (note_shown (&self->shown_id, g_strdup (ts_editor_state_get_id (self->state))))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
update_trial (TsPreview *self)
{
  if (is_wanted (self))
    ts_trial_update (self->trial, ts_editor_state_get_document (self->state),
                     ts_editor_state_get_id (self->state));
}

static void
on_changed (TsPreview *self)
{
  update_trial (self);
  show (self);
}

static void
on_reset (TsPreview *self)
{
  gtk_widget_grab_focus (self->passage);
  ts_trial_reset (self->trial);
  on_changed (self);
}

/* The editor goes along, so that an author can write their way through a play. */
static void
on_chosen (TsPreview *self, const char *key, const char *answer)
{
  g_autoptr (GError) error = NULL;
  const char *id;

  gtk_widget_grab_focus (self->passage);
  if (!ts_editor_state_settle (self->state) ||
      !gtk_widget_get_child_visible (GTK_WIDGET (self->frame)))
    return;

  id = ts_trial_choose (self->trial, key, answer, &error);
  if (id)
    ts_editor_state_open (self->state, id);
  else
    ts_editor_state_notice (self->state, error->message);
}

GtkWidget *
ts_preview_new (TsEditorState *state)
{
  TsPreview *self = g_object_new (TS_TYPE_PREVIEW, NULL);

  self->state = g_object_ref (state);
  self->trial = ts_trial_new ();
  ts_signal_connect (state, "changed", on_changed, self);
  ts_signal_connect (ts_editor_state_get_document (state), "notify::report", update_trial, self);
  ts_signal_connect (self->trial, "changed", show, self);
  g_signal_connect (self, "map", G_CALLBACK (on_changed), NULL);
  return GTK_WIDGET (self);
}

static void
ts_preview_finalize (GObject *object)
{
  TsPreview *self = TS_PREVIEW (object);

  g_clear_object (&self->state);
  g_clear_object (&self->trial);
  g_free (self->shown_id);
  G_OBJECT_CLASS (ts_preview_parent_class)->finalize (object);
}

static void
ts_preview_class_init (TsPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_preview_finalize;

  TS_TEMPLATE_USES (TS_TYPE_CHOICE_LIST, TS_TYPE_ILLUSTRATION, TS_TYPE_LONG_TEXT,
                    TS_TYPE_PLAY_FRAME, TS_TYPE_VALUE_GRID);
  TS_TEMPLATE_SET (klass, "editor/preview.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPreview, origin, reset, frame, scroller, passage, above, below);
  TS_TEMPLATE_CHILDREN (klass, TsPreview, heading, illustration, text, prompt, choices, closing,
                        variables, values);
  TS_TEMPLATE_CALLBACKS (klass, on_reset, on_chosen);
}
