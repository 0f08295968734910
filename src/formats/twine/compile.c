/* Converts every passage, with the special ones that run round it, until a round learns nothing
 * new. */
#include "formats/twine/page/story-writer.h"
#include "formats/twine/running/runner.h"

#define MAX_ROUNDS 60
#define FUEL_FOR_A_PAGE 3000000

typedef struct
{
  TsPlot *plot;
  GPtrArray *setup;  /* run once, unseen, before the start */
  GPtrArray *before; /* run with every passage */
  GPtrArray *after;
  GPtrArray *sidebar;
  TsPassage opening; /* stands for the setup */
  TsPassage beside;  /* and for the sidebar */
  GPtrArray *sidebar_targets;
} Compiler;

static void
gather (GPtrArray *passages, const TsBook *book, const char *name, const char *tag)
{
  for (TS_EACH_POINTER (TsPassage, passage, book->passages))
    if (passage->has_markup &&
        (name ? g_str_equal (passage->name, name) : ts_passage_has_tag (passage, tag)))
      g_ptr_array_add (passages, passage);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(const TsPassage *const *) a)->name,
                         (*(const TsPassage *const *) b)->name);
}

static void
gather_special (Compiler *self)
{
  const TsBook *book = self->plot->book;

  if (book->dialect == TS_DIALECT_HARLOWE)
    {
      gather (self->setup, book, NULL, "startup");
      gather (self->before, book, NULL, "header");
      gather (self->after, book, NULL, "footer");
      for (int i = 0; i < 3 && ts_book_is_at_least (book, 3, 3); i++)
        g_ptr_array_sort (i == 0   ? self->setup
                          : i == 1 ? self->before
                                   : self->after,
                          compare_names);
    }
  else if (book->dialect == TS_DIALECT_SUGARCUBE)
    {
      gather (self->setup, book, NULL, "widget");
      gather (self->setup, book, NULL, "init");
      gather (self->setup, book, "StoryInit", NULL);
      gather (self->before, book, "PassageReady", NULL);
      gather (self->before, book, "PassageHeader", NULL);
      gather (self->after, book, "PassageFooter", NULL);
      gather (self->after, book, "PassageDone", NULL);
      gather (self->sidebar, book, "StoryCaption", NULL);
      gather (self->sidebar, book, "StoryMenu", NULL);
    }
}

static void
run_all (TsRunner *runner, const GPtrArray *passages)
{
  for (TS_EACH_POINTER (const TsPassage, passage, passages))
    {
      TsRunner inner = *runner;

      ts_plot_learn (runner->page->plot,
                     &ts_plot_get_info (runner->page->plot, passage)->is_included);
      inner.out = ts_is_among (passage->name, " PassageReady PassageDone ") ? NULL : runner->out;
      inner.is_late = g_str_equal (passage->name, "PassageDone");
      inner.is_repeated = TRUE;
      ts_run_show (&inner, TS_SHOW_BREAK)->number = 1;
      ts_run_bits (&inner, passage->bits);
      ts_run_show (&inner, TS_SHOW_BREAK)->number = 1;
    }
}

static void
run_passage (TsRunner *runner, gconstpointer data)
{
  const Compiler *self = data;
  TsTwinePage *page = runner->page;
  g_autoptr (GByteArray) sure = NULL;

  run_all (runner, self->before);
  ts_run_bits (runner, page->info->passage->bits);
  run_all (runner, self->after);
  if (ts_runner_is_harlowe (runner))
    ts_harlowe_fill_sidebar (runner);

  sure = self->sidebar_targets->len > 0 && page->info->sure ? ts_run_list_sure (runner) : NULL;
  for (guint i = 0; sure && i < self->sidebar_targets->len; i++)
    ts_plot_reach (self->plot, ts_plot_get_info (self->plot, self->sidebar_targets->pdata[i]),
                   page->info, sure, FALSE);
}

static void
run_setup (TsRunner *runner, gconstpointer data)
{
  const Compiler *self = data;
  const TsCode *words;
  TsRunner inner = *runner;

  for (TS_EACH_POINTER (const TsPassage, passage, self->plot->book->passages))
    if (ts_passage_is_script (passage))
      ts_page_lose (runner->page, ts_coder_make (runner->coder, TsBit, .passage = passage),
                    TS_LOSS_SCRIPT);

  inner.out = ts_runner_is_harlowe (runner) ? ts_coder_new_array (runner->coder) : NULL;
  run_all (&inner, self->setup);
  words = inner.out ? ts_run_spell_shown (&inner, inner.out) : ts_code_text (runner->coder, "");
  if (!words || !words->known || words->known->text[strspn (words->known->text, " \t\n")])
    ts_page_lose (runner->page,
                  ts_coder_make (runner->coder, TsBit, .passage = self->setup->pdata[0]),
                  TS_LOSS_STARTUP);
  ts_run_jump (runner, ts_code_text (runner->coder, self->plot->book->start), TRUE);
}

static void
run_sidebar (TsRunner *runner, gconstpointer data)
{
  run_all (runner, ((const Compiler *) data)->sidebar);
}

/* One that uses up its share of the fuel is converted without its loops from the next round on. */
static void
add_passage (Compiler *self, TsStoryWriter *writer, TsPassageInfo *info)
{
  g_autoptr (TsTwinePage) page = ts_page_new (self->plot, info);
  TsBook *book = self->plot->book;
  gint64 reserve =
      info->passage->is_costly
          ? 0
          : MAX (book->fuel - FUEL_FOR_A_PAGE - 100 * (gint64) strlen (info->passage->text), 0);

  info->round = self->plot->round;
  book->fuel -= reserve;
  ts_run_page (page, (TsContent){ run_passage, self });
  if (book->fuel > 0)
    ts_story_writer_add_page (writer, page);
  if (book->fuel <= 0 && reserve > 0)
    ((TsPassage *) info->passage)->is_costly = self->plot->must_forget = TRUE;
  book->fuel = MAX (book->fuel, 0) + reserve;
}

/* It can count on what is set before the first passage is left. */
static void
add_sidebar (Compiler *self, TsStoryWriter *writer)
{
  TsPassageInfo *info = ts_plot_get_info (self->plot, &self->beside);
  const GByteArray *sure =
      ts_plot_get_info (self->plot,
                        g_hash_table_lookup (self->plot->book->named, self->plot->book->start))
          ->sure;
  g_autoptr (TsTwinePage) page = ts_page_new (self->plot, info);

  g_clear_pointer (&info->sure, g_byte_array_unref);
  info->sure = sure ? g_byte_array_ref ((GByteArray *) sure) : NULL;
  page->is_sidebar = TRUE;
  ts_run_page (page, (TsContent){ run_sidebar, self });
  ts_story_writer_add_sidebar (writer, page);
  ts_story_writer_take_losses (writer, page, self->plot->book->start);
  g_ptr_array_set_size (self->sidebar_targets, 0);
  g_ptr_array_extend (self->sidebar_targets, page->targets, NULL, NULL);
}

/* Passages are taken in the order in which play can reach them, so that most of what each needs to
 * know has been learnt by then. Returns where play begins. */
static const char *
run_round (Compiler *self, TsStoryWriter *writer)
{
  TsPlot *plot = self->plot;
  TsPassageInfo *info = ts_plot_get_info (plot, &self->opening);
  g_autoptr (TsTwinePage) setup = ts_page_new (plot, info);
  const char *first_id;

  if (!info->sure)
    info->sure = g_byte_array_new ();
  ts_run_page (setup, (TsContent){ run_setup, self });
  first_id = ts_story_writer_add_setup (writer, setup);
  if (self->sidebar->len > 0)
    add_sidebar (self, writer);

  for (guint i = 0; i < plot->queue->len && plot->book->fuel > 0; i++)
    add_passage (self, writer, plot->queue->pdata[i]);
  for (TS_EACH_POINTER (const TsPassage, passage, plot->book->passages))
    {
      info = ts_plot_get_info (plot, passage);
      if (passage->has_markup && info->round != plot->round && ts_passage_info_is_played (info) &&
          plot->book->fuel > 0)
        add_passage (self, writer, info);
    }
  if (ts_page_get_text_slot (setup, TS_SLOT_SIDEBAR)->is_read)
    ts_story_writer_show_slot (writer, ts_page_get_text_slot (setup, TS_SLOT_SIDEBAR));
  return first_id;
}

static void
read_author (TsBook *book)
{
  const TsPassage *passage = g_hash_table_lookup (book->named, "StoryAuthor");
  g_autoptr (GString) name = g_string_new (NULL);

  for (const TsBit *bit = passage ? passage->bits : NULL; bit; bit = bit->next)
    if (bit->kind == TS_BIT_TEXT || bit->kind == TS_BIT_LITERAL)
      g_string_append (name, bit->text);
  book->author = ts_book_printf (book, "%s", name->str);
}

static const char *
name_opening (TsBook *book)
{
  const char *name = "Setup";

  for (guint n = 2; g_hash_table_contains (book->named, name); n++)
    name = ts_book_printf (book, "Setup %u", n);
  return name;
}

void
ts_book_compile (TsBook *book)
{
  g_autoptr (TsPlot) plot = ts_plot_new (book);
  g_autoptr (GPtrArray) setup = g_ptr_array_new (), before = g_ptr_array_new (),
                        after = g_ptr_array_new ();
  g_autoptr (GPtrArray) sidebar = g_ptr_array_new (), targets = g_ptr_array_new ();
  Compiler self = { plot,
                    setup,
                    before,
                    after,
                    sidebar,
                    { name_opening (book), "", .position = { 1, 1 } },
                    { "StoryCaption", "" },
                    targets };
  const char *first_id = book->start;
  gint64 fuel = book->fuel;

  gather_special (&self);
  read_author (book);
  ts_plot_read_styles (plot);
  for (TS_EACH_POINTER (const TsPassage, passage, book->passages))
    plot->has_script |= ts_passage_is_script (passage) || strstr (passage->text, "<<script");

  while (book->fuel > 0)
    {
      g_autoptr (TsStoryWriter) writer = NULL;

      book->fuel = plot->round < MAX_ROUNDS ? fuel : 0;
      ts_plot_begin_round (plot);
      writer = ts_story_writer_new (plot, first_id);
      first_id = run_round (&self, writer);
      if (plot->has_changed || plot->must_forget || first_id != writer->first_id)
        continue;

      ts_story_writer_finish (writer);
      book->start = first_id;
      return;
    }
}
