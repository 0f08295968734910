/* Runs the bits that both story formats have. */
#include <glib/gi18n.h>

#include "formats/twine/running/runner.h"

#define MAX_DEPTH 28
#define MAX_COSTLY_DEPTH 9 /* as of a passage that includes itself twice over */
#define MAX_GUARD_SIZE 300 /* past which keeping it takes a slot */
#define MAX_INCLUDED_NAMES 100

/* In Harlowe a goto ends the passage. */
const TsCode *
ts_run_get_guard (const TsRunner *self)
{
  return ts_runner_is_harlowe (self) ? ts_and (self->coder, self->event->stays, self->guard)
                                     : self->guard;
}

TsStatement *
ts_run_add_statement (TsRunner *self, TsStatementKind kind)
{
  const TsCode *guard = ts_run_get_guard (self);
  TsStatement *statement =
      guard != self->coder->no ? ts_coder_make (self->coder, TsStatement, kind, guard) : NULL;

  if (statement)
    g_ptr_array_add (self->event->statements, statement);
  return statement;
}

TsShow *
ts_run_show (TsRunner *self, TsShowKind kind)
{
  TsShow *show = ts_coder_make (
      self->coder, TsShow, kind,
      .children = self->out && kind >= TS_SHOW_IF ? ts_coder_new_array (self->coder) : NULL);

  if (self->out)
    g_ptr_array_add (self->out, show);
  return show;
}

void
ts_run_show_words (TsRunner *self, gconstpointer words)
{
  ts_run_show (self, TS_SHOW_LITERAL)->text = words;
}

/* A branch that is never taken stays in the story, for the checker to point out. */
gboolean
ts_run_enter (TsRunner *self, const TsCode *condition, TsRunner *inner)
{
  TsShow *show;
  const TsRunner outer = *self;

  *inner = outer;
  if (self->is_repeated && condition->known)
    condition = condition->known;
  if (condition == self->coder->yes)
    return TRUE;
  if (condition == self->coder->no && (self->is_repeated || !self->out))
    return FALSE;

  show = ts_run_show (self, TS_SHOW_IF);
  show->code = condition;
  inner->out = show->children;
  inner->guard = ts_and (self->coder, outer.guard, condition);
  if (inner->guard->size > MAX_GUARD_SIZE)
    {
      TsRunner always = outer;

      always.guard = outer.coder->yes;
      inner->guard = ts_run_keep (&always, inner->guard);
    }
  inner->is_dead |= inner->guard == self->coder->no;
  return TRUE;
}

void
ts_run_regardless (TsRunner *self, TsContent content)
{
  TsRunner inner = *self;

  ts_run_lose (self, TS_LOSS_CONDITION);
  inner.skips_changes = TRUE;
  content.run (&inner, content.data);
}

static void
include (TsRunner *self, const TsPassage *passage)
{
  TsRunner inner = *self;

  ts_plot_learn (self->page->plot, &ts_plot_get_info (self->page->plot, passage)->is_included);
  inner.is_repeated = TRUE;
  inner.was_shown = NULL;
  ts_run_bits (&inner, passage->bits);
}

void
ts_run_include (TsRunner *self, const TsDatum *datum)
{
  const TsCode *name, *exists = ts_run_find_passage (self, datum, &name);
  const GPtrArray *names = exists ? ts_code_list_values (self->coder, name) : NULL;
  TsRunner inner;

  if (names && (names->len > MAX_INCLUDED_NAMES ||
                (exists == self->coder->no && name->op == TS_OP_CONSTANT)))
    ts_run_lose (self, names->len > 1 ? TS_LOSS_DROPPED : TS_LOSS_FAULT);
  for (guint i = 0; names && names->len <= MAX_INCLUDED_NAMES && i < names->len; i++)
    {
      const TsCode *each = names->pdata[i];
      const TsPassage *passage = g_hash_table_lookup (ts_runner_get_book (self)->named, each->text);

      if (passage && passage->has_markup &&
          ts_run_enter (self, ts_and (self->coder, exists, ts_equal (self->coder, name, each)),
                        &inner))
        include (&inner, passage);
    }
}

typedef struct
{
  const char *key_name, *name;
  TsContent content;
  const TsDatum *whole;
} Each;

static void
run_turn (TsRunner *self, const Each *each, const TsCode *exists, const TsDatum *key,
          const TsDatum *item)
{
  TsCoder *c = self->coder;
  TsRunner inner;

  self->loop->goes_on = c->yes;
  if (!ts_run_check (self, item) ||
      !ts_run_enter (self, ts_and (c, self->loop->goes_round, exists), &inner))
    return;

  if (each->key_name)
    ts_run_bind (&inner, each->key_name, key);
  if (each->name)
    ts_run_bind (&inner, each->name, item);
  each->content.run (&inner, each->content.data);
}

static const TsDatum *
run_each (TsRunner *outer, const TsDatum *collection, gconstpointer data)
{
  TsCoder *c = outer->coder;
  const Each *each = data;
  TsKind kind = (TsKind) g_bit_nth_lsf (ts_datum_get_kinds (collection), -1);
  TsRunner self;

  if (kind == TS_KIND_TEXT || kind == TS_KIND_NUMBER)
    return NULL;
  if (kind < TS_KIND_LIST || kind > TS_KIND_RECORD ||
      !ts_run_enter (outer, each->whole->when[kind], &self))
    return ts_datum_new (outer, TS_KIND_UNSET);

  self.loop = &(TsLoop){ c->yes, c->yes };
  self.is_repeated = TRUE;
  for (guint i = 0; kind == TS_KIND_RECORD && i < collection->keys->len; i++)
    run_turn (&self, each,
              ts_not (c, ts_datum_when (&self, collection->fields->pdata[i], TS_KIND_UNSET)),
              ts_datum_new_text (&self, collection->keys->pdata[i]), collection->fields->pdata[i]);
  for (guint i = 0, n = kind == TS_KIND_RECORD ? 0 : ts_array_get_capacity (&self, collection);
       i < n; i++)
    run_turn (&self, each, ts_less (c, ts_code_number (c, i), ts_array_count (&self, collection)),
              ts_datum_new_integer (&self, i), ts_array_get_item (&self, collection, i));
  return ts_datum_new (outer, TS_KIND_UNSET);
}

gboolean
ts_run_may_loop (TsRunner *self)
{
  if (!self->page->info->passage->is_costly)
    return TRUE;

  self->page->limit = _ ("The loops of this passage are more than Talestead can write out.");
  ts_run_lose (self, TS_LOSS_DROPPED);
  return FALSE;
}

void
ts_run_for_each (TsRunner *self, const TsDatum *collection, const char *key_name, const char *name,
                 TsContent content)
{
  if (!ts_run_may_loop (self))
    return;

  collection = ts_run_keep_datum (self, collection);
  ts_run_check (self, ts_datum_map (self, collection, run_each,
                                    &(Each){ key_name, name, content, collection }));
}

static gboolean
is_on_arrival (const TsRunner *self)
{
  return !self->event->parent && self->guard == self->coder->yes && !self->page->is_sidebar;
}

/* An empty path stops the music. */
void
ts_run_add_sound (TsRunner *self, const char *path, gboolean loops)
{
  const char **member = loops ? &self->page->music : &self->page->sound;

  if (path && is_on_arrival (self) && (!*path || ts_picture_path_is_local (path)) &&
      (!*member || !**member))
    *member = path;
  else
    ts_run_lose (self, TS_LOSS_MEDIA);
}

static void
add_image (TsRunner *self, const TsBit *image)
{
  if (!self->out || self->is_dead)
    return;
  if (!image->text || self->page->image || !is_on_arrival (self) ||
      !ts_picture_path_is_local (image->text))
    {
      ts_run_lose (self, TS_LOSS_MEDIA);
      return;
    }
  self->page->image = image->text;
  self->page->image_alt = image->label ? image->label->text : NULL;
}

static void
run_setter (TsRunner *self, gconstpointer term)
{
  ts_run_check (self, ts_run_evaluate (self, term));
}

static void
run_element (TsRunner *self, const TsBit *element)
{
  g_auto (GStrv) names = g_strsplit (element->text, " ", -1);
  TsRunner inner = *self;
  gboolean is_hidden = element->number;

  for (GStrv name = names; *name; name++)
    if (**name == '#' || **name == '.')
      {
        inner = ts_run_enter_region (&inner, ts_page_get_region (self->page, *name));
        is_hidden |= ts_run_is_hidden (self, *name);
      }
  inner.out = is_hidden ? NULL : inner.out;
  ts_run_bits (&inner, element->body);
  self->was_shown = inner.was_shown;
  self->bindings = inner.bindings;
}

gboolean
ts_run_is_hidden (TsRunner *self, const char *name)
{
  guint how = GPOINTER_TO_UINT (g_hash_table_lookup (self->page->plot->hidden, name));

  if (self->out && how && (how & TS_HIDING_UNDONE || !(how & TS_HIDING_ALWAYS)))
    ts_run_lose (self, TS_LOSS_STYLE);
  return (how & TS_HIDING_ALWAYS) != 0;
}

/* Those that follow one another are one text, so that words can be found in it. */
static const TsBit *
show_text (TsRunner *self, const TsBit *bit)
{
  g_autoptr (GString) text = g_string_new (bit->text);

  while (bit->next && bit->next->kind == TS_BIT_TEXT)
    {
      bit = bit->next;
      g_string_append (text, bit->text);
    }
  ts_run_show (self, TS_SHOW_WORDS)->text = ts_coder_printf (self->coder, "%s", text->str);
  return bit;
}

static void
run_apart (TsRunner *self, TsShowKind kind, const TsBit *body)
{
  TsRunner inner = *self;

  inner.out = ts_run_show (self, kind)->children;
  ts_run_bits (&inner, body);
}

/* Returns the last bit that it took. */
static const TsBit *
run_bit (TsRunner *self, const TsBit *bit)
{
  TsShow *show;

  switch (bit->kind)
    {
    case TS_BIT_TEXT:
      return show_text (self, bit);
    case TS_BIT_LITERAL:
    case TS_BIT_BREAK:
    case TS_BIT_STYLE:
      show = ts_run_show (self, (TsShowKind) bit->kind);
      show->text = bit->text;
      show->number = bit->number;
      break;
    case TS_BIT_TERM:
      if (ts_runner_is_harlowe (self))
        return ts_harlowe_run_term (self, bit);
      ts_sugarcube_run_variable (self, bit);
      break;
    case TS_BIT_LINK:
      ts_run_add_passage_link (self, (TsContent){ ts_run_bits, bit->label },
                               ts_run_evaluate (self, bit->term),
                               (TsContent){ bit->setter ? run_setter : NULL, bit->setter });
      break;
    case TS_BIT_HOOK:
      ts_harlowe_run_hook (self, bit);
      break;
    case TS_BIT_ELEMENT:
      run_element (self, bit);
      break;
    case TS_BIT_MACRO:
      ts_sugarcube_run_macro (self, bit);
      break;
    case TS_BIT_IMAGE:
      add_image (self, bit);
      break;
    case TS_BIT_SOUND:
      ts_run_add_sound (self, bit->text, bit->number);
      break;
    case TS_BIT_PROMPT:
    case TS_BIT_LOCKED:
      run_apart (self, bit->kind == TS_BIT_PROMPT ? TS_SHOW_PROMPT : TS_SHOW_LOCKED, bit->body);
      break;
    case TS_BIT_LOST:
      self->page->limit = bit->text;
      ts_run_lose (self, (TsLoss) bit->number);
      break;
    }
  return bit;
}

const TsBit *
ts_run_bit (TsRunner *self, const TsBit *bit)
{
  const TsBit *outer = self->bit, *last;

  self->bit = bit;
  self->page->limit = NULL;
  last = run_bit (self, bit);
  if (self->coder->has_overflowed)
    {
      self->coder->has_overflowed = FALSE;
      self->page->limit = ts_value_explain_range ();
      ts_run_lose (self, TS_LOSS_LIMIT);
    }
  self->bit = outer;
  return last;
}

void
ts_run_bits (TsRunner *self, gconstpointer first)
{
  const TsCode *goes_on = self->loop ? self->loop->goes_on : NULL;
  TsRunner rest;
  int most = self->page->info->passage->is_costly ? MAX_COSTLY_DEPTH : MAX_DEPTH;

  if (first && self->depth >= (guint) most)
    {
      self->page->limit = ts_coder_printf (
          self->coder, _ ("At most %d levels can stand inside one another."), most);
      ts_run_lose (self, TS_LOSS_DROPPED);
      return;
    }

  self->depth++;
  for (const TsBit *bit = first; bit && ts_book_spend (self->coder->book, 1); bit = bit->next)
    {
      bit = ts_run_bit (self, bit);
      if (!self->loop || self->loop->goes_on == goes_on || !bit->next)
        continue;

      /* A break or a continue has cut this turn of a loop short. */
      if (!ts_code_implies (self->coder, self->guard, ts_not (self->coder, self->loop->goes_on)) &&
          ts_run_enter (self, self->loop->goes_on, &rest))
        ts_run_bits (&rest, bit->next);
      break;
    }
  self->depth--;
}
