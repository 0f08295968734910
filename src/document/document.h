/* One file's whole life: opening it, the draft that stands in for it while it lacks something,
 * saving, other programs' changes to it, and closing. A story and a settlement add how they are
 * read and written. All work on files is done by workers, one job at a time.
 *
 * Properties: "title"; "heading", which is that with a mark while "modified"; "file"; and "state",
 * a TsDocumentState. */
#pragma once

#include "base/problems.h"
#include "document/version.h"
#include "formats/formats.h"

#define TS_TYPE_DOCUMENT (ts_document_get_type ())
G_DECLARE_DERIVABLE_TYPE (TsDocument, ts_document, TS, DOCUMENT, GObject)

/* The first of these that applies. */
typedef enum
{
  TS_DOCUMENT_REPLACED,   /* another program's version of the file lacks work that was saved here */
  TS_DOCUMENT_CONFLICT,   /* the file has changed since the unsaved work began */
  TS_DOCUMENT_UNREADABLE, /* the file is gone or broken */
  TS_DOCUMENT_UNDRAFTED,  /* the draft cannot be written */
  TS_DOCUMENT_FINE,
} TsDocumentState;

struct _TsDocumentClass
{
  GObjectClass parent_class;

  TsFormatKind kind;

  /* On a worker. What is read or written has its text, file and stamp, and a new id. */
  TsVersion *(*read) (TsDocument *self, GFile *file, TsProblems *refusals,
                      GCancellable *cancellable);
  TsVersion *(*write) (const TsVersion *version, GFile *file, GError **error);
  TsVersion *(*parse) (TsDocument *self, const TsVersion *present, GBytes *text, GError **error);
  GBytes *(*to_text) (const TsVersion *version); /* for one that lacks it */

  /* The signal "replace": makes a version from outside the present one, as a step to undo. FALSE
   * if this is not the moment. */
  gboolean (*replace) (TsDocument *self, TsVersion *version);

  /* Optional. The signal "stored": the file now holds this, by opening, saving or catching up. */
  void (*stored) (TsDocument *self, TsVersion *version);

  /* Optional. Puts typing into the document, or drops it. FALSE if some was refused. */
  gboolean (*end_typing) (TsDocument *self, gboolean keep);
};

/* Called unless owner, a GObject, has gone. Wherever one is asked for, both may be NULL. */
typedef void (*TsDocumentFunc) (gpointer owner, TsDocument *document, const GError *error);

/* For a new document. If it fails, ts_document_get_refusals() has all the reasons. */
void ts_document_open (TsDocument *self, GFile *file, GCancellable *cancellable,
                       TsDocumentFunc done, gpointer owner);

/* To file, whatever is there. With NULL to its own, unless that has changed: TS_ERROR_CHANGED. */
void ts_document_save (TsDocument *self, GFile *file, TsDocumentFunc done, gpointer owner);

/* Looks whether the file has changed, as the document also does by itself. */
void ts_document_look (TsDocument *self, TsDocumentFunc done, gpointer owner);

/* Takes the file as it is on disk. Undo brings the work back. */
void ts_document_reload (TsDocument *self);

/* Makes a draft that was left behind the present version, and this document's own draft. */
void ts_document_restore (TsDocument *self, GFile *draft, TsDocumentFunc done, gpointer owner);

/* Gives up the work that the file lacks, for a document that is closing. */
void ts_document_discard (TsDocument *self);

/* Puts all typing into the document. FALSE, after telling the user, if some was refused. */
gboolean ts_document_settle (TsDocument *self);

/* Blocks until every open document's work is in its draft, for a program that is about to end. */
void ts_documents_write_drafts (void);

TsVersion *ts_document_get_version (TsDocument *self);

/* The version that closing would not lose: as opened, as first made, or as last saved. */
TsVersion *ts_document_get_kept (TsDocument *self);

/* NULL if there is none. It may be borrowed. */
GFile *ts_document_get_file (TsDocument *self);

/* Whether it has no file of its own to be saved to. */
gboolean ts_document_needs_file (TsDocument *self);

/* Whether closing would lose work. That may be saved work, if the file no longer has it. */
gboolean ts_document_is_modified (TsDocument *self);

/* Whether it takes ts_document_look() to be sure of that. */
gboolean ts_document_needs_look (TsDocument *self);

TsDocumentState ts_document_get_state (TsDocument *self);

/* Why the file cannot be opened as it now is, or NULL. */
TsProblems *ts_document_get_refusals (TsDocument *self);

/* For subclasses, and whoever keeps their undo history. */

/* Begins a new document with this instead of opening a file. */
void ts_document_begin (TsDocument *self, TsVersion *version);
void ts_document_set_version (TsDocument *self, TsVersion *version);

/* Whether there is typing that the version lacks. preview, which may be NULL, is what finishing it
 * would make, for the draft. */
void ts_document_set_typing (TsDocument *self, gboolean is_typing, TsVersion *preview);
