#include "formats/settlement/export/vault.h"

#include <glib/gi18n.h>

#include "formats/settlement/export/note-folder.h"
#include "formats/settlement/export/note.h"
#include "formats/settlement/export/phrases.h"
#include "settlement/linking.h"
#include "settlement/map/streets.h"
#include "settlement/people/company.h"
#include "settlement/stock.h"

#define MAP_SUFFIX " Map.png"

static const TsThing nothing = { 0 };

static void
add_person_item (TsNote *note, const TsPerson *person)
{
  g_autofree char *about = ts_person_describe (person, note->town);

  ts_note_add_item (note, (TsThing){ TS_KIND_PERSON, person->id }, about, NULL);
}

static void
add_history (TsNote *note)
{
  for (TS_EACH (const TsEvent, event, note->town->history))
    {
      g_autofree char *date = ts_date_describe (event->year, event->month);
      g_autofree char *label = g_strjoin (", ", date, event->is_secret ? _ ("Secret") : NULL, NULL);

      if (event->text.source)
        ts_note_add_item (note, nothing, label, event->text.source);
    }
}

static void
write_town (TsNote *note)
{
  const TsSettlement *town = note->town;
  g_autoptr (GPtrArray) places = ts_settlement_list_places (town);

  ts_note_set_text (note, "size", ts_size_get_name (town->size));
  ts_note_set_number (note, "population", town->population);
  ts_note_set_text (note, "terrain", ts_terrain_names[town->terrain]);
  ts_note_set_text (note, "land", ts_land_names[town->land]);
  ts_note_set_number (note, "year", ts_settlement_get_today (town));
  ts_note_set_link (note, "ruler", (TsThing){ TS_KIND_PERSON, town->ruler });
  g_string_append_printf (note->body, "\n![[%s" MAP_SUFFIX "]]\n",
                          ts_note_paths_get (note->paths, nothing));
  ts_note_add_callout (note, "note", _ ("Notes"), TS_PART_TOWN_NOTES, 0);

  note->section = _ ("Places");
  for (guint i = 0; i < places->len; i++)
    {
      const TsPlace *place = places->pdata[i];
      g_autofree char *kind = ts_place_describe_kind (place);
      g_autofree char *about = g_strdup_printf ("%s (%u)", kind, i + 1);

      ts_note_add_item (note, (TsThing){ TS_KIND_PLACE, place->id }, about, NULL);
    }
  note->section = _ ("People");
  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_person_is_here (person))
      add_person_item (note, person);
  note->section = _ ("Factions");
  for (TS_EACH (const TsFaction, faction, town->factions))
    ts_note_add_item (note, (TsThing){ TS_KIND_FACTION, faction->id }, NULL, faction->aim.source);
  note->section = _ ("Roads");
  for (TS_EACH (const TsNeighbour, neighbour, town->neighbours))
    {
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_NEIGHBOUR_NAME, neighbour->id);
      g_autofree char *about = ts_neighbour_describe (neighbour);

      ts_note_add_item (note, nothing, name, about);
    }
  note->section = _ ("History");
  add_history (note);
}

static void
write_place (TsNote *note, const TsPlace *place)
{
  const TsSettlement *town = note->town;
  g_autofree char *address = ts_place_dup_address (place, town);
  g_autoptr (GArray) wares = ts_place_list_wares (place, town);

  ts_note_set_number (note, "number", ts_settlement_get_number (town, place));
  ts_note_set_text (note, "kind", place->entry);
  ts_note_set_text (note, "address", address);
  ts_note_set_link (note, "keeper", (TsThing){ TS_KIND_PERSON, place->keeper });
  ts_note_set_number (note, "opened", place->year);
  ts_note_add_part (note, _ ("Why here"), TS_PART_WHY, place->id);
  ts_note_add_callout (note, "tip", _ ("Hook"), TS_PART_HOOK, place->id);
  ts_note_add_callout (note, "note", _ ("Notes"), TS_PART_NOTES, place->id);

  note->section = _ ("People");
  for (TS_EACH (const TsPerson, person, town->people))
    if (person->place == place->id)
      add_person_item (note, person);
  note->section = ts_place_has_gossip (place, town) ? _ ("Fare") : _ ("Prices");
  for (TS_EACH (const TsWare, ware, wares))
    {
      g_autofree char *line =
          g_strjoin (" · ", ware->item, *ware->price ? ware->price : NULL, NULL);

      ts_note_add_item (note, nothing, line, NULL);
    }
  note->section = _ ("Rumours");
  for (TS_EACH (const TsRumour, rumour, town->rumours))
    if (rumour->place == place->id && rumour->text.source)
      ts_note_add_item (note, nothing, rumour->is_true ? _ ("True rumour") : _ ("False rumour"),
                        rumour->text.source);
}

static void
write_person (TsNote *note, const TsPerson *person)
{
  const TsSettlement *town = note->town;
  g_autofree char *address =
      ts_settlement_dup_address (town, ts_person_is_here (person) ? person->lot : 0);

  ts_note_set_part (note, "role", TS_PART_PERSON_ROLE, person->id);
  ts_note_set_number (note, "age", ts_settlement_get_age (town, person));
  ts_note_set_text (note, "presence", ts_presence_names[person->presence]);
  ts_note_set_text (note, "address", address);
  ts_note_set_link (note, "place", (TsThing){ TS_KIND_PLACE, person->place });
  ts_note_set_link (note, "faction", (TsThing){ TS_KIND_FACTION, person->faction });
  ts_note_add_part (note, NULL, TS_PART_PERSON_TRAIT, person->id);
  ts_note_add_part (note, _ ("Looks"), TS_PART_PERSON_LOOK, person->id);
  ts_note_add_callout (note, "tip", _ ("Wants"), TS_PART_PERSON_WANTS, person->id);
  ts_note_add_callout (note, "note", _ ("Notes"), TS_PART_PERSON_NOTES, person->id);

  note->section = _ ("Ties");
  for (TS_EACH (const TsTie, tie, town->ties))
    if (ts_tie_get_other (tie, person->id))
      {
        g_autofree char *label =
            g_strjoin (", ", ts_tie_kind_get_label (ts_tie_get_kind (tie, person->id)),
                       tie->is_secret ? _ ("Secret") : NULL, NULL);

        ts_note_add_item (note, (TsThing){ TS_KIND_PERSON, ts_tie_get_other (tie, person->id) },
                          label, tie->text.source);
      }
}

static void
write_faction (TsNote *note, const TsFaction *faction)
{
  ts_note_set_link (note, "leader", (TsThing){ TS_KIND_PERSON, faction->leader });
  ts_note_set_link (note, "opponent", (TsThing){ TS_KIND_FACTION, faction->opponent });
  ts_note_set_number (note, "strength", faction->strength);
  ts_note_add_part (note, _ ("Aim"), TS_PART_FACTION_AIM, faction->id);

  note->section = _ ("Members");
  for (TS_EACH (const TsPerson, person, note->town->people))
    if (person->faction == faction->id)
      add_person_item (note, person);
}

static gboolean
write_note (TsNoteFolder *folder, const TsSettlement *town, const TsNotePaths *paths, TsThing thing,
            GError **error)
{
  static const char *const tags[TS_N_KINDS] = { [TS_KIND_TOWN] = "settlement",
                                                [TS_KIND_PLACE] = "place",
                                                [TS_KIND_PERSON] = "person",
                                                [TS_KIND_FACTION] = "faction" };
  g_autofree char *path = g_strconcat (ts_note_paths_get (paths, thing), ".md", NULL);
  TsNote note = ts_note_begin (town, paths, thing, tags[thing.kind]);
  g_autoptr (GBytes) content = NULL;

  if (thing.kind == TS_KIND_TOWN)
    write_town (&note);
  else if (thing.kind == TS_KIND_PLACE)
    write_place (&note, ts_settlement_find (town, thing));
  else if (thing.kind == TS_KIND_PERSON)
    write_person (&note, ts_settlement_find (town, thing));
  else
    write_faction (&note, ts_settlement_find (town, thing));
  content = ts_note_finish (&note);
  return ts_note_folder_write (folder, path, content, error);
}

static gboolean
write_all (TsNoteFolder *folder, const TsSettlement *town, TsPaletteKind palette,
           GCancellable *cancellable, GError **error)
{
  g_autoptr (TsNotePaths) paths = ts_note_paths_new (town);
  g_autofree char *map_path = g_strconcat (ts_note_paths_get (paths, nothing), MAP_SUFFIX, NULL);
  g_autoptr (GBytes) map = ts_format_write (ts_format_find (TS_FORMAT_SETTLEMENT, ".png"), town,
                                            &(TsExportOptions){ .palette = palette }, error);

  if (!map || !ts_note_folder_write (folder, map_path, map, error))
    return FALSE;
  for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
    if (at.part == ts_kind_get_name_part (at.thing.kind) && ts_note_paths_get (paths, at.thing) &&
        (g_cancellable_set_error_if_cancelled (cancellable, error) ||
         !write_note (folder, town, paths, at.thing, error)))
      return FALSE;
  return TRUE;
}

/* The players' version has plain words for mentions, so the names in them are found again. */
static TsSettlement *
link_names (const TsSettlement *town)
{
  TsSettlement *copy = ts_settlement_copy (town);

  for (TsTextIter at = { 0 }; town->is_for_players && ts_settlement_next_text (copy, &at);)
    at.text->is_edited = !ts_part_is_name (at.part);
  ts_settlement_link (copy);
  return copy;
}

gboolean
ts_vault_export (gconstpointer settlement, const TsExportOptions *options, GFile *folder,
                 GCancellable *cancellable, GError **error)
{
  g_autoptr (TsSettlement) town = link_names (settlement);
  TsNoteFolder *notes = ts_note_folder_open (folder, town->is_for_players, error);
  gboolean is_whole = notes && write_all (notes, town, options->palette, cancellable, error);

  /* What was written before a failure must be remembered too. */
  return notes &&
         ts_note_folder_close (notes, is_whole ? options : NULL, is_whole ? error : NULL) &&
         is_whole;
}
