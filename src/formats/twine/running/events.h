/* What links, changes to the page and timers share. */
#pragma once

#include "formats/twine/running/runner.h"

/* Content, and the runner that it was written under. */
typedef struct
{
  TsRunner runner;
  TsContent content;
  TsRegion *region;
  const TsTerm *condition;
  TsSlot *armed;
} TsDeferred;

TsDeferred *ts_run_defer (const TsRunner *self, TsContent content);
void ts_run_content (TsRunner *self, TsContent content);
TsRunner ts_run_begin_event (const TsRunner *written_under, TsPageEvent *event);

/* Reports the link if not. */
gboolean ts_run_may_add_link (TsRunner *self);
TsPageEvent *ts_run_add_event (TsRunner *self, TsContent action);

/* Each runs what the event has brought due. */
void ts_run_timers (TsTwinePage *page, TsPageEvent *event);
void ts_run_watchers (TsTwinePage *page, TsPageEvent *event);
