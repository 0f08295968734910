/* Shorthand for what GLib would have us spell out in many places. */
#pragma once

#include <glib-object.h>

/* Declares prefix_ref() and prefix_unref(), and lets g_autoptr hold a Type. */
#define TS_DECLARE_REF_FUNCS(Type, prefix)                                                         \
  Type *prefix##_ref (Type *self);                                                                 \
  void prefix##_unref (Type *self);                                                                \
  G_DEFINE_AUTOPTR_CLEANUP_FUNC (Type, prefix##_unref)

/* Defines them for a Type that g_atomic_rc_box_new0() makes. clear frees what one holds. */
#define TS_DEFINE_REF_FUNCS(Type, prefix, clear)                                                   \
  Type *prefix##_ref (Type *self) { return g_atomic_rc_box_acquire (self); }                       \
  void prefix##_unref (Type *self) { g_atomic_rc_box_release_full (self, (GDestroyNotify) clear); }

/* G_DEFINE_FINAL_TYPE for a class whose objects start as zeroes, and so need no init. */
#define TS_DEFINE_PLAIN_TYPE(Type, prefix, PARENT)                                                 \
  G_DEFINE_FINAL_TYPE (Type, prefix, PARENT)                                                       \
  static void prefix##_init (Type *self) {}

/* Defines prefix_finalize() for a class that owns one member only, which may be NULL. */
#define TS_DEFINE_FINALIZE(Type, prefix, member, free_member)                                      \
  static void prefix##_finalize (GObject *object)                                                  \
  {                                                                                                \
    g_clear_pointer (&((Type *) object)->member, free_member);                                     \
    G_OBJECT_CLASS (prefix##_parent_class)->finalize (object);                                     \
  }

/* for (TS_EACH (const TsPlace, place, town->places)) points item at each Type in a GArray, which
 * must not grow or shrink meanwhile. */
#define TS_EACH(Type, item, array)                                                                 \
  Type *item = (Type *) (array)->data;                                                             \
  item != NULL &&item < (Type *) (array)->data + (array)->len;                                     \
  item++

/* The same for a GPtrArray of pointers to Type. */
#define TS_EACH_POINTER(Type, item, array)                                                         \
  Type *item, **item##_at = (Type **) (array)->pdata;                                              \
  item##_at != NULL &&item##_at < (Type **) (array)->pdata + (array)->len &&                       \
      (item = *item##_at, TRUE);                                                                   \
  item##_at++

/* g_signal_new() for a signal that returns nothing. After name: the number of parameters, and their
 * types. */
#define ts_signal_new(klass, name, ...)                                                            \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, __VA_ARGS__)

/* g_object_class_install_property() with g_param_spec_KIND(), whose arguments after the blurb
 * follow name. */
#define ts_property_install(klass, id, KIND, name, ...)                                            \
  g_object_class_install_property (G_OBJECT_CLASS (klass), id,                                     \
                                   g_param_spec_##KIND (name, NULL, NULL, __VA_ARGS__))

/* Calls func with object first, for as long as object lives. */
#define ts_signal_connect(instance, name, func, object)                                            \
  g_signal_connect_object (instance, name, G_CALLBACK (func), object, G_CONNECT_SWAPPED)

/* -1, 0 or 1, for sorting numbers into rising order. */
#define TS_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* A new Type on the heap, from the members that follow as in an initializer. */
#define TS_NEW(Type, ...) ((Type *) g_memdup2 (&(Type){ __VA_ARGS__ }, sizeof (Type)))

/* Appends to a GArray a Type whose members follow, as in an initializer. */
#define TS_APPEND(array, Type, ...) g_array_append_vals (array, &(Type){ __VA_ARGS__ }, 1)

/* An empty GArray of Type. clear frees what an item holds, and may take a pointer to Type. */
#define TS_ARRAY_NEW(Type, clear) ts_array_new (sizeof (Type), (GDestroyNotify) (clear))

static inline GArray *
ts_array_new (guint item_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, TRUE, item_size);

  g_array_set_clear_func (array, clear);
  return array;
}
