// Reads text line by line, and lines word by word, without allocating. A line ends with LF, CRLF,
// CR or the end of the text.
//
//     for (Line line = {.next = text}; line_next(&line);) ...
#pragma once

#include <stdbool.h>

// Points into the text, so `start` is not terminated at the line's end.
typedef struct {
    const char *start;
    int length;       // without the line ending
    int number;       // from 1
    const char *next; // where the next line starts
} Line;

// Moves to the next line. False at the end of the text.
bool line_next(Line *line);

// The line up to the first of the characters in `markers`, less any blanks at its end.
Line line_without_comment(Line line, const char *markers);

enum { MAX_WORDS = 12, WORD_SIZE = 32 };

typedef struct {
    char word[MAX_WORDS][WORD_SIZE]; // those past the last are empty
    int count;                       // of all the words, so it may exceed MAX_WORDS
} Words;

// The words before any '#', in lower case. A word that is too long is cut and ends in '~', so that
// it matches no name or number.
Words line_words(Line line);
