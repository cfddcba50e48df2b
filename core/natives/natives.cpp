#include "natives/natives.h"

#include "natives/intrinsics/intrinsics.h"

namespace glassjar {

NativeTable make_native_table() {
  NativeTable natives;
  for (const auto add : {add_array_natives,
                         add_assertion_natives,
                         add_cds_natives,
                         add_class_loader_natives,
                         add_class_natives,
                         add_constant_pool_natives,
                         add_array_intrinsics,
                         add_big_integer_intrinsics,
                         add_digest_intrinsics,
                         add_math_intrinsics,
                         add_string_intrinsics,
                         add_invoke_natives,
                         add_desktop_natives,
                         add_memory_bean_natives,
                         add_runtime_bean_natives,
                         add_thread_bean_natives,
                         add_member_natives,
                         add_module_natives,
                         add_native_library_natives,
                         add_object_natives,
                         add_perf_natives,
                         add_platform_natives,
                         add_property_natives,
                         add_reference_natives,
                         add_signal_natives,
                         add_stack_natives,
                         add_support_natives,
                         add_system_natives,
                         add_thread_natives,
                         add_time_zone_natives,
                         add_unsafe_natives,
                         add_unsafe_memory_natives,
                         add_io_natives,
                         add_jimage_natives,
                         add_net_natives,
                         add_nio_natives,
                         add_zip_natives}) {
    add(natives);
  }
  return natives;
}

}  // namespace glassjar
