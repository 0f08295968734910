#include "settlement/prose/template.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_NESTING 16

/* The first of this character outside braces, or end. */
static const char *
find_outer (const char *p, const char *end, char wanted)
{
  for (int depth = 0; p < end; p++)
    {
      if (*p == wanted && depth == 0)
        break;
      depth += (*p == '{') - (*p == '}');
      if (depth > MAX_NESTING)
        return end;
    }
  return p;
}

const char *
ts_template_find_bar (const char *start, const char *end)
{
  return find_outer (start, end, '|');
}

TsFragment
ts_template_take (const char **cursor, const char *end)
{
  const char *start = *cursor;
  const char *close = *start == '{' ? find_outer (start + 1, end, '}') : end;
  gboolean is_choice = close < end && ts_template_find_bar (start + 1, close) < close;

  if (*start != '{' && *start != '}')
    {
      *cursor += MIN ((gsize) (end - start), strcspn (start, "{}"));
      return (TsFragment){ TS_FRAGMENT_PLAIN, start, *cursor };
    }
  if (!is_choice && start + 1 < end && start[1] == *start)
    {
      *cursor += 2;
      return (TsFragment){ TS_FRAGMENT_PLAIN, start, start + 1 };
    }
  *cursor = close < end ? close + 1 : end;
  return (TsFragment){ close == end ? TS_FRAGMENT_UNMATCHED
                       : is_choice  ? TS_FRAGMENT_CHOICE
                                    : TS_FRAGMENT_SLOT,
                       start + 1, close };
}

TsSlot
ts_template_read_slot (const TsFragment *fragment)
{
  static const struct
  {
    const char *name;
    TsMentionKind kind;
  } mentions[] = {
    { "town", TS_MENTION_TOWN },       { "place", TS_MENTION_PLACE },
    { "owner", TS_MENTION_PERSON },    { "person", TS_MENTION_PERSON },
    { "faction", TS_MENTION_FACTION }, { "neighbour", TS_MENTION_NEIGHBOUR },
    { "street", TS_MENTION_STREET },   { "first", TS_MENTION_FIRST },
    { "last", TS_MENTION_LAST },       { "trade", TS_MENTION_TRADE },
  };
  TsSlot slot = { TS_SLOT_LIST, .is_capital = g_ascii_isupper (*fragment->start) };
  const char *start = fragment->start;
  const char *name = slot.name;

  slot.has_article =
      g_ascii_strncasecmp (start, "a ", 2) == 0 || g_ascii_strncasecmp (start, "an ", 3) == 0;
  if (slot.has_article)
    start = strchr (start, ' ') + 1;
  for (gsize i = 0; start + i < fragment->end && i < sizeof slot.name - 1; i++)
    slot.name[i] = g_ascii_tolower (start[i]);

  if (g_str_has_prefix (name, "like "))
    {
      slot.kind = TS_SLOT_LIKE;
      memmove (slot.name, name + strlen ("like "), sizeof slot.name - strlen ("like "));
      return slot;
    }
  if (g_str_equal (name, "entry"))
    slot.kind = TS_SLOT_ENTRY;
  slot.which = g_str_equal (name, "other") || g_str_has_prefix (name, "other ") ? 1
               : g_str_has_prefix (name, "third ")                              ? 2
                                                                                : 0;
  if (slot.which)
    name = name[5] ? name + 6 : "place";
  if (g_str_equal (name, "role"))
    slot.kind = TS_SLOT_ROLE;
  if (g_str_equal (name, "age"))
    slot.kind = TS_SLOT_AGE;
  for (gsize i = 0; i < G_N_ELEMENTS (mentions); i++)
    if (g_str_equal (name, mentions[i].name))
      {
        slot.kind = TS_SLOT_MENTION;
        slot.mention = mentions[i].kind;
      }
  return slot;
}

static char *
check_slot (const TsLexicon *lexicon, const TsFragment *fragment)
{
  TsSlot slot = ts_template_read_slot (fragment);
  g_autofree char *name = NULL;

  if (slot.kind > TS_SLOT_LIKE || ts_lexicon_get_list (lexicon, slot.name))
    return NULL;
  name = g_utf8_make_valid (slot.name, -1);
  return g_strdup_printf (
      _ ("There is no list called “%s”. Check its spelling, or start one with [%s]."), name, name);
}

/* For a brace at start whose partner was not found. */
static const char *
explain_unmatched (const char *start, const char *end)
{
  int depth = 0;

  for (const char *p = start + 1; *start == '{' && p < end && depth <= MAX_NESTING; p++)
    depth += (*p == '{') - (*p == '}');
  return depth > MAX_NESTING
             ? _ ("Braces may be at most 17 deep. Move the inner choices to a list of their own.")
             : _ ("A brace has no partner. Add the other one, or write it twice for a plain brace.");
}

char *
ts_template_check (const TsLexicon *lexicon, const char *start, const char *end)
{
  char *fault = NULL;

  while (start < end && !fault)
    {
      TsFragment fragment = ts_template_take (&start, end);

      if (fragment.kind == TS_FRAGMENT_UNMATCHED)
        fault = g_strdup (explain_unmatched (fragment.start - 1, end));
      else if (fragment.kind == TS_FRAGMENT_SLOT)
        fault = check_slot (lexicon, &fragment);
      else if (fragment.kind == TS_FRAGMENT_CHOICE)
        for (const char *p = fragment.start; p < fragment.end && !fault;)
          {
            const char *bar = ts_template_find_bar (p, fragment.end);

            fault = ts_template_check (lexicon, p, bar);
            p = bar + 1;
          }
    }
  return fault;
}
