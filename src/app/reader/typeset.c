#include "app/reader/typeset.h"

#include <glib/gi18n.h>

#include "app/widgets/writing-system.h"
#include "base/words.h"

#define MAX_WORD 200
#define MAX_PARAGRAPH 8000
#define MAX_LINE_CHARS 300

typedef struct
{
  GString *out;
  guint word, paragraph; /* their lengths so far */
} Setter;

static void
set_character (Setter *self, gunichar c)
{
  self->word = c == ' ' || c == '\n' || g_unichar_iswide (c) ? 0 : self->word + 1;
  self->paragraph = c == '\n' ? 0 : self->paragraph + 1;

  if (self->paragraph > MAX_PARAGRAPH && (c == ' ' || self->paragraph > MAX_PARAGRAPH + MAX_WORD))
    {
      g_string_append_c (self->out, '\n');
      self->word = self->paragraph = 0;
      if (c == ' ')
        return;
    }
  else if (self->word > MAX_WORD && !g_unichar_ismark (c))
    {
      g_string_append (self->out, "\u200b");
      self->word = 0;
    }
  g_string_append_unichar (self->out, c);
}

/* The start and end of each stretch, as one rising list. NULL past the last. */
static guint *
find_edge (GArray *stretches, guint index)
{
  TsStretch *stretch = stretches && index / 2 < stretches->len
                           ? &g_array_index (stretches, TsStretch, index / 2)
                           : NULL;

  return !stretch ? NULL : index % 2 == 0 ? &stretch->start : &stretch->end;
}

TsStyled
ts_typeset (const TsStyled *styled, guint max_chars)
{
  g_auto (TsStyled) closed = ts_styled_close_gaps (styled);
  const char *text = closed.text;
  GArray *stretches = g_steal_pointer (&closed.stretches);
  Setter setter = { g_string_new (NULL) };
  const char *p = text;
  guint n_edges = 0;
  guint *edge;

  for (guint n = 0; *p && n < max_chars; p = g_utf8_next_char (p), n++)
    {
      for (; (edge = find_edge (stretches, n_edges)) && *edge <= p - text; n_edges++)
        *edge = setter.out->len;
      set_character (&setter, g_utf8_get_char (p));
    }
  for (; (edge = find_edge (stretches, n_edges)); n_edges++)
    *edge = setter.out->len;

  return (TsStyled){ g_string_free (g_string_append (setter.out, *p ? "…" : ""), FALSE),
                     stretches };
}

static void
add_attribute (PangoAttrList *attributes, const TsStretch *stretch, PangoAttribute *attribute)
{
  attribute->start_index = stretch->start;
  attribute->end_index = stretch->end;
  pango_attr_list_insert (attributes, attribute);
}

void
ts_label_show_styled (GtkLabel *label, const TsStyled *styled, guint max_chars)
{
  g_auto (TsStyled) set = ts_typeset (styled, max_chars);
  g_autoptr (PangoAttrList) attributes = set.stretches ? pango_attr_list_new () : NULL;

  for (guint i = 0; set.stretches && i < set.stretches->len; i++)
    {
      const TsStretch *stretch = &g_array_index (set.stretches, TsStretch, i);

      if (stretch->style & TS_STYLE_ITALIC)
        add_attribute (attributes, stretch, pango_attr_style_new (PANGO_STYLE_ITALIC));
      if (stretch->style & TS_STYLE_BOLD)
        add_attribute (attributes, stretch, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
    }

  gtk_label_set_text (label, set.text);
  gtk_label_set_attributes (label, attributes);
  ts_writing_follow_language (GTK_WIDGET (label));
  gtk_widget_set_visible (GTK_WIDGET (label), *set.text != '\0');
}

void
ts_label_show_line (GtkLabel *label, const char *text)
{
  g_autofree char *line = ts_words_shorten (text ? text : "", MAX_LINE_CHARS);

  ts_label_show_styled (label, &(TsStyled){ line }, G_MAXUINT);
}

void
ts_label_align_heading (GtkLabel *label, const TsStoryTheme *theme)
{
  gtk_label_set_xalign (label, theme->centres_headings ? 0.5F : 0);
  gtk_label_set_justify (label, theme->centres_headings ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
}

static gint64
count_days (GDateTime *moment)
{
  return (g_date_time_to_unix (moment) + g_date_time_get_utc_offset (moment) / G_USEC_PER_SEC) /
         86400;
}

char *
ts_describe_day (gint64 time)
{
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (time);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  int days = then ? (int) (count_days (now) - count_days (then)) : 0;

  if (days <= 0)
    return g_strdup (_ ("Today"));
  if (days == 1)
    return g_strdup (_ ("Yesterday"));
  if (days < 14)
    return g_strdup_printf (ngettext ("%d day ago", "%d days ago", days), days);

  /* Translators: a date, as for g_date_time_format() */
  return g_date_time_format (then, _ ("%-d %B %Y"));
}
