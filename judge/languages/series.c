// A library that is loaded ahead of a compiled program, and forks it for each of many inputs.
// The fork comes before the program's own initializers, so every input finds it as new.
// Standard input holds a JSON list of the inputs, and each output is written as a line of JSON.

#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ANSWERS = 4 };

static char* content_of(int file, size_t* size) {
    *size = lseek(file, 0, SEEK_END);
    char* content = malloc(*size + 1);
    if (!content || pread(file, content, *size, 0) != (ssize_t)*size) _exit(0);
    content[*size] = 0;
    return content;
}

// Makes the JSON string at `start` the standard input, and returns what follows it.
static char* load(char* start) {
    char *from = start, *to = start;
    for (from++; *from != '"'; from++) {
        if (*from != '\\') *to++ = *from;
        else if (*++from == 'n') *to++ = '\n';
        else if (*from == '"' || *from == '\\') *to++ = *from;
        else _exit(0);  // This input gets a process of its own.
    }
    if (ftruncate(0, pwrite(0, start, to - start, 0)) || ftruncate(1, 0)) _exit(0);
    lseek(0, 0, SEEK_SET);
    lseek(1, 0, SEEK_SET);
    return from + 1;
}

static void answer(void) {
    size_t size;
    char *output = content_of(1, &size), *line = malloc(6 * size + 4), *end = line;
    if (!line) _exit(0);
    *end++ = '"';
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = output[i];
        if (byte > 127) _exit(0);  // It may not be UTF-8, so it gets a process of its own.
        if (byte < ' ' || byte == '"' || byte == '\\') end += sprintf(end, "\\u%04x", byte);
        else *end++ = byte;
    }
    end = stpcpy(end, "\"\n");
    if (write(ANSWERS, line, end - line) != end - line) _exit(0);
    free(output);
    free(line);
}

__attribute__((constructor)) static void series(void) {
    size_t size;
    char* rest = content_of(0, &size);
    long most_kb = atol(getenv("JUDGE_MEMORY_MB")) * 1024;
    unsetenv("LD_PRELOAD");
    dup2(memfd_create("input", 0), 0);
    dup2(memfd_create("output", 0), 1);
    while ((rest = strchr(rest, '"'))) {
        rest = load(rest);
        int status;
        struct rusage usage;
        pid_t child = fork();
        if (child == 0) return;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status) break;
        if (usage.ru_maxrss > most_kb) break;
        answer();
    }
    _exit(0);
}
