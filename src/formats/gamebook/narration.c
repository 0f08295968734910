/* A text as paragraphs. A fork between sentences becomes paragraphs of its own, a long secret one
 * goes to another section, and one inside a sentence stays there in brackets. */
#include <glib/gi18n.h>

#include "formats/gamebook/varied-text.h"

#define MAX_WORDS_IN_SIGHT 8

typedef struct
{
  const TsWriter *writer;
  GArray *lines; /* NULL if it must all be one line */
  guint depth;
  const char *lead; /* still to be printed, or NULL */
  GString *words;   /* of the paragraph so far */
} Narrator;

static void narrate (Narrator *self, const TsVariedText *varied, TsStyle outer);

static gboolean
is_closing (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);

  return type == G_UNICODE_CLOSE_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION;
}

static gboolean ends_sentences (const TsHole *hole);

/* Whether a sentence has just ended at p, after so many holes. */
static gboolean
is_after_sentence (const TsVariedText *varied, const char *p, guint n_holes)
{
  while (p > varied->styled.text)
    {
      gunichar c;

      p = g_utf8_prev_char (p);
      c = g_utf8_get_char (p);
      if (c == TS_HOLE)
        return ends_sentences (&g_array_index (varied->holes, TsHole, n_holes - 1));
      if (c != ' ' && c != '"' && c != '\'' && !is_closing (c))
        return g_utf8_strchr ("\n.!?…:。！？؟।", -1, c) != NULL;
    }
  return TRUE;
}

static gboolean
ends_sentences (const TsHole *hole)
{
  for (TS_EACH (const TsVariant, variant, hole->variants))
    if (!is_after_sentence (variant->varied, strchr (variant->varied->styled.text, '\0'),
                            variant->varied->holes->len))
      return FALSE;
  return !hole->blank;
}

static gboolean
is_between_sentences (const TsVariedText *varied, const char *p, guint index)
{
  const TsHole *hole = &g_array_index (varied->holes, TsHole, index);
  gunichar next = g_utf8_get_char (p + 1 + strspn (p + 1, " "));

  return !hole->blank && is_after_sentence (varied, p, index) &&
         (!next || next == '\n' ||
          (ends_sentences (hole) && !g_unichar_islower (next) && !is_closing (next)));
}

static void
add_words (Narrator *self, const char *marked, TsStyle style)
{
  if (style & TS_STYLE_ITALIC)
    marked = ts_say_in (self->writer, TS_VOICE_ITALIC, marked);
  g_string_append (self->words, style & TS_STYLE_BOLD
                                    ? ts_say_in (self->writer, TS_VOICE_BOLD, marked)
                                    : marked);
}

static void
add_rule_words (Narrator *self, const char *marked)
{
  g_string_append (self->words, ts_say_in (self->writer, TS_VOICE_RULE, marked));
}

/* With must_lead, a lead is printed even if no words follow it in its paragraph. */
static void
end_paragraph (Narrator *self, gboolean must_lead)
{
  const TsWriter *writer = self->writer;
  const char *words = g_strchomp (self->words->str);

  if (self->lead && (*words || must_lead))
    {
      const char *lead = ts_say (writer, "%s:", ts_say_capital (writer, self->lead));

      TS_APPEND (self->lines, TsBookLine, *words ? TS_LINE_PROSE : TS_LINE_RULE, self->depth++,
                 ts_say (writer, "%s %s", ts_say_in (writer, TS_VOICE_RULE, lead), words), TRUE);
      self->lead = NULL;
    }
  else if (*words)
    TS_APPEND (self->lines, TsBookLine, TS_LINE_PROSE, self->depth, ts_say (writer, "%s", words));
  g_string_truncate (self->words, 0);
}

static void
add_paragraphs (const TsWriter *writer, GArray *lines, guint depth, const char *lead,
                const TsVariedText *varied, TsStyle style)
{
  g_autoptr (GString) words = g_string_new (NULL);
  Narrator narrator = { writer, lines, depth, lead, words };

  narrate (&narrator, varied, style);
  end_paragraph (&narrator, TRUE);
}

static void
add_aside (Narrator *self, const TsVariant *variant, TsStyle style)
{
  const TsWriter *writer = self->writer;
  GArray *aside = ts_lines_new ();
  const char *read;

  add_paragraphs (writer, aside, 0, NULL, variant->varied, style);
  read =
      ts_say (writer, _ ("read %s"), ts_writer_add_section (writer, aside, TS_AFTER_READ_ON, TRUE));
  TS_APPEND (self->lines, TsBookLine, TS_LINE_RULE, self->depth,
             ts_say_in (writer, TS_VOICE_RULE,
                        ts_say (writer, C_ ("instruction", "%s, %s."),
                                ts_say_capital (writer, variant->lead), read)),
             TRUE);
  writer->book->needs |= TS_NEEDS_ASIDES;
}

static void
add_fork (Narrator *self, const TsHole *hole, TsStyle style)
{
  end_paragraph (self, TRUE);
  for (TS_EACH (const TsVariant, variant, hole->variants))
    if (hole->is_secret && variant->varied->n_words > MAX_WORDS_IN_SIGHT)
      add_aside (self, variant, style);
    else
      add_paragraphs (self->writer, self->lines, self->depth, variant->lead, variant->varied,
                      style);
}

static void
add_brackets (Narrator *self, const TsHole *hole, TsStyle style)
{
  Narrator inner = { self->writer, .words = self->words };
  const char *before = "";

  self->writer->book->needs |= TS_NEEDS_BRACKETS;
  add_rule_words (self, ts_say (self->writer, "[%s", hole->blank ? hole->blank : ""));
  for (TS_EACH (const TsVariant, variant, hole->variants))
    {
      add_rule_words (self, ts_say (self->writer, "%s%s: ", before, variant->lead));
      narrate (&inner, variant->varied, style);
      before = " | ";
    }
  add_rule_words (self, "]");
}

/* The style at offset, and in limit how far it goes on. */
static TsStyle
find_style (const TsVariedText *varied, guint *stretch, guint offset, guint *limit)
{
  const GArray *stretches = varied->styled.stretches;

  for (; stretches && *stretch < stretches->len; ++*stretch)
    {
      const TsStretch *next = &g_array_index (stretches, TsStretch, *stretch);

      if (next->end > offset)
        {
          *limit = next->start > offset ? next->start : next->end;
          return next->start > offset ? 0 : next->style;
        }
    }
  *limit = G_MAXUINT;
  return 0;
}

static void
narrate (Narrator *self, const TsVariedText *varied, TsStyle outer)
{
  const char *text = varied->styled.text;
  guint n_holes = 0, stretch = 0;

  for (const char *p = text; *p;)
    {
      guint limit;
      TsStyle style = outer | find_style (varied, &stretch, p - text, &limit);
      gsize length = 1;

      if (*p == TS_HOLE)
        {
          gboolean stands_apart = self->lines && is_between_sentences (varied, p, n_holes);

          (stands_apart ? add_fork : add_brackets) (
              self, &g_array_index (varied->holes, TsHole, n_holes++), style);
        }
      else if (*p == '\n' && self->lines && p[1 + strspn (p + 1, " ")] == '\n')
        end_paragraph (self, FALSE);
      else if (*p == '\n' && (!self->lines || self->words->len > 0))
        g_string_append_c (self->words, self->lines ? '\n' : ' ');
      else if (!g_ascii_isspace (*p) || self->words->len > 0)
        {
          while (p + length - text < limit && p[length] && p[length] != '\n' &&
                 p[length] != TS_HOLE)
            length++;
          add_words (self, ts_say (self->writer, "%.*s", (int) length, p), style);
        }
      p += length;
    }
}

void
ts_lines_add_text (const TsWriter *self, GArray *lines, const TsMarkup *text)
{
  g_autoptr (TsVariedText) varied = ts_varied_text_new (self, text);

  add_paragraphs (self, lines, 0, NULL, varied, 0);
}

const char *
ts_say_text (const TsWriter *self, const TsMarkup *text)
{
  g_autoptr (TsVariedText) varied = ts_varied_text_new (self, text);
  g_autoptr (GString) words = g_string_new (NULL);

  narrate (&(Narrator){ self, .words = words }, varied, 0);
  return ts_say (self, "%s", g_strstrip (words->str));
}
