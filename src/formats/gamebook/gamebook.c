#include <glib/gi18n.h>

#include "formats/gamebook/writer.h"

#define SEVERAL G_MAXUINT

static void
section_clear (TsSection *self)
{
  g_array_unref (self->lines);
}

const char *
ts_writer_add_section (const TsWriter *self, GArray *lines, TsAfter after, gboolean may_share)
{
  TsGamebook *book = self->book;
  g_autoptr (GString) words = g_string_new (NULL);
  guint section;

  g_string_printf (words, "%d", after);
  for (TS_EACH (const TsBookLine, line, lines))
    g_string_append_printf (words, "\t%u %s", line->depth, line->text);

  section = may_share ? GPOINTER_TO_UINT (g_hash_table_lookup (book->by_words, words->str)) : 0;
  if (section > 0)
    g_array_unref (lines);
  else
    {
      section = book->sections->len;
      book->n_lines += lines->len + 1;
      TS_APPEND (book->sections, TsSection, lines, after);
      if (may_share)
        g_hash_table_insert (book->by_words, g_strdup (words->str), GUINT_TO_POINTER (section));
    }
  return ts_marked_section (&book->strings, TS_VOICE_LINK, section);
}

const char *
ts_writer_say_passage (const TsWriter *self, TsVoice voice, guint node)
{
  return ts_marked_section (&self->book->strings, voice, self->book->node_sections[node]);
}

void
ts_writer_note_lack (const TsWriter *self, TsLack lack)
{
  GArray *nodes = self->book->lacks[lack];

  if (nodes->len == 0 || g_array_index (nodes, guint, nodes->len - 1) != self->node->index)
    g_array_append_val (nodes, self->node->index);
}

GArray *
ts_section_list_links (const TsSection *section)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (guint));

  for (TS_EACH (const TsBookLine, line, section->lines))
    {
      g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (TsVoiceSpan));

      g_free (ts_marked_read (line->text, NULL, spans));
      for (TS_EACH (const TsVoiceSpan, span, spans))
        if (span->voice == TS_VOICE_LINK)
          g_array_append_val (links, span->section);
    }
  return links;
}

/* For each section, 1 more than the one that sends the reader to it, or SEVERAL. */
static guint *
find_origins (const TsGamebook *self)
{
  guint *origins = g_new0 (guint, self->sections->len);

  for (guint i = 0; i < self->sections->len; i++)
    {
      g_autoptr (GArray) links =
          ts_section_list_links (&g_array_index (self->sections, TsSection, i));

      for (TS_EACH (const guint, link, links))
        origins[*link] = origins[*link] == 0 || origins[*link] == i + 1 ? i + 1 : SEVERAL;
    }
  return origins;
}

static void
add_ways_back (TsGamebook *self)
{
  g_autofree guint *origins = find_origins (self);

  for (guint i = 0; i < self->sections->len; i++)
    {
      const TsSection *section = &g_array_index (self->sections, TsSection, i);
      const char *where, *words;

      if (section->after == TS_AFTER_NOTHING)
        continue;

      where = origins[i] == SEVERAL || origins[i] == 0
                  /* Translators: follows "Go back to". */
                  ? _ ("the section that sent you here")
                  : ts_marked_section (&self->strings, TS_VOICE_LINK, origins[i] - 1);
      words = ts_marked_printf (&self->strings,
                                section->after == TS_AFTER_READ_ON
                                    ? _ ("Go back to %s and read on.")
                                    : _ ("Go back to %s and choose again."),
                                where);
      TS_APPEND (section->lines, TsBookLine, TS_LINE_RULE, 0,
                 ts_marked_wrap (&self->strings, TS_VOICE_RULE, words));
    }
}

static gboolean
is_too_long (const TsGamebook *self)
{
  return ts_strings_are_full (&self->strings) || self->n_lines > TS_MAX_GAMEBOOK_LINES ||
         self->survey->n_pieces >= TS_MAX_SURVEYED_PIECES;
}

static void
write_passages (TsGamebook *self)
{
  const GArray *reached = self->survey->reached;

  for (TS_EACH (const guint, node, reached))
    {
      self->node_sections[*node] = self->sections->len;
      TS_APPEND (self->sections, TsSection, ts_lines_new ());
    }
  for (guint i = 0; i < reached->len && !is_too_long (self); i++)
    {
      ts_write_passage (self, ts_story_get_node (self->story, g_array_index (reached, guint, i)));
      self->n_lines += g_array_index (self->sections, TsSection, i).lines->len + 1;
    }
  for (guint node = 0; node < ts_story_count_nodes (self->story); node++)
    if (self->survey->passages[node].n_ways_in == 0 && !self->survey->passages[node].is_included)
      g_array_append_val (self->lacks[TS_LACK_WAY_IN], node);
}

TsGamebook *
ts_gamebook_new (TsStory *story)
{
  g_autoptr (TsGamebook) self = NULL;

  if (ts_story_count_nodes (story) > TS_MAX_GAMEBOOK_PASSAGES)
    return NULL;

  self = TS_NEW (TsGamebook, story, { g_string_chunk_new (65536) }, ts_book_survey_new (story));
  self->sheet = ts_sheet_new (self->survey, &self->strings);
  self->sections = TS_ARRAY_NEW (TsSection, section_clear);
  self->node_sections = g_new0 (guint, ts_story_count_nodes (story));
  self->by_words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->dice = g_array_new (FALSE, FALSE, sizeof (int));
  for (TsLack lack = 0; lack < TS_N_LACKS; lack++)
    self->lacks[lack] = g_array_new (FALSE, FALSE, sizeof (guint));

  write_passages (self);
  if (is_too_long (self))
    return NULL;

  self->numbers = ts_number_sections (self);
  add_ways_back (self);
  return g_steal_pointer (&self);
}

void
ts_gamebook_free (TsGamebook *self)
{
  for (TsLack lack = 0; lack < TS_N_LACKS; lack++)
    g_array_unref (self->lacks[lack]);
  g_array_unref (self->dice);
  g_free (self->numbers);
  g_hash_table_unref (self->by_words);
  g_free (self->node_sections);
  g_array_unref (self->sections);
  ts_sheet_free (self->sheet);
  ts_book_survey_free (self->survey);
  g_string_chunk_free (self->strings.chunk);
  g_free (self);
}
