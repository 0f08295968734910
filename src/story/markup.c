#include "story/markup.h"

#include <glib/gi18n.h>
#include <string.h>

#include "story/lowering.h"

typedef enum
{
  TAG_NONE,
  TAG_VALUE,
  TAG_IF,
  TAG_ELSE,
  TAG_ELSE_IF,
  TAG_END,
  TAG_INCLUDE,
  TAG_ALTERNATIVES,
  TAG_BAR,   /* between two alternatives */
  TAG_CLOSE, /* after the last */
} TagKind;

typedef struct
{
  TagKind kind; /* TAG_NONE at the end of the text, and after a slip */
  const char *open;
  TsToken next; /* after its keywords */
  const char *close;
  TsAlternation alternation;
} Tag;

typedef struct
{
  const TsStory *story;
  const char *text;
  const char *at;
  TsSlip *slip;
  gboolean in_alternatives; /* directly, so that | and } have a meaning */
  guint n_alternations;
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

/* A variable may be called "cycle", and then {cycle + 1} is a value. */
static gboolean
is_value (const Parser *self, const Tag *tag, const char *name)
{
  g_autofree char *text = NULL;
  g_autoptr (TsExpr) value = NULL;
  g_auto (TsSlip) slip = { 0 };

  if (!tag->close ||
      ts_variables_find (ts_story_get_variables (self->story), name) == TS_NO_VARIABLE)
    return FALSE;

  text = g_strndup (tag->open + 1, tag->close - tag->open - 1);
  value = ts_parse_value (self->story, text, &slip);
  return value != NULL;
}

static gboolean
opens_alternatives (Parser *self, Tag *tag)
{
  static const char *const names[] = { [TS_ALTERNATION_SEQUENCE] = "sequence",
                                       [TS_ALTERNATION_CYCLE] = "cycle",
                                       [TS_ALTERNATION_ANY] = "any" };

  for (TsAlternation i = 0; i < G_N_ELEMENTS (names); i++)
    if (ts_token_is (&tag->next, names[i]) && !is_value (self, tag, names[i]))
      {
        tag->kind = TAG_ALTERNATIVES;
        tag->alternation = i;
        self->at = ts_token_read (tag->next.end).start;
        return TRUE;
      }
  return FALSE;
}

/* An apostrophe in a name can pair up with one far on in the prose, and hide the tag's end. */
static void
fail_if_apostrophe (Parser *self, const Tag *tag)
{
  const char *brace = strchr (tag->open, '}');

  for (TsToken token = tag->next; brace && token.start < brace; token = ts_token_read (token.end))
    if (token.kind == TS_TOKEN_TEXT && *token.start == '\'' && ts_skip_name (token.end) > token.end)
      fail (self, token.end - 1,
            _ ("This apostrophe ends the text. Write it twice, like this: 'O''Hara'"));
}

static Tag
read_tag (Parser *self)
{
  Tag tag = { TAG_VALUE, self->at, ts_token_read (self->at + 1), ts_markup_find_close (self->at) };

  if (opens_alternatives (self, &tag))
    return tag;
  if (!tag.close)
    {
      fail_if_apostrophe (self, &tag);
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
  else if (ts_token_is (&tag.next, "include") && !is_value (self, &tag, "include"))
    tag.kind = ts_token_take (&tag.next, "include") ? TAG_INCLUDE : TAG_VALUE;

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
parse_include (Parser *self, const Tag *tag)
{
  g_autofree char *text = g_strndup (tag->next.start, tag->close - tag->next.start);
  guint node = ts_parse_passage (self->story, text, self->slip);

  if (node == TS_NO_NODE)
    self->slip->offset += tag->next.start - self->text;
  return TS_NEW (TsPiece, TS_PIECE_INCLUDE, tag->open - self->text, .node = node);
}

static gboolean
check_depth (Parser *self, guint depth, const Tag *tag)
{
  if (depth == TS_MAX_NESTING)
    ts_slip_set (self->slip, TS_PROBLEM_LIMIT, tag->open - self->text,
                 _ ("This is nested more than 64 deep, the most that Talestead reads."));
  return depth < TS_MAX_NESTING;
}

static TsPiece *
parse_alternatives (Parser *self, guint depth, const Tag *tag)
{
  g_autoptr (GPtrArray) alternatives = g_ptr_array_new ();
  g_autofree char *written = NULL;
  Tag ending = { TAG_BAR };

  if (ts_story_get_format (self->story) < 2)
    {
      fail (self, tag->open, _ ("This needs a newer format. Set “talestead” to 2."));
      self->slip->needs_format = TRUE;
    }
  check_depth (self, depth, tag);
  while (ending.kind == TAG_BAR)
    g_ptr_array_add (alternatives, parse_pieces (self, depth + 1, &ending));

  if (ending.kind == TAG_NONE)
    fail (self, tag->open, _ ("This { is never closed. Add a }, or write {{ for the sign itself."));
  else if (ending.kind != TAG_CLOSE)
    fail (self, ending.open,
          _ ("There is no {if} for this to belong to. Add one before it, or remove it."));
  else if (alternatives->len == 1)
    fail (self, tag->open, _ ("Put | between the alternatives, like this: {cycle tick|tock}"));

  written = g_strndup (tag->open, self->at - tag->open);
  return ts_lower_alternatives (tag->alternation, alternatives, tag->open - self->text,
                                g_str_hash (written) + ++self->n_alternations);
}

static TsPiece *
parse_if (Parser *self, guint depth, const Tag *tag)
{
  TsPiece *piece = TS_NEW (TsPiece, TS_PIECE_IF, tag->open - self->text);
  Tag ending = { TAG_NONE };

  if (check_depth (self, depth, tag))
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

static gboolean
ends_alternative (const Parser *self, const char *p)
{
  return self->in_alternatives && (*p == '|' || *p == '}');
}

static gboolean
is_escape (const Parser *self, const char *p)
{
  return *p == '\\' && ends_alternative (self, p + 1);
}

/* The backslash of \| or \} is left out, between two pieces. */
static TsPiece *
parse_words (Parser *self)
{
  gboolean is_escaped = is_escape (self, self->at);
  TsPiece *piece = TS_NEW (TsPiece, TS_PIECE_WORDS, self->at + is_escaped - self->text);
  const char *p = is_escaped ? self->at + 2 : self->at;

  while (*p && (*p != '{' || p[1] == '{') && !ends_alternative (self, p) && !is_escape (self, p))
    p += *p == '{' || (*p == '\\' && p[1] == '\\') ? 2 : 1;
  self->at = p;
  piece->end = p - self->text;
  return piece;
}

/* NULL for a tag that ends what is being read. */
static TsPiece *
parse_tag (Parser *self, guint depth, const Tag *tag)
{
  gboolean was_in_alternatives = self->in_alternatives;
  TsPiece *piece;

  self->in_alternatives = tag->kind == TAG_ALTERNATIVES;
  piece = tag->kind == TAG_IF             ? parse_if (self, depth, tag)
          : tag->kind == TAG_ALTERNATIVES ? parse_alternatives (self, depth, tag)
          : tag->kind == TAG_INCLUDE      ? parse_include (self, tag)
          : tag->kind == TAG_VALUE
              ? TS_NEW (TsPiece, TS_PIECE_VALUE, .expr = parse_expression (self, tag))
              : NULL;
  self->in_alternatives = was_in_alternatives;
  return piece;
}

/* Reads up to the {else} or {end} or the | or } that belongs to an outer tag, which it gives as
 * ending. */
static TsPiece *
parse_pieces (Parser *self, guint depth, Tag *ending)
{
  TsPiece *first = NULL;

  *ending = (Tag){ TAG_NONE };
  for (TsPiece **tail = &first; *self->at && !self->slip->message; tail = &(*tail)->next)
    {
      Tag tag;

      if (ends_alternative (self, self->at))
        {
          ending->kind = *self->at++ == '|' ? TAG_BAR : TAG_CLOSE;
          break;
        }
      if (self->at[0] != '{' || self->at[1] == '{')
        {
          *tail = parse_words (self);
          continue;
        }

      tag = read_tag (self);
      *tail = self->slip->message ? NULL : parse_tag (self, depth, &tag);
      if (!*tail)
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
ts_markup_drop_pieces (TsMarkup *self)
{
  g_clear_pointer (&self->pieces, pieces_free);
}

static void
list_includes (const TsPiece *first, GPtrArray *includes)
{
  for (const TsPiece *piece = first; piece; piece = piece->next)
    {
      if (piece->kind == TS_PIECE_INCLUDE)
        g_ptr_array_add (includes, (gpointer) piece);
      list_includes (piece->then, includes);
      list_includes (piece->otherwise, includes);
    }
}

void
ts_markup_list_includes (const TsMarkup *self, GPtrArray *includes)
{
  list_includes (self->pieces, includes);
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
  TsStory *story;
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
      self->world ? ts_value_format (ts_expr_evaluate (expr, self->world), self->world->pool)
                  : NULL;

  g_string_append (self->out, shown ? shown : "…");
}

static void render (Renderer *self, const TsPiece *first);

static void
render_include (const Renderer *self, guint node)
{
  const TsMarkup *text = self->world ? &ts_story_get_node (self->story, node)->text : NULL;
  Renderer inner = *self;

  inner.written = text ? text->written : "…";
  if (text && text->pieces)
    render (&inner, text->pieces);
  else
    g_string_append (self->out, inner.written);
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
      case TS_PIECE_INCLUDE:
        render_include (self, piece->node);
        break;
      case TS_PIECE_IF:
        render (self, !self->world || ts_expr_holds (piece->expr, self->world) ? piece->then
                                                                               : piece->otherwise);
        break;
      }
}

TsStyled
ts_markup_render (const TsMarkup *self, TsStory *story, TsWorld *world)
{
  g_autoptr (GArray) stars = NULL;
  Renderer renderer;

  if (!self->pieces)
    return (TsStyled){ g_strdup (self->written) };

  stars = g_array_new (FALSE, FALSE, sizeof (guint));
  renderer = (Renderer){ self->written, story, world, g_string_new (NULL), stars };
  render (&renderer, self->pieces);
  return ts_styled_from_stars (g_string_free (renderer.out, FALSE), stars);
}

char *
ts_markup_dup_words (const TsMarkup *self)
{
  g_auto (TsStyled) styled = ts_markup_render (self, NULL, NULL);

  return g_steal_pointer (&styled.text);
}
