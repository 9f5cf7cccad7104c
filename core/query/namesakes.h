#pragma once

#include "core/metrics/pc_filter.h"
#include "core/model/namesakes.h"
