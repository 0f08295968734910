#include "settlement/time/telling.h"

#include "settlement/mentions.h"
#include "settlement/time/likelihood.h"

static guint
count_uses (TsLineUses *uses, guint32 pattern)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (uses, GUINT_TO_POINTER (pattern)));
}

static void
note_use (TsLineUses *uses, guint32 pattern)
{
  g_hash_table_insert (uses, GUINT_TO_POINTER (pattern),
                       GUINT_TO_POINTER (count_uses (uses, pattern) + 1));
}

TsLineUses *
ts_line_uses_new (const TsSettlement *town)
{
  TsLineUses *uses = g_hash_table_new (NULL, NULL);

  for (TS_EACH (const TsEvent, event, town->history))
    note_use (uses, event->text.pattern);
  return uses;
}

static const GArray *
get_list (const TsSettlement *town, const char *first, const char *second)
{
  g_autofree char *name = g_strconcat (first, " ", second, NULL);

  return ts_lexicon_get_list (town->lexicon, name);
}

static gboolean
write_least_used (TsWriter *writer, TsLineUses *uses, const GArray *list, const TsSetting *setting,
                  TsText *text)
{
  guint n_lines = list ? list->len : 0, least = G_MAXUINT, n_alike = 0;

  for (guint i = 0; i < n_lines; i++)
    {
      const TsWordLine *line = &g_array_index (list, TsWordLine, i);
      guint count = count_uses (uses, line->pattern);
      TsText written = { 0 };

      if (count > least || !ts_writer_write_line (writer, line, setting, &written))
        continue;
      n_alike = count < least ? 1 : n_alike + 1;
      least = count;
      if (ts_random_below (&writer->random, n_alike) == 0)
        {
          ts_text_clear (text);
          *text = written;
        }
      else
        ts_text_clear (&written);
    }
  if (n_alike == 0)
    return FALSE;

  /* What has happened is never written again, whatever becomes of the terrain. */
  text->unfit = 0;
  note_use (uses, text->pattern);
  return TRUE;
}

static TsSetting
make_setting (const TsSettlement *town, const TsParties *parties)
{
  return (TsSetting){ town->size,
                      ts_settlement_find_place (town, parties->place),
                      .people = { parties->people[0], parties->people[1], parties->people[2] },
                      .factions = { parties->factions[0], parties->factions[1] },
                      .neighbour = parties->neighbour,
                      .street = parties->street };
}

static void
append_sentence (TsText *text, const char *source)
{
  g_autoptr (GString) joined = g_string_new (text->source);

  g_string_append_printf (joined, " %s", source);
  if (g_ascii_isalnum (joined->str[joined->len - 1]) || g_str_has_suffix (source, "}"))
    g_string_append_c (joined, '.');
  ts_text_set_source (text, joined->str);
}

static void
tell_aim (TsWriter *writer, TsLineUses *uses, guint id, TsText *text)
{
  const TsFaction *faction = ts_settlement_find_faction (writer->town, id);
  g_autofree char *aim = faction ? g_strdup (faction->aim.source) : NULL;
  TsText lead = { 0 };

  if (!aim || !write_least_used (writer, uses, get_list (writer->town, "news", "aim"),
                                 &(TsSetting){ writer->town->size, .factions = { id } }, &lead))
    return;
  if (g_str_has_prefix (aim, "To "))
    aim[0] = 't';
  append_sentence (&lead, aim);
  append_sentence (text, lead.source);
  ts_text_clear (&lead);
}

gboolean
ts_tell_happening (TsWriter *writer, TsLineUses *uses, const TsHappeningKind *kind,
                   const TsParties *parties, TsText *text)
{
  TsSetting setting = make_setting (writer->town, parties);

  if (!write_least_used (writer, uses, get_list (writer->town, "news", kind->list), &setting, text))
    return FALSE;
  for (guint i = 0; i < 2 && kind->flags & TS_HAPPENING_TELLS_AIMS; i++)
    tell_aim (writer, uses, parties->factions[i], text);
  return TRUE;
}

static const TsText *
find_fire (const TsSettlement *town, const TsRuin *ruin)
{
  const TsEvent *fire = ts_settlement_find_fire (town, ruin->since, 0);

  return fire && ts_event_get_date (fire) == ruin->since ? &fire->text : NULL;
}

gboolean
ts_tell_cause (TsWriter *writer, TsLineUses *uses, const TsHappeningKind *kind,
               const TsParties *parties, TsText *cause)
{
  static const char *const lists[] = { "hook",  NULL,      "want", "age",  "single", "street",
                                       "trade", "faction", "ruin", "loss", "lack" };
  const TsSettlement *town = writer->town;
  const char *list = kind->cause                     ? kind->cause
                     : kind->ground == TS_GROUND_TIE ? ts_tie_kind_names[kind->tie]
                                                     : lists[kind->ground];
  const TsText *ground = kind->ground == TS_GROUND_RUIN
                             ? find_fire (town, ts_settlement_find_ruin (town, parties->lot))
                             : ts_happening_kind_find_ground (kind, town, parties);
  TsSetting setting = make_setting (town, parties);

  G_STATIC_ASSERT (G_N_ELEMENTS (lists) == TS_GROUND_LACK + 1);
  if (!write_least_used (writer, uses, get_list (town, "cause", list), &setting, cause))
    return FALSE;
  if (ground && ground->source)
    append_sentence (cause, ground->source);

  /* Its pattern keeps a hook or a quarrel that is over from being rolled again soon. */
  if (ground && (kind->ground == TS_GROUND_HOOK || kind->ground == TS_GROUND_FACTION))
    cause->pattern = ground->pattern;
  return TRUE;
}

/* A sentence that names a secret would hide the whole event from the players. */
static void
tell_succession (TsWriter *writer, TsLineUses *uses, const char *list, TsSetting setting,
                 TsEvent *event)
{
  TsText text = { 0 };
  gboolean is_secret = FALSE;

  setting.size = writer->town->size;
  if (!write_least_used (writer, uses, get_list (writer->town, "news", list), &setting, &text))
    return;
  for (TsMention mention = { .end = text.source }; ts_mention_next (&mention);)
    is_secret |= ts_settlement_is_secret (writer->town, ts_mention_get_thing (&mention));
  if (event->is_secret || !is_secret)
    append_sentence (&event->text, text.source);
  ts_text_clear (&text);
}

static const char *
find_keeper_list (const TsSettlement *town, guint old, guint heir)
{
  const TsTie *tie = ts_settlement_find_tie (town, old, heir);
  TsTieKind kind = tie && !tie->is_secret ? ts_tie_get_kind (tie, old) : TS_TIE_NONE;

  return kind == TS_TIE_CHILD           ? "child inherits"
         : ts_tie_kind_is_family (kind) ? "kin inherits"
                                        : "new keeper";
}

void
ts_tell_successions (TsWriter *writer, TsLineUses *uses, const TsSettlement *before, TsEvent *event)
{
  const TsSettlement *town = writer->town;

  for (TS_EACH (const TsPlace, place, town->places))
    {
      guint old = ts_settlement_find_place (before, place->id)->keeper;

      if (old != place->keeper)
        tell_succession (writer, uses, find_keeper_list (town, old, place->keeper),
                         (TsSetting){ .place = place, .people = { place->keeper, old } }, event);
    }
  if (town->ruler != before->ruler)
    tell_succession (writer, uses, "new ruler",
                     (TsSetting){ .people = { town->ruler, before->ruler } }, event);
  for (TS_EACH (const TsFaction, faction, town->factions))
    {
      const TsFaction *old = ts_settlement_find_faction (before, faction->id);

      if (old && old->leader && old->leader != faction->leader)
        tell_succession (writer, uses, "new leader",
                         (TsSetting){ .people = { faction->leader }, .factions = { faction->id } },
                         event);
    }
}
