#include "formats/twine/page/display.h"

#include <glib/gi18n.h>

#define MAX_NESTING 56 /* of {if}, short of what a story may have */

typedef struct
{
  TsTwinePage *page;
  TsCoder *coder;
  TsDisplay *display;
  GPtrArray *out;
  const TsCode *guard;
  guint depth;
  gboolean is_label;
} Walk;

static void walk_all (const Walk *self, const GPtrArray *shown);

static void
add (const Walk *self, TsShownPart part)
{
  part.is_label = self->is_label;
  g_ptr_array_add (self->out, ts_coder_keep (self->coder, g_memdup2 (&part, sizeof part)));
}

const TsCode *
ts_code_after (TsCoder *coder, const TsCode *condition, const GPtrArray *earlier,
               gboolean *follows_all)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  const TsCode *rest = coder->yes;

  *follows_all = TRUE;
  ts_code_list_conjuncts (condition, parts);
  for (TS_EACH_POINTER (const TsCode, each, earlier))
    {
      g_autoptr (GPtrArray) known = g_ptr_array_new ();

      ts_book_spend (coder->book, parts->len / 8);
      ts_code_list_conjuncts (ts_not (coder, each), known);
      for (TS_EACH_POINTER (void, part, known))
        *follows_all &= g_ptr_array_remove (parts, part);
    }
  for (TS_EACH_POINTER (const TsCode, part, parts))
    rest = ts_and (coder, rest, part);
  return rest;
}

/* Opens an {if}, or an {else} if condition is NULL. */
static Walk
open_branch (const Walk *self, const TsCode *condition, const TsCode *whole)
{
  Walk inner = *self;

  add (self, (TsShownPart){ condition ? TS_SHOWN_IF : TS_SHOWN_ELSE, .code = condition });
  inner.guard = ts_and (self->coder, self->guard, whole);
  inner.depth++;
  if (inner.depth > MAX_NESTING)
    self->coder->book->fuel = 0;
  return inner;
}

static void
walk_if (const Walk *self, const TsCode *condition, const GPtrArray *shown)
{
  Walk inner = condition == self->coder->yes ? *self : open_branch (self, condition, condition);

  walk_all (&inner, shown);
  if (condition != self->coder->yes)
    add (self, (TsShownPart){ TS_SHOWN_END });
}

static gboolean
is_space (const TsShow *show)
{
  return show->kind == TS_SHOW_WORDS && !show->text[strspn (show->text, " \t\n")];
}

/* Branches that each hold only if none before it does are one {if}, and the layout between them is
 * the author's indenting. Returns the place of the last. */
static guint
walk_branches (const Walk *self, const GPtrArray *shown, guint first)
{
  g_autoptr (GPtrArray) earlier = g_ptr_array_new ();
  Walk level = *self;
  guint last = first, n_open = 0;

  for (guint i = first; i < shown->len && n_open < 12 &&
                        self->depth + n_open < MAX_NESTING / 2 + (i == first ? MAX_NESTING : 0);
       i++)
    {
      const TsShow *show = shown->pdata[i];
      gboolean follows = FALSE;
      const TsCode *own = show->kind == TS_SHOW_IF
                              ? ts_code_after (self->coder, show->code, earlier, &follows)
                              : NULL;
      Walk inner;

      if (is_space (show))
        continue;
      if (!own || !follows || show->code == self->coder->yes)
        break;

      if (i > first)
        add (self, (TsShownPart){ TS_SHOWN_ELSE });
      inner = own == self->coder->yes ? level : open_branch (&level, own, own);
      inner.guard = ts_and (self->coder, self->guard, show->code);
      walk_all (&inner, show->children);
      last = i;
      if (own == self->coder->yes)
        break;

      n_open++;
      level.depth++;
      g_ptr_array_add (earlier, (gpointer) own);
      if (own == self->coder->no)
        break;
    }
  for (; n_open > 0; n_open--)
    add (self, (TsShownPart){ TS_SHOWN_END });
  return last;
}

static TsOffered *
offer (const Walk *self, TsPageEvent *event, const TsCode *guard)
{
  TsOffered *offered =
      ts_coder_make (self->coder, TsOffered, event, guard, ts_coder_new_array (self->coder));

  g_ptr_array_add (self->display->offers, offered);
  return offered;
}

/* For words that are also in the text, where any links among them are found. */
static Walk
walk_apart (const Walk *self, GPtrArray *out, TsDisplay *scratch)
{
  *scratch = (TsDisplay){ out, ts_coder_new_array (self->coder), ts_coder_new_array (self->coder) };
  return (Walk){ self->page, self->coder, scratch, out, self->coder->yes, self->depth };
}

static void
walk_link (const Walk *self, const TsShow *link)
{
  TsDisplay scratch;
  Walk label = walk_apart (self, offer (self, link->event, self->guard)->label, &scratch);
  Walk inner = *self;

  walk_all (&label, link->children);
  inner.is_label = TRUE;
  add (&inner, (TsShownPart){ TS_SHOWN_MACRO });
  if (!link->number)
    walk_all (&inner, link->children);
}

static void
walk_changes (const Walk *self, const TsRegion *region, TsChangeKind kind)
{
  for (guint i = 0; i < region->changes->len; i++)
    {
      const TsChange *change =
          region->changes->pdata[kind == TS_CHANGE_PREPEND ? region->changes->len - 1 - i : i];

      if (change->kind == kind && change->is_seen)
        walk_if (self,
                 change->slot->type == TS_TYPE_TEXT ? self->coder->yes
                                                    : ts_code_slot (self->coder, change->slot),
                 change->content);
    }
}

static void
walk_content (const Walk *self, const TsRegion *region, const GPtrArray *own)
{
  TsCoder *c = self->coder;
  GPtrArray *branches = ts_coder_new_array (c);
  const TsCode *is_own = c->yes;

  for (TS_EACH_POINTER (const TsChange, change, region->changes))
    if (change->kind == TS_CHANGE_REPLACE && change->is_seen)
      {
        g_ptr_array_add (branches,
                         ts_coder_make (c, TsShow, TS_SHOW_IF,
                                        .code = ts_and (c, is_own, ts_code_slot (c, change->slot)),
                                        change->content));
        is_own = ts_and (c, is_own, ts_not (c, ts_code_slot (c, change->slot)));
      }
  g_ptr_array_add (branches,
                   ts_coder_make (c, TsShow, TS_SHOW_IF, .code = is_own, (GPtrArray *) own));

  walk_changes (self, region, TS_CHANGE_PREPEND);
  walk_all (self, branches);
  walk_changes (self, region, TS_CHANGE_APPEND);
}

/* Words are one link, however often they stand. */
static void
offer_click (const Walk *self, const TsRegion *region, const TsChange *click, const GPtrArray *own)
{
  const TsCode *guard = ts_and (self->coder, self->guard, ts_code_slot (self->coder, click->slot));
  TsDisplay scratch;
  Walk label;

  if (!ts_book_spend (self->coder->book, (region->changes->len + self->display->offers->len) / 4))
    return;

  for (TS_EACH_POINTER (const TsChange, change, region->changes))
    if (*region->name == '"' && change->kind == TS_CHANGE_REPLACE && change->is_seen)
      guard = ts_and (self->coder, guard,
                      ts_not (self->coder, ts_code_slot (self->coder, change->slot)));
  for (TS_EACH_POINTER (TsOffered, offered, self->display->offers))
    if (offered->event == click->event && *region->name == '"')
      {
        offered->guard = ts_or (self->coder, offered->guard, guard);
        return;
      }

  label = walk_apart (self, offer (self, click->event, guard)->label, &scratch);
  if (g_str_equal (region->name, "?passage"))
    add (&label, (TsShownPart){ TS_SHOWN_WORD, _ ("Continue"), TRUE });
  else if (*region->name == '"')
    walk_all (&label, own);
  else
    walk_content (&label, region, own);
}

static void
walk_region (const Walk *self, TsRegion *region, const GPtrArray *own)
{
  if (region->is_open || !ts_book_spend (self->coder->book, region->changes->len))
    {
      walk_all (self, own);
      return;
    }

  region->is_open = TRUE;
  for (TS_EACH_POINTER (const TsChange, change, region->changes))
    if (change->kind == TS_CHANGE_CLICK && change->is_seen)
      offer_click (self, region, change, own);
  walk_content (self, region, own);
  region->is_open = FALSE;
}

static void
walk_words (const Walk *self, const char *text)
{
  while (*text &&
         ts_book_spend (self->coder->book, 1 + self->page->worded->len * strlen (text) / 64))
    {
      TsRegion *first = NULL;
      const char *at = strchr (text, '\0');
      GPtrArray *own;

      for (TS_EACH_POINTER (TsRegion, region, self->page->worded))
        if (!region->is_open && strstr (text, region->name + 1) &&
            strstr (text, region->name + 1) < at)
          {
            first = region;
            at = strstr (text, region->name + 1);
          }
      add (self, (TsShownPart){ TS_SHOWN_WORD,
                                *at ? ts_coder_printf (self->coder, "%.*s", (int) (at - text), text)
                                    : text });
      if (!first)
        return;

      own = ts_coder_new_array (self->coder);
      g_ptr_array_add (own, ts_coder_make (self->coder, TsShow, TS_SHOW_WORDS, first->name + 1));
      walk_region (self, first, own);
      text = at + strlen (first->name + 1);
    }
}

static void
walk_locked (const Walk *self, const TsShow *show)
{
  GPtrArray *offers = self->display->offers;
  TsOffered *last = offers->len > 0 ? offers->pdata[offers->len - 1] : NULL;
  TsDisplay scratch;
  Walk reason;

  if (!last)
    return;

  last->locked = ts_coder_new_array (self->coder);
  reason = walk_apart (self, last->locked, &scratch);
  walk_all (&reason, show->children);
}

static void
walk_all (const Walk *self, const GPtrArray *shown)
{
  for (guint i = 0; shown && i < shown->len && ts_book_spend (self->coder->book, 1); i++)
    {
      const TsShow *show = shown->pdata[i];
      Walk inner = *self;

      if (show->kind == TS_SHOW_WORDS)
        walk_words (self, show->text);
      else if (show->kind == TS_SHOW_LITERAL)
        add (self, (TsShownPart){ TS_SHOWN_WORD, show->text, TRUE });
      else if (show->kind <= TS_SHOW_VALUE)
        add (self, (TsShownPart){ show->kind == TS_SHOW_BREAK   ? TS_SHOWN_BREAK
                                  : show->kind == TS_SHOW_STYLE ? TS_SHOWN_STYLE
                                                                : TS_SHOWN_VALUE,
                                  NULL, show->number, show->code });
      else if (show->kind == TS_SHOW_IF && show->code == self->coder->yes)
        walk_all (self, show->children);
      else if (show->kind == TS_SHOW_IF)
        i = walk_branches (self, shown, i);
      else if (show->kind == TS_SHOW_REGION)
        walk_region (self, show->region, show->children);
      else if (show->kind == TS_SHOW_LINK)
        walk_link (self, show);
      else if (show->kind == TS_SHOW_LOCKED)
        walk_locked (self, show);
      else
        {
          inner.out = self->display->prompt;
          walk_all (&inner, show->children);
        }
    }
}

TsDisplay
ts_page_display_part (TsTwinePage *page, const GPtrArray *shown)
{
  TsCoder *c = page->coder;
  TsDisplay display = { ts_coder_new_array (c), ts_coder_new_array (c), ts_coder_new_array (c) };

  walk_all (&(Walk){ page, c, &display, display.text, c->yes }, shown);
  return display;
}

static void
see_changes (const TsPageEvent *event)
{
  for (TS_EACH_POINTER (const TsStatement, statement, event->statements))
    if (statement->change)
      statement->change->is_seen = TRUE;
}

TsDisplay
ts_page_display (TsTwinePage *page)
{
  see_changes (ts_page_get_arrival (page));
  for (TS_EACH_POINTER (const TsPageEvent, event, page->events))
    if (event->action && event->stays != page->coder->no)
      see_changes (event);
  return ts_page_display_part (page, page->shown);
}
