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
      g_hash_table_insert (names, name->source, name);
    }
  else if (name->mention.id == mention.id)
    name->either_case |= name->mention.kind == mention.kind;
  else if (name->mention.kind == mention.kind)
    name->is_shared = TRUE;
}

/* Only whole names: “Will the party come back?” is not about Will Cooper. */
static GHashTable *
collect_names (const TsSettlement *town, guint only_owner_of)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, name_free);

  add_name (names, town, (TsMention){ TS_MENTION_TOWN });
  for (TsMentionKind kind = only_owner_of ? TS_MENTION_OWNER : TS_MENTION_PLACE;
       kind <= TS_MENTION_OWNER; kind++)
    for (guint i = 0; i < town->places->len; i++)
      {
        guint id = ts_settlement_get_place (town, i)->id;

        if (only_owner_of && id != only_owner_of)
          continue;
        add_name (names, town, (TsMention){ kind, id });
        if (kind < TS_MENTION_BARE)
          add_name (names, town, (TsMention){ kind, id, TRUE });
      }
  return names;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return (int) ((const Name *) b)->length - (int) ((const Name *) a)->length;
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

      if (name)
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
is_part_of_name (const TsMention *mention, guint unused)
{
  return mention->kind == TS_MENTION_FIRST || mention->kind == TS_MENTION_LAST;
}

static void
link_text (TsText *text, const TsSettlement *town, GHashTable *names)
{
  g_autoptr (GList) longest_first = NULL;
  g_autoptr (GString) out = NULL;
  const char *done;

  if (!text->is_edited || !text->source)
    return;

  ts_text_spell_out (text, town, is_part_of_name, 0);
  done = text->source ? text->source : "";
  longest_first = g_list_sort (g_hash_table_get_values (names), compare_names);
  out = g_string_new (NULL);
  for (TsMention mention = { .end = done }; ts_mention_next (&mention); done = mention.end)
    {
      link_plain (out, longest_first, done, mention.start);
      ts_mention_append_source (&mention, out);
    }
  link_plain (out, longest_first, done, done + strlen (done));
  ts_text_set_source (text, out->str);
}

void
ts_settlement_link_text (TsSettlement *self, TsPart part, guint id)
{
  TsText *text = ts_settlement_find_text (self, part, id);
  g_autoptr (GHashTable) names = NULL;

  if (!text || !text->is_edited || part == TS_PART_TOWN_NAME || part == TS_PART_OWNER)
    return;
  names = collect_names (self, part == TS_PART_NAME ? id : 0);
  link_text (text, self, names);
}

void
ts_settlement_link (TsSettlement *self)
{
  g_autoptr (GHashTable) names = collect_names (self, 0);

  link_text (&self->notes, self, names);
  for (TS_EACH (TsPlace, place, self->places))
    {
      ts_settlement_link_text (self, TS_PART_NAME, place->id);
      for (TsPart part = TS_PART_ROLE; part < TS_N_PLACE_TEXTS; part++)
        link_text (&place->texts[part], self, names);
    }
  for (guint i = 0; i < self->history->len; i++)
    link_text (&ts_settlement_get_event (self, i)->text, self, names);
}
