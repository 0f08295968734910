/* A page is one passage of ours, unless it needs more: one for each question that interrupts it,
 * one to come back to without arriving again, and one that is an ending for when it has no links
 * left. */
#include <glib/gi18n.h>

#include "formats/twine/page/scripts.h"
#include "formats/twine/page/story-writer.h"
#include "story/story.h"
#include "json/splice.h"

#define NOT_CHAPTERS " nobr header footer startup widget init bookmark "

typedef struct
{
  TsStoryWriter *story;
  TsTwinePage *page;
  TsCoder *coder;
  TsDisplay display;
  GPtrArray *scripts; /* the arrival's, and then each offer's */
  GPtrArray *ends;    /* for each of those, when the page has no links after it; or NULL */
  GPtrArray *later;   /* TsNewPassage */
  const char *chapter;
  const TsCode *has_no_links;
  const char *page_id; /* of the passage that shows it */
  const char *end_id;  /* NULL until it is needed */
} Writer;

typedef struct
{
  const TsCode *condition;
  const char *target;
} Branch;

static const char *
quote (Writer *self, const char *text)
{
  return ts_coder_keep (self->coder, ts_json_quote (text));
}

/* NULL for one that always holds. */
static const char *
write_condition (Writer *self, const TsCode *code)
{
  code = ts_code_resolve (self->coder, code);
  return code == self->coder->yes ? NULL : ts_code_write (self->coder, &self->story->codes, code);
}

static const char *
write_text (Writer *self, const GPtrArray *parts)
{
  g_autoptr (GArray) text = ts_shown_text_new ();

  for (guint i = 0; parts && i < parts->len; i++)
    {
      const TsShownPart *part = parts->pdata[i];
      g_autoptr (GArray) label = part->is_label ? ts_shown_text_new () : NULL;
      const TsCode *code = ts_code_resolve (self->coder, part->code);

      if (part->kind == TS_SHOWN_WORD)
        ts_shown_text_add_text (label ? label : text, part->text, part->number);
      else
        ts_shown_text_add (label ? label : text, part->kind,
                           code ? ts_code_write (self->coder, &self->story->codes, code) : NULL,
                           part->number);
      if (label)
        ts_shown_text_add_label (text, label);
    }
  return ts_coder_keep (self->coder, ts_shown_text_write (text));
}

static const TsStatement *
get_statement (const TsScript *script, guint index)
{
  return script->statements->pdata[index];
}

/* As JSON, or NULL if there are none between these places. */
static const char *
write_sets (Writer *self, const TsScript *script, guint from, guint to)
{
  g_autoptr (GString) all = g_string_new (NULL);
  guint n_items = 0;

  for (guint i = from; i < to;)
    {
      g_autoptr (GString) sets = g_string_new (NULL);
      const TsCode *guard = get_statement (script, i)->guard;
      const char *condition;

      for (; i < to && (get_statement (script, i)->guard == guard ||
                        get_statement (script, i)->kind != TS_DO_SET);
           i++)
        {
          const TsStatement *set = get_statement (script, i);
          const TsCode *value =
              set->kind == TS_DO_SET ? ts_code_resolve (self->coder, set->code) : NULL;

          if (value && value->slot != set->slot)
            g_string_append_printf (
                sets, "%s%s", sets->len > 0 ? "; " : "",
                ts_code_write_assignment (self->coder, &self->story->codes, set->slot, value));
        }
      if (sets->len == 0 || ts_code_resolve (self->coder, guard) == self->coder->no)
        continue;

      condition = write_condition (self, guard);
      self->story->codes.needs_format_2 |= condition != NULL;
      g_string_append_printf (
          all, "%s%s", n_items++ > 0 ? ", " : "",
          condition ? ts_coder_printf (self->coder, "{ \"if\": %s, \"set\": %s }",
                                       quote (self, condition), quote (self, sets->str))
                    : quote (self, sets->str));
    }
  return n_items == 0 ? NULL
                      : ts_coder_printf (self->coder, "%s%s%s", n_items > 1 ? "[" : "", all->str,
                                         n_items > 1 ? "]" : "");
}

static void
add_passage (Writer *self, TsNewPassage passage, const GArray *options)
{
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (TsNewOption));

  passage.position = self->page->info->passage->position;
  passage.chapter = self->chapter;
  passage.note = self->story->note->str;
  ts_conversion_add_passage (self->story->conversion, &passage, options ? options : none);
  g_string_truncate (self->story->note, 0);
}

/* As JSON, or NULL if there are none. Those past the most that a passage may have go to another. */
static const char *
write_branches (Writer *self, const GArray *branches, guint first)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GPtrArray) earlier = g_ptr_array_new ();
  guint n = 0;

  for (guint i = first; i < branches->len; i++)
    {
      const Branch *branch = &g_array_index (branches, Branch, i);
      gboolean overflows = n + 1 == TS_MAX_OPTIONS && i + 1 < branches->len, follows;
      const TsCode *own = ts_code_after (
          self->coder, ts_code_resolve (self->coder, branch->condition), earlier, &follows);
      const char *target =
          overflows ? ts_story_writer_make_id (self->story, ts_page_get_id (self->page), NULL)
                    : branch->target;
      const char *condition = overflows ? NULL : write_condition (self, own);

      if (own == self->coder->no && !overflows)
        continue;
      if (overflows)
        g_ptr_array_add (self->later, ts_coder_make (self->coder, TsNewPassage, target,
                                                     .divert = write_branches (self, branches, i)));
      if (!condition && n == 0)
        return quote (self, target);

      g_string_append_printf (all, "%s{ %s%s%s\"nextnode\": %s }", n++ > 0 ? ", " : "",
                              condition ? "\"if\": " : "", condition ? quote (self, condition) : "",
                              condition ? ", " : "", quote (self, target));
      if (!condition)
        break;
      if (earlier->len < 20)
        g_ptr_array_add (earlier, (gpointer) own);
    }
  self->story->codes.needs_format_2 |= n > 0;
  return n > 0 ? ts_coder_printf (self->coder, "[%s]", all->str) : NULL;
}

static void
add_jump (Writer *self, GArray *branches, const TsStatement *jump)
{
  const GPtrArray *names = ts_code_list_values (self->coder, jump->code);

  for (TS_EACH_POINTER (const TsCode, name, names))
    if (names->len == 1 || g_hash_table_contains (self->story->plot->book->named, name->text))
      TS_APPEND (branches, Branch,
                 names->len == 1
                     ? jump->guard
                     : ts_and (self->coder, jump->guard, ts_equal (self->coder, jump->code, name)),
                 name->text);
}

/* Harlowe takes the first goto that it meets, and SugarCube the last. */
static GArray *
list_jumps (Writer *self, const TsScript *script)
{
  GArray *branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  gboolean takes_first = self->story->plot->book->dialect == TS_DIALECT_HARLOWE;
  guint n = script->statements->len;

  for (gboolean is_last = FALSE; is_last <= TRUE; is_last++)
    for (guint i = 0; i < n; i++)
      {
        const TsStatement *jump = get_statement (script, takes_first ? i : n - 1 - i);

        if (jump->kind == TS_DO_JUMP && jump->is_last == is_last)
          add_jump (self, branches, jump);
      }
  if (!script->may_stay && branches->len > 0)
    g_array_index (branches, Branch, branches->len - 1).condition = self->coder->yes;
  return branches;
}

/* That the page has no links once the script has run under guard; or NULL if it always has some. */
static const TsCode *
foresee_end (Writer *self, const TsScript *script, const TsCode *guard)
{
  const TsCode *then;

  if (!script->may_stay || self->has_no_links == self->coder->no ||
      self->display.offers->len == 0 || self->story->plot->book->is_our_export)
    return NULL;

  then = ts_script_foresee (self->coder, script, self->has_no_links);
  if (then && !ts_code_can_hold (self->coder, ts_and (self->coder, guard, then)))
    return NULL;
  return then && ts_code_implies (self->coder, guard, then) ? self->coder->yes : self->has_no_links;
}

static const TsPageEvent *
get_event (Writer *self, guint script)
{
  return script == 0 ? ts_page_get_arrival (self->page)
                     : ((const TsOffered *) self->display.offers->pdata[script - 1])->event;
}

static guint
find_pause (const TsScript *script, guint from)
{
  while (from < script->statements->len && get_statement (script, from)->kind != TS_DO_PAUSE)
    from++;
  return from;
}

/* Where a script goes when it has run. With none, it stays. */
static GArray *
list_ways (Writer *self, guint index)
{
  const TsScript *script = self->scripts->pdata[index];
  GArray *branches = list_jumps (self, script);
  const TsCode *ends = self->ends->pdata[index];

  if (ends && !self->end_id)
    self->end_id =
        ts_story_writer_make_id (self->story, ts_page_get_id (self->page), C_ ("passage", "end"));
  if (ends)
    TS_APPEND (branches, Branch, ends, self->end_id);
  return branches;
}

static gboolean
is_sure (Writer *self, const GArray *branches)
{
  return branches->len > 0 &&
         g_array_index (branches, Branch, branches->len - 1).condition == self->coder->yes;
}

/* Whether a script may have to come back to the page from elsewhere. */
static gboolean
comes_back (Writer *self, guint index)
{
  const TsScript *script = self->scripts->pdata[index];
  g_autoptr (GArray) ways = list_ways (self, index);

  return !is_sure (self, ways) &&
         (ways->len > 0 || find_pause (script, 0) < script->statements->len);
}

static void
add_pause (Writer *self, const char *id, const char *sets, const TsStatement *pause,
           const char *next_id)
{
  g_autoptr (GArray) options = g_array_new (FALSE, TRUE, sizeof (TsNewOption));
  g_autoptr (GArray) past = g_array_new (FALSE, FALSE, sizeof (Branch));
  const char *name = pause->slot ? self->story->codes.name (pause->slot, self->story) : NULL;

  for (guint i = 0; i < (pause->buttons ? pause->buttons->len : 1); i++)
    {
      GPtrArray *label = ts_coder_new_array (self->coder);

      g_ptr_array_add (
          label,
          ts_coder_make (self->coder, TsShownPart, TS_SHOWN_WORD,
                         pause->buttons ? pause->buttons->pdata[i] : _ ("Type your answer"), TRUE));
      TS_APPEND (options, TsNewOption, write_text (self, label), next_id,
                 .ask = pause->buttons ? NULL : name,
                 .set = pause->buttons && name
                            ? quote (self, ts_coder_printf (self->coder, "%s = %u", name, i))
                            : NULL);
    }
  TS_APPEND (past, Branch, ts_not (self->coder, pause->guard), next_id);
  add_passage (self,
               (TsNewPassage){ id, .set = sets, .divert = write_branches (self, past, 0),
                               .text = write_text (
                                   self, ts_page_display_part (self->page, pause->words).text) },
               options);
}

/* Writes a passage for each pause, of which the first is id. Returns the id of the one that must
 * follow them, and in place where its statements begin. */
static const char *
add_pauses (Writer *self, const TsScript *script, const char *id, guint *place)
{
  for (guint pause; (pause = find_pause (script, *place)) < script->statements->len;
       *place = pause + 1)
    {
      const char *next_id =
          ts_story_writer_make_id (self->story, ts_page_get_id (self->page), NULL);

      add_pause (self, id, write_sets (self, script, *place, pause), get_statement (script, pause),
                 next_id);
      id = next_id;
    }
  return id;
}

static const char *
write_ways (Writer *self, guint index, gboolean must_lead)
{
  g_autoptr (GArray) ways = list_ways (self, index);

  if (!is_sure (self, ways) && (must_lead || (index > 0 && ways->len > 0)))
    TS_APPEND (ways, Branch, self->coder->yes, self->page_id);
  return write_branches (self, ways, 0);
}

static const char *
write_label (Writer *self, const TsOffered *offered, const TsScript *script)
{
  const char *label = write_text (self, offered->label);
  g_autoptr (GArray) jumps = *label ? NULL : list_jumps (self, script);
  GPtrArray *words = ts_coder_new_array (self->coder);

  if (*label)
    return label;

  g_ptr_array_add (
      words, ts_coder_make (self->coder, TsShownPart, TS_SHOWN_WORD,
                            jumps->len == 1 ? g_array_index (jumps, Branch, 0).target : "…", TRUE));
  return write_text (self, words);
}

/* Our own export has a mark for each choice that can be taken once, which the choice sets last.
 * Takes that out of the script, and returns what is left of the guard; or NULL if there is none. */
static const TsCode *
take_once (Writer *self, const TsOffered *offered, const TsScript *script)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  const TsCode *rest = self->coder->yes;
  guint place = 0;
  const TsStatement *set = NULL;

  for (; place < script->statements->len && !set; place++)
    if (get_statement (script, place)->kind == TS_DO_SET &&
        ts_slot_is_mark (get_statement (script, place)->slot))
      set = get_statement (script, place);
  if (!set || set->guard != self->coder->yes || set->code != self->coder->yes ||
      self->page->info->is_included || offered->event->bit->passage != self->page->info->passage)
    return NULL;

  ts_code_list_conjuncts (ts_code_resolve (self->coder, offered->guard), parts);
  if (!g_ptr_array_remove (
          parts, (gpointer) ts_not (self->coder, ts_code_slot (self->coder, set->slot))) &&
      offered->guard != self->coder->no)
    return NULL;

  g_ptr_array_remove_index (script->statements, place - 1);
  for (TS_EACH_POINTER (const TsCode, part, parts))
    rest = ts_and (self->coder, rest, part);
  return rest;
}

static TsNewOption
make_option (Writer *self, guint index)
{
  const TsOffered *offered = self->display.offers->pdata[index - 1];
  const TsScript *script = self->scripts->pdata[index];
  const TsCode *besides_once = take_once (self, offered, script);
  guint n = script->statements->len, place = 0;
  TsNewOption option = {
    write_label (self, offered, script),
    .condition = write_condition (self, besides_once ? besides_once : offered->guard),
    .locked = offered->locked ? write_text (self, offered->locked) : NULL,
    .once = besides_once != NULL,
    .ask = script->ask ? self->story->codes.name (script->ask, self->story) : NULL
  };
  const char *id;

  if (find_pause (script, 0) == n)
    {
      option.set = write_sets (self, script, 0, n);
      option.destination = write_ways (self, index, FALSE);
      option.set = option.set || option.destination || option.ask ? option.set : "\"\"";
      return option;
    }

  option.target = ts_story_writer_make_id (self->story, ts_page_get_id (self->page), NULL);
  id = add_pauses (self, script, option.target, &place);
  add_passage (self,
               (TsNewPassage){ id, .set = write_sets (self, script, place, n),
                               .divert = write_ways (self, index, TRUE) },
               NULL);
  return option;
}

static void
note_parts (GPtrArray *seen, const GPtrArray *parts)
{
  for (guint i = 0; parts && i < parts->len; i++)
    if (((const TsShownPart *) parts->pdata[i])->code)
      g_ptr_array_add (seen, (gpointer) ((const TsShownPart *) parts->pdata[i])->code);
}

/* A timer does not wait for a player who has other links to think about. */
static void
check_waits (Writer *self)
{
  for (TS_EACH_POINTER (const TsOffered, wait, self->display.offers))
    for (guint i = 0; wait->event->is_wait && i < self->display.offers->len; i++)
      {
        const TsOffered *other = self->display.offers->pdata[i];

        if (!other->event->is_wait &&
            ts_code_can_hold (self->coder, ts_and (self->coder, wait->guard, other->guard)))
          {
            ts_page_lose (self->page, wait->event->bit, TS_LOSS_WAIT);
            ((TsShownPart *) wait->label->pdata[0])->text = _ ("Wait");
          }
      }
}

static Writer
prepare (TsStoryWriter *story, TsTwinePage *page)
{
  TsCoder *c = page->coder;
  Writer self = { story,
                  page,
                  c,
                  ts_page_display (page),
                  ts_coder_new_array (c),
                  ts_coder_new_array (c),
                  ts_coder_new_array (c),
                  .has_no_links = c->yes,
                  ts_page_get_id (page) };
  GPtrArray *seen = ts_coder_new_array (c);

  if (ts_page_get_arrival (page)->stays == c->no || self.display.offers->len > TS_MAX_OPTIONS)
    g_ptr_array_set_size (self.display.offers,
                          ts_page_get_arrival (page)->stays == c->no ? 0 : TS_MAX_OPTIONS);
  note_parts (seen, self.display.text);
  note_parts (seen, self.display.prompt);
  for (TS_EACH_POINTER (const TsOffered, offered, self.display.offers))
    {
      note_parts (seen, offered->label);
      note_parts (seen, offered->locked);
      g_ptr_array_add (seen, (gpointer) offered->guard);
      self.has_no_links =
          offered->locked ? c->no : ts_and (c, self.has_no_links, ts_not (c, offered->guard));
    }
  for (guint i = 0; i <= self.display.offers->len; i++)
    {
      TsScript *script = ts_page_make_script (page, get_event (&self, i), story->first_id);
      const TsCode *guard =
          i > 0 ? ((const TsOffered *) self.display.offers->pdata[i - 1])->guard : c->yes;

      g_ptr_array_add (self.scripts, script);
      g_ptr_array_add (
          self.ends,
          (gpointer) foresee_end (&self, script, ts_and (c, guard, get_event (&self, i)->stays)));
      for (TS_EACH_POINTER (const TsStatement, statement, script->statements))
        if (statement->words)
          note_parts (seen, ts_page_display_part (page, statement->words).text);
    }

  check_waits (&self);
  g_hash_table_remove_all (story->n_used);
  ts_page_tidy (page, self.scripts, seen);
  return self;
}

static const char *
find_chapter (Writer *self)
{
  g_auto (GStrv) tags = g_strsplit (self->page->info->passage->tags, " ", -1);

  for (GStrv tag = tags; *tag; tag++)
    if (**tag && !ts_is_among (*tag, NOT_CHAPTERS))
      return ts_coder_printf (self->coder, "%s", *tag);
  return NULL;
}

static void
add_rest (Writer *self, const TsNewPassage *shown)
{
  const char *include;

  for (TS_EACH_POINTER (const TsNewPassage, passage, self->later))
    add_passage (self, *passage, NULL);
  if (!self->end_id)
    return;

  include =
      ts_code_write (self->coder, &self->story->codes, ts_code_text (self->coder, self->page_id));
  add_passage (self,
               (TsNewPassage){ self->end_id, .title = shown->title,
                               ts_coder_printf (self->coder, "{include %s}", include),
                               shown->prompt, .image = shown->image, shown->image_alt },
               NULL);
  if (self->story->n_accepted++ < TS_MAX_OPTIONS)
    g_string_append_printf (self->story->accepted, "%s{ \"code\": \"unreachable\", \"node\": %s }",
                            self->story->accepted->len > 0 ? ", " : "", quote (self, self->end_id));
  self->story->codes.needs_format_2 = TRUE;
}

static void
add_page (Writer *self)
{
  const TsScript *arrival = self->scripts->pdata[0];
  const TsTwinePage *page = self->page;
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (TsNewOption));
  g_autoptr (GString) note = NULL;
  guint place = 0;
  const char *id = add_pauses (self, arrival, ts_page_get_id (page), &place);
  TsNewPassage shown = { .title = page->info->passage->title,
                         write_text (self, self->display.text),
                         write_text (self, self->display.prompt),
                         write_sets (self, arrival, place, arrival->statements->len),
                         page->info->passage->outcome,
                         page->image,
                         page->image_alt,
                         .sound = page->sound,
                         page->music };
  gboolean is_split = FALSE;

  for (guint i = 1; i < self->scripts->len; i++)
    is_split |= comes_back (self, i);
  shown.id = self->page_id =
      is_split ? ts_story_writer_make_id (self->story, ts_page_get_id (page), NULL) : id;
  shown.divert = write_ways (self, 0, is_split);
  if (is_split)
    add_passage (self,
                 (TsNewPassage){ id, .set = g_steal_pointer (&shown.set),
                                 .sound = g_steal_pointer (&shown.sound),
                                 .divert = g_steal_pointer (&shown.divert) },
                 NULL);

  /* The note is for the page, and not for a question that one of its links asks. */
  note = g_string_new (self->story->note->str);
  g_string_truncate (self->story->note, 0);
  for (guint i = 1; i < self->scripts->len; i++)
    g_array_append_vals (options, (TsNewOption[]){ make_option (self, i) }, 1);
  g_string_assign (self->story->note, note->str);
  add_passage (self, shown, options);
  add_rest (self, &shown);
}

void
ts_story_writer_add_page (TsStoryWriter *story, TsTwinePage *page)
{
  Writer self = prepare (story, page);

  self.chapter = find_chapter (&self);
  ts_story_writer_take_losses (story, page, ts_page_get_id (page));
  add_page (&self);
}

static void
add_to (TsSlot *slot, gpointer set)
{
  g_hash_table_add (set, slot);
}

/* A constant that is assigned before anything has used its variable is a starting value. */
static void
take_starting_values (Writer *self, TsScript *script)
{
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  GPtrArray *left = ts_coder_new_array (self->coder);

  for (TS_EACH_POINTER (TsStatement, statement, script->statements))
    {
      const TsCode *value = statement->code ? ts_code_resolve (self->coder, statement->code) : NULL;

      if (statement->kind == TS_DO_SET && statement->guard == self->coder->yes &&
          statement->code->known && !statement->slot->is_local &&
          !g_hash_table_contains (used, statement->slot) && !self->story->plot->restarts)
        {
          statement->slot->initial = g_string_chunk_insert (
              self->story->texts, ts_code_write_json (self->coder, statement->code->known));
          continue;
        }
      g_ptr_array_add (left, statement);
      g_hash_table_add (used, statement->slot);
      ts_code_visit_slots (ts_code_resolve (self->coder, statement->guard), add_to, used);
      ts_code_visit_slots (value, add_to, used);
    }
  script->statements = left;
}

const char *
ts_story_writer_add_setup (TsStoryWriter *story, TsTwinePage *page)
{
  Writer self = prepare (story, page);
  TsScript *script = self.scripts->pdata[0];
  g_autoptr (GArray) jumps = list_jumps (&self, script);

  take_starting_values (&self, script);
  if (jumps->len == 1 && script->statements->len == 1)
    {
      const char *start = ((const TsPassage *) g_hash_table_lookup (
                               story->plot->book->named, g_array_index (jumps, Branch, 0).target))
                              ->name;

      ts_story_writer_take_losses (story, page, start);
      return start;
    }

  ts_story_writer_take_losses (story, page, ts_page_get_id (page));
  add_page (&self);
  return ts_page_get_id (page);
}

void
ts_story_writer_add_sidebar (TsStoryWriter *story, TsTwinePage *page)
{
  Writer self = prepare (story, page);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (TsNewOption));
  g_autoptr (GRegex) gaps = g_regex_new ("\\n+", 0, 0, NULL);
  const char *status = write_text (&self, self.display.text);

  for (TS_EACH_POINTER (const TsStatement, statement,
                        ((const TsScript *) self.scripts->pdata[0])->statements))
    if (!statement->slot || statement->slot->is_authors || statement->slot->is_local)
      ts_page_lose (page, ts_coder_make (self.coder, TsBit, .passage = page->info->passage),
                    TS_LOSS_SIDEBAR);
  for (guint i = 1; i < self.scripts->len && options->len < 26; i++)
    {
      const TsScript *script = self.scripts->pdata[i];

      self.ends->pdata[i] = NULL;
      if (comes_back (&self, i) || find_pause (script, 0) < script->statements->len)
        ts_page_lose (page, get_event (&self, i)->bit, TS_LOSS_DROPPED);
      else
        g_array_append_vals (options, (TsNewOption[]){ make_option (&self, i) }, 1);
    }

  if (*status)
    ts_conversion_add_member (
        story->conversion, "status",
        quote (&self, ts_coder_keep (self.coder, g_regex_replace_literal (gaps, status, -1, 0,
                                                                          " · ", 0, NULL))));
  ts_conversion_add_shared_options (story->conversion, options);
  story->codes.needs_format_2 |= *status || options->len > 0;
}

void
ts_story_writer_show_slot (TsStoryWriter *self, TsSlot *slot)
{
  ts_conversion_add_member (
      self->conversion, "status",
      ts_book_printf (self->plot->book, "\"{%s}\"", self->codes.name (slot, self)));
  self->codes.needs_format_2 = TRUE;
}
