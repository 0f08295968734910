#include "render/story-style.h"

#include <glib/gi18n.h>

static const TsMapPalette light = {
  .background = 0xf6f5f4ff,
  .text = 0x241f31ff,
  .link = 0x85848aff,
  .back_link = 0xb5793aff,
  .link_mark = 0x0b7580ff,
  .selection = 0x1c71d8ff,
  .player = 0x813d9cff,
  .warning = 0xf5c211ff,
  .error = 0xc01c28ff,
  .heat = 0xffa348ff,
  .todo = 0xc64600ff,
  .hues = { 0x1c66c2ff, 0x1d7d4dff, 0xb85400ff, 0x8a3fa8ff, 0x0b7580ff, 0xb8306fff, 0x7f6c00ff,
            0x5a5fa8ff },
  .fills = { 0xffffffff, 0xe1edfcff, 0xdff5e7ff, 0xfbe6e6ff, 0xeae9e7ff, 0xfbf6e3ff },
  .borders = { 0xb0afacff, 0x1a5fb4ff, 0x1b7f4fff, 0xb3323bff, 0x5e5c64ff, 0x8a7a45ff },
  .line_width = 1.3,
};

static const TsMapPalette dark = {
  .background = 0x1e1e1eff,
  .text = 0xf6f5f4ff,
  .link = 0x929196ff,
  .back_link = 0xc99a62ff,
  .link_mark = 0x5fd0d9ff,
  .selection = 0x78aeedff,
  .player = 0xdc8addff,
  .warning = 0xf8e45cff,
  .error = 0xff7b63ff,
  .heat = 0xa84e00ff,
  .todo = 0xffa348ff,
  .hues = { 0x78aeedff, 0x6fdc9bff, 0xffb067ff, 0xd49aeaff, 0x5fd0d9ff, 0xf58fbcff, 0xdccb5aff,
            0xaaaef0ff },
  .fills = { 0x363636ff, 0x203a5cff, 0x1d4230ff, 0x4d2729ff, 0x2b2b2eff, 0x38342aff },
  .borders = { 0x686868ff, 0x99c1f1ff, 0x6fdc9bff, 0xf58a80ff, 0xc0bfbcff, 0xc2b280ff },
  .line_width = 1.3,
};

TsMapPalette
ts_map_palette_get (gboolean is_dark, gboolean is_high_contrast)
{
  TsMapPalette palette = is_dark ? dark : light;

  if (is_high_contrast)
    {
      palette.background = is_dark ? 0x000000ff : 0xffffffff;
      palette.text = is_dark ? 0xffffffff : 0x000000ff;
      palette.back_link = is_dark ? 0xffbe6fff : 0x7a4100ff;
      palette.link = palette.borders[TS_BOX_PLAIN] = palette.text;
      palette.line_width = 1.8;
    }
  return palette;
}

static TsColor
mix (TsColor from, TsColor to, double share)
{
  TsColor color = 0;

  for (int shift = 0; shift < 32; shift += 8)
    color |= (TsColor) ((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share + 0.01)
             << shift;
  return color;
}

TsColor
ts_map_palette_get_heat (const TsMapPalette *self, double share)
{
  return mix (self->fills[TS_BOX_PLAIN], self->heat, share);
}

TsColor
ts_map_palette_get_tint (const TsMapPalette *self, const TsChapter *chapter, double share)
{
  return mix (self->background, self->hues[chapter->hue], share);
}

double
ts_marked_map_get_share (const TsMarkedMap *self, guint node)
{
  const TsStory *story = self->layout->outline->story;

  if (self->layout->outline->nodes[node].is_only_included ||
      ts_outline_is_folded (self->layout->outline, node))
    return -1;
  if (self->odds && self->odds->story != story)
    node = ts_story_find (self->odds->story, ts_story_get_id (story, node));
  return self->odds && node != TS_NO_NODE ? ts_odds_get_share (self->odds, node) : -1;
}

GArray *
ts_marked_map_list_selected (const TsMarkedMap *self, guint without)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint node = 0; node < self->layout->outline->n_nodes; node++)
    if (node != without && ts_marked_map_is_selected (self, node))
      g_array_append_val (nodes, node);
  return nodes;
}

TsBoxKind
ts_box_kind_of (const TsOutline *outline, guint node)
{
  const TsOutlineNode *facts = &outline->nodes[node];

  if (node == ts_story_get_start (outline->story))
    return TS_BOX_START;
  if (facts->is_only_included)
    return TS_BOX_INCLUDED;
  if (facts->outcome != TS_OUTCOME_NONE)
    return facts->outcome == TS_OUTCOME_WIN ? TS_BOX_WIN : TS_BOX_LOSS;
  return facts->is_ending ? TS_BOX_ENDING : TS_BOX_PLAIN;
}

guint8 *
ts_flags_new (const TsOutline *outline, const TsProblems *problems, const GArray *matches)
{
  guint8 *flags = g_malloc (outline->n_nodes);

  memset (flags, matches ? TS_FLAG_PASSED_OVER : 0, outline->n_nodes);
  for (guint i = 0; matches && i < matches->len; i++)
    flags[g_array_index (matches, guint, i)] = 0;

  for (guint i = 0; problems && i < ts_problems_get_length (problems); i++)
    {
      const TsProblem *problem = ts_problems_get (problems, i);
      guint node = problem->node ? ts_story_find (outline->story, problem->node) : TS_NO_NODE;

      if (node != TS_NO_NODE)
        flags[outline->nodes[node].box] |=
            ts_problem_is_error (problem) ? TS_FLAG_ERROR : TS_FLAG_WARNING;
    }
  return flags;
}

static void
add_words (GString *words, gboolean applies, const char *more)
{
  if (applies)
    g_string_append_printf (words, "%s%s", words->len > 0 ? " · " : "", more);
}

char *
ts_chapter_describe (const TsChapter *chapter)
{
  GString *words = g_string_new (NULL);
  g_autofree char *todo =
      g_strdup_printf (ngettext ("%u to do", "%u to do", chapter->n_todo), chapter->n_todo);

  g_string_printf (words, ngettext ("%u passage", "%u passages", chapter->n_nodes),
                   chapter->n_nodes);
  add_words (words, chapter->n_todo > 0, todo);
  return g_string_free (words, FALSE);
}

char *
ts_marked_map_describe (const TsMarkedMap *self, guint node)
{
  const TsOutline *outline = self->layout->outline;
  const TsOutlineNode *facts = &outline->nodes[node];
  GString *words = g_string_new (NULL);
  g_autofree char *broken = g_strdup_printf (
      ngettext ("%u choice leads nowhere", "%u choices lead nowhere", facts->n_broken),
      facts->n_broken);
  double share = ts_marked_map_get_share (self, node);
  g_autofree char *percent = share < 0 ? NULL : ts_odds_format_share (share);
  g_autofree char *seen =
      percent ? g_strdup_printf (_ ("Seen by %s of the sample"), percent) : NULL;
  g_autofree char *contents = ts_outline_is_folded (outline, node)
                                  ? ts_chapter_describe (ts_outline_get_chapter (outline, node))
                                  : NULL;

  add_words (words, contents != NULL, contents);
  add_words (words, facts->is_todo && !contents, _ ("To do"));
  add_words (words, node == ts_story_get_start (outline->story), _ ("Start"));
  add_words (words, facts->outcome == TS_OUTCOME_WIN, _ ("Winning ending"));
  add_words (words, facts->outcome == TS_OUTCOME_LOSE, _ ("Losing ending"));
  add_words (words, facts->is_ending && facts->outcome == TS_OUTCOME_NONE, _ ("Ending"));
  add_words (words, facts->is_only_included, _ ("Only included in other texts"));
  add_words (words, facts->is_led_to_from_all, _ ("Reached from every passage"));
  add_words (words, facts->kinds & TS_LINK_BRANCH, _ ("Has branches"));
  add_words (words, facts->kinds & TS_LINK_DIVERT, _ ("Has a divert"));
  add_words (words, facts->kinds & TS_LINK_CALL, _ ("Opens a side scene"));
  add_words (words, facts->returns, _ ("Returns from a side scene"));
  add_words (words, node == self->player, _ ("The player is here"));
  add_words (words, self->flags[node] & TS_FLAG_ERROR, _ ("Has an error"));
  add_words (words, self->flags[node] & TS_FLAG_WARNING, _ ("Has a warning"));
  add_words (words, facts->n_broken > 0, broken);
  add_words (words, !self->layout->facts[node].is_reachable, _ ("No way here from the start"));
  add_words (words, facts->pin.is_set, _ ("Pinned"));
  add_words (words, seen != NULL, seen);
  return g_string_free (words, FALSE);
}
