#pragma once

#include "core/model/tasks.h"
