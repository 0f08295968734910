#include "story/markup.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum
{
  TAG_NONE,
  TAG_VALUE,
  TAG_IF,
  TAG_ELSE,
  TAG_ELSE_IF,
  TAG_END
} TagKind;

typedef struct
{
  TagKind kind; /* TAG_NONE at the end of the text, and after a slip */
  const char *open;
  TsToken next; /* after its keywords */
  const char *close;
} Tag;

typedef struct
{
  const TsStory *story;
  const char *text;
  const char *at;
  TsSlip *slip;
} Parser;

static TsPiece *parse_pieces (Parser *self, guint depth, Tag *ending);

static void
pieces_free (TsPiece *piece)
{
  while (piece)
    {
      TsPiece *next = piece->next;

      ts_expr_free (piece->expr);
      pieces_free (piece->then);
      pieces_free (piece->otherwise);
      g_free (piece);
      piece = next;
    }
}

static void
fail (Parser *self, const char *where, const char *message)
{
  ts_slip_set (self->slip, TS_PROBLEM_BAD_EXPRESSION, where - self->text, "%s", message);
}

/* A brace inside a quoted text closes nothing. */
const char *
ts_markup_find_close (const char *p)
{
  TsToken token = ts_token_read (p);

  while (token.kind != TS_TOKEN_END && *token.start != '}')
    token = ts_token_read (token.end);
  return token.kind == TS_TOKEN_END ? NULL : token.start;
}

static Tag
read_tag (Parser *self)
{
  Tag tag = { TAG_VALUE, self->at, ts_token_read (self->at + 1), ts_markup_find_close (self->at) };

  if (!tag.close)
    {
      fail (self, tag.open,
            _ ("This { is never closed. Add a }, or write {{ for the sign itself."));
      return (Tag){ TAG_NONE };
    }

  if (ts_token_is (&tag.next, "/if}") || ts_token_is (&tag.next, "endif}"))
    fail (self, tag.open, _ ("An {if} is closed with {end}."));
  else if (ts_token_is (&tag.next, "elseif ") || ts_token_is (&tag.next, "elif "))
    fail (self, tag.open, _ ("Write this as two words: {else if …}"));

  if (ts_token_take (&tag.next, "if"))
    tag.kind = TAG_IF;
  else if (ts_token_take (&tag.next, "else"))
    tag.kind = ts_token_take (&tag.next, "if") ? TAG_ELSE_IF : TAG_ELSE;
  else if (ts_token_take (&tag.next, "end"))
    tag.kind = TAG_END;

  if ((tag.kind == TAG_ELSE || tag.kind == TAG_END) && tag.next.start != tag.close)
    fail (self, tag.next.start,
          _ ("{else} and {end} stand alone, with nothing more between their brackets."));
  self->at = tag.close + 1;
  return tag;
}

static TsExpr *
parse_expression (Parser *self, const Tag *tag)
{
  g_autofree char *text = g_strndup (tag->next.start, tag->close - tag->next.start);
  gsize excess = self->slip->excess;
  TsExpr *expr;

  if (self->slip->message)
    return NULL;

  expr = (tag->kind == TAG_VALUE ? ts_parse_value : ts_parse_condition) (self->story, text,
                                                                         self->slip);

  if (!expr)
    self->slip->offset += tag->next.start - self->text;
  if (self->slip->excess != excess)
    self->slip->excess += tag->next.start - self->text;
  return expr;
}

static TsPiece *
parse_if (Parser *self, guint depth, const Tag *tag)
{
  TsPiece *piece = TS_NEW (TsPiece, TS_PIECE_IF, tag->open - self->text);
  Tag ending = { TAG_NONE };

  if (depth == TS_MAX_NESTING)
    ts_slip_set (self->slip, TS_PROBLEM_LIMIT, tag->open - self->text,
                 _ ("This is nested more than 64 deep, the most that Talestead reads."));
  else
    piece->expr = parse_expression (self, tag);

  piece->then = parse_pieces (self, depth + 1, &ending);
  if (ending.kind == TAG_ELSE_IF)
    {
      piece->otherwise = parse_if (self, depth + 1, &ending);
      return piece;
    }
  if (ending.kind == TAG_ELSE)
    piece->otherwise = parse_pieces (self, depth + 1, &ending);

  if (ending.kind == TAG_NONE)
    fail (self, tag->open, _ ("This {if} has no {end}. Add one where its text stops."));
  else if (ending.kind != TAG_END)
    fail (self, ending.open, _ ("This {if} already has its {else}. Close it with {end} first."));
  return piece;
}

static TsPiece *
parse_words (Parser *self)
{
  TsPiece *piece = g_new0 (TsPiece, 1);

  piece->start = self->at - self->text;
  while (*self->at && (self->at[0] != '{' || self->at[1] == '{'))
    self->at += *self->at == '{' ? 2 : 1;
  piece->end = self->at - self->text;
  return piece;
}

/* Reads up to the {else} or {end} that belongs to an outer {if}, which it gives as ending. */
static TsPiece *
parse_pieces (Parser *self, guint depth, Tag *ending)
{
  TsPiece *first = NULL;

  *ending = (Tag){ TAG_NONE };
  for (TsPiece **tail = &first; *self->at && !self->slip->message; tail = &(*tail)->next)
    {
      Tag tag;

      if (self->at[0] != '{' || self->at[1] == '{')
        {
          *tail = parse_words (self);
          continue;
        }

      tag = read_tag (self);
      if (tag.kind == TAG_IF)
        *tail = parse_if (self, depth, &tag);
      else if (tag.kind == TAG_VALUE)
        *tail = TS_NEW (TsPiece, TS_PIECE_VALUE, .expr = parse_expression (self, &tag));
      else
        {
          if (!self->slip->message)
            *ending = tag;
          break;
        }
    }
  return first;
}

TsMarkup
ts_markup_parse (const TsStory *story, char *written, TsSlip *slip)
{
  Parser parser = { story, written, written, slip };
  TsMarkup self = { written };
  Tag ending;

  if (!written || !ts_story_has_markup (story) || !strpbrk (written, "{}*\\"))
    return self;

  self.pieces = parse_pieces (&parser, 0, &ending);
  if (ending.kind != TAG_NONE)
    fail (&parser, ending.open,
          _ ("There is no {if} for this to belong to. Add one before it, or remove it."));
  if (slip->message)
    g_clear_pointer (&self.pieces, pieces_free);
  return self;
}

void
ts_markup_clear (TsMarkup *self)
{
  g_clear_pointer (&self->written, g_free);
  g_clear_pointer (&self->pieces, pieces_free);
}

typedef struct
{
  const char *written;
  TsValuePool *pool;
  TsWorld *world;
  GString *out;
  GArray *stars;
} Renderer;

void
ts_markup_append_words (GString *out, GArray *stars, const char *p, const char *end)
{
  for (; p < end; p++)
    {
      guint offset = out->len;

      if (p + 1 < end &&
          (*p == '\\' ? p[1] == '*' || p[1] == '\\' : (*p == '{' || *p == '}') && p[1] == *p))
        p++;
      else if (*p == '*')
        g_array_append_val (stars, offset);
      g_string_append_c (out, *p);
    }
}

/* A text shown a great many times could fill the memory, so values stop at this length. */
#define MAX_RENDERED_BYTES ((gsize) 8 * TS_MAX_NODE_BYTES)

static void
render_value (Renderer *self, const TsExpr *expr)
{
  g_autofree char *shown =
      self->world ? ts_value_format (ts_expr_evaluate (expr, self->world), self->pool) : NULL;

  g_string_append (self->out, shown ? shown : "…");
}

static void
render (Renderer *self, const TsPiece *first)
{
  for (const TsPiece *piece = first; piece; piece = piece->next)
    switch (piece->kind)
      {
      case TS_PIECE_WORDS:
        ts_markup_append_words (self->out, self->stars, self->written + piece->start,
                                self->written + piece->end);
        break;
      case TS_PIECE_VALUE:
        if (self->out->len < MAX_RENDERED_BYTES)
          render_value (self, piece->expr);
        break;
      case TS_PIECE_IF:
        render (self, !self->world || ts_expr_holds (piece->expr, self->world) ? piece->then
                                                                               : piece->otherwise);
        break;
      }
}

TsStyled
ts_markup_render (const TsMarkup *self, TsValuePool *pool, TsWorld *world)
{
  g_autoptr (GArray) stars = NULL;
  Renderer renderer;

  if (!self->pieces)
    return (TsStyled){ g_strdup (self->written) };

  stars = g_array_new (FALSE, FALSE, sizeof (guint));
  renderer = (Renderer){ self->written, pool, world, g_string_new (NULL), stars };
  render (&renderer, self->pieces);
  return ts_styled_from_stars (g_string_free (renderer.out, FALSE), stars);
}

char *
ts_markup_dup_words (const TsMarkup *self)
{
  g_auto (TsStyled) styled = ts_markup_render (self, NULL, NULL);

  return g_steal_pointer (&styled.text);
}
