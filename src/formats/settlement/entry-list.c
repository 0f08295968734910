#include "formats/settlement/entry-list.h"

#include <glib/gi18n.h>

#include "formats/settlement/lines.h"

static gboolean
is_title (const char *line, TsSize size)
{
  g_autofree char *bare = g_strdelimit (g_strdup (line), "[]:", ' ');
  TsSize named;

  return ts_size_from_title (bare, &named) && named == size;
}

static gboolean
is_ruled_line (const char *line)
{
  return line[strspn (line, "-=_* ")] == '\0';
}

TsTable *
ts_entry_list_read (TsSource *source, TsSize size, TsProblems *problems)
{
  g_autoptr (TsTable) table = ts_table_new ();
  g_auto (TsLines) lines = { source };

  while (ts_lines_next (&lines))
    {
      guint length = ts_table_get_length (table);

      if (is_ruled_line (lines.text) || (length == 0 && is_title (lines.text, size)))
        continue;
      if (length == TS_MAX_TABLE_ENTRIES)
        {
          ts_problems_add_at (
              problems, source, lines.offset, TS_PROBLEM_LIMIT,
              _ ("A table may have at most 10,000 entries. Remove those from this line on."));
          return NULL;
        }
      ts_table_add (table, lines.text, 1);
    }
  if (ts_table_get_length (table) > 0)
    return g_steal_pointer (&table);

  ts_problems_add (
      problems, ts_source_get_name (source), TS_PROBLEM_NO_TABLE,
      _ ("The %s table has no entries. Write one on each line, or remove the file to use the built-in table."),
      ts_size_get_label (size));
  return NULL;
}
