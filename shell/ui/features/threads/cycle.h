#pragma once

#include "trace/records/catalog.h"
#include "ui/features/pictures/diagram.h"

namespace glassjar::ui {

// A lock has one colour, in the lanes and in a cycle.
Paint paint_of_lock(traced::Id lock);

// Threads on the left and the locks that they await on the right, each with an arrow to the thread that holds it.
void add_cycle(Diagram& diagram, const Catalog& catalog, const traced::Deadlock& deadlock);

}  // namespace glassjar::ui
