/* The button beside a condition, an effect or a text, from which the common ones are picked instead
 * of typed. */
#pragma once

#include <gtk/gtk.h>

#include "app/editor/editor-state.h"
#include "story/edit/phrases.h"

#define TS_TYPE_PHRASE_BUTTON (ts_phrase_button_get_type ())
G_DECLARE_FINAL_TYPE (TsPhraseButton, ts_phrase_button, TS, PHRASE_BUTTON, GtkBox)

/* What is done with a phrase. For effects and texts, it may also be a condition to put on them. */
typedef struct
{
  char *(*add) (gpointer widget, const TsFilledPhrase *filled); /* returns why not, or NULL */
  void (*added) (gpointer widget, const TsPhrase *phrase);      /* once the popover has closed */
  char *(*begin) (gpointer widget); /* as it opens; returns the selected text. May be NULL */
} TsPhraseTaker;

/* The widget must outlive it. */
TsPhraseButton *ts_phrase_button_new (TsEditorState *state, TsSyntax syntax,
                                      const TsPhraseTaker *taker, gpointer widget);

/* Whether it offers the phrases that add a branch, which only a choice can have. */
void ts_phrase_button_set_branching (TsPhraseButton *self, gboolean is_branching);

/* Opens it at that phrase, once it is in view. */
void ts_phrase_button_offer (TsPhraseButton *self, const TsPhrase *phrase);
