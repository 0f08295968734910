/* Work for other threads, so that no window waits for a disk. Call these on the main thread. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  void (*run) (gpointer job, GError **error); /* on a worker */

  /* On the main thread, unless the owner has gone by then. It may be NULL. */
  void (*done) (gpointer owner, gpointer job, const GError *error);

  GDestroyNotify free_job;
  gboolean must_finish; /* the application waits for it, even with no window left */
} TsWork;

/* The first three members, from functions whose job and owner have their own types. */
#define TS_WORK_FUNCS(run, done, free_job)                                                         \
  (void (*) (gpointer, GError **)) (run), (void (*) (gpointer, gpointer, const GError *)) (done),  \
      (GDestroyNotify) (free_job)

/* Takes job. owner is a GObject, which is not kept alive, or NULL. */
void ts_work_start (const TsWork *work, gpointer job, gpointer owner);

/* The same for Talestead's own data folder, in which jobs run one at a time and in order. A job
 * that is still waiting is dropped for a later one with the same key, which may be NULL. */
void ts_work_queue (const TsWork *work, gpointer job, gpointer owner, const char *key);

/* Blocks until all that is now in that queue is done. Any thread but the queue's may call it. */
void ts_work_wait (void);
