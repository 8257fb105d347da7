// Runs GLSL symbolically: every value is nodes of a graph, so running a function writes down its
// arithmetic. Calls are inlined and loops unrolled by reading their tokens again. Where a
// condition is not constant, both branches run, and each assignment selects by that condition.
//
// A failure is not a fault in the shader. It means that only the driver can run it.
#pragma once

#include "engine/glsl/token.h"
#include "engine/glsl/value.h"

enum { MAX_LOCALS = 512, MAX_ARGUMENTS = 16, MAX_INPUTS = 64, INPUT_NAME_SIZE = 64 };

struct Variable {
    Token name;
    Value value;
    NodeId condition; // under which it was declared
    bool global;
};

// A declaration at the top level, which is not read until something uses it.
typedef struct {
    int start, name; // tokens
    bool ready;      // `variable` has been read
    Variable variable;
} Global;

// A scalar, vector or sampler from outside the shader: a `uniform`, or an `in` of each instance.
// The `value` of a node that reads it is four times its place among the inputs, plus the component.
typedef struct {
    char name[INPUT_NAME_SIZE]; // as GL spells it, such as "frame.time"
    Type type;
    Rate rate;
    size_t offset; // of its declaration in the source
} ShaderInput;

// Of the function that is running.
typedef struct {
    int first_local;
    NodeId called;            // the condition under which it was called
    NodeId running;           // within that, the one under which this statement runs
    NodeId broken, continued; // in the innermost loop or switch
    Value result;
    int returns;
} Call;

typedef struct {
    Graph graph;
    const Token *tokens;
    int at, end;
    ARRAY(Global) globals;
    Variable locals[MAX_LOCALS];
    int local_count;
    Call call;
    ShaderInput inputs[MAX_INPUTS];
    int input_count;
    const char *unknown_function; // is not run, and could return anything
    long steps;
    int depth;
    const char *failure; // the first, or NULL
    Token failed_at;
} Evaluator;

// NULL if memory ran out. The tokens end with TOKEN_END, and must outlive the evaluator.
Evaluator *evaluator_create(const Tokens *tokens);
void evaluator_destroy(Evaluator *evaluator);

// The next declaration of the name after `after`, or the first if that is NULL.
Global *evaluator_find(Evaluator *evaluator, Token name, Global *after);

// Reads a global variable's declaration, if it has not yet been read.
Variable *evaluator_global(Evaluator *evaluator, Global *global);

// Calls a function of the shader's or of GLSL's. Its `out` arguments are assigned to.
Value evaluator_call(Evaluator *evaluator, Token name, Value *arguments, int count);

// For #if. False if the tokens are not a constant expression.
bool evaluate_condition(const Tokens *tokens, bool *holds);

// The rest is for the evaluator's own files. After a failure the next token is always the end.
Value eval_fail(Evaluator *e, const char *cause);
Token eval_take(Evaluator *e);
bool eval_accept(Evaluator *e, const char *text);
void eval_expect(Evaluator *e, const char *text);

static inline Token eval_peek(const Evaluator *e) {
    return e->tokens[e->failure ? e->end : e->at];
}

// Reads qualifiers and a type. False, with nothing read, if there is no type here.
bool eval_type(Evaluator *e, Type *type);
Type eval_array_suffix(Evaluator *e, Type type);
Value eval_member(Evaluator *e, const Value *whole, Token name);
void eval_declare(Evaluator *e, Token name, Value value);

// Reads what follows a variable's name, up to the comma or semicolon.
Value eval_initialiser(Evaluator *e, Type type);

Value eval_expression(Evaluator *e);
Value eval_assignment(Evaluator *e); // an expression with no comma
NodeId eval_truth(Evaluator *e, Value value);
void eval_assign(Evaluator *e, const Value *target, const Value *value);
void eval_statement(Evaluator *e);
