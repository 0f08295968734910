#include "formats/gamebook/rules.h"

#include <glib/gi18n.h>

static const struct
{
  TsNeeds need;
  const char *heading;
  const char *text;
} rules[] = {
  { TS_NEEDS_CONDITIONS, N_ ("If."),
    N_ ("Where a line begins with a condition that is not so for you, pass over it, and over any lines that are set in below it. “Otherwise” is for when the conditions just before it were not so. A choice that has a condition is open only while that is so.") },
  { TS_NEEDS_ASIDES, N_ ("Reading elsewhere."),
    N_ ("When you are told to read a section, keep a finger in your place. You will be sent back to read on from the next line.") },
  { TS_NEEDS_GOING_BACK, N_ ("Going back."),
    N_ ("Going back to a section is not arriving there, so pass over whatever it tells you to do on arriving. Look over the rest again, since other lines and choices may now be for you.") },
  { TS_NEEDS_ONCE, N_ ("Once only."),
    N_ ("A choice that says so can be taken once in the whole game, however often you meet it. Mark it lightly in pencil.") },
  { TS_NEEDS_VISITS, N_ ("Visits."),
    N_ ("Some sections differ when you come again. Each time that you turn to one is a visit; going back to it is not.") },
  { TS_NEEDS_BRACKETS, N_ ("Brackets."),
    N_ ("Where square brackets name something on your sheet, read what you have written there. Where they hold several readings, take the first that is for you, or none.") },
  { TS_NEEDS_ANSWERS, N_ ("Answers."),
    N_ ("Write an answer down before you turn the page, in place of what its box held. Capitals, accents and punctuation do not matter.") },
  { TS_NEEDS_DIVISION, N_ ("Sums."),
    N_ ("Multiply and divide before you add and take away. When you divide, drop any fraction. Dividing by 0 gives 0.") },
};

static void
add_rule (TsGamebook *book, GPtrArray *all, const char *heading, const char *text)
{
  g_ptr_array_add (all, (gpointer) ts_marked_printf (
                            &book->strings, "%s %s",
                            ts_marked_wrap (&book->strings, TS_VOICE_BOLD, heading), text));
}

static const char *
describe_dice (TsGamebook *book)
{
  g_autoptr (GString) kinds = g_string_new (NULL);

  if (book->dice->len == 1 && g_array_index (book->dice, int, 0) == 6)
    return _ ("You need ordinary dice, with six sides. When you roll several, add them up.");

  for (TS_EACH (const int, faces, book->dice))
    g_string_append_printf (kinds, "%s%d", kinds->len > 0 ? ", " : "", *faces);
  return ts_marked_printf (
      &book->strings,
      _ ("You need dice with these numbers of sides: %s. Unless you are told otherwise, a die has six. When you roll several, add them up."),
      kinds->str);
}

GPtrArray *
ts_gamebook_list_rules (TsGamebook *book, gboolean has_sheet)
{
  g_autoptr (GPtrArray) code_words = ts_sheet_list_code_words (book->sheet);
  GPtrArray *all = g_ptr_array_new ();

  g_ptr_array_add (
      all,
      (gpointer) ts_marked_printf (
          &book->strings,
          _ ("This book is not read from front to back. It is made of numbered sections, in no order. Read one, make your choice, and turn to the number that it gives. Instructions %s. Follow each as you come to it, and when one sends you to another section, go at once."),
          /* Translators: "Instructions look like this." */
          ts_marked_wrap (&book->strings, TS_VOICE_RULE, _ ("look like this"))));
  if (has_sheet)
    add_rule (
        book, all, _ ("The Adventure Sheet."),
        _ ("You need a pencil and a rubber, or a copy of the sheet for each game. It shows what you begin with. A number never leaves the range printed beside it, and no list has a thing twice."));
  if (code_words->len > 0)
    add_rule (
        book, all, _ ("Code words."),
        _ ("They remember what you have done, and mean nothing in themselves. You have one while it is ticked on the sheet, and you begin with none."));
  if (book->dice->len > 0)
    add_rule (book, all, _ ("Dice."), describe_dice (book));
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    if (book->needs & rules[i].need)
      add_rule (book, all, _ (rules[i].heading), _ (rules[i].text));

  g_ptr_array_add (all,
                   (gpointer) ts_marked_wrap (
                       &book->strings, TS_VOICE_RULE,
                       ts_marked_printf (&book->strings, _ ("To begin, turn to %s."),
                                         ts_marked_section (&book->strings, TS_VOICE_LINK, 0))));
  return all;
}
