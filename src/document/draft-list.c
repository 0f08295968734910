#include "document/draft-list.h"

#include "base/file.h"
#include "base/shorthand.h"
#include "document/work.h"

struct _TsDraftList
{
  GObject parent_instance;

  GPtrArray *drafts;
  GHashTable *claimed;
  GPtrArray *latest; /* the only listing that is not out of date */
};

G_DEFINE_FINAL_TYPE (TsDraftList, ts_draft_list, G_TYPE_OBJECT)

TsDraftList *
ts_draft_list_get_default (void)
{
  static TsDraftList *self;

  return self ? self : (self = g_object_new (TS_TYPE_DRAFT_LIST, NULL));
}

const GPtrArray *
ts_draft_list_get (void)
{
  return ts_draft_list_get_default ()->drafts;
}

static int
compare_drafts (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(TsDraft *const *) a)->written;
  gint64 second = (*(TsDraft *const *) b)->written;

  return TS_COMPARE (second, first);
}

/* One that is damaged or from a newer Talestead is left alone. */
static void
list (gpointer drafts, GError **error)
{
  g_autoptr (GFile) folder = ts_draft_get_folder ();
  g_autoptr (GPtrArray) places = ts_file_list (folder, NULL, NULL);

  for (guint i = 0; places && i < places->len; i++)
    {
      gboolean is_story = ts_draft_is_of_kind (places->pdata[i], TS_FORMAT_STORY);
      g_autoptr (TsDraft) draft =
          is_story || ts_draft_is_of_kind (places->pdata[i], TS_FORMAT_SETTLEMENT)
              ? ts_draft_read (places->pdata[i], NULL, NULL)
              : NULL;

      if (draft && (draft->file || !is_story))
        g_ptr_array_add (drafts, g_steal_pointer (&draft));
    }
  g_ptr_array_sort (drafts, compare_drafts);
}

/* Leaves out the claimed drafts, and the one at place, which may be NULL. */
static gboolean
leave_out (TsDraftList *self, GFile *place)
{
  guint n_before = self->drafts->len;

  for (guint i = self->drafts->len; i-- > 0;)
    {
      GFile *own = ((TsDraft *) self->drafts->pdata[i])->place;

      if (g_hash_table_contains (self->claimed, own) || (place && g_file_equal (own, place)))
        g_ptr_array_remove_index (self->drafts, i);
    }
  return self->drafts->len < n_before;
}

static void
on_listed (TsDraftList *self, gpointer drafts, const GError *error)
{
  gboolean had_some = self->drafts->len > 0;

  if (drafts != self->latest)
    return;

  g_ptr_array_unref (self->drafts);
  self->drafts = g_ptr_array_ref (drafts);
  leave_out (self, NULL);
  if (had_some || self->drafts->len > 0)
    g_signal_emit_by_name (self, "changed");
}

void
ts_draft_list_refresh (void)
{
  static const TsWork listing = { TS_WORK_FUNCS (list, on_listed, g_ptr_array_unref) };
  TsDraftList *self = ts_draft_list_get_default ();

  self->latest = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_draft_free);
  ts_work_queue (&listing, self->latest, self, "drafts");
}

void
ts_draft_list_claim (GFile *place)
{
  TsDraftList *self = ts_draft_list_get_default ();

  g_hash_table_add (self->claimed, g_object_ref (place));
  if (leave_out (self, NULL))
    g_signal_emit_by_name (self, "changed");
  g_object_notify (G_OBJECT (self), "has-unsaved-work");
}

void
ts_draft_list_release (GFile *place)
{
  g_hash_table_remove (ts_draft_list_get_default ()->claimed, place);
  ts_draft_list_refresh ();
  g_object_notify (G_OBJECT (ts_draft_list_get_default ()), "has-unsaved-work");
}

static void
move (GFile *place, gboolean to_bin)
{
  g_autoptr (GFile) folder = g_file_get_parent (place);
  g_autoptr (GFile) bin = g_file_get_child (folder, "last-discarded");

  g_file_move (to_bin ? place : bin, to_bin ? bin : place, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL,
               NULL);
}

static void
discard (gpointer place, GError **error)
{
  move (place, TRUE);
}

static void
put_back (gpointer place, GError **error)
{
  move (place, FALSE);
}

void
ts_draft_list_set_discarded (GFile *place, gboolean discarded)
{
  static const TsWork works[] = { { put_back, NULL, g_object_unref },
                                  { discard, NULL, g_object_unref } };
  g_autoptr (GFile) kept = g_object_ref (place); /* it may be the list's own */

  ts_work_queue (&works[!!discarded], g_object_ref (kept), NULL, NULL);
  ts_draft_list_refresh ();
  if (discarded && leave_out (ts_draft_list_get_default (), kept))
    g_signal_emit_by_name (ts_draft_list_get_default (), "changed");
}

static void
ts_draft_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, g_hash_table_size (TS_DRAFT_LIST (object)->claimed) > 0);
}

static void
ts_draft_list_class_init (TsDraftListClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = ts_draft_list_get_property;
  ts_property_install (klass, 1, boolean, "has-unsaved-work", FALSE, G_PARAM_READABLE);
  ts_signal_new (klass, "changed", 0);
}

static void
ts_draft_list_init (TsDraftList *self)
{
  self->drafts = g_ptr_array_new ();
  self->claimed =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);
}
