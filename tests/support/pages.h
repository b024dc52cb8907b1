// Steps for tests that work a page with the mouse alone.
#pragma once
#include "scenario.h"

// In the smallest window.
void start_small(Fixture *f, Launch launch);

// NULL if the frame has no such button.
const Hit *button_of(const Fixture *f, Action action);
bool button_is_in_view(const Fixture *f, Action action);

// Turns the wheel until all of the button shows, and clicks it.
void scroll_and_click(Fixture *f, Action action);

// Fails on a text that is cut short or lies on another, wherever the page is scrolled to.
void assert_legible(Fixture *f);
