/* What each kind of happening changes: the effects of the rows in kinds.c. They use no dice but the
 * parties' luck, so that one can be made to happen again, and leave texts for prose/fill.h. */
#pragma once

#include "settlement/time/kinds.h"

typedef void TsEffectFunc (TsSettlement *town, TsParties *parties);

TsEffectFunc ts_effect_sell;
TsEffectFunc ts_effect_foreclose;
TsEffectFunc ts_effect_leave;
TsEffectFunc ts_effect_retire;
TsEffectFunc ts_effect_die;
TsEffectFunc ts_effect_burn_shop;
TsEffectFunc ts_effect_burn_house;
TsEffectFunc ts_effect_rebuild;
TsEffectFunc ts_effect_move_in;
TsEffectFunc ts_effect_give_birth;
TsEffectFunc ts_effect_come_of_age;
TsEffectFunc ts_effect_take_calling;
TsEffectFunc ts_effect_arrive;
TsEffectFunc ts_effect_strengthen;
TsEffectFunc ts_effect_weaken;
TsEffectFunc ts_effect_join;
TsEffectFunc ts_effect_start_quarrel;
TsEffectFunc ts_effect_end_quarrel;
