/* Assigns to a variable or to a field of one, whose key may be worked out in play. */
#include "formats/twine/running/runner.h"

typedef struct
{
  const TsCode *guard;
  TsTwineVariable *variable;
} Place;

/* The keys of a variable's fields that key may stand for, each with its condition. */
static gboolean
list_fields (TsRunner *self, const Place *parent, const TsDatum *key, GArray *places)
{
  TsCoder *c = self->coder;
  TsTwineVariable *variable = parent->variable;
  const TsDatum *object = g_str_equal (variable->path, "setup")
                              ? ts_datum_new (self, TS_KIND_RECORD)
                              : ts_run_read (self, variable, FALSE);
  gboolean is_row = object && !object->when[TS_KIND_RECORD];
  const TsCode *code, *exists;
  const GPtrArray *values;

  if (!object || !key || object->when[TS_KIND_LIST])
    return ts_array_keep_as_row (self, object ? variable : NULL);
  if (is_row && !object->when[TS_KIND_ROW])
    return TRUE;

  exists = object->when[is_row ? TS_KIND_ROW : TS_KIND_RECORD];
  if (is_row && ts_runner_is_harlowe (self))
    code = ts_harlowe_find_place (self, key, object->code[TS_KIND_ROW]);
  else if (!is_row || !(code = key->code[TS_KIND_NUMBER]))
    code = (key = ts_run_to_text (self, key)) ? key->code[TS_KIND_TEXT] : NULL;
  code = ts_run_keep (self, code);
  values = code ? ts_code_list_values (c, code) : NULL;
  if (!values && !(is_row && code && code->type == TS_TYPE_INTEGER))
    return FALSE;

  for (guint i = 0; i < (values ? values->len : variable->fields->len); i++)
    {
      const TsCode *value = values ? values->pdata[i] : ts_code_number (c, i);
      const TsCode *guard = ts_and (c, ts_and (c, parent->guard, ts_run_keep (self, exists)),
                                    code->known ? c->yes : ts_equal (c, code, value));
      TsRunner inner = *self;

      if (is_row && code->known && value->number >= TS_MAX_ITEMS)
        return FALSE;
      if (is_row && (value->text || value->number < 0 || value->number >= TS_MAX_ITEMS))
        continue;

      inner.guard = ts_and (c, self->guard, guard);
      if (is_row)
        ts_run_lengthen (&inner, variable, value->number + 1);
      TS_APPEND (places, Place, guard,
                 ts_plot_get_field (self->page->plot, variable,
                                    value->text ? ts_text_without_marks (self, value)->text
                                                : ts_coder_printf (c, "%d", value->number)));
    }
  return !is_row || code->type == TS_TYPE_INTEGER;
}

static gboolean
is_bound (TsRunner *self, const TsTerm *term)
{
  const TsBinding *binding;

  while (term->kind == TS_TERM_MEMBER)
    term = term->operands[0];
  binding = term->kind == TS_TERM_VARIABLE ? ts_run_find_binding (self, term->text) : NULL;
  return binding && binding->datum;
}

static gboolean
is_object (const TsDatum *datum)
{
  return datum &&
         (datum->when[TS_KIND_LIST] || datum->when[TS_KIND_ROW] || datum->when[TS_KIND_RECORD]);
}

/* With as_object, the term stands for what it holds, wherever that is kept. NULL if they are past
 * telling. */
static GArray *
list_places (TsRunner *self, const TsTerm *term, gboolean as_object)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  const TsDatum *named = as_object && is_bound (self, term) ? ts_run_evaluate (self, term) : NULL;
  g_autoptr (GArray) parents = NULL;
  const TsDatum *key;

  if (as_object && is_bound (self, term))
    return named && is_object (named) && named->place && !named->is_shared &&
                   !ts_runner_is_harlowe (self)
               ? TS_APPEND (g_steal_pointer (&places), Place, self->coder->yes, named->place)
               : NULL;
  if (term->kind == TS_TERM_VARIABLE)
    return TS_APPEND (g_steal_pointer (&places), Place, self->coder->yes,
                      ts_run_get_variable (self, term->text));

  parents = term->kind == TS_TERM_MEMBER ? list_places (self, term->operands[0], TRUE) : NULL;
  if (!parents)
    return NULL;

  key = ts_run_evaluate (self, term->operands[1]);
  for (TS_EACH (const Place, parent, parents))
    if (!list_fields (self, parent, key, places))
      return NULL;
  return g_steal_pointer (&places);
}

/* In JavaScript two variables can hold one object, until SugarCube copies them all for the next
 * passage. So within a page, what is done to one is done to the other. */
typedef struct
{
  TsTwineVariable *names[2]; /* the second is NULL if it is past telling */
  const TsCode *holds;
  const TsPageEvent *event;
} Alias;

static gboolean
is_in_force (const TsRunner *self, const Alias *alias)
{
  const TsPageEvent *event = self->event;

  while (event && event != alias->event)
    event = event->parent;
  return event && alias->holds != self->coder->no;
}

/* The rest of variable's path after outer's, or NULL if it is not inside it. */
static const char *
find_inside (const TsTwineVariable *variable, const TsTwineVariable *outer)
{
  const char *rest = outer && g_str_has_prefix (variable->path, outer->path)
                         ? variable->path + strlen (outer->path)
                         : NULL;

  return rest && (!*rest || *rest == '.') ? rest : NULL;
}

static TsTwineVariable *
descend (TsRunner *self, TsTwineVariable *variable, const char *path)
{
  g_auto (GStrv) keys = g_strsplit (path + (*path == '.'), ".", -1);

  for (GStrv key = keys; *key; key++)
    variable = ts_plot_get_field (self->page->plot, variable, *key);
  return variable;
}

static void
add_alias (TsRunner *self, TsTwineVariable *variable, TsTwineVariable *other, const TsCode *holds)
{
  g_ptr_array_add (self->page->aliases,
                   ts_coder_make (self->coder, Alias, { variable, other }, holds, self->event));
}

static void
note_aliases (TsRunner *self, TsTwineVariable *variable, const TsDatum *datum)
{
  TsTwineVariable *source = datum->is_shared ? NULL : datum->place;

  if (datum->is_copy || (!datum->is_shared && (!source || source == variable)))
    return;

  for (guint i = 0, n = self->page->aliases->len; source && i < n; i++)
    for (int side = 0; side < 2; side++)
      {
        const Alias *alias = self->page->aliases->pdata[i];

        if (is_in_force (self, alias) && alias->names[side] == source &&
            alias->names[!side] != variable)
          add_alias (self, variable, alias->names[!side],
                     ts_and (self->coder, self->guard, alias->holds));
      }
  add_alias (self, variable, source, self->guard);
}

static void
write_shared (TsRunner *self, TsTwineVariable *variable, const TsDatum *datum,
              gboolean changes_object)
{
  TsCoder *c = self->coder;

  datum = self->page->aliases->len > 0 ? ts_run_keep_datum (self, datum) : datum;
  for (guint i = 0; i < self->page->aliases->len && ts_book_spend (c->book, 1); i++)
    for (int side = 0; side < 2 && is_in_force (self, self->page->aliases->pdata[i]); side++)
      {
        Alias *alias = self->page->aliases->pdata[i];
        const char *rest = find_inside (variable, alias->names[side]);
        TsRunner inner = *self;

        inner.guard = ts_and (c, self->guard, alias->holds);
        if (rest && (*rest || changes_object) && alias->names[!side])
          ts_run_write (&inner, descend (self, alias->names[!side], rest), datum);
        else if (rest && (*rest || changes_object))
          ts_run_lose (self, TS_LOSS_SHARED);
        else if (alias->names[side] && find_inside (alias->names[side], variable) &&
                 alias->event == self->event)
          alias->holds = ts_code_implies (c, alias->holds, self->guard)
                             ? c->no
                             : ts_and (c, alias->holds, ts_not (c, self->guard));
      }
  ts_run_write (self, variable, datum);
  if (is_object (datum) && !changes_object && !ts_runner_is_harlowe (self))
    note_aliases (self, variable, datum);
}

static gboolean
write_to (TsRunner *self, const TsTerm *place, const TsDatum *datum, gboolean changes_object)
{
  g_autoptr (GArray) places = list_places (self, place, changes_object);

  if (places && places->len > 1)
    datum = ts_run_keep_datum (self, datum);
  for (guint i = 0; places && i < places->len; i++)
    {
      TsRunner inner = *self;

      inner.guard = ts_and (self->coder, self->guard, g_array_index (places, Place, i).guard);
      write_shared (&inner, g_array_index (places, Place, i).variable, datum, changes_object);
    }
  return places && datum;
}

gboolean
ts_run_assign (TsRunner *self, const TsTerm *place, const TsDatum *datum)
{
  const TsBinding *binding =
      place->kind == TS_TERM_VARIABLE ? ts_run_find_binding (self, place->text) : NULL;

  if (place->kind == TS_TERM_VARIABLE &&
      (binding ? binding->datum != NULL : *place->text == '_' && ts_runner_is_harlowe (self)))
    ts_run_bind (self, place->text, NULL);
  return write_to (self, place, datum, FALSE);
}

gboolean
ts_run_change_array (TsRunner *self, const TsTerm *place, const TsDatum *array)
{
  return write_to (self, place, array, TRUE);
}
