#include "story/node.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "story/fields.h"
#include "story/prompt.h"

enum
{
  TEXT_BODY,
  OPTION_BODY,
  OPTIONS,
  TITLE,
  OUTCOME,
  N_NODE_FIELDS
};
enum
{
  TEXT,
  NEXT_NODE,
  N_OPTION_FIELDS
};

static const TsField node_fields[N_NODE_FIELDS] = {
  [TEXT_BODY] = { "textbody", " text body description story " },
  [OPTION_BODY] = { "optionbody", " prompt question " },
  [OPTIONS] = { "options", " choices choice links " },
  [TITLE] = { "title", " name " },
  [OUTCOME] = { "outcome", " ending result win lose " },
};

static const TsField option_fields[N_OPTION_FIELDS] = {
  [TEXT] = { "text", " label textbody title " },
  [NEXT_NODE] = { "nextnode", " next goto target to node link " },
};

char *
ts_node_explain_missing (const TsStory *story, const char *id)
{
  const char *similar = ts_story_suggest_id (story, id);
  g_autofree char *shown = ts_quote (id);

  if (similar)
    return g_strdup_printf (_ ("There is no passage called “%s”. Did you mean “%s”?"), shown,
                            similar);
  return g_strdup_printf (_ ("There is no passage called “%s”. Add it, or name another."), shown);
}

/* Keeps the first fault, and reports each. */
static void
set_fault (char **fault, const TsPlace *place, gsize offset, TsProblemCode code,
           const char *message)
{
  ts_place_report (place, offset, code, "%s", message);
  if (!*fault)
    *fault = g_strdup (message);
}

static void
read_target (TsOption *option, const TsStory *story, const TsPlace *place, const TsJsonSpan *member)
{
  g_autofree char *id = ts_fields_dup_id (place, member);
  guint target = id ? ts_story_find (story, id) : TS_NO_NODE;
  g_autofree char *message = NULL;

  /* A target or a node of the wrong shape is reported where it stands. */
  if (!id)
    option->fault = g_strdup (_ ("This choice does not say where it leads."));
  else if (target == TS_NO_NODE)
    {
      message = ts_node_explain_missing (story, id);
      set_fault (&option->fault, place, member->start, TS_PROBLEM_MISSING_NODE, message);
    }
  else if (ts_story_get_span (story, target)->kind != TS_JSON_OBJECT)
    option->fault = g_strdup (_ ("The passage that this choice leads to is not written as one."));
  else
    option->target = target;
}

static void
read_option (TsOption *option, const TsStory *story, const TsPlace *place, const TsJsonSpan *span)
{
  const TsJsonSpan *found[N_OPTION_FIELDS] = { [NEXT_NODE] = span };

  option->target = TS_NO_NODE;
  option->offset = span->name_start;

  if (span->kind == TS_JSON_OBJECT)
    ts_fields_match (place, span, option_fields, N_OPTION_FIELDS, found);
  else if (span->kind != TS_JSON_STRING && span->kind != TS_JSON_NUMBER)
    found[NEXT_NODE] = NULL;

  option->text = ts_fields_dup_text (place, found[TEXT]);
  if (found[NEXT_NODE])
    read_target (option, story, place, found[NEXT_NODE]);
  else
    set_fault (
        &option->fault, place, span->name_start, TS_PROBLEM_BAD_NODE,
        _ ("This choice does not say where it leads. Write it like this: { \"text\": \"Go on\", \"nextnode\": \"2\" }"));
}

static void
option_clear (TsOption *option)
{
  g_free (option->key);
  g_free (option->text);
  g_free (option->fault);
  *option = (TsOption){ 0 };
}

static void
read_options (TsNode *self, const TsStory *story, const TsPlace *node_place,
              const TsJsonSpan *options)
{
  self->options = g_new0 (TsOption, options->n_children);

  for (const TsJsonSpan *span = ts_json_first (options); span; span = ts_json_next (options, span))
    {
      gboolean named = options->kind == TS_JSON_OBJECT;
      char *key = named ? ts_fields_dup_name (node_place, span)
                        : g_strdup_printf ("%u", self->n_options + 1);
      TsOption *option = named ? (TsOption *) ts_node_find_option (self, key) : NULL;
      TsPlace place = *node_place;

      place.option = key;
      if (option)
        {
          ts_place_report_duplicate (&place, span, option->offset);
          option_clear (option);
        }
      else
        option = &self->options[self->n_options++];

      option->key = key;
      read_option (option, story, &place, span);
    }
}

static TsOutcome
read_outcome (const TsPlace *place, const TsJsonSpan *member)
{
  g_autofree char *word = ts_fields_dup_text (place, member);

  for (TsOutcome outcome = TS_OUTCOME_WIN; word && outcome <= TS_OUTCOME_LOSE; outcome++)
    if (g_ascii_strcasecmp (g_strstrip (word), ts_outcome_to_string (outcome)) == 0)
      return outcome;

  if (word)
    ts_place_report (place, member->start, TS_PROBLEM_BAD_NODE,
                     _ ("“outcome” must be \"win\" or \"lose\"."));
  return TS_OUTCOME_NONE;
}

static void
check_prompt (const TsNode *self, const TsPlace *node_place, const TsJsonSpan *member)
{
  g_autoptr (TsPrompt) prompt = ts_prompt_parse (self->prompt, self);

  for (const char *const *key = ts_prompt_get_strays (prompt); *key; key++)
    {
      TsPlace place = *node_place;

      place.option = *key;
      ts_place_report (
          &place, member->start, TS_PROBLEM_OPTION_MISMATCH,
          _ ("“optionbody” offers “%s”, but “options” has no such choice. Add the choice, or stop offering it."),
          *key);
    }
}

static void
read_members (TsNode *self, const TsStory *story, const TsPlace *place, const TsJsonSpan *span)
{
  const TsJsonSpan *found[N_NODE_FIELDS];
  const TsJsonSpan *options;

  ts_fields_match (place, span, node_fields, N_NODE_FIELDS, found);
  self->title = ts_fields_dup_text (place, found[TITLE]);
  self->text = ts_fields_dup_paragraphs (place, found[TEXT_BODY]);
  self->prompt = ts_fields_dup_paragraphs (place, found[OPTION_BODY]);
  self->outcome = read_outcome (place, found[OUTCOME]);

  /* "" is as empty as {} is. */
  options = found[OPTIONS];
  if (options && (options->kind == TS_JSON_OBJECT || options->kind == TS_JSON_ARRAY))
    read_options (self, story, place, options);
  else if (options && (options->kind != TS_JSON_STRING || options->end - options->start > 2))
    set_fault (
        &self->fault, place, options->start, TS_PROBLEM_BAD_NODE,
        _ ("“options” must hold the choices between curly brackets, like this: { \"1\": { \"text\": \"Go on\", \"nextnode\": \"2\" } }"));

  if (self->prompt && place->problems)
    check_prompt (self, place, found[OPTION_BODY]);
}

TsNode *
ts_node_new (const TsStory *story, guint index, TsProblems *problems)
{
  const TsJsonSpan *span = ts_story_get_span (story, index);
  TsPlace place = { ts_story_get_source (story), problems, ts_story_get_id (story, index) };
  TsNode *self = g_new0 (TsNode, 1);

  self->index = index;
  self->id = place.node;

  if (span->kind == TS_JSON_OBJECT)
    {
      g_autoptr (GArray) spans = ts_json_scan_inside (place.source, span);

      read_members (self, story, &place, ts_json_root (spans));
    }
  else
    set_fault (
        &self->fault, &place, span->start, TS_PROBLEM_BAD_NODE,
        _ ("A passage goes between curly brackets, like this: { \"textbody\": \"The end.\" }"));

  if (!self->text)
    self->text = g_strdup ("");

  /* Saved games hold it, and g_str_hash() is documented as a fixed algorithm. */
  self->likeness = *self->text ? g_str_hash (self->text) : 0;
  return self;
}

void
ts_node_free (TsNode *self)
{
  for (guint i = 0; i < self->n_options; i++)
    option_clear (&self->options[i]);
  g_free (self->options);
  g_free (self->title);
  g_free (self->text);
  g_free (self->prompt);
  g_free (self->fault);
  g_free (self);
}

gboolean
ts_node_is_ending (const TsNode *self)
{
  return self->n_options == 0 && !self->fault;
}

const TsOption *
ts_node_find_option (const TsNode *self, const char *key)
{
  for (guint i = 0; i < self->n_options; i++)
    if (g_str_equal (self->options[i].key, key))
      return &self->options[i];
  return NULL;
}

char *
ts_node_quote (const TsNode *self)
{
  return ts_quote (self->title && *self->title ? self->title : self->id);
}

const char *
ts_outcome_to_string (TsOutcome outcome)
{
  return outcome == TS_OUTCOME_WIN ? "win" : outcome == TS_OUTCOME_LOSE ? "lose" : NULL;
}
