#pragma once

#include <cstddef>
#include <vector>

#include "ui/features/run/run.h"

namespace glassjar::ui {

// What the strip beneath the code says of an outcome.
std::vector<Detail> facts_of(const Catalog& catalog, const traced::Outcome& outcome);
// The same for an event, with its values. An end that comes after the first `events_shown` is left out.
std::vector<Detail> facts_of(const StoredTrace& trace, const Timeline& timeline, size_t event, size_t events_shown);
// Once the list has been cut short, its last event at a site no longer tells how many calls there were.
Fact whole_run_at(const StoredTrace& trace, traced::Id site);

}  // namespace glassjar::ui
