/* What story-document.c shares with story-editing.c. */
#pragma once

#include "document/file-watch.h"
#include "document/saver.h"
#include "document/story/story-document.h"

struct _TsStoryDocument
{
  GObject parent_instance;

  TsStoryFile *file;
  TsProgress *progress;
  gboolean play_is_behind;
  TsReport *report;
  GCancellable *checking;

  TsFileWatch *watch;
  GCancellable *reloading;
  gboolean reloads_anyway;
  TsProblems *refusals;
  gboolean in_conflict;

  TsSource *on_disk; /* the text as it was opened or last saved */
  gboolean is_modified;
  gboolean was_edited; /* here, at any time */
  gboolean is_gone;    /* its file is, so that this may be the only copy */
  gboolean is_flushing;
  TsHistory *history;
  GFile *draft;
  TsSaver *draft_saver;
  gboolean has_draft_error;
  GFile *found_draft;
};

/* Makes file the present version, and checks it. */
void ts_story_document_set_file (TsStoryDocument *self, TsStoryFile *file);

/* The present version is the one on disk. */
void ts_story_document_note_saved (TsStoryDocument *self);

/* Writes or removes the draft, as the present version calls for. */
void ts_story_document_update_draft (TsStoryDocument *self);
