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

/* The vertices that links lead to from start, as guint32: each after those that lead to it, loops
 * aside. loops, if given, gets a number for each vertex that is shared by those that lead to each
 * other, and those then stand together. */
GArray *ts_links_order (const TsLinks *self, guint32 start, guint32 *loops);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsLinks, ts_links_clear)
