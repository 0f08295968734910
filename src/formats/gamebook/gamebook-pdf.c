#include "formats/gamebook/gamebook-pdf.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "formats/gamebook/typesetting.h"
#include "formats/story/font-map.h"
#include "render/cairo-painter.h"
#include "render/town/lettering.h"
#include "story/look.h"

#define MAX_NAMED 5
#define MUTED 0x666666
#define PRINT_CONTRAST 7.0

static void
warn_of_lack (const TsGamebook *book, TsLack lack, const TsExportOptions *options)
{
  static const char *const messages[TS_N_LACKS] = {
    [TS_LACK_SOUND] = N_ ("Paper cannot play the sound or music of these passages:"),
    [TS_LACK_SECRET_ANSWER] = N_ (
        "Paper cannot test a typed answer, so the right one is printed, in the section after the question. This concerns:"),
    [TS_LACK_EASY_SUM] = N_ ("The reader has a long sum to work out by hand in:"),
    [TS_LACK_WAY_IN] = N_ ("Nothing leads to these passages, so they are not in the book:"),
  };
  const GArray *nodes = book->lacks[lack];
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (nodes->len, MAX_NAMED); i++)
    {
      g_autofree char *name =
          ts_node_quote (ts_story_get_node (book->story, g_array_index (nodes, guint, i)));

      g_string_append_printf (g_string_append (names, i > 0 ? ", " : ""), _ ("“%s”"), name);
    }
  if (nodes->len > MAX_NAMED)
    g_string_append_printf (names,
                            ngettext (" and %u more", " and %u more", nodes->len - MAX_NAMED),
                            nodes->len - MAX_NAMED);
  if (nodes->len > 0)
    ts_export_warn (options, "%s %s.", _ (messages[lack]), names->str);
}

static void
warn (const TsGamebook *book, const TsExportOptions *options)
{
  const char *status = ts_story_get_everywhere (book->story)->text.written;

  if (status && *status)
    ts_export_warn (options,
                    _ ("Paper has no status line. The adventure sheet keeps what it showed."));
  for (TsLack lack = 0; lack < TS_N_LACKS; lack++)
    warn_of_lack (book, lack, options);
}

/* Instructions are small, and many will print them in grey. */
static guint32
find_accent (const TsLook *look)
{
  TsColour accent = ts_look_get_colours (look, FALSE).accent;

  while (ts_colour_contrast (accent, 0xffffff) < PRINT_CONTRAST)
    accent = ts_colour_mix (accent, 0, 0.1);
  return accent;
}

/* Returns how many pages it took. */
static guint
draw_cover (const TsTypesetter *self, cairo_t *cr)
{
  g_autoptr (TsPages) pages = ts_typeset_cover (self);
  guint n_pages = ts_pages_break (pages);

  for (guint page = 0; page < n_pages; page++)
    {
      ts_cairo_set_rgb (cr, self->accent, 1);
      for (int i = 0; i < 2; i++)
        {
          double inset = self->shape.width * 0.07 + 5 * i;

          cairo_rectangle (cr, inset, inset, self->shape.width - 2 * inset,
                           self->shape.height - 2 * inset);
          cairo_set_line_width (cr, i == 0 ? 2 : 0.6);
          cairo_stroke (cr);
        }
      cairo_save (cr);
      cairo_translate (cr, 0, n_pages == 1 ? ts_pages_get_spare_height (pages) * 0.4 : 0);
      ts_pages_draw (pages, cr, page);
      cairo_restore (cr);
      cairo_show_page (cr);
    }
  return n_pages;
}

/* A reader leafs by the numbers of the sections, so they stand at the outer edge, and the pages
 * have none of their own. */
static void
draw_running_head (const TsTypesetter *self, cairo_t *cr, const char *text, gboolean is_right)
{
  const TsPageShape *shape = &self->shape;
  g_autoptr (PangoLayout) outer = ts_lettering_new (text, TS_BOOK_SANS " Bold", 10, 0);
  g_autoptr (PangoLayout) inner =
      ts_lettering_new (self->title, TS_BOOK_SANS, 8, shape->width / 2.5);

  ts_lettering_draw (cr, outer, is_right ? shape->width - shape->margin : shape->margin,
                     shape->margin - 24, is_right, TS_BOOK_INK);
  ts_lettering_draw (cr, inner, is_right ? shape->margin : shape->width - shape->margin,
                     shape->margin - 22, !is_right, MUTED);
}

/* Takes pages, which may be NULL. head is NULL for the sections' numbers. */
static void
draw_part (const TsTypesetter *self, cairo_t *cr, guint *n_drawn, TsPages *pages, const char *name,
           const char *head)
{
  guint n_pages = pages ? ts_pages_break (pages) : 0;

  for (guint page = 0; page < n_pages; page++)
    {
      g_autofree char *numbers = NULL;
      g_autofree char *link = g_strdup_printf ("page=%u", ++*n_drawn);
      guint first, last;

      ts_pages_find_anchors (pages, page, &first, &last);
      numbers =
          first == last ? g_strdup_printf ("%u", first) : g_strdup_printf ("%u–%u", first, last);
      if (!head || *head)
        draw_running_head (self, cr, head ? head : numbers, *n_drawn % 2 == 1);
      ts_pages_draw (pages, cr, page);
      if (page == 0)
        cairo_pdf_surface_add_outline (cairo_get_target (cr), CAIRO_PDF_OUTLINE_ROOT, name, link,
                                       0);
      cairo_show_page (cr);
    }
  g_clear_pointer (&pages, ts_pages_free);
}

static GBytes *
print (const TsTypesetter *self)
{
  GString *pdf = g_string_new (NULL);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      ts_cairo_append, pdf, self->shape.width, self->shape.height);
  cairo_t *cr = cairo_create (surface);
  const char *author = ts_story_get_author (self->book->story);
  TsPages *sheet = ts_typeset_sheet (self);
  TsPages *sections = ts_typeset_sections (self);
  guint n_drawn;

  if (ts_pages_lack_letters (sections))
    ts_export_warn (
        self->options,
        _ ("No font on this computer has some of the story’s letters, so the book shows boxes for them."));
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_AUTHOR, author ? author : "");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Talestead");
  n_drawn = draw_cover (self, cr);
  draw_part (self, cr, &n_drawn, ts_typeset_rules (self, sheet != NULL), _ ("How to Play"), "");
  draw_part (self, cr, &n_drawn, sheet, _ ("Adventure Sheet"), _ ("Adventure Sheet"));
  draw_part (self, cr, &n_drawn, sections, self->title, NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_string_free_to_bytes (pdf);
}

GBytes *
ts_story_export_gamebook (gconstpointer story_file, const TsExportOptions *options)
{
  const TsStoryFile *file = story_file;
  const TsLook *look = ts_story_get_look (file->story);
  const TsPaper *paper = &ts_papers[options->paper];
  g_autoptr (TsGamebook) book = ts_gamebook_new (file->story);
  g_autofree char *title = ts_story_file_dup_public_title (file);
  g_autoptr (GHashTable) pictures =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) cairo_surface_destroy);
  gboolean is_small = options->paper == TS_PAPER_A5;
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *families = ts_look_dup_families (look);
  g_autoptr (PangoFontMap) fonts = NULL;
  PangoContext *context;

  if (!book)
    return NULL;

  fonts = ts_story_file_load_font (file, NULL);
  if (look->font && !fonts)
    ts_export_warn (options, _ ("The book lacks the font “%s”, and is set in the theme’s."),
                    look->font);
  context = ts_unhinted_context_new (fonts);
  if (look->language)
    pango_context_set_language (context, pango_language_from_string (look->language));
  warn (book, options);
  pdf = print (&(TsTypesetter){
      book,
      file,
      options,
      title,
      { paper->width, paper->height, is_small ? 46 : 50, is_small ? 1 : 2, 0.14, context },
      families,
      find_accent (look),
      pictures });
  g_object_unref (context);
  return ts_strings_are_full (&book->strings) ? NULL : g_steal_pointer (&pdf);
}
