/* Reads files of words into a lexicon. docs/words.md describes them. */
#pragma once

#include "base/problems.h"
#include "settlement/lexicon.h"

/* Reads what is for the lexicon's tone and culture; or, if problems is given, everything. A faulty
 * line is left out with a warning. A file that has one voice is left at the first heading that is
 * for another. */
void ts_words_read (TsLexicon *lexicon, TsSource *source, gboolean has_one_voice,
                    TsProblems *problems);

/* Once every file is read: warns of each line of this one whose braces ask for what no file has.
 * Such a line is never picked. */
void ts_words_check (const TsLexicon *lexicon, TsSource *source, TsProblems *problems);
