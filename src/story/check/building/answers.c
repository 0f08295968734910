/* The few answers that stand for all that a player might type. */
#include "story/answers.h"
#include "story/check/building/survey.h"
#include "story/collections.h"

/* A wider range than this is tried only in part, unless the number is only compared. */
#define MAX_WHOLE_RANGE 10000
#define MIN_REACH 100

typedef struct
{
  const TsVariable *variable;
  TsValuePool *pool;
  GArray *answers;
  GHashTable *seen;
} Answers;

static void
add (Answers *self, TsValue value)
{
  if (g_hash_table_add (self->seen, GUINT_TO_POINTER (ts_value_pack (value))))
    g_array_append_val (self->answers, value);
}

static void
add_typed (Answers *self, const char *typed)
{
  TsValue value;

  if (ts_answer_read (self->variable, typed, self->pool, &value, NULL))
    add (self, value);
}

/* The text, and those that only some conditions can tell from it. */
static void
add_with_variants (Answers *self, const TsFamily *family, const char *text)
{
  g_autoptr (GString) variant = g_string_new (text);

  add_typed (self, text);
  if (family->traits & TS_TRAIT_CAPITALS && *text)
    {
      const char *rest = g_utf8_next_char (text);
      g_autofree char *lower = g_utf8_strdown (text, rest - text);

      g_string_printf (variant, "%s%s", lower, rest);
      add_typed (self, variant->str);
      add_typed (self, ts_value_get_text (ts_text_capital (ts_value_from_text (text, self->pool),
                                                           (TsValue){ 0 }, self->pool),
                                          self->pool));
    }
  if (family->traits & TS_TRAIT_MATCHED && family->traits & TS_TRAIT_EQUATED)
    {
      do
        g_string_append_c (variant, '!');
      while (g_hash_table_contains (
          family->places,
          GUINT_TO_POINTER (ts_value_pack (ts_value_from_text (variant->str, self->pool)))));
      add_typed (self, variant->str);
    }
}

/* Variables that are compared with each other can each hold a different one. */
static void
add_others (Answers *self, const TsFamily *family)
{
  gboolean is_mutual = family && family->traits & TS_TRAIT_MUTUAL;
  TsValue written = ts_value_from_items (family ? (const TsValue *) family->texts->data : NULL,
                                         family ? family->texts->len : 0, self->pool);

  for (guint n = 0, i = 1; n < (is_mutual ? family->n_variables : 1); i++)
    {
      g_autofree char *other = i == 1 ? g_strdup ("anything") : g_strdup_printf ("anything %u", i);

      if (ts_value_is_true (
              ts_text_matches (ts_value_from_text (other, self->pool), written, self->pool)))
        continue;

      if (is_mutual)
        add_with_variants (self, family, other);
      else
        add_typed (self, other);
      n++;
    }
}

static void
add_numbers (Answers *self, const TsUse *use)
{
  add (self, self->variable->initial);
  for (TS_EACH (const TsValue, constant, use->compared))
    for (int step = -1; step <= 1; step++)
      add (self,
           ts_variable_hold (self->variable, ts_value_from_number (
                                                 (gint64) ts_value_get_number (*constant) + step)));
}

static void
find_range (const TsVariable *variable, const TsUse *use, int *low, int *high)
{
  gint64 start = ts_value_get_number (variable->initial);
  gint64 reach = (gint64) variable->high - variable->low <= MAX_WHOLE_RANGE
                     ? MAX_WHOLE_RANGE
                     : CLAMP (2 * (gint64) use->largest, MIN_REACH, MAX_WHOLE_RANGE / 2);

  *low = (int) MAX (variable->low, start - reach);
  *high = (int) MIN (variable->high, start + reach);
}

GArray *
ts_survey_list_answers (const TsSurvey *survey, const TsVariable *variable, TsValuePool *pool,
                        int *low, int *high)
{
  const TsUse *use = &survey->uses[variable->index];
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Answers self = { variable, pool, .seen = seen };

  if (use->is_reckoned)
    {
      find_range (variable, use, low, high);
      return NULL;
    }

  self.answers = g_array_new (FALSE, FALSE, sizeof (TsValue));
  if (variable->type == TS_TYPE_TEXT && *ts_value_get_text (variable->initial, pool))
    add_typed (&self,
               ts_value_get_text (variable->initial, pool)); /* the first is given if any will do */
  if (variable->type == TS_TYPE_INTEGER)
    add_numbers (&self, use);
  else
    add_others (&self, use->family);
  for (guint i = 0; use->family && i < use->family->texts->len; i++)
    add_with_variants (&self, use->family,
                       ts_value_get_text (g_array_index (use->family->texts, TsValue, i), pool));
  return self.answers;
}
