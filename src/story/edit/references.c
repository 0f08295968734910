#include "story/edit/references.h"

#include "story/edit/edit-private.h"
#include "story/edit/walk.h"

static char *
dup_value (const TsStory *story, const TsVisit *visit)
{
  return visit->role <= TS_ROLE_ITEM
             ? ts_fields_dup_id (&(TsSpot){ ts_story_get_source (story) }, visit->value)
             : NULL;
}

/* Renaming */

typedef struct
{
  TsStory *story;
  TsSplices *splices;
  const TsRename *rename;
} Renaming;

static void
rename_value (const TsVisit *visit, gpointer data)
{
  static const TsRole roles[] = { [TS_NAME_PASSAGE] = TS_ROLE_PASSAGE,
                                  [TS_NAME_VARIABLE] = TS_ROLE_VARIABLE,
                                  [TS_NAME_ITEM] = TS_ROLE_ITEM };
  const Renaming *self = data;
  const TsRename *rename = self->rename;
  g_autofree char *old = dup_value (self->story, visit);
  g_autofree char *text = NULL;
  const char *to;

  if (old && visit->role <= TS_ROLE_EXPRESSION)
    text = ts_rename_in (rename, self->story, old, visit->role == TS_ROLE_TEXT);
  else if (old && visit->role == roles[rename->kind] &&
           ts_rename_find (rename, visit->role == TS_ROLE_VARIABLE ? g_strstrip (old) : old, &to))
    text = g_strdup (to);

  if (text && !g_str_equal (old, text))
    ts_splice_id (self->splices, visit->value, text);
}

static void
rename_everywhere (TsEdit *self, const char *owner, const TsRename *rename)
{
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *object;

  if (!ts_stage_open (&stage, self, NULL))
    return;

  /* Every member of that name, so that an earlier duplicate does not come to life. */
  object = owner ? ts_json_find (stage.source, stage.root, owner) : NULL;
  for (const TsJsonSpan *member = object ? ts_json_first (object) : NULL; member;
       member = ts_json_next (object, member))
    {
      g_autofree char *name = ts_json_dup_name (stage.source, member, NULL);
      const char *to;

      if (ts_rename_find (rename, name, &to))
        ts_splice_name (stage.splices, member, to);
    }
  ts_story_walk (self->story, rename_value, &(Renaming){ self->story, stage.splices, rename });
  ts_stage_commit (&stage, self);
  ts_intents_rename (self, rename);
}

/* A story that started at "0" for want of a "start" must now say where. */
void
ts_edit_rename_all (TsEdit *self, const TsRename *rename)
{
  static const char *const owners[] = {
    [TS_NAME_PASSAGE] = "game", [TS_NAME_VARIABLE] = "variables", [TS_NAME_ITEM] = NULL
  };
  g_autofree char *start = ts_edit_dup_start (self);
  const char *to;
  gboolean moves = rename->kind == TS_NAME_PASSAGE && ts_rename_find (rename, start, &to);

  rename_everywhere (self, owners[rename->kind], rename);
  if (moves && g_str_equal (start, "0"))
    ts_edit_write_member (self, &(TsAddress){ NULL, TS_NO_OPTION, "start" }, to);
  ts_edit_keep_start (self, moves ? to : start);
}

/* Finding and removing */

typedef struct
{
  TsStory *story;
  GHashTable *ids;
  GArray *found;
} Search;

/* An option that a later one of the same key has replaced refers to nothing. */
static void
add_reference (const Search *self, const TsVisit *visit, const char *name, TsReferenceKind kind)
{
  const char *id = visit->node == TS_NO_NODE ? NULL : ts_story_get_id (self->story, visit->node);
  const TsNode *node = ts_edit_get_node (self->story, id);
  int option = TS_NO_OPTION;

  for (guint i = 0; visit->option && i < node->n_own_options; i++)
    if (node->options[i].offset == visit->option->name_start)
      option = (int) i;
  if (!(id && g_hash_table_contains (self->ids, id)) && (!visit->option || option != TS_NO_OPTION))
    TS_APPEND (self->found, TsReference, kind, { id, option, visit->key }, MAX (visit->rule, 0),
               g_hash_table_lookup (self->ids, name));
}

static void
search_value (const TsVisit *visit, gpointer data)
{
  const Search *self = data;
  g_autofree char *text = dup_value (self->story, visit);
  g_autoptr (GArray) mentions = NULL;

  if (text && visit->role == TS_ROLE_PASSAGE && g_hash_table_contains (self->ids, text) &&
      !g_str_equal (visit->key, "start"))
    add_reference (self, visit, text,
                   !visit->option    ? TS_REFERENCE_DIVERT
                   : visit->rule < 0 ? TS_REFERENCE_CHOICE
                                     : TS_REFERENCE_BRANCH);
  if (!text || visit->role > TS_ROLE_EXPRESSION)
    return;

  mentions = ts_find_mentions (self->story, text, visit->role == TS_ROLE_TEXT);
  for (TS_EACH (const TsMention, mention, mentions))
    {
      g_autofree char *name =
          mention->kind == TS_NAME_PASSAGE ? ts_token_dup (&mention->token) : NULL;

      if (name && g_hash_table_contains (self->ids, name))
        add_reference (self, visit, name,
                       mention->open ? TS_REFERENCE_INCLUDE : TS_REFERENCE_VISITS);
    }
}

GArray *
ts_edit_find_references_to_any (TsStory *story, GHashTable *ids)
{
  Search search = { story, ids, g_array_new (FALSE, FALSE, sizeof (TsReference)) };

  ts_story_walk (story, search_value, &search);
  return search.found;
}

GArray *
ts_edit_find_references (TsStory *story, const char *id)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  g_hash_table_add (ids, (gpointer) id);
  return ts_edit_find_references_to_any (story, ids);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (((const TsReference *) a)->address.option,
                     ((const TsReference *) b)->address.option);
}

void
ts_edit_remove_references (TsEdit *self, const char *id)
{
  g_autoptr (TsStory) story = ts_story_ref (self->story);
  g_autoptr (GArray) references = ts_edit_find_references (story, id);

  /* From the last, so that each is still where it was found. A choice goes with its last branch. */
  g_array_sort (references, compare_places);
  for (guint i = references->len; i-- > 0;)
    {
      const TsReference *each = &g_array_index (references, TsReference, i);

      if (each->kind > TS_REFERENCE_DIVERT)
        continue;
      if (each->kind == TS_REFERENCE_DIVERT ||
          ts_edit_count_rules (self->story, &each->address) > 1)
        ts_edit_remove_rule (self, &each->address, each->rule);
      else
        ts_edit_remove_option (self, each->address.node, each->address.option);
    }
  rename_everywhere (self, NULL, &(TsRename){ TS_NAME_PASSAGE, id, NULL });
}
