/* A story's "words": those that its author says are spelt rightly. */
#pragma once

#include "story/edit/edit.h"

/* In the order of the file. */
GStrv ts_edit_list_words (const TsStory *story);

void ts_edit_add_word (TsEdit *self, const char *word);

/* Makes them those in text, which has commas or white space between them. */
void ts_edit_set_words (TsEdit *self, const char *text);
