#include "story/edit/rewrite.h"

#include "story/edit/prose.h"
#include "story/parse.h"

typedef struct
{
  const TsStory *story;
  GArray *mentions;
  TsToken before;         /* the token before the present one */
  gboolean after_operand; /* and so an "in" is the operator */
  TsToken assigned;       /* the list that this change is made to */
  TsToken summed;         /* the list that the present sum began with */
  const char *passage;    /* where the argument of visited() or visits() starts */
  gboolean in_brackets;
  gboolean in_matches;
} Scanner;

static const TsVariable *
find_variable (const TsStory *story, const TsToken *token)
{
  g_autofree char *name = ts_token_dup (token);
  guint index = ts_variables_find (ts_story_get_variables (story), name);

  return index == TS_NO_VARIABLE ? NULL : ts_variables_get (ts_story_get_variables (story), index);
}

static gboolean
is_list (const TsStory *story, const TsToken *token)
{
  const TsVariable *variable = find_variable (story, token);

  return variable && variable->type == TS_TYPE_LIST;
}

static gboolean
is_summed (const Scanner *self)
{
  return self->before.start &&
         (ts_token_is (&self->before, "+") || ts_token_is (&self->before, "-"));
}

static gboolean
is_compared (const Scanner *self, const TsToken *next)
{
  return ts_token_is (next, "=") || ts_token_is (next, "!=") ||
         (self->before.start && *self->before.start == '=' &&
          strchr ("=!", self->before.start[-1]));
}

static void
scan_text (Scanner *self, const TsToken *token)
{
  TsToken next = ts_token_read (token->end), list = next;

  ts_token_take (&list, "not");
  if (token->start == self->passage)
    TS_APPEND (self->mentions, TsMention, TS_NAME_PASSAGE, *token);
  else if (is_summed (self))
    {
      if (self->summed.kind != TS_TOKEN_END)
        TS_APPEND (self->mentions, TsMention, TS_NAME_ITEM, *token, self->summed,
                   .is_assigned = self->assigned.kind != TS_TOKEN_END);
      return;
    }
  else if (ts_token_take (&list, "in"))
    TS_APPEND (self->mentions, TsMention, TS_NAME_ITEM, *token, list);
  else if ((self->assigned.kind != TS_TOKEN_END || self->in_brackets) && !self->in_matches &&
           !ts_token_is (&next, "+") && !is_compared (self, &next))
    TS_APPEND (self->mentions, TsMention, TS_NAME_ITEM, *token, self->assigned,
               .is_assigned = self->assigned.kind != TS_TOKEN_END);
  self->summed = (TsToken){ 0 };
}

/* Returns whether what follows is an operator. */
static gboolean
scan_word (Scanner *self, const TsToken *token)
{
  g_autofree char *word = ts_token_dup (token);
  TsToken next = ts_token_read (token->end);
  gboolean is_first = !self->before.start || ts_token_is (&self->before, ";");
  gboolean is_assigned = is_first && (ts_token_is (&next, "=") || ts_token_is (&next, "+=") ||
                                      ts_token_is (&next, "-="));

  if (self->after_operand && (g_str_equal (word, "not") || g_str_equal (word, "in")))
    return *word == 'n';
  if (ts_is_keyword (word))
    return g_str_equal (word, "true") || g_str_equal (word, "false");
  if (ts_token_take (&next, "("))
    {
      if (g_str_equal (word, "visited") || g_str_equal (word, "visits"))
        self->passage = next.start;
      self->in_matches |= g_str_equal (word, "matches");
      return FALSE;
    }

  TS_APPEND (self->mentions, TsMention, TS_NAME_VARIABLE, *token, .is_assigned = is_assigned);
  if (!is_summed (self))
    self->summed = is_list (self->story, token) ? *token : (TsToken){ 0 };
  if (is_first)
    self->assigned = is_assigned ? self->summed : (TsToken){ 0 };
  return TRUE;
}

/* end is NULL for the whole text. */
static void
scan_expression (const TsStory *story, const char *text, const char *end, GArray *mentions)
{
  Scanner self = { story, mentions };

  for (TsToken token = ts_token_read (text);
       token.kind != TS_TOKEN_END && token.kind != TS_TOKEN_UNCLOSED_TEXT &&
       (!end || token.start < end);
       self.before = token, token = ts_token_read (token.end))
    {
      if (token.kind == TS_TOKEN_TEXT)
        scan_text (&self, &token);
      self.after_operand = token.kind == TS_TOKEN_WORD
                               ? scan_word (&self, &token)
                               : token.kind == TS_TOKEN_TEXT || strchr (")]", *token.start);
      self.in_brackets = *token.start == '[' || (self.in_brackets && *token.start != ']');
      if (*token.start == ']')
        self.summed = self.assigned.kind == TS_TOKEN_END ? token : self.assigned;
      self.in_matches &= *token.start != ')';
    }
}

static void
scan_markup (const TsStory *story, const char *text, GArray *mentions)
{
  g_autoptr (GArray) runs = ts_divide_text (story, text);

  for (TS_EACH (const TsRun, run, runs))
    {
      TsToken first = run->is_include ? ts_token_read (text + run->start) : (TsToken){ 0 };

      if (first.kind == TS_TOKEN_TEXT && text[run->end] == '}')
        TS_APPEND (mentions, TsMention, TS_NAME_PASSAGE, first, .open = text + run[-1].start,
                   text + run->end + 1);
      else if (run->kind == TS_RUN_EXPRESSION && text[run->end] == '}')
        scan_expression (story, text + run->start, text + run->end, mentions);
    }
}

GArray *
ts_find_mentions (const TsStory *story, const char *text, gboolean is_markup)
{
  GArray *mentions = g_array_new (FALSE, FALSE, sizeof (TsMention));

  if (!is_markup)
    scan_expression (story, text, NULL, mentions);
  else if (strchr (text, '{'))
    scan_markup (story, text, mentions);
  return mentions;
}

/* A paragraph that was only the tag goes with it. */
static const char *
skip_include (GString *out, const char *text, const TsMention *mention)
{
  g_string_append_len (out, text, mention->open - text);
  return mention->end +
         (out->len == 0 || out->str[out->len - 1] == '\n' ? strspn (mention->end, "\n") : 0);
}

gboolean
ts_rename_find (const TsRename *rename, const char *name, const char **to)
{
  *to = rename->many ? g_hash_table_lookup (rename->many, name) : rename->to;
  return rename->many ? *to != NULL : g_str_equal (name, rename->from);
}

char *
ts_rename_in (const TsRename *rename, const TsStory *story, const char *text, gboolean is_markup)
{
  g_autoptr (GArray) mentions = ts_find_mentions (story, text, is_markup);
  GString *out = g_string_new (NULL);

  for (TS_EACH (const TsMention, mention, mentions))
    {
      g_autofree char *name = mention->kind == rename->kind ? ts_token_dup (&mention->token) : NULL;
      const char *to;

      if (!name || !ts_rename_find (rename, name, &to))
        continue;
      if (!to)
        {
          text = mention->open ? skip_include (out, text, mention) : text;
          continue;
        }

      g_string_append_len (out, text, mention->token.start - text);
      if (rename->kind == TS_NAME_VARIABLE)
        g_string_append (out, to);
      else
        ts_append_quoted (out, to, *mention->token.start);
      text = mention->token.end;
    }
  return g_string_free (g_string_append (out, text), FALSE);
}

char *
ts_escape_markup (const char *text)
{
  GString *out = g_string_new (NULL);

  for (const char *p = text; *p; p++)
    {
      if (*p == '{' || *p == '}')
        g_string_append_c (out, *p);
      else if (*p == '*' || (*p == '\\' && (p[1] == '\\' || p[1] == '*')))
        g_string_append_c (out, '\\');
      g_string_append_c (out, *p);
    }
  return g_string_free (out, FALSE);
}
