/* Stories that are only a graph, for testing and timing the map. */
#pragma once

#include "story/map/layout.h"

/* "a:b,c b:a c" has the nodes a, b and c, and links from a to b and c and from b to a. */
static inline TsStory *
ts_test_graph (const char *graph)
{
  g_auto (GStrv) nodes = g_strsplit (graph, " ", -1);
  g_autoptr (GString) json = g_string_new ("{\"game\":{");
  g_autoptr (TsSource) source = NULL;

  for (char **node = nodes; *node; node++)
    {
      g_auto (GStrv) ids = g_strsplit_set (*node, ":,", -1);

      if (!ids[0])
        continue;
      g_string_append_printf (
          json, "\"%s\":{\"title\":\"Room %s\",\"textbody\":\"Text of %s.\",\"options\":[", ids[0],
          ids[0], ids[0]);
      for (char **id = ids + 1; *id; id++)
        g_string_append_printf (json, "\"%s\",", *id);
      g_string_append (json, "]},\n");
    }
  source = ts_source_new_from_string ("graph.tale", g_string_append (json, "}}")->str);
  return ts_story_new (source, NULL);
}

/* Branches that part and meet, some endings and loops, and from about one node in five a link to
 * anywhere at all. */
static inline char *
ts_test_random_graph (guint n_nodes, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GString *graph = g_string_new (NULL);
  int n = (int) n_nodes;

  for (int i = 0; i < n; i++)
    {
      int near = i + g_rand_int_range (rand, -3, 9);

      g_string_append_printf (graph, "%d", i);
      if (i < n - 1 && i % 11 != 10)
        g_string_append_printf (graph, ":%d,%d", MIN (i == 0 ? 1 : i + 3, n - 1),
                                CLAMP (near, 0, n - 1));
      if (i < n - 4 && (i % 11 == 9 || i < 2))
        g_string_append_printf (graph, ",%d", i < 2 ? i + 2 : i + 4);
      if (i < n - 1 && i % 11 != 10 && g_rand_int_range (rand, 0, 5) == 0)
        g_string_append_printf (graph, ",%d", g_rand_int_range (rand, 0, n));
      g_string_append_c (graph, ' ');
    }
  return g_string_free (graph, FALSE);
}

static inline TsLayout *
ts_test_lay_out (const char *graph, const TsLayout *previous)
{
  g_autoptr (TsStory) story = ts_test_graph (graph);
  g_autoptr (TsOutline) outline = ts_outline_new (story, NULL);

  return ts_layout_new (outline, previous);
}
