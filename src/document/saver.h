/* Writes one file again and again on a worker thread, so that nothing waits for the disk. Versions
 * that come faster than they can be written are skipped; the last always is written. */
#pragma once

#include <glib.h>

typedef struct _TsSaver TsSaver;

/* Called on the worker. */
typedef void (*TsWriteFunc) (gpointer version, GError **error);

/* Called on the main thread after each write. error is NULL if it worked. */
typedef void (*TsSavedFunc) (const GError *error, gpointer user_data);

TsSaver *ts_saver_new (TsWriteFunc write, GDestroyNotify free_version, TsSavedFunc saved,
                       gpointer user_data);

/* Both wait until the last version is on disk. */
void ts_saver_flush (TsSaver *self);
void ts_saver_free (TsSaver *self);

/* Takes version. */
void ts_saver_save (TsSaver *self, gpointer version);
