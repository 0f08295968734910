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
typedef void (*TsAnsweredFunc) (gpointer data, const char *id);

/* A list to pick one from. Each of details, which may be NULL, goes under its title. Both are plain
 * text. The answer is the pick's number, from 1. */
void ts_ask_to_pick (gpointer owner, const char *heading, const char *body,
                     const char *const *titles, const char *const *details, TsAnsweredFunc answered,
                     gpointer data);

/* Plain texts, which may be long and many, and nothing to answer. */
void ts_tell_list (gpointer owner, const char *heading, const char *body, const char *const *texts);

/* The answer is a line, with no spaces round it: text as the user leaves it, or one of offers. */
void ts_ask_for_text (gpointer owner, const char *heading, const char *body, const char *text,
                      const char *const *offers, const char *verb, TsAnsweredFunc answered,
                      gpointer data);

/* Cancel is always offered, and is the default unless an answer is suggested. With no answers there
 * is nothing to cancel, and it reads Close. owner is a widget. */
void ts_ask (gpointer owner, const char *heading, const char *body, const TsAnswer *answers,
             TsAnsweredFunc answered, gpointer data);
