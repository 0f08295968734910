#include "document/settlement/workspace.h"

#include <malloc.h>

#include "base/random.h"
#include "document/work.h"
#include "formats/settlement/tables/table-reader.h"
#include "formats/settlement/words/word-files.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/map/siting.h"

/* So many steps back, a roll that was never changed gives up its plan, which can be made again. */
#define PLANS_KEPT 10

typedef struct
{
  TsVersion *version;
  TsDocument *document;
  TsTableSet *own_tables;
} Step;

typedef struct
{
  TsSettlement *town;
  TsPlan *plan;
} Planning;

struct _TsWorkspace
{
  GObject parent_instance;

  GPtrArray *history; /* Step, oldest first; the settlements share their tables and texts */
  guint current;
  guint first_id;
  GPtrArray
      *documents; /* those that closing must look at, even if no step leads to them any more */
  TsLexicon *lexicon;
  TsWishes *wishes;

  Planning planned; /* the last plan that was made */
  gboolean is_planning;
  guint planning_source;

  gboolean is_typing;
  TsTyped typed;
  gboolean typing_has_step; /* the current one, so that the one before is from before the typing */
};

G_DEFINE_FINAL_TYPE (TsWorkspace, ts_workspace, G_TYPE_OBJECT)

/* The history */

static void
step_free (Step *step)
{
  ts_version_unref (step->version);
  g_object_unref (step->document);
  ts_table_set_unref (step->own_tables);
  g_free (step);
}

static Step *
get_step (TsWorkspace *self)
{
  return self->history->pdata[self->current];
}

static TsSettlement *
town_of (const Step *step)
{
  return step->version->model;
}

/* Takes the town, which differs from the step's in nothing that counts as a change. */
static void
amend (Step *step, TsSettlement *town)
{
  g_autoptr (TsVersion) old = step->version;

  step->version = ts_settlement_version_new (old->id, town);
}

static gboolean
is_untouched (const Step *step)
{
  return !ts_document_get_file (step->document) &&
         step->version->id == ts_document_get_kept (step->document)->id;
}

/* The last plan, if it is the one that this town would get. */
static TsPlan *
find_plan (TsWorkspace *self, const TsSettlement *town)
{
  TsPlanRequest wanted = ts_settlement_get_plan_request (town), made;

  if (!self->planned.town)
    return NULL;
  made = ts_settlement_get_plan_request (self->planned.town);
  return ts_plan_request_equal (&wanted, &made) ? self->planned.plan : NULL;
}

/* To every step that waits for it, so that neither undo nor typing starts from one without. */
static void
hand_out_plan (TsWorkspace *self)
{
  for (TS_EACH_POINTER (Step, step, self->history))
    {
      TsPlan *plan = town_of (step)->plan ? NULL : find_plan (self, town_of (step));

      if (plan)
        amend (step, ts_settlement_set_plan (town_of (step), plan));
    }
}

static void
shed_old_plan (TsWorkspace *self)
{
  Step **steps = (Step **) self->history->pdata;
  Step *step = self->current >= PLANS_KEPT ? steps[self->current - PLANS_KEPT] : NULL;
  TsSettlement *lighter;

  if (!step || !town_of (step)->plan || !is_untouched (step) ||
      ts_document_is_modified (step->document) ||
      steps[self->current - PLANS_KEPT + 1]->document == step->document ||
      find_plan (self, town_of (step)))
    return;

  lighter = ts_settlement_copy (town_of (step));

  /* The names on the map took the last ids, and must get the same again. */
  lighter->last_other_id -= lighter->map_names->len;
  ts_settlement_drop_plan (lighter);
  amend (step, lighter);
  ts_document_begin (step->document, step->version);
}

static void
planning_clear (Planning *planning)
{
  g_clear_pointer (&planning->town, ts_settlement_unref);
  g_clear_pointer (&planning->plan, ts_plan_unref);
}

static void
planning_free (gpointer planning)
{
  planning_clear (planning);
  g_free (planning);
}

static void
plan (gpointer planning, GError **error)
{
  ((Planning *) planning)->plan = ts_settlement_make_plan (((Planning *) planning)->town);

  /* Planning needs megabytes for a moment, which the C library would keep for this thread. */
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

static void show_step (TsWorkspace *self);

static void
on_planned (TsWorkspace *self, Planning *planning, const GError *error)
{
  planning_clear (&self->planned);
  self->planned =
      (Planning){ g_steal_pointer (&planning->town), g_steal_pointer (&planning->plan) };
  self->is_planning = FALSE;
  if (ts_workspace_get (self)->plan)
    hand_out_plan (self);
  else
    show_step (self);
}

static void
start_planning (TsWorkspace *self)
{
  static const TsWork work = { TS_WORK_FUNCS (plan, on_planned, planning_free) };

  self->planning_source = 0;
  self->is_planning = !ts_workspace_get (self)->plan;
  if (self->is_planning)
    ts_work_start (&work, TS_NEW (Planning, ts_settlement_ref (ts_workspace_get (self))), self);
}

/* The present one comes first. */
static void
list_document (TsWorkspace *self, TsDocument *present)
{
  for (guint i = self->documents->len; i-- > 0;)
    {
      TsDocument *document = self->documents->pdata[i];

      if (document == present ||
          !(ts_document_is_modified (document) || ts_document_needs_look (document)))
        g_ptr_array_remove_index (self->documents, i);
    }
  g_ptr_array_insert (self->documents, 0, g_object_ref (present));
}

static void
show_step (TsWorkspace *self)
{
  Step *step = get_step (self);

  if (!ts_lexicon_has_same_files (town_of (step)->lexicon, self->lexicon))
    amend (step, ts_settlement_set_lexicon (town_of (step), self->lexicon));
  hand_out_plan (self);
  shed_old_plan (self);

  /* Planning fills a core, so it lets a window that is opening be drawn first. */
  if (!town_of (step)->plan && !self->is_planning && !self->planning_source)
    self->planning_source = g_idle_add_once ((GSourceOnceFunc) start_planning, self);

  ts_document_set_version (step->document, step->version);
  if (self->documents->len == 0 || self->documents->pdata[0] != step->document)
    {
      list_document (self, step->document);
      g_object_notify (G_OBJECT (self), "document");
    }
  g_signal_emit_by_name (self, "changed");
}

/* Steps that were undone go. */
static void
add_step (TsWorkspace *self, TsVersion *version, TsDocument *document, TsTableSet *own_tables)
{
  Step *step = TS_NEW (Step, ts_version_ref (version), g_object_ref (document),
                       ts_table_set_ref (own_tables));

  g_ptr_array_set_size (self->history, (int) MIN (self->current + 1, self->history->len));
  g_ptr_array_add (self->history, step);
  if (self->history->len > TS_MAX_SETTLEMENT_UNDO + 1)
    g_ptr_array_remove_index (self->history, 0);
  self->current = self->history->len - 1;
}

/* Takes the town, a changed version of the present one. */
static void
add_edit (TsWorkspace *self, TsSettlement *town, TsTableSet *own_tables)
{
  g_autoptr (TsVersion) version = ts_settlement_version_new (ts_version_new_id (), town);

  add_step (self, version, get_step (self)->document, own_tables);
}

static gboolean
on_replace (TsWorkspace *self, TsVersion *version, TsDocument *document)
{
  if (document != ts_workspace_get_document (self))
    return FALSE;

  ts_workspace_end_typing (self);
  add_step (self, version, document, get_step (self)->own_tables);
  show_step (self);
  return TRUE;
}

/* A file is in the care of the town that had it last, so an earlier one must not miss its work. */
static void
on_stored (TsWorkspace *self, TsVersion *version, TsDocument *document)
{
  for (guint i = 0; version->file && i < self->documents->len; i++)
    {
      TsDocument *other = self->documents->pdata[i];

      if (other != document && !ts_document_is_modified (other) && ts_document_get_file (other) &&
          g_file_equal (ts_document_get_file (other), version->file))
        ts_document_discard (other);
    }
}

static void
add_document (TsWorkspace *self, TsDocument *document, TsTableSet *own_tables)
{
  ts_signal_connect (document, "replace", on_replace, self);
  ts_signal_connect (document, "stored", on_stored, self);
  on_stored (self, ts_document_get_kept (document), document);
  ts_workspace_end_typing (self);
  add_step (self, ts_document_get_version (document), document, own_tables);
  show_step (self);
}

TsDocument *
ts_workspace_get_document (TsWorkspace *self)
{
  return get_step (self)->document;
}

TsSettlement *
ts_workspace_get (TsWorkspace *self)
{
  return town_of (get_step (self));
}

gboolean
ts_workspace_is_untouched (TsWorkspace *self)
{
  return is_untouched (get_step (self));
}

void
ts_workspace_commit (TsWorkspace *self, TsSettlement *settlement)
{
  g_return_if_fail (TS_IS_WORKSPACE (self) && settlement);

  ts_workspace_end_typing (self);
  add_edit (self, settlement, get_step (self)->own_tables);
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
  TsDocument *left = ts_workspace_get_document (self);

  if (!ts_workspace_can_undo (self))
    return;

  ts_workspace_end_typing (self);
  self->current--;

  /* Undoing a saved town to before its first roll is not a change that anyone wants saved. */
  if (left != ts_workspace_get_document (self) &&
      ts_document_get_version (left)->id < ts_document_get_kept (left)->id)
    ts_document_set_version (left, ts_document_get_kept (left));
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
  old_text = ts_typed_dup_text (typed, town_of (base));
  if (!g_str_equal (text, old_text))
    settlement = ts_typed_apply (typed, town_of (base), text, error);
  is_accepted = settlement || g_str_equal (text, old_text);
  if (!is_accepted && !ts_typed_is_one_line (typed))
    return FALSE;

  if (self->typing_has_step)
    g_ptr_array_set_size (self->history, (int) self->current--);
  self->typing_has_step = settlement != NULL;
  if (settlement)
    add_edit (self, settlement, base->own_tables);
  show_step (self);
  return is_accepted;
}

/* Rolling */

static TsSettlement *
carry_included (TsSettlement *settlement, const TsSettlement *old)
{
  for (TS_EACH (const TsPlace, place, old->places))
    {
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

/* Takes the settlement. */
static void
begin (TsWorkspace *self, TsSettlement *settlement, TsTableSet *own_tables)
{
  g_autoptr (TsDocument) document = ts_settlement_document_new (self->lexicon);
  g_autoptr (TsVersion) version = ts_settlement_version_new (ts_version_new_id (), settlement);

  ts_document_begin (document, version);
  add_document (self, document, own_tables);
}

static void
roll (TsWorkspace *self, TsTableSet *tables, TsTableSet *own_tables, TsSize size, guint64 seed)
{
  TsSettlement *settlement = ts_wishes_roll (self->wishes, tables, self->lexicon, size, seed, NULL);

  if (self->history->len > 0)
    settlement = carry_included (settlement, ts_workspace_get (self));
  begin (self, settlement, own_tables);
}

void
ts_workspace_begin (TsWorkspace *self, TsSettlement *settlement)
{
  g_return_if_fail (TS_IS_WORKSPACE (self) && settlement);

  begin (self, settlement, get_step (self)->own_tables);
}

void
ts_workspace_set_wishes (TsWorkspace *self, TsWishes *wishes)
{
  g_autoptr (TsWishes) old = self->wishes;

  self->wishes = wishes ? ts_wishes_ref (wishes) : NULL;
  g_signal_emit_by_name (self, "changed");
}

TsWishes *
ts_workspace_get_wishes (TsWorkspace *self)
{
  return self->wishes;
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

  settlement = place ? ts_settlement_remove (old, (TsThing){ TS_KIND_PLACE, place->id })
                     : ts_settlement_include (old, entry, error);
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
      roll (self, tables, own_tables, town_of (old)->size,
            is_edit ? town_of (old)->seed : ts_random_new_seed ());
      return;
    }

  ts_workspace_end_typing (self);
  add_edit (
      self,
      (is_edit ? ts_settlement_edit_tables : ts_settlement_set_tables) (town_of (old), tables),
      own_tables);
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

/* Takes the tables. */
static void
edit_tables (TsWorkspace *self, TsTableSet *tables)
{
  const Step *old = get_step (self);
  gboolean are_own = have_same_tables (town_of (old)->tables, old->own_tables);

  change_tables (self, tables, are_own ? tables : old->own_tables, TRUE);
  ts_table_set_unref (tables);
}

void
ts_workspace_edit_table (TsWorkspace *self, TsSize size, TsTable *table)
{
  edit_tables (self, ts_table_set_replace (town_of (get_step (self))->tables, size, table));
}

void
ts_workspace_set_dice (TsWorkspace *self, TsDiceOptions dice)
{
  edit_tables (self, ts_table_set_with_dice (town_of (get_step (self))->tables, dice));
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

/* Documents */

TsDocument *
ts_workspace_new_document (TsWorkspace *self)
{
  return ts_settlement_document_new (self->lexicon);
}

/* The town that a window starts with is not one that anybody would undo to. */
void
ts_workspace_add (TsWorkspace *self, TsDocument *document)
{
  g_autoptr (TsTableSet) own_tables = ts_table_set_ref (get_step (self)->own_tables);

  g_return_if_fail (TS_IS_SETTLEMENT_DOCUMENT (document));
  if (self->history->len == 1 && get_step (self)->version->id == self->first_id &&
      ts_workspace_is_untouched (self))
    g_ptr_array_set_size (self->history, 0);
  add_document (self, document, own_tables);
}

GPtrArray *
ts_workspace_get_documents (TsWorkspace *self)
{
  return self->documents;
}

void
ts_workspace_return_to (TsWorkspace *self, TsDocument *document)
{
  if (document == ts_workspace_get_document (self))
    return;

  ts_workspace_end_typing (self);
  add_step (self, ts_document_get_version (document), document, get_step (self)->own_tables);
  show_step (self);
}

/* The object */

TsWorkspace *
ts_workspace_new (TsTableSet *tables, TsLexicon *lexicon, TsSize size)
{
  TsWorkspace *self = g_object_new (TS_TYPE_WORKSPACE, NULL);
  g_autoptr (TsTableSet) first = tables ? ts_table_set_ref (tables) : ts_tables_load_built_in ();

  self->lexicon = lexicon ? ts_lexicon_ref (lexicon) : ts_lexicon_load_built_in ();
  roll (self, first, first, size, ts_random_new_seed ());
  self->first_id = get_step (self)->version->id;
  return self;
}

static void
ts_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, ts_workspace_get_document (TS_WORKSPACE (object)));
}

static void
ts_workspace_finalize (GObject *object)
{
  TsWorkspace *self = TS_WORKSPACE (object);

  g_clear_handle_id (&self->planning_source, g_source_remove);
  planning_clear (&self->planned);
  g_clear_pointer (&self->wishes, ts_wishes_unref);
  g_ptr_array_unref (self->history);
  g_ptr_array_unref (self->documents);
  ts_lexicon_unref (self->lexicon);
  G_OBJECT_CLASS (ts_workspace_parent_class)->finalize (object);
}

static void
ts_workspace_class_init (TsWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_workspace_finalize;
  G_OBJECT_CLASS (klass)->get_property = ts_workspace_get_property;
  ts_property_install (klass, 1, object, "document", TS_TYPE_DOCUMENT, G_PARAM_READABLE);
  ts_signal_new (klass, "changed", 0);
}

static void
ts_workspace_init (TsWorkspace *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) step_free);
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
}
