/* Values that may be of several kinds. */
#include "formats/twine/running/runner.h"

#define MAX_MAPPED_VALUES 200

TsDatum *
ts_datum_copy (TsRunner *self, const TsDatum *datum)
{
  ts_book_spend (self->coder->book, 8);
  return ts_coder_keep (self->coder, g_memdup2 (datum, sizeof *datum));
}

static TsDatum *
datum_new (TsRunner *self, TsKind kind, const TsCode *code)
{
  TsDatum datum = { .scale = ts_code_number (self->coder, 1) };

  datum.when[kind] = self->coder->yes;
  datum.code[kind] = code;
  if (kind == TS_KIND_ROW || kind == TS_KIND_RECORD)
    {
      datum.keys = ts_coder_new_array (self->coder);
      datum.fields = ts_coder_new_array (self->coder);
    }
  return ts_datum_copy (self, &datum);
}

const TsDatum *
ts_datum_new (TsRunner *self, TsKind kind)
{
  return datum_new (self, kind, NULL);
}

const TsDatum *
ts_datum_from_code (TsRunner *self, const TsCode *code)
{
  static const TsKind kinds[] = { [TS_TYPE_INTEGER] = TS_KIND_NUMBER,
                                  [TS_TYPE_BOOLEAN] = TS_KIND_FLAG,
                                  [TS_TYPE_TEXT] = TS_KIND_TEXT,
                                  [TS_TYPE_LIST] = TS_KIND_LIST };

  return code ? datum_new (self, kinds[code->type], code) : NULL;
}

const TsDatum *
ts_datum_new_fraction (TsRunner *self, const TsCode *number, const TsCode *scale)
{
  TsDatum *datum = datum_new (self, TS_KIND_NUMBER, number);

  datum->scale = scale;
  return datum;
}

const TsDatum *
ts_datum_new_row (TsRunner *self, GPtrArray *items)
{
  TsDatum *row =
      items ? datum_new (self, TS_KIND_ROW, ts_code_number (self->coder, items->len)) : NULL;

  for (guint i = 0; row && i < items->len; i++)
    {
      if (!items->pdata[i])
        return NULL;
      g_ptr_array_add (row->keys, (gpointer) ts_coder_printf (self->coder, "%u", i));
      g_ptr_array_add (row->fields, items->pdata[i]);
    }
  return row;
}

guint
ts_datum_get_kinds (const TsDatum *datum)
{
  guint kinds = 0;

  for (TsKind kind = 0; kind < TS_N_KINDS; kind++)
    kinds |= datum->when[kind] ? TS_KIND_BIT (kind) : 0;
  return kinds;
}

const TsCode *
ts_datum_when (TsRunner *self, const TsDatum *datum, TsKind kind)
{
  return datum->when[kind] ? datum->when[kind] : self->coder->no;
}

const TsDatum *
ts_datum_get_field (TsRunner *self, const TsDatum *datum, const char *key)
{
  guint index;

  if (datum->keys && g_ptr_array_find_with_equal_func (datum->keys, key, g_str_equal, &index))
    return datum->fields->pdata[index];
  if (!datum->keys && datum->place)
    return ts_run_read (self, ts_plot_get_field (self->page->plot, datum->place, key), FALSE);
  return ts_datum_new (self, TS_KIND_UNSET);
}

const TsCode *
ts_datum_get_known (const TsDatum *datum, TsKind kind)
{
  return datum && ts_datum_get_kinds (datum) == TS_KIND_BIT (kind) && datum->scale->number == 1 &&
                 datum->scale->op == TS_OP_CONSTANT
             ? datum->code[kind]->known
             : NULL;
}

const TsDatum *
ts_datum_detach (TsRunner *self, const TsDatum *datum)
{
  TsDatum *copy = (TsDatum *) ts_run_keep_datum (self, datum);

  if (copy)
    copy->is_copy = TRUE;
  return copy;
}

const TsDatum *
ts_datum_settle (TsRunner *self, TsDatum *datum)
{
  for (TsKind kind = 0; datum && kind < TS_N_KINDS; kind++)
    if (ts_datum_get_kinds (datum) == TS_KIND_BIT (kind))
      datum->when[kind] = self->coder->yes;
  return datum;
}

static const TsDatum *
with_fields (TsRunner *self, const TsDatum *datum)
{
  return !datum->keys && datum->place && (datum->when[TS_KIND_ROW] || datum->when[TS_KIND_RECORD])
             ? ts_run_read (self, datum->place, TRUE)
             : datum;
}

static gboolean
choose_fields (TsRunner *self, TsDatum *result, const TsCode *condition, const TsDatum *a,
               const TsDatum *b)
{
  result->keys = a->keys ? a->keys : b->keys;
  result->fields = a->keys ? a->fields : b->fields;
  if (!a->keys || !b->keys)
    return TRUE;

  result->keys = ts_coder_new_array (self->coder);
  result->fields = ts_coder_new_array (self->coder);
  g_ptr_array_extend (result->keys, a->keys, NULL, NULL);
  for (TS_EACH_POINTER (char, key, b->keys))
    if (!g_ptr_array_find_with_equal_func (a->keys, key, g_str_equal, NULL))
      g_ptr_array_add (result->keys, key);
  for (TS_EACH_POINTER (const char, key, result->keys))
    g_ptr_array_add (result->fields,
                     (gpointer) ts_datum_choose (self, condition, ts_datum_get_field (self, a, key),
                                                 ts_datum_get_field (self, b, key)));
  return !g_ptr_array_find (result->fields, NULL, NULL);
}

static void
choose_number (TsRunner *self, TsDatum *result, const TsCode *condition, const TsDatum *a,
               const TsDatum *b)
{
  TsCoder *c = self->coder;
  gboolean are_fixed =
      a->scale != b->scale && a->scale->op == TS_OP_CONSTANT && b->scale->op == TS_OP_CONSTANT;
  const TsCode *x = a->code[TS_KIND_NUMBER], *y = b->code[TS_KIND_NUMBER];

  result->scale = are_fixed ? ts_op (c, MULTIPLY, a->scale, b->scale)
                            : ts_when (c, condition, a->scale, b->scale);
  result->code[TS_KIND_NUMBER] = are_fixed
                                     ? ts_when (c, condition, ts_op (c, MULTIPLY, x, b->scale),
                                                ts_op (c, MULTIPLY, y, a->scale))
                                     : ts_when (c, condition, x, y);
}

const TsDatum *
ts_datum_choose (TsRunner *self, const TsCode *condition, const TsDatum *a, const TsDatum *b)
{
  TsCoder *c = self->coder;
  TsDatum result = { 0 };
  guint kinds;

  if (condition && condition->op == TS_OP_CONSTANT)
    return condition->number ? a : b;
  if (!condition || !a || !b || c->book->fuel <= 0)
    return NULL;

  result.place = a->place == b->place || !b->place ? a->place : !a->place ? b->place : NULL;
  result.is_shared = a->is_shared || b->is_shared ||
                     (a->place != b->place && a->when[TS_KIND_RECORD] && b->when[TS_KIND_RECORD]);
  result.is_copy = a->is_copy || b->is_copy;
  a = with_fields (self, a);
  b = with_fields (self, b);
  if (!a || !b)
    return NULL;

  kinds = ts_datum_get_kinds (a) | ts_datum_get_kinds (b);
  result.scale = a->when[TS_KIND_NUMBER] ? a->scale : b->scale;
  for (TsKind kind = 0; kind < TS_N_KINDS; kind++)
    if (kinds & TS_KIND_BIT (kind))
      {
        result.when[kind] = kinds == TS_KIND_BIT (kind)
                                ? c->yes
                                : ts_when (c, condition, ts_datum_when (self, a, kind),
                                           ts_datum_when (self, b, kind));
        result.code[kind] = a->when[kind] ? a->code[kind] : b->code[kind];
        if (a->when[kind] && b->when[kind] && kind == TS_KIND_NUMBER)
          choose_number (self, &result, condition, a, b);
        else if (a->when[kind] && b->when[kind] && result.code[kind])
          result.code[kind] = ts_when (c, condition, a->code[kind], b->code[kind]);
      }
  return choose_fields (self, &result, condition, a, b) ? ts_datum_copy (self, &result) : NULL;
}

static const TsDatum *
pick_between (TsRunner *self, const TsCode *place, const TsDatum *const *items, guint from,
              guint to)
{
  guint middle = (from + to) / 2;

  if (to - from == 1)
    return items[from];
  return ts_datum_choose (self, ts_less (self->coder, place, ts_code_number (self->coder, middle)),
                          pick_between (self, place, items, from, middle),
                          pick_between (self, place, items, middle, to));
}

const TsDatum *
ts_datum_pick (TsRunner *self, const TsCode *place, const TsDatum *const *items, guint n)
{
  return n > 0 ? pick_between (self, place->known ? place->known : place, items, 0, n)
               : ts_datum_new (self, TS_KIND_UNSET);
}

static const TsDatum *
narrow (TsRunner *self, const TsDatum *datum, TsKind kind)
{
  TsDatum one = { .scale = kind == TS_KIND_NUMBER ? datum->scale : ts_code_number (self->coder, 1),
                  .place = datum->place };

  if (ts_datum_get_kinds (datum) == TS_KIND_BIT (kind))
    return datum;

  one.is_shared = datum->is_shared;
  one.is_copy = datum->is_copy;
  one.when[kind] = self->coder->yes;
  one.code[kind] = datum->code[kind];
  if (kind == TS_KIND_ROW || kind == TS_KIND_RECORD)
    {
      one.keys = datum->keys;
      one.fields = datum->fields;
    }
  return ts_datum_copy (self, &one);
}

/* Whether what was made of the kind that a variable may have comes, while it is unset, to what was
 * made of that. Then nothing need ask whether it is set. */
static gboolean
serves_for_unset (TsRunner *self, const TsCode *slot, const TsDatum *made, const TsDatum *unset)
{
  guint kinds = ts_datum_get_kinds (made);
  TsKind kind = (TsKind) g_bit_nth_lsf (kinds, -1);

  return slot && kinds == TS_KIND_BIT (kind) && kinds == ts_datum_get_kinds (unset) &&
         !made->keys && made->code[kind] && made->scale == unset->scale &&
         ts_code_substitute (self->coder, made->code[kind], slot,
                             ts_code_default (self->coder, slot->type)) == unset->code[kind];
}

const TsDatum *
ts_datum_map (TsRunner *self, const TsDatum *datum, TsMapFunc func, gconstpointer data)
{
  const TsDatum *result = NULL;
  guint n = 0;

  for (TsKind kind = 0; datum && kind < TS_N_KINDS; kind++)
    if (datum->when[kind])
      {
        const TsDatum *made = kind == TS_KIND_ERROR ? ts_datum_new (self, kind)
                                                    : func (self, narrow (self, datum, kind), data);

        if (!made)
          return NULL;
        if (n++ == 0 ||
            (datum->is_clean &&
             ts_datum_get_kinds (datum) == (TS_KIND_BIT (kind) | TS_KIND_BIT (TS_KIND_UNSET)) &&
             serves_for_unset (self, datum->code[kind], made, result)))
          result = made;
        else if (!(result = ts_datum_choose (self, datum->when[kind], made, result)))
          return NULL;
      }
  return result;
}

typedef struct
{
  const TsDatum *other;
  TsPairFunc func;
  gconstpointer data;
} Pair;

static const TsDatum *
map_second (TsRunner *self, const TsDatum *second, gconstpointer data)
{
  const Pair *pair = data;

  return pair->func (self, pair->other, second, pair->data);
}

static const TsDatum *
map_first (TsRunner *self, const TsDatum *first, gconstpointer data)
{
  const Pair *pair = data;

  return ts_datum_map (self, pair->other, map_second, &(Pair){ first, pair->func, pair->data });
}

const TsDatum *
ts_datum_map_pair (TsRunner *self, const TsDatum *a, const TsDatum *b, TsPairFunc func,
                   gconstpointer data)
{
  return b ? ts_datum_map (self, a, map_first, &(Pair){ b, func, data }) : NULL;
}

static const TsDatum *
map_between (TsRunner *self, const TsCode *code, const TsCode *const *values, guint n,
             TsMapFunc func, gconstpointer data)
{
  guint half = n / 2;
  const TsCode *is_early = self->coder->no;

  if (n == 1)
    return func (self, ts_datum_from_code (self, ts_text_without_marks (self, values[0])), data);

  for (guint i = 0; i < half; i++)
    is_early = ts_or (self->coder, is_early, ts_equal (self->coder, code, values[i]));
  return ts_datum_choose (self, is_early, map_between (self, code, values, half, func, data),
                          map_between (self, code, values + half, n - half, func, data));
}

/* A slot that has no values yet has not been set by anything that has run so far. */
const TsDatum *
ts_datum_map_values (TsRunner *self, const TsCode *code, TsMapFunc func, gconstpointer data)
{
  const GPtrArray *values = ts_code_list_values (self->coder, code);

  if (!values || values->len > MAX_MAPPED_VALUES)
    return NULL;
  if (values->len == 0)
    return func (self, ts_datum_from_code (self, ts_code_default (self->coder, code->type)), data);
  return map_between (self, code, (const TsCode *const *) values->pdata, values->len, func, data);
}
