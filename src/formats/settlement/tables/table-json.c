#include "formats/settlement/tables/table-json.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>

#include "formats/settlement/tables/band-list.h"
#include "formats/settlement/tables/entry-list.h"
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

/* 3, "1-3" or [1, 3]. */
static TsMark
read_mark (TsDraft *draft, const TsJsonSpan *span)
{
  const TsJsonSpan *first = span->kind == TS_JSON_ARRAY ? ts_json_first (span) : span;
  g_autofree char *low = dup_text (draft, first);
  g_autofree char *high = first && first != span ? dup_text (draft, span + span->n_below) : NULL;
  g_autofree char *both = g_strjoin ("-", low, high, NULL);
  TsMark mark;

  if (!ts_mark_parse_cell (both, &mark))
    ts_draft_report (
        draft, span->start, TS_PROBLEM_SYNTAX,
        _ ("This should be a number that is not negative, such as 3, or a range such as [1, 3]."));
  return mark;
}

/* Foundry keeps descriptions as HTML, and links as "@UUID[id]{label}". */
static char *
strip_foundry_markup (const char *text)
{
  static GRegex *link;
  g_autofree char *page = g_strconcat ("<body>", text, NULL);
  htmlDocPtr document = htmlReadDoc ((const xmlChar *) page, NULL, "UTF-8",
                                     HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET);
  xmlChar *words = xmlNodeGetContent (xmlDocGetRootElement (document));
  g_autofree char *valid = g_utf8_make_valid (words ? (const char *) words : "", -1);
  g_autofree char *plain = NULL;

  xmlFree (words);
  xmlFreeDoc (document);
  if (g_once_init_enter (&link))
    g_once_init_leave (&link, g_regex_new ("@\\w++\\[[^][]*+\\]\\{([^{}]*+)\\}", 0, 0, NULL));
  plain = g_regex_replace (link, valid, -1, 0, "\\1", 0, NULL);
  return ts_entry_clean (plain ? plain : valid);
}

static void
read_entry (TsEntryList *list, const TsJsonSpan *entry, TsMark mark, gboolean is_foundry)
{
  TsDraft *draft = list->draft;
  const TsJsonSpan *range = FIND (draft, entry, "range", "roll", "face");
  const TsJsonSpan *weight = FIND (draft, entry, "faces", "weight", "chance");
  const TsJsonSpan *named =
      FIND (draft, entry, "text", "name", "entry", "business", "result", "description");
  g_autofree char *text = dup_text (draft, named ? named : entry);
  g_autofree char *site = dup_text (draft, FIND (draft, entry, "site"));
  g_autofree char *plain = text && is_foundry ? strip_foundry_markup (text) : NULL;

  if (range || weight)
    mark = read_mark (draft, range ? range : weight);
  if (weight && !range && mark.kind != TS_MARK_RANGE)
    mark.kind = TS_MARK_WEIGHT;
  else if (mark.kind == TS_MARK_BARE)
    mark.kind = TS_MARK_FACE;
  else if (mark.kind == TS_MARK_NONE)
    mark = (TsMark){ TS_MARK_WEIGHT, 1, 1, TS_WEIGHT_UNIT };

  if (text)
    ts_entry_list_add (list, plain ? plain : text, mark, entry->start);
  else
    ts_draft_report (
        draft, entry->start, TS_PROBLEM_TABLE_UNCLEAR,
        _ ("This is not an entry, so it is left out. Write its text in quotation marks, or give it a “text”."));
  if (text && site)
    ts_entry_list_set_site (list, site);
}

/* An array of entries, an object of face to text, or one of text to weight. */
static void
read_list (TsDraft *draft, const TsJsonSpan *value, TsSize size, gboolean is_foundry)
{
  TsEntryList list = { draft, size };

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
          ts_entry_list_add (&list, name, read_mark (draft, child), child->start);
        }
      else
        ts_draft_report (
            draft, child->name_start, TS_PROBLEM_TABLE_UNCLEAR,
            _ ("This name is not a face such as “3” or a range such as “1-3”, so its entry is left out. Give it one."));
    }
  ts_entry_list_finish (&list);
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

/* A table that is an object of its own, as in a saved set or from Foundry. */
static gboolean
read_table (TsDraft *draft, const TsJsonSpan *object, TsSize size)
{
  const TsJsonSpan *entries =
      FIND (draft, object, "entries", "results", "businesses", "features", "items");
  g_autofree char *source = entries ? dup_text (draft, FIND (draft, object, "source")) : NULL;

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
  read_list (draft, entries, size, ts_json_name_is (draft->source, entries, "results"));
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
        read_list (draft, member, size, FALSE);
    }
  return TRUE;
}

/* An array of tables, or of entries that each name their size. */
static void
read_array (TsDraft *draft, const TsJsonSpan *array)
{
  TsEntryList lists[TS_N_SIZES];

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    lists[size] = (TsEntryList){ draft, size };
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
    ts_entry_list_finish (&lists[size]);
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
    read_list (draft, value, size, FALSE);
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
  read_value (draft, tables ? tables : root, tables ? TS_NO_SIZE : size);
  if (rules)
    for (TS_JSON_EACH (rule, rules))
      read_band (draft, rule, find_own_size (draft, rule));
}
