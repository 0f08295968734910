/* The phrases on offer, in the order in which they are. */
#include <glib/gi18n.h>

#include "story/edit/phrases.h"

/* clang-format off */
#define ITEM { TS_BLANK_ITEM, N_ ("Item"), N_ ("Such as key") }, { TS_BLANK_LIST, N_ ("List"), N_ ("The usual one") }
#define FLAG { TS_BLANK_FLAG, N_ ("Fact"), N_ ("Such as door open") }
#define NUMBER { TS_BLANK_NUMBER, N_ ("Number"), N_ ("Such as coins") }, { TS_BLANK_AMOUNT, N_ ("Amount"), .preset = "1" }
#define AT_LEAST(amount) { TS_BLANK_AMOUNT, N_ ("At Least"), .preset = (amount) }
#define BONUS { TS_BLANK_BONUS, N_ ("Plus"), N_ ("A skill, such as wits") }
#define ROLL { TS_BLANK_ROLL, N_ ("Keep It In"), .preset = N_ ("roll") }
#define PASSAGE { TS_BLANK_PASSAGE, N_ ("Passage") }
#define TEXTS(first, next) { TS_BLANK_PROSE, first }, { TS_BLANK_MORE_PROSE, next }, \
  { TS_BLANK_MORE_PROSE, next, N_ ("If wanted") }, { TS_BLANK_MORE_PROSE, next, N_ ("If wanted") }

const TsPhrase ts_phrases[] = {
  { "has", TS_SYNTAX_CONDITION, N_ ("_Has"), N_ ("The player has an item."),
    "$0 in $1", { ITEM }, "yes" },
  { "lacks", TS_SYNTAX_CONDITION, N_ ("_Lacks"), N_ ("The player does not have an item."),
    "$0 not in $1", { ITEM }, "no" },
  { "count", TS_SYNTAX_CONDITION, N_ ("How _Many"), N_ ("A list holds so many items, or more."),
    "count($0) >= $1", { { TS_BLANK_LIST, N_ ("List"), N_ ("The usual one") }, AT_LEAST ("1") } },
  { "at-least", TS_SYNTAX_CONDITION, N_ ("_At Least"), N_ ("A number is this much, or more."),
    "$0 >= $1", { NUMBER } },
  { "under", TS_SYNTAX_CONDITION, N_ ("_Under"), N_ ("A number is less than this."),
    "$0 < $1", { NUMBER } },
  { "visits", TS_SYNTAX_CONDITION, N_ ("_Visits"), N_ ("The player has come to a passage so many times, or more."),
    "visits($0) >= $1", { PASSAGE, AT_LEAST ("1") } },
  { "yes", TS_SYNTAX_CONDITION, N_ ("Is _Yes"), N_ ("A fact that the story remembers is so."),
    "$0", { FLAG } },
  { "no", TS_SYNTAX_CONDITION, N_ ("Is _No"), N_ ("A fact that the story remembers is not so."),
    "not $0", { FLAG } },
  { "answer", TS_SYNTAX_CONDITION, N_ ("Ans_wer Is"),
    N_ ("What the player typed is right, whatever its capitals, accents and punctuation."),
    "matches($0, $1)", { { TS_BLANK_TEXT, N_ ("Kept In"), N_ ("Such as answer") },
                         { TS_BLANK_ANSWERS, N_ ("Answers"), N_ ("Such as tide, the tide") } } },

  { "give", TS_SYNTAX_EFFECTS, N_ ("_Give"), N_ ("The player gets an item."),
    "$1 += $0", { ITEM }, "set-yes" },
  { "take", TS_SYNTAX_EFFECTS, N_ ("_Take"), N_ ("The player loses an item."),
    "$1 -= $0", { ITEM }, "set-no" },
  { "roll", TS_SYNTAX_EFFECTS, N_ ("_Roll"), N_ ("Rolls dice, for a condition or a text to use."),
    "$2 = $0$1", { { TS_BLANK_DICE, N_ ("Dice"), .preset = "d6" }, BONUS, ROLL } },
  { "gain", TS_SYNTAX_EFFECTS, N_ ("G_ain"), N_ ("A number goes up."), "$0 += $1", { NUMBER } },
  { "lose", TS_SYNTAX_EFFECTS, N_ ("_Lose"), N_ ("A number goes down."), "$0 -= $1", { NUMBER } },
  { "set-text", TS_SYNTAX_EFFECTS, N_ ("Set Te_xt"), N_ ("Remembers some words, for a text to show later."),
    "$0 = $1", { { TS_BLANK_TEXT, N_ ("Keep It In"), N_ ("Such as rank") }, { TS_BLANK_WORDS, N_ ("Words") } } },
  { "set-yes", TS_SYNTAX_EFFECTS, N_ ("Set _Yes"), N_ ("Remembers that a fact is so."), "$0 = true", { FLAG } },
  { "set-no", TS_SYNTAX_EFFECTS, N_ ("Set _No"), N_ ("Remembers that a fact is not so."), "$0 = false", { FLAG } },
  { "skill-check", TS_SYNTAX_EFFECTS, N_ ("_Skill Check"),
    N_ ("Rolls dice, and leads one way if they come to enough and another if not."),
    "$3 = $0$1", { { TS_BLANK_DICE, N_ ("Dice"), .preset = "2d6" }, BONUS, AT_LEAST ("8"), ROLL },
    .branch = "$3 >= $2" },

  { "value", TS_SYNTAX_TEXT, N_ ("_Value"), N_ ("Shows what a variable holds."),
    "{$0}", { { TS_BLANK_VALUE, N_ ("Variable") } } },
  { "include", TS_SYNTAX_TEXT, N_ ("_Passage"), N_ ("Shows another passage’s text here."),
    "{include $0}", { PASSAGE } },
  { "sequence", TS_SYNTAX_TEXT, N_ ("_Sequence"), N_ ("One text for each visit. The last one stays."),
    "{sequence $0$1$2$3}", { TEXTS (N_ ("First"), N_ ("Then")) } },
  { "cycle", TS_SYNTAX_TEXT, N_ ("_Cycle"), N_ ("One text for each visit, round and round."),
    "{cycle $0$1$2$3}", { TEXTS (N_ ("First"), N_ ("Then")) } },
  { "any", TS_SYNTAX_TEXT, N_ ("At _Random"), N_ ("One of these texts, by chance."),
    "{any $0$1$2$3}", { TEXTS (N_ ("Either"), N_ ("Or")) } },
  { NULL },
};
/* clang-format on */

const TsPhrase *
ts_phrase_get (const char *name)
{
  const TsPhrase *phrase = ts_phrases;

  while (!g_str_equal (phrase->name, name))
    phrase++;
  return phrase;
}
