#include "story/map/excerpt.h"

#include "base/words.h"
#include "story/edit/prose.h"

typedef struct
{
  const char *written;
  GString *out;
  GArray *stars;
} Excerpt;

/* Where their first words are written, or G_MAXUINT. Lowering may have reordered alternatives. */
static guint
locate_words (const TsPiece *first)
{
  guint start = G_MAXUINT;

  for (const TsPiece *piece = first; piece && start == G_MAXUINT; piece = piece->next)
    if (piece->kind == TS_PIECE_WORDS)
      start = piece->start;
    else if (piece->kind == TS_PIECE_IF)
      {
        guint then = locate_words (piece->then), otherwise = locate_words (piece->otherwise);

        start = MIN (then, otherwise);
      }
  return start;
}

static void
add_pieces (const Excerpt *self, const TsPiece *first)
{
  for (const TsPiece *piece = first; piece; piece = piece->next)
    {
      if (piece->kind == TS_PIECE_WORDS)
        ts_markup_append_words (self->out, self->stars, self->written + piece->start,
                                self->written + piece->end);
      else if (piece->kind == TS_PIECE_VALUE)
        g_string_append (self->out, "…");
      else if (piece->kind == TS_PIECE_IF)
        add_pieces (self, locate_words (piece->otherwise) < locate_words (piece->then)
                              ? piece->otherwise
                              : piece->then);
    }
}

static void
add_between_tags (const Excerpt *self, const TsStory *story)
{
  g_autoptr (GArray) runs = ts_divide_text (story, self->written);

  for (TS_EACH (const TsRun, run, runs))
    if (run->kind == TS_RUN_TAG)
      g_string_append_c (self->out, ' ');
    else if (run->kind != TS_RUN_EXPRESSION)
      ts_markup_append_words (self->out, self->stars, self->written + run->start,
                              self->written + run->end);
}

/* What is left out leaves spaces side by side. */
static void
close_gaps (char *text)
{
  char *end = text;

  for (const char *p = text; *p; p++)
    if (!g_ascii_isspace (*p))
      *end++ = *p;
    else if (end > text && end[-1] != ' ')
      *end++ = ' ';
  *end = '\0';
}

char *
ts_excerpt_new (const TsStory *story, const TsMarkup *text, guint max_chars)
{
  g_autoptr (GArray) stars = g_array_new (FALSE, FALSE, sizeof (guint));
  Excerpt self = { text->written, g_string_new (NULL), stars };
  g_auto (TsStyled) styled = { 0 };

  if (text->pieces)
    add_pieces (&self, text->pieces);
  else if (ts_story_has_markup (story) && strpbrk (text->written, "{}"))
    add_between_tags (&self, story);
  else
    g_string_append (self.out, text->written);

  styled = ts_styled_from_stars (g_string_free (self.out, FALSE), stars);
  close_gaps (styled.text);
  return ts_words_shorten (g_strchomp (styled.text), max_chars);
}
