#include "document/story/progress.h"

#include <glib/gi18n.h>

#include "base/random.h"
#include "document/work.h"
#include "story/fingerprint.h"
#include "story/look.h"

/* A moment, and the trail that it stands in for if it has fallen back from that. */
typedef struct
{
  TsPlay *play;
  TsTrail *lost;
} Place;

struct _TsProgress
{
  GObject parent_instance;

  TsStoryFile *file;
  GArray *fingerprint;

  Place here;
  GPtrArray *ahead; /* the moments that Forward returns to, the nearest last */
  Place before_jump;
  gboolean on_detour;
  gboolean has_begun; /* a choice, a jump or the cover's button has moved the player */
  gboolean is_authors;

  GPtrArray *bookmarks;
  TsBookmark *removed;
  GHashTable *endings;

  gboolean may_save; /* unless the story's save must not be written over */
  char *save_error;
};

G_DEFINE_FINAL_TYPE (TsProgress, ts_progress, G_TYPE_OBJECT)

static gint64
now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

static void
place_clear (Place *place)
{
  g_clear_pointer (&place->play, ts_play_unref);
  g_clear_pointer (&place->lost, ts_trail_unref);
}

static Place
place_from_trail (TsTrail *trail, TsStory *story)
{
  TsReplay result;
  TsPlay *play = ts_trail_replay (trail, story, &result);

  return (Place){ play, result == TS_REPLAY_FELL_BACK ? ts_trail_ref (trail) : NULL };
}

static void
place_carry_over (Place *place, TsStory *story)
{
  g_autoptr (TsTrail) trail =
      place->lost ? ts_trail_ref (place->lost) : ts_trail_record (place->play);

  place_clear (place);
  *place = place_from_trail (trail, story);
}

static Place
place_at_start (TsStory *story)
{
  return (Place){ ts_play_start (story, ts_random_new_seed (), NULL, NULL) };
}

/* A long play takes a while to write down, so that too is left to the worker. */
typedef struct
{
  TsSavedGame *game;
  TsPlay *play;
} Version;

static void
version_free (Version *data)
{
  ts_saved_game_free (data->game);
  ts_play_unref (data->play);
  g_free (data);
}

static void
write_version (Version *version, GError **error)
{
  if (!version->game->progress)
    version->game->progress = ts_trail_record (version->play);
  ts_save_store_store (version->game, error);
}

static void
on_saved (TsProgress *self, gpointer version, const GError *error)
{
  if (!error && !self->save_error)
    return;

  g_free (self->save_error);
  self->save_error =
      error
          ? g_strdup (_ (
                "Your progress cannot be saved. Check that your disk has room, and that your home folder can be written to."))
          : NULL;
  g_signal_emit_by_name (self, "changed");
}

static void
save (TsProgress *self)
{
  static const TsWork saving = { TS_WORK_FUNCS (write_version, on_saved, version_free) };
  const Place *own = self->on_detour ? &self->before_jump : &self->here;
  const TsNode *node = ts_play_get_node (own->play);
  GHashTableIter endings;
  TsSavedGame *game;

  if (ts_play_has_ended (own->play))
    g_hash_table_add (self->endings, g_strdup (node->id));
  if (!self->may_save || ts_story_file_is_untitled (self->file))
    return;

  game = ts_saved_game_new ();
  game->story = (TsSavedStory){
    g_file_get_uri (self->file->file),
    ts_story_file_dup_title (self->file),
    g_strdup (ts_story_get_title (self->file->story)),
    g_array_ref (self->fingerprint),
    g_strdup (node->title),
    now (),
  };
  game->progress = own->lost ? ts_trail_ref (own->lost) : NULL;
  g_ptr_array_extend (game->bookmarks, self->bookmarks, (GCopyFunc) (GCallback) ts_bookmark_ref,
                      NULL);

  g_hash_table_iter_init (&endings, self->endings);
  for (gpointer id; g_hash_table_iter_next (&endings, &id, NULL);)
    g_ptr_array_add (game->endings, g_strdup (id));
  ts_work_queue (&saving, TS_NEW (Version, game, ts_play_ref (own->play)), self, game->story.uri);
}

/* Takes place. */
static void
move_to (TsProgress *self, Place place)
{
  place_clear (&self->here);
  self->here = place;
  self->has_begun = TRUE;
  save (self);
  g_signal_emit_by_name (self, "moved");
}

/* Takes place. One detour after another still returns to the player's own play. */
static void
jump_to (TsProgress *self, Place place, gboolean detour)
{
  if (!self->on_detour)
    {
      place_clear (&self->before_jump);
      self->before_jump = self->here;
      self->here = (Place){ 0 };
    }
  self->on_detour = detour;
  g_ptr_array_set_size (self->ahead, 0);
  move_to (self, place);
}

static gboolean
is_same_move (const TsPlay *one, const TsPlay *other)
{
  return ts_play_get_taken (one) == ts_play_get_taken (other) &&
         g_strcmp0 (ts_play_get_answer (one), ts_play_get_answer (other)) == 0;
}

gboolean
ts_progress_choose (TsProgress *self, const char *key, const char *answer, GError **error)
{
  TsPlay *next = ts_play_answer (self->here.play, key, answer, NULL, error);

  if (!next)
    return FALSE;

  /* The same choice again keeps the way forward, and with it the dice of a route being shown. */
  if (self->ahead->len > 0 && is_same_move (self->ahead->pdata[self->ahead->len - 1], next))
    {
      ts_play_unref (next);
      next = g_ptr_array_steal_index (self->ahead, self->ahead->len - 1);
    }
  else
    g_ptr_array_set_size (self->ahead, 0);

  move_to (self, (Place){ next });
  return TRUE;
}

gboolean
ts_progress_is_at_cover (TsProgress *self)
{
  return !self->has_begun && !self->is_authors && ts_play_count_steps (self->here.play) == 0 &&
         ts_look_has_cover (ts_story_get_look (self->file->story));
}

void
ts_progress_begin (TsProgress *self)
{
  self->has_begun = TRUE;
  g_signal_emit_by_name (self, "moved");
}

void
ts_progress_note_author (TsProgress *self)
{
  self->is_authors = TRUE;
}

gboolean
ts_progress_is_for_author (TsProgress *self)
{
  return self->is_authors || self->on_detour;
}

gboolean
ts_progress_allows_back (TsProgress *self)
{
  return ts_progress_is_for_author (self) || ts_story_get_look (self->file->story)->allows_back;
}

gboolean
ts_progress_can_go (TsProgress *self, gboolean forward)
{
  if (!ts_progress_allows_back (self))
    return FALSE;
  return forward ? self->ahead->len > 0 : ts_play_get_previous (self->here.play) != NULL;
}

void
ts_progress_go (TsProgress *self, gboolean forward)
{
  g_return_if_fail (ts_progress_can_go (self, forward));

  if (forward)
    {
      move_to (self, (Place){ g_ptr_array_steal_index (self->ahead, self->ahead->len - 1) });
      return;
    }
  g_ptr_array_add (self->ahead, ts_play_ref (self->here.play));
  move_to (self, (Place){ ts_play_ref (ts_play_get_previous (self->here.play)) });
}

void
ts_progress_restart (TsProgress *self)
{
  jump_to (self, place_at_start (self->file->story), FALSE);
}

void
ts_progress_open_bookmark (TsProgress *self, const TsBookmark *bookmark)
{
  jump_to (self, place_from_trail (bookmark->trail, self->file->story), FALSE);
}

gboolean
ts_progress_show_route (TsProgress *self, const TsRoute *route, gboolean detour)
{
  TsPlay *play = ts_play_follow (self->file->story, ts_random_new_seed (), route, NULL);

  if (play)
    jump_to (self, (Place){ play }, detour);
  return play != NULL;
}

gboolean
ts_progress_is_on_detour (TsProgress *self)
{
  return self->on_detour;
}

gboolean
ts_progress_can_return (TsProgress *self)
{
  return self->before_jump.play != NULL;
}

void
ts_progress_return (TsProgress *self)
{
  Place place = self->before_jump;

  g_return_if_fail (ts_progress_can_return (self));

  /* Returning is a jump like any other, so a play that has gone on since is not lost by it. */
  self->before_jump = (Place){ 0 };
  jump_to (self, place, FALSE);
}

const GPtrArray *
ts_progress_get_bookmarks (TsProgress *self)
{
  return self->bookmarks;
}

static void
bookmarks_changed (TsProgress *self)
{
  save (self);
  g_signal_emit_by_name (self, "changed");
}

/* Takes bookmark. */
static void
insert_bookmark (TsProgress *self, TsBookmark *bookmark)
{
  guint at = 0;

  while (at < self->bookmarks->len &&
         ((TsBookmark *) self->bookmarks->pdata[at])->made > bookmark->made)
    at++;
  g_ptr_array_insert (self->bookmarks, (int) at, bookmark);
  bookmarks_changed (self);
}

void
ts_progress_add_bookmark (TsProgress *self, const char *name)
{
  g_autoptr (TsTrail) trail = ts_trail_record (self->here.play);

  insert_bookmark (self, ts_bookmark_new (name, now (), trail));
}

void
ts_progress_remove_bookmark (TsProgress *self, guint index)
{
  g_clear_pointer (&self->removed, ts_bookmark_unref);
  self->removed = g_ptr_array_steal_index (self->bookmarks, index);
  bookmarks_changed (self);
}

void
ts_progress_restore_bookmark (TsProgress *self)
{
  if (self->removed)
    insert_bookmark (self, g_steal_pointer (&self->removed));
}

gboolean
ts_progress_has_found (TsProgress *self, const char *ending)
{
  return g_hash_table_contains (self->endings, ending);
}

TsPlay *
ts_progress_get_play (TsProgress *self)
{
  return self->here.play;
}

gboolean
ts_progress_has_fallen_back (TsProgress *self)
{
  return self->here.lost != NULL;
}

const char *
ts_progress_get_save_error (TsProgress *self)
{
  return self->save_error;
}

static void
set_file (TsProgress *self, TsStoryFile *file)
{
  g_clear_pointer (&self->file, ts_story_file_unref);
  g_clear_pointer (&self->fingerprint, g_array_unref);
  self->file = ts_story_file_ref (file);
  self->fingerprint = ts_fingerprint_take (file->story);
}

void
ts_progress_carry_over (TsProgress *self, TsStoryFile *file)
{
  set_file (self, file);
  g_ptr_array_set_size (self->ahead, 0);
  place_carry_over (&self->here, self->file->story);
  if (self->before_jump.play)
    place_carry_over (&self->before_jump, self->file->story);
  save (self);
}

static void
resume (TsProgress *self, TsSavedGame *saved)
{
  self->here = place_from_trail (saved->progress, self->file->story);
  g_ptr_array_extend (self->bookmarks, saved->bookmarks, (GCopyFunc) (GCallback) ts_bookmark_ref,
                      NULL);
  for (guint i = 0; i < saved->endings->len; i++)
    g_hash_table_add (self->endings, g_strdup (saved->endings->pdata[i]));
}

TsProgress *
ts_progress_new (TsStoryFile *file, TsSavedGame *saved, TsSaveLookup lookup)
{
  TsProgress *self = g_object_new (TS_TYPE_PROGRESS, NULL);
  set_file (self, file);
  if (saved)
    resume (self, saved);
  else
    self->here = place_at_start (self->file->story);

  if (lookup == TS_LOOKUP_TOO_NEW)
    self->save_error = g_strdup (_ (
        "This story’s saved game was made by a newer Talestead, and is left as it is. Update Talestead to continue it; until then, nothing is saved."));
  else if (lookup == TS_LOOKUP_UNREADABLE)
    self->save_error = g_strdup (_ (
        "This story’s saved game cannot be read, and is left as it is. Nothing is saved for now."));
  else
    self->may_save = TRUE;

  save (self);
  return self;
}

static void
ts_progress_finalize (GObject *object)
{
  TsProgress *self = TS_PROGRESS (object);

  g_free (self->save_error);
  place_clear (&self->here);
  place_clear (&self->before_jump);
  g_ptr_array_unref (self->ahead);
  g_ptr_array_unref (self->bookmarks);
  g_clear_pointer (&self->removed, ts_bookmark_unref);
  g_hash_table_unref (self->endings);
  g_array_unref (self->fingerprint);
  ts_story_file_unref (self->file);
  G_OBJECT_CLASS (ts_progress_parent_class)->finalize (object);
}

static void
ts_progress_class_init (TsProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_progress_finalize;

  ts_signal_new (klass, "moved", 0);
  ts_signal_new (klass, "changed", 0);
}

static void
ts_progress_init (TsProgress *self)
{
  self->ahead = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_play_unref);
  self->bookmarks = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_bookmark_unref);
  self->endings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
