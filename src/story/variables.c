#include "story/variables.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "json/value.h"

struct _TsVariables
{
  GArray *items;
  GPtrArray *names;
  GHashTable *indexes; /* name to index + 1 */
};

char *
ts_variable_explain_name (const char *name)
{
  g_autofree char *shown = ts_quote (name);

  if (!*name || *ts_skip_name (name) || g_unichar_isdigit (g_utf8_get_char (name)))
    return g_strdup_printf (
        _ ("“%s” cannot be a variable’s name. Use only letters, digits and _, and start with a letter."),
        shown);
  if (ts_is_keyword (name) || ts_is_dice (name))
    return g_strdup_printf (
        _ ("“%s” already has a meaning in conditions. Give this variable another name."), shown);
  return NULL;
}

static gboolean
check_name (const TsSpot *spot, const TsJsonSpan *member, const char *name)
{
  g_autofree char *reason = ts_variable_explain_name (name);

  if (reason)
    ts_spot_report (spot, member->name_start, TS_PROBLEM_BAD_EXPRESSION, "%s", reason);
  return !reason;
}

/* One with a bad value is still declared, so that its uses draw no further problems. */
static TsValue
read_value (const TsSpot *spot, const TsJsonSpan *member, TsValuePool *pool)
{
  g_autofree char *text = member->kind == TS_JSON_STRING ? ts_fields_dup_text (spot, member) : NULL;
  gint64 number = 0;

  if (text)
    return ts_value_from_text (text, pool);
  if (member->kind == TS_JSON_TRUE || member->kind == TS_JSON_FALSE)
    return ts_value_from_flag (member->kind == TS_JSON_TRUE);

  if (!ts_json_get_int (spot->source, member, &number))
    ts_spot_report (
        spot, member->start, TS_PROBLEM_BAD_EXPRESSION,
        _ ("A variable starts as a whole number, as true or false, or as a text between quotation marks."));
  else if (ABS (number) > TS_MAX_INTEGER)
    ts_spot_report_excess (spot, member->start);
  return ts_value_from_number (number);
}

static void
declare (TsVariables *self, const TsSpot *spot, const TsJsonSpan *member, TsValuePool *pool)
{
  g_autofree char *name = ts_fields_dup_name (spot, member);
  guint index = ts_variables_find (self, name);
  TsVariable *variable;

  if (!check_name (spot, member, name))
    return;

  if (index == TS_NO_VARIABLE)
    {
      TsVariable added = { g_steal_pointer (&name) };

      index = self->items->len;
      g_array_append_val (self->items, added);
      g_ptr_array_add (self->names, added.name);
      g_hash_table_insert (self->indexes, added.name, GUINT_TO_POINTER (index + 1));
    }
  else
    ts_spot_report_duplicate (spot, member, ts_variables_get (self, index)->offset);

  variable = &g_array_index (self->items, TsVariable, index);
  variable->offset = member->name_start;
  variable->initial = read_value (spot, member, pool);
  variable->type = ts_value_get_type (variable->initial);
}

TsVariables *
ts_variables_new (const TsSpot *spot, const TsJsonSpan *member, TsValuePool *pool)
{
  TsVariables *self = g_new0 (TsVariables, 1);

  self->items = g_array_new (FALSE, FALSE, sizeof (TsVariable));
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->indexes = g_hash_table_new (g_str_hash, g_str_equal);

  if (member && member->kind == TS_JSON_OBJECT)
    for (TS_JSON_EACH (item, member))
      declare (self, spot, item, pool);
  else if (member)
    ts_spot_report (
        spot, member->start, TS_PROBLEM_BAD_NODE,
        _ ("“variables” must give each name and its starting value, like this: { \"gold\": 3, \"key\": false }"));
  return self;
}

void
ts_variables_free (TsVariables *self)
{
  g_array_unref (self->items);
  g_ptr_array_unref (self->names);
  g_hash_table_unref (self->indexes);
  g_free (self);
}

guint
ts_variables_count (const TsVariables *self)
{
  return self->items->len;
}

const TsVariable *
ts_variables_get (const TsVariables *self, guint index)
{
  return &g_array_index (self->items, TsVariable, index);
}

guint
ts_variables_find (const TsVariables *self, const char *name)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->indexes, name)) - 1;
}

const char *
ts_variables_suggest (const TsVariables *self, const char *name)
{
  return ts_words_suggest (name, (const char *const *) self->names->pdata, self->names->len);
}
