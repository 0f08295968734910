/* GTK's headers define thousands of functions for g_autoptr, which clang-tidy would read again for
 * each file although it never follows a cleanup. Declaring them instead saves a third of its time.
 */
#pragma clang system_header
#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
  typedef Type *_GLIB_AUTOPTR_TYPENAME (Type);                                                     \
  typedef GList *_GLIB_AUTOPTR_LIST_TYPENAME (Type);                                               \
  void _GLIB_AUTOPTR_FUNC_NAME (Type) (Type **);                                                   \
  void _GLIB_AUTOPTR_LIST_FUNC_NAME (Type) (GList **);
