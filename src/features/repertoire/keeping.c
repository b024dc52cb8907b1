#include "keeping.h"

#include "game/comment.h"
#include "store/repertoire_rows.h"

void kept_forget_change(KeptRepertoires *kept) {
    repertoire_destroy(kept->before);
    repertoire_destroy(kept->after);
    kept->before = kept->after = NULL;
}

void kept_release(KeptRepertoires *kept) {
    repertoire_destroy(kept->sides[WHITE]);
    repertoire_destroy(kept->sides[BLACK]);
    kept_forget_change(kept);
}

static void take_row(void *context, const RepertoireRow *row) {
    Repertoire *repertoire = context;
    const PlaceId place = repertoire_put_place(repertoire, &row->position);
    if (row->move == MOVE_NONE) {
        repertoire->places.items[place].is_start = true;
        comment_append(&repertoire->places.items[place].comment, str_view(row->comment));
        return;
    }
    const StepId id = repertoire_put_step(repertoire, place, row->move);
    RepertoireStep *step = &repertoire->steps.items[id];
    comment_append(&step->comment, str_view(row->comment));
    step->glyph = row->glyph;
    step->due_s = row->due_s;
    step->interval_days = row->interval_days;
    step->ease_percent = row->ease_percent;
}

void kept_refresh(KeptRepertoires *kept) {
    Profile *profile = kept->services->profile;
    const uint64_t revision = profile_revision(profile);
    if (kept->is_whole && revision == kept->revision) {
        return;
    }
    kept->revision = revision;
    const int64_t edition = profile_repertoire_edition(profile);
    if (kept->is_whole && edition == kept->edition) {
        return;
    }
    kept->edition = edition;
    kept->serial = services_serial(kept->services);
    kept->is_whole = true;
    for (Color side = WHITE; side <= BLACK; side++) {
        repertoire_destroy(kept->sides[side]);
        kept->sides[side] = repertoire_create(side);
        kept->is_whole &= profile_read_repertoire(profile, side, take_row, kept->sides[side]);
        repertoire_arrange(kept->sides[side]);
    }
}

// They borrow its comments.
static RepertoireRows rows_of(const Repertoire *repertoire) {
    RepertoireRows rows = {0};
    for (int i = 0; i < repertoire->order.count; i++) {
        const RepertoirePlace *place = repertoire_place(repertoire, repertoire->order.items[i]);
        if (place->is_start && (i > 0 || place->comment.length > 0)) {
            ARRAY_PUSH(rows, (RepertoireRow){.position = place->position,
                                             .comment = text_chars(&place->comment)});
        }
        int rank = 0;
        FOR_EACH_STEP (id, repertoire, repertoire->order.items[i]) {
            const RepertoireStep *step = repertoire_step(repertoire, id);
            ARRAY_PUSH(rows, (RepertoireRow){place->position, step->move, rank++, step->glyph,
                                             text_chars(&step->comment), step->due_s,
                                             step->interval_days, step->ease_percent});
        }
    }
    return rows;
}

static Repertoire *copy_of(const Repertoire *repertoire) {
    Repertoire *copy = repertoire_create(repertoire->side);
    RepertoireRows rows = rows_of(repertoire);
    for (int i = 0; i < rows.count; i++) {
        take_row(copy, &rows.items[i]);
    }
    ARRAY_FREE(rows);
    repertoire_arrange(copy);
    return copy;
}

Repertoire *kept_begin(KeptRepertoires *kept, Color side) {
    kept_refresh(kept);
    return copy_of(kept->sides[side]);
}

static uint64_t key_of(const RepertoireRow *row) {
    return random_from_pair(row->position.key, row->move).state;
}

// Those of `rows` that `others` lacks, or if `by_content`, has otherwise.
static RepertoireRows rows_not_in(const RepertoireRows *rows, const RepertoireRows *others,
                                  bool by_content) {
    KeyMap index = {0};
    for (int i = 0; i < others->count; i++) {
        key_map_put(&index, key_of(&others->items[i]), i);
    }
    RepertoireRows out = {0};
    for (int i = 0; i < rows->count; i++) {
        const RepertoireRow *row = &rows->items[i];
        const int found = key_map_get(&index, key_of(row));
        const RepertoireRow *other = found != KEY_ABSENT ? &others->items[found] : NULL;
        if (other == NULL ||
            (by_content && (row->rank != other->rank || row->glyph != other->glyph ||
                            strcmp(row->comment, other->comment) != 0))) {
            ARRAY_PUSH(out, *row);
        }
    }
    key_map_free(&index);
    return out;
}

typedef enum { NOTHING_DIFFERS, STORED, NOT_STORED } Storing;

static Storing store_difference(const KeptRepertoires *kept, const Repertoire *from,
                                const Repertoire *to) {
    RepertoireRows old = rows_of(from);
    RepertoireRows wanted = rows_of(to);
    RepertoireRows removed = rows_not_in(&old, &wanted, false);
    RepertoireRows put = rows_not_in(&wanted, &old, true);
    Storing result = NOTHING_DIFFERS;
    if (removed.count + put.count > 0) {
        result = kept->is_whole && profile_change_repertoire(kept->services->profile, to->side,
                                                             &removed, &put)
                     ? STORED
                     : NOT_STORED;
    }
    if (result == NOT_STORED) {
        notify_problem(kept->services, say("Your repertoire could not be changed."));
    }
    ARRAY_FREE(old);
    ARRAY_FREE(wanted);
    ARRAY_FREE(removed);
    ARRAY_FREE(put);
    return result;
}

bool kept_commit(KeptRepertoires *kept, Repertoire *changed) {
    repertoire_arrange(changed);
    const Storing result = store_difference(kept, kept->sides[changed->side], changed);
    if (result != STORED) {
        repertoire_destroy(changed);
        return result == NOTHING_DIFFERS;
    }
    kept_forget_change(kept);
    kept->before = kept->sides[changed->side];
    kept->after = changed;
    kept->sides[changed->side] = NULL;
    kept->is_whole = false;
    kept_refresh(kept);
    return true;
}

bool kept_undo(KeptRepertoires *kept) {
    if (store_difference(kept, kept->after, kept->before) == NOT_STORED) {
        return false;
    }
    kept_forget_change(kept);
    kept_refresh(kept);
    return true;
}
