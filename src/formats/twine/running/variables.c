/* Reads and writes Twine's variables, and follows what is known of each along an event. */
#include <glib/gi18n.h>

#include "formats/twine/running/runner.h"

#define UNSET TS_KIND_BIT (TS_KIND_UNSET)
#define HAS_FIELDS (TS_KIND_BIT (TS_KIND_ROW) | TS_KIND_BIT (TS_KIND_RECORD))
#define MAX_SCALE 1000
#define MAX_FIELD_DEPTH 5

static const char *const kind_names[TS_N_KINDS] = { "",       "null",  "NaN",  "flag",
                                                    "number", "text",  "list", "array",
                                                    "object", "style", "error" };

/* What an event has done to a variable so far. */
typedef struct
{
  const TsCode *guard; /* of the latest change */
  guint kinds;         /* that that gave it */
  const TsCode *known;
  guint all_kinds;
  const TsCode *covered; /* that there has been any */
} Fact;

TsTwineVariable *
ts_run_get_variable (TsRunner *self, const char *name)
{
  return ts_plot_get_variable (self->page->plot, name, ts_page_get_id (self->page));
}

static const TsCode *
read_version (TsCoder *coder, const TsPageEvent *event, TsSlot *slot, const TsCode *known)
{
  int version = GPOINTER_TO_INT (g_hash_table_lookup (event->versions, slot));

  return ts_code_leaf (coder,
                       (TsCode){ TS_OP_SLOT, slot->type, version ? version : event->first_version,
                                 .slot = slot, .known = known });
}

const TsCode *
ts_run_read_slot (TsRunner *self, TsSlot *slot)
{
  return read_version (self->coder, self->event, slot, NULL);
}

void
ts_run_set (TsRunner *self, TsSlot *slot, const TsCode *code)
{
  TsStatement *statement =
      self->skips_changes && !slot->is_local ? NULL : ts_run_add_statement (self, TS_DO_SET);

  if (!statement)
    return;

  statement->slot = slot;
  statement->code = code;
  if (slot->is_local)
    return;

  g_hash_table_insert (self->event->versions, slot, GINT_TO_POINTER (++self->page->n_versions));
  if (slot->values && slot->type != TS_TYPE_BOOLEAN)
    ts_plot_note_values (self->page->plot, slot, ts_code_list_values (self->coder, code));
  if (!slot->is_loose && ts_text_is_loose (code))
    ts_plot_learn (self->page->plot, &slot->is_loose);
}

static gboolean
is_several (guint kinds)
{
  return (kinds & (kinds - 1)) != 0;
}

static guint find_kinds (TsRunner *self, const TsPageEvent *event, const TsCode *guard,
                         TsTwineVariable *variable, const TsCode **known);

/* As the event begins. */
static guint
find_first_kinds (TsRunner *self, const TsPageEvent *event, TsTwineVariable *variable,
                  const TsCode **known)
{
  const TsPassageInfo *info = self->page->info;
  guint kinds;

  if (!event->parent && variable->page)
    return UNSET;
  if (!event->parent)
    return variable->kinds && (!info->sure || (variable->index < info->sure->len &&
                                               info->sure->data[variable->index]))
               ? variable->kinds
               : variable->kinds | UNSET;

  kinds = find_kinds (self, event->parent, event->guard, variable, known);
  if (!g_hash_table_contains (info->event_writes, variable))
    return kinds;

  *known = NULL;
  return kinds | variable->kinds;
}

static guint
find_kinds (TsRunner *self, const TsPageEvent *event, const TsCode *guard,
            TsTwineVariable *variable, const TsCode **known)
{
  TsCoder *c = self->coder;
  const Fact *fact = g_hash_table_lookup (event->facts, variable);
  const TsCode *covered = fact ? fact->covered : c->no;
  guint kinds;

  kinds = covered == c->yes ? 0 : find_first_kinds (self, event, variable, known);
  if (fact && !fact->known && !*known && (kinds | fact->all_kinds) == fact->kinds &&
      !is_several (fact->kinds))
    return fact->kinds;
  if (fact && ts_code_implies (c, guard, fact->guard))
    {
      *known = fact->known;
      return fact->kinds;
    }
  if (fact && ts_code_implies (c, guard, covered))
    {
      *known = NULL;
      return fact->all_kinds;
    }

  if (kinds & UNSET && kinds != UNSET && variable->slots[TS_SLOT_IS_SET] &&
      (fact || guard != c->yes) &&
      ts_code_implies (
          c, guard,
          ts_or (c, covered,
                 ts_code_leaf (c, (TsCode){ TS_OP_SLOT, TS_TYPE_BOOLEAN, event->first_version,
                                            .slot = variable->slots[TS_SLOT_IS_SET] }))))
    kinds &= ~UNSET;
  if (!fact || !ts_code_can_hold (c, ts_and (c, guard, covered)))
    return kinds;

  *known = NULL;
  return kinds | fact->all_kinds;
}

static guint
get_kinds (TsRunner *self, TsTwineVariable *variable, const TsCode **known)
{
  guint kinds = find_kinds (self, self->event, ts_run_get_guard (self), variable, known);

  g_hash_table_add (self->page->touched, variable);
  if (!self->is_live || !g_hash_table_contains (self->page->info->event_writes, variable))
    return kinds;

  *known = NULL;
  return kinds | variable->kinds;
}

static gboolean
has_slot (TsKind kind)
{
  return kind >= TS_KIND_FLAG && kind <= TS_KIND_ROW;
}

static const TsCode *
read_role (TsRunner *self, TsTwineVariable *variable, int role, const TsCode *known)
{
  return read_version (self->coder, self->event,
                       ts_plot_get_slot (self->page->plot, variable, role), known);
}

static gboolean
read_fields (TsRunner *self, TsDatum *datum)
{
  datum->keys = ts_coder_new_array (self->coder);
  datum->fields = ts_coder_new_array (self->coder);
  for (guint i = 0; i < datum->place->fields->len; i++)
    {
      TsTwineVariable *field = datum->place->fields->pdata[i];
      const TsDatum *value = field->kinds || field->is_lost ? ts_run_read (self, field, TRUE)
                                                            : ts_datum_new (self, TS_KIND_UNSET);

      if (!value)
        return FALSE;
      if (ts_datum_is (value, UNSET))
        continue;
      g_ptr_array_add (datum->keys, (gpointer) field->key);
      g_ptr_array_add (datum->fields, (gpointer) value);
    }
  return TRUE;
}

const TsDatum *
ts_run_read (TsRunner *self, TsTwineVariable *variable, gboolean with_fields)
{
  TsCoder *c = self->coder;
  const TsCode *known = NULL;
  guint kinds = get_kinds (self, variable, &known);
  const TsCode *is_set =
      kinds & UNSET && kinds != UNSET ? read_role (self, variable, TS_SLOT_IS_SET, NULL) : c->yes;
  TsDatum datum = { .scale = ts_code_number (
                        c, kinds & TS_KIND_BIT (TS_KIND_NUMBER) ? variable->scale : 1),
                    .place = variable,
                    .is_clean = TRUE };

  if (variable->is_lost && !variable->kinds)
    return NULL;

  for (TsKind kind = 0; kind < TS_N_KINDS; kind++)
    if (kinds & TS_KIND_BIT (kind))
      {
        datum.when[kind] = kinds == TS_KIND_BIT (kind) ? c->yes
                           : kind == TS_KIND_UNSET     ? ts_not (c, is_set)
                           : !is_several (kinds & ~UNSET)
                               ? is_set
                               : ts_equal (c, read_role (self, variable, TS_SLOT_KIND, NULL),
                                           ts_code_text (c, kind_names[kind]));
        if (!has_slot (kind))
          continue;

        /* A temporary one counts a loop or holds a widget's work, and is not worth reading about.
         */
        datum.code[kind] = known && (variable->page || self->is_repeated)
                               ? known
                               : read_role (self, variable, kind, known);
        if (is_several (kinds))
          ts_plot_note_values (
              self->page->plot, variable->slots[kind],
              ts_code_list_values (c, ts_code_default (c, datum.code[kind]->type)));
      }
  if (is_several (kinds & ~UNSET))
    ts_plot_note_values (self->page->plot, variable->slots[TS_SLOT_KIND],
                         ts_code_list_values (c, ts_code_text (c, "")));
  return with_fields && kinds & HAS_FIELDS && !read_fields (self, &datum)
             ? NULL
             : ts_datum_copy (self, &datum);
}

static void
note_fact (TsRunner *self, TsTwineVariable *variable, guint kinds, const TsCode *known)
{
  const TsCode *guard = ts_run_get_guard (self);
  const Fact *old = g_hash_table_lookup (self->event->facts, variable);
  gboolean replaces = !old || guard == self->coder->yes;
  TsPlot *plot = self->page->plot;

  g_hash_table_insert (self->event->facts, variable,
                       TS_NEW (Fact, guard, kinds, known, replaces ? kinds : kinds | old->all_kinds,
                               replaces ? guard : ts_or (self->coder, old->covered, guard)));
  plot->has_changed |= (kinds & ~variable->kinds) != 0;
  variable->kinds |= kinds;
  if (self->event->parent)
    g_ptr_array_add (self->event->written, variable);
  else if (!variable->page)
    ts_plot_learn (plot, &self->page->info->has_changes);
}

static const TsCode *
scale_number (TsRunner *self, TsTwineVariable *variable, const TsDatum *datum)
{
  TsCoder *c = self->coder;
  int own = datum->scale->op == TS_OP_CONSTANT ? MAX (datum->scale->number, 1) : 0,
      scale = variable->scale;

  while (own && scale % own != 0 && scale <= MAX_SCALE)
    scale += variable->scale;
  if (!own || scale > MAX_SCALE)
    {
      ts_run_lose (self, TS_LOSS_FRACTION);
      scale = variable->scale < 100 ? variable->scale * 100 / (variable->scale < 10 ? 1 : 10)
                                    : variable->scale;
    }
  if (scale != variable->scale)
    {
      variable->scale = scale;
      variable->slots[TS_KIND_NUMBER] = NULL;
      self->page->plot->must_forget = TRUE;
    }
  return own && scale % own == 0
             ? ts_op (c, MULTIPLY, datum->code[TS_KIND_NUMBER], ts_code_number (c, scale / own))
             : ts_op (c, DIVIDE,
                      ts_op (c, MULTIPLY, datum->code[TS_KIND_NUMBER], ts_code_number (c, scale)),
                      datum->scale);
}

/* A text that is built up piece by piece is shown as it is, so its markup must go now. */
static const TsCode *
prepare_text (TsRunner *self, TsTwineVariable *variable, const TsCode *text)
{
  TsPlot *plot = self->page->plot;
  const TsDatum *number = variable->wants_number ? ts_text_to_number (self, text, FALSE) : NULL;
  const TsCode *flat = ts_plot_get_slot (plot, variable, TS_KIND_TEXT)->values
                           ? text
                           : ts_run_flatten_text (self, text);
  TsCoder *c = self->coder;

  if (variable->wants_number)
    {
      if (!number)
        ts_run_lose (self, TS_LOSS_DROPPED);
      ts_run_set (self, ts_plot_get_slot (plot, variable, TS_SLOT_AS_NUMBER),
                  number && number->when[TS_KIND_NUMBER]
                      ? ts_when (c, number->when[TS_KIND_NUMBER],
                                 ts_op (c, DIVIDE, number->code[TS_KIND_NUMBER], number->scale),
                                 ts_code_number (c, 0))
                      : ts_code_number (c, 0));
    }
  if (!flat)
    ts_run_lose (self, TS_LOSS_MARKUP);
  return flat ? flat : text;
}

static void store (TsRunner *self, TsTwineVariable *variable, const TsDatum *datum);

static void
store_fields (TsRunner *self, TsTwineVariable *variable, const TsDatum *datum)
{
  TsPlot *plot = self->page->plot;
  const TsCode *known = NULL;

  for (guint i = 0; i < variable->fields->len; i++)
    {
      TsTwineVariable *field = variable->fields->pdata[i];

      if (field->kinds && !datum->when[TS_KIND_ROW] &&
          !(datum->keys &&
            g_ptr_array_find_with_equal_func (datum->keys, field->key, g_str_equal, NULL)) &&
          get_kinds (self, field, &known) != UNSET)
        store (self, field, ts_datum_new (self, TS_KIND_UNSET));
    }
  for (guint i = 0; datum->keys && i < datum->keys->len; i++)
    store (self, ts_plot_get_field (plot, variable, datum->keys->pdata[i]),
           datum->fields->pdata[i]);
}

static void
store_tags (TsRunner *self, TsTwineVariable *variable, const TsDatum *datum)
{
  TsCoder *c = self->coder;
  const TsCode *name = NULL;

  ts_run_set (self, ts_plot_get_slot (self->page->plot, variable, TS_SLOT_IS_SET),
              ts_not (c, ts_datum_when (self, datum, TS_KIND_UNSET)));
  if (!is_several (variable->kinds & ~UNSET))
    return;

  for (TsKind kind = 0; kind < TS_N_KINDS; kind++)
    if (datum->when[kind])
      name = name ? ts_when (c, datum->when[kind], ts_code_text (c, kind_names[kind]), name)
                  : ts_code_text (c, kind_names[kind]);
  ts_run_set (self, ts_plot_get_slot (self->page->plot, variable, TS_SLOT_KIND), name);
}

/* datum has been kept. The slots of the kinds that it is not go back to their defaults. */
static void
store (TsRunner *self, TsTwineVariable *variable, const TsDatum *datum)
{
  TsCoder *c = self->coder;
  const TsCode *known = NULL;
  guint old = get_kinds (self, variable, &known), kinds;

  datum = variable->depth <= MAX_FIELD_DEPTH ? datum : NULL;
  if (datum && (datum->when[TS_KIND_LIST] || datum->when[TS_KIND_ROW]))
    datum = ts_run_keep_datum (self, ts_datum_map (self, datum, ts_array_convert, variable));
  if (!datum)
    {
      ts_run_lose (self, TS_LOSS_DROPPED);
      return;
    }

  kinds = ts_datum_get_kinds (datum) & ~TS_KIND_BIT (TS_KIND_ERROR);
  known = NULL;
  for (TsKind kind = TS_KIND_FLAG; has_slot (kind); kind++)
    if ((kinds | old) & TS_KIND_BIT (kind))
      {
        const TsCode *code = !datum->when[kind]       ? NULL
                             : kind == TS_KIND_NUMBER ? scale_number (self, variable, datum)
                             : kind == TS_KIND_TEXT
                                 ? prepare_text (self, variable, datum->code[kind])
                                 : datum->code[kind];
        TsSlot *slot = ts_plot_get_slot (self->page->plot, variable, kind);
        const TsCode *blank = ts_code_default (c, slot->type);

        slot->is_authors |= code && !variable->page && kind != TS_KIND_ROW;
        known = code && !is_several (kinds) ? code->known : known;
        ts_run_set (self, slot,
                    !code                ? blank
                    : is_several (kinds) ? ts_when (c, datum->when[kind], code, blank)
                                         : code);
      }
  if ((kinds | old) & HAS_FIELDS)
    store_fields (self, variable, datum);
  note_fact (self, variable, kinds ? kinds : UNSET, known);
  store_tags (self, variable, datum);
}

static gboolean
multiplies (const TsCode *code, const TsSlot *slot, gboolean is_inside)
{
  gboolean grows = code->op == TS_OP_MULTIPLY &&
                   (code->operands[1]->op != TS_OP_CONSTANT || ABS (code->operands[1]->number) > 1);

  if (code->slot)
    return code->slot == slot && is_inside;
  for (int i = 0; i < 3 && code->operands[i] && code->op != TS_OP_MIN && code->op != TS_OP_DIVIDE &&
                  code->op != TS_OP_REMAINDER;
       i++)
    if (multiplies (code->operands[i], slot, is_inside || grows))
      return TRUE;
  return FALSE;
}

void
ts_run_write (TsRunner *self, TsTwineVariable *variable, const TsDatum *datum)
{
  TsRunner inner = *self;

  if (!datum || self->skips_changes)
    ts_plot_learn (self->page->plot, &variable->is_lost);
  if (!datum || self->skips_changes || ts_datum_is (datum, ERROR) ||
      ts_run_get_guard (self) == self->coder->no)
    return;

  /* Only what is multiplied over and over can be expected to pass our largest number. */
  if (datum->when[TS_KIND_NUMBER] && datum->scale->number == variable->scale &&
      multiplies (datum->code[TS_KIND_NUMBER], variable->slots[TS_KIND_NUMBER], FALSE) &&
      (self->event->repeats || ts_plot_can_return (self->page->plot, self->page->info, FALSE)))
    self->coder->has_overflowed = TRUE;

  datum = ts_run_keep_datum (self, datum);
  inner.guard = ts_and (
      self->coder, self->guard,
      ts_not (self->coder, datum ? ts_datum_when (self, datum, TS_KIND_ERROR) : self->coder->no));
  store (&inner, variable, datum);
}

void
ts_run_forget (TsRunner *self, const TsPageEvent *other)
{
  for (TS_EACH_POINTER (const TsStatement, statement, other->statements))
    if (statement->slot && !statement->slot->is_local)
      g_hash_table_insert (self->event->versions, statement->slot,
                           GINT_TO_POINTER (++self->page->n_versions));
  for (TS_EACH_POINTER (TsTwineVariable, variable, other->written))
    {
      const TsCode *known = NULL;
      guint kinds = variable->kinds | get_kinds (self, variable, &known);

      g_hash_table_insert (self->event->facts, variable,
                           TS_NEW (Fact, self->coder->yes, kinds, NULL, kinds, self->coder->yes));
      if (other != self->event)
        g_ptr_array_add (self->event->written, variable);
    }
}

TsSlot *
ts_run_get_typed_slot (TsRunner *self, TsTwineVariable *variable, TsKind kind)
{
  return ts_plot_get_slot (self->page->plot, variable,
                           kind == TS_KIND_TEXT && variable->wants_number ? TS_SLOT_AS_NUMBER
                                                                          : (int) kind);
}

void
ts_run_take_typed (TsRunner *self, TsTwineVariable *variable, TsKind kind)
{
  TsSlot *typed = ts_run_get_typed_slot (self, variable, kind),
         *own = ts_plot_get_slot (self->page->plot, variable, kind);

  ts_plot_note_values (self->page->plot, typed, NULL);
  ts_plot_note_values (self->page->plot, own, NULL);
  ts_plot_learn (self->page->plot, &typed->is_read);
  g_hash_table_insert (self->event->versions, typed, GINT_TO_POINTER (++self->page->n_versions));
  if (typed != own)
    ts_run_set (self, own,
                ts_op (self->coder, CONCATENATE, ts_code_text (self->coder, ""),
                       ts_run_read_slot (self, typed)));
  note_fact (self, variable, TS_KIND_BIT (kind), NULL);
}

GByteArray *
ts_run_list_sure (TsRunner *self)
{
  const GByteArray *first = self->page->info->sure;
  guint n = self->page->plot->variable_order->len;
  GByteArray *sure = g_byte_array_new_take (g_malloc0 (n + 1), n);
  GHashTableIter iter;
  TsTwineVariable *variable;
  const TsCode *known = NULL;

  if (first && first->len > 0)
    memcpy (sure->data, first->data, first->len);
  g_hash_table_iter_init (&iter, self->page->touched);
  while (g_hash_table_iter_next (&iter, (gpointer *) &variable, NULL))
    if (!variable->page && !sure->data[variable->index] && ts_book_spend (self->coder->book, 1))
      sure->data[variable->index] =
          !(find_kinds (self, self->event, ts_run_get_guard (self), variable, &known) & UNSET);
  return sure;
}

void
ts_run_lengthen (TsRunner *self, TsTwineVariable *row, int length)
{
  TsCoder *c = self->coder;
  const TsDatum *datum = ts_run_read (self, row, FALSE);
  const TsCode *old = datum ? datum->code[TS_KIND_ROW] : NULL;
  const TsCode *longer =
      old ? ts_op (c, MAX, old->known ? old->known : old, ts_code_number (c, length)) : NULL;

  if (!old || self->skips_changes ||
      !ts_code_can_hold (c, ts_less (c, old, ts_code_number (c, length))))
    return;

  ts_run_set (self, ts_plot_get_slot (self->page->plot, row, TS_KIND_ROW), longer);
  note_fact (self, row, TS_KIND_BIT (TS_KIND_ROW), longer->known);
}

static const TsCode *
read_as_parent (TsCoder *coder, const TsCode *part, gconstpointer event)
{
  return part->slot && !part->slot->is_local ? read_version (coder, event, part->slot, NULL) : NULL;
}

gboolean
ts_run_can_hold (TsRunner *self, const TsCode *condition)
{
  TsCoder *c = self->coder;
  const TsPageEvent *event = self->event;

  return ts_code_can_hold (c, ts_and (c, ts_run_get_guard (self), condition)) &&
         (!event->parent || event->repeats ||
          ts_code_can_hold (
              c, ts_and (c, event->guard,
                         ts_code_rewrite (c, condition, read_as_parent, event->parent))));
}
