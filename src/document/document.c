#include "document/document.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "base/replace.h"
#include "document/draft-list.h"
#include "document/file-watch.h"
#include "document/work.h"

typedef struct
{
  TsVersion *present, *kept;
  gboolean is_typing;
  TsVersion *preview;

  TsVersion *stored;          /* what the file held when the two last agreed */
  TsVersion *before_saves[2]; /* the same before the first save here, and before the last one */
  char *seen_stamp;
  TsDocumentState file_state;
  TsProblems *refusals;
  TsFileWatch *watch;
  GQueue jobs; /* the first is running */

  GFile *draft; /* while it is modified */
  TsVersion *drafted, *drafted_base;
  gboolean draft_is_older; /* than the file, which was written after the work began */
  gboolean has_draft_error;
} TsDocumentPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TsDocument, ts_document, G_TYPE_OBJECT)

#define PRIVATE(self) ((TsDocumentPrivate *) ts_document_get_instance_private (self))

enum
{
  PROP_TITLE = 1,
  PROP_HEADING,
  PROP_MODIFIED,
  PROP_FILE,
  PROP_STATE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static GList *documents;

static GBytes *
dup_text (const TsDocumentClass *klass, const TsVersion *version)
{
  return version->text ? g_bytes_ref (version->text) : klass->to_text (version);
}

static char *
dup_checksum (const TsVersion *version)
{
  return version && version->text ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, version->text)
                                  : NULL;
}

/* The state */

TsVersion *
ts_document_get_version (TsDocument *self)
{
  return PRIVATE (self)->present;
}

TsVersion *
ts_document_get_kept (TsDocument *self)
{
  return PRIVATE (self)->kept;
}

GFile *
ts_document_get_file (TsDocument *self)
{
  return PRIVATE (self)->stored->file;
}

gboolean
ts_document_needs_file (TsDocument *self)
{
  return !PRIVATE (self)->stored->file || PRIVATE (self)->stored->is_borrowed;
}

gboolean
ts_document_is_modified (TsDocument *self)
{
  return PRIVATE (self)->draft != NULL;
}

gboolean
ts_document_needs_look (TsDocument *self)
{
  return PRIVATE (self)->before_saves[0] ||
         (PRIVATE (self)->draft && PRIVATE (self)->jobs.length > 0);
}

TsDocumentState
ts_document_get_state (TsDocument *self)
{
  TsDocumentPrivate *priv = PRIVATE (self);

  return MIN (priv->file_state, priv->draft_is_older                   ? TS_DOCUMENT_CONFLICT
                                : priv->has_draft_error && priv->draft ? TS_DOCUMENT_UNDRAFTED
                                                                       : TS_DOCUMENT_FINE);
}

TsProblems *
ts_document_get_refusals (TsDocument *self)
{
  return PRIVATE (self)->refusals;
}

/* The draft */

typedef struct
{
  const TsDocumentClass *klass;
  GFile *place, *file;
  TsVersion *version; /* NULL to remove the draft */
  TsVersion *base;
} DraftJob;

static void
draft_job_free (gpointer data)
{
  DraftJob *job = data;

  g_object_unref (job->place);
  g_clear_object (&job->file);
  ts_version_set (&job->version, NULL);
  ts_version_set (&job->base, NULL);
  g_free (job);
}

static void
write_draft (gpointer data, GError **error)
{
  const DraftJob *job = data;
  g_autoptr (GBytes) text = job->version ? dup_text (job->klass, job->version) : NULL;
  g_autofree char *base = text ? dup_checksum (job->base) : NULL;

  if (text)
    ts_draft_write (&(TsDraft){ job->place, job->file, job->version->title, .base = base }, text,
                    error);
  else
    g_file_delete (job->place, NULL, NULL);
}

static void
on_draft_written (gpointer self, gpointer job, const GError *error)
{
  if (PRIVATE (self)->has_draft_error == (error != NULL))
    return;

  PRIVATE (self)->has_draft_error = error != NULL;
  g_object_notify_by_pspec (self, properties[PROP_STATE]);
}

static void
set_drafted (TsDocument *self, TsVersion *version)
{
  static const TsWork drafting = { write_draft, on_draft_written, draft_job_free };
  TsDocumentPrivate *priv = PRIVATE (self);
  TsVersion *base =
      !version || ts_document_get_state (self) <= TS_DOCUMENT_CONFLICT ? NULL : priv->stored;
  DraftJob *job;

  if (version == priv->drafted && base == priv->drafted_base)
    return;

  job = TS_NEW (DraftJob, TS_DOCUMENT_GET_CLASS (self), g_object_ref (priv->draft));
  g_set_object (&job->file, priv->stored->file);
  ts_version_set (&job->version, version);
  ts_version_set (&job->base, base);
  ts_version_set (&priv->drafted, version);
  ts_version_set (&priv->drafted_base, base);
  ts_work_queue (&drafting, job, self, g_file_peek_path (priv->draft));
}

/* Any old draft stays on disk. */
static void
set_draft (TsDocument *self, GFile *place)
{
  g_autoptr (GFile) old = PRIVATE (self)->draft;

  PRIVATE (self)->draft = place ? g_object_ref (place) : NULL;
  if (place)
    ts_draft_list_claim (place);
  if (old)
    ts_draft_list_release (old);
}

/* After every change: brings the draft into line, and tells the windows. */
static void
update (TsDocument *self)
{
  TsDocumentPrivate *priv = PRIVATE (self);
  gboolean has_work = !ts_version_equal (priv->present, priv->kept) ||
                      (priv->before_saves[0] && (priv->file_state == TS_DOCUMENT_REPLACED ||
                                                 priv->file_state == TS_DOCUMENT_UNREADABLE));
  g_autoptr (GFile) place = !priv->draft && (has_work || priv->is_typing)
                                ? ts_draft_new_place (TS_DOCUMENT_GET_CLASS (self)->kind)
                                : NULL;

  if (place)
    set_draft (self, place);
  set_drafted (self, priv->preview ? priv->preview : has_work ? priv->present : NULL);
  if (!has_work && !priv->is_typing)
    set_draft (self, NULL);

  for (guint id = 1; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

void
ts_document_set_version (TsDocument *self, TsVersion *version)
{
  g_return_if_fail (TS_IS_DOCUMENT (self) && version);

  ts_version_set (&PRIVATE (self)->present, version);
  update (self);
}

void
ts_document_set_typing (TsDocument *self, gboolean is_typing, TsVersion *preview)
{
  TsDocumentPrivate *priv = PRIVATE (self);

  g_return_if_fail (is_typing || !preview);
  if (priv->is_typing == is_typing && priv->preview == preview)
    return;

  priv->is_typing = is_typing;
  ts_version_set (&priv->preview, preview);
  update (self);
}

static gboolean
end_typing (TsDocument *self, gboolean keep)
{
  return !TS_DOCUMENT_GET_CLASS (self)->end_typing ||
         TS_DOCUMENT_GET_CLASS (self)->end_typing (self, keep);
}

gboolean
ts_document_settle (TsDocument *self)
{
  g_return_val_if_fail (TS_IS_DOCUMENT (self), FALSE);
  return end_typing (self, TRUE);
}

void
ts_documents_write_drafts (void)
{
  g_autolist (TsDocument) open =
      g_list_copy_deep (documents, (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *l = open; l; l = l->next)
    end_typing (l->data, TRUE);
  ts_work_wait ();
}

static void
forget_saves (TsDocumentPrivate *priv)
{
  ts_version_set (&priv->before_saves[0], NULL);
  ts_version_set (&priv->before_saves[1], NULL);
}

void
ts_document_discard (TsDocument *self)
{
  g_return_if_fail (TS_IS_DOCUMENT (self));

  end_typing (self, FALSE);
  forget_saves (PRIVATE (self));
  ts_version_set (&PRIVATE (self)->kept, PRIVATE (self)->present);
  update (self);
}

/* The file */

static void
on_file_changed (TsDocument *self)
{
  if (PRIVATE (self)->jobs.length < 2)
    ts_document_look (self, NULL, NULL);
}

static void
set_seen_stamp (TsDocumentPrivate *priv, const char *stamp)
{
  g_free (priv->seen_stamp);
  priv->seen_stamp = g_strdup (stamp ? stamp : "");
}

/* The document and its file agree on this version. */
static void
set_stored (TsDocument *self, TsVersion *version)
{
  TsDocumentPrivate *priv = PRIVATE (self);

  ts_version_set (&priv->stored, version);
  ts_version_set (&priv->kept, version);
  set_seen_stamp (priv, version->stamp);
  priv->file_state = TS_DOCUMENT_FINE;
  priv->draft_is_older = FALSE;
  g_clear_pointer (&priv->refusals, ts_problems_unref);

  /* Anew each time, because a link may lead elsewhere by now. */
  g_clear_object (&priv->watch);
  priv->watch = *priv->seen_stamp ? ts_file_watch_new (version->file) : NULL;
  if (priv->watch)
    g_signal_connect_swapped (priv->watch, "changed", G_CALLBACK (on_file_changed), self);
}

static void
note_stored (TsDocument *self, TsVersion *version)
{
  set_stored (self, version);
  g_signal_emit_by_name (self, "stored", version);
  update (self);
}

void
ts_document_begin (TsDocument *self, TsVersion *version)
{
  g_return_if_fail (TS_IS_DOCUMENT (self) && version);

  ts_version_set (&PRIVATE (self)->present, version);
  note_stored (self, version);
}

static gboolean
replace (TsDocument *self, TsVersion *version)
{
  gboolean is_taken;

  g_signal_emit_by_name (self, "replace", version, &is_taken);
  return is_taken;
}

/* Jobs */

typedef struct _Job Job;

struct _Job
{
  void (*run) (Job *job, GError **error); /* on a worker */
  void (*finish) (TsDocument *self, Job *job, const GError *error);
  GFile *file;
  gboolean is_forced;
  GCancellable *cancellable;
  TsDocumentFunc done;
  gpointer owner; /* weak */
  TsDocument *document;

  /* The document as it was when the job's turn came. */
  TsVersion *present, *stored, *before_saves[2];
  char *stamp;
  TsDocumentState state;

  TsVersion *result;
  TsProblems *refusals;
  gboolean is_at_odds; /* the file lacks saved work, or the draft began from another file */
};

static void
job_free (gpointer data)
{
  Job *job = data;
  TsVersion **versions[] = { &job->present, &job->stored, &job->before_saves[0],
                             &job->before_saves[1], &job->result };

  for (gsize i = 0; i < G_N_ELEMENTS (versions); i++)
    ts_version_set (versions[i], NULL);
  g_clear_object (&job->file);
  g_clear_object (&job->cancellable);
  g_clear_weak_pointer (&job->owner);
  g_clear_pointer (&job->refusals, ts_problems_unref);
  g_free (job->stamp);
  g_object_unref (job->document);
  g_free (job);
}

static void
run_job (gpointer job, GError **error)
{
  ((Job *) job)->run (job, error);
}

static void start_job (TsDocument *self);

static void
on_job_done (gpointer self, gpointer data, const GError *error)
{
  Job *job = data;
  gboolean is_wanted = !g_cancellable_is_cancelled (job->cancellable);

  if (is_wanted)
    job->finish (self, job, error);
  g_queue_pop_head (&PRIVATE (self)->jobs);
  if (PRIVATE (self)->jobs.length > 0)
    start_job (self);
  if (is_wanted && job->owner)
    job->done (job->owner, self, error);
}

static void save (Job *job, GError **error);

static void
start_job (TsDocument *self)
{
  static const TsWork works[] = { { run_job, on_job_done, job_free },
                                  { run_job, on_job_done, job_free, TRUE } };
  TsDocumentPrivate *priv = PRIVATE (self);
  Job *job = g_queue_peek_head (&priv->jobs);

  ts_version_set (&job->present, priv->present);
  ts_version_set (&job->stored, priv->stored);
  ts_version_set (&job->before_saves[0], priv->before_saves[0]);
  ts_version_set (&job->before_saves[1], priv->before_saves[1]);
  job->stamp = g_strdup (priv->seen_stamp);
  job->state = ts_document_get_state (self);
  ts_work_start (&works[job->run == save], job, self);
}

static void
add_job (TsDocument *self, Job plan, TsDocumentFunc done, gpointer owner)
{
  Job *job = g_new (Job, 1);

  g_return_if_fail (TS_IS_DOCUMENT (self) && !done == !owner);

  *job = (Job){ plan.run, plan.finish, .is_forced = plan.is_forced, .done = done,
                .document = g_object_ref (self) };
  g_set_object (&job->file, plan.file);
  g_set_object (&job->cancellable, plan.cancellable);
  g_set_weak_pointer (&job->owner, owner);
  g_queue_push_tail (&PRIVATE (self)->jobs, job);
  if (PRIVATE (self)->jobs.length == 1)
    start_job (self);
}

static void
read_file (Job *job, GFile *file)
{
  job->refusals = ts_problems_new ();
  job->result = TS_DOCUMENT_GET_CLASS (job->document)
                    ->read (job->document, file, job->refusals, job->cancellable);
}

static void
open_file (Job *job, GError **error)
{
  g_autoptr (GFile) target = NULL;
  const TsProblem *first;

  read_file (job, job->file);
  first = job->result ? NULL : ts_problems_first_error (job->refusals);
  target = job->result ? ts_file_follow_links (job->result->file) : NULL;
  if (target)
    ts_file_remove_leftovers (target);
  else
    ts_fail (error, TS_ERROR_FAULT, "%s", first ? first->message : "");
}

static void
finish_opening (TsDocument *self, Job *job, const GError *error)
{
  if (error)
    PRIVATE (self)->refusals = g_steal_pointer (&job->refusals);
  else
    ts_document_begin (self, job->result);
}

void
ts_document_open (TsDocument *self, GFile *file, GCancellable *cancellable, TsDocumentFunc done,
                  gpointer owner)
{
  g_return_if_fail (G_IS_FILE (file) && !ts_document_get_file (self));
  add_job (self, (Job){ open_file, finish_opening, file, .cancellable = cancellable }, done, owner);
}

/* An older copy lacks the last save's changes or, if those only undid something, the first's. */
static void
look (Job *job, GError **error)
{
  g_autofree char *seen = job->stamp;

  job->stamp = job->stored->file ? ts_file_get_stamp (job->stored->file) : g_strdup (seen);
  if (!job->is_forced && g_str_equal (job->stamp, seen))
    return;

  read_file (job, job->stored->file);
  for (int i = 0;
       i < 2 && job->result && job->before_saves[i] && !ts_version_equal (job->result, job->stored);
       i++)
    {
      g_autoptr (GBytes) before =
          dup_text (TS_DOCUMENT_GET_CLASS (job->document), job->before_saves[i]);

      job->is_at_odds |= !ts_text_has_changes (job->result->text, before, job->stored->text);
    }
}

static void
finish_looking (TsDocument *self, Job *job, const GError *error)
{
  TsDocumentPrivate *priv = PRIVATE (self);
  TsVersion *theirs = job->result;
  gboolean has_changes, differs;

  if (!job->refusals)
    return;

  if (job->is_forced && theirs)
    {
      end_typing (self, TRUE);
      forget_saves (priv);
    }
  has_changes = priv->is_typing || !ts_version_equal (priv->present, priv->kept);
  differs = theirs && !ts_version_equal (theirs, priv->present);
  set_seen_stamp (priv, job->stamp);
  g_clear_pointer (&priv->refusals, ts_problems_unref);

  if (!theirs)
    {
      priv->file_state = TS_DOCUMENT_UNREADABLE;
      priv->refusals = g_steal_pointer (&job->refusals);
    }
  else if (differs && !job->is_forced && ts_version_equal (theirs, priv->stored))
    priv->file_state = TS_DOCUMENT_FINE;
  else if (differs && job->is_at_odds && priv->before_saves[0])
    priv->file_state = TS_DOCUMENT_REPLACED;
  else if (!differs || ((job->is_forced || !has_changes) && replace (self, theirs)))
    note_stored (self, theirs);
  else
    priv->file_state = TS_DOCUMENT_CONFLICT;
  update (self);
}

void
ts_document_look (TsDocument *self, TsDocumentFunc done, gpointer owner)
{
  add_job (self, (Job){ look, finish_looking }, done, owner);
}

void
ts_document_reload (TsDocument *self)
{
  g_return_if_fail (ts_document_get_file (self));
  add_job (self, (Job){ look, finish_looking, .is_forced = TRUE }, NULL, NULL);
}

/* A file that has gone holds nothing to lose, and one that has it all is left as it is. */
static void
save (Job *job, GError **error)
{
  gboolean is_there = !job->file && *job->stamp;

  if (is_there && job->state <= TS_DOCUMENT_UNREADABLE)
    ts_fail (error, TS_ERROR_CHANGED, _ ("Another program has changed the file."));
  else if (!is_there || !job->present->text || !ts_version_equal (job->present, job->stored))
    {
      ts_work_wait (); /* for the draft, which is what a kill from here on leaves on offer */
      job->result = TS_DOCUMENT_GET_CLASS (job->document)
                        ->write (job->present, job->file ? job->file : job->stored->file, error);
    }
}

static void
finish_saving (TsDocument *self, Job *job, const GError *error)
{
  TsDocumentPrivate *priv = PRIVATE (self);

  if (!job->result)
    return;

  job->result->id = job->present->id;
  if (!priv->before_saves[0])
    ts_version_set (&priv->before_saves[0], priv->stored);
  else if (!ts_version_equal (job->result, priv->stored))
    ts_version_set (&priv->before_saves[1], priv->stored);
  note_stored (self, job->result);
}

void
ts_document_save (TsDocument *self, GFile *file, TsDocumentFunc done, gpointer owner)
{
  g_return_if_fail (file || !ts_document_needs_file (self));

  end_typing (self, TRUE);
  if (!file)
    ts_document_look (self, NULL, NULL); /* the watch may not have heard yet */
  add_job (self, (Job){ save, finish_saving, file }, done, owner);
}

static void
read_draft (Job *job, GError **error)
{
  g_autoptr (GBytes) text = NULL;
  g_autoptr (TsDraft) draft = ts_draft_read (job->file, &text, error);
  g_autofree char *base = draft ? dup_checksum (job->stored) : NULL;

  if (draft)
    job->result =
        TS_DOCUMENT_GET_CLASS (job->document)->parse (job->document, job->present, text, error);
  job->is_at_odds = draft && job->result && g_strcmp0 (draft->base, base) != 0 &&
                    !ts_version_equal (job->result, job->stored);
}

static void
finish_restoring (TsDocument *self, Job *job, const GError *error)
{
  TsDocumentPrivate *priv = PRIVATE (self);

  if (error)
    return;

  end_typing (self, TRUE);
  priv->draft_is_older |= job->is_at_odds && !ts_document_needs_file (self);
  replace (self, job->result);

  /* The draft that was restored takes the place of the one that this has begun. */
  set_drafted (self, NULL);
  set_draft (self, job->file);
  ts_version_set (&priv->drafted, job->result);
  update (self);
}

void
ts_document_restore (TsDocument *self, GFile *draft, TsDocumentFunc done, gpointer owner)
{
  g_return_if_fail (G_IS_FILE (draft));
  add_job (self, (Job){ read_draft, finish_restoring, draft }, done, owner);
}

/* The object */

static void
ts_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TsDocumentPrivate *priv = PRIVATE (TS_DOCUMENT (object));

  if (id == PROP_TITLE || id == PROP_HEADING)
    g_value_take_string (value, g_strconcat (id == PROP_HEADING && priv->draft ? "• " : "",
                                             priv->present->title, NULL));
  else if (id == PROP_MODIFIED)
    g_value_set_boolean (value, priv->draft != NULL);
  else if (id == PROP_FILE)
    g_value_set_object (value, priv->stored->file);
  else
    g_value_set_uint (value, ts_document_get_state (TS_DOCUMENT (object)));
}

static void
ts_document_finalize (GObject *object)
{
  TsDocumentPrivate *priv = PRIVATE (TS_DOCUMENT (object));
  TsVersion **versions[] = { &priv->present, &priv->kept,    &priv->preview,
                             &priv->stored,  &priv->drafted, &priv->drafted_base };

  documents = g_list_remove (documents, object);
  set_draft (TS_DOCUMENT (object), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (versions); i++)
    ts_version_set (versions[i], NULL);
  forget_saves (priv);
  g_free (priv->seen_stamp);
  g_clear_pointer (&priv->refusals, ts_problems_unref);
  g_clear_object (&priv->watch);
  G_OBJECT_CLASS (ts_document_parent_class)->finalize (object);
}

static void
ts_document_class_init (TsDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ts_document_get_property;
  object_class->finalize = ts_document_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", G_PARAM_READABLE);
  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, "", G_PARAM_READABLE);
  properties[PROP_MODIFIED] =
      g_param_spec_boolean ("modified", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, G_PARAM_READABLE);
  properties[PROP_STATE] = g_param_spec_uint ("state", NULL, NULL, 0, TS_DOCUMENT_FINE,
                                              TS_DOCUMENT_FINE, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("replace", TS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST,
                G_STRUCT_OFFSET (TsDocumentClass, replace), g_signal_accumulator_first_wins, NULL,
                NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
  g_signal_new ("stored", TS_TYPE_DOCUMENT, G_SIGNAL_RUN_FIRST,
                G_STRUCT_OFFSET (TsDocumentClass, stored), NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
ts_document_init (TsDocument *self)
{
  g_autoptr (TsVersion) nothing =
      ts_version_new (ts_version_new_id (), NULL, g_free, g_strdup (""));

  nothing->text = g_bytes_new_static ("", 0);
  ts_version_set (&PRIVATE (self)->present, nothing);
  set_stored (self, nothing);
  documents = g_list_prepend (documents, self);
}
