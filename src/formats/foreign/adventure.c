#include "formats/foreign/adventure.h"

#include <glib/gi18n.h>

#include "formats/foreign/shape.h"
#include "story/fields.h"
#include "json/value.h"

#define START_WORDS                                                                                \
  "start startnode startscene startid startpassage startpage startroom startat startingnode "      \
  "startingscene startingroom initial initialscene initialnode initialstate first firstscene "     \
  "entry entrypoint begin root"
#define IMAGE_WORDS "image img picture illustration"
#define END_WORDS "end ending isend isending final gameover endgame endsgame"

/* Keys that have no bearing on play. */
#define IDLE_WORDS                                                                                 \
  "id key index pid name title type x y position color colour style class tags note notes "        \
  "comment background music sound audio icon author by version description schema $schema ifid "   \
  "creator creatorversion meta metadata language " END_WORDS " " IMAGE_WORDS

typedef struct
{
  TsConversion *conversion;
  const TsShape *shape;
  GPtrArray *texts; /* owns every text that is read */
  GArray *options;
  const char *id;
} Reader;

static const char *
keep (Reader *self, char *text)
{
  g_ptr_array_add (self->texts, text);
  return text;
}

static const char *
text_of (Reader *self, const TsJsonSpan *span)
{
  GString *text;

  if (!span || span->kind != TS_JSON_ARRAY)
    return span ? keep (self, ts_json_dup_text (self->shape->source, span, NULL)) : NULL;

  text = g_string_new (NULL);
  for (TS_JSON_EACH (item, span))
    {
      const char *paragraph = text_of (self, ts_shape_find_block_text (self->shape, item));

      if (paragraph)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "", paragraph);
    }
  return keep (self, g_string_free (text, FALSE));
}

static const char *
text_under (Reader *self, const TsJsonSpan *object, const char *words)
{
  return text_of (self, ts_shape_find (self->shape, object, words));
}

static const char *
name_of (Reader *self, const TsJsonSpan *member)
{
  return keep (self, ts_json_dup_name (self->shape->source, member, NULL));
}

static void
report (Reader *self, const TsJsonSpan *span, char *message)
{
  ts_conversion_report (self->conversion, self->id,
                        ts_source_locate (self->shape->source, span->name_start),
                        TS_PROBLEM_UNSUPPORTED, keep (self, message));
}

static void
leave_out (Reader *self, const TsJsonSpan *member)
{
  gboolean is_empty = member->kind == TS_JSON_NULL || member->kind == TS_JSON_FALSE ||
                      (member->kind == TS_JSON_STRING && member->end - member->start == 2) ||
                      (member->kind <= TS_JSON_ARRAY && member->n_children == 0);
  const char *key;

  if (is_empty || ts_shape_key_is_among (self->shape, member, IDLE_WORDS))
    return;

  key = keep (self, ts_quote (name_of (self, member)));
  report (self, member,
          self->id ? g_strdup_printf (
                         _ ("In “%s”, “%s” was left out: Talestead does not know what it does."),
                         keep (self, ts_quote (self->id)), key)
                   : g_strdup_printf (
                         _ ("“%s” was left out: Talestead does not know what it does."), key));
}

static const TsJsonSpan *
find_label (const Reader *self, const TsJsonSpan *choice, const TsJsonSpan *target)
{
  const TsJsonSpan *label = ts_shape_find (self->shape, choice, TS_LABEL_WORDS);

  if (label && label != target)
    return label;

  for (TS_JSON_EACH (member, choice))
    {
      if (member->kind == TS_JSON_STRING && member != target)
        return member;
    }
  return NULL;
}

/* A choice that only tells what happens gets a passage for that, which ends the story or leads
 * back. Returns its id. */
static const char *
add_outcome (Reader *self, const TsJsonSpan *choice, const TsJsonSpan *outcome)
{
  g_autoptr (GArray) back = TS_ARRAY_NEW (TsNewOption, NULL);
  const char *id = keep (self, g_strdup_printf ("%s/%u", self->id, self->options->len + 1));
  gboolean ends = FALSE;

  if (g_hash_table_contains (self->shape->named, id))
    return NULL;

  for (TS_JSON_EACH (member, choice))
    ends |= member->kind == TS_JSON_TRUE && ts_shape_key_is_among (self->shape, member, END_WORDS);
  if (!ends)
    TS_APPEND (back, TsNewOption, _ ("Continue"), self->id);
  ts_conversion_add_passage (
      self->conversion,
      &(TsNewPassage){ id, ts_source_locate (self->shape->source, outcome->name_start), NULL,
                       text_of (self, outcome) },
      back);
  return id;
}

static void
read_choice (Reader *self, const TsJsonSpan *choices, const TsJsonSpan *choice)
{
  gboolean is_pair = choice->kind == TS_JSON_ARRAY && choice->n_below == 2;
  const TsJsonSpan *target = is_pair ? choice + 2 : ts_shape_find_target (self->shape, choice);
  const TsJsonSpan *label = find_label (self, choice, target);
  TsNewOption option = { text_of (self, label), text_of (self, target) };
  const TsJsonSpan *outcome =
      target ? NULL : ts_shape_find (self->shape, choice, "result outcome response reply");

  if (outcome && label && outcome != label)
    {
      option.target = add_outcome (self, choice, outcome);
      target = outcome;
    }
  if (!option.target)
    {
      report (self, choice,
              g_strdup_printf (
                  _ ("In “%s”, a choice was left out: it does not name a passage to go to."),
                  keep (self, ts_quote (self->id))));
      return;
    }

  if (!option.text)
    option.text =
        choices->kind == TS_JSON_OBJECT ? name_of (self, choice)
        : choice->n_children == 1 && !ts_shape_key_is_among (self->shape, target, TS_TARGET_WORDS)
            ? name_of (self, target)
            : option.target;
  g_array_append_val (self->options, option);

  for (TS_JSON_EACH (member, choice))
    {
      if (choice->kind == TS_JSON_OBJECT && member != target && member != label)
        leave_out (self, member);
    }
}

/* A block may be shown only sometimes, which is not followed. */
static void
check_blocks (Reader *self, const TsJsonSpan *text)
{
  for (TS_JSON_EACH (block, text))
    if (block->kind == TS_JSON_OBJECT)
      {
        const TsJsonSpan *words = ts_shape_find_block_text (self->shape, block);

        for (TS_JSON_EACH (member, block))
          if (member != words)
            leave_out (self, member);
      }
}

static void
read_labelled_targets (Reader *self, const TsJsonSpan *labels, const TsJsonSpan *targets)
{
  for (guint i = 1; i <= targets->n_children; i++)
    {
      const char *label = text_of (self, labels + i);
      const char *target = text_of (self, targets + i);

      if (label && target)
        TS_APPEND (self->options, TsNewOption, label, target);
      else
        read_choice (self, targets, targets + i);
    }
}

static void
read_passage (Reader *self, const TsJsonSpan *span)
{
  const TsShape *shape = self->shape;
  const TsJsonSpan *text = ts_shape_find_text (shape, span);
  const TsJsonSpan *prompt = ts_shape_find (shape, span, "optionbody question prompt");
  const TsJsonSpan *id = shape->id_key ? ts_shape_find (shape, span, shape->id_key) : NULL;
  const TsJsonSpan *title = ts_shape_find (shape, span, "title name heading");
  const TsJsonSpan *targets;
  const TsJsonSpan *labels = ts_shape_find_labels (shape, span, &targets);
  const char *image = text_under (self, span, IMAGE_WORDS);
  TsNewPassage passage = { self->id, ts_source_locate (shape->source, span->name_start),
                           title != id && title != text ? text_of (self, title) : NULL,
                           text_of (self, text), prompt != text ? text_of (self, prompt) : NULL };

  passage.image = image && ts_picture_path_is_local (image) ? image : NULL;
  g_array_set_size (self->options, 0);
  for (TS_JSON_EACH (member, span))
    {
      if (member == text || member == prompt || member == id || member == title || member == labels)
        continue;

      if (member == targets)
        read_labelled_targets (self, labels, targets);
      else if (labels && labels > member && labels <= member + member->n_below)
        {
          for (TS_JSON_EACH (inner, member))
            if (inner != labels)
              leave_out (self, inner);
        }
      else if (ts_shape_holds_choices (shape, member))
        for (TS_JSON_EACH (choice, member))
          read_choice (self, member, choice);
      else if (ts_shape_key_is_among (shape, member, TS_TARGET_WORDS) &&
               ts_shape_names_passage (shape, member))
        TS_APPEND (self->options, TsNewOption, _ ("Continue"), text_of (self, member));
      else
        leave_out (self, member);
    }
  if (text)
    check_blocks (self, text);
  ts_conversion_add_passage (self->conversion, &passage, self->options);
}

static const char *
guess_start (const TsShape *shape)
{
  static const char *const usual[] = { "start", "intro" };

  for (gsize u = 0; u < G_N_ELEMENTS (usual); u++)
    for (guint i = 0; i < shape->ids->len; i++)
      if (g_ascii_strcasecmp (shape->ids->pdata[i], usual[u]) == 0)
        return shape->ids->pdata[i];
  return shape->ids->pdata[0];
}

/* Beside the passages, or in an object of facts about the story. */
static const TsJsonSpan *
find_fact (const TsShape *shape, const char *words)
{
  const TsJsonSpan *fact = ts_shape_find (shape, shape->holder, words);

  for (TS_JSON_EACH (member, shape->holder))
    if (!fact && ts_shape_key_is_among (shape, member, TS_META_WORDS))
      fact = ts_shape_find (shape, member, words);
  return fact;
}

/* Under a key that we do not know, the start is a value beside the passages that names one. */
static const TsJsonSpan *
find_start (const TsShape *shape)
{
  const TsJsonSpan *start = find_fact (shape, START_WORDS);

  for (TS_JSON_EACH (member, shape->holder))
    {
      if (!start && ts_shape_names_passage (shape, member) &&
          !ts_shape_key_is_among (shape, member, IDLE_WORDS) && member->kind == TS_JSON_STRING)
        start = member;
    }
  return start;
}

TsSource *
ts_adventure_convert (TsConversion *conversion, TsProblems *refusals)
{
  g_autoptr (GArray) spans = ts_json_scan (conversion->source, TS_JSON_MAX_DEPTH, refusals);
  g_autoptr (TsShape) shape =
      spans ? ts_shape_infer (conversion->source, ts_json_root (spans)) : NULL;
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (TsNewOption));
  Reader self = { conversion, shape, texts, options };
  const TsJsonSpan *start;

  if (!shape)
    return NULL;

  start = find_start (shape);
  for (TS_JSON_EACH (member, shape->holder))
    {
      gboolean is_passage = shape->holder == shape->container && member->kind == TS_JSON_OBJECT &&
                            !ts_shape_key_is_among (shape, member, "variables");

      if (shape->holder->kind == TS_JSON_OBJECT && member != start && member != shape->container &&
          !is_passage)
        leave_out (&self, member);
    }

  for (guint i = 0; i < shape->passages->len; i++)
    {
      const TsJsonSpan *span = shape->passages->pdata[i];
      const TsJsonSpan *last = g_hash_table_lookup (shape->named, shape->ids->pdata[i]);

      self.id = shape->ids->pdata[i];
      if (last == span)
        read_passage (&self, span);
      else
        ts_conversion_report_duplicate (conversion, self.id,
                                        ts_source_locate (shape->source, last->name_start),
                                        ts_source_locate (shape->source, span->name_start));
    }
  return ts_conversion_finish (conversion, text_of (&self, find_fact (shape, "title name")),
                               text_of (&self, find_fact (shape, "author by")),
                               start ? text_of (&self, start) : guess_start (shape));
}
