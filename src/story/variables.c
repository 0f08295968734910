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

enum
{
  START,
  LOWEST,
  HIGHEST,
  LABEL,
  N_FIELDS
};

static const TsKey fields[N_FIELDS] = {
  [START] = { "start", " value initial default " },
  [LOWEST] = { "min", " minimum low lowest " },
  [HIGHEST] = { "max", " maximum high highest " },
  [LABEL] = { "label", " name title text " },
};

TsValue
ts_variable_hold (const TsVariable *self, TsValue value)
{
  return ts_value_clamp (value, ts_value_from_number (self->low),
                         ts_value_from_number (self->high));
}

char *
ts_variable_explain_excess (const TsVariable *self)
{
  return self->type == TS_TYPE_LIST
             ? g_strdup_printf (
                   _ ("“%s” would be too long. A list holds at most 1,000 items, of at most 10,000 characters each."),
                   self->name)
             : g_strdup_printf (
                   _ ("“%s” would be too long. A text in a variable has at most 10,000 characters."),
                   self->name);
}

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

static TsValue
read_list (const TsSpot *spot, const TsJsonSpan *member, TsValuePool *pool)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (TsValue));

  for (TS_JSON_EACH (item, member))
    {
      g_autofree char *text = ts_fields_dup_text (spot, item);
      TsValue value = ts_value_from_text (text ? text : "", pool);

      g_array_append_vals (items, &value, text != NULL);
    }
  return ts_value_from_items ((const TsValue *) items->data, items->len, pool);
}

/* One with a bad value is still declared, so that its uses draw no further problems. */
static TsValue
read_value (const TsSpot *spot, const TsJsonSpan *member, TsValuePool *pool)
{
  g_autofree char *text = member->kind == TS_JSON_STRING ? ts_fields_dup_text (spot, member) : NULL;
  gint64 number = 0;

  if (text)
    return ts_value_from_text (text, pool);
  if (member->kind == TS_JSON_ARRAY && spot->format >= 2)
    return read_list (spot, member, pool);
  if (member->kind == TS_JSON_TRUE || member->kind == TS_JSON_FALSE)
    return ts_value_from_flag (member->kind == TS_JSON_TRUE);

  if (!ts_json_get_int (spot->source, member, &number))
    ts_spot_report (
        spot, member->start, TS_PROBLEM_BAD_EXPRESSION, "%s",
        spot->format >= 2
            ? _ ("A variable starts as a whole number, as true or false, as a text between quotation marks, or as a list such as [].")
        : member->kind <= TS_JSON_ARRAY
            ? _ ("A list, a range or a label needs a newer format. Set “talestead” to 2.")
            : _ ("A variable starts as a whole number, as true or false, or as a text between quotation marks."));
  else if (ABS (number) > TS_MAX_INTEGER)
    ts_spot_report_excess (spot, member->start);
  return ts_value_from_number (number);
}

static void
read_bound (const TsSpot *spot, const TsJsonSpan *member, const TsVariable *variable, int *bound)
{
  gint64 number;

  if (!member)
    return;

  if (variable->type != TS_TYPE_INTEGER)
    ts_spot_report (spot, member->name_start, TS_PROBLEM_BAD_NODE,
                    _ ("Only a number can have a lowest or a highest value."));
  else if (!ts_json_get_int (spot->source, member, &number))
    ts_spot_report (spot, member->start, TS_PROBLEM_BAD_NODE,
                    _ ("The lowest and the highest value must each be a whole number."));
  else if ((*bound = ts_value_get_number (ts_value_from_number (number))) != number)
    ts_spot_report_excess (spot, member->start);
}

static void
keep_in_range (const TsSpot *spot, TsVariable *variable)
{
  TsValue written = variable->initial;

  if (variable->low > variable->high)
    {
      ts_spot_report (spot, variable->offset, TS_PROBLEM_BAD_NODE,
                      _ ("The lowest value of “%s” is above its highest, so neither counts."),
                      variable->name);
      variable->low = -TS_MAX_INTEGER;
      variable->high = TS_MAX_INTEGER;
    }

  variable->initial = ts_variable_hold (variable, written);
  if (!ts_value_equal (variable->initial, written))
    ts_spot_report (spot, variable->offset, TS_PROBLEM_BAD_NODE,
                    _ ("“%s” starts outside its range, so it starts at %d."), variable->name,
                    ts_value_get_number (variable->initial));
}

static void
read_definition (const TsSpot *spot, const TsJsonSpan *member, TsVariable *variable,
                 TsValuePool *pool)
{
  g_autoptr (GArray) spans = spot->format >= 2 && member->kind <= TS_JSON_ARRAY
                                 ? ts_json_scan_inside (spot->source, member)
                                 : NULL;
  const TsJsonSpan *found[N_FIELDS] = { [START] = spans ? ts_json_root (spans) : member };

  if (spans && member->kind == TS_JSON_OBJECT)
    ts_fields_match (spot, ts_json_root (spans), fields, N_FIELDS, found);
  if (!found[START])
    ts_spot_report (spot, member->start, TS_PROBLEM_BAD_NODE,
                    _ ("Say what “%s” starts as, like this: { \"start\": 0 }"), variable->name);

  variable->initial =
      found[START] ? read_value (spot, found[START], pool) : ts_value_from_number (0);
  variable->type = ts_value_get_type (variable->initial);
  variable->label = ts_fields_dup_text (spot, found[LABEL]);
  if (variable->label && !*g_strstrip (variable->label))
    g_clear_pointer (&variable->label, g_free);

  read_bound (spot, found[LOWEST], variable, &variable->low);
  read_bound (spot, found[HIGHEST], variable, &variable->high);
  keep_in_range (spot, variable);
  if (spot->format >= 2 &&
      (member->widest > TS_MAX_ITEMS || ts_value_is_too_long (variable->initial, pool)))
    {
      g_autofree char *message = ts_variable_explain_excess (variable);

      ts_spot_report (spot, member->start, TS_PROBLEM_LIMIT, "%s", message);
    }
}

static void
variable_clear (TsVariable *self)
{
  g_free (self->label);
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
  variable_clear (variable);
  *variable = (TsVariable){ variable->name, index, .low = -TS_MAX_INTEGER, TS_MAX_INTEGER,
                            .offset = member->name_start };
  read_definition (spot, member, variable, pool);
}

TsVariables *
ts_variables_new (const TsSpot *spot, const TsJsonSpan *member, TsValuePool *pool)
{
  TsVariables *self = g_new0 (TsVariables, 1);

  self->items = TS_ARRAY_NEW (TsVariable, variable_clear);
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
