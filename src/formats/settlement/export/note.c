#include "formats/settlement/export/note.h"

#include <json-glib/json-glib.h>

#include "formats/markdown.h"
#include "formats/settlement/export/note-folder.h"
#include "settlement/mentions.h"

/* Holds a link's place in a text while the rest is escaped. Unicode keeps it for such use. */
#define STAND_IN "\xef\xb7\x90"

struct _TsNotePaths
{
  GHashTable *paths[TS_N_KINDS]; /* by id; NULL for a kind that has no notes */
};

static void
add_path (TsNotePaths *self, GHashTable *taken, const TsSettlement *town, TsThing thing,
          const char *folder)
{
  g_autofree char *name = ts_settlement_dup_name (town, thing);
  g_autofree char *stem = ts_note_name_clean (name);
  g_autofree char *unique = g_strdup (stem);

  for (guint number = 2; !g_hash_table_add (taken, g_utf8_casefold (unique, -1)); number++)
    {
      g_free (unique);
      unique = g_strdup_printf ("%s %u", stem, number);
    }
  g_hash_table_insert (self->paths[thing.kind], GUINT_TO_POINTER (thing.id),
                       g_strconcat (folder, unique, NULL));
}

/* The folders are not translated, so that a vault can be written again in any language. */
TsNotePaths *
ts_note_paths_new (const TsSettlement *town)
{
  static const char *const folders[TS_N_KINDS] = { [TS_KIND_TOWN] = "",
                                                   [TS_KIND_PLACE] = "Places/",
                                                   [TS_KIND_PERSON] = "People/",
                                                   [TS_KIND_FACTION] = "Factions/" };
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  TsNotePaths *self = g_new0 (TsNotePaths, 1);

  for (TsKind kind = 0; kind < TS_N_KINDS; kind++)
    if (folders[kind])
      {
        self->paths[kind] = g_hash_table_new_full (NULL, NULL, NULL, g_free);
        for (guint i = 0; i < (kind ? ts_settlement_get_list (town, kind)->len : 1); i++)
          add_path (self, taken, town,
                    (TsThing){ kind, kind ? ts_settlement_get_id (town, kind, i) : 0 },
                    folders[kind]);
      }
  return self;
}

void
ts_note_paths_free (TsNotePaths *self)
{
  for (TsKind kind = 0; kind < TS_N_KINDS; kind++)
    g_clear_pointer (&self->paths[kind], g_hash_table_unref);
  g_free (self);
}

const char *
ts_note_paths_get (const TsNotePaths *self, TsThing thing)
{
  return self->paths[thing.kind]
             ? g_hash_table_lookup (self->paths[thing.kind], GUINT_TO_POINTER (thing.id))
             : NULL;
}

/* Nothing can be escaped inside a link, so it shows such words as a file's name would. NULL if the
 * thing has no note. */
static char *
make_link (const TsNote *self, TsThing thing, const char *words)
{
  const char *path = ts_note_paths_get (self->paths, thing);
  g_autofree char *name = words ? g_strdup (words) : ts_settlement_dup_name (self->town, thing);
  g_autofree char *shown = ts_note_name_clean (name);

  return path ? g_strdup_printf ("[[%s|%s]]", path, shown) : NULL;
}

/* Properties */

/* JSON's strings are YAML's too. */
static char *
quote (const char *text)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);

  return json_to_string (node, FALSE);
}

void
ts_note_set_text (TsNote *self, const char *key, const char *text)
{
  g_autofree char *quoted = text && *text ? quote (text) : NULL;

  if (quoted)
    g_string_append_printf (self->properties, "%s: %s\n", key, quoted);
}

void
ts_note_set_part (TsNote *self, const char *key, TsPart part, guint id)
{
  g_autofree char *text = ts_settlement_dup_text (self->town, part, id);

  ts_note_set_text (self, key, text);
}

void
ts_note_set_number (TsNote *self, const char *key, guint number)
{
  g_string_append_printf (self->properties, "%s: %u\n", key, number);
}

void
ts_note_set_link (TsNote *self, const char *key, TsThing thing)
{
  g_autofree char *link = make_link (self, thing, NULL);

  ts_note_set_text (self, key, link);
}

/* The body */

static void
append_words (const TsNote *self, GString *plain, const char *start, const char *end)
{
  g_autofree char *source = g_strndup (start, end - start);
  g_autofree char *text = ts_mentions_render (self->town, source);
  g_autoptr (GString) words = g_string_new (text);

  g_string_replace (words, STAND_IN, "", 0);
  g_string_append (plain, words->str);
}

static void
append_linked (const TsNote *self, const char *source, const char *prefix)
{
  g_autoptr (GString) plain = g_string_new (NULL), escaped = g_string_new (NULL);
  g_autoptr (GPtrArray) links = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) pieces = NULL;
  const char *done = source;

  for (TsMention mention = { .end = source }; ts_mention_next (&mention);)
    {
      TsThing thing = ts_mention_get_thing (&mention);
      g_autoptr (GString) words = g_string_new (NULL);

      if (!thing.kind || !ts_note_paths_get (self->paths, thing) ||
          mention.kind == TS_MENTION_TRADE || mention.kind == TS_MENTION_A_TRADE)
        continue;
      append_words (self, plain, done, mention.start);
      g_string_append (plain, STAND_IN);
      ts_mention_append_text (&mention, self->town, words);
      g_ptr_array_add (links, make_link (self, thing, words->str));
      done = mention.end;
    }
  append_words (self, plain, done, strchr (done, '\0'));

  /* With a "!" before it, a link would be an embedding. */
  ts_markdown_append_plain (escaped, plain->str, prefix);
  g_string_replace (escaped, "!" STAND_IN, "! " STAND_IN, 0);
  pieces = g_strsplit (escaped->str, STAND_IN, -1);
  for (guint i = 0; pieces[i]; i++)
    g_string_append_printf (self->body, "%s%s", pieces[i],
                            i < links->len ? (char *) links->pdata[i] : "");
}

static void
begin_block (TsNote *self, gboolean is_item)
{
  const char *last_line = g_strrstr_len (self->body->str, (gssize) self->body->len - 1, "\n");

  if (self->section)
    g_string_append_printf (self->body, "\n## %s\n\n", g_steal_pointer (&self->section));
  else if (!is_item || !last_line || !(g_str_has_prefix (last_line, "\n- ") || last_line[1] == ' '))
    g_string_append_c (self->body, '\n');
}

static const char *
find_source (const TsNote *self, TsPart part, guint id)
{
  const TsText *text = ts_settlement_find_text (self->town, part, id);

  return text ? text->source : NULL;
}

void
ts_note_add_part (TsNote *self, const char *label, TsPart part, guint id)
{
  if (!find_source (self, part, id))
    return;
  begin_block (self, FALSE);
  if (label)
    g_string_append_printf (self->body, "**%s** · ", label);
  append_linked (self, find_source (self, part, id), "");
  g_string_append_c (self->body, '\n');
}

void
ts_note_add_callout (TsNote *self, const char *kind, const char *title, TsPart part, guint id)
{
  if (!find_source (self, part, id))
    return;
  begin_block (self, FALSE);
  g_string_append_printf (self->body, "> [!%s] %s\n> ", kind, title);
  append_linked (self, find_source (self, part, id), "> ");
  g_string_append_c (self->body, '\n');
}

void
ts_note_add_item (TsNote *self, TsThing thing, const char *words, const char *source)
{
  g_autofree char *link = thing.id ? make_link (self, thing, NULL) : NULL;
  g_autofree char *bare = words ? g_strstrip (g_strdup (words)) : NULL;
  const char *gap = link ? " · " : "";

  begin_block (self, TRUE);
  g_string_append_printf (self->body, "- %s", link ? link : "");
  if (bare && *bare)
    {
      const char *emphasis = source ? "**" : "";

      g_string_append_printf (self->body, "%s%s", gap, emphasis);
      ts_markdown_append_plain (self->body, bare, "  ");
      g_string_append (self->body, emphasis);
      gap = " · ";
    }
  if (source)
    {
      g_string_append (self->body, gap);
      append_linked (self, source, "  ");
    }
  g_string_append_c (self->body, '\n');
}

TsNote
ts_note_begin (const TsSettlement *town, const TsNotePaths *paths, TsThing thing, const char *tag)
{
  TsNote self = { town, paths, g_string_new (NULL), g_string_new ("\n# ") };
  g_autofree char *name = ts_settlement_dup_name (town, thing);
  g_autofree char *quoted = quote (name);

  g_string_append_printf (self.properties, "---\ntags: [%s%s]\naliases: [%s]\n", tag,
                          ts_settlement_is_secret (town, thing) ? ", secret" : "", quoted);
  if (thing.kind != TS_KIND_TOWN)
    ts_note_set_link (&self, "settlement", (TsThing){ TS_KIND_TOWN });
  ts_markdown_append_plain (self.body, name, "");
  g_string_append_c (self.body, '\n');
  return self;
}

GBytes *
ts_note_finish (TsNote *self)
{
  g_string_append_printf (self->properties, "---\n%s", self->body->str);
  g_string_free (self->body, TRUE);
  return g_string_free_to_bytes (self->properties);
}
