/* Finds the parts of an "optionbody" such as "1: Board, 2: Walk". */
#pragma once

#include "story/node.h"

typedef struct _TsPrompt TsPrompt;

/* The result must not outlive node. */
TsPrompt *ts_prompt_parse (const char *text, const TsNode *node);
void ts_prompt_free (TsPrompt *self);

/* What the prompt says of the node's option at this index, or NULL. */
const char *ts_prompt_get_label (const TsPrompt *self, guint option);

/* The keys that it offers and the node lacks. NULL-terminated. */
const char *const *ts_prompt_get_strays (const TsPrompt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsPrompt, ts_prompt_free)
