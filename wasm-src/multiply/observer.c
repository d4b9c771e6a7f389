#include "multiply/observer.h"

PER_THREAD void (*walk_observer)(walk_event event, const word *sum);
