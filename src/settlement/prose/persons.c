/* What is told of a person: a role, a trait, a look and a want. And of a faction: its name and aim.
 */
#include "settlement/forgetting.h"
#include "settlement/mentions.h"
#include "settlement/prose/fill.h"

static gboolean
has_place_for (const TsSettlement *town, const char *role)
{
  for (TS_EACH (const TsPlace, place, town->places))
    {
      const TsTrade *trade = ts_lexicon_get_trade (town->lexicon, place->trade);

      if (trade && !place->is_secret && g_strv_contains ((const char *const *) trade->roles, role))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_role (const TsSettlement *town, const char *role)
{
  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_person_is_here (person) && !g_strcmp0 (person->role.source, role))
      return TRUE;
  return FALSE;
}

/* Those whom players always ask for come first. */
static gboolean
take_needed_role (TsWriter *writer, const TsSetting *setting, TsText *role)
{
  const GArray *list = ts_lexicon_get_list (writer->town->lexicon, "needed notable");

  for (guint i = 0; list && i < list->len; i++)
    {
      const TsWordLine *line = &g_array_index (list, TsWordLine, i);

      if (line->sizes & (1U << setting->size) && !has_role (writer->town, line->text) &&
          !has_place_for (writer->town, line->text) &&
          ts_writer_write_line (writer, line, setting, role))
        return TRUE;
    }
  return FALSE;
}

static const char *
pick_keeper_role (TsWriter *writer, const TsPlace *place)
{
  const TsTrade *trade = ts_lexicon_get_trade (writer->town->lexicon, place->trade);
  guint n_roles = trade ? g_strv_length (trade->roles) : 0;

  return n_roles ? trade->roles[ts_random_below (&writer->random, n_roles)] : "keeper";
}

void
ts_prose_give_role (TsWriter *writer, TsPerson *person)
{
  const TsSettlement *town = writer->town;
  TsSetting setting = { town->size, .may_repeat = TRUE, .people = { person->id },
                        .keeps_case = TRUE };
  const TsPlace *kept;
  const char *plain = "resident";

  if (!ts_text_is_blank (&person->role))
    return;

  kept = ts_settlement_find_kept_place (town, person->id);
  if (person->id == town->ruler)
    {
      plain = "ruler";
      ts_writer_write (writer, "ruler", NULL, &setting, &person->role);
    }
  else if (kept || person->is_child)
    plain = kept ? pick_keeper_role (writer, kept) : "child";
  else if (person->is_visitor)
    ts_writer_write (writer, "stranger", NULL, &setting, &person->role);
  else if (person->is_secret || person->name.is_edited ||
           ts_settlement_get_age (town, person) < 24 ||
           !take_needed_role (writer, &setting, &person->role))
    ts_writer_write (writer, ts_settlement_get_age (town, person) < 20 ? "young" : NULL, "notable",
                     &setting, &person->role);

  if (!person->role.source)
    {
      ts_text_set_typed (&person->role, plain);
      person->role.is_edited = FALSE;
    }
}

static gboolean
is_another (const TsSettlement *town, const TsPerson *person, guint but)
{
  return person->id != but && !person->is_visitor &&
         !ts_settlement_find_tie (town, person->id, but);
}

static gboolean
is_known_elsewhere (const TsPlace *place, gconstpointer person)
{
  return !place->is_secret && place->id != ((const TsPerson *) person)->place;
}

static void
write_want (TsWriter *writer, TsPerson *person)
{
  TsSetting setting = {
    writer->town->size, .other = ts_writer_pick_place (writer, is_known_elsewhere, person),
    .may_repeat = TRUE,
    .people = { person->id, ts_writer_pick_person (writer, is_another, person->id) }
  };

  ts_writer_write (writer,
                   person->is_child                    ? "child"
                   : person->is_visitor                ? "stranger"
                   : person->id == writer->town->ruler ? "ruler"
                                                       : NULL,
                   "want", &setting, &person->wants);
}

void
ts_prose_tell_person (TsWriter *writer, TsPerson *person)
{
  TsSetting setting = { writer->town->size, .may_repeat = TRUE, .people = { person->id } };

  if (ts_text_is_blank (&person->trait) && !person->is_child)
    {
      setting.place = ts_settlement_find_kept_place (writer->town, person->id);
      ts_prose_write_for_trade (writer, "trait", 30, &setting, &person->trait);
    }
  if (ts_text_is_blank (&person->look))
    ts_writer_write (writer, person->is_child ? "child" : NULL, "look", &setting, &person->look);
  if (ts_text_is_blank (&person->wants))
    write_want (writer, person);
}

/* Factions */

static void
take_part (TsText *text, const TsText *line, char *part)
{
  *text = (TsText){ text->source, line->pattern, line->unfit };
  ts_text_set_source (text, g_strstrip (part));
}

/* One line gives a name and an aim to each of these, so that the aims are opposed. */
static gboolean
tell_together (TsWriter *writer, const char *list, TsFaction *const *factions, guint n)
{
  TsText line = { 0 };
  g_auto (GStrv) parts = NULL;
  gboolean fits;

  ts_writer_write (writer, list, NULL, &(TsSetting){ writer->town->size, .may_borrow = TRUE },
                   &line);
  parts = g_strsplit (line.source ? line.source : "", "//", -1);
  fits = g_strv_length (parts) >= 2 * n;
  for (gsize i = 0; i < n && fits; i++)
    {
      if (!factions[i]->name.is_edited)
        take_part (&factions[i]->name, &line, parts[2 * i]);
      if (!factions[i]->aim.is_edited)
        take_part (&factions[i]->aim, &line, parts[2 * i + 1]);
      fits = factions[i]->name.source != NULL;
    }
  ts_text_clear (&line);
  return fits;
}

void
ts_prose_tell_factions (TsWriter *writer)
{
  TsSettlement *town = writer->town;

  for (guint i = 0; i < town->factions->len;)
    {
      TsFaction *both[2] = { &g_array_index (town->factions, TsFaction, i) };
      gboolean is_lone;

      both[1] = ts_settlement_find_faction (town, both[0]->opponent);
      is_lone = !both[1] || both[1]->is_locked;
      if ((ts_text_is_blank (&both[0]->name) || ts_text_is_blank (&both[0]->aim)) &&
          !tell_together (writer, is_lone && both[0]->is_secret ? "secret faction" : "quarrel",
                          both, is_lone ? 1 : 2) &&
          !both[0]->name.source)
        ts_settlement_forget (town, (TsThing){ TS_KIND_FACTION, both[0]->id });
      else
        i++;
    }
}
