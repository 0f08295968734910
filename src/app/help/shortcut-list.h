/* Every shortcut, as the shortcuts window lists it. A test holds this to the real bindings. */
#pragma once

typedef enum
{
  TS_KEYS_PLAY,
  TS_KEYS_EDIT,
  TS_KEYS_BUILD,
  TS_KEYS_GENERAL,
} TsKeysPage;

typedef struct
{
  TsKeysPage page;
  const char *title; /* to be translated in the context "shortcuts" */
  const char *keys;  /* as GtkShortcutLabel takes them; NULL for the heading of a group */
} TsShortcut;

/* Ends with a NULL title. */
extern const TsShortcut ts_shortcuts[];
