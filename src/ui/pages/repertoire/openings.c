// The Openings tab of Train.
#include "../pages.h"

void openings_tab_build(Canvas *canvas, const Scene *scene, const Views *views, PanelState *state,
                        Rect area) {
    (void)scene;
    (void)views;
    (void)state;
    heading(canvas, &area, tr("Your openings"), NULL);
}
