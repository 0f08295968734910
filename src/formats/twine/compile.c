/* Turns each passage, with the special ones that run round it, into one of ours. */
#include "formats/twine/flow.h"

typedef struct
{
  TsPlot plot;
  GPtrArray *setup;  /* run once, unseen, before the start */
  GPtrArray *before; /* run with every passage */
  GPtrArray *after;
} Compiler;

static void
gather (GPtrArray *passages, const TsBook *book, const char *name, const char *tag)
{
  for (TS_EACH_POINTER (TsPassage, passage, book->passages))
    if (name ? g_str_equal (passage->name, name) : ts_passage_has_tag (passage, tag))
      g_ptr_array_add (passages, passage);
}

static void
gather_special (Compiler *self)
{
  const TsBook *book = self->plot.book;

  if (book->dialect == TS_DIALECT_HARLOWE)
    {
      gather (self->setup, book, NULL, "startup");
      gather (self->before, book, NULL, "header");
      gather (self->after, book, NULL, "footer");
    }
  else if (book->dialect == TS_DIALECT_SUGARCUBE)
    {
      gather (self->setup, book, NULL, "init");
      gather (self->setup, book, "StoryInit", NULL);
      gather (self->before, book, "PassageReady", NULL);
      gather (self->before, book, "PassageHeader", NULL);
      gather (self->after, book, "PassageFooter", NULL);
      gather (self->after, book, "PassageDone", NULL);
    }
}

static void
run_all (TsFlow *flow, const GPtrArray *passages)
{
  for (TS_EACH_POINTER (TsPassage, passage, passages))
    {
      g_hash_table_add (flow->plot->included, (gpointer) passage->name);
      ts_shown_text_add (flow->prose, TS_SHOWN_BREAK, NULL, 1);
      ts_flow_include (flow, passage,
                       !flow->is_setup &&
                           !ts_is_among (passage->name, " PassageReady PassageDone "));
      ts_shown_text_add (flow->prose, TS_SHOWN_BREAK, NULL, 1);
    }
}

/* What cannot be a starting value runs on entering the start, the first time only. */
static void
run_setup (const Compiler *self, TsFlow *flow)
{
  TsSlots *slots = self->plot.slots;

  TsSlot *started = ts_slots_get_own (slots, "started", TS_TYPE_BOOLEAN);
  GHashTable *last_writes = g_steal_pointer (&flow->last_writes);
  gsize length = flow->set->len;

  flow->is_setup = TRUE;
  flow->guard = ts_book_printf (self->plot.book, "not %s", started->name);
  run_all (flow, self->setup);
  flow->is_setup = FALSE;
  flow->guard = flow->staying = NULL;
  flow->last_writes = last_writes;
  g_array_set_size (flow->options, 0);
  g_array_set_size (flow->jumps, 0);

  started->is_used = flow->set->len > length;
  if (started->is_used)
    ts_flow_assign (flow, started->name, "true");
}

static void
note_arrival (TsFlow *flow)
{
  TsSlots *slots = flow->plot->slots;
  TsBook *book = flow->plot->book;
  const TsSlot *visits =
      g_hash_table_lookup (slots->slots, ts_slots_name_visits (slots, flow->passage));
  const TsSlot *previous = g_hash_table_lookup (slots->slots, "#previous");

  if (visits)
    ts_flow_assign (flow, visits->name, ts_book_printf (book, "%s + 1", visits->name));
  if (previous)
    {
      const char *here = ts_slots_get_own (slots, "here", TS_TYPE_TEXT)->name;
      const char *name = ts_code_quote (book, flow->passage);

      ts_flow_assign (
          flow, previous->name,
          ts_book_printf (book, "when(%s == %s, %s, %s)", here, name, previous->name, here));
      ts_flow_assign (flow, here, name);
    }
}

/* Returns where its variables were last written. With those from a run before, it adds the passage.
 */
static GHashTable *
run_passage (Compiler *self, TsPassage *passage, GHashTable *last_writes)
{
  TsBook *book = self->plot.book;
  g_autoptr (GHashTable) none = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) set = g_string_new (NULL);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (TsNewOption));
  g_autoptr (GArray) jumps = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) prose = last_writes ? ts_shown_text_new () : NULL;
  g_autoptr (GArray) prompt = ts_shown_text_new ();
  TsFlow flow = { &self->plot,
                  passage->is_story ? passage->name : passage->title,
                  last_writes ? last_writes : none,
                  g_hash_table_new (NULL, NULL),
                  0,
                  0,
                  met,
                  set,
                  options,
                  jumps,
                  prose,
                  prompt,
                  .is_detour = !passage->is_story };

  if (passage->is_story)
    note_arrival (&flow);
  if (passage->name == book->start)
    run_setup (self, &flow);
  if (passage->is_story)
    run_all (&flow, self->before);
  ts_flow_include (&flow, passage, TRUE);
  if (passage->is_story)
    run_all (&flow, self->after);

  /* A link that ends up going nowhere leaves the player where they were. */
  if (!passage->is_story)
    ts_flow_add_goto (
        &flow, &(TsBit){ TS_BIT_GOTO, .term = &(TsTerm){ TS_TERM_PASSAGE }, .passage = passage });
  ts_flow_finish (&flow);

  if (last_writes && book->fuel > 0)
    {
      g_autofree char *text = ts_shown_text_write (prose);
      g_autofree char *question = ts_shown_text_write (prompt);

      ts_conversion_add_passage (book->conversion,
                                 &(TsNewPassage){ passage->name, passage->position, passage->title,
                                                  text, question, set->str, passage->outcome,
                                                  flow.image, flow.image_alt },
                                 options);
    }
  return flow.writes;
}

/* A passage that is only ever part of others is not one of its own. */
static gboolean
is_played (const Compiler *self, const TsPassage *passage)
{
  return passage->is_story && (passage->name == self->plot.book->start ||
                               g_hash_table_contains (self->plot.sources, passage->name) ||
                               !g_hash_table_contains (self->plot.included, passage->name));
}

static void
run_each (Compiler *self, const GPtrArray *passages, gboolean adds)
{
  for (guint i = 0; i < passages->len && self->plot.book->fuel > 0; i++)
    if (passages == self->plot.detours || is_played (self, passages->pdata[i]))
      {
        g_autoptr (GHashTable) writes = run_passage (self, passages->pdata[i], NULL);

        if (adds)
          g_hash_table_unref (run_passage (self, passages->pdata[i], writes));
      }
}

static void
read_author (Compiler *self)
{
  const TsPassage *passage = g_hash_table_lookup (self->plot.book->named, "StoryAuthor");
  g_autoptr (GString) name = g_string_new (NULL);

  for (const TsBit *bit = passage ? passage->bits : NULL; bit; bit = bit->next)
    if (bit->kind == TS_BIT_TEXT || bit->kind == TS_BIT_LITERAL)
      g_string_append (name, bit->text);
  self->plot.book->author = ts_book_printf (self->plot.book, "%s", name->str);
}

void
ts_book_compile (TsBook *book)
{
  g_autoptr (TsSlots) slots = ts_slots_new (book);
  g_autoptr (GHashTable) sources =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) included = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) detour_of = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) detours = g_ptr_array_new ();
  g_autoptr (GPtrArray) setup = g_ptr_array_new ();
  g_autoptr (GPtrArray) before = g_ptr_array_new ();
  g_autoptr (GPtrArray) after = g_ptr_array_new ();
  Compiler self = { { book, slots, sources, included, detour_of, detours }, setup, before, after };

  gather_special (&self);
  read_author (&self);

  /* A link back to the previous passage is itself a way into that one, which takes a second look.
   */
  for (guint round = 0; round < (g_hash_table_contains (slots->slots, "#previous") ? 3U : 1U);
       round++)
    {
      run_each (&self, book->passages, FALSE);
      run_each (&self, detours, FALSE);
    }
  run_each (&self, book->passages, TRUE);
  run_each (&self, detours, TRUE);
  ts_slots_declare (slots);
}
