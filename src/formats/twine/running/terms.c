/* Works out the terms that both story formats have. */
#include "formats/twine/running/runner.h"

/* Past these a value is kept, since our own expressions may not nest without end. */
#define MAX_DEPTH 16
#define MAX_SIZE 300

static void
note_unkept (TsSlot *slot, gpointer is_kept)
{
  *(gboolean *) is_kept &= slot->kept != NULL;
}

static gboolean
is_large (const TsCode *code)
{
  return code && (code->depth > MAX_DEPTH || code->size > MAX_SIZE);
}

const TsCode *
ts_run_keep_whole (TsRunner *self, const TsCode *code)
{
  static const char *const names[] = { [TS_TYPE_INTEGER] = "_number",
                                       [TS_TYPE_BOOLEAN] = "_if",
                                       [TS_TYPE_TEXT] = "_text",
                                       [TS_TYPE_LIST] = "_list" };
  TsSlot *slot;

  if (self->is_live && !code->has_dice && !is_large (code))
    return code;

  slot = ts_page_add_slot (self->page, code->op == TS_OP_DIE ? "_roll" : names[code->type],
                           code->type);
  slot->kept = code;
  ts_run_set (self, slot, code);
  return ts_code_slot (self->coder, slot);
}

const TsCode *
ts_run_keep (TsRunner *self, const TsCode *code)
{
  gboolean is_kept = TRUE;

  if (!code || code->op == TS_OP_CONSTANT)
    return code;
  if (code->op == TS_OP_NOT)
    return ts_not (self->coder, ts_run_keep (self, code->operands[0]));
  if (code->has_dice || is_large (code))
    return ts_run_keep_whole (self, code);

  ts_book_spend (self->coder->book, code->size / 4);
  ts_code_visit_slots (code, note_unkept, &is_kept);
  return is_kept ? code : ts_run_keep_whole (self, code);
}

const TsDatum *
ts_run_keep_datum (TsRunner *self, const TsDatum *datum)
{
  TsDatum *kept;

  if (datum && !datum->keys && datum->place &&
      (datum->when[TS_KIND_ROW] || datum->when[TS_KIND_RECORD]))
    datum = ts_run_read (self, datum->place, TRUE);
  if (!datum || self->coder->book->fuel <= 0)
    return NULL;

  kept = ts_datum_copy (self, datum);
  kept->scale = ts_run_keep (self, datum->scale);
  for (TsKind kind = 0; kind < TS_N_KINDS; kind++)
    {
      kept->when[kind] = ts_run_keep (self, datum->when[kind]);
      kept->code[kind] = ts_run_keep (self, datum->code[kind]);
    }
  kept->fields = datum->fields ? ts_coder_new_array (self->coder) : NULL;
  for (guint i = 0; datum->fields && i < datum->fields->len; i++)
    {
      const TsDatum *field = ts_run_keep_datum (self, datum->fields->pdata[i]);

      if (!field)
        return NULL;
      g_ptr_array_add (kept->fields, (gpointer) field);
    }
  return kept;
}

const TsBinding *
ts_run_find_binding (const TsRunner *self, const char *name)
{
  const TsBinding *binding = self->bindings;

  while (binding && !g_str_equal (binding->name, name))
    binding = binding->outer;
  return binding;
}

void
ts_run_bind (TsRunner *self, const char *name, const TsDatum *datum)
{
  self->bindings = ts_coder_make (self->coder, TsBinding, name, datum, self->bindings);
}

const TsDatum *
ts_run_are_equal (TsRunner *self, const TsDatum *a, const TsDatum *b)
{
  return (ts_runner_is_harlowe (self) ? ts_harlowe_apply : ts_script_apply) (self, "===", a, b);
}

const TsDatum *
ts_run_to_text (TsRunner *self, const TsDatum *datum)
{
  return ts_runner_is_harlowe (self) ? ts_harlowe_to_text (self, datum)
                                     : ts_script_to_text (self, datum, FALSE);
}

const TsDatum *
ts_run_check (TsRunner *self, const TsDatum *datum)
{
  if (!datum || ts_datum_is (datum, ERROR))
    ts_run_lose (self, datum ? TS_LOSS_FAULT : TS_LOSS_DROPPED);
  return datum;
}

/* In JavaScript, a name for an object is that object, as it now is. */
static const TsDatum *
refresh (TsRunner *self, const TsDatum *datum)
{
  TsDatum *fresh;

  if (!datum->keys && !datum->when[TS_KIND_LIST])
    return datum;
  if (datum->place && !datum->is_shared)
    return ts_run_read (self, datum->place, FALSE);
  if (!datum->keys)
    return datum;

  fresh = ts_datum_copy (self, datum);
  fresh->fields = ts_coder_new_array (self->coder);
  for (TS_EACH_POINTER (const TsDatum, field, datum->fields))
    g_ptr_array_add (fresh->fields, (gpointer) refresh (self, field));
  return fresh;
}

/* SugarCube's setup is an object from the first, which a script may have filled. */
static const TsDatum *
read_variable (TsRunner *self, const char *name)
{
  const TsBinding *binding = ts_run_find_binding (self, name);
  TsDatum *setup;

  if (binding && binding->datum)
    return ts_runner_is_harlowe (self) ? binding->datum : refresh (self, binding->datum);
  if (*name == '_' && ts_runner_is_harlowe (self) && !binding)
    return ts_datum_new (self, TS_KIND_ERROR);
  if (*name != 's')
    return ts_run_read (self, ts_run_get_variable (self, name), FALSE);

  setup = ts_datum_copy (self, ts_datum_new (self, TS_KIND_RECORD));
  setup->keys = setup->fields = NULL;
  setup->place = ts_run_get_variable (self, name);
  return setup;
}

static const TsDatum *
make_record (TsRunner *self, const TsTerm *term)
{
  const TsDatum *record = ts_datum_new (self, TS_KIND_RECORD);
  GPtrArray *items = ts_run_evaluate_all (self, term, 0);

  for (guint i = 0; items && i + 1 < items->len; i += 2)
    {
      const TsCode *key = ts_datum_get_known (ts_run_to_text (self, items->pdata[i]), TS_KIND_TEXT);

      if (!key)
        return NULL;
      g_ptr_array_add (record->keys, (gpointer) key->text);
      g_ptr_array_add (record->fields, items->pdata[i + 1]);
    }
  return !items ? NULL : items->len % 2 == 0 ? record : ts_datum_new (self, TS_KIND_ERROR);
}

static const TsDatum *
evaluate (TsRunner *self, const TsTerm *term)
{
  if (term->kind == TS_TERM_UNKNOWN)
    {
      self->page->limit = term->text;
      return NULL;
    }
  if (term->kind == TS_TERM_FAULT)
    return ts_datum_new (self, TS_KIND_ERROR);
  if (term->kind == TS_TERM_NUMBER)
    return ts_number_new (self, term->number);
  if (term->kind == TS_TERM_STRING)
    return ts_datum_new_text (
        self, g_strdelimit (ts_coder_keep (self->coder, g_strdup (term->text)), TS_ITEM_END, ' '));
  if (term->kind == TS_TERM_VARIABLE)
    return read_variable (self, term->text);
  if (term->kind == TS_TERM_ARRAY)
    return ts_datum_new_row (self, ts_run_evaluate_all (self, term, 0));
  if (term->kind == TS_TERM_OBJECT)
    return make_record (self, term);
  if (ts_term_is (term, TS_TERM_NAME, "true") || ts_term_is (term, TS_TERM_NAME, "false"))
    return ts_datum_from_code (self, ts_code_flag (self->coder, *term->text == 't'));
  return ts_runner_is_harlowe (self) ? ts_harlowe_evaluate (self, term)
                                     : ts_script_evaluate (self, term);
}

const TsDatum *
ts_run_limit (TsRunner *self, const TsDatum *datum)
{
  for (TsKind kind = 0; datum && kind < TS_N_KINDS; kind++)
    if (is_large (datum->when[kind]) || is_large (datum->code[kind]))
      return ts_run_keep_datum (self, datum);
  return datum;
}

const TsDatum *
ts_run_evaluate (TsRunner *self, const TsTerm *term)
{
  if (!term)
    return ts_datum_new (self, TS_KIND_UNSET);
  return ts_book_spend (self->coder->book, 1) ? ts_run_limit (self, evaluate (self, term)) : NULL;
}

static const TsDatum *
expect_array (TsRunner *self, const TsDatum *datum, gconstpointer found)
{
  if (ts_datum_is_array (datum))
    *(const TsDatum **) found = datum;
  return datum;
}

GPtrArray *
ts_run_evaluate_all (TsRunner *self, const TsTerm *term, guint first)
{
  GPtrArray *items = ts_coder_new_array (self->coder);

  for (guint i = first; i < term->n; i++)
    {
      gboolean spreads = ts_term_is (term->operands[i], TS_TERM_UNARY, "...");
      const TsDatum *item =
          ts_run_evaluate (self, spreads ? term->operands[i]->operands[0] : term->operands[i]);
      const TsDatum *array = NULL;

      if (spreads)
        ts_datum_map (self, item, expect_array, &array);
      if (!item || (spreads && (!array || !ts_array_has_fixed_length (self, array))))
        return NULL;

      for (guint j = 0, n = spreads ? ts_array_get_capacity (self, array) : 1; j < n; j++)
        g_ptr_array_add (items, (gpointer) (spreads ? ts_array_get_item (self, array, j) : item));
    }
  return g_ptr_array_find (items, NULL, NULL) ? NULL : items;
}
