/* What a game master changes by hand. Each returns a new settlement. Those that take an error
 * return NULL with words fit to show; an id that names nothing changes nothing. */
#pragma once

#include "settlement/reshaping.h"

#define TS_MAX_NAME_CHARS 200
#define TS_MAX_TEXT_CHARS 100000

/* Whole names of the town and what is in it in the text become mentions, and a new name
 * reaches every mention. A name or entry is one line, and is refused if it is empty; so is a name
 * that is already in use.
 *
 * While a name is being typed, apply each version to the settlement from before the typing began:
 * a half-typed name, such as "The", would otherwise be found in other texts and renamed with it. */
TsSettlement *ts_settlement_set_text (const TsSettlement *self, TsPart part, guint id,
                                      const char *text, GError **error);

/* Refuses a name that is empty, or that another thing of this kind has. */
gboolean ts_settlement_check_name (const TsSettlement *self, TsThing thing, const char *name,
                                   GError **error);

/* New words for a part that can be rolled. What is locked is refused. */
gboolean ts_part_can_be_rolled (TsPart part);
TsSettlement *ts_settlement_reroll_text (const TsSettlement *self, TsPart part, guint id,
                                         GError **error);

TsSettlement *ts_settlement_set_locked (const TsSettlement *self, TsThing thing, gboolean locked);

/* Of a place, event, person, tie or faction. A place's keeper follows it. */
TsSettlement *ts_settlement_set_secret (const TsSettlement *self, TsThing thing, gboolean secret);

/* Of a place, person or event. A place's keeper follows it, unless only they are a secret. */
TsSettlement *ts_settlement_set_discovered (const TsSettlement *self, TsThing thing,
                                            gboolean discovered);

/* What can be secret, or a rumour. forgetting.h says what goes with it. A post that falls empty is
 * filled, and so is a rumour's place. */
TsSettlement *ts_settlement_remove (const TsSettlement *self, TsThing thing);

/* It must belong to the present size. */
TsSettlement *ts_settlement_set_population (const TsSettlement *self, guint population,
                                            GError **error);

/* For dice and words still to come. Every place stays. */
TsSettlement *ts_settlement_set_tables (const TsSettlement *self, TsTableSet *tables);
TsSettlement *ts_settlement_set_lexicon (const TsSettlement *self, TsLexicon *lexicon);

/* Sets the tables, and moves each unlocked place whose entry they give another site. */
TsSettlement *ts_settlement_edit_tables (const TsSettlement *self, TsTableSet *tables);

/* The new event is empty, and its id is last_event_id. It may lie in the future. A month of 0
 * is none. */
TsSettlement *ts_settlement_add_event (const TsSettlement *self, guint year, GError **error);
TsSettlement *ts_settlement_move_event (const TsSettlement *self, guint id, guint year, guint month,
                                        GError **error);
