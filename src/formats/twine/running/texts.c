/* What Twine does with texts and we cannot. It is done here and now, to each text that a value may
 * be. */
#include "formats/twine/running/runner.h"

#define TEXT(datum) ((datum)->code[TS_KIND_TEXT]->text)

static const TsDatum *
parse_number (TsRunner *self, const TsDatum *constant, gconstpointer is_lenient)
{
  g_autofree char *text = g_strstrip (g_strdup (TEXT (constant)));
  char *end;
  double number =
      is_lenient ? (double) g_ascii_strtoll (text, &end, 10) : g_ascii_strtod (text, &end);

  if (is_lenient ? end == text : *end || g_ascii_isalpha (*text))
    return ts_datum_new (self, TS_KIND_NAN);
  return ts_number_new (self, number);
}

/* A text that is typed and then taken for a number is asked for as a number. */
const TsDatum *
ts_text_to_number (TsRunner *self, const TsCode *text, gboolean is_lenient)
{
  const TsCode *first = text->operands[0], *second = text->operands[1];
  TsPlot *plot = self->page->plot;

  if (text->op == TS_OP_CONCATENATE && first == ts_code_text (self->coder, "") &&
      second->type == TS_TYPE_INTEGER)
    return ts_datum_from_code (self, second);
  if (text->op == TS_OP_WHEN)
    return ts_datum_choose (self, first, ts_text_to_number (self, second, is_lenient),
                            ts_text_to_number (self, text->operands[2], is_lenient));
  if (text->slot && text->slot->kept)
    return ts_text_to_number (self, text->slot->kept, is_lenient);
  if (ts_code_list_values (self->coder, text) || !text->slot || !text->slot->owner)
    return ts_datum_map_values (self, text, parse_number, GINT_TO_POINTER (is_lenient));

  ts_plot_learn (plot, &text->slot->owner->wants_number);
  return ts_datum_from_code (
      self, ts_run_read_slot (self, ts_plot_get_slot (plot, text->slot->owner, TS_SLOT_AS_NUMBER)));
}

static void
note_loose (TsSlot *slot, gpointer is_loose)
{
  *(gboolean *) is_loose |= slot->is_loose || (slot->kept && ts_text_is_loose (slot->kept));
}

gboolean
ts_text_is_loose (const TsCode *text)
{
  gboolean is_loose = FALSE;

  if (text->type == TS_TYPE_TEXT)
    ts_code_visit_slots (text, note_loose, &is_loose);
  return is_loose;
}

const TsCode *
ts_texts_are_equal (TsRunner *self, const TsCode *a, const TsCode *b)
{
  TsCoder *c = self->coder;
  const TsCode *are_equal = ts_equal (c, a, b);
  const GPtrArray *values;

  if (a->known && !b->known)
    return ts_texts_are_equal (self, b, a);
  if (b->known && *b->known->text && ts_text_is_loose (a))
    return ts_op (c, MATCHES, a, ts_op (c, GAIN, ts_code_default (c, TS_TYPE_LIST), b->known));

  values = b->known ? ts_code_list_values (c, a) : NULL;
  for (guint i = 0; values && i < values->len; i++)
    {
      const TsCode *value = values->pdata[i];

      if (g_str_has_prefix (value->text, b->known->text) &&
          g_str_has_prefix (value->text + strlen (b->known->text), TS_COPY_MARK))
        are_equal = ts_or (c, are_equal, ts_equal (c, a, value));
    }
  return are_equal;
}

static const TsDatum *
transform (TsRunner *self, const TsDatum *constant, gconstpointer how)
{
  const char *text = TEXT (constant);
  const char *rest =
      g_str_has_suffix (how, "first") && *text ? g_utf8_next_char (text) : strchr (text, '\0');
  g_autofree char *changed = g_str_has_prefix (how, "upper")   ? g_utf8_strup (text, rest - text)
                             : g_str_has_prefix (how, "lower") ? g_utf8_strdown (text, rest - text)
                                                               : g_strstrip (g_strdup (text));

  if (g_str_equal (how, "length"))
    return ts_datum_new_integer (self, g_utf8_strlen (text, -1));
  return ts_datum_new_text (self, ts_coder_printf (self->coder, "%s%s", changed, rest));
}

/* What is typed stays as it is, and is then compared with matches(). */
const TsDatum *
ts_text_transform (TsRunner *self, const TsCode *text, const char *how)
{
  TsCoder *c = self->coder;
  const TsDatum *each = ts_datum_map_values (self, text, transform, how);

  if (each)
    return each;
  if (g_str_equal (how, "upperfirst"))
    return ts_datum_from_code (self, ts_op (c, CAPITAL, text, NULL));
  if (g_str_equal (how, "trim"))
    return ts_datum_from_code (self, text);
  if (g_str_equal (how, "upper") || g_str_equal (how, "lower"))
    {
      TsSlot *slot = ts_page_add_slot (self->page, "_text", TS_TYPE_TEXT);

      slot->kept = text;
      slot->is_loose = TRUE;
      ts_run_set (self, slot, text);
      return ts_datum_from_code (self, ts_code_slot (c, slot));
    }
  return NULL;
}

static const TsDatum *
search (TsRunner *self, const TsDatum *constant, gconstpointer data)
{
  const char *const *wanted = data;
  const char *text = wanted[2] ? wanted[2] : TEXT (constant),
             *part = wanted[2] ? TEXT (constant) : wanted[1];
  const char *found = strstr (text, part);

  if (g_str_equal (wanted[0], "indexof"))
    return ts_datum_new_integer (self, found ? g_utf8_pointer_to_offset (text, found) : -1);
  return ts_datum_from_code (self, ts_code_flag (self->coder, *wanted[0] == 's' ? found == text
                                                              : *wanted[0] == 'e'
                                                                  ? g_str_has_suffix (text, part)
                                                                  : found != NULL));
}

const TsDatum *
ts_text_search (TsRunner *self, const TsCode *text, const TsCode *part, const char *how)
{
  if (part->known)
    return ts_datum_map_values (self, text, search,
                                (const char *[]){ how, part->known->text, NULL });
  return text->known ? ts_datum_map_values (self, part, search,
                                            (const char *[]){ how, NULL, text->known->text })
                     : NULL;
}

static const TsDatum *
cut (TsRunner *self, const TsDatum *constant, gconstpointer data)
{
  glong length = g_utf8_strlen (TEXT (constant), -1), ends[2];
  g_autofree char *part = NULL;

  for (int i = 0; i < 2; i++)
    {
      glong end = ((const int *) data)[i];

      ends[i] = end < 0 ? MAX (length + end, 0) : MIN (end, length);
    }
  part = g_utf8_substring (TEXT (constant), ends[0], MAX (ends[0], ends[1]));
  return ts_datum_new_text (self, part);
}

const TsDatum *
ts_text_cut (TsRunner *self, const TsCode *text, int start, int end)
{
  return ts_datum_map_values (self, text, cut, (int[]){ start, end });
}
