#include "story/node.h"

#include <glib/gi18n.h>

#include "story/operators.h"
#include "story/prompt.h"

G_STATIC_ASSERT (TS_MAX_OPTIONS < TS_MARKS_PER_NODE &&
                 ts_mark_visited (TS_MAX_NODES) < 1 << TS_MARK_BITS);

enum
{
  TEXT_BODY,
  OPTION_BODY,
  OPTIONS,
  TITLE,
  OUTCOME,
  NODE_SET,
  IMAGE,
  IMAGE_ALT,
  N_NODE_FIELDS
};
enum
{
  TEXT,
  NEXT_NODE,
  IF,
  OPTION_SET,
  ONCE,
  LOCKED,
  N_OPTION_FIELDS
};

static const TsKey node_fields[N_NODE_FIELDS] = {
  [TEXT_BODY] = { "textbody", " text body description story " },
  [OPTION_BODY] = { "optionbody", " prompt question " },
  [OPTIONS] = { "options", " choices choice links " },
  [TITLE] = { "title", " name " },
  [OUTCOME] = { "outcome", " ending result win lose " },
  [NODE_SET] = { "set", " effect effects do " },
  [IMAGE] = { "image", " picture img photo " },
  [IMAGE_ALT] = { "imagealt", " alt caption " },
};

static const TsKey option_fields[N_OPTION_FIELDS] = {
  [TEXT] = { "text", " label textbody title " },
  [NEXT_NODE] = { "nextnode", " next goto target to node link " },
  [IF] = { "if", " condition when requires needs " },
  [OPTION_SET] = { "set", " effect effects do give " },
  [ONCE] = { "once" },
  [LOCKED] = { "locked", " disabled reason else " },
};

typedef struct
{
  const TsStory *story;
  TsSpot spot;
  TsNode *node;
} Reader;

char *
ts_node_explain_missing (const TsStory *story, const char *id)
{
  const char *similar = ts_story_suggest_id (story, id);
  g_autofree char *shown = ts_quote (id);

  if (!*id)
    return g_strdup (_ ("This does not lead anywhere yet. Say which passage comes next."));
  if (similar)
    return g_strdup_printf (_ ("There is no passage called “%s”. Did you mean “%s”?"), shown,
                            similar);
  return g_strdup_printf (_ ("There is no passage called “%s”. Add it, or name another."), shown);
}

static void
keep_first (char **fault, const char *message)
{
  if (!*fault)
    *fault = g_strdup (message);
}

static void
report_fault (const Reader *self, char **fault, gsize offset, TsProblemCode code,
              const char *message)
{
  ts_spot_report (&self->spot, offset, code, "%s", message);
  keep_first (fault, message);
}

static void
report_slip (const Reader *self, char **fault, const TsJsonSpan *member, const TsSlip *slip)
{
  if (slip->excess)
    ts_spot_report_excess (&self->spot, ts_fields_locate (&self->spot, member, slip->excess - 1));
  if (slip->message)
    report_fault (self, fault, ts_fields_locate (&self->spot, member, slip->offset), slip->code,
                  slip->message);
}

/* Takes written. */
static TsMarkup
read_text (const Reader *self, const TsJsonSpan *member, char *written)
{
  g_auto (TsSlip) slip = { 0 };
  TsMarkup text = ts_markup_parse (self->story, written, &slip);

  if (member && written && self->spot.problems && !ts_story_has_markup (self->story) &&
      strstr (written, "{if ") && strstr (written, "{end}"))
    ts_spot_report (
        &self->spot, member->start, TS_PROBLEM_UNKNOWN_KEY,
        _ ("This {if} is shown as it is typed. To make it work, add \"talestead\": 1 before \"game\"."));
  report_slip (self, &self->node->flaw, member, &slip);
  text.offset = member ? member->start : 0;
  return text;
}

/* Saved games hold these hashes, and g_str_hash() is documented as a fixed algorithm. */
static guint32
add_likeness (guint32 likeness, const char *text)
{
  return *text ? likeness * 31 + g_str_hash (text) : likeness;
}

static TsAssignment *
read_set (const Reader *self, const TsJsonSpan *member, char **fault, guint32 *likeness)
{
  gboolean is_list = member && member->kind == TS_JSON_ARRAY;
  TsAssignment *first = NULL;
  TsAssignment **tail = &first;

  if (member && member->kind == TS_JSON_OBJECT)
    {
      report_fault (self, fault, member->start, TS_PROBLEM_BAD_NODE,
                    _ ("“set” must be a text, like this: \"gold += 2; key = true\""));
      return NULL;
    }

  for (const TsJsonSpan *item = is_list ? ts_json_first (member) : member; item;
       item = is_list ? ts_json_next (member, item) : NULL)
    {
      g_autofree char *text = ts_fields_dup_text (&self->spot, item);
      g_auto (TsSlip) slip = { 0 };

      if (!text)
        {
          keep_first (fault, _ ("Its “set” is not written as a text."));
          continue;
        }
      if (likeness)
        *likeness = add_likeness (*likeness, text);

      *tail = ts_parse_assignments (self->story, text, &slip);
      report_slip (self, fault, item, &slip);
      while (*tail)
        tail = &(*tail)->next;
    }
  return first;
}

static void
read_condition (const Reader *self, TsOption *option, const TsJsonSpan *member)
{
  g_autofree char *text = ts_fields_dup_condition (&self->spot, member);
  g_auto (TsSlip) slip = { 0 };

  if (!text)
    keep_first (&option->fault, _ ("Its “if” is not written as a text."));
  else if (*g_strchomp (text))
    option->condition = ts_parse_condition (self->story, text, &slip);
  report_slip (self, &option->fault, member, &slip);
}

static void
read_target (const Reader *self, TsOption *option, const TsJsonSpan *member)
{
  g_autofree char *id = ts_fields_dup_id (&self->spot, member);
  guint target = id ? ts_story_find (self->story, id) : TS_NO_NODE;
  g_autofree char *message = NULL;

  /* A target or a node of the wrong shape is reported where it stands. */
  if (!id)
    keep_first (&option->fault, _ ("This choice does not say where it leads."));
  else if (target == TS_NO_NODE)
    {
      message = ts_node_explain_missing (self->story, id);
      report_fault (self, &option->fault, member->start, TS_PROBLEM_MISSING_NODE, message);
    }
  else if (ts_story_get_span (self->story, target)->kind != TS_JSON_OBJECT)
    keep_first (&option->fault, _ ("The passage that this choice leads to is not written as one."));
  else
    option->target = target;
}

/* All that "once" means: the option needs a mark to be absent, and taking it leaves that mark. */
static void
lower_once (TsOption *option, guint32 mark)
{
  TsAssignment leave = {
    mark, TRUE, ts_expr_new (TS_EXPR_CONSTANT, TS_TYPE_BOOLEAN, .value = ts_value_from_flag (TRUE))
  };
  TsAssignment **tail = &option->set;

  while (*tail)
    tail = &(*tail)->next;
  *tail = g_memdup2 (&leave, sizeof leave);
  option->guard =
      ts_expr_new_operation (ts_operator_find ("not", TS_NOTATION_PREFIX),
                             ts_expr_new (TS_EXPR_MARK, TS_TYPE_BOOLEAN, .index = mark));
}

static void
read_option (const Reader *self, TsOption *option, const TsJsonSpan *span)
{
  const TsJsonSpan *found[N_OPTION_FIELDS] = { [NEXT_NODE] = span };

  option->target = TS_NO_NODE;
  option->offset = span->name_start;

  if (span->kind == TS_JSON_OBJECT)
    ts_fields_match (&self->spot, span, option_fields, N_OPTION_FIELDS, found);
  else if (span->kind != TS_JSON_STRING && span->kind != TS_JSON_NUMBER)
    found[NEXT_NODE] = NULL;

  if (found[NEXT_NODE])
    read_target (self, option, found[NEXT_NODE]);
  else
    report_fault (
        self, &option->fault, span->name_start, TS_PROBLEM_BAD_NODE,
        _ ("This choice does not say where it leads. Write it like this: { \"text\": \"Go on\", \"nextnode\": \"2\" }"));

  if (found[IF])
    read_condition (self, option, found[IF]);
  option->set = read_set (self, found[OPTION_SET], &option->fault, &option->likeness);
  option->once = ts_fields_get_flag (&self->spot, found[ONCE]);
  if (option->once)
    lower_once (option, ts_mark_option (self->node->index, option - self->node->options));
  option->text = read_text (self, found[TEXT], ts_fields_dup_text (&self->spot, found[TEXT]));
  option->locked = read_text (self, found[LOCKED], ts_fields_dup_text (&self->spot, found[LOCKED]));
}

static void
option_clear (TsOption *option)
{
  g_free (option->key);
  ts_markup_clear (&option->text);
  ts_markup_clear (&option->locked);
  ts_expr_free (option->guard);
  ts_expr_free (option->condition);
  ts_assignments_free (option->set);
  g_free (option->fault);
  *option = (TsOption){ 0 };
}

static void
read_options (const Reader *self, const TsJsonSpan *options)
{
  TsNode *node = self->node;

  node->options = g_new0 (TsOption, options->n_children);
  for (TS_JSON_EACH (span, options))
    {
      gboolean named = options->kind == TS_JSON_OBJECT;
      char *key = named ? ts_fields_dup_name (&self->spot, span)
                        : g_strdup_printf ("%u", node->n_options + 1);
      TsOption *option = named ? (TsOption *) ts_node_find_option (node, key) : NULL;
      Reader inner = *self;

      inner.spot.option = key;
      if (option)
        {
          ts_spot_report_duplicate (&inner.spot, span, option->offset);
          option_clear (option);
        }
      else
        option = &node->options[node->n_options++];

      option->key = key;
      read_option (&inner, option, span);
    }
}

static TsOutcome
read_outcome (const Reader *self, const TsJsonSpan *member)
{
  g_autofree char *word = ts_fields_dup_text (&self->spot, member);

  if (word && self->node->n_options > 0)
    {
      ts_spot_report (
          &self->spot, member->name_start, TS_PROBLEM_UNKNOWN_KEY,
          _ ("“outcome” counts only in an ending, and this passage has choices. Move it to the passage where the story ends."));
      return TS_OUTCOME_NONE;
    }
  for (TsOutcome outcome = TS_OUTCOME_WIN; word && outcome <= TS_OUTCOME_LOSE; outcome++)
    if (g_ascii_strcasecmp (g_strstrip (word), ts_outcome_to_string (outcome)) == 0)
      return outcome;

  if (word)
    ts_spot_report (&self->spot, member->start, TS_PROBLEM_BAD_NODE,
                    _ ("“outcome” must be \"win\" or \"lose\"."));
  return TS_OUTCOME_NONE;
}

static void
check_prompt (const Reader *self, const TsJsonSpan *member)
{
  g_autofree char *words = ts_markup_dup_words (&self->node->prompt);
  g_autoptr (TsPrompt) prompt = ts_prompt_parse (words, self->node);

  for (const char *const *key = ts_prompt_get_strays (prompt); *key; key++)
    {
      TsSpot spot = self->spot;

      spot.option = *key;
      ts_spot_report (
          &spot, member->start, TS_PROBLEM_OPTION_MISMATCH,
          _ ("“optionbody” offers “%s”, but “options” has no such choice. Add the choice, or stop offering it."),
          *key);
    }
}

static void
read_members (const Reader *self, const TsJsonSpan *span)
{
  const TsSpot *spot = &self->spot;
  const TsJsonSpan *found[N_NODE_FIELDS];
  const TsJsonSpan *options;
  TsNode *node = self->node;

  ts_fields_match (spot, span, node_fields, N_NODE_FIELDS, found);
  node->title = ts_fields_dup_text (spot, found[TITLE]);
  node->text =
      read_text (self, found[TEXT_BODY], ts_fields_dup_paragraphs (spot, found[TEXT_BODY]));
  node->prompt =
      read_text (self, found[OPTION_BODY], ts_fields_dup_paragraphs (spot, found[OPTION_BODY]));
  node->image = ts_fields_dup_text (spot, found[IMAGE]);
  node->image_alt = ts_fields_dup_text (spot, found[IMAGE_ALT]);
  node->image_offset = found[IMAGE] ? found[IMAGE]->start : 0;

  /* "" is as empty as {} is. */
  options = found[OPTIONS];
  if (options && (options->kind == TS_JSON_OBJECT || options->kind == TS_JSON_ARRAY))
    read_options (self, options);
  else if (options && (options->kind != TS_JSON_STRING || options->end - options->start > 2))
    report_fault (
        self, &node->fault, options->start, TS_PROBLEM_BAD_NODE,
        _ ("“options” must hold the choices between curly brackets, like this: { \"1\": { \"text\": \"Go on\", \"nextnode\": \"2\" } }"));

  node->is_ending = node->n_options == 0 && !node->fault;
  node->outcome = read_outcome (self, found[OUTCOME]);
  node->set = read_set (self, found[NODE_SET], &node->fault, NULL);
  if (node->prompt.written && spot->problems)
    check_prompt (self, found[OPTION_BODY]);
}

TsNode *
ts_node_new (const TsStory *story, guint index, TsProblems *problems)
{
  const TsJsonSpan *span = ts_story_get_span (story, index);
  TsNode *self = g_new0 (TsNode, 1);
  Reader reader = { story,
                    { ts_story_get_source (story), problems, ts_story_get_id (story, index) },
                    self };

  self->index = index;
  self->id = reader.spot.node;

  if (span->kind == TS_JSON_OBJECT)
    {
      g_autoptr (GArray) spans = ts_json_scan_inside (reader.spot.source, span);

      read_members (&reader, ts_json_root (spans));
    }
  else
    report_fault (
        &reader, &self->fault, span->start, TS_PROBLEM_BAD_NODE,
        _ ("A passage goes between curly brackets, like this: { \"textbody\": \"The end.\" }"));

  if (!self->text.written)
    self->text.written = g_strdup ("");
  if (self->image && !*self->image)
    g_clear_pointer (&self->image, g_free);
  self->likeness = add_likeness (0, self->text.written);
  return self;
}

void
ts_node_free (TsNode *self)
{
  for (guint i = 0; i < self->n_options; i++)
    option_clear (&self->options[i]);
  g_free (self->options);
  g_free (self->title);
  ts_markup_clear (&self->text);
  ts_markup_clear (&self->prompt);
  ts_assignments_free (self->set);
  g_free (self->image);
  g_free (self->image_alt);
  g_free (self->fault);
  g_free (self->flaw);
  g_free (self);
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

const char *
ts_outcome_describe (TsOutcome outcome)
{
  return outcome == TS_OUTCOME_WIN    ? _ ("You Win")
         : outcome == TS_OUTCOME_LOSE ? _ ("You Lose")
                                      : _ ("The End");
}

char *
ts_node_quote_option (const TsNode *self, guint index)
{
  const TsOption *option = &self->options[index];
  g_autofree char *words =
      ts_markup_dup_words (option->text.written ? &option->text : &self->prompt);
  g_autoptr (TsPrompt) prompt = option->text.written ? NULL : ts_prompt_parse (words, self);
  const char *label = prompt ? ts_prompt_get_label (prompt, index) : words;

  return ts_quote (label && *label ? label : option->key);
}
