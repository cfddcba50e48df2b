target_include_directories(jdk_image SYSTEM PRIVATE "${libdeflate_dir}")
