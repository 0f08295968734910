#include "formats/story/saved-game.h"

#include "base/text.h"
#include "formats/story/trail-json.h"
#include "json/members.h"
#include "json/value.h"
#include "json/write.h"

/* The end of the year 9999, which is as far as GDateTime goes. */
#define MAX_TIME 253402214400

TsBookmark *
ts_bookmark_new (const char *name, gint64 made, TsTrail *trail)
{
  TsBookmark *self = g_atomic_rc_box_new (TsBookmark);

  *self = (TsBookmark){ g_strdup (name), made, ts_trail_ref (trail) };
  return self;
}

static void
bookmark_clear (TsBookmark *self)
{
  g_free (self->name);
  ts_trail_unref (self->trail);
}

TS_DEFINE_REF_FUNCS (TsBookmark, ts_bookmark, bookmark_clear)

TsSavedGame *
ts_saved_game_new (void)
{
  return TS_NEW (TsSavedGame,
                 .bookmarks = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_bookmark_unref),
                 .endings = g_ptr_array_new_null_terminated (1, g_free, TRUE));
}

void
ts_saved_game_free (TsSavedGame *self)
{
  g_free (self->story.uri);
  g_free (self->story.name);
  g_free (self->story.title);
  g_clear_pointer (&self->story.fingerprint, g_array_unref);
  g_free (self->story.place);
  g_clear_pointer (&self->progress, ts_trail_unref);
  g_ptr_array_unref (self->bookmarks);
  g_ptr_array_unref (self->endings);
  g_free (self);
}

static void
take_story (TsSavedStory *story, JsonNode *node, gboolean *sound)
{
  story->uri = ts_json_take_string (ts_json_member (node, "uri"), sound);
  story->name = ts_json_take_string (ts_json_member (node, "name"), sound);
  story->title = ts_json_take_optional_string (ts_json_member (node, "title"), sound);
  story->fingerprint = ts_json_take_uints (ts_json_member (node, "fingerprint"), sound);
  story->place = ts_json_take_optional_string (ts_json_member (node, "place"), sound);
  story->played = ts_json_take_int (ts_json_member (node, "played"), 0, MAX_TIME, sound);
}

static TsBookmark *
take_bookmark (JsonNode *node, gboolean *sound)
{
  g_autofree char *name = ts_json_take_string (ts_json_member (node, "name"), sound);
  g_autoptr (TsTrail) trail = ts_trail_take (ts_json_member (node, "trail"), sound);

  return ts_bookmark_new (
      name, ts_json_take_int (ts_json_member (node, "made"), 0, MAX_TIME, sound), trail);
}

static void
take_game (TsSavedGame *self, JsonNode *root, gboolean *sound)
{
  g_autoptr (GPtrArray) bookmarks = ts_json_take_items (ts_json_member (root, "bookmarks"), sound);
  g_autoptr (GPtrArray) endings = ts_json_take_items (ts_json_member (root, "endings"), sound);

  self->progress = ts_trail_take (ts_json_member (root, "progress"), sound);
  for (guint i = 0; i < bookmarks->len; i++)
    g_ptr_array_add (self->bookmarks, take_bookmark (bookmarks->pdata[i], sound));
  for (guint i = 0; i < endings->len; i++)
    g_ptr_array_add (self->endings, ts_json_take_string (endings->pdata[i], sound));
}

static gint64
find_version (TsSource *source, const GArray *spans)
{
  const TsJsonSpan *member =
      spans ? ts_json_find (source, ts_json_root (spans), "talesteadsave") : NULL;
  gint64 version = 0;

  return member && ts_json_get_int (source, member, &version) ? version : 0;
}

TsSavedGame *
ts_saved_game_read (GBytes *bytes, gboolean story_only, TsSaveHealth *health)
{
  TsDecoding decoding;
  g_autoptr (GBytes) text = ts_text_decode (bytes, &decoding);
  g_autoptr (TsSource) source = text ? ts_source_new ("", text) : NULL;
  g_autoptr (GArray) spans = source ? ts_json_scan (source, 1, NULL) : NULL;
  gint64 version = find_version (source, spans);
  g_autoptr (TsSavedGame) self = NULL;
  g_autoptr (JsonNode) node = NULL;
  gboolean sound = TRUE;

  *health = version > TS_SAVE_FORMAT ? TS_SAVE_TOO_NEW : TS_SAVE_DAMAGED;
  if (!spans || version < 1 || version > TS_SAVE_FORMAT)
    return NULL;

  self = ts_saved_game_new ();
  node = ts_json_parse (source, story_only ? ts_json_find (source, ts_json_root (spans), "story")
                                           : ts_json_root (spans));
  take_story (&self->story, story_only ? node : ts_json_member (node, "story"), &sound);
  if (!story_only)
    take_game (self, node, &sound);
  if (!sound)
    return NULL;

  *health = TS_SAVE_SOUND;
  return g_steal_pointer (&self);
}

char *
ts_saved_game_write (const TsSavedGame *self)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  ts_json_put_int (builder, "talestead-save", TS_SAVE_FORMAT);

  ts_json_begin_object (builder, "story");
  ts_json_put_string (builder, "uri", self->story.uri);
  ts_json_put_string (builder, "name", self->story.name);
  ts_json_put_string (builder, "title", self->story.title);
  ts_json_put_uints (builder, "fingerprint", self->story.fingerprint);
  ts_json_put_string (builder, "place", self->story.place);
  ts_json_put_int (builder, "played", self->story.played);
  json_builder_end_object (builder);

  ts_trail_put (builder, "progress", self->progress);
  ts_json_begin_array (builder, "bookmarks");
  for (TS_EACH_POINTER (const TsBookmark, bookmark, self->bookmarks))
    {
      json_builder_begin_object (builder);
      ts_json_put_string (builder, "name", bookmark->name);
      ts_json_put_int (builder, "made", bookmark->made);
      ts_trail_put (builder, "trail", bookmark->trail);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  ts_json_put_strings (builder, "endings", (const char *const *) self->endings->pdata);
  json_builder_end_object (builder);
  return ts_json_to_text (builder, FALSE);
}
