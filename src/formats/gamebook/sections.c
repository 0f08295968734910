/* A passage's section, and the sections that hold the results of its choices. The order of what is
 * printed is the order of story/play.c, wherever another order could be told from it. */
#include <glib/gi18n.h>

#include "formats/gamebook/writer.h"
#include "story/lengths.h"
#include "story/prompt.h"

static const TsPassageUse *
get_use (const TsWriter *self, guint node)
{
  return &self->book->survey->passages[node];
}

static GArray *
get_lines (const TsWriter *self, guint node)
{
  return g_array_index (self->book->sections, TsSection, self->book->node_sections[node]).lines;
}

/* A passage counts as visited once it is left. Its code word is given on arrival, which is less
 * work, unless the passage could tell the difference. */
static void
add_visited (const TsWriter *self, GArray *steps, gboolean is_leaving)
{
  const TsPassageUse *use = get_use (self, self->node->index);

  if (use->is_remembered && use->asks_after_itself == is_leaving)
    ts_steps_add_mark (self, steps, ts_mark_visited (self->node->index));
}

static const char *
say_turn (const TsWriter *self, const char *number)
{
  return ts_say (self, _ ("turn to %s"), number);
}

static void
add_move (const TsWriter *self, GArray *steps, const TsBranch *branch)
{
  if (branch->kind == TS_BRANCH_CALL)
    ts_steps_add (steps, ts_say (self, _ ("write %s under %s"),
                                 ts_writer_say_passage (self, TS_VOICE_MENTION, self->node->index),
                                 ts_sheet_name_way_back (self->book->sheet)));
  if (branch->kind == TS_BRANCH_RETURN)
    ts_steps_add (steps,
                  ts_say (self, _ ("rub out the last number under %s, and go back to that section"),
                          ts_sheet_name_way_back (self->book->sheet)));
  else if (branch->kind != TS_BRANCH_STAY)
    ts_steps_add (steps,
                  say_turn (self, ts_writer_say_passage (self, TS_VOICE_LINK, branch->target)));
  self->book->needs |= branch->kind == TS_BRANCH_GO ? 0 : TS_NEEDS_GOING_BACK;
}

static gboolean
ends_play (const TsWriter *self, guint node)
{
  const TsNode *target = ts_story_get_node (self->book->story, node);

  return target->is_ending && target->diverts.n == 0;
}

/* One of the story's diverts fires once, so it leaves a code word, unless nothing can follow. */
static const TsExpr *
add_firing (const TsWriter *self, GArray *steps, const TsBranch *divert, TsExpr **made)
{
  const TsExpr *condition = divert->condition;

  g_assert (condition != NULL);
  if (!ends_play (self, divert->target) || condition->kind != TS_EXPR_CHAIN)
    {
      ts_steps_add_mark (self, steps, divert->set->index);
      return condition;
    }
  if (!condition->first->next->next)
    return condition->first->next;

  /* Lowering put the test of that code word first. */
  *made = g_memdup2 (condition, sizeof *condition);
  (*made)->first = condition->first->next;
  return *made;
}

/* From the first branch on. With leaves, taking one is what leaves the passage. */
static void
add_branches (const TsWriter *self, GArray *steps, const TsBranches *branches, guint first,
              gboolean leaves)
{
  for (guint i = first; i < branches->n; i++)
    {
      const TsBranch *branch = &branches->items[i];
      gboolean is_alone = !branch->condition && i == first;
      GArray *inner = is_alone ? steps : ts_steps_new ();
      g_autofree TsExpr *made = NULL;
      const TsExpr *condition =
          i < branches->n_lent ? add_firing (self, inner, branch, &made) : branch->condition;

      if (leaves && branch->kind != TS_BRANCH_STAY)
        add_visited (self, inner, TRUE);
      add_move (self, inner, branch);
      if (!is_alone)
        ts_steps_add_led (steps,
                          condition
                              ? ts_say (self, _ ("if %s"), ts_say_condition (self, condition, TRUE))
                              : _ ("otherwise"),
                          inner);
      if (!condition)
        return;
    }
}

static guint
find_first_branch (const TsWriter *self, const TsOption *option)
{
  return ts_book_survey_may_divert (self->book->survey, self->node, option)
             ? 0
             : option->branches.n_lent;
}

static gboolean
has_one_way (const TsWriter *self, const TsOption *option)
{
  return find_first_branch (self, option) == option->branches.n - 1;
}

/* The reply comes before what it costs, unless it speaks of that. */
static void
add_result (const TsWriter *self, GArray *lines, const TsOption *option, gboolean moves)
{
  g_autoptr (GArray) steps = ts_steps_new ();
  gboolean stays = ts_option_stays (option);
  gboolean replies_first;

  if (!stays)
    add_visited (self, steps, TRUE);
  replies_first = steps->len == 0 &&
                  !ts_book_survey_alters_text (self->book->survey, option->set, &option->reply);
  ts_steps_add_set (self, steps, option->set);

  if (!replies_first)
    ts_lines_add_steps (self, lines, steps);
  ts_lines_add_text (self, lines, &option->reply);
  if (moves)
    add_branches (self, steps, &option->branches, find_first_branch (self, option), stays);
  ts_lines_add_steps (self, lines, steps);
}

/* Whether its result can open the section of the passage that it leads to. */
static gboolean
is_only_way_in (const TsWriter *self, const TsOption *option)
{
  const TsBranch *branch = ts_option_get_last_branch (option);

  return has_one_way (self, option) && branch->kind == TS_BRANCH_GO &&
         get_use (self, branch->target)->n_ways_in == 1 &&
         !get_use (self, branch->target)->is_returned_to;
}

/* What is printed beside a choice must not give its result away. */
static void
add_taking (const TsWriter *self, GArray *steps, const TsOption *option)
{
  const TsBranch *last = ts_option_get_last_branch (option);
  TsWriter elsewhere = { self->book, self->node };
  gboolean stays = ts_option_stays (option);
  GArray *lines;

  if (option->ask)
    {
      ts_steps_add (steps,
                    ts_say (self,
                            option->ask->type == TS_TYPE_TEXT ? _ ("write your answer under %s")
                                                              : _ ("write a number under %s"),
                            ts_sheet_name (self->book->sheet, option->ask)));
      self->book->needs |= TS_NEEDS_ANSWERS;
    }

  if (is_only_way_in (self, option))
    {
      add_result (&elsewhere, get_lines (self, last->target), option, FALSE);
      add_move (self, steps, last);
    }
  else if (!stays && !option->reply.written && has_one_way (self, option) &&
           ts_set_is_discreet (self, option->set))
    {
      add_visited (self, steps, TRUE);
      ts_steps_add_set (self, steps, option->set);
      add_move (self, steps, last);
    }
  else
    {
      lines = ts_lines_new ();
      add_result (&elsewhere, lines, option, TRUE);
      ts_steps_add (
          steps, say_turn (self, ts_writer_add_section (
                                     self, lines, stays ? TS_AFTER_CHOOSE_AGAIN : TS_AFTER_NOTHING,
                                     !stays || option >= self->node->options +
                                                             self->node->n_own_options)));
    }
}

/* NULL if it is always on offer. */
static const char *
say_offer (const TsWriter *self, const TsOption *option)
{
  const char *called = ts_option_get_last_branch (option)->kind == TS_BRANCH_RETURN
                           ? ts_say (self, _ ("there is a number under %s"),
                                     ts_sheet_name_way_back (self->book->sheet))
                           : NULL;
  const char *condition = option->condition && option->condition->kind != TS_EXPR_CONSTANT
                              ? ts_say_condition (self, option->condition, TRUE)
                              : NULL;

  if (called && condition)
    return ts_say (self, C_ ("conditions", "%s and %s"), called, ts_say (self, "(%s)", condition));
  return called ? called : condition;
}

static const char *
say_how_to_take (const TsWriter *self, const TsOption *option)
{
  g_autoptr (GArray) steps = ts_steps_new ();
  const char *offer, *clauses;

  if (!ts_option_can_be_taken (option))
    return ts_say (self, "%s.", _ ("this way is closed"));

  offer = say_offer (self, option);
  add_taking (self, steps, option);
  clauses = ts_steps_join (self, (const TsStep *) steps->data, steps->len);
  return offer ? ts_say (self, C_ ("instruction", "%s, %s."), ts_say (self, _ ("if %s"), offer),
                         clauses)
               : ts_say (self, "%s.", clauses);
}

static void
add_choice (const TsWriter *self, GArray *lines, const TsOption *option, const char *prompted)
{
  const char *label = ts_say_text (self, &option->text);
  const char *locked = ts_say_text (self, &option->locked);
  const char *how = ts_say (self, "— %s", say_how_to_take (self, option));
  const char *gap;

  if (!*label)
    label = ts_marked_from_plain (&self->book->strings, prompted ? prompted : option->key);

  /* On a line of its own, the instruction runs in its own direction. */
  gap = ts_marked_has_right_to_left (label) ? "\n" : " ";
  if (option->once)
    {
      how = ts_say (self, "(%s) %s", _ ("once only"), how);
      self->book->needs |= TS_NEEDS_ONCE;
    }
  if (*locked && option->condition)
    how = ts_say (self, "%s (%s)", how,
                  ts_say (self, _ ("If not: %s"), ts_say_in (self, TS_VOICE_PROSE, locked)));
  TS_APPEND (lines, TsBookLine, TS_LINE_CHOICE, 0,
             ts_say (self, "%s%s%s", label, gap, ts_say_in (self, TS_VOICE_RULE, how)), TRUE);
}

/* A prompt such as "1: Board, 2: Walk" would only repeat the choices, under numbers that a reader
 * could take for sections. */
static gboolean
only_lists_choices (const TsNode *node, const TsPrompt *prompt, const char *words)
{
  guint n = 0;

  for (guint i = 0; i < node->n_options; i++)
    if (ts_prompt_get_label (prompt, i))
      n += ts_count_words (ts_prompt_get_label (prompt, i)) + ts_count_words (node->options[i].key);
  return n >= ts_count_words (words);
}

static void
add_choices (const TsWriter *self, GArray *lines)
{
  const TsNode *node = self->node;
  g_autofree char *words = ts_markup_dup_words (&node->prompt);
  g_autoptr (TsPrompt) prompt = ts_prompt_parse (words, node);
  gboolean has_labels = FALSE;

  for (guint i = 0; i < node->n_options; i++)
    has_labels |= node->options[i].text.written && ts_prompt_get_label (prompt, i) &&
                  !g_str_equal (node->options[i].text.written, ts_prompt_get_label (prompt, i));
  if (node->prompt.pieces || has_labels || !only_lists_choices (node, prompt, words))
    ts_lines_add_text (self, lines, &node->prompt);

  for (guint i = 0; i < node->n_options; i++)
    if (node->options[i].fault || node->options[i].locked.written ||
        ts_option_can_be_taken (&node->options[i]))
      add_choice (self, lines, &node->options[i], ts_prompt_get_label (prompt, i));
}

static GArray *
list_arrival (const TsWriter *self)
{
  const TsNode *node = self->node;
  GArray *steps = ts_steps_new ();

  if (get_use (self, node->index)->is_counted)
    ts_steps_add (steps, ts_say (self, _ ("add %s to %s"), "1",
                                 ts_sheet_name_visits (self->book->sheet,
                                                       self->book->node_sections[node->index])));
  ts_steps_add_set (self, steps, node->set);
  if (!ends_play (self, node->index))
    add_visited (self, steps, FALSE);
  add_branches (self, steps, &node->diverts, 0, TRUE);
  return steps;
}

static void
add_telling (const TsWriter *self, GArray *lines)
{
  const TsNode *node = self->node;
  TsStrings *strings = &self->book->strings;

  if (node->title && *node->title)
    TS_APPEND (lines, TsBookLine, TS_LINE_TITLE, 0, ts_marked_from_plain (strings, node->title));
  if (node->image)
    TS_APPEND (lines, TsBookLine, TS_LINE_PICTURE, 0,
               ts_marked_from_plain (strings, node->image_alt ? node->image_alt : ""),
               .node = node);
  ts_lines_add_text (self, lines, &node->text);
}

void
ts_write_passage (TsGamebook *book, const TsNode *node)
{
  const TsWriter *self = &(TsWriter){ book, node, TRUE };
  const TsPassageUse *use = get_use (self, node->index);
  GArray *lines = get_lines (self, node->index);
  g_autoptr (GArray) steps = node->fault ? ts_steps_new () : list_arrival (self);

  if (node->sound || (node->music && *node->music))
    ts_writer_note_lack (self, TS_LACK_SOUND);

  if (use->is_returned_to)
    {
      GArray *arrival = g_steal_pointer (&steps);

      steps = ts_steps_new ();
      ts_steps_add_led (steps, _ ("on arriving"), arrival);
    }

  /* What happens reads best after the words that tell of it. */
  if (use->is_returned_to || use->is_counted || node->diverts.n > 0 ||
      ts_book_survey_alters_text (book->survey, node->set, &node->text))
    ts_lines_add_steps (self, lines, steps);
  if (!node->fault && ts_branches_are_sure (&node->diverts))
    return;

  add_telling (self, lines);
  ts_lines_add_steps (self, lines, steps);
  if (node->fault)
    TS_APPEND (lines, TsBookLine, TS_LINE_ENDING, 0, _ ("The Story Stops Here"));
  else
    add_choices (self, lines);
  if (node->is_ending)
    TS_APPEND (lines, TsBookLine, TS_LINE_ENDING, 0, ts_outcome_describe (node->outcome));
}
