#include "app/reader/sound-button.h"

#include <glib/gi18n.h>

#include "app/widgets/template.h"
#include "app/widgets/toasts.h"

struct _TsSoundButton
{
  AdwBin parent_instance;

  GtkButton *button;

  TsReaderPages *pages; /* weak */
  GSettings *settings;
  GSignalGroup *document_signals, *progress_signals;
  TsSpeaker *effects, *music;
  char *wanted_music; /* kept if it fails, so that it is not tried again at every choice */
  TsPlay *last;

  /* Each of these is of the story that is open. */
  gboolean has_sound;
  gboolean has_acted; /* the player */
  gboolean has_warned;
};

G_DEFINE_FINAL_TYPE (TsSoundButton, ts_sound_button, ADW_TYPE_BIN)

static TsStoryDocument *
get_document (TsSoundButton *self)
{
  return ts_reader_pages_get_document (self->pages);
}

static TsProgress *
get_progress (TsSoundButton *self)
{
  return ts_story_document_get_progress (get_document (self));
}

/* NULL unless a story is being played. */
static TsPlay *
get_play (TsSoundButton *self)
{
  return self->pages && ts_reader_pages_get_page (self->pages) == TS_PAGE_PLAY
             ? ts_progress_get_play (get_progress (self))
             : NULL;
}

static gboolean
is_audible (TsSoundButton *self)
{
  return get_play (self) && self->has_acted && !g_settings_get_boolean (self->settings, "mute");
}

static void
start (TsSoundButton *self, TsSpeaker *speaker, const char *path)
{
  ts_speaker_play (speaker, path ? ts_story_document_get (get_document (self)) : NULL, path);
}

static void
update (TsSoundButton *self)
{
  TsPlay *play = get_play (self);
  const char *music = is_audible (self) ? ts_play_get_music (play) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), play && (self->has_sound || ts_play_get_music (play) ||
                                                      ts_play_get_sound (play)));
  gtk_button_set_icon_name (self->button, g_settings_get_boolean (self->settings, "mute")
                                              ? "audio-volume-muted-symbolic"
                                              : "audio-volume-high-symbolic");
  if (!is_audible (self))
    ts_speaker_stop (self->effects);
  if (g_strcmp0 (music, self->wanted_music) == 0)
    return;

  g_free (self->wanted_music);
  self->wanted_music = g_strdup (music);
  start (self, self->music, music);
}

static void
remember (TsSoundButton *self, TsPlay *play)
{
  g_autoptr (TsPlay) before = self->last;

  self->last = play ? ts_play_ref (play) : NULL;
}

/* Going back enters no passage, and staying leaves none. */
static void
on_moved (TsSoundButton *self)
{
  TsPlay *play = ts_progress_get_play (get_progress (self));

  self->has_acted = TRUE;
  update (self);
  if (self->last && ts_play_get_previous (self->last) == play)
    ts_speaker_stop (self->effects);
  else if (is_audible (self) && !ts_play_has_stayed (play))
    start (self, self->effects, ts_play_get_sound (play));
  remember (self, play);
}

/* Only the checker reads every passage. */
static void
on_report (TsSoundButton *self)
{
  const TsReport *report = ts_story_document_get_report (get_document (self));
  guint n = report ? ts_story_count_nodes (ts_report_get_story (report)) : 0;

  self->has_sound = FALSE;
  for (guint i = 0; i < n && !self->has_sound; i++)
    {
      const TsNode *node = ts_report_get_node (report, i);

      self->has_sound = node->sound || (node->music && *node->music);
    }
  update (self);
}

static void
on_reloaded (TsSoundButton *self)
{
  remember (self, ts_progress_get_play (get_progress (self)));
  update (self);
}

static void
on_page (TsSoundButton *self)
{
  TsStoryDocument *document = get_document (self);
  g_autoptr (GObject) before = g_signal_group_dup_target (self->document_signals);

  if (document && G_OBJECT (document) != before)
    {
      g_signal_group_set_target (self->document_signals, document);
      g_signal_group_set_target (self->progress_signals, get_progress (self));
      self->has_acted = self->has_warned = FALSE;
      remember (self, ts_progress_get_play (get_progress (self)));
      on_report (self);
    }
  self->has_acted |= ts_reader_pages_get_page (self->pages) == TS_PAGE_EDIT;
  update (self);
}

/* The setting is every window's, but only the one in which it was changed has been acted on. */
static void
on_mute (TsSoundButton *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  self->has_acted |= window && gtk_window_is_active (GTK_WINDOW (window)) && get_play (self) &&
                     !ts_progress_is_at_cover (get_progress (self));
  update (self);
}

static void
on_failed (TsSoundButton *self, const char *advice)
{
  if (get_play (self) && ts_progress_is_for_author (get_progress (self)))
    ts_toasts_show (self->pages, advice, NULL);
  else if (get_play (self) && !self->has_warned)
    ts_toasts_show (self->pages, _ ("Some of this story’s sound cannot be played"), NULL);
  self->has_warned = TRUE;
}

void
ts_sound_button_attach (TsSoundButton *self, TsReaderPages *pages, GSettings *settings)
{
  g_set_weak_pointer (&self->pages, pages);
  self->settings = g_object_ref (settings);
  self->document_signals = g_signal_group_new (TS_TYPE_STORY_DOCUMENT);
  self->progress_signals = g_signal_group_new (TS_TYPE_PROGRESS);
  g_signal_group_connect_swapped (self->document_signals, "notify::report", G_CALLBACK (on_report),
                                  self);
  g_signal_group_connect_swapped (self->document_signals, "reloaded", G_CALLBACK (on_reloaded),
                                  self);
  g_signal_group_connect_swapped (self->progress_signals, "moved", G_CALLBACK (on_moved), self);
  ts_signal_connect (pages, "notify::playing", on_page, self);
  ts_signal_connect (settings, "changed::mute", on_mute, self);
  update (self);
}

TsSpeaker *
ts_sound_button_get_speaker (TsSoundButton *self, gboolean of_music)
{
  return of_music ? self->music : self->effects;
}

static void
ts_sound_button_dispose (GObject *object)
{
  TsSoundButton *self = TS_SOUND_BUTTON (object);

  g_clear_weak_pointer (&self->pages);
  g_clear_object (&self->settings);
  g_clear_object (&self->document_signals);
  g_clear_object (&self->progress_signals);
  g_clear_object (&self->effects);
  g_clear_object (&self->music);
  g_clear_pointer (&self->wanted_music, g_free);
  remember (self, NULL);
  G_OBJECT_CLASS (ts_sound_button_parent_class)->dispose (object);
}

static void
ts_sound_button_class_init (TsSoundButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ts_sound_button_dispose;
  TS_TEMPLATE_SET (klass, "reader/sound-button.ui");
  TS_TEMPLATE_CHILDREN (klass, TsSoundButton, button);
}

static void
ts_sound_button_init (TsSoundButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->effects = ts_speaker_new (FALSE);
  self->music = ts_speaker_new (TRUE);
  ts_signal_connect (self->effects, "failed", on_failed, self);
  ts_signal_connect (self->music, "failed", on_failed, self);
}
