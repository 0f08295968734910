#include "formats/gamebook/varied-text.h"

#include <glib/gi18n.h>

#include "story/lengths.h"
#include "story/operators.h"

/* A text that is being made. */
typedef struct
{
  TsWriter writer;
  GString *text;
  GArray *stars;
  GArray *holes;
} Draft;

static void add_pieces (Draft *self, const TsMarkup *text, const TsPiece *first);
static void add_value (Draft *self, const TsExpr *expr);

static void
variant_clear (TsVariant *self)
{
  ts_varied_text_free (self->varied);
}

static void
hole_clear (TsHole *self)
{
  g_array_unref (self->variants);
}

static TsHole
hole_new (const char *blank, gboolean is_secret)
{
  return (TsHole){ blank, TS_ARRAY_NEW (TsVariant, variant_clear), is_secret };
}

void
ts_varied_text_free (TsVariedText *self)
{
  ts_styled_clear (&self->styled);
  g_array_unref (self->holes);
  g_free (self);
}

/* What is secret may be printed in another section. */
static Draft
begin (const TsWriter *writer, gboolean is_secret)
{
  return (Draft){ { writer->book, writer->node, writer->is_inside && !is_secret },
                  g_string_new (NULL),
                  g_array_new (FALSE, FALSE, sizeof (guint)),
                  TS_ARRAY_NEW (TsHole, hole_clear) };
}

static TsVariedText *
finish (Draft *self)
{
  TsVariedText *varied =
      TS_NEW (TsVariedText, ts_styled_from_stars (g_string_free (self->text, FALSE), self->stars),
              self->holes);

  g_array_unref (self->stars);
  varied->n_words = ts_count_words (varied->styled.text);
  for (TS_EACH (const TsHole, hole, varied->holes))
    for (TS_EACH (const TsVariant, variant, hole->variants))
      varied->n_words += variant->varied->n_words;
  return varied;
}

static TsVariedText *
text_of_pieces (const Draft *outer, const TsHole *hole, const TsMarkup *text, const TsPiece *first)
{
  Draft draft = begin (&outer->writer, hole->is_secret);

  add_pieces (&draft, text, first);
  return finish (&draft);
}

static TsVariedText *
text_of_value (const Draft *outer, const TsExpr *expr)
{
  Draft draft = begin (&outer->writer, TRUE);

  add_value (&draft, expr);
  return finish (&draft);
}

static gboolean
is_blank (const TsVariedText *varied)
{
  return ts_styled_is_blank (&varied->styled);
}

/* Takes varied. */
static void
add_variant (TsHole *hole, const char *lead, TsVariedText *varied)
{
  if (is_blank (varied))
    ts_varied_text_free (varied);
  else
    TS_APPEND (hole->variants, TsVariant, lead, varied);
}

static void
add_hole (Draft *self, TsHole hole)
{
  if (!hole.blank && hole.variants->len == 0)
    {
      hole_clear (&hole);
      return;
    }
  g_array_append_val (self->holes, hole);
  g_string_append_c (self->text, TS_HOLE);
}

static void
add_plain (Draft *self, const char *words)
{
  g_string_append (self->text, ts_marked_from_plain (&self->writer.book->strings, words));
}

static const char *
say_lead (const Draft *self, const TsHole *hole, const TsExpr *condition, gboolean holds)
{
  const char *words = ts_say_condition (&self->writer, condition, holds);

  return ts_say (&self->writer, hole->variants->len > 0 ? _ ("otherwise, if %s") : _ ("if %s"),
                 words);
}

/* Takes both texts. */
static void
add_both (const Draft *self, TsHole *hole, const TsExpr *condition, TsVariedText *then,
          TsVariedText *otherwise)
{
  gboolean has_then = !is_blank (then);
  const char *lead =
      has_then || !is_blank (otherwise) ? say_lead (self, hole, condition, has_then) : NULL;

  add_variant (hole, lead, then);
  add_variant (hole, has_then ? _ ("otherwise") : lead, otherwise);
}

static void
add_fork (Draft *self, const TsMarkup *text, const TsPiece *piece)
{
  gboolean is_first;
  TsHole hole = hole_new (
      NULL, !ts_expr_asks_if_first_visit (piece->expr, self->writer.node->index, &is_first));
  TsVariedText *then = text_of_pieces (self, &hole, text, piece->then);

  while (!is_blank (then) && piece->otherwise && piece->otherwise->kind == TS_PIECE_IF &&
         !piece->otherwise->next && !ts_piece_is_alternation (piece->otherwise, text))
    {
      add_variant (&hole, say_lead (self, &hole, piece->expr, TRUE), then);
      piece = piece->otherwise;
      then = text_of_pieces (self, &hole, text, piece->then);
    }
  add_both (self, &hole, piece->expr, then, text_of_pieces (self, &hole, text, piece->otherwise));
  add_hole (self, hole);
}

/* Lowering has made a tree of them, whose forks all start where the tag does. */
static void
list_alternatives (const TsPiece *piece, guint start, GPtrArray *alternatives)
{
  if (piece && piece->kind == TS_PIECE_IF && piece->start == start)
    {
      list_alternatives (piece->then, start, alternatives);
      list_alternatives (piece->otherwise, start, alternatives);
    }
  else
    g_ptr_array_add (alternatives, (gpointer) piece);
}

/* For alternative number (from 1) of n. */
static const char *
say_turn (const TsWriter *self, gboolean is_cycle, guint number, guint n)
{
  const char *where = ts_say_where_visited (self);

  if (is_cycle)
    return ts_say (self, _ ("on visits %u, %u, %u and so on %s"), number, number + n,
                   number + 2 * n, where);
  if (number == 1)
    return ts_say (self, _ ("on your first visit %s"), where);
  if (n == 2)
    return ts_say (self, _ ("on later visits %s"), where);
  return ts_say (self, number < n ? _ ("on visit %u %s") : _ ("from visit %u %s onwards"), number,
                 where);
}

static void
add_alternation (Draft *self, const TsMarkup *text, const TsPiece *piece)
{
  g_autoptr (GPtrArray) alternatives = g_ptr_array_new ();
  TsExprKind by = piece->expr->first->kind;
  gboolean is_cycle = by == TS_EXPR_CHAIN;
  TsHole hole = hole_new (NULL, FALSE);

  list_alternatives (piece, piece->start, alternatives);
  for (guint i = 0, n = alternatives->len; i < n; i++)
    add_variant (&hole,
                 by != TS_EXPR_LUCK        ? say_turn (&self->writer, is_cycle, i + 1, n)
                 : hole.variants->len == 0 ? C_ ("any of these", "either")
                                           : C_ ("any of these", "or"),
                 text_of_pieces (self, &hole, text, alternatives->pdata[(i + is_cycle) % n]));

  /* One alone would not be a choice. */
  if (by == TS_EXPR_LUCK && hole.variants->len == 1)
    g_array_index (hole.variants, TsVariant, 0).lead = C_ ("any of these", "if you like");
  add_hole (self, hole);
}

/* The sheet has only a code word for it, so each text that it can hold is printed. */
static void
add_coded_text (Draft *self, const TsVariable *variable)
{
  GArray *texts = self->writer.book->survey->variables[variable->index].texts;
  TsHole hole = hole_new (NULL, TRUE);

  for (TS_EACH (const TsValue, text, texts))
    {
      TsExpr constant = { TS_EXPR_CONSTANT, TS_TYPE_TEXT, .value = *text };

      if (texts->len == 1)
        add_value (self, &constant);
      else
        add_variant (&hole,
                     ts_say (&self->writer, _ ("if %s"),
                             ts_say_holding (&self->writer, variable, *text, TRUE)),
                     text_of_value (self, &constant));
    }
  add_hole (self, hole);
}

static void
add_value (Draft *self, const TsExpr *expr)
{
  const TsVariable *variable =
      expr->kind == TS_EXPR_VARIABLE ? ts_writer_get_variable (&self->writer, expr->index) : NULL;

  if (expr->kind == TS_EXPR_CONSTANT)
    {
      g_autofree char *words =
          ts_value_format (expr->value, ts_story_get_pool (self->writer.book->story));

      add_plain (self, words);
    }
  else if (expr->kind == TS_EXPR_WHEN)
    {
      TsHole hole = hole_new (NULL, TRUE);
      TsVariedText *then = text_of_value (self, expr->first->next);

      add_both (self, &hole, expr->first, then, text_of_value (self, expr->first->next->next));
      add_hole (self, hole);
    }
  else if (expr->kind == TS_EXPR_CHAIN && g_str_equal (expr->op->name, "concatenate"))
    for (const TsExpr *operand = expr->first; operand; operand = operand->next)
      add_value (self, operand);
  else if (variable && variable->type == TS_TYPE_TEXT &&
           !ts_sheet_is_plain (self->writer.book->sheet, variable))
    add_coded_text (self, variable);
  else
    add_hole (self, hole_new (ts_say_value (&self->writer, expr), FALSE));
}

static void
add_text (Draft *self, const TsMarkup *text)
{
  if (text->pieces)
    add_pieces (self, text, text->pieces);
  else if (text->written)
    add_plain (self, text->written);
}

static void
add_pieces (Draft *self, const TsMarkup *text, const TsPiece *first)
{
  TsGamebook *book = self->writer.book;

  for (const TsPiece *piece = first; piece && !ts_strings_are_full (&book->strings);
       piece = piece->next)
    if (piece->kind == TS_PIECE_WORDS)
      {
        gsize start = self->text->len;

        ts_markup_append_words (self->text, self->stars, text->written + piece->start,
                                text->written + piece->end);
        ts_blank_out_controls (self->text->str + start);
      }
    else if (piece->kind == TS_PIECE_VALUE)
      add_value (self, piece->expr);
    else if (piece->kind == TS_PIECE_INCLUDE)
      add_text (self, &ts_story_get_node (book->story, piece->node)->text);
    else if (ts_piece_is_alternation (piece, text))
      add_alternation (self, text, piece);
    else
      add_fork (self, text, piece);
}

TsVariedText *
ts_varied_text_new (const TsWriter *writer, const TsMarkup *text)
{
  Draft draft = begin (writer, FALSE);

  add_text (&draft, text);
  return finish (&draft);
}
