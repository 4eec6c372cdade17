// Internal: forwards to the header of Thread.
#pragma once

#include "movegen/support/thread.hpp"
