#include "story/edit/prose.h"

#include "story/markup.h"

typedef struct
{
  const TsStory *story;
  const char *text;
  const char *at;
  GArray *runs;
  GString *open; /* a letter for each tag that is open: 'i' for an {if}, 'a' for alternatives */
} Divider;

static void
take (Divider *self, TsRunKind kind, const char *end, gboolean is_include)
{
  if (end > self->at)
    TS_APPEND (self->runs, TsRun, kind, self->at - self->text, end - self->text, is_include);
  self->at = MAX (self->at, end);
}

static gboolean
is_inside (const Divider *self, char letter)
{
  return self->open->len > 0 && self->open->str[self->open->len - 1] == letter;
}

static void
close_tag (Divider *self, char letter)
{
  if (is_inside (self, letter))
    g_string_truncate (self->open, self->open->len - 1);
}

/* A variable may be called "cycle" or "include", and then the tag is a value if it reads as one. */
static gboolean
is_keyword (const Divider *self, const TsToken *first, const char *word, const char *close)
{
  g_autofree char *text = NULL;
  g_auto (TsSlip) slip = { 0 };
  g_autoptr (TsExpr) value = NULL;

  if (!ts_token_is (first, word))
    return FALSE;
  if (!close || ts_variables_find (ts_story_get_variables (self->story), word) == TS_NO_VARIABLE)
    return TRUE;

  text = g_strndup (first->start, close - first->start);
  value = ts_parse_value (self->story, text, &slip);
  return value == NULL;
}

static void
take_tag (Divider *self)
{
  TsToken next = ts_token_read (self->at + 1);
  const char *close = ts_markup_find_close (self->at);
  const char *end = close ? close : self->at + strcspn (self->at, "\n");
  gboolean is_include = is_keyword (self, &next, "include", close);

  if (is_keyword (self, &next, "sequence", close) || is_keyword (self, &next, "cycle", close) ||
      is_keyword (self, &next, "any", close))
    {
      g_string_append_c (self->open, 'a');
      take (self, TS_RUN_TAG, ts_token_read (next.end).start, FALSE);
      return;
    }

  if (is_include)
    next = ts_token_read (next.end);
  else if (ts_token_take (&next, "if"))
    g_string_append_c (self->open, 'i');
  else if (ts_token_take (&next, "else"))
    ts_token_take (&next, "if");
  else if (ts_token_take (&next, "end"))
    close_tag (self, 'i');

  take (self, TS_RUN_TAG, MIN (next.start, end), FALSE);
  take (self, TS_RUN_EXPRESSION, end, is_include);
  take (self, TS_RUN_TAG, end + (close != NULL), FALSE);
}

/* What starts at p. */
static TsRunKind
classify (const Divider *self, const char *p)
{
  gboolean in_alternatives = is_inside (self, 'a');

  if (*p == '\\' && p[1] && strchr (in_alternatives ? "*\\|}" : "*\\", p[1]))
    return TS_RUN_ESCAPE;
  if (in_alternatives && (*p == '|' || *p == '}'))
    return TS_RUN_TAG;
  if ((*p == '{' || *p == '}') && p[1] == *p)
    return TS_RUN_ESCAPE;
  return *p == '{' ? TS_RUN_TAG : *p == '*' ? TS_RUN_STARS : TS_RUN_WORDS;
}

static void
take_run (Divider *self)
{
  TsRunKind kind = classify (self, self->at);
  const char *end = self->at + (kind == TS_RUN_ESCAPE ? 2 : 1);

  if (kind == TS_RUN_TAG && *self->at == '{')
    {
      take_tag (self);
      return;
    }
  if (kind == TS_RUN_TAG && *self->at == '}')
    close_tag (self, 'a');
  while (*end && (kind == TS_RUN_WORDS || kind == TS_RUN_STARS) && classify (self, end) == kind)
    end++;
  take (self, kind, end, FALSE);
}

GArray *
ts_divide_text (const TsStory *story, const char *text)
{
  g_autoptr (GString) open = g_string_new (NULL);
  Divider self = { story, text, text, g_array_new (FALSE, FALSE, sizeof (TsRun)), open };

  if (!ts_story_has_markup (story))
    take (&self, TS_RUN_WORDS, text + strlen (text), FALSE);
  while (*self.at)
    take_run (&self);
  return self.runs;
}
