#include "settlement/mentions.h"

#include <string.h>

#include "settlement/english.h"

static const struct
{
  const char *name;
  TsKind of;
} kinds[] = {
  { "town", TS_KIND_TOWN },
  { "place", TS_KIND_PLACE },
  { "possessive", TS_KIND_PLACE },
  { "bare", TS_KIND_PLACE },
  { "person", TS_KIND_PERSON },
  { "first", TS_KIND_PERSON },
  { "last", TS_KIND_PERSON },
  { "trade", TS_KIND_PLACE },
  { "a trade", TS_KIND_PLACE },
  { "faction", TS_KIND_FACTION },
  { "neighbour", TS_KIND_NEIGHBOUR },
  { "street", TS_KIND_STREET },
  { "site", TS_KIND_TOWN },
  { "owner", TS_KIND_PERSON }, /* what format 1 calls a person */
};

static gboolean
parse (const char *start, TsMention *self)
{
  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    {
      const char *name = kinds[kind].name;
      const char *p;
      guint64 id = 0;

      if ((start[1] | 0x20) != name[0] || !g_str_has_prefix (start + 2, name + 1))
        continue;
      p = start + 1 + strlen (name);
      if (*p == ':')
        for (p++; g_ascii_isdigit (*p) && id <= G_MAXUINT32; p++)
          id = id * 10 + (*p - '0');
      if (*p != '}' || id > G_MAXUINT32)
        return FALSE;
      *self = (TsMention){ kind > TS_MENTION_SITE ? TS_MENTION_PERSON : kind, id,
                           start[1] != name[0], start, p + 1 };
      return TRUE;
    }
  return FALSE;
}

gboolean
ts_mention_next (TsMention *self)
{
  for (const char *p = self->end; p && (p = strchr (p, '{')); p += p[1] == '{' ? 2 : 1)
    if (parse (p, self))
      return TRUE;
  return FALSE;
}

TsThing
ts_mention_get_thing (const TsMention *self)
{
  return (TsThing){ kinds[self->kind].of, kinds[self->kind].of ? self->id : 0 };
}

gboolean
ts_mention_is_of (const TsMention *self, TsThing thing)
{
  return kinds[self->kind].of == thing.kind && self->id == thing.id;
}

void
ts_mention_append_source (const TsMention *self, GString *source)
{
  gsize start = source->len;

  g_string_append (g_string_append_c (source, '{'), kinds[self->kind].name);
  if (self->is_capital)
    ts_english_capitalise (source, start + 1);
  if (self->kind != TS_MENTION_TOWN)
    g_string_append_printf (source, ":%u", self->id);
  g_string_append_c (source, '}');
}

void
ts_mentions_append_plain (GString *source, const char *text, gssize length)
{
  for (const char *p = text; length < 0 ? *p : p < text + length; p++)
    {
      if (*p == '{')
        g_string_append_c (source, '{');
      g_string_append_c (source, *p);
    }
}

static void
append_unescaped (GString *text, const char *start, const char *end)
{
  for (const char *brace; start < end && (brace = memchr (start, '{', end - start));)
    {
      g_string_append_len (text, start, brace + 1 - start);
      start = brace + (brace + 1 < end && brace[1] == '{' ? 2 : 1);
    }
  g_string_append_len (text, start, end - start);
}

/* A name that is mentioned may itself mention only the town, a neighbour or a person, whose names
 * are taken as they stand, or a trade. So no file can make a text endless. */
static void
append_flat (GString *text, const char *source)
{
  if (source)
    append_unescaped (text, source, source + strlen (source));
}

static gboolean
is_flat (TsMentionKind kind)
{
  return kind == TS_MENTION_TOWN || kind == TS_MENTION_NEIGHBOUR ||
         (kind >= TS_MENTION_PERSON && kind <= TS_MENTION_A_TRADE);
}

static void
append_rendered (GString *text, const TsSettlement *town, const char *source, gboolean is_name)
{
  const char *done = source;

  for (TsMention mention = { .end = source }; ts_mention_next (&mention); done = mention.end)
    {
      append_unescaped (text, done, mention.start);
      if (!is_name || is_flat (mention.kind))
        ts_mention_append_text (&mention, town, text);
    }
  append_flat (text, done);
}

/* Makes the name that begins at start fit a sentence. */
static void
bend_name (const TsMention *self, GString *text, gsize start)
{
  const char *space;

  if (!is_flat (self->kind) && g_str_has_prefix (text->str + start, "The "))
    {
      if (self->kind == TS_MENTION_BARE)
        g_string_erase (text, (gssize) start, 4);
      else
        text->str[start] = 't';
    }
  if (self->kind == TS_MENTION_POSSESSIVE)
    g_string_append (text, ts_english_get_possessive (text->str + start));
  else if (self->kind == TS_MENTION_FIRST && !ts_english_has_title (text->str + start) &&
           (space = strchr (text->str + start, ' ')))
    g_string_truncate (text, space - text->str);
  else if (self->kind == TS_MENTION_LAST && (space = strrchr (text->str + start, ' ')))
    g_string_erase (text, (gssize) start, space + 1 - (text->str + start));
}

void
ts_mention_append_text (const TsMention *self, const TsSettlement *town, GString *text)
{
  TsThing thing = ts_mention_get_thing (self);
  const TsText *name = ts_settlement_find_text (town, ts_kind_get_name_part (thing.kind), thing.id);
  gsize start = text->len;

  if (!name || self->kind == TS_MENTION_SITE)
    return;

  if (self->kind == TS_MENTION_TRADE || self->kind == TS_MENTION_A_TRADE)
    {
      const char *noun = ts_settlement_find_place (town, self->id)->noun;

      if (self->kind == TS_MENTION_A_TRADE)
        g_string_append (text, ts_english_get_article (noun));
      g_string_append (text, noun);
    }
  else if (is_flat (self->kind))
    append_flat (text, name->source);
  else
    append_rendered (text, town, name->source, TRUE);
  bend_name (self, text, start);
  if (self->is_capital && self->kind != TS_MENTION_TOWN)
    ts_english_capitalise (text, start);
}

char *
ts_mentions_render (const TsSettlement *town, const char *source)
{
  GString *text = g_string_sized_new (200);

  append_rendered (text, town, source, FALSE);
  return g_string_free (text, FALSE);
}

gboolean
ts_mentions_include (const char *source, TsThing thing)
{
  for (TsMention mention = { .end = source }; ts_mention_next (&mention);)
    if (ts_mention_is_of (&mention, thing))
      return TRUE;
  return FALSE;
}

guint
ts_mentions_find_person (const char *source, guint but)
{
  for (TsMention mention = { .end = source }; ts_mention_next (&mention);)
    if (kinds[mention.kind].of == TS_KIND_PERSON && mention.id != but)
      return mention.id;
  return 0;
}

void
ts_text_spell_out (TsText *text, const TsSettlement *town, TsMentionFunc picks, TsThing thing)
{
  g_autoptr (GString) source = g_string_new (NULL);
  const char *done = text->source;

  for (TsMention mention = { .end = done }; ts_mention_next (&mention);)
    if (!picks || picks (&mention, thing))
      {
        g_autoptr (GString) words = g_string_new (NULL);

        ts_mention_append_text (&mention, town, words);
        g_string_append_len (source, done, mention.start - done);
        ts_mentions_append_plain (source, words->str, -1);
        done = mention.end;
      }
  if (done != text->source)
    ts_text_set_source (text, g_string_append (source, done)->str);
}

gboolean
ts_mentions_find_site (const char *source, TsMention *site)
{
  for (*site = (TsMention){ .end = source }; ts_mention_next (site);)
    if (site->kind == TS_MENTION_SITE)
      return TRUE;
  return FALSE;
}

void
ts_text_drop_site (TsText *text)
{
  TsMention site;

  if (ts_mentions_find_site (text->source, &site))
    {
      g_autofree char *reason = g_strndup (text->source, site.start - text->source);

      ts_text_set_source (text, g_strchomp (reason));
    }
}
