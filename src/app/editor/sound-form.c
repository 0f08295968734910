#include "app/editor/sound-form.h"

#include <glib/gi18n.h>

#include "app/editor/field.h"
#include "app/reader/speaker.h"
#include "app/widgets/access.h"
#include "app/widgets/actions.h"
#include "app/widgets/template.h"
#include "story/edit/presentation.h"

typedef struct
{
  const char *key;
  GtkWidget *listen, *remove;
} Row;

struct _TsSoundForm
{
  GtkBox parent_instance;

  TsField *sound, *music;

  Row rows[2];
  GSimpleActionGroup *actions;
  TsEditorState *state;
  TsSpeaker *speaker;
};

G_DEFINE_FINAL_TYPE (TsSoundForm, ts_sound_form, GTK_TYPE_BOX)

/* Returns whether the one that is playing is among them. */
static gboolean
show_buttons (TsSoundForm *self)
{
  gboolean has_playing = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (self->rows); i++)
    {
      const Row *row = &self->rows[i];
      g_autofree char *path = ts_editor_state_read (self->state, TS_OF_PASSAGE, row->key);
      gboolean is_playing = g_strcmp0 (path, ts_speaker_get_path (self->speaker)) == 0;

      gtk_widget_set_visible (row->listen, *path != '\0');
      gtk_widget_set_visible (row->remove, *path != '\0');
      gtk_button_set_icon_name (GTK_BUTTON (row->listen), is_playing
                                                              ? "media-playback-stop-symbolic"
                                                              : "media-playback-start-symbolic");
      has_playing |= is_playing;
    }
  return has_playing;
}

static void
on_playing (TsSoundForm *self)
{
  if (self->state && ts_editor_state_get_document (self->state))
    show_buttons (self);
}

void
ts_sound_form_show (TsSoundForm *self, TsEditorState *state)
{
  gboolean is_silent = g_strcmp0 (ts_editor_state_get_node (state)->music, "") == 0;

  g_set_object (&self->state, state);
  ts_field_show (self->sound, state, TS_OF_PASSAGE);
  ts_field_show (self->music, state, TS_OF_PASSAGE);
  ts_field_set_hint (self->music, is_silent ? _ ("Silence") : NULL);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "silence")),
      g_variant_new_boolean (is_silent));
  if (!show_buttons (self))
    ts_speaker_stop (self->speaker);
}

static void
on_listen (GSimpleAction *action, GVariant *key, TsSoundForm *self)
{
  g_autofree char *path = NULL;

  ts_editor_state_flush (self->state);
  path = ts_editor_state_read (self->state, TS_OF_PASSAGE, g_variant_get_string (key, NULL));
  ts_speaker_play (self->speaker,
                   ts_story_document_get (ts_editor_state_get_document (self->state)),
                   g_strcmp0 (path, ts_speaker_get_path (self->speaker)) == 0 ? NULL : path);
}

static void
on_remove (GSimpleAction *action, GVariant *key, TsSoundForm *self)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  TsAddress address =
      ts_editor_state_address (self->state, TS_OF_PASSAGE, g_variant_get_string (key, NULL));

  gtk_widget_grab_focus (
      GTK_WIDGET (g_str_equal (address.key, "music") ? self->music : self->sound));
  ts_edit_write (&edit, &address, "");
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

static void
on_silence (GSimpleAction *action, GVariant *wanted, TsSoundForm *self)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_set_silence (&edit, ts_editor_state_get_id (self->state), g_variant_get_boolean (wanted));
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

static void
on_failed (TsSoundForm *self, const char *advice)
{
  ts_editor_state_notice (self->state, advice);
}

static void
on_unmap (TsSoundForm *self)
{
  ts_speaker_stop (self->speaker);
}

static GtkWidget *
add_button (TsField *field, const char *icon, const char *name, const char *action, const char *key)
{
  GtkWidget *button = ts_access_new_icon_button (icon, name, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", key);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  ts_field_add_button (field, button);
  return button;
}

static Row
make_row (TsField *field, const char *key, const char *listen, const char *remove,
          const char *choose)
{
  Row row = { key };

  row.listen = add_button (field, "media-playback-start-symbolic", listen, "sound.listen", key);
  row.remove = add_button (field, "edit-clear-symbolic", remove, "sound.remove", key);
  add_button (field, "document-open-symbolic", choose, "win.choose-file", key);
  return row;
}

static void
ts_sound_form_finalize (GObject *object)
{
  TsSoundForm *self = TS_SOUND_FORM (object);

  g_clear_object (&self->state);
  g_object_unref (self->speaker);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (ts_sound_form_parent_class)->finalize (object);
}

static void
ts_sound_form_class_init (TsSoundFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_sound_form_finalize;

  TS_TEMPLATE_USES (TS_TYPE_FIELD);
  TS_TEMPLATE_SET (klass, "editor/sound-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsSoundForm, sound, music);
  TS_TEMPLATE_CALLBACKS (klass, on_unmap);
}

static void
ts_sound_form_init (TsSoundForm *self)
{
  static const GActionEntry actions[] = {
    { "listen", TS_ACTION (on_listen), "s" },
    { "remove", TS_ACTION (on_remove), "s" },
    { "silence", NULL, NULL, "false", TS_ACTION (on_silence) },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sound", G_ACTION_GROUP (self->actions));

  self->speaker = ts_speaker_new (FALSE);
  ts_signal_connect (self->speaker, "notify::path", on_playing, self);
  ts_signal_connect (self->speaker, "failed", on_failed, self);
  self->rows[0] = make_row (self->sound, "sound", _ ("Listen to the Sound"), _ ("Remove the Sound"),
                            _ ("Choose a Sound"));
  self->rows[1] = make_row (self->music, "music", _ ("Listen to the Music"), _ ("Remove the Music"),
                            _ ("Choose Music"));
}
