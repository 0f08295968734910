/* What a field shares with its picker. */
#pragma once

#include "app/editor/field.h"
#include "app/editor/phrase-button.h"
#include "app/editor/rule-list.h"

struct _TsField
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkBox *row;
  GtkLabel *error;
  GtkWidget *mend;
  GtkLabel *mend_label;
  GtkWidget *input; /* an entry or a text view */
  GObject *holder;  /* whichever has its text: the entry or the view's buffer */
  TsPhraseButton *phrases;
  TsRuleList *rules; /* NULL until it has had some */

  char *key;
  char *placeholder;
  guint lines;
  gboolean inserts;

  TsEditorState *state;
  TsTypingKind kind;
  TsOwner owner;
  gboolean is_showing; /* the text is being changed from here */
  gsize start, end;    /* in bytes, of what was selected when its picker opened */
  gsize cursor;        /* in bytes from the end, after a phrase has been added */
};

char *ts_field_dup_text (TsField *self);

/* field-phrases.c */
extern const TsPhraseTaker ts_field_phrase_taker;
