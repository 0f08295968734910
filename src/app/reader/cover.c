#include "app/reader/cover.h"

#include "app/reader/illustration.h"
#include "app/reader/typeset.h"
#include "app/widgets/template.h"
#include "story/look.h"

struct _TsCover
{
  GtkBox parent_instance;

  TsIllustration *illustration;
  GtkLabel *title;
  GtkLabel *author;
  GtkLabel *ornament;
  GtkLabel *blurb;
};

TS_DEFINE_TEMPLATE_TYPE (TsCover, ts_cover, GTK_TYPE_BOX)

void
ts_cover_show (TsCover *self, TsStoryFile *file, gboolean is_for_author)
{
  const TsLook *look = ts_story_get_look (file->story);
  g_autofree char *title = ts_story_file_dup_title (file);

  ts_illustration_set_small (self->illustration, look->blurb != NULL);
  ts_illustration_show (self->illustration, file, look->cover, NULL, is_for_author);
  ts_label_show_line (self->title, title);
  ts_label_show_line (self->author, ts_story_get_author (file->story));
  ts_label_show_line (self->ornament, look->theme->ornament);
  ts_label_show_styled (self->blurb, &(TsStyled){ look->blurb }, TS_MAX_LABEL_CHARS);
}

static void
ts_cover_class_init (TsCoverClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_ILLUSTRATION);
  TS_TEMPLATE_SET (klass, "reader/cover.ui");
  TS_TEMPLATE_CHILDREN (klass, TsCover, illustration, title, author, ornament, blurb);
}
