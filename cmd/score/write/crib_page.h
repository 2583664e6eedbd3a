#include "score/write/crib.h"
