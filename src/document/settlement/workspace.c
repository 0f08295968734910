#include "document/settlement/workspace.h"

#include "base/random.h"
#include "document/settlement/home.h"
#include "document/settlement/plan-maker.h"
#include "formats/settlement/tables/table-reader.h"
#include "formats/settlement/words/word-files.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/rolling.h"

/* So many steps back, a roll that was never changed gives up its plan, which can be made again. */
#define PLANS_KEPT 10

typedef struct
{
  TsSettlement *settlement;
  guint version;
  TsHome *home;
  TsTableSet *own_tables;
} Step;

struct _TsWorkspace
{
  GObject parent_instance;

  GPtrArray *history; /* Step, oldest first; the settlements share their tables and texts */
  guint current;
  guint last_version;
  GPtrArray *unsaved; /* each TsHome that has unsaved work, even if no step leads to it any more */
  TsLexicon *lexicon;
  TsPlanMaker *plan_maker;
  gboolean has_draft_error;

  gboolean is_typing;
  TsTyped typed;
  gboolean typing_has_step; /* the current one, so that the one before is from before the typing */
};

G_DEFINE_FINAL_TYPE (TsWorkspace, ts_workspace, G_TYPE_OBJECT)

static guint changed_signal;

/* The history */

static void
step_free (gpointer data)
{
  Step *step = data;

  ts_settlement_unref (step->settlement);
  ts_home_unref (step->home);
  ts_table_set_unref (step->own_tables);
  g_free (step);
}

static Step *
get_step (TsWorkspace *self)
{
  return self->history->pdata[self->current];
}

static void
update_lexicon (TsWorkspace *self, Step *step)
{
  g_autoptr (TsSettlement) old = NULL;

  if (step->settlement->lexicon == self->lexicon)
    return;

  old = step->settlement;
  step->settlement = ts_settlement_set_lexicon (old, self->lexicon);
}

/* To every step that waits for it, so that neither undo nor typing starts from one without. */
static void
hand_out_plan (TsWorkspace *self)
{
  for (guint i = 0; i < self->history->len; i++)
    {
      Step *step = self->history->pdata[i];
      TsPlan *plan =
          step->settlement->plan ? NULL : ts_plan_maker_peek (self->plan_maker, step->settlement);
      g_autoptr (TsSettlement) old = plan ? step->settlement : NULL;

      if (plan)
        step->settlement = ts_settlement_set_plan (old, plan);
    }
}

static gboolean
is_untouched (const Step *step)
{
  return !step->home->file && step->version == step->home->kept_version;
}

static void
shed_old_plan (TsWorkspace *self)
{
  Step **steps = (Step **) self->history->pdata;
  Step *step = self->current >= PLANS_KEPT ? steps[self->current - PLANS_KEPT] : NULL;
  g_autoptr (TsSettlement) old = NULL;

  if (!step || !step->settlement->plan || !is_untouched (step) ||
      steps[self->current - PLANS_KEPT + 1]->home == step->home ||
      ts_plan_maker_peek (self->plan_maker, step->settlement))
    return;

  old = step->settlement;
  step->settlement = ts_settlement_copy (old);
  ts_settlement_drop_plan (step->settlement);
}

static void
list_if_unsaved (TsWorkspace *self, TsHome *home)
{
  g_ptr_array_remove (self->unsaved, home);
  if (home->unsaved)
    g_ptr_array_add (self->unsaved, ts_home_ref (home));
}

static void
show_step (TsWorkspace *self)
{
  Step *step = get_step (self);

  update_lexicon (self, step);
  hand_out_plan (self);
  shed_old_plan (self);
  if (!step->settlement->plan)
    ts_plan_maker_start (self->plan_maker, step->settlement);
  ts_home_show (step->home, step->settlement, step->version);
  list_if_unsaved (self, step->home);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes the settlement. Steps that were undone go. */
static Step *
add_step (TsWorkspace *self, TsSettlement *settlement, TsHome *home, TsTableSet *own_tables)
{
  Step *step = g_new (Step, 1);

  *step =
      (Step){ settlement, ++self->last_version, ts_home_ref (home), ts_table_set_ref (own_tables) };
  g_ptr_array_set_size (self->history, (int) MIN (self->current + 1, self->history->len));
  g_ptr_array_add (self->history, step);
  if (self->history->len > TS_MAX_SETTLEMENT_UNDO + 1)
    g_ptr_array_remove_index (self->history, 0);
  self->current = self->history->len - 1;
  return step;
}

static void
on_drafted (const GError *error, gpointer data)
{
  TsWorkspace *self = data;

  if (self->has_draft_error == (error != NULL))
    return;

  self->has_draft_error = error != NULL;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_planned (gpointer self)
{
  if (get_step (self)->settlement->plan)
    hand_out_plan (self);
  else
    show_step (self);
}

guint
ts_workspace_get_version (TsWorkspace *self)
{
  return get_step (self)->version;
}

TsSettlement *
ts_workspace_get (TsWorkspace *self)
{
  return get_step (self)->settlement;
}

gboolean
ts_workspace_is_untouched (TsWorkspace *self)
{
  return is_untouched (get_step (self));
}

void
ts_workspace_commit (TsWorkspace *self, TsSettlement *settlement)
{
  ts_workspace_end_typing (self);
  add_step (self, settlement, get_step (self)->home, get_step (self)->own_tables);
  show_step (self);
}

gboolean
ts_workspace_can_undo (TsWorkspace *self)
{
  return self->current > 0;
}

gboolean
ts_workspace_can_redo (TsWorkspace *self)
{
  return self->current + 1 < self->history->len;
}

void
ts_workspace_undo (TsWorkspace *self)
{
  TsHome *left = get_step (self)->home;

  if (!ts_workspace_can_undo (self))
    return;

  ts_workspace_end_typing (self);
  self->current--;

  /* Undoing a saved town to before its first roll is not a change that anyone wants saved. */
  if (left != get_step (self)->home && left->unsaved_version < left->kept_version)
    {
      ts_home_drop_unsaved (left);
      list_if_unsaved (self, left);
    }
  show_step (self);
}

void
ts_workspace_redo (TsWorkspace *self)
{
  if (!ts_workspace_can_redo (self))
    return;

  ts_workspace_end_typing (self);
  self->current++;
  show_step (self);
}

/* Typing */

gboolean
ts_workspace_is_typing (TsWorkspace *self, TsTyped typed)
{
  return self->is_typing && self->typed.part == typed.part && self->typed.id == typed.id;
}

void
ts_workspace_end_typing (TsWorkspace *self)
{
  self->is_typing = self->typing_has_step = FALSE;
}

gboolean
ts_workspace_type (TsWorkspace *self, TsTyped typed, const char *text, GError **error)
{
  g_autofree char *old_text = NULL;
  TsSettlement *settlement = NULL;
  gboolean is_accepted;
  Step *base;

  if (!ts_workspace_is_typing (self, typed))
    ts_workspace_end_typing (self);
  self->is_typing = TRUE;
  self->typed = typed;

  base = self->history->pdata[self->current - self->typing_has_step];
  old_text = ts_typed_dup_text (typed, base->settlement);
  if (!g_str_equal (text, old_text))
    settlement = ts_typed_apply (typed, base->settlement, text, error);
  is_accepted = settlement || g_str_equal (text, old_text);
  if (!is_accepted && !ts_typed_is_one_line (typed))
    return FALSE;

  if (self->typing_has_step)
    g_ptr_array_set_size (self->history, (int) self->current--);
  self->typing_has_step = settlement != NULL;
  if (settlement)
    add_step (self, settlement, base->home, base->own_tables);
  show_step (self);
  return is_accepted;
}

/* Rolling */

static TsSettlement *
carry_included (TsSettlement *settlement, const TsSettlement *old)
{
  for (guint i = 0; i < old->places->len; i++)
    {
      const TsPlace *place = ts_settlement_get_place (old, i);
      TsSettlement *fuller =
          !place->is_essential && ts_settlement_find_included (old, place->entry) == place
              ? ts_settlement_include (settlement, place->entry, NULL)
              : NULL;

      if (fuller)
        {
          ts_settlement_unref (settlement);
          settlement = fuller;
        }
    }
  return settlement;
}

static void
roll (TsWorkspace *self, TsTableSet *tables, TsTableSet *own_tables, TsSize size, guint64 seed)
{
  g_autoptr (TsHome) home = ts_home_new (on_drafted, self);
  TsSettlement *settlement = ts_settlement_roll (
      tables, self->lexicon, &(TsRollOptions){ .size = size, .seed = seed }, NULL);

  if (self->history->len > 0)
    settlement = carry_included (settlement, ts_workspace_get (self));
  ts_workspace_end_typing (self);
  home->kept_version = add_step (self, settlement, home, own_tables)->version;
  show_step (self);
}

void
ts_workspace_roll (TsWorkspace *self, TsSize size, guint64 seed)
{
  roll (self, ts_workspace_get (self)->tables, get_step (self)->own_tables, size, seed);
}

gboolean
ts_workspace_set_included (TsWorkspace *self, const char *entry, gboolean included, GError **error)
{
  const TsSettlement *old = ts_workspace_get (self);
  const TsPlace *place = ts_settlement_find_included (old, entry);
  TsSettlement *settlement;

  if (!included == !place)
    return TRUE;

  settlement =
      place ? ts_settlement_remove (old, place->id) : ts_settlement_include (old, entry, error);
  if (settlement)
    ts_workspace_commit (self, settlement);
  return settlement != NULL;
}

/* Tables and words */

static void
change_tables (TsWorkspace *self, TsTableSet *tables, TsTableSet *own_tables, gboolean is_edit)
{
  const Step *old = get_step (self);

  if (ts_workspace_is_untouched (self))
    {
      roll (self, tables, own_tables, old->settlement->size,
            is_edit ? old->settlement->seed : ts_random_new_seed ());
      return;
    }

  ts_workspace_end_typing (self);
  add_step (
      self,
      (is_edit ? ts_settlement_edit_tables : ts_settlement_set_tables) (old->settlement, tables),
      old->home, own_tables);
  show_step (self);
}

void
ts_workspace_set_tables (TsWorkspace *self, TsTableSet *tables)
{
  change_tables (self, tables, tables, FALSE);
}

static gboolean
have_same_tables (const TsTableSet *a, const TsTableSet *b)
{
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    if (a->tables[size] != b->tables[size] && !ts_table_equal (a->tables[size], b->tables[size]))
      return FALSE;
  return TRUE;
}

void
ts_workspace_edit_table (TsWorkspace *self, TsSize size, TsTable *table)
{
  const Step *old = get_step (self);
  g_autoptr (TsTableSet) tables = ts_table_set_replace (old->settlement->tables, size, table);
  gboolean are_own = have_same_tables (old->settlement->tables, old->own_tables);

  change_tables (self, tables, are_own ? tables : old->own_tables, TRUE);
}

TsTableSet *
ts_workspace_get_own_tables (TsWorkspace *self)
{
  return get_step (self)->own_tables;
}

void
ts_workspace_set_lexicon (TsWorkspace *self, TsLexicon *lexicon)
{
  ts_lexicon_ref (lexicon);
  ts_lexicon_unref (self->lexicon);
  self->lexicon = lexicon;
  show_step (self);
}

/* Files */

GFile *
ts_workspace_get_file (TsWorkspace *self)
{
  return get_step (self)->home->file;
}

gboolean
ts_workspace_is_modified (TsWorkspace *self)
{
  return get_step (self)->home->unsaved != NULL;
}

gboolean
ts_workspace_has_draft_error (TsWorkspace *self)
{
  return self->has_draft_error && self->unsaved->len > 0;
}

/* The town that a window starts with is not one that anybody would undo to. */
static Step *
add_read_step (TsWorkspace *self, TsSettlement *settlement, TsHome *home)
{
  g_autoptr (TsTableSet) own_tables = ts_table_set_ref (get_step (self)->own_tables);

  if (self->last_version == 1 && ts_workspace_is_untouched (self))
    g_ptr_array_set_size (self->history, 0);
  ts_workspace_end_typing (self);
  return add_step (self, settlement, home, own_tables);
}

gboolean
ts_workspace_open (TsWorkspace *self, GFile *file, GError **error)
{
  g_autoptr (TsHome) home = ts_home_new (on_drafted, self);
  TsSettlement *settlement = ts_home_open (home, file, self->lexicon, error);

  if (!settlement)
    return FALSE;

  home->kept_version = add_read_step (self, settlement, home)->version;
  show_step (self);
  return TRUE;
}

gboolean
ts_workspace_restore (TsWorkspace *self, const TsDraft *draft, GError **error)
{
  g_autoptr (TsHome) home = ts_home_new (on_drafted, self);
  g_autoptr (GFile) place = g_object_ref (draft->place);
  TsSettlement *settlement = ts_home_restore (home, draft, self->lexicon, error);

  if (!settlement)
    return FALSE;

  add_read_step (self, settlement, home);
  show_step (self);

  /* The old draft goes only once this document's own is on disk. */
  ts_home_flush (home);
  if (g_file_query_exists (home->draft, NULL))
    g_file_delete (place, NULL, NULL);
  return TRUE;
}

gboolean
ts_workspace_save (TsWorkspace *self, GFile *file, GError **error)
{
  const Step *step = get_step (self);

  g_return_val_if_fail (file || step->home->file, FALSE);
  if (!step->settlement->plan)
    {
      ts_plan_maker_finish (self->plan_maker, step->settlement);
      show_step (self);
    }
  if (!ts_home_save (step->home, step->settlement, step->version, file, error))
    return FALSE;

  show_step (self);
  return TRUE;
}

gboolean
ts_workspace_show_unsaved (TsWorkspace *self)
{
  TsHome *home = self->unsaved->len > 0 ? self->unsaved->pdata[self->unsaved->len - 1] : NULL;

  if (home && !ts_workspace_is_modified (self))
    {
      ts_workspace_end_typing (self);
      add_step (self, ts_settlement_ref (home->unsaved), home, get_step (self)->own_tables);
      show_step (self);
    }
  return home != NULL;
}

void
ts_workspace_discard (TsWorkspace *self)
{
  const Step *step = get_step (self);

  step->home->kept_version = step->version;
  show_step (self);
  ts_home_flush (step->home);
}

/* The object */

TsWorkspace *
ts_workspace_new (TsTableSet *tables, TsLexicon *lexicon, TsSize size)
{
  TsWorkspace *self = g_object_new (TS_TYPE_WORKSPACE, NULL);
  g_autoptr (TsTableSet) first = tables ? ts_table_set_ref (tables) : ts_tables_load_built_in ();

  self->lexicon = lexicon ? ts_lexicon_ref (lexicon) : ts_lexicon_load_built_in ();
  roll (self, first, first, size, ts_random_new_seed ());
  return self;
}

static void
ts_workspace_finalize (GObject *object)
{
  TsWorkspace *self = TS_WORKSPACE (object);

  ts_plan_maker_free (self->plan_maker);
  g_ptr_array_unref (self->history);
  g_ptr_array_unref (self->unsaved);
  ts_lexicon_unref (self->lexicon);
  G_OBJECT_CLASS (ts_workspace_parent_class)->finalize (object);
}

static void
ts_workspace_class_init (TsWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_workspace_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ts_workspace_init (TsWorkspace *self)
{
  self->plan_maker = ts_plan_maker_new (on_planned, self);
  self->history = g_ptr_array_new_with_free_func (step_free);
  self->unsaved = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_home_unref);
}
