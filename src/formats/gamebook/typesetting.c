#include "formats/gamebook/typesetting.h"

#include <glib/gi18n.h>

#include "formats/gamebook/pictures.h"
#include "formats/gamebook/rules.h"
#include "story/look.h"

#define SIZE 10.0
#define RULE_SCALE 0.88
#define LEADING 1.36
#define STEP 11.0 /* of indent */
#define MAX_DEPTH 8
#define LIST_LINES 11

/* Instructions must stand out from the prose in black and white too. */
static const char *
get_rule_families (const TsTypesetter *self)
{
  return g_str_has_suffix (self->families, "sans-serif") ? "Noto Serif,serif" : TS_BOOK_SANS;
}

static void
put (PangoAttrList *attributes, const TsVoiceSpan *span, PangoAttribute *attribute)
{
  attribute->start_index = span->start;
  attribute->end_index = span->end;
  pango_attr_list_change (attributes, attribute);
}

static void
put_face (PangoAttrList *attributes, const TsVoiceSpan *span, const char *families, double size,
          guint32 rgb)
{
  put (attributes, span, pango_attr_family_new (families));
  put (attributes, span, pango_attr_size_new_absolute (pango_units_from_double (size)));
  put (attributes, span,
       pango_attr_foreground_new ((rgb >> 16) * 0x101, (rgb >> 8 & 0xff) * 0x101,
                                  (rgb & 0xff) * 0x101));
}

static void
add_marked (const TsTypesetter *self, TsPages *pages, const TsParagraphStyle *style,
            const char *note, const char *marked)
{
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (TsVoiceSpan));
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (TsPageLink));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autofree char *text = ts_marked_read (marked, self->book->numbers, spans);

  for (TS_EACH (const TsVoiceSpan, span, spans))
    if (span->voice == TS_VOICE_RULE)
      put_face (attributes, span, get_rule_families (self), style->size * RULE_SCALE, self->accent);
    else if (span->voice == TS_VOICE_PROSE)
      put_face (attributes, span, self->families, style->size, TS_BOOK_INK);
    else if (span->voice == TS_VOICE_ITALIC)
      put (attributes, span, pango_attr_style_new (PANGO_STYLE_ITALIC));
    else if (span->voice != TS_VOICE_MENTION)
      {
        put (attributes, span, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
        if (span->voice == TS_VOICE_LINK)
          TS_APPEND (links, TsPageLink, span->start, span->end, self->book->numbers[span->section]);
      }
  ts_pages_add (pages, style,
                &(TsParagraph){ text, note, attributes, links->len > 0 ? links : NULL });
}

static const char *
get_font (const TsTypesetter *self, const char *variant)
{
  return ts_marked_printf (&self->book->strings, "%s, %s", self->families, variant);
}

static const char *
from_plain (const TsTypesetter *self, const char *text)
{
  return ts_marked_from_plain (&self->book->strings, text ? text : "");
}

static void
add_heading (const TsTypesetter *self, TsPages *pages, double size, double space, const char *text)
{
  const TsStoryTheme *theme = ts_story_get_look (self->book->story)->theme;
  g_autofree char *capitals = g_utf8_strup (text, -1);

  add_marked (
      self, pages,
      &(TsParagraphStyle){ get_font (self, theme->heading == TS_HEADING_ITALIC ? "Italic" : "Bold"),
                           size, theme->colours_headings ? self->accent : TS_BOOK_INK, space,
                           .leading = 1.2, .is_centred = TRUE, .is_heading = TRUE },
      NULL, from_plain (self, theme->heading == TS_HEADING_CAPITALS ? capitals : text));
}

/* FALSE if it cannot be had. */
static gboolean
add_picture (const TsTypesetter *self, TsPages *pages, const char *path, double space, double share)
{
  cairo_surface_t *picture;

  if (!g_hash_table_lookup_extended (self->pictures, path, NULL, (gpointer *) &picture))
    {
      g_autofree char *shown = ts_quote (path);

      picture = ts_picture_load_for_print (self->file, path);
      g_hash_table_insert (self->pictures, (gpointer) path, picture);
      if (!picture)
        ts_export_warn (
            self->options,
            _ ("The book lacks the picture “%s”. It must be a PNG, JPEG or SVG file in the story’s folder, and not too large."),
            shown);
    }
  if (picture)
    ts_pages_add_picture (pages,
                          &(TsParagraphStyle){ "Sans", 1, .space = space, .is_centred = TRUE },
                          picture, share);
  return picture != NULL;
}

static TsPages *
pages_new (const TsTypesetter *self, guint n_columns, double margin)
{
  TsPageShape shape = self->shape;

  shape.n_columns = n_columns;
  shape.margin = margin;
  return ts_pages_new (&shape);
}

TsPages *
ts_typeset_cover (const TsTypesetter *self)
{
  const TsLook *look = ts_story_get_look (self->book->story);
  TsPages *pages = pages_new (self, 1, self->shape.width * 0.16);
  double size = self->shape.width / 38;
  TsParagraphStyle style = { get_font (self, ""), size * 1.3,        self->accent, size,
                             .leading = LEADING,  .is_centred = TRUE };
  g_auto (GStrv) blurb = g_strsplit (from_plain (self, look->blurb), "\n\n", -1);

  add_heading (self, pages, size * 2.5, 0, self->title);
  add_marked (self, pages, &style, NULL, look->theme->ornament);
  style.rgb = TS_BOOK_INK;
  add_marked (self, pages, &style, NULL,
              from_plain (self, ts_story_get_author (self->book->story)));
  if (look->cover)
    add_picture (self, pages, look->cover, 2 * size, look->blurb ? 0.45 : 0.65);

  style = (TsParagraphStyle){ get_font (self, "Italic"), size * 0.95,       TS_BOOK_INK, 2 * size,
                              .leading = LEADING,        .is_centred = TRUE };
  for (GStrv paragraph = blurb; *paragraph; paragraph++)
    {
      add_marked (self, pages, &style, NULL, *paragraph);
      style.space = size / 2;
    }
  return pages;
}

TsPages *
ts_typeset_rules (const TsTypesetter *self, gboolean has_sheet)
{
  g_autoptr (GPtrArray) rules = ts_gamebook_list_rules (self->book, has_sheet);
  TsPages *pages = pages_new (self, 1, self->shape.margin * self->shape.n_columns);

  add_heading (self, pages, 17, 0, _ ("How to Play"));
  for (guint i = 0; i < rules->len; i++)
    add_marked (self, pages,
                &(TsParagraphStyle){ get_font (self, ""), SIZE - 0.5, TS_BOOK_INK, i ? 5 : 10,
                                     .leading = 1.3 },
                NULL, rules->pdata[i]);
  return pages;
}

static void
add_box (const TsTypesetter *self, TsPages *pages, const TsSheetBox *box)
{
  TsStrings *strings = &self->book->strings;
  g_autofree char *room = g_strnfill (box->type == TS_TYPE_LIST ? LIST_LINES : 1, '\n');
  const char *name =
      ts_marked_wrap (strings, TS_VOICE_BOLD, ts_marked_capital (strings, box->name));
  const char *heading =
      ts_marked_wrap (strings, TS_VOICE_RULE,
                      box->range ? ts_marked_printf (strings, "%s (%s)", name, box->range) : name);

  add_marked (self, pages,
              &(TsParagraphStyle){ get_font (self, ""), SIZE, TS_BOOK_INK, 7, .leading = 1.3,
                                   .is_whole = TRUE, .has_frame = TRUE },
              NULL,
              box->type == TS_TYPE_BOOLEAN
                  ? ts_marked_printf (strings, "%s %s", box->start, heading)
                  : ts_marked_printf (strings, "%s\n%s%s", heading, box->start,
                                      room + (box->type == TS_TYPE_TEXT)));
}

TsPages *
ts_typeset_sheet (const TsTypesetter *self)
{
  g_autoptr (GArray) boxes = ts_sheet_list_boxes (self->book->sheet);
  g_autoptr (GPtrArray) words = ts_sheet_list_code_words (self->book->sheet);
  g_autoptr (GString) ticks = g_string_new (NULL);
  TsStrings *strings = &self->book->strings;
  TsPages *pages;

  if (boxes->len + words->len == 0)
    return NULL;

  pages = pages_new (self, 2, self->shape.margin);
  for (TS_EACH (const TsSheetBox, box, boxes))
    add_box (self, pages, box);

  for (TS_EACH_POINTER (const char, word, words))
    g_string_append_printf (ticks, "☐\u00a0%s\u2003", word);
  if (words->len > 0)
    add_marked (self, pages,
                &(TsParagraphStyle){ get_font (self, ""), SIZE, TS_BOOK_INK, 7, .leading = 1.7,
                                     .is_whole = TRUE, .has_frame = TRUE },
                NULL,
                ts_marked_printf (
                    strings, "%s\n%s",
                    ts_marked_wrap (strings, TS_VOICE_RULE,
                                    ts_marked_wrap (strings, TS_VOICE_BOLD, _ ("Code Words"))),
                    ticks->str));
  return pages;
}

static void
add_line (const TsTypesetter *self, TsPages *pages, const TsBookLine *line, gboolean is_last)
{
  TsParagraphStyle style = { get_font (self, ""),
                             SIZE,
                             TS_BOOK_INK,
                             5,
                             .indent = STEP * MIN (line->depth, MAX_DEPTH),
                             .hang = line->has_lead ? STEP : 0,
                             .leading = LEADING };

  if (line->kind == TS_LINE_PICTURE && add_picture (self, pages, line->node->image, 6, 0.42))
    return;

  style.is_whole = line->kind != TS_LINE_PROSE;
  style.is_joined = is_last || line->kind != TS_LINE_PROSE;
  style.is_heading = line->kind == TS_LINE_TITLE;
  style.is_centred = line->kind >= TS_LINE_TITLE;
  if (style.is_centred)
    style.font = get_font (self, line->kind == TS_LINE_ENDING ? "Bold" : "Italic");
  if (line->kind == TS_LINE_CHOICE)
    {
      style.indent = 13;
      style.hang = 0;
      style.space = 3.5;
    }
  add_marked (self, pages, &style, line->kind == TS_LINE_CHOICE ? "•" : NULL, line->text);
}

TsPages *
ts_typeset_sections (const TsTypesetter *self)
{
  const GArray *sections = self->book->sections;
  g_autofree guint *order = g_new0 (guint, sections->len);
  TsPages *pages = pages_new (self, self->shape.n_columns, self->shape.margin);
  TsParagraphStyle heading = {
    get_font (self, "Bold"), 14, self->accent, 16, .leading = 1.1, .is_centred = TRUE,
    .is_heading = TRUE
  };

  for (guint i = 0; i < sections->len; i++)
    order[self->book->numbers[i] - 1] = i;
  for (guint i = 0; i < sections->len; i++)
    {
      const GArray *lines = g_array_index (sections, TsSection, order[i]).lines;
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      ts_pages_add (pages, &heading, &(TsParagraph){ number, .anchor = i + 1 });
      for (guint j = 0; j < lines->len; j++)
        add_line (self, pages, &g_array_index (lines, TsBookLine, j), j + 1 == lines->len);
    }
  return pages;
}
