#include "settlement/linking.h"

#include <string.h>

#include "settlement/english.h"
#include "settlement/mentions.h"

/* Shorter names, in bytes, are too easily something else. */
#define MIN_LENGTH 3

typedef struct
{
  char *source; /* the name as plain text stands in a source */
  gsize length;
  TsMention mention;
  gboolean either_case; /* reads the same at the start of a sentence */
  gboolean is_one_word; /* a person's, which at the start of a sentence may be any word */
  gboolean is_shared;   /* by two places or people, so it is left alone */
} Name;

static void
name_free (gpointer name)
{
  g_free (((Name *) name)->source);
  g_free (name);
}

static void
add_name (GHashTable *names, const TsSettlement *town, TsMention mention)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) source = g_string_new (NULL);
  Name *name;

  ts_mention_append_text (&mention, town, text);
  if (text->len < MIN_LENGTH || (mention.kind == TS_MENTION_BARE && !strchr (text->str, ' ')))
    return;

  ts_mentions_append_plain (source, text->str, -1);
  name = g_hash_table_lookup (names, source->str);
  if (!name)
    {
      name = TS_NEW (Name, g_strdup (source->str), source->len, mention);
      name->is_one_word = mention.kind == TS_MENTION_PERSON && !strchr (text->str, ' ');
      g_hash_table_insert (names, name->source, name);
    }
  else if (ts_mention_is_of (&name->mention, ts_mention_get_thing (&mention)))
    name->either_case |= name->mention.kind == mention.kind;
  else if (name->mention.kind == mention.kind)
    name->is_shared = TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return (int) ((const Name *) b)->length - (int) ((const Name *) a)->length;
}

/* Only whole names: “Will the party come back?” is not about Will Cooper. */
static GList *
collect_names (GHashTable *names, const TsSettlement *town, gboolean is_for_name, guint keeper)
{
  static const TsMentionKind kinds[] = { TS_MENTION_PLACE,   TS_MENTION_POSSESSIVE,
                                         TS_MENTION_BARE,    TS_MENTION_PERSON,
                                         TS_MENTION_FACTION, TS_MENTION_NEIGHBOUR };

  add_name (names, town, (TsMention){ TS_MENTION_TOWN });
  if (is_for_name)
    add_name (names, town, (TsMention){ TS_MENTION_PERSON, keeper });
  for (guint k = 0; k < G_N_ELEMENTS (kinds) && !is_for_name; k++)
    {
      TsKind of = ts_mention_get_thing (&(TsMention){ kinds[k] }).kind;

      for (guint i = 0; i < ts_settlement_get_list (town, of)->len; i++)
        {
          guint id = ts_settlement_get_id (town, of, i);

          add_name (names, town, (TsMention){ kinds[k], id });
          if (kinds[k] < TS_MENTION_BARE || kinds[k] == TS_MENTION_FACTION)
            add_name (names, town, (TsMention){ kinds[k], id, TRUE });
        }
    }
  return g_list_sort (g_hash_table_get_values (names), compare_names);
}

/* Chinese and Japanese put no spaces between words. */
static gboolean
is_in_word (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  return (g_unichar_isalnum (c) || g_unichar_ismark (c)) && !g_unichar_iswide (c);
}

static gboolean
is_word_edge (const char *start, const char *p)
{
  return p == start || !is_in_word (p) || !is_in_word (g_utf8_prev_char (p));
}

static const Name *
match (const GList *names, const char *start, const char *p, const char *end)
{
  if (!is_word_edge (start, p))
    return NULL;
  for (; names; names = names->next)
    {
      const Name *name = names->data;

      if (*name->source == *p && name->length <= (gsize) (end - p) &&
          memcmp (name->source, p, name->length) == 0 && is_word_edge (start, p + name->length))
        return name->is_shared ? NULL : name;
    }
  return NULL;
}

static void
link_plain (GString *out, const GList *names, const char *start, const char *end)
{
  for (const char *p = start; p < end;)
    {
      const Name *name = match (names, start, p, end);
      const char *next = p[0] == '{' && p[1] == '{' && p + 1 < end ? p + 2 : g_utf8_next_char (p);

      if (name && !(name->is_one_word && ts_english_ends_sentence (out->str, out->len)))
        {
          TsMention mention = name->mention;

          if (name->either_case)
            mention.is_capital = ts_english_ends_sentence (out->str, out->len);
          ts_mention_append_source (&mention, out);
          p += name->length;
        }
      else
        {
          g_string_append_len (out, p, next - p);
          p = next;
        }
    }
}

/* Older files have these in typed texts. */
static gboolean
is_part_of_name (const TsMention *mention, TsThing unused)
{
  return mention->kind == TS_MENTION_FIRST || mention->kind == TS_MENTION_LAST;
}

static void
link_text (TsText *text, const TsSettlement *town, const GList *names)
{
  g_autoptr (GString) out = g_string_new (NULL);
  const char *done;

  ts_text_spell_out (text, town, is_part_of_name, (TsThing){ 0 });
  done = text->source ? text->source : "";
  for (TsMention mention = { .end = done }; ts_mention_next (&mention); done = mention.end)
    {
      link_plain (out, names, done, mention.start);
      ts_mention_append_source (&mention, out);
    }
  link_plain (out, names, done, done + strlen (done));
  ts_text_set_source (text, out->str);
}

static GHashTable *
new_names (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, name_free);
}

/* Of names, only a place's may mention others: the town's, and its keeper's. */
static gboolean
may_link (const TsText *text, TsPart part)
{
  return text && text->is_edited && text->source &&
         (part == TS_PART_NAME || !ts_part_is_name (part));
}

void
ts_settlement_link_text (TsSettlement *self, TsPart part, guint id)
{
  TsText *text = ts_settlement_find_text (self, part, id);
  g_autoptr (GHashTable) names = new_names ();
  g_autoptr (GList) longest_first = NULL;

  if (!may_link (text, part))
    return;
  longest_first =
      collect_names (names, self, part == TS_PART_NAME,
                     part == TS_PART_NAME ? ts_settlement_find_place (self, id)->keeper : 0);
  link_text (text, self, longest_first);
}

void
ts_settlement_link (TsSettlement *self)
{
  g_autoptr (GHashTable) names = new_names ();
  g_autoptr (GList) longest_first = NULL;

  for (TsTextIter at = { 0 }; ts_settlement_next_text (self, &at);)
    {
      if (!may_link (at.text, at.part))
        continue;
      if (!longest_first)
        longest_first = collect_names (names, self, FALSE, 0);
      if (at.part == TS_PART_NAME)
        ts_settlement_link_text (self, at.part, at.thing.id);
      else
        link_text (at.text, self, longest_first);
    }
}
