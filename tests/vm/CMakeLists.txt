add_dependencies(vm_tests examples)
