/* Divides an expression into words, quoted texts and signs. Any text can be divided. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_TOKEN_END,
  TS_TOKEN_WORD, /* a name, a keyword, a number or a dice term */
  TS_TOKEN_TEXT,
  TS_TOKEN_UNCLOSED_TEXT, /* ends after the last of its quotation marks */
  TS_TOKEN_SIGN,          /* any other one character */
} TsTokenKind;

typedef struct
{
  TsTokenKind kind;
  const char *start, *end;
} TsToken;

/* The first at or after p. */
TsToken ts_token_read (const char *p);

/* Whether it is this word, or the first of these signs. */
static inline gboolean
ts_token_is (const TsToken *self, const char *spelling)
{
  return *self->start == *spelling && g_str_has_prefix (self->start, spelling) &&
         self->start + strlen (spelling) >= self->end;
}

/* If it is, moves on to the token after the spelling. */
static inline gboolean
ts_token_take (TsToken *self, const char *spelling)
{
  if (!ts_token_is (self, spelling))
    return FALSE;

  *self = ts_token_read (self->start + strlen (spelling));
  return TRUE;
}

/* A word as it is written, or what a text says. */
char *ts_token_dup (const TsToken *self);

/* Appends text as an expression writes it: between quotes, with those in it doubled. */
GString *ts_append_quoted (GString *out, const char *text, char quote);

/* The end of the letters, digits and "_" that start at text. */
const char *ts_skip_name (const char *text);

/* Whether a whole word is a dice term such as d6 or 2d6, whatever its numbers. */
gboolean ts_is_dice (const char *word);
gboolean ts_is_keyword (const char *word);
