#include "base/source.h"

#include <string.h>

#define MILESTONE_BYTES 256
#define EXCERPT_BEFORE 40
#define EXCERPT_AFTER 30

struct _TsSource
{
  char *name;
  GBytes *bytes;
  const char *text;
  gsize length;
  TsPosition *milestones; /* the position of every 256th byte, made on first use */
};

TsSource *
ts_source_new (const char *name, GBytes *text)
{
  TsSource *self = g_atomic_rc_box_new0 (TsSource);

  self->name = g_strdup (name);
  self->bytes = g_bytes_ref (text);
  self->text = g_bytes_get_data (text, &self->length);
  if (!self->text)
    self->text = "";
  return self;
}

TsSource *
ts_source_new_from_string (const char *name, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ts_source_new (name, bytes);
}

static void
source_clear (TsSource *self)
{
  g_free (self->name);
  g_bytes_unref (self->bytes);
  g_free (self->milestones);
}

TS_DEFINE_REF_FUNCS (TsSource, ts_source, source_clear)

const char *
ts_source_get_name (const TsSource *self)
{
  return self->name;
}

const char *
ts_source_get_text (const TsSource *self, gsize *length)
{
  if (length)
    *length = self->length;
  return self->text;
}

GBytes *
ts_source_get_bytes (const TsSource *self)
{
  return self->bytes;
}

static TsPosition
advance (const TsSource *self, TsPosition position, gsize from, gsize to)
{
  for (gsize i = from; i < to; i++)
    {
      char c = self->text[i];

      if (c == '\n' || (c == '\r' && (i + 1 == self->length || self->text[i + 1] != '\n')))
        position = (TsPosition){ position.line + 1, 1 };
      else if ((c & 0xc0) != 0x80)
        position.column++;
    }
  return position;
}

static TsPosition *
make_milestones (const TsSource *self)
{
  gsize n = self->length / MILESTONE_BYTES + 1;
  TsPosition *milestones = g_new (TsPosition, n);

  milestones[0] = (TsPosition){ 1, 1 };
  for (gsize i = 1; i < n; i++)
    milestones[i] =
        advance (self, milestones[i - 1], (i - 1) * MILESTONE_BYTES, i * MILESTONE_BYTES);
  return milestones;
}

TsPosition
ts_source_locate (TsSource *self, gsize offset)
{
  gsize milestone;

  if (g_once_init_enter (&self->milestones))
    g_once_init_leave (&self->milestones, make_milestones (self));

  offset = MIN (offset, self->length);
  milestone = offset / MILESTONE_BYTES;
  return advance (self, self->milestones[milestone], milestone * MILESTONE_BYTES, offset);
}

static gboolean
is_line_end (char c)
{
  return c == '\n' || c == '\r';
}

char *
ts_source_excerpt (const TsSource *self, gsize offset, guint *caret)
{
  const char *limit = self->text + self->length;
  const char *place = self->text + MIN (offset, self->length);
  const char *start = place;
  const char *end = place;
  GString *line = g_string_new (NULL);

  for (int n = 0; n < EXCERPT_BEFORE && start > self->text && !is_line_end (start[-1]); n++)
    start = g_utf8_prev_char (start);
  for (int n = 0; n < EXCERPT_AFTER && end < limit && !is_line_end (*end); n++)
    end = g_utf8_next_char (end);

  if (start > self->text && !is_line_end (start[-1]))
    g_string_append (line, "…");
  while (start < place && g_ascii_isspace (*start))
    start++;

  g_string_append_len (line, start, place - start);
  *caret = g_utf8_strlen (line->str, -1);
  g_string_append_len (line, place, end - place);
  if (end < limit && !is_line_end (*end))
    g_string_append (line, "…");

  return g_strdelimit (g_string_free (line, FALSE), "\t", ' ');
}
