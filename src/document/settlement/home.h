/* Where one town is kept: its file, and a draft for as long as the file lacks something. All the
 * versions of a town share a home, and a newly rolled town gets another, so that it can never be
 * saved over the last by mistake. */
#pragma once

#include "document/draft.h"
#include "document/saver.h"
#include "settlement/settlement.h"

typedef struct
{
  GFile *file;        /* NULL until it is saved */
  char *checksum;     /* of the file as it was opened or last saved */
  guint kept_version; /* the one that closing would not lose: as saved, or as rolled; 0 if none */
  TsSettlement *unsaved; /* the version that was shown last, unless that is the kept one */
  guint unsaved_version;

  GFile *draft;
  TsSaver *draft_saver;
  TsSavedFunc drafted;
  gpointer user_data;
} TsHome;

/* drafted hears of each attempt to write the draft. */
TsHome *ts_home_new (TsSavedFunc drafted, gpointer user_data);
TsHome *ts_home_ref (TsHome *self);

/* A draft stays on disk. */
void ts_home_unref (TsHome *self);

/* Writes or removes the draft, as this version calls for. */
void ts_home_show (TsHome *self, TsSettlement *settlement, guint version);
void ts_home_drop_unsaved (TsHome *self);

/* Waits until the draft on disk is as it should be. */
void ts_home_flush (TsHome *self);

/* Each fills a new home, and returns the settlement that was read. */
TsSettlement *ts_home_open (TsHome *self, GFile *file, TsLexicon *lexicon, GError **error);
TsSettlement *ts_home_restore (TsHome *self, const TsDraft *draft, TsLexicon *lexicon,
                               GError **error);

/* To file, whatever is there. With NULL to its own, unless that has changed: TS_ERROR_CHANGED. */
gboolean ts_home_save (TsHome *self, TsSettlement *settlement, guint version, GFile *file,
                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsHome, ts_home_unref)
