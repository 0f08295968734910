/* A document's jobs, each waited for. */
#pragma once

#include "document/document.h"
#include "document/draft-list.h"
#include "document/work.h"

static inline void
ts_test_note_outcome (gpointer owner, TsDocument *document, const GError *error)
{
  GTask *outcome = owner;

  if (error)
    g_task_return_error (outcome, g_error_copy (error));
  else
    g_task_return_boolean (outcome, TRUE);
}

/* Runs one of ts_document_save() and ts_document_restore(), or a function like them. */
static inline gboolean
ts_test_run (void (*job) (TsDocument *, GFile *, TsDocumentFunc, gpointer), gpointer document,
             GFile *file, GError **error)
{
  g_autoptr (GTask) outcome = g_task_new (NULL, NULL, NULL, NULL);

  job (document, file, ts_test_note_outcome, outcome);
  while (!g_task_get_completed (outcome))
    g_main_context_iteration (NULL, TRUE);
  return g_task_propagate_boolean (outcome, error);
}

static inline void
ts_test_start_opening (TsDocument *document, GFile *file, TsDocumentFunc done, gpointer owner)
{
  ts_document_open (document, file, NULL, done, owner);
}

static inline void
ts_test_start_looking (TsDocument *document, GFile *unused, TsDocumentFunc done, gpointer owner)
{
  ts_document_look (document, done, owner);
}

#define ts_test_open(document, file, error)                                                        \
  ts_test_run (ts_test_start_opening, document, file, error)
#define ts_test_save(document, file, error) ts_test_run (ts_document_save, document, file, error)
#define ts_test_restore(document, draft) ts_test_run (ts_document_restore, document, draft, NULL)
#define ts_test_look(document) ts_test_run (ts_test_start_looking, document, NULL, NULL)

/* Until all that is bound for the data folder is there, and has been reported. */
static inline void
ts_test_finish_writing (void)
{
  do
    ts_work_wait ();
  while (g_main_context_iteration (NULL, FALSE));
}

/* For g_test_queue_destroy(), because the folder is removed after each test. */
static inline void
ts_test_finish_writing_at_end (gpointer unused)
{
  ts_test_finish_writing ();
}

/* Takes the document, as a crash would. */
static inline void
ts_test_abandon (gpointer document)
{
  g_object_add_weak_pointer (document, &document);
  g_object_unref (document);
  while (document)
    g_main_context_iteration (NULL, TRUE);
  ts_test_finish_writing ();
}

/* Those that were left behind. */
static inline const GPtrArray *
ts_test_list_drafts (void)
{
  ts_draft_list_refresh ();
  ts_test_finish_writing ();
  return ts_draft_list_get ();
}

/* Whether any draft, an open document's too, has this text. */
static inline gboolean
ts_test_is_drafted (const char *part)
{
  g_autoptr (GFile) folder = ts_draft_get_folder ();
  g_autoptr (GDir) dir = NULL;

  ts_work_wait ();
  dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name (dir));)
    {
      g_autofree char *path = g_build_filename (g_file_peek_path (folder), name, NULL);
      g_autofree char *text = NULL;

      if (g_str_has_suffix (name, "draft") && g_file_get_contents (path, &text, NULL, NULL) &&
          strstr (text, part))
        return TRUE;
    }
  return FALSE;
}
