#pragma once

#include "natives/native_table.h"

namespace glassjar {

// Every native method that the VM implements.
NativeTable make_native_table();

void add_array_natives(NativeTable& natives);
void add_assertion_natives(NativeTable& natives);
void add_cds_natives(NativeTable& natives);
void add_class_loader_natives(NativeTable& natives);
void add_class_natives(NativeTable& natives);
void add_constant_pool_natives(NativeTable& natives);
void add_desktop_natives(NativeTable& natives);
void add_invoke_natives(NativeTable& natives);
void add_memory_bean_natives(NativeTable& natives);
void add_runtime_bean_natives(NativeTable& natives);
void add_thread_bean_natives(NativeTable& natives);
void add_member_natives(NativeTable& natives);
void add_module_natives(NativeTable& natives);
void add_native_library_natives(NativeTable& natives);
void add_object_natives(NativeTable& natives);
void add_perf_natives(NativeTable& natives);
void add_platform_natives(NativeTable& natives);
void add_property_natives(NativeTable& natives);
void add_reference_natives(NativeTable& natives);
void add_signal_natives(NativeTable& natives);
void add_stack_natives(NativeTable& natives);
void add_support_natives(NativeTable& natives);
void add_system_natives(NativeTable& natives);
void add_thread_natives(NativeTable& natives);
void add_time_zone_natives(NativeTable& natives);
void add_unsafe_natives(NativeTable& natives);
void add_unsafe_memory_natives(NativeTable& natives);

void add_io_natives(NativeTable& natives);
void add_jimage_natives(NativeTable& natives);
void add_net_natives(NativeTable& natives);
void add_nio_natives(NativeTable& natives);
void add_zip_natives(NativeTable& natives);

}  // namespace glassjar
