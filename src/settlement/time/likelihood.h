/* Whom each kind of happening may befall, and how likely it is: the odds of the rows in kinds.c. */
#pragma once

#include "settlement/time/kinds.h"

typedef guint TsOddsFunc (const TsSettlement *town, const TsParties *parties);

TsOddsFunc ts_odds_of_sale;
TsOddsFunc ts_odds_of_leaving;
TsOddsFunc ts_odds_of_moving_on;
TsOddsFunc ts_odds_of_foreclosure;
TsOddsFunc ts_odds_of_shop_fire;
TsOddsFunc ts_odds_of_trade_fire;
TsOddsFunc ts_odds_of_house_fire;
TsOddsFunc ts_odds_of_rebuilding;
TsOddsFunc ts_odds_of_truce;
TsOddsFunc ts_odds_of_love;
TsOddsFunc ts_odds_of_wedding;
TsOddsFunc ts_odds_of_birth;
TsOddsFunc ts_odds_if_keeper;
TsOddsFunc ts_odds_if_ruler;
TsOddsFunc ts_odds_of_coming_of_age;
TsOddsFunc ts_odds_of_calling;
TsOddsFunc ts_odds_of_new_work;
TsOddsFunc ts_odds_of_retirement;
TsOddsFunc ts_odds_of_abdication;
TsOddsFunc ts_odds_of_early_death;
TsOddsFunc ts_odds_of_late_death;
TsOddsFunc ts_odds_of_newcomer;
TsOddsFunc ts_odds_if_role_lacking;
TsOddsFunc ts_odds_of_gain;
TsOddsFunc ts_odds_of_setback;
TsOddsFunc ts_odds_of_victory;
TsOddsFunc ts_odds_of_plot;
TsOddsFunc ts_odds_of_foiled_plot;
TsOddsFunc ts_odds_of_joining;
TsOddsFunc ts_odds_of_quarrel;

/* NULL if the house on this lot has not burnt. */
const TsRuin *ts_settlement_find_ruin (const TsSettlement *self, guint lot);

/* The first news of a fire from this date on, at this place unless that is 0; or NULL. */
const TsEvent *ts_settlement_find_fire (const TsSettlement *self, TsDate from, guint place);

/* Whether news of the last so many months names the person, and the other too unless that is 0. */
gboolean ts_settlement_has_news_of (const TsSettlement *self, guint person, guint other,
                                    int months);
