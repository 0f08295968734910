/* The names of the town, its places and its people, of which no two are the same. */
#include "settlement/english.h"
#include "settlement/mentions.h"
#include "settlement/people/casting.h"
#include "settlement/prose/fill.h"

#define N_TRIES 20
#define N_WORD_TRIES 12

/* When the lists are used up, or missing: "Mill", "Mill 2". */
static void
number_name (TsWriter *writer, TsText *text, const char *stem)
{
  ts_text_clear (text);
  for (guint number = 1; !text->source; number++)
    {
      g_autoptr (GString) source = g_string_new (NULL);

      ts_mentions_append_plain (source, stem, -1);
      if (number > 1)
        g_string_append_printf (source, " %u", number);
      if (ts_writer_claim (writer, source->str))
        ts_text_set_source (text, source->str);
    }
}

/* A name that mentions nothing: the lists may use references where they make no sense. */
static void
flatten (const TsWriter *writer, TsText *text)
{
  ts_text_spell_out (text, writer->town, NULL, (TsThing){ 0 });
}

void
ts_prose_name_town (TsWriter *writer, TsText *name, TsSize size)
{
  TsSetting setting = { size, .may_repeat = TRUE };

  for (guint i = 0; i < N_TRIES; i++)
    {
      ts_text_clear (name);
      if (ts_writer_write (writer, "town", "name", &setting, name) &&
          ts_writer_claim (writer, name->source))
        return;
    }
  if (!name->source)
    number_name (writer, name, "Newstead");
}

/* That of a parent or a sibling, and every other time that of a spouse. */
static char *
inherit_family_name (TsWriter *writer, const TsPerson *person)
{
  for (TS_EACH (const TsTie, tie, writer->town->ties))
    {
      const TsPerson *other =
          ts_settlement_find_person (writer->town, ts_tie_get_other (tie, person->id));
      const char *space = other && other->name.source ? strrchr (other->name.source, ' ') : NULL;

      if (space && !other->is_secret && ts_tie_kind_is_family (tie->kind) &&
          (tie->kind != TS_TIE_SPOUSE || ts_writer_chance (writer, 50)))
        return g_strdup (space + 1);
    }
  return NULL;
}

/* A name that is put together from parts may turn out to be somebody else's. */
static gboolean
write_fresh_word (TsWriter *writer, const char *list, const TsSetting *setting, TsText *word)
{
  for (guint i = 0; i < N_WORD_TRIES; i++)
    if (!ts_writer_draw (writer, list, "name", setting, word) ||
        !ts_writer_is_taken (writer, word->source))
      break;
  return word->source != NULL;
}

static void
name_person (TsWriter *writer, TsPerson *person)
{
  TsText *name = &person->name;
  TsSetting setting = { writer->town->size, .may_repeat = TRUE, .people = { person->id } };
  g_autofree char *inherited = inherit_family_name (writer, person);

  for (guint i = 0; i < N_TRIES; i++)
    {
      TsText family = { 0 };
      g_autofree char *whole = NULL;

      if (!write_fresh_word (writer, "given", &setting, name))
        break;
      if (!inherited)
        write_fresh_word (writer, "family", &setting, &family);
      whole = g_strjoin (" ", name->source, inherited ? inherited : family.source, NULL);
      ts_text_clear (&family);
      ts_text_set_source (name, whole);
      flatten (writer, name);
      if (ts_writer_claim (writer, name->source))
        return;
    }
  number_name (writer, name, "Stranger");
}

void
ts_prose_name_person (TsWriter *writer, TsPerson *person)
{
  if (!person->has_age)
    ts_cast_draw_person (writer, person);
  if (ts_text_is_blank (&person->name))
    name_person (writer, person);
}

static void
name_place (TsWriter *writer, TsPlace *place)
{
  TsText *name = &place->name;
  TsSetting setting = { place->founded, place, .may_repeat = TRUE };
  g_autofree char *headword = NULL;

  for (guint i = 0; i < 2 * N_TRIES; i++)
    {
      const char *trade = i >= N_TRIES ? NULL : *place->trade ? place->trade : "sober";

      if (ts_writer_write (writer, trade, "name", &setting, name) &&
          ts_writer_claim (writer, name->source))
        return;
    }
  headword = ts_english_get_headword (place->entry);
  number_name (writer, name, *headword ? headword : place->entry);
}

void
ts_prose_name_place (TsWriter *writer, TsPlace *place)
{
  if (ts_text_is_blank (&place->name))
    name_place (writer, place);
}
