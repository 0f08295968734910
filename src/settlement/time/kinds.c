#include "settlement/time/kinds.h"

#include "settlement/time/effects.h"
#include "settlement/time/likelihood.h"

#define SETTLES TS_HAPPENING_SETTLES
#define SECRET TS_HAPPENING_SECRET
#define SEEN TS_HAPPENING_SEEN
#define AFTER TS_HAPPENING_TOLD_AFTER
#define POSTS TS_HAPPENING_TELLS_POSTS
#define AIMS TS_HAPPENING_TELLS_AIMS
#define SPARES TS_HAPPENING_SPARES

#define FROM(ground) TS_GROUND_##ground, TS_TIE_NONE
#define TIE(kind) TS_GROUND_TIE, TS_TIE_##kind
#define WHEN_DUE 0

/* clang-format off */
const TsHappeningKind ts_happening_kinds[] = {
  /* List            Ground           Share     Becomes             Flags */
  { "hook stirs",    FROM (HOOK),     14 },
  { "hook ends",     FROM (HOOK),     14,       0,                  SETTLES },
  { "hook enemy",    FROM (HOOK),     9,        TS_TIE_ENEMY,       SETTLES },
  { "hook friend",   FROM (HOOK),     9,        TS_TIE_FRIEND,      SETTLES },
  { "hook debt",     FROM (HOOK),     6,        TS_TIE_CREDITOR,    SETTLES },
  { "hook hold",     FROM (HOOK),     3,        TS_TIE_BLACKMAILER, SETTLES | SECRET },
  { "hook ruin",     FROM (HOOK),     3,        0,                  SETTLES, ts_odds_of_sale, ts_effect_sell },
  { "hook flight",   FROM (HOOK),     3,        0,                  SETTLES, ts_odds_of_leaving, ts_effect_leave },
  { "fire",          FROM (HOOK),     2,        0,                  SETTLES, ts_odds_of_shop_fire, ts_effect_burn_shop },
  { "fire",          FROM (TRADE),    3,        0,                  0, ts_odds_of_trade_fire, ts_effect_burn_shop },
  { "house fire",    TIE (ENEMY),     3,        0,                  SEEN, ts_odds_of_house_fire, ts_effect_burn_house, "arson" },
  { "rebuilt",       FROM (RUIN),     WHEN_DUE, 0,                  SPARES, ts_odds_of_rebuilding, ts_effect_rebuild },

  { "debt pressed",  TIE (CREDITOR),  6 },
  { "debt repaid",   TIE (CREDITOR),  9,        0,                  SETTLES },
  { "debt unpaid",   TIE (CREDITOR),  4,        TS_TIE_ENEMY,       SEEN },
  { "foreclosure",   TIE (CREDITOR),  6,        TS_TIE_ENEMY,       SEEN | POSTS, ts_odds_of_foreclosure, ts_effect_foreclose },
  { "debt fled",     TIE (CREDITOR),  2,        0,                  SETTLES | SEEN, ts_odds_of_leaving, ts_effect_leave },
  { "rivalry",       TIE (RIVAL),     9 },
  { "rivals fall out", TIE (RIVAL),   4,        TS_TIE_ENEMY },
  { "rivals join",   TIE (RIVAL),     4,        TS_TIE_PARTNER,     0, ts_odds_of_truce },
  { "feud",          TIE (ENEMY),     9 },
  { "peace",         TIE (ENEMY),     8,        0,                  SETTLES },
  { "driven out",    TIE (ENEMY),     2,        0,                  SETTLES, ts_odds_of_leaving, ts_effect_leave },
  { "venture",       TIE (PARTNER),   8 },
  { "partners part", TIE (PARTNER),   5,        TS_TIE_RIVAL },
  { "friendship",    TIE (FRIEND),    9 },
  { "friends join",  TIE (FRIEND),    3,        TS_TIE_PARTNER },
  { "friend lends",  TIE (FRIEND),    3,        TS_TIE_CREDITOR },
  { "friends cool",  TIE (FRIEND),    3,        0,                  SETTLES },
  { "squeeze",       TIE (BLACKMAILER), 3,      0,                  SECRET },
  { "hold broken",   TIE (BLACKMAILER), 3,      0,                  SETTLES | SECRET },
  { "exposure",      TIE (BLACKMAILER), 4,      TS_TIE_ENEMY,       SEEN },
  { "mastery",       TIE (MASTER),    4,        TS_TIE_FRIEND },
  { "family",        TIE (SIBLING),   3 },
  { "family",        TIE (KIN),       3 },
  { "family",        TIE (PARENT),    3 },

  { "smitten",       FROM (SINGLE),   7,        TS_TIE_BELOVED,     SECRET, ts_odds_of_love },
  { "courtship",     FROM (SINGLE),   15,       TS_TIE_LOVER,       0, ts_odds_of_love },
  { "love refused",  TIE (BELOVED),   5,        0,                  SETTLES },
  { "love returned", TIE (BELOVED),   10,       TS_TIE_LOVER,       SEEN, ts_odds_of_love },
  { "lovers part",   TIE (LOVER),     3,        0,                  SETTLES },
  { "wedding",       TIE (LOVER),     28,       TS_TIE_SPOUSE,      SEEN, ts_odds_of_wedding, ts_effect_move_in },
  { "marriage",      TIE (SPOUSE),    6 },
  { "birth",         TIE (SPOUSE),    WHEN_DUE, 0,                  AFTER, ts_odds_of_birth, ts_effect_give_birth },

  { "want pursued",  FROM (WANT),     9 },
  { "trade",         FROM (WANT),     16,       0,                  0, ts_odds_if_keeper },
  { "decree",        FROM (WANT),     11,       0,                  0, ts_odds_if_ruler },
  { "want attained", FROM (WANT),     8,        0,                  SETTLES },
  { "want given up", FROM (WANT),     5,        0,                  SETTLES },
  { "want crossed",  FROM (WANT),     6,        TS_TIE_RIVAL },
  { "want helped",   FROM (WANT),     5,        TS_TIE_FRIEND,      SETTLES },
  { "departure",     FROM (WANT),     14,       0,                  0, ts_odds_of_moving_on, ts_effect_leave },
  { "sale",          FROM (WANT),     2,        0,                  0, ts_odds_of_sale, ts_effect_sell },
  { "neighbours quarrel", FROM (STREET), 4,     TS_TIE_ENEMY },
  { "neighbours help", FROM (STREET), 4,        TS_TIE_FRIEND },

  { "coming of age", FROM (AGE),      WHEN_DUE, 0,                  AFTER | SPARES, ts_odds_of_coming_of_age, ts_effect_come_of_age },
  { "calling",       FROM (AGE),      WHEN_DUE, 0,                  AFTER, ts_odds_of_calling, ts_effect_take_calling },
  { "new work",      FROM (AGE),      WHEN_DUE, 0,                  AFTER, ts_odds_of_new_work, ts_effect_take_calling, "idle" },
  { "retirement",    FROM (AGE),      WHEN_DUE, 0,                  0, ts_odds_of_retirement, ts_effect_retire },
  { "abdication",    FROM (AGE),      WHEN_DUE, 0,                  0, ts_odds_of_abdication, ts_effect_retire },
  { "death",         FROM (AGE),      WHEN_DUE, 0,                  0, ts_odds_of_early_death, ts_effect_die },
  { "old death",     FROM (AGE),      WHEN_DUE, 0,                  0, ts_odds_of_late_death, ts_effect_die },
  { "newcomer",      FROM (LOSS),     40,       0,                  AFTER, ts_odds_of_newcomer, ts_effect_arrive },
  { "newcomer",      FROM (LACK),     30,       0,                  AFTER, ts_odds_if_role_lacking, ts_effect_arrive },

  { "faction gains", FROM (FACTION),  26,       0,                  SPARES, ts_odds_of_gain, ts_effect_strengthen },
  { "faction loses", FROM (FACTION),  7,        0,                  SPARES, ts_odds_of_setback, ts_effect_weaken },
  { "faction wins",  FROM (FACTION),  20,       0,                  AIMS, ts_odds_of_victory, ts_effect_end_quarrel },
  { "plot",          FROM (FACTION),  3,        0,                  SPARES | SECRET, ts_odds_of_plot, ts_effect_strengthen },
  { "plot foiled",   FROM (FACTION),  3,        0,                  SPARES | SECRET, ts_odds_of_foiled_plot, ts_effect_weaken },
  { "recruit",       TIE (FRIEND),    4,        0,                  AFTER, ts_odds_of_joining, ts_effect_join },
  { "quarrel",       TIE (RIVAL),     20,       0,                  AFTER | POSTS | AIMS, ts_odds_of_quarrel, ts_effect_start_quarrel },
  { "quarrel",       TIE (ENEMY),     20,       0,                  AFTER | POSTS | AIMS, ts_odds_of_quarrel, ts_effect_start_quarrel },
};
/* clang-format on */

const guint ts_n_happening_kinds = G_N_ELEMENTS (ts_happening_kinds);
