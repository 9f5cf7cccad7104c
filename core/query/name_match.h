#pragma once

#include "core/model/name_match.h"
