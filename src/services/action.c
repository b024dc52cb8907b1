// Each argument is set member by member over zeroes, so that its bytes can be compared.
#include "services/action.h"

_Static_assert(sizeof(Argument) == sizeof((Argument){0}).bytes, "`bytes` covers every member");

static Action taking(CommandId id, ArgumentKind kind) {
    return (Action){.id = id, .kind = kind};
}

Action action_confirmed(CommandId id) {
    Action action = taking(id, TAKES_CONSENT);
    action.argument.is_confirmed = true;
    return action;
}

Action action_staying(CommandId id) {
    Action action = taking(id, TAKES_STAY);
    action.argument.stays = true;
    return action;
}

Action action_reset(CommandId id) {
    Action action = taking(id, TAKES_RESET);
    action.argument.resets = true;
    return action;
}

Action action_at(CommandId id, int index) {
    Action action = taking(id, TAKES_INDEX);
    action.argument.index = index;
    return action;
}

Action action_move(CommandId id, Move move) {
    Action action = taking(id, TAKES_MOVE);
    action.argument.move = move;
    return action;
}

Action action_show(NodeId node) {
    Action action = taking(COMMAND_SHOW_NODE, TAKES_NODE);
    action.argument.node = node;
    return action;
}

Action action_squares(CommandId id, Square from, Square to) {
    Action action = taking(id, TAKES_SQUARES);
    action.argument.squares.from = from;
    action.argument.squares.to = to;
    return action;
}

Action action_set(SettingId id, int value) {
    Action action = taking(COMMAND_SET, TAKES_SETTING);
    action.argument.setting.id = id;
    action.argument.setting.value = value;
    return action;
}

Action action_clock(int minutes, int increment_s) {
    Action action = taking(COMMAND_CLOCK, TAKES_CLOCK);
    action.argument.clock.minutes = minutes;
    action.argument.clock.increment_s = increment_s;
    return action;
}

Action action_comment(NodeId node, CommentSlot slot) {
    Action action = taking(COMMAND_COMMENT, TAKES_COMMENT);
    action.argument.comment.node = node;
    action.argument.comment.slot = slot;
    return action;
}

Action action_draw(Drawing drawing) {
    Action action = taking(COMMAND_DRAW_SHAPE, TAKES_DRAWING);
    action.argument.drawing.from = drawing.from;
    action.argument.drawing.to = drawing.to;
    action.argument.drawing.color = drawing.color;
    return action;
}

Action action_play_line(int index, int last_ply) {
    Action action = taking(COMMAND_PLAY_LINE, TAKES_LINE);
    action.argument.line.index = index;
    action.argument.line.last_ply = last_ply;
    return action;
}

Action action_save(CommandId id, SaveOptions options) {
    Action action = taking(id, TAKES_SAVE);
    action.argument.save.document = options.document;
    action.argument.save.choice = options.choice;
    action.argument.save.may_convert = options.may_convert;
    action.argument.save.is_read_rightly = options.is_read_rightly;
    return action;
}

Action action_position(CommandId id, const Position *position) {
    Action action = taking(id, TAKES_POSITION);
    action.argument.position = position;
    return action;
}

Action action_explore_player(const PlayerChoice *player) {
    Action action = taking(COMMAND_EXPLORE_PLAYER, TAKES_PLAYER);
    action.argument.player = player;
    return action;
}

bool action_equals(Action a, Action b) {
    return a.id == b.id && a.kind == b.kind &&
           memcmp(a.argument.bytes, b.argument.bytes, sizeof a.argument.bytes) == 0;
}
