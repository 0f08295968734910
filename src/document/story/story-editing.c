/* A story document's edits, drafts and saving. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "document/story/story-document-private.h"
#include "formats/story/picture.h"

typedef struct
{
  GFile *place;
  TsStoryFile *file; /* NULL to remove the draft */
  TsSource *base;    /* NULL while that is not the text on disk */
} DraftVersion;

static void
draft_version_free (gpointer data)
{
  DraftVersion *version = data;

  g_object_unref (version->place);
  g_clear_pointer (&version->file, ts_story_file_unref);
  g_clear_pointer (&version->base, ts_source_unref);
  g_free (version);
}

static void
write_draft (gpointer data, GError **error)
{
  const DraftVersion *version = data;
  g_autofree char *base =
      version->file && version->base ? ts_source_checksum (version->base) : NULL;
  g_autofree char *name = version->file ? ts_story_file_dup_title (version->file) : NULL;
  const char *text;
  gsize length;

  if (!version->file)
    {
      g_file_delete (version->place, NULL, NULL);
      return;
    }

  text = ts_source_get_text (ts_story_get_source (version->file->story), &length);
  ts_draft_write (&(TsDraft){ version->place, version->file->file, name, .base = base }, text,
                  length, error);
}

static void
on_draft_written (const GError *error, gpointer data)
{
  TsStoryDocument *self = data;

  if (self->has_draft_error == (error != NULL))
    return;

  self->has_draft_error = error != NULL;
  g_signal_emit_by_name (self, "checked");
}

static void
save_draft (TsStoryDocument *self, TsStoryFile *file)
{
  DraftVersion *version;

  if (!self->draft && !file)
    return;
  if (!self->draft)
    {
      self->draft = ts_draft_claim (TS_DRAFT_STORY);
      self->draft_saver = ts_saver_new (write_draft, draft_version_free, on_draft_written, self);
    }

  version = g_new (DraftVersion, 1);
  *version = (DraftVersion){ g_object_ref (self->draft), file ? ts_story_file_ref (file) : NULL,
                             self->in_conflict ? NULL : ts_source_ref (self->on_disk) };
  ts_saver_save (self->draft_saver, version);
}

void
ts_story_document_update_draft (TsStoryDocument *self)
{
  self->is_modified =
      (self->is_gone && self->was_edited) ||
      !ts_source_has_same_text (ts_story_get_source (self->file->story), self->on_disk);
  save_draft (self, self->is_modified ? self->file : NULL);
}

void
ts_story_document_sketch (TsStoryDocument *self, const TsEdit *edit)
{
  g_autoptr (TsStoryFile) file = NULL;

  if (!edit || edit->error || !edit->problems)
    {
      ts_story_document_update_draft (self);
      return;
    }
  file = ts_story_file_new_version (self->file, edit->story, edit->problems);
  save_draft (self, file);
}

void
ts_story_document_discard (TsStoryDocument *self)
{
  self->is_modified = FALSE;
  save_draft (self, NULL);
  if (self->draft_saver)
    ts_saver_flush (self->draft_saver);
}

void
ts_story_document_flush (TsStoryDocument *self)
{
  if (self->is_flushing)
    return;

  self->is_flushing = TRUE;
  g_signal_emit_by_name (self, "flush");
  self->is_flushing = FALSE;
}

TsEdit
ts_story_document_begin_edit (TsStoryDocument *self)
{
  ts_story_document_flush (self);
  return ts_edit_begin (self->file->story);
}

static void
show_version (TsStoryDocument *self, TsStory *story, TsProblems *problems, const char *focus)
{
  g_autoptr (TsStoryFile) file = ts_story_file_new_version (self->file, story, problems);

  ts_story_document_set_file (self, file);
  ts_story_document_update_draft (self);
  g_signal_emit_by_name (self, "edited", focus);
}

gboolean
ts_story_document_commit (TsStoryDocument *self, const TsEdit *edit, const char *group,
                          const TsFocus *focus)
{
  if (edit->error || !edit->problems)
    return !edit->error;

  self->was_edited = TRUE;
  ts_history_record (self->history, ts_story_get_source (self->file->story),
                     ts_story_get_source (edit->story), group, focus ? focus : &(TsFocus){ 0 });
  show_version (self, edit->story, edit->problems,
                focus && g_strcmp0 (focus->before, focus->after) != 0 ? focus->after : NULL);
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

  source = ts_history_go (self->history, ts_story_get_source (self->file->story), redo, &focus);
  story = ts_story_new (source, problems);
  show_version (self, story, problems, focus);
}

gboolean
ts_story_document_is_modified (TsStoryDocument *self)
{
  return self->is_modified;
}

gboolean
ts_story_document_needs_file (TsStoryDocument *self)
{
  return ts_story_file_is_untitled (self->file) || self->file->import ||
         g_file_has_uri_scheme (self->file->file, "resource");
}

gboolean
ts_story_document_is_in_conflict (TsStoryDocument *self)
{
  return self->in_conflict;
}

gboolean
ts_story_document_has_draft_error (TsStoryDocument *self)
{
  return self->has_draft_error;
}

/* A story finds its pictures only in its own folder. Nothing there is written over. */
static void
copy_pictures (const TsStoryFile *from, GFile *to)
{
  g_autoptr (GFile) folder = g_file_get_parent (to);
  gboolean moves = !g_file_has_parent (from->file, folder) && !ts_story_file_is_untitled (from);

  for (guint i = 0; moves && i < ts_story_count_nodes (from->story); i++)
    {
      g_autoptr (TsNode) node = ts_node_new (from->story, i, NULL);
      g_autoptr (GFile) copy =
          node->image ? g_file_resolve_relative_path (folder, g_strdelimit (node->image, "\\", '/'))
                      : NULL;
      gboolean is_wanted =
          copy && g_file_has_prefix (copy, folder) && !g_file_query_exists (copy, NULL);
      g_autoptr (GBytes) bytes =
          is_wanted ? ts_picture_read (from->file, node->image, NULL, NULL) : NULL;
      g_autoptr (GFile) parent = bytes ? g_file_get_parent (copy) : NULL;

      if (!bytes)
        continue;
      g_file_make_directory_with_parents (parent, NULL, NULL);
      ts_file_write (copy, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
    }
}

/* The watch may not have heard yet. */
static gboolean
has_changed_outside (TsStoryDocument *self, const char *stamp)
{
  g_autoptr (TsStoryFile) theirs = NULL;

  if (self->in_conflict || g_str_equal (stamp, self->file->stamp))
    return self->in_conflict;

  theirs = ts_story_file_open (self->file->file, NULL, NULL);
  return !theirs || !ts_source_has_same_text (ts_story_get_source (theirs->story), self->on_disk);
}

gboolean
ts_story_document_save (TsStoryDocument *self, GFile *file, GError **error)
{
  g_autofree char *stamp = file ? NULL : ts_file_get_stamp (self->file->file);
  g_autoptr (TsStoryFile) saved = NULL;

  ts_story_document_flush (self);
  if (stamp && *stamp && has_changed_outside (self, stamp))
    {
      g_set_error_literal (error, TS_ERROR, TS_ERROR_CHANGED,
                           _ ("Another program has changed the file."));
      return FALSE;
    }
  if (stamp && *stamp && !self->is_modified)
    return TRUE;

  saved = ts_story_file_save (self->file, file ? file : self->file->file, error);
  if (!saved)
    return FALSE;
  copy_pictures (self->file, saved->file);

  ts_story_document_set_file (self, saved);
  ts_story_document_note_saved (self);
  if (self->draft_saver)
    ts_saver_flush (self->draft_saver);

  /* The play is saved under the story's address, which may be new, and that lists it as recent. */
  ts_story_document_sync_play (self);
  g_signal_emit_by_name (self, "checked");
  return TRUE;
}

GFile *
ts_story_document_get_found_draft (TsStoryDocument *self)
{
  return self->found_draft;
}

void
ts_story_document_set_found_draft (TsStoryDocument *self, GFile *draft)
{
  g_set_object (&self->found_draft, draft);
  g_signal_emit_by_name (self, "checked");
}

gboolean
ts_story_document_restore (TsStoryDocument *self, GFile *draft, GError **error)
{
  g_autoptr (TsSource) source = ts_draft_read (draft, error);
  g_auto (TsEdit) edit = { .problems = ts_problems_new () };

  edit.story = source ? ts_story_new (source, edit.problems) : NULL;
  if (source && !edit.story)
    g_set_error_literal (error, TS_ERROR, TS_ERROR_FILE,
                         _ ("The unsaved work is damaged, and cannot be restored."));
  if (!edit.story)
    return FALSE;

  /* The file may have been written since the draft was, and saving must then ask first. */
  ts_story_document_flush (self);
  self->in_conflict |=
      !ts_story_document_needs_file (self) && ts_draft_has_other_base (draft, self->on_disk);
  ts_story_document_commit (self, &edit, NULL, NULL);

  /* The old draft goes only once this document's own is on disk. */
  if (self->draft_saver)
    ts_saver_flush (self->draft_saver);
  if (!self->is_modified || g_file_query_exists (self->draft, NULL))
    g_file_delete (draft, NULL, NULL);

  ts_story_document_set_found_draft (self, NULL);
  return TRUE;
}
