target_include_directories(jdk_image SYSTEM PRIVATE "${zstd_dir}/lib")
