#include "formats/foreign/shape.h"

#include "base/words.h"
#include "json/value.h"

#define TEXT_WORDS                                                                                 \
  "textbody text body story description desc content narrative narration paragraphs passage "      \
  "message dialogue dialog prose bodies texts"
#define PROMPT_WORDS "prompt question"
#define ID_WORDS "id key pid uid slug nodeid sceneid name number page"
#define CHOICE_WORDS                                                                               \
  "options choices actions links exits answers responses decisions paths branches buttons"

/* Containers are looked for this far below the root, and this many keys are tried as the id. */
#define MAX_DEPTH 3
#define MAX_ID_KEYS 8

static char *
dup_key (const TsShape *self, const TsJsonSpan *member)
{
  g_autofree char *name =
      member->name_start < member->name_end ? ts_json_dup_name (self->source, member, NULL) : NULL;

  return ts_words_fold (name ? name : "");
}

/* Its place among the words, or NULL. */
static const char *
find_word (const TsShape *self, const TsJsonSpan *member, const char *words)
{
  g_autofree char *key = dup_key (self, member);
  gsize length = strlen (key);

  for (const char *p = words; *p; p += strspn (p, " "))
    {
      if (strcspn (p, " ") == length && strncmp (p, key, length) == 0)
        return p;
      p += strcspn (p, " ");
    }
  return NULL;
}

gboolean
ts_shape_key_is_among (const TsShape *self, const TsJsonSpan *member, const char *words)
{
  return find_word (self, member, words) != NULL;
}

static gboolean
is_scalar (const TsJsonSpan *span)
{
  return span->kind == TS_JSON_STRING || span->kind == TS_JSON_NUMBER;
}

/* A text, or a list of paragraphs or of blocks. */
static gboolean
is_prose_or_blocks (const TsJsonSpan *span)
{
  return span->kind == TS_JSON_STRING ||
         (span->kind == TS_JSON_ARRAY && span->n_below > 0 &&
          (span[1].kind == TS_JSON_STRING || span[1].kind == TS_JSON_OBJECT));
}

static gboolean
is_prose (const TsJsonSpan *span)
{
  return span->kind == TS_JSON_STRING ||
         (span->kind == TS_JSON_ARRAY && span->n_below > 0 && span->n_below == span->n_children &&
          span[1].kind == TS_JSON_STRING);
}

static const TsJsonSpan *
find_such (const TsShape *self, const TsJsonSpan *object, const char *words,
           gboolean (*suits) (const TsJsonSpan *))
{
  const TsJsonSpan *best = NULL;
  const char *best_word = NULL;

  for (TS_JSON_EACH (member, object))
    {
      const char *word = suits (member) ? find_word (self, member, words) : NULL;

      if (word && (!best || word <= best_word))
        {
          best = member;
          best_word = word;
        }
    }
  return best;
}

const TsJsonSpan *
ts_shape_find (const TsShape *self, const TsJsonSpan *object, const char *words)
{
  return find_such (self, object, words, is_scalar);
}

gboolean
ts_shape_names_passage (const TsShape *self, const TsJsonSpan *value)
{
  g_autofree char *text = ts_json_dup_text (self->source, value, NULL);

  return text && g_hash_table_contains (self->named, text);
}

const TsJsonSpan *
ts_shape_find_block_text (const TsShape *self, const TsJsonSpan *block)
{
  return block->kind == TS_JSON_OBJECT ? find_such (self, block, TEXT_WORDS " value line", is_prose)
                                       : block;
}

static const TsJsonSpan *
find_known_text (const TsShape *self, const TsJsonSpan *passage)
{
  const TsJsonSpan *text = find_such (self, passage, TEXT_WORDS, is_prose_or_blocks);

  /* Blocks that lead somewhere are choices. */
  if (text && !is_prose (text) &&
      (!ts_shape_find_block_text (self, text + 1) ||
       ts_shape_find (self, text + 1, TS_TARGET_WORDS)))
    return find_such (self, passage, TEXT_WORDS, is_prose);
  return text;
}

static gboolean
is_file_name (const TsShape *self, const TsJsonSpan *value)
{
  g_autofree char *text = ts_json_dup_text (self->source, value, NULL);

  return text && g_str_is_ascii (text) && !strchr (text, ' ') && strchr (text, '/') &&
         strchr (text, '.');
}

/* Under a key that we do not know, the text is the longest value that names no passage or file. A
 * question is the text unless there are paragraphs. */
const TsJsonSpan *
ts_shape_find_text (const TsShape *self, const TsJsonSpan *passage)
{
  const TsJsonSpan *best = find_known_text (self, passage);
  const TsJsonSpan *prompt = best ? NULL : find_such (self, passage, PROMPT_WORDS, is_prose);

  if (best)
    return best;

  for (TS_JSON_EACH (member, passage))
    {
      if (is_prose (member) && (!best || member->end - member->start > best->end - best->start) &&
          !ts_shape_names_passage (self, member + (member->kind == TS_JSON_ARRAY)) &&
          !is_file_name (self, member) && !find_word (self, member, CHOICE_WORDS " labels"))
        best = member;
    }
  return prompt && (!best || best->kind != TS_JSON_ARRAY) ? prompt : best;
}

/* A label may happen to name a passage, and so may a choice's own number. */
static guint
weigh (const TsShape *self, const TsJsonSpan *member)
{
  return find_word (self, member, TS_TARGET_WORDS)                  ? 8
         : find_word (self, member, TS_LABEL_WORDS " id key index") ? 1
                                                                    : 4;
}

const TsJsonSpan *
ts_shape_find_target (const TsShape *self, const TsJsonSpan *choice)
{
  const TsJsonSpan *best = NULL;
  guint best_hits = 0;

  if (choice->kind != TS_JSON_OBJECT)
    return is_scalar (choice) ? choice : NULL;

  for (TS_JSON_EACH (member, choice))
    {
      g_autofree char *key = dup_key (self, member);
      guint hits = GPOINTER_TO_UINT (g_hash_table_lookup (self->hits, key));

      if (is_scalar (member) && hits > best_hits &&
          (weigh (self, member) > 1 || ts_shape_names_passage (self, member)))
        {
          best = member;
          best_hits = hits;
        }
    }
  return best ? best : ts_shape_find (self, choice, TS_TARGET_WORDS);
}

static gboolean
is_flat_list (const TsJsonSpan *span)
{
  return span->kind == TS_JSON_ARRAY && span->n_below > 0 && span->n_below == span->n_children;
}

static const TsJsonSpan *
find_labels_within (const TsShape *self, const TsJsonSpan *object, const TsJsonSpan *targets,
                    guint depth)
{
  for (TS_JSON_EACH (member, object))
    {
      const TsJsonSpan *inner = member->kind == TS_JSON_OBJECT && depth > 0
                                    ? find_labels_within (self, member, targets, depth - 1)
                                    : NULL;

      if (inner)
        return inner;
      if (member != targets && is_flat_list (member) && member->n_children == targets->n_children &&
          member[1].kind == TS_JSON_STRING && !ts_shape_names_passage (self, member + 1) &&
          find_word (self, member,
                     CHOICE_WORDS " labels choicetexts optiontexts choicelabels optionlabels"))
        return member;
    }
  return NULL;
}

const TsJsonSpan *
ts_shape_find_labels (const TsShape *self, const TsJsonSpan *passage, const TsJsonSpan **targets)
{
  guint n_tried = 0;

  for (TS_JSON_EACH (member, passage))
    if (is_flat_list (member) && ts_shape_names_passage (self, member + 1) &&
        n_tried++ < MAX_ID_KEYS)
      {
        const TsJsonSpan *labels = find_labels_within (self, passage, member, 1);

        *targets = member;
        if (labels)
          return labels;
      }
  return *targets = NULL;
}

/* Labels and their targets, not an object of settings in which one happens to name a passage. */
static gboolean
is_mostly_links (const TsShape *self, const TsJsonSpan *map)
{
  guint n_links = 0;

  for (TS_JSON_EACH (choice, map))
    {
      const TsJsonSpan *target = ts_shape_find_target (self, choice);

      n_links += target && ts_shape_names_passage (self, target) &&
                 !find_word (self, choice, "name type id kind");
    }
  return n_links > 0 && 2 * n_links >= map->n_children;
}

gboolean
ts_shape_holds_choices (const TsShape *self, const TsJsonSpan *member)
{
  if (member->n_below > 0 && find_word (self, member, CHOICE_WORDS))
    return TRUE;
  if (find_word (self, member, "set setstate effects requires requiredstate position tags") ||
      (member->kind == TS_JSON_OBJECT && !is_mostly_links (self, member)))
    return FALSE;

  for (TS_JSON_EACH (choice, member))
    {
      const TsJsonSpan *target = ts_shape_find_target (self, choice);

      /* A bare number under a key that we do not know is more likely an amount. */
      if (target && choice->kind != TS_JSON_NUMBER && ts_shape_names_passage (self, target))
        return TRUE;
    }
  return FALSE;
}

static void
count_choice (TsShape *self, const TsJsonSpan *choice, GHashTable *reached)
{
  if (ts_shape_names_passage (self, choice))
    self->score += choice->kind == TS_JSON_STRING ? 4 : 1;
  if (choice->kind != TS_JSON_OBJECT)
    return;

  for (TS_JSON_EACH (member, choice))
    {
      char *key;

      if (!ts_shape_names_passage (self, member))
        continue;

      /* Targets are many and various, where amounts and choices' own numbers repeat. */
      key = dup_key (self, member);
      if (g_hash_table_add (
              reached, g_strdup_printf ("%s %.*s", key, (int) (member->end - member->start),
                                        ts_source_get_text (self->source, NULL) + member->start)))
        {
          guint hits = GPOINTER_TO_UINT (g_hash_table_lookup (self->hits, key));

          g_hash_table_insert (self->hits, key, GUINT_TO_POINTER (hits + weigh (self, member)));
          self->score += weigh (self, member);
        }
      else
        g_free (key);
    }
}

static void
count_links (TsShape *self)
{
  g_autoptr (GHashTable) reached = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_texts = 0, n_known = 0;

  for (TS_EACH_POINTER (const TsJsonSpan, passage, self->passages))
    {
      const TsJsonSpan *next = ts_shape_find (self, passage, TS_TARGET_WORDS);

      n_texts += ts_shape_find_text (self, passage) != NULL;
      n_known +=
          find_known_text (self, passage) || find_such (self, passage, PROMPT_WORDS, is_prose);
      self->score += next && ts_shape_names_passage (self, next) ? 4 : 0;
      for (TS_JSON_EACH (member, passage))
        {
          for (TS_JSON_EACH (choice, member))
            count_choice (self, choice, reached);
        }
    }

  /* With no key that we know, a stray number that fits is not enough. */
  if (2 * n_texts < self->passages->len || (n_known == 0 && self->score < 2 * self->passages->len))
    self->score = 0;
}

/* With no id_key, passages in a list are numbered from first. */
static TsShape *
shape_new (const TsShape *where, const char *id_key, guint first)
{
  TsShape *self = g_memdup2 (where, sizeof *where);

  self->passages = g_ptr_array_new ();
  self->ids = g_ptr_array_new_with_free_func (g_free);
  self->named = g_hash_table_new (g_str_hash, g_str_equal);
  self->hits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->id_key = g_strdup (id_key);

  for (TS_JSON_EACH (passage, self->container))
    {
      const TsJsonSpan *member = id_key ? ts_shape_find (self, passage, id_key) : NULL;
      char *id;

      if (passage->kind != TS_JSON_OBJECT ||
          (self->container == self->holder &&
           find_word (self, passage, TS_META_WORDS " variables")))
        continue;

      id = member ? ts_json_dup_text (self->source, member, NULL)
           : self->container->kind == TS_JSON_OBJECT
               ? ts_json_dup_name (self->source, passage, NULL)
               : g_strdup_printf ("%s%u", id_key ? "#" : "", first + self->ids->len);
      g_ptr_array_add (self->passages, (gpointer) passage);
      g_ptr_array_add (self->ids, id);
      g_hash_table_insert (self->named, id, (gpointer) passage);
    }

  if (2 * g_hash_table_size (self->named) > self->ids->len)
    count_links (self);
  return self;
}

void
ts_shape_free (TsShape *self)
{
  g_ptr_array_unref (self->passages);
  g_ptr_array_unref (self->ids);
  g_hash_table_unref (self->named);
  g_hash_table_unref (self->hits);
  g_free (self->id_key);
  g_free (self);
}

/* Of two readings that are as good, the earlier stands. */
static void
try_shape (TsShape **best, const TsShape *where, const char *id_key, guint first)
{
  g_autoptr (TsShape) shape = shape_new (where, id_key, first);

  if (shape->score > (*best ? (*best)->score : 0))
    {
      g_clear_pointer (best, ts_shape_free);
      *best = g_steal_pointer (&shape);
    }
}

static void
try_container (TsShape **best, const TsShape *where)
{
  const TsJsonSpan *first = ts_json_first (where->container);
  const TsJsonSpan *known = ts_shape_find (where, first, ID_WORDS);
  g_autofree char *known_key = known ? dup_key (where, known) : NULL;
  gboolean is_list = where->container->kind == TS_JSON_ARRAY;
  guint n_tried = 0;

  if (!is_list)
    try_shape (best, where, NULL, 0);
  if (known)
    try_shape (best, where, known_key, 1);
  for (TS_JSON_EACH (member, first))
    {
      g_autofree char *key = dup_key (where, member);

      if (member != known && is_scalar (member) && !find_word (where, member, TS_TARGET_WORDS) &&
          n_tried++ < MAX_ID_KEYS)
        try_shape (best, where, key, 1);
    }
  for (guint from = 0;
       from <= 1 && is_list && !(known && *best && (*best)->container == where->container); from++)
    try_shape (best, where, NULL, from);
}

static void
search (TsShape **best, const TsShape *where, guint depth)
{
  if (where->container->n_below == 0)
    return;

  try_container (best, where);
  if (depth == MAX_DEPTH ||
      (where->container->kind == TS_JSON_ARRAY && where->container->n_children > 1))
    return;

  for (TS_JSON_EACH (member, where->container))
    {
      search (best, &(TsShape){ where->source, where->container, member }, depth + 1);
    }
}

TsShape *
ts_shape_infer (TsSource *source, const TsJsonSpan *root)
{
  TsShape *best = NULL;

  search (&best, &(TsShape){ source, root, root }, 0);
  return best;
}
