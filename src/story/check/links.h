/* A directed graph, packed: the links from v are targets[starts[v]] up to targets[starts[v + 1]].
 */
#pragma once

#include <glib.h>

typedef struct
{
  guint n;
  guint32 *starts;
  guint32 *targets;
} TsLinks;

TsLinks ts_links_reverse (const TsLinks *self);
void ts_links_clear (TsLinks *self);

/* Passes the bits of each flag on along the links, as far as they go. */
void ts_links_spread (const TsLinks *self, guint8 *flags);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsLinks, ts_links_clear)
