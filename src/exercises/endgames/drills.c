// The drills. They are also played mirrored and with the colours changed, so no text names a square
// or a colour. Profiles store the ids.
#include "exercises/endgame.h"

#include "base/memory.h"
#include "base/message.h"

const Endgame ENDGAMES[] = {
    {"two-rooks", 400, GOAL_MATE, VARY_PLACES, "8/8/8/4k3/R7/8/8/1R4K1 w - -",
     N_("Mate with two rooks"),
     N_("One rook fences the king in while the other gives check on the next line. Take turns, "
        "like climbing a ladder. If the king comes near a rook, slide that rook to the far side.")},
    {"queen-and-rook", 420, GOAL_MATE, VARY_PLACES, "8/8/8/3k4/7R/8/8/1K4Q1 w - -",
     N_("Queen and rook"),
     N_("Climb the ladder: one piece guards a line, and the other checks on the next, until the "
        "king stands at the edge. Keep the rook out of the king's reach.")},
    {"queen", 450, GOAL_MATE, VARY_PLACES, "8/8/8/4k3/8/3Q4/8/4K3 w - -", N_("Mate with a queen"),
     N_("Keep your queen a knight's jump from the king, and it has to walk to the edge. Leave it "
        "two squares to move on. Then bring your own king close, and mate.")},
    {"no-stalemate", 480, GOAL_MATE, VARY_SIDES, "7k/8/8/6Q1/8/8/3K4/8 w - -",
     N_("Mind the stalemate"),
     N_("The king is already at the edge. If you take away its last square without giving check, "
        "the game is a draw. Leave it room to move while your king walks up.")},
    {"outrun", 520, GOAL_WIN, VARY_SIDES, "8/8/8/6k1/1P6/8/8/7K w - -", N_("Outrun the king"),
     N_("Count the steps that your pawn needs to the last rank, and those that the other king "
        "needs to stop it. If the pawn is faster, do not spend a single move on anything else.")},
    {"square", 560, GOAL_DRAW, VARY_SIDES, "8/8/8/8/1P4k1/8/8/7K b - -", N_("The square"),
     N_("Picture a square that has the pawn's way to the last rank as one side. If your king can "
        "step inside it, it catches the pawn. The square shrinks with each step, so stay inside.")},
    {"rook", 600, GOAL_MATE, VARY_PLACES, "8/8/8/4k3/8/3R4/3K4/8 w - -", N_("Mate with a rook"),
     N_("Shut the king in a box with your rook, and make the box smaller whenever your king can "
        "guard the rook. At the edge, give check when the two kings face each other.")},
    {"double-step", 630, GOAL_WIN, VARY_SIDES, "8/8/8/8/8/8/P4k2/7K w - -", N_("The double step"),
     N_("A pawn that has not moved may go two squares, so count as if it stood one step further "
        "on. Here that is just enough.")},
    {"connected-pawns", 660, GOAL_WIN, VARY_SIDES, "8/8/4k3/8/3PP3/8/8/K7 w - -",
     N_("Two pawns together"),
     N_("Pawns on neighbouring files look after each other: if the king takes the one behind, the "
        "other runs away. That gives your king time to come and lead them home.")},
    {"king-on-sixth", 700, GOAL_WIN, VARY_FILES, "4k3/8/4K3/4P3/8/8/8/8 w - -",
     N_("The king leads"),
     N_("A king that stands in front of its pawn, two ranks from the end, wins. Step aside to "
        "clear the way, and guard the square on which the pawn will promote.")},
    {"straight-back", 740, GOAL_DRAW, VARY_FILES, "8/4k3/4P3/3K4/8/8/8/8 b - -",
     N_("Straight back"),
     N_("When you have to leave the square in front of the pawn, go straight back. Then you can "
        "face the other king on whichever side it comes, and the end is stalemate.")},
    {"corner", 770, GOAL_DRAW, VARY_SIDES, "8/3k4/8/6K1/7P/8/8/8 b - -", N_("Run to the corner"),
     N_("A pawn on the edge of the board cannot drive a king out of the corner in front of it. Get "
        "there before the other king bars the way.")},
    {"rook-skewer", 790, GOAL_WIN, VARY_SIDES, "8/8/8/r3k3/8/8/4K3/7R w - -",
     N_("King and rook in line"),
     N_("Rook against rook is nearly always a draw. But when a king and its rook stand on one "
        "line, a check makes the king step aside and leave the rook behind.")},
    {"opposition", 820, GOAL_WIN, VARY_FILES, "8/4k3/8/8/4PK2/8/8/8 w - -", N_("The opposition"),
     N_("When the kings face each other with one square between, the one that has to move must "
        "give way. Take that place in front of your pawn, and go forward on the side that opens.")},
    {"keep-opposition", 860, GOAL_DRAW, VARY_FILES, "8/3k4/8/8/4K3/4P3/8/8 b - -",
     N_("Bar the way"),
     N_("Face the other king with one square between, so that it cannot come forward. Follow it "
        "from side to side. When the pawn drives you off, go straight back.")},
    {"key-squares", 900, GOAL_WIN, VARY_FILES, "8/8/4k3/8/8/2K5/3P4/8 w - -", N_("Key squares"),
     N_("The three squares two ranks ahead of a pawn are its key squares: if your king reaches "
        "one, you win. They move up with the pawn, so send the king first.")},
    {"spare-move", 930, GOAL_WIN, VARY_FILES, "8/8/4k3/8/4K3/8/4P3/8 w - -", N_("A move in hand"),
     N_("The other king bars the way, and it is your turn. A small step with the pawn hands the "
        "turn over, and then that king has to give way.")},
    {"underpromotion", 960, GOAL_WIN, VARY_SIDES, "8/k1P5/2K5/8/8/8/8/8 w - -",
     N_("Not always a queen"),
     N_("Before you promote, look whether the other king will still have a move. A weaker piece, "
        "or a king's move first, may win where a new queen does not.")},
    {"bishop-stops", 980, GOAL_DRAW, VARY_SIDES, "7K/8/8/8/1k6/p7/8/7B w - -",
     N_("Bishop against pawn"),
     N_("Put your bishop on a diagonal that the pawn has to cross, and that the king cannot block. "
        "Giving the bishop for the pawn is a draw.")},
    {"race", 1000, GOAL_WIN, VARY_SIDES, "8/8/8/P7/7p/6k1/8/K7 w - -", N_("The pawn race"),
     N_("Both pawns run. Count who promotes first, and look at what the new queen will guard: from "
        "one corner she sees the other.")},
    {"split-pawns", 1030, GOAL_WIN, VARY_SIDES, "8/8/6k1/8/5P1P/8/8/K7 w - -",
     N_("Pawns a file apart"),
     N_("These pawns can defend themselves. When the king attacks one, push the other, so that "
        "taking would let it run. Use every free move to bring your king.")},
    {"right-bishop", 1050, GOAL_WIN, VARY_SIDES, "8/5k2/8/6KP/8/4B3/8/8 w - -",
     N_("The right bishop"),
     N_("Your bishop moves on the colour of the corner, so it can drive the king out of it. Take "
        "care that the king always has a move until you give check.")},
    {"wrong-bishop", 1080, GOAL_DRAW, VARY_SIDES, "8/4k3/8/5K1P/8/3B4/8/8 b - -",
     N_("The wrong bishop"),
     N_("This bishop can never attack the corner where the pawn promotes. Reach that corner with "
        "your king and stay by it: a whole bishop and a pawn cannot shift you.")},
    {"knight-pawn", 1100, GOAL_WIN, VARY_SIDES, "7k/8/5K2/6P1/8/8/8/8 w - -",
     N_("The trap in the corner"),
     N_("With a pawn next to the edge, the other king can hide in the corner and hope for "
        "stalemate. Lead with your king, and check each pawn move for it.")},
    {"edge-pawn-wins", 1120, GOAL_WIN, VARY_SIDES, "8/4k3/8/2K5/8/8/P7/8 w - -",
     N_("Keep the king out"),
     N_("A pawn on the edge wins only if the other king is kept from the corner. First take your "
        "king to the neighbouring file, one step from the last rank. Then the pawn can walk.")},
    {"lock-in", 1150, GOAL_DRAW, VARY_SIDES, "8/K2k4/8/P7/8/8/8/8 b - -", N_("Lock the king in"),
     N_("The other king stands in front of its own pawn, on the edge. Keep it there with your "
        "king, two files away, and it will be in the pawn's way for ever.")},
    {"knight-escort", 1170, GOAL_WIN, VARY_SIDES, "8/8/3k4/8/3P4/8/5N2/K7 w - -",
     N_("Knight and pawn"),
     N_("Guard the pawn from behind with the knight: a king that takes the knight no longer "
        "catches the pawn. Bring your own king, and use knight moves when you need to pass.")},
    {"doubled-pawns", 1190, GOAL_WIN, VARY_SIDES, "8/8/3k4/8/3P4/3PK3/8/8 w - -",
     N_("Doubled pawns"),
     N_("Play as if you had only the front pawn. Keep the other back: at the moment when you would "
        "have to give way, it makes a move for you.")},
    {"knight-stops", 1220, GOAL_DRAW, VARY_SIDES, "7K/8/8/8/6N1/2k5/3p4/8 w - -",
     N_("Knight against pawn"),
     N_("Guard the square on which the pawn promotes, or stand on it. When the king chases your "
        "knight, jump to another square that guards it, or look for a fork.")},
    {"rook-in-front", 1240, GOAL_WIN, VARY_SIDES, "7R/8/8/8/2pk4/8/8/5K2 w - -",
     N_("Rook against pawn"),
     N_("The rook alone can only give itself for the pawn. Bring your king in front of the pawn, "
        "then attack the pawn with both.")},
    {"breakthrough", 1280, GOAL_WIN, VARY_SIDES, "7k/ppp5/8/PPP5/8/8/8/7K w - -",
     N_("The breakthrough"),
     N_("Your pawns are much nearer to promotion, and the kings are far away. Give up two pawns to "
        "pull the defenders aside, and the third gets through.")},
    {"queen-centre-pawn", 1300, GOAL_WIN, VARY_SIDES, "1Q6/1K6/8/8/8/8/3pk3/8 w - -",
     N_("Queen against pawn"),
     N_("Come closer with checks and attacks on the pawn, until the king has to stand in front of "
        "it. That frees one move for your own king. Repeat until it arrives.")},
    {"lose-pawn-well", 1320, GOAL_DRAW, VARY_SIDES, "8/8/2K1k3/3p4/3P4/8/8/8 b - -",
     N_("Lose the pawn well"),
     N_("Your pawn cannot be saved, but the game can. Stand so that, when the other king takes it, "
        "you can face that king with one square between.")},
    {"mined-squares", 1340, GOAL_WIN, VARY_SIDES, "8/8/8/2K1p3/4P1k1/8/8/8 w - -",
     N_("Attack from behind"),
     N_("When each king attacks one pawn and guards the other, whoever must move loses. So do not "
        "go to that square first: attack the pawn from further on, and step back when you must.")},
    {"outflank", 1360, GOAL_WIN, VARY_SIDES, "8/5k2/3p4/3P4/1K6/8/8/8 w - -",
     N_("Go round the side"),
     N_("A blocked pawn falls if your king reaches one of the three squares beside it. Head for "
        "the one that the other king cannot guard, then push that king away.")},
    {"protected-passer", 1380, GOAL_WIN, VARY_SIDES, "8/8/4k3/1pP5/1P6/8/4K3/8 w - -",
     N_("The protected pawn"),
     N_("Your front pawn is guarded and nothing blocks it, so the other king may never stray far "
        "from it. Your king is free: walk up, push that king back and take its pawn.")},
    {"outside-passer", 1400, GOAL_WIN, VARY_SIDES, "8/8/1k4p1/2p3P1/P1K5/8/8/8 w - -",
     N_("The outside pawn"),
     N_("Your pawn on the edge is a decoy. While the other king goes to fetch it, yours takes the "
        "pawn in the middle and is first on the far side.")},
    {"stalemate-bishop-pawn", 1420, GOAL_DRAW, VARY_SIDES, "8/K7/8/8/8/1Q6/2p5/1k6 b - -",
     N_("A pawn holds a queen"),
     N_("With a pawn two files from the edge, answer the check by stepping into the corner. If the "
        "queen then takes the pawn it is stalemate, so the other king never gains time.")},
    {"stalemate-edge-pawn", 1440, GOAL_DRAW, VARY_SIDES, "8/6K1/8/8/8/1Q6/p7/1k6 b - -",
     N_("Hide behind the pawn"),
     N_("In the corner, in front of your pawn, your king has no move. The queen must let it out "
        "again, so the other king never has time to come. Do not let her take the corner.")},
    {"two-bishops", 1460, GOAL_MATE, VARY_PLACES, "8/8/8/4k3/8/8/8/2B1KB2 w - -",
     N_("Mate with two bishops"),
     N_("Side by side, the bishops make a wall that the king cannot cross. Move the wall forward "
        "with your king's help, first to an edge and then along it to a corner.")},
    {"lucena", 1480, GOAL_WIN, VARY_SIDES, "1K1k4/1P6/8/8/8/8/r7/2R5 w - -", N_("Lucena"),
     N_("Check the other king one more file away, and put your rook on your fourth rank. Then walk "
        "out with your king. When the checks come, the rook steps in between.")},
    {"philidor", 1500, GOAL_DRAW, VARY_SIDES, "4k3/R7/8/3KP3/8/8/8/7r b - -", N_("Philidor"),
     N_("Keep your rook on your third rank, so that the other king cannot come forward. Once the "
        "pawn steps on to that rank the king has no shelter: go far behind it and keep checking.")},
    {"back-rank", 1520, GOAL_DRAW, VARY_SIDES, "1r4k1/R7/6PK/8/8/8/8/8 b - -",
     N_("Wait on the back rank"),
     N_("Against a pawn next to the edge it is enough to wait. Keep your king in front of the pawn "
        "and your rook on the back rank: the other rook has no room on the far side.")},
    {"far-key-square", 1540, GOAL_WIN, VARY_SIDES, "5k2/8/8/8/1P6/8/8/3K4 w - -",
     N_("The far key square"),
     N_("The key squares are the three that lie two ranks ahead of the pawn. The other king is "
        "first to the near ones, so go behind your pawn to the one on the far side.")},
    {"distant-opposition", 1560, GOAL_DRAW, VARY_FILES, "3k4/8/8/8/8/8/4P3/4K3 b - -",
     N_("From a distance"),
     N_("Kings can oppose each other from afar: on one file, with an odd number of squares "
        "between. Be ready to face the other king as it comes, and keep it from the squares two "
        "ranks ahead of its pawn.")},
    {"shut-out", 1580, GOAL_WIN, VARY_SIDES, "4k3/8/8/7P/5K2/7B/8/8 w - -", N_("Close the corner"),
     N_("Your bishop cannot attack the corner, so it is a draw if the king gets there. Build a "
        "wall with bishop and pawn that keeps it out.")},
    {"cut-off-rank", 1600, GOAL_WIN, VARY_SIDES, "7K/8/2k5/1p6/8/8/8/7R w - -",
     N_("Cut the king off"),
     N_("Your king is too far away, but a rook can part the other king from its pawn. If the pawn "
        "then runs alone, wait until it is out of the king's reach, and collect it.")},
    {"seventh-rank-trick", 1620, GOAL_WIN, VARY_SIDES, "R7/P4k2/8/8/8/8/6K1/r7 w - -",
     N_("The rook steps aside"),
     N_("Your rook seems stuck in front of its pawn. But the other king has left its safe squares: "
        "swing the rook across, and if the pawn is taken, check from the side.")},
    {"safe-squares", 1640, GOAL_DRAW, VARY_SIDES, "R7/P5k1/8/8/8/8/6K1/r7 b - -",
     N_("Two safe squares"),
     N_("Keep your rook behind the pawn, and your king on the two squares of its second rank that "
        "are furthest from it. When the other king comes to guard the pawn, check it away.")},
    {"knight-promotion", 1660, GOAL_DRAW, VARY_SIDES, "3K4/r3P3/3k4/8/8/8/8/8 w - -",
     N_("Promote to a knight"),
     N_("A new queen would not stop the mate, but a piece that arrives with check does. After "
        "that, keep king and knight close together.")},
    {"shoulder", 1680, GOAL_WIN, VARY_SIDES, "8/p4K2/P7/8/8/8/1k6/8 w - -", N_("The shoulder"),
     N_("Many ways to the pawn are equally long. Take the one through the middle, which keeps the "
        "other king away. Otherwise it arrives in time to lock yours in the corner.")},
    {"reti", 1700, GOAL_DRAW, VARY_SIDES, "7K/8/k1P5/7p/8/8/8/8 w - -", N_("Réti's two aims"),
     N_("Your king seems too late both to catch one pawn and to help the other. Walk along the "
        "diagonal, which brings it nearer to both, and choose only when you have to.")},
    {"rook-v-bishop", 1720, GOAL_DRAW, VARY_SIDES, "5k2/R7/5K2/8/8/8/2b5/8 b - -",
     N_("Bishop against rook"),
     N_("Head for a corner that your bishop cannot reach. There it can block a check from the "
        "square beside your king, and a waiting move by the rook gives stalemate.")},
    {"rook-v-knight", 1740, GOAL_DRAW, VARY_SIDES, "3nk3/R7/8/3K4/8/8/8/8 b - -",
     N_("Knight against rook"),
     N_("Keep the knight next to your king, and both out of the corners. Use its checks to push "
        "the other king away. A knight that wanders off gets trapped.")},
    {"triangulation", 1760, GOAL_WIN, VARY_SIDES, "8/2k5/p1P5/P1K5/8/8/8/8 w - -",
     N_("The triangle"),
     N_("You would win if it were the other side's turn. Your king has more room than the other, "
        "so walk round a triangle: three moves bring back this position with the turn handed "
        "over.")},
    {"cut-off-file", 1780, GOAL_WIN, VARY_SIDES, "8/8/6k1/8/3P4/3K4/r7/5R2 w - -",
     N_("Rook as a wall"),
     N_("Your rook keeps the other king away from the pawn, so leave it on its file. Advance king "
        "and pawn together, and shelter behind your rook when the checks come.")},
    {"trap-knight", 1800, GOAL_WIN, VARY_SIDES, "8/6k1/8/8/3K4/8/1n6/7R w - -",
     N_("Hunt the knight"),
     N_("The knight is far from its king. Take its squares away with your king and rook, one by "
        "one, and watch out for forks.")},
    {"queen-near-king", 1820, GOAL_WIN, VARY_SIDES, "4Q3/8/8/1K6/8/8/pk6/8 w - -",
     N_("Let it promote"),
     N_("Against a pawn on the edge the usual method gives stalemate. But your king is near: bring "
        "it closer still, even if the pawn promotes, and play for mate.")},
    {"queen-v-bishop", 1840, GOAL_WIN, VARY_SIDES, "8/8/3bk3/8/8/8/8/Q3K3 w - -",
     N_("Queen against bishop"),
     N_("Move king and queen forward on the squares that the bishop cannot reach. Once the king is "
        "at the edge, a check will win the bishop or mate.")},
    {"desperado", 1860, GOAL_DRAW, VARY_SIDES, "5k2/5r2/4Q3/6K1/8/8/8/8 b - -",
     N_("The rook that must not be taken"),
     N_("The queen stands so close that your king has hardly a move. Keep checking with the rook, "
        "and offer it wherever taking it would be stalemate.")},
    {"knight-edge-pawn", 1880, GOAL_DRAW, VARY_SIDES, "7K/8/8/3N4/8/p7/1k6/8 w - -",
     N_("The knight's circuit"),
     N_("A pawn on the edge is the hardest for a knight. Stop it two steps from the end. When the "
        "king chases you, jump to where the pawn's advance would allow a fork.")},
    {"stamma", 1900, GOAL_MATE, VARY_SIDES, "8/8/8/8/8/p2N4/k1K5/8 w - -",
     N_("Mate with one knight"),
     N_("Shut the king in the corner, so that the only move left is with the pawn, which then "
        "takes its king's last square. Have your knight one jump from the check.")},
    {"queen-v-knight", 1920, GOAL_WIN, VARY_SIDES, "8/8/3nk3/8/8/8/8/Q3K3 w - -",
     N_("Queen against knight"),
     N_("Push king and knight to the edge with quiet moves, and pin the knight to gain ground. "
        "Before each move, look for a fork of your king and queen.")},
    {"short-side", 1950, GOAL_DRAW, VARY_SIDES, "5k2/7R/5K2/5P2/8/8/8/5r2 b - -",
     N_("The short side"),
     N_("Your king has to leave the pawn's file. Take it to the side with fewer files, and leave "
        "the long side to your rook, which needs distance for its checks.")},
    {"wrong-corner", 1980, GOAL_WIN, VARY_SIDES, "6k1/5R2/6K1/8/8/8/8/6b1 w - -",
     N_("The dangerous corner"),
     N_("This corner has the bishop's colour, so there is no stalemate. Chase the bishop out of "
        "its hiding place, then attack it and threaten mate with the same move.")},
    {"promote-with-check", 2000, GOAL_WIN, VARY_SIDES, "8/6p1/7k/8/1K6/8/1P6/8 w - -",
     N_("Promote with check"),
     N_("Both pawns need five moves, so a plain race is a draw. Use your king to escort your pawn "
        "and to lure the other king to a square where your new queen will give check.")},
    {"saavedra", 2020, GOAL_WIN, VARY_SIDES, "8/8/1KP5/3r4/8/8/8/k7 w - -", N_("Saavedra"),
     N_("Walk down the board to end the checks, without letting the rook get behind the pawn. When "
        "you can promote at last, look out for a stalemate trick.")},
    {"rook-waits", 2060, GOAL_WIN, VARY_SIDES, "8/4K3/8/3pk3/3R4/8/8/8 w - -",
     N_("The rook loses a move"),
     N_("Your king has to pass the other on the side that it leaves open, so you want that king to "
        "move first. Draw the rook back in a way that keeps a waiting move in hand.")},
    {"bishop-knight-edge", 2100, GOAL_MATE, VARY_SIDES, "7k/5K2/8/4N3/8/3B4/8/8 w - -",
     N_("From corner to corner"),
     N_("Mate is possible only in a corner of your bishop's colour. Drive the king along the edge: "
        "the knight zigzags in a W, the bishop guards the other colour, and your king follows.")},
    {"queen-v-rook-edge", 2150, GOAL_WIN, VARY_SIDES, "1k6/1r6/2K5/Q7/8/8/8/8 w - -",
     N_("Part rook from king"),
     N_("Bring this position back with the other side to move, by a triangle of queen moves. The "
        "rook then has to leave its king, and a few checks end in a fork.")},
    {"bishop-knight", 2250, GOAL_MATE, VARY_PLACES, "8/8/8/4k3/8/8/8/1N2KB2 w - -",
     N_("Mate with bishop and knight"),
     N_("Use all three pieces to push the king to the edge. It will run to the safe corner, so "
        "drive it from there to one of your bishop's colour. You have fifty moves.")},
    {"queen-v-rook", 2400, GOAL_WIN, VARY_SIDES, "8/8/8/2rk4/8/8/8/Q3K3 w - -",
     N_("Queen against rook"),
     N_("Push king and rook to the edge with quiet moves that leave them no good one. When the "
        "rook has to leave its king, find the checks that fork them. Beware of stalemate.")},
};

const int ENDGAME_COUNT = COUNT_OF(ENDGAMES);
