#include "formats/settlement/export/handout.h"

#include <cairo-pdf.h>

#include "formats/settlement/export/map-export.h"
#include "formats/settlement/export/outline.h"
#include "formats/settlement/export/run-sheet.h"
#include "render/cairo-painter.h"
#include "render/pages.h"
#include "render/town/lettering.h"
#include "render/town/town-sheet.h"
#include "settlement/map/siting.h"

#define MARGIN 46.0
#define HANG 24.0
#define SHEET_MARGIN 22.0

/* The type is scaled within these, so that the last page is full. */
#define MIN_SCALE 0.9
#define MAX_SCALE 1.5
#define FULL_ENOUGH 0.7
#define N_FITTINGS 5

#define INK 0x1c1814
#define MUTED 0x5c554c

struct _TsHandout
{
  TsEraMap *map; /* NULL for the news, which is text alone */
  char *title;
  TsPages *pages;
  guint n_pages;
  TsPages *sheet; /* the page after the map, for the game master alone; or NULL */
  double scale;   /* of the type */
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
  placed.size *= self->scale;
  placed.space *= self->scale;
  placed.indent = style->has_rule ? 0 : HANG * self->scale;
  placed.is_heading = style->has_rule || style->is_heading;
  ts_pages_add (self->pages, &placed, &(TsParagraph){ whole, note, attributes });
}

static void
add_block (TsHandout *self, const TsBlock *block, gboolean is_first)
{
  static const TsParagraphStyle facts = { "Sans", 7.4, MUTED, 0, TRUE, .is_heading = TRUE },
                                aside = { "Serif Italic", 8.6, MUTED, 0, TRUE },
                                body = { "Serif", 8.8, INK, 2.5, TRUE };
  g_autofree char *lead = block->label ? ts_block_dup_lead (block) : NULL;
  g_autofree char *number = block->number ? g_strdup_printf ("%u", block->number) : NULL;
  g_autofree char *year =
      block->kind == TS_BLOCK_EVENT ? g_strdup_printf ("%u", block->number) : NULL;

  switch (block->kind)
    {
    case TS_BLOCK_TITLE:
      if (!self->map)
        {
          add (self, &(TsParagraphStyle){ "Serif Bold", 22, self->accent, .has_rule = TRUE }, NULL,
               NULL, block->text);
          add (self, &aside, NULL, NULL, block->facts);
        }
      break;
    case TS_BLOCK_SECTION:
      add (self, &(TsParagraphStyle){ "Serif Bold", 15, self->accent, 18, .has_rule = TRUE }, NULL,
           NULL, block->text);
      break;
    case TS_BLOCK_ENTRY:
      add (self,
           &(TsParagraphStyle){ "Serif Bold", block->number ? 11 : 9.8, self->accent,
                                block->number ? 11 : 8, .is_heading = TRUE },
           number, NULL, block->text);
      add (self, &facts, NULL, NULL, block->facts);
      break;
    case TS_BLOCK_EVENT:
      add (self,
           &(TsParagraphStyle){ "Serif", self->map ? 8.8 : 11, INK,
                                is_first    ? 9
                                : self->map ? 4
                                            : 7 },
           block->number ? year : NULL, block->facts, block->text);
      break;
    default:
      add (self, block->kind == TS_BLOCK_ASIDE ? &aside : &body, NULL, lead, block->text);
      break;
    }
}

/* Returns its length in pages. */
static double
set_text (TsHandout *self, const GArray *outline, double scale)
{
  TsBlockKind last = TS_BLOCK_TITLE;

  g_clear_pointer (&self->pages, ts_pages_free);
  self->pages =
      ts_pages_new (&(TsPageShape){ self->width, self->height, MARGIN, self->map ? 2 : 1, 0.1 });
  self->scale = scale;
  for (TS_EACH (const TsBlock, block, outline))
    {
      add_block (self, block, last == TS_BLOCK_SECTION);
      last = block->kind;
    }
  self->n_pages = ts_pages_break (self->pages);
  return ts_pages_get_length (self->pages);
}

/* A text grows with about the square of its type's size. */
static void
fill_pages (TsHandout *self, const GArray *outline)
{
  double length = set_text (self, outline, 1);
  double wanted =
      floor (length) >= length * MIN_SCALE * MIN_SCALE + 0.1 ? floor (length) : ceil (length);

  for (guint i = 0;
       i < N_FITTINGS && self->map && length > 0 && length - floor (length) < FULL_ENOUGH; i++)
    length = set_text (self, outline,
                       CLAMP (self->scale * sqrt ((wanted - 0.12) / length), MIN_SCALE, MAX_SCALE));
}

TsHandout *
ts_handout_new (const TsSettlement *settlement, const TsExportOptions *options, double width,
                double height)
{
  gboolean is_news = options->contents == TS_CONTENTS_NEWS;
  g_autoptr (TsSettlement) mapped = ts_settlement_with_map (settlement);
  g_autoptr (GArray) outline = ts_settlement_outline (mapped, options);
  TsHandout *self =
      TS_NEW (TsHandout, is_news ? NULL : ts_map_export_get_map (mapped, options),
              ts_settlement_dup_text (mapped, TS_PART_TOWN_NAME, 0),
              .palette = ts_town_palette_get (options->palette), .width = width, .height = height);

  self->accent = options->palette == TS_PALETTE_NIGHT ? INK : self->palette->pin;
  if (self->map && self->map->size == mapped->size && !mapped->is_for_players)
    self->sheet =
        ts_run_sheet_new (mapped, &(TsPageShape){ width, height, MARGIN, 2, 0.1 }, self->accent);
  fill_pages (self, outline);
  self->n_pages += (self->map != NULL) + (self->sheet != NULL);
  return self;
}

void
ts_handout_free (TsHandout *self)
{
  g_clear_pointer (&self->map, ts_era_map_unref);
  g_free (self->title);
  g_clear_pointer (&self->sheet, ts_pages_free);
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
  g_autoptr (PangoLayout) left = ts_lettering_new (self->title, "Serif Italic", 8, self->width / 2);
  g_autoptr (PangoLayout) right = ts_lettering_new (number, "Serif", 8, 0);

  ts_lettering_draw (cr, left, MARGIN, self->height - MARGIN + 10, 0, MUTED);
  ts_lettering_draw (cr, right, self->width - MARGIN, self->height - MARGIN + 10, 1, MUTED);
}

void
ts_handout_draw (const TsHandout *self, cairo_t *cr, guint page)
{
  if (page == 0 && self->map)
    {
      draw_map (self, cr);
      return;
    }
  if (page == 1 && self->sheet)
    ts_pages_draw (self->sheet, cr, 0);
  else
    ts_pages_draw (self->pages, cr, page - (self->map != NULL) - (self->sheet != NULL));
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

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->title);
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
