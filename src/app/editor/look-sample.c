#include "app/editor/look-sample.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/reader/choice-button.h"
#include "app/reader/cover.h"
#include "app/reader/story-style.h"
#include "app/reader/typeset.h"
#include "app/widgets/template.h"
#include "formats/story/font-map.h"

struct _TsLookSample
{
  GtkBox parent_instance;

  GtkToggleButton *dark;
  TsCover *cover;
  GtkLabel *heading;
  AdwBin *choice;

  TsStoryFile *file;
};

G_DEFINE_FINAL_TYPE (TsLookSample, ts_look_sample, GTK_TYPE_BOX)

static void
apply_style (TsLookSample *self)
{
  const TsLook *look = self->file ? ts_story_get_look (self->file->story) : NULL;
  g_autofree char *families = look ? ts_look_dup_families (look) : NULL;

  if (look)
    ts_story_style_apply (
        GTK_WIDGET (self), look->theme,
        &(TsStoryStyle){ "sample-page", families,
                         ts_look_get_colours (look, gtk_toggle_button_get_active (self->dark)) });
}

void
ts_look_sample_show (TsLookSample *self, TsStoryFile *file)
{
  g_autoptr (TsStoryFile) before = self->file;
  const TsLook *look = ts_story_get_look (file->story);

  self->file = ts_story_file_ref (file);
  apply_style (self);
  ts_cover_show (self->cover, file, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->cover), ts_look_has_cover (look));
  ts_label_align_heading (self->heading, look->theme);
}

TS_DEFINE_FINALIZE (TsLookSample, ts_look_sample, file, ts_story_file_unref)

static void
ts_look_sample_class_init (TsLookSampleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_look_sample_finalize;

  TS_TEMPLATE_USES (TS_TYPE_COVER);
  TS_TEMPLATE_SET (klass, "editor/look-sample.ui");
  TS_TEMPLATE_CHILDREN (klass, TsLookSample, dark, cover, heading, choice);
  TS_TEMPLATE_CALLBACKS (klass, apply_style);
}

static void
ts_look_sample_init (TsLookSample *self)
{
  char key[] = "1";

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_toggle_button_set_active (self->dark,
                                adw_style_manager_get_dark (adw_style_manager_get_default ()));
  adw_bin_set_child (self->choice, ts_choice_button_new (&(TsChoice){
                                       key, { _ ("Knock on the door") }, .shown_key = key }));
}
