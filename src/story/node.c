#include "story/node.h"

#include <glib/gi18n.h>
#include <math.h>

#include "story/members.h"
#include "story/prompt.h"

G_STATIC_ASSERT (TS_MAX_OPTIONS + 1 < TS_MARKS_PER_NODE &&
                 ts_mark_visited (TS_MAX_NODES + 2) < 1 << TS_MARK_BITS);

enum
{
  TEXT_BODY,
  OPTION_BODY,
  OPTIONS,
  TITLE,
  OUTCOME,
  SET,
  IMAGE,
  IMAGE_ALT,
  SOUND,
  MUSIC,
  DIVERT,
  CHAPTER,
  NOTE,
  TODO,
  PIN,
  N_FIELDS
};

static const TsKey fields[N_FIELDS] = {
  [TEXT_BODY] = { "textbody", " text body description story " },
  [OPTION_BODY] = { "optionbody", " prompt question " },
  [OPTIONS] = { "options", " choices choice links " },
  [TITLE] = { "title", " name " },
  [OUTCOME] = { "outcome", " ending result win lose " },
  [SET] = { "set", " effect effects do " },
  [IMAGE] = { "image", " picture img photo " },
  [IMAGE_ALT] = { "imagealt", " alt caption " },
  [SOUND] = { "sound", " audio sfx " },
  [MUSIC] = { "music", " song loop ambience " },
  [DIVERT] = { "divert", " goto redirect nextnode next ", 2 },
  [CHAPTER] = { "chapter", " section group ", 2 },
  [NOTE] = { "note", " notes comment ", 2 },
  [TODO] = { "todo", " unfinished " },
  [PIN] = { "pin", " pinned " },
};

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

static TsOutcome
read_outcome (const TsNodeReader *self, const TsJsonSpan *member)
{
  g_autofree char *word = ts_fields_dup_text (&self->spot, member);

  if (word && self->node->n_options == 0 && ts_branches_are_sure (&self->node->diverts))
    {
      ts_spot_report (
          &self->spot, member->name_start, TS_PROBLEM_UNKNOWN_KEY,
          _ ("Only an ending can be a win or a loss, and this passage always moves the player on."));
      return TS_OUTCOME_NONE;
    }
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
check_prompt (const TsNodeReader *self, const TsJsonSpan *member)
{
  g_autofree char *words = ts_markup_dup_words (&self->node->prompt);
  g_autoptr (TsPrompt) prompt = ts_prompt_parse (words, self->node);

  for (const char *const *key = ts_prompt_get_strays (prompt); *key; key++)
    {
      TsSpot spot = self->spot;

      if (ts_node_find_option (ts_story_get_everywhere (self->story), *key))
        continue;

      spot.option = *key;
      ts_spot_report (
          &spot, member->start, TS_PROBLEM_OPTION_MISMATCH,
          _ ("The prompt offers “%s”, but there is no such choice. Add the choice, or stop offering it."),
          *key);
    }
}

/* "" is as empty as {} is. */
static void
read_options (const TsNodeReader *self, const TsJsonSpan *member)
{
  if (member && (member->kind == TS_JSON_OBJECT || member->kind == TS_JSON_ARRAY))
    ts_members_read_options (self, member);
  else if (member && (member->kind != TS_JSON_STRING || member->end - member->start > 2))
    ts_members_fail (
        self, member->start, TS_PROBLEM_BAD_NODE,
        _ ("“options” must hold the choices between curly brackets, like this: { \"1\": { \"text\": \"Go on\", \"nextnode\": \"2\" } }"));
}

/* A slip in this or in a pin is only a warning, since play does not depend on them. */
static gboolean
read_todo (const TsSpot *spot, const TsJsonSpan *member)
{
  if (member && member->kind != TS_JSON_TRUE && member->kind != TS_JSON_FALSE)
    ts_spot_report (
        spot, member->start, TS_PROBLEM_UNKNOWN_KEY,
        _ ("“todo” must be true or false. Words about what is left to do go in “note”."));
  return member && member->kind == TS_JSON_TRUE;
}

static char *
read_sound (const TsSpot *spot, const TsJsonSpan *member)
{
  if (!member || member->kind == TS_JSON_STRING)
    return ts_fields_dup_text (spot, member);

  ts_spot_report (
      spot, member->start, TS_PROBLEM_BAD_VALUE,
      _ ("This is ignored. It must be the name of a sound file, between quotation marks."));
  return NULL;
}

static double
read_number (const TsSpot *spot, const TsJsonSpan *item)
{
  return item->kind == TS_JSON_NUMBER
             ? g_ascii_strtod (ts_source_get_text (spot->source, NULL) + item->start, NULL)
             : NAN;
}

static TsBoxPin
read_pin (const TsSpot *spot, const TsJsonSpan *member)
{
  gboolean is_pair = member && member->kind == TS_JSON_ARRAY && member->n_children == 2;
  double x = is_pair ? read_number (spot, ts_json_first (member)) : NAN;
  double row = is_pair ? read_number (spot, ts_json_next (member, ts_json_first (member))) : NAN;

  if (fabs (x) <= TS_MAX_PIN && row >= 0 && row <= TS_MAX_PIN)
    return (TsBoxPin){ TRUE, (int) x, (guint) row };
  if (member)
    ts_spot_report (
        spot, member->start, TS_PROBLEM_UNKNOWN_KEY,
        _ ("This “pin” is ignored. It must be a place across the map and a row, like this: [-120, 3]"));
  return (TsBoxPin){ 0 };
}

static void
read_members (const TsNodeReader *self, const TsJsonSpan *span)
{
  const TsSpot *spot = &self->spot;
  const TsJsonSpan *found[N_FIELDS];
  TsNode *node = self->node;

  ts_fields_match (spot, span, fields, N_FIELDS, found);
  node->title = ts_fields_dup_text (spot, found[TITLE]);
  node->text = ts_members_read_paragraphs (self, found[TEXT_BODY]);
  node->prompt = ts_members_read_paragraphs (self, found[OPTION_BODY]);
  node->image = ts_fields_dup_text (spot, found[IMAGE]);
  node->image_alt = ts_fields_dup_text (spot, found[IMAGE_ALT]);
  node->image_offset = found[IMAGE] ? found[IMAGE]->start : 0;
  node->sound = read_sound (spot, found[SOUND]);
  node->sound_offset = found[SOUND] ? found[SOUND]->start : 0;
  node->music = read_sound (spot, found[MUSIC]);
  node->music_offset = found[MUSIC] ? found[MUSIC]->start : 0;
  node->chapter = ts_fields_dup_text (spot, found[CHAPTER]);
  node->note = ts_fields_dup_paragraphs (spot, found[NOTE]);
  node->is_todo = read_todo (spot, found[TODO]);
  node->pin = read_pin (spot, found[PIN]);

  read_options (self, found[OPTIONS]);
  node->diverts = ts_members_read_branches (self, found[DIVERT]);
  node->is_ending = node->n_options == 0 && !node->fault && !ts_branches_are_sure (&node->diverts);
  node->outcome = read_outcome (self, found[OUTCOME]);
  node->set = ts_members_read_set (self, found[SET]);
  if (node->prompt.written && spot->problems)
    check_prompt (self, found[OPTION_BODY]);
}

static TsNodeReader
begin (const TsStory *story, guint index, const char *id, TsProblems *problems)
{
  TsNode *node = TS_NEW (TsNode, index, id);

  return (TsNodeReader){ story,
                         { ts_story_get_source (story), problems, id,
                           .format = ts_story_get_format (story) },
                         node,
                         &node->fault };
}

TsNode *
ts_node_new (const TsStory *story, guint index, TsProblems *problems)
{
  const TsJsonSpan *span = ts_story_get_span (story, index);
  TsNodeReader reader = begin (story, index, ts_story_get_id (story, index), problems);
  TsNode *self = reader.node;

  if (span->kind == TS_JSON_OBJECT)
    {
      g_autoptr (GArray) spans = ts_json_scan_inside (reader.spot.source, span);

      read_members (&reader, ts_json_root (spans));
    }
  else
    ts_members_fail (
        &reader, span->start, TS_PROBLEM_BAD_NODE,
        _ ("A passage goes between curly brackets, like this: { \"textbody\": \"The end.\" }"));

  if (!self->text.written)
    self->text.written = g_strdup ("");
  if (self->image && !*self->image)
    g_clear_pointer (&self->image, g_free);
  if (self->sound && !*self->sound)
    g_clear_pointer (&self->sound, g_free);
  self->likeness = ts_likeness_add (0, self->text.written);
  return self;
}

static GArray *
scan (const TsNodeReader *reader, const TsJsonSpan *member)
{
  return member && member->kind <= TS_JSON_ARRAY ? ts_json_scan_inside (reader->spot.source, member)
                                                 : NULL;
}

TsNode *
ts_node_new_everywhere (const TsStory *story, TsProblems *problems)
{
  const TsEverywhere *members = ts_story_get_everywhere_members (story);
  TsNodeReader reader = begin (story, ts_story_count_nodes (story), NULL, problems);
  g_autoptr (GArray) options = scan (&reader, members->options);
  g_autoptr (GArray) diverts = scan (&reader, members->divert);
  TsNode *self = reader.node;

  self->text = ts_members_read_line (&reader, members->status);
  read_options (&reader, options ? ts_json_root (options) : members->options);
  self->diverts =
      ts_members_read_branches (&reader, diverts ? ts_json_root (diverts) : members->divert);
  return self;
}

void
ts_node_free (TsNode *self)
{
  for (guint i = 0; i < self->n_options; i++)
    if (i < self->n_own_options)
      ts_option_clear (&self->options[i]);
    else
      {
        ts_expr_free (self->options[i].guard);
        g_free (self->options[i].branches.items);
      }
  ts_branches_clear (&self->diverts);
  g_free (self->chapter);
  g_free (self->note);
  g_free (self->options);
  g_free (self->title);
  ts_markup_clear (&self->text);
  ts_markup_clear (&self->prompt);
  ts_assignments_free (self->set);
  g_free (self->image);
  g_free (self->image_alt);
  g_free (self->sound);
  g_free (self->music);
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

static void
add_text (GPtrArray *texts, const TsMarkup *text)
{
  if (text->pieces)
    g_ptr_array_add (texts, (gpointer) text);
}

void
ts_node_list_texts (const TsNode *self, GPtrArray *texts)
{
  add_text (texts, &self->text);
  add_text (texts, &self->prompt);
  for (guint i = 0; i < self->n_own_options; i++)
    {
      add_text (texts, &self->options[i].text);
      add_text (texts, &self->options[i].locked);
      add_text (texts, &self->options[i].reply);
    }
}

gsize
ts_node_locate (const TsNode *self, const TsStory *story, const TsMarkup *text, gsize offset)
{
  TsSpot spot = { ts_story_get_source (story) };
  g_autoptr (GArray) spans =
      self->id ? ts_json_scan_inside (spot.source, ts_story_get_span (story, self->index)) : NULL;

  for (guint i = 0; spans && i < spans->len; i++)
    if (g_array_index (spans, TsJsonSpan, i).start == text->offset)
      return ts_fields_locate (&spot, &g_array_index (spans, TsJsonSpan, i), offset);
  return text->offset;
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
