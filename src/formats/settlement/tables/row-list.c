#include "formats/settlement/tables/row-list.h"

#include <glib/gi18n.h>

#include "formats/settlement/tables/book-lines.h"
#include "formats/settlement/tables/row-faces.h"
#include "formats/settlement/tables/row-weights.h"
#include "settlement/odds.h"

#define MAX_TITLE_LINES 3
#define MAX_LISTS 100

/* An entry from a book may take several lines. */
#define MAX_LINES (10 * TS_MAX_TABLE_ENTRIES)

/* What a list's numbers look like. */
typedef struct
{
  guint count[TS_MARK_WEIGHT + 1];
  guint numbered;
  guint apart; /* numbers that were not in the entry's line */
  guint first;
  gboolean consecutive;
  gboolean rising;
  gboolean all_ones;
} Survey;

void
ts_row_clear (TsRow *self)
{
  g_clear_pointer (&self->line, g_free);
  for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
    g_clear_pointer (&self->entry.details[detail], g_free);
}

TsRow *
ts_row_list_get_last (const TsRowList *self)
{
  return ts_row_list_get_length (self) > 0
             ? &g_array_index (self->items, TsRow, self->items->len - 1)
             : NULL;
}

guint
ts_row_list_get_length (const TsRowList *self)
{
  return self->items ? self->items->len : 0;
}

/* Takes the item's line. */
static void
append (TsRowList *self, TsRow item)
{
  if (!self->items)
    self->items = TS_ARRAY_NEW (TsRow, ts_row_clear);
  g_array_append_val (self->items, item);

  if (self->items->len > MAX_LINES)
    ts_draft_report_too_many (self->draft,
                              g_array_index (self->items, TsRow, TS_MAX_TABLE_ENTRIES).offset);
}

void
ts_row_list_add_entry (TsRowList *self, const char *text, TsMark mark, gsize offset)
{
  char *line = g_strdup (text);

  append (self, (TsRow){ line, { line }, mark, offset });
}

/* "Weight Trade" or "d6 Village trades". */
static gboolean
take_header (TsRowList *self, const char *line)
{
  g_autofree char *word = g_strndup (line, strcspn (line, " ,;"));
  TsHeader first = ts_header_from_text (word);
  TsHeader second = ts_header_from_text (line + strlen (word) + (line[strlen (word)] != '\0'));

  if (ts_mark_skip_die (line) && ts_formula_find (line, TS_FORMULA_HEADER, &self->formula))
    self->header = TS_HEADER_FACE;
  else if ((first == TS_HEADER_WEIGHT || first == TS_HEADER_FACE || first == TS_HEADER_ID) &&
           (second != TS_HEADER_NONE || *word == '%'))
    self->header = first == TS_HEADER_WEIGHT ? first : TS_HEADER_FACE;
  else
    return FALSE;
  return TRUE;
}

static void
check_run_together (TsRowList *self, const TsRow *item)
{
  char next[16];

  g_snprintf (next, sizeof next, " %u%c ", item->mark.high + 1,
              strchr (item->line, ')') ? ')' : '.');
  if (item->in_line && item->mark.kind == TS_MARK_FACE && strstr (item->entry.text, next))
    ts_draft_report (
        self->draft, item->offset, TS_PROBLEM_TABLE_UNCLEAR,
        _ ("This line seems to hold several entries, but is read as one. Put each on a line of its own."));
}

void
ts_row_list_add_line (TsRowList *self, const char *line, gsize offset, gboolean after_blank)
{
  const char *bare = ts_mark_skip_bullet (line);
  TsRow item = {
    .offset = offset, .in_line = TRUE, .bulleted = bare != line, .after_blank = after_blank
  };

  if (!*bare || (!self->items && !item.bulleted && take_header (self, line)))
    return;

  item.line = ts_mark_strip_markdown (bare);
  item.entry.text = (char *) ts_mark_parse (item.line, &item.mark);
  append (self, item);
}

static Survey
survey (const TsRow *items, guint n)
{
  Survey result = { .consecutive = TRUE, .rising = TRUE, .all_ones = TRUE };
  guint last = 0;

  for (const TsRow *item = items; item < items + n; item++)
    {
      result.count[item->mark.kind]++;
      if (item->mark.kind == TS_MARK_NONE)
        continue;
      if (result.numbered++ == 0)
        result.first = item->mark.low;
      else
        {
          result.consecutive &= item->mark.low == last + 1;
          result.rising &= item->mark.low > last;
        }
      result.all_ones &= item->mark.high == 1;
      result.apart += !item->in_line;
      last = item->mark.high;
    }
  return result;
}

gboolean
ts_row_list_may_start_at (const TsRowList *self, guint number)
{
  guint standard = 1;

  for (TsSize size = 0; size < self->size; size++)
    standard += ts_size_get_standard_faces (size);
  return number == 1 || number == standard ||
         (self->size > 0 && number == self->draft->last_number[self->size - 1] + 1);
}

gboolean
ts_row_is_plain (const TsRow *self)
{
  return self->in_line && !self->bulleted && self->mark.kind == TS_MARK_NONE;
}

void
ts_row_list_report_titles (TsRowList *self, guint n)
{
  for (guint i = 0; i < n; i++)
    {
      const TsRow *item = &g_array_index (self->items, TsRow, i);

      ts_draft_report_title (self->draft, item->offset, item->line);
    }
}

/* Plain lines are titles above a marked list, or when a blank line parts them from a close one. */
static guint
count_titles (TsRowList *self, const TsRow *items, guint n)
{
  guint plain = 0;
  guint parted = 0;
  guint bulleted = 0;
  TsHeader header = ts_header_from_text (items[0].line);

  while (plain < n && ts_row_is_plain (&items[plain]))
    plain++;
  for (guint i = 1; i < n; i++)
    {
      bulleted += items[i].bulleted;
      if (items[i].after_blank)
        parted = parted ? n : i;
    }

  if (plain > 0 && plain < n && plain <= MAX_TITLE_LINES)
    {
      Survey rest = survey (items + plain, n - plain);
      gboolean starts = ts_row_list_may_start_at (self, rest.first) || rest.count[TS_MARK_WEIGHT] ||
                        (rest.consecutive && rest.numbered > 2) ||
                        ts_row_faces_fill_dice (self, items + plain, n - plain);

      if ((bulleted == n - plain && bulleted > plain) ||
          (starts && rest.numbered == n - plain && rest.numbered >= 2))
        {
          /* One title is ordinary, be it a heading or a line such as "Building". */
          if (plain > 1 || (self->headed && header == TS_HEADER_NONE))
            ts_row_list_report_titles (self, plain);
          return plain;
        }
    }
  if (plain == 0 || n == 1)
    return 0;
  if (!g_str_has_suffix (items[0].line, ":") &&
      (self->headed ||
       (header != TS_HEADER_ENTRY && header != TS_HEADER_NAME && (parted != 1 || n < 4))))
    return 0;
  ts_row_list_report_titles (self, 1);
  return 1;
}

static void
add_as_text (TsRowList *self, const TsRow *items, guint n)
{
  for (const TsRow *item = items; item < items + n; item++)
    {
      TsEntry entry = item->entry;

      entry.text = item->line;
      if (item->mark.kind > TS_MARK_BARE && self->draft->options->numbers != TS_NUMBERS_TEXT)
        ts_draft_report (
            self->draft, item->offset, TS_PROBLEM_TABLE_UNCLEAR,
            _ ("Most of this list has no numbers, so this number is kept as part of the name. Number every entry, or none."));
      ts_draft_add (self->draft, self->size, &entry, 1, item->offset);
    }
}

/* What the header says that doubtful numbers are, or else the user. */
static TsNumbers
ask_numbers (TsRowList *self)
{
  if (self->header == TS_HEADER_FACE)
    return TS_NUMBERS_FACES;

  self->draft->options->found_bare_numbers = TRUE;
  return self->draft->options->numbers;
}

static TsNumbers
judge_bare_numbers (TsRowList *self, const Survey *found, const TsRow *items, guint n)
{
  TsNumbers told = ask_numbers (self);

  if (told != TS_NUMBERS_GUESS)
    return told;
  if (found->consecutive && ts_row_list_may_start_at (self, found->first))
    return TS_NUMBERS_FACES;
  if (found->rising && ts_row_faces_fill_dice (self, items, n))
    return TS_NUMBERS_FACES;

  ts_draft_report (
      self->draft, items->offset, TS_PROBLEM_TABLE_NUMBERS,
      found->rising
          ? _ ("The numbers in the %s table could be die faces, weights or part of the names, and are read as faces. Say which in the preview or with --numbers, or head them “Roll” or “Weight”.")
          : _ ("The numbers in the %s table could be die faces, weights or part of the names, and are read as weights. Say which in the preview or with --numbers, or head them “Roll” or “Weight”."),
      ts_size_get_label (self->size));
  return found->rising ? TS_NUMBERS_FACES : TS_NUMBERS_WEIGHTS;
}

/* "1,2" and "3,4" are faces if they fill a die, and else weights with decimal commas. */
static TsNumbers
judge_pairs (TsRowList *self, const TsRow *items, guint n)
{
  TsNumbers told = ask_numbers (self);

  if (told != TS_NUMBERS_GUESS)
    return told;
  return ts_row_faces_fill_dice (self, items, n) ? TS_NUMBERS_FACES : TS_NUMBERS_WEIGHTS;
}

static TsNumbers
judge (TsRowList *self, const TsRow *items, guint n)
{
  Survey found = survey (items, n);
  gboolean bare = found.count[TS_MARK_BARE] == found.numbered;

  if (found.apart == 0 &&
      (found.numbered * 2 <= n || (bare && n == 1 && !self->header && found.first != 1)))
    return TS_NUMBERS_TEXT;
  if (found.count[TS_MARK_RANGE] > 0)
    return TS_NUMBERS_FACES;
  if (found.count[TS_MARK_WEIGHT] > 0 || self->header == TS_HEADER_WEIGHT)
    return TS_NUMBERS_WEIGHTS;
  if (found.count[TS_MARK_PAIR] > 0)
    return judge_pairs (self, items, n);
  /* Markdown lets every item be "1.". */
  if (found.all_ones)
    return TS_NUMBERS_WEIGHTS;
  return bare ? judge_bare_numbers (self, &found, items, n) : TS_NUMBERS_FACES;
}

/* The zero of a d10 or d100 follows the numbers below it. */
static void
read_zeros (TsRow *items, guint n)
{
  for (guint i = 1; i < n; i++)
    {
      guint next = items[i - 1].mark.high + 1;

      if (items[i].mark.zero_means && items[i].mark.high == 0 &&
          (next == 10 || next == 100 || next == 1000))
        items[i].mark.low = items[i].mark.high = next;
    }
}

static void
add_items (TsRowList *self, TsRow *items, guint n)
{
  TsNumbers numbers;

  read_zeros (items, n);
  numbers = judge (self, items, n);
  for (guint i = 0; i < n; i++)
    {
      check_run_together (self, &items[i]);
      if (items[i].mark.kind == TS_MARK_NONE && numbers != TS_NUMBERS_TEXT)
        ts_draft_report (
            self->draft, items[i].offset, TS_PROBLEM_TABLE_UNCLEAR,
            _ ("This entry has no number, so it gets one face. Give it a number, or remove it if it is not an entry."));
    }

  if (numbers == TS_NUMBERS_TEXT)
    add_as_text (self, items, n);
  else if (numbers == TS_NUMBERS_WEIGHTS)
    ts_row_faces_from_weights (self, items, n);
  else
    ts_row_faces_from_ranges (self, items, n);
}

void
ts_row_list_finish (TsRowList *self)
{
  if (self->items && !ts_draft_failed (self->draft))
    ts_book_lines_mend (self);
  if (ts_row_list_get_length (self) > 0 && !ts_draft_failed (self->draft))
    {
      TsRow *items = &g_array_index (self->items, TsRow, 0);
      guint titles = count_titles (self, items, self->items->len);
      guint earlier = self->draft->n_lists[self->size]++;

      if (earlier >= MAX_LISTS)
        ts_draft_report (
            self->draft, items->offset, TS_PROBLEM_LIMIT,
            _ ("A size may have at most 100 separate lists. Join them under one heading."));
      else if (earlier > 0)
        ts_draft_report (
            self->draft, items->offset, TS_PROBLEM_TABLE_OVERLAP,
            _ ("This is another list for %s, and is added to the earlier one. Remove it if it does not belong there."),
            ts_size_get_label (self->size));
      add_items (self, items + titles, self->items->len - titles);
    }
  ts_row_list_discard (self);
}

void
ts_row_list_discard (TsRowList *self)
{
  g_clear_pointer (&self->items, g_array_unref);
  self->header = TS_HEADER_NONE;
  self->formula = (TsFormula){ TS_FORMULA_NONE };
}
