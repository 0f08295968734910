/* A note that reads well in any Markdown viewer, with properties and callouts for Obsidian. */
#include "formats/markdown.h"
#include "formats/settlement/export/outline.h"
#include "formats/settlement/export/settlement-export.h"

static void
append_plain (GString *out, const char *before, const char *text, const char *prefix)
{
  ts_markdown_append_plain (g_string_append (out, before), text, prefix);
}

static void
append_labelled (GString *out, const char *before, const TsBlock *block, const char *prefix)
{
  g_autofree char *lead = block->label ? ts_block_dup_lead (block) : NULL;

  g_string_append (out, before);
  if (lead)
    append_plain (out, "**", lead, prefix);
  append_plain (out, lead ? "** " : "", block->text, prefix);
}

static void
append_block (GString *out, const TsBlock *block, TsBlockKind last)
{
  switch (block->kind)
    {
    case TS_BLOCK_TITLE:
    case TS_BLOCK_SECTION:
      append_plain (out, block->kind == TS_BLOCK_TITLE ? "\n# " : "\n## ", block->text, "");
      break;
    case TS_BLOCK_ENTRY:
      g_string_append (out, "\n### ");
      if (block->number)
        g_string_append_printf (out, "%u. ", block->number);
      append_plain (out, "", block->text, "");
      break;
    case TS_BLOCK_HOOK:
    case TS_BLOCK_NOTES:
      append_plain (out, block->kind == TS_BLOCK_HOOK ? "\n> [!tip] " : "\n> [!note] ",
                    block->label, "");
      append_plain (out, "\n> ", block->text, "> ");
      break;
    case TS_BLOCK_EVENT:
      append_labelled (out, last == TS_BLOCK_EVENT ? "- " : "\n- ", block, "  ");
      break;
    default:
      append_labelled (out, "\n", block, "");
      break;
    }
  if (block->facts && block->kind != TS_BLOCK_EVENT)
    append_plain (out, "\n\n", block->facts, "");
  g_string_append_c (out, '\n');
}

GBytes *
ts_settlement_export_markdown (gconstpointer settlement, const TsExportOptions *options)
{
  const TsSettlement *town = settlement;
  g_autoptr (GArray) outline = ts_settlement_outline (
      town, &(TsExportOptions){ .contents = options->contents, .news_year = options->news_year });
  GString *out = g_string_new (NULL);
  TsBlockKind last = TS_BLOCK_TITLE;

  g_string_append_printf (
      out, "---\ntags: [settlement]\nsize: %s\npopulation: %u\nterrain: %s\nyear: %u\n---\n",
      ts_size_get_name (town->size), town->population, ts_terrain_names[town->terrain],
      ts_settlement_get_today (town));
  for (TS_EACH (const TsBlock, block, outline))
    {
      append_block (out, block, last);
      last = block->kind;
    }
  return g_string_free_to_bytes (out);
}
