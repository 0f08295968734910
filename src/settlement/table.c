#include "settlement/table.h"

const char *const ts_detail_keys[] = { "name", "owner", "description", "hook", "notes" };

struct _TsTable
{
  GArray *entries;
  guint n_faces;
};

static void
entry_clear (TsEntry *entry)
{
  g_ref_string_release (entry->text);
  for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
    g_clear_pointer (&entry->details[detail], g_ref_string_release);
}

static void
table_clear (TsTable *self)
{
  g_array_unref (self->entries);
}

TsTable *
ts_table_new (void)
{
  TsTable *self = g_atomic_rc_box_new0 (TsTable);

  self->entries = TS_ARRAY_NEW (TsEntry, entry_clear);
  return self;
}

TS_DEFINE_REF_FUNCS (TsTable, ts_table, table_clear)

void
ts_table_add_entry (TsTable *self, const TsEntry *entry)
{
  TsEntry copy = *entry;

  copy.text = g_ref_string_new (entry->text);
  for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
    if (entry->details[detail])
      copy.details[detail] = g_ref_string_new (entry->details[detail]);
  g_array_append_val (self->entries, copy);
  self->n_faces += copy.faces;
}

guint
ts_table_get_length (const TsTable *self)
{
  return self->entries->len;
}

guint
ts_table_count_faces (const TsTable *self)
{
  return self->n_faces;
}

const TsEntry *
ts_table_get (const TsTable *self, guint index)
{
  g_assert (index < self->entries->len);
  return &g_array_index (self->entries, TsEntry, index);
}

const TsEntry *
ts_table_pick (const TsTable *self, guint face)
{
  guint index = 0;

  while (face > ts_table_get (self, index)->faces)
    face -= ts_table_get (self, index++)->faces;
  return ts_table_get (self, index);
}

static void
share_entries (TsTable *self, const TsTable *other, guint from, guint to)
{
  for (guint i = from; i < to; i++)
    {
      TsEntry entry = *ts_table_get (other, i);

      g_ref_string_acquire (entry.text);
      for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
        if (entry.details[detail])
          g_ref_string_acquire (entry.details[detail]);
      g_array_append_val (self->entries, entry);
      self->n_faces += entry.faces;
    }
}

TsTable *
ts_table_splice (const TsTable *self, guint index, guint n_removed, const TsEntry *added,
                 guint n_added)
{
  TsTable *result = ts_table_new ();

  share_entries (result, self, 0, index);
  for (guint i = 0; i < n_added; i++)
    ts_table_add_entry (result, &added[i]);
  share_entries (result, self, index + n_removed, self->entries->len);
  return result;
}

gboolean
ts_entry_equal (const TsEntry *a, const TsEntry *b)
{
  for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
    if (g_strcmp0 (a->details[detail], b->details[detail]) != 0)
      return FALSE;
  return a->faces == b->faces && a->is_secret == b->is_secret && a->has_site == b->has_site &&
         (!a->has_site || a->site == b->site) && g_str_equal (a->text, b->text);
}

gboolean
ts_entry_has_details (const TsEntry *self)
{
  for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
    if (self->details[detail])
      return TRUE;
  return self->is_secret;
}

gboolean
ts_table_equal (const TsTable *a, const TsTable *b)
{
  if (a->entries->len != b->entries->len)
    return FALSE;

  for (guint i = 0; i < a->entries->len; i++)
    if (!ts_entry_equal (ts_table_get (a, i), ts_table_get (b, i)))
      return FALSE;
  return TRUE;
}

/* Soft hyphens, zero-width spaces, stray BOMs and the marks that turn text round. */
static gboolean
is_unseen (gunichar c)
{
  return c == 0xAD || c == 0x200B || c == 0xFEFF || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

char *
ts_entry_clean (const char *text)
{
  GString *clean = g_string_sized_new (strlen (text));
  gboolean in_break = FALSE;

  for (const char *p = text; *p; p = g_utf8_next_char (p))
    {
      const char *plain = p;
      gboolean is_break;
      gunichar c;

      /* Most of a line needs no Unicode tables. */
      while (g_ascii_isprint (*p))
        p++;
      g_string_append_len (clean, plain, p - plain);
      in_break &= p == plain;
      if (!*p)
        break;

      c = g_utf8_get_char (p);
      is_break = g_unichar_iscntrl (c) || c == 0x2028 || c == 0x2029;

      /* A terminal's colour code goes whole. */
      if (c == 0x1B && p[1] == '[' && p[2 + strspn (p + 2, G_CSET_DIGITS ";")] == 'm')
        p += 2 + strspn (p + 2, G_CSET_DIGITS ";");
      else if (!is_unseen (c) && !(is_break && in_break))
        g_string_append_unichar (clean, is_break || g_unichar_isspace (c) ? ' ' : c);
      in_break = is_break;
    }
  return g_strstrip (g_string_free (clean, FALSE));
}
