/* What the files that write a gamebook's sections share. Every text here is a marked one, which the
 * book owns. Clauses and conditions begin in lower case, and have no full stop. */
#pragma once

#include "formats/gamebook/gamebook.h"

typedef struct
{
  TsGamebook *book;
  const TsNode *node; /* where the player is */
  gboolean is_inside; /* the words will stand in that passage's own section */
} TsWriter;

#define ts_say(self, ...) ts_marked_printf (&(self)->book->strings, __VA_ARGS__)
#define ts_say_in(self, voice, marked) ts_marked_wrap (&(self)->book->strings, voice, marked)
#define ts_say_capital(self, marked) ts_marked_capital (&(self)->book->strings, marked)
#define ts_lines_new() g_array_new (FALSE, FALSE, sizeof (TsBookLine))

/* gamebook.c */

/* Takes lines, and gives the number of a section that has them. */
const char *ts_writer_add_section (const TsWriter *self, GArray *lines, TsAfter after,
                                   gboolean may_share);
const char *ts_writer_say_passage (const TsWriter *self, TsVoice voice, guint node);
void ts_writer_note_lack (const TsWriter *self, TsLack lack);

/* The sections (guint) that it sends the reader to. */
GArray *ts_section_list_links (const TsSection *section);

/* wording.c: expressions */

const char *ts_say_condition (const TsWriter *self, const TsExpr *expr, gboolean holds);
const char *ts_say_value (const TsWriter *self, const TsExpr *expr);
const char *ts_say_dice (const TsWriter *self, const TsExpr *dice);

/* Whether a text variable holds this constant. */
const char *ts_say_holding (const TsWriter *self, const TsVariable *variable, TsValue text,
                            gboolean holds);

/* "the key", for the only list. */
const char *ts_say_thing (const TsWriter *self, const TsVariable *list, TsValue item);

/* "here" or "to 17", after "visit". */
const char *ts_say_where_visited (const TsWriter *self);
const TsVariable *ts_writer_get_variable (const TsWriter *self, guint index);

/* steps.c: instructions */

typedef struct
{
  const char *words;
  gboolean is_lead; /* as "if …" is: the deeper steps that follow belong to it */
  guint depth;
} TsStep;

#define ts_steps_new() g_array_new (FALSE, FALSE, sizeof (TsStep))
#define ts_steps_add(steps, clause) TS_APPEND (steps, TsStep, clause)

/* Takes inner. Adds nothing if that is empty. */
void ts_steps_add_led (GArray *steps, const char *lead, GArray *inner);
void ts_steps_add_set (const TsWriter *self, GArray *steps, const TsAssignment *first);
void ts_steps_add_mark (const TsWriter *self, GArray *steps, guint32 mark);

/* Whether set comes to nothing but code words, which can be printed beside a choice. */
gboolean ts_set_is_discreet (const TsWriter *self, const TsAssignment *first);

/* The clauses of steps that have no lead, as one. */
const char *ts_steps_join (const TsWriter *self, const TsStep *first, guint n);

/* Empties steps. */
void ts_lines_add_steps (const TsWriter *self, GArray *lines, GArray *steps);

/* narration.c: texts */

void ts_lines_add_text (const TsWriter *self, GArray *lines, const TsMarkup *text);

/* As one line, with anything that varies in brackets. Empty if it has no words. */
const char *ts_say_text (const TsWriter *self, const TsMarkup *text);

/* sections.c */
void ts_write_passage (TsGamebook *book, const TsNode *node);

/* numbering.c */
guint *ts_number_sections (const TsGamebook *book);
