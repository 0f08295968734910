#include "story/edit/presentation.h"

#include "story/edit/edit-private.h"
#include "story/look.h"

static const TsAddress id_address = { NULL, TS_NO_OPTION, "id" };

void
ts_edit_set_silence (TsEdit *self, const char *node, gboolean is_silent)
{
  TsAddress address = { node, TS_NO_OPTION, "music" };

  ts_edit_remove_member (self, &address);
  if (is_silent)
    ts_edit_prepare_member (self, &address, "\"\"");
}

void
ts_edit_renew_id (TsEdit *self)
{
  g_autofree char *id = ts_lasting_id_new ();

  ts_edit_write (self, &id_address, id);
}

static gboolean
is_presented_alike (const TsStory *one, const TsStory *other)
{
  const TsLook *a = ts_story_get_look (one), *b = ts_story_get_look (other);

  return g_strcmp0 (ts_story_get_title (one), ts_story_get_title (other)) == 0 &&
         g_strcmp0 (ts_story_get_author (one), ts_story_get_author (other)) == 0 &&
         g_strcmp0 (a->blurb, b->blurb) == 0 && g_strcmp0 (a->cover, b->cover) == 0 &&
         g_strcmp0 (a->font, b->font) == 0 && g_str_equal (a->families, b->families) &&
         a->theme == b->theme && a->accent == b->accent && a->allows_back == b->allows_back;
}

void
ts_edit_supply_id (TsEdit *self, TsStory *before)
{
  if (!is_presented_alike (before, self->story) && !ts_edit_has (self->story, &id_address))
    ts_edit_renew_id (self);
}
