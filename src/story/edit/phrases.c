#include "story/edit/phrases.h"

#include <glib/gi18n.h>

#include "story/edit/conditions.h"
#include "story/edit/definitions.h"
#include "story/edit/edit-private.h"

static gboolean
suits (TsBlankKind kind, TsValueType type)
{
  switch (type)
    {
    case TS_TYPE_INTEGER:
      return kind == TS_BLANK_NUMBER || kind == TS_BLANK_ROLL || kind == TS_BLANK_BONUS;
    case TS_TYPE_BOOLEAN:
      return kind == TS_BLANK_FLAG || kind == TS_BLANK_ITEM;
    case TS_TYPE_TEXT:
      return kind == TS_BLANK_TEXT;
    case TS_TYPE_LIST:
      return kind == TS_BLANK_LIST;
    }
  g_assert_not_reached ();
}

GPtrArray *
ts_blank_list_known (TsBlankKind kind, TsStory *story)
{
  const TsVariables *variables = ts_story_get_variables (story);
  GPtrArray *known = kind == TS_BLANK_ITEM ? ts_edit_list_items (story, NULL)
                                           : g_ptr_array_new_with_free_func (g_free);

  /* In a story with no items, a thing that the player has is a variable. */
  if (kind == TS_BLANK_ITEM && known->len > 0)
    return known;

  for (guint i = 0; kind == TS_BLANK_PASSAGE && i < ts_story_count_nodes (story); i++)
    g_ptr_array_add (known, g_strdup (ts_story_get_id (story, i)));
  for (guint i = 0; i < ts_variables_count (variables); i++)
    if (kind == TS_BLANK_VALUE || suits (kind, ts_variables_get (variables, i)->type))
      g_ptr_array_add (known, g_strdup (ts_variables_get (variables, i)->name));
  return known;
}

/* Filling in the blanks */

typedef struct
{
  TsEdit *edit;
  gboolean may_add; /* what the story lacks */
  const char *item; /* of the phrase, or NULL */
} Filler;

static char *
quote (const char *text)
{
  return g_string_free (ts_append_quoted (g_string_new (NULL), text, '\''), FALSE);
}

static char *
fill_variable (const Filler *self, const char *typed, TsValueType type, gboolean is_shown)
{
  char *name = ts_variable_name_from (typed);
  const TsVariable *variable = ts_edit_find_variable (self->edit->story, name);
  g_autofree char *shown = ts_quote (name);

  if (variable && variable->type != type)
    ts_edit_fail (self->edit,
                  type == TS_TYPE_INTEGER   ? _ ("“%s” is not a number.")
                  : type == TS_TYPE_BOOLEAN ? _ ("“%s” is not a yes or a no.")
                  : type == TS_TYPE_TEXT    ? _ ("“%s” is not a text.")
                                            : _ ("“%s” is not a list."),
                  shown);
  else if (!variable && self->may_add)
    ts_edit_add_variable (self->edit, name, type, is_shown);
  return name;
}

static char *
choose_list (TsStory *story, const char *item)
{
  g_autoptr (GPtrArray) lists = ts_blank_list_known (TS_BLANK_LIST, story);
  /* Translators: the name of a variable, so only letters. */
  GString *name = g_string_new (lists->len > 0 ? lists->pdata[0] : _ ("inventory"));

  for (guint i = lists->len; item && lists->len > 1 && i-- > 0;)
    {
      g_autoptr (GPtrArray) items = ts_edit_list_items (story, lists->pdata[i]);

      if (g_ptr_array_find_with_equal_func (items, item, g_str_equal, NULL))
        g_string_assign (name, lists->pdata[i]);
    }
  while (lists->len == 0 && ts_edit_find_variable (story, name->str))
    g_string_append_c (name, '_');
  return g_string_free (name, FALSE);
}

static char *
fill_list (const Filler *self, const char *typed)
{
  g_autofree char *usual = *typed ? NULL : choose_list (self->edit->story, self->item);

  return fill_variable (self, usual ? usual : typed, TS_TYPE_LIST, TRUE);
}

static gboolean
is_amount (const char *typed)
{
  return g_ascii_string_to_signed (typed, 10, -TS_MAX_INTEGER, TS_MAX_INTEGER, NULL, NULL) &&
         *typed != '+';
}

static char *
fill_bonus (const Filler *self, const char *typed)
{
  g_autofree char *bonus = !*typed || is_amount (typed)
                               ? g_strdup (typed)
                               : fill_variable (self, typed, TS_TYPE_INTEGER, TRUE);

  return g_strconcat (*bonus ? " + " : "", bonus, NULL);
}

static char *
fill_value (const Filler *self, const char *typed)
{
  g_autofree char *name = ts_variable_name_from (typed);
  const TsVariable *variable = ts_edit_find_variable (self->edit->story, name);
  /* Translators: goes before the last item of a list, as in "rope, key and lamp". */
  g_autofree char *last = quote (_ (" and "));

  if (!variable)
    return fill_variable (self, name, TS_TYPE_TEXT, FALSE);
  return variable->type == TS_TYPE_LIST ? g_strdup_printf ("join(%s, %s)", name, last)
                                        : g_strdup (name);
}

static char *
fill_answers (const char *typed)
{
  g_auto (GStrv) answers = g_strsplit (typed, ",", -1);
  GString *text = g_string_new (NULL);

  for (char **answer = answers; *answer; answer++)
    if (*g_strstrip (*answer))
      ts_append_quoted (g_string_append (text, text->len > 0 ? ", " : ""), *answer, '\'');
  return g_string_free (text, FALSE);
}

/* Tags inside it go on working, and a sign that would end the alternative is only a sign. */
static char *
fill_prose (const char *before, const char *typed)
{
  GString *text = g_string_new (before);
  guint depth = 0;

  for (const char *p = typed; *p; p++)
    {
      if (*p == '{' && p[1] == '{')
        g_string_append_c (text, *p++);
      else if (*p == '{')
        depth++;
      else if (*p == '}' && depth > 0)
        depth--;
      else if (depth == 0 && (*p == '|' || *p == '}' || (*p == '\\' && !p[1])))
        g_string_append_c (text, '\\');
      g_string_append_c (text, *p);
    }
  return g_string_free (text, FALSE);
}

static char *
fill_blank (const Filler *self, TsBlankKind kind, const char *typed)
{
  switch (kind)
    {
    case TS_BLANK_LIST:
      return fill_list (self, typed);
    case TS_BLANK_FLAG:
      return fill_variable (self, typed, TS_TYPE_BOOLEAN, TRUE);
    case TS_BLANK_NUMBER:
    case TS_BLANK_ROLL:
      return fill_variable (self, typed, TS_TYPE_INTEGER, kind == TS_BLANK_NUMBER);
    case TS_BLANK_BONUS:
      return fill_bonus (self, typed);
    case TS_BLANK_TEXT:
      return fill_variable (self, typed, TS_TYPE_TEXT, TRUE);
    case TS_BLANK_VALUE:
      return fill_value (self, typed);
    case TS_BLANK_PASSAGE:
      if (self->may_add && ts_story_find (self->edit->story, typed) == TS_NO_NODE)
        ts_edit_add_node (self->edit, typed);
      return quote (typed);
    case TS_BLANK_ITEM:
    case TS_BLANK_WORDS:
      return quote (typed);
    case TS_BLANK_ANSWERS:
      return fill_answers (typed);
    case TS_BLANK_PROSE:
    case TS_BLANK_MORE_PROSE:
      return fill_prose (kind == TS_BLANK_MORE_PROSE && *typed ? "|" : "", typed);
    case TS_BLANK_AMOUNT:
      if (!is_amount (typed))
        ts_edit_fail (self->edit, _ ("The amount must be a whole number."));
      break;
    case TS_BLANK_DICE:
      if (!ts_is_dice (typed))
        ts_edit_fail (
            self->edit,
            _ ("Write dice like this: d20 is one die with 20 faces, and 2d6 is two with 6."));
      break;
    case TS_BLANK_NONE:
      break;
    }
  return g_strdup (typed);
}

static gboolean
may_be_empty (TsBlankKind kind)
{
  return kind == TS_BLANK_NONE || kind == TS_BLANK_LIST || kind == TS_BLANK_BONUS ||
         kind == TS_BLANK_WORDS || kind == TS_BLANK_PROSE || kind == TS_BLANK_MORE_PROSE;
}

/* A thing that the player has may also be a variable that is true or false. */
static const TsPhrase *
choose_phrase (const Filler *self, const TsFilledPhrase *filled)
{
  const char *item = filled->words[0] ? filled->words[0] : "";
  g_autofree char *name = ts_variable_name_from (item);
  const TsVariable *variable = ts_edit_find_variable (self->edit->story, name);
  g_autoptr (GPtrArray) lists = ts_blank_list_known (TS_BLANK_LIST, self->edit->story);
  g_autoptr (GPtrArray) items = NULL;

  if (!filled->phrase->of_flag || (filled->words[1] && *filled->words[1]))
    return filled->phrase;
  if (variable && variable->type == TS_TYPE_BOOLEAN)
    items = ts_edit_list_items (self->edit->story, NULL);
  return (items ? !g_ptr_array_find_with_equal_func (items, item, g_str_equal, NULL)
                : lists->len == 0 && !self->may_add)
             ? ts_phrase_get (filled->phrase->of_flag)
             : filled->phrase;
}

static char *
fill_pattern (const char *pattern, char *const *parts)
{
  GString *text = g_string_new (NULL);

  for (const char *p = pattern; *p; p++)
    if (*p == '$')
      g_string_append (text, parts[*++p - '0']);
    else
      g_string_append_c (text, *p);
  return g_string_free (text, FALSE);
}

/* branch gets the phrase's condition for one, if it has any. */
static char *
fill (TsEdit *edit, const TsFilledPhrase *filled, gboolean may_add, char **branch)
{
  Filler self = { edit, may_add };
  const TsPhrase *phrase = choose_phrase (&self, filled);
  g_auto (GStrv) words = g_new0 (char *, TS_MAX_BLANKS + 1);
  g_auto (GStrv) parts = g_new0 (char *, TS_MAX_BLANKS + 1);
  g_auto (TsSlip) slip = { 0 };
  char *text;

  for (guint i = 0; i < TS_MAX_BLANKS; i++)
    {
      const TsBlank *blank = &phrase->blanks[i];

      words[i] = g_strstrip (g_strdup (filled->words[i] ? filled->words[i]
                                       : blank->preset  ? _ (blank->preset)
                                                        : ""));
      if (!*words[i] && !may_be_empty (blank->kind))
        ts_edit_fail (edit, _ ("Fill in “%s”."), _ (blank->caption));
      if (blank->kind == TS_BLANK_ITEM)
        self.item = words[i];
      parts[i] = fill_blank (&self, blank->kind, words[i]);
    }
  if (phrase->blanks[0].kind == TS_BLANK_PROSE && !*parts[1] && !*parts[2] && !*parts[3])
    ts_edit_fail (edit, _ ("Fill in “%s”."), _ (phrase->blanks[1].caption));

  text = fill_pattern (phrase->pattern, parts);
  if (phrase->branch && branch)
    *branch = fill_pattern (phrase->branch, parts);

  slip = ts_edit_find_slip (edit->story, phrase->syntax, text);
  if (slip.needs_format && may_add)
    ts_edit_raise_format (edit);
  else if (slip.message && !slip.needs_format)
    ts_edit_fail (edit, "%s", slip.message);
  return text;
}

char *
ts_phrase_write (const TsFilledPhrase *filled, TsStory *story, GError **error)
{
  g_auto (TsEdit) edit = ts_edit_begin (story);
  g_autofree char *text = fill (&edit, filled, FALSE, NULL);

  if (!edit.error)
    return g_steal_pointer (&text);

  g_propagate_error (error, g_steal_pointer (&edit.error));
  return NULL;
}

/* Putting it into the story */

/* Where the option led until now is where success leads. */
static void
add_success (TsEdit *self, const TsAddress *option, const char *condition)
{
  const TsNode *node = ts_edit_get_node (self->story, option->node);
  TsAddress address = *option;
  g_autofree char *target = NULL, *success = NULL, *failure = NULL;

  if (!node || (guint) option->option >= node->n_own_options)
    return;

  address.key = ts_option_get_destination_key (&node->options[option->option]);
  if (ts_edit_count_rules (self->story, &address) == 0)
    target = ts_edit_read (self->story, &address);
  ts_edit_add_rule (self, &address, condition);
  if (!target)
    return;

  success = ts_rule_dup_key (address.key, 0, FALSE);
  failure = ts_rule_dup_key (address.key, 1, FALSE);
  ts_edit_write (self, &(TsAddress){ option->node, option->option, success }, target);
  ts_edit_write (self, &(TsAddress){ option->node, option->option, failure }, "");
}

void
ts_edit_add_phrase (TsEdit *self, const TsAddress *address, const TsFilledPhrase *filled)
{
  g_autofree char *old = g_strstrip (ts_edit_read (self->story, address));
  g_autofree char *branch = NULL;
  g_autofree char *addition = fill (self, filled, TRUE, &branch);
  g_autofree char *text = filled->phrase->syntax == TS_SYNTAX_CONDITION
                              ? ts_condition_join (old, addition)
                              : g_strconcat (old,
                                             !*old                         ? ""
                                             : g_str_has_suffix (old, ";") ? " "
                                                                           : "; ",
                                             addition, NULL);

  if (filled->phrase->syntax != ts_key_get_syntax (address->key))
    ts_edit_add_rule (self, &(TsAddress){ address->node, address->option, "set" }, addition);
  else
    ts_edit_write (self, address, text);
  if (branch)
    add_success (self, address, branch);
}

/* The text may have changed since the offset was taken. */
static gsize
find_boundary (const char *text, gsize offset)
{
  offset = MIN (offset, strlen (text));
  while ((text[offset] & 0xc0) == 0x80)
    offset++;
  return offset;
}

static char *
dup_part (const char *text, gsize start, gsize end, gboolean escapes)
{
  g_autofree char *part = g_strndup (text + start, end - start);

  return escapes ? ts_escape_markup (part) : g_steal_pointer (&part);
}

gsize
ts_edit_insert_phrase (TsEdit *self, const TsAddress *address, const TsFilledPhrase *filled,
                       gsize start, gsize end)
{
  gboolean is_classic = !ts_story_has_markup (self->story);
  g_autofree char *old = ts_edit_read (self->story, address);
  gsize from = find_boundary (old, start), to = find_boundary (old, end);
  g_autofree char *before = dup_part (old, 0, from, is_classic);
  g_autofree char *inside = dup_part (old, from, to, is_classic);
  g_autofree char *after = dup_part (old, to, strlen (old), is_classic);
  gboolean is_condition = filled->phrase->syntax == TS_SYNTAX_CONDITION;
  g_autofree char *tag = NULL, *text = NULL;

  if (is_classic)
    ts_edit_raise_format (self);
  tag = fill (self, filled, TRUE, NULL);
  text = is_condition
             ? g_strconcat (before, "{if ", tag, "}", inside, "{end}", after, NULL)
             : g_strconcat (before, filled->phrase->blanks[0].kind == TS_BLANK_PROSE ? "" : inside,
                            tag, after, NULL);
  ts_edit_write (self, address, text);
  return strlen (after) + (is_condition ? strlen ("{end}") : 0);
}
