#include "story/edit/finding.h"

#include "story/edit/definitions.h"
#include "story/edit/prose.h"
#include "story/edit/walk.h"
#include "json/members.h"
#include "json/value.h"

static void
append_character (GString *pattern, const char *p)
{
  static const char *const likes[] = { "'‘’", "\"“”„" };
  g_autofree char *whole = g_strndup (p, g_utf8_next_char (p) - p);
  g_autofree char *apart = g_utf8_normalize (whole, -1, G_NORMALIZE_NFD);
  g_autofree char *escaped = g_regex_escape_string (whole, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (likes); i++)
    if (strstr (likes[i], whole))
      {
        g_string_append_printf (pattern, "[%s]", likes[i]);
        return;
      }

  if (g_unichar_isspace (g_utf8_get_char (p)))
    g_string_append (pattern, "\\s");
  else if (g_str_equal (whole, apart))
    g_string_append (pattern, escaped);
  else
    g_string_append_printf (pattern, "(?:%s|\\Q%s\\E)", escaped, apart);
}

GRegex *
ts_sought_new (const char *words, TsFindFlags flags)
{
  g_autofree char *composed = g_utf8_normalize (words, -1, G_NORMALIZE_NFC);
  gboolean is_whole = flags & TS_FIND_WHOLE_WORDS;
  g_autoptr (GString) pattern = g_string_new (is_whole ? "(?<![\\p{L}\\p{M}\\p{N}_])" : "");

  if (!*composed || g_utf8_strlen (composed, -1) > TS_MAX_SOUGHT_CHARS)
    return NULL;

  for (const char *p = composed; *p; p = g_utf8_next_char (p))
    append_character (pattern, p);
  g_string_append (pattern, is_whole ? "(?![\\p{L}\\p{M}\\p{N}_])" : "(?!\\p{Mn})");
  return g_regex_new (pattern->str, flags & TS_FIND_SAME_CASE ? 0 : G_REGEX_CASELESS, 0, NULL);
}

typedef struct
{
  TsStory *story;
  GArray *matches;
  GRegex *sought;
  GCancellable *cancellable;
  TsNameKind kind; /* and name: whose uses are wanted */
  const char *name;
} Finder;

static void
match_clear (TsMatch *self)
{
  g_ref_string_release (self->text);
}

static guint
index_variable (const TsStory *story, const char *name)
{
  guint index = ts_variables_find (ts_story_get_variables (story), name);

  return index == TS_NO_VARIABLE ? 0 : index;
}

/* FALSE inside an option that a later one of the same key has replaced. */
static gboolean
locate (TsStory *story, const TsVisit *visit, TsMatch *match)
{
  const char *id = visit->node == TS_NO_NODE ? NULL : ts_story_get_id (story, visit->node);
  const TsNode *node = visit->option ? ts_edit_get_node (story, id) : NULL;

  *match = (TsMatch){ .address = { id, TS_NO_OPTION, visit->key },
                      .node = visit->node,
                      .part = visit->variable ? index_variable (story, visit->variable)
                                              : (guint) MAX (visit->rule, 0),
                      .span = *visit->value };
  for (guint i = 0; node && i < node->n_own_options; i++)
    if (node->options[i].offset == visit->option->name_start)
      match->part = match->address.option = (int) i;
  return !node || match->address.option != TS_NO_OPTION;
}

static char *
dup_value (const Finder *self, const TsVisit *visit)
{
  return visit->role < TS_ROLE_OPTION
             ? ts_json_dup_text (ts_story_get_source (self->story), visit->value, NULL)
             : NULL;
}

/* Words */

static gboolean
holds (const TsToken *token, const char *text, const TsMatch *match)
{
  return token->start <= text + match->start && text + match->end <= token->end;
}

/* Of a match in the expression that starts at from. FALSE if it is in a keyword. */
static gboolean
judge_code (TsMatch *match, gsize from, const GArray *mentions)
{
  TsToken token = ts_token_read (match->text + from);
  g_autofree char *word = NULL;

  while (token.kind != TS_TOKEN_END && token.end <= match->text + match->start)
    token = ts_token_read (token.end);
  match->kind = TS_MATCH_CODE;
  if (!holds (&token, match->text, match))
    return TRUE;

  for (TS_EACH (const TsMention, mention, mentions))
    if (mention->token.start == token.start)
      match->kind = TS_MATCH_USE;
  if (token.kind == TS_TOKEN_TEXT && token.start < match->text + match->start &&
      match->text + match->end < token.end)
    match->quote = *token.start;

  word = token.kind == TS_TOKEN_WORD ? ts_token_dup (&token) : NULL;
  return !word || !(ts_is_keyword (word) || *ts_token_read (token.end).start == '(');
}

/* run moves on to the one in which the match starts. */
static gboolean
judge_text (TsMatch *match, const TsRun **run, const GArray *mentions)
{
  while ((*run)->end <= match->start)
    (*run)++;

  if (match->end > (*run)->end || (*run)->kind == TS_RUN_STARS)
    match->kind = TS_MATCH_CODE;
  else if ((*run)->kind == TS_RUN_EXPRESSION)
    return judge_code (match, (*run)->start, mentions);
  else
    match->kind = TS_MATCH_PROSE;
  return match->kind == TS_MATCH_CODE || (*run)->kind == TS_RUN_WORDS;
}

static void
add_matches (const Finder *self, TsMatch match, TsRole role)
{
  g_autoptr (GArray) runs = role == TS_ROLE_TEXT ? ts_divide_text (self->story, match.text) : NULL;
  g_autoptr (GArray) mentions =
      role <= TS_ROLE_EXPRESSION ? ts_find_mentions (self->story, match.text, runs != NULL) : NULL;
  const TsRun *run = runs ? (const TsRun *) runs->data : NULL;
  g_autoptr (GMatchInfo) info = NULL;

  for (g_regex_match (self->sought, match.text, 0, &info); g_match_info_matches (info);
       g_match_info_next (info, NULL))
    {
      int start, end;

      g_match_info_fetch_pos (info, 0, &start, &end);
      match.start = start;
      match.end = end;
      match.quote = 0;
      match.kind = role <= TS_ROLE_ITEM    ? TS_MATCH_USE
                   : role == TS_ROLE_VALUE ? TS_MATCH_CODE
                                           : TS_MATCH_PROSE;
      if (run ? judge_text (&match, &run, mentions) : !mentions || judge_code (&match, 0, mentions))
        {
          g_ref_string_acquire (match.text);
          g_array_append_val (self->matches, match);
        }
    }
}

static void
search_value (const TsVisit *visit, gpointer data)
{
  const Finder *self = data;
  g_autofree char *text =
      g_cancellable_is_cancelled (self->cancellable) ? NULL : dup_value (self, visit);
  TsMatch match;

  if (!text || !g_regex_match (self->sought, text, 0, NULL) || !locate (self->story, visit, &match))
    return;

  match.text = g_ref_string_new (text);
  add_matches (self, match, visit->role);
  g_ref_string_release (match.text);
}

static void
search_name (const Finder *self, const char *name, TsMatch match)
{
  g_autoptr (GMatchInfo) info = NULL;
  int start, end;

  if (!g_regex_match (self->sought, name, 0, &info))
    return;

  g_match_info_fetch_pos (info, 0, &start, &end);
  match.kind = TS_MATCH_NAME;
  match.text = g_ref_string_new (name);
  match.start = start;
  match.end = end;
  g_array_append_val (self->matches, match);
}

static void
search_names (const Finder *self)
{
  TsVariables *variables = ts_story_get_variables (self->story);
  g_autoptr (GPtrArray) items = ts_edit_list_items (self->story, NULL);
  TsMatch outside = { .address = { NULL, TS_NO_OPTION, "variables" }, .node = TS_NO_NODE };

  outside.name_kind = TS_NAME_ITEM;
  for (TS_EACH_POINTER (const char, item, items))
    search_name (self, item, outside);

  outside.name_kind = TS_NAME_VARIABLE;
  for (; outside.part < ts_variables_count (variables); outside.part++)
    search_name (self, ts_variables_get (variables, outside.part)->name, outside);

  for (guint i = 0; i < ts_story_count_nodes (self->story); i++)
    search_name (self, ts_story_get_id (self->story, i),
                 (TsMatch){ .address = { ts_story_get_id (self->story, i), TS_NO_OPTION, "name" },
                            .node = i,
                            .name_kind = TS_NAME_PASSAGE });
}

GArray *
ts_story_find_words (TsStory *story, GRegex *sought, GCancellable *cancellable)
{
  Finder self = { story, TS_ARRAY_NEW (TsMatch, match_clear), sought, cancellable };

  if (!sought)
    return self.matches;

  search_names (&self);
  ts_story_walk (story, search_value, &self);
  return self.matches;
}

static guint8
rank (const TsMatch *match)
{
  gboolean is_whole = match->start == 0 && !match->text[match->end];

  if (match->kind == TS_MATCH_NAME)
    return is_whole ? 3 : 2;
  return is_whole && g_str_equal (match->address.key, "title") ? 2 : 1;
}

GArray *
ts_matches_rank_passages (const GArray *matches, const TsStory *story)
{
  g_autofree guint8 *ranks = g_new0 (guint8, ts_story_count_nodes (story));
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (guint));

  /* That a choice leads to a passage of this name is nothing that its own passage says. */
  for (TS_EACH (const TsMatch, match, matches))
    if (match->node != TS_NO_NODE &&
        !(match->kind == TS_MATCH_USE && g_str_equal (match->address.key, "nextnode") &&
          ts_story_find (story, match->text) != TS_NO_NODE))
      ranks[match->node] = MAX (ranks[match->node], rank (match));

  for (guint8 wanted = 3; wanted > 0; wanted--)
    for (guint i = 0; i < ts_story_count_nodes (story); i++)
      if (ranks[i] == wanted)
        g_array_append_val (nodes, i);
  return nodes;
}

/* Uses */

static void
add_use (const Finder *self, const TsVisit *visit, const char *text, const TsToken *token,
         gboolean is_set)
{
  TsMatch match;

  if (!locate (self->story, visit, &match))
    return;

  match.kind = TS_MATCH_USE;
  match.text = g_ref_string_new (text);
  match.start = token->start - text;
  match.end = token->end - text;
  match.is_set = is_set;
  g_array_append_val (self->matches, match);
}

static void
search_uses (const TsVisit *visit, gpointer data)
{
  const Finder *self = data;
  g_autofree char *text = dup_value (self, visit);
  g_autoptr (GArray) mentions = NULL;
  gboolean is_effect;

  if (text && visit->role == (self->kind == TS_NAME_ITEM ? TS_ROLE_ITEM : TS_ROLE_VARIABLE) &&
      g_str_equal (g_strstrip (text), self->name))
    add_use (self, visit, text, &(TsToken){ .start = text, text + strlen (text) }, TRUE);
  if (!text || visit->role > TS_ROLE_EXPRESSION)
    return;

  is_effect = g_str_equal (visit->key, "set") &&
              !ts_json_name_is (ts_story_get_source (self->story), visit->value, "if");
  mentions = ts_find_mentions (self->story, text, visit->role == TS_ROLE_TEXT);
  for (TS_EACH (const TsMention, mention, mentions))
    {
      g_autofree char *name = mention->kind == self->kind ? ts_token_dup (&mention->token) : NULL;

      if (g_strcmp0 (name, self->name) == 0)
        add_use (self, visit, text, &mention->token, is_effect && mention->is_assigned);
    }
}

static int
compare_uses (gconstpointer a, gconstpointer b)
{
  return ((const TsMatch *) b)->is_set - ((const TsMatch *) a)->is_set;
}

GArray *
ts_story_find_uses (TsStory *story, TsNameKind kind, const char *name)
{
  Finder self = { story, TS_ARRAY_NEW (TsMatch, match_clear), .kind = kind, .name = name };

  ts_story_walk (story, search_uses, &self);
  g_array_sort (self.matches, compare_uses);
  return self.matches;
}
