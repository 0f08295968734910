/* Keeps a field's colours and underlines in step with its text. */
#include <adwaita.h>

#include "app/editor/colouring.h"
#include "app/editor/field-private.h"
#include "app/editor/speller.h"
#include "story/edit/highlight.h"

gboolean
ts_field_is_prose (TsField *self)
{
  return self->kind == TS_TYPING_MEMBER &&
         (ts_field_get_syntax (self) == TS_SYNTAX_TEXT ||
          g_strv_contains ((const char *[]){ "title", "blurb", "imagealt", NULL }, self->key));
}

static void
highlight_found (GRegex *sought, const char *text, guint16 *highlights)
{
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  for (g_regex_match (sought, text, 0, &match);
       g_match_info_matches (match) && g_match_info_fetch_pos (match, 0, &start, &end);
       g_match_info_next (match, NULL))
    ts_highlight_add (highlights, start, end, TS_HIGHLIGHT_FOUND);
}

guint16 *
ts_field_highlight (TsField *self, const char *text)
{
  TsSyntax syntax = ts_field_get_syntax (self);
  guint16 *highlights = ts_highlight (ts_editor_state_get_story (self->state), syntax, text);

  if (ts_field_is_prose (self))
    ts_speller_check (ts_speller_get (self->state), text, highlights);
  if (ts_editor_state_get_sought (self->state))
    highlight_found (ts_editor_state_get_sought (self->state), text, highlights);
  if (gtk_widget_get_visible (GTK_WIDGET (self->error)) && syntax != TS_SYNTAX_NONE)
    {
      g_auto (TsSlip) slip =
          ts_edit_find_slip (ts_editor_state_get_story (self->state), syntax, text);

      ts_highlight_slip (highlights, syntax, text, &slip);
    }
  return highlights;
}

void
ts_field_find_misspelt (const guint16 *highlights, gsize *start, gsize *end)
{
  while (*start > 0 && highlights[*start - 1] & TS_HIGHLIGHT_MISSPELT)
    --*start;
  while (highlights[*end] & TS_HIGHLIGHT_MISSPELT)
    ++*end;
}

/* A word is not judged until the cursor has left it. */
static void
spare_typed_word (TsField *self, const char *text, guint16 *highlights)
{
  gsize cursor, start, end;
  const char *last;

  ts_input_get_selection (self->input, &start, &cursor);
  if (self->typed_at == TS_AT_CURSOR)
    self->typed_at = (gssize) cursor;

  start = end = MIN ((gsize) self->typed_at, strlen (text));
  last = start > 0 ? g_utf8_prev_char (text + start) : text;
  if (*last == '\'' || g_str_has_prefix (last, "’"))
    start = last - text;
  ts_field_find_misspelt (highlights, &start, &end);
  if (cursor < start || cursor > end)
    self->typed_at = TS_NOT_TYPING;
  for (gsize i = start; i < end && self->typed_at != TS_NOT_TYPING; i++)
    highlights[i] &= ~TS_HIGHLIGHT_MISSPELT;
}

static gboolean
mark (TsField *self)
{
  g_autofree char *text = ts_input_dup_text (self->input);
  g_autofree guint16 *highlights =
      ts_editor_state_get_document (self->state) ? ts_field_highlight (self, text) : NULL;

  self->marking = 0;
  if (highlights && self->typed_at != TS_NOT_TYPING)
    spare_typed_word (self, text, highlights);
  if (highlights)
    ts_colouring_apply (self->input, text, highlights);
  return G_SOURCE_REMOVE;
}

/* Not within a frame, where a text view would lay the tagged lines out as it is being drawn. */
void
ts_field_mark_soon (TsField *self)
{
  if (!self->marking)
    self->marking = g_idle_add_full (G_PRIORITY_HIGH_IDLE, G_SOURCE_FUNC (mark),
                                     g_object_ref (self), g_object_unref);
}

static void
on_changed (TsField *self)
{
  self->typed_at = self->is_showing ? TS_NOT_TYPING : TS_AT_CURSOR;
  ts_field_mark_soon (self);
}

static void
on_cursor_moved (TsField *self)
{
  if (self->typed_at != TS_NOT_TYPING)
    ts_field_mark_soon (self);
}

static void
on_leave (TsField *self)
{
  on_cursor_moved (self);
  self->typed_at = TS_NOT_TYPING;
}

void
ts_field_attach_marks (TsField *self, GtkEventController *focus)
{
  self->typed_at = TS_NOT_TYPING;
  ts_signal_connect (self->holder, "changed", on_changed, self);
  ts_signal_connect (self->holder, "notify::cursor-position", on_cursor_moved, self);
  ts_signal_connect (focus, "leave", on_leave, self);
  ts_signal_connect (self->state, "sought", ts_field_mark_soon, self);
  ts_signal_connect (adw_style_manager_get_default (), "notify::dark", ts_field_mark_soon, self);
  if (ts_field_is_prose (self))
    ts_signal_connect (ts_speller_get (self->state), "changed", ts_field_mark_soon, self);
}
