/* Random edits by splice give what the same edits give on a plain tree, keep every comment that is
 * outside what they remove, and are undone and redone byte for byte. */
#include "base/random.h"
#include "document/story/history.h"
#include "story/edit/edit.h"
#include "support/stories.h"

#define N_RUNS 120
#define N_EDITS 40

/* Each is the same story: 0 leads to 1 and to itself. */
static const char *const layouts[] = {
  "{`game`:{`0`:{`textbody`:`A`,`options`:{`1`:{`text`:`On`,`nextnode`:`1`},`2`:{`nextnode`:`0`}}},/*keep*/`1`:{`textbody`:`B`}}}",
  "/*keep*/\r\n{\r\n\t`Game` : { // x\r\n\t\t`0` : {\r\n\t\t\t`text_body` : [\r\n\t\t\t\t`A`,\r\n\t\t\t],\r\n\t\t\t`options` : [\r\n"
  "\t\t\t\t{\r\n\t\t\t\t\t`text` : `On`, // y\r\n\t\t\t\t\t`nextNode` : 1,\r\n\t\t\t\t},\r\n\t\t\t\t0,\r\n\t\t\t],\r\n\t\t},\r\n\t\t`1` : { `text_body` : `B` },\r\n\t},\r\n}\r\n",
  "{\r  `game`:\r  { `0`: { `textbody`: `\\u0041`\r         , `options`: { `1`: { `text`: `On` /* , */ , `nextnode`: `1` } // z\r                      , `2`: `0` }\r"
  "         }\r  , `1`: { `options`: null, `textbody`: `B` }\r  } /*keep*/ }",
};

static const char *const node_keys[] = { "textbody", "title", "imagealt" };
static const char *const option_keys[] = { "text", "nextnode", "locked" };
static const char *const pieces[] = { "a",  "n",    " ",  "\n", "\n\n", "\"", "\\", "é",
                                      "终", "🗝", "//", "/*", "},",   "0",  "\t", "\r" };

#define PICK(random, list) (list)[ts_random_below (random, G_N_ELEMENTS (list))]

/* A node or an option: three texts, and for a node its options. */
typedef struct
{
  char *id;
  char *texts[3];
  GPtrArray *options;
} Item;

static void
item_free (gpointer data)
{
  Item *item = data;

  g_free (item->id);
  for (int i = 0; i < 3; i++)
    g_free (item->texts[i]);
  g_ptr_array_unref (item->options);
  g_free (item);
}

static Item *
add_item (GPtrArray *list, const char *id, const char *first, const char *second)
{
  Item *item = g_new (Item, 1);

  *item = (Item){ g_strdup (id),
                  { g_strdup (first), g_strdup (second), g_strdup ("") },
                  g_ptr_array_new_with_free_func (item_free) };
  g_ptr_array_add (list, item);
  return item;
}

static void
replace (char **text, const char *with)
{
  char *copy = g_strdup (with);

  g_free (*text);
  *text = copy;
}

/* Often a small change to the old text, as typing makes. */
static char *
make_text (TsRandom *random, const char *old)
{
  GString *text = g_string_new (ts_random_below (random, 3) > 0 ? old : "");

  for (guint n = ts_random_below (random, 4); n > 0; n--)
    g_string_insert (text,
                     g_utf8_offset_to_pointer (
                         text->str, ts_random_below (random, g_utf8_strlen (text->str, -1) + 1)) -
                         text->str,
                     PICK (random, pieces));
  return g_string_free (text, FALSE);
}

static void
rename_node (TsEdit *edit, GPtrArray *tree, Item *node, const char *id)
{
  ts_edit_rename_node (edit, node->id, id);
  for (guint n = 0; n < tree->len; n++)
    for (guint i = 0; i < ((Item *) tree->pdata[n])->options->len; i++)
      {
        Item *option = ((Item *) tree->pdata[n])->options->pdata[i];

        if (g_str_equal (option->texts[1], node->id))
          replace (&option->texts[1], id);
      }
  replace (&node->id, id);
}

static void
edit_both (TsEdit *edit, GPtrArray *tree, TsRandom *random)
{
  guint n = ts_random_below (random, tree->len);
  Item *node = tree->pdata[n];
  guint i = ts_random_below (random, MAX (node->options->len, 1));
  Item *option = node->options->len > 0 ? node->options->pdata[i] : NULL;
  const char *other = ((Item *) tree->pdata[ts_random_below (random, tree->len)])->id;
  guint k = ts_random_below (random, 3);
  guint kind = ts_random_below (random, 9);
  g_autofree char *text =
      make_text (random, kind == 1 && option ? option->texts[k] : node->texts[k]);
  g_autofree char *id = ts_edit_find_free_id (edit->story, *text ? text : "7");

  if (kind == 1 && option)
    {
      ts_edit_write (edit, &(TsAddress){ node->id, (int) i, option_keys[k] }, text);
      replace (&option->texts[k], text);
    }
  else if (kind == 2 || kind == 3)
    {
      ts_edit_add_option (edit, node->id, text, other);
      add_item (node->options, NULL, text, other);
    }
  else if (kind == 4 && option)
    {
      ts_edit_remove_option (edit, node->id, i);
      g_ptr_array_remove_index (node->options, i);
    }
  else if (kind == 5 && i + 1 < node->options->len)
    {
      ts_edit_swap_with_next_option (edit, node->id, i);
      g_ptr_array_insert (node->options, (int) i + 1, g_ptr_array_steal_index (node->options, i));
    }
  else if (kind == 6)
    {
      ts_edit_add_node (edit, id);
      add_item (tree, id, "", "");
    }
  else if (kind == 7 && n > 0)
    {
      ts_edit_remove_node (edit, node->id);
      g_ptr_array_remove_index (tree, n);
    }
  else if (kind == 8)
    rename_node (edit, tree, node, id);
  else
    {
      ts_edit_write (edit, &(TsAddress){ node->id, TS_NO_OPTION, node_keys[k] }, text);
      replace (&node->texts[k], text);
    }
}

static const char *
or_empty (const char *text)
{
  return text ? text : "";
}

static void
assert_same (TsStory *story, GPtrArray *tree)
{
  g_assert_cmpuint (ts_story_count_nodes (story), ==, tree->len);
  g_assert_cmpuint (ts_story_get_start (story), ==, 0);

  for (guint n = 0; n < tree->len; n++)
    {
      const Item *item = tree->pdata[n];
      const TsNode *node = ts_story_get_node (story, n);

      g_assert_cmpstr (node->id, ==, item->id);
      g_assert_cmpstr (node->text.written, ==, item->texts[0]);
      g_assert_cmpstr (or_empty (node->title), ==, item->texts[1]);
      g_assert_cmpstr (or_empty (node->image_alt), ==, item->texts[2]);
      g_assert_cmpuint (node->n_options, ==, item->options->len);

      for (guint i = 0; i < node->n_options; i++)
        {
          const Item *option = item->options->pdata[i];
          g_autofree char *target =
              ts_edit_read (story, &(TsAddress){ node->id, (int) i, "nextnode" });

          g_assert_cmpuint (g_ascii_strtoull (node->options[i].key, NULL, 10), ==, i + 1);
          g_assert_cmpstr (or_empty (node->options[i].text.written), ==, option->texts[0]);
          g_assert_cmpstr (target, ==, option->texts[1]);
          g_assert_cmpstr (or_empty (node->options[i].locked.written), ==, option->texts[2]);
        }
    }
}

static char *
dup_text (TsSource *source)
{
  gsize length;
  const char *text = ts_source_get_text (source, &length);

  return g_strndup (text, length);
}

static void
assert_history (TsHistory *history, TsSource *last, GPtrArray *versions)
{
  g_autoptr (TsSource) source = ts_source_ref (last);
  guint at = versions->len - 1;

  for (int forward = 0; forward < 2; forward++)
    {
      while (ts_history_can_go (history, forward))
        {
          g_autoptr (TsSource) before = source;
          g_autofree char *text = NULL;
          const char *focus;

          source = ts_history_go (history, before, forward, &focus);
          text = dup_text (source);
          at = forward ? at + 1 : at - 1;
          g_assert_cmpstr (text, ==, versions->pdata[at]);
        }
      g_assert_cmpuint (at, ==, forward ? versions->len - 1 : 0);
    }
}

static void
run (guint64 seed)
{
  TsRandom random = ts_random_stream (seed, "edits");
  g_autoptr (TsStory) story = ts_test_story (layouts[seed % G_N_ELEMENTS (layouts)]);
  g_autoptr (GPtrArray) tree = g_ptr_array_new_with_free_func (item_free);
  g_autoptr (GPtrArray) versions = g_ptr_array_new_with_free_func (g_free);
  TsHistory *history = ts_history_new ();
  Item *first = add_item (tree, "0", "A", "");

  add_item (first->options, NULL, "On", "1");
  add_item (first->options, NULL, "", "0");
  add_item (tree, "1", "B", "");
  g_ptr_array_add (versions, dup_text (ts_story_get_source (story)));

  for (guint i = 0; i < N_EDITS; i++)
    {
      g_auto (TsEdit) edit = ts_edit_begin (story);

      edit_both (&edit, tree, &random);
      if (edit.error)
        g_error ("Seed %d: %s\n%s", (int) seed, edit.error->message,
                 (char *) versions->pdata[versions->len - 1]);
      assert_same (edit.story, tree);

      g_ptr_array_add (versions, dup_text (ts_story_get_source (edit.story)));
      ts_assert_contains (versions->pdata[versions->len - 1], "/*keep*/");
      ts_history_record (history, ts_story_get_source (story), ts_story_get_source (edit.story),
                         NULL, &(TsFocus){ 0 });
      ts_story_unref (story);
      story = ts_story_ref (edit.story);
    }

  assert_history (history, ts_story_get_source (story), versions);
  ts_history_free (history);
}

static void
test_at_random (void)
{
  for (guint64 seed = 0; seed < (g_test_slow () ? 30 * N_RUNS : N_RUNS); seed++)
    run (seed);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/editing/at-random", test_at_random);
  return g_test_run ();
}
