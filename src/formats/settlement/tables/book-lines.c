#include "formats/settlement/tables/book-lines.h"

#include <glib/gi18n.h>

#include "formats/settlement/tables/book-halves.h"
#include "formats/settlement/tables/row-columns.h"
#include "formats/settlement/tables/row-faces.h"

#define MAX_TITLE_LINES 3

/* A number this far past the one that is due is a page's. */
#define FAR_AHEAD 10

typedef struct
{
  TsRowList *rows;
  TsRow *items;
  guint n;
  gboolean *is_page; /* for each line: it is or holds a page number */
  guint first;       /* the first and last lines with numbers */
  guint last;
  gboolean runs_on;     /* the numbers leave no room for an entry without one */
  gboolean is_numbered; /* they run on, or most lines have one */
  gboolean is_bulleted;
  gboolean in_sentences; /* the entry before the last ends like one */
  GHashTable *counts;    /* how often each plain line occurs */
} Page;

static gboolean
has_number (const TsRow *row)
{
  return row->mark.kind != TS_MARK_NONE;
}

static gboolean
starts_lower (const char *text)
{
  return g_unichar_islower (g_utf8_get_char (text));
}

static gboolean
is_in_capitals (const char *text)
{
  g_autofree char *upper = g_utf8_strup (text, -1);

  return g_str_equal (upper, text);
}

static gboolean
ends_sentence (const char *text)
{
  return *text && strchr (".!?", text[strlen (text) - 1]);
}

static void
drop_number (TsRow *row)
{
  row->mark = (TsMark){ TS_MARK_NONE };
  row->entry.text = row->line;
}

/* In a list written "1 - Well", the line "3 - 4 Winds Inn" has no range. */
static void
read_dashes_alike (TsRow *items, guint n)
{
  guint dashed = 0;

  for (guint i = 0; i < n; i++)
    dashed += items[i].mark.before_dash;
  for (guint i = 0; dashed * 2 > n && i < n; i++)
    {
      TsRow *row = &items[i];
      char *dash = row->line + strspn (row->line, G_CSET_DIGITS);

      if (row->in_line && row->mark.kind == TS_MARK_RANGE && !row->mark.before_dash &&
          *dash == ' ' &&
          g_unichar_type (g_utf8_get_char (dash + 1)) == G_UNICODE_DASH_PUNCTUATION &&
          (i + 1 == n || items[i + 1].mark.low != row->mark.high + 1))
        {
          row->mark = (TsMark){ TS_MARK_BARE, row->mark.low, row->mark.low, row->mark.weight };
          row->entry.text = g_utf8_next_char (dash + 1);
          row->entry.text += strspn (row->entry.text, " ");
        }
    }
}

/* Whether one of the next few numbered lines is the one that is due. */
static gboolean
resumes_after (const Page *self, guint index, guint due)
{
  for (guint i = index + 1, tried = 0; i < self->n && tried < 3; i++)
    if (has_number (&self->items[i]))
      {
        if (self->items[i].mark.low == due)
          return TRUE;
        tried++;
      }
  return FALSE;
}

/* A bare number that breaks into a run is a page's, or starts a wrapped line: "10 gold a night". */
static void
find_false_numbers (Page *self)
{
  const TsRow *above = NULL;

  for (guint i = 0; i < self->n; i++)
    {
      TsRow *row = &self->items[i];
      guint due = above ? above->mark.high + 1 : 1;
      gboolean is_alone = !*row->entry.text;
      gboolean is_last = above && i + 1 == self->n && row->mark.low != due;

      if (!has_number (row))
        continue;
      if (row->in_line && row->mark.kind == TS_MARK_BARE &&
          (resumes_after (self, i, due) ||
           (is_last &&
            (is_alone || (is_in_capitals (row->line) && !is_in_capitals (above->line))))))
        {
          gboolean is_text =
              above && !is_alone &&
              ((!*above->entry.text && above + 1 == row) ||
               (starts_lower (row->entry.text) && !starts_lower (above->entry.text)));

          self->is_page[i] =
              !is_text && ((is_alone && (row->mark.low != due ||
                                         self->items[MIN (i + 1, self->n - 1)].mark.low == due)) ||
                           (due > 2 && row->mark.low > due + FAR_AHEAD));
          if (is_text || self->is_page[i])
            {
              drop_number (row);
              continue;
            }
        }
      above = row;
    }
}

static void
survey (Page *self)
{
  guint numbered = 0, bare = 0, bulleted = 0, plain = 0, lower = 0;

  for (guint i = 0; i < self->n; i++)
    {
      const TsRow *row = &self->items[i];

      if (has_number (row) && numbered++ == 0)
        self->first = i;
      self->last = has_number (row) ? i : self->last;
      bare += row->mark.kind == TS_MARK_BARE;
      bulleted += row->bulleted;
      if (!ts_row_is_plain (row))
        continue;
      plain += numbered > 0;
      lower += numbered > 0 && starts_lower (row->line);
      g_hash_table_insert (
          self->counts, g_strdup (row->line),
          GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, row->line)) + 1));
    }
  /* A few names that happen to start with 1, 2 and 3 make no numbered list. */
  self->runs_on =
      numbered >= 2 &&
      ((numbered > 2 && (plain < numbered || lower > 0)) || bare == 0 || lower * 2 > plain ||
       self->rows->formula.n_dice > 0) &&
      ts_row_faces_fill_dice (self->rows, self->items + self->first, self->last - self->first + 1);
  self->is_numbered = self->runs_on || numbered * 2 > self->n;
  self->in_sentences = self->last > 0 && ends_sentence (self->items[self->last - 1].line);
  self->is_bulleted = !self->is_numbered && bulleted >= 2;
}

typedef enum
{
  LINE_ROW,
  LINE_WRAPPED,
  LINE_NOTE,
  LINE_PROSE,
  LINE_PAGE_NUMBER,
} LineKind;

static gboolean
is_running_head (const Page *self, guint i)
{
  const char *line = self->items[i].line;
  gboolean by_page_number = self->is_page[i - 1] || (i + 1 < self->n && self->is_page[i + 1]);
  const char *after_die = ts_mark_skip_die (line);

  if (after_die && g_unichar_isupper (g_utf8_get_char (after_die)) && !ends_sentence (line))
    return TRUE;
  return !starts_lower (line) && !ends_sentence (line) && !self->items[i].bulleted &&
         (by_page_number || GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, line)) > 1);
}

/* above is the last row that was kept. */
static LineKind
classify (const Page *self, guint i, const TsRow *above, LineKind before)
{
  const TsRow *row = &self->items[i];
  gboolean follows = !row->after_blank && before != LINE_PROSE;

  if (self->is_page[i])
    return row->line[strspn (row->line, G_CSET_DIGITS)] ? LINE_PROSE : LINE_PAGE_NUMBER;
  if (!row->in_line)
    return LINE_ROW;
  if (above && has_number (above) && !*above->entry.text && *row->entry.text &&
      (!has_number (row) ||
       (row->mark.kind == TS_MARK_BARE && row->mark.low != above->mark.high + 1)))
    return LINE_WRAPPED;
  if (has_number (row))
    return LINE_ROW;
  if (self->is_bulleted && !row->bulleted)
    {
      if (above && above->bulleted && follows && starts_lower (row->line) &&
          !starts_lower (above->line))
        return LINE_WRAPPED;
      return ends_sentence (row->line) || (before == LINE_PROSE && !row->after_blank) ? LINE_PROSE
                                                                                      : LINE_ROW;
    }
  if (!self->is_numbered)
    return LINE_ROW;
  if (i < self->first || !above)
    return self->runs_on && (self->first > MAX_TITLE_LINES || self->items[0].bulleted) ? LINE_PROSE
                                                                                       : LINE_ROW;
  if (self->runs_on && is_running_head (self, i))
    return LINE_PROSE;
  if (!row->bulleted && starts_lower (row->line) &&
      (follows || (i < self->last && !ends_sentence (above->line))))
    return LINE_WRAPPED;
  if (!self->runs_on)
    return LINE_ROW;
  if (i < self->last)
    return follows && !row->bulleted && before != LINE_NOTE ? LINE_WRAPPED : LINE_NOTE;

  if (follows && row->bulleted && !above->bulleted)
    return LINE_NOTE;
  if (follows && ends_sentence (row->line) && !ends_sentence (above->line) && self->in_sentences)
    return LINE_WRAPPED;
  return follows && !ends_sentence (row->line) && self->rows->formula.n_dice == 0 ? LINE_ROW
                                                                                  : LINE_PROSE;
}

static void
join (TsRow *above, const TsRow *row)
{
  gsize start = above->entry.text - above->line;
  gsize length = strlen (above->line);
  gboolean in_word =
      length > start + 1 && above->line[length - 1] == '-' && above->line[length - 2] != ' ';
  g_autofree char *old = above->line;

  above->line = g_strjoin (in_word ? "" : " ", old, row->line, NULL);
  above->entry.text = above->line + start + (start == length);
}

static void
report_joined (TsDraft *draft, const TsRow *row, LineKind kind)
{
  ts_draft_report (
      draft, row->offset, TS_PROBLEM_TABLE_UNCLEAR, "%s",
      kind == LINE_WRAPPED
          ? _ ("This line has no number, so it is joined to the entry above, as are any others like it. Number it if it is an entry of its own.")
          : _ ("This line has no number, so it goes to the notes of the entry above, as do any others like it. Number it if it is an entry of its own."));
}

static GArray *
gather (Page *self)
{
  TsDraft *draft = self->rows->draft;
  GArray *kept = TS_ARRAY_NEW (TsRow, ts_row_clear);
  gboolean reported[LINE_NOTE + 1] = { FALSE };
  LineKind before = LINE_ROW;

  for (guint i = 0; i < self->n; i++)
    {
      TsRow *row = &self->items[i];
      TsRow *above = kept->len > 0 ? &g_array_index (kept, TsRow, kept->len - 1) : NULL;
      LineKind kind = classify (self, i, above, before);

      if (kind == LINE_PROSE &&
          (before != LINE_PROSE || (row->after_blank && i < self->last && i > self->first)))
        ts_draft_report_prose (draft, row->offset, row->line);
      if (above && (kind == LINE_WRAPPED || kind == LINE_NOTE) && *above->entry.text &&
          !reported[kind])
        {
          report_joined (draft, row, kind);
          reported[kind] = TRUE;
        }

      /* Past this length the entry is refused anyway. */
      if (above && kind == LINE_WRAPPED && strlen (above->line) < (gsize) 5 * TS_MAX_ENTRY_CHARS)
        join (above, row);
      else if (above && kind == LINE_NOTE)
        ts_row_set_column (above, draft, "", row->line);
      else if (kind == LINE_ROW)
        {
          g_array_append_val (kept, *row);
          *row = (TsRow){ 0 };
        }
      before = kind == LINE_PAGE_NUMBER ? before : kind;
    }
  return kept;
}

void
ts_book_lines_mend (TsRowList *rows)
{
  TsNumbers numbers = rows->draft->options->numbers;
  gboolean may_count = numbers != TS_NUMBERS_TEXT && numbers != TS_NUMBERS_WEIGHTS &&
                       rows->header != TS_HEADER_WEIGHT;
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree gboolean *is_page = NULL;
  g_autoptr (GArray) lines = NULL;
  Page self;

  read_dashes_alike ((TsRow *) rows->items->data, rows->items->len);
  if (may_count)
    ts_book_halves_part (rows);

  lines = rows->items;
  is_page = g_new0 (gboolean, lines->len);
  self = (Page){ rows, (TsRow *) lines->data, lines->len, is_page, .counts = counts };
  if (may_count)
    find_false_numbers (&self);
  survey (&self);
  rows->items = gather (&self);
}
