#pragma once

#include "shore/work.h"

/// Gives each node of one level its distance inland, its beach's slope unless it has one, and each sounding its source.
/// Returns false if memory has run out.
bool un_shoreline_measure(const un_chart *chart, float level, un_coast_node *coast, un_sounding *soundings,
                          un_heap *heap);
