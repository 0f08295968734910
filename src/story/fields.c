#include "story/fields.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/words.h"
#include "story/value.h"
#include "json/members.h"
#include "json/value.h"

#define MAX_FIELDS 24

char *
ts_quote (const char *text)
{
  return ts_words_shorten (text, 60);
}

static TsProblem *
name_spot (const TsSpot *spot, TsProblem *problem)
{
  if (problem)
    {
      problem->node = g_strdup (spot->node);
      problem->option = g_strdup (spot->option);
    }
  return problem;
}

TsProblem *
ts_spot_report (const TsSpot *spot, gsize offset, TsProblemCode code, const char *format, ...)
{
  TsProblem *problem;
  va_list args;

  va_start (args, format);
  problem = ts_problems_add_at_valist (spot->problems, spot->source, offset, code, format, args);
  va_end (args);
  return name_spot (spot, problem);
}

static char *
quote_name (const TsSpot *spot, const TsJsonSpan *member)
{
  g_autofree char *name = ts_json_dup_name (spot->source, member, NULL);

  return ts_quote (name);
}

void
ts_spot_report_duplicate (const TsSpot *spot, const TsJsonSpan *later, gsize earlier)
{
  g_autofree char *name = spot->problems ? quote_name (spot, later) : NULL;

  if (name)
    ts_spot_report (
        spot, later->name_start, TS_PROBLEM_DUPLICATE_KEY,
        _ ("“%s” is already on line %u, and only this later one counts. Rename or remove one of them."),
        name, ts_source_locate (spot->source, earlier).line);
}

/* Not a "limit", which would refuse the file. */
void
ts_spot_report_excess (const TsSpot *spot, gsize offset)
{
  ts_spot_report (spot, offset, TS_PROBLEM_BAD_EXPRESSION,
                  _ ("%s This one counts as the nearer of those two."), ts_value_explain_range ());
}

static const char *
suggest_key (const char *name, const TsKey *fields, gsize n_fields)
{
  g_autofree char *folded = ts_words_fold (name);
  g_autofree char *spaced = g_strconcat (" ", folded, " ", NULL);
  const char *keys[MAX_FIELDS];

  for (gsize i = 0; i < n_fields; i++)
    {
      if (fields[i].mistaken_for && strstr (fields[i].mistaken_for, spaced))
        return fields[i].key;
      keys[i] = fields[i].key;
    }
  return ts_words_suggest (folded, keys, n_fields);
}

static void
report_unknown (const TsSpot *spot, const TsJsonSpan *member, const TsKey *fields, gsize n_fields)
{
  g_autofree char *name = quote_name (spot, member);
  const char *meant;

  /* The newer keys come last. */
  while (fields[n_fields - 1].format > spot->format)
    n_fields--;
  meant = suggest_key (name, fields, n_fields);
  if (ts_json_find (spot->source, member, "textbody"))
    ts_spot_report (
        spot, member->name_start, TS_PROBLEM_UNKNOWN_KEY,
        _ ("“%s” looks like a passage, but it is not directly inside “game”, so it is ignored. Check the closing brackets (}) above it."),
        name);
  else if (meant)
    ts_spot_report (spot, member->name_start, TS_PROBLEM_UNKNOWN_KEY,
                    _ ("“%s” has no meaning here, so it is ignored. Did you mean “%s”?"), name,
                    meant);
  else
    ts_spot_report (
        spot, member->name_start, TS_PROBLEM_UNKNOWN_KEY,
        _ ("“%s” has no meaning here, so it is ignored. For a note to yourself, start a line with //."),
        name);
}

void
ts_fields_match (const TsSpot *spot, const TsJsonSpan *object, const TsKey *fields, gsize n_fields,
                 const TsJsonSpan **found)
{
  g_assert (n_fields <= MAX_FIELDS);

  for (gsize i = 0; i < n_fields; i++)
    found[i] = NULL;

  for (TS_JSON_EACH (member, object))
    {
      gsize i = 0;

      while (i < n_fields && !ts_json_name_is (spot->source, member, fields[i].key))
        i++;

      if (i < n_fields && fields[i].format > spot->format)
        {
          ts_spot_report (
              spot, member->name_start, TS_PROBLEM_UNKNOWN_KEY,
              _ ("“%s” is ignored in a story of this format. To use it, set “talestead” to %u."),
              fields[i].key, fields[i].format);
          continue;
        }
      if (i < n_fields && found[i])
        ts_spot_report_duplicate (spot, member, found[i]->name_start);
      if (i < n_fields)
        found[i] = member;
      else if (spot->problems)
        report_unknown (spot, member, fields, n_fields);
    }

  for (gsize i = 0; i < n_fields; i++)
    if (found[i] && found[i]->kind == TS_JSON_NULL)
      found[i] = NULL;
}

static char *
noting_escape (const TsSpot *spot, char *text, gssize odd_escape)
{
  if (odd_escape >= 0)
    name_spot (spot, ts_json_report_escape (spot->problems, spot->source, odd_escape));
  return text;
}

char *
ts_fields_dup_name (const TsSpot *spot, const TsJsonSpan *member)
{
  gssize odd_escape = -1;
  char *name = ts_json_dup_name (spot->source, member, &odd_escape);

  return noting_escape (spot, name, odd_escape);
}

static void
report_not_text (const TsSpot *spot, const TsJsonSpan *member)
{
  g_autofree char *name = member->name_end > member->name_start ? quote_name (spot, member) : NULL;

  if (name)
    ts_spot_report (spot, member->start, TS_PROBLEM_BAD_NODE,
                    _ ("“%s” must be a text between quotation marks."), name);
  else
    ts_spot_report (spot, member->start, TS_PROBLEM_BAD_NODE,
                    _ ("Each entry of this list must be a text between quotation marks."));
}

char *
ts_fields_dup_text (const TsSpot *spot, const TsJsonSpan *member)
{
  gssize odd_escape = -1;
  char *text = member ? ts_json_dup_text (spot->source, member, &odd_escape) : NULL;

  if (member && !text)
    report_not_text (spot, member);
  return noting_escape (spot, text, odd_escape);
}

char *
ts_fields_dup_id (const TsSpot *spot, const TsJsonSpan *member)
{
  char *id = ts_fields_dup_text (spot, member);

  /* Spreadsheets and scripts write passage 7 as 7.0. */
  if (id && member->kind == TS_JSON_NUMBER && g_str_has_suffix (id, ".0"))
    id[strlen (id) - 2] = '\0';
  return id;
}

char *
ts_fields_dup_condition (const TsSpot *spot, const TsJsonSpan *member)
{
  if (member && (member->kind == TS_JSON_TRUE || member->kind == TS_JSON_FALSE))
    return g_strdup (member->kind == TS_JSON_TRUE ? "true" : "false");
  return ts_fields_dup_text (spot, member);
}

char *
ts_fields_dup_paragraphs (const TsSpot *spot, const TsJsonSpan *member)
{
  GString *joined;

  if (member && member->kind == TS_JSON_NUMBER)
    report_not_text (spot, member);
  if (!member || member->kind != TS_JSON_ARRAY)
    return ts_fields_dup_text (spot, member);

  joined = g_string_new (NULL);
  for (TS_JSON_EACH (item, member))
    {
      g_autofree char *paragraph = ts_fields_dup_text (spot, item);

      if (paragraph)
        {
          g_string_append (joined, item == member + 1 ? "" : "\n\n");
          g_string_append (joined, paragraph);
        }
    }
  return g_string_free (joined, FALSE);
}

gboolean
ts_fields_get_flag (const TsSpot *spot, const TsJsonSpan *member)
{
  g_autofree char *word = member ? ts_json_dup_text (spot->source, member, NULL) : NULL;
  g_autofree char *name = NULL;

  if (!member || member->kind == TS_JSON_FALSE || (word && g_ascii_strcasecmp (word, "false") == 0))
    return FALSE;
  if (member->kind == TS_JSON_TRUE || (word && g_ascii_strcasecmp (word, "true") == 0))
    return TRUE;

  name = quote_name (spot, member);
  ts_spot_report (spot, member->start, TS_PROBLEM_BAD_NODE, _ ("“%s” must be true or false."),
                  name);
  return FALSE;
}

gsize
ts_fields_locate (const TsSpot *spot, const TsJsonSpan *member, gsize offset)
{
  if (member->kind != TS_JSON_ARRAY)
    return ts_json_locate_in_text (spot->source, member, offset);

  for (TS_JSON_EACH (item, member))
    {
      g_autofree char *paragraph = ts_json_dup_text (spot->source, item, NULL);
      gsize length = paragraph ? strlen (paragraph) + strlen ("\n\n") : 0;

      if (offset < length)
        return ts_json_locate_in_text (spot->source, item, offset);
      offset -= length;
    }
  return member->start;
}
