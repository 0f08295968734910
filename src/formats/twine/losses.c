/* What an import tells the author that it could not do as Twine does. */
#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/twine/syntax/syntax.h"
#include "story/fields.h"

static char *
explain (TsLoss loss, const char *passage, const char *what)
{
  switch (loss)
    {
    case TS_LOSS_FAULT:
      return g_strdup_printf (
          _ ("In “%s”, %s is an error in Twine. Talestead goes on as Twine does, without the message."),
          passage, what);
    case TS_LOSS_CONDITION:
      return g_strdup_printf (
          _ ("In “%s”, Talestead cannot work out %s. Its text and links are always shown, and its changes are left out."),
          passage, what);
    case TS_LOSS_TIMING:
      return g_strdup_printf (
          _ ("In “%s”, Talestead cannot run %s. What it holds happens once, as the passage is shown."),
          passage, what);
    case TS_LOSS_WAIT:
      return g_strdup_printf (
          _ ("In “%s”, %s happens after a time. Talestead has no clock, so it happens when the player chooses to wait."),
          passage, what);
    case TS_LOSS_ONCE:
      return g_strdup_printf (
          _ ("In “%s”, what %s adds to the page is shown once, however often it is added."),
          passage, what);
    case TS_LOSS_FRACTION:
      return g_strdup_printf (
          _ ("In “%s”, %s may give a fraction that Talestead cannot keep exactly."), passage, what);
    case TS_LOSS_LIMIT:
      return g_strdup_printf (_ ("In “%s”, %s may go past what Talestead can hold."), passage,
                              what);
    case TS_LOSS_MARKUP:
      return g_strdup_printf (
          _ ("In “%s”, %s builds markup from pieces. Talestead shows it as plain text."), passage,
          what);
    case TS_LOSS_LETTER_CASE:
      return g_strdup_printf (
          _ ("In “%s”, %s shows an answer in capitals or small letters. Talestead shows it as it was typed."),
          passage, what);
    case TS_LOSS_STYLE:
      return g_strdup_printf (
          _ ("In “%s”, a style may hide or show %s. Talestead cannot tell when."), passage, what);
    case TS_LOSS_PASSED_BY:
      return g_strdup_printf (
          _ ("In “%s”, %s can follow another jump. Twine would make the changes of both passages, and Talestead goes only to the last."),
          passage, what);
    case TS_LOSS_SHARED:
      return g_strdup_printf (
          _ ("In “%s”, %s changes an object that another variable may hold too. Talestead changes only this one."),
          passage, what);
    case TS_LOSS_UNDO:
      return g_strdup_printf (_ ("In “%s”, %s leads back, but does not undo changes to variables."),
                              passage, what);
    case TS_LOSS_MEDIA:
      return g_strdup_printf (
          _ ("In “%s”, %s was left out. A passage can have one picture, one sound and its music, always the same and from the story’s own folder."),
          passage, what);
    case TS_LOSS_SCRIPT:
      return g_strdup_printf (_ ("“%s” was left out: Talestead runs no scripts."), passage);
    case TS_LOSS_SIDEBAR:
      return g_strdup_printf (_ ("“%s” puts more in the sidebar than a status line can do."),
                              passage);
    case TS_LOSS_STARTUP:
      return g_strdup_printf (
          _ ("The words of “%s” were left out. Its changes are made before the story starts."),
          passage);
    case TS_LOSS_DROPPED:
      break;
    }
  return g_strdup_printf (_ ("In “%s”, %s was left out: Talestead cannot run it."), passage, what);
}

char *
ts_loss_explain (TsLoss loss, const TsBit *bit, const char *limit)
{
  g_autofree char *written =
      g_utf8_make_valid (bit->start ? bit->start : "", MIN (bit->end - bit->start, 400));
  g_autofree char *what = ts_words_shorten (written, 60);
  g_autofree char *passage = ts_quote (bit->passage->name);
  g_autofree char *message = explain (loss, passage, what);

  return g_strjoin (" ", message, limit, NULL);
}

TsPosition
ts_bit_locate (const TsBook *book, const TsBit *bit)
{
  gsize length = 0;
  guintptr offset = (guintptr) bit->start - (guintptr) book->cuts;

  if (book->twee)
    ts_source_get_text (book->twee, &length);
  return offset < length ? ts_source_locate (book->twee, offset) : bit->passage->position;
}
