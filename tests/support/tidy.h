// Rules of layout that hold on every page, whatever it says.
#pragma once
#include "scenario.h"

// Surfaces keep a gap unless one holds the other; no text or icon lies on another or across an
// edge; every button shows something; and what the panel holds has the same margin on both sides.
// The frame must have no question or menu over it.
void assert_tidy(const Fixture *f);

// Every kind of button in view changes under the pointer.
void assert_buttons_answer_the_pointer(Fixture *f);
