#pragma once

#include <span>

#include "explain/run_time/class_pictures.h"
#include "ui/features/pictures/diagram.h"

// Each goes below what the diagram already holds, and wraps its text to the diagram's width.
namespace glassjar::ui {

// `interfaces` are as ClassPictures has them. Without any, only classes are joined.
void add_hierarchy(Diagram& diagram, std::span<const HierarchyLevel> levels,
                   std::span<const std::vector<size_t>> interfaces = {});
void add_method_tables(Diagram& diagram, const MethodTables& tables);
void add_handle_tree(Diagram& diagram, const HandleNode& root);

}  // namespace glassjar::ui
