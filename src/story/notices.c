#include "story/notices.h"

#include <glib/gi18n.h>

char *
ts_notices_describe_value (TsValue value, TsValuePool *pool)
{
  g_autofree char *text = ts_value_format (value, pool);

  if (ts_value_get_type (value) == TS_TYPE_BOOLEAN)
    return g_strdup (ts_value_is_true (value) ? _ ("yes") : _ ("no"));
  return *text ? g_steal_pointer (&text) : g_strdup (_ ("nothing"));
}

/* For the items of list that other lacks. */
static void
add_items (GArray *notices, TsValue list, TsValue other, gboolean is_loss, TsValuePool *pool)
{
  g_autoptr (GHashTable) shared = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_items, n_named = 0;
  const TsValue *items = ts_value_get_items (other, pool, &n_items);

  for (guint i = 0; i < n_items; i++)
    g_hash_table_add (shared, GUINT_TO_POINTER (ts_value_pack (items[i])));

  items = ts_value_get_items (list, pool, &n_items);
  for (guint i = 0; i < n_items; i++)
    if (!g_hash_table_contains (shared, GUINT_TO_POINTER (ts_value_pack (items[i]))))
      g_string_append_printf (names, "%s%s", n_named++ > 0 ? ", " : "",
                              ts_value_get_text (items[i], pool));
  if (n_named > 0)
    TS_APPEND (notices, TsNotice,
               g_strdup_printf (is_loss ? _ ("Lost: %s") : _ ("Gained: %s"), names->str), is_loss);
}

static void
add_change (GArray *notices, const TsVariable *variable, TsValue before, TsValue now,
            TsValuePool *pool)
{
  g_autofree char *value = NULL;
  int rise;

  switch (variable->type)
    {
    case TS_TYPE_LIST:
      add_items (notices, now, before, FALSE, pool);
      add_items (notices, before, now, TRUE, pool);
      break;
    case TS_TYPE_INTEGER:
      rise = ts_value_get_number (now) - ts_value_get_number (before);
      TS_APPEND (notices, TsNotice,
                 g_strdup_printf ("%s %s%d", variable->label, rise < 0 ? "−" : "+", ABS (rise)),
                 rise < 0);
      break;
    case TS_TYPE_BOOLEAN:
    case TS_TYPE_TEXT:
      value = ts_notices_describe_value (now, pool);
      /* Translators: a variable's label, and its value. */
      TS_APPEND (notices, TsNotice,
                 g_strdup_printf (C_ ("stat", "%s: %s"), variable->label, value));
      break;
    }
}

/* Players need not be told what they have just typed. */
static gboolean
is_as_typed (const TsPlay *play, const TsVariable *variable, TsValuePool *pool)
{
  g_autofree char *value = ts_play_get_taken (play)->ask == variable
                               ? ts_value_format (ts_play_get_value (play, variable->index), pool)
                               : NULL;

  return value && g_strcmp0 (value, ts_play_get_answer (play)) == 0;
}

static void
notice_clear (TsNotice *notice)
{
  g_free (notice->text);
}

GArray *
ts_notices_list (const TsPlay *play)
{
  const TsVariables *variables = ts_story_get_variables (ts_play_get_story (play));
  TsValuePool *pool = ts_story_get_pool (ts_play_get_story (play));
  GArray *notices = TS_ARRAY_NEW (TsNotice, notice_clear);

  for (guint i = 0; ts_play_get_taken (play) && i < ts_variables_count (variables); i++)
    {
      const TsVariable *variable = ts_variables_get (variables, i);
      TsValue before = ts_play_get_value (ts_play_get_previous (play), i);
      TsValue now = ts_play_get_value (play, i);

      if (variable->label && !ts_value_equal (before, now) && !is_as_typed (play, variable, pool))
        add_change (notices, variable, before, now, pool);
    }
  return notices;
}

char *
ts_notices_dup_line (const TsPlay *play)
{
  g_autoptr (GArray) notices = ts_notices_list (play);
  GString *line = g_string_new (NULL);

  for (TS_EACH (const TsNotice, notice, notices))
    g_string_append_printf (line, "%s%s", line->len > 0 ? "; " : "", notice->text);
  return g_string_free (line, FALSE);
}
