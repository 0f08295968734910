/* The names of the town, its places and their owners, of which no two are the same. */
#include "settlement/english.h"
#include "settlement/mentions.h"
#include "settlement/prose/fill.h"

#define N_TRIES 20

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
  g_autofree char *plain = ts_mentions_render (writer->town, text->source);
  g_autoptr (GString) source = g_string_new (NULL);

  ts_mentions_append_plain (source, plain, -1);
  ts_text_set_source (text, source->str);
}

void
ts_prose_name_town (TsWriter *writer)
{
  TsText *name = &writer->town->name;
  TsSetting setting = { writer->town->size, .may_repeat = TRUE };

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

static void
name_owner (TsWriter *writer, TsPlace *place)
{
  TsText *owner = &place->texts[TS_PART_OWNER];
  TsSetting setting = { writer->town->size, .may_repeat = TRUE };

  for (guint i = 0; i < N_TRIES; i++)
    {
      TsText family = { 0 };
      g_autofree char *whole = NULL;

      if (!ts_writer_write (writer, "given", "name", &setting, owner))
        break;
      ts_writer_write (writer, "family", "name", &setting, &family);
      whole = g_strjoin (" ", owner->source, family.source, NULL);
      ts_text_clear (&family);
      ts_text_set_source (owner, whole);
      flatten (writer, owner);
      if (ts_writer_claim (writer, owner->source))
        return;
    }
  number_name (writer, owner, "Stranger");
}

static void
name_place (TsWriter *writer, TsPlace *place)
{
  TsText *name = &place->texts[TS_PART_NAME];
  TsSetting setting = { place->founded, place, .may_repeat = TRUE };
  g_autofree char *headword = NULL;

  for (guint i = 0; i < 2 * N_TRIES; i++)
    {
      const char *trade = i < N_TRIES && *place->trade ? place->trade : NULL;

      if (ts_writer_write (writer, trade, "name", &setting, name) &&
          ts_writer_claim (writer, name->source))
        return;
    }
  headword = ts_english_get_headword (place->entry);
  number_name (writer, name, *headword ? headword : place->entry);
}

static void
give_role (TsWriter *writer, TsPlace *place)
{
  const TsTrade *trade = ts_lexicon_get_trade (writer->town->lexicon, place->trade);
  guint n_roles = trade ? g_strv_length (trade->roles) : 0;
  g_autoptr (GString) source = g_string_new (NULL);

  ts_mentions_append_plain (
      source, n_roles ? trade->roles[ts_random_below (&writer->random, n_roles)] : "keeper", -1);
  ts_text_set_source (&place->texts[TS_PART_ROLE], source->str);
}

void
ts_prose_name_place (TsWriter *writer, TsPlace *place)
{
  if (ts_text_is_blank (&place->texts[TS_PART_OWNER]))
    name_owner (writer, place);
  if (ts_text_is_blank (&place->texts[TS_PART_ROLE]))
    give_role (writer, place);
  if (ts_text_is_blank (&place->texts[TS_PART_NAME]))
    name_place (writer, place);
}
