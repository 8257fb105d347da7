// The records in the order that the Records screen lists them. A zeroed RecordList is empty;
// array_free releases any other.
#pragma once

#include "engine/base/array.h"
#include "game/save/records.h"

typedef ARRAY(Record) RecordList;

// Sorts copies by mode, and then best first, or for Daily and courses latest day first. Practice
// follows whole journeys. False if memory ran out.
bool record_list_fill(RecordList *list, const Records *records);

typedef struct {
    int first, count;
} ListRange;

ListRange record_list_mode(const RecordList *list, Mode mode);
