#include "document/story/story-document.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "document/story/checking.h"
#include "document/work.h"
#include "formats/settlement/settlement-file.h"
#include "story/edit/presentation.h"
#include "story/fingerprint.h"

/* Counted from the first key, not the last, so that steady typing reaches the draft too. */
#define TYPING_MS 300

struct _TsStoryDocument
{
  TsDocument parent_instance;

  /* The worker that opens the story fills these in, before anyone else may look. */
  char *part;
  TsStoryFindings findings;
  TsSavedGame *saved;

  TsProgress *progress;
  gboolean play_is_behind;
  TsChecking *checking;

  TsHistory *history;
  GPtrArray *typings; /* TsTyping, the latest last */
  guint typing_timer;
};

G_DEFINE_FINAL_TYPE (TsStoryDocument, ts_story_document, TS_TYPE_DOCUMENT)

/* Takes the story, which may be NULL. */
static TsVersion *
version_new (TsStoryFile *story)
{
  TsVersion *version =
      story ? ts_version_new (ts_version_new_id (), story, (GDestroyNotify) ts_story_file_unref,
                              ts_story_file_dup_title (story))
            : NULL;

  if (!version)
    return NULL;

  version->text = g_bytes_ref (ts_source_get_bytes (ts_story_get_source (story->story)));
  version->file = g_object_ref (story->file);
  version->stamp = g_strdup (story->stamp);
  version->is_borrowed = ts_story_file_is_untitled (story) || story->import ||
                         g_file_has_uri_scheme (story->file, "resource");
  return version;
}

TsStoryFile *
ts_story_document_get (TsStoryDocument *self)
{
  return ts_document_get_version (TS_DOCUMENT (self))->model;
}

static TsSource *
get_source (TsStoryDocument *self)
{
  return ts_story_get_source (ts_story_document_get (self)->story);
}

/* Checking and playing */

static void
on_report (gpointer self)
{
  g_object_notify (self, "report");
}

TsReport *
ts_story_document_get_report (TsStoryDocument *self)
{
  return ts_checking_get_report (self->checking);
}

TsProgress *
ts_story_document_get_progress (TsStoryDocument *self)
{
  return self->progress;
}

static void
carry_play_over (TsStoryDocument *self)
{
  self->play_is_behind = FALSE;
  ts_progress_carry_over (self->progress, ts_story_document_get (self));
  g_signal_emit_by_name (self, "reloaded");
}

void
ts_story_document_sync_play (TsStoryDocument *self)
{
  ts_story_document_flush (self);
  if (self->play_is_behind)
    carry_play_over (self);
}

/* Editing */

/* The present story with another text, or with the same text and base's file. */
static void
set_story (TsStoryDocument *self, const TsStoryFile *base, TsStory *story, TsProblems *problems)
{
  g_autoptr (TsVersion) version = version_new (ts_story_file_new_version (base, story, problems));

  self->play_is_behind = TRUE;
  ts_document_set_version (TS_DOCUMENT (self), version);
  ts_checking_set_story (self->checking, version->model);
}

TsEdit
ts_story_document_begin_edit (TsStoryDocument *self)
{
  ts_story_document_flush (self);
  return ts_edit_begin (ts_story_document_get (self)->story);
}

gboolean
ts_story_document_commit (TsStoryDocument *self, const TsEdit *edit, const char *group,
                          const TsFocus *focus)
{
  g_auto (TsEdit) whole = { 0 };
  guint format;

  g_return_val_if_fail (TS_IS_STORY_DOCUMENT (self) && edit, FALSE);
  if (edit->error || !edit->problems)
    return !edit->error;

  whole = ts_edit_begin (edit->story);
  ts_edit_supply_id (&whole, ts_story_document_get (self)->story);
  if (whole.problems && !whole.error)
    edit = &whole;

  format = ts_story_get_format (ts_story_document_get (self)->story);
  ts_history_record (self->history, get_source (self), ts_story_get_source (edit->story), group,
                     focus ? focus : &(TsFocus){ 0 });
  set_story (self, ts_story_document_get (self), edit->story, edit->problems);
  g_signal_emit_by_name (
      self, "edited", focus && g_strcmp0 (focus->before, focus->after) != 0 ? focus->after : NULL);
  if (format < TS_STORY_FORMAT && ts_story_get_format (edit->story) == TS_STORY_FORMAT)
    g_signal_emit_by_name (self, "raised");
  return TRUE;
}

gboolean
ts_story_document_can_undo (TsStoryDocument *self, gboolean redo)
{
  return ts_history_can_go (self->history, redo);
}

void
ts_story_document_undo (TsStoryDocument *self, gboolean redo)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsSource) source = NULL;
  g_autoptr (TsStory) story = NULL;
  const char *focus;

  ts_story_document_flush (self);
  if (!ts_story_document_can_undo (self, redo))
    return;

  source = ts_history_go (self->history, get_source (self), redo, &focus);
  story = ts_story_new (source, problems);
  set_story (self, ts_story_document_get (self), story, problems);
  g_signal_emit_by_name (self, "edited", focus);
}

/* Typing */

static gboolean
is_refused_name (gconstpointer typing, gconstpointer unused)
{
  return ((const TsTyping *) typing)->refusal && ts_typing_is_name (typing);
}

static gboolean
is_refused_text (gconstpointer typing, gconstpointer unused)
{
  return ((const TsTyping *) typing)->refusal && !ts_typing_is_name (typing);
}

static gboolean
is_waiting (gconstpointer typing, gconstpointer except)
{
  return typing != except && !((const TsTyping *) typing)->refusal;
}

static TsTyping *
find_typing (TsStoryDocument *self, GEqualFunc matches, gconstpointer other)
{
  guint index;

  return g_ptr_array_find_with_equal_func (self->typings, other, matches, &index)
             ? self->typings->pdata[index]
             : NULL;
}

static void
tell_of_typing (TsStoryDocument *self, TsVersion *preview)
{
  ts_document_set_typing (
      TS_DOCUMENT (self),
      find_typing (self, is_waiting, NULL) || find_typing (self, is_refused_text, NULL), preview);
}

/* FALSE if it is a name that was refused. */
static gboolean
apply_typing (TsStoryDocument *self, TsTyping *waiting)
{
  g_auto (TsEdit) edit = ts_edit_begin (ts_story_document_get (self)->story);
  g_autoptr (TsTyping) typing = ts_typing_copy (waiting);
  gboolean is_step = ts_typing_is_name (typing) && typing->kind != TS_TYPING_VARIABLE_NUMBER;
  g_autofree char *group = is_step
                               ? NULL
                               : g_strdup_printf ("%d %s %d %s", typing->kind,
                                                  typing->address.node ? typing->address.node : "",
                                                  typing->address.option, typing->address.key);

  ts_typing_apply (typing, &edit);
  if (edit.error)
    waiting->refusal = g_strdup (edit.error->message);
  else
    g_ptr_array_remove (self->typings, waiting);
  for (guint i = 0; !edit.error && i < self->typings->len; i++)
    ts_typing_follow (self->typings->pdata[i], typing);

  ts_story_document_commit (self, &edit, group,
                            &(TsFocus){ typing->open_node, typing->kind == TS_TYPING_NODE_NAME
                                                               ? typing->text
                                                               : typing->open_node });
  if (edit.error || !edit.problems)
    g_signal_emit_by_name (self, "edited", NULL);
  if (edit.error && ts_typing_is_name (typing))
    g_signal_emit_by_name (self, "refused", edit.error->message);
  return !edit.error || !ts_typing_is_name (typing);
}

static gboolean
apply_all_but (TsStoryDocument *self, const TsTyping *except)
{
  gboolean is_taken = TRUE;

  for (TsTyping *typing; (typing = find_typing (self, is_refused_name, NULL));)
    g_ptr_array_remove (self->typings, typing);
  for (TsTyping *typing; (typing = find_typing (self, is_waiting, except));)
    is_taken &= apply_typing (self, typing);
  tell_of_typing (self, NULL);
  return is_taken;
}

gboolean
ts_story_document_flush (TsStoryDocument *self)
{
  g_return_val_if_fail (TS_IS_STORY_DOCUMENT (self), FALSE);

  g_clear_handle_id (&self->typing_timer, g_source_remove);
  return apply_all_but (self, NULL);
}

static void
on_typing_due (TsStoryDocument *self)
{
  const TsTyping *typing = find_typing (self, is_waiting, NULL);
  g_auto (TsEdit) edit = ts_edit_begin (ts_story_document_get (self)->story);
  g_autoptr (TsVersion) preview = NULL;

  self->typing_timer = 0;
  if (!typing || !ts_typing_is_name (typing))
    {
      apply_all_but (self, NULL);
      return;
    }

  ts_typing_apply (typing, &edit);
  if (edit.problems && !edit.error)
    preview = version_new (
        ts_story_file_new_version (ts_story_document_get (self), edit.story, edit.problems));
  tell_of_typing (self, preview);
}

const TsTyping *
ts_story_document_get_typing (TsStoryDocument *self, const TsTyping *place)
{
  return find_typing (self, (GEqualFunc) ts_typing_is_for_same_place, place);
}

void
ts_story_document_cancel_typing (TsStoryDocument *self, const TsTyping *place)
{
  if (g_ptr_array_remove (self->typings, (gpointer) ts_story_document_get_typing (self, place)))
    tell_of_typing (self, NULL);
}

void
ts_story_document_type (TsStoryDocument *self, const TsTyping *typing)
{
  TsTyping *old = (TsTyping *) ts_story_document_get_typing (self, typing);
  gboolean goes_on = old && !old->refusal;
  TsTyping *copy = ts_typing_copy (typing);

  g_ptr_array_remove (self->typings, old);
  g_ptr_array_add (self->typings, copy);
  if (!goes_on)
    apply_all_but (self, copy);
  if (!self->typing_timer)
    self->typing_timer = g_timeout_add_once (TYPING_MS, (GSourceOnceFunc) on_typing_due, self);
}

static gboolean
end_typing (TsDocument *document, gboolean keep)
{
  TsStoryDocument *self = TS_STORY_DOCUMENT (document);
  gboolean is_taken;

  if (!keep)
    g_ptr_array_set_size (self->typings, 0);
  is_taken = ts_story_document_flush (self);
  if (!find_typing (self, is_refused_text, NULL))
    return is_taken;

  g_signal_emit_by_name (self, "refused", _ ("First mend the text that is marked in red"));
  return FALSE;
}

/* The file */

static TsVersion *
read_story (TsDocument *document, GFile *file, TsProblems *refusals, GCancellable *cancellable)
{
  TsStoryDocument *self = TS_STORY_DOCUMENT (document);
  TsStoryFile *story;

  if (self->progress)
    return version_new (ts_story_file_open_part (file, self->part, NULL, refusals, cancellable));

  self->findings.is_for_builder = ts_file_is_for_builder (file);
  story = self->findings.is_for_builder
              ? NULL
              : ts_story_file_open_part (file, self->part, &self->findings.parts, refusals,
                                         cancellable);
  if (story && !g_cancellable_is_cancelled (cancellable))
    {
      g_autoptr (GArray) fingerprint = ts_fingerprint_take (story->story);

      g_free (self->part);
      self->part = g_strdup (story->import ? story->import->part : NULL);
      ts_work_wait (); /* the same story may just have been played */
      self->saved = ts_save_store_find (story, fingerprint, &self->findings.lookup);
    }
  return version_new (story);
}

static TsVersion *
write_story (const TsVersion *version, GFile *file, GError **error)
{
  return version_new (ts_story_file_save (version->model, file, error));
}

static TsVersion *
parse (TsDocument *document, const TsVersion *present, GBytes *text, GError **error)
{
  g_autoptr (TsSource) source = ts_source_new (_ ("Unsaved Work"), text);
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsStory) story = ts_story_new (source, problems);

  if (!story)
    ts_fail (error, TS_ERROR_FILE, _ ("The unsaved work is damaged, and cannot be restored."));
  return version_new (story ? ts_story_file_new_version (present->model, story, problems) : NULL);
}

static gboolean
replace (TsDocument *document, TsVersion *version)
{
  TsStoryDocument *self = TS_STORY_DOCUMENT (document);
  const TsStoryFile *theirs = version->model;

  end_typing (document, FALSE);
  ts_history_record (self->history, get_source (self), ts_story_get_source (theirs->story), NULL,
                     &(TsFocus){ 0 });
  set_story (self, theirs, theirs->story, theirs->problems);
  g_signal_emit_by_name (self, "edited", NULL);
  return TRUE;
}

/* The author may have typed on while the file was written. The play is saved under the story's
 * address, which may be new, and that lists it as recent. */
static void
stored (TsDocument *document, TsVersion *version)
{
  TsStoryDocument *self = TS_STORY_DOCUMENT (document);
  TsVersion *present = ts_document_get_version (document);
  const TsStoryFile *text = (ts_version_equal (version, present) ? version : present)->model;

  set_story (self, version->model, text->story, text->problems);
  if (self->progress)
    carry_play_over (self);
  else
    self->progress =
        ts_progress_new (ts_story_document_get (self), self->saved, self->findings.lookup);
  self->play_is_behind = FALSE;
  g_clear_pointer (&self->saved, ts_saved_game_free);
}

/* The object */

TsStoryDocument *
ts_story_document_new (const char *part)
{
  TsStoryDocument *self = g_object_new (TS_TYPE_STORY_DOCUMENT, NULL);

  self->part = g_strdup (part);
  return self;
}

TsStoryDocument *
ts_story_document_new_unsaved (TsStoryFile *story)
{
  TsStoryDocument *self = ts_story_document_new (NULL);
  g_autoptr (TsVersion) version = version_new (ts_story_file_ref (story));

  ts_document_begin (TS_DOCUMENT (self), version);
  return self;
}

const TsStoryFindings *
ts_story_document_get_findings (TsStoryDocument *self)
{
  return &self->findings;
}

static void
ts_story_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, ts_story_document_get_report (TS_STORY_DOCUMENT (object)));
}

static void
ts_story_document_finalize (GObject *object)
{
  TsStoryDocument *self = TS_STORY_DOCUMENT (object);

  ts_checking_free (self->checking);
  g_clear_handle_id (&self->typing_timer, g_source_remove);
  g_ptr_array_unref (self->typings);
  ts_history_free (self->history);
  g_clear_object (&self->progress);
  g_clear_pointer (&self->saved, ts_saved_game_free);
  g_strfreev (self->findings.parts);
  g_free (self->part);
  G_OBJECT_CLASS (ts_story_document_parent_class)->finalize (object);
}

static void
ts_story_document_class_init (TsStoryDocumentClass *klass)
{
  TsDocumentClass *document_class = TS_DOCUMENT_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = ts_story_document_get_property;
  G_OBJECT_CLASS (klass)->finalize = ts_story_document_finalize;
  document_class->kind = TS_FORMAT_STORY;
  document_class->read = read_story;
  document_class->write = write_story;
  document_class->parse = parse;
  document_class->replace = replace;
  document_class->stored = stored;
  document_class->end_typing = end_typing;

  ts_property_install (klass, 1, pointer, "report", G_PARAM_READABLE);
  ts_signal_new (klass, "edited", 1, G_TYPE_STRING);
  ts_signal_new (klass, "refused", 1, G_TYPE_STRING);
  ts_signal_new (klass, "raised", 0);
  ts_signal_new (klass, "reloaded", 0);
}

static void
ts_story_document_init (TsStoryDocument *self)
{
  self->checking = ts_checking_new (on_report, self);
  self->history = ts_history_new ();
  self->typings = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_typing_free);
}
