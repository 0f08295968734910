#include "formats/story/story-export.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/story/story-file.h"
#include "render/story-picture.h"
#include "render/svg-painter.h"
#include "story/prompt.h"

#define MAX_LISTED_ERRORS 20
#define MAX_EDGE_LABEL 30
#define DOT_LINE_LENGTH 18

static void
warn_of_error (TsStory *story, const TsProblem *problem, const TsExportOptions *options)
{
  guint node = problem->node ? ts_story_find (story, problem->node) : TS_NO_NODE;
  g_autofree char *name =
      node != TS_NO_NODE ? ts_node_quote (ts_story_get_node (story, node)) : NULL;

  if (name)
    ts_export_warn (options, _ ("Error in “%s”: %s"), name, problem->message);
  else
    ts_export_warn (options, _ ("Error: %s"), problem->message);
}

TsReport *
ts_story_export_check (gconstpointer story_file, const TsExportOptions *options,
                       GCancellable *cancellable)
{
  if (options && options->report)
    return ts_report_ref (options->report);
  return ts_story_file_check (story_file, &(TsCheckOptions){ .is_quick = TRUE }, cancellable);
}

void
ts_story_export_warn_of_errors (const TsReport *report, const TsExportOptions *options)
{
  const TsProblems *problems = ts_report_get_problems (report);
  guint n = 0;

  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    if (ts_problem_is_error (ts_problems_get (problems, i)) && n++ < MAX_LISTED_ERRORS)
      warn_of_error (ts_report_get_story (report), ts_problems_get (problems, i), options);
  if (n > MAX_LISTED_ERRORS)
    ts_export_warn (options,
                    ngettext ("There is %u more error. Check the story to see all.",
                              "There are %u more errors. Check the story to see all.",
                              n - MAX_LISTED_ERRORS),
                    n - MAX_LISTED_ERRORS);
}

GBytes *
ts_story_export_text (gconstpointer story_file, const TsExportOptions *options)
{
  const TsStoryFile *file = story_file;
  gsize length;
  const char *text = ts_source_get_text (ts_story_get_source (file->story), &length);

  return g_bytes_new (text, length);
}

typedef struct
{
  TsLayout *layout;
  guint8 *flags;
  char *title;
  TsMapPalette palette;
} Sheet;

static Sheet
sheet_new (const TsStoryFile *file, const TsExportOptions *options)
{
  g_autoptr (TsOutline) outline = ts_outline_new (file->story, NULL);
  g_autoptr (TsReport) report = ts_story_export_check (file, options, NULL);

  return (Sheet){ ts_layout_new (outline, NULL),
                  ts_flags_new (outline, ts_report_get_problems (report), NULL),
                  ts_story_file_dup_public_title (file), ts_map_palette_get (FALSE, FALSE) };
}

static void
sheet_clear (Sheet *self)
{
  ts_layout_unref (self->layout);
  g_free (self->flags);
  g_free (self->title);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sheet, sheet_clear)

GBytes *
ts_story_export_svg (gconstpointer story_file, const TsExportOptions *options)
{
  g_auto (Sheet) sheet = sheet_new (story_file, options);
  TsMarkedMap map = { sheet.layout, sheet.flags, TS_NO_NODE, TS_NO_NODE };
  TsPainter *painter =
      ts_svg_painter_new (&sheet.layout->bounds, sheet.title, sheet.palette.background);

  ts_story_picture_draw (painter, &map, &sheet.palette, &sheet.layout->bounds, 1);
  return ts_svg_painter_finish (painter);
}

/* Graphviz reads backslashes and HTML entities even between quotation marks. */
static void
put_words (GString *dot, const char *text, guint max_chars)
{
  g_autofree char *line = ts_words_shorten (text, max_chars);
  guint column = 0;

  for (const char *p = line; *p; p = g_utf8_next_char (p), column++)
    {
      gunichar c = g_utf8_get_char (p);

      if (c == ' ' && column >= DOT_LINE_LENGTH)
        {
          g_string_append (dot, "\\n");
          column = 0;
        }
      else if (c == '&')
        g_string_append (dot, "&amp;");
      else if (c == '"' || c == '\\')
        g_string_append_printf (dot, "\\%c", *p);
      else
        g_string_append_unichar (dot, (c & 0xfffe) == 0xfffe ? ' ' : c);
    }
}

static void
put_node (GString *dot, const Sheet *sheet, guint node)
{
  const TsOutline *outline = sheet->layout->outline;
  TsMarkedMap map = { sheet->layout, sheet->flags, TS_NO_NODE, TS_NO_NODE };
  TsBoxKind kind = ts_box_kind_of (outline, node);
  g_autofree char *marks = ts_marked_map_describe (&map, node);

  g_string_append_printf (dot, "  n%u [label=\"", node);
  put_words (dot, outline->nodes[node].label, G_MAXUINT);
  if (*marks)
    {
      put_words (g_string_append (dot, "\\n("), marks, G_MAXUINT);
      g_string_append_c (dot, ')');
    }
  g_string_append_printf (dot, "\", color=\"#%06x\", fillcolor=\"#%06x\"%s];\n",
                          sheet->palette.borders[kind] >> 8, sheet->palette.fills[kind] >> 8,
                          outline->nodes[node].is_ending ? ", peripheries=2" : "");
}

/* The marks are the map's. What the story has for every passage is a node of its own. */
static void
put_branch (GString *dot, const Sheet *sheet, const TsNode *node, guint target, TsLinkKind kinds,
            const char *label)
{
  gsize serial = dot->len;

  if (target == TS_NO_NODE)
    g_string_append_printf (
        dot,
        "  x%" G_GSIZE_FORMAT
        " [label=\"×\", shape=plain, style=\"\", fontcolor=\"#%06x\"];\n  n%u -> x%" G_GSIZE_FORMAT
        " [",
        serial, sheet->palette.error >> 8, node->index, serial);
  else
    g_string_append_printf (dot, "  n%u -> n%u [", node->index, target);

  if (node->id && target != TS_NO_NODE &&
      !ts_layout_leads_back (sheet->layout, target, node->index))
    g_string_append_printf (dot, "style=dashed, color=\"#%06x\", ", sheet->palette.back_link >> 8);
  if (kinds)
    g_string_append_printf (dot, "dir=both, arrowtail=%s, ",
                            kinds & TS_LINK_CALL     ? "odot"
                            : kinds & TS_LINK_DIVERT ? "invinv"
                                                     : "diamond");
  put_words (g_string_append (dot, "label=\""), label, MAX_EDGE_LABEL);
  g_string_append (dot, "\"];\n");
}

static void
put_links (GString *dot, const Sheet *sheet, const TsNode *node)
{
  g_autofree char *prompted = node->prompt.written ? ts_markup_dup_words (&node->prompt) : NULL;
  g_autoptr (TsPrompt) prompt = ts_prompt_parse (prompted, node);

  for (TS_EACH_BRANCH (divert, &node->diverts))
    put_branch (dot, sheet, node, divert->target, ts_link_kind_of (NULL), "");
  for (guint i = 0; i < node->n_options; i++)
    {
      const TsOption *option = &node->options[i];
      g_autofree char *words = option->text.written ? ts_markup_dup_words (&option->text)
                                                    : g_strdup (ts_prompt_get_label (prompt, i));

      for (TS_EACH_BRANCH (branch, &option->branches))
        if (branch->kind <= TS_BRANCH_CALL)
          put_branch (dot, sheet, node, branch->target, ts_link_kind_of (option),
                      words && *words ? words : option->key);
    }
}

static void
put_everywhere (GString *dot, const Sheet *sheet)
{
  const TsNode *node = ts_story_get_everywhere (sheet->layout->outline->story);
  g_autoptr (GString) links = g_string_new (NULL);

  put_links (links, sheet, node);
  if (links->len == 0)
    return;

  g_string_append_printf (dot, "  n%u [shape=plain, style=\"\", fontcolor=\"#%06x\", label=\"",
                          node->index, sheet->palette.link_mark >> 8);
  put_words (dot, _ ("Every passage"), G_MAXUINT);
  put_links (g_string_append (dot, "\"];\n"), sheet, node);
}

GBytes *
ts_story_export_dot (gconstpointer story_file, const TsExportOptions *options)
{
  g_auto (Sheet) sheet = sheet_new (story_file, options);
  const TsOutline *outline = sheet.layout->outline;
  GString *dot =
      g_string_new ("digraph story {\n  graph [fontname=\"sans-serif\", labelloc=t, label=\"");

  put_words (dot, sheet.title, 200);
  g_string_append (
      dot,
      "\"];\n  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\"];\n  edge [fontname=\"sans-serif\", fontsize=10];\n");
  for (guint i = 0; i < outline->n_nodes; i++)
    put_node (dot, &sheet, i);
  for (guint i = 0; i < outline->n_nodes; i++)
    {
      g_autoptr (TsNode) node = ts_node_new (outline->story, i, NULL);

      put_links (dot, &sheet, node);
    }
  put_everywhere (dot, &sheet);
  return g_string_free_to_bytes (g_string_append (dot, "}\n"));
}
