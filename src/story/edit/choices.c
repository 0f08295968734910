/* Adding, removing and reordering a node's options. Keys that count 1, 2, 3 go on doing so,
 * whatever other keys stand among them. */
#include <glib/gi18n.h>

#include "story/edit/edit-private.h"

/* 0 for a key that is no number. */
static guint
get_number (const TsOption *option)
{
  guint64 number = 0;

  g_ascii_string_to_unsigned (option->key, 10, 1, G_MAXINT, &number, NULL);
  return *option->key == '0' ? 0 : number;
}

static guint
count_numbers (const TsNode *node)
{
  guint n = 0;

  for (guint i = 0; i < node->n_own_options; i++)
    n += get_number (&node->options[i]) > 0;
  return n;
}

/* Whether those of its keys that are numbers run 1, 2, 3. */
static gboolean
is_numbered (const TsNode *node)
{
  guint n = 0;

  for (guint i = 0; i < node->n_own_options; i++)
    if (get_number (&node->options[i]) > 0 && get_number (&node->options[i]) != ++n)
      return FALSE;
  return TRUE;
}

static gboolean
is_lettered (const TsNode *node)
{
  for (guint i = 0; i < node->n_own_options; i++)
    if (g_ascii_tolower (*node->options[i].key) != (char) ('a' + i) || node->options[i].key[1])
      return FALSE;
  return TRUE;
}

/* Whether a key only says where its option stands, as 2 does and "n" for north does not. Nor does a
 * gamebook's "turn to 42". The story's own letters are what players remember. */
static gboolean
is_place (const TsNode *node, guint option)
{
  guint last = 0;

  if (node->id && is_lettered (node))
    return TRUE;

  for (guint i = 0; i < node->n_own_options; i++)
    {
      guint number = get_number (&node->options[i]);

      if (number > 0 && (number <= last || (last == 0 && number > 1)))
        return FALSE;
      last = MAX (last, number);
    }
  return get_number (&node->options[option]) > 0;
}

/* Letters that run a, b, c go on doing so. Otherwise it is a number. */
static char *
find_free_key (const TsNode *node)
{
  const char *first = node->n_own_options > 0 ? node->options[0].key : "";
  gboolean has_letters = g_ascii_tolower (*first) == 'a' && node->n_own_options < 26;

  for (guint i = 0; has_letters && i < node->n_own_options; i++)
    has_letters = ts_node_find_option (node, (char[]){ (char) (*first + i), '\0' }) != NULL;
  if (has_letters)
    return g_strnfill (1, (char) (*first + node->n_own_options));

  for (guint n = count_numbers (node) + 1;; n++)
    {
      g_autofree char *key = g_strdup_printf ("%u", n);

      if (!ts_node_find_option (node, key))
        return g_steal_pointer (&key);
    }
}

/* A letter, since passages count their options, and if possible one that no passage has. */
static char *
find_free_letter (TsStory *story)
{
  guint32 taken = 0;

  for (guint n = 0; n <= ts_story_count_nodes (story); n++)
    {
      g_autoptr (TsNode) node = n < ts_story_count_nodes (story)
                                    ? ts_node_new (story, n, NULL)
                                    : ts_node_new_everywhere (story, NULL);

      for (guint i = 0; i < node->n_options; i++)
        if (g_ascii_isalpha (*node->options[i].key) && !node->options[i].key[1])
          taken |= 1U << (g_ascii_tolower (*node->options[i].key) - 'a');
    }

  for (guint i = 0;; i++)
    {
      g_autofree char *key = g_strnfill (1 + i / 26, (char) ('a' + i % 26));

      if ((i >= 26 || !(taken >> i & 1)) &&
          !ts_node_find_option (ts_story_get_everywhere (story), key))
        return g_steal_pointer (&key);
    }
}

static char *
render_option (TsStory *story, const char *label, const char *target, gboolean on_one_line)
{
  const char *parts[] = { "text", label, "nextnode", target };
  GString *json = g_string_new ("{");

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *word = i % 2 == 0 ? ts_edit_spell (story, parts[i]) : g_strdup (parts[i]);
      g_autofree char *quoted = ts_json_quote (word);

      g_string_append_printf (json, "%s%s%s",
                              i % 2         ? ": "
                              : on_one_line ? " "
                                            : "\n\t",
                              quoted, i == 1 ? "," : "");
    }
  return g_string_free (g_string_append (json, on_one_line ? " }" : "\n}"), FALSE);
}

/* Gives the node somewhere to put an option. Its outcome goes, since it is no longer an ending. */
static void
prepare_options (TsEdit *self, const char *node)
{
  g_auto (TsStage) stage = { 0 };

  if (node)
    ts_edit_write_member (self, &(TsAddress){ node, TS_NO_OPTION, "outcome" }, "");
  else
    ts_edit_raise_format (self);
  if (!ts_stage_open (&stage, self, node))
    return;

  if (stage.root->kind != TS_JSON_OBJECT)
    ts_edit_fail (self, _ ("Write this passage’s text first."));
  else if (!stage.options)
    ts_stage_add_member (&stage, stage.root, "options", "{}");
  else if (stage.options->kind > TS_JSON_ARRAY)
    ts_splice_value (stage.splices, stage.options, "{}");
  ts_stage_commit (&stage, self);
}

void
ts_edit_insert_option (TsEdit *self, const char *node, const char *key, const char *label,
                       const char *json)
{
  g_auto (TsListing) listing = { 0 };
  g_auto (TsStage) stage = { 0 };
  g_autofree char *name = NULL;

  prepare_options (self, node);
  if (!ts_stage_open (&stage, self, node))
    return;

  /* The program that the classic form comes from shows choices only through the prompt. */
  if (stage.node->n_own_options == 0 && !stage.node->prompt.written &&
      !ts_story_has_markup (self->story))
    listing = ts_listing_new ();
  else
    listing = ts_listing_read (stage.node);
  if (listing.labels)
    g_ptr_array_add (listing.labels, g_strdup (label));

  if (stage.options->kind == TS_JSON_OBJECT)
    name = key    ? g_strdup (key)
           : node ? find_free_key (stage.node)
                  : find_free_letter (self->story);
  ts_splice_insert (stage.splices, stage.options, ts_json_last (stage.options), name, json);
  ts_stage_commit (&stage, self);
  ts_listing_write (&listing, self, node);
}

void
ts_edit_add_option (TsEdit *self, const char *node, const char *label, const char *target)
{
  g_auto (TsStage) stage = { 0 };
  g_autofree char *json = NULL;
  const TsJsonSpan *last;

  if (!ts_stage_open (&stage, self, node))
    return;

  last = stage.options ? ts_json_last (stage.options) : NULL;
  json = render_option (self->story, label, target, !last || last->kind != TS_JSON_OBJECT);
  ts_edit_insert_option (self, node, NULL, label, json);
}

static gboolean
open_option (TsStage *stage, TsEdit *self, const char *node, guint option)
{
  if (ts_stage_open (stage, self, node) && !ts_stage_find_option (stage, option))
    ts_edit_fail (self, _ ("That choice is no longer in the story."));
  return !self->error;
}

static GPtrArray *
list_keys (const TsNode *node)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < node->n_own_options; i++)
    g_ptr_array_add (keys, g_strdup (node->options[i].key));
  return keys;
}

void
ts_edit_remove_option (TsEdit *self, const char *node, guint option)
{
  g_autoptr (GPtrArray) keys = NULL;
  g_autofree char *key = NULL;
  g_auto (TsListing) listing = { 0 };
  g_auto (TsStage) stage = { 0 };
  gboolean renumbers;

  if (!open_option (&stage, self, node, option))
    return;

  listing = ts_listing_read (stage.node);
  if (listing.labels)
    g_ptr_array_remove_index (listing.labels, option);

  keys = list_keys (stage.node);
  key = g_ptr_array_steal_index (keys, option);
  renumbers = stage.options->kind == TS_JSON_OBJECT &&
              stage.options->n_children == stage.node->n_own_options && is_numbered (stage.node) &&
              get_number (&stage.node->options[option]) > 0;
  for (guint i = option + 1, before = option; renumbers && i < stage.node->n_own_options; i++)
    if (get_number (&stage.node->options[i]) > 0)
      {
        ts_splice_name (stage.splices, ts_stage_find_option (&stage, i),
                        stage.node->options[before].key);
        before = i;
      }

  if (stage.options->n_children == 1)
    ts_splice_remove (stage.splices, stage.root, stage.options);
  else
    ts_splice_remove (stage.splices, stage.options, ts_stage_find_option (&stage, option));
  ts_stage_commit (&stage, self);
  ts_listing_write (&listing, self, node);
  ts_intents_forget_option (self, node, key);
  ts_intents_follow_options (self, node, keys);
}

void
ts_edit_swap_with_next_option (TsEdit *self, const char *node, guint option)
{
  g_autoptr (GPtrArray) keys = NULL;
  g_auto (TsListing) listing = { 0 };
  g_auto (TsStage) stage = { 0 };

  if (!open_option (&stage, self, node, option + 1))
    return;

  listing = ts_listing_read (stage.node);
  if (listing.labels)
    g_ptr_array_insert (listing.labels, (int) option + 1,
                        g_ptr_array_steal_index (listing.labels, option));

  keys = list_keys (stage.node);
  g_ptr_array_insert (keys, (int) option + 1, g_ptr_array_steal_index (keys, option));
  ts_splice_swap (stage.splices, ts_stage_find_option (&stage, option),
                  ts_stage_find_option (&stage, option + 1),
                  !is_place (stage.node, option) || !is_place (stage.node, option + 1));
  ts_stage_commit (&stage, self);
  ts_listing_write (&listing, self, node);
  ts_intents_follow_options (self, node, keys);
}

static void
splice_at (TsStage *stage, guint32 start, guint32 end, const char *text)
{
  ts_splice_value (stage->splices, &(TsJsonSpan){ .start = start, .end = end }, text);
}

/* Options in square brackets have no keys but their places, so each is given one. */
static void
name_options (TsStage *stage, guint option, const char *key)
{
  guint i = 0;

  splice_at (stage, stage->options->start, stage->options->start + 1, "{");
  for (TS_JSON_EACH (item, stage->options), i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      g_autofree char *quoted =
          ts_json_quote (item == ts_stage_find_option (stage, option) ? key : number);
      g_autofree char *name = g_strconcat (quoted, ": ", NULL);

      splice_at (stage, item->start, item->start, name);
    }
  splice_at (stage, stage->options->end - 1, stage->options->end, "}");
}

void
ts_edit_rename_option (TsEdit *self, const char *node, guint option, const char *key)
{
  g_autoptr (GPtrArray) keys = NULL;
  g_auto (TsListing) listing = { 0 };
  g_auto (TsStage) stage = { 0 };
  g_autofree char *shown = ts_quote (key);
  const TsOption *other;

  if (!open_option (&stage, self, node, option) ||
      g_str_equal (stage.node->options[option].key, key))
    return;

  other = ts_node_find_option (stage.node, key);
  if (!*key)
    ts_edit_fail (self, _ ("A choice needs a key, such as a letter."));
  else if (other && other < stage.node->options + stage.node->n_own_options)
    ts_edit_fail (self, _ ("Another choice already has the key “%s”."), shown);
  if (self->error)
    return;

  listing = ts_listing_read (stage.node);
  keys = list_keys (stage.node);
  if (stage.options->kind == TS_JSON_OBJECT)
    ts_splice_name (stage.splices, ts_stage_find_option (&stage, option), key);
  else
    name_options (&stage, option, key);
  ts_stage_commit (&stage, self);
  ts_listing_write (&listing, self, node);
  ts_intents_follow_options (self, node, keys);
  if (!node)
    ts_edit_follow_key (self, option, keys->pdata[option]);
}
