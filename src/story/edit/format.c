/* Raises a story to the newest format, and keeps its meaning. */
#include "story/edit/definitions.h"
#include "story/edit/edit-private.h"
#include "story/edit/walk.h"

static void
escape_text (const TsVisit *visit, gpointer data)
{
  TsStage *stage = data;
  g_autofree char *text = visit->role == TS_ROLE_TEXT && visit->value->kind == TS_JSON_STRING
                              ? ts_json_dup_text (stage->source, visit->value, NULL)
                              : NULL;
  g_autofree char *escaped = text ? ts_escape_markup (text) : NULL;

  if (text && !g_str_equal (text, escaped))
    ts_splice_text (stage->splices, visit->value, escaped);
}

void
ts_stage_escape_texts (TsStage *self)
{
  ts_story_walk (self->story, escape_text, self);
}

/* A member that has been ignored must go on being so, and keeps what it holds. */
static void
set_aside (const TsVisit *visit, gpointer data)
{
  TsStage *stage = data;
  g_autofree char *name =
      visit->role == TS_ROLE_UNUSED ? ts_json_dup_name (stage->source, visit->value, NULL) : NULL;
  g_autofree char *new_name = name ? g_strconcat ("unused ", name, NULL) : NULL;

  if (name)
    ts_splice_name (stage->splices, visit->value, new_name);
}

/* An option that has effects and leads nowhere is a fault to be mended, and must not begin to stay.
 */
static void
keep_unfinished (const TsVisit *visit, gpointer data)
{
  TsStage *stage = data;
  const TsJsonSpan *effects =
      visit->role == TS_ROLE_OPTION ? ts_json_find (stage->source, visit->value, "set") : NULL;
  const TsJsonSpan *target =
      effects ? ts_json_find (stage->source, visit->value, "nextnode") : NULL;

  if (effects && !target)
    ts_splice_insert (stage->splices, visit->value, effects, "nextnode", "\"\"");
  else if (target && target->kind == TS_JSON_NULL)
    ts_splice_value (stage->splices, target, "\"\"");
}

/* Players have seen every variable whose name does not start with "_", and now see those that have
 * a label. */
static void
label_variables (TsStage *stage, const TsJsonSpan *variables)
{
  for (TS_JSON_EACH (variable, variables))
    {
      g_autofree char *name = ts_json_dup_name (stage->source, variable, NULL);
      g_autofree char *label = ts_variable_suggest_label (name);
      g_autofree char *quoted = label ? ts_json_quote (label) : NULL;
      g_autofree char *rest = label ? g_strdup_printf (", \"label\": %s }", quoted) : NULL;

      if (label && variable->kind != TS_JSON_OBJECT)
        ts_stage_enclose (stage, variable, "{ \"start\": ", rest);
    }
}

/* In a step of its own, since it adds members beside those that the next one changes. */
static void
prepare_options (TsEdit *self)
{
  g_auto (TsStage) stage = { 0 };

  if (!ts_stage_open (&stage, self, NULL))
    return;

  ts_story_walk (self->story, keep_unfinished, &stage);
  ts_stage_commit (&stage, self);
}

void
ts_edit_raise_format (TsEdit *self)
{
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *version, *variables;

  if (ts_story_get_format (self->story) == TS_STORY_FORMAT)
    return;

  prepare_options (self);
  if (!ts_stage_open (&stage, self, NULL))
    return;

  version = ts_json_find (stage.source, stage.root, "talestead");
  if (version)
    ts_splice_value (stage.splices, version, G_STRINGIFY (TS_STORY_FORMAT));
  else
    ts_splice_insert (stage.splices, stage.root, NULL, "talestead", G_STRINGIFY (TS_STORY_FORMAT));

  variables = ts_json_find (stage.source, stage.root, "variables");
  if (variables && variables->kind == TS_JSON_OBJECT)
    label_variables (&stage, variables);
  if (!ts_story_has_markup (self->story))
    ts_stage_escape_texts (&stage);
  ts_story_walk (self->story, set_aside, &stage);
  ts_stage_commit (&stage, self);
}

/* To a classic story braces are only signs. If a whole tag has just been typed, this gives the text
 * with all else escaped. */
static char *
keep_new_tag (const char *old, const char *text)
{
  static const char *const pattern =
      "\\{if .*\\{end\\}|\\{include [^{}]+\\}|\\{(sequence|cycle|any) [^{}]*\\|[^{}]*\\}";
  g_autoptr (GRegex) regex =
      strchr (text, '}') ? g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL) : NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *before = NULL, *escaped = NULL, *after = NULL;
  int start, end;

  if (!regex || g_regex_match (regex, old, 0, NULL) || !g_regex_match (regex, text, 0, &match))
    return NULL;

  g_match_info_fetch_pos (match, 0, &start, &end);
  before = g_strndup (text, start);
  escaped = ts_escape_markup (before);
  after = ts_escape_markup (text + end);
  return g_strdup_printf ("%s%.*s%s", escaped, end - start, text + start, after);
}

/* Half of a tag raises nothing, since "{any" may be the start of "{anything}". */
char *
ts_edit_admit (TsEdit *self, TsSyntax syntax, const char *old, const char *text)
{
  g_autofree char *marked = NULL;

  if (self->error || ts_story_get_format (self->story) == TS_STORY_FORMAT)
    return g_strdup (text);

  if (syntax == TS_SYNTAX_TEXT && !ts_story_has_markup (self->story))
    marked = keep_new_tag (old, text);
  else
    ts_edit_raise_format_for (self, syntax, text);
  if (marked)
    ts_edit_raise_format (self);
  return g_strdup (marked ? marked : text);
}
