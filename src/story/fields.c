#include "story/fields.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/words.h"
#include "json/members.h"
#include "json/value.h"

#define MAX_FIELDS 16

char *
ts_quote (const char *text)
{
  return ts_words_shorten (text, 60);
}

static TsProblem *
name_place (const TsPlace *place, TsProblem *problem)
{
  if (problem)
    {
      problem->node = g_strdup (place->node);
      problem->option = g_strdup (place->option);
    }
  return problem;
}

TsProblem *
ts_place_report (const TsPlace *place, gsize offset, TsProblemCode code, const char *format, ...)
{
  TsProblem *problem;
  va_list args;

  va_start (args, format);
  problem = ts_problems_add_at_valist (place->problems, place->source, offset, code, format, args);
  va_end (args);
  return name_place (place, problem);
}

static char *
quote_name (const TsPlace *place, const TsJsonSpan *member)
{
  g_autofree char *name = ts_json_dup_name (place->source, member, NULL);

  return ts_quote (name);
}

void
ts_place_report_duplicate (const TsPlace *place, const TsJsonSpan *later, gsize earlier)
{
  g_autofree char *name = place->problems ? quote_name (place, later) : NULL;

  if (name)
    ts_place_report (
        place, later->name_start, TS_PROBLEM_DUPLICATE_KEY,
        _ ("“%s” is already on line %u, and only this later one counts. Rename or remove one of them."),
        name, ts_source_locate (place->source, earlier).line);
}

static const char *
suggest_key (const char *name, const TsField *fields, gsize n_fields)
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
report_unknown (const TsPlace *place, const TsJsonSpan *member, const TsField *fields,
                gsize n_fields)
{
  g_autofree char *name = quote_name (place, member);
  const char *meant = suggest_key (name, fields, n_fields);

  if (ts_json_find (place->source, member, "textbody"))
    ts_place_report (
        place, member->name_start, TS_PROBLEM_UNKNOWN_KEY,
        _ ("“%s” looks like a passage, but it is not directly inside “game”, so it is ignored. Check the closing brackets (}) above it."),
        name);
  else if (meant)
    ts_place_report (place, member->name_start, TS_PROBLEM_UNKNOWN_KEY,
                     _ ("“%s” has no meaning here, so it is ignored. Did you mean “%s”?"), name,
                     meant);
  else
    ts_place_report (
        place, member->name_start, TS_PROBLEM_UNKNOWN_KEY,
        _ ("“%s” has no meaning here, so it is ignored. For a note to yourself, start a line with //."),
        name);
}

void
ts_fields_match (const TsPlace *place, const TsJsonSpan *object, const TsField *fields,
                 gsize n_fields, const TsJsonSpan **found)
{
  g_assert (n_fields <= MAX_FIELDS);

  for (gsize i = 0; i < n_fields; i++)
    found[i] = NULL;

  for (const TsJsonSpan *member = ts_json_first (object); member;
       member = ts_json_next (object, member))
    {
      gsize i = 0;

      while (i < n_fields && !ts_json_name_is (place->source, member, fields[i].key))
        i++;

      if (i < n_fields && found[i])
        ts_place_report_duplicate (place, member, found[i]->name_start);
      if (i < n_fields)
        found[i] = member;
      else if (place->problems)
        report_unknown (place, member, fields, n_fields);
    }

  for (gsize i = 0; i < n_fields; i++)
    if (found[i] && found[i]->kind == TS_JSON_NULL)
      found[i] = NULL;
}

static char *
noting_escape (const TsPlace *place, char *text, gssize odd_escape)
{
  if (odd_escape >= 0)
    name_place (place, ts_json_report_escape (place->problems, place->source, odd_escape));
  return text;
}

char *
ts_fields_dup_name (const TsPlace *place, const TsJsonSpan *member)
{
  gssize odd_escape = -1;
  char *name = ts_json_dup_name (place->source, member, &odd_escape);

  return noting_escape (place, name, odd_escape);
}

static void
report_not_text (const TsPlace *place, const TsJsonSpan *member)
{
  g_autofree char *name = member->name_end > member->name_start ? quote_name (place, member) : NULL;

  if (name)
    ts_place_report (place, member->start, TS_PROBLEM_BAD_NODE,
                     _ ("“%s” must be a text between quotation marks."), name);
  else
    ts_place_report (place, member->start, TS_PROBLEM_BAD_NODE,
                     _ ("Each entry of this list must be a text between quotation marks."));
}

char *
ts_fields_dup_text (const TsPlace *place, const TsJsonSpan *member)
{
  gssize odd_escape = -1;
  char *text = member ? ts_json_dup_text (place->source, member, &odd_escape) : NULL;

  if (member && !text)
    report_not_text (place, member);
  return noting_escape (place, text, odd_escape);
}

char *
ts_fields_dup_id (const TsPlace *place, const TsJsonSpan *member)
{
  char *id = ts_fields_dup_text (place, member);

  /* Spreadsheets and scripts write passage 7 as 7.0. */
  if (id && member->kind == TS_JSON_NUMBER && g_str_has_suffix (id, ".0"))
    id[strlen (id) - 2] = '\0';
  return id;
}

char *
ts_fields_dup_paragraphs (const TsPlace *place, const TsJsonSpan *member)
{
  GString *joined;

  if (member && member->kind == TS_JSON_NUMBER)
    report_not_text (place, member);
  if (!member || member->kind != TS_JSON_ARRAY)
    return ts_fields_dup_text (place, member);

  joined = g_string_new (NULL);
  for (const TsJsonSpan *item = ts_json_first (member); item; item = ts_json_next (member, item))
    {
      g_autofree char *paragraph = ts_fields_dup_text (place, item);

      if (paragraph)
        g_string_append (g_string_append (joined, item == member + 1 ? "" : "\n\n"), paragraph);
    }
  return g_string_free (joined, FALSE);
}
