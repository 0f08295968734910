/* A passage as the web player takes it: JSON with its texts and expressions already parsed. The
 * shapes are described in data/web/types.js. No text of the story becomes a member's name. */
#pragma once

#include "story/node.h"
#include "json/write.h"

/* Each adds members to the open object. The node is a lowered one. */
void ts_story_trees_put_node (JsonBuilder *builder, TsValuePool *pool, const TsNode *node);
void ts_story_trees_put_variables (JsonBuilder *builder, const TsStory *story);
