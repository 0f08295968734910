#include "formats/gamebook/sheet.h"

#include <glib/gi18n.h>

#include "base/random.h"
#include "base/words.h"

#define MAX_NAME 60

struct _TsSheet
{
  TsBookSurvey *survey;
  TsStrings *strings;
  const TsVariables *variables;
  guint n_plain_lists;

  const char **names; /* for each variable; NULL until it has one */
  GHashTable *taken;  /* names, folded */
  guint n_letters;
  GHashTable *visits; /* the sections whose visits have a box */
  GArray *other_boxes;
  const char *way_back;

  GPtrArray *stock;       /* of words, shuffled */
  GHashTable *code_words; /* by what each stands for */
  GPtrArray *ticked;
};

/* A word of the story would seem to mean something. */
static GPtrArray *
stock_words (TsStory *story)
{
  g_auto (GStrv) words = g_strsplit (
      /* Translators: code words for a gamebook, with spaces between. Do not translate them: give
       * about as many short, unrelated nouns that hint at no plot. */
      _ ("Acorn Almond Amber Anvil Apron Aspen Badger Bamboo Basalt Beacon Birch Bobbin Bramble Button Cactus Canvas Cedar Chalk Cinder Clover Cobalt Comet Coral Cricket Damson Denim Dune Easel Egret Ember Fennel Fern Fiddle Flint Fossil Gable Garnet Ginger Glacier Hazel Heron Hickory Indigo Ivory Jasper Juniper Kelp Kestrel Kiln Lagoon Larch Lentil Lichen Linen Magpie Mallow Maple Marble Meadow Mitten Nectar Nutmeg Oboe Ochre Olive Onyx Orchid Otter Parsley Pebble Pewter Plover Pollen Quartz Quill Quince Radish Rowan Russet Saffron Sorrel Spindle Tassel Teal Thimble Thistle Topaz Tulip Umber Velvet Violet Walnut Wicker Willow Yarrow Zinc"),
      " ", -1);
  gsize length;
  const char *text = ts_source_get_text (ts_story_get_source (story), &length);
  g_autofree char *lowered = g_utf8_strdown (text, (gssize) length);
  TsRandom random = ts_random_stream (
      ts_story_get_node (story, ts_story_get_start (story))->likeness, "code words");
  GPtrArray *stock = g_ptr_array_new_with_free_func (g_free);

  for (GStrv word = words; *word; word++)
    {
      g_autofree char *small = g_utf8_strdown (*word, -1);

      if (!strstr (lowered, small) || (!word[1] && stock->len == 0))
        g_ptr_array_insert (stock, (int) ts_random_below (&random, stock->len + 1),
                            g_strdup (*word));
    }
  return stock;
}

TsSheet *
ts_sheet_new (TsBookSurvey *survey, TsStrings *strings)
{
  TsSheet *self = TS_NEW (TsSheet, survey, strings, ts_story_get_variables (survey->story));

  self->names = g_new0 (const char *, ts_variables_count (self->variables) + 1);
  self->taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->visits = g_hash_table_new (NULL, NULL);
  self->other_boxes = g_array_new (FALSE, FALSE, sizeof (TsSheetBox));
  self->stock = stock_words (survey->story);
  self->code_words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->ticked = g_ptr_array_new ();

  for (guint i = 0; i < ts_variables_count (self->variables); i++)
    {
      const TsVariable *variable = ts_variables_get (self->variables, i);

      self->n_plain_lists += variable->type == TS_TYPE_LIST && ts_sheet_is_plain (self, variable);
      if (variable->label)
        ts_sheet_name (self, variable);
    }
  return self;
}

void
ts_sheet_free (TsSheet *self)
{
  g_free (self->names);
  g_hash_table_unref (self->taken);
  g_hash_table_unref (self->visits);
  g_array_unref (self->other_boxes);
  g_ptr_array_unref (self->stock);
  g_hash_table_unref (self->code_words);
  g_ptr_array_unref (self->ticked);
  g_free (self);
}

gboolean
ts_sheet_is_plain (const TsSheet *self, const TsVariable *variable)
{
  const TsVariableUse *use = &self->survey->variables[variable->index];

  if (variable->label || use->is_asked)
    return TRUE;
  if (variable->type == TS_TYPE_INTEGER)
    return use->is_shown ||
           (ts_story_get_format (self->survey->story) < 2 && *variable->name != '_');
  return variable->type != TS_TYPE_BOOLEAN && use->is_open;
}

gboolean
ts_sheet_keeps (const TsSheet *self, const TsVariable *variable)
{
  return self->survey->variables[variable->index].is_read || ts_sheet_is_plain (self, variable);
}

gboolean
ts_sheet_is_only_list (const TsSheet *self, const TsVariable *variable)
{
  return self->n_plain_lists == 1 && ts_sheet_is_plain (self, variable);
}

/* Takes meaning. */
static const char *
get_code_word (TsSheet *self, char *meaning, gboolean is_ticked)
{
  const char *word = g_hash_table_lookup (self->code_words, meaning);
  guint n = g_hash_table_size (self->code_words);

  if (!word)
    {
      word = self->stock->pdata[n % self->stock->len];
      if (n >= self->stock->len)
        word = ts_marked_printf (self->strings, "%s\u00a0%u", word, 1 + n / self->stock->len);
      if (is_ticked)
        g_ptr_array_add (self->ticked, (gpointer) word);
    }
  g_hash_table_insert (self->code_words, meaning, (gpointer) word);
  return ts_marked_wrap (self->strings, TS_VOICE_ITALIC, word);
}

/* No two boxes may have one name. */
static const char *
claim (TsSheet *self, const char *wanted)
{
  g_autofree char *line = ts_words_shorten (wanted, MAX_NAME);
  const char *first = ts_marked_from_plain (self->strings, line);
  const char *name = first;

  for (guint n = 2; !g_hash_table_add (self->taken, g_utf8_casefold (name, -1)) && *name; n++)
    name = ts_marked_printf (self->strings, "%s %u", first, n);
  return ts_marked_wrap (self->strings, TS_VOICE_ITALIC, name);
}

static void add_box (TsSheet *self, GArray *boxes, const TsVariable *variable);

static char *
invent_name (TsSheet *self, const TsVariable *variable)
{
  const TsVariableUse *use = &self->survey->variables[variable->index];
  char letter;

  if (use->is_rolled && !use->is_computed)
    return g_strdup (C_ ("adventure sheet", "Roll"));

  letter = (char) ('A' + self->n_letters++ % 26);
  return g_strdup_printf (variable->type == TS_TYPE_INTEGER ? _ ("Tally %c") : _ ("Box %c"),
                          letter);
}

const char *
ts_sheet_name (TsSheet *self, const TsVariable *variable)
{
  gboolean is_plain = ts_sheet_is_plain (self, variable);
  g_autofree char *name = NULL;

  if (variable->type == TS_TYPE_BOOLEAN && !is_plain)
    return get_code_word (self, g_strdup_printf ("flag %u", variable->index), TRUE);
  if (self->names[variable->index])
    return self->names[variable->index];

  name = variable->label ? g_strdup (variable->label)
         : is_plain      ? g_strstrip (g_strdelimit (g_strdup (variable->name), "_", ' '))
                         : invent_name (self, variable);
  self->names[variable->index] = claim (self, name);
  if (!is_plain)
    add_box (self, self->other_boxes, variable);
  return self->names[variable->index];
}

const char *
ts_sheet_name_mark (TsSheet *self, guint32 mark)
{
  return get_code_word (self, g_strdup_printf ("mark %u", mark), TRUE);
}

const char *
ts_sheet_name_visits (TsSheet *self, guint section)
{
  const char *name = ts_marked_wrap (
      self->strings, TS_VOICE_ITALIC,
      ts_marked_printf (self->strings, _ ("Visits to %s"),
                        ts_marked_section (self->strings, TS_VOICE_MENTION, section)));

  if (g_hash_table_add (self->visits, GUINT_TO_POINTER (section)))
    TS_APPEND (self->other_boxes, TsSheetBox, name, NULL, "0", TS_TYPE_INTEGER);
  return name;
}

const char *
ts_sheet_name_way_back (TsSheet *self)
{
  if (!self->way_back)
    {
      self->way_back = claim (self, _ ("Way Back"));
      TS_APPEND (self->other_boxes, TsSheetBox, self->way_back, NULL, "", TS_TYPE_TEXT);
    }
  return self->way_back;
}

const char *
ts_sheet_name_text (TsSheet *self, const TsVariable *variable, TsValue text)
{
  const char *words = ts_value_get_text (text, ts_story_get_pool (self->survey->story));

  if (variable && !ts_sheet_is_plain (self, variable))
    return get_code_word (self, g_strdup_printf ("text %u %s", variable->index, words), FALSE);

  words = ts_marked_from_plain (self->strings, words);
  return variable && variable->type == TS_TYPE_LIST && *words
             ? ts_marked_wrap (self->strings, TS_VOICE_ITALIC, words)
             : ts_marked_printf (self->strings, _ ("“%s”"), words);
}

static const char *
describe_start (TsSheet *self, const TsVariable *variable)
{
  TsValuePool *pool = ts_story_get_pool (self->survey->story);
  g_autoptr (GString) items = g_string_new (NULL);
  const TsValue *item = &variable->initial;
  guint n = 1;

  if (variable->type == TS_TYPE_INTEGER)
    return ts_marked_printf (self->strings, "%d", ts_value_get_number (variable->initial));
  if (variable->type == TS_TYPE_BOOLEAN)
    return ts_value_is_true (variable->initial) ? "☑" : "☐";

  if (variable->type == TS_TYPE_LIST)
    item = ts_value_get_items (variable->initial, pool, &n);
  for (guint i = 0; i < n; i++)
    if (*ts_value_get_text (item[i], pool))
      g_string_append_printf (items, "%s%s", i > 0 ? "\n" : "",
                              ts_sheet_name_text (self, variable, item[i]));
  return ts_marked_printf (self->strings, "%s", items->str);
}

static const char *
describe_range (TsSheet *self, const TsVariable *variable)
{
  if (variable->type != TS_TYPE_INTEGER)
    return NULL;
  if (ts_variable_is_bounded (variable))
    return ts_marked_printf (self->strings, _ ("from %d to %d"), variable->low, variable->high);
  if (variable->low > -TS_MAX_INTEGER)
    return ts_marked_printf (self->strings, _ ("never below %d"), variable->low);
  if (variable->high < TS_MAX_INTEGER)
    return ts_marked_printf (self->strings, _ ("never above %d"), variable->high);
  return NULL;
}

static void
add_box (TsSheet *self, GArray *boxes, const TsVariable *variable)
{
  TS_APPEND (boxes, TsSheetBox, self->names[variable->index], describe_range (self, variable),
             describe_start (self, variable), variable->type);
}

GArray *
ts_sheet_list_boxes (TsSheet *self)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (TsSheetBox));

  for (guint i = 0; i < ts_variables_count (self->variables); i++)
    if (self->names[i] && ts_sheet_is_plain (self, ts_variables_get (self->variables, i)))
      add_box (self, boxes, ts_variables_get (self->variables, i));
  return g_array_append_vals (boxes, self->other_boxes->data, self->other_boxes->len);
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
ts_sheet_list_code_words (const TsSheet *self)
{
  GPtrArray *words = g_ptr_array_copy (self->ticked, NULL, NULL);

  g_ptr_array_sort (words, compare_words);
  return words;
}
