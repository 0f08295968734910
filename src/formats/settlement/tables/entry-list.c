#include "formats/settlement/tables/entry-list.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/settlement/tables/entry-faces.h"

#define MAX_TITLE_LINES 3
#define MAX_LISTS 100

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

static void
item_clear (TsListItem *item)
{
  g_free (item->line);
}

guint
ts_entry_list_get_length (const TsEntryList *self)
{
  return self->items ? self->items->len : 0;
}

/* Takes the item's line. */
static void
append (TsEntryList *self, TsListItem item)
{
  if (!self->items)
    {
      self->items = TS_ARRAY_NEW (TsListItem, item_clear);
    }
  /* The zero of a d10 or d100 follows the numbers below it. */
  if (item.mark.high == 0 && self->items->len > 0 &&
      g_array_index (self->items, TsListItem, self->items->len - 1).mark.high + 1 ==
          item.mark.zero_means)
    item.mark.low = item.mark.high = item.mark.zero_means;
  g_array_append_val (self->items, item);

  if (self->items->len > TS_MAX_TABLE_ENTRIES + MAX_TITLE_LINES)
    ts_draft_report_too_many (self->draft,
                              g_array_index (self->items, TsListItem, TS_MAX_TABLE_ENTRIES).offset);
}

void
ts_entry_list_add (TsEntryList *self, const char *text, TsMark mark, gsize offset)
{
  char *line = g_strdup (text);

  append (self, (TsListItem){ line, line, mark, offset });
}

void
ts_entry_list_set_site (TsEntryList *self, const char *text)
{
  TsListItem *item = &g_array_index (self->items, TsListItem, self->items->len - 1);
  g_autofree char *quoted = NULL;
  g_autofree char *names = NULL;

  item->has_site = *text && ts_site_parse (text, &item->site);
  if (item->has_site || !*text)
    return;

  quoted = ts_words_shorten (text, 40);
  names = g_strjoinv (", ", (char **) ts_site_names);
  ts_draft_report (
      self->draft, item->offset, TS_PROBLEM_TABLE_UNCLEAR,
      _ ("“%s” is not a site, so this entry’s site is guessed from its words. Use one of: %s."),
      quoted, names);
}

/* "Weight Trade" or "d6 Village trades". */
static gboolean
take_header (TsEntryList *self, const char *line)
{
  g_autofree char *word = g_strndup (line, strcspn (line, " ,;"));
  TsHeader first = ts_header_from_text (word);
  TsHeader second = ts_header_from_text (line + strlen (word) + (line[strlen (word)] != '\0'));

  if (ts_mark_skip_die (line))
    self->header = TS_HEADER_FACE;
  else if ((first == TS_HEADER_WEIGHT || first == TS_HEADER_FACE) &&
           (second != TS_HEADER_NONE || *word == '%'))
    self->header = first;
  else
    return FALSE;
  return TRUE;
}

/* A table copied from a web page or PDF may have each number on a line above its entry. */
static gboolean
join_to_number (TsEntryList *self, const TsListItem *item)
{
  TsListItem *last =
      self->items ? &g_array_index (self->items, TsListItem, self->items->len - 1) : NULL;
  char *joined;

  if (!last || *last->text || last->mark.kind == TS_MARK_NONE || !*item->text ||
      item->mark.kind > TS_MARK_BARE)
    return FALSE;

  joined = g_strjoin (" ", last->line, item->line, NULL);
  last->text = joined + strlen (last->line) + 1;
  g_free (last->line);
  last->line = joined;
  return TRUE;
}

static void
check_run_together (TsEntryList *self, const TsListItem *item)
{
  char next[16];

  g_snprintf (next, sizeof next, " %u%c ", item->mark.high + 1,
              strchr (item->line, ')') ? ')' : '.');
  if (strstr (item->text, next))
    ts_draft_report (
        self->draft, item->offset, TS_PROBLEM_TABLE_UNCLEAR,
        _ ("This line seems to hold several entries, but is read as one. Put each on a line of its own."));
}

void
ts_entry_list_add_line (TsEntryList *self, const char *line, gsize offset, gboolean after_blank)
{
  const char *bare = ts_mark_skip_bullet (line);
  TsListItem item = {
    .offset = offset, .in_line = TRUE, .bulleted = bare != line, .after_blank = after_blank
  };

  if (!*bare || (!self->items && !item.bulleted && take_header (self, line)))
    return;

  item.line = ts_mark_strip_markdown (bare);
  item.text = ts_mark_parse (item.line, &item.mark);
  if (item.mark.kind == TS_MARK_FACE)
    check_run_together (self, &item);
  if (join_to_number (self, &item))
    g_free (item.line);
  else
    append (self, item);
}

static Survey
survey (const TsListItem *items, guint n)
{
  Survey result = { .consecutive = TRUE, .rising = TRUE, .all_ones = TRUE };
  guint last = 0;

  for (const TsListItem *item = items; item < items + n; item++)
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

/* Whether a list of this size would be expected to start at this number. */
static gboolean
is_usual_start (const TsEntryList *self, guint number)
{
  static const guint standard[TS_N_SIZES] = { 1, 7, 13, 21, 27, 33, 41, 47 };

  return number == 1 || number == standard[self->size] ||
         (self->size > 0 && number == self->draft->last_number[self->size - 1] + 1);
}

static gboolean
is_plain_line (const TsListItem *item)
{
  return item->in_line && !item->bulleted && item->mark.kind == TS_MARK_NONE;
}

void
ts_entry_list_report_titles (TsEntryList *self, guint n)
{
  for (guint i = 0; i < n; i++)
    {
      const TsListItem *item = &g_array_index (self->items, TsListItem, i);

      ts_draft_report_title (self->draft, item->offset, item->line);
    }
}

/* Plain lines are titles above a marked list, or when a blank line parts them from a close one. */
static guint
count_titles (TsEntryList *self, const TsListItem *items, guint n)
{
  guint plain = 0;
  guint parted = 0;
  guint bulleted = 0;

  while (plain < n && is_plain_line (&items[plain]))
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
      gboolean starts = is_usual_start (self, rest.first) || rest.count[TS_MARK_WEIGHT];

      if ((bulleted == n - plain && bulleted > plain) ||
          (starts && rest.numbered == n - plain && rest.numbered >= 2))
        {
          /* One title is ordinary, be it a heading or a line such as "Building". */
          if (plain > 1 || (self->headed && ts_header_from_text (items[0].line) == TS_HEADER_NONE))
            ts_entry_list_report_titles (self, plain);
          return plain;
        }
    }
  if (plain == 0 || n == 1)
    return 0;
  if (!g_str_has_suffix (items[0].line, ":") &&
      (self->headed ||
       (ts_header_from_text (items[0].line) != TS_HEADER_ENTRY && (parted != 1 || n < 4))))
    return 0;
  ts_entry_list_report_titles (self, 1);
  return 1;
}

static void
add_as_text (TsEntryList *self, const TsListItem *items, guint n)
{
  for (const TsListItem *item = items; item < items + n; item++)
    {
      if (item->mark.kind > TS_MARK_BARE && self->draft->options->numbers != TS_NUMBERS_TEXT)
        ts_draft_report (
            self->draft, item->offset, TS_PROBLEM_TABLE_UNCLEAR,
            _ ("Most of this list has no numbers, so this number is kept as part of the name. Number every entry, or none."));
      ts_draft_add (self->draft, self->size, item->line, 1, ts_list_item_get_site (item),
                    item->offset);
    }
}

static TsNumbers
judge_bare_numbers (TsEntryList *self, const Survey *found, gsize offset)
{
  TsTableOptions *options = self->draft->options;

  if (self->header == TS_HEADER_FACE)
    return TS_NUMBERS_FACES;

  options->found_bare_numbers = TRUE;
  if (options->numbers != TS_NUMBERS_GUESS)
    return options->numbers;
  if (found->consecutive && is_usual_start (self, found->first))
    return TS_NUMBERS_FACES;

  ts_draft_report (
      self->draft, offset, TS_PROBLEM_TABLE_NUMBERS,
      found->rising
          ? _ ("The numbers in the %s table could be die faces, weights or part of the names, and are read as faces. Say which in the preview or with --numbers, or head them “Roll” or “Weight”.")
          : _ ("The numbers in the %s table could be die faces, weights or part of the names, and are read as weights. Say which in the preview or with --numbers, or head them “Roll” or “Weight”."),
      ts_size_get_label (self->size));
  return found->rising ? TS_NUMBERS_FACES : TS_NUMBERS_WEIGHTS;
}

static TsNumbers
judge (TsEntryList *self, const TsListItem *items, guint n)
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
  /* Markdown lets every item be "1.". */
  if (found.all_ones)
    return TS_NUMBERS_WEIGHTS;
  return bare ? judge_bare_numbers (self, &found, items->offset) : TS_NUMBERS_FACES;
}

/* In a numbered list, a line that starts in lower case was wrapped, as when copied from a PDF. */
static guint
settle_unnumbered (TsEntryList *self, TsListItem *items, guint n)
{
  guint kept = 0;

  for (guint i = 0; i < n; i++)
    {
      TsListItem item = items[i];
      TsListItem *last = kept > 0 ? &items[kept - 1] : NULL;

      items[i].line = NULL;
      if (last && is_plain_line (&item) && !item.after_blank &&
          g_unichar_islower (g_utf8_get_char (item.line)) &&
          strlen (last->line) < TS_MAX_ENTRY_CHARS)
        {
          char *joined = g_strjoin (" ", last->text, item.line, NULL);

          ts_draft_report (
              self->draft, item.offset, TS_PROBLEM_TABLE_UNCLEAR,
              _ ("This line has no number, so it is joined to the entry above. Number it if it is an entry of its own."));
          g_free (last->line);
          g_free (item.line);
          last->text = last->line = joined;
          continue;
        }
      if (item.mark.kind == TS_MARK_NONE)
        ts_draft_report (
            self->draft, item.offset, TS_PROBLEM_TABLE_UNCLEAR,
            _ ("This entry has no number, so it gets one face. Give it a number, or remove it if it is not an entry."));
      items[kept++] = item;
    }
  return kept;
}

static void
add_items (TsEntryList *self, TsListItem *items, guint n)
{
  TsNumbers numbers = judge (self, items, n);

  if (numbers == TS_NUMBERS_TEXT)
    add_as_text (self, items, n);
  else if (numbers == TS_NUMBERS_WEIGHTS)
    ts_entry_faces_from_weights (self, items, settle_unnumbered (self, items, n));
  else
    ts_entry_faces_from_ranges (self, items, settle_unnumbered (self, items, n));
}

void
ts_entry_list_finish (TsEntryList *self)
{
  if (self->items && !ts_draft_failed (self->draft))
    {
      TsListItem *items = &g_array_index (self->items, TsListItem, 0);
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
  ts_entry_list_discard (self);
}

void
ts_entry_list_discard (TsEntryList *self)
{
  g_clear_pointer (&self->items, g_array_unref);
  self->header = TS_HEADER_NONE;
}
