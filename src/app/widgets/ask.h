/* A question with a few answers. */
#pragma once

#include <adwaita.h>

typedef struct
{
  const char *id; /* NULL ends the list */
  const char *label;
  AdwResponseAppearance appearance;
} TsAnswer;

/* Called unless the question is cancelled, or owner has gone. */
typedef void (*TsAnsweredFunc) (gpointer owner, const char *id);

/* Cancel is always offered, and is the default unless an answer is suggested. owner is a widget. */
void ts_ask (gpointer owner, const char *heading, const char *body, const TsAnswer *answers,
             TsAnsweredFunc answered);
