// A day of the calendar.
#pragma once

typedef struct {
    int year, month, day; // month and day count from 1
} Date;
