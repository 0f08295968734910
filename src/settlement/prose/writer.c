#include "settlement/prose/writer.h"

#include <string.h>

#include "settlement/english.h"
#include "settlement/people/ties.h"
#include "settlement/prose/coining.h"
#include "settlement/prose/template.h"

#define MAX_STEPS 300
#define MAX_DEPTH 12
#define MAX_BYTES 8000
#define N_DRAWS 12
#define YOUNG_BELOW 35
#define OLD_FROM 58

/* Where a line is in use. */
typedef enum
{
  UNUSED,
  USED_ELSEWHERE,
  USED_HERE,
} Use;

typedef struct
{
  TsWriter *writer;
  const TsSetting *setting;
  GString *source;
  gboolean is_fair; /* lines that are in use are as likely as others */
  guint16 unfit;
  guint depth;
} Line;

static gboolean expand (Line *line, const char *start, const char *end);

gboolean
ts_writer_is_taken (const TsWriter *self, const char *word)
{
  g_autofree char *key = g_ascii_strdown (word, -1);

  return g_hash_table_contains (self->taken, key);
}

static const TsPerson *
find_person (const Line *line, guint which)
{
  const TsSetting *setting = line->setting;
  const TsPlace *place = which == 0 ? setting->place : which == 1 ? setting->other : NULL;

  return ts_settlement_find_person (line->writer->town, setting->people[which] || !place
                                                            ? setting->people[which]
                                                            : place->keeper);
}

static gboolean
suits_person (const Line *line, TsLineMark marks)
{
  const TsPerson *person = marks & (TS_LINE_HE | TS_LINE_SHE | TS_LINE_YOUNG | TS_LINE_OLD)
                               ? find_person (line, 0)
                               : NULL;
  guint age = person ? ts_settlement_get_age (line->writer->town, person) : 0;

  return !person || !((marks & TS_LINE_HE && person->gender == TS_GENDER_SHE) ||
                      (marks & TS_LINE_SHE && person->gender == TS_GENDER_HE) ||
                      (marks & TS_LINE_YOUNG && age >= YOUNG_BELOW) ||
                      (marks & TS_LINE_OLD && age < OLD_FROM));
}

/* A line that makes two people lovers must not fall on somebody married, or on two of a family. */
static gboolean
suits_pair (const Line *line, TsTieKind kind)
{
  const TsSettlement *town = line->writer->town;
  const TsPerson *person = kind ? find_person (line, 0) : NULL;
  const TsPerson *other = person ? find_person (line, 1) : NULL;
  const TsTie *tie = other ? ts_settlement_find_tie (town, person->id, other->id) : NULL;
  gboolean is_love = kind == TS_TIE_LOVER || kind == TS_TIE_BELOVED || kind == TS_TIE_ADMIRER;

  if (!other || tie)
    return !tie || ts_tie_get_kind (tie, person->id) == kind;
  return ts_ties_would_suit (town, person, other, kind) &&
         !(is_love && (ts_ties_find_other (town, person->id, TS_TIE_SPOUSE) ||
                       ts_ties_find_other (town, other->id, TS_TIE_SPOUSE)));
}

static Use
get_use (const TsWriter *self, guint32 pattern)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->patterns, GUINT_TO_POINTER (pattern)));
}

static void
note_use (TsWriter *self, guint32 pattern, Use use)
{
  if (pattern && (use == USED_HERE || !get_use (self, pattern)))
    g_hash_table_insert (self->patterns, GUINT_TO_POINTER (pattern), GUINT_TO_POINTER (use));
}

static gboolean
try_phrase (Line *line, const TsWordLine *phrase, Use allowed)
{
  TsWriter *writer = line->writer;
  gsize length = line->source->len;
  guint16 unfit = line->unfit;

  if (phrase->unfit & ts_settlement_get_ground (writer->town) ||
      (phrase->marks & TS_LINE_WALLED &&
       ts_settlement_count_walls (writer->town, line->setting->size) == 0) ||
      !(phrase->sizes & (1U << line->setting->size)) || !suits_person (line, phrase->marks) ||
      !suits_pair (line, phrase->tie))
    return FALSE;
  if (allowed < USED_HERE && !(phrase->marks & TS_LINE_OFTEN) &&
      get_use (writer, phrase->pattern) > allowed)
    return FALSE;

  if (line->depth == 0)
    writer->budget = MAX_STEPS;
  line->unfit |= phrase->unfit;
  if (expand (line, phrase->text, phrase->text + strlen (phrase->text)))
    {
      if (!line->is_fair)
        note_use (writer, phrase->pattern, USED_HERE);
      return TRUE;
    }
  g_string_truncate (line->source, length);
  line->unfit = unfit;
  return FALSE;
}

/* A few fair draws, and then each line in turn, so that one which fits is always found. */
static const TsWordLine *
append_from_list (Line *line, const char *name, gboolean may_repeat)
{
  const GArray *list = ts_lexicon_get_list (line->writer->town->lexicon, name);
  Use last = may_repeat || line->is_fair ? USED_HERE
             : line->setting->may_borrow ? USED_ELSEWHERE
                                         : UNUSED;
  guint index = 0;

  for (Use allowed = line->is_fair ? USED_HERE : UNUSED; list && list->len > 0 && allowed <= last;
       allowed += line->writer->has_others ? 1 : USED_HERE)
    for (guint i = 0; i < N_DRAWS + list->len && (line->depth == 0 || line->writer->budget > 0);
         i++)
      {
        const TsWordLine *phrase;

        index = i < N_DRAWS ? ts_random_below (&line->writer->random, list->len)
                            : (index + 1) % list->len;
        phrase = &g_array_index (list, TsWordLine, index);
        if (try_phrase (line, phrase, allowed))
          return phrase;
      }
  return NULL;
}

static gboolean
append_choice (Line *line, const TsFragment *fragment)
{
  const char *start = fragment->start;
  guint count = 1;

  for (const char *p = start; (p = ts_template_find_bar (p, fragment->end)) < fragment->end; p++)
    count++;
  for (guint skip = ts_random_below (&line->writer->random, count); skip > 0; skip--)
    start = ts_template_find_bar (start, fragment->end) + 1;
  return expand (line, start, ts_template_find_bar (start, fragment->end));
}

static guint
find_mentioned (const Line *line, const TsSlot *slot)
{
  const TsSetting *setting = line->setting;
  const TsPlace *place = slot->which == 0   ? setting->place
                         : slot->which == 1 ? setting->other
                                            : NULL;
  const TsPerson *person;

  switch (ts_mention_get_thing (&(TsMention){ slot->mention }).kind)
    {
    case TS_KIND_PERSON:
      person = find_person (line, slot->which);
      return person ? person->id : 0;
    case TS_KIND_FACTION:
      return slot->which < 2 ? setting->factions[slot->which] : 0;
    case TS_KIND_NEIGHBOUR:
      return setting->neighbour;
    case TS_KIND_STREET:
      return setting->street;
    default:
      return place ? place->id : 0;
    }
}

static gboolean
append_mention (Line *line, const TsSlot *slot, gboolean is_capital, const char **rest,
                const char *end)
{
  TsMention mention = { slot->mention, find_mentioned (line, slot), is_capital };
  gssize suffix = (gssize) strlen ("’s");

  if (mention.kind == TS_MENTION_TRADE && slot->has_article)
    mention.kind = TS_MENTION_A_TRADE;
  if (mention.kind == TS_MENTION_PLACE && end - *rest >= suffix && g_str_has_prefix (*rest, "’s"))
    {
      mention.kind = TS_MENTION_POSSESSIVE;
      *rest += suffix;
    }

  /* These are the same at the start of a sentence. */
  if (mention.kind == TS_MENTION_TOWN || ts_mention_get_thing (&mention).kind == TS_KIND_PERSON)
    mention.is_capital = FALSE;
  ts_mention_append_source (&mention, line->source);
  return mention.kind == TS_MENTION_TOWN ? line->writer->town->name.source != NULL
                                         : mention.id != 0;
}

/* As it is now, and not a mention: the news of a year tells what somebody was then. */
static gboolean
append_role (Line *line, const TsSlot *slot)
{
  const TsPerson *person = find_person (line, slot->which);

  if (person && person->role.source)
    g_string_append (line->source, person->role.source);
  return person && person->role.source;
}

static gboolean
append_age (Line *line, const TsSlot *slot)
{
  const TsPerson *person = find_person (line, slot->which);

  if (person)
    g_string_append_printf (line->source, "%u", ts_settlement_get_age (line->writer->town, person));
  return person != NULL;
}

static gboolean
append_entry (Line *line)
{
  g_autofree char *headword =
      line->setting->place ? ts_english_get_headword (line->setting->place->entry) : NULL;

  for (const char *p = headword; p && *p;)
    {
      gsize length = strcspn (p, " ");
      gsize start = line->source->len;

      length += p[length] == ' ';
      ts_mentions_append_plain (line->source, p, (gssize) length);
      if (p == headword || !(g_str_has_prefix (p, "of ") || g_str_has_prefix (p, "the ") ||
                             g_str_has_prefix (p, "and ")))
        ts_english_capitalise (line->source, start);
      p += length;
    }
  return headword != NULL;
}

static gboolean
append_like (Line *line, const TsSlot *slot)
{
  const GArray *samples = ts_lexicon_get_list (line->writer->town->lexicon, slot->name);
  g_autofree char *name = samples ? ts_name_coin (samples, &line->writer->random) : NULL;

  if (name)
    ts_mentions_append_plain (line->source, name, -1);
  return name != NULL;
}

static gboolean
append_slot (Line *line, const TsFragment *fragment, const char **rest, const char *end)
{
  TsSlot slot = ts_template_read_slot (fragment);
  gsize start = line->source->len;
  gboolean is_capital = slot.is_capital || ((start > 0 || !line->setting->keeps_case) &&
                                            ts_english_ends_sentence (line->source->str, start));

  if (slot.kind == TS_SLOT_MENTION)
    return append_mention (line, &slot, is_capital, rest, end);
  if (!(slot.kind == TS_SLOT_LIKE    ? append_like (line, &slot)
        : slot.kind == TS_SLOT_ENTRY ? append_entry (line)
        : slot.kind == TS_SLOT_ROLE  ? append_role (line, &slot)
        : slot.kind == TS_SLOT_AGE   ? append_age (line, &slot)
                                     : append_from_list (line, slot.name, TRUE) != NULL))
    return FALSE;

  if (slot.has_article)
    g_string_insert (line->source, (gssize) start,
                     ts_english_get_article (line->source->str + start));
  if (is_capital)
    ts_english_capitalise (line->source, start);
  return TRUE;
}

static gboolean
expand (Line *line, const char *start, const char *end)
{
  gboolean fits = line->depth < MAX_DEPTH;

  line->depth++;
  while (fits && start < end)
    {
      TsFragment fragment = ts_template_take (&start, end);

      if (line->writer->budget == 0 || line->source->len > MAX_BYTES ||
          fragment.kind == TS_FRAGMENT_UNMATCHED)
        {
          fits = FALSE;
          break;
        }
      line->writer->budget--;
      if (fragment.kind == TS_FRAGMENT_PLAIN)
        ts_mentions_append_plain (line->source, fragment.start, fragment.end - fragment.start);
      else
        fits = fragment.kind == TS_FRAGMENT_CHOICE ? append_choice (line, &fragment)
                                                   : append_slot (line, &fragment, &start, end);
    }
  line->depth--;
  return fits;
}

static gboolean
finish_text (const Line *line, const TsWordLine *phrase, TsText *text)
{
  GString *source = line->source;

  if (!phrase || !*g_strstrip (source->str))
    return FALSE;

  /* An empty choice leaves two spaces. */
  g_string_truncate (source, strlen (source->str));
  if (strstr (source->str, "  "))
    g_string_replace (source, "  ", " ", 0);
  if (!line->setting->keeps_case)
    ts_english_capitalise (source, 0);
  ts_text_clear (text);
  ts_text_set_source (text, source->str);
  text->pattern = phrase->pattern;
  text->unfit = line->unfit;
  text->is_seen = (phrase->marks & TS_LINE_SEEN) != 0;
  return TRUE;
}

static gboolean
write_from_list (Line line, const char *first, const char *second, TsText *text)
{
  g_autofree char *name =
      first && second ? g_strconcat (first, " ", second, NULL) : g_strdup (first ? first : second);
  g_autoptr (GString) source = g_string_sized_new (200);

  line.source = source;
  return finish_text (&line, append_from_list (&line, name, line.setting->may_repeat), text);
}

gboolean
ts_writer_write (TsWriter *self, const char *first, const char *second, const TsSetting *setting,
                 TsText *text)
{
  return write_from_list ((Line){ self, setting }, first, second, text);
}

gboolean
ts_writer_draw (TsWriter *self, const char *first, const char *second, const TsSetting *setting,
                TsText *text)
{
  return write_from_list ((Line){ self, setting, .is_fair = TRUE }, first, second, text);
}

gboolean
ts_writer_write_line (TsWriter *self, const TsWordLine *phrase, const TsSetting *setting,
                      TsText *text)
{
  g_autoptr (GString) source = g_string_sized_new (200);
  Line line = { self, setting, source, .is_fair = TRUE };

  return try_phrase (&line, phrase, USED_HERE) && finish_text (&line, phrase, text);
}

static gboolean
claim (TsWriter *self, const TsSettlement *town, const char *source)
{
  g_autofree char *name = ts_mentions_render (town, source);
  const char *bare = g_str_has_prefix (name, "The ") ? name + 4 : name;

  if (!g_hash_table_add (self->taken, g_ascii_strdown (bare, -1)))
    return FALSE;
  for (const char *p = bare; *p; p += *p != '\0')
    {
      const char *start = p;

      while (g_ascii_isalpha (*p))
        p++;
      if (p - start > 2)
        g_hash_table_add (self->taken, g_ascii_strdown (start, p - start));
    }
  return TRUE;
}

gboolean
ts_writer_claim (TsWriter *self, const char *source)
{
  return claim (self, self->town, source);
}

static void
note_text (TsWriter *self, const TsText *text, Use use)
{
  TsMention site;

  note_use (self, text->pattern, use);
  if (ts_mentions_find_site (text->source, &site))
    note_use (self, site.id, use);
}

static void
note_settlement (TsWriter *self, const TsSettlement *town, Use use)
{
  for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
    if (at.text->source && at.part != TS_PART_STREET_NAME)
      {
        const TsPerson *person =
            at.thing.kind == TS_KIND_PERSON ? ts_settlement_find (town, at.thing) : NULL;

        /* The lists would run out if the dead kept their lines. */
        if (!person || ts_person_is_here (person))
          note_text (self, at.text, use);
        if (ts_part_is_name (at.part))
          claim (self, town, at.text->source);
      }
}

void
ts_writer_init (TsWriter *self, TsSettlement *town, const TsSettlement *before, TsRandom random)
{
  *self = (TsWriter){ town, random, g_hash_table_new (NULL, NULL),
                      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  note_settlement (self, town, USED_HERE);
  if (before)
    ts_writer_avoid (self, before);
}

void
ts_writer_avoid (TsWriter *self, const TsSettlement *other)
{
  self->has_others = TRUE;
  note_settlement (self, other, USED_ELSEWHERE);
}

void
ts_writer_clear (TsWriter *self)
{
  g_clear_pointer (&self->patterns, g_hash_table_unref);
  g_clear_pointer (&self->taken, g_hash_table_unref);
}

gboolean
ts_writer_chance (TsWriter *self, guint percent)
{
  return ts_random_below (&self->random, 100) < percent;
}

const TsPlace *
ts_writer_pick_place (TsWriter *self, gboolean (*fits) (const TsPlace *, gconstpointer),
                      gconstpointer data)
{
  const TsPlace *picked = NULL;
  guint count = 0;

  for (TS_EACH (const TsPlace, place, self->town->places))
    if (fits (place, data) && ts_random_below (&self->random, ++count) == 0)
      picked = place;
  return picked;
}

guint
ts_writer_pick_person (TsWriter *self,
                       gboolean (*fits) (const TsSettlement *, const TsPerson *, guint), guint data)
{
  const TsSettlement *town = self->town;
  guint n_people = town->people->len, index = 0;

  /* A few fair draws, and then each in turn. */
  for (guint i = 0; n_people > 0 && i < N_DRAWS + n_people; i++)
    {
      const TsPerson *person;

      index = i < N_DRAWS ? ts_random_below (&self->random, n_people) : (index + 1) % n_people;
      person = ts_settlement_get_person (town, index);
      if (ts_person_is_here (person) && !person->is_secret && !person->is_child &&
          (!fits || fits (town, person, data)))
        return person->id;
    }
  return 0;
}

guint
ts_writer_between (TsWriter *self, guint min, guint max)
{
  return min + ts_random_below (&self->random, MAX (min, max) - min + 1);
}
