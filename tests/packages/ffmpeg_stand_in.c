// Takes ffmpeg's place where there is none, as under Wine. Its output, which is its last argument,
// gets the bytes of its first input.
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

// The arguments are read wide, as ffmpeg reads them.
int main(void) {
    int count, input = 1;
    wchar_t **arguments = CommandLineToArgvW(GetCommandLineW(), &count);
    while (wcscmp(arguments[input - 1], L"-i") != 0)
        input++;
    _setmode(_fileno(stdin), _O_BINARY);
    size_t prefix = strlen("file:");
    FILE *from =
        wcscmp(arguments[input], L"pipe:0") ? _wfopen(arguments[input] + prefix, L"rb") : stdin;
    FILE *to = _wfopen(arguments[count - 1] + prefix, L"wb");
    if (!from || !to) return 1;
    for (int byte; (byte = getc(from)) != EOF;)
        putc(byte, to);
    return fclose(to);
}
