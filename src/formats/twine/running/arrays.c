/* Twine's arrays. One of texts that grows and shrinks is a list of ours. Any other is a row, with a
 * variable for each place. */
#include <glib/gi18n.h>

#include "formats/twine/running/runner.h"

#define MAX_COPIES 5
#define MAX_GROWN 20   /* places of a row that is added to, or of a list of typed texts */
#define MAX_LISTED 100 /* places of a list that are gone through */
#define MAX_SHUFFLED 20

#define LIST(datum) ((datum)->code[TS_KIND_LIST])

static void
decide (TsRunner *self, TsTwineVariable *variable, TsKind kind)
{
  if (!variable || variable->array_kind == kind || variable->array_kind == TS_KIND_ROW)
    return;

  variable->array_kind = kind;
  self->page->plot->must_forget = TRUE;
}

static void
review_copies (TsRunner *self, TsTwineVariable *variable)
{
  if (variable->may_repeat && variable->is_measured)
    ts_plot_learn (self->page->plot, &variable->keeps_copies);
}

/* For whatever could tell one copy of an item from two. */
static const TsCode *
measure (TsRunner *self, const TsDatum *list)
{
  if (list->place)
    {
      list->place->is_measured = TRUE;
      review_copies (self, list->place);
    }
  return LIST (list);
}

static const TsDatum *
list_new (TsRunner *self, const TsDatum *before, const TsCode *code)
{
  TsDatum *list = ts_datum_copy (self, ts_datum_from_code (self, code));

  list->place = before->place;
  return list;
}

const TsCode *
ts_array_count (TsRunner *self, const TsDatum *array)
{
  return LIST (array) ? ts_op (self->coder, COUNT, measure (self, array), NULL)
                      : array->code[TS_KIND_ROW];
}

guint
ts_array_get_capacity (TsRunner *self, const TsDatum *array)
{
  const TsCode *count = ts_array_count (self, array);
  const GPtrArray *items = LIST (array) ? ts_code_list_values (self->coder, LIST (array)) : NULL;
  guint n = 0;

  if (count->known)
    return count->known->number;
  if (LIST (array) && (!items || items->len > MAX_LISTED))
    {
      self->page->limit = ts_coder_printf (self->coder, _ ("At most %d items are gone through."),
                                           items ? MAX_LISTED : MAX_GROWN);
      ts_run_lose (self, TS_LOSS_LIMIT);
    }
  if (LIST (array))
    return items ? MIN (items->len, MAX_LISTED) : MAX_GROWN;

  while (!ts_datum_is (ts_datum_get_field (self, array, ts_coder_printf (self->coder, "%u", n)),
                       UNSET) &&
         n < TS_MAX_ITEMS && self->coder->book->fuel > 0)
    n++;
  return n;
}

/* A place that a row has is not unset, whatever it may be while the row is shorter. */
static const TsDatum *
assume_set (TsRunner *self, const TsDatum *item)
{
  guint others = item ? ts_datum_get_kinds (item) & ~TS_KIND_BIT (TS_KIND_UNSET) : 0;
  TsDatum *set = others && item->when[TS_KIND_UNSET] ? ts_datum_copy (self, item) : NULL;

  if (!set)
    return item;

  set->when[TS_KIND_UNSET] = NULL;
  return ts_datum_settle (self, set);
}

const TsDatum *
ts_array_get_item (TsRunner *self, const TsDatum *array, guint place)
{
  TsCoder *c = self->coder;

  if (LIST (array))
    return ts_datum_from_code (
        self, ts_op (c, ITEM, measure (self, array), ts_code_number (c, place + 1)));
  return assume_set (self, ts_datum_get_field (self, array, ts_coder_printf (c, "%u", place)));
}

static GPtrArray *
list_items (TsRunner *self, const TsDatum *array)
{
  GPtrArray *items = ts_coder_new_array (self->coder);

  for (guint i = 0, n = ts_array_get_capacity (self, array); i < n; i++)
    g_ptr_array_add (items, (gpointer) ts_array_get_item (self, array, i));
  return items;
}

/* NULL if any item is. */
static const TsDatum *
row_new (TsRunner *self, const TsDatum *before, GPtrArray *items, const TsCode *length)
{
  const TsDatum *made = ts_datum_new_row (self, items);
  TsDatum *row = made ? ts_datum_copy (self, made) : NULL;

  if (row)
    {
      row->code[TS_KIND_ROW] = length->known ? length->known : length;
      row->place = before->place;
    }
  return row;
}

static const TsCode *
has_place (TsRunner *self, const TsDatum *array, guint place)
{
  const TsCode *count = ts_array_count (self, array);

  return ts_less (self->coder, ts_code_number (self->coder, place),
                  count->known ? count->known : count);
}

const TsDatum *
ts_array_get (TsRunner *self, const TsDatum *array, const TsCode *place)
{
  TsCoder *c = self->coder;
  const TsCode *is_inside = ts_and (c, ts_not (c, ts_less (c, place, ts_code_number (c, 0))),
                                    ts_less (c, place, ts_array_count (self, array)));
  GPtrArray *items = LIST (array) || place->known ? NULL : list_items (self, array);
  const TsDatum *item =
      items ? ts_datum_pick (self, place, (const TsDatum *const *) items->pdata, items->len)
      : LIST (array)
          ? ts_datum_from_code (
                self, ts_op (c, ITEM, LIST (array), ts_op (c, ADD, place, ts_code_number (c, 1))))
          : ts_array_get_item (self, array, MAX (place->known->number, 0));

  return ts_datum_choose (
      self, ts_code_implies (c, ts_run_get_guard (self), is_inside) ? c->yes : is_inside, item,
      ts_datum_new (self, TS_KIND_UNSET));
}

static const TsCode *
get_copy (TsCoder *c, const TsCode *item, guint number)
{
  for (; number > 0; number--)
    item = ts_op (c, CONCATENATE, item, ts_code_text (c, TS_COPY_MARK));
  return item;
}

static guint
count_copies (const TsDatum *list)
{
  return list->place && list->place->keeps_copies ? MAX_COPIES : 1;
}

/* A copy that is never made is not asked after, or the checker would take it for a slip. */
static gboolean
may_have_copy (TsRunner *self, const TsDatum *list, const TsCode *copy)
{
  GPtrArray *items = copy->op == TS_OP_CONSTANT && strstr (copy->text, TS_COPY_MARK)
                         ? (GPtrArray *) ts_code_list_values (self->coder, LIST (list))
                         : NULL;

  return !items || g_ptr_array_find (items, copy, NULL);
}

static const TsDatum *
is_in_list (TsRunner *self, const TsDatum *item, gconstpointer data)
{
  TsCoder *c = self->coder;
  const TsDatum *list = data;
  const TsCode *is_in = c->no;

  for (guint i = 0; ts_datum_is (item, TEXT) && i < count_copies (list); i++)
    {
      const TsCode *copy = get_copy (c, item->code[TS_KIND_TEXT], i);

      if (may_have_copy (self, list, copy))
        is_in = ts_or (c, is_in, ts_op (c, IN, copy, LIST (list)));
    }
  return ts_datum_from_code (self, is_in);
}

/* Whether the item at this place is that one. */
static const TsCode *
is_at (TsRunner *self, const TsDatum *array, guint place, const TsDatum *item)
{
  const TsDatum *same = ts_run_are_equal (self, ts_array_get_item (self, array, place), item);

  return ts_datum_is (same, FLAG)
             ? ts_and (self->coder, has_place (self, array, place), same->code[TS_KIND_FLAG])
             : NULL;
}

const TsDatum *
ts_array_contains (TsRunner *self, const TsDatum *array, const TsDatum *item)
{
  const TsCode *has = self->coder->no;

  if (LIST (array))
    return ts_datum_map (self, item, is_in_list, array);

  for (guint i = 0, n = ts_array_get_capacity (self, array); i < n && has; i++)
    {
      const TsCode *here = is_at (self, array, i, item);

      has = here ? ts_or (self->coder, has, here) : NULL;
    }
  return ts_datum_from_code (self, has);
}

/* Its first place, or -1; or how many it has. */
const TsDatum *
ts_array_find (TsRunner *self, const TsDatum *array, const TsDatum *item, gboolean counts)
{
  TsCoder *c = self->coder;
  const TsCode *found = ts_code_number (c, counts ? 0 : -1);

  for (guint i = ts_array_get_capacity (self, array); i-- > 0;)
    {
      const TsCode *here = is_at (self, array, i, item);

      if (!here)
        return NULL;
      found = counts ? ts_op (c, ADD, found,
                              ts_when (c, here, ts_code_number (c, 1), ts_code_number (c, 0)))
                     : ts_when (c, here, ts_code_number (c, i), found);
      found = i % 16 == 15 ? ts_run_keep (self, found) : found;
    }
  return ts_datum_from_code (self, found);
}

/* Whether this is not the only time that a play adds the item. */
static gboolean
is_gained_again (TsRunner *self, TsTwineVariable *variable, const TsCode *item)
{
  const GPtrArray *values = ts_code_list_values (self->coder, item);
  gboolean is_again = !values || self->event->repeats ||
                      ts_plot_can_return (self->page->plot, self->page->info, FALSE);

  if (!variable->gained_at)
    variable->gained_at = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; values && i < values->len; i++)
    {
      const char *text = ((const TsCode *) values->pdata[i])->text;
      const TsBit *first = g_hash_table_lookup (variable->gained_at, text);

      if (!first)
        g_hash_table_insert (variable->gained_at, g_strdup (text), (gpointer) self->bit);
      is_again |= first && first != self->bit;
    }
  return is_again;
}

/* Whether nothing stops a play from doing this over and over. */
static gboolean
is_unbounded (TsRunner *self)
{
  return ts_run_get_guard (self) == self->coder->yes && self->event->guard == self->coder->yes &&
         (self->event->repeats || ts_plot_can_return (self->page->plot, self->page->info, TRUE));
}

static const TsDatum *
add_to_list (TsRunner *self, const TsDatum *list, const TsCode *item, gboolean may_repeat)
{
  TsCoder *c = self->coder;
  const TsCode *has = is_in_list (self, ts_datum_from_code (self, item), list)->code[TS_KIND_FLAG];
  const TsCode *copy = get_copy (c, item, MAX_COPIES - 1);

  may_repeat = may_repeat && list->place && ts_run_can_hold (self, has);
  if (list->place && (is_gained_again (self, list->place, item) || has->known) && may_repeat)
    {
      list->place->may_repeat = TRUE;
      review_copies (self, list->place);
    }
  else
    may_repeat = FALSE;
  if (!may_repeat || count_copies (list) == 1)
    return list_new (self, list, ts_op (c, GAIN, LIST (list), item));

  if (is_unbounded (self))
    {
      self->page->limit =
          ts_coder_printf (c, _ ("A list can have at most %d of one item."), MAX_COPIES);
      ts_run_lose (self, TS_LOSS_LIMIT);
    }
  for (guint i = MAX_COPIES - 1; i-- > 0;)
    copy =
        ts_when (c, ts_op (c, IN, get_copy (c, item, i), LIST (list)), copy, get_copy (c, item, i));
  return list_new (self, list, ts_run_keep (self, ts_op (c, GAIN, LIST (list), copy)));
}

static const TsDatum *
add_to_row (TsRunner *self, const TsDatum *row, const TsDatum *item)
{
  TsCoder *c = self->coder;
  const TsCode *length = ts_array_count (self, row);
  GPtrArray *items = list_items (self, row);
  guint n = length->known ? items->len + 1 : MAX (items->len, MAX_GROWN);

  if (!length->known && is_unbounded (self))
    {
      self->page->limit =
          ts_coder_printf (c, _ ("An array of anything but texts can grow to %u items."), n);
      ts_run_lose (self, TS_LOSS_LIMIT);
    }
  length = length->known ? length->known : length;
  for (guint i = 0; i < n; i++)
    if (i < items->len)
      items->pdata[i] = (gpointer) ts_datum_choose (
          self, ts_equal (c, length, ts_code_number (c, i)), item, items->pdata[i]);
    else
      g_ptr_array_add (items, (gpointer) item);
  return row_new (
      self, row, items,
      ts_op (c, MIN, ts_op (c, ADD, length, ts_code_number (c, 1)), ts_code_number (c, n)));
}

const TsDatum *
ts_array_add (TsRunner *self, const TsDatum *array, const TsDatum *item, gboolean may_repeat)
{
  const TsDatum *has;

  /* One that may be unset is so only by a slip. */
  item = assume_set (self, item);
  if (!array || !item)
    return NULL;

  decide (self, array->place,
          ts_datum_is (item, TEXT) || ts_datum_is (item, UNSET) ? TS_KIND_LIST : TS_KIND_ROW);
  if (LIST (array))
    return ts_datum_is (item, TEXT)
               ? add_to_list (self, array, item->code[TS_KIND_TEXT], may_repeat)
               : NULL;

  has = may_repeat ? ts_datum_from_code (self, self->coder->no)
                   : ts_array_contains (self, array, item);
  return ts_datum_is (has, FLAG) ? ts_datum_choose (self, has->code[TS_KIND_FLAG], array,
                                                    add_to_row (self, array, item))
                                 : NULL;
}

const TsDatum *
ts_array_remove_at (TsRunner *self, const TsDatum *array, const TsCode *place)
{
  TsCoder *c = self->coder;
  const TsCode *one = ts_code_number (c, 1), *length = ts_array_count (self, array);
  const TsCode *is_inside =
      ts_and (c, ts_less (c, ts_code_number (c, -1), place), ts_less (c, place, length));
  GPtrArray *items;

  decide (self, array->place, TS_KIND_LIST);
  if (LIST (array))
    return list_new (
        self, array,
        ts_op (c, LOSE, LIST (array), ts_op (c, ITEM, LIST (array), ts_op (c, ADD, place, one))));

  items = list_items (self, array);
  for (guint i = 0; i + 1 < items->len; i++)
    items->pdata[i] = (gpointer) ts_datum_choose (
        self, ts_and (c, is_inside, ts_less (c, place, ts_code_number (c, i + 1))),
        items->pdata[i + 1], items->pdata[i]);
  return row_new (self, array, items,
                  ts_when (c, is_inside, ts_op (c, SUBTRACT, length, one), length));
}

static const TsDatum *
remove_from_list (TsRunner *self, const TsDatum *item, gconstpointer data)
{
  const TsDatum *list = data;
  const TsCode *code = LIST (list);

  for (guint i = 0; ts_datum_is (item, TEXT) && i < count_copies (list); i++)
    {
      const TsCode *copy = get_copy (self->coder, item->code[TS_KIND_TEXT], i);

      if (may_have_copy (self, list, copy))
        code = ts_op (self->coder, LOSE, code, copy);
    }
  return list_new (self, list, code);
}

const TsDatum *
ts_array_remove (TsRunner *self, const TsDatum *array, const TsDatum *item)
{
  if (!array || !item || (!LIST (array) && !array->code[TS_KIND_ROW]))
    return NULL;

  decide (self, array->place, TS_KIND_LIST);
  if (LIST (array))
    return ts_datum_map (self, item, remove_from_list, array);

  for (guint i = ts_array_get_capacity (self, array); array && i-- > 0;)
    {
      const TsCode *here = is_at (self, array, i, item);

      array = ts_run_keep_datum (
          self, ts_datum_choose (self, here,
                                 ts_array_remove_at (self, array, ts_code_number (self->coder, i)),
                                 array));
    }
  return array;
}

const TsDatum *
ts_array_combine (TsRunner *self, const TsDatum *array, const TsDatum *other, gboolean adds)
{
  decide (self, array->place, TS_KIND_LIST);
  if (LIST (array) && LIST (other) && count_copies (array) + count_copies (other) == 2)
    return list_new (self, array,
                     ts_code_new (self->coder, adds ? TS_OP_GAIN : TS_OP_LOSE, LIST (array),
                                  LIST (other), NULL));

  for (guint i = 0, n = ts_array_get_capacity (self, other); array && i < n; i++)
    {
      const TsDatum *item = ts_array_get_item (self, other, i);

      array = ts_datum_choose (self, has_place (self, other, i),
                               adds ? ts_array_add (self, array, item, !other->is_set)
                                    : ts_array_remove (self, array, item),
                               array);
      array = n > 1 ? ts_run_keep_datum (self, array) : array;
    }
  return array;
}

const TsCode *
ts_array_roll_place (TsRunner *self, const TsDatum *array)
{
  TsCoder *c = self->coder;
  const TsCode *zero = ts_code_number (c, 0), *count = ts_array_count (self, array);

  return ts_run_keep (
      self, ts_number_roll (self, zero,
                            ts_op (c, MAX,
                                   ts_op (c, SUBTRACT, count->known ? count->known : count,
                                          ts_code_number (c, 1)),
                                   zero)));
}

/* Each place in turn takes one of the items that are left. */
const TsDatum *
ts_array_shuffle (TsRunner *self, const TsDatum *array)
{
  GPtrArray *drawn = ts_coder_new_array (self->coder);
  guint n = ts_array_get_capacity (self, array);
  TsDatum *left = ts_datum_copy (self, array);

  if (n > MAX_SHUFFLED)
    {
      self->page->limit =
          ts_coder_printf (self->coder, _ ("At most %d items are shuffled."), MAX_SHUFFLED);
      return NULL;
    }

  left->place = NULL;
  for (const TsDatum *rest = left; drawn->len < n;)
    {
      const TsCode *place = rest ? ts_array_roll_place (self, rest) : NULL;

      if (!place)
        return NULL;
      g_ptr_array_add (drawn, (gpointer) ts_run_keep_datum (
                                  self, assume_set (self, ts_array_get (self, rest, place))));
      rest = ts_run_keep_datum (self, ts_array_remove_at (self, rest, place));
    }
  return row_new (self, left, drawn, ts_array_count (self, array));
}

const TsDatum *
ts_array_join (TsRunner *self, const TsDatum *array, const TsCode *between)
{
  TsCoder *c = self->coder;
  const TsCode *none = ts_code_text (c, ""), *all = none, *comma = ts_code_text (c, ", ");

  if (LIST (array) && (between == comma || between == ts_code_text (c, ",")))
    return ts_datum_from_code (self, ts_op (c, JOIN, measure (self, array), comma));

  for (guint i = 0, n = ts_array_get_capacity (self, array); i < n; i++)
    {
      const TsDatum *item = ts_run_to_text (self, ts_array_get_item (self, array, i));

      if (!item || !item->when[TS_KIND_TEXT])
        return NULL;
      all = ts_op (
          c, CONCATENATE, all,
          ts_when (c, has_place (self, array, i),
                   ts_op (c, CONCATENATE, i > 0 ? between : none, item->code[TS_KIND_TEXT]), none));
    }
  return ts_datum_from_code (self, all);
}

const TsDatum *
ts_array_convert (TsRunner *self, const TsDatum *array, gconstpointer data)
{
  TsTwineVariable *variable = (TsTwineVariable *) data;
  TsDatum *empty;

  if (LIST (array))
    decide (self, variable, TS_KIND_LIST);
  if (LIST (array) && array->place && array->place != variable && array->place->keeps_copies)
    ts_plot_learn (self->page->plot, &variable->keeps_copies);
  if (!ts_datum_is_array (array) || !variable->array_kind || array->when[variable->array_kind])
    return array;
  if (variable->array_kind == TS_KIND_ROW)
    return row_new (self, array, list_items (self, array), ts_array_count (self, array));

  empty =
      ts_datum_copy (self, ts_datum_from_code (self, ts_code_default (self->coder, TS_TYPE_LIST)));
  empty->place = variable;
  return ts_array_combine (self, empty, array, TRUE);
}

gboolean
ts_array_has_fixed_length (TsRunner *self, const TsDatum *array)
{
  const GPtrArray *counts = ts_code_list_values (self->coder, ts_array_count (self, array));

  return counts && counts->len <= 1;
}

gboolean
ts_array_keep_as_row (TsRunner *self, TsTwineVariable *variable)
{
  decide (self, variable, TS_KIND_ROW);
  return FALSE;
}

const TsCode *
ts_text_without_marks (TsRunner *self, const TsCode *constant)
{
  const char *mark = constant->text ? strstr (constant->text, TS_COPY_MARK) : NULL;

  return mark ? ts_code_text (self->coder,
                              ts_coder_printf (self->coder, "%.*s", (int) (mark - constant->text),
                                               constant->text))
              : constant;
}
