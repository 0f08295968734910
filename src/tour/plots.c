#include "tour/plots.h"

#define CLIENT (1U << TS_ROLE_CLIENT)
#define SELLER (1U << TS_ROLE_SELLER)
#define WITNESS (1U << TS_ROLE_WITNESS)
#define CULPRIT (1U << TS_ROLE_CULPRIT)
#define DECOY (1U << TS_ROLE_DECOY)
#define THIRD (1U << TS_ROLE_THIRD)
#define FOURTH (1U << TS_ROLE_FOURTH)
#define SUSPECTS (CULPRIT | DECOY | THIRD | FOURTH)

/* Alibis. Two are false, each liar falls back on a second story, and a search tests that. */
static const TsStep theft[] = {
  { "scene", CLIENT, "Look at where it was kept", "scene" },
  { "story", SUSPECTS & ~DECOY, "“Where were you at the dusk bell?”", "story", "scene",
    .about = TS_ROLE_SELLER },
  { "story", DECOY, "“Where were you at the dusk bell?”", "story", "scene",
    .about = TS_ROLE_WITNESS },
  { "company", SELLER, "“Who was with you at the dusk bell?”", "company", "scene", TS_PRICE_CUSTOM,
    .evidence = "what <seller> told you" },
  { "alone", WITNESS, "“Who was with you at the dusk bell?”", "alone", "scene", TS_PRICE_FEE,
    .evidence = "what <witness> told you" },
  { "lie", CULPRIT, NULL, "lie", "company", .about = TS_ROLE_WITNESS },
  { "fib", DECOY, NULL, "lie", "alone", .about = TS_ROLE_SELLER },
  { "loot", WITNESS, "Search the shed at the back", "loot", "lie" },
  { "vigil", SELLER, "Search the shed at the back", "vigil", "fib", .tells_secret = TRUE,
    .about = TS_ROLE_DECOY },
  { NULL },
};

/* Elimination. Two had the means and two the chance, and only one had both. */
static const TsStep poison[] = {
  { "scene", CLIENT, "Examine the jug", "scene" },
  { "story", SUSPECTS, "“Did you call on <client> yesterday?”", "story" },
  { "buyers", SELLER, "“Who has had ratsbane from you?”", "buyers", "scene", TS_PRICE_CUSTOM,
    .evidence = "the sale of the ratsbane" },
  { "callers", WITNESS, "“Who called on <client> yesterday?”", "callers", "scene", TS_PRICE_FEE,
    .evidence = "what <witness> saw" },
  { "lie", CULPRIT, NULL, "lie", "callers" },
  { "fib", DECOY, NULL, "lie", "callers", .tells_secret = TRUE, .about = TS_ROLE_DECOY },
  { "owns", CULPRIT, NULL, "owns", "buyers" },
  { "rats", THIRD, NULL, "rats", "buyers" },
  { NULL },
};

/* A trap. There is no proof until the player makes some, by telling each a different tale. */
static const TsStep letters[] = {
  { "scene", CLIENT, "Read the letters", "scene" },
  { "story", CULPRIT | DECOY, "Ask for a line of handwriting", "story" },
  { "story", THIRD | FOURTH, "Ask for a line of handwriting", "sample" },
  { "tale", SUSPECTS, "Let slip that <client> <tale>", "tale", "scene" },
  { "letter", CLIENT, "Wait indoors for another letter", "letter", "scene", .is_long = TRUE,
    .works_if = "tale-culprit", .evidence = "the new letter" },
  { "orders", SELLER, "“Who sends you orders in writing?”", "orders", "scene", TS_PRICE_CUSTOM,
    .evidence = "the written orders" },
  { "glimpse", WITNESS, "“Have you seen who brings the letters?”", "glimpse", "scene",
    TS_PRICE_FEE },
  { "shaken", CULPRIT, NULL, "shaken", "letter" },
  { "lie", CULPRIT, NULL, "lie", "orders" },
  { "fib", DECOY, NULL, "lie", "orders", .tells_secret = TRUE, .about = TS_ROLE_DECOY },
  { NULL },
};

/* A trail. It ends under an innocent's house, and the culprit is whoever knew too much. */
static const TsStep vanishing[] = {
  { "scene", CLIENT, "Look through the boy’s things", "scene" },
  { "story", CULPRIT, "“When did you last see the boy?”", "slip" },
  { "story", SUSPECTS & ~CULPRIT, "“When did you last see the boy?”", "story" },
  { "errand", SELLER, "“Did the boy come here last night?”", "errand", "scene", TS_PRICE_CUSTOM },
  { "barrow", WITNESS, "“The boy was on his way to you.”", "barrow", "errand", TS_PRICE_FEE,
    .evidence = "the barrow in the night", .about = TS_ROLE_THIRD },
  { "boy", THIRD, "Force the cellar hatch", "boy", "barrow", .is_long = TRUE,
    .evidence = "what the boy told you" },
  { "cellar", SUSPECTS & ~THIRD, "Force the cellar hatch", "cellar", "barrow", .is_long = TRUE,
    .until = "boy" },
  { "lie", CULPRIT, NULL, "lie", "boy" },
  { "denial", THIRD, NULL, "denial", "barrow" },
  { "hatch", THIRD, NULL, "hatch", "boy", .tells_secret = TRUE, .about = TS_ROLE_THIRD },
  { NULL },
};

/* The hours are enough to ask everybody everything that matters, and to be wrong about twice. */
const TsMystery ts_mysteries[TS_N_MYSTERIES] = {
  { "theft", 13, "loot", theft },
  { "poison", 11, "buyers", poison },
  { "letters", 15, "letter", letters },
  { "vanishing", 13, "boy", vanishing },
};
