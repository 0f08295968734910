#include "formats/settlement/export/settlement-text.h"

#include "formats/settlement/export/outline.h"
#include "formats/settlement/export/phrases.h"

static void
append_fact (GString *out, const char *fact)
{
  if (fact && *fact)
    g_string_append_printf (out, " · %s", fact);
}

/* The dice come right after what a place is, which is its first fact. */
static void
append_entry (GString *out, const TsBlock *block)
{
  g_auto (GStrv) facts = g_strsplit (block->facts, " · ", 2);

  g_string_append_c (out, '\n');
  if (block->number)
    g_string_append_printf (out, "%u. ", block->number);
  g_string_append (out, block->text);
  append_fact (out, facts[0]);
  append_fact (out, block->dice);
  append_fact (out, facts[0] ? facts[1] : NULL);
  g_string_append_c (out, '\n');
}

/* Further lines of the text are indented, so that none can pass for a heading or another place. */
static void
append_line (GString *out, const TsBlock *block)
{
  g_autofree char *lead = block->label ? ts_block_dup_lead (block) : NULL;
  g_autoptr (GString) text = g_string_new (block->text);

  g_string_replace (text, "\n", "\n      ", 0);
  g_string_append_printf (out, "    %s%s%s\n", lead ? lead : "", lead ? " " : "", text->str);
}

char *
ts_settlement_to_text (const TsSettlement *settlement, const TsExportOptions *options)
{
  TsExportOptions whole = { .contents = options ? options->contents : TS_CONTENTS_TOWN,
                            .news_year = options ? options->news_year : 0 };
  g_autoptr (GArray) outline = ts_settlement_outline (settlement, &whole);
  g_autofree char *source = ts_settlement_describe_source (settlement);
  GString *out = g_string_new (NULL);

  for (TS_EACH (const TsBlock, block, outline))
    if (block->kind == TS_BLOCK_TITLE)
      {
        g_string_append_printf (out, "%s\n%s", block->text, block->facts);
        append_fact (out, block->dice);
        g_string_append_c (out, '\n');
      }
    else if (block->kind == TS_BLOCK_SECTION)
      g_string_append_printf (out, "\n%s\n", block->text);
    else if (block->kind == TS_BLOCK_ENTRY)
      append_entry (out, block);
    else
      append_line (out, block);

  if (!settlement->is_for_players)
    g_string_append_printf (out, "\n%s\n", source);
  return g_string_free (out, FALSE);
}
