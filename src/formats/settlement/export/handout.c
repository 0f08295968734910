#include "formats/settlement/export/handout.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "formats/settlement/export/map-export.h"
#include "formats/settlement/export/settlement-text.h"
#include "render/cairo-painter.h"
#include "render/pages.h"
#include "render/town/lettering.h"
#include "render/town/town-sheet.h"

#define MARGIN 46.0
#define HANG 24.0
#define SHEET_MARGIN 22.0
#define INK 0x1c1814
#define MUTED 0x5c554c

struct _TsHandout
{
  TsEraMap *map;
  TsPages *pages;
  guint n_pages;
  const TsTownPalette *palette;
  guint32 accent;
  double width;
  double height;
};

/* The note hangs in the margin and the lead is bold; either may be NULL. */
static void
add (TsHandout *self, const TsParagraphStyle *style, const char *note, const char *lead,
     const char *text)
{
  g_autofree char *whole = lead && *text ? g_strconcat (lead, " ", text, NULL) : g_strdup (text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);
  TsParagraphStyle placed = *style;

  bold->end_index = lead ? strlen (lead) : 0;
  pango_attr_list_insert (attributes, bold);
  placed.indent = style->has_rule ? 0 : HANG;
  placed.is_heading = style->has_rule;
  ts_pages_add (self->pages, &placed, &(TsParagraph){ whole, note, attributes });
}

static void
add_part (TsHandout *self, const TsParagraphStyle *style, const char *lead,
          const TsSettlement *town, TsPart part, guint id)
{
  g_autofree char *text = ts_settlement_dup_text (town, part, id);

  add (self, style, NULL, lead, text);
}

static void
add_heading (TsHandout *self, const char *text)
{
  add (self, &(TsParagraphStyle){ "Serif Bold", 15, self->accent, 18, .has_rule = TRUE }, NULL,
       NULL, text);
}

static void
add_place (TsHandout *self, const TsSettlement *town, guint index)
{
  static const TsParagraphStyle aside = { "Serif Italic", 8.6, MUTED, 0, TRUE },
                                body = { "Serif", 8.8, INK, 2.5, TRUE };
  const TsPlace *place = ts_settlement_get_place (town, index);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *name = ts_settlement_dup_text (town, TS_PART_NAME, place->id);
  g_autofree char *owner = ts_place_describe_owner (place, town);
  g_autofree char *kind = ts_place_describe_kind (place);

  add (self, &(TsParagraphStyle){ "Serif Bold", 11, self->accent, 11 }, number, NULL, name);
  add (self, &(TsParagraphStyle){ "Sans", 7.4, MUTED, 0, TRUE }, NULL, NULL, kind);
  add (self, &body, NULL, NULL, owner);
  add_part (self, &aside, NULL, town, TS_PART_TRAIT, place->id);
  add_part (self, &body, _ ("Why here:"), town, TS_PART_WHY, place->id);
  add_part (self, &body, _ ("Hook:"), town, TS_PART_HOOK, place->id);
  add_part (self, &body, _ ("Notes:"), town, TS_PART_NOTES, place->id);
}

static void
add_text (TsHandout *self, const TsSettlement *town)
{
  if (town->notes.source)
    add_heading (self, _ ("Notes"));
  add_part (self, &(TsParagraphStyle){ "Serif", 8.8, INK, 8 }, NULL, town, TS_PART_TOWN_NOTES, 0);

  if (self->map->pins->len > 0)
    add_heading (self, _ ("Places"));
  for (guint i = 0; i < town->places->len; i++)
    if (ts_settlement_get_place (town, i)->founded <= self->map->size)
      add_place (self, town, i);

  if (town->history->len > 0)
    add_heading (self, _ ("History, by Year"));
  for (guint i = 0;
       i < town->history->len && ts_settlement_get_event (town, i)->year <= self->map->year; i++)
    {
      const TsEvent *event = ts_settlement_get_event (town, i);
      g_autofree char *year = g_strdup_printf ("%u", event->year);
      g_autofree char *text = ts_settlement_dup_text (town, TS_PART_EVENT, event->id);

      add (self, &(TsParagraphStyle){ "Serif", 8.8, INK, i ? 4 : 9 }, year, NULL, text);
    }
}

TsHandout *
ts_handout_new (const TsSettlement *settlement, const TsExportOptions *options, double width,
                double height)
{
  TsHandout *self =
      TS_NEW (TsHandout, ts_map_export_get_map (settlement, options),
              ts_pages_new (&(TsPageShape){ width, height, MARGIN, 2, 0.5 }), 0,
              ts_town_palette_get (options->palette), .width = width, .height = height);

  self->accent = options->palette == TS_PALETTE_NIGHT ? INK : self->palette->pin;
  add_text (self, settlement);
  self->n_pages = 1 + ts_pages_break (self->pages);
  return self;
}

void
ts_handout_free (TsHandout *self)
{
  ts_era_map_unref (self->map);
  ts_pages_free (self->pages);
  g_free (self);
}

guint
ts_handout_count_pages (const TsHandout *self)
{
  return self->n_pages;
}

static void
draw_map (const TsHandout *self, cairo_t *cr)
{
  double height = ts_town_sheet_get_height (self->map);
  double scale = MIN ((self->width - 2 * SHEET_MARGIN) / TS_SHEET_WIDTH,
                      (self->height - 2 * SHEET_MARGIN) / height);

  cairo_save (cr);
  cairo_translate (cr, (self->width - TS_SHEET_WIDTH * scale) / 2,
                   (self->height - height * scale) / 2);
  cairo_scale (cr, scale, scale);
  ts_town_sheet_draw (cr, self->map, self->palette);
  cairo_restore (cr);
}

static void
draw_footer (const TsHandout *self, cairo_t *cr, guint page)
{
  g_autofree char *number = g_strdup_printf ("%u / %u", page + 1, self->n_pages);
  g_autoptr (PangoLayout) left =
      ts_lettering_new (self->map->title, "Serif Italic", 8, self->width / 2);
  g_autoptr (PangoLayout) right = ts_lettering_new (number, "Serif", 8, 0);

  ts_lettering_draw (cr, left, MARGIN, self->height - MARGIN + 10, 0, MUTED);
  ts_lettering_draw (cr, right, self->width - MARGIN, self->height - MARGIN + 10, 1, MUTED);
}

void
ts_handout_draw (const TsHandout *self, cairo_t *cr, guint page)
{
  if (page == 0)
    {
      draw_map (self, cr);
      return;
    }
  ts_pages_draw (self->pages, cr, page - 1);
  draw_footer (self, cr, page);
}

GBytes *
ts_handout_export_pdf (gconstpointer settlement, const TsExportOptions *options)
{
  double width = ts_papers[options->paper].width, height = ts_papers[options->paper].height;
  g_autoptr (TsHandout) self = ts_handout_new (settlement, options, width, height);
  GString *pdf = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (ts_cairo_append, pdf, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->map->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Talestead");
  for (guint page = 0; page < self->n_pages; page++)
    {
      ts_handout_draw (self, cr, page);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_string_free_to_bytes (pdf);
}
