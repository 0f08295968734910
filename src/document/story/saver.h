/* Writes one story's saved game on a worker thread, so that a choice never waits for the disk.
 * Versions that come faster than they can be written are skipped; the last always is written. */
#pragma once

#include "formats/story/saved-game.h"

typedef struct _TsSaver TsSaver;

/* Called on the main thread after each write. error is NULL if it worked. */
typedef void (*TsSavedFunc) (const GError *error, gpointer user_data);

TsSaver *ts_saver_new (GFile *place, TsSavedFunc saved, gpointer user_data);

/* Both wait until the last version is on disk. */
void ts_saver_flush (TsSaver *self);
void ts_saver_free (TsSaver *self);

/* Takes game. If it has no progress, that is recorded from play, also on the worker. */
void ts_saver_save (TsSaver *self, TsSavedGame *game, TsPlay *play);
