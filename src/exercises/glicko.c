#include "exercises/glicko.h"

#include <math.h>

static const double SCALE = 173.7178; // Rating points to one of the system's own units.
static const double TAU = 0.5;        // How fast the volatility may change.
static const double PI = 3.14159265358979323846;

// Glickman's f(x), whose root is the logarithm of the new volatility's square. `spread` is the
// square of the deviation plus the results' variance.
static double misfit(double x, double old_x, double gain, double spread) {
    const double total = spread + exp(x);
    return exp(x) * (gain * gain - total) / (2 * total * total) - (x - old_x) / (TAU * TAU);
}

static double next_volatility(double volatility, double gain, double spread) {
    enum { REACH = 20, HALVINGS = 40 };
    const double old_x = log(volatility * volatility);
    double low = old_x - REACH;
    double high = gain * gain > spread ? fmax(log(gain * gain - spread), old_x) : old_x;
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (low + high) / 2;
        if (misfit(middle, old_x, gain, spread) > 0) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return exp(low / 2);
}

Glicko glicko_after(Glicko before, const GlickoResult *results, int count) {
    double information = 0;
    double surplus = 0;
    for (const GlickoResult *result = results; result < results + count; result++) {
        const double weight = 1 / sqrt(1 + 3 * pow(result->deviation / SCALE / PI, 2));
        const double expected = 1 / (1 + exp(weight * (result->rating - before.rating) / SCALE));
        information += weight * weight * expected * (1 - expected);
        surplus += weight * (result->score - expected);
    }
    const double old_variance = pow(before.deviation / SCALE, 2);
    const double volatility =
        next_volatility(before.volatility, surplus / information, old_variance + 1 / information);
    const double variance = 1 / (1 / (old_variance + volatility * volatility) + information);
    return (Glicko){before.rating + SCALE * variance * surplus, SCALE * sqrt(variance), volatility};
}
