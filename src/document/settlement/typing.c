#include "document/settlement/typing.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "settlement/editing.h"
#include "settlement/people/people-editing.h"

gboolean
ts_typed_is_one_line (TsTyped self)
{
  return self.part < 0 || ts_part_is_name (self.part) || self.part == TS_PART_ROLE ||
         self.part == TS_PART_PERSON_ROLE || self.part == TS_PART_ENTRY;
}

char *
ts_typed_dup_text (TsTyped self, const TsSettlement *settlement)
{
  const TsPerson *person;
  const TsEvent *event;

  if (self.part == TS_TYPED_POPULATION)
    return g_strdup_printf ("%u", settlement->population);
  if (self.part >= 0)
    return ts_settlement_dup_text (settlement, self.part, self.id);

  person = self.part == TS_TYPED_AGE ? ts_settlement_find_person (settlement, self.id) : NULL;
  if (person)
    return g_strdup_printf ("%u", ts_settlement_get_age (settlement, person));

  event = self.part == TS_TYPED_YEAR ? ts_settlement_find_event (settlement, self.id) : NULL;
  return event ? g_strdup_printf ("%u", event->year) : g_strdup ("");
}

TsSettlement *
ts_typed_apply (TsTyped self, const TsSettlement *settlement, const char *text, GError **error)
{
  const TsEvent *event = ts_settlement_find_event (settlement, self.id);
  guint64 number;

  if (self.part >= 0)
    return ts_settlement_set_text (settlement, self.part, self.id, text, error);
  if (!ts_typed_parse_number (text, TS_MAX_POPULATION, &number, error))
    return NULL;
  if (self.part == TS_TYPED_POPULATION)
    return ts_settlement_set_population (settlement, (guint) number, error);
  if (self.part == TS_TYPED_AGE)
    return ts_settlement_set_age (settlement, self.id, (guint) number, error);
  return ts_settlement_move_event (settlement, self.id, (guint) number, event ? event->month : 0,
                                   error);
}

gboolean
ts_typed_parse_number (const char *text, guint64 max, guint64 *number, GError **error)
{
  g_autofree char *digits = NULL;
  g_autofree char *limit = ts_words_number (max);
  g_auto (GStrv) groups = NULL;

  if (g_regex_match_simple ("^ *(\\d+|\\d{1,3}([,. ]\\d{3})+) *$", text, 0, 0))
    {
      groups = g_strsplit_set (text, ",. ", -1);
      digits = g_strjoinv ("", groups);
    }
  if (digits && g_ascii_string_to_unsigned (digits, 10, 0, max, number, NULL))
    return TRUE;

  if (digits)
    ts_fail (error, TS_ERROR_USAGE, _ ("Type a number no greater than %s."), limit);
  else
    ts_fail (error, TS_ERROR_USAGE, _ ("Type a whole number."));
  return FALSE;
}

GArray *
ts_typed_parse_faces (const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, " ,;\t\r\n", -1);
  g_autoptr (GArray) faces = g_array_new (FALSE, FALSE, sizeof (guint));

  for (char **word = words; *word; word++)
    {
      guint64 number;

      if (g_ascii_string_to_unsigned (*word, 10, 0, G_MAXUINT, &number, NULL))
        TS_APPEND (faces, guint, (guint) number);
      else if (**word)
        {
          g_autofree char *shown = ts_words_shorten (*word, 20);

          return ts_fail_null (
              error, TS_ERROR_USAGE,
              _ ("“%s” is not a face of a die. Type numbers with spaces between them."), shown);
        }
    }
  return g_steal_pointer (&faces);
}
