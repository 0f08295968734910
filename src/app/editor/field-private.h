/* What the parts of a field share. */
#pragma once

#include "app/editor/field.h"
#include "app/editor/phrase-button.h"
#include "app/editor/rule-list.h"
#include "app/editor/text-input.h"
#include "story/edit/completion.h"

#define TS_NOT_TYPING (-1)
#define TS_AT_CURSOR (-2)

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
  char *shown_node;    /* the passage that was open when it was last shown */

  guint marking;    /* an idle source */
  gssize typed_at;  /* in bytes, in the word that is being typed; or one of the two above */
  gsize n_inserted; /* bytes, by a key or a paste that may have closed a link */

  TsCompletion completion;
  guint completing;    /* an idle source */
  GtkPopover *popover; /* NULL until it has had names to list */
  GtkListBox *list;
};

TsSyntax ts_field_get_syntax (TsField *self);

/* field-marks.c. focus is the input's controller. */
void ts_field_attach_marks (TsField *self, GtkEventController *focus);
void ts_field_mark_soon (TsField *self);
gboolean ts_field_is_prose (TsField *self);

/* As ts_highlight(), with its slip and its spelling. */
guint16 *ts_field_highlight (TsField *self, const char *text);

/* Widens the range to any misspelt word that it touches. */
void ts_field_find_misspelt (const guint16 *highlights, gsize *start, gsize *end);

/* field-commands.c */
void ts_field_install_commands (GtkWidgetClass *klass);
void ts_field_attach_commands (TsField *self);
gboolean ts_field_has_links (TsField *self);

/* field-completion.c */
void ts_field_attach_completion (TsField *self, GtkEventController *focus);

/* field-phrases.c */
extern const TsPhraseTaker ts_field_phrase_taker;
