#include "story/story.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "story/fields.h"
#include "story/includes.h"
#include "story/limit-precheck.h"
#include "story/look.h"
#include "story/lowering.h"
#include "json/members.h"
#include "json/value.h"

struct _TsStory
{
  TsSource *source;
  GArray *spans;
  char *title;
  char *author;
  TsLook look;
  guint start;
  TsVariables *variables;
  TsValuePool *pool;
  guint format;
  TsEverywhere members;
  TsNode *everywhere;
  TsIncludes *includes;
  const TsJsonSpan *expect;
  const TsJsonSpan *accept;

  guint n_nodes;
  char **ids;
  const TsJsonSpan **node_spans;
  GHashTable *indexes; /* id to index + 1 */
  TsNode **nodes;      /* each set once, atomically */
};

enum
{
  GAME,
  FORMAT,
  TITLE,
  AUTHOR,
  ID,
  BLURB,
  COVER,
  THEME,
  ACCENT,
  TYPEFACE,
  BACK,
  LANGUAGE,
  WORDS,
  START,
  VARIABLES,
  EXPECT,
  ACCEPT,
  OPTIONS,
  DIVERT,
  STATUS,
  N_FIELDS
};

static const TsKey fields[N_FIELDS] = {
  [GAME] = { "game" },
  [FORMAT] = { "talestead", " version " },
  [TITLE] = { "title", " name " },
  [AUTHOR] = { "author", " by writer " },
  [ID] = { "id", " ifid uuid " },
  [BLURB] = { "blurb", " description summary " },
  [COVER] = { "cover", " image picture " },
  [THEME] = { "theme", " style look " },
  [ACCENT] = { "accent", " colour color " },
  [TYPEFACE] = { "typeface", " font " },
  [BACK] = { "back", " undo rewind " },
  [LANGUAGE] = { "language", " lang locale " },
  [WORDS] = { "words", " dictionary " },
  [START] = { "start", " startnode first begin " },
  [VARIABLES] = { "variables", " vars state stats inventory " },
  [EXPECT] = { "expect", " expectations assert tests " },
  [ACCEPT] = { "accept", " accepted ignore allow " },
  [OPTIONS] = { "options", " choices menu ", 2 },
  [DIVERT] = { "divert", " diverts events ", 2 },
  [STATUS] = { "status", " header statusline ", 2 },
};

static void
story_clear (TsStory *self)
{
  for (guint i = 0; i < self->n_nodes; i++)
    {
      g_free (self->ids[i]);
      g_clear_pointer (&self->nodes[i], ts_node_free);
    }
  g_clear_pointer (&self->everywhere, ts_node_free);
  ts_includes_free (self->includes);
  g_free (self->ids);
  g_free (self->nodes);
  g_free (self->node_spans);
  g_clear_pointer (&self->indexes, g_hash_table_unref);
  g_clear_pointer (&self->variables, ts_variables_free);
  ts_value_pool_free (self->pool);
  g_free (self->title);
  g_free (self->author);
  ts_look_clear (&self->look);
  g_array_unref (self->spans);
  ts_source_unref (self->source);
}

TS_DEFINE_REF_FUNCS (TsStory, ts_story, story_clear)

/* Before all else, because a newer file may break every other rule. */
static gboolean
read_format (TsSpot *spot, const TsJsonSpan *root)
{
  const TsJsonSpan *member = ts_json_find (spot->source, root, "talestead");
  g_autofree char *text = member ? ts_json_dup_text (spot->source, member, NULL) : NULL;
  double version = text ? g_ascii_strtod (text, NULL) : 0;

  if (member && version > TS_STORY_FORMAT)
    {
      ts_spot_report (spot, member->start, TS_PROBLEM_TOO_NEW,
                      _ ("This story was made by a newer Talestead. Update Talestead to open it."));
      return FALSE;
    }
  if (member && version != 1 && version != TS_STORY_FORMAT)
    ts_spot_report (spot, member->start, TS_PROBLEM_BAD_NODE,
                    _ ("“talestead” is the version of the file’s format. Set it to 1 or 2."));
  spot->format = version == TS_STORY_FORMAT ? TS_STORY_FORMAT : 1;
  return TRUE;
}

static gboolean
check_game (const TsSpot *spot, const TsJsonSpan *root)
{
  const TsJsonSpan *game = ts_json_find (spot->source, root, "game");

  if (!game)
    ts_spot_report (
        spot, root->start, TS_PROBLEM_NOT_A_STORY,
        _ ("This file is not a story. A story keeps its passages under the name “game”, like this: { \"game\": { \"0\": { \"textbody\": \"…\" } } }"));
  else if (game->kind != TS_JSON_OBJECT)
    ts_spot_report (
        spot, game->start, TS_PROBLEM_NOT_A_STORY,
        _ ("“game” must hold the passages between curly brackets, each with its name, like this: \"game\": { \"0\": { \"textbody\": \"…\" } }"));
  else if (game->n_children == 0)
    ts_spot_report (
        spot, game->start, TS_PROBLEM_NOT_A_STORY,
        _ ("This story has no passages yet. Add one inside “game”, like this: \"0\": { \"textbody\": \"…\" }"));
  else if (game->n_children > TS_MAX_NODES)
    ts_spot_report (
        spot, game->start, TS_PROBLEM_LIMIT,
        _ ("This story has more than 200,000 passages, the most that Talestead opens."));
  else
    return TRUE;
  return FALSE;
}

static gboolean
has_too_many_options (TsSource *source, const TsJsonSpan *node)
{
  g_autoptr (GArray) inside =
      node->widest > TS_MAX_OPTIONS ? ts_json_scan_inside (source, node) : NULL;
  const TsJsonSpan *options =
      inside ? ts_json_find (source, ts_json_root (inside), "options") : NULL;

  return options && options->n_children > TS_MAX_OPTIONS;
}

static gboolean
check_node_limits (const TsSpot *spot, const TsJsonSpan *node)
{
  if (node->end - node->start > TS_MAX_NODE_BYTES)
    ts_spot_report (
        spot, node->name_start, TS_PROBLEM_LIMIT,
        _ ("This passage is larger than 1 MiB, the most that Talestead opens. Split it into several."));
  else if (has_too_many_options (spot->source, node))
    ts_spot_report (
        spot, node->name_start, TS_PROBLEM_LIMIT,
        _ ("This passage has more than 1,000 choices, the most that Talestead opens. Split it into several."));
  else
    return TRUE;
  return FALSE;
}

static gboolean
index_nodes (TsStory *self, TsProblems *problems, const TsJsonSpan *game)
{
  const char *text = ts_source_get_text (self->source, NULL);

  self->ids = g_new0 (char *, game->n_children);
  self->node_spans = g_new0 (const TsJsonSpan *, game->n_children);
  self->nodes = g_new0 (TsNode *, game->n_children);
  self->indexes = g_hash_table_new (g_str_hash, g_str_equal);

  for (TS_JSON_EACH (node, game))
    {
      TsSpot spot = { self->source, problems };
      g_autofree char *id = ts_fields_dup_name (&spot, node);
      guint index = ts_story_find (self, id);

      /* The ids lie far apart, and waiting for each to come from memory would double this loop. */
      __builtin_prefetch (text + MIN (node + 8, game + game->n_below)->name_start);

      spot.node = id;
      if (!check_node_limits (&spot, node))
        return FALSE;

      if (index == TS_NO_NODE)
        {
          index = self->n_nodes++;
          self->ids[index] = g_steal_pointer (&id);
          g_hash_table_insert (self->indexes, self->ids[index], GUINT_TO_POINTER (index + 1));
        }
      else
        ts_spot_report_duplicate (&spot, node, self->node_spans[index]->name_start);
      self->node_spans[index] = node;
    }
  return TRUE;
}

/* A limit refuses the whole file, so it cannot wait until play builds the node. */
static gboolean
check_expression_limits (const TsStory *self, TsProblems *problems)
{
  const char *text = ts_source_get_text (self->source, NULL);

  for (guint i = 0; i < self->n_nodes && self->format > 0; i++)
    {
      const TsJsonSpan *span = self->node_spans[i];
      g_autoptr (TsProblems) found = NULL;

      if (span->kind != TS_JSON_OBJECT ||
          !ts_may_pass_limits (text + span->start, text + span->end))
        continue;

      found = ts_problems_new ();
      ts_node_free (ts_node_new (self, i, found));
      if (ts_problems_find (found, TS_PROBLEM_LIMIT))
        {
          ts_problems_extend (problems, found);
          return FALSE;
        }
    }
  return TRUE;
}

static guint
find_start (const TsStory *self, const TsSpot *spot, const TsJsonSpan *member)
{
  g_autofree char *named = ts_fields_dup_id (spot, member);
  guint start = named ? ts_story_find (self, named) : TS_NO_NODE;
  g_autofree char *first = ts_quote (self->ids[0]);

  if (start != TS_NO_NODE)
    return start;

  if (named)
    {
      g_autofree char *message = ts_node_explain_missing (self, named);

      ts_spot_report (spot, member->start, TS_PROBLEM_MISSING_NODE, "%s", message);
    }

  start = ts_story_find (self, "0");
  if (start == TS_NO_NODE && !member)
    ts_spot_report (
        &(TsSpot){ self->source, spot->problems, self->ids[0] }, self->node_spans[0]->name_start,
        TS_PROBLEM_NO_START,
        _ ("No passage is called “0”, so the story starts at the first one, “%s”. To say where it starts, add \"start\" before \"game\"."),
        first);
  return start == TS_NO_NODE ? 0 : start;
}

static gboolean
check_shared_limits (const TsSpot *spot, const TsJsonSpan *member)
{
  if (!member || (member->n_children <= TS_MAX_STORY_OPTIONS &&
                  member->end - member->start <= TS_MAX_STORY_OPTION_BYTES))
    return TRUE;

  ts_spot_report (spot, member->name_start, TS_PROBLEM_LIMIT,
                  _ ("What applies to every passage may have at most 100 entries, and 256 KiB."));
  return FALSE;
}

/* The variables, and what applies to every passage. FALSE if they pass a limit. */
static gboolean
read_shared (TsStory *self, const TsSpot *spot, const TsJsonSpan *variables)
{
  g_autoptr (TsProblems) found = ts_problems_new ();
  TsSpot inner = { spot->source, found, .format = spot->format };
  gboolean fits;

  self->variables = ts_variables_new (&inner, variables, self->pool);
  if (check_shared_limits (&inner, self->members.options) &&
      check_shared_limits (&inner, self->members.divert) &&
      check_shared_limits (&inner, self->members.status))
    self->everywhere = ts_node_new_everywhere (self, found);

  fits = !ts_problems_find (found, TS_PROBLEM_LIMIT);
  if (fits)
    ts_lower_everywhere (self->everywhere, self, found);
  ts_problems_extend (spot->problems, found);
  return fits;
}

TsStory *
ts_story_new_from_spans (TsSource *source, GArray *spans, TsProblems *problems)
{
  const TsJsonSpan *root = ts_json_root (spans);
  const TsJsonSpan *found[N_FIELDS];
  TsSpot spot = { source, problems };
  g_autoptr (TsStory) self = NULL;

  if (!read_format (&spot, root) || !check_game (&spot, root))
    return NULL;

  self = g_atomic_rc_box_new0 (TsStory);
  self->source = ts_source_ref (source);
  self->spans = g_array_ref (spans);
  self->pool = ts_value_pool_new ();
  self->includes = ts_includes_new ();

  ts_fields_match (&spot, root, fields, N_FIELDS, found);
  if (!index_nodes (self, problems, found[GAME]))
    return NULL;
  g_assert (self->node_spans[0] != NULL); /* check_game() has refused an empty game */

  self->title = ts_fields_dup_text (&spot, found[TITLE]);
  self->author = ts_fields_dup_text (&spot, found[AUTHOR]);
  self->look = ts_look_read (&spot, &(TsLookMembers){ found[ID], found[BLURB], found[COVER],
                                                      found[THEME], found[ACCENT], found[TYPEFACE],
                                                      found[LANGUAGE], found[BACK] });
  self->format = found[FORMAT] || found[VARIABLES] ? spot.format : 0;
  self->members = (TsEverywhere){ found[OPTIONS], found[DIVERT], found[STATUS] };
  self->expect = found[EXPECT];
  self->accept = found[ACCEPT];
  self->start = find_start (self, &spot, found[START]);
  return read_shared (self, &spot, found[VARIABLES]) && check_expression_limits (self, problems)
             ? g_steal_pointer (&self)
             : NULL;
}

TsStory *
ts_story_new (TsSource *source, TsProblems *problems)
{
  g_autoptr (GArray) spans = ts_json_scan (source, TS_STORY_SCAN_DEPTH, problems);

  return spans ? ts_story_new_from_spans (source, spans, problems) : NULL;
}

TsSource *
ts_story_get_source (const TsStory *self)
{
  return self->source;
}

const TsJsonSpan *
ts_story_get_root (const TsStory *self)
{
  return ts_json_root (self->spans);
}

const char *
ts_story_get_title (const TsStory *self)
{
  return self->title;
}

const char *
ts_story_get_author (const TsStory *self)
{
  return self->author;
}

const TsLook *
ts_story_get_look (const TsStory *self)
{
  return &self->look;
}

const char *
ts_story_get_lasting_id (const TsStory *self)
{
  return self->look.id;
}

TsVariables *
ts_story_get_variables (const TsStory *self)
{
  return self->variables;
}

const TsJsonSpan *
ts_story_get_expect (const TsStory *self)
{
  return self->expect;
}

const TsJsonSpan *
ts_story_get_accept (const TsStory *self)
{
  return self->accept;
}

TsValuePool *
ts_story_get_pool (const TsStory *self)
{
  return self->pool;
}

gboolean
ts_story_has_markup (const TsStory *self)
{
  return self->format > 0;
}

guint
ts_story_get_format (const TsStory *self)
{
  return self->format;
}

const TsEverywhere *
ts_story_get_everywhere_members (const TsStory *self)
{
  return &self->members;
}

TsIncludes *
ts_story_get_includes (const TsStory *self)
{
  return self->includes;
}

const TsNode *
ts_story_get_everywhere (const TsStory *self)
{
  return self->everywhere;
}

guint
ts_story_get_start (const TsStory *self)
{
  return self->start;
}

guint
ts_story_count_nodes (const TsStory *self)
{
  return self->n_nodes;
}

guint
ts_story_find (const TsStory *self, const char *id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->indexes, id)) - 1;
}

const char *
ts_story_get_id (const TsStory *self, guint index)
{
  return self->ids[index];
}

const TsJsonSpan *
ts_story_get_span (const TsStory *self, guint index)
{
  return self->node_spans[index];
}

const char *
ts_story_suggest_id (const TsStory *self, const char *id)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (id));
  guint index = ts_story_find (self, trimmed);

  if (index != TS_NO_NODE)
    return self->ids[index];

  /* One number is as close to another as any. */
  return g_ascii_isdigit (*trimmed)
             ? NULL
             : ts_words_suggest (trimmed, (const char *const *) self->ids, self->n_nodes);
}

const TsNode *
ts_story_get_node (TsStory *self, guint index)
{
  if (g_once_init_enter (&self->nodes[index]))
    g_once_init_leave (&self->nodes[index],
                       ts_lower_node (ts_node_new (self, index, NULL), self, NULL));
  return self->nodes[index];
}

gboolean
ts_story_has_built (const TsStory *self, guint index)
{
  return g_atomic_pointer_get (&self->nodes[index]) != NULL;
}
