#include "document/story/save-store.h"

#include "base/file.h"
#include "story/fingerprint.h"

/* How much of its text a story must still have to count as the same one. */
#define ENOUGH_IN_PLACE 0.25
#define ENOUGH_ELSEWHERE 0.6

#define UNLISTED_SUFFIX ".unlisted"

static GFile *
get_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "talestead", "saves", NULL);
}

/* Named by the address, never the title, so no two stories can share one. */
GFile *
ts_save_store_locate (const char *uri)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, uri, -1);
  g_autofree char *name = g_strdup_printf ("%.32s.json", hash);
  g_autoptr (GFile) folder = get_folder ();

  return g_file_get_child (folder, name);
}

static GFile *
add_suffix (GFile *file, const char *suffix)
{
  g_autofree char *path = g_strconcat (g_file_peek_path (file), suffix, NULL);

  return g_file_new_for_path (path);
}

static gboolean
move (GFile *from, GFile *to)
{
  return g_file_move (from, to, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, NULL);
}

/* Renames it to the first free "NAME.1.ending", "NAME.2.ending"… */
static gboolean
set_aside (GFile *place, const char *ending)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *suffix = g_strdup_printf (".%u.%s", n, ending);
      g_autoptr (GFile) aside = add_suffix (place, suffix);

      if (!g_file_query_exists (aside, NULL))
        return move (place, aside);
    }
}

static TsSavedGame *
read_save (GFile *place, gboolean story_only, TsSaveHealth *health)
{
  g_autoptr (GBytes) bytes = ts_file_read (place, TS_MAX_FILE_BYTES, NULL, NULL);

  *health = TS_SAVE_DAMAGED;
  return bytes ? ts_saved_game_read (bytes, story_only, health) : NULL;
}

static GPtrArray *
list_saves (void)
{
  g_autoptr (GFile) folder = get_folder ();
  GPtrArray *places = ts_file_list (folder, NULL, NULL);

  for (guint i = places ? places->len : 0; i-- > 0;)
    if (!g_str_has_suffix (g_file_peek_path (places->pdata[i]), ".json"))
      g_ptr_array_remove_index (places, i);
  return places ? places : g_ptr_array_new ();
}

static gboolean
is_gone (const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);

  return !g_file_query_exists (file, NULL);
}

static gboolean
is_in_its_place (GFile *place, const TsSavedStory *story)
{
  g_autoptr (GFile) proper = ts_save_store_locate (story->uri);

  return g_file_equal (place, proper);
}

static gboolean
has_moved_to (const TsSavedStory *story, GFile *file)
{
  g_autoptr (GFile) old = g_file_new_for_uri (story->uri);

  return ts_file_may_be_regranted (old, file) || is_gone (story->uri);
}

/* The likeliest of the saves whose story is no longer where it was. */
static GFile *
find_orphan (GFile *file, const char *title, const GArray *fingerprint)
{
  g_autoptr (GPtrArray) places = list_saves ();
  double best_likeness = ENOUGH_ELSEWHERE;
  gint64 best_played = -1;
  GFile *best = NULL;

  for (guint i = 0; i < places->len; i++)
    {
      TsSaveHealth health;
      g_autoptr (TsSavedGame) game = read_save (places->pdata[i], TRUE, &health);
      double likeness = game && g_strcmp0 (game->story.title, title) == 0
                            ? ts_fingerprint_compare (game->story.fingerprint, fingerprint)
                            : 0;

      if (!game || likeness < best_likeness ||
          (likeness == best_likeness && game->story.played <= best_played))
        continue;
      if (is_in_its_place (places->pdata[i], &game->story) && !has_moved_to (&game->story, file))
        continue;

      best = places->pdata[i];
      best_likeness = likeness;
      best_played = game->story.played;
    }
  return best ? g_object_ref (best) : NULL;
}

static gboolean
is_same_story (const TsSavedStory *saved, const char *title, const GArray *fingerprint)
{
  return (title && g_strcmp0 (saved->title, title) == 0) ||
         ts_fingerprint_compare (saved->fingerprint, fingerprint) >= ENOUGH_IN_PLACE;
}

static TsSavedGame *
read_or_set_aside (GFile *place, TsSaveLookup *news)
{
  TsSaveHealth health;
  TsSavedGame *game = read_save (place, FALSE, &health);

  if (health == TS_SAVE_TOO_NEW)
    *news = TS_LOOKUP_TOO_NEW;
  else if (health == TS_SAVE_DAMAGED && g_file_query_exists (place, NULL))
    *news = set_aside (place, "damaged") ? TS_LOOKUP_SET_ASIDE : TS_LOOKUP_UNREADABLE;
  return game;
}

TsSavedGame *
ts_save_store_find (const TsStoryFile *file, const GArray *fingerprint, TsSaveLookup *news)
{
  const char *title = ts_story_get_title (file->story);
  g_autofree char *uri = g_file_get_uri (file->file);
  g_autoptr (GFile) place = ts_save_store_locate (uri);
  g_autoptr (TsSavedGame) game = NULL;
  g_autoptr (GFile) orphan = NULL;

  *news = TS_LOOKUP_FINE;
  game = read_or_set_aside (place, news);
  if (game && is_same_story (&game->story, title, fingerprint))
    return g_steal_pointer (&game);

  /* Another story has taken this one's file name. Its save waits for it to turn up again. */
  if (game && !set_aside (place, "json"))
    *news = TS_LOOKUP_UNREADABLE;

  orphan = *news == TS_LOOKUP_FINE ? find_orphan (file->file, title, fingerprint) : NULL;
  return orphan && move (orphan, place) ? read_or_set_aside (place, news) : NULL;
}

static void
set_listed (GFile *place, gboolean listed)
{
  g_autoptr (GFile) marker = add_suffix (place, UNLISTED_SUFFIX);

  if (listed)
    g_file_delete (marker, NULL, NULL);
  else
    ts_file_write (marker, "", 0, NULL);
}

void
ts_save_store_set_listed (const char *uri, gboolean listed)
{
  g_autoptr (GFile) place = ts_save_store_locate (uri);

  set_listed (place, listed);
}

gboolean
ts_save_store_store (const TsSavedGame *game, GError **error)
{
  g_autoptr (GFile) place = ts_save_store_locate (game->story.uri);
  g_autoptr (GFile) folder = g_file_get_parent (place);
  g_autofree char *text = ts_saved_game_write (game);

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  set_listed (place, TRUE);
  return ts_file_write (place, text, strlen (text), error);
}

static void
recent_free (gpointer data)
{
  ts_saved_game_free (((TsRecent *) data)->game);
  g_free (data);
}

static int
compare_recents (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(TsRecent *const *) a)->game->story.played;
  gint64 second = (*(TsRecent *const *) b)->game->story.played;

  return TS_COMPARE (second, first);
}

static TsRecent *
read_recent (GFile *place)
{
  g_autoptr (GFile) marker = add_suffix (place, UNLISTED_SUFFIX);
  TsSaveHealth health;
  g_autoptr (TsSavedGame) game =
      g_file_query_exists (marker, NULL) ? NULL : read_save (place, TRUE, &health);
  TsRecent *recent = game && is_in_its_place (place, &game->story) ? g_new0 (TsRecent, 1) : NULL;

  if (recent)
    recent->game = g_steal_pointer (&game);
  return recent;
}

GPtrArray *
ts_save_store_list_recent (guint most)
{
  g_autoptr (GPtrArray) places = list_saves ();
  GPtrArray *recents = g_ptr_array_new_with_free_func (recent_free);

  for (guint i = 0; i < places->len; i++)
    {
      TsRecent *recent = read_recent (places->pdata[i]);

      if (recent)
        g_ptr_array_add (recents, recent);
    }

  g_ptr_array_sort (recents, compare_recents);
  g_ptr_array_set_size (recents, (int) MIN (recents->len, most));
  for (TS_EACH_POINTER (TsRecent, recent, recents))
    recent->is_gone = is_gone (recent->game->story.uri);
  return recents;
}
