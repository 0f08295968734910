/* The words of one line of history. */
#include "settlement/place.h"
#include "settlement/prose/fill.h"

typedef struct
{
  guint year;
  const TsPlace *but;
} Witness;

static gboolean
is_open (const TsPlace *place, gconstpointer data)
{
  const Witness *witness = data;

  return !place->is_secret && !ts_place_is_sober (place) && place->year < witness->year &&
         place != witness->but;
}

static guint
count_earlier_walls (const TsSettlement *town, const TsEvent *wall)
{
  TsSize era = ts_settlement_find_era (town, wall->year);
  guint count = era > 0 ? ts_settlement_count_walls (town, era - 1) : 0;

  for (TS_EACH (const TsEvent, event, town->history))
    count +=
        event < wall && event->kind == TS_EVENT_WALL && event->year >= town->eras[era].first_year;
  return MIN (count, TS_N_RINGS - 1);
}

gboolean
ts_prose_tell_event (TsWriter *writer, TsEvent *event)
{
  const char *list = ts_event_kind_names[event->kind];
  TsSetting setting = { ts_settlement_find_era (writer->town, event->year),
                        ts_settlement_find_place (writer->town, event->place) };

  if (event->kind >= TS_EVENT_CUSTOM || (event->place && !setting.place))
    return FALSE;

  /* The lines for a wall tell which it is by the size that builds it as a rule. */
  if (event->kind == TS_EVENT_CITADEL)
    setting.size = TS_USUAL_CITADEL_ERA;
  if (event->kind == TS_EVENT_WALL)
    setting.size = ts_usual_wall_eras[count_earlier_walls (writer->town, event)];
  if (!setting.place)
    setting.place = ts_writer_pick_place (writer, is_open, &(Witness){ event->year });
  setting.other = ts_writer_pick_place (writer, is_open, &(Witness){ event->year, setting.place });

  /* The map shows a wall, so the history cannot leave it out. */
  setting.may_repeat = event->kind <= TS_EVENT_CITADEL;
  if (event->kind == TS_EVENT_OPENING || event->kind == TS_EVENT_INCIDENT)
    return ts_prose_write_for_trade (writer, list, event->place ? 85 : 45, &setting, &event->text);
  return ts_writer_write (writer, NULL, list, &setting, &event->text);
}
