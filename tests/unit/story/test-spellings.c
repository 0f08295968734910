/* Any story, written in any accepted way, reads the same and draws no complaint. */
#include "base/random.h"
#include "formats/story/story-file.h"
#include "support/stories.h"

#define N_STORIES 300
#define MAX_NODES 6
#define MAX_OPTIONS 3

typedef struct
{
  char *paragraphs[2];
  guint n_options;
  char *labels[MAX_OPTIONS]; /* NULL for none */
  guint targets[MAX_OPTIONS];
} Node;

typedef struct
{
  TsRandom random;
  GString *out;
  const char *line_end;
} Writer;

static gboolean
chance (Writer *w, guint one_in)
{
  return ts_random_below (&w->random, one_in) == 0;
}

#define PICK(w, list) (list)[ts_random_below (&(w)->random, G_N_ELEMENTS (list))]

static char *
make_text (Writer *w)
{
  static const char *const pieces[] = { "ferry", " ",  "\n", "\t",   "\"",     "\\",  "/",  "//",
                                        "/*",    "*/", "{",  "}",    "]",      ",",   ":",  "“",
                                        "’",     "é",  "终", "🗝", "\", \"", "\\n", "```" };
  GString *text = g_string_new ("A");

  while (!chance (w, 8))
    g_string_append (text, PICK (w, pieces));
  return g_string_free (text, FALSE);
}

static void
put (Writer *w, const char *mark)
{
  static const char *const gaps[] = {
    "", "", " ", "\t", "\u00a0", "\u200b", "/* \"x\": { */", "// }, \"\n", "\n"
  };

  g_string_append (w->out, mark);
  for (const char *p = PICK (w, gaps); *p; p++)
    g_string_append_len (w->out, *p == '\n' ? w->line_end : p, *p == '\n' ? -1 : 1);
}

static void
put_text (Writer *w, const char *text)
{
  g_string_append_c (w->out, '"');
  for (const char *p = text; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      g_autofree gunichar2 *units = g_ucs4_to_utf16 (&c, 1, NULL, NULL, NULL);

      if (chance (w, 6))
        for (gunichar2 *unit = units; *unit; unit++)
          g_string_append_printf (w->out, "\\u%04X", *unit);
      else if (c == '"' || c == '\\')
        g_string_append_printf (w->out, "\\%c", *p);
      else if (c == '\n')
        g_string_append (w->out, chance (w, 2) ? "\\n" : w->line_end);
      else
        g_string_append_unichar (w->out, c);
    }
  put (w, "\"");
}

static void
put_key (Writer *w, const char *key)
{
  static const char *const joints[] = { "", "", "", "", "", "", "_", "-", " " };
  g_autoptr (GString) spelt = g_string_new (NULL);

  for (; *key; key++)
    g_string_append (g_string_append_c (spelt, chance (w, 3) ? g_ascii_toupper (*key) : *key),
                     PICK (w, joints));
  put_text (w, spelt->str);
  put (w, ":");
}

static void
put_number (Writer *w, guint number, gboolean as_name)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  if (as_name || chance (w, 2))
    put_text (w, text);
  else
    put (w, text);
  put (w, as_name ? ":" : "");
}

static void
put_comma (Writer *w, gboolean last)
{
  put (w, !last || chance (w, 3) ? "," : "");
}

static void
put_option (Writer *w, const Node *node, guint i)
{
  gboolean bare = !node->labels[i] && chance (w, 2);

  put (w, bare ? "" : "{");
  if (node->labels[i])
    {
      put_key (w, "text");
      put_text (w, node->labels[i]);
      put (w, ",");
    }
  if (!bare)
    put_key (w, "nextnode");
  put_number (w, node->targets[i], FALSE);
  put (w, bare ? "" : "}");
}

static void
put_node (Writer *w, const Node *node)
{
  g_autofree char *joined = g_strjoin ("\n\n", node->paragraphs[0], node->paragraphs[1], NULL);
  gboolean as_array = chance (w, 2);

  put (w, "{");
  put_key (w, "textbody");
  if (chance (w, 2))
    put_text (w, joined);
  else
    {
      put (w, "[");
      for (int i = 0; i < 2; i++)
        {
          put_text (w, node->paragraphs[i]);
          put_comma (w, i == 1);
        }
      put (w, "]");
    }

  if (node->n_options > 0 || chance (w, 2))
    {
      put (w, ",");
      put_key (w, "options");
      put (w, as_array ? "[" : "{");
      for (guint i = 0; i < node->n_options; i++)
        {
          if (!as_array)
            put_number (w, i + 1, TRUE);
          put_option (w, node, i);
          put_comma (w, i + 1 == node->n_options);
        }
      put (w, as_array ? "]" : "}");
    }
  put (w, "}");
}

static GFile *
write_story (Writer *w, const Node *nodes, guint n_nodes)
{
  static const char *const encodings[] = { "UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE" };
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };
  g_autoptr (GString) out = g_string_new (chance (w, 2) ? "\uFEFF" : "");
  g_autofree char *encoded = NULL;
  gsize length;

  w->out = out;
  w->line_end = PICK (w, line_ends);
  put (w, "{");
  put_key (w, "game");
  put (w, "{");
  for (guint i = 0; i < n_nodes; i++)
    {
      put_number (w, i, TRUE);
      put_node (w, &nodes[i]);
      put_comma (w, i + 1 == n_nodes);
    }
  put (w, "}}");

  encoded = g_convert (out->str, -1, PICK (w, encodings), "UTF-8", NULL, &length, NULL);
  return ts_test_write ("story.json", encoded, (gssize) length);
}

static void
assert_reads_as (GFile *file, const Node *nodes, guint n_nodes)
{
  g_autoptr (TsStoryFile) opened = ts_story_file_open_part (file, NULL, NULL, NULL, NULL);

  g_assert_nonnull (opened);
  g_assert_cmpuint (ts_story_count_nodes (opened->story), ==, n_nodes);
  for (guint i = 0; i < n_nodes; i++)
    {
      g_autoptr (TsNode) node = ts_node_new (opened->story, i, opened->problems);
      g_autofree char *text =
          g_strjoin ("\n\n", nodes[i].paragraphs[0], nodes[i].paragraphs[1], NULL);

      g_assert_cmpstr (node->text.written, ==, text);
      g_assert_cmpuint (node->n_options, ==, nodes[i].n_options);
      for (guint j = 0; j < node->n_options; j++)
        {
          g_assert_cmpuint (g_ascii_strtoull (node->options[j].key, NULL, 10), ==, j + 1);
          g_assert_cmpstr (node->options[j].text.written, ==, nodes[i].labels[j]);
          g_assert_cmpuint (ts_option_get_last_branch (&node->options[j])->target, ==,
                            nodes[i].targets[j]);
        }
    }
  g_assert_cmpuint (ts_problems_get_length (opened->problems), ==, 0);
}

static char *
keep (GPtrArray *texts, char *text)
{
  g_ptr_array_add (texts, text);
  return text;
}

static void
test_spellings (void)
{
  for (guint64 seed = 0; seed < N_STORIES; seed++)
    {
      Writer w = { ts_random_stream (seed, "spellings") };
      g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
      guint n_nodes = 1 + ts_random_below (&w.random, MAX_NODES);
      Node nodes[MAX_NODES];

      for (Node *node = nodes; node < nodes + n_nodes; node++)
        {
          node->paragraphs[0] = keep (texts, make_text (&w));
          node->paragraphs[1] = keep (texts, make_text (&w));
          node->n_options = ts_random_below (&w.random, MAX_OPTIONS + 1);
          for (guint j = 0; j < node->n_options; j++)
            {
              node->labels[j] = chance (&w, 2) ? keep (texts, make_text (&w)) : NULL;
              node->targets[j] = ts_random_below (&w.random, n_nodes);
            }
        }

      for (int way = 0; way < 3; way++)
        {
          g_autoptr (GFile) file = write_story (&w, nodes, n_nodes);

          assert_reads_as (file, nodes, n_nodes);
        }
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/spellings/read-the-same", test_spellings);
  return g_test_run ();
}
