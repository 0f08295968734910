#include "settlement/mentions.h"

#include <string.h>

#include "settlement/english.h"

static const char *const kind_names[] = { "town",  "place", "possessive", "bare",    "owner",
                                          "first", "last",  "trade",      "a trade", "site" };

static gboolean
parse (const char *start, TsMention *self)
{
  for (TsMentionKind kind = 0; kind < G_N_ELEMENTS (kind_names); kind++)
    {
      const char *name = kind_names[kind];
      gsize length = strlen (name);
      const char *p;
      guint64 id = 0;

      if (g_ascii_tolower (start[1]) != name[0] || strncmp (start + 2, name + 1, length - 1) != 0)
        continue;
      p = start + 1 + length;
      if (*p == ':')
        for (p++; g_ascii_isdigit (*p) && id <= G_MAXUINT32; p++)
          id = id * 10 + (*p - '0');
      if (*p != '}' || id > G_MAXUINT32)
        return FALSE;
      *self = (TsMention){ kind, id, start[1] != name[0], start, p + 1 };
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

gboolean
ts_mention_is_of_place (const TsMention *self)
{
  return self->kind != TS_MENTION_TOWN && self->kind != TS_MENTION_SITE;
}

void
ts_mention_append_source (const TsMention *self, GString *source)
{
  gsize start = source->len;

  g_string_append (g_string_append_c (source, '{'), kind_names[self->kind]);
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

/* The names of towns and people mention nothing, and those of places only these, so that no file
 * can make a text endless. */
static void
append_flat (GString *text, const char *source)
{
  if (source)
    append_unescaped (text, source, source + strlen (source));
}

static void
append_rendered (GString *text, const TsSettlement *town, const char *source, gboolean is_name)
{
  const char *done = source;

  for (TsMention mention = { .end = source }; ts_mention_next (&mention); done = mention.end)
    {
      append_unescaped (text, done, mention.start);
      if (!is_name || mention.kind == TS_MENTION_TOWN || mention.kind >= TS_MENTION_OWNER)
        ts_mention_append_text (&mention, town, text);
    }
  append_flat (text, done);
}

static void
append_place_name (const TsMention *self, const TsSettlement *town, const TsPlace *place,
                   GString *text)
{
  gsize start = text->len;

  append_rendered (text, town, place->texts[TS_PART_NAME].source, TRUE);
  if (g_str_has_prefix (text->str + start, "The "))
    {
      if (self->kind == TS_MENTION_BARE)
        g_string_erase (text, (gssize) start, 4);
      else
        text->str[start] = 't';
    }
  if (self->kind == TS_MENTION_POSSESSIVE)
    g_string_append (text, ts_english_get_possessive (text->str + start));
}

static void
append_owner (const TsMention *self, const TsPlace *place, GString *text)
{
  gsize start = text->len;
  const char *space;

  append_flat (text, place->texts[TS_PART_OWNER].source);
  if (self->kind == TS_MENTION_FIRST && !ts_english_has_title (text->str + start) &&
      (space = strchr (text->str + start, ' ')))
    g_string_truncate (text, space - text->str);
  else if (self->kind == TS_MENTION_LAST && (space = strrchr (text->str + start, ' ')))
    g_string_erase (text, (gssize) start, space + 1 - (text->str + start));
}

void
ts_mention_append_text (const TsMention *self, const TsSettlement *town, GString *text)
{
  const TsPlace *place =
      ts_mention_is_of_place (self) ? ts_settlement_find_place (town, self->id) : NULL;
  gsize start = text->len;

  if (self->kind == TS_MENTION_TOWN)
    append_flat (text, town->name.source);
  if (!place)
    return;

  if (self->kind < TS_MENTION_OWNER)
    append_place_name (self, town, place, text);
  else if (self->kind < TS_MENTION_TRADE)
    append_owner (self, place, text);
  else
    {
      if (self->kind == TS_MENTION_A_TRADE)
        g_string_append (text, ts_english_get_article (place->noun));
      g_string_append (text, place->noun);
    }
  if (self->is_capital)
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
ts_mentions_include (const char *source, guint place)
{
  for (TsMention mention = { .end = source }; ts_mention_next (&mention);)
    if (mention.id == place && ts_mention_is_of_place (&mention))
      return TRUE;
  return FALSE;
}

void
ts_text_spell_out (TsText *text, const TsSettlement *town, TsMentionFunc picks, guint id)
{
  g_autoptr (GString) source = g_string_new (NULL);
  const char *done = text->source;

  for (TsMention mention = { .end = done }; ts_mention_next (&mention);)
    if (picks (&mention, id))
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
