/* Harlowe's macros, variables and hooks. Which hook belongs to which macro depends on their values,
 * so here they only follow one another. */
#include "formats/twine/syntax/markup.h"
#include "story/lexer.h"

/* Past "|name>" or "<name|", or their hidden forms "|name)" and "(name|". */
static const char *
skip_name_tag (const char *p, const char *opens, const char *closes)
{
  const char *end = *p && strchr (opens, *p) ? p + 1 : p;

  while (end > p && *(end = ts_harlowe_skip_name (end)) == '-')
    end++;
  return end > p + 1 && *end && strchr (closes, *end) ? end + 1 : p;
}

static void
name_hook (TsTwineParser *self, TsBit *hook, const char *start, const char *end)
{
  if (end == start)
    return;

  hook->text = ts_harlowe_fold (self->book, start + 1, end - 1);
  hook->number = *start == '(' || end[-1] == ')';
}

static gboolean
read_hook (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;
  const char *open = skip_name_tag (start, "|", ">)");
  gboolean is_endless = g_str_has_prefix (open, "[=");
  TsBit *hook;

  if (*open != '[' || (!is_endless && !ts_twine_find (self, open, "]")))
    return FALSE;

  self->at = open + 1 + strspn (open + 1, "=");
  hook = ts_twine_add (self, bits, TS_BIT_HOOK, start);
  name_hook (self, hook, start, open);
  hook->body = ts_twine_parse_block (self, is_endless ? NULL : "]");
  if (is_endless)
    return TRUE;

  /* With no partner, the bracket is only a sign. */
  if (*self->at != ']')
    {
      hook->kind = TS_BIT_LITERAL;
      hook->text = ts_book_cut (self->book, start, open + 1);
      for (hook->next = g_steal_pointer (&hook->body); bits->last->next;)
        bits->last = bits->last->next;
      return TRUE;
    }

  start = ++self->at;
  self->at = skip_name_tag (start, "<(", "|");
  name_hook (self, hook, start, self->at);
  return TRUE;
}

gboolean
ts_harlowe_read (TsTwineParser *self, TsBits *bits)
{
  const char *start = self->at;
  const TsTerm *term = ts_harlowe_parse_macro (self->book, &self->at);

  if (!term)
    self->at = ts_harlowe_skip_variable (start);
  if (self->at > start)
    {
      ts_twine_add (self, bits, TS_BIT_TERM, start)->term =
          term ? term
               : ts_term_new_leaf (self->book, TS_TERM_VARIABLE,
                                   ts_book_cut (self->book, start, self->at));
      return TRUE;
    }

  if (*start == '{' || (*start == '}' && self->collapsing > 0))
    {
      self->collapsing += *self->at++ == '{' ? 1 : -1;
      self->at += *start == '{' ? strspn (self->at, "=") : 0;
      ts_twine_add_text (self, bits, TS_BIT_LITERAL, "");
      return TRUE;
    }
  return read_hook (self, bits);
}
