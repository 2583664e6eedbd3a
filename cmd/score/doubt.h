#include "score/entry.h"
