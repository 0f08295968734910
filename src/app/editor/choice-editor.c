#include "app/editor/choice-editor.h"

#include <glib/gi18n.h>

#include "app/editor/clipboard.h"
#include "app/editor/passage-picker.h"
#include "app/editor/rows.h"
#include "app/editor/rule-list.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/actions.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/reveal.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "story/edit/clips.h"
#include "story/prompt.h"

#define NEW_NAME_CHARS 32
#define TOOLTIP_CHARS 200

struct _TsChoiceEditor
{
  GtkBox parent_instance;

  GtkLabel *badge;
  TsField *label;
  GtkWidget *condition_sign, *effects_sign, *problem_sign;
  GtkLabel *leads_to;
  GtkToggleButton *unfolded;
  GtkWidget *body; /* all that folds away */
  GtkImage *arrow;
  TsPassagePicker *target;
  GtkLabel *destination;
  GtkWidget *scene_remark;
  TsRuleList *branches;
  TsField *question;
  TsField *reply;
  GtkExpander *details;
  GtkLabel *summary;
  TsField *condition;
  TsField *locked;
  TsField *effects;
  GtkCheckButton *once;
  TsField *key;
  GtkMenuButton *parts_button;
  GtkMenuButton *menu_button;

  TsEditorState *state;
  TsOwner owner;
  TsBranchKind kind;
  TsField *wanted;    /* the question or the reply, which is on show although it is empty */
  gboolean has_match; /* of Find, in what can be folded away */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (TsChoiceEditor, ts_choice_editor, GTK_TYPE_BOX)

static const struct
{
  const char *name, *icon;
} kinds[] = {
  [TS_BRANCH_GO] = { "go", "go-next-symbolic" },
  [TS_BRANCH_CALL] = { "call", "go-jump-symbolic" },
  [TS_BRANCH_STAY] = { "stay", "view-refresh-symbolic" },
  [TS_BRANCH_RETURN] = { "return", "edit-undo-symbolic" },
};

static const TsOption *
get_option (TsChoiceEditor *self)
{
  return &ts_editor_state_get_owner (self->state, self->owner)->options[self->owner.option];
}

static const char *
get_node_id (TsChoiceEditor *self)
{
  return ts_editor_state_get_owner (self->state, self->owner)->id;
}

/* Showing */

static gboolean
leads_nowhere (const TsOption *option)
{
  for (TS_EACH_BRANCH (branch, &option->branches))
    if (branch->kind <= TS_BRANCH_CALL && branch->target == TS_NO_NODE)
      return TRUE;
  return FALSE;
}

/* meaning is NULL or empty if the sign does not apply. */
static void
show_sign (GtkWidget *sign, const char *meaning)
{
  g_autofree char *tooltip = meaning && *meaning ? ts_words_shorten (meaning, TOOLTIP_CHARS) : NULL;

  gtk_widget_set_visible (sign, tooltip != NULL);
  gtk_widget_set_tooltip_text (sign, tooltip);
  ts_access_set_name (sign, tooltip ? tooltip : "");
}

static void
show_summary (TsChoiceEditor *self, const TsOption *option)
{
  g_autofree char *condition = ts_editor_state_read (self->state, self->owner, "if");
  g_autofree char *effects = ts_editor_state_count_rules (self->state, self->owner, "set") > 0
                                 ? g_strdup (_ ("Effects with conditions"))
                                 : ts_editor_state_read (self->state, self->owner, "set");
  g_autoptr (GString) summary = g_string_new (NULL);

  if (*condition)
    g_string_append_printf (summary, _ ("If %s"), condition);
  show_sign (self->condition_sign, !*condition && option->once ? _ ("Once") : summary->str);
  show_sign (self->effects_sign, effects);
  show_sign (self->problem_sign, option->fault);
  if (*effects)
    g_string_append_printf (summary, "%s%s", summary->len > 0 ? " · " : "", effects);
  if (option->once)
    g_string_append_printf (summary, "%s%s", summary->len > 0 ? " · " : "", _ ("Once"));

  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ "caption",
                                                summary->len == 0 ? "dim-label"
                                                : option->fault && !leads_nowhere (option)
                                                    ? "error"
                                                    : "accent",
                                                NULL });
  ts_label_show_line (self->summary, summary->len > 0 ? summary->str : _ ("Condition and effects"));
}

static void
show_details (TsChoiceEditor *self)
{
  if (!gtk_expander_get_expanded (self->details))
    return;

  ts_field_show (self->condition, self->state, self->owner);
  ts_field_show (self->locked, self->state, self->owner);
  ts_field_show (self->effects, self->state, self->owner);
  ts_field_show_text (self->key, self->state, TS_TYPING_OPTION_KEY, self->owner, NULL,
                      get_option (self)->key);

  self->is_showing = TRUE;
  gtk_check_button_set_active (self->once, get_option (self)->once);
  self->is_showing = FALSE;
}

static void
show_leads_to (TsChoiceEditor *self, const TsOption *option, const char *key)
{
  TsBranchKind kind = ts_option_get_last_branch (option)->kind;
  g_autofree char *target = ts_editor_state_read (self->state, self->owner, key);

  ts_label_show_line (self->leads_to,
                      kind == TS_BRANCH_RETURN ? C_ ("where a choice leads", "Returns")
                      : ts_editor_state_count_rules (self->state, self->owner, key) > 0
                          ? C_ ("where a choice leads", "Branches")
                      : kind == TS_BRANCH_STAY ? C_ ("where a choice leads", "Stays")
                                               : target);
}

static void
show_destination (TsChoiceEditor *self, const TsOption *option)
{
  const char *key = ts_option_get_destination_key (option);
  TsBranchKind kind = ts_option_get_last_branch (option)->kind;
  const char *instead = kind == TS_BRANCH_RETURN ? _ ("Back from this side scene")
                        : ts_editor_state_count_rules (self->state, self->owner, key) > 0
                            ? _ ("The first of these that holds")
                            : NULL;
  g_autofree char *words = ts_markup_dup_words (&option->text);
  g_autofree char *new_name =
      ts_words_shorten (words && *words ? words : _ ("New Passage"), NEW_NAME_CHARS);

  gtk_image_set_from_icon_name (self->arrow, kinds[kind].icon);
  show_leads_to (self, option, key);
  ts_label_show_line (self->destination, instead);
  gtk_widget_set_visible (self->scene_remark, kind == TS_BRANCH_CALL);
  gtk_widget_set_visible (GTK_WIDGET (self->target), instead == NULL);
  ts_passage_picker_show (self->target, self->state, self->owner, key, g_strstrip (new_name));
  ts_passage_picker_set_hint (self->target,
                              kind == TS_BRANCH_STAY ? _ ("Stays in the passage") : NULL);
  ts_rule_list_show (self->branches, self->state, self->owner, key, self->parts_button);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "choice.follow",
                                 !instead && kind != TS_BRANCH_STAY);

  if (kind == self->kind)
    return;

  self->kind = kind;
  g_object_notify (G_OBJECT (self), "destination");
}

/* One that has just been emptied stays while the author is in it. */
static gboolean
show_if_used (TsChoiceEditor *self, TsField *field, gboolean is_used)
{
  gboolean is_shown = is_used || field == self->wanted ||
                      gtk_widget_get_focus_child (self->body) == GTK_WIDGET (field);

  gtk_widget_set_visible (GTK_WIDGET (field), is_shown);
  return is_shown;
}

static void
show_parts (TsChoiceEditor *self)
{
  g_autofree char *asked = ts_editor_state_read (self->state, self->owner, "ask");

  if (show_if_used (self, self->question, *asked != '\0'))
    ts_field_show_text (self->question, self->state, TS_TYPING_ASKED, self->owner, "ask", asked);
  if (show_if_used (self, self->reply, get_option (self)->reply.written != NULL))
    ts_field_show (self->reply, self->state, self->owner);
}

/* A choice with no text of its own takes its label from the prompt. */
static void
show_label (TsChoiceEditor *self, const TsNode *node)
{
  g_autoptr (TsPrompt) prompt =
      get_option (self)->text.written ? NULL : ts_prompt_parse (node->prompt.written, node);

  ts_field_show (self->label, self->state, self->owner);
  ts_field_set_hint (self->label, prompt ? ts_prompt_get_label (prompt, self->owner.option) : NULL);
}

static void
show_match (TsChoiceEditor *self)
{
  gboolean had_match = self->has_match;

  self->has_match = ts_editor_state_finds (
      self->state, self->owner, (const char *[]){ "if", "set", "locked", "reply", "ask", NULL });
  if (!self->has_match || had_match)
    return;

  ts_choice_editor_set_folded (self, FALSE);
  gtk_expander_set_expanded (self->details, TRUE);
}

static gboolean
holds_refused_text (GtkWidget *widget)
{
  for (TS_EACH_ROW (child, widget))
    if ((TS_IS_FIELD (child) && ts_field_is_refused (child)) || holds_refused_text (child))
      return TRUE;
  return FALSE;
}

void
ts_choice_editor_show (TsChoiceEditor *self, TsEditorState *state, TsOwner owner)
{
  const TsNode *node = ts_editor_state_get_owner (state, owner);
  g_autofree char *key = ts_quote (node->options[owner.option].key);
  g_autofree char *name = g_strdup_printf (_ ("Choice %s"), key);

  g_set_object (&self->state, state);
  self->owner = owner;

  gtk_label_set_text (self->badge, key);
  ts_access_set_name (self, name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "choice.move-up", owner.option > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "choice.move-down",
                                 (guint) owner.option + 1 < node->n_own_options);
  show_label (self, node);
  show_summary (self, get_option (self));
  show_destination (self, get_option (self));
  show_parts (self);
  show_details (self);
  show_match (self);

  /* It may have been folded before the story refused what was typed in it. */
  if (holds_refused_text (self->body))
    ts_choice_editor_set_folded (self, FALSE);
}

void
ts_choice_editor_collapse (TsChoiceEditor *self)
{
  self->has_match = FALSE;
  self->wanted = NULL;
  gtk_expander_set_expanded (self->details, FALSE);
}

void
ts_choice_editor_set_folded (TsChoiceEditor *self, gboolean is_folded)
{
  if (!is_folded ||
      (!gtk_widget_get_focus_child (GTK_WIDGET (self)) && !holds_refused_text (self->body)))
    gtk_toggle_button_set_active (self->unfolded, !is_folded);
}

static void
on_unfolded (TsChoiceEditor *self)
{
  (gtk_toggle_button_get_active (self->unfolded)
       ? gtk_widget_remove_css_class
       : gtk_widget_add_css_class) (GTK_WIDGET (self), "folded");
}

static void
unfold_alone (TsChoiceEditor *self)
{
  if (gtk_toggle_button_get_active (self->unfolded))
    return;

  for (TS_EACH_ROW (editor, gtk_widget_get_parent (GTK_WIDGET (self))))
    ts_choice_editor_set_folded (editor, editor != self);
  ts_reveal_soon (GTK_WIDGET (self));
}

void
ts_choice_editor_expand (TsChoiceEditor *self)
{
  ts_choice_editor_set_folded (self, FALSE);
  gtk_expander_set_expanded (self->details, TRUE);
  ts_reveal_soon (GTK_WIDGET (self));
}

/* Changing */

static void
on_once_toggled (TsChoiceEditor *self)
{
  gboolean once = gtk_check_button_get_active (self->once);
  g_auto (TsEdit) edit = { 0 };
  TsAddress address;

  if (self->is_showing)
    return;

  edit = ts_editor_state_begin (self->state);
  address = ts_editor_state_address (self->state, self->owner, "once");
  ts_edit_write (&edit, &address, once ? "true" : "");
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

static void
set_destination (TsChoiceEditor *self, TsBranchKind kind)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  gboolean loses_branches =
      kind > TS_BRANCH_CALL && gtk_widget_get_visible (GTK_WIDGET (self->branches));

  ts_edit_set_destination (&edit, get_node_id (self), self->owner.option, kind);
  if (ts_editor_state_commit_aloud (self->state, &edit, NULL,
                                    loses_branches ? _ ("Branches deleted") : NULL) &&
      kind <= TS_BRANCH_CALL && gtk_widget_get_visible (GTK_WIDGET (self->target)))
    gtk_widget_grab_focus (GTK_WIDGET (self->target));
}

/* A choice that leads nowhere yet is most likely meant to stay. */
static void
on_add_part (TsChoiceEditor *self, const char *action, GVariant *parameter)
{
  g_autofree char *target = NULL;

  ts_editor_state_flush (self->state);
  target = ts_editor_state_read (self->state, self->owner, "nextnode");
  if (self->kind == TS_BRANCH_GO && !*target &&
      !gtk_widget_get_visible (GTK_WIDGET (self->branches)))
    set_destination (self, TS_BRANCH_STAY);

  ts_choice_editor_set_folded (self, FALSE);
  self->wanted = g_str_has_suffix (action, "reply") ? self->reply : self->question;
  show_parts (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->wanted));
  ts_reveal_soon (GTK_WIDGET (self->wanted));
}

static void
on_add_branch (TsChoiceEditor *self, const char *action, GVariant *parameter)
{
  ts_choice_editor_set_folded (self, FALSE);
  ts_rule_list_add (self->branches);
}

/* Goes to the first that leads nowhere yet, or else to the last. */
static void
on_finish_branches (TsChoiceEditor *self, const char *action, GVariant *parameter)
{
  const TsBranches *branches = &get_option (self)->branches;
  guint i = branches->n_lent;

  while (i + 1 < branches->n && branches->items[i].target != TS_NO_NODE)
    i++;
  gtk_widget_grab_focus (ts_rule_list_get_row (self->branches, i - branches->n_lent));
}

static void
on_open_details (TsChoiceEditor *self, const char *action, GVariant *parameter)
{
  ts_choice_editor_expand (self);
  gtk_widget_grab_focus (
      GTK_WIDGET (g_str_has_suffix (action, "condition") ? self->condition : self->effects));
  if (g_str_has_suffix (action, "skill-check"))
    ts_field_offer (self->effects, ts_phrase_get ("skill-check"));
}

static void
on_follow (TsChoiceEditor *self, const char *action, GVariant *parameter)
{
  ts_passage_picker_follow (self->target);
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TsChoiceEditor *self = TS_CHOICE_EDITOR (widget);
  gboolean down = g_str_has_suffix (action, "down");
  GtkWidget *other =
      down ? gtk_widget_get_next_sibling (widget) : gtk_widget_get_prev_sibling (widget);
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_swap_with_next_option (&edit, get_node_id (self), self->owner.option - !down);
  self->wanted = NULL;
  if (ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL) && other)
    {
      GtkExpander *details = TS_CHOICE_EDITOR (other)->details;
      gboolean was_open = gtk_expander_get_expanded (self->details);

      /* The editors stay where they are, so the focus follows the choice, and keeps out of its
       * texts. */
      ts_choice_editor_set_folded (TS_CHOICE_EDITOR (other), FALSE);
      gtk_widget_grab_focus (GTK_WIDGET (details));
      ts_choice_editor_set_folded (self, TRUE);
      gtk_expander_set_expanded (self->details, gtk_expander_get_expanded (details));
      gtk_expander_set_expanded (details, was_open);
    }
}

static void
on_copy (TsChoiceEditor *self, const char *action, GVariant *parameter)
{
  if (!ts_editor_state_settle (self->state))
    return;

  ts_clipboard_take (self, ts_clip_option (ts_editor_state_get_story (self->state),
                                           get_node_id (self), self->owner.option));
  if (g_str_has_suffix (action, "copy"))
    ts_editor_state_notice (self->state, _ ("Choice copied"));
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (TsChoiceEditor) self = g_object_ref (TS_CHOICE_EDITOR (widget));
  gboolean is_cut = g_str_has_suffix (action, "cut");
  g_auto (TsEdit) edit = { 0 };

  if (is_cut && !ts_editor_state_settle (self->state))
    return;
  if (is_cut)
    on_copy (self, action, parameter);

  /* This editor is about to show the next choice, which must not get any further typing. */
  ts_passage_picker_cancel (self->target);
  ts_choice_editor_set_folded (self, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->details));
  ts_choice_editor_collapse (self);

  edit = ts_editor_state_begin (self->state);
  ts_edit_remove_option (&edit, get_node_id (self), self->owner.option);
  ts_editor_state_commit_aloud (self->state, &edit, NULL,
                                is_cut ? _ ("Choice cut") : _ ("Choice deleted"));
}

/* The object. Its one property serves the menu of destinations. */

static void
ts_choice_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_static_string (value, kinds[TS_CHOICE_EDITOR (object)->kind].name);
}

static void
ts_choice_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  for (TsBranchKind kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    if (g_strcmp0 (kinds[kind].name, g_value_get_string (value)) == 0)
      set_destination (TS_CHOICE_EDITOR (object), kind);
}

TS_DEFINE_FINALIZE (TsChoiceEditor, ts_choice_editor, state, g_object_unref)

static void
ts_choice_editor_class_init (TsChoiceEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = ts_choice_editor_get_property;
  G_OBJECT_CLASS (klass)->set_property = ts_choice_editor_set_property;
  G_OBJECT_CLASS (klass)->finalize = ts_choice_editor_finalize;
  TS_ACCESS_PASS_FOCUS (klass, TsChoiceEditor, label);
  ts_property_install (klass, 1, string, "destination", "go",
                       G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);

  gtk_widget_class_install_property_action (GTK_WIDGET_CLASS (klass), "choice.destination",
                                            "destination");
  ts_action_install (klass, "choice.add-reply", NULL, on_add_part);
  ts_action_install (klass, "choice.add-question", NULL, on_add_part);
  ts_action_install (klass, "choice.add-branch", NULL, on_add_branch);
  ts_action_install (klass, "choice.finish-branches", NULL, on_finish_branches);
  ts_action_install (klass, "choice.add-skill-check", NULL, on_open_details);
  ts_action_install (klass, "choice.follow", NULL, on_follow);
  ts_action_install (klass, "choice.move-up", NULL, on_move);
  ts_action_install (klass, "choice.move-down", NULL, on_move);
  ts_action_install (klass, "choice.copy", NULL, on_copy);
  ts_action_install (klass, "choice.cut", NULL, on_delete);
  ts_action_install (klass, "choice.delete", NULL, on_delete);
  ts_action_install (klass, "choice.condition", NULL, on_open_details);
  ts_action_install (klass, "choice.effects", NULL, on_open_details);

  TS_TEMPLATE_USES (TS_TYPE_FIELD, TS_TYPE_PASSAGE_PICKER, TS_TYPE_RULE_LIST);
  TS_TEMPLATE_SET (klass, "editor/choice-editor.ui");
  TS_TEMPLATE_CHILDREN (klass, TsChoiceEditor, badge, label, arrow, target, destination,
                        scene_remark, branches, question, reply);
  TS_TEMPLATE_CHILDREN (klass, TsChoiceEditor, details, summary, condition, locked, effects, once,
                        key, parts_button, menu_button);
  TS_TEMPLATE_CHILDREN (klass, TsChoiceEditor, condition_sign, effects_sign, problem_sign, leads_to,
                        unfolded, body);
  TS_TEMPLATE_CALLBACKS (klass, on_once_toggled, on_unfolded, unfold_alone, gtk_widget_grab_focus);
}

static void
ts_choice_editor_init (TsChoiceEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_lazy_menu_attach (self->parts_button, "choice-parts", NULL);
  ts_lazy_menu_attach (self->menu_button, "choice", NULL);
  ts_signal_connect (self->details, "notify::expanded", show_details, self);
}
