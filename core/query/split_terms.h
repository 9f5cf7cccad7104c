#pragma once

#include "core/query/term_tests.h"
