#include "app/editor/look-form.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/editor/field.h"
#include "app/editor/look-sample.h"
#include "app/editor/theme-swatch.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/actions.h"
#include "app/widgets/template.h"
#include "story/edit/presentation.h"
#include "story/look.h"

#define THEMES_IN_A_ROW 3

struct _TsLookForm
{
  GtkBox parent_instance;

  TsField *blurb, *cover_path;
  TsLookSample *sample;
  GtkGrid *themes;
  GtkColorChooser *accent;
  GtkLabel *typeface;

  GSimpleActionGroup *actions;
  TsEditorState *state;
};

G_DEFINE_FINAL_TYPE (TsLookForm, ts_look_form, GTK_TYPE_BOX)

static void
set_state (TsLookForm *self, const char *action, GVariant *value)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), action)), value);
}

static const char *
describe_typeface (const char *written)
{
  return !*written                        ? _ ("The Theme’s Own")
         : g_str_equal (written, "serif") ? _ ("Serif")
         : g_str_equal (written, "sans")  ? _ ("Sans")
         : g_str_equal (written, "mono")  ? _ ("Monospace")
                                          : written;
}

void
ts_look_form_show (TsLookForm *self, TsEditorState *state)
{
  const TsLook *look = ts_story_get_look (ts_editor_state_get_story (state));
  g_autofree char *typeface = ts_editor_state_read (state, TS_OF_STORY, "typeface");
  g_autofree char *accent = ts_editor_state_read (state, TS_OF_STORY, "accent");
  g_autofree char *colour =
      g_strdup_printf ("#%06x", look->has_accent ? look->accent : look->theme->light.accent);
  GdkRGBA rgba;

  g_set_object (&self->state, state);
  ts_field_show (self->blurb, state, TS_OF_STORY);
  ts_field_show (self->cover_path, state, TS_OF_STORY);
  ts_look_sample_show (self->sample, ts_story_document_get (ts_editor_state_get_document (state)));
  ts_label_show_line (self->typeface, describe_typeface (typeface));
  gdk_rgba_parse (&rgba, colour);
  gtk_color_chooser_set_rgba (self->accent, &rgba);

  set_state (self, "theme", g_variant_new_string (look->theme->name));
  set_state (self, "typeface", g_variant_new_string (typeface));
  set_state (self, "back", g_variant_new_boolean (look->allows_back));
  ts_action_enable (self->actions, "reset-accent", *accent != '\0');
}

static void
write_member (TsLookForm *self, const char *key, const char *text)
{
  g_auto (TsEdit) edit = { 0 };

  if (!ts_editor_state_get_document (self->state))
    return;

  edit = ts_editor_state_begin (self->state);
  ts_edit_write (&edit, &(TsAddress){ NULL, TS_NO_OPTION, key }, text);
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

static void
on_theme (GSimpleAction *action, GVariant *value, TsLookForm *self)
{
  const char *name = g_variant_get_string (value, NULL);

  write_member (self, "theme", ts_story_theme_find (name) == ts_story_theme_get (0) ? "" : name);
}

static void
on_typeface (GSimpleAction *action, GVariant *value, TsLookForm *self)
{
  write_member (self, "typeface", g_variant_get_string (value, NULL));
}

static void
on_back (GSimpleAction *action, GVariant *value, TsLookForm *self)
{
  write_member (self, "back", g_variant_get_boolean (value) ? "" : "false");
}

static void
on_accent_chosen (TsLookForm *self)
{
  g_autofree char *text = NULL;
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (self->accent, &rgba);
  text = g_strdup_printf ("#%02x%02x%02x", (guint) lroundf (rgba.red * 255),
                          (guint) lroundf (rgba.green * 255), (guint) lroundf (rgba.blue * 255));
  write_member (self, "accent", text);
}

static void
on_reset_accent (GSimpleAction *action, GVariant *parameter, TsLookForm *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->accent));
  write_member (self, "accent", "");
}

static gboolean
can_be_named (const PangoFontFamily *family, const PangoFontFace *face, gpointer data)
{
  return ts_is_family_name (pango_font_family_get_name ((PangoFontFamily *) family));
}

static void
on_family_chosen (TsLookForm *self, int response, GtkFontChooser *dialog)
{
  PangoFontFamily *family = gtk_font_chooser_get_font_family (dialog);

  if (response == GTK_RESPONSE_OK && family)
    write_member (self, "typeface", pango_font_family_get_name (family));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
on_choose_family (GSimpleAction *action, GVariant *parameter, TsLookForm *self)
{
  gpointer dialog =
      g_object_new (GTK_TYPE_FONT_CHOOSER_DIALOG, "title", _ ("Choose a Typeface"), "transient-for",
                    gtk_widget_get_root (GTK_WIDGET (self)), "modal", TRUE, "destroy-with-parent",
                    TRUE, "level", GTK_FONT_CHOOSER_LEVEL_FAMILY, NULL);

  gtk_font_chooser_set_filter_func (dialog, can_be_named, NULL, NULL);
  ts_signal_connect (dialog, "response", on_family_chosen, self);
  gtk_window_present (dialog);
}

static void
on_renew_id (GSimpleAction *action, GVariant *parameter, TsLookForm *self)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_renew_id (&edit);
  ts_editor_state_commit_aloud (self->state, &edit, NULL,
                                _ ("Players of its web page will start afresh"));
}

static void
ts_look_form_finalize (GObject *object)
{
  g_clear_object (&TS_LOOK_FORM (object)->state);
  g_object_unref (TS_LOOK_FORM (object)->actions);
  G_OBJECT_CLASS (ts_look_form_parent_class)->finalize (object);
}

static void
ts_look_form_class_init (TsLookFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_look_form_finalize;

  TS_TEMPLATE_USES (TS_TYPE_FIELD, TS_TYPE_LOOK_SAMPLE);
  TS_TEMPLATE_SET (klass, "editor/look-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsLookForm, blurb, cover_path, sample, themes, accent, typeface);
  TS_TEMPLATE_CALLBACKS (klass, on_accent_chosen);
}

static void
ts_look_form_init (TsLookForm *self)
{
  static const GActionEntry actions[] = {
    { "theme", NULL, "s", "''", TS_ACTION (on_theme) },
    { "typeface", NULL, "s", "''", TS_ACTION (on_typeface) },
    { "back", NULL, NULL, "true", TS_ACTION (on_back) },
    { "reset-accent", TS_ACTION (on_reset_accent) },
    { "choose-family", TS_ACTION (on_choose_family) },
    { "renew-id", TS_ACTION (on_renew_id) },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "look", G_ACTION_GROUP (self->actions));

  /* The button inside is what has the focus. */
  ts_access_set_name (gtk_widget_get_first_child (GTK_WIDGET (self->accent)), _ ("Accent Colour"));
  ts_field_add_button (self->cover_path,
                       ts_access_new_icon_button ("document-open-symbolic", _ ("Choose a Picture"),
                                                  "win.choose-file::cover"));
  for (int i = 0; i < TS_N_STORY_THEMES; i++)
    gtk_grid_attach (self->themes, ts_theme_swatch_new (ts_story_theme_get (i), "look.theme"),
                     i % THEMES_IN_A_ROW, i / THEMES_IN_A_ROW, 1, 1);
}
