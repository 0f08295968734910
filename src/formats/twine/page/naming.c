/* Names the variables and the added passages of a converted story, and keeps its list of losses. */
#include "base/words.h"
#include "formats/twine/page/story-writer.h"
#include "story/lexer.h"
#include "story/variables.h"

#define MAX_NAME 40

typedef struct
{
  const char *name;
  TsValueType type;
  const TsSlot *slot; /* NULL for one of a pool */
} Named;

static char *
make_name (const char *wanted)
{
  GString *name = g_string_new (NULL);
  g_autofree char *slip = NULL;

  for (const char *p = wanted; *p && name->len < MAX_NAME; p = g_utf8_next_char (p))
    g_string_append_unichar (name,
                             g_unichar_isalnum (g_utf8_get_char (p)) ? g_utf8_get_char (p) : '_');
  slip = ts_variable_explain_name (name->str);
  if (slip || ts_is_among (name->str, " in sequence cycle any include "))
    g_string_prepend (name, "the_");
  return g_string_free (name, FALSE);
}

static const char *
declare (TsStoryWriter *self, const char *name, TsValueType type, const TsSlot *slot)
{
  const char *kept = g_string_chunk_insert_const (self->texts, name);

  if (!g_hash_table_contains (self->names, kept))
    TS_APPEND (self->named, Named, kept, type, slot);
  g_hash_table_insert (self->names, (gpointer) kept, GINT_TO_POINTER (slot ? -1 : (int) type + 1));
  return kept;
}

/* Those of a pool are shared between pages, but never with a variable that lasts. */
static const char *
name_slot (TsSlot *slot, gpointer data)
{
  TsStoryWriter *self = data;
  g_autofree char *base = slot->name ? NULL : make_name (slot->wanted_name);

  for (guint n = 1; !slot->name; n++)
    {
      guint number =
          slot->is_local
              ? GPOINTER_TO_UINT (g_hash_table_lookup (self->n_used, slot->wanted_name)) + 1
              : n;
      g_autofree char *name = slot->is_local ? g_strdup_printf ("%s%u", base, number)
                              : n > 1        ? g_strdup_printf ("%s_%u", base, n)
                                             : g_strdup (base);
      int holder = GPOINTER_TO_INT (g_hash_table_lookup (self->names, name));

      if (slot->is_local)
        g_hash_table_insert (self->n_used, (gpointer) slot->wanted_name, GUINT_TO_POINTER (number));
      if (!holder || (slot->is_local && holder == (int) slot->type + 1))
        slot->name = declare (self, name, slot->type, slot->is_local ? NULL : slot);
    }
  return slot->name;
}

gboolean
ts_slot_is_mark (const TsSlot *slot)
{
  return g_str_has_prefix (slot->wanted_name, &TS_TWEE_MARK[1]);
}

TsStoryWriter *
ts_story_writer_new (TsPlot *plot, const char *first_id)
{
  TsStoryWriter *self = TS_NEW (
      TsStoryWriter, plot, plot->book->conversion, { name_slot }, first_id,
      g_hash_table_new (g_str_hash, g_str_equal), g_array_new (FALSE, FALSE, sizeof (Named)),
      g_hash_table_new (g_str_hash, g_str_equal), g_hash_table_new (g_str_hash, g_str_equal),
      g_string_new (NULL), g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (TsLossReport)),
      g_hash_table_new (NULL, NULL), g_string_chunk_new (4096));

  self->codes.data = self;
  ts_conversion_begin_again (self->conversion);

  /* The author's variables have first pick of the names. */
  for (TS_EACH_POINTER (TsSlot, slot, plot->slot_order))
    if (slot->is_authors && !ts_slot_is_mark (slot))
      name_slot (slot, self);
  return self;
}

void
ts_story_writer_free (TsStoryWriter *self)
{
  g_hash_table_unref (self->names);
  g_array_unref (self->named);
  g_hash_table_unref (self->n_used);
  g_hash_table_unref (self->ids);
  g_string_free (self->note, TRUE);
  g_string_free (self->accepted, TRUE);
  g_array_unref (self->losses);
  g_hash_table_unref (self->lost);
  g_string_chunk_free (self->texts);
  g_free (self);
}

/* word is NULL for a number. */
const char *
ts_story_writer_make_id (TsStoryWriter *self, const char *base, const char *word)
{
  for (guint n = word ? 1 : 2;; n++)
    {
      g_autofree char *id =
          n == 1 ? g_strdup_printf ("%s (%s)", base, word)
                 : g_strdup_printf ("%s (%s%s%u)", base, word ? word : "", word ? " " : "", n);
      const char *kept = g_string_chunk_insert_const (self->texts, id);

      if (!g_hash_table_contains (self->plot->book->named, id) &&
          g_hash_table_add (self->ids, (gpointer) kept))
        return kept;
    }
}

void
ts_story_writer_take_losses (TsStoryWriter *self, const TsTwinePage *page, const char *id)
{
  for (TS_EACH (const TsPageLoss, loss, page->losses))
    if (g_hash_table_add (
            self->lost,
            (gpointer) (loss->bit->start ? (gconstpointer) loss->bit->start : loss->bit->passage)))
      {
        g_autofree char *message = ts_loss_explain (loss->loss, loss->bit, loss->limit);
        gboolean is_media = loss->loss == TS_LOSS_MEDIA;

        TS_APPEND (self->losses, TsLossReport, g_string_chunk_insert_const (self->texts, id),
                   ts_bit_locate (self->plot->book, loss->bit),
                   is_media ? TS_PROBLEM_MISSING_IMAGE : TS_PROBLEM_UNSUPPORTED,
                   g_string_chunk_insert (self->texts, message));
        g_string_append_printf (self->note, "%s%s%s", self->note->len > 0 ? "\n" : "",
                                is_media ? "" : TS_LEFT_OUT_MARK, message);
      }
}

/* A mark may have been named only for a line of links, which is left out of the text. */
static void
find_marks (const GString *json, GHashTable *names)
{
  for (const char *p = json->str; (p = strstr (p, &TS_TWEE_MARK[1])); p = ts_skip_name (p))
    g_hash_table_add (names, g_strndup (p, ts_skip_name (p) - p));
}

void
ts_story_writer_finish (TsStoryWriter *self)
{
  static const char *const defaults[] = { [TS_TYPE_INTEGER] = "0",
                                          [TS_TYPE_BOOLEAN] = "false",
                                          [TS_TYPE_TEXT] = "\"\"",
                                          [TS_TYPE_LIST] = "[]" };
  g_autoptr (GHashTable) marks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  find_marks (self->conversion->game, marks);
  find_marks (self->conversion->members, marks);
  for (TS_EACH (const Named, named, self->named))
    {
      if (named->slot && ts_slot_is_mark (named->slot) &&
          !g_hash_table_contains (marks, named->name))
        continue;
      self->codes.needs_format_2 |= named->type == TS_TYPE_LIST;
      ts_conversion_add_variable (self->conversion, named->name,
                                  named->slot && named->slot->initial ? named->slot->initial
                                                                      : defaults[named->type]);
    }
  if (self->accepted->len > 0)
    ts_conversion_add_member (self->conversion, "accept",
                              ts_book_printf (self->plot->book, "[%s]", self->accepted->str));
  for (TS_EACH (const TsLossReport, loss, self->losses))
    ts_conversion_report (self->conversion, loss->passage, loss->position, loss->code,
                          loss->message);
  self->conversion->format = MAX (self->conversion->format, self->codes.needs_format_2 ? 2 : 1);
}
