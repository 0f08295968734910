/* The common conditions and effects, which an author picks instead of typing. */
#pragma once

#include "story/edit/edit.h"

typedef enum
{
  TS_PHRASE_HAS,
  TS_PHRASE_LACKS,
  TS_PHRASE_AT_LEAST,
  TS_PHRASE_FEWER,

  TS_PHRASE_GIVE,
  TS_PHRASE_TAKE,
  TS_PHRASE_ADD,
  TS_PHRASE_SUBTRACT,
  TS_PHRASE_ROLL,
} TsPhrase;

/* The type of variable that it works on. Those on integers take an amount. */
TsValueType ts_phrase_get_type (TsPhrase phrase);

/* A condition or effect, which may be "", with the phrase added to it. */
char *ts_phrase_append (const char *written, TsPhrase phrase, const char *variable, int amount);

/* The opposite of a sound condition, as an author would write it. */
char *ts_condition_negate (const char *condition);

/* Adds it to the "if" or "set" at address. A variable that is new is declared too. */
void ts_edit_add_phrase (TsEdit *self, const TsAddress *address, TsPhrase phrase,
                         const char *variable, int amount);
