// Answers to questions about the board, for a player who cannot see it.
#pragma once
#include "app/scene.h"

// "where are my knights", "where is the black king", "what is on e4", "what attacks e4", "moves",
// "moves from g1", "last move". Returns false if the line is not such a question.
bool question_answer(StrView line, const Scene *scene, Color me, Text *out);

// Every piece, in words.
void question_describe_board(const Position *position, Text *out);
