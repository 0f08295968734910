#include "formats/settlement/tables/table-json.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/settlement/tables/band-list.h"
#include "formats/settlement/tables/foundry-text.h"
#include "formats/settlement/tables/row-columns.h"
#include "json/members.h"
#include "json/value.h"

static const TsJsonSpan *
find_any (TsDraft *draft, const TsJsonSpan *object, const char *const *keys)
{
  for (; *keys; keys++)
    {
      const TsJsonSpan *member = ts_json_find (draft->source, object, *keys);

      if (member && member->kind != TS_JSON_NULL &&
          (member->kind != TS_JSON_STRING || member->end - member->start > 2))
        return member;
    }
  return NULL;
}

#define FIND(draft, object, ...)                                                                   \
  find_any (draft, object, (const char *const[]){ __VA_ARGS__, NULL })

static char *
dup_text (TsDraft *draft, const TsJsonSpan *span)
{
  gssize odd_escape = -1;
  g_autofree char *text = NULL;

  if (span && span->end - span->start > 20 * TS_MAX_ENTRY_CHARS)
    ts_draft_report (
        draft, span->start, TS_PROBLEM_LIMIT,
        _ ("An entry may have at most 2,000 characters. Shorten this one, or put each entry on a line of its own."));
  else if (span)
    text = ts_json_dup_text (draft->source, span, &odd_escape);
  if (odd_escape >= 0 && !ts_problems_find (draft->problems, TS_PROBLEM_ENCODING))
    ts_json_report_escape (draft->problems, draft->source, odd_escape);
  return text ? ts_entry_clean (text) : NULL;
}

/* Some programs write every number like "3.0". */
static char *
drop_point (char *number)
{
  if (number && g_str_has_suffix (number, ".0"))
    number[strlen (number) - 2] = '\0';
  return number;
}

/* 3, "1-3" or [1, 3]. */
static TsMark
read_mark (TsDraft *draft, const TsJsonSpan *span)
{
  const TsJsonSpan *first = span->kind == TS_JSON_ARRAY ? ts_json_first (span) : span;
  g_autofree char *low = dup_text (draft, first);
  g_autofree char *high = first && first != span ? dup_text (draft, span + span->n_below) : NULL;
  g_autofree char *both = g_strjoin ("-", drop_point (low), drop_point (high), NULL);
  TsMark mark;

  if (!ts_mark_parse_cell (both, &mark))
    ts_draft_report (
        draft, span->start, TS_PROBLEM_SYNTAX,
        _ ("This should be a number that is not negative, such as 3, or a range such as [1, 3]."));
  return mark;
}

/* A member's value as a cell would show it. */
static char *
dup_cell (TsDraft *draft, const TsJsonSpan *member)
{
  g_autoptr (GString) items = NULL;
  g_autofree char *text = NULL;

  if (member->kind == TS_JSON_TRUE || member->kind == TS_JSON_FALSE)
    return g_strdup (member->kind == TS_JSON_TRUE ? "true" : "false");
  if (member->kind > TS_JSON_ARRAY)
    {
      text = ts_json_dup_text (draft->source, member, NULL);
      return ts_entry_clean (text ? text : "");
    }

  items = g_string_new (NULL);
  for (TS_JSON_EACH (item, member))
    {
      g_autofree char *cell = dup_cell (draft, item);

      if (*cell)
        g_string_append_printf (items, "%s%s", items->len > 0 ? ", " : "", cell);
    }
  return g_string_free (g_steal_pointer (&items), FALSE);
}

/* Foundry's other members are its own bookkeeping. */
static void
read_columns (TsRowList *list, const TsJsonSpan *entry, const TsJsonSpan *const used[3],
              gboolean is_foundry)
{
  TsRow *row = ts_row_list_get_last (list);

  for (TS_JSON_EACH (member, entry))
    {
      g_autofree char *name = ts_json_dup_name (list->draft->source, member, NULL);
      g_autofree char *title = ts_entry_clean (name);
      TsHeader header = ts_header_from_text (title);
      g_autofree char *cell = NULL;
      g_autofree char *plain = NULL;

      if (member == used[0] || member == used[1] || member == used[2] || header == TS_HEADER_SIZE ||
          (is_foundry && (header < TS_HEADER_NAME || header > TS_HEADER_DESCRIPTION)))
        continue;

      cell = dup_cell (list->draft, member);
      plain = is_foundry ? ts_foundry_text_to_plain (cell) : NULL;
      if (!is_foundry || !g_str_equal (plain, row->entry.text))
        ts_row_set_column (row, list->draft, title, plain ? plain : cell);
    }
}

static void
read_entry (TsRowList *list, const TsJsonSpan *entry, TsMark mark, gboolean is_foundry)
{
  TsDraft *draft = list->draft;
  const TsJsonSpan *range = FIND (draft, entry, "range", "roll", "face");
  const TsJsonSpan *weight = FIND (draft, entry, "faces", "weight", "chance");
  const TsJsonSpan *named =
      FIND (draft, entry, "text", "entry", "business", "name", "result", "description");
  g_autofree char *text = dup_text (draft, named ? named : entry);
  g_autofree char *plain = text && is_foundry ? ts_foundry_text_to_plain (text) : NULL;

  if (range || weight)
    mark = read_mark (draft, range ? range : weight);
  if (weight && !range && mark.kind != TS_MARK_RANGE)
    mark.kind = TS_MARK_WEIGHT;
  else if (mark.kind == TS_MARK_BARE)
    mark.kind = TS_MARK_FACE;
  else if (mark.kind == TS_MARK_NONE)
    mark = (TsMark){ TS_MARK_WEIGHT, 1, 1, TS_WEIGHT_UNIT };

  if (text)
    ts_row_list_add_entry (list, plain ? plain : text, mark, entry->start);
  else
    ts_draft_report (
        draft, entry->start, TS_PROBLEM_TABLE_UNCLEAR,
        _ ("This is not an entry, so it is left out. Write its text in quotation marks, or give it a “text”."));
  if (text && entry->kind == TS_JSON_OBJECT)
    read_columns (list, entry, (const TsJsonSpan *[]){ named, range, weight }, is_foundry);
}

/* An array of entries, an object of face to text, or one of text to weight. */
static void
read_list (TsDraft *draft, const TsJsonSpan *value, TsSize size, gboolean is_foundry,
           const TsFormula *formula)
{
  TsRowList list = { draft, size, .formula = formula ? *formula : (TsFormula){ TS_FORMULA_NONE } };

  for (TS_JSON_EACH (child, value))
    {
      g_autofree char *name =
          value->kind == TS_JSON_OBJECT ? ts_json_dup_name (draft->source, child, NULL) : NULL;
      TsMark mark = { TS_MARK_NONE };

      if (ts_draft_failed (draft))
        break;
      if (!name || ts_mark_parse_cell (name, &mark))
        read_entry (&list, child, mark, is_foundry);
      else if (child->kind == TS_JSON_NUMBER)
        {
          list.header = TS_HEADER_WEIGHT;
          ts_row_list_add_entry (&list, name, read_mark (draft, child), child->start);
        }
      else
        ts_draft_report (
            draft, child->name_start, TS_PROBLEM_TABLE_UNCLEAR,
            _ ("This name is not a face such as “3” or a range such as “1-3”, so its entry is left out. Give it one."));
    }
  ts_row_list_finish (&list);
}

static TsSize
find_own_size (TsDraft *draft, const TsJsonSpan *object)
{
  g_autofree char *title = dup_text (draft, FIND (draft, object, "size", "name"));
  TsSize size;

  return title && ts_size_from_title (title, &size) ? size : TS_NO_SIZE;
}

static void
read_band (TsDraft *draft, const TsJsonSpan *object, TsSize size)
{
  const TsJsonSpan *pair = FIND (draft, object, "population");
  gint64 min = 0;
  gint64 max = 0;
  TsBand band;

  if (!pair || size == TS_NO_SIZE || ts_draft_failed (draft))
    return;
  if (pair->n_below == 2 && ts_json_get_int (draft->source, pair + 1, &min))
    ts_json_get_int (draft->source, pair + 2, &max);
  band = (TsBand){ CLAMP (min, 0, G_MAXINT), CLAMP (max, 0, G_MAXINT) };
  if (ts_band_check (draft->source, pair->start, size, band, draft->problems))
    draft->bands[size] = band;
}

static TsFormula
read_formula (TsDraft *draft, const TsJsonSpan *object)
{
  const TsJsonSpan *exact = FIND (draft, object, "formula");
  const TsJsonSpan *member = exact ? exact : FIND (draft, object, "dice", "die");
  g_autofree char *text = dup_text (draft, member);
  g_autofree char *quoted = NULL;
  TsFormula formula = { TS_FORMULA_NONE };
  const char *rest =
      text ? ts_formula_parse (text, exact ? TS_FORMULA_EXACT : TS_FORMULA_HEADER, &formula) : "";

  if (!member || (rest && !*rest))
    return formula;

  quoted = ts_words_shorten (text, 40);
  ts_draft_report (
      draft, member->start, TS_PROBLEM_TABLE_UNCLEAR,
      _ ("“%s” is not a sum of dice such as 2d6+1, so the odds come from the table’s numbers alone."),
      quoted);
  return (TsFormula){ TS_FORMULA_NONE };
}

/* A table that is an object of its own, as in a saved set or from Foundry. */
static gboolean
read_table (TsDraft *draft, const TsJsonSpan *object, TsSize size)
{
  const TsJsonSpan *entries =
      FIND (draft, object, "entries", "results", "businesses", "features", "items");
  g_autofree char *source = entries ? dup_text (draft, FIND (draft, object, "source")) : NULL;
  TsFormula formula;

  if (!entries || entries->kind > TS_JSON_ARRAY)
    return FALSE;

  if (size == TS_NO_SIZE)
    size = find_own_size (draft, object);
  if (size == TS_NO_SIZE)
    {
      g_autofree char *title = dup_text (draft, FIND (draft, object, "size", "name"));

      ts_draft_report_no_size (draft, object->start, title ? title : "");
      return TRUE;
    }
  draft->said_built_in[size] = !g_strcmp0 (source, "built-in");
  read_band (draft, object, size);
  formula = read_formula (draft, object);
  read_list (draft, entries, size, ts_json_name_is (draft->source, entries, "results"), &formula);
  return TRUE;
}

static TsSize
find_member_size (TsDraft *draft, const TsJsonSpan *member)
{
  g_autofree char *name = ts_json_dup_name (draft->source, member, NULL);
  TsSize size;

  return ts_size_from_title (name, &size) ? size : TS_NO_SIZE;
}

/* FALSE if no member is named after a size. */
static gboolean
read_sizes (TsDraft *draft, const TsJsonSpan *object)
{
  gboolean found = FALSE;

  for (TS_JSON_EACH (member, object))
    found =
        found || (member->kind <= TS_JSON_ARRAY && find_member_size (draft, member) != TS_NO_SIZE);
  if (!found)
    return FALSE;

  for (TS_JSON_EACH (member, object))
    {
      g_autofree char *name = ts_json_dup_name (draft->source, member, NULL);
      TsSize size = find_member_size (draft, member);

      if (size == TS_NO_SIZE && member->kind <= TS_JSON_ARRAY)
        ts_draft_report_no_size (draft, member->name_start, name);
      else if (size != TS_NO_SIZE && member->kind > TS_JSON_ARRAY)
        ts_draft_report (draft, member->start, TS_PROBLEM_SYNTAX,
                         _ ("A size’s entries go in square brackets, as in [\"Well\", \"Mill\"]."));
      else if (size != TS_NO_SIZE && !read_table (draft, member, size))
        read_list (draft, member, size, FALSE, NULL);
    }
  return TRUE;
}

/* An array of tables, or of entries that each name their size. */
static void
read_array (TsDraft *draft, const TsJsonSpan *array)
{
  TsRowList lists[TS_N_SIZES];

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    lists[size] = (TsRowList){ draft, size };
  for (TS_JSON_EACH (child, array))
    if (!ts_draft_failed (draft) && !read_table (draft, child, TS_NO_SIZE))
      {
        g_autofree char *title = dup_text (draft, FIND (draft, child, "size"));
        TsSize size;

        if (title && ts_size_from_title (title, &size))
          read_entry (&lists[size], child, (TsMark){ TS_MARK_NONE }, FALSE);
        else
          ts_draft_report_no_size (draft, child->start, title ? title : "");
      }
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    ts_row_list_finish (&lists[size]);
}

static void
read_value (TsDraft *draft, const TsJsonSpan *value, TsSize size)
{
  const TsJsonSpan *first = ts_json_first (value);

  if (!first || (value->kind == TS_JSON_OBJECT &&
                 (read_table (draft, value, size) || read_sizes (draft, value))))
    return;

  if (value->kind == TS_JSON_OBJECT && value->n_children == 1 && first->kind <= TS_JSON_ARRAY &&
      !FIND (draft, first, "text"))
    read_value (draft, first, size);
  else if (value->kind == TS_JSON_ARRAY &&
           (size == TS_NO_SIZE || FIND (draft, first, "size", "results")))
    read_array (draft, value);
  else if (size != TS_NO_SIZE)
    read_list (draft, value, size, FALSE, NULL);
}

static gboolean
has_flag (TsDraft *draft, const TsJsonSpan *object, const char *key)
{
  const TsJsonSpan *member = FIND (draft, object, key);

  return member && member->kind == TS_JSON_TRUE;
}

void
ts_table_json_read (TsDraft *draft, TsSize size)
{
  g_autoptr (GArray) spans = ts_json_scan (draft->source, 8, draft->problems);
  const TsJsonSpan *root = spans ? ts_json_root (spans) : NULL;
  const TsJsonSpan *version = root ? FIND (draft, root, "talesteadtables") : NULL;
  const TsJsonSpan *tables = root ? FIND (draft, root, "tables") : NULL;
  const TsJsonSpan *rules = root ? FIND (draft, root, "rules") : NULL;
  gint64 number;

  if (!root)
    return;
  if (version && ts_json_get_int (draft->source, version, &number) && number > TS_TABLES_VERSION)
    {
      ts_draft_report (
          draft, version->start, TS_PROBLEM_TOO_NEW,
          _ ("These tables were made by a newer Talestead. Update Talestead to open them."));
      return;
    }

  if (version && !draft->name)
    draft->name = dup_text (draft, FIND (draft, root, "name"));
  draft->dice.balance |= has_flag (draft, root, "balance");
  draft->dice.no_repeats |= has_flag (draft, root, "norepeats");
  draft->is_unnamed = version && !draft->name;
  read_value (draft, tables ? tables : root, tables ? TS_NO_SIZE : size);
  if (rules)
    for (TS_JSON_EACH (rule, rules))
      read_band (draft, rule, find_own_size (draft, rule));
}
