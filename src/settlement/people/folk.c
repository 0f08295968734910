#include "settlement/people/folk.h"

#include "settlement/mentions.h"
#include "settlement/prose/writer.h"

#define N_GIVEN_DRAWS 260
#define N_FAMILY_DRAWS 600
#define MIN_NAMES 24

const char *const ts_folk_list_names[TS_N_FOLK_LISTS] = {
  "he",        "she",        "family",    "work youth", "work",        "work old",
  "work poor", "work trade", "work rich", "work water", "work suburb",
};

static void
folk_clear (TsFolk *self)
{
  for (TsFolkList list = 0; list < TS_N_FOLK_LISTS; list++)
    g_array_unref (self->lists[list]);
  g_string_chunk_free (self->texts);
}

TsFolk *
ts_folk_new (guint32 salt)
{
  TsFolk *self = g_atomic_rc_box_new0 (TsFolk);

  self->salt = salt;
  self->texts = g_string_chunk_new (4096);
  for (TsFolkList list = 0; list < TS_N_FOLK_LISTS; list++)
    self->lists[list] = g_array_new (FALSE, FALSE, sizeof (TsFolkWord));
  return self;
}

TS_DEFINE_REF_FUNCS (TsFolk, ts_folk, folk_clear)

void
ts_folk_add (TsFolk *self, TsFolkList list, const char *text, guint8 sizes)
{
  TS_APPEND (self->lists[list], TsFolkWord, g_string_chunk_insert_const (self->texts, text), sizes);
}

/* NULL if the line does not fit. */
static char *
write_word (TsWriter *writer, const TsWordLine *line)
{
  TsSize size = line->sizes ? g_bit_nth_lsf (line->sizes, -1) : 0;
  TsText text = { 0 };
  char *word = NULL;

  if (ts_writer_write_line (writer, line, &(TsSetting){ size, .keeps_case = TRUE }, &text))
    word = ts_mentions_render (writer->town, text.source);
  ts_text_clear (&text);
  return word;
}

/* A plain line is one name, and a line with braces may be any number of them. */
static void
draw_names (TsFolk *self, TsFolkList to, TsWriter *writer, const char *from, TsLineMark but,
            guint count)
{
  const GArray *lines = ts_lexicon_get_list (writer->town->lexicon, from);
  g_autoptr (GHashTable) drawn = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint first = lines && lines->len > 0 ? ts_random_below (&writer->random, lines->len) : 0;

  for (guint i = 0; lines && lines->len > 0 && i < 2 * count; i++)
    {
      const TsWordLine *line = &g_array_index (lines, TsWordLine, (first + i) % lines->len);
      gboolean may_be_taken = i >= count;
      char *name;

      if (may_be_taken && self->lists[to]->len >= MIN_NAMES)
        break;
      if (line->marks & but || (i >= lines->len && !may_be_taken && !strchr (line->text, '{')))
        continue;
      name = write_word (writer, line);
      if (name && (may_be_taken || !ts_writer_is_taken (writer, name)) &&
          !g_hash_table_contains (drawn, name))
        {
          ts_folk_add (self, to, name, 0);
          g_hash_table_add (drawn, g_steal_pointer (&name));
        }
      g_free (name);
    }
}

TsFolk *
ts_folk_draw (TsWriter *writer)
{
  TsFolk *self = ts_folk_new (ts_random_next (&writer->random));

  draw_names (self, TS_FOLK_HE, writer, "given name", TS_LINE_SHE, N_GIVEN_DRAWS);
  draw_names (self, TS_FOLK_SHE, writer, "given name", TS_LINE_HE, N_GIVEN_DRAWS);
  draw_names (self, TS_FOLK_FAMILY, writer, "family name", 0, N_FAMILY_DRAWS);
  for (TsFolkList list = TS_FOLK_YOUTH; list < TS_N_FOLK_LISTS; list++)
    {
      const GArray *lines = ts_lexicon_get_list (writer->town->lexicon, ts_folk_list_names[list]);

      for (guint i = 0; lines && i < MIN (lines->len, TS_MAX_FOLK_WORDS); i++)
        {
          const TsWordLine *line = &g_array_index (lines, TsWordLine, i);
          g_autofree char *work = write_word (writer, line);

          if (work)
            ts_folk_add (self, list, work, line->sizes);
        }
    }
  return self;
}
