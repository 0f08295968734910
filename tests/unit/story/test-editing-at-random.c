/* Random edits by splice give what the same edits give on a plain tree, keep every comment that is
 * outside what they remove, and are undone and redone byte for byte. */
#include "base/random.h"
#include "document/story/history.h"
#include "story/edit/clips.h"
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
static const char *const conditions[] = { "true", "1 < 2", "not true", "" };
static const char *const pieces[] = { "a",  "n",    " ",  "\n", "\n\n", "\"", "\\", "é",
                                      "终", "🗝", "//", "/*", "},",   "0",  "\t", "\r" };

#define PICK(random, list) (list)[ts_random_below (random, G_N_ELEMENTS (list))]

/* A node or an option: three texts, and for a node its options. A rule has its condition and its
 * target in the first two. */
typedef struct
{
  char *id;
  char *texts[3];
  GPtrArray *options;
  GPtrArray *rules; /* a node's diverts, or an option's branches but for the last */
  char *reply;
} Item;

static void
item_free (gpointer data)
{
  Item *item = data;

  g_free (item->id);
  for (int i = 0; i < 3; i++)
    g_free (item->texts[i]);
  g_ptr_array_unref (item->options);
  g_ptr_array_unref (item->rules);
  g_free (item->reply);
  g_free (item);
}

static Item *
add_item (GPtrArray *list, const char *id, const char *first, const char *second)
{
  Item *item = g_new (Item, 1);

  *item = (Item){ g_strdup (id),
                  { g_strdup (first), g_strdup (second), g_strdup ("") },
                  g_ptr_array_new_with_free_func (item_free),
                  g_ptr_array_new_with_free_func (item_free),
                  g_strdup ("") };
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
follow_rename (GPtrArray *links, const char *old, const char *id)
{
  for (TS_EACH_POINTER (Item, link, links))
    {
      if (g_str_equal (link->texts[1], old))
        replace (&link->texts[1], id);
      follow_rename (link->rules, old, id);
    }
}

static void
rename_node (TsEdit *edit, GPtrArray *tree, Item *node, const char *id)
{
  ts_edit_rename_node (edit, node->id, id);
  for (TS_EACH_POINTER (Item, each, tree))
    {
      follow_rename (each->options, node->id, id);
      follow_rename (each->rules, node->id, id);
    }
  replace (&node->id, id);
}

static gpointer
copy_item (gconstpointer original, gpointer data)
{
  const Item *item = original;

  return TS_NEW (
      Item, g_strdup (item->id),
      { g_strdup (item->texts[0]), g_strdup (item->texts[1]), g_strdup (item->texts[2]) },
      g_ptr_array_copy (item->options, copy_item, NULL),
      g_ptr_array_copy (item->rules, copy_item, NULL), g_strdup (item->reply));
}

static void
duplicate_node (TsEdit *edit, GPtrArray *tree, guint n)
{
  Item *copy = copy_item (tree->pdata[n], NULL);
  g_autofree char *clip = ts_clip_passages (edit->story, (const char *[]){ copy->id, NULL });
  g_auto (GStrv) ids = ts_edit_paste (edit, copy->id, clip);

  g_assert_no_error (edit->error);
  follow_rename (copy->options, copy->id, ids[0]);
  follow_rename (copy->rules, copy->id, ids[0]);
  replace (&copy->id, ids[0]);
  g_ptr_array_insert (tree, (int) n + 1, copy);
}

static void
copy_option (TsEdit *edit, const Item *from, guint option, Item *to)
{
  g_autofree char *clip = ts_clip_option (edit->story, from->id, option);

  g_strfreev (ts_edit_paste (edit, to->id, clip));
  g_ptr_array_add (to->options, copy_item (from->options->pdata[option], NULL));
}

/* Where an option leads if none of its branches holds. */
static char *
dup_target_key (const Item *option)
{
  return option->rules->len > 0 ? ts_rule_dup_key ("nextnode", option->rules->len, FALSE)
                                : g_strdup ("nextnode");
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
  guint kind = ts_random_below (random, 11);
  g_autofree char *text =
      make_text (random, kind == 1 && option ? option->texts[k] : node->texts[k]);
  g_autofree char *id = ts_edit_find_free_id (edit->story, *text ? text : "7");

  if (kind == 1 && option)
    {
      g_autofree char *key = k == 1 ? dup_target_key (option) : g_strdup (option_keys[k]);

      ts_edit_write (edit, &(TsAddress){ node->id, (int) i, key }, text);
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
  else if (kind == 9)
    duplicate_node (edit, tree, n);
  else if (kind == 10 && option && *option->texts[0])
    copy_option (edit, node, i, tree->pdata[ts_random_below (random, tree->len)]);
  else
    {
      ts_edit_write (edit, &(TsAddress){ node->id, TS_NO_OPTION, node_keys[k] }, text);
      replace (&node->texts[k], text);
    }
}

static void
edit_forms (TsEdit *edit, GPtrArray *tree, TsRandom *random)
{
  Item *node = tree->pdata[ts_random_below (random, tree->len)];
  int option = (int) ts_random_below (random, node->options->len + 1) - 1;
  Item *owner = option == TS_NO_OPTION ? node : node->options->pdata[option];
  TsAddress address = { node->id, option, owner == node ? "divert" : "nextnode" };
  const char *target = ((Item *) tree->pdata[ts_random_below (random, tree->len)])->id;
  const char *condition = PICK (random, conditions);
  guint rule = ts_random_below (random, MAX (owner->rules->len, 1));
  guint kind = ts_random_below (random, 6);
  g_autofree char *text = NULL;

  if (kind == 0 && owner != node)
    {
      text = make_text (random, owner->reply);
      ts_edit_write (edit, &(TsAddress){ node->id, option, "reply" }, text);
      replace (&owner->reply, text);
    }
  else if (kind == 1 && rule < owner->rules->len)
    {
      ts_edit_remove_rule (edit, &address, rule);
      g_ptr_array_remove_index (owner->rules, rule);
    }
  else if (kind == 2 && rule + 1 < owner->rules->len)
    {
      ts_edit_swap_with_next_rule (edit, &address, rule);
      g_ptr_array_insert (owner->rules, (int) rule + 1,
                          g_ptr_array_steal_index (owner->rules, rule));
    }
  else if (kind == 3 && rule < owner->rules->len)
    {
      text = ts_rule_dup_key (address.key, rule, TRUE);
      ts_edit_write (edit, &(TsAddress){ node->id, option, text }, condition);
      replace (&((Item *) owner->rules->pdata[rule])->texts[0], condition);
    }
  else
    {
      text = ts_rule_dup_key (address.key, ts_edit_add_rule (edit, &address, condition), FALSE);
      ts_edit_write (edit, &(TsAddress){ node->id, option, text }, target);
      add_item (owner->rules, NULL, condition, target);
    }
}

static const char *
or_empty (const char *text)
{
  return text ? text : "";
}

static void
assert_rules (TsStory *story, const TsAddress *address, const GPtrArray *rules)
{
  g_assert_cmpuint (ts_edit_count_rules (story, address), ==,
                    rules->len + (rules->len > 0 && address->option != TS_NO_OPTION));
  for (guint i = 0; i < 2 * rules->len; i++)
    {
      g_autofree char *key = ts_rule_dup_key (address->key, i / 2, i % 2 == 0);
      g_autofree char *text =
          ts_edit_read (story, &(TsAddress){ address->node, address->option, key });

      g_assert_cmpstr (text, ==, ((Item *) rules->pdata[i / 2])->texts[i % 2]);
    }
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
      assert_rules (story, &(TsAddress){ node->id, TS_NO_OPTION, "divert" }, item->rules);

      for (guint i = 0; i < node->n_options; i++)
        {
          const Item *option = item->options->pdata[i];
          g_autofree char *key = dup_target_key (option);
          g_autofree char *target = ts_edit_read (story, &(TsAddress){ node->id, (int) i, key });

          g_assert_cmpuint (g_ascii_strtoull (node->options[i].key, NULL, 10), ==, i + 1);
          g_assert_cmpstr (or_empty (node->options[i].text.written), ==, option->texts[0]);
          g_assert_cmpstr (target, ==, option->texts[1]);
          g_assert_cmpstr (or_empty (node->options[i].locked.written), ==, option->texts[2]);
          g_assert_cmpstr (or_empty (node->options[i].reply.written), ==, option->reply);
          assert_rules (story, &(TsAddress){ node->id, (int) i, "nextnode" }, option->rules);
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

      /* Half of the runs stay classic. The others raise the format first, so that no text changes.
       */
      if (seed % 2 == 1)
        ts_edit_raise_format (&edit);
      (seed % 2 == 1 && ts_random_below (&random, 2) ? edit_forms : edit_both) (&edit, tree,
                                                                                &random);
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
