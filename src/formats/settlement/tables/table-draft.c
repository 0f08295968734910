#include "formats/settlement/tables/table-draft.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/settlement/tables/entry-marks.h"

#define MAX_WARNINGS 1000

void
ts_draft_clear (TsDraft *self)
{
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    g_clear_pointer (&self->tables[size], ts_table_unref);
  g_clear_pointer (&self->problems, ts_problems_unref);
  g_clear_pointer (&self->name, g_free);
}

gboolean
ts_draft_failed (const TsDraft *self)
{
  return ts_problems_count_errors (self->problems) > 0;
}

static void
add_problem (TsDraft *self, gsize offset, TsProblemCode code, const char *message)
{
  g_autofree char *sheet = self->source ? NULL : ts_words_shorten (self->sheet, 40);
  TsProblem *problem =
      sheet
          ? ts_problems_add (self->problems, self->path, code, _ ("Sheet “%s”: %s"), sheet, message)
          : ts_problems_add_at (self->problems, self->source, offset, code, "%s", message);

  if (sheet && problem)
    problem->position = (TsPosition){ offset, offset > 0 };
}

void
ts_draft_report (TsDraft *self, gsize offset, TsProblemCode code, const char *format, ...)
{
  guint count = ts_problems_get_length (self->problems);
  g_autofree char *message = NULL;
  va_list args;

  if (ts_draft_failed (self))
    return;
  if (count >= MAX_WARNINGS && !ts_problem_is_error (&(TsProblem){ .code = code }))
    {
      if (count == MAX_WARNINGS)
        add_problem (
            self, offset, TS_PROBLEM_TABLE_UNCLEAR,
            _ ("There are more warnings from here on. Mend the earlier ones to see them."));
      return;
    }

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);
  add_problem (self, offset, code, message);
}

void
ts_draft_report_no_size (TsDraft *self, gsize offset, const char *text)
{
  g_autofree char *quoted = ts_words_shorten (text, 40);
  TsSize size;

  if (ts_size_from_misspelling (text, &size))
    ts_draft_report (self, offset, TS_PROBLEM_TABLE_UNCLEAR,
                     _ ("“%s” is not a size, so what it lists is left out. Did you mean “%s”?"),
                     quoted, ts_size_get_label (size));
  else
    ts_draft_report (
        self, offset, TS_PROBLEM_TABLE_UNCLEAR,
        _ ("“%s” is not a size, so what it lists is left out. To use it, name a size such as “Thorp” or “Small Town”."),
        quoted);
}

/* "Coast tables", "Shops of a Thorp" or "Trades:", but not "Village Green" or "Building". */
static gboolean
reads_as_title (const char *text)
{
  static const char *const telling[] = { "tables",    "list",      "lists",       "entries",
                                         "results",   "names",     "items",       "businesses",
                                         "features",  "trades",    "shops",       "places",
                                         "buildings", "locations", "settlements", NULL };
  static const char *const headers[] = { "entry", "name", "result", "text", "item", NULL };
  g_autofree char *start = ts_words_shorten (text, 200);
  g_autofree char *folded = ts_words_fold (start);
  g_auto (GStrv) words = g_str_tokenize_and_fold (start, NULL, NULL);
  TsSize size;

  if (g_str_has_suffix (text, ":") || g_strv_contains (headers, folded) ||
      !g_ascii_strncasecmp (text, "by ", 3) || ts_size_from_title (text, &size))
    return TRUE;
  for (char **word = words; *word; word++)
    if (g_strv_contains (telling, *word) || ts_mark_skip_die (*word))
      return TRUE;
  for (size = 0; size < TS_N_SIZES; size++)
    {
      g_autofree char *name = ts_words_fold (ts_size_get_name (size));

      if (g_str_has_suffix (folded, name))
        return TRUE;
    }
  return FALSE;
}

void
ts_draft_report_title (TsDraft *self, gsize offset, const char *text)
{
  g_autofree char *quoted = ts_words_shorten (text, 40);

  if (!reads_as_title (text))
    ts_draft_report (
        self, offset, TS_PROBLEM_TABLE_UNCLEAR,
        _ ("“%s” is taken for a title and left out. If it is an entry, move it down among the others."),
        quoted);
}

void
ts_draft_report_too_many (TsDraft *self, gsize offset)
{
  ts_draft_report (
      self, offset, TS_PROBLEM_LIMIT,
      _ ("A table may have at most 10,000 entries, and an entry counts once for each of its faces. Use fewer entries, or smaller ranges or weights."));
}

void
ts_draft_report_prose (TsDraft *self, gsize offset, const char *text)
{
  g_autofree char *quoted = ts_words_shorten (text, 40);

  ts_draft_report (
      self, offset, TS_PROBLEM_TABLE_UNCLEAR,
      _ ("The text that starts “%s” is not part of the table, and is left out. If it is an entry, write it like the others."),
      quoted);
}

guint
ts_draft_count_entries (const TsDraft *self)
{
  guint count = 0;

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    count += self->tables[size] ? ts_table_get_length (self->tables[size]) : 0;
  return count;
}

void
ts_draft_add (TsDraft *self, TsSize size, const TsEntry *entry, guint64 faces, gsize offset)
{
  g_autofree char *clean = ts_entry_clean (entry->text);
  TsEntry added = *entry;
  guint used = self->tables[size] ? ts_table_count_faces (self->tables[size]) : 0;

  if (faces > TS_MAX_TABLE_ENTRIES - used)
    ts_draft_report_too_many (self, offset);
  else if (g_utf8_strlen (clean, -1) > TS_MAX_ENTRY_CHARS)
    ts_draft_report (
        self, offset, TS_PROBLEM_LIMIT,
        _ ("An entry may have at most 2,000 characters. Shorten this one, or put each entry on a line of its own."));
  else if (!*clean)
    ts_draft_report (self, offset, TS_PROBLEM_TABLE_GAP,
                     _ ("This entry has no text, so it is left out. Fill it in or remove it."));
  else if (faces == 0)
    ts_draft_report (
        self, offset, TS_PROBLEM_TABLE_UNCLEAR,
        _ ("This entry has a weight of 0, so it is left out. Give it 1 or more to keep it."));
  else
    {
      if (!self->tables[size])
        self->tables[size] = ts_table_new ();
      added.text = clean;
      added.faces = faces;
      ts_table_add_entry (self->tables[size], &added);
    }
}
