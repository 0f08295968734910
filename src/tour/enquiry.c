#include "tour/enquiry.h"

#include "settlement/stock.h"

static const char *const role_names[] = { "client", "seller", "witness", "culprit",
                                          "decoy",  "third",  "fourth" };

static const char *
get_name (const TsEnquiry *self, TsRole role)
{
  return ts_passages_escape (self->out, self->cast.actors[role].name);
}

/* "Ann and Tom", in the order in which suspects are shown, which gives nothing away. */
static const char *
name_both (const TsEnquiry *self, TsRole a, TsRole b)
{
  const char *names = NULL;

  for (guint i = 0; i < self->cast.n_suspects; i++)
    if (self->cast.suspects[i] == a || self->cast.suspects[i] == b)
      names = ts_passages_printf (self->out, "%s%s%s", names ? names : "", names ? " and " : "",
                                  get_name (self, self->cast.suspects[i]));
  return names;
}

const char *
ts_enquiry_pick (const TsEnquiry *self, const char *words)
{
  return ts_passages_pick (
      self->out, ts_passages_printf (self->out, "mystery %s %s", self->plot->name, words));
}

void
ts_enquiry_turn_to (TsEnquiry *self, TsRole role)
{
  TsPassages *out = self->out;

  ts_passages_set_slot (out, "who", get_name (self, role));
  ts_passages_set_slot (out, "first", ts_passages_escape (out, self->cast.actors[role].first));
  ts_passages_set_slot (out, "tale", self->tales[role]);
}

static void
set_slots (TsEnquiry *self)
{
  TsPassages *out = self->out;
  const TsActor *client = &self->cast.actors[TS_ROLE_CLIENT];

  for (TsRole role = TS_ROLE_SELLER; role < TS_ROLE_FOURTH; role++)
    ts_passages_set_slot (out, role_names[role], get_name (self, role));
  ts_passages_set_slot (out, "client", ts_passages_escape (out, client->first));
  ts_passages_set_slot (out, "home", ts_passages_escape (out, client->address));
  ts_passages_set_slot (out, "liars", name_both (self, TS_ROLE_CULPRIT, TS_ROLE_DECOY));
  ts_passages_set_slot (out, "buyers", name_both (self, TS_ROLE_CULPRIT, TS_ROLE_THIRD));
  ts_passages_set_slot (out, "innocents", name_both (self, TS_ROLE_THIRD, TS_ROLE_FOURTH));
  ts_passages_set_slot (out, "thing", ts_passages_pick_phrase (out, "mystery thing"));
  for (guint i = 0; i < self->cast.n_suspects; i++)
    self->tales[self->cast.suspects[i]] = ts_passages_pick_phrase (out, "mystery tale");
  ts_passages_set_slot (out, "bait", self->tales[TS_ROLE_CULPRIT]);
}

/* By what the suspect is to the client. */
static const char *
get_motive (TsTieKind kind)
{
  static const char *const motives[TS_N_TIE_KINDS] = {
    [TS_TIE_SPOUSE] = "family",  [TS_TIE_SIBLING] = "family",   [TS_TIE_KIN] = "family",
    [TS_TIE_PARENT] = "family",  [TS_TIE_CHILD] = "family",     [TS_TIE_LOVER] = "love",
    [TS_TIE_BELOVED] = "love",   [TS_TIE_ADMIRER] = "love",     [TS_TIE_FRIEND] = "friend",
    [TS_TIE_PARTNER] = "work",   [TS_TIE_MASTER] = "work",      [TS_TIE_APPRENTICE] = "work",
    [TS_TIE_RIVAL] = "feud",     [TS_TIE_ENEMY] = "feud",       [TS_TIE_CREDITOR] = "debt",
    [TS_TIE_DEBTOR] = "debt",    [TS_TIE_BLACKMAILER] = "fear", [TS_TIE_VICTIM] = "fear",
    [TS_TIE_ENTANGLED] = "fear",
  };

  return motives[kind] ? motives[kind] : "grudge";
}

static const char *
get_tie_text (const TsEnquiry *self, const TsTie *tie)
{
  return ts_passages_escape (self->out, ts_passages_get (self->out, TS_PART_TIE, tie->id));
}

static const char *
describe_suspect (TsEnquiry *self, TsRole role)
{
  TsPassages *out = self->out;
  const TsTie *tie = ts_cast_find_tie (&self->cast, out->town, role);
  const TsPerson *client = self->cast.actors[TS_ROLE_CLIENT].person;
  const char *job = ts_passages_escape (out, self->cast.actors[role].job);
  gboolean is_known = tie && !tie->is_secret;
  const char *motive = get_motive (is_known ? ts_tie_get_kind (tie, client->id) : TS_TIE_NONE);

  ts_enquiry_turn_to (self, role);
  return ts_passages_printf (
      out, "**%s**%s%s. %s%s%s", get_name (self, role), *job ? ", " : "", job,
      is_known ? get_tie_text (self, tie) : "", is_known ? " " : "",
      ts_passages_pick (out, ts_passages_printf (out, "mystery motive %s", motive)));
}

TsEnquiry
ts_enquiry_begin (TsPassages *out)
{
  TsEnquiry self = { out, &ts_mysteries[ts_random_below (&out->writer.random, TS_N_MYSTERIES)] };

  self.cast = ts_cast_choose (out);
  self.purse = ts_purse_fit (out, self.cast.actors[TS_ROLE_SELLER].place);
  set_slots (&self);
  for (guint i = 0; i < self.cast.n_suspects; i++)
    self.brief =
        ts_passages_join (out, self.brief, describe_suspect (&self, self.cast.suspects[i]));
  ts_enquiry_turn_to (&self, TS_ROLE_CLIENT);
  self.deed = ts_enquiry_pick (&self, "case");
  self.notebook = ts_passages_join (out, self.deed, self.brief);
  return self;
}

/* A secret tie, that with the client first, or else a want. Empty in the players' version. */
static const char *
tell_secret (TsEnquiry *self, TsRole role)
{
  TsPassages *out = self->out;
  const TsPerson *person = self->cast.actors[role].person;
  const TsTie *secret = ts_cast_find_tie (&self->cast, out->town, role);
  g_autofree char *wants = NULL;

  if (!person)
    return "";
  ts_enquiry_turn_to (self, role);
  for (TS_EACH (const TsTie, tie, out->town->ties))
    if (!(secret && secret->is_secret) && ts_tie_get_other (tie, person->id))
      secret = tie;
  if (secret && secret->is_secret)
    return ts_passages_printf (out, "%s %s", ts_passages_pick (out, "mystery secret"),
                               get_tie_text (self, secret));

  wants = ts_settlement_dup_text (out->town, TS_PART_PERSON_WANTS, person->id);
  /* At the end, a want would be taken for the motive. */
  if (role == TS_ROLE_CULPRIT || !g_str_has_prefix (wants, "To "))
    return "";
  return ts_passages_printf (out, "%s to %s%s", ts_passages_pick (out, "mystery want"),
                             ts_passages_escape (out, wants + strlen ("To ")),
                             strchr (".?!", wants[strlen (wants) - 1]) ? "" : ".");
}

static const char *
has_noted (const TsEnquiry *self, const char *note)
{
  return ts_passages_printf (self->out, "'%s' in notes", note);
}

static const char *
get_note (const TsEnquiry *self, const TsStep *step, TsRole role)
{
  gboolean is_shared = step->roles & (step->roles - 1) || g_str_equal (step->note, "story");

  return is_shared ? ts_passages_printf (self->out, "%s-%s", step->note, role_names[role])
                   : step->note;
}

/* The reply to a step, which goes into the notebook too. */
static const char *
write_finding (TsEnquiry *self, const TsStep *step, TsRole role)
{
  TsPassages *out = self->out;
  const char *asked = step->label && g_str_has_prefix (step->label, "“")
                          ? ts_passages_printf (out, "*%s* ", ts_passages_fill (out, step->label))
                          : "";
  const char *finding;

  ts_passages_set_slot (out, "named", get_name (self, step->about));
  ts_passages_set_slot (out, "spot",
                        ts_passages_escape (out, self->cast.actors[step->about].address));
  finding = ts_enquiry_pick (self, step->words);
  self->notebook = ts_passages_printf (out, "%s{if %s}\n\n**%s.** %s%s{end}", self->notebook,
                                       has_noted (self, get_note (self, step, role)),
                                       get_name (self, role), asked, finding);
  if (step->tells_secret)
    finding = ts_passages_join (out, finding, tell_secret (self, step->about));
  ts_enquiry_turn_to (self, role);
  return finding;
}

/* Those who will not talk for nothing say so, at no cost in time. Returns what they say. */
static const char *
charge (const TsEnquiry *self, TsPrice price, TsTourChoice *choice)
{
  TsPassages *out = self->out;
  guint fee = self->purse.fee;
  const char *paid =
      price == TS_PRICE_FEE ? ts_passages_printf (out, "purse >= %u", fee) : "customer";
  const char *refusal =
      ts_passages_pick (out, price == TS_PRICE_FEE ? "mystery fee" : "mystery custom");

  if (price == TS_PRICE_FEE)
    {
      choice->text = ts_passages_printf (out, "%s, and %s", choice->text,
                                         ts_passages_keep (out, ts_price_to_string (fee)));
      choice->set = ts_passages_printf (out, "%s; purse -= %u", choice->set, fee);
    }
  choice->gate = paid;
  choice->gated_set = choice->set;
  choice->set = NULL;
  return refusal;
}

static void
offer_step (TsEnquiry *self, const TsStep *step, TsRole role)
{
  TsPassages *out = self->out;
  const char *note = get_note (self, step, role);
  const char *spend = step->is_long ? "hours -= 2" : "hours -= 1";
  const char *gain = ts_passages_printf (out, "notes += '%s'", note);
  TsTourChoice choice = {
    ts_passages_printf (out, "%s (%s", ts_passages_fill (out, step->label),
                        step->is_long ? "2 hours" : "1 hour"),
    .condition = ts_passages_printf (out, "'%s' not in notes%s%s", note, step->needs ? " and " : "",
                                     step->needs ? has_noted (self, step->needs) : ""),
    .set = ts_passages_printf (out, "%s; %s", spend, gain),
    .reply = write_finding (self, step, role),
  };
  const char *failure = NULL;

  if (step->until)
    choice.condition =
        ts_passages_printf (out, "%s and '%s' not in notes", choice.condition, step->until);
  if (step->price != TS_PRICE_NONE)
    failure = charge (self, step->price, &choice);
  else if (step->works_if)
    {
      choice.set = spend;
      choice.gate = has_noted (self, step->works_if);
      choice.gated_set = gain;
      failure = ts_enquiry_pick (self, "nothing");
    }
  if (failure)
    choice.reply = ts_passages_printf (out, "{if %s}%s{else}%s{end}", has_noted (self, note),
                                       choice.reply, failure);
  choice.text = ts_passages_printf (out, "%s)", choice.text);
  ts_passages_add_choice (out, choice);
}

static const TsStep *
find_confrontation (const TsMystery *plot, const char *evidence, TsRole role)
{
  for (const TsStep *step = plot->steps; step->roles; step++)
    if (!step->label && step->roles & 1U << role && g_str_equal (step->needs, evidence))
      return step;
  return NULL;
}

/* Any evidence can be put to any suspect who has told a story, and the choices look alike. */
static void
offer_confrontation (TsEnquiry *self, const TsStep *evidence, TsRole role)
{
  TsPassages *out = self->out;
  const TsStep *step = find_confrontation (self->plot, evidence->note, role);
  TsTourChoice choice = {
    ts_passages_printf (out, "Confront %s with %s (1 hour)", ts_passages_fill (out, "<first>"),
                        ts_passages_fill (out, evidence->evidence)),
    .condition = ts_passages_printf (out, "'story-%s' in notes and %s", role_names[role],
                                     has_noted (self, evidence->note)),
    .set = "hours -= 1",
    .reply = step ? write_finding (self, step, role) : ts_passages_pick (out, "mystery rebuff"),
  };

  if (step)
    {
      choice.condition =
          ts_passages_printf (out, "%s and '%s' not in notes", choice.condition, step->note);
      choice.set = ts_passages_printf (out, "hours -= 1; notes += '%s'", step->note);
    }
  ts_passages_add_choice (out, choice);
}

void
ts_enquiry_offer (TsEnquiry *self, TsRole role)
{
  for (const TsStep *step = self->plot->steps; step->roles; step++)
    if (step->label && step->roles & 1U << role)
      offer_step (self, step, role);
  for (const TsStep *step = self->plot->steps; step->roles; step++)
    if (step->evidence && ts_role_is_suspect (role))
      offer_confrontation (self, step, role);
}

static const char *
has_evidence (const TsEnquiry *self)
{
  return ts_passages_printf (self->out, "'lie' in notes and %s",
                             has_noted (self, self->plot->proof));
}

static void
write_endings (TsEnquiry *self)
{
  TsPassages *out = self->out;

  for (guint i = 0; i < self->cast.n_suspects; i++)
    {
      ts_enquiry_turn_to (self, self->cast.suspects[i]);
      ts_passages_begin (out, ts_passages_printf (out, "end-%u", i + 1),
                         ts_passages_printf (out, "No Case Against %s",
                                             self->cast.actors[self->cast.suspects[i]].name),
                         "lose",
                         ts_passages_pick (out, self->cast.suspects[i] == TS_ROLE_CULPRIT
                                                    ? "mystery unproven"
                                                    : "mystery wrong"),
                         NULL);
    }
  ts_enquiry_turn_to (self, TS_ROLE_CULPRIT);
  ts_passages_begin (out, "end-solved", "The Case Is Closed", "win",
                     ts_enquiry_pick (self, "solved"), tell_secret (self, TS_ROLE_CULPRIT),
                     ts_passages_pick (out, "mystery reward"), NULL);
  ts_passages_begin (out, "end-late", "Out of Time", "lose", ts_passages_pick (out, "tour leave"),
                     NULL);
}

void
ts_enquiry_write_accusation (TsEnquiry *self)
{
  TsPassages *out = self->out;

  ts_passages_begin (out, "accuse", "The Accusation", NULL,
                     ts_passages_printf (out, "{if hours == 0}%s {end}%s",
                                         ts_passages_pick (out, "mystery late"),
                                         ts_passages_pick (out, "mystery accuse")),
                     NULL);
  for (guint i = 0; i < self->cast.n_suspects; i++)
    {
      TsRole role = self->cast.suspects[i];

      ts_passages_offer (out, ts_passages_printf (out, "Accuse %s", get_name (self, role)),
                         ts_passages_printf (out, "end-%u", i + 1),
                         .gate = role == TS_ROLE_CULPRIT ? has_evidence (self) : NULL,
                         .gated_target = role == TS_ROLE_CULPRIT ? "end-solved" : NULL);
    }
  ts_passages_offer (out, "Not yet", "streets", "hours > 0");
  ts_passages_offer (out, "Name nobody", "end-late", "hours == 0");
  write_endings (self);
}

static void
put_number (JsonBuilder *json, const char *name, guint start, guint max, const char *label)
{
  ts_json_begin_object (json, name);
  ts_json_put_int (json, "start", start);
  ts_json_put_int (json, "min", 0);
  ts_json_put_int (json, "max", max);
  if (label)
    ts_json_put_string (json, "label", label);
  json_builder_end_object (json);
}

static void
put_variables (const TsEnquiry *self, JsonBuilder *json)
{
  const char *const empty[] = { NULL };

  ts_json_begin_object (json, "variables");
  put_number (json, "hours", self->plot->hours, self->plot->hours, "Hours left");
  put_number (json, "purse", self->purse.start, 2 * self->purse.start, NULL);
  ts_json_put_bool (json, "customer", FALSE);
  ts_json_put_strings (json, "notes", empty);
  ts_json_begin_object (json, "bought");
  ts_json_put_strings (json, "start", empty);
  ts_json_put_string (json, "label", "Paid for");
  json_builder_end_object (json);
  json_builder_end_object (json);
}

/* An object of texts, from names and values up to a NULL. */
static void
add_object (JsonBuilder *json, const char *const *members)
{
  json_builder_begin_object (json);
  for (; *members; members += 2)
    ts_json_put_string (json, members[0], members[1]);
  json_builder_end_object (json);
}

#define ADD_OBJECT(json, ...) add_object (json, (const char *const[]){ __VA_ARGS__, NULL })

void
ts_enquiry_put_rules (const TsEnquiry *self, JsonBuilder *json)
{
  put_variables (self, json);
  ts_json_put_string (json, "status",
                      ts_passages_printf (self->out,
                                          "{hours} {when(hours == 1, 'hour', 'hours')} left · %s",
                                          TS_PURSE_MARKUP));
  ts_json_begin_object (json, "options");
  json_builder_set_member_name (json, "n");
  ADD_OBJECT (json, "text", "Read your notebook", "if", "'case' in notes", "reply", self->notebook);
  json_builder_end_object (json);

  ts_json_begin_array (json, "divert");
  ADD_OBJECT (json, "if", "hours == 0", "nextnode", "accuse");
  json_builder_end_array (json);

  ts_json_begin_array (json, "expect");
  ADD_OBJECT (json, "at", "end-solved", "always", has_evidence (self));
  ADD_OBJECT (json, "at", "end-solved", "always", "customer");
  ADD_OBJECT (json, "at", "end-solved", "possible", "hours >= 4");
  json_builder_end_array (json);

  /* To have too little time left is how one loses. */
  ts_json_begin_array (json, "accept");
  ADD_OBJECT (json, "code", "soft-lock");
  json_builder_end_array (json);
}
