/* Tells whether a text gives away something secret. It errs toward saying so. */
#pragma once

#include "settlement/settlement.h"

typedef struct _TsSecrets TsSecrets;

/* Borrows the settlement, whose typed texts should be linked. */
TsSecrets *ts_secrets_new (const TsSettlement *town);
void ts_secrets_free (TsSecrets *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsSecrets, ts_secrets_free)

/* A rolled text names things only by mentions. A typed one may use any part of a name. */
gboolean ts_secrets_are_in_text (const TsSecrets *self, const TsText *text);

/* A name is on a signboard for all to read, and may share a word with a secret one. */
gboolean ts_secrets_are_in_name (const TsSecrets *self, const TsText *name);
